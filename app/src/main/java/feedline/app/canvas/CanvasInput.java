package feedline.app.canvas;

import feedline.app.canvas.board.Board;
import feedline.app.canvas.board.Feedback;
import feedline.app.canvas.board.Navigator;
import feedline.app.canvas.board.Picker;
import feedline.app.canvas.board.Pointer;
import feedline.app.canvas.board.Pointer.Intent;
import feedline.app.canvas.gesture.Gestures;
import feedline.drawing.geometry.Point;
import feedline.drawing.painting.FullText;
import feedline.drawing.style.Zoom;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/** Turns JavaFX's mouse and key events into gestures, and keeps the cursor and tooltip up to date. */
final class CanvasInput {
    /** One notch of a wheel scrolls 40 pixels, which this makes a zoom of about 13%. */
    private static final double ZOOM_PER_SCROLLED_PIXEL = 0.003;

    private static final int LONG_NUDGE = 5;
    private static final double WIDEST_TOOLTIP = 420;

    private final CanvasView view;
    private final Node canvas;
    private final Board board;
    private final Gestures gestures;
    private final Tooltip tooltip = new Tooltip();
    private final Navigator navigator;
    private final EdgeScroller scroller;
    private boolean spaceHeld;

    CanvasInput(CanvasView view, Node canvas, Board board, Gestures gestures) {
        this.view = view;
        this.canvas = canvas;
        this.board = board;
        this.gestures = gestures;
        navigator = new Navigator(board);
        scroller = new EdgeScroller(gestures);
    }

    void listen() {
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(WIDEST_TOOLTIP);
        // Or the Escape that should end a gesture would only close the tooltip.
        tooltip.setHideOnEscape(false);
        canvas.setOnMouseMoved(this::hover);
        canvas.setOnMouseExited(event -> board.showHandlesOf(null));
        canvas.setOnMousePressed(event -> {
            view.requestFocus();
            view.showFocus(false);
            offerTooltip("");
            gestures.press(pointerOf(event));
        });
        canvas.setOnMouseDragged(event -> {
            gestures.drag(pointerOf(event));
            scroller.startIfAtEdge();
            if (board.feedback() instanceof Feedback.Panning) {
                canvas.setCursor(Cursor.CLOSED_HAND);
            }
        });
        canvas.setOnMouseReleased(event -> {
            boolean click = gestures.release(pointerOf(event));
            hover(event);
            if (click) {
                clicked(event);
            }
        });
        canvas.setOnScroll(this::scroll);
        canvas.setOnZoom(event -> zoomBy(event.getZoomFactor(), new Point(event.getX(), event.getY())));
        view.setOnKeyPressed(this::keyPressed);
        view.setOnKeyReleased(event -> {
            if (event.getCode() == KeyCode.SPACE) {
                holdSpace(false);
            }
        });
        view.focusedProperty().addListener((property, before, focused) -> {
            if (!focused) {
                holdSpace(false);
            }
        });
    }

    /** The menu waits for the release, since dragging with the same button pans. */
    private void clicked(MouseEvent event) {
        Pointer pointer = pointerOf(event);
        if (event.getButton() == MouseButton.SECONDARY) {
            offerTooltip("");
            gestures.selectForMenu(pointer.at());
            board.actions().menuWanted(event.getScreenX(), event.getScreenY());
        } else if (pointer.intent() == Intent.PLAIN) {

            Optional<String> workload =
                    board.picker().workloadAt(board.viewport().toPage(pointer.at()));
            offerTooltip("");
            if (workload.isPresent()) {
                // A click just before a double click makes it the second and third.
                board.actions().workloadOpened(workload.get(), event.getClickCount() >= 2);
            } else if (event.getClickCount() == 2) {
                gestures.doubleClick(pointer.at());
            }
        }
    }

    private Pointer pointerOf(MouseEvent event) {
        return new Pointer(new Point(event.getX(), event.getY()), intentOf(event));
    }

    private Intent intentOf(MouseEvent event) {
        if (spaceHeld || event.getButton() != MouseButton.PRIMARY) {
            return Intent.PAN;
        }
        if (event.isShiftDown() || event.isShortcutDown()) {
            return Intent.ADD_TO_SELECTION;
        }
        return event.isAltDown() ? Intent.KEEP_BOUNDARY : Intent.PLAIN;
    }

