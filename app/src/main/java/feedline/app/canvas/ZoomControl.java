package feedline.app.canvas;

import feedline.app.widgets.Ui;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;

/** The buttons in the canvas's corner: zoom out, back to 100%, zoom in, and fit. */
final class ZoomControl extends HBox {
    private final Button level;

    ZoomControl(CanvasView canvas) {
        level = button("zoom-level", "100%", "Zoom to 100%", canvas::resetZoom);
        getChildren()
                .addAll(
                        button("zoom-out", "−", "Zoom out", canvas::zoomOut),
                        level,
                        button("zoom-in", "+", "Zoom in", canvas::zoomIn),
                        button("zoom-fit", "Fit", "Show the whole design", canvas::fit));
        getStyleClass().add("zoom-control");
        // It lies over the page, so every frame of panning would rasterise its round corners again.
        setCache(true);
        getStylesheets().add(Ui.styleSheet(ZoomControl.class, "zoom-control.css"));
    }

    void show(double zoom) {
        level.setText(Math.round(100 * zoom) + "%");
    }

    private static Button button(String id, String text, String meaning, Runnable action) {
        Button button = Ui.named(id, Ui.button(text, action));
        // A tooltip is a whole window, which is slow to make and seldom needed.
        button.setOnMouseEntered(event -> {
            if (button.getTooltip() == null) {
                button.setTooltip(new Tooltip(meaning));
            }
        });
        button.setAccessibleText(meaning);
        // The canvas keeps the keyboard, so that Delete and the arrows still work after a zoom.
        button.setFocusTraversable(false);
        return button;
    }
}
