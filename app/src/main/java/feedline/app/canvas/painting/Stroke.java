package feedline.app.canvas.painting;

import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import java.awt.geom.PathIterator;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** One drawing operation, measured in pixels. Equal strokes look the same. */
sealed interface Stroke {
    /** Holds all that it paints, apart from the pixel that antialiasing adds. */
    Rect bounds();

    /** Paints at least the part that lies in {@code area}. */
    void paint(GraphicsContext graphics, Rect area);

    /**
     * How a line is drawn.
     *
     * @param dash the length of each dash and each gap, or zero for a solid line
     * @param phase how far into the pattern of dashes the line starts
     */
    record LineStyle(Color colour, double width, double dash, double phase) {
        LineStyle after(double distance) {
            return dash == 0 ? this : new LineStyle(colour, width, dash, (phase + distance) % (2 * dash));
        }

        /** How far a square end must reach to cover as much as a round one. */
        double cap() {
            return Math.PI / 8 * width;
        }

        void applyTo(GraphicsContext graphics, StrokeLineCap ends) {
            graphics.setStroke(colour);
            graphics.setLineWidth(width);
            graphics.setLineCap(ends);
            graphics.setLineJoin(StrokeLineJoin.ROUND);
            graphics.setLineDashes(dash == 0 ? new double[0] : new double[] {dash, dash});
            graphics.setLineDashOffset(phase);
        }

        static double reachOf(@Nullable LineStyle line) {
            return line == null ? 0 : line.width / 2;
        }
    }

    /** A filled rectangle, which is by far the quickest thing to paint. */
    record Block(Rect bounds, Color colour) implements Stroke {
        @Override
        public void paint(GraphicsContext graphics, Rect area) {
            if (bounds.overlaps(area)) {
                // The software renderer's coordinates overflow at 32,768 pixels.
                Rect part = bounds.within(area);
                graphics.setFill(colour);
                double left = exact(part.x());
                double top = exact(part.y());
                graphics.fillRect(left, top, exact(part.right()) - left, exact(part.bottom()) - top);
            }
        }

        /** A canvas adds in single precision, and its rounding errors would show as seams between blocks. */
        private static double exact(double coordinate) {
            return Math.rint(128 * coordinate) / 128;
        }
    }

    /** A thin dashed line, horizontal or vertical. */
    record Dashes(Rect bounds, Point from, Point to, LineStyle line) implements Stroke {
        @Override
        public void paint(GraphicsContext graphics, Rect area) {
            double length = from.distanceTo(to);
            double period = 2 * line.dash();
            Rect visible = Rect.between(from, to).within(area.grown(line.width()));
            double nearest = from.distanceTo(visible.nearest(from));
            double farthest = nearest + visible.width() + visible.height();
            for (double start = nearest - (nearest + line.phase()) % period; start < farthest; start += period) {
                if (start + line.dash() > 0) {
                    Point first = along(Math.max(0, start) / length);
                    Point last = along(Math.min(length, start + line.dash()) / length);
                    new Block(Outlines.thickened(first, last, line.width(), line.cap()), line.colour())
                            .paint(graphics, area);
                }
            }
        }

        private Point along(double share) {
            return from.shifted(share * (to.x() - from.x()), share * (to.y() - from.y()));
        }
    }

    /** A small rectangle with round corners. */
    record RoundBox(
            Rect box,
            double radius,
            @Nullable Color fill,
            @Nullable LineStyle line) implements Stroke {
        @Override
        public Rect bounds() {
            return box.grown(LineStyle.reachOf(line));
        }

        @Override
        public void paint(GraphicsContext graphics, Rect area) {
            if (fill != null) {
                graphics.setFill(fill);
                graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius);
            }
            if (line != null) {
                line.applyTo(graphics, StrokeLineCap.ROUND);
                graphics.strokeRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius);
            }
        }
    }

    /** One round corner of a large rectangle, whose outline runs from one side round the {@code vertex} to the next. */
    record Corner(
            Point from,
            Point vertex,
            Point to,
            double radius,
            @Nullable Color fill,
            @Nullable LineStyle line) implements Stroke {
        /** The distance from the vertex to the control points of a quarter circle, in radii. */
        private static final double CONTROL = 0.4477;

        @Override
        public Rect bounds() {
            return Rect.between(from, to).grown(LineStyle.reachOf(line));
        }

        double length() {
            return from.distanceTo(vertex) + vertex.distanceTo(to) - (2 - Math.PI / 2) * radius;
        }

        @Override
        public void paint(GraphicsContext graphics, Rect area) {
            if (fill != null) {
                trace(graphics);
                graphics.lineTo(from.x() + to.x() - vertex.x(), from.y() + to.y() - vertex.y());
                graphics.setFill(fill);
                graphics.fill();
            }
            if (line != null) {
                trace(graphics);
                line.applyTo(graphics, line.dash() == 0 ? StrokeLineCap.BUTT : StrokeLineCap.ROUND);
                graphics.stroke();
            }
        }

        private void trace(GraphicsContext graphics) {
            Point start = towards(from, radius);
            Point first = towards(from, CONTROL * radius);
            Point second = towards(to, CONTROL * radius);
            Point end = towards(to, radius);
            graphics.beginPath();
            graphics.moveTo(from.x(), from.y());
            graphics.lineTo(start.x(), start.y());
            graphics.bezierCurveTo(first.x(), first.y(), second.x(), second.y(), end.x(), end.y());
            graphics.lineTo(to.x(), to.y());
        }

        private Point towards(Point end, double distance) {
            return vertex.shifted(
                    distance * Math.signum(end.x() - vertex.x()), distance * Math.signum(end.y() - vertex.y()));
        }
    }

    /** A step of a path, of one of {@link PathIterator}'s types. Only a curve uses the control points. */
    record PathStep(int type, Point firstControl, Point secondControl, Point end) {}

    /** Any other shape. */
    record Curve(
            Rect bounds,
            List<PathStep> steps,
            @Nullable Color fill,
            @Nullable LineStyle line) implements Stroke {
        @Override
        public void paint(GraphicsContext graphics, Rect area) {
            graphics.beginPath();
            for (PathStep step : steps) {
                Point end = step.end();
                switch (step.type()) {
                    case PathIterator.SEG_MOVETO -> graphics.moveTo(end.x(), end.y());
                    case PathIterator.SEG_LINETO -> graphics.lineTo(end.x(), end.y());
                    case PathIterator.SEG_CUBICTO -> {
                        Point first = step.firstControl();
                        Point second = step.secondControl();
                        graphics.bezierCurveTo(first.x(), first.y(), second.x(), second.y(), end.x(), end.y());
                    }
                    default -> graphics.closePath();
                }
            }
            if (fill != null) {
                graphics.setFill(fill);
                graphics.fill();
            }
            if (line != null) {
                line.applyTo(graphics, StrokeLineCap.ROUND);
                graphics.stroke();
            }
        }
    }

    /** A line of text, placed by a point on its baseline. */
    record TextLine(Rect bounds, String text, Point at, TextAlignment alignment, Font font, Color colour)
            implements Stroke {
        @Override
        public void paint(GraphicsContext graphics, Rect area) {
            graphics.setFont(font);
            graphics.setFill(colour);
            graphics.setTextAlign(alignment);
            graphics.fillText(text, at.x(), at.y());
        }
    }

    /** A vendor's icon. */
    record ScaledImage(Rect bounds, Image image) implements Stroke {
        @Override
        public void paint(GraphicsContext graphics, Rect area) {
            graphics.drawImage(image, bounds.x(), bounds.y(), bounds.width(), bounds.height());
        }
    }
}
