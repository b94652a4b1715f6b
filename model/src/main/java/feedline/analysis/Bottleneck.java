package feedline.analysis;

import feedline.analysis.flow.Cause;
import feedline.analysis.flow.Constraint;
import feedline.analysis.flow.Share;
import feedline.analysis.topology.Work;
import feedline.analysis.training.GpuTime;
import feedline.design.Link;
import feedline.kind.role.Plan;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What sets a workload's pace.
 *
 * @param link the link on which it shows, if any. The data loaders are the pool's own, so no link is blamed for them
 * @param constraint the limit on that link that holds it
 */
public record Bottleneck(
        String component,
        Cause cause,
        @Nullable Link link,
        @Nullable Constraint constraint) {
    /** A smaller loss than this names no bottleneck. */
    private static final double NOTICEABLE = 0.02;

    private Bottleneck(String pool, Cause cause) {
        this(pool, cause, null, null);
    }

    static Bottleneck of(Work work, @Nullable JobResult job) {
        String pool = work.pool().id();
        Plan.Memory memory = work.plan().outline().memory();
        if (memory != null && !memory.fits()) {
            return new Bottleneck(pool, Cause.MEMORY);
        }
        GpuTime shares = job == null ? GpuTime.NONE : job.time().shares();
        double largest = Math.max(shares.network(), Math.max(shares.data(), shares.checkpoint()));
        if (job == null || largest < NOTICEABLE) {
            return new Bottleneck(pool, Cause.COMPUTE);
        }
        if (largest == shares.data() && job.feed().isLimitedByLoaders()) {
            return new Bottleneck(pool, Cause.LOADERS, null, Constraint.LOADERS);
        }
        if (largest == shares.data()) {
            return job.feed().held().flatMap(share -> at(share, null)).orElse(new Bottleneck(pool, Cause.BANDWIDTH));
        }
        if (largest == shares.checkpoint() && job.stall() != null) {
            return at(job.stall().write(), Cause.CHECKPOINT).orElse(new Bottleneck(pool, Cause.CHECKPOINT));
        }
        return new Bottleneck(pool, Cause.INTERCONNECT);
    }

    private static Optional<Bottleneck> at(Share share, @Nullable Cause cause) {
        return Optional.ofNullable(share.binding())
                .map(limit -> new Bottleneck(
                        limit.component(),
                        cause == null ? limit.cause() : cause,
                        share.flow().link(),
                        limit.constraint()));
    }

    /** What the work waits on, where "bandwidth" or "requests" would not tell the user what to change. */
    public Optional<String> limitInWords(String componentName) {
        if (constraint == null || cause == Cause.CHECKPOINT) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                switch (constraint) {
                    case READ_QUOTA -> "the project's read quota";
                    case COOL_ACCESS -> "cool access in " + componentName;
                    case RANDOM_READS -> "random reads from " + componentName;
                    case CREATES -> "file creates in " + componentName;
                    case DEMAND, BANDWIDTH, OPENS, VM_NETWORK, LOADERS -> null;
                });
    }
}
