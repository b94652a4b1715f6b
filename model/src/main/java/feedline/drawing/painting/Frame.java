package feedline.drawing.painting;

import feedline.drawing.Drawing;
import feedline.drawing.diagram.Diagram.Boundary;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import feedline.drawing.style.BoundaryTitle;
import feedline.drawing.style.Colour;
import feedline.drawing.style.Ink;
import feedline.drawing.style.Painter;
import feedline.drawing.style.Painter.Anchor;
import feedline.drawing.style.Pen;
import feedline.drawing.style.Zoom;

/** How a boundary looks. A network that lies in no other is tinted and drawn solid; a region is a dashed outline. */
public record Frame(Boundary boundary, Rect box, Zoom zoom, boolean outer) {
    public static Frame of(Drawing drawing, Boundary boundary) {
        return of(drawing, boundary, Zoom.ACTUAL);
    }

    static Frame of(Drawing drawing, Boundary boundary, Zoom zoom) {
        String around = drawing.nesting().parentOf(boundary.id());
        while (around != null && drawing.isPlain(around)) {
            around = drawing.nesting().parentOf(around);
        }
        return new Frame(boundary, drawing.box(boundary.id()), zoom, around == null && !boundary.plain());
    }

    public BoundaryTitle title() {
        return BoundaryTitle.of(boundary, box, zoom);
    }

    public Colour fill() {
        return outer ? Ink.OUTER_FILL : Ink.INNER_FILL;
    }

    public Pen pen() {
        return switch (boundary.enclosure()) {
            case NETWORK -> outer ? Pen.solid(Ink.OUTER_BORDER, 1.4) : new Pen(Ink.INNER_BORDER, 1, true);
            case GROUP -> Pen.solid(Ink.INNER_BORDER, 1);
            case REGION -> new Pen(Ink.LINE, 1.2, true);
        };
    }

    public Colour nameColour() {
        return outer ? Ink.ACCENT : Ink.TEXT;
    }

    /** From the start of the name to the frame's right edge. */
    public Rect nameBox() {
        BoundaryTitle title = title();
        return new Rect(
                title.nameX(),
                title.box().y(),
                box.right() - title.nameX(),
                title.box().height());
    }

    /** Paints all of the title but the name, which editable formats make in their own way. */
    public void paintAroundName(Painter painter) {
        BoundaryTitle title = title();
        if (title.hasIcon()) {
            double size = BoundaryTitle.ICON_SIZE;
            painter.icon(
                    boundary.icon(),
                    new Rect(title.box().x(), title.box().centre().y() - size / 2, size, size));
        }
        painter.text(title.detail(), title.detailX(), title.baseline(), Anchor.START, title.detailStyle(), Ink.MUTED);
        BadgePainter.paint(painter, boundary.badge(), Sizes.badgeOn(box));
    }

    public void paintTitle(Painter painter) {
        BoundaryTitle title = title();
        // Links pass behind the words.
        painter.box(title.box(), 0, fill(), null);
        painter.text(title.name(), title.nameX(), title.baseline(), Anchor.START, title.nameStyle(), nameColour());
        paintAroundName(painter);
    }
}
