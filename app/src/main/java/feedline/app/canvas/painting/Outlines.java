package feedline.app.canvas.painting;

import feedline.app.canvas.painting.Stroke.Block;
import feedline.app.canvas.painting.Stroke.Corner;
import feedline.app.canvas.painting.Stroke.Dashes;
import feedline.app.canvas.painting.Stroke.LineStyle;
import feedline.app.canvas.painting.Stroke.RoundBox;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import java.util.List;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/**
 * Splits large boxes and routes into plain rectangles and small corners. JavaFX rasterises every pixel that a curved shape
 * spans, and when a shape changes, only the pieces that differ have to be painted again. All lengths are in pixels.
 */
final class Outlines {
    /** Up to this width, a line's square ends cannot be told from round ones. */
    private static final double THIN = 2.5;

    /** Neither a rounding nor a dash shows below this size. */
    private static final double SMALLEST_DETAIL = 1.5;

    /** A box of a smaller area is quicker to paint whole. */
    private static final double SMALL_AREA = 4500;

    private Outlines() {}

    /** Whether the pieces of such a line would look like the whole. They overlap where they meet. */
    static boolean canSplit(LineStyle line) {
        return line.colour().isOpaque() && (line.dash() == 0 || line.width() <= THIN);
    }

    static void addBox(List<Stroke> strokes, Rect box, double radius, @Nullable Color fill, @Nullable LineStyle line) {
        if (radius < SMALLEST_DETAIL && (line == null || (line.width() <= THIN && canSplit(line)))) {
            if (fill != null) {
                strokes.add(new Block(box, fill));
            }
            if (line != null) {
                addRoute(strokes, verticesOf(box), line);
            }
            return;
        }
        // The pieces meet on whole pixels, where antialiasing leaves no seam.
        Rect inset = box.grown(-Math.max(radius, LineStyle.reachOf(line)));
        double left = Math.ceil(inset.x());
        double top = Math.ceil(inset.y());
        double right = Math.floor(inset.right());
        double bottom = Math.floor(inset.bottom());
        if (left >= right
                || top >= bottom
                || box.width() * box.height() < SMALL_AREA
                || (line != null && line.dash() > 0 && !canSplit(line))) {
            strokes.add(new RoundBox(box, radius, fill, line));
            return;
        }
        if (fill != null) {
            strokes.add(new Block(new Rect(left, box.y(), right - left, top - box.y()), fill));
            strokes.add(new Block(new Rect(box.x(), top, box.width(), bottom - top), fill));
            strokes.add(new Block(new Rect(left, bottom, right - left, box.bottom() - bottom), fill));
        }
        // Each corner lies between two of these, and a side follows it.
        List<Point> joints = List.of(
                new Point(box.x(), top),
                new Point(left, box.y()),
                new Point(right, box.y()),
                new Point(box.right(), top),
                new Point(box.right(), bottom),
                new Point(right, box.bottom()),
                new Point(left, box.bottom()),
                new Point(box.x(), bottom));
        List<Point> vertices = verticesOf(box);
        for (int side = 0; side < 4; side++) {
            Point start = joints.get(2 * side + 1);
            Point end = joints.get((2 * side + 2) % joints.size());
            Corner corner = new Corner(joints.get(2 * side), vertices.get(side), start, radius, fill, line);
            strokes.add(corner);
            if (line != null) {
                strokes.add(segment(start, end, line.after(corner.length()), 0));
                line = line.after(corner.length() + start.distanceTo(end));
            }
        }
    }

    /** Clockwise from the top left corner, and back to it. */
    private static List<Point> verticesOf(Rect box) {
        return List.of(
                box.corner(),
                new Point(box.right(), box.y()),
                new Point(box.right(), box.bottom()),
                new Point(box.x(), box.bottom()),
                box.corner());
    }

    /** For a line that {@link #canSplit}, through points that are joined horizontally or vertically. */
    static void addRoute(List<Stroke> strokes, List<Point> points, LineStyle line) {
        boolean thin = line.width() <= THIN;
        for (int i = 1; i < points.size(); i++) {
            double length = points.get(i - 1).distanceTo(points.get(i));
            if (length > 0) {
                strokes.add(segment(points.get(i - 1), points.get(i), line, thin ? line.cap() : 0));
                line = line.after(length);
            }
        }
        for (Point point : thin ? List.<Point>of() : points) {
            strokes.add(new RoundBox(
                    Rect.centredOn(point, line.width(), line.width()), line.width() / 2, line.colour(), null));
        }
    }

    private static Stroke segment(Point from, Point to, LineStyle line, double cap) {
        if (line.dash() >= SMALLEST_DETAIL) {
            return new Dashes(thickened(from, to, line.width(), line.cap()), from, to, line);
        }
        // Dashes too short to see make a paler line.
        double covered = line.dash() == 0 ? 1 : Math.min(1, 0.5 + line.cap() / line.dash());
        return new Block(
                thickened(from, to, line.width(), cap),
                covered == 1 ? line.colour() : line.colour().deriveColor(0, 1, 1, covered));
    }

    /** The rectangle that a horizontal or vertical line covers, reaching {@code cap} beyond each end. */
    static Rect thickened(Point from, Point to, double width, double cap) {
        Rect line = Rect.between(from, to);
        return line.width() > 0
                ? new Rect(line.x() - cap, line.y() - width / 2, line.width() + 2 * cap, width)
                : new Rect(line.x() - width / 2, line.y() - cap, width, line.height() + 2 * cap);
    }
}
