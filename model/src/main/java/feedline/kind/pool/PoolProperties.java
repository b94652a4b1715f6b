package feedline.kind.pool;

import feedline.catalog.VmSize;
import feedline.design.Lifetime;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.Resource;
import feedline.kind.role.Pool;
import feedline.kind.role.Terms;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Origin;
import feedline.quantity.Quantity;
import java.util.List;

/** The settings that every kind of pool has, and the role that follows from them. */
public final class PoolProperties {
    public static final Property<Double> COUNT = Property.of("count", "VMs", NumberType.whole(1, 100_000), 1.0)
            .help("The maximum number of VMs in the pool.");
    public static final Property<Double> COMMITTED = Property.optional(
                    "committed", "VMs committed", NumberType.whole(0, 100_000), "all")
            .help("The number of VMs covered by the reservation or savings plan. The rest are billed on demand.");
    public static final Property<Double> ONE_YEAR_DISCOUNT =
            commitmentDiscount("oneYearDiscount", "1-year discount", "one year");
    public static final Property<Double> THREE_YEAR_DISCOUNT =
            commitmentDiscount("threeYearDiscount", "3-year discount", "three years");
    public static final Property<Double> STANDBY_VMS = Property.optional(
                    "standbyVms", "Running on standby", NumberType.whole(0, 100_000), "1")
            .help(
                    "The VMs that a standby keeps running while its primary pool is in use. The rest start only in a failover, if the region has capacity.")
            .rarely();
    public static final Property<Lifetime> LIFETIME = Lifetime.property(Lifetime.WHILE_USED);
    public static final Property<Double> EVICTION_RATE = Property.of(
                    "evictionRate", "Spot evictions", NumberType.SHARE, 0.05)
            .guessed("1%", "15%", Origin.ASSUMED, "it varies widely by size, region and season")
            .help(
                    "The chance that one Spot VM is evicted in an hour. Azure shows yours by size and region, in the SpotResources table of Resource Graph. Google's preemption rate is a share of stops, and cannot be used.")
            .rarely();
    public static final Property<Double> FAILURE_RATE = Property.of(
                    "failureRate", "Failures per GPU-hour", NumberType.between(0, 1), 2e-5)
            .guessed("0.000012", "0.000034", Origin.SOURCED, "two of Meta's A100 clusters; arXiv 2410.21680, 2024")
            .help(
                    "Per VM-hour on a CPU size. Meta saw 419 interruptions in 54 days on 16,384 H100s (arXiv 2407.21783, 2024); the clouds publish no rate.")
            .rarely();
    public static final Property<Quantity> RESTART = Property.written(
                    "restart", "Restart", QuantityType.DELAY, "10 min")
            .guessed("5 min", "20 min", Origin.SOURCED, "Meta's clusters; arXiv 2410.21680, 2024")
            .help(
                    "The time from a failure or eviction until the job resumes. Meta reports 5 to 20 minutes (arXiv 2410.21680, 2024).")
            .rarely();
    public static final Property<Quantity> STARTUP = Property.written(
                    "startup", "Start-up", QuantityType.DELAY, "5 min")
            .help("The time from requesting the VMs until they are ready.")
            .rarely();
    public static final Property<Quantity> CAPACITY_WAIT = Property.written(
                    "capacityWait", "Wait for capacity", QuantityType.DELAY, "0 h")
            .guessed("0 h", "1 h", Origin.ASSUMED, "on Spot only, where an eviction means that capacity is short")
            .help("How long you expect to wait for quota or free VMs: at each start, and after each Spot eviction.")
            .rarely();
    public static final Property<Double> READERS = Property.optional(
                    "readers", "Readers per VM", NumberType.whole(1, 100_000), "2 per vCPU, at least 16")
            .help("The number of concurrent read requests from one VM's data loaders.")
            .rarely();

    private static final int READERS_PER_VCPU = 2;
    private static final int FEWEST_READERS = 16;

    private PoolProperties() {}

    private static Property<Double> commitmentDiscount(String key, String label, String term) {
        return Property.optional(key, label, NumberType.SHARE, "the list price")
                .help(
                        "The discount that a commitment for " + term
                                + " takes off the on-demand price, for a region that lists no such price. It overrides the price list and every other discount.")
                .rarely()
                .inConfidence();
    }

    /** Where the discount of a commitment is entered. */
    public static Property<Double> discountFor(PoolOffer commitment) {
        return commitment.years() == 1 ? ONE_YEAR_DISCOUNT : THREE_YEAR_DISCOUNT;
    }

    static Pool role(PoolKind kind, Resource resource) {
        VmSize size = resource.get(kind.size());
        Terms terms = kind.offerOf(resource.component()).terms();
        return new Pool(
                resource.identity(LIFETIME),
                size,
                resource.figure(COUNT),
                terms,
                kind.committedVms(resource.component()),
                interruptions(resource, size, terms),
                evictions(resource, terms),
                resource.figure(RESTART),
                resource.figure(STARTUP),
                resource.figure(CAPACITY_WAIT),
                readers(resource, size),
                kind.localDiskBytes(resource),
                kind.inboundRatio(resource),
                null);
    }

    private static Figure interruptions(Resource resource, VmSize size, Terms terms) {
        Figure workers = Pool.workers(size, resource.figure(COUNT));
        Figure failures = Figure.product("Failures an hour", Dimension.NUMBER, workers, resource.figure(FAILURE_RATE));
        if (terms != Terms.SPOT) {
            return failures;
        }

        return Figure.sum("Interruptions an hour", Dimension.NUMBER, List.of(failures, evictions(resource, terms)));
    }

    private static Figure evictions(Resource resource, Terms terms) {
        return terms == Terms.SPOT
                ? Figure.product(
                        "Evictions an hour", Dimension.NUMBER, resource.figure(COUNT), resource.figure(EVICTION_RATE))
                : Figure.solved("Evictions an hour", 0, Dimension.NUMBER, "only Spot VMs are evicted");
    }

    private static Figure readers(Resource resource, VmSize size) {
        int assumed = Math.max(FEWEST_READERS, READERS_PER_VCPU * size.vcpus());
        return resource.values()
                .findFigure(READERS)
                .orElseGet(() -> Figure.input(
                                READERS.label(), assumed, Dimension.NUMBER, Origin.ASSUMED, READERS.whenUnset())
                        .withId(READERS.key()));
    }
}
