package feedline.kind.share;

import feedline.catalog.DataFile.Row;
import feedline.design.Component;
import feedline.design.Lifetime;
import feedline.design.value.ChoiceType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.Change;
import feedline.kind.Charge;
import feedline.kind.ComponentKind;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.Usage;
import feedline.kind.billing.Fees;
import feedline.kind.role.Family;
import feedline.kind.role.Need;
import feedline.kind.role.Store;
import feedline.kind.store.Provisioned;
import feedline.kind.store.Resizer;
import feedline.kind.store.StoreBuilder;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Origin;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import java.util.List;
import java.util.Optional;

/** A managed NFS share whose speed follows its size, such as Azure Files or Filestore. Its tiers are data. */
public final class FileShareKind extends ComponentKind {
    public static final Property<Quantity> CAPACITY = Property.written(
                    "capacity", "Capacity", QuantityType.SIZE, "1 TiB")
            .help(
                    "Rounded up to a size that the tier sells, which sets both cost and throughput. Billed whether or not it is full.");
    private static final Property<Lifetime> LIFETIME = Lifetime.property(Lifetime.ALWAYS);

    /** Adds its cloud's charges for what it sends away. */
    public interface Outbound {
        List<Charge> after(List<Charge> own, Resource resource, Usage usage);
    }

    private final Property<ShareTier> tier;
    private final Outbound outbound;

    /** Reads the tiers from {@code file-shares.csv} beside the owner. The first is the default. */
    public static FileShareKind of(String title, Template template, Class<?> owner, Outbound outbound) {
        List<ShareTier> tiers = ShareTier.beside(owner);
        Property<ShareTier> tier = Property.of(
                        "tier",
                        "Tier",
                        new ChoiceType<>("a tier of " + title, tiers, ShareTier::key, ShareTier::label),
                        tiers.get(0))
                .help("Sets the throughput per TiB, and whether the share survives a zone outage.");
        return new FileShareKind(title, template, tier, outbound);
    }

    private FileShareKind(String title, Template template, Property<ShareTier> tier, Outbound outbound) {
        super(
                template.kind(),
                title,
                Family.FILE_SYSTEM,
                StoreBuilder.withMeasurements(tier, CAPACITY, LIFETIME),
                template);
        this.tier = tier;
        this.outbound = outbound;
    }

    private double gibOf(Component share) {
        return share.get(tier).provisionedGib(share.get(CAPACITY).in(Unit.GIB));
    }

    private static String size(double gib) {
        return gib < Provisioned.GIB_A_TIB
                ? Format.number(gib) + " GiB"
                : Provisioned.inTib(gib / Provisioned.GIB_A_TIB);
    }

    @Override
    public String detail(Resource resource) {
        return resource.get(tier).label() + " · " + size(gibOf(resource.component()));
    }

    @Override
    public String hint(Resource resource, Property<?> property) {
        double gib = gibOf(resource.component());
        return property.equals(CAPACITY) && gib != resource.get(CAPACITY).in(Unit.GIB) ? "sold as " + size(gib) : "";
    }

