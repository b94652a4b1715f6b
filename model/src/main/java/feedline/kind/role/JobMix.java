package feedline.kind.role;

import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Rounding;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Many jobs that queue for a pool's GPUs until the horizon. Every month has the load of the whole replay.
 *
 * @param gpus those that it may use
 * @param jobs in the replay
 * @param largest the GPUs of its largest job
 * @param meanGpus those that its jobs ask for, on average
 * @param shareAtGpus the share of the time in which its jobs hold each number of GPUs, from 0
 * @param waits null if some job is too large ever to start
 * @param target the wait that nine jobs in ten may have; null for none
 */
public record JobMix(
        int gpus,
        Figure jobs,
        int largest,
        Figure meanGpus,
        Figure utilization,
        List<Double> shareAtGpus,
        @Nullable Waits waits,
        @Nullable Figure target,
        Outline outline)
        implements Plan {
    /** The time from a job's submission to its start. */
    public record Waits(Figure mean, Figure p50, Figure p90) {}

    /** The most GPUs that its jobs hold at once. */
    public int peakGpus() {
        int peak = shareAtGpus.size() - 1;
        while (peak > 0 && shareAtGpus.get(peak) == 0) {
            peak--;
        }
        return peak;
    }

    /** The GPUs that its jobs hold, on average. */
    public double busyGpus() {
        return utilization.value() * gpus;
    }

    public boolean fits() {
        return largest <= gpus;
    }

    /** Whether work arrives faster than it can be done, so that the queue grows without end. */
    public boolean overloaded() {
        return Rounding.exceeds(meanGpus.value(), gpus);
    }

    public boolean missesTarget() {
        return target != null && (waits == null || waits.p90().value() > target.value());
    }

    /** Why its GPUs are not enough, as words that follow its name. */
    public Optional<String> shortfall() {
        if (waits == null) {
            return Optional.of("has jobs of " + Format.count(largest, "GPU") + ", and only " + Format.number(gpus)
                    + " to run them on");
        }
        if (overloaded()) {
            return Optional.of("needs " + meanGpus.text() + " GPUs on average, and has " + Format.number(gpus));
        }
        return target != null && missesTarget()
                ? Optional.of(
                        "starts nine jobs in ten within " + waits.p90().text() + ", and the target is " + target.text())
                : Optional.empty();
    }

    @Override
    public Stage stage() {
        return Stage.TRAIN;
    }

    /** A scheduler's log says nothing of data. */
    @Override
    public DataSet input() {
        return new DataSet(0, 1);
    }
}
