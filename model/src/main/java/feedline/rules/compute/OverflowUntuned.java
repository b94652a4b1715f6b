package feedline.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.topology.Work;
import feedline.change.Edits;
import feedline.change.PoolSizer;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Removal;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.quantity.Format;
import feedline.quantity.Span;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.workload.TunedModels;
import java.util.List;
import java.util.Optional;

/** A service runs a tuned model, and its overflow goes to a hosted model, which has only the standard weights. */
public final class OverflowUntuned implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        return Checks.eachPool(
                analysis,
                work -> work.plan() instanceof Service service
                        && service.traffic().overflows()
                        && TunedModels.isTuned(analysis.kinds(), analysis.design(), work.workload()),
                OverflowUntuned::concern);
    }

    private static Concern concern(Analysis analysis, List<Work> services) {
        Pool pool = services.get(0).pool();
        List<Link> links = analysis.topology().linksOutOf(pool.id(), LinkKind.OVERFLOW).stream()
                .filter(link -> services.stream().anyMatch(work -> link.serves(work.id())))
                .toList();
        double offered = 0;
        double overflowed = 0;
        for (Work work : services) {
            Span life = analysis.work(work.id()).schedule().span();
            offered += ((Service) work.plan()).weeks().offered(life);
            overflowed += ((Service) work.plan()).weeks().overflowed(life);
        }
        String hosted = analysis.nameOf(links.get(0).to());
        return Concern.of(
                        Phrases.workNames(services) + Phrases.agreeing(services, " overflows", " overflow")
                                + " to a model that is not tuned",
                        hosted + " does not have the tuned weights. "
                                + (overflowed > 0
                                        ? "It answers " + Format.percent(overflowed / offered) + " of the requests."
                                        : "No request overflows at the expected load."),
                        List.of(pool.id()))
                .on(links)
                .trying(() -> withoutOverflow(analysis, pool, links).stream().toList());
    }

    /** The pool grows until it meets the peak by itself, and a hosted model that nothing else calls is removed. */
    private static Optional<Edit> withoutOverflow(Analysis analysis, Pool pool, List<Link> links) {
        Edit removal = new Edit("Answer every request on the pool", design -> {
            Design unlinked = design.withLinks(design.links().stream()
                    .filter(link ->
                            links.stream().noneMatch(overflow -> overflow.id().equals(link.id())))
                    .toList());
            return Edits.inTurn(
                    unlinked,
                    links.stream()
                            .map(Link::to)
                            .distinct()
                            .filter(id -> unlinked.linksAt(id).isEmpty())
                            .toList(),
                    Removal::ofComponent);
        });
        return new PoolSizer(analysis, pool)
                .after(
                        removal,
                        pool.size(),
                        design -> design.component(pool.id()).get(PoolProperties.COUNT) >= pool.vms()
                                && design.workloadsOn(pool.id()).stream()
                                        .allMatch(work -> PoolSizer.hasHeadroom(
                                                PoolSizer.planIn(analysis.kinds(), design, work.id()))));
    }
}
