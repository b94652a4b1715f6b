package feedline.rules.google;

import feedline.analysis.Analysis;
import feedline.design.Component;
import feedline.design.LinkKind;
import feedline.gcp.GoogleLustreKind;
import feedline.gcp.VpcKind;
import feedline.kind.Family;
import feedline.kind.Site;
import feedline.rules.Concern;
import feedline.rules.Guidance;
import feedline.rules.Rule;
import feedline.rules.Severity;
import feedline.rules.Words;
import feedline.rules.deploy.Changes;
import feedline.rules.deploy.Inventory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Managed Lustre is in another VPC network than its clients, or in one that cannot reach it. */
final class LustreNetwork implements Rule {
    @Override
    public About about() {
        return new About(
                "lustre-network",
                Severity.ERROR,
                "Managed Lustre must be in its clients' VPC network, and that network needs private services access.",
                new Guidance(
                        "Google Cloud: create a Managed Lustre instance",
                        "https://docs.cloud.google.com/managed-lustre/docs/create-instance"));
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        Inventory design = Inventory.of(analysis);
        for (Site lustre : design.ofKind(GoogleLustreKind.ID)) {
            lustre.enclosing(Family.NETWORK)
                    .flatMap(network -> closed(lustre, network).or(() -> apart(design, lustre, network)))
                    .ifPresent(concerns::add);
        }
        return concerns;
    }

    private static Optional<Concern> closed(Site lustre, Site network) {
        return network.get(VpcKind.PRIVATE_SERVICES)
                ? Optional.empty()
                : Optional.of(Concern.of(
                                network.name() + " has no private services access",
                                lustre.name() + " cannot be created in it.",
                                List.of(network.id(), lustre.id()))
                        .trying(() -> List.of(Changes.setting(
                                "Turn on private services access", List.of(network), VpcKind.PRIVATE_SERVICES, true))));
    }

    /** A pool that is drawn in no network is taken to be in the right one. */
    private static Optional<Concern> apart(Inventory design, Site lustre, Site network) {
        List<Site> pools = design.linkedTo(lustre, LinkKind.READ, LinkKind.CHECKPOINT, LinkKind.WRITE).stream()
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
                                        + Words.agreeing(pools, "the pool is", "the pools are") + " not.",
                                Inventory.ids(Stream.concat(Stream.of(lustre), pools.stream())
                                        .toList()))
                        .trying(() -> List.of(Changes.each(
                                "Move " + Inventory.names(pools) + " to " + network.name(),
                                pools,
                                pool -> Changes.unplaced(pool).with(Component.IN, network.id())))));
    }
}
