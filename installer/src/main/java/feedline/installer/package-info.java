/** Internal. The tools that the packaging scripts run. */
@NullMarked
package feedline.installer;

import org.jspecify.annotations.NullMarked;
