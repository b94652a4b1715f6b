/** Internal. A first design from a few answers. */
@NullMarked
package feedline.guide;

import org.jspecify.annotations.NullMarked;
