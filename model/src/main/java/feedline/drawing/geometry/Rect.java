package feedline.drawing.geometry;

import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** An upright rectangle on the page. A horizontal or vertical line is a rectangle without height or width. */
public record Rect(double x, double y, double width, double height) {

    public static Rect between(Point a, Point b) {
        return new Rect(
                Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y()));
    }

    public static Rect centredOn(Point centre, double width, double height) {
        return new Rect(centre.x() - width / 2, centre.y() - height / 2, width, height);
    }

    /** A rectangle of no size. */
    public static Rect at(Point point) {
        return new Rect(point.x(), point.y(), 0, 0);
    }

    public static Rect around(Shape shape) {
        Rectangle2D bounds = shape.getBounds2D();
        return new Rect(bounds.getX(), bounds.getY(), bounds.getWidth(), bounds.getHeight());
    }

    public Rectangle2D awt() {
        return new Rectangle2D.Double(x, y, width, height);
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public Point corner() {
        return new Point(x, y);
    }

    public Point centre() {
        return new Point(x + width / 2, y + height / 2);
    }

    /** The top, bottom, left and right edges. */
    public List<Rect> edges() {
        return List.of(
                new Rect(x, y, width, 0),
                new Rect(x, bottom(), width, 0),
                new Rect(x, y, 0, height),
                new Rect(right(), y, 0, height));
    }

    public Rect grown(double margin) {
        return new Rect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    public Rect shifted(double dx, double dy) {
        return new Rect(x + dx, y + dy, width, height);
    }

    public Rect union(Rect other) {
        double left = Math.min(x, other.x);
        double top = Math.min(y, other.y);
        return new Rect(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    /** The part of this rectangle that lies in another, which it must overlap or touch. */
    public Rect within(Rect other) {
        double left = Math.max(x, other.x);
        double top = Math.max(y, other.y);
        return new Rect(left, top, Math.min(right(), other.right()) - left, Math.min(bottom(), other.bottom()) - top);
    }

    public Point nearest(Point to) {
        return new Point(Math.max(x, Math.min(right(), to.x())), Math.max(y, Math.min(bottom(), to.y())));
    }

    public boolean contains(Point point) {
        return point.x() >= x && point.x() <= right() && point.y() >= y && point.y() <= bottom();
    }

    public boolean contains(Rect other) {
        return other.x >= x && other.right() <= right() && other.y >= y && other.bottom() <= bottom();
    }

    /** Merely touching is not overlapping. */
    public boolean overlaps(Rect other) {
        return other.x < right() && x < other.right() && other.y < bottom() && y < other.bottom();
    }
}
