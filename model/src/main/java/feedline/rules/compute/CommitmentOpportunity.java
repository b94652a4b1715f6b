package feedline.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Commitments;
import feedline.change.PoolSizes;
import feedline.design.Edit;
import feedline.kind.pool.PoolOffer;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Pool;
import feedline.kind.role.Terms;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Gains;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Some of a pool's VMs run so steadily that a commitment, or a larger or longer one, would cost clearly less. */
public final class CommitmentOpportunity implements Rule {
    /** Below this, half the VMs might be enough, which saves more than a commitment for one year. */
    private static final double WELL_USED = 0.5;

    @Override
    public List<Concern> check(Analysis analysis) {
        return analysis.topology().roles(Pool.class).stream()
                .filter(pool -> (!analysis.worksUsing(pool.id()).isEmpty() || analysis.onlyStandsBy(pool.id()))
                        && !PoolSizes.commitments(analysis, pool).isEmpty()
                        && pool.terms() != Terms.SPOT
                        && pool.size().endOfLife().isEmpty())
                .flatMap(pool -> concern(analysis, pool).stream())
                .toList();
    }

    private static Optional<Concern> concern(Analysis analysis, Pool pool) {
        Optional<Figure> cost = analysis.component(pool.id()).bill().vmHours().known("Cost of the VMs");
        if (cost.isEmpty()) {
            return Optional.empty();
        }
        Commitments commitments = analysis.commitments(pool.id());
        if (pool.committedVms() == 0
                && commitments.utilization(1) >= 1 - Gains.CLEAR_SHARE
                && !commitments.offers().isEmpty()
                && commitments.offers().stream()
                        .allMatch(offer -> commitments.with(offer, 1).isEmpty())) {
            return Optional.of(Concern.that(
                    pool,
                    "may cost less with a commitment",
                    use(analysis, pool, commitments, cost.get()) + " "
                            + pool.identity().region().name() + " has no commitment price for "
                            + pool.size().shortName() + ". Enter your quoted discount as the pool's \""
                            + PoolProperties.ONE_YEAR_DISCOUNT.label() + "\" or \""
                            + PoolProperties.THREE_YEAR_DISCOUNT.label() + "\" to see how many VMs to commit."));
        }
        return Optional.of(Concern.that(
                        pool,
                        "would cost less with " + (pool.committedVms() == 0 ? "a" : "a different") + " commitment",
                        use(analysis, pool, commitments, cost.get()))
                .trying(() -> remedies(analysis, pool, commitments))
                .onlyIf(Gains.saving(analysis, 0, analysis.bill())));
    }

    private static String use(Analysis analysis, Pool pool, Commitments commitments, Figure cost) {
        double running = commitments.vmHours() / pool.vms() / analysis.design().horizonHours();
        Figure busy = analysis.poolLoad(pool.id()).busy();
        return "Its VMs run " + Format.percent(Math.min(1, running)) + " of the time and cost " + cost.text()
                + (pool.committedVms() == 0 ? " on demand." : " with " + pool.committedVms() + " committed.")
                + (busy.value() < WELL_USED && !analysis.onlyStandsBy(pool.id())
                        ? " They are only " + busy.text() + " busy, so check the pool's size first."
                        : "");
    }

    /**
     * The total stops at the horizon, but a term that has begun is owed to its end. So a base that only looks cheaper
     * than the best is left out.
     */
    private static List<Edit> remedies(Analysis analysis, Pool pool, Commitments commitments) {
        PoolOffer offer =
                PoolSizes.kindOf(analysis, pool).offerOf(analysis.design().component(pool.id()));
        List<Edit> edits = new ArrayList<>();
        commitments.with(offer, pool.committedVms()).ifPresent(now -> {
            double leastBilled = 0;
            for (Commitments.Base base : commitments.byOffer()) {
                double saving = now.cost() - base.cost();
                // The saving must be a clear share of the committed spending, since the forecast of use may be wrong.
                double bound = base.offer().equals(offer) ? base.owed() - now.owed() : base.owed();
                if (base.billed() > leastBilled && bound > 0 && saving >= Gains.CLEAR_SHARE * (bound + saving)) {
                    leastBilled = base.billed();
                    edits.add(PoolSizes.committing(analysis, pool, base));
                }
            }
        });
        return edits;
    }
}
