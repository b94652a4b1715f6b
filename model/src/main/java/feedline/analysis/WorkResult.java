package feedline.analysis;

import feedline.analysis.timeline.WorkSchedule;
import feedline.analysis.topology.Work;
import feedline.kind.role.Job;
import feedline.kind.role.JobMix;
import feedline.kind.role.Plan;
import feedline.kind.role.Service;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Unit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How one workload turns out.
 *
 * @param job null for a service
 * @param coldStart for a service whose weights have a source
 * @param cost its part of its pool's cost, idle hours included; null if that has no price
 * @param storageCost its part of the stores that exist only for the work; null if one has no price
 */
public record WorkResult(
        WorkSchedule schedule,
        Figure duration,
        Bottleneck bottleneck,
        @Nullable JobResult job,
        @Nullable Figure coldStart,
        @Nullable Figure cost,
        @Nullable Figure storageCost) {

    static WorkResult of(
            WorkSchedule schedule, @Nullable Figure coldStart, @Nullable Figure cost, @Nullable Figure storageCost) {
        JobResult job =
                schedule.work().job().map(plan -> JobResult.of(schedule, plan)).orElse(null);
        Figure duration = job != null
                ? job.duration()
                : Figure.solved(
                        "Open time",
                        schedule.hours() * Unit.HOUR.size(),
                        Dimension.SECONDS,
                        schedule.work().plan() instanceof JobMix
                                ? "from its start to the horizon"
                                : "its service hours, from its start to the horizon");
        return new WorkResult(
                schedule, duration, Bottleneck.of(schedule.work(), job), job, coldStart, cost, storageCost);
    }

    public Work work() {
        return schedule.work();
    }

    public String id() {
        return work().id();
    }

    /** The part of a service's cold start that reads from storage. */
    public Optional<Figure> weightsLoad() {
        return Optional.ofNullable(coldStart).map(start -> start.operands().get(1));
    }

    /** Its VMs, and the storage that exists only for it. */
    private Optional<Figure> wholeCost() {
        if (cost == null || storageCost == null) {
            return Optional.empty();
        }
        return Optional.of(
                storageCost.value() == 0
                        ? cost
                        : Figure.sum(
                                cost.label(), cost.dimension(), List.of(cost.named("Cost of its VMs"), storageCost)));
    }

    public Optional<Figure> costPerRun() {
        return wholeCost()
                .filter(known -> job != null)
                .map(known -> Figure.quotient("Cost of each run", known.dimension(), known, schedule.runCount()));
    }

    /** One for each way in which what it makes is counted. */
    public List<Figure> unitCosts() {
        return work().plan().outline().products().stream()
                .flatMap(produce -> unitCost(produce).stream())
                .toList();
    }

    /** The cost of a million tokens or a thousand items. */
    public Optional<Figure> unitCost(Plan.Output produce) {
        double times = work().plan() instanceof Service service
                ? service.weeks().served(schedule.span())
                : schedule.runsDone();
        Figure made = Figure.solved(
                "Total output",
                produce.units().value() * times,
                Dimension.NUMBER,
                "in " + produce.unit() + ", over " + Format.count(times, job == null ? "answered request" : "run"),
                produce.units());
        return wholeCost()
                .filter(known -> made.value() > 0)
                .map(known -> Figure.quotient("Cost per " + produce.unit(), known.dimension(), known, made)
                        .withId(produce.unit()));
    }

    /** The data that a job gets through, on average from its start to its end. */
    public Figure throughput() {
        Job.Reading reading = Objects.requireNonNull(job).plan().reading();
        Figure each = Figure.solved(
                "Data read in one run",
                reading.data().bytes() * reading.passes(),
                Dimension.BYTES,
                "data set × passes over it");
        Figure time = Figure.solved(
                "Time", schedule.span().hours() * Unit.HOUR.size(), Dimension.SECONDS, "from its start to its end");
        return Figure.quotient(
                "Throughput",
                Dimension.BYTES_PER_SECOND,
                Figure.product("Total data read", Dimension.BYTES, each, schedule.runCount()),
                time);
    }

    /** The longest that any run took from falling due. A continuous job's runs never fall due, so theirs is the mean. */
    public double slowestRunHours() {
        if (work().isContinuous()) {
            return schedule.hours() / schedule.runsDone();
        }
        return schedule.runs().stream()
                .mapToDouble(run -> run.span().to() - run.due())
                .max()
                .orElse(0);
    }
}
