package feedline.workload;

import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.Property;
import feedline.kind.GpuShare;
import feedline.kind.PaceType;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.llm.serving.Queueing;
import feedline.quantity.Bisection;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Replicas whose throughput is entered for a VM, and that take their requests from one queue. */
final class RatedReplicas implements ReplicaModel {
    private static final int HALVINGS = 30;

    private final Values values;
    private final Pool pool;
    private final Figure perVm;
    private final int gpus;
    private final GpuShare share;
    private final Figure throughput;
    private final double serviceSeconds;
    private final double meanTarget;
    private final double tailTarget;
    private final Map<Integer, Double> limits = new ConcurrentHashMap<>();

    private RatedReplicas(Values values, Pool pool, Figure perVm, int gpus, GpuShare share) {
        this.share = share;
        this.values = values;
        this.pool = pool;
        this.perVm = perVm;
        this.gpus = gpus;
        throughput = ofReplica("Requests a second per replica", perVm, share.time());
        serviceSeconds = values.get(ServingKind.SERVICE_TIME).value();
        meanTarget = ServiceProperties.target(values, ServiceProperties.LATENCY_TARGET);
        tailTarget = ServiceProperties.target(values, ServiceProperties.P95_TARGET);
    }

    /** One on each VM. */
    static RatedReplicas of(Workload workload, Pool pool) {
        Figure pace =
                WorkloadFigures.of(workload).pace(ServingKind.REQUESTS_PER_SECOND_PER_VM, PaceType.PER_VM, pool.size());
        return new RatedReplicas(workload.values(), pool, pace, gpusPerVm(pool), GpuShare.WHOLE);
    }

    /** Each on the smallest equal part of a VM that holds the model. */
    RatedReplicas onFewestGpus() {
        return IntStream.range(1, gpusPerVm(pool))
                .filter(count -> gpusPerVm(pool) % count == 0)
                .mapToObj(count -> new RatedReplicas(values, pool, perVm, count, GpuShare.WHOLE))
                .filter(RatedReplicas::fits)
                .findFirst()
                .orElse(this);
    }

    @Override
    public int gpus() {
        return gpus;
    }

    @Override
    public int room() {
        return pool.vms() * (gpusPerVm(pool) / gpus);
    }

    @Override
    public OptionalInt entered() {
        return OptionalInt.empty();
    }

    @Override
    public boolean fits() {
        return weightBytes() <= memory().value();
    }

    @Override
    public boolean isClosedLoop() {
        return false;
    }

    @Override
    public double capacity() {
        return throughput.value();
    }

    @Override
    public double throughput() {
        return throughput.value();
    }

    @Override
    public double withinTargets(int replicas) {
        double capacity = replicas * capacity();
        if (Double.isInfinite(Math.min(meanTarget, tailTarget))) {
            return capacity;
        }
        return limits.computeIfAbsent(replicas, count -> {
            DoublePredicate meets =
                    load -> serviceSeconds + Queueing.waitSeconds(load, capacity, places(capacity)) <= meanTarget
                            && serviceSeconds + tailWait(load, capacity) <= tailTarget;
            return meets.test(capacity) ? capacity : Bisection.lastPassing(0, capacity, HALVINGS, meets);
        });
    }

    @Override
    public ReplicaModel sharing(GpuShare part) {
        return new RatedReplicas(values, pool, perVm, gpus, part);
    }

    @Override
    public Performance under(Figure load, int replicas) {
        Service.Load result = load(load, replicas);
        Map<String, Figure> figures = new LinkedHashMap<>();
        List<String> caveats = new ArrayList<>();
        Figure latency = result.latency();
        if (latency == null) {
            caveats.add("Requests arrive faster than they are answered, so the time to reply grows without end.");
        } else {
            figures.put("latencyMs", latency);
            figures.put("latencyP95Ms", tail(load, replicas * capacity(), result.used()));
        }
        if (values.find(ServingKind.ITL_TARGET).isPresent()) {
            caveats.add("This model does not stream tokens, so the target between tokens is not checked.");
        }
        Figure request = Figure.solved("Requests", 1, Dimension.NUMBER, "each one that is answered");
        return new Performance(
                result,
                Math.min(load.value(), replicas * capacity()),
                new Plan.Outline(
                        new Plan.Memory(values.figure(ServingKind.MODEL_SIZE), memory(), fits()),
                        OutputUnit.REQUESTS.of(request),
                        figures,
                        caveats));
    }

    @Override
    public Service.Load load(Figure load, int replicas) {
        Figure count = Figure.solved("Replicas", replicas, Dimension.NUMBER, "those that are up");
        Figure capacity = Figure.product("Most requests a second", Dimension.PER_SECOND, count, throughput);
        Figure used = Figure.quotient("Capacity used", Dimension.SHARE, load, capacity);
        if (used.value() > 1) {
            return new Service.Load(used, null, List.of());
        }
        double places = places(capacity.value());
        Figure wait = Figure.solved(
                "Time in the queue",
                Queueing.waitSeconds(load.value(), capacity.value(), places),
                Dimension.SECONDS,
                "the mean for random arrivals, with " + Format.count(places, "request") + " worked on at once",
                used);
        Figure latency =
                Figure.sum("Time to reply", Dimension.SECONDS, List.of(values.figure(ServingKind.SERVICE_TIME), wait));
        return new Service.Load(
                used,
                latency,
                Stream.of(
                                ServiceProperties.missed(values, ServiceProperties.LATENCY_TARGET, latency),
                                ServiceProperties.missed(
                                        values, ServiceProperties.P95_TARGET, tail(load, capacity.value(), used)))
                        .flatMap(Optional::stream)
                        .toList());
    }

    @Override
    public List<Property<?>> ownLoad() {
        return ServingKind.OWN_LOAD;
    }

    @Override
    public double weightBytes() {
        return values.get(ServingKind.MODEL_SIZE).value();
    }

    @Override
    public Service.Engine engine() {
        return new Service.Engine(values.figure(ServingKind.ENGINE_START), null, null);
    }

    @Override
    public Service.@Nullable Tokens tokens() {
        return null;
    }

    private Figure tail(Figure load, double capacity, Figure used) {
        Figure wait = Figure.solved(
                "Time in the queue",
                tailWait(load.value(), capacity),
                Dimension.SECONDS,
                "95% wait no longer, for random arrivals of requests that take equally long",
                used);
        return Figure.sum(
                "Time to reply at the 95th percentile",
                Dimension.SECONDS,
                List.of(values.figure(ServingKind.SERVICE_TIME), wait));
    }

    private double tailWait(double load, double capacity) {
        return Queueing.tailWaitSeconds(load, capacity, places(capacity));
    }

    private double places(double capacity) {
        return Math.max(1, capacity * serviceSeconds);
    }

    private Figure memory() {
        return ofReplica("Memory available", PoolClusters.of(pool).usableMemoryPerVm(), share.memory());
    }

    private Figure ofReplica(String label, Figure ofVm, double ofItsGpus) {
        double ofItsVm = ofItsGpus * gpus / gpusPerVm(pool);
        return ofItsVm == 1
                ? ofVm
                : Figure.product(
                        label,
                        ofVm.dimension(),
                        ofVm,
                        Figure.solved(
                                "A replica's share of a VM", ofItsVm, Dimension.SHARE, "other work has the rest"));
    }

    private static int gpusPerVm(Pool pool) {
        return Math.max(1, pool.size().gpuCount());
    }
}
