package feedline.workload;

import feedline.catalog.VmSize;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.kind.role.Pool;
import feedline.llm.Cluster;
import feedline.llm.Precision;
import feedline.llm.RunClass;
import feedline.llm.Scaling;
import feedline.llm.serving.ServingEstimate;
import feedline.llm.serving.ServingJob;
import feedline.llm.serving.ServingLoad;
import feedline.llm.serving.ServingModel;
import java.util.OptionalInt;

/**
 * One replica of a language model as it ran when its rate was measured. What the user does not state is as designed.
 *
 * @param openRequests on the replica, or 0 if it ran at full load
 */
public record MeasuredService(
        VmSize size, Precision precision, int gpus, double inputTokens, double outputTokens, double openRequests) {
    static final Property<Double> OPEN_REQUESTS = Property.optional(
                    "measuredConcurrency", "Open requests measured with", NumberType.between(0, 1e9), "as designed")
            .help("On the one replica, or 0 if it ran at full load. State it to scale the measurement to other loads.")
            .rarely();
    static final Property<Double> INPUT_TOKENS = Property.optional(
                    "measuredInputTokens", "Input tokens measured with", NumberType.between(1, 1e8), "as designed")
            .rarely();
    static final Property<Double> OUTPUT_TOKENS = Property.optional(
                    "measuredOutputTokens", "Output tokens measured with", NumberType.between(1, 1e8), "as designed")
            .rarely();
    static final Property<Double> GPUS = Property.optional(
                    "measuredTensorParallel", "GPUs in the measured replica", NumberType.whole(1, 1e4), "as designed")
            .rarely();
    static final Property<Precision> PRECISION = Property.optional(
                    "measuredPrecision",
                    "Precision measured in",
                    LanguageModels.precisions(Precision.values()),
                    "as designed")
            .rarely();

    /** The design's own replica at the peak. */
    static MeasuredService designed(ServingJob job, Pool pool) {
        Cluster cluster = PoolClusters.of(pool);
        int gpus = ServingModel.gpusPerReplica(job, cluster);
        int replicas = Math.min(cluster.roomForReplicas(gpus), job.replicas().orElse(Integer.MAX_VALUE));
        double open = job.load() instanceof ServingLoad.Concurrency all ? Math.max(1, all.requests() / replicas) : 0;
        return new MeasuredService(pool.size(), job.precision(), gpus, job.inputTokens(), job.outputTokens(), open);
    }

    /** A service's own replica on its pool, at the peak. */
    public static MeasuredService designed(Workload service, Pool pool) {
        return designed(LlmReplicas.job(service.values()), pool);
    }

    /** States all of this set-up, so that no later change to the design is taken to have been measured. */
    public Values statedIn(Values values) {
        return values.with(LanguageModels.MEASURED_ON, size)
                .with(PRECISION, precision)
                .with(GPUS, (double) gpus)
                .with(INPUT_TOKENS, inputTokens)
                .with(OUTPUT_TOKENS, outputTokens)
                .with(OPEN_REQUESTS, openRequests);
    }

    /** Whether the service's model fits in this set-up, as it must have done to be measured. */
    public boolean holds(Workload service) {
        return estimate(LlmReplicas.job(service.values())).fits();
    }

    /** This, with whatever the user has stated in its place. */
    MeasuredService stated(Values values) {
        return new MeasuredService(
                values.find(LanguageModels.MEASURED_ON).orElse(size),
                values.find(PRECISION).orElse(precision),
                values.find(GPUS).map(Double::intValue).orElse(gpus),
                values.find(INPUT_TOKENS).orElse(inputTokens),
                values.find(OUTPUT_TOKENS).orElse(outputTokens),
                values.find(OPEN_REQUESTS).orElse(openRequests));
    }

    /** States the layout and its share of the load, which follow from the pool. */
    Values withLayout(Values values) {
        Values laidOut = values.with(GPUS, (double) gpus);
        return openRequests > 0 ? laidOut.replacing(OPEN_REQUESTS, openRequests) : laidOut;
    }

    /** States each part of this set-up that these values leave to the design, and that would become {@code changed}'s. */
    Values keptIn(Values values, MeasuredService changed) {
        Values kept = keep(values, PRECISION, precision, changed.precision);
        kept = keep(kept, GPUS, (double) gpus, (double) changed.gpus);
        kept = keep(kept, INPUT_TOKENS, inputTokens, changed.inputTokens);
        kept = keep(kept, OUTPUT_TOKENS, outputTokens, changed.outputTokens);
        // Left assumed, it gives way once users set the load.
        return openRequests == changed.openRequests || kept.find(OPEN_REQUESTS).isPresent()
                ? kept
                : kept.assuming(OPEN_REQUESTS, openRequests);
    }

    private static <T> Values keep(Values values, Property<T> key, T was, T is) {
        return was.equals(is) || values.find(key).isPresent() ? values : values.with(key, was);
    }

    /** What brings the estimate for this set-up into line with its measured rate. */
    Scaling scaling(ServingJob job, double measuredRate, MeasuredService designed) {
        double slowdown = estimatedRate(job) / measuredRate;
        if (!size.processor().equals(designed.size.processor()) || precision != designed.precision) {
            // Across GPUs, scaling from a published run predicts no better than the estimate alone.
            return new Scaling(slowdown, job.runClass());
        }
        if (gpus != designed.gpus || !size.equals(designed.size)) {
            return new Scaling(slowdown, RunClass.SCALED_LAYOUT);
        }
        return new Scaling(slowdown, equals(designed) ? null : RunClass.SCALED_LOAD);
    }

    private ServingEstimate estimate(ServingJob job) {
        ServingJob alone = new ServingJob(
                job.model(),
                precision,
                job.kvPrecision(),
                job.engine(),
                OptionalInt.of(gpus),
                OptionalInt.of(1),
                inputTokens,
                outputTokens,
                job.cachedShare(),
                new ServingLoad.Concurrency(openRequests));
        return ServingModel.estimate(alone, PoolClusters.holding(size, gpus));
    }

    private double estimatedRate(ServingJob job) {
        ServingEstimate estimate = estimate(job);
        return openRequests > 0
                ? estimate.outputTokensPerSecond().value()
                : estimate.capacity().value() * outputTokens;
    }
}
