/** Internal. The guided start: its questions, and the designs that it proposes. */
@NullMarked
package feedline.app.guide;

import org.jspecify.annotations.NullMarked;
