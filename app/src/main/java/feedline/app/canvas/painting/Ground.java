package feedline.app.canvas.painting;

import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import feedline.drawing.style.Colour;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The dotted background of the page. A plain fill with a thin image for each row of dots is quicker than one large image. */
final class Ground extends Group {
    static final Colour FILL = Colour.of(0xfbfcfd);
    static final Colour DOT = Colour.of(0xdbe0e6);

    /** Zoomed out, the dots are spaced wider so that their number stays the same. */
    private static final double CLOSEST_DOTS = 18;

    /** The opacity of each of a dot's four pixels, which makes it look one and a half pixels wide. */
    private static final int[][] DOT_ALPHAS = {{0xff, 0x80}, {0x80, 0x40}};

    private record Look(Rect view, double zoom, boolean dark) {}

    private final Rectangle fill = new Rectangle();
    private final Group rows = new Group();
    private WritableImage dots = new WritableImage(1, DOT_ALPHAS.length);
    private @Nullable Look look;

    Ground() {
        getChildren().addAll(fill, rows);
        setManaged(false);
        setMouseTransparent(true);
    }

    /** @param view the part of the zoomed page that shows, in pixels */
    void show(Rect view, double zoom, boolean dark) {
        Look wanted = new Look(view, zoom, dark);
        if (wanted.equals(look)) {
            return;
        }
        look = wanted;
        fill.setFill(ScreenColours.of(FILL, dark));
        fill.setWidth(view.width());
        fill.setHeight(view.height());
        double spacing = 3 * Sizes.GRID * zoom;
        while (spacing < CLOSEST_DOTS) {
            spacing *= 2;
        }
        paintDots(view, spacing, (dark ? ScreenColours.darkened(DOT) : DOT).rgb());
        List<Node> strips = rows.getChildren();
        while (strips.size() < view.height() / CLOSEST_DOTS) {
            strips.add(new ImageView());
        }
        double row = Math.ceil(view.y() / spacing);
        for (Node node : strips) {
            ImageView strip = (ImageView) node;
            double top = Math.floor(row++ * spacing) - view.y();
            strip.setVisible(top < view.height());
            strip.setImage(dots);
            strip.setY(top);
        }
    }

    private void paintDots(Rect view, double spacing, int rgb) {
        int width = (int) view.width() + DOT_ALPHAS.length;
        if (dots.getWidth() != width) {
            dots = new WritableImage(width, DOT_ALPHAS.length);
        }

        int[] pixels = new int[width * DOT_ALPHAS.length];
        for (double column = Math.ceil(view.x() / spacing); column * spacing < view.right(); column++) {
            int left = (int) (Math.floor(column * spacing) - view.x());
            for (int y = 0; y < DOT_ALPHAS.length; y++) {
                for (int x = 0; x < DOT_ALPHAS.length; x++) {
                    pixels[y * width + left + x] = DOT_ALPHAS[y][x] << 24 | rgb;
                }
            }
        }
        dots.getPixelWriter()
                .setPixels(0, 0, width, DOT_ALPHAS.length, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    }
}
