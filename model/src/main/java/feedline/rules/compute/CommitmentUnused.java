package feedline.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Commitments;
import feedline.analysis.cost.Commitments.Base;
import feedline.change.PoolSizes;
import feedline.kind.pool.PoolOffer;
import feedline.kind.role.Pool;
import feedline.quantity.Currency;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A reservation or savings plan costs more over the horizon than a smaller one, or none, would. */
public final class CommitmentUnused implements Rule {
    /** A smaller base that saves less than this share is as good as the one that was chosen. */
    private static final double LEAST_SAVING = 0.02;

    @Override
    public List<Concern> check(Analysis analysis) {
        return analysis.topology().roles(Pool.class).stream()
                .filter(pool -> pool.committedVms() > 0)
                .flatMap(pool -> concern(analysis, pool).stream())
                .toList();
    }

    private static Optional<Concern> concern(Analysis analysis, Pool pool) {
        Commitments commitments = analysis.commitments(pool.id());
        PoolOffer offer =
                PoolSizes.kindOf(analysis, pool).offerOf(analysis.design().component(pool.id()));
        return commitments
                .with(offer, pool.committedVms())
                .flatMap(now -> Stream.concat(
                                commitments.onDemand().filter(hourly -> hourly.billed() < now.billed()).stream(),
                                commitments
                                        .bestOn(offer, Base::billed)
                                        .filter(base -> base.vms() < now.vms()
                                                && base.billed() < now.billed() * (1 - LEAST_SAVING))
                                        .stream())
                        .min(Comparator.comparingDouble(Base::billed))
                        .map(less -> concern(analysis, pool, commitments, now, less)));
    }

    private static Concern concern(Analysis analysis, Pool pool, Commitments commitments, Base now, Base less) {
        Currency currency = analysis.currency();
        return Concern.of(
                        "The commitment for " + pool.name()
                                + (less.vms() == 0 ? " costs more than it saves" : " is too large"),
                        "The workloads use " + Format.percent(commitments.utilization(now.vms()))
                                + " of the committed hours. The pool costs "
                                + currency.format(now.billed()) + ", against " + currency.format(less.billed())
                                + (less.vms() == 0
                                        ? " on demand."
                                        : " with " + Format.count(less.vms(), "VM") + " committed."),
                        List.of(pool.id()))
                .wasting(now.billed() - less.billed())
                .trying(() -> Stream.concat(
                                Stream.of(less),
                                commitments.best().filter(best -> best.billed() < now.billed()).stream())
                        .map(base -> PoolSizes.committing(analysis, pool, base))
                        .toList());
    }
}
