package feedline.cloud.google.rules;

import feedline.analysis.Analysis;
import feedline.change.PoolSizer;
import feedline.change.PoolSizes;
import feedline.cloud.google.kinds.GoogleOffer;
import feedline.kind.role.Pool;
import feedline.quantity.Format;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;
import java.util.stream.Stream;

/** A machine type is not sold on the pool's offer. */
public final class OfferNotSold implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        return Checks.eachRole(
                analysis, Pool.class, pool -> !pool.terms().isOfferedFor(pool.size()), OfferNotSold::concern);
    }

    private static Concern concern(Analysis analysis, Pool pool) {
        return Concern.of(
                        pool.size().shortName() + " is not available with this purchase option",
                        pool.name() + " has " + Format.count(pool.vms(), "VM") + " of this type, which must be "
                                + (pool.size().spotOnly() ? "" : "reserved, ") + "Spot or Flex-start.",
                        List.of(pool.id()))
                .trying(() -> Stream.of(
                                Stream.of(PoolSizes.buying(analysis, pool, "Use Spot", GoogleOffer.SPOT)),
                                PoolSizes.commitments(analysis, pool).stream()
                                        .filter(offer -> offer.terms().isOfferedFor(pool.size()))
                                        .map(offer -> PoolSizes.buying(analysis, pool, offer.label(), offer)),
                                new PoolSizer(analysis, pool).replacements(size -> true).stream())
                        .flatMap(edits -> edits)
                        .toList());
    }
}
