package feedline.app.widgets;

import feedline.quantity.Figure;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** A number that follows the analysis. It keeps its control, since styling a new one costs more than the analysis. */
public final class Readout extends StackPane {
    private final Consumer<Labeled> styling;
    private @Nullable Labeled number;

    /** {@code styling} is given each new control: a button while the number has a derivation, and else a label. */
    public Readout(Consumer<Labeled> styling) {
        this.styling = styling;
    }

    public Labeled show(String text, @Nullable Figure figure) {
        Labeled shown = number;
        if (shown == null || (shown instanceof Button) != (figure != null)) {
            shown = Derivation.number(text, figure);
            styling.accept(shown);
            getChildren().setAll(shown);
            number = shown;
        } else if (shown instanceof Button button && figure != null) {
            Derivation.explain(button, figure);
        }
        shown.setText(text);
        return shown;
    }
}
