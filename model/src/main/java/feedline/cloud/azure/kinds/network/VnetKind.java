package feedline.cloud.azure.kinds.network;

import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.design.Component;
import feedline.design.Lifetime;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.design.value.TextType;
import feedline.kind.Charge;
import feedline.kind.ComponentKind;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.TransitKind;
import feedline.kind.Usage;
import feedline.kind.billing.Fees;
import feedline.kind.role.Family;
import feedline.kind.role.Role;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.quantity.Spelling;
import feedline.quantity.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A virtual network: a boundary that holds subnets. */
public final class VnetKind extends ComponentKind implements TransitKind {
    public static final String ID = "azure.vnet";

    public static final Property<Cidr> CIDR = Property.written("cidr", "Address range", Cidr.TYPE, "10.0.0.0/16")
            .help("Its subnets must lie inside this range.");
    public static final Property<String> SUBSCRIPTION = Property.optional(
                    "subscription", "Subscription", TextType.TEXT, "one for the whole design")
            .help("The subscription for the network and everything in it.")
            .rarely();
    public static final Property<List<String>> PEERS = Component.PEERS;
    public static final Property<Quantity> PEERED_TRAFFIC = Property.written(
                    "peeredTraffic", "Peered traffic a month", QuantityType.SIZE_OR_NONE, "100 GB")
            .help(
                    "The traffic on each peering listed here, in either direction, in addition to the data on the design's links.")
            .rarely();
    public static final Property<Lifetime> LIFETIME = Lifetime.property().rarely();

    public static boolean arePeered(Component one, Component other) {
        return lists(one, other) || lists(other, one);
    }

    /** Whether two components reach each other through a peering of their networks. */
    public static boolean crossesPeering(Resource one, Resource other) {
        return networkOf(one)
                .flatMap(here -> networkOf(other).filter(there -> arePeered(here.component(), there.component())))
                .isPresent();
    }

    /** A Blob account is in a network only through its private endpoint. */
    static Optional<Resource> networkOf(Resource resource) {
        return resource.enclosing(Family.NETWORK)
                .filter(network -> network.kind().id().equals(ID))
                .filter(network ->
                        resource.kind().family() != Family.OBJECT_STORE || resource.get(Safeguards.PRIVATE_ENDPOINT));
    }

    private static boolean lists(Component network, Component other) {
        return other.kind().equals(ID)
                && !other.id().equals(network.id())
                && network.find(PEERS).orElse(List.of()).stream()
                        .map(Spelling::loose)
                        .anyMatch(peer ->
                                peer.equals(Spelling.loose(other.id())) || peer.equals(Spelling.loose(other.name())));
    }

    private static List<Component> listedPeers(Resource resource) {
        if (resource.find(PEERS).isEmpty()) {
            return List.of();
        }
        return resource.design().components().stream()
                .filter(other -> lists(resource.component(), other))
                .toList();
    }

    public VnetKind() {
        super(
                ID,
                "Azure virtual network",
                Family.NETWORK,
                List.of(CIDR, SUBSCRIPTION, PEERS, PEERED_TRAFFIC, LIFETIME),
                Template.of(ID, "Virtual network", "Network", "vnet"));
    }

    @Override
    public String detail(Resource resource) {
        return resource.get(CIDR)
                + resource.find(Component.ENVIRONMENT)
                        .map(environment -> " · " + environment)
                        .orElse("");
    }

    @Override
    public String hint(Resource resource, Property<?> property) {
        return property.equals(PEERS) && resource.values().isEntered(PEERS)
                ? Format.count(listedPeers(resource).size(), "network") + " found"
                : "";
    }

    @Override
    public Role.Boundary role(Resource resource) {
        return new Role.Boundary(resource.identity(LIFETIME), resource.get(CIDR).sizeFigure());
    }

    @Override
    public boolean carries(Resource resource, Resource near, Resource far) {
        return crossesPeering(near, far);
    }

    /** It pays for both ends of the traffic that is entered on it, and for its own end of the work's. */
    @Override
    public List<Charge> charges(Resource resource, Usage usage) {
        List<Component> peers = listedPeers(resource);
        List<Charge> charges = new ArrayList<>();
        for (String reach : List.of("global", "local")) {
            long peerings = peers.stream()
                    .filter(peer -> reachOf(resource, peer).equals(reach))
                    .count();
            for (String end : List.of("egress", "ingress")) {
                List<Usage.Traffic> linked = usage.traffic().stream()
                        .filter(traffic -> traffic.outward() == end.equals("egress"))
                        .filter(traffic -> Optional.ofNullable(traffic.peer())
                                .flatMap(VnetKind::networkOf)
                                .filter(network ->
                                        reachOf(resource, network.component()).equals(reach))
                                .isPresent())
                        .toList();
                double gb = resource.get(PEERED_TRAFFIC).in(Unit.GB) * peerings;
                String item = "peering/" + reach + "-" + end;
                new Fees(usage)
                        .carried("peering", "Peering, " + reach + " " + end, item, gb, linked)
                        .forEach(charges::add);
            }
        }
        return charges;
    }

    private static String reachOf(Resource resource, Component peer) {
        return resource.design().regionOf(peer).equals(resource.region()) ? "local" : "global";
    }
}
