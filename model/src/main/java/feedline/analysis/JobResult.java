package feedline.analysis;

import feedline.analysis.timeline.EvictionWait;
import feedline.analysis.timeline.WorkSchedule;
import feedline.analysis.training.DataSupply;
import feedline.analysis.training.GpuTime;
import feedline.analysis.training.JobProgress;
import feedline.analysis.training.Stall;
import feedline.kind.role.Job;
import feedline.kind.role.Pool;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a job's time went, over all its runs.
 *
 * @param feed its demand and supply while it lost most time to them
 * @param stall its checkpoints while it lost most time to them
 * @param parts the same time as figures: computing, network, data, checkpoints and recovery
 * @param hopeless whether interruptions come so often that it would hardly ever finish
 */
public record JobResult(
        Job plan,
        GpuTime time,
        Figure fed,
        DataSupply feed,
        @Nullable Stall stall,
        List<Figure> parts,
        boolean hopeless) {
    static JobResult of(WorkSchedule schedule, Job plan) {
        GpuTime time = schedule.time();
        DataSupply feed = Objects.requireNonNull(schedule.worstSupply());
        Stall stall = schedule.worstStall();
        Pool pool = schedule.work().part();
        Figure fed = Figure.solved(
                "Data demand met",
                time.fed(),
                Dimension.SHARE,
                feed.shares().isEmpty()
                        ? "the job has no read link, so its data is assumed to be ready"
                                + (feed.loaders() == null ? "" : " for its data loaders")
                        : "supply ÷ demand over the whole run, at most 100%",
                Stream.concat(feed.supply().stream(), Stream.of(feed.demand())).toList());
        List<Figure> ideal =
                schedule.runsDone() == 1 ? List.of(plan.seconds()) : List.of(plan.seconds(), schedule.runCount());
        boolean waits = EvictionWait.ratio(schedule.work()) > 0;
        List<Figure> parts = List.of(
                part(
                        "Computing",
                        time.computing(),
                        "the run time if data were always ready, less any wait for other VMs",
                        ideal),
                part(
                        "Waiting for the network",
                        time.network(),
                        "the part of each step spent exchanging between GPUs",
                        ideal),
                part("Waiting for data", time.data(), "time at full speed × (1 ÷ data demand met − 1)", List.of(fed)),
                part(
                        "Checkpoint stalls",
                        time.checkpoint(),
                        stall == null ? "it writes no checkpoints" : "one stall in each interval",
                        stall == null ? List.of() : List.of(stall.seconds(), stall.interval())),
                part(
                        "Recovery",
                        time.recovery(),
                        "the expected restarts, and repeating the work since the last checkpoint"
                                + (waits ? ", with the wait for capacity after each eviction" : ""),
                        waits
                                ? List.of(pool.interruptions(), pool.restart(), pool.evictions(), pool.capacityWait())
                                : List.of(pool.interruptions(), pool.restart())));
        return new JobResult(
                plan, time, fed, feed, stall, parts, schedule.paces().stream().anyMatch(JobProgress::isHopeless));
    }

    private static Figure part(String label, double seconds, String how, List<Figure> from) {
        return Figure.solved(label, seconds, Dimension.SECONDS, how, from);
    }

    /** All its runs. Only the computing is uncertain by the estimate's measured error; storage may hide some of that. */
    Figure duration() {
        Figure sum = Figure.sum(
                "Run time",
                Dimension.SECONDS,
                parts.stream().filter(part -> part.value() > 0).toList());
        Figure.Range range = plan.seconds().range();
        if (range == null) {
            return sum;
        }
        double fedTime = time.computing() + time.network();
        DoubleUnaryOperator at = seconds -> sum.value()
                * Math.max(fedTime * seconds / plan.seconds().value(), time.data() > 0 ? fedTime + time.data() : 0)
                / (fedTime + time.data());
        return sum.between(at.applyAsDouble(range.low()), at.applyAsDouble(range.high()));
    }
}
