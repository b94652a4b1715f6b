package feedline.analysis;

import feedline.analysis.flow.Ceiling;
import feedline.analysis.flow.Share;
import feedline.analysis.timeline.PeakLoads;
import feedline.analysis.training.DataSupply;
import feedline.catalog.Catalog;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One link in its most loaded period. Transfers, checkpoints and weights take all that they can get, so their demand
 * is their rate.
 *
 * @param supply null where no limit is published
 * @param latency null where it is unknown
 * @param requests file opens or random reads a second, at full demand
 * @param limit the lowest limit on its way, or the one that holds it
 */
public record LinkResult(
        Link link,
        Figure demand,
        Figure rate,
        @Nullable Figure supply,
        @Nullable Figure latency,
        @Nullable Figure requests,
        @Nullable Ceiling limit) {

    private static final Dimension RATE = Dimension.BYTES_PER_SECOND;

    /** The uses are those of one period. */
    static LinkResult of(Link link, List<PeakLoads.Use> uses, Catalog catalog) {
        PeakLoads.Use first = uses.get(0);
        Share share = first.share();
        Figure demand = uses.size() == 1
                ? demandOf(first).named("Demand")
                : Figure.sum(
                        "Demand", RATE, uses.stream().map(LinkResult::demandOf).toList());
        List<Figure> supplies =
                uses.stream().flatMap(use -> use.share().supply().stream()).toList();
        Figure supply = supplies.size() < uses.size()
                ? null
                : uses.size() == 1 ? supplies.get(0) : Figure.sum("Supply", RATE, supplies);
        Figure rate = Figure.solved(
                "Delivered",
                uses.stream().mapToDouble(PeakLoads.Use::rate).sum(),
                RATE,
                "the demand, as far as the supply allows",
                supply == null ? List.of(demand) : List.of(demand, supply));
        Figure requests = first.request() == null
                ? null
                : Figure.quotient("Requests at full speed", Dimension.PER_SECOND, demand, first.request());
        Ceiling limit = share.binding() != null && !share.binding().isDemand()
                ? share.binding()
                : share.flow().limits().stream()
                        .min(Comparator.comparingDouble(each -> each.rate().value()))
                        .orElse(null);
        return new LinkResult(link, demand, rate, supply, share.latency(catalog).orElse(null), requests, limit);
    }

    private static Figure demandOf(PeakLoads.Use use) {
        DataSupply supply = use.supply();
        if (supply == null) {
            return Figure.solved(
                    "Demand",
                    use.demand(),
                    RATE,
                    "all the available bandwidth",
                    use.share().supply().stream().toList());
        }
        return supply.shares().size() == 1
                ? supply.demand()
                : Figure.solved("Demand", use.demand(), RATE, "this store's part of the demand", supply.demand());
    }

    /** Whether a job sets its demand, rather than it taking all that it can get. */
    public boolean isPaced() {
        return requests != null || link.kind() == LinkKind.WRITE;
    }

    public boolean isShort() {
        return rate.value() < demand.value() * (1 - 1e-6);
    }
}
