package feedline.app.canvas;

import feedline.app.canvas.board.Board;
import feedline.drawing.diagram.CardBody;
import feedline.drawing.diagram.Diagram;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The field that lies over an item while it is renamed. Enter or leaving accepts the text; Escape drops it. In a note, Shift+Enter breaks the line. */
final class NameField extends StackPane {
    private static final double LEAST_WIDTH = 200;

    private static final double LEAST_NOTE_HEIGHT = 96;

    private final Node view;
    private @Nullable TextInputControl field;
    private String item = "";
    private @Nullable Consumer<String> accept;

    NameField(Node view) {
        this.view = view;
        setVisible(false);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && event.isShiftDown() && field instanceof TextArea note) {
                note.replaceSelection("\n");
                event.consume();
            } else if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
                close(event.getCode() == KeyCode.ENTER);
                event.consume();
            }
        });
    }

    void open(Diagram diagram, String id, String text, Consumer<String> accepted) {
        boolean isNote =
                diagram.cards().stream().anyMatch(card -> card.id().equals(id) && card.body() instanceof CardBody.Note);
        TextInputControl control = isNote ? wrapping(new TextArea(text)) : new TextField(text);
        control.setId("rename");
        control.setAccessibleText(isNote ? "The note's text" : "Rename");
        control.setMaxHeight(Double.MAX_VALUE);
        control.focusedProperty().addListener((property, before, focused) -> {
            // Turning to another window is not leaving the field.
            if (!focused && control.equals(field) && !hasTheFocus()) {
                close(true);
            }
        });
        field = control;
        item = id;
        accept = accepted;
        getChildren().setAll(control);
        setVisible(true);
        control.requestFocus();
        control.selectAll();
    }

    private static TextArea wrapping(TextArea area) {
        area.setWrapText(true);
        return area;
    }

    void close(boolean accepted) {
        Consumer<String> pending = accept;
        if (pending != null && field != null) {
            accept = null;
            if (hasTheFocus()) {
                view.requestFocus();
            }
            setVisible(false);
            String text = field.getText().strip();
            field = null;
            getChildren().clear();
            if (accepted) {
                pending.accept(text);
            }
        }
    }

    private boolean hasTheFocus() {
        return getScene() != null && field != null && field.equals(getScene().getFocusOwner());
    }

    /** Lies over the top of its item, and within the view. */
    void follow(Board board) {
        if (field == null) {
            return;
        }
        if (!board.drawing().hasBox(item)) {
            close(false);
            return;
        }
        Rect box = board.drawing().box(item);
        double zoom = board.viewport().zoom();
        Point at = board.viewport().toView(box.corner());
        double width = Math.max(LEAST_WIDTH, Sizes.CARD_WIDTH * zoom);
        double height = field instanceof TextArea
                ? Math.max(LEAST_NOTE_HEIGHT, box.height() * zoom)
                : Math.max(field.prefHeight(width), Sizes.BOUNDARY_HEADER * zoom);
        resizeRelocate(
                Math.rint(Math.max(0, Math.min(board.view().right() - width, at.x()))),
                Math.rint(Math.max(0, Math.min(board.view().bottom() - height, at.y()))),
                width,
                height);
    }
}
