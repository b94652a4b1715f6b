/** Internal. What the workbook and the deck share. */
@NullMarked
package feedline.export.office;

import org.jspecify.annotations.NullMarked;
