package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.app.editor.Editor;
import feedline.engine.Sample;
import java.lang.ref.WeakReference;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** A long session must not keep the designs and windows that were closed. */
class ClosedDesignsTest extends WindowFixture {
    private static final int COLLECTIONS = 50;

    @Test
    void aDesignThatWasReplacedIsReleased() {
        clickOn("#sample-nightly-scoring");
        settle();
        select("scorers");
        WeakReference<Editor> closed = new WeakReference<>(editor());

        shortcut(KeyCode.N);
        settle();

        assertReleased(closed);
    }

    @Test
    void aClosedWindowIsReleased() {
        interact(windows::openAnother);
        interact(() -> windows.all().get(1).documents().openSample(Sample.of("nightly-scoring")));
        WeakReference<Editor> closed = new WeakReference<>(
                windows.all().get(1).documents().current().get().orElseThrow().editor());
        await(() -> closed.get().assessor().isSettled());

        interact(() -> windows.all().get(1).close());
        interact(stage::requestFocus);

        assertReleased(closed);
    }

    private void assertReleased(WeakReference<Editor> closed) {
        for (int collection = 0; collection < COLLECTIONS && closed.get() != null; collection++) {
            sleep(100);
            System.gc();
        }
        assertThat(closed.get()).isNull();
    }
}
