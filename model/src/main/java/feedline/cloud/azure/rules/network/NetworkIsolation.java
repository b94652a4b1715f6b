package feedline.cloud.azure.rules.network;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.analysis.query.Phrases;
import feedline.cloud.azure.Azure;
import feedline.cloud.azure.kinds.network.VnetKind;
import feedline.design.Component;
import feedline.design.LinkKind;
import feedline.kind.Resource;
import feedline.kind.role.Family;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Something is in no subnet, environments are mixed, or a pool cannot reach its file system. */
public final class NetworkIsolation implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis).on(Azure.CLOUD);
        return Stream.of(
                        outside(design),
                        EnvironmentIsolation.sharedNetworks(design),
                        EnvironmentIsolation.sharedSubscriptions(design),
                        cutOff(design))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Concern> outside(Inventory design) {
        List<Resource> outside = design.ofFamily(Family.POOL, Family.FILE_SYSTEM).stream()
                .filter(resource -> Addresses.takesAny(resource)
                        && resource.enclosing(Family.SUBNET).isEmpty())
                .toList();
        if (outside.isEmpty()) {
            return List.of();
        }
        double addresses = (double) Addresses.neededBy(outside);
        return List.of(Concern.that(
                        outside,
                        "is",
                        "are",
                        "not in a subnet",
                        Phrases.agreeing(outside, "It needs ", "They need ")
                                + Format.number(addresses)
                                + (addresses == 1 ? " IP address" : " IP addresses")
                                + ", and no security group can protect "
                                + Phrases.agreeing(outside, "it.", "them."))
                .offering(() -> AddressPlan.edit(
                        "Put " + Phrases.agreeing(outside, "it in a subnet", "them in subnets"),
                        design.analysis(),
                        plan -> peered(design, housed(design, plan, outside)))));
    }

    private static AddressPlan housed(Inventory design, AddressPlan start, List<Resource> outside) {
        List<Resource> orchestrators = design.ofFamily(Family.ORCHESTRATOR).stream()
                .filter(resource ->
                        Addresses.takesAny(resource) && resource.home().isEmpty())
                .toList();
        AddressPlan plan = start;
        Map<String, String> homes = new LinkedHashMap<>();
        // Pools go first, so that what serves them can follow.
        for (Resource resource : Stream.concat(
                        outside.stream()
                                .sorted(Comparator.comparing(
                                        member -> member.kind().family())),
                        orchestrators.stream())
                .toList()) {
            Optional<String> home = homeFor(design, plan, homes, resource);
            String network = home.orElse(plan.design().freeId("network"));
            if (home.isEmpty()) {
                plan = EnvironmentIsolation.withNetwork(
                        plan, network, resource.region(), EnvironmentIsolation.of(resource));
            }
            homes.put(resource.id(), network);
        }
        for (String network : homes.values().stream().distinct().toList()) {
            plan = plan.withMembers(network, design.where(resource -> network.equals(homes.get(resource.id()))));
        }
        return plan;
    }

    /** The network that it is in, or a neighbour's, or any other, so long as region and environment agree. */
    private static Optional<String> homeFor(
            Inventory design, AddressPlan plan, Map<String, String> homes, Resource resource) {
        Stream<String> near = Stream.concat(Stream.of(resource), design.linkedTo(resource, LinkKind.values()).stream())
                .flatMap(other -> Optional.ofNullable(homes.get(other.id()))
                        .or(() -> other.enclosing(Family.NETWORK).map(Resource::id))
                        .stream());
        Stream<String> any = plan.design().components().stream()
                .filter(component -> component.kind().equals(VnetKind.ID))
                .map(Component::id);
        String environment = EnvironmentIsolation.of(resource);
        return Stream.concat(near, any)
                .map(plan::resource)
                .filter(network -> network.region().equals(resource.region())
                        && (environment.isEmpty() || environment.equals(EnvironmentIsolation.of(network))))
                .map(Resource::id)
                .findFirst();
    }

    /** A pool and a file system in networks that are not peered. */
    private record Gap(Resource pool, Resource store, Resource poolNetwork, Resource storeNetwork) {}

    private static List<Gap> gaps(Inventory design, AddressPlan plan) {
        List<Gap> gaps = new ArrayList<>();
        for (Resource pool : design.ofFamily(Family.POOL)) {
            for (Resource store : design.storesOf(pool)) {
                if (store.kind().family() == Family.FILE_SYSTEM && Addresses.takesAny(store)) {
                    plan.resource(pool.id())
                            .enclosing(Family.NETWORK)
                            .ifPresent(here -> plan.resource(store.id())
                                    .enclosing(Family.NETWORK)
                                    .filter(there -> !there.id().equals(here.id())
                                            && !VnetKind.arePeered(here.component(), there.component()))
                                    .ifPresent(there -> gaps.add(new Gap(pool, store, here, there))));
                }
            }
        }
        return gaps;
    }

    private static List<Concern> cutOff(Inventory design) {
        Analysis analysis = design.analysis();
        return gaps(design, new AddressPlan(analysis.kinds(), analysis.design())).stream()
                .map(gap -> Concern.of(
                                gap.pool().name() + " cannot reach "
                                        + gap.store().name(),
                                gap.poolNetwork().name() + " and "
                                        + gap.storeNetwork().name()
                                        + " are not peered. Peering is billed for every byte that crosses it.",
                                List.of(gap.store().id(), gap.pool().id()))
                        .trying(() ->
                                gap.store().region().equals(gap.poolNetwork().region())
                                        ? List.of(AddressPlan.edit(
                                                "Move " + gap.store().name() + " to "
                                                        + gap.poolNetwork().name(),
                                                analysis,
                                                plan -> plan.withMembers(
                                                        gap.poolNetwork().id(), List.of(gap.store()))))
                                        : List.of())
                        .offering(() -> AddressPlan.edit("Peer the networks", analysis, plan -> bridged(plan, gap))))
                .toList();
    }

    private static AddressPlan peered(Inventory design, AddressPlan start) {
        AddressPlan plan = start;
        for (Gap gap : gaps(design, start)) {
            plan = bridged(plan, gap);
        }
        return plan;
    }

    private static AddressPlan bridged(AddressPlan plan, Gap gap) {
        Component here = plan.resource(gap.poolNetwork().id()).component();
        Component there = plan.resource(gap.storeNetwork().id()).component();
        if (VnetKind.arePeered(here, there)) {
            return plan;
        }
        AddressPlan peered = plan.with(here.with(
                VnetKind.PEERS,
                Stream.concat(here.values().find(VnetKind.PEERS).orElse(List.of()).stream(), Stream.of(there.id()))
                        .toList()));
        return here.get(VnetKind.CIDR).overlaps(there.get(VnetKind.CIDR)) ? peered.renumbered(there.id()) : peered;
    }
}
