package feedline.app.results.time;

import feedline.analysis.Analysis;
import feedline.analysis.JobResult;
import feedline.analysis.WorkResult;
import feedline.analysis.training.GpuTime;
import feedline.app.results.common.Sheet;
import feedline.app.results.common.Track;
import feedline.app.widgets.Derivation;
import feedline.app.widgets.Ui;
import feedline.quantity.Currency;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Where each job's hours go, and what each part costs. */
final class GpuTimeBars {
    private record Part(String style, ToDoubleFunction<GpuTime> seconds) {}

    /** In the order of {@link JobResult#parts}. */
    private static final List<Part> PARTS = List.of(
            new Part("computing", GpuTime::computing),
            new Part("network", GpuTime::network),
            new Part("data", GpuTime::data),
            new Part("checkpoint", GpuTime::checkpoint),
            new Part("recovery", GpuTime::recovery));

    private GpuTimeBars() {}

    static Node of(Analysis analysis) {
        return new Sheet<>(analysis.jobs())
                .column("", 1, job -> chart(analysis, job))
                .filled();
    }

    private static Node chart(Analysis analysis, WorkResult result) {
        JobResult job = Objects.requireNonNull(result.job());
        Track bar = new Track(18);
        FlowPane keys = new FlowPane(28, 6);
        double from = 0;
        for (int index = 0; index < PARTS.size(); index++) {
            Part part = PARTS.get(index);
            Figure time = job.parts().get(index);
            // A part under a second is left out, unless the whole job is nearly as short.
            if (time.value() > Math.min(1, job.time().total() / 100)) {
                double share = time.value() / job.time().total();
                Region block = Ui.tipped(Ui.styled(new Region(), part.style()), time.label() + ": " + time.text());
                bar.bar(block, from, from + share, 0);
                from += share;
                Labeled cost = analysis.costOfWaiting(result, part.seconds())
                        .map(amount -> costOf(amount, analysis.currency()))
                        .orElseGet(() -> Ui.label("cost unknown", "error"));
                Node key = Track.key(part.style(), Ui.label(time.label()), Ui.label(Format.percent(share), "name"));
                HBox figures = Ui.row(6, Derivation.number(time), Ui.label("·", "name"), cost);
                keys.getChildren().add(new VBox(2, key, Ui.styled(figures, "under-key")));
            }
        }
        Node name = Ui.label(result.work().name(), "strong");
        Node pool = Ui.label(
                (result.work().pool().gpus() > 0 ? "GPU time on " : "Time on ")
                        + result.work().pool().name(),
                "name");
        HBox title = Ui.row(8, name, pool, Ui.gap(), Derivation.number(result.duration()));
        return new VBox(6, title, bar, keys);
    }

    private static Labeled costOf(Figure amount, Currency currency) {
        BigDecimal cent = BigDecimal.ONE.movePointLeft(currency.decimals());
        return amount.value() > 0 && amount.value() < cent.doubleValue()
                ? Derivation.number("under " + currency.cents(cent), amount)
                : Derivation.number(amount);
    }
}
