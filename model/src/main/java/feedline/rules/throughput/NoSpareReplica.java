package feedline.rules.throughput;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.topology.Work;
import feedline.change.Edits;
import feedline.change.PoolSizer;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.quantity.Format;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.workload.ServiceProperties;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** A service meets its targets at the peak only while all its replicas are up. */
public final class NoSpareReplica implements Rule {
    /** An autoscaling service runs a spare replica only if its headroom calls for one, however large its pool is. */
    private static final List<Double> HEADROOMS = List.of(0.25, 0.35, 0.5);

    @Override
    public List<Concern> check(Analysis analysis) {
        // A hosted model takes the excess of a service that overflows.
        return Checks.eachPool(
                analysis,
                work -> work.plan() instanceof Service service
                        && service.peak().meetsTargets()
                        && !service.traffic().overflows()
                        && !hasSpare(service)
                        && service.oneDown() != null,
                NoSpareReplica::concern);
    }

    private static boolean hasSpare(Plan plan) {
        return plan instanceof Service service
                && service.oneDown() != null
                && service.oneDown().meetsTargets();
    }

    private static Concern concern(Analysis analysis, List<Work> works) {
        Pool pool = works.get(0).pool();
        Service first = (Service) works.get(0).plan();
        Service.Load oneDown = Objects.requireNonNull(first.oneDown());
        Concern concern = Concern.of(
                Phrases.workNames(works) + Phrases.agreeing(works, " has", " have") + " no spare replica",
                "If one of " + Format.count(first.replicas(), "replica") + " fails at the peak, "
                        + (oneDown.overloaded()
                                ? "demand is " + Format.percent(oneDown.used().value()) + " of the remaining capacity"
                                : String.join("; ", oneDown.missed()))
                        + ".",
                List.of(pool.id()));
        PoolSizer sizer = new PoolSizer(analysis, pool);
        Predicate<Design> allHaveSpare = design -> design.component(pool.id()).get(PoolProperties.COUNT) >= pool.vms()
                && works.stream().allMatch(work -> hasSpare(PoolSizer.planIn(analysis.kinds(), design, work.id())));
        concern = concern.trying(() ->
                sizer.on(pool.size(), plan -> !(plan instanceof Service) || hasSpare(plan)).stream()
                        .toList());
        for (double headroom : HEADROOMS) {
            Edit more = Edits.settingOn(
                    "Keep " + Format.percent(headroom) + " headroom", works, ServiceProperties.HEADROOM, headroom);
            concern = concern.trying(
                    () -> sizer.after(more, pool.size(), allHaveSpare).stream().toList());
        }
        return concern;
    }
}
