package feedline.workload;

import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.ServiceKind;
import feedline.kind.role.Demand;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Quantity;
import feedline.workload.scaling.OfferedLoad;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How a service is run: the settings that both kinds of serving share, and what follows from them. */
public final class ServiceProperties {
    private static final double HOURS_A_WEEK = 168;

    public static final Property<Double> AVERAGE_LOAD = Property.optional(
                    "averageLoad",
                    "Average load",
                    new NumberType(Dimension.SHARE, 0.001, 1, false),
                    "that of a chat service's week")
            .help(
                    "The week's mean over the service hours, as a share of the peak. 100% is a constant load. It is ignored if users send requests to the service.");
    public static final Property<Double> MIN_REPLICAS = Property.optional(
                    "minReplicas", "Scale down to", NumberType.whole(0, 1e7), "no scaling")
            .help("The fewest replicas. Above that, their number follows the load hour by hour.");
    public static final Property<Double> HEADROOM = Property.of(
                    "headroom", "Headroom", new NumberType(Dimension.SHARE, 0, 0.9, false), 0.2)
            .help(
                    "The share of its replicas' capacity that it keeps spare for bursts, when it scales, shares a pool, or overflows with no target.")
            .rarely();
    public static final Property<Boolean> SHARES_GPU = Property.flag("sharesGpu", "Share a GPU")
            .help(
                    "Runs a small model on the GPUs of the pool's largest service, if it needs at most a quarter of one.");
    public static final Property<Double> SERVICE_HOURS = Property.of(
                    "serviceHours", "Service hours a week", NumberType.between(0.1, HOURS_A_WEEK), HOURS_A_WEEK)
            .help("The busiest hours of its week. Outside them the service needs no VMs.");
    public static final Property<Quantity> LATENCY_TARGET = Property.optional(
                    "latencyTarget", "Latency target", QuantityType.DURATION, "none")
            .help("The mean time to the first token, or to the reply, at the peak.");
    public static final Property<Quantity> P95_TARGET = Property.optional(
                    "latencyP95Target", "Latency target, 95th percentile", QuantityType.DURATION, "none")
            .help("The time to the first token, or to the reply, that 95% of requests must meet at the peak.");
    public static final Property<Quantity> ITL_TARGET = Property.optional(
                    "itlTarget", "Target between tokens", QuantityType.DURATION, "none")
            .help("The mean time between a language model's tokens at the peak.");

    public static final List<Property<Quantity>> TARGETS = List.of(LATENCY_TARGET, P95_TARGET, ITL_TARGET);

    /** A service that is added beside another is open when that one is. */
    static final List<Property<?>> OPENING = List.of(SERVICE_HOURS, Workload.START, Workload.AFTER);

    private ServiceProperties() {}

    static Property<Quantity> engineStart(String byDefault) {
        return Property.written("engineStart", "Engine start", QuantityType.DELAY, byDefault)
                .help("Starting and warming up the server, apart from the VM's start and loading the weights.")
                .rarely();
    }

    /** What its users ask, or else its own peak. */
    static OfferedLoad offered(Values values, ServiceKind.Context context, Figure ownPeak) {
        Demand demand = context.demand();
        return demand == null
                ? OfferedLoad.own(ownPeak, values.find(AVERAGE_LOAD), values.get(SERVICE_HOURS))
                : OfferedLoad.of(demand, context.horizonHours(), values.get(SERVICE_HOURS), context.overflows());
    }

    /** In seconds; infinite if there is none. */
    static double target(Values values, Property<Quantity> target) {
        return values.find(target).map(Quantity::value).orElse(Double.POSITIVE_INFINITY);
    }

    /** Says so in words if the time is above the target that the user has set. */
    static Optional<String> missed(Values values, Property<Quantity> target, Figure time) {
        return values.find(target)
                .filter(limit -> time.value() > limit.value())
                .map(limit -> time.label().toLowerCase(Locale.ROOT) + " is " + time.text() + ", against a target of "
                        + limit);
    }
}
