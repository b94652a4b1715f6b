package feedline.analysis.training;

import feedline.analysis.flow.Share;
import feedline.analysis.topology.Work;
import feedline.kind.role.Job;
import feedline.quantity.Rounding;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a job goes while the same other work runs beside it.
 *
 * @param run one whole run, if it went like this throughout
 */
public record JobProgress(
        DataSupply reads, DataSupply writes, @Nullable Stall stall, GpuTime run) {
    public static JobProgress of(Work work, Job job, DataSupply reads, DataSupply writes, List<Share> checkpoints) {
        double fed = Math.min(reads.fed(), writes.fed());
        double ideal = job.seconds().value();
        double working = ideal / fed;
        Stall stall = checkpoints.isEmpty()
                ? null
                : new Stall(work, Objects.requireNonNull(job.checkpoints()), checkpoints, fed);
        double interval = stall == null ? working : stall.interval().value();
        double stalled =
                stall == null ? 0 : working / interval * stall.seconds().value();
        double busy = working + stalled;
        double recovery = job.isTraining()
                ? FailureRecovery.inStep(work.part(), busy, busy * Math.min(1, interval / working))
                : FailureRecovery.independent(
                        work.part(),
                        busy,
                        job.lostPerInterruption() == null
                                ? 0
                                : job.lostPerInterruption().value());
        double network = ideal * job.networkShare();
        return new JobProgress(
                reads, writes, stall, new GpuTime(ideal - network, network, working - ideal, stalled, recovery));
    }

    /** The direction that is served worse. */
    public DataSupply tighter() {
        return writes.fed() < reads.fed() ? writes : reads;
    }

    /** How many checkpoints a whole run writes. */
    public double checkpoints() {
        return stall == null
                ? 0
                : (run.computing() + run.network() + run.data())
                        / stall.interval().value();
    }

    /** Whether interruptions come so often that the run would hardly ever finish. */
    public boolean isHopeless() {
        return run.total() >= (run.total() - run.recovery()) * FailureRecovery.MOST_ATTEMPTS * (1 - Rounding.TOLERANCE);
    }
}
