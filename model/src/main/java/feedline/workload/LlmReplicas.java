package feedline.workload;

import static feedline.workload.LlmServingKind.CACHED_SHARE;
import static feedline.workload.LlmServingKind.CONCURRENCY;
import static feedline.workload.LlmServingKind.ENGINE;
import static feedline.workload.LlmServingKind.ENGINE_START;
import static feedline.workload.LlmServingKind.INPUT_TOKENS;
import static feedline.workload.LlmServingKind.KV_PRECISION;
import static feedline.workload.LlmServingKind.LOADER_RATE;
import static feedline.workload.LlmServingKind.MEASURED_TOKENS_PER_SECOND;
import static feedline.workload.LlmServingKind.MODEL;
import static feedline.workload.LlmServingKind.OUTPUT_TOKENS;
import static feedline.workload.LlmServingKind.PRECISION;
import static feedline.workload.LlmServingKind.REPLICAS;
import static feedline.workload.LlmServingKind.REQUESTS_PER_SECOND;
import static feedline.workload.LlmServingKind.TENSOR_PARALLEL;
import static feedline.workload.ServiceProperties.ITL_TARGET;
import static feedline.workload.ServiceProperties.LATENCY_TARGET;

import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.Property;
import feedline.kind.EstimateError;
import feedline.kind.GpuShare;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.llm.Cluster;
import feedline.llm.LanguageModel;
import feedline.llm.Precision;
import feedline.llm.Scaling;
import feedline.llm.serving.ReplicaLimits;
import feedline.llm.serving.ServingEstimate;
import feedline.llm.serving.ServingJob;
import feedline.llm.serving.ServingLoad;
import feedline.llm.serving.ServingModel;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Lazy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The replicas of a language model, as the serving estimate has them. */
final class LlmReplicas implements ReplicaModel {
    private final Values values;
    private final @Nullable Figure measured;
    private final ServingJob job;
    private final Cluster cluster;
    private final Scaling scaling;

    private final ReplicaLimits limits;
    private final Lazy<Double> withinTargets;

    private LlmReplicas(Values values, ServingJob job, Cluster cluster, Scaling scaling) {
        this.values = values;
        this.job = job;
        this.cluster = cluster;
        this.scaling = scaling;

        measured = LanguageModels.measured(values, MEASURED_TOKENS_PER_SECOND).orElse(null);
        limits = new ReplicaLimits(job, cluster, scaling);
        withinTargets = new Lazy<>(() -> limits.loadWithin(
                ServiceProperties.target(values, LATENCY_TARGET),
                ServiceProperties.target(values, ServiceProperties.P95_TARGET),
                ServiceProperties.target(values, ITL_TARGET)));
    }

    /** Users' requests arrive at random, whatever load is entered. */
    static LlmReplicas of(Values values, Pool pool, boolean hasUsers) {
        ServingJob job = hasUsers ? job(values).withLoad(new ServingLoad.Arrivals(0)) : job(values);
        Cluster cluster = PoolClusters.of(pool, ServingModel.gpusPerReplica(job, PoolClusters.of(pool)));
        // Open requests that nobody entered for the measurement came from a load that no longer applies.
        Values stated = hasUsers && !values.isEntered(MeasuredService.OPEN_REQUESTS)
                ? values.without(MeasuredService.OPEN_REQUESTS)
                : values;
        Scaling scaling = values.find(MEASURED_TOKENS_PER_SECOND)
                .map(rate -> {
                    MeasuredService designed = MeasuredService.designed(job, pool);
                    return designed.stated(stated).scaling(job, rate, designed);
                })
                .orElseGet(() -> Scaling.none(job.runClass()));
        return new LlmReplicas(
                values, job, cluster, new Scaling(scaling.slowdown() / values.get(Workload.SPEED), scaling.runClass()));
    }

    Optional<EstimateError> error(Workload workload) {
        Figure capacity =
                ServingModel.estimate(job.withReplicas(1), cluster, scaling).capacity();
        Figure.Range range = capacity.range();
        double tokens = job.outputTokens();
        Figure rate = Figure.product(
                "Most tokens a second from a replica", Dimension.PER_SECOND, capacity, values.figure(OUTPUT_TOKENS));
        return LanguageModels.error(
                workload,
                job.runClass(),
                range == null ? rate : rate.between(range.low() * tokens, range.high() * tokens),
                MEASURED_TOKENS_PER_SECOND);
    }

    static ServingJob job(Values values) {
        return new ServingJob(
                values.get(MODEL),
                values.get(PRECISION),
                values.get(KV_PRECISION),
                values.get(ENGINE),
                LanguageModels.whole(values, TENSOR_PARALLEL),
                LanguageModels.whole(values, REPLICAS),
                values.get(INPUT_TOKENS),
                values.get(OUTPUT_TOKENS),
                values.get(CACHED_SHARE),
                values.find(REQUESTS_PER_SECOND)
                        .<ServingLoad>map(ServingLoad.Arrivals::new)
                        .orElseGet(() -> new ServingLoad.Concurrency(values.get(CONCURRENCY))));
    }

    @Override
    public int gpus() {
        return limits.gpus();
    }

    @Override
    public int room() {
        return cluster.roomForReplicas(limits.gpus());
    }

    @Override
    public OptionalInt entered() {
        return job.replicas();
    }

    @Override
    public boolean fits() {
        return limits.fits();
    }

    @Override
    public boolean isClosedLoop() {
        return job.load() instanceof ServingLoad.Concurrency;
    }

    @Override
    public double capacity() {
        return limits.capacity();
    }

