package feedline.drawing.style;

import feedline.drawing.geometry.Rect;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a surface must do to show a picture. Coordinates are the page's; a null fill or pen is not drawn. */
public interface Painter {

    /** Which part of a line of text lies at the given x. */
    enum Anchor {
        START,
        MIDDLE,
        END;

        /** Where a line of this width starts, if this part of it lies at x. */
        public double leftOf(double x, double width) {
            return this == START ? x : this == MIDDLE ? x - width / 2 : x - width;
        }

        public double middleOf(double x, double width) {
            return this == START ? x + width / 2 : this == MIDDLE ? x : x - width / 2;
        }
    }

    /**
     * Paints one item of a picture. A surface that shows frame after frame may reuse what was painted for an earlier one.
     *
     * @param inputs everything that the painting depends on, as values
     */
    default void item(String id, List<?> inputs, Consumer<Painter> painting) {
        painting.accept(this);
    }

    default void box(Rect box, double radius, @Nullable Colour fill, @Nullable Pen pen) {
        shape(
                new RoundRectangle2D.Double(box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius),
                fill,
                pen);
    }

    /** Draws a shape made of straight lines and cubic curves. */
    void shape(Shape shape, @Nullable Colour fill, @Nullable Pen pen);

    void text(String line, double x, double baseline, Anchor anchor, TextStyle style, Colour colour);

    /** Draws running text from the top of a block that has room for it. An editable format keeps it as one text. */
    default void paragraphs(String text, Rect block, TextStyle style, Colour colour) {
        double baseline = block.y() + style.size();
        for (String line : style.wrapParagraphs(text, block.width())) {
            text(line, block.x(), baseline, Anchor.START, style, colour);
            baseline += style.leading();
        }
    }

    /** Draws the named icon in a square. */
    default void icon(String name, Rect box) {
        Icons.get(name).paint(this, box.x(), box.y(), box.width());
    }

    /** Draws a vendor's picture in the icon's place, if the surface can show pictures. */
    default void icon(String name, Bitmap vendors, Rect box) {
        icon(name, box);
    }
}
