package feedline.app.shell.menus;

import feedline.app.widgets.Ui;
import java.util.List;
import java.util.Set;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Finds a command by a few letters of its name. It lies over the whole window while it is open. */
final class CommandPalette extends StackPane {
    private static final int ROWS = 10;
    private static final double ROW_HEIGHT = 30;

    private final TextField search = Ui.named("command-search", new TextField());
    private final ListView<Command> list = Ui.named("commands", new ListView<>());
    private List<Command> commands = List.of();
    private @Nullable Node focusedBefore;

    CommandPalette(Pane root) {
        getStyleClass().add("command-palette");
        setAlignment(Pos.TOP_CENTER);
        search.setPromptText("Type a command, a component to add, or one to go to");
        search.setAccessibleText("Find a command");
        search.textProperty().addListener((property, before, text) -> narrow());
        list.setAccessibleText("Matching commands");
        list.setPlaceholder(Ui.label("Nothing matches.", "name"));
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPrefHeight(ROWS * ROW_HEIGHT);
        list.setCellFactory(view -> row());
        addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
        setOnMousePressed(event -> {
            if (equals(event.getTarget())) {
                close();
            }
        });
        setVisible(false);
        VBox box = Ui.styled(new VBox(8, search, list), "sheet-of-commands");
        box.setMaxHeight(USE_PREF_SIZE);
        getChildren().add(box);
        root.getChildren().add(this);
        // A field takes no typing until it has been styled.
        applyCss();
    }

    void open(List<Command> offered) {

        if (!isVisible()) {
            focusedBefore = getScene().getFocusOwner();
        }
        commands = offered;
        search.clear();
        narrow();
        setVisible(true);
        search.requestFocus();
    }

    private void close() {
        if (focusedBefore != null) {
            focusedBefore.requestFocus();
        }
        setVisible(false);
        focusedBefore = null;
        commands = List.of();
        narrow();
    }

    private void narrow() {
        list.getItems().setAll(Command.matching(commands, search.getText()));
        select(0);
    }

    private void select(int index) {
        if (!list.getItems().isEmpty()) {
            int row = Math.floorMod(index, list.getItems().size());
            list.getSelectionModel().select(row);
            list.scrollTo(Math.max(0, row - ROWS / 2));
        }
    }

    private void keyPressed(KeyEvent event) {
        int row = list.getSelectionModel().getSelectedIndex();
        switch (event.getCode()) {
            case ESCAPE -> close();
            case ENTER -> run(list.getSelectionModel().getSelectedItem());
            case DOWN -> select(row + 1);
            case UP -> select(row - 1);
            case TAB -> (search.isFocused() ? list : search).requestFocus();
            default -> {
                // Any other shortcut would change the design behind a list that was made for the old one.
                if (event.getCode().isFunctionKey() || (event.isShortcutDown() && isCommandKey(event.getCode()))) {
                    close();
                }
                return;
            }
        }
        event.consume();
    }

    private static boolean isCommandKey(KeyCode key) {
        return key.isLetterKey()
                && !Set.of(KeyCode.A, KeyCode.C, KeyCode.V, KeyCode.X).contains(key);
    }

    private void run(@Nullable Command command) {
        if (command != null) {
            close();
            command.action().run();
        }
    }

    private ListCell<Command> row() {
        ListCell<Command> row = Ui.cell(CommandPalette::lineOf, command -> command.title() + ", " + command.place());
        row.setOnMouseClicked(event -> run(row.getItem()));
        return row;
    }

    private static Node lineOf(Command command) {
        Node place = Ui.filling(Ui.label(command.place(), "note"));
        return Ui.row(12, Ui.label(command.title()), place, Ui.rigid(Ui.label(command.keys(), "note")));
    }
}
