package feedline.app.canvas.painting;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.app.canvas.painting.Stroke.LineStyle;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.PixelFormat;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;

@Tag("window")
class OutlinesTest extends ApplicationTest {
    private static final int SIZE = 200;

    @Test
    void aBoxInPiecesLooksLikeTheWholeBox() {
        for (Rect box : List.of(new Rect(20.5, 20.5, 150, 112), new Rect(17.3, 30.8, 161.4, 90.1))) {
            for (double width : new double[] {0.6, 1.4, 5, 22}) {
                LineStyle line = new LineStyle(Color.BLACK, width, 0, 0);
                List<Stroke> pieces = new ArrayList<>();
                Outlines.addBox(pieces, box, 12, Color.GREY, line);
                int[] split = levels(pieces);
                int[] whole = levels(List.of(new Stroke.RoundBox(box, 12, Color.GREY, line)));

                assertThat(pieces).hasSizeGreaterThan(1);
                // Shapes are sampled at an eighth of a pixel, and a seam would differ by far more.
                assertThat(IntStream.range(0, whole.length)
                                .map(at -> Math.abs(whole[at] - split[at]))
                                .max()
                                .orElseThrow())
                        .as("%s with a line of %s", box, width)
                        .isLessThan(48);
            }
        }
    }

    @Test
    void dashesKeepTheirRhythmRoundABend() {
        List<Stroke> pieces = new ArrayList<>();
        Outlines.addRoute(
                pieces,
                List.of(new Point(10, 10.5), new Point(35.5, 10.5), new Point(35.5, 100)),
                new LineStyle(Color.BLACK, 1, 10, 0));
        int[] levels = levels(pieces);

        // Dashes cover the distances 0 to 10, 20 to 30 and 40 to 50, and the bend is at 25.5.
        assertThat(IntStream.of(15, 25, 33).map(x -> levels[10 * SIZE + x])).containsExactly(0, 255, 0);
        assertThat(IntStream.of(13, 20, 30, 40).map(y -> levels[y * SIZE + 35])).containsExactly(0, 255, 0, 255);
    }

    /** The grey level of each pixel, row by row. */
    private int[] levels(List<Stroke> strokes) {
        int[] pixels = new int[SIZE * SIZE];
        interact(() -> {
            Canvas canvas = new Canvas(SIZE, SIZE);
            strokes.forEach(stroke -> stroke.paint(canvas.getGraphicsContext2D(), new Rect(0, 0, SIZE, SIZE)));
            canvas.snapshot(null, null)
                    .getPixelReader()
                    .getPixels(0, 0, SIZE, SIZE, PixelFormat.getIntArgbInstance(), pixels, 0, SIZE);
        });
        return IntStream.of(pixels).map(argb -> argb & 0xff).toArray();
    }
}
