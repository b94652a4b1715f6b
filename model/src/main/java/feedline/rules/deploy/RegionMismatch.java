package feedline.rules.deploy;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.analysis.query.Phrases;
import feedline.catalog.Region;
import feedline.change.Edits;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.LinkKind;
import feedline.kind.Kinds;
import feedline.kind.Resource;
import feedline.kind.role.Family;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A component lies in a network, or runs under an orchestrator, of another region. */
public final class RegionMismatch implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        Map<List<Region>, List<Resource>> groups = new LinkedHashMap<>();
        for (Resource resource : analysis.topology().resources()) {
            hostsElsewhere(resource)
                    .findFirst()
                    .ifPresent(host -> groups.computeIfAbsent(
                                    List.of(resource.region(), host.region()), key -> new ArrayList<>())
                            .add(resource));
        }
        return groups.entrySet().stream()
                .map(group -> concern(analysis, group.getValue(), group.getKey().get(1)))
                .toList();
    }

    public static boolean affects(Resource resource) {
        return hostsElsewhere(resource).findAny().isPresent();
    }

    /** Gives each component that has such a fault a network and an orchestrator in its own region. */
    public static Design separated(Kinds kinds, Design start, List<String> components) {
        Design design = start;
        Map<String, List<String>> byNetwork = new LinkedHashMap<>();
        for (String id : components) {
            for (Resource orchestrator :
                    orchestratorsElsewhere(kinds.resource(design, id)).toList()) {
                design = withOwnOrchestrator(kinds.resource(design, id), orchestrator, byNetwork);
            }
            noteNetwork(kinds.resource(design, id), byNetwork);
        }
        for (Map.Entry<String, List<String>> strays : byNetwork.entrySet()) {
            Design before = design;
            List<Resource> resources = strays.getValue().stream()
                    .map(id -> kinds.resource(before, id))
                    .toList();
            for (List<Resource> members : Inventory.byRegion(resources).values()) {
                Resource old = kinds.resource(design, strays.getKey());
                design = old.provider()
                        .extension(RegionalNetworks.class)
                        .orElseThrow()
                        .withOwnNetwork(old, members);
            }
        }
        return design;
    }

    /** Lists it under its network, if that is in another region. */
    private static void noteNetwork(Resource resource, Map<String, List<String>> byNetwork) {
        networkElsewhere(resource)
                .ifPresent(network -> byNetwork
                        .computeIfAbsent(network.id(), key -> new ArrayList<>())
                        .add(resource.id()));
    }

    private static Stream<Resource> hostsElsewhere(Resource resource) {
        return Stream.concat(networkElsewhere(resource).stream(), orchestratorsElsewhere(resource));
    }

    private static Optional<Resource> networkElsewhere(Resource resource) {
        return resource.enclosing(Family.NETWORK)
                .or(() -> resource.enclosing(Family.SUBNET))
                .filter(network -> !network.region().equals(resource.region()))
                .filter(network -> network.provider()
                        .extension(RegionalNetworks.class)
                        .filter(networks -> networks.mustShareItsNetworksRegion(resource))
                        .isPresent());
    }

    // An orchestrator of another cloud is cross-cloud-link's concern.
    private static Stream<Resource> orchestratorsElsewhere(Resource pool) {
        return pool.design().linksAt(pool.id()).stream()
                .filter(link -> link.kind() == LinkKind.SCHEDULE && link.to().equals(pool.id()))
                .map(link -> pool.kinds().resource(pool.design(), link.from()))
                .filter(host -> host.cloud() == pool.cloud() && !host.region().equals(pool.region()));
    }

    private static Concern concern(Analysis analysis, List<Resource> resources, Region theirs) {
        Region own = resources.get(0).region();
        String detail = resources.stream()
                .flatMap(resource -> hostsElsewhere(resource)
                        .map(host -> resource.name()
                                + (host.kind().family() == Family.ORCHESTRATOR ? " is scheduled by " : " is in ")
                                + host.name() + ", which is in " + host.region().name() + "."))
                .collect(Collectors.joining(" "));
        List<Resource> hosts =
                resources.stream().flatMap(RegionMismatch::hostsElsewhere).toList();
        List<Resource> orchestrators = hosts.stream()
                .filter(host -> host.kind().family() == Family.ORCHESTRATOR)
                .toList();
        String needs = orchestrators.isEmpty()
                ? "a network"
                : orchestrators.size() == hosts.size() ? "an orchestrator" : "a network and an orchestrator";
        return Concern.that(
                        resources,
                        "is",
                        "are",
                        "in " + own.name() + ", but " + Phrases.agreeing(resources, "belongs", "belong") + " to "
                                + theirs.name(),
                        detail)
                .trying(() -> List.of(
                        moving(resources, theirs),
                        new Edit(
                                "Give " + Phrases.agreeing(resources, "it ", "them ") + needs + " in " + own.name(),
                                design -> separated(analysis.kinds(), design, Inventory.ids(resources)))))
                .trying(() -> orchestrators.isEmpty() ? List.of() : List.of(moving(orchestrators, own)));
    }

    private static Edit moving(List<Resource> resources, Region to) {
        return new Edit("Move " + Inventory.names(resources) + " to " + to.name(), design -> {
            Design moved = design;
            for (Resource resource : resources) {
                moved = moved.with(Relocation.placed(design, design.component(resource.id()), resource.region(), to));
            }
            return moved;
        });
    }

    private static Design withOwnOrchestrator(Resource pool, Resource old, Map<String, List<String>> byNetwork) {
        Design design = pool.design();
        Component orchestrator = design.components().stream()
                .filter(other -> other.kind().equals(old.component().kind())
                        && design.regionOf(other).equals(pool.region()))
                .findFirst()
                .orElseGet(() -> {
                    Component copy = Edits.unplaced(new Component(
                                    design.freeId(old.id()), old.component().kind(), old.values()))
                            .with(
                                    Component.NAME,
                                    old.name() + " in " + pool.region().name());
                    Component beside = pool.values()
                            .find(Component.IN)
                            .filter(home -> old.home().isPresent())
                            .map(home -> copy.with(Component.IN, home))
                            .orElse(Edits.unset(copy, Component.IN));
                    return Relocation.placed(design, beside, old.region(), pool.region());
                });
        Design added = design.with(orchestrator);
        Design relinked = added.withLinks(added.links().stream()
                        .filter(link -> link.isArrow()
                                || !(link.from().equals(old.id()) && link.to().equals(pool.id())))
                        .toList())
                .linked(orchestrator.id(), pool.id(), LinkKind.SCHEDULE);
        if (design.findComponent(orchestrator.id()).isEmpty()) {
            noteNetwork(pool.kinds().resource(relinked, orchestrator.id()), byNetwork);
        }
        return relinked;
    }
}
