package feedline.app.inspector;

import atlantafx.base.controls.CustomTextField;
import feedline.app.widgets.Ui;
import feedline.design.value.RangedValue;
import feedline.quantity.BadValue;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** Text that is read on Enter or on leaving. Refused text stays, beside the reason; blank text means the default. */
final class TypedField<T> extends Field<T> {
    /** About as many characters as the control shows. */
    private static final int ROOM = 21;

    private final CustomTextField text = new CustomTextField();
    private final Label hint = Ui.label("", "note");
    private final boolean hasMenu;
    private boolean typed;
    private boolean showing;

    TypedField(Slot<T> slot, @Nullable ModelImport importer) {
        super(slot);
        hasMenu = importer != null || !slot.suggestions().isEmpty();
        text.setRight(hasMenu ? menu(importer) : hint);
        text.textProperty().addListener((property, before, now) -> typed |= !showing);
        text.setOnAction(event -> {
            // Enter on an assumed value confirms it.
            typed |= !text.getText().isEmpty();
            if (commit()) {
                text.selectAll();
            }
        });
        text.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                revert();
            }
        });
        text.focusedProperty().addListener((property, before, focused) -> {
            // Turning to another window is not leaving the field.
            if (!focused
                    && (text.getScene() == null || !text.equals(text.getScene().getFocusOwner()))) {
                commit();
            }
        });
    }

    private MenuButton menu(@Nullable ModelImport importer) {
        MenuButton menu = Ui.styled(new MenuButton(), "presets");
        menu.setAccessibleText("Choose " + slot.property().label());
        if (importer != null) {
            menu.getItems().add(Ui.item(ModelImport.TITLE + "…", () -> importWith(importer)));
            menu.getItems().add(new SeparatorMenuItem());
        }
        (importer == null ? slot.suggestions() : slot.options())
                .forEach(option -> menu.getItems().add(Ui.item(option.text(), () -> pick(option.value()))));
        return menu;
    }

    @SuppressWarnings("unchecked") // Only a field for a language model has an importer.
    private void importWith(ModelImport importer) {
        try {
            importer.ask().ifPresent(imported -> {
                pick((T) imported.model());
                annotate(String.join(" ", imported.notes()));
            });
        } catch (BadValue refused) {
            showError(refused.reason());
        }
    }

    private void pick(@Nullable T value) {
        revert();
        set(value);
    }

    @Override
    Control control() {
        return text;
    }

    @Override
    void showValue() {
        text.setPromptText(slot.isMixed() ? Slot.MIXED : slot.property().whenUnset());
        if (!typed && !slot.text().equals(text.getText())) {
            showText();
        }
    }

    /** This also empties the control's own undo list, so that the next undo is the design's. */
    private void showText() {
        showing = true;
        text.setText(slot.text());
        showing = false;
    }

    @Override
    boolean holdsHint(String words) {
        boolean fits = words.isEmpty() || (!hasMenu && shownLength() + words.length() <= ROOM);
        hint.setText(fits ? words : "");
        return fits;
    }

    private int shownLength() {
        String shown = slot.text();
        return (shown.isEmpty() ? slot.property().whenUnset() : shown).length();
    }

    @Override
    boolean commit() {
        if (!typed || isRetired()) {
            return true;
        }
        String words = text.getText().strip();
        try {
            RangedValue<T> read = words.isEmpty() ? null : slot.parse(words);
            if (!(read == null ? set(null) : set(read.value(), read.range()))) {
                return false;
            }
        } catch (BadValue refused) {
            showError(refused.reason());
            return false;
        }
        typed = false;
        showText();
        return true;
    }

    @Override
    boolean isTyped() {
        return typed;
    }

    @Override
    void revert() {
        typed = false;
        super.revert();
    }
}
