package feedline.cloud.google.rules;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.analysis.query.Phrases;
import feedline.change.Edits;
import feedline.cloud.google.kinds.GoogleLustreKind;
import feedline.cloud.google.kinds.VpcKind;
import feedline.design.Component;
import feedline.design.LinkKind;
import feedline.kind.Resource;
import feedline.kind.role.Family;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Managed Lustre is in another VPC network than its clients, or in one that cannot reach it. */
public final class LustreNetwork implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        Inventory design = Inventory.of(analysis);
        for (Resource lustre : design.ofKind(GoogleLustreKind.ID)) {
            lustre.enclosing(Family.NETWORK)
                    .flatMap(network -> closed(lustre, network).or(() -> apart(design, lustre, network)))
                    .ifPresent(concerns::add);
        }
        return concerns;
    }

    private static Optional<Concern> closed(Resource lustre, Resource network) {
        return network.get(VpcKind.PRIVATE_SERVICES)
                ? Optional.empty()
                : Optional.of(Concern.of(
                                network.name() + " has no private services access",
                                lustre.name() + " cannot be created in it.",
                                List.of(network.id(), lustre.id()))
                        .offering(() -> Edits.setting(
                                "Turn on private services access", List.of(network), VpcKind.PRIVATE_SERVICES, true)));
    }

    /** A pool that is drawn in no network is taken to be in the right one. */
    private static Optional<Concern> apart(Inventory design, Resource lustre, Resource network) {
        List<Resource> pools =
                design.linkedTo(lustre, LinkKind.READ, LinkKind.CHECKPOINT, LinkKind.WRITE, LinkKind.MOUNT).stream()
                        .filter(pool -> pool.cloud() == lustre.cloud()
                                && pool.enclosing(Family.NETWORK)
                                        .filter(other -> !other.id().equals(network.id()))
                                        .isPresent())
                        .toList();
        return pools.isEmpty()
                ? Optional.empty()
                : Optional.of(Concern.of(
                                Inventory.names(pools) + " cannot reach " + lustre.name(),
                                "It is in " + network.name() + ", and "
                                        + Phrases.agreeing(pools, "the pool is", "the pools are") + " not.",
                                Inventory.ids(Stream.concat(Stream.of(lustre), pools.stream())
                                        .toList()))
                        .offering(() -> Edits.each(
                                "Move " + Inventory.names(pools) + " to " + network.name(),
                                pools,
                                pool -> network.design()
                                        .keptInItsRegion(Edits.unplaced(pool).with(Component.IN, network.id())))));
    }
}
