package feedline.app.results.common;

import feedline.app.editor.Editor;
import feedline.app.widgets.Ui;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One view of a drawer tab: a bar of controls above a scrolling body. It is kept up to date only while it is shown. */
public abstract class DrawerView {
    protected final Editor editor;
    protected final VBox body = new VBox();
    protected final ScrollPane scroll = Ui.scrolling(body);

    private final StackPane bar = Ui.filling(new StackPane());
    private boolean shown;

    protected DrawerView(Editor editor) {
        this.editor = editor;
        Ui.show(bar, false);
        editor.assessor().changed().listen(this::update);
    }

    /** Called when the assessment changes, and when the view is shown or hidden. */
    protected abstract void update();

    /** It is invisible while it is empty. */
    public final StackPane bar() {
        return bar;
    }

    public final Node content() {
        return scroll;
    }

    public final void setShown(boolean now) {
        shown = now;
        update();
    }

    protected final boolean isShown() {
        return shown;
    }

    protected final void setBar(@Nullable Node controls) {
        Ui.show(bar, controls != null);
        // Setting the same bar again would take the focus from its controls.
        if (controls != null && !bar.getChildren().contains(controls)) {
            bar.getChildren().setAll(controls);
        }
    }

    protected final void scrollToTop() {
        scroll.setVvalue(0);
    }
}
