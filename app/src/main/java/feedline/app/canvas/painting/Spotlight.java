package feedline.app.canvas.painting;

import feedline.drawing.Drawing;
import feedline.drawing.geometry.Rect;
import feedline.drawing.painting.CardPainter;
import feedline.drawing.painting.DrawingPainter;
import feedline.drawing.style.Ink;
import feedline.drawing.style.Painter;
import feedline.drawing.style.Pen;
import feedline.drawing.style.Zoom;
import java.util.List;
import java.util.stream.Stream;

/** One link and its two ends, shown while the rest of the page is dimmed. */
public record Spotlight(String link, String from, String to) {
    private static final double VEIL = 0.58;

    public List<String> items() {
        return List.of(link, from, to);
    }

    /** Paints over a drawing that is already there. */
    public void paint(Painter painter, Drawing drawing, Rect area, Zoom zoom) {
        painter.box(area, 0, Ground.FILL.faded(VEIL), null);
        double pixel = Math.max(1, 1 / zoom.scale());
        DrawingPainter.paint(
                drawing,
                painter,
                area,
                zoom,
                id -> items().contains(id) && !drawing.nesting().isBoundary(id),
                id -> {
                    if (id.equals(link)) {
                        drawing.route(id)
                                .ifPresent(route -> painter.shape(
                                        route.shape(), null, Pen.solid(Ink.ACCENT.faded(0.2), 8 * pixel)));
                    } else {
                        ring(painter, drawing.box(id), id.equals(to), pixel);
                    }
                });
        // A frame would hide what it holds, so only its outline is highlighted.
        Stream.of(from, to)
                .filter(drawing.nesting()::isBoundary)
                .forEach(id -> ring(painter, drawing.box(id), false, pixel));
    }

    private static void ring(Painter painter, Rect box, boolean glowing, double pixel) {
        if (glowing) {
            painter.box(box, CardPainter.RADIUS, null, Pen.solid(Ink.ACCENT.faded(0.2), 13 * pixel));
        }
        painter.box(box, CardPainter.RADIUS, null, Pen.solid(Ink.ACCENT, (glowing ? 5 : 3.5) * pixel));
    }
}
