package feedline.cloud.azure.kinds.storage;

import feedline.catalog.Region;
import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.cloud.azure.kinds.common.Schedule;
import feedline.cloud.azure.kinds.network.TrafficCharges;
import feedline.design.Component;
import feedline.design.Lifetime;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.Change;
import feedline.kind.Charge;
import feedline.kind.ComponentKind;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.Usage;
import feedline.kind.role.Family;
import feedline.kind.role.Need;
import feedline.kind.role.Store;
import feedline.kind.store.Provisioned;
import feedline.kind.store.StoreBuilder;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Quantity;
import feedline.quantity.Rounding;
import feedline.quantity.Unit;
import java.util.List;

/** Azure NetApp Files: a capacity pool and the one volume that fills it. */
public final class NetAppKind extends ComponentKind {
    public static final String ID = "azure.netapp";

    public static final Property<NetAppLevel> LEVEL = Property.choice(
                    "level", "Service level", "a service level", NetAppLevel.PREMIUM)
            .help("The throughput per TiB of capacity. With Flexible, throughput is bought separately from capacity.");
    public static final Property<Quantity> CAPACITY = Property.written(
                    "capacity", "Capacity", QuantityType.SIZE, "4 TiB")
            .help("Rounded up to a whole TiB. The pool is assumed to hold one volume of this size.");
    public static final Property<Boolean> LARGE_VOLUME = Property.flag("largeVolume", "Large volume")
            .help("For 50 to 1,024 TiB, with a higher throughput limit. The subscription must register for it.");
    public static final Property<Quantity> THROUGHPUT = Property.optional(
                    "throughput", "Flexible throughput", QuantityType.RATE, "the minimum")
            .help("Flexible only. The first 128 MiB/s are assumed to be included in the price.");
    public static final Property<Lifetime> LIFETIME = Lifetime.property(Lifetime.ALWAYS);
    public static final Property<Boolean> COOL_ACCESS = Property.flag("coolAccess", "Cool access")
            .help(
                    "Moves inactive data to a cheaper tier, which lowers the whole volume's throughput on Premium and Ultra. Not available on Elastic.");
    public static final Property<Double> COOL_SHARE = Property.of("coolShare", "Inactive share", NumberType.SHARE, 0.5)
            .help("With cool access: the share of the capacity that moves to the cool tier.")
            .rarely();
    public static final Property<Quantity> COOL_AFTER = Property.written(
                    "coolAfter",
                    "Coolness period",
                    new QuantityType(Dimension.SECONDS, 2 * Unit.DAY.size(), 183 * Unit.DAY.size()),
                    "31 days")
            .help("With cool access: how long data must be unread before it moves, from 2 to 183 days.")
            .rarely();
    public static final Property<Double> COOL_READS = Property.of(
                    "coolReads", "Cool data read a month", NumberType.SHARE, 0.2)
            .help("With cool access: the share of the cool data that is fetched each month.")
            .rarely();

    public static final Property<VolumeMode> MODE = Property.choice(
                    "mode", "Large volume mode", "a volume mode", VolumeMode.USUAL)
            .help("For a large volume. Both other modes are previews with a waitlist; extra-large needs cool access.")
            .rarely();
    public static final Property<NetAppLevel> PLANNED_LEVEL = Property.optional(
                    "plannedLevel", "Planned level", LEVEL.type(), "no change")
            .help("The service level that you plan to move to later. The move is checked, but not priced.")
            .rarely();
    public static final Property<Region> REPLICA_REGION = Property.optional(
                    "replicaRegion", "Replicate to", Safeguards.REGIONS, "nowhere")
            .help("Keeps a replica on the Standard level in that region, priced as a full volume.")
            .rarely();
    public static final Property<Replication> REPLICATION = Property.choice(
                    "replication", "Replication schedule", "a replication schedule", Replication.HOURLY)
            .help("With a replica: a failover can lose about twice this interval of changes.")
            .rarely();
    public static final Property<Double> DAILY_CHANGE = Property.of(
                    "dailyChange", "Daily change rate", NumberType.SHARE, 0.01)
            .help("With a replica: the share of the volume that is sent again each day.")
            .rarely();

