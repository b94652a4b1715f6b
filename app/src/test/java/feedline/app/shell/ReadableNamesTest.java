package feedline.app.shell;

import feedline.drawing.Drawing;
import feedline.drawing.diagram.CardBody;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Zoom;
import feedline.engine.Sample;
import java.util.stream.Collectors;
import javafx.scene.input.KeyCode;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** Each sample, in the real window on a projector of 1280 by 720. */
class ReadableNamesTest extends WindowFixture {
    private final SoftAssertions softly = new SoftAssertions();

    @Test
    void everyNameIsWholeAndElevenPixelsHighAsASampleOpensAndWhileItIsPresented() {
        for (Sample sample : Sample.ALL) {
            shrink();
            interact(() -> window.documents().openSample(sample));
            // Fixes and the outlook take far longer, and change no card.
            await(() -> editor().assessor().isCurrent()
                    && canvas().board().drawing().isComplete());
            check(sample.title());
            if (sample.id().equals("staff-assistant")) {
                softly.assertThat(new Zoom(canvas().zoom()).isFar())
                        .as("The first sample drops details")
                        .isFalse();
            }

            type(KeyCode.F5);
            await(() -> shows("#stop-presenting"));
            // The test's screen is larger than a projector's.
            shrink();
            check(sample.title() + ", presented");
            type(KeyCode.ESCAPE);
            await(() -> !shows("#stop-presenting"));
        }
        softly.assertAll();
    }

    private void shrink() {
        interact(() -> {
            stage.setFullScreen(false);
            stage.setWidth(1280);
            stage.setHeight(720);
        });
        await(() -> stage.getScene().getWidth() == 1280 && stage.getScene().getHeight() == 720);
    }

    private void check(String situation) {
        interact(() -> {
            stage.getScene().getRoot().layout();
            PaintedWords painted = new PaintedWords(canvas());
            Drawing drawing = canvas().board().drawing();
            Rect inView = canvas().board().viewport().toPage(canvas().board().view());
            for (Card card : drawing.diagram().cards()) {
                if (card.body() instanceof CardBody.Note note && !note.titled()) {
                    continue;
                }
                Rect box = drawing.box(card.id());
                String large = painted.in(box).stream()
                        .filter(line -> line.pixels() >= 11)
                        .map(PaintedWords.Line::text)
                        .collect(Collectors.joining());
                String what = situation + " at " + Math.round(100 * canvas().zoom()) + "%";
                softly.assertThat(inView.contains(box))
                        .as("%s shows %s", what, card.name())
                        .isTrue();
                softly.assertThat(large.replace(" ", ""))
                        .as(what)
                        .contains(card.name().replace(" ", ""));
            }
        });
    }
}
