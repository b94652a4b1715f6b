package feedline.llm.serving;

import feedline.llm.Cluster;
import feedline.llm.Constants;
import feedline.llm.Scaling;
import feedline.quantity.Bisection;
import feedline.quantity.Rounding;
import java.util.function.DoublePredicate;

/** The most load that one replica takes: in requests a second, or in open requests if that is the job's load. */
public final class ReplicaLimits {
    private static final int HALVINGS = 24;
    /** A load at the limit must still meet the targets after it is summed over the replicas and divided again. */
    private static final double MARGIN = 1 - Rounding.TOLERANCE;

    private final Replica replica;
    private final boolean closedLoop;
    private final double places;
    private final double throughput;

    public ReplicaLimits(ServingJob job, Cluster cluster, Scaling scaling) {
        replica =
                new Replica(job, cluster, ReplicaMemory.choose(job, cluster), Constants.shipped(), scaling.slowdown());
        closedLoop = job.load() instanceof ServingLoad.Concurrency;
        places = replica.memory().largestBatch();
        throughput = replica.requestsPerSecond(places);
    }

    public int gpus() {
        return replica.gpus();
    }

    public boolean fits() {
        return replica.memory().fits();
    }

    /** Requests a second, with its largest batch. */
    public double throughput() {
        return throughput;
    }

    public double capacity() {
        return closedLoop ? places : throughput;
    }

    /** The targets are in seconds, and infinite where there is none. 0 if even a lone request misses one. */
    public double loadWithin(double firstToken, double firstTokenTail, double betweenTokens) {
        DoublePredicate onAverage = running -> {
            OperatingPoint point = pointAt(running);
            return point.firstTokenSeconds() <= firstToken && point.betweenTokensSeconds() <= betweenTokens;
        };
        DoublePredicate meets = onAverage.and(running ->
                Double.isInfinite(firstTokenTail) || pointAt(running).firstTokenTailSeconds() <= firstTokenTail);
        if (meets.test(places)) {
            return closedLoop ? places : throughput * MARGIN;
        }
        // The 95th percentile is slow to compute, so it is searched only if it limits the load more than the means do.
        double running = Bisection.lastPassing(0, places, HALVINGS, onAverage);
        if (!meets.test(running)) {
            if (!meets.test(0)) {
                return 0;
            }
            running = Bisection.lastPassing(0, places, HALVINGS, meets);
        }
        // Whole users make the load, so one whose replica is its own must count as served.
        return closedLoop
                ? Math.max(1, running * MARGIN)
                : OperatingPoint.running(replica, running).requestsPerSecond() * MARGIN;
    }

    private OperatingPoint pointAt(double running) {
        return closedLoop ? OperatingPoint.closedLoop(replica, running) : OperatingPoint.running(replica, running);
    }
}
