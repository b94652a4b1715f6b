package feedline.app.results;

import feedline.analysis.Analysis;
import feedline.app.results.common.DrawerView;
import feedline.app.widgets.Ui;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.control.Tab;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A tab that answers one question. If it has several views, buttons in its bar switch between them. */
final class DrawerTab extends Tab {
    /** In a narrower tab, the buttons have a row of their own. */
    private static final double ROOMY = 860;

    /** A view, which is built when it is first needed. */
    static final class Entry<V extends DrawerView> {
        final String id;
        final String title;
        private final Supplier<V> builder;
        private @Nullable V view;

        Entry(String id, String title, Supplier<V> builder) {
            this.id = id;
            this.title = title;
            this.builder = builder;
        }

        V view() {
            if (view == null) {
                view = builder.get();
            }
            return view;
        }
    }

    private final String title;
    private final Predicate<Analysis> relevant;
    private final List<Entry<?>> entries;
    private final HBox buttons = Ui.rigid(Ui.styled(Ui.row(2), "views"));
    private final HBox strip = Ui.styled(Ui.row(8), "bar");
    private final BorderPane frame = new BorderPane();
    private Entry<?> chosen;
    private @Nullable DrawerView shown;
    private boolean narrow;

    /** It takes its id from its first view. */
    DrawerTab(String title, String question, Predicate<Analysis> relevant, Entry<?>... views) {
        super(title);
        this.title = title;
        this.relevant = relevant;
        entries = List.of(views);
        chosen = views[0];
        setId("tab-" + chosen.id);
        setTooltip(new Tooltip(question));
        setContent(frame);
        strip.setAlignment(Pos.CENTER_RIGHT);
        strip.setMinWidth(0);
        strip.managedProperty().bind(strip.visibleProperty());
        if (views.length > 1) {
            for (Entry<?> entry : entries) {
                ToggleButton button = Ui.named("view-" + entry.id, Ui.styled(new ToggleButton(entry.title), "view"));
                button.setUserData(entry);
                button.setOnAction(event -> choose(entry));
                buttons.getChildren().add(button);
            }
            strip.getChildren().add(buttons);
            Ui.whenNarrower(frame, ROOMY, this::fitTo);
        }
        frame.setTop(new VBox(strip));
        selectedProperty().subscribe(this::refresh);
    }

    List<Entry<?>> entries() {
        return entries;
    }

    /** The name of one of its views in a menu. */
    String nameOf(Entry<?> entry) {
        return entry.title.equals(title) ? title : title + ": " + entry.title;
    }

    boolean isRelevantTo(Analysis analysis) {
        return relevant.test(analysis);
    }

    void showCount(long count) {
        setText(count == 0 ? title : title + " " + count);
    }

    /** Starts or stops its view, after the tab or the whole drawer has been shown or hidden. */
    void refresh() {
        choose(chosen);
    }

    void choose(Entry<?> entry) {
        chosen = entry;
        buttons.getChildren().forEach(each -> ((ToggleButton) each).setSelected(entry.equals(each.getUserData())));
        if (shown != null) {
            shown.setShown(false);
            strip.getChildren().remove(shown.bar());
            shown = null;
        }
        if (isSelected() && getTabPane() != null && getTabPane().isVisible()) {
            shown = entry.view();
            strip.getChildren().add(0, shown.bar());
            frame.setCenter(shown.content());
            shown.setShown(true);
            hideEmptyBar();
        }
    }

    private void fitTo(boolean nowNarrow) {
        narrow = nowNarrow;
        VBox top = (VBox) frame.getTop();
        if (narrow) {
            top.getChildren().add(0, buttons);
        } else {
            strip.getChildren().add(buttons);
        }
        hideEmptyBar();
    }

    private void hideEmptyBar() {
        if (shown != null) {
            boolean holdsButtons = entries.size() > 1 && !narrow;
            strip.visibleProperty().bind(shown.bar().visibleProperty().map(filled -> filled || holdsButtons));
        }
    }
}
