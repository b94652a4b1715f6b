/** Internal. The manual, searched and shown without a network or a browser. */
@NullMarked
package feedline.app.help;

import org.jspecify.annotations.NullMarked;
