package feedline.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.change.CheckpointEdits;
import feedline.change.PoolSizer;
import feedline.change.PoolSizes;
import feedline.design.Design;
import feedline.kind.Kinds;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.JobMix;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.Terms;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Gains;
import feedline.rules.Rule;
import feedline.workload.ServiceProperties;
import java.util.List;

/** Work that tolerates interruption would cost clearly less on Spot. */
public final class SpotOpportunity implements Rule {
    /** Beyond this share of the time, the delay is a trade to weigh rather than a plain gain. */
    private static final double MOST_DELAY = 0.25;

    @Override
    public List<Concern> check(Analysis analysis) {
        return Subjects.byPool(analysis).stream()
                .filter(works -> works.get(0).pool().terms() == Terms.ON_DEMAND
                        && works.stream().allMatch(work -> toleratesEviction(analysis, work)))
                .map(works -> concern(analysis, works.get(0).pool(), works))
                .toList();
    }

    private static boolean toleratesEviction(Analysis analysis, Work work) {
        // Nothing says whether the jobs of a mix can resume.
        if (work.plan() instanceof JobMix || Subjects.isCoupled(work) || !Subjects.fits(work.plan())) {
            return false;
        }
        if (work.plan() instanceof Service) {
            // Evictions come in bursts, which would break any latency target.
            return ServiceProperties.TARGETS.stream()
                            .allMatch(target ->
                                    work.workload().values().find(target).isEmpty())
                    && meetsTargetsWithOneVmLost(analysis, work);
        }
        return !work.isTraining()
                || (work.savedCheckpoints().isPresent() && CheckpointEdits.outlivesTheVms(analysis, work));
    }

    // An eviction takes every replica on the VM.
    private static boolean meetsTargetsWithOneVmLost(Analysis analysis, Work work) {
        Pool pool = work.pool();
        if (((Service) work.plan()).averageVms().value() <= 1 || pool.vms() == 1) {
            return false;
        }
        Kinds kinds = analysis.kinds();
        Design smaller =
                PoolSizes.to(analysis, pool, pool.size(), pool.vms() - 1).apply(analysis.design());
        Plan plan = PoolSizer.planIn(kinds, smaller, work.id());
        return plan instanceof Service service
                && Subjects.fits(service)
                && service.peak().meetsTargets();
    }

    private static Concern concern(Analysis analysis, Pool pool, List<Work> works) {
        double rate = analysis.design().component(pool.id()).get(PoolProperties.EVICTION_RATE);
        boolean jobs = works.stream().allMatch(work -> work.job().isPresent());
        return Concern.that(
                        pool,
                        "would cost less on Spot",
                        jobs
                                ? Phrases.workNames(works)
                                        + " can resume after an eviction. The saving allows for the work lost if "
                                        + Format.percent(rate) + " of VMs are evicted an hour."
                                : Phrases.workNames(works) + " would still handle the peak with one of "
                                        + Format.count(pool.vms(), "VM") + " evicted.")
                .offering(() ->
                        PoolSizes.buying(analysis, pool, "Use Spot", PoolSizes.offerOn(analysis, pool, Terms.SPOT)))
                .onlyIf(Gains.clearSavingOn(analysis, pool.id())
                        .and(fix -> Gains.shareSooner(analysis, fix) >= -MOST_DELAY));
    }
}
