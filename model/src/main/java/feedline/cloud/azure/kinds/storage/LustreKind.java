package feedline.cloud.azure.kinds.storage;

import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.cloud.azure.kinds.network.TrafficCharges;
import feedline.cloud.lustre.ManagedLustreKind;
import feedline.design.Component;
import feedline.design.value.ChoiceType;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.design.value.ValueRange;
import feedline.kind.Charge;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.Usage;
import feedline.kind.role.Store;
import feedline.kind.store.Provisioned;
import feedline.kind.store.StoreBuilder;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Origin;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import java.util.List;
import java.util.Objects;

/** Azure Managed Lustre, whose bandwidth follows its tier and size. */
public final class LustreKind extends ManagedLustreKind<LustreTier> {
    public static final String ID = "azure.lustre";

    public static final Property<LustreTier> SKU = Property.written(
                    "sku",
                    "Tier",
                    new ChoiceType<>("a Lustre tier", LustreTier.ALL, LustreTier::sku, LustreKind::rateOf),
                    "AMLFS-Durable-Premium-250")
            .help("The throughput per TiB of capacity.");
    public static final Property<Quantity> CAPACITY = Property.written(
                    "capacity", "Capacity", QuantityType.SIZE, "16 TiB")
            .help("Rounded up to the tier's next size step, which sets both cost and throughput.");
    public static final Property<Double> OPENS_PER_SECOND = Property.of(
                    "opensPerSecond", "File opens/s", NumberType.PER_SECOND, 50_000.0)
            .guessed(
                    "16700",
                    "150000",
                    Origin.SOURCED,
                    "three times either way, from self-built Lustre in the IO500 lists of 2018 and 2019")
            .help(
                    "For the whole file system. Azure publishes no figure. Self-built Lustre measured 14,000 to 174,000 in the IO500 lists of 2018 and 2019, so the default is uncertain by about three times either way.")
            .rarely();
    public static final Property<Double> IMPORTS_PER_SECOND = Property.of(
                    "importsPerSecond", "Files imported/s", NumberType.PER_SECOND, 50_000.0)
            .guessed(
                    "16700",
                    "150000",
                    Origin.ASSUMED,
                    "no figure is published, so it is assumed to be as uncertain as file opens")
            .help(
                    "Files imported from Blob, with their contents. Azure publishes no figure, so the default equals the rate of file opens. Auto-import is a different mechanism, and handles 2,000 changes a second. An import job reports its own rate.")
            .rarely();

    public static final Property<Boolean> AUTO_IMPORT = Property.flag("autoImport", "Import automatically")
            .help("Follows changes in the linked Blob account through its change feed.")
            .rarely();

    private static final String FITTED = "fitted to Microsoft's MLPerf Storage v3.0 runs";

    /** The size that Azure would create. */
    public static double provisionedTib(Component lustre) {
        return lustre.get(SKU).roundedUp(lustre.get(CAPACITY).in(Unit.TIB));
    }

    public LustreKind() {
        super(
                ID,
                "Azure Managed Lustre",
                SKU,
                CAPACITY,
                Unit.TIB,
                StoreBuilder.withMeasurements(
                        AUTO_IMPORT, Safeguards.CUSTOMER_KEY, OPENS_PER_SECOND, IMPORTS_PER_SECOND),
                Template.of(ID, "Managed Lustre", "File systems", "lustre"));
    }

    @Override
    protected String sizeText(double tib) {
        return Provisioned.inTib(tib);
    }

    @Override
    protected Figure shareDelivered(double share) {
        return Figure.input("Share delivered", share, Dimension.SHARE, Origin.MEASURED, FITTED);
    }

    @Override
    public String hint(Resource resource, Property<?> property) {
        return property.equals(CAPACITY) ? "steps of " + resource.get(SKU).step() : "";
    }

    @Override
    public Store role(Resource resource) {
        StoreBuilder store = rated(resource, capacityFigure(resource));
        Figure opens = resource.figure(OPENS_PER_SECOND);
        ValueRange<Double> likely =
                Objects.requireNonNull(OPENS_PER_SECOND.guess()).range();
        store.limit(
                Store.Limit.OPENS,
                opens.origin() == Origin.ASSUMED && opens.value() > likely.low() && opens.value() < likely.high()
                        ? opens.between(likely.low(), likely.high())
                        : opens);
        store.limit(Store.Limit.OBJECT_IMPORTS, resource.figure(IMPORTS_PER_SECOND));
        store.limit(Store.Limit.OBJECT_TRANSFER, resource.fact("lustre.blob-transfer"));
        store.limit(Store.Limit.RANDOM_READS, resource.fact("lustre.random-reads"));
        store.limit(Store.Limit.SINGLE_FILE, resource.fact("lustre.single-file"));
        store.limit(Store.Limit.LATENCY, resource.fact("lustre.latency"));
        store.caveat("No limit is published for one Lustre client, so only the VM's network limits it.");
        return store.build();
    }

    @Override
    public List<Charge> charges(Resource resource, Usage usage) {
        Charge capacity = capacityCharge(resource, "lustre/" + resource.get(SKU).sku(), usage);
        return TrafficCharges.after(List.of(capacity), resource, usage);
    }

    private static String rateOf(LustreTier tier) {
        return tier.megabytesPerTib() + " MB/s per TiB";
    }
}
