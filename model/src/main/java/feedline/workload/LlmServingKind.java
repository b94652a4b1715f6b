package feedline.workload;

import feedline.catalog.Gpu;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.EstimateError;
import feedline.kind.ServiceKind;
import feedline.kind.ServiceSizing;
import feedline.kind.role.Pool;
import feedline.llm.LanguageModel;
import feedline.llm.ModelPresets;
import feedline.llm.Precision;
import feedline.llm.serving.ServingEngine;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Origin;
import feedline.quantity.Quantity;
import feedline.workload.scaling.OfferedLoad;
import java.util.List;
import java.util.Optional;

/** Online inference with a language model, whose pace is estimated from its dimensions. */
public final class LlmServingKind extends ServiceKind {
    public static final Property<LanguageModel> MODEL = LanguageModels.MODEL;
    public static final Property<Precision> PRECISION = Property.of(
                    "precision", "Precision", LanguageModels.precisions(Precision.values()), Precision.BF16)
            .help(
                    "Of the weights. A GPU without arithmetic in this format stores them in it, and multiplies in 16 bits.");
    public static final Property<Precision> KV_PRECISION = Property.of(
                    "kvPrecision",
                    "KV cache precision",
                    LanguageModels.precisions(Precision.BF16, Precision.FP8),
                    Precision.BF16)
            .help("Engines keep the cache in 16 bits unless told otherwise, whatever the weights are.");
    public static final Property<ServingEngine> ENGINE = Property.of(
            "engine",
            "Engine",
            LanguageModels.choice("an engine", ServingEngine.values(), "vLLM", "SGLang", "TensorRT-LLM", "Other"),
            ServingEngine.VLLM);
    public static final Property<Double> TENSOR_PARALLEL = Property.optional(
                    "tensorParallel", "GPUs in a replica", NumberType.whole(1, 1e4), "the fewest that fit the model")
            .help("Tensor parallelism. By default, the fewest GPUs that leave room for the KV cache.");
    public static final Property<Double> REPLICAS =
            Property.optional("replicas", "Replicas", NumberType.whole(1, 1e7), "as many as fit");
    public static final Property<Double> INPUT_TOKENS = Property.of(
                    "inputTokens", "Input tokens", NumberType.between(1, 1e8), 1000.0)
            .guessed("500", "2000", Origin.ASSUMED, "prompts could be half or twice as long")
            .help("In an average prompt.");
    public static final Property<Double> OUTPUT_TOKENS = Property.of(
                    "outputTokens", "Output tokens", NumberType.between(1, 1e8), 500.0)
            .guessed("250", "1000", Origin.ASSUMED, "answers could be half or twice as long")
            .help("In an average answer.");
    public static final Property<Double> CACHED_SHARE = Property.of(
                    "cachedShare", "Cached share of a prompt", new NumberType(Dimension.SHARE, 0, 0.999, false), 0.0)
            .help("What the prefix cache holds of an average prompt, such as a system prompt or earlier turns.")
            .rarely();
    public static final Property<Double> CONCURRENCY = Property.of(
                    "concurrency", "Open requests", NumberType.whole(1, 1e9), 32.0)
            .help("Over all its replicas at the peak. Each is followed by the next as soon as it is answered.");
    public static final Property<Double> REQUESTS_PER_SECOND = Property.optional(
                    "requestsPerSecond", "Requests a second", NumberType.PER_SECOND, "from the open requests")
            .help(
                    "The service's peak. It takes the place of the open requests, and request links take the place of both.");
    public static final Property<Quantity> ENGINE_START = ServiceProperties.engineStart("2 min");
    // Source: https://github.com/anyscale/ai-infra-cookbook/pull/57 (recorded 2026-12-29).
    public static final Property<Quantity> LOADER_RATE = Property.written(
                    "loaderRate", "Weight loader's rate", QuantityType.RATE, "1.5 GB/s")
            .help(
                    "For each replica, however fast the store. vLLM's usual loader manages about 1.5 GB/s, and a streaming one 4.3.")
            .rarely();
    public static final Property<Double> MEASURED_TOKENS_PER_SECOND = Property.optional(
                    "measuredTokensPerSecond",
                    "Measured tokens a second per replica",
                    LanguageModels.TOKEN_RATE,
                    "estimated")
            .help(
                    "One replica's output with its share of the open requests, or at full load if the load is given in "
                            + "requests a second, unless the measured set-up is stated. Every estimated time is scaled to match it.")
            .rarely();

    static final List<Property<?>> OWN_LOAD = List.of(REQUESTS_PER_SECOND, CONCURRENCY, ServiceProperties.AVERAGE_LOAD);

