package feedline.cloud.google.kinds;

import feedline.cloud.lustre.ManagedLustreKind;
import feedline.design.value.ChoiceType;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.Charge;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.Usage;
import feedline.kind.role.Store;
import feedline.kind.store.Provisioned;
import feedline.kind.store.StoreBuilder;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Origin;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import java.util.List;

/** Google Cloud Managed Lustre, which is sized in GiB and rated for each TiB. */
public final class GoogleLustreKind extends ManagedLustreKind<GoogleLustreTier> {
    public static final String ID = "gcp.lustre";

    public static final Property<GoogleLustreTier> TIER = Property.written(
                    "tier",
                    "Tier",
                    new ChoiceType<>(
                            "a Managed Lustre tier",
                            GoogleLustreTier.ALL,
                            tier -> String.valueOf(tier.megabytesPerTib()),
                            GoogleLustreKind::rateOf),
                    "500")
            .help("The throughput per TiB of capacity. It is fixed when the instance is created.");
    public static final Property<Quantity> CAPACITY = Property.written(
                    "capacity", "Capacity", QuantityType.SIZE, "18000 GiB")
            .help(
                    "Rounded up to the tier's next size step, which sets both cost and throughput. An instance can grow, but not shrink.");
    public static final Property<Double> OPENS_PER_SECOND = Property.optional(
                    "opensPerSecond", "File opens/s", NumberType.PER_SECOND, "by tier and size")
            .help(
                    "For the whole file system. The default is Google's published rate of file stats, the nearest figure available.")
            .rarely();

    private static final String AS_ON_AZURE =
            "no benchmark is known on Google Cloud, so Azure's measured share is assumed";

    public GoogleLustreKind() {
        super(
                ID,
                "Google Cloud Managed Lustre",
                TIER,
                CAPACITY,
                Unit.GIB,
                StoreBuilder.withMeasurements(OPENS_PER_SECOND),
                Template.of(ID, "Google Lustre", GoogleKinds.STORAGE, "gcp-lustre"));
    }

    @Override
    protected String sizeText(double gib) {
        return Format.whole(gib) + " GiB";
    }

    @Override
    protected Figure shareDelivered(double share) {
        return Figure.input("Share delivered", share, Dimension.SHARE, Origin.ASSUMED, AS_ON_AZURE);
    }

    @Override
    public String hint(Resource resource, Property<?> property) {
        return property.equals(CAPACITY)
                ? "steps of " + sizeText(step(resource.component()).in(Unit.GIB))
                : "";
    }

    @Override
    public Store role(Resource resource) {
        GoogleLustreTier tier = resource.get(TIER);
        Figure capacity = capacityFigure(resource);
        StoreBuilder store = rated(resource, capacity);
        Figure stats = metadata("File stats", tier.stats(), tier, capacity);
        store.limit(
                Store.Limit.OPENS,
                resource.values().findFigure(OPENS_PER_SECOND).orElse(stats));
        store.limit(Store.Limit.CREATES, metadata("File creates", tier.creates(), tier, capacity));
        Figure perTib = tier.source().figure("Random reads for each TiB", tier.readsPerTib(), Dimension.PER_SECOND);
        Figure randomReads = Figure.product("Random reads", Dimension.PER_SECOND, Provisioned.tibOf(capacity), perTib);
        store.limit(Store.Limit.RANDOM_READS, randomReads);
        store.limit(
                Store.Limit.LATENCY,
                resource.fact(tier.dynamic() ? "gcp.lustre.dynamic-latency" : "gcp.lustre.latency"));
        store.caveat("No limits are known for one client or for transfers with a bucket, so they are left out.");
        if (tier.dynamic()) {
            store.caveat("Its cache size is not published, so every read is assumed to have the latency of cold data.");
        }
        return store.build();
    }

    @Override
    public List<Charge> charges(Resource resource, Usage usage) {
        String item = "gcp/lustre/" + resource.get(TIER).megabytesPerTib();
        return GoogleKinds.withEgress(List.of(capacityCharge(resource, item, usage)), resource, usage);
    }

    private Figure metadata(String label, double eachStep, GoogleLustreTier tier, Figure capacity) {
        Figure steps = Figure.solved(
                "Steps of metadata performance",
                tier.metadataSteps(capacity.value() / Unit.GIB.size()),
                Dimension.NUMBER,
                "one for each " + sizeText(tier.metadataStep()) + ", rounded up",
                capacity);
        Figure perStep = tier.source().figure(label + " for each step", eachStep, Dimension.PER_SECOND);
        return Figure.product(label, Dimension.PER_SECOND, steps, perStep);
    }

    private static String rateOf(GoogleLustreTier tier) {
        return (tier.dynamic() ? "Dynamic, " : "") + tier.megabytesPerTib() + " MB/s per TiB";
    }
}
