package feedline.app.canvas.painting;

import feedline.app.canvas.painting.Stroke.LineStyle;
import feedline.app.canvas.painting.Stroke.PathStep;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Bitmap;
import feedline.drawing.style.Colour;
import feedline.drawing.style.Painter;
import feedline.drawing.style.Pen;
import feedline.drawing.style.TextStyle;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** Turns what is painted on it into strokes for the screen, so that two frames can be compared before either is drawn. */
final class Recording implements Painter {
    private static final double SMALL_ICON = 36;
    private static final Map<Bitmap, Image> SMALL_IMAGES = new WeakHashMap<>();
    private static final Map<Bitmap, Image> IMAGES = new WeakHashMap<>();

    /** Sizes of text for each pixel, since each size is another font. */
    private static final int FONT_STEPS = 4;

    /** The inputs are slow to hash, and few items share an id. */
    private record ItemKey(String id, List<?> inputs) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof ItemKey key && id.equals(key.id) && inputs.equals(key.inputs);
        }

        @Override
        public int hashCode() {
            return id.hashCode() + inputs.size();
        }
    }

    private final double zoom;
    private final Point zero;
    private final boolean dark;
    private final List<Stroke> strokes = new ArrayList<>();
    private Map<ItemKey, List<Stroke>> items = new HashMap<>();
    private Map<ItemKey, List<Stroke>> earlierItems = Map.of();

    /** @param zero the pixel at which the page's origin lies */
    Recording(double zoom, Point zero, boolean dark) {
        this.zoom = zoom;
        this.zero = zero;
        this.dark = dark;
    }

    boolean isFor(double otherZoom, boolean otherDark) {
        return zoom == otherZoom && dark == otherDark;
    }

    /** Starts the next frame, which reuses the strokes of the items that have not changed. */
    void restart() {
        strokes.clear();
        earlierItems = items;
        items = new HashMap<>(2 * items.size());
    }

    List<Stroke> strokes() {
        return strokes;
    }

    void paintOn(GraphicsContext graphics, Rect area) {
        strokes.forEach(stroke -> stroke.paint(graphics, area));
    }

    @Override
    public void item(String id, List<?> inputs, Consumer<Painter> painting) {
        ItemKey key = new ItemKey(id, inputs);
        List<Stroke> own = earlierItems.get(key);
        if (own == null) {
            int first = strokes.size();
            painting.accept(this);
            own = List.copyOf(strokes.subList(first, strokes.size()));
        } else {
            strokes.addAll(own);
        }
        items.put(key, own);
    }

    @Override
    public void box(Rect box, double radius, @Nullable Colour fill, @Nullable Pen pen) {
        Outlines.addBox(strokes, inPixels(box), radius * zoom, fillOf(fill), lineOf(pen));
    }

    @Override
    public void shape(Shape shape, @Nullable Colour fill, @Nullable Pen pen) {
        List<PathStep> steps = new ArrayList<>();
        double[] at = new double[6];
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            int type = path.currentSegment(at);
            Point first = inPixels(at[0], at[1]);
            steps.add(
                    type == PathIterator.SEG_CUBICTO
                            ? new PathStep(type, first, inPixels(at[2], at[3]), inPixels(at[4], at[5]))
                            : new PathStep(type, first, first, first));
        }
        LineStyle line = lineOf(pen);
        if (fill == null && line != null && Outlines.canSplit(line) && isOrthogonal(steps)) {
            Outlines.addRoute(strokes, steps.stream().map(PathStep::end).toList(), line);
        } else {
            Rect bounds = inPixels(Rect.around(shape)).grown(LineStyle.reachOf(line));
            strokes.add(new Stroke.Curve(bounds, steps, fillOf(fill), line));
        }
    }

    private static boolean isOrthogonal(List<PathStep> steps) {
        for (int i = 1; i < steps.size(); i++) {
            Point from = steps.get(i - 1).end();
            Point to = steps.get(i).end();
            if (steps.get(i).type() != PathIterator.SEG_LINETO || (from.x() != to.x() && from.y() != to.y())) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void text(String line, double x, double baseline, Anchor anchor, TextStyle style, Colour colour) {
        if (line.isEmpty()) {
            return;
        }
        // Scaled letters are filled as outlines, which is slow, and leaves holes where the strokes of one overlap.
        TextStyle sized = style.sized(Math.max(1, Math.floor(FONT_STEPS * style.size() * zoom + 1e-6) / FONT_STEPS));
        Point exact = inPixels(x, baseline);
        Point at = new Point(exact.x(), Math.floor(exact.y() + 0.25));
        // Accents and the glyphs of other fonts may stick out of the line.
        Rect bounds = sized.lineBox(sized.width(line), at.x(), at.y(), anchor).grown(sized.size() / 2);
        TextAlignment alignment = switch (anchor) {
            case START -> TextAlignment.LEFT;
            case MIDDLE -> TextAlignment.CENTER;
            case END -> TextAlignment.RIGHT;
        };
        strokes.add(new Stroke.TextLine(bounds, line, at, alignment, Fonts.of(sized), ScreenColours.of(colour, dark)));
    }

    @Override
    public void icon(String name, Bitmap vendors, Rect box) {
        // A large picture drawn small looks ragged, so small ones are scaled once, smoothly.
        Image image = box.width() * zoom <= SMALL_ICON
                ? SMALL_IMAGES.computeIfAbsent(
                        vendors,
                        bitmap -> new Image(new ByteArrayInputStream(bitmap.png()), 1.5 * SMALL_ICON, 0, true, true))
                : IMAGES.computeIfAbsent(vendors, bitmap -> new Image(new ByteArrayInputStream(bitmap.png())));
        strokes.add(new Stroke.ScaledImage(inPixels(box), image));
    }

    private Point inPixels(double x, double y) {
        return zero.shifted(x * zoom, y * zoom);
    }

    private Rect inPixels(Rect box) {
        return new Rect(zero.x() + box.x() * zoom, zero.y() + box.y() * zoom, box.width() * zoom, box.height() * zoom);
    }

    private @Nullable Color fillOf(@Nullable Colour fill) {
        return fill == null ? null : ScreenColours.of(fill, dark);
    }

    private @Nullable LineStyle lineOf(@Nullable Pen pen) {
        return pen == null
                ? null
                : new LineStyle(
                        ScreenColours.of(pen.colour(), dark),
                        pen.width() * zoom,
                        pen.dashed() ? Pen.DASH * zoom : 0,
                        0);
    }
}
