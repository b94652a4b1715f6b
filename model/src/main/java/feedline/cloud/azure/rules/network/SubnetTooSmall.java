package feedline.cloud.azure.rules.network;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.cloud.azure.kinds.compute.AksKind;
import feedline.cloud.azure.kinds.network.SubnetKind;
import feedline.kind.Resource;
import feedline.kind.role.Role;
import feedline.quantity.Format;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.rules.Severity;
import java.util.List;
import java.util.Optional;

/** A subnet has fewer addresses than its members need. */
public final class SubnetTooSmall implements Rule {
    @Override
    public boolean readsAddresses() {
        return true;
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        return Checks.eachOfKind(analysis, SubnetKind.ID, SubnetTooSmall::concern);
    }

    private static Optional<Concern> concern(Inventory design, Resource subnet) {
        List<Resource> members =
                design.inside(subnet).stream().filter(Addresses::takesAny).toList();
        long needed = Addresses.neededBy(members);
        double usable = ((Role.Boundary) subnet.role()).usableAddresses().value();
        long surge = Addresses.surgeOf(members);
        if (needed + surge <= usable) {
            return Optional.empty();
        }
        List<Resource> flat = members.stream()
                .flatMap(member -> AksKind.clusterOf(member).stream())
                .filter(AksKind::isFlat)
                .toList();
        String detail = subnet.get(SubnetKind.CIDR) + " has " + Format.number(usable) + " usable addresses; "
                + Inventory.subject(members, "needs ", "need ") + Format.number((double) needed)
                + (surge == 0 ? "." : ", and " + Format.number((double) surge) + " more while AKS upgrades a node.")
                + (flat.isEmpty()
                        ? ""
                        : " On a flat network each node uses one address for itself and one for each pod.");
        int prefix = Addresses.prefixFor(members);
        Concern concern = Concern.of("Subnet " + subnet.name() + " is too small", detail, List.of(subnet.id()))
                .offering(() -> AddressPlan.edit(
                        "Make it a /" + prefix, design.analysis(), plan -> plan.withRange(subnet.id(), prefix)));
        // Without room to upgrade, it can still be deployed.
        return Optional.of(needed <= usable ? concern.as(Severity.WARNING) : concern);
    }
}
