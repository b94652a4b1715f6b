package feedline.llm.serving;

import feedline.llm.LanguageModel;
import feedline.llm.Precision;
import feedline.llm.Require;
import feedline.llm.RunClass;
import java.util.OptionalInt;

/**
 * What is served, and how.
 *
 * @param precision of the weights
 * @param tensorParallel GPUs in a replica; by default the fewest that leave room for the cache
 * @param replicas by default as many as the pool holds
 * @param cachedShare of each prompt, which the prefix cache holds and so need not be read again
 */
public record ServingJob(
        LanguageModel model,
        Precision precision,
        Precision kvPrecision,
        ServingEngine engine,
        OptionalInt tensorParallel,
        OptionalInt replicas,
        double inputTokens,
        double outputTokens,
        double cachedShare,
        ServingLoad load) {

    public ServingJob {
        Require.atLeast(1, tensorParallel.orElse(1), "tensorParallel");
        Require.atLeast(1, replicas.orElse(1), "replicas");
        Require.atLeast(0, inputTokens, "inputTokens");
        Require.atLeast(1, outputTokens, "outputTokens");
        Require.atLeast(0, cachedShare, "cachedShare");
        Require.atMost(1, cachedShare, "cachedShare");
    }

    public ServingJob withReplicas(int count) {
        return new ServingJob(
                model,
                precision,
                kvPrecision,
                engine,
                tensorParallel,
                OptionalInt.of(count),
                inputTokens,
                outputTokens,
                cachedShare,
                load);
    }

    public ServingJob withTensorParallel(int gpus) {
        return new ServingJob(
                model,
                precision,
                kvPrecision,
                engine,
                OptionalInt.of(gpus),
                replicas,
                inputTokens,
                outputTokens,
                cachedShare,
                load);
    }

    public ServingJob withLoad(ServingLoad other) {
        return new ServingJob(
                model,
                precision,
                kvPrecision,
                engine,
                tensorParallel,
                replicas,
                inputTokens,
                outputTokens,
                cachedShare,
                other);
    }

    public RunClass runClass() {
        if (precision == Precision.INT4) {
            return RunClass.SERVING_INT4;
        }
        if (model.isMixtureOfExperts()) {
            return RunClass.SERVING_EXPERTS;
        }
        return engine == ServingEngine.TENSORRT_LLM ? RunClass.SERVING_TUNED_DENSE : RunClass.SERVING_DENSE;
    }
}
