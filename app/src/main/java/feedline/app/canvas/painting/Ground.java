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
import org.jspecify.annotations.Nullable;

/** The dots on the bare page. A thin image for each row is quicker to paint than one large image. */
final class Ground extends Group {
    static final Colour FILL = Colour.of(0xfbfcfd);
    static final Colour DOT = Colour.of(0xdbe0e6);

    /** Zoomed out, the dots are spaced wider so that their number stays the same. */
    private static final double CLOSEST_DOTS = 18;

    /** The opacity of each of a dot's four pixels, which makes it look one and a half pixels wide. */
    private static final int[][] DOT_ALPHAS = {{0xff, 0x80}, {0x80, 0x40}};

    private record Look(Rect area, double zoom, boolean dark) {}

    private WritableImage dots = new WritableImage(1, DOT_ALPHAS.length);
    private @Nullable Look look;

    Ground() {
        setManaged(false);
        setMouseTransparent(true);
    }

    /** @param area the part of the zoomed page to cover, in whole pixels */
    void show(Rect area, double zoom, boolean dark) {
        Look wanted = new Look(area, zoom, dark);
        if (wanted.equals(look)) {
            return;
        }
        look = wanted;
        setLayoutX(area.x());
        setLayoutY(area.y());
        double spacing = 3 * Sizes.GRID * zoom;
        while (spacing < CLOSEST_DOTS) {
            spacing *= 2;
        }
        paintDots(area, spacing, (dark ? ScreenColours.darkened(DOT) : DOT).rgb());
        List<Node> strips = getChildren();
        while (strips.size() < area.height() / CLOSEST_DOTS) {
            strips.add(new ImageView());
        }
        double row = Math.ceil(area.y() / spacing);
        for (Node node : strips) {
            ImageView strip = (ImageView) node;
            double top = Math.floor(row++ * spacing) - area.y();
            strip.setVisible(top < area.height());
            strip.setImage(dots);
            strip.setY(top);
        }
    }

    private void paintDots(Rect area, double spacing, int rgb) {
        int width = (int) area.width() + DOT_ALPHAS.length;
        if (dots.getWidth() != width) {
            dots = new WritableImage(width, DOT_ALPHAS.length);
        }

        int[] pixels = new int[width * DOT_ALPHAS.length];
        for (double column = Math.ceil(area.x() / spacing); column * spacing < area.right(); column++) {
            int left = (int) (Math.floor(column * spacing) - area.x());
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
