/** Internal. The rules about Google Cloud. */
@NullMarked
package feedline.rules.google;

import org.jspecify.annotations.NullMarked;
