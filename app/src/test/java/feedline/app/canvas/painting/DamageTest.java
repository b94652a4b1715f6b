package feedline.app.canvas.painting;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.drawing.geometry.Rect;
import java.util.List;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class DamageTest {
    private static final Rect TILE = new Rect(0, 0, 256, 256);
    private static final Stroke FRAME = block(-50, -50, 400);

    @Test
    void aSmallMoveDamagesOneAreaAndALargeOneTwo() {
        List<Stroke> before = List.of(FRAME, block(10, 10, 20));

        assertThat(Damage.between(before, List.of(FRAME, block(18, 10, 20)), TILE))
                .containsExactly(new Rect(9, 9, 30, 22));
        assertThat(Damage.between(before, List.of(FRAME, block(245, 200, 20)), TILE))
                .containsExactly(new Rect(9, 9, 22, 22), new Rect(244, 199, 12, 22));
    }

    @Test
    void anotherOrderDamagesTheWholeTile() {
        Stroke card = block(10, 10, 20);

        assertThat(Damage.between(List.of(FRAME, card), List.of(card, FRAME), TILE))
                .containsExactly(TILE);
    }

    private static Stroke block(double x, double y, double size) {
        return new Stroke.Block(new Rect(x, y, size, size), Color.BLACK);
    }
}
