/** Internal. Designs that use both clouds, and the same design on the other one. */
@NullMarked
package feedline.rules.clouds;

import org.jspecify.annotations.NullMarked;
