package feedline.app.inspector;

import feedline.analysis.Analysis;
import feedline.app.widgets.MeasuredBox;
import feedline.app.widgets.Readout;
import feedline.app.widgets.Ui;
import feedline.summary.Stat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** Results under a caption, each number a way into its derivation. */
final class StatList extends VBox {
    private final Label caption;
    private final List<Row> rows = new ArrayList<>();
    private final Function<Analysis, List<Stat>> source;
    private @Nullable Analysis shown;

    StatList(String caption, Function<Analysis, List<Stat>> source) {
        this.caption = Ui.label(caption, "caption");
        this.source = source;
        getStyleClass().add("stats");
        Ui.show(this, false);
    }

    @SuppressWarnings("ReferenceEquality") // Both passes share one analysis, and comparing two is slow.
    void show(@Nullable Analysis analysis) {
        if (analysis != shown) {
            shown = analysis;
            List<Stat> stats = analysis == null ? List.of() : source.apply(analysis);
            while (rows.size() < stats.size()) {
                rows.add(new Row());
            }
            if (getChildren().size() != stats.size() + 1) {
                getChildren().setAll(caption);
                getChildren().addAll(rows.subList(0, stats.size()));
            }
            for (int index = 0; index < stats.size(); index++) {
                rows.get(index).show(stats.get(index));
            }
            Ui.show(this, !stats.isEmpty());
        }
    }

    private static final class Row extends MeasuredBox {
        private final Label name = Ui.wrapped("", "name");
        private final Label note = Ui.wrapped("", "note");
        private final Readout number = new Readout(control -> {
            control.setWrapText(control instanceof Label);
            control.setMinHeight(Region.USE_PREF_SIZE);
            control.setMaxWidth(160);
            control.setAlignment(Pos.CENTER_RIGHT);
            control.setTextAlignment(TextAlignment.RIGHT);
        });

        Row() {
            super(0);
            getChildren().addAll(Ui.row(8, Ui.filling(name), number), note);
            setAlignment(Pos.TOP_RIGHT);
        }

        void show(Stat stat) {
            name.setText(stat.label());
            Ui.toned(number.show(stat.text(), stat.figure()), stat.tone());
            Ui.say(Ui.toned(note, stat.tone()), stat.note());
        }
    }
}
