package feedline.export.report;

import feedline.drawing.diagram.Diagram;
import feedline.explore.sweep.WaitTradeOff;
import feedline.explore.sweep.WaitTradeOff.PoolSize;
import feedline.export.report.Table.Column;
import feedline.export.report.Table.Entry;
import feedline.kind.role.JobMix;
import feedline.quantity.Figure;
import feedline.summary.Stat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** GPUs against waiting time against cost. */
public final class WaitTables {
    private WaitTables() {}

    /** One table for all the job mixes. It has no rows for a design without one. */
    public static Table of(List<WaitTradeOff> mixes) {

        List<Map.Entry<String, PoolSize>> rows = mixes.stream()
                .flatMap(mix -> mix.rows().stream()
                        .map(row -> Map.entry(mixes.size() > 1 ? mix.work().name() + ": " : "", row)))
                .toList();
        return Table.of(
                        "GPUs, waiting and cost",
                        (WaitTradeOff.CAUTION + " "
                                        + (mixes.size() == 1 ? mixes.get(0).billing() : ""))
                                .strip(),
                        rows)
                .column(
                        Column.words("Pool", 28),
                        row -> row.getValue().edit() == null
                                ? Entry.bold(row.getKey() + row.getValue().label() + " (current)")
                                : Entry.of(row.getKey() + row.getValue().label()))
                .figures(
                        "Utilization",
                        13,
                        row -> row.getValue().mix().utilization().text())
                .figures("Mean wait", 12, row -> waitOf(row.getValue(), JobMix.Waits::mean))
                .figures("90th percentile", 16, row -> waitOf(row.getValue(), JobMix.Waits::p90))
                .figures("Total", 12, row -> Stat.textOf(row.getValue().total()))
                .words(
                        "Best commitment",
                        24,
                        row -> commitmentOf(row.getValue())
                                .map(WaitTradeOff.BestCommitment::words)
                                .orElse("no price"))
                .figures(
                        "Total if committed",
                        18,
                        row -> commitmentOf(row.getValue())
                                .map(best -> best.total().text())
                                .orElse(Stat.UNKNOWN))
                .column(
                        Column.words("Remark", 24),
                        row -> Entry.of(row.getValue().remark())
                                .in(row.getValue().shortfall().isEmpty() ? Diagram.Tone.NEUTRAL : Diagram.Tone.BAD))
                .build();
    }

    private static Optional<WaitTradeOff.BestCommitment> commitmentOf(PoolSize row) {
        return Optional.ofNullable(row.commitment());
    }

    private static String waitOf(PoolSize row, Function<JobMix.Waits, Figure> which) {
        return Optional.ofNullable(row.mix().waits())
                .map(which)
                .map(Figure::text)
                .orElse(Stat.UNKNOWN);
    }
}
