package feedline.explore.sweep;

import feedline.analysis.Analysis;
import feedline.analysis.SameWork;
import feedline.analysis.WorkResult;
import feedline.design.Edit;
import feedline.kind.role.JobMix;
import feedline.kind.role.Service;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Fix;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How well work that has no finish is done. Each figure has an id, by which alternatives are lined up. */
final class Measures {
    private Measures() {}

    /** The slowest response, the longest wait, the continuous jobs' throughput and the overflow, where there are any. */
    static List<Figure> of(Collection<WorkResult> works) {
        return Stream.of(response(works), waiting(works), throughput(works), overflow(works))
                .flatMap(Optional::stream)
                .toList();
    }

    /** What a change does to the cost of today's work, if it changes how much the continuous jobs get done. */
    static Optional<String> forTheSameWork(Analysis drawn, Analysis tried) {
        SameWork same = SameWork.of(drawn, tried);
        return Optional.of(new Fix(
                        new Edit("", design -> design),
                        drawn.currency(),
                        same.costChange(),
                        null,
                        same.throughput(),
                        true,
                        "",
                        false))
                .filter(fix -> fix.changesThroughput()
                        && drawn.bill().isComplete()
                        && tried.bill().isComplete())
                .map(Fix::effect);
    }

    /** Unknown once any service is overloaded. */
    private static Optional<Figure> response(Collection<WorkResult> works) {
        List<Optional<Figure>> times = works.stream()
                .map(result -> result.work().plan())
                .filter(Service.class::isInstance)
                .map(plan -> plan.outline().figures())
                .map(figures -> Optional.ofNullable(figures.getOrDefault("ttftP95Ms", figures.get("latencyP95Ms"))))
                .toList();
        return worst(times, "Response time, 95th percentile", "response");
    }

    private static Optional<Figure> waiting(Collection<WorkResult> works) {
        List<Optional<Figure>> waits = works.stream()
                .map(result -> result.work().plan())
                .filter(JobMix.class::isInstance)
                .map(plan -> Optional.ofNullable(((JobMix) plan).waits()).map(JobMix.Waits::p90))
                .toList();
        return worst(waits, "Wait time, 90th percentile", "wait");
    }

    private static Optional<Figure> worst(List<Optional<Figure>> times, String label, String id) {
        return times.stream()
                .flatMap(Optional::stream)
                .max(Comparator.comparingDouble(Figure::value))
                .filter(time -> times.stream().allMatch(Optional::isPresent))
                .map(time -> time.named(label).withId(id));
    }

    private static Optional<Figure> throughput(Collection<WorkResult> works) {
        return Optional.of(works.stream()
                        .filter(result -> result.work().isContinuous())
                        .map(WorkResult::throughput)
                        .toList())
                .filter(each -> !each.isEmpty())
                .map(each -> Figure.sum("Throughput", Dimension.BYTES_PER_SECOND, each)
                        .withId("throughput"));
    }

    private static Optional<Figure> overflow(Collection<WorkResult> works) {
        double offered = 0;
        double overflowed = 0;
        for (WorkResult result : works) {
            if (result.work().plan() instanceof Service service
                    && service.traffic().overflows()) {
                offered += service.weeks().offered(result.schedule().span());
                overflowed += service.weeks().overflowed(result.schedule().span());
            }
        }
        return offered > 0
                ? Optional.of(Figure.solved(
                                "Requests that overflow",
                                overflowed / offered,
                                Dimension.SHARE,
                                Format.number(overflowed) + " of " + Format.count(offered, "request")
                                        + " over the horizon")
                        .withId("overflow"))
                : Optional.empty();
    }
}
