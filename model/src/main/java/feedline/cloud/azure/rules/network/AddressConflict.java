package feedline.cloud.azure.rules.network;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.analysis.query.Phrases;
import feedline.change.Edits;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.cloud.azure.kinds.network.Cidr;
import feedline.cloud.azure.kinds.network.SubnetKind;
import feedline.cloud.azure.kinds.network.VnetKind;
import feedline.kind.Resource;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Address ranges clash. */
public final class AddressConflict implements Rule {
    private static final Cidr INFINIBAND = Cidr.parse("172.16.0.0/16");
    private static final List<Cidr> FORBIDDEN = List.of(
            Cidr.parse("224.0.0.0/4"),
            Cidr.parse("127.0.0.0/8"),
            Cidr.parse("169.254.0.0/16"),
            Cidr.parseAnySize("168.63.129.16"),
            Cidr.parseAnySize("255.255.255.255"));

    @Override
    public boolean readsAddresses() {
        return true;
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis);
        Peerings peerings = new Peerings(design);
        return design.ofKind(VnetKind.ID).stream()
                .flatMap(network -> Stream.concat(
                        ofNetwork(design, peerings, network).stream(), ofSubnets(design, network).stream()))
                .toList();
    }

    private static Optional<Concern> ofNetwork(Inventory design, Peerings peerings, Resource network) {
        Cidr range = network.get(VnetKind.CIDR);
        List<String> clashes = new ArrayList<>();
        FORBIDDEN.stream().filter(range::overlaps).forEach(kept -> clashes.add(kept + ", which Azure reserves"));
        if (range.overlaps(INFINIBAND)
                && design.inside(network).stream()
                        .anyMatch(member -> member.has(VmPoolKind.SIZE)
                                && member.get(VmPoolKind.SIZE).hasRdma())) {
            clashes.add(INFINIBAND + ", which InfiniBand uses");
        }
        peerings.of(network).stream()
                .filter(peer -> peer.id().compareTo(network.id()) < 0
                        && peer.get(VnetKind.CIDR).overlaps(range))
                .forEach(peer -> clashes.add(peer.get(VnetKind.CIDR) + " of its peer " + peer.name()));
        return clashes.isEmpty()
                ? Optional.empty()
                : Optional.of(Concern.that(
                                network,
                                "has an address conflict",
                                range + " overlaps " + String.join("; and ", clashes) + ".")
                        .offering(() -> AddressPlan.edit(
                                "Move it to a free range", design.analysis(), plan -> plan.renumbered(network.id()))));
    }

    private static Optional<Concern> ofSubnets(Inventory design, Resource network) {
        List<Resource> sound = new ArrayList<>();
        List<Resource> misplaced = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (Resource subnet : design.inside(network).stream()
                .filter(member -> member.is(SubnetKind.ID))
                .toList()) {
            Cidr range = subnet.get(SubnetKind.CIDR);
            Optional<String> fault = network.get(VnetKind.CIDR).contains(range)
                    ? sound.stream()
                            .filter(other -> other.get(SubnetKind.CIDR).overlaps(range))
                            .findFirst()
                            .map(other -> "overlaps " + described(other))
                    : Optional.of("is outside " + network.get(VnetKind.CIDR));
            fault.ifPresent(words -> faults.add(described(subnet) + " " + words + "."));
            (fault.isPresent() ? misplaced : sound).add(subnet);
        }
        if (misplaced.isEmpty()) {
            return Optional.empty();
        }
        String label =
                "Give " + Inventory.names(misplaced) + Phrases.agreeing(misplaced, " a free range", " free ranges");
        return Optional.of(Concern.of(
                        "The subnets of " + network.name() + " have conflicting ranges",
                        String.join(" ", faults),
                        Inventory.ids(misplaced))
                .offering(() -> Edits.all(
                        label,
                        misplaced.stream()
                                .map(subnet -> AddressPlan.edit(
                                        label,
                                        design.analysis(),
                                        plan -> plan.withRange(
                                                subnet.id(),
                                                subnet.get(SubnetKind.CIDR).prefix())))
                                .toList())));
    }

    private static String described(Resource subnet) {
        return subnet.name() + " (" + subnet.get(SubnetKind.CIDR) + ")";
    }
}
