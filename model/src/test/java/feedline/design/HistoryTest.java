package feedline.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private final History history = new History(named("start"));

    private static Document named(String name) {
        return Document.of(Design.EMPTY.withSettings(Values.NONE.with(Settings.NAME, name)));
    }

    @Test
    void undoAndRedoWalkTheStepsAndStopAtTheEnds() {
        history.push("Rename", named("next"), 0);
        assertThat(history.undoLabel()).contains("Rename");
        history.undo();
        history.undo();
        assertThat(history.current()).isEqualTo(named("start"));
        assertThat(history.undoLabel()).isEmpty();
        assertThat(history.redoLabel()).contains("Rename");
        history.redo();
        history.redo();
        assertThat(history.current()).isEqualTo(named("next"));
    }

    @Test
    void onlyARealChangeDropsWhatCouldBeRedone() {
        history.push("First", named("first"), 0);
        history.undo();
        history.push("Nothing", named("start"), 0);
        assertThat(history.redoLabel()).contains("First");
        history.push("Second", named("second"), 0);
        assertThat(history.redoLabel()).isEmpty();
        history.undo();
        assertThat(history.current()).isEqualTo(named("start"));
    }

    @Test
    void forgetsTheOldestStepsFirst() {
        IntStream.rangeClosed(1, 1500).forEach(step -> history.push("Rename", named("" + step), 0));
        assertThat(history.current()).isEqualTo(named("1500"));
        while (history.undoLabel().isPresent()) {
            history.undo();
        }
        assertThat(history.current()).isEqualTo(named("501"));
    }
}
