package feedline.cloud.azure.rules.network;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.cloud.azure.kinds.compute.AksKind;
import feedline.cloud.azure.kinds.network.SubnetKind;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.cloud.azure.kinds.storage.NetAppKind;
import feedline.design.Component;
import feedline.design.Values;
import feedline.kind.Resource;
import feedline.kind.role.Family;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A service that needs a dedicated subnet shares one. */
public final class SubnetSharing implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        return Checks.eachOfKind(analysis, SubnetKind.ID, SubnetSharing::concern);
    }

    private static Optional<Concern> concern(Inventory design, Resource subnet) {
        List<Resource> members =
                design.inside(subnet).stream().filter(Addresses::takesAny).toList();
        List<Resource> crowded = members.stream()
                .filter(member -> members.stream().anyMatch(other -> excludes(design, member, other)))
                .toList();
        if (crowded.isEmpty()) {
            return Optional.empty();
        }
        List<Resource> others = members.stream()
                .filter(other -> crowded.stream().anyMatch(member -> excludes(design, member, other)))
                .toList();
        return Optional.of(Concern.of(
                        Inventory.subject(crowded, "needs a subnet of its own", "need subnets of their own"),
                        "Subnet " + subnet.name() + " also contains " + Inventory.names(others) + ".",
                        Inventory.ids(Stream.concat(Stream.of(subnet), crowded.stream())
                                .toList()))
                .offering(() -> AddressPlan.edit(
                        "Move " + Inventory.names(crowded) + " to a new subnet",
                        design.analysis(),
                        plan -> moved(plan, subnet, crowded))));
    }

    private static AddressPlan moved(AddressPlan plan, Resource subnet, List<Resource> members) {
        Optional<Resource> network = subnet.enclosing(Family.NETWORK);
        if (network.isPresent()) {
            return plan.withMembers(network.get().id(), members);
        }
        String id = plan.design().freeId("network");
        return plan.withNetwork(id, "Network", subnet.region(), Values.NONE)
                .with(plan.resource(subnet.id()).component().with(Component.IN, id))
                .withRange(subnet.id(), subnet.get(SubnetKind.CIDR).prefix())
                .withMembers(id, members);
    }

    private static boolean excludes(Inventory design, Resource member, Resource other) {
        return switch (member.component().kind()) {
            case NetAppKind.ID, AzureServices.BASTION ->
                !other.is(member.component().kind());
            case LustreKind.ID ->
                Stream.concat(Stream.of(other), design.orchestratorsOf(other).stream())
                        .anyMatch(resource -> resource.is(AksKind.ID));
            default -> false;
        };
    }
}
