package feedline.app.inspector;

import feedline.app.widgets.Ui;
import feedline.trial.Variable;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;

/** What can be done with a field besides setting it: seeing its other values, and locking it against the optimiser. */
record FieldMenu(Slot<?> slot, Node field) {
    private static final KeyCombination WHAT_IF = KeyCombination.valueOf("Shortcut+I");
    private static final KeyCombination LOCK = KeyCombination.valueOf("Shortcut+P");

    /** Gives the field its context menu and keys, and returns the button that opens the menu too. */
    Button install(String id) {
        Button button = Ui.styled(new Button(), "field-menu");
        button.setId(id + "-menu");
        button.setGraphic(new Region());
        button.setFocusTraversable(false);
        button.setAccessibleText(
                "What if and lock options for " + slot.property().label());
        button.setOnAction(event -> menu().show(button, Side.BOTTOM, 0, 0));
        button.setVisible(canVary() || slot.canLock());
        field.setOnContextMenuRequested(event -> {
            menu().show(field.getScene().getWindow(), event.getScreenX(), event.getScreenY());
            event.consume();
        });
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (WHAT_IF.match(event) && canVary()) {
                askWhatIf();
                event.consume();
            } else if (LOCK.match(event) && slot.canLock()) {
                slot.toggleLock();
                event.consume();
            }
        });
        return button;
    }

    private boolean canVary() {
        return !slot.subject().several() && Variable.canVary(slot.property());
    }

    private void askWhatIf() {
        slot.editor().finishTyping();
        field.fireEvent(new WhatIfRequest(new Variable<>(slot.subject().item(), slot.property())));
    }

    // The keys are only written beside the items: as accelerators they would act wherever the focus is.
    private ContextMenu menu() {
        ContextMenu menu = new ContextMenu();
        if (canVary()) {
            menu.getItems().add(item("what-if", "What if…", WHAT_IF, this::askWhatIf));
        }
        if (slot.canLock()) {
            String text = slot.isLocked() ? "Unlock" : "Lock against the optimiser";
            menu.getItems().add(item("lock", text, LOCK, slot::toggleLock));
        }
        return menu;
    }

    private static MenuItem item(String id, String text, KeyCombination keys, Runnable action) {
        MenuItem item = Ui.item(text + " (" + keys.getDisplayText() + ")", action);
        item.setId("field-" + id);
        return item;
    }
}
