package feedline.app.inspector;

import atlantafx.base.theme.Styles;
import feedline.app.widgets.MeasuredBox;
import feedline.app.widgets.Ui;
import feedline.design.Settings;
import feedline.design.value.FlagType;
import feedline.design.value.Property;
import feedline.design.value.TextType;
import feedline.design.value.ValueRange;
import feedline.design.value.ValueType;
import feedline.kind.PartKind;
import feedline.workload.ModelType;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A labelled control for one property, with its mark, its hint, its error and a way back to the default. */
abstract class Field<T> {
    static final double LABEL_WIDTH = 116;

    /** A control with more characters than this goes beneath its label, where it has the whole width. */
    private static final int ROOM_BESIDE_LABEL = 24;

    private static final KeyCombination RESET = KeyCombination.valueOf("Shortcut+R");

    private static final PseudoClass LOCKED = PseudoClass.getPseudoClass("locked");

    final Slot<T> slot;
    private final VBox node = Ui.styled(new MeasuredBox(2), "field");
    private final Label mark = Ui.label("", "mark");
    private final Label hint = Ui.wrapped("", "note");
    private final Label error = Ui.wrapped("", "error");
    private final Button reset = Ui.styled(new Button(), "reset");
    private boolean retired;
    private String note = "";
    private String annotatedText = "";

    Field(Slot<T> slot) {
        this.slot = slot;
    }

    static <T> Field<T> of(Slot<T> slot, ModelImport models) {
        ValueType<T> type = slot.property().type();
        ModelImport importer = type.equals(ModelType.MODEL) ? models : null;
        Field<T> field;
        if (type.equals(FlagType.FLAG)) {
            field = new FlagField<>(slot);
        } else if (type.equals(PartKind.ICON.type())) {
            field = new IconField<>(slot);
        } else if (slot.property().equals(Settings.CURRENCY)) {
            field = new CurrencyField<>(slot);
        } else if (type.equals(TextType.LINES)) {
            field = new LinesField<>(slot);
        } else if (importer == null && !slot.options().isEmpty()) {
            field = new ChoiceField<>(slot);
        } else {
            field = new TypedField<>(slot, importer);
        }
        field.layOut();
        return field;
    }

    abstract Control control();

    /** Shows the slot's value, unless the user is in the middle of changing it. */
    abstract void showValue();

    /** Submits what is half typed. Returns false if that is refused. */
    boolean commit() {
        return true;
    }

    /** Whether it holds text that the design has not taken in. */
    boolean isTyped() {
        return false;
    }

    /** Why the text that it holds was not accepted; empty if it was. */
    final String refusal() {
        return error.getText();
    }

    boolean canReset() {
        return true;
    }

    /** Drops what is half typed. */
    void revert() {
        showError("");
        refresh();
    }

    /** Returns false if the control has no room for the hint, which then goes below it. */
    boolean holdsHint(String words) {
        return false;
    }

    /** The most characters that the control shows of its own accord. */
    int longestText() {
        return slot.property().whenUnset().length();
    }

    private void layOut() {
        Property<T> property = slot.property();
        Control control = control();
        control.setId(
                "field-" + (slot.subject().id().isEmpty() ? "" : slot.subject().id() + "-") + property.key());
        // JavaFX breaks lines only at spaces, so a hair space follows each hyphen.
        Label label = Ui.wrapped(property.label().replace("-", "-\u200a"), "name");
        label.setLabelFor(control);

        reset.setId(control.getId() + "-reset");
        reset.setGraphic(new Region());
        reset.setFocusTraversable(false);
        reset.setAccessibleText("Reset " + property.label());
        reset.setOnAction(event -> {
            revert();
            set(null);
        });
        node.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (RESET.match(event)) {
                reset.fire();
                event.consume();
            }
        });
        VBox words = Ui.tipped(new VBox(label, mark), property.help());
        words.setAlignment(Pos.CENTER_LEFT);
        StackPane labelled = new StackPane(words, new FieldMenu(slot, node).install(control.getId()));
        labelled.setAlignment(Pos.CENTER_LEFT);
        HBox left = Ui.rigid(Ui.row(
                0, Ui.filling(labelled), Ui.tipped(reset, "Back to the default (" + RESET.getDisplayText() + ")")));
        if (longestText() > ROOM_BESIDE_LABEL) {
            node.getChildren().addAll(left, Ui.filling(control), hint, error);
        } else {
            left.setPrefWidth(LABEL_WIDTH);
            VBox.setMargin(hint, new Insets(0, 0, 0, LABEL_WIDTH + 4));
            node.getChildren().addAll(Ui.row(2, left, Ui.filling(control)), hint, error);
        }
        revert();
    }

    final Node node() {
        return node;
    }

    final boolean isShown() {
        return node.getParent() != null;
    }

    final void refresh() {
        if (!retired) {
            showValue();
            Ui.say(mark, slot.mark());
            mark.pseudoClassStateChanged(LOCKED, slot.isLocked());
            String words = !note.isEmpty() && slot.text().equals(annotatedText) ? note : slot.hint();
            Ui.say(hint, holdsHint(words) ? "" : words);
            reset.setVisible(canReset() && slot.isEntered());
            reset.setDisable(!canReset());
        }
    }

    /** Shows these words in place of the hint, for as long as the value stays. */
    final void annotate(String words) {
        note = words;
        annotatedText = slot.text();
        refresh();
    }

    /** Its subject may be gone, so nothing that happens to it later, such as losing the focus, may submit an edit. */
    final void retire() {
        retired = true;
    }

    final boolean isRetired() {
        return retired;
    }

    final boolean set(@Nullable T value) {
        return set(value, null);
    }

    final boolean set(@Nullable T value, @Nullable ValueRange<T> range) {
        if (retired) {
            return true;
        }
        Optional<String> refusal = slot.set(value, range);
        showError(refusal.orElse(""));
        refresh();
        return refusal.isEmpty();
    }

    final void showError(String reason) {
        Ui.say(error, Ui.capitalised(reason));
        control().pseudoClassStateChanged(Styles.STATE_DANGER, !reason.isEmpty());
    }
}
