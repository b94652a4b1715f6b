package feedline.llm.serving;

import feedline.llm.Cluster;
import feedline.llm.Constants;
import feedline.llm.Scaling;
import feedline.llm.SharedDerivations;
import feedline.quantity.Figure;

/** Estimates how fast a pool serves a language model, and whether it fits. */
public final class ServingModel {
    private ServingModel() {}

    /** A job that asks for more GPUs than the pool has is cut down to the pool, with a caveat. */
    public static ServingEstimate estimate(ServingJob job, Cluster cluster) {
        return estimate(job, cluster, Scaling.none(job.runClass()));
    }

    /** The same with every time stretched by one factor, which brings the estimate into line with a measurement. */
    public static ServingEstimate estimate(ServingJob job, Cluster cluster, Scaling scaling) {
        ServingPool pool = ServingPool.of(job, cluster, Constants.shipped(), scaling.slowdown());
        ReplicaMemory memory = pool.point().replica().memory();
        ServingDerivation derivation = new ServingDerivation(pool, scaling.runClass());
        Figure firstToken = derivation.firstToken();
        return new ServingEstimate(
                derivation.output(),
                firstToken,
                derivation.firstTokenTail(firstToken),
                derivation.betweenTokens(),
                pool.requestsPerSecond(),
                derivation.capacity(),
                derivation.places(),
                pool.point().overloaded(),
                derivation.memory(),
                SharedDerivations.usableMemory(cluster.accelerator(), memory.gpus()),
                memory.fits(),
                memory.gpus(),
                pool.replicas(),
                derivation.caveats());
    }

    /** The job's tensor parallelism on this pool. */
    public static int gpusPerReplica(ServingJob job, Cluster cluster) {
        return ReplicaMemory.choose(job, cluster).gpus();
    }

    /** The pace alone, under any constants: what calibration scores. */
    public static ServingPace pace(ServingJob job, Cluster cluster, Constants constants) {
        return ServingPool.of(job, cluster, constants, 1).pace();
    }
}
