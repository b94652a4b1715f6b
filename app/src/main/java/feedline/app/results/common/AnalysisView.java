package feedline.app.results.common;

import feedline.analysis.Analysis;
import feedline.app.editor.Editor;
import feedline.app.widgets.Ui;
import java.util.List;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A view that is rebuilt for each analysis. */
public abstract class AnalysisView extends DrawerView {
    private final Label message = Ui.wrapped("", "name");
    private @Nullable Analysis shown;

    protected AnalysisView(Editor editor) {
        super(editor);
        Ui.styled(body, "body");
        // A table of many columns may need more width than there is.
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.AS_NEEDED);
    }

    protected abstract void show(Analysis analysis);

    /** Stops any work that is only for showing. */
    protected void stop() {}

    /** A titled part of a view that has several. */
    public static Node section(String title, Node content) {
        return Ui.styled(new VBox(4, Ui.label(title, "strong"), content), "part");
    }

    protected final void setBody(Node... parts) {
        setBody(List.of(parts));
    }

    protected final void setBody(List<Node> parts) {
        if (!body.getChildren().equals(parts)) {
            Ui.keepingFocus(body, () -> body.getChildren().setAll(parts));
        }
    }

    /** Shows a message in place of both the bar and the body. */
    protected final void showOnly(String words) {
        setBar(null);
        setMessage(words);
    }

    protected final void setMessage(String words) {
        message.setText(words);
        setBody(message);
    }

    /** The height that the body has before it scrolls. */
    protected final ReadOnlyDoubleProperty room() {
        return scroll.heightProperty();
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Both passes share one analysis, and comparing two is slow.
    protected final void update() {
        Analysis analysis = editor.assessor().analysis().orElse(null);
        if (analysis == null || !isShown()) {
            shown = null;
            stop();
            showOnly(editor.assessor().failure().orElse("Calculating…"));
        } else if (analysis != shown) {
            shown = analysis;
            show(analysis);
        }
        if (!editor.assessor().isCurrent()) {
            // Work on the old design would only delay the new figures.
            stop();
        }
    }
}
