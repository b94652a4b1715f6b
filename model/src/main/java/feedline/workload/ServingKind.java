package feedline.workload;

import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.EstimateError;
import feedline.kind.Pace;
import feedline.kind.PaceType;
import feedline.kind.ServiceKind;
import feedline.kind.ServiceSizing;
import feedline.kind.role.Pool;
import feedline.quantity.Origin;
import feedline.quantity.Quantity;
import feedline.workload.scaling.OfferedLoad;
import java.util.List;
import java.util.Optional;

/** Online inference with any model whose pace is known in requests a second. Each VM is one replica. */
public final class ServingKind extends ServiceKind {
    public static final Property<Quantity> MODEL_SIZE = Property.written(
                    "modelSize", "Model size", QuantityType.SIZE, "1 GB")
            .help("The weights that each VM loads and keeps in memory.");
    public static final Property<Double> REQUESTS_PER_SECOND = Property.of(
                    "requestsPerSecond", "Requests a second", NumberType.PER_SECOND, 100.0)
            .help("The service's peak. It is ignored if users send requests to the service.");
    public static final Property<Pace> REQUESTS_PER_SECOND_PER_VM = Property.of(
                    "requestsPerSecondPerVm", "Requests a second per VM", PaceType.PER_VM, Pace.of(200))
            .guessed("67", "600", Origin.ASSUMED, "a model that is not named could be three times slower or faster")
            .help("The most that one VM can answer.");
    public static final Property<Quantity> SERVICE_TIME = Property.written(
                    "serviceTime", "Service time", QuantityType.DURATION, "50 ms")
            .help("The time to answer one request that does not wait.");
    public static final Property<Quantity> ITL_TARGET = ServiceProperties.ITL_TARGET.rarely();
    public static final Property<Quantity> ENGINE_START = ServiceProperties.engineStart("30 s");

    static final List<Property<?>> OWN_LOAD = List.of(REQUESTS_PER_SECOND, ServiceProperties.AVERAGE_LOAD);

    public ServingKind() {
        super(
                "serving",
                "Model serving",
                "serve",
                List.of(
                        MODEL_SIZE,
                        REQUESTS_PER_SECOND,
                        REQUESTS_PER_SECOND_PER_VM,
                        SERVICE_TIME,
                        ServiceProperties.AVERAGE_LOAD,
                        ServiceProperties.MIN_REPLICAS,
                        ServiceProperties.HEADROOM,
                        ServiceProperties.SHARES_GPU,
                        ServiceProperties.SERVICE_HOURS,
                        ServiceProperties.LATENCY_TARGET,
                        ServiceProperties.P95_TARGET,
                        ITL_TARGET,
                        ENGINE_START,
                        ModelClass.PROPERTY));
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
    public Optional<EstimateError> error(Workload workload, Pool pool, boolean hasUsers) {
        return WorkloadFigures.of(workload).error(REQUESTS_PER_SECOND_PER_VM, PaceType.PER_VM, pool.size());
    }

    @Override
    public ServiceSizing sizing(Workload workload, Pool pool, Context context) {
        Values values = workload.values();
        OfferedLoad offered = ServiceProperties.offered(values, context, values.figure(REQUESTS_PER_SECOND));
        RatedReplicas vms = RatedReplicas.of(workload, pool);
        ServicePlanner planner = new ServicePlanner(values, pool, context, offered, vms);
        // A service that one VM more than covers leaves the rest of that VM to the other work.
        return context.shared() && planner.fewestWithHeadroom() == 1
                ? new ServicePlanner(values, pool, context, offered, vms.onFewestGpus())
                : planner;
    }
}
