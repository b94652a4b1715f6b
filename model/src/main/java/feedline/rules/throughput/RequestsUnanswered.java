package feedline.rules.throughput;

import feedline.analysis.Analysis;
import feedline.analysis.cost.RequestTraffic;
import feedline.analysis.topology.Topology;
import feedline.change.Edits;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.kind.role.Pool;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;

/** A request link ends at a pool, but at none of its services. */
public final class RequestsUnanswered implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        Topology topology = analysis.topology();
        RequestTraffic traffic = new RequestTraffic(topology, analysis.timeline());
        List<Concern> concerns = new ArrayList<>();
        for (Pool pool : topology.roles(Pool.class)) {
            List<Link> unanswered = topology.linksInto(pool.id(), LinkKind.REQUEST).stream()
                    .filter(link -> traffic.servicesOn(link).isEmpty())
                    .toList();
            if (!unanswered.isEmpty()) {
                concerns.add(concern(analysis, pool, unanswered));
            }
        }
        return concerns;
    }

    private static Concern concern(Analysis analysis, Pool pool, List<Link> links) {
        List<String> causes = links.stream()
                .map(link -> "The link from " + analysis.nameOf(link.from())
                        + link.values()
                                .find(Link.WORKLOAD)
                                .map(id -> " names "
                                        + analysis.design().workload(id).name()
                                        + ", which is not a service on this pool.")
                                .orElse(" has no service to call. Add one to the pool, or remove the link."))
                .toList();
        return Concern.that(pool, "has no service to answer its requests", String.join(" ", causes))
                .on(links)
                .offering(() ->
                        Edits.onLinks("Call the pool's own services", links, values -> values.without(Link.WORKLOAD)));
    }
}
