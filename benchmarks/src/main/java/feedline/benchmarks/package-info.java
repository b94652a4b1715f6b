/** Internal. Measures speed and memory. */
@NullMarked
package feedline.benchmarks;

import org.jspecify.annotations.NullMarked;
