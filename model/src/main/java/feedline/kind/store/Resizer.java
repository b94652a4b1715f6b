package feedline.kind.store;

import feedline.design.Component;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.Change;
import feedline.kind.Resource;
import feedline.kind.role.Need;
import feedline.kind.role.Store;
import feedline.quantity.Bisection;
import feedline.quantity.Quantity;
import feedline.quantity.Rounding;
import feedline.quantity.Unit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Finds the smallest setting of a store that meets a need, by asking each candidate for its limits. */
public final class Resizer {

    /** A setting, and the share of the needed rates that it delivers, at most 1. */
    public record Fit(Component component, double met) {}

    private final Resource resource;
    private final Need need;
    private final double measuredShare;

    public Resizer(Resource resource, Need need) {
        this.resource = resource;
        this.need = need;
        this.measuredShare = resource.find(StoreBuilder.MEASURED_THROUGHPUT)
                .map(measured -> measured.value() / estimatedRead(resource.component()))
                .orElse(1.0);
    }

    /** What one allowance for reads and writes must be on paper, given how the user's benchmark fell short of it. */
    public double allowanceNeeded() {
        return (need.readRate() + need.writeRate()) / measuredShare;
    }

    /**
     * The first of some settings that holds the data and comes as near to the rates as the last one does.
     *
     * @param setting must give no less capacity or speed for a higher number
     */
    public Optional<Fit> smallest(int first, int last, IntFunction<Component> setting) {
        Store largest = estimate(setting.apply(last));
        if (!holds(largest)) {
            return Optional.empty();
        }
        // A limit on requests that no size raises cannot guide the choice of one.
        Store least = estimate(setting.apply(first));
        List<Store.Limit> growing = need.requests().keySet().stream()
                .filter(limit -> largest.valueOr(limit, 0) > least.valueOr(limit, 0))
                .toList();
        double best = met(largest, growing);
        int smallest = Bisection.first(first, last, number -> {
            Store store = estimate(setting.apply(number));
            return holds(store) && met(store, growing) >= best - Rounding.TOLERANCE;
        });
        return Optional.of(new Fit(setting.apply(smallest), best));
    }

    /**
     * The fits that meet the need or, when none does, all of them.
     *
     * @param label gives nothing for the setting that the store has already
     */
    public List<Change> changes(List<Fit> fits, Function<Component, Optional<String>> label) {
        boolean anyMeets = fits.stream().anyMatch(fit -> fit.met() == 1);
        return fits.stream()
                .filter(fit -> fit.met() == 1 || !anyMeets)
                .flatMap(fit -> label.apply(fit.component()).map(words -> change(words, fit.component())).stream())
                .toList();
    }

    public static String growOrShrink(double fromTib, double toTib) {
        return (toTib > fromTib ? "Grow to " : "Shrink to ") + Provisioned.inTib(toTib);
    }

    // A benchmark holds for the size that it ran on. Kept as it is, it would hide the change; dropped, it would
    // flatter it.
    private Change change(String label, Component changed) {
        Property<Quantity> measured = StoreBuilder.MEASURED_THROUGHPUT;
        double factor = estimatedRead(changed) / estimatedRead(resource.component());
        return changed.find(measured)
                .filter(rate -> factor != 1)
                .map(rate -> new Change(
                        label + ", scaling the measured reads",
                        changed.withValues(changed.values().assuming(measured, rounded(rate.value() * factor)))))
                .orElseGet(() -> new Change(label, changed));
    }

    private static Quantity rounded(double rate) {
        double allowed = Math.min(QuantityType.RATE.most(), Math.max(QuantityType.RATE.least(), rate));
        return Quantity.of(Math.ceil(allowed / Unit.MB_PER_S.size()), Unit.MB_PER_S);
    }

    private boolean holds(Store store) {
        return store.valueOr(Store.Limit.CAPACITY, 0) >= need.bytes() * (1 - Rounding.TOLERANCE)
                && store.holdsFiles(need.files());
    }

    private double met(Store store, List<Store.Limit> requests) {
        double reads = need.readRate() + (store.is(Store.Trait.ONE_ALLOWANCE) ? need.writeRate() : 0);
        double bandwidth = Math.min(
                share(store.valueOr(Store.Limit.READ, 0) * measuredShare, reads),
                share(store.valueOr(Store.Limit.WRITE, 0), need.writeRate()));
        return requests.stream()
                .mapToDouble(
                        limit -> share(store.valueOr(limit, 0), need.requests().getOrDefault(limit, 0.0)))
                .reduce(bandwidth, Math::min);
    }

    private static double share(double delivered, double needed) {
        return delivered >= needed * (1 - Rounding.TOLERANCE) ? 1 : delivered / needed;
    }

    private double estimatedRead(Component component) {
        return estimate(component).valueOr(Store.Limit.READ, 0);
    }

    private Store estimate(Component component) {
        Component unmeasured = component.without(StoreBuilder.MEASURED_THROUGHPUT);
        return (Store) new Resource(unmeasured, resource.design(), resource.kinds()).role();
    }
}
