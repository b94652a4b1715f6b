package feedline.app.results.findings;

import feedline.analysis.Analysis;
import feedline.app.results.common.AnalysisView;
import feedline.app.results.common.Sheet;
import feedline.app.widgets.Ui;
import feedline.catalog.Region;
import feedline.quantity.Format;
import feedline.rules.checklist.Quotas;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The quotas to ask for before deploying. */
final class QuotaTable {
    private record Line(
            String quota, String detail, Region region, String needed, String byDefault, List<String> components) {}

    private QuotaTable() {}

    /** Empty if the design needs no quota. */
    static Optional<Node> of(Analysis analysis) {
        Quotas quotas = Quotas.of(analysis);
        List<Line> lines = Stream.concat(
                        quotas.vcpus().stream().map(QuotaTable::lineOf),
                        quotas.requests().stream().map(QuotaTable::lineOf))
                .toList();
        if (lines.isEmpty()) {
            return Optional.empty();
        }
        Node sheet = Ui.named("quotas", new Sheet<>(lines))
                .column("Quota", 34, QuotaTable::nameOf)
                .text("Region", 16, line -> line.region().name())
                .numbers("Needed", 14, line -> Ui.wrapped(line.needed(), "strong"))
                .numbers("By default", 14, line -> Ui.wrapped(line.byDefault()))
                .text("For", 22, line -> names(analysis, line))
                .filled();
        Node note = Ui.wrapped("Each pool counts at its largest size, as if all pools ran at once.", "note");
        return Optional.of(AnalysisView.section("Quotas to request before deploying", new VBox(4, sheet, note)));
    }

    private static String names(Analysis analysis, Line line) {
        return Format.list(line.components().stream().map(analysis::nameOf).toList());
    }

    private static VBox nameOf(Line line) {
        return Sheet.remarked(new VBox(Ui.wrapped(line.quota(), "strong")), line.detail(), "note");
    }

    private static Line lineOf(Quotas.Vcpus vcpus) {
        return new Line(
                (vcpus.spot() ? "Spot vCPUs, " : "vCPUs, ") + vcpus.series(),
                vcpus.spot() ? "Spot has a quota of its own" : vcpus.family(),
                vcpus.region(),
                Format.number((double) vcpus.count()),
                "varies",
                vcpus.components());
    }

    private static Line lineOf(Quotas.Request request) {
        return new Line(
                request.limit(), "", request.region(), request.needed(), request.byDefault(), request.components());
    }
}
