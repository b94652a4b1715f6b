package feedline.app.canvas.painting;

import feedline.drawing.geometry.Rect;
import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** One square of the zoomed page, transparent where the page is bare. Only the parts of it that would look different are painted again. */
final class Tile extends Canvas {
    /** A multiple of four, so that tiles meet on whole pixels at display scales of 125%, 150% and 175%. */
    static final int SIZE = 256;

    /** Where a tile lies among the others. */
    record Place(long column, long row) {
        static long indexOf(double zoomed) {
            return (long) Math.floor(zoomed / SIZE);
        }

        Rect inPixels() {
            return new Rect(column * (double) SIZE, row * (double) SIZE, SIZE, SIZE);
        }
    }

    /** Only the part with something on it is copied to the screen. */
    private final Rectangle painted = new Rectangle();

    /** A new canvas is transparent already. */
    private boolean used;

    private @Nullable Place place;
    private List<Stroke> shown = List.of();

    Tile() {
        super(SIZE, SIZE);
        setManaged(false);
        setMouseTransparent(true);
        setClip(painted);
    }

    /** The whole pixels that a stroke may touch. */
    static Rect pixelsOf(Stroke stroke) {
        Rect bounds = stroke.bounds();
        double left = Math.floor(bounds.x()) - 1;
        double top = Math.floor(bounds.y()) - 1;
        return new Rect(left, top, Math.ceil(bounds.right()) + 1 - left, Math.ceil(bounds.bottom()) + 1 - top);
    }

    boolean isEmpty() {
        return shown.isEmpty();
    }

    void show(Place wanted, List<Stroke> strokes) {
        List<Stroke> before = wanted.equals(place) ? shown : List.of();
        place = wanted;
        shown = strokes;
        if (strokes.isEmpty() || strokes.equals(before)) {
            return;
        }
        Rect whole = wanted.inPixels();
        clipToStrokes(whole);
        GraphicsContext graphics = getGraphicsContext2D();
        for (Rect area : before.isEmpty() ? List.of(whole) : Damage.between(before, strokes, whole)) {
            graphics.save();
            graphics.translate(-whole.x(), -whole.y());
            if (used) {
                graphics.clearRect(area.x(), area.y(), area.width(), area.height());
            }
            if (!area.equals(whole)) {
                graphics.beginPath();
                graphics.rect(area.x(), area.y(), area.width(), area.height());
                graphics.clip();
            }
            for (Stroke stroke : strokes.subList(lowestVisible(area), strokes.size())) {
                if (pixelsOf(stroke).overlaps(area)) {
                    stroke.paint(graphics, area);
                }
            }
            graphics.restore();
        }
        used = true;
    }

    private void clipToStrokes(Rect whole) {
        Rect all = pixelsOf(shown.get(0));
        for (Stroke stroke : shown) {
            all = all.union(pixelsOf(stroke));
        }
        Rect part = all.within(whole);
        painted.setX(part.x() - whole.x());
        painted.setY(part.y() - whole.y());
        painted.setWidth(part.width());
        painted.setHeight(part.height());
    }

    /** The index of the topmost stroke that hides all of an area, or else zero. */
    private int lowestVisible(Rect area) {
        int index = shown.size() - 1;
        while (index > 0
                && !(shown.get(index) instanceof Stroke.Block block
                        && block.colour().isOpaque()
                        && block.bounds().contains(area))) {
            index--;
        }
        return index;
    }
}
