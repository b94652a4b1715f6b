package feedline.rules.data;

import feedline.analysis.Analysis;
import feedline.analysis.flow.Flows;
import feedline.analysis.query.Phrases;
import feedline.analysis.topology.Work;
import feedline.catalog.Cloud;
import feedline.change.Edits;
import feedline.design.Link;
import feedline.kind.role.Service;
import feedline.quantity.Format;
import feedline.quantity.Unit;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;

/** A file cache in front of one cloud's object storage is on a slow disk, or has no room for the data. */
public record FuseCache(About about, Cloud cloud) implements Rule {
    private static final String LOCAL_SSD = "local-ssd";
    private static final String RAM = "ram";

    @Override
    public List<Concern> check(Analysis analysis) {
        return Checks.eachPool(analysis, work -> !faulty(analysis, work).isEmpty(), this::concern);
    }

    private List<Link> faulty(Analysis analysis, Work work) {
        return work.reads().stream()
                .filter(link -> analysis.topology().store(link.from()).cloud() == cloud)
                .filter(new Flows(analysis.topology())::asksForCache)
                .filter(link -> onEachVm(work) > new Flows(analysis.topology()).cacheRoom(work, link))
                .toList();
    }

    /** A job's VMs each read a part of the data; a service's each load the whole model, or their part of a replica. */
    private static double onEachVm(Work work) {
        double share = work.plan() instanceof Service service
                ? Math.min(1, service.replicasPerVm())
                : 1.0 / work.part().vms();
        return work.plan().input().bytes() * share;
    }

    private Concern concern(Analysis analysis, List<Work> works) {
        Work first = works.get(0);
        List<Link> links =
                works.stream().flatMap(work -> faulty(analysis, work).stream()).toList();
        double gib = Unit.GIB.size();
        double room = Math.floor(new Flows(analysis.topology()).cacheRoom(first, links.get(0)) / gib) * gib;
        String where = switch (links.get(0).values().get(Link.CACHE_ON)) {
            case LOCAL_SSD ->
                room > 0 ? "has room for " + Format.bytes(room) + " on its local disk" : "has no local disk";
            case RAM -> "has room for " + Format.bytes(room) + " in RAM";
            default -> "uses the OS disk, which is remote and slow";
        };
        return Concern.of(
                        "The file cache of " + first.pool().name() + " is too small or too slow",
                        "Each VM must cache " + Format.bytes(onEachVm(first)) + ", but " + where + ".",
                        Phrases.poolIds(works))
                .on(links)
                .offering(() ->
                        Edits.onLinks("Cache on the local SSD", links, values -> values.with(Link.CACHE_ON, LOCAL_SSD)))
                .offering(() -> Edits.onLinks(
                        "Stream instead of caching",
                        links,
                        values -> values.with(Link.CACHE, "stream").without(Link.CACHE_ON)));
    }
}
