package feedline.kind.store;

import feedline.design.Lifetime;
import feedline.design.MeasuredValues;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.Resource;
import feedline.kind.role.Identity;
import feedline.kind.role.Pool;
import feedline.kind.role.Store;
import feedline.quantity.Figure;
import feedline.quantity.Origin;
import feedline.quantity.Quantity;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/** Collects a store's limits, and lets the user's own measurements replace the estimates. */
public final class StoreBuilder {
    public static final Property<Quantity> MEASURED_THROUGHPUT = Property.optional(
                    "measuredThroughput", "Measured reads", QuantityType.RATE, "estimated")
            .help("The read throughput from your own benchmark. It replaces the estimate.")
            .rarely();
    public static final Property<Double> MEASURED_OPENS = Property.optional(
                    "measuredOpensPerSecond", "Measured opens/s", NumberType.PER_SECOND, "estimated")
            .help("The file opens a second from your own benchmark. It replaces the estimate.")
            .rarely();

    public static final Property<Quantity> MEASURED_CLIENT_READS = Property.optional(
                    "measuredClientReads", "Measured reads, one VM", QuantityType.RATE, "estimated")
            .help("The read throughput of one VM in your own benchmark. The storage's total limit still applies.")
            .rarely();
    public static final Property<Quantity> MEASURED_CLIENT_WRITES = Property.optional(
                    "measuredClientWrites", "Measured writes, one VM", QuantityType.RATE, "estimated")
            .help("The write throughput of one VM in your own benchmark.")
            .rarely();
    public static final Property<Double> MEASURED_CLIENT_RANDOM_READS = Property.optional(
                    "measuredClientRandomReads", "Measured random reads/s, one VM", NumberType.PER_SECOND, "estimated")
            .help("The random reads a second that one VM made in your own benchmark.")
            .rarely();

    private final Resource resource;
    private final Identity identity;
    private final Set<Store.Trait> traits = EnumSet.noneOf(Store.Trait.class);
    private final Map<Store.Limit, Figure> limits = new EnumMap<>(Store.Limit.class);
    private final List<String> caveats = new ArrayList<>();
    private @Nullable String host;

    public StoreBuilder(Resource resource, Property<Lifetime> lifetime) {
        this.resource = resource;
        this.identity = resource.identity(lifetime);
    }

    /** A kind's own properties, followed by the measurements that every store takes. */
    public static List<Property<?>> withMeasurements(Property<?>... own) {
        return ListUtils.union(
                List.of(own),
                List.of(
                        MEASURED_THROUGHPUT,
                        MEASURED_OPENS,
                        MEASURED_CLIENT_READS,
                        MEASURED_CLIENT_WRITES,
                        MEASURED_CLIENT_RANDOM_READS));
    }

    public void limit(Store.Limit limit, Figure figure) {
        limits.put(limit, figure);
    }

    /** Sets the documented rates, which are also the delivered ones unless those are given. */
    public void documented(Figure read, Figure write) {
        limit(Store.Limit.DOCUMENTED_READ, read);
        limit(Store.Limit.DOCUMENTED_WRITE, write);
        limits.putIfAbsent(Store.Limit.READ, read);
        limits.putIfAbsent(Store.Limit.WRITE, write);
    }

    public void trait(Store.Trait trait) {
        traits.add(trait);
    }

    public void caveat(String text) {
        caveats.add(text);
    }

    public void hostedOn(Pool pool) {
        host = pool.id();
    }

    public Store build() {
        measured(MEASURED_THROUGHPUT).ifPresent(rate -> {
            limit(Store.Limit.READ, rate);
            trait(Store.Trait.MEASURED);
            // A benchmark above the default quota shows that the quota has been raised.
            limits.computeIfPresent(
                    Store.Limit.REGIONAL_READ, (limit, quota) -> quota.value() < rate.value() ? rate : quota);
        });
        measured(MEASURED_CLIENT_READS).ifPresent(rate -> {
            limit(Store.Limit.CLIENT_READ, rate);
            trait(Store.Trait.MEASURED_CLIENT);
        });
        measured(MEASURED_CLIENT_WRITES).ifPresent(rate -> limit(Store.Limit.CLIENT_WRITE, rate));
        measured(MEASURED_CLIENT_RANDOM_READS).ifPresent(rate -> limit(Store.Limit.CLIENT_RANDOM_READS, rate));
        measured(MEASURED_OPENS).ifPresent(rate -> {
            limit(Store.Limit.OPENS, rate);
            trait(Store.Trait.MEASURED_OPENS);
        });
        // Creating a file opens it.
        Figure opens = limits.get(Store.Limit.OPENS);
        limits.computeIfPresent(
                Store.Limit.CREATES,
                (limit, creates) -> opens != null && opens.value() < creates.value() ? opens : creates);
        return new Store(
                identity, resource.kind().family(), Set.copyOf(traits), Map.copyOf(limits), host, List.copyOf(caveats));
    }

    private Optional<Figure> measured(Property<?> benchmark) {
        return MeasuredValues.figure(resource.values(), benchmark)
                .map(figure -> figure.origin() == Origin.MEASURED ? figure : typed(figure));
    }

    private static Figure typed(Figure entered) {
        return entered.origin() == Origin.ASSUMED
                ? entered.noting("scaled from your own benchmark of another size")
                : Figure.input(
                        entered.label(), entered.value(), entered.dimension(), Origin.MEASURED, "your own benchmark");
    }
}