    public LlmServingKind() {
        super(
                "llm-serving",
                "LLM serving",
                "chat",
                List.of(
                        MODEL,
                        PRECISION,
                        KV_PRECISION,
                        ENGINE,
                        INPUT_TOKENS,
                        OUTPUT_TOKENS,
                        CACHED_SHARE,
                        CONCURRENCY,
                        REQUESTS_PER_SECOND,
                        TENSOR_PARALLEL,
                        REPLICAS,
                        ServiceProperties.AVERAGE_LOAD,
                        ServiceProperties.MIN_REPLICAS,
                        ServiceProperties.HEADROOM,
                        ServiceProperties.SHARES_GPU,
                        ServiceProperties.SERVICE_HOURS,
                        ServiceProperties.LATENCY_TARGET,
                        ServiceProperties.P95_TARGET,
                        ServiceProperties.ITL_TARGET,
                        ENGINE_START,
                        LOADER_RATE,
                        MEASURED_TOKENS_PER_SECOND,
                        MeasuredService.OPEN_REQUESTS,
                        MeasuredService.INPUT_TOKENS,
                        MeasuredService.OUTPUT_TOKENS,
                        MeasuredService.GPUS,
                        MeasuredService.PRECISION,
                        LanguageModels.MEASURED_ON));
    }

    /** Ties a measured rate to the precision and layout that it has here, before a change to either. */
    public static Workload withMeasuredSetup(Workload workload, Pool pool) {
        Values values = workload.values();
        if (values.find(MEASURED_TOKENS_PER_SECOND).isEmpty()) {
            return workload;
        }
        MeasuredService measured = measuredSetup(values, pool);
        return workload.withValues(measured.withLayout(values).with(MeasuredService.PRECISION, measured.precision()));
    }

    @Override
    public List<Property<?>> inherited() {
        return ServiceProperties.OPENING;
    }

    @Override
    public List<Property<?>> ownLoad() {
        return OWN_LOAD;
    }

    @Override
    public Workload movedTo(Workload workload, Pool before, Pool after) {
        Values values = workload.values();
        if (values.find(MEASURED_TOKENS_PER_SECOND).isEmpty()) {
            return workload;
        }
        MeasuredService measured = measuredSetup(values, before);
        return measured.equals(measuredSetup(values, after))
                ? workload
                : workload.withValues(LanguageModels.withSizeMeasuredOn(measured.withLayout(values), before, after));
    }

    @Override
    public Workload edited(Workload before, Workload after, Pool pool) {
        if (!LanguageModels.keepsMeasurement(before, after, MEASURED_TOKENS_PER_SECOND)) {
            return after;
        }
        return after.withValues(
                designedSetup(before.values(), pool).keptIn(after.values(), designedSetup(after.values(), pool)));
    }

    /**
     * Saving writes every setting that has a default. A saved service without a cache precision is therefore from a
     * release in which the cache followed fp8 weights, on GPUs with fp8 arithmetic.
     */
    @Override
    public Workload restored(Workload saved, Pool pool) {
        Values values = saved.values();
        Gpu gpu = pool.size().gpu();
        boolean followedWeights = isWritten(values, ENGINE_START)
                && !isWritten(values, KV_PRECISION)
                && values.get(PRECISION) == Precision.FP8
                && gpu != null
                && gpu.flops8().isPresent();
        return followedWeights ? saved.withValues(values.assuming(KV_PRECISION, Precision.FP8)) : saved;
    }

    @Override
    public ServiceSizing sizing(Workload workload, Pool pool, Context context) {
        Values values = withSupplied(workload.values());
        Figure own = values.findFigure(REQUESTS_PER_SECOND).orElseGet(() -> values.figure(CONCURRENCY));
        OfferedLoad offered = ServiceProperties.offered(values, context, own);
        return new ServicePlanner(
                values, pool, context, offered, LlmReplicas.of(values, pool, context.demand() != null));
    }

    @Override
    public Optional<EstimateError> error(Workload workload, Pool pool, boolean hasUsers) {
        return LlmReplicas.of(withSupplied(workload.values()), pool, hasUsers).error(workload);
    }

    @Override
    public Values supplied(Workload workload) {
        return ModelPresets.isEmbedding(workload.get(MODEL)) ? Values.NONE.assuming(OUTPUT_TOKENS, 1.0) : Values.NONE;
    }

    /** An embedding model makes one pass over a prompt, as a service with one output token does. */
    private static Values withSupplied(Values values) {
        return ModelPresets.isEmbedding(values.get(MODEL)) && !values.isEntered(OUTPUT_TOKENS)
                ? values.assuming(OUTPUT_TOKENS, 1.0)
                : values;
    }

    private static MeasuredService measuredSetup(Values values, Pool pool) {
        return designedSetup(values, pool).stated(values);
    }

    private static MeasuredService designedSetup(Values values, Pool pool) {
        return MeasuredService.designed(LlmReplicas.job(withSupplied(values)), pool);
    }

    private static boolean isWritten(Values values, Property<?> property) {
        return values.isEntered(property) || values.assumed().containsKey(property.key());
    }
}