    private void hover(MouseEvent event) {
        Point inView = new Point(event.getX(), event.getY());
        Point point = board.viewport().toPage(inView);
        Picker picker = board.picker();
        gestures.hover(inView);
        if (spaceHeld) {
            canvas.setCursor(Cursor.OPEN_HAND);
        } else {
            canvas.setCursor(
                    picker.handleAt(point).isPresent()
                            ? Cursor.CROSSHAIR
                            : picker.workloadAt(point).isPresent() ? Cursor.HAND : Cursor.DEFAULT);
        }
        offerTooltip(picker.itemAt(point)
                .flatMap(id -> FullText.ifCut(
                        board.drawing(), id, new Zoom(board.viewport().zoom())))
                .orElse(""));
    }

    private void offerTooltip(String text) {
        if (text.equals(tooltip.getText())) {
            return;
        }
        tooltip.hide();
        tooltip.setText(text);
        if (text.isEmpty()) {
            Tooltip.uninstall(canvas, tooltip);
        } else {
            Tooltip.install(canvas, tooltip);
        }
    }

    private void scroll(ScrollEvent event) {
        if (event.isShortcutDown()) {
            zoomBy(Math.exp(event.getDeltaY() * ZOOM_PER_SCROLLED_PIXEL), new Point(event.getX(), event.getY()));
        } else {
            board.setViewport(board.viewport().panned(event.getDeltaX(), event.getDeltaY()));
        }
        event.consume();
    }

    private void zoomBy(double factor, Point pivot) {
        if (Double.isFinite(factor)) {
            board.setViewport(board.viewport().zoomed(board.viewport().zoom() * factor, pivot));
        }
    }

    private void keyPressed(KeyEvent event) {
        if (event.getTarget() instanceof Node target && target.getParent() instanceof NameField field) {
            // A shortcut that the field has no use for, such as Save, should see the new name.
            if (event.isShortcutDown() && event.getCode().isLetterKey()) {
                field.close(true);
            }
        } else if (event.getCode() == KeyCode.ESCAPE && gestures.isActive()) {
            gestures.cancel();
            event.consume();
        } else if (!event.isAltDown() && view.equals(event.getTarget())) {
            if (event.isShortcutDown()) {
                shortcutPressed(event);
            } else {
                plainKeyPressed(event);
            }
        }
    }

    private void shortcutPressed(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT -> navigate(() -> navigator.towards(-1, 0, event.isShiftDown()));
            case RIGHT -> navigate(() -> navigator.towards(1, 0, event.isShiftDown()));
            case UP -> navigate(() -> navigator.towards(0, -1, event.isShiftDown()));
            case DOWN -> navigate(() -> navigator.towards(0, 1, event.isShiftDown()));
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void navigate(Runnable step) {
        if (!gestures.isActive()) {
            view.showFocus(true);
            step.run();
        }
    }

    private void openMenu() {
        Point2D at = view.screenPointOfSelection();
        board.actions().menuWanted(at.getX(), at.getY());
    }

    private void plainKeyPressed(KeyEvent event) {
        int steps = event.isShiftDown() ? LONG_NUDGE : 1;
        switch (event.getCode()) {
            case LEFT -> gestures.nudge(-steps, 0);
            case RIGHT -> gestures.nudge(steps, 0);
            case UP -> gestures.nudge(0, -steps);
            case DOWN -> gestures.nudge(0, steps);
            case DELETE, BACK_SPACE -> gestures.delete();
            case SPACE -> holdSpace(true);
            case PAGE_DOWN -> navigate(() -> navigator.step(1));
            case PAGE_UP -> navigate(() -> navigator.step(-1));
            case ENTER -> navigate(() -> board.actions().opened(false));
            case CONTEXT_MENU -> navigate(this::openMenu);
            case F10 -> {
                if (!event.isShiftDown()) {
                    return;
                }
                navigate(this::openMenu);
            }
            case ESCAPE -> {
                // Not consumed: the window may also have a mode to leave.
                board.choose(Set.of());
                return;
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void holdSpace(boolean held) {
        if (held != spaceHeld) {
            spaceHeld = held;
            canvas.setCursor(held ? Cursor.OPEN_HAND : Cursor.DEFAULT);
        }
    }
}
