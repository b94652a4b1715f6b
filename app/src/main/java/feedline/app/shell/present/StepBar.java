package feedline.app.shell.present;

import feedline.app.widgets.Ui;
import feedline.diagramming.Tour;
import feedline.drawing.style.TextStyle;
import feedline.quantity.Format;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The sentence of the present step, and the buttons that lead on and back. */
final class StepBar extends HBox {
    /** The place before the first step, where nothing is dimmed. */
    static final int OVERVIEW = -1;

    private static final int MOST_DOTS = 12;

    /** Fixed, so that the button stays under the pointer from step to step. */
    private static final double NEXT_WIDTH = 180;

    private final Label number = Ui.named("step-number", Ui.label("", "badge"));
    private final Label sentence = Ui.named("step-sentence", Ui.wrapped("", "sentence"));
    private final Label count = Ui.named("step-count", Ui.label("", "count"));
    private final HBox dots = Ui.styled(new HBox(), "dots");
    private final Button previous;
    private final Button next;

    /** {@code move} is given the number of steps to go forward. */
    StepBar(IntConsumer move) {
        getStyleClass().add("step-bar");
        previous = Ui.named("previous-step", Ui.button("‹  Previous", () -> move.accept(-1)));
        next = Ui.named("next-step", Ui.button("", () -> move.accept(1), "accent"));
        next.setMnemonicParsing(false);
        next.setPrefWidth(NEXT_WIDTH);
        previous.setFocusTraversable(false);
        next.setFocusTraversable(false);
        getChildren()
                .addAll(
                        Ui.rigid(number),
                        Ui.filling(sentence),
                        Ui.rigid(previous),
                        Ui.rigid(Ui.styled(new VBox(count, dots), "progress")),
                        Ui.rigid(next));
    }

    void show(List<Tour.Stop> stops, int at) {
        Ui.show(number, at != OVERVIEW && stops.get(at).number() > 0);
        previous.setDisable(at == OVERVIEW);
        if (at == OVERVIEW) {
            sentence.setText("Press Next or the right arrow key to go through the design step by step.");
            count.setText(Format.count(stops.size(), "step"));
        } else {
            number.setText(Integer.toString(stops.get(at).number()));
            sentence.setText(TextStyle.oneLine(stops.get(at).sentence()));
            count.setText((at + 1) + " of " + stops.size());
        }
        String coming =
                at + 1 < stops.size() ? TextStyle.oneLine(stops.get(at + 1).name()) : "overview";
        next.setText((coming.isEmpty() ? "Next" : "Next: " + coming) + "  ›");
        dots.getChildren()
                .setAll(IntStream.range(0, stops.size() > MOST_DOTS ? 0 : stops.size())
                        .mapToObj(index -> Ui.styled(new Region(), index == at ? "current-dot" : "other-dot"))
                        .toList());
    }
}
