package feedline.app.results.demand;

import feedline.analysis.Analysis;
import feedline.app.editor.Editor;
import feedline.app.editor.Faults;
import feedline.app.editor.Worker;
import feedline.app.results.chart.Columns;
import feedline.app.results.common.Sheet;
import feedline.app.widgets.Derivation;
import feedline.app.widgets.Ui;
import feedline.design.Edit;
import feedline.explore.sweep.WaitTradeOff;
import feedline.explore.sweep.WaitTradeOff.PoolSize;
import feedline.kind.role.JobMix;
import feedline.quantity.BadValue;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Unit;
import feedline.summary.Stat;
import feedline.trial.Evaluator;
import feedline.workload.mix.JobHistory;
import feedline.workload.mix.JobMixKind;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Each job mix on pools of several sizes, with its waits and cost. A click makes a size, or its commitment, the design's. */
final class WaitingPane extends VBox {
    private static final double CHART_HEIGHT = 130;

    private final Editor editor;
    private final Worker worker = Worker.named("waiting");

    WaitingPane(Editor editor) {
        super(16);
        this.editor = editor;
        setId("waiting");
    }

    static boolean suits(Analysis analysis) {
        return analysis.topology().works().stream().anyMatch(work -> work.plan() instanceof JobMix);
    }

    void show(Analysis analysis) {
        stop();
        if (getChildren().isEmpty()) {
            getChildren().add(Ui.label("Replaying the jobs…", "name"));
        }
        worker.compute(
                cancelled -> WaitTradeOff.allIn(analysis, new Evaluator(analysis.kinds(), cancelled)),
                mixes -> fill(mixes.stream().map(mix -> viewOf(mix, analysis)).toList()),
                fault -> fill(List.of(Ui.wrapped(
                        fault instanceof BadValue bad
                                ? Ui.capitalised(bad.reason()) + "."
                                : Faults.report("The replay failed", fault),
                        "name"))));
    }

    void stop() {
        worker.cancel();
        Ui.setStale(this, true);
    }

    private void fill(List<Node> views) {
        Ui.keepingFocus(this, () -> getChildren().setAll(views));
        Ui.setStale(this, false);
    }

    private Node viewOf(WaitTradeOff mix, Analysis analysis) {
        String id = "waiting-" + mix.work().id() + "-";
        Sheet<PoolSize> sheet = new Sheet<>(mix.rows())
                .column("GPUs", 24, WaitingPane::name)
                .numbers("In use", 7, row -> Derivation.number(row.mix().utilization()))
                .numbers("Mean wait", 11, row -> number(waitOf(row, JobMix.Waits::mean)))
                .numbers("90th percentile", 12, row -> number(waitOf(row, JobMix.Waits::p90)))
                .numbers("Total", 9, row -> number(row.total()))
                .numbers("", 9, row -> sizing(id + row.pool().vms(), row))
                .numbers(
                        "Best commitment", 22, row -> committing(id + row.pool().vms() + "-commit", row))
                .numbers(
                        "Total if committed",
                        12,
                        row -> number(
                                row.commitment() == null
                                        ? null
                                        : row.commitment().total()))
                .filled();
        Label billing = Ui.wrapped("", "note");
        Ui.say(billing, mix.billing());
        HBox charts = new HBox(
                24,
                chart(
                        "Wait time, 90th percentile",
                        mix,
                        row -> waitOf(row, JobMix.Waits::p90),
                        Unit.HOUR.size(),
                        hours -> Format.number(hours) + " h"),
                chart("Total", mix, PoolSize::total, 1, analysis.currency()::format));
        return new VBox(
                4,
                Ui.row(10, Ui.label(mix.work().name(), "strong"), Ui.filling(Ui.wrapped(WaitTradeOff.CAUTION, "note"))),
                recordedWait(mix),
                sheet,
                billing,
                charts);
    }

    /** The replay schedules ideally, so the real cluster's wait is shown beside it. */
    private static Node recordedWait(WaitTradeOff mix) {
        Label label = Ui.named("waiting-recorded", Ui.wrapped(""));
        JobMix.Waits replayed = ((JobMix) mix.work().plan()).waits();
        Ui.say(
                label,
                mix.work()
                        .workload()
                        .find(JobMixKind.HISTORY)
                        .map(JobHistory::recordedWait)
                        .map(seconds -> "Your log records a mean wait of " + Format.duration(seconds.doubleValue())
                                + (replayed == null
                                        ? "."
                                        : ", and the replay gives "
                                                + replayed.mean().text() + " on the pool as drawn.")
                                + " The replay ignores priorities, quotas, failures and VM start-up.")
                        .orElse(""));
        return label;
    }

    /** Its axis counts in the unit, so that the ticks are round. */
    private static Node chart(
            String title,
            WaitTradeOff mix,
            Function<PoolSize, @Nullable Figure> figure,
            double unit,
            DoubleFunction<String> words) {
        List<Figure> values = mix.rows().stream()
                .flatMap(row -> Stream.ofNullable(figure.apply(row))
                        .map(value -> Figure.solved(
                                        Format.count(row.mix().gpus(), "GPU"),
                                        value.value() / unit,
                                        Dimension.NUMBER,
                                        title,
                                        value)
                                .shownAs(value.text())))
                .toList();
        HBox columns = Columns.of(
                values,
                List.of(new Columns.Series(
                        title, "series-1", values.stream().map(Figure::value).toList())),
                words);
        columns.setPrefHeight(CHART_HEIGHT);
        VBox chart = Ui.filling(new VBox(2, Ui.label(title, "strong"), columns));
        chart.setPrefWidth(0);
        Ui.show(chart, values.size() > 1);
        return chart;
    }

    private static Node name(PoolSize row) {
        return Ui.row(
                6,
                Ui.rigid(Ui.label(Format.number(row.mix().gpus()), "strong")),
                Ui.filling(Ui.wrapped(row.remark(), row.shortfall().isEmpty() ? "note" : "error")));
    }

    private static @Nullable Figure waitOf(PoolSize row, Function<JobMix.Waits, Figure> which) {
        return Optional.ofNullable(row.mix().waits()).map(which).orElse(null);
    }

    private static Node number(@Nullable Figure figure) {
        return figure == null ? Ui.label(Stat.UNKNOWN, "note") : Derivation.number(figure);
    }

    private Node sizing(String id, PoolSize row) {
        Edit edit = row.edit();
        return edit == null ? Ui.label("as drawn", "note") : applying(id, "Apply", edit);
    }

    private Node committing(String id, PoolSize row) {
        WaitTradeOff.BestCommitment best = row.commitment();
        if (best == null) {
            return Ui.tipped(
                    Ui.label("no price", "note"), "Enter the discount that you are quoted in the pool's settings.");
        }
        return applying(id, best.words(), best.edit());
    }

    private Button applying(String id, String words, Edit edit) {
        Button button = Ui.link(words, () -> {
            if (!isMouseTransparent()) {
                editor.apply(edit);
            }
        });
        button.setAccessibleText(edit.label());
        return Ui.named(id, Ui.tipped(button, edit.label()));
    }
}
