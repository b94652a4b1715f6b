package feedline.cloud.google.kinds;

import feedline.design.Lifetime;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.Charge;
import feedline.kind.ComponentKind;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.Usage;
import feedline.kind.billing.Fees;
import feedline.kind.role.Family;
import feedline.kind.role.Store;
import feedline.kind.store.StoreBuilder;
import feedline.quantity.Figure;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import java.util.List;
import java.util.Optional;

/** Storage from a partner. No rates or prices are published, so they come from the vendor's quote. */
public final class PartnerStoreKind extends ComponentKind {
    public static final Property<Quantity> CAPACITY = Property.written(
                    "capacity", "Capacity", QuantityType.SIZE, "10 TiB")
            .help("Billed whether or not it is full.");
    public static final Property<Quantity> THROUGHPUT = Property.written(
                    "throughput", "Read throughput", QuantityType.RATE, "1 GB/s")
            .help("A placeholder until you enter the vendor's figure.");
    public static final Property<Quantity> WRITE_THROUGHPUT = Property.optional(
                    "writeThroughput", "Write throughput", QuantityType.RATE, "shared with reads")
            .help("If empty, reads and writes share the read throughput.");
    public static final Property<Double> PRICE = Property.optional(
                    "price", "Price per GiB-month", NumberType.between(0, 1e6), "not known")
            .help("In US dollars, from the vendor's quote, with licences and the VMs and disks that it runs on.")
            .inConfidence();
    public static final Property<Quantity> LATENCY = Property.optional(
                    "latency", "Latency", QuantityType.DURATION, "not known")
            .help("The time for one request when the storage is idle.")
            .rarely();
    public static final Property<Lifetime> LIFETIME = Lifetime.property(Lifetime.ALWAYS);

    public static final PartnerStoreKind ONTAP =
            new PartnerStoreKind("gcp.ontap", "NetApp Cloud Volumes ONTAP", "NetApp ONTAP", "ontap");
    public static final PartnerStoreKind INFINIA =
            new PartnerStoreKind("gcp.infinia", "DDN Infinia", "DDN Infinia", "infinia");
    public static final PartnerStoreKind OTHER =
            new PartnerStoreKind("gcp.partner-store", "Partner store on Google Cloud", "Partner store", "other");

    private final String shortTitle;
    private final String item;

    private PartnerStoreKind(String id, String title, String shortTitle, String item) {
        super(
                id,
                title,
                Family.FILE_SYSTEM,
                StoreBuilder.withMeasurements(CAPACITY, THROUGHPUT, WRITE_THROUGHPUT, PRICE, LIFETIME, LATENCY),
                Template.of(id, shortTitle, GoogleKinds.STORAGE, id.replace('.', '-')));
        this.shortTitle = shortTitle;
        this.item = item;
    }

    @Override
    public String detail(Resource resource) {
        return shortTitle + " · " + resource.get(CAPACITY);
    }

    @Override
    public Store role(Resource resource) {
        StoreBuilder store = new StoreBuilder(resource, LIFETIME);
        store.trait(Store.Trait.DURABLE);
        Figure capacity = resource.figure(CAPACITY);
        store.limit(
                Store.Limit.CAPACITY,
                equals(ONTAP)
                        ? Figure.least("Capacity", List.of(capacity, resource.fact("gcp.ontap.capacity")))
                        : capacity);
        Optional<Figure> writes = resource.values().findFigure(WRITE_THROUGHPUT);
        store.documented(resource.figure(THROUGHPUT), writes.orElse(resource.figure(THROUGHPUT)));
        if (writes.isEmpty()) {
            store.trait(Store.Trait.ONE_ALLOWANCE);
        }
        resource.values().findFigure(LATENCY).ifPresent(latency -> store.limit(Store.Limit.LATENCY, latency));
        store.caveat("The vendor publishes no limits, so only those that you enter are modelled.");
        return store.build();
    }

    @Override
    public List<Charge> charges(Resource resource, Usage usage) {
        double gib = resource.get(CAPACITY).in(Unit.GIB);
        List<Charge> capacity = new Fees(usage)
                .monthly(Charge.CAPACITY, shortTitle + " capacity", "gcp/partner/" + item, gib, "GiB")
                .map(charge -> resource.find(PRICE).map(charge::pricedAt).orElse(charge))
                .toList();
        return GoogleKinds.withEgress(capacity, resource, usage);
    }
}
