package feedline.app.results;

import feedline.app.editor.Editor;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** The tabs below the canvas. */
public final class Drawer extends TabPane {
    private final List<String> titles;

    /** {@code browser} opens a web address. */
    public Drawer(Editor editor, Consumer<String> browser) {
        getStyleClass().add("drawer");
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        getTabs().add(new FindingsTab(editor, browser).tab());
        Stream.of(
                        new CostTab(editor),
                        new GpuTimeTab(editor),
                        new TimelineTab(editor),
                        new CompareTab(editor),
                        new ScenariosTab(editor),
                        new AssumptionsTab(editor),
                        new ChecklistTab(editor, browser),
                        new QuotasTab(editor))
                .forEach(view -> getTabs().add(view.tab()));
        titles = getTabs().stream().map(Tab::getText).toList();
        setAccessibleText("Results");
    }

    /** The tabs' names, without their counts. */
    public List<String> titles() {
        return titles;
    }
}
