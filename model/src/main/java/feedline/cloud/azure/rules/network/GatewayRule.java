package feedline.cloud.azure.rules.network;

import feedline.analysis.Analysis;
import feedline.analysis.cost.MissingPrices;
import feedline.analysis.cost.PriceLookup;
import feedline.analysis.query.Inventory;
import feedline.analysis.query.Phrases;
import feedline.change.Edits;
import feedline.cloud.azure.kinds.network.SubnetKind;
import feedline.cloud.azure.kinds.network.VnetKind;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Values;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.role.Family;
import feedline.onpremises.OnPremisesKind;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.trial.Evaluator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A network with VMs should have a gateway of some kind.
 *
 * @param shared whether one in a peered network, or an ExpressRoute circuit, is enough
 */
public record GatewayRule(About about, String kind, String lack, boolean shared) implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis);
        if (shared
                && design.ofKind(OnPremisesKind.ID).stream()
                        .anyMatch(resource ->
                                resource.get(OnPremisesKind.CONNECTION).equals("expressroute"))) {
            return List.of();
        }
        Set<String> homes = design.ofKind(kind).stream()
                .flatMap(gateway -> gateway.enclosing(Family.NETWORK).stream())
                .map(Resource::id)
                .collect(Collectors.toSet());
        Peerings peerings = new Peerings(design);
        List<Resource> networks = design.ofKind(VnetKind.ID).stream()
                .filter(network -> vmsIn(design, network) > 0 && !homes.contains(network.id()))
                .filter(network ->
                        !shared || peerings.of(network).stream().noneMatch(peer -> homes.contains(peer.id())))
                .toList();
        if (networks.isEmpty()) {
            return List.of();
        }
        Template template = analysis.kinds().componentKind(kind).templates().get(0);
        String label = "Add " + template.title();

        return List.of(Concern.that(
                        networks,
                        "has",
                        "have",
                        lack,
                        "No " + template.title() + " serves the VMs in "
                                + Phrases.agreeing(networks, "this network.", "these networks."))
                .trying(evaluator -> List.of(priced(
                        evaluator,
                        analysis,
                        Edits.all(
                                label,
                                networks.stream()
                                        .map(network -> AddressPlan.edit(
                                                label,
                                                analysis,
                                                plan -> admitted(added(plan, network, template), design, network)))
                                        .toList())))));
    }

    /** The built-in list has a gateway's price in few regions, so the fix borrows it rather than leave the total incomplete. */
    private Edit priced(Evaluator evaluator, Analysis analysis, Edit adding) {
        return evaluator
                .tryOut(adding.apply(analysis.design()))
                .flatMap(after -> {
                    List<String> gateways = Inventory.ids(Inventory.of(after).ofKind(kind));
                    return new MissingPrices(
                                    new PriceLookup(after.kinds().catalog(), after.design()),
                                    after.bill().where(line -> gateways.contains(line.component())))
                            .fillingAll();
                })
                .map(borrowing -> Edits.all(adding.label() + ", at another region's price", List.of(adding, borrowing)))
                .orElse(adding);
    }

    /** A Bastion is of no use unless the VMs' security groups let it in. */
    private AddressPlan admitted(AddressPlan plan, Inventory design, Resource network) {
        List<Resource> subnets = design.inside(network).stream()
                .filter(resource -> kind.equals(AzureServices.BASTION) && resource.is(SubnetKind.ID))
                .toList();
        return NsgBlocksService.unblocked(plan, subnets);
    }

    private static int vmsIn(Inventory design, Resource network) {
        return design.inside(network).stream().mapToInt(Inventory::vmsOf).sum();
    }

    /** Uses one that was drawn outside every network, if there is one. */
    private AddressPlan added(AddressPlan plan, Resource network, Template template) {
        Design design = plan.design();
        Optional<Component> loose = design.components().stream()
                .filter(gateway -> gateway.kind().equals(kind)
                        && plan.resource(gateway.id()).home().isEmpty()
                        && design.regionOf(gateway).equals(network.region()))
                .findFirst();
        String id = loose.map(Component::id).orElse(design.freeId(template.id()));
        AddressPlan present = loose.isPresent()
                ? plan
                : new AddressPlan(
                        plan.kinds(),
                        Edits.added(plan.kinds(), design, kind, id, template.title(), network.region(), Values.NONE));
        Resource gateway = present.resource(id);
        return Addresses.takesAny(gateway)
                ? present.withMembers(network.id(), List.of(gateway))
                : present.moved(id, network.id());
    }
}
