package feedline.cloud.lustre;

import feedline.analysis.flow.LustreEfficiency;
import feedline.catalog.Source;
import feedline.design.Component;
import feedline.design.value.Property;
import feedline.kind.Change;
import feedline.kind.Charge;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.Usage;
import feedline.kind.role.Need;
import feedline.kind.role.Store;
import feedline.kind.store.Provisioned;
import feedline.kind.store.Resizer;
import feedline.kind.store.SteppedKind;
import feedline.kind.store.StoreBuilder;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Quantity;
import feedline.quantity.Rounding;
import feedline.quantity.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.apache.commons.collections4.ListUtils;

/** What every cloud's managed Lustre has in common: its tier gives each TiB so much bandwidth. */
public abstract class ManagedLustreKind<T extends ManagedLustreKind.Tier> extends SteppedKind {
    /** Sizes are in the unit that its cloud sells by, and the smallest is one step. */
    public interface Tier {
        int megabytesPerTib();

        int step();

        /** The largest size that needs no request to support. */
        int max();

        Source source();

        default int stepAt(double size) {
            return step();
        }

        /** The smallest size on sale that holds this much. */
        default double roundedUp(double size) {
            return Math.max(1, Rounding.up(size / stepAt(size))) * stepAt(size);
        }
    }

    private final Property<T> tier;
    private final Unit unit;

    protected ManagedLustreKind(
            String id,
            String title,
            Property<T> tier,
            Property<Quantity> capacity,
            Unit unit,
            List<Property<?>> others,
            Template template) {
        super(id, title, capacity, ListUtils.union(List.of(tier, capacity, LIFETIME), others), template);
        this.tier = tier;
        this.unit = unit;
    }

    /** A size in its cloud's unit, in words. */
    protected abstract String sizeText(double size);

    /** A share of the documented bandwidth that is delivered, with the evidence for it on this cloud. */
    protected abstract Figure shareDelivered(double share);

    @Override
    public final Quantity provisioned(Component store) {
        return Quantity.of(sizeOf(store), unit);
    }

    @Override
    public final Quantity step(Component store) {
        return Quantity.of(store.get(tier).stepAt(sizeOf(store)), unit);
    }

    @Override
    public final String detail(Resource resource) {
        return "Lustre " + resource.get(tier).megabytesPerTib() + " · " + sizeText(sizeOf(resource.component()));
    }

    /** The smallest size of each tier that meets the need. */
    @Override
    public final List<Change> resizings(Resource resource, Need need) {
        Component today = resource.component();
        Resizer resizer = new Resizer(resource, need);
        List<Resizer.Fit> fits = new ArrayList<>();
        for (T each : tier.type().choices()) {
            IntFunction<Component> setting = steps -> today.with(tier, each)
                    .with(capacity(), Quantity.of(each.roundedUp((double) steps * each.step()), unit));
            resizer.smallest(1, each.max() / each.step(), setting).ifPresent(fits::add);
        }
        return resizer.changes(fits, changed -> difference(today, changed));
    }

    /** The size that would be created, with the rounding behind it. */
    protected final Figure capacityFigure(Resource resource) {
        Quantity step = step(resource.component());
        Figure stepFigure = resource.get(tier)
                .source()
                .figure("Size step", step.value(), Dimension.BYTES)
                .shownAs(sizeText(step.in(unit)));
        return Provisioned.capacity(resource.figure(capacity()), tibOf(resource), stepFigure);
    }

    /** A store with its capacity and bandwidth, to which the cloud adds its other limits. */
    protected final StoreBuilder rated(Resource resource, Figure capacity) {
        T chosen = resource.get(tier);
        double rate = chosen.megabytesPerTib() * Unit.MB_PER_S.size();
        Figure perTib = chosen.source()
                .figure("Bandwidth of the tier", rate, Dimension.BYTES_PER_SECOND)
                .shownAs(tier.type().label(chosen));
        Figure documented =
                Figure.product("Documented bandwidth", Dimension.BYTES_PER_SECOND, Provisioned.tibOf(capacity), perTib);
        StoreBuilder store = new StoreBuilder(resource, LIFETIME);
        store.limit(Store.Limit.CAPACITY, capacity);
        store.limit(
                Store.Limit.READ,
                derated("Read bandwidth", documented, LustreEfficiency.readShare(documented.value())));
        store.limit(Store.Limit.WRITE, derated("Write bandwidth", documented, LustreEfficiency.writeShare()));
        store.documented(documented, documented);
        return store;
    }

    protected final Charge capacityCharge(Resource resource, String item, Usage usage) {
        String description = "Lustre capacity, " + tier.type().label(resource.get(tier));
        return Provisioned.charge(description, item, tibOf(resource), usage);
    }

    private double sizeOf(Component store) {
        return store.get(tier).roundedUp(store.get(capacity()).in(unit));
    }

    private double tibOf(Resource resource) {
        return sizeOf(resource.component()) * unit.size() / Unit.TIB.size();
    }

    /** The label of a resizing, or nothing if it changes nothing. */
    private Optional<String> difference(Component today, Component changed) {
        String size = sizeText(sizeOf(changed));
        if (!changed.get(tier).equals(today.get(tier))) {
            return Optional.of("Change to " + changed.get(tier).megabytesPerTib() + " MB/s tier, " + size);
        }
        double growth = sizeOf(changed) - sizeOf(today);
        return growth == 0 ? Optional.empty() : Optional.of((growth > 0 ? "Grow to " : "Shrink to ") + size);
    }

    private Figure derated(String label, Figure documented, double share) {
        return Figure.product(label, Dimension.BYTES_PER_SECOND, documented, shareDelivered(share));
    }
}
