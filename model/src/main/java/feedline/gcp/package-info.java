/** Internal. Google Cloud's components: their properties, limits and cost lines. */
@NullMarked
package feedline.gcp;

import org.jspecify.annotations.NullMarked;
