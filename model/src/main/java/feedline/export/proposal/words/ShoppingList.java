package feedline.export.proposal.words;

import feedline.analysis.cost.CostLine;
import feedline.analysis.topology.Topology;
import feedline.export.report.Review;
import feedline.kind.Resource;
import feedline.kind.role.Family;
import feedline.kind.role.Pool;
import feedline.kind.role.Terms;
import feedline.quantity.Format;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What a design buys, the most expensive first. */
public record ShoppingList(Review review) {
    public record Item(String icon, Statement words) {}

    /** If there are more than this, the last item counts the rest. */
    public List<Item> items(int most) {
        Topology topology = review.analysis().topology();
        Stream<Resource> charged = review.charged().stream()
                .filter(account -> !account.id().equals(CostLine.NO_COMPONENT))
                .map(account -> topology.resource(account.id()));
        // A link from the client's site has no price, but the client must still provide it.
        List<Resource> bought = Stream.concat(topology.resourcesOf(Family.ON_PREMISES).stream(), charged)
                .distinct()
                .sorted(Comparator.comparing(resource -> !(topology.role(resource.id()) instanceof Pool)))
                .toList();
        int named = bought.size() > most ? most - 1 : bought.size();
        List<Item> items = new ArrayList<>(
                bought.subList(0, named).stream().map(this::itemOf).toList());
        List<Resource> rest = bought.subList(named, bought.size());
        if (!rest.isEmpty()) {
            Resource first = rest.get(0);
            items.add(new Item(
                    first.kind().icon(first),
                    new Statement(
                            first.name() + " and " + (rest.size() - 1) + " more",
                            "The appendix lists every component")));
        }
        return items;
    }

    private Item itemOf(Resource resource) {
        if (resource.kind().family() == Family.ON_PREMISES) {
            return new Item(
                    resource.kind().icon(resource),
                    new Statement(resource.detail(), "For the upload; not in the total"));
        }
        return new Item(
                resource.kind().icon(resource),
                review.analysis().topology().role(resource.id()) instanceof Pool pool
                        ? new Statement(
                                serversOf(pool) + ", " + termsOf(pool),
                                pool.name() + ": "
                                        + (pool.gpus() > 0
                                                ? Format.number(pool.gpus()) + " × "
                                                        + pool.size().processor()
                                                : pool.size().shortName()))
                        : new Statement(
                                resource.name(),
                                resource.detail().isEmpty() ? resource.kind().title() : resource.detail()));
    }

    /** "4 GPU servers". */
    public static String serversOf(Pool pool) {
        return Format.count(
                pool.vms(), pool.gpus() == 0 ? "server" : pool.size().isTpu() ? "TPU server" : "GPU server");
    }

    private static String termsOf(Pool pool) {
        if (pool.committedVms() > 0) {
            return pool.committedVms() >= pool.vms() ? "committed" : Format.number(pool.committedVms()) + " committed";
        }
        return pool.terms() == Terms.SPOT ? "interruptible (Spot)" : "by the hour";
    }
}
