package feedline.app.results.findings;

import feedline.analysis.Analysis;
import feedline.app.results.common.AnalysisView;
import feedline.app.results.common.Sheet;
import feedline.app.widgets.Ui;
import feedline.quantity.Format;
import feedline.rules.checklist.Quotas;
import feedline.rules.checklist.Quotas.Line;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The quotas to ask for before deploying. */
final class QuotaTable {

    private QuotaTable() {}

    /** Empty if the design needs no quota. */
    static Optional<Node> of(Analysis analysis) {
        List<Line> lines = Quotas.of(analysis).lines();
        if (lines.isEmpty()) {
            return Optional.empty();
        }
        Node sheet = Ui.named("quotas", new Sheet<>(lines))
                .column("Quota", 34, QuotaTable::nameOf)
                .text("Region", 16, line -> line.request().region().name())
                .numbers("Needed", 14, line -> Ui.wrapped(line.request().needed(), "strong"))
                .numbers("By default", 14, line -> Ui.wrapped(line.request().byDefault()))
                .text("For", 22, line -> names(analysis, line))
                .filled();
        Node note = Ui.wrapped("Each pool counts at its largest size, as if all pools ran at once.", "note");
        return Optional.of(AnalysisView.section("Quotas to request before deploying", new VBox(4, sheet, note)));
    }

    private static String names(Analysis analysis, Line line) {
        return Format.list(
                line.request().components().stream().map(analysis::nameOf).toList());
    }

    private static VBox nameOf(Line line) {
        return Sheet.remarked(new VBox(Ui.wrapped(line.request().limit(), "strong")), line.detail(), "note");
    }
}
