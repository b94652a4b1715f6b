/** Internal. What a design's diagram shows, and where its components are placed. */
@NullMarked
package feedline.diagramming;

import org.jspecify.annotations.NullMarked;
