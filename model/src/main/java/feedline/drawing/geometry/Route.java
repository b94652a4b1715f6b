package feedline.drawing.geometry;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of horizontal and vertical segments, from a link's source to its target.
 *
 * @param branch for a link in a bundle, the stretch that is its alone
 */
public record Route(List<Point> points, @Nullable Rect branch) {

    /** A place on a route, and the share of the route's length that lies before it. */
    public record Stop(Point point, double share) {}

    public Route {
        points = List.copyOf(points);
    }

    public Route(List<Point> points) {
        this(points, null);
    }

    /** The segments of the routes, with the trunks of bundles given once and apart from their branches. */
    public static List<Rect> linesOf(Collection<Route> routes) {
        List<Rect> lines = new ArrayList<>();
        List<Rect> shared = new ArrayList<>();
        for (Route route : routes) {
            Rect own = route.branch;
            for (Rect segment : route.segments()) {
                boolean isOwn = own == null || segment.contains(own);
                (isOwn ? lines : shared).add(own != null && isOwn ? own : segment);
            }
        }
        // In this order, the segments that lie on one line follow each other along it.
        shared.sort(Comparator.comparing((Rect line) -> line.width() == 0)
                .thenComparingDouble(line -> line.width() == 0 ? line.x() : line.y())
                .thenComparingDouble(line -> line.x() + line.y()));
        Rect run = null;
        for (Rect line : shared) {
            if (run != null && run.contains(line.corner()) && (run.width() == 0) == (line.width() == 0)) {
                run = run.union(line);
                lines.set(lines.size() - 1, run);
            } else {
                run = line;
                lines.add(run);
            }
        }
        return lines;
    }

    /** Where its label belongs. */
    public List<Rect> ownSegments() {
        return branch == null ? segments() : List.of(branch);
    }

    /** The route along these points, keeping only its ends and bends. */
    public static Route through(List<Point> points) {
        List<Point> kept = new ArrayList<>();
        for (Point point : points) {
            int count = kept.size();
            if (count >= 2 && inLine(kept.get(count - 2), kept.get(count - 1), point)) {
                kept.set(count - 1, point);
            } else if (count != 1 || !kept.get(0).equals(point)) {
                kept.add(point);
            }
        }
        return new Route(kept);
    }

    private static boolean inLine(Point a, Point b, Point c) {
        return (a.x() == b.x() && b.x() == c.x()) || (a.y() == b.y() && b.y() == c.y());
    }

    public Point start() {
        return points.get(0);
    }

    public Point end() {
        return points.get(points.size() - 1);
    }

    public List<Rect> segments() {
        List<Rect> segments = new ArrayList<>();
        for (int i = 1; i < points.size(); i++) {
            segments.add(Rect.between(points.get(i - 1), points.get(i)));
        }
        return segments;
    }

    public Rect bounds() {
        Rect bounds = Rect.at(start());
        for (int i = 1; i < points.size(); i++) {
            bounds = bounds.union(Rect.at(points.get(i)));
        }
        return bounds;
    }

    public Stop nearest(Point to) {
        Point best = points.get(0);
        double bestDistance = 0;
        double length = 0;
        for (int i = 1; i < points.size(); i++) {
            Point from = points.get(i - 1);
            Point foot = Rect.between(from, points.get(i)).nearest(to);
            if (foot.distanceTo(to) < best.distanceTo(to)) {
                best = foot;
                bestDistance = length + from.distanceTo(foot);
            }
            length += from.distanceTo(points.get(i));
        }
        return new Stop(best, length == 0 ? 0 : bestDistance / length);
    }

    public Shape shape() {
        Path2D path = new Path2D.Double();
        path.moveTo(points.get(0).x(), points.get(0).y());
        points.subList(1, points.size()).forEach(point -> path.lineTo(point.x(), point.y()));
        return path;
    }
}