    @Override
    public double throughput() {
        return limits.throughput();
    }

    @Override
    public double withinTargets(int replicas) {
        return replicas * withinTargets.get();
    }

    @Override
    public ReplicaModel sharing(GpuShare part) {
        Cluster reduced = new Cluster(
                cluster.accelerator().part(part.time(), part.memory()),
                cluster.gpusPerVm(),
                cluster.vms(),
                cluster.networkBytesPerSecondPerVm(),
                cluster.rdma(),
                cluster.gpusPerDomain());
        return new LlmReplicas(values, job.withTensorParallel(gpus()), reduced, scaling);
    }

    @Override
    public Performance under(Figure load, int replicas) {
        ServingEstimate peak = estimate(load, replicas);
        Figure answer = values.figure(OUTPUT_TOKENS);
        Figure each =
                Figure.sum("Tokens of each request", Dimension.NUMBER, List.of(values.figure(INPUT_TOKENS), answer));
        return new Performance(
                load(load, peak),
                peak.requestsPerSecond(),
                new Plan.Outline(
                        new Plan.Memory(peak.memoryNeeded(), peak.memoryUsable(), peak.fits()),
                        OutputUnit.OUTPUT_TOKENS.of(answer).or(OutputUnit.ALL_TOKENS.of(each)),
                        figures(peak, output(peak)),
                        caveats(peak)));
    }

    @Override
    public Service.Load load(Figure load, int replicas) {
        return load(load, estimate(load, replicas));
    }

    @Override
    public List<Property<?>> ownLoad() {
        return LlmServingKind.OWN_LOAD;
    }

    @Override
    public double weightBytes() {
        return job.model().weightBytes(job.precision());
    }

    @Override
    public Service.Engine engine() {
        return new Service.Engine(
                values.figure(ENGINE_START),
                values.figure(LOADER_RATE),
                job.model().layoutRefusal(limits.gpus()).orElse(null));
    }

    @Override
    public Service.Tokens tokens() {
        return new Service.Tokens(job.inputTokens(), job.outputTokens());
    }

    private ServingEstimate estimate(Figure load, int replicas) {
        ServingJob loaded = job.withLoad(
                isClosedLoop() ? new ServingLoad.Concurrency(load.value()) : new ServingLoad.Arrivals(load.value()));
        boolean all = replicas == Math.min(room(), entered().orElse(Integer.MAX_VALUE));
        return ServingModel.estimate(all ? loaded : loaded.withReplicas(replicas), cluster, scaling);
    }

    private Figure output(ServingEstimate peak) {
        Figure estimated = peak.outputTokensPerSecond();
        if (measured == null) {
            return estimated;
        }
        Figure scaled = LanguageModels.scaled(estimated.label(), measured, estimated.value(), estimated);
        Figure.Range range = estimated.range();
        if (range != null) {
            return scaled.between(range.low(), range.high());
        }
        return scaling.runClass() == null ? scaled.between(scaled.value(), scaled.value()) : scaled;
    }

    private Service.Load load(Figure load, ServingEstimate estimate) {
        Figure used = Figure.quotient(
                "Capacity used", Dimension.SHARE, load, isClosedLoop() ? estimate.places() : estimate.capacity());
        if (queueGrows(estimate)) {
            return new Service.Load(used, null, List.of());
        }
        List<String> missed = Stream.of(
                        ServiceProperties.missed(values, LATENCY_TARGET, estimate.firstToken()),
                        ServiceProperties.missed(values, ServiceProperties.P95_TARGET, estimate.firstTokenTail()),
                        ServiceProperties.missed(values, ITL_TARGET, estimate.betweenTokens()))
                .flatMap(Optional::stream)
                .toList();
        return new Service.Load(used, estimate.firstToken(), missed);
    }

    private Map<String, Figure> figures(ServingEstimate peak, Figure output) {
        Map<String, Figure> figures = new LinkedHashMap<>();
        figures.put("outputTokensPerSecond", output);
        if (!queueGrows(peak)) {
            figures.put("ttftMs", peak.firstToken());
            figures.put("ttftP95Ms", peak.firstTokenTail());
        }
        figures.put("itlMs", peak.betweenTokens());
        figures.put("kvBytesPerToken", cachePerToken(job.model(), job.kvPrecision()));
        return Collections.unmodifiableMap(figures);
    }

    private List<String> caveats(ServingEstimate peak) {
        List<String> caveats = new ArrayList<>(peak.caveats());
        if (queueGrows(peak)) {
            caveats.add("Requests arrive faster than they are answered, so the time to first token grows without end.");
        }
        if (values.find(REQUESTS_PER_SECOND).isPresent() && values.isEntered(CONCURRENCY)) {
            caveats.add("The load is given both as open requests and as requests a second. The second is used.");
        }
        return List.copyOf(caveats);
    }

    private boolean queueGrows(ServingEstimate estimate) {
        return !isClosedLoop() && estimate.overloaded();
    }

    private static Figure cachePerToken(LanguageModel model, Precision precision) {
        String perLayer = model.latentSize() > 0
                ? Format.count(model.latentSize(), "latent value")
                : "a key and a value × " + Format.count(model.fullKvHeads(), "KV head") + " × "
                        + Format.count(model.fullHeadSize(), "number");
        return Figure.solved(
                "KV cache for each token",
                model.kvBytesPerToken(precision),
                Dimension.BYTES,
                Format.count(model.fullLayers(), "layer")
                        + (model.fullLayers() < model.layers() ? " of full attention × " : " × ") + perLayer + " × "
                        + Format.count(precision.bytes(), "byte"));
    }
}