    /** The mode in force, since only a large volume has one. */
    public static VolumeMode mode(Component netApp) {
        return isLarge(netApp) ? netApp.get(MODE) : VolumeMode.USUAL;
    }

    public static boolean isLarge(Component netApp) {
        return netApp.get(LARGE_VOLUME) && netApp.get(LEVEL) != NetAppLevel.ELASTIC;
    }

    /** The size of the pool that Azure would create. */
    public static double provisionedTib(Component netApp) {
        return Math.max(1, Rounding.up(netApp.get(CAPACITY).in(Unit.TIB)));
    }

    /** The protection that is left to a volume that is too large to back up. */
    public static Component withSnapshotsForBackup(Component netApp) {
        Component kept = netApp.get(Safeguards.SNAPSHOTS) == Schedule.NONE
                ? netApp.with(Safeguards.SNAPSHOTS, netApp.get(Safeguards.BACKUP))
                : netApp;
        return kept.without(Safeguards.BACKUP);
    }

    static boolean cools(Resource resource) {
        return resource.get(COOL_ACCESS) && resource.get(LEVEL) != NetAppLevel.ELASTIC;
    }

    /** Standard gives every TiB the cool tier's rate anyway, and Flexible buys its throughput apart. */
    private static boolean isSlowedByCoolAccess(Resource resource) {
        return cools(resource)
                && (resource.get(LEVEL) == NetAppLevel.PREMIUM || resource.get(LEVEL) == NetAppLevel.ULTRA)
                && resource.get(COOL_SHARE) > 0;
    }

    private static Figure throughputWithCoolAccess(Resource resource) {
        Figure tib = Provisioned.tibOf(capacity(resource));
        Figure cool = Figure.product("Cool TiB", Dimension.NUMBER, tib, resource.figure(COOL_SHARE));
        Figure hot = Figure.difference("Hot TiB", tib, cool);
        Figure hotRate = resource.fact("netapp." + resource.get(LEVEL).key());
        Figure hotTier = Figure.product("Hot tier", Dimension.BYTES_PER_SECOND, hot, hotRate);
        Figure coolTier = Figure.product("Cool tier", Dimension.BYTES_PER_SECOND, cool, resource.fact("netapp.cool"));
        return Figure.sum("Throughput with cool access", Dimension.BYTES_PER_SECOND, List.of(hotTier, coolTier));
    }

    /** The throughput of the pool, before any volume's ceiling. */
    static Figure poolThroughput(Resource resource) {
        NetAppLevel level = resource.get(LEVEL);
        Figure bySize =
                bySize(resource, "Throughput for the size", Dimension.BYTES_PER_SECOND, "netapp." + level.key());
        if (level != NetAppLevel.FLEXIBLE) {
            return bySize;
        }
        Figure least = resource.fact("netapp.flexible-least");
        Figure chosen = resource.values()
                .findFigure(THROUGHPUT)
                .filter(rate -> rate.value() >= least.value())
                .orElse(least);
        return Figure.least("Throughput of the pool", List.of(chosen, bySize));
    }

    public NetAppKind() {
        super(
                ID,
                "Azure NetApp Files",
                Family.FILE_SYSTEM,
                StoreBuilder.withMeasurements(
                        LEVEL,
                        CAPACITY,
                        LARGE_VOLUME,
                        THROUGHPUT,
                        COOL_ACCESS,
                        LIFETIME,
                        COOL_SHARE,
                        COOL_AFTER,
                        COOL_READS,
                        MODE,
                        PLANNED_LEVEL,
                        Safeguards.SNAPSHOTS,
                        Safeguards.BACKUP,
                        REPLICA_REGION,
                        REPLICATION,
                        DAILY_CHANGE,
                        Safeguards.CUSTOMER_KEY),
                Template.of(ID, "NetApp Files", "File systems", "netapp"));
    }

    @Override
    public String detail(Resource resource) {
        return "NetApp " + resource.get(LEVEL).label() + " · "
                + Provisioned.inTib(provisionedTib(resource.component()));
    }

