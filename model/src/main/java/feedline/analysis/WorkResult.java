package feedline.analysis;

import feedline.analysis.timeline.Booking;
import feedline.analysis.topology.Work;
import feedline.kind.Plan;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Unit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How one workload turns out.
 *
 * @param job null for a service
 * @param coldStart for a service whose weights have a source
 * @param cost its part of its pool's cost, idle hours included; null if that has no price
 */
public record WorkResult(
        Booking booking,
        Figure duration,
        Bottleneck bottleneck,
        @Nullable JobResult job,
        @Nullable Figure coldStart,
        @Nullable Figure cost) {

    static WorkResult of(Booking booking, @Nullable Figure coldStart, @Nullable Figure cost) {
        JobResult job =
                booking.work().job().map(plan -> JobResult.of(booking, plan)).orElse(null);
        Figure duration = job != null
                ? job.duration()
                : Figure.solved(
                        "Open time",
                        booking.hours() * Unit.HOUR.size(),
                        Dimension.SECONDS,
                        "its service hours, from its start to the horizon");
        return new WorkResult(booking, duration, Bottleneck.of(booking.work(), job), job, coldStart, cost);
    }

    public Work work() {
        return booking.work();
    }

    public String id() {
        return work().id();
    }

    /** The part of a service's cold start that reads from storage. */
    public Optional<Figure> weightsLoad() {
        return Optional.ofNullable(coldStart).map(start -> start.operands().get(1));
    }

    public Optional<Figure> costPerRun() {

        return Optional.ofNullable(job == null ? null : cost)
                .map(known -> Figure.quotient("Cost of each run", known.dimension(), known, booking.runCount()));
    }

    /** The cost of a million tokens or a thousand items. */
    public Optional<Figure> unitCost() {
        Plan.Produce produce = work().plan().outline().produce();
        double times = job == null ? booking.hours() : booking.runs().size();
        if (cost == null || produce == null || produce.units().value() * times <= 0) {
            return Optional.empty();
        }
        Figure made = Figure.solved(
                "Made in all",
                produce.units().value() * times,
                Dimension.NUMBER,
                "in " + produce.unit() + ", over " + Format.count(times, job == null ? "open hour" : "run"),
                produce.units());
        return Optional.of(Figure.quotient("Cost per " + produce.unit(), cost.dimension(), cost, made));
    }

    /** The longest that any run took from falling due. */
    public double slowestRunHours() {
        return booking.runs().stream()
                .mapToDouble(run -> run.span().to() - run.due())
                .max()
                .orElse(0);
    }
}
