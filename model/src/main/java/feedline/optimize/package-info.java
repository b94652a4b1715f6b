/** Internal. The search for a better design, and what one property's other values would come to. */
@NullMarked
package feedline.optimize;

import org.jspecify.annotations.NullMarked;