    @Override
    public String hint(Resource resource, Property<?> property) {
        if (property.equals(THROUGHPUT) && resource.get(LEVEL) != NetAppLevel.FLEXIBLE) {
            return "Flexible only";
        }
        return property.equals(CAPACITY) ? "whole TiB" : "";
    }

    @Override
    public Store role(Resource resource) {
        boolean elastic = resource.get(LEVEL) == NetAppLevel.ELASTIC;
        boolean large = isLarge(resource.component());
        boolean breakthrough = mode(resource.component()) == VolumeMode.BREAKTHROUGH;
        String volume = large ? "netapp.large-" : "netapp.regular-";
        boolean slowed = isSlowedByCoolAccess(resource);
        Figure pool = slowed ? throughputWithCoolAccess(resource) : poolThroughput(resource);
        Figure ceiling = resource.fact(
                elastic ? "netapp.elastic-ceiling" : breakthrough ? "netapp.breakthrough-ceiling" : volume + "ceiling");
        Figure read = Figure.least("Read bandwidth", List.of(pool, ceiling));
        Figure mostWrites = resource.fact(volume + "writes");
        Figure write = Figure.least("Write bandwidth", List.of(pool, ceiling, mostWrites));

        StoreBuilder store = new StoreBuilder(resource, LIFETIME);
        store.trait(Store.Trait.DURABLE);
        store.trait(Store.Trait.ONE_ALLOWANCE);
        if (slowed && pool.value() < ceiling.value()) {
            Figure uncooled = Figure.least("Bandwidth until data cools", List.of(poolThroughput(resource), ceiling));
            store.limit(Store.Limit.COOLS_AFTER, resource.figure(COOL_AFTER));
            store.limit(Store.Limit.UNCOOLED_READ, uncooled);
            store.limit(Store.Limit.UNCOOLED_WRITE, Figure.least("Write bandwidth", List.of(uncooled, mostWrites)));
        }
        store.limit(Store.Limit.CAPACITY, capacity(resource));
        Figure files = bySize(resource, "Files for the size", Dimension.NUMBER, "netapp.files");
        store.limit(Store.Limit.FILES, Figure.least("Limit on files", List.of(files, resource.fact(volume + "files"))));
        store.limit(Store.Limit.WRITE, write);
        // A large volume's write rate was measured under an older, lower ceiling, so it is no documented limit.
        store.documented(read, large ? read : write);
        store.limit(Store.Limit.OPENS, resource.fact("netapp.opens"));
        store.limit(
                Store.Limit.RANDOM_READS,
                elastic
                        ? bySize(resource, "Operations of the pool", Dimension.PER_SECOND, "netapp.elastic-operations")
                        : resource.fact(volume + "random-reads"));
        store.limit(Store.Limit.LATENCY, resource.fact("netapp.latency"));
        store.caveat("Clients are assumed to mount with nconnect. Without it, each VM reads far more slowly.");
        if (elastic) {
            store.caveat(
                    "Elastic's latency, file opens and write throughput are not published, so those of a regular volume are assumed.");
        }
        if (large) {
            store.caveat("The subscription must be registered for large volumes before this one can be created.");
        }
        if (cools(resource)) {
            store.caveat(
                    "The workloads are assumed to read hot data. Cool data reads at about half the rate, and random reads are far slower.");
        }
        return store.build();
    }

    @Override
    public List<Charge> charges(Resource resource, Usage usage) {
        return TrafficCharges.after(NetAppCharges.of(resource, usage), resource, usage);
    }

    @Override
    public List<Change> resizings(Resource resource, Need need) {
        return new NetAppResizings(resource, need).all();
    }

    @Override
    public List<String> unbilled(Resource resource) {
        return mode(resource.component()) == VolumeMode.USUAL ? List.of() : List.of("any fee for its preview mode");
    }

    private static Figure capacity(Resource resource) {
        return Provisioned.capacity(
                resource.figure(CAPACITY), provisionedTib(resource.component()), resource.fact("netapp.step"));
    }

    /** A limit that the catalog gives for each TiB. */
    private static Figure bySize(Resource resource, String label, Dimension dimension, String fact) {
        return Figure.product(label, dimension, Provisioned.tibOf(capacity(resource)), resource.fact(fact));
    }
}
