package feedline.app.canvas.painting;

import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import feedline.drawing.style.Colour;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** One square of the zoomed page. Only the parts of it that would look different are painted again. */
final class Tile extends Canvas {
    /** A multiple of four, so that tiles meet on whole pixels at display scales of 125%, 150% and 175%. */
    static final int SIZE = 256;

    static final Colour GROUND = Colour.of(0xfbfcfd);
    static final Colour DOT = Colour.of(0xdbe0e6);
    private static final double DOT_SIZE = 1.5;
    private static final double CLOSEST_DOTS = 18;

    /** Where a tile lies among the others. */
    record Place(long column, long row) {
        static long indexOf(double zoomed) {
            return (long) Math.floor(zoomed / SIZE);
        }

        Rect inPixels() {
            return new Rect(column * (double) SIZE, row * (double) SIZE, SIZE, SIZE);
        }
    }

    private record Background(Place place, double zoom, boolean dark) {}

    private @Nullable Background background;
    private List<Stroke> shown = List.of();

    Tile() {
        super(SIZE, SIZE);
        setManaged(false);
        setMouseTransparent(true);
    }

    /** The whole pixels that a stroke may touch. */
    static Rect pixelsOf(Stroke stroke) {
        Rect bounds = stroke.bounds();
        double left = Math.floor(bounds.x()) - 1;
        double top = Math.floor(bounds.y()) - 1;
        return new Rect(left, top, Math.ceil(bounds.right()) + 1 - left, Math.ceil(bounds.bottom()) + 1 - top);
    }

    void show(Place place, double zoom, boolean dark, List<Stroke> strokes) {
        Background wanted = new Background(place, zoom, dark);
        Rect whole = place.inPixels();
        List<Rect> damaged = !wanted.equals(background)
                ? List.of(whole)
                : strokes.equals(shown) ? List.of() : Damage.between(shown, strokes, whole);
        background = wanted;
        shown = strokes;
        GraphicsContext graphics = getGraphicsContext2D();
        for (Rect area : damaged) {
            graphics.save();
            graphics.translate(-whole.x(), -whole.y());
            if (!area.equals(whole)) {
                graphics.beginPath();
                graphics.rect(area.x(), area.y(), area.width(), area.height());
                graphics.clip();
            }
            paint(graphics, area, wanted);
            graphics.restore();
        }
    }

    private void paint(GraphicsContext graphics, Rect area, Background ground) {
        List<Stroke> visible = new ArrayList<>();
        boolean covered = false;
        for (Stroke stroke : shown) {
            if (stroke instanceof Stroke.Block block
                    && block.colour().isOpaque()
                    && block.bounds().contains(area)) {
                visible.clear();
                covered = true;
            }
            if (pixelsOf(stroke).overlaps(area)) {
                visible.add(stroke);
            }
        }
        if (!covered) {
            paintGround(graphics, area, ground);
        }
        for (Stroke stroke : visible) {
            stroke.paint(graphics, area);
        }
    }

    /** Zoomed out, the dots are spaced wider so that their number stays the same. */
    private static void paintGround(GraphicsContext graphics, Rect area, Background ground) {
        double spacing = 3 * Sizes.GRID * ground.zoom();
        while (spacing < CLOSEST_DOTS) {
            spacing *= 2;
        }
        Color plain = ScreenColours.of(GROUND, ground.dark());
        graphics.setFill(plain);
        graphics.fillRect(area.x(), area.y(), area.width(), area.height());
        // Vertical lines, painted over between the rows of dots, take a sixth of the calls that single dots would.
        graphics.setFill(ScreenColours.of(DOT, ground.dark()));
        for (long column = (long) Math.floor(area.x() / spacing); column * spacing < area.right(); column++) {
            graphics.fillRect(Math.floor(column * spacing), area.y(), DOT_SIZE, area.height());
        }
        graphics.setFill(plain);
        for (long row = (long) Math.floor(area.y() / spacing); row * spacing < area.bottom(); row++) {
            double top = Math.floor(row * spacing) + DOT_SIZE;
            graphics.fillRect(area.x(), top, area.width(), Math.floor((row + 1) * spacing) - top);
        }
    }
}