    @Override
    public Store role(Resource resource) {
        double gib = gibOf(resource.component());
        Row range = resource.get(tier).rangeFor(gib);
        Figure asked = resource.figure(CAPACITY);
        Figure capacity = asked.value() == gib * Unit.GIB.size()
                ? asked
                : Figure.solved(
                                "Provisioned capacity",
                                gib * Unit.GIB.size(),
                                Dimension.BYTES,
                                "the nearest size that the tier sells",
                                asked)
                        .shownAs(size(gib));
        Figure operations = bySize(range, "iops", "most_iops", "Random reads", Dimension.PER_SECOND, capacity);

        StoreBuilder store = new StoreBuilder(resource, LIFETIME);
        store.trait(Store.Trait.DURABLE);
        if (range.text("shared").equals("yes")) {
            store.trait(Store.Trait.ONE_ALLOWANCE);
        }
        store.limit(Store.Limit.CAPACITY, capacity);
        store.documented(
                bySize(range, "read", "most_mib_s", "Read bandwidth", Dimension.BYTES_PER_SECOND, capacity),
                bySize(range, "write", "most_mib_s", "Write bandwidth", Dimension.BYTES_PER_SECOND, capacity));
        store.limit(Store.Limit.RANDOM_READS, operations);
        Figure eachOpen = Figure.input(
                "Operations for each open",
                1,
                Dimension.NUMBER,
                Origin.ASSUMED,
                "the minimum for one open; no rate of opens is published");
        store.limit(
                Store.Limit.OPENS,
                capped(
                        Figure.quotient("File opens", Dimension.PER_SECOND, operations, eachOpen),
                        range,
                        "most_opens",
                        1));
        store.caveat("Its latency and the limits of one client are left out, so small files may be read more slowly.");
        if (resource.get(CAPACITY).in(Unit.GIB) > gib + 1e-6) {
            store.caveat("This tier holds at most " + size(gib) + ", which is the size that is counted.");
        }
        return store.build();
    }

    /** A base, and so much more for each TiB, up to any ceiling. */
    private static Figure bySize(
            Row range, String column, String ceiling, String label, Dimension dimension, Figure capacity) {
        double scale = dimension == Dimension.BYTES_PER_SECOND ? Unit.MIB.size() : 1;
        Figure base = range.source().figure("Base amount", range.number(column + "_base") * scale, dimension);
        Figure perTib = range.source().figure("For each TiB", range.number(column + "_per_tib") * scale, dimension);
        Figure sized = Figure.product("For the size", dimension, Provisioned.tibOf(capacity), perTib);
        Figure rate = base.value() == 0
                ? sized
                : perTib.value() == 0 ? base : Figure.sum(label, dimension, List.of(base, sized));
        return capped(rate.named(label), range, ceiling, scale);
    }

    private static Figure capped(Figure rate, Row range, String column, double scale) {
        return range.text(column).isEmpty()
                ? rate
                : Figure.least(
                        rate.label(),
                        List.of(
                                rate,
                                range.source().figure("Limit of one share", range.number(column) * scale, (Dimension)
                                        rate.dimension())));
    }

    @Override
    public List<Charge> charges(Resource resource, Usage usage) {
        ShareTier chosen = resource.get(tier);
        return outbound.after(
                new Fees(usage)
                        .monthly(
                                Charge.CAPACITY,
                                title() + ", " + chosen.label(),
                                chosen.item(),
                                gibOf(resource.component()),
                                "GiB")
                        .toList(),
                resource,
                usage);
    }

    /** A resizing never trades away, or adds, redundancy across zones. */
    @Override
    public List<Change> resizings(Resource resource, Need need) {
        Resizer resizer = new Resizer(resource, need);
        Component now = resource.component();
        List<Resizer.Fit> fits = tier.type().choices().stream()
                .filter(other -> other.spansZones() == now.get(tier).spansZones())
                .flatMap(other ->
                        resizer
                                .smallest(1, other.mostGib(), gib -> sized(now, other, other.provisionedGib(gib)))
                                .stream())
                .toList();
        return resizer.changes(fits, changed -> label(now, changed));
    }

    private Component sized(Component share, ShareTier other, double gib) {
        Quantity capacity = gib % 256 == 0 && gib >= Provisioned.GIB_A_TIB
                ? Quantity.of(gib / Provisioned.GIB_A_TIB, Unit.TIB)
                : Quantity.of(gib, Unit.GIB);
        return (other.equals(share.get(tier)) ? share : share.with(tier, other)).with(CAPACITY, capacity);
    }

    private Optional<String> label(Component from, Component to) {
        if (!from.get(tier).equals(to.get(tier))) {
            return Optional.of("Change to " + to.get(tier).label() + ", " + size(gibOf(to)));
        }
        return gibOf(to) == gibOf(from)
                ? Optional.empty()
                : Optional.of((gibOf(to) > gibOf(from) ? "Grow to " : "Shrink to ") + size(gibOf(to)));
    }
}
