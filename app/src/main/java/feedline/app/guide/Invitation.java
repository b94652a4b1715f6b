package feedline.app.guide;

import atlantafx.base.theme.Styles;
import feedline.app.widgets.Ui;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The start page's way into the guided start. */
public final class Invitation extends StackPane {

    public Invitation(Runnable start) {
        VBox words = new VBox(
                2,
                Ui.label("Describe the work, and get a design", "heading"),
                Ui.wrapped(
                        "Answer what you know. You get two sized and priced designs, with the reason for each part.",
                        "name"));
        Button button = Ui.rigid(Ui.named("start-guide", Ui.button("Guided start", start, Styles.ACCENT)));
        getStylesheets().add(GuidePage.STYLE_SHEET);
        getChildren().add(Ui.styled(Ui.row(12, Ui.filling(words), button), "invitation"));
    }
}
