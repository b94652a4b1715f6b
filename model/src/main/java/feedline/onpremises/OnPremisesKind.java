package feedline.onpremises;

import feedline.design.Lifetime;
import feedline.design.value.ChoiceType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.ComponentKind;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.role.Family;
import feedline.kind.role.Store;
import feedline.kind.store.StoreBuilder;
import feedline.quantity.Quantity;

/** Data in the customer's own data center, and the line that brings it in. */
public final class OnPremisesKind extends ComponentKind {
    public static final String ID = "on-premises";

    public static final Property<Quantity> STORED = Property.written(
                    "stored", "Stored", QuantityType.SIZE_OR_NONE, "1 TiB")
            .help("The amount of data to upload to the cloud.");
    public static final Property<Quantity> BANDWIDTH = Property.written(
                    "bandwidth", "Bandwidth", QuantityType.RATE, "1 Gbps")
            .help("The network bandwidth available for the upload.");
    private static final ChoiceType<String> LINES = ChoiceType.words("a connection", "internet", "expressroute")
            .labelled(word -> word.equals("internet") ? "Internet" : "Private circuit");
    public static final Property<String> CONNECTION = Property.of("connection", "Connection", LINES, "internet")
            .help("A private circuit is ExpressRoute or Cloud Interconnect. Its fees are not in the total.");
    public static final Property<Lifetime> LIFETIME = Lifetime.property().rarely();

    /** The name of a private circuit to the cloud that its data goes to. */
    public static String circuit(Resource resource) {
        return resource.links()
                .map(link -> resource.other(link.to()))
                .findFirst()
                .orElse(resource)
                .cloud()
                .circuitNoun();
    }

    public OnPremisesKind() {
        super(
                ID,
                "On-premises data",
                Family.ON_PREMISES,
                StoreBuilder.withMeasurements(STORED, BANDWIDTH, CONNECTION, LIFETIME),
                Template.of(ID, "On-premises data", "Sources", "on-premises"));
    }

    @Override
    public String detail(Resource resource) {
        return (resource.get(CONNECTION).equals("internet") ? "Internet" : circuit(resource)) + " · "
                + resource.get(BANDWIDTH);
    }

    @Override
    public Store role(Resource resource) {
        StoreBuilder store = new StoreBuilder(resource, LIFETIME);
        store.trait(Store.Trait.DURABLE);
        store.limit(Store.Limit.STORED, resource.figure(STORED));
        store.documented(resource.figure(BANDWIDTH), resource.figure(BANDWIDTH));
        store.caveat(
                "The total leaves out the fees for the network link, including any private circuit, and a gateway unless one is drawn.");
        store.caveat("The upload is assumed to use the full bandwidth, however small the files are.");
        return store.build();
    }
}
