package feedline.optimize.search;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Commitments;
import feedline.design.Design;
import feedline.kind.Resource;
import feedline.kind.pool.PoolKind;
import feedline.kind.pool.PoolProperties;
import feedline.trial.Evaluator;
import feedline.trial.Requirements;
import java.util.Collections;
import java.util.List;

/** Chooses how many of a pool's VMs to commit, from one to all but one. No run moves with that number. */
record CommittedBase(Evaluator evaluator, String pool) {
    /** The base that costs least or, if that breaks the monthly budget, the nearest one that does not. */
    Analysis bestIn(Analysis analysis) {
        Resource resource = analysis.topology().resource(pool);
        int most = analysis.topology().pool(pool).vms() - 1;
        int cheapest = analysis.commitments(pool)
                .bestOn(((PoolKind) resource.kind()).offerOf(resource.component()), Commitments.Base::billed)
                .map(base -> Math.min(most, base.vms()))
                .orElse(1);
        Analysis best = with(analysis, cheapest);
        double allowed = Requirements.of(analysis.design()).monthly();
        // The most expensive month falls and then rises with the base, so at most one of the two directions helps.
        for (int step : List.of(-1, 1)) {
            for (int vms = cheapest + step;
                    vms >= 1 && vms <= most && Double.isFinite(allowed) && peakMonthCost(best) > allowed;
                    vms += step) {
                Analysis next = with(analysis, vms);
                if (peakMonthCost(next) >= peakMonthCost(best)) {
                    break;
                }
                best = next;
            }
        }
        return best;
    }

    private Analysis with(Analysis analysis, int vms) {
        Design design = analysis.design();
        return vms == analysis.topology().pool(pool).committedVms()
                ? analysis
                : evaluator
                        .tryOut(design.with(design.component(pool).with(PoolProperties.COMMITTED, (double) vms)))
                        .orElse(analysis);
    }

    private static double peakMonthCost(Analysis analysis) {
        return Collections.max(analysis.bill().plannedByMonth());
    }
}
