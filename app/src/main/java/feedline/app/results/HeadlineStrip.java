package feedline.app.results;

import feedline.analysis.Analysis;
import feedline.app.editor.Assessor;
import feedline.app.widgets.Ui;
import feedline.summary.Headline;
import feedline.summary.HeadlineTile;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The figures that matter most, each with its change since the last edit. */
public final class HeadlineStrip extends HBox {
    /** Below this width a note goes under its figure, and a change is shown without its explanation. */
    private static final double ROOMY = 1040;

    private final Assessor assessor;
    private List<HeadlineCell> cells = List.of();
    private @Nullable Analysis shown;
    private boolean narrow;

    public HeadlineStrip(Assessor assessor) {
        this.assessor = assessor;
        getStyleClass().add("headline");
        assessor.changed().listen(this::update);
        assessor.outlookChanged().listen(this::showOutlook);
        Ui.whenNarrower(this, ROOMY, now -> {
            narrow = now;
            shown = null;
            update();
        });
        sayWhyEmpty();
    }

    @SuppressWarnings("ReferenceEquality") // Both passes share one analysis, and comparing two is slow.
    private void update() {
        Analysis analysis = assessor.analysis().orElse(null);
        if (analysis == null) {
            sayWhyEmpty();
        } else if (analysis != shown) {
            Headline now = assessor.headline().orElseThrow();
            // Amounts in two currencies have no difference.
            Headline before = assessor.before()
                    .filter(was -> was.total().figure() == null
                            || was.total().figure().dimension().equals(analysis.currency()))
                    .orElse(now);
            List<String> keys = now.tiles().stream().map(HeadlineTile::key).toList();
            if (shown == null
                    || !keys.equals(cells.stream().map(HeadlineCell::key).toList())) {
                buildCells(keys);
            }
            for (int index = 0; index < keys.size(); index++) {
                HeadlineTile tile = now.tiles().get(index);
                HeadlineTile was = before.tiles().stream()
                        .filter(each -> each.key().equals(tile.key()))
                        .findFirst()
                        .orElse(tile);
                cells.get(index).show(tile, was.stat());
            }
            showOutlook();
        }
        shown = analysis;
    }

    private void showOutlook() {
        assessor.outlook().ifPresent(outlook -> cells.forEach(cell -> cell.showOutlook(outlook)));
    }

    private void buildCells(List<String> keys) {
        cells = keys.stream().map(key -> new HeadlineCell(key, narrow)).toList();
        cells.get(0).getStyleClass().add("first");
        getChildren().setAll(cells);
    }

    private void sayWhyEmpty() {
        Label words = assessor.failure()
                .map(failure -> Ui.wrapped(failure, "error"))
                .orElseGet(() -> Ui.label("Calculating…", "name"));
        HBox.setMargin(words, new Insets(0, 20, 0, 20));
        getChildren().setAll(words);
    }
}
