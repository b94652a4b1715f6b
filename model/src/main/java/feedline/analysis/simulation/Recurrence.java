package feedline.analysis.simulation;

import feedline.analysis.topology.Work;
import feedline.design.Workload;
import feedline.quantity.Rounding;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** When each run of one job falls due, once its first has. */
final class Recurrence {
    private final JobTask job;
    private final @Nullable JobTask leader;
    private final double firstDue;
    private final double period;
    private final double horizon;
    private final int runs;
    private final boolean followsToTheEnd;

    /**
     * Starts the count of periods at {@code firstDue}.
     *
     * @param predecessor if it has the same period, each run follows one of its runs
     */
    Recurrence(JobTask job, @Nullable JobTask predecessor, double firstDue, double horizon) {
        this.job = job;
        this.horizon = horizon;
        this.firstDue = firstDue;
        Work work = job.work();
        period = work.periodHours().orElse(0.0);
        leader = period > 0
                        && predecessor != null
                        && predecessor.work().periodHours().equals(work.periodHours())
                ? predecessor
                : null;
        followsToTheEnd = work.workload().values().find(Workload.RUNS).isEmpty();
        double untilHorizon =
                period == 0 ? 1 : leader != null ? Workload.MOST_RUNS : Rounding.up((horizon - firstDue) / period);
        runs = (int) Math.max(
                1,
                Math.min(
                        Workload.MOST_RUNS,
                        work.workload().values().find(Workload.RUNS).orElse(untilHorizon)));
    }

    boolean isOver(double now) {
        int made = job.runs().size();
        if (job.isContinuous()) {
            return made > 0 && now >= horizon && !job.holdsPool();
        }
        return made >= runs
                || (leader != null
                        && followsToTheEnd
                        && leader.isDone()
                        && made >= leader.runs().size());
    }

    /** When the next run is due; empty while it waits for the run that it follows. */
    OptionalDouble nextDue() {
        int next = job.runs().size();
        if (next == 0) {
            return OptionalDouble.of(firstDue);
        }
        if (leader != null && next < leader.runs().size()) {
            return OptionalDouble.of(
                    Math.max(firstDue, leader.runs().get(next).span().to()));
        }
        if (leader != null && !leader.isDone()) {
            return OptionalDouble.empty();
        }
        return OptionalDouble.of(
                period > 0
                        ? firstDue + next * period
                        : job.runs().get(next - 1).span().to());
    }

    /** Its place in the pool's queue. A set number of runs that follow one another keep the place of the first. */
    double queuedSince() {
        return period > 0 || job.isContinuous() ? nextDue().orElseThrow() : firstDue;
    }
}
