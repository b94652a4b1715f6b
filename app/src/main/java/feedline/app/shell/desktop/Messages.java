package feedline.app.shell.desktop;

import feedline.app.canvas.painting.IconView;
import feedline.app.widgets.Ui;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.controlsfx.control.Notifications;

/** Tells and asks the user. Only trouble with a file, or the risk of losing work, earns a dialog. */
public record Messages(Stage stage) {
    /** The answer to a question with three buttons. */
    public enum Answer {
        YES,
        NO,
        CANCEL
    }

    /** A passing note in a corner. */
    public void toast(String title, String text) {
        Label words = Ui.wrapped(text, "note");
        words.setPrefWidth(320);
        // Or an Escape meant for a field or a gesture would only close the note.
        words.sceneProperty().flatMap(Scene::windowProperty).subscribe(window -> {
            if (window instanceof PopupWindow popup) {
                popup.setHideOnEscape(false);
            }
        });
        Notifications.create()
                .owner(stage.getScene().getRoot())
                .position(Pos.BOTTOM_RIGHT)
                .graphic(Ui.styled(new VBox(3, Ui.label(title, "strong"), words), "toast"))
                .hideCloseButton()
                .hideAfter(Duration.seconds(6))
                .show();
    }

    public void problem(String title, String placeAndCause) {
        alert(Alert.AlertType.ERROR, title, placeAndCause, ButtonType.OK).showAndWait();
    }

    /** Yes is to save, and no is to discard. */
    public Answer askToSave(String name) {
        String title = "Save the changes to " + name + "?";
        return ask(alert(Alert.AlertType.CONFIRMATION, title, "They are lost if you do not."), "Save", "Don't save");
    }

    /** Yes is to save under another name, and no is to overwrite. */
    public Answer askAboutChanged(Path file) {
        String title = file.getFileName() + " was changed by someone else";
        String text =
                file + " is no longer as it was when you opened or saved it. Save under another name to keep both.";
        return ask(alert(Alert.AlertType.WARNING, title, text), "Save as…", "Overwrite");
    }

    private static Answer ask(Alert alert, String yesText, String noText) {
        ButtonType yes = new ButtonType(yesText, ButtonBar.ButtonData.YES);
        ButtonType no = new ButtonType(noText, ButtonBar.ButtonData.NO);
        alert.getButtonTypes().setAll(yes, no, ButtonType.CANCEL);
        return alert.showAndWait()
                .map(Map.of(yes, Answer.YES, no, Answer.NO)::get)
                .orElse(Answer.CANCEL);
    }

    public boolean askToReplace(Path file) {
        return askWith("Replace " + file.getFileName() + "?", paragraph(file + " exists already."), "Replace");
    }

    public boolean askToDiscard(String name) {
        return askWith("Discard the unsaved work on " + name + "?", Ui.wrapped("This cannot be undone."), "Discard");
    }

    /** Returns whether the user went ahead. */
    public boolean askWith(String title, Node content, String verb) {
        ButtonType ahead = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
        Alert alert = alert(Alert.AlertType.CONFIRMATION, title, "", ahead, ButtonType.CANCEL);
        alert.getDialogPane().setContent(content);
        return alert.showAndWait().equals(Optional.of(ahead));
    }

    public void about() {
        String version = Objects.requireNonNullElse(Messages.class.getPackage().getImplementationVersion(), "");
        Alert about = alert(Alert.AlertType.INFORMATION, ("Feedline " + version).strip(), """
                Draw GPU infrastructure, and see its bottlenecks, how long the work takes and what it costs.

                Its figures are estimates from dated list prices and published limits. Click any of them to see how \
                it is reached. Feedline works offline and sends nothing anywhere.""", ButtonType.OK);

        about.show();
    }

    private Alert alert(Alert.AlertType type, String title, String text, ButtonType... buttons) {
        Alert alert = new Alert(type, "", buttons);
        alert.initOwner(stage);
        alert.setTitle("Feedline");
        alert.setHeaderText(title);
        alert.setGraphic(new IconView("feedline", 36));
        alert.getDialogPane().setContent(paragraph(text));
        return alert;
    }

    private static Label paragraph(String text) {
        Label words = Ui.named("dialog-text", Ui.wrapped(text));
        words.setPrefWidth(460);
        return words;
    }
}
