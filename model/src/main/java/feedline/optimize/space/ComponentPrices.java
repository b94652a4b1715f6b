package feedline.optimize.space;

import feedline.analysis.cost.Bill;
import feedline.analysis.cost.CostLine;
import feedline.analysis.cost.Months;
import feedline.analysis.cost.Pricing;
import feedline.analysis.cost.SharedBands;
import feedline.catalog.Price;
import feedline.design.Component;
import feedline.design.Design;
import feedline.kind.Kinds;
import feedline.kind.Resource;
import feedline.kind.Slice;
import feedline.kind.Usage;
import feedline.kind.pool.Standby;
import feedline.kind.role.Store;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.DoubleStream;

/** Prices one component by itself, through its own kind, for no more use than any design gives it. */
public record ComponentPrices(Kinds kinds, Design design) {
    /** A commitment that is owed for up to this many times what is billed ends with the horizon. */
    static final double WHOLE_TERM = 1.001;

    /** For a life of so many hours from hour 0, with one VM if it is a pool. */
    Bill of(Component component, double hours, double neededBytes, List<Usage.Traffic> traffic) {
        Usage usage = new Usage(
                List.of(new Slice(new Span(0, hours), 1)),
                Figure.solved("Billed time", hours * Unit.HOUR.size(), Dimension.SECONDS, ""),
                neededBytes,
                List.of(),
                traffic,
                0);
        Pricing pricing = new Pricing(kinds.catalog(), design, new Months(hours));
        Resource resource = new Resource(component, design, kinds);
        return pricing.billOf(pricing.linesOf(component, resource.kind().charges(resource, usage)));
    }

    /** The least that a bill can come to, when other components take the prices that they share into later bands. */
    static double leastOf(Bill bill) {
        double total = bill.total().doubleValue();
        for (CostLine line : bill.lines()) {
            List<Price.Band> bands =
                    line.price() == null ? List.of() : line.price().bands();
            int own = line.band() == null ? 0 : line.band().index();
            double net = line.net().orElse(BigDecimal.ZERO).doubleValue();
            if (bands.size() > own + 1 && net > 0 && SharedBands.keyOf(line).isPresent()) {
                double cheapest = bands.stream()
                        .skip(own)
                        .mapToDouble(band -> band.amount().doubleValue())
                        .min()
                        .orElseThrow();
                total -= net * (1 - cheapest / bands.get(own).amount().doubleValue());
            }
        }
        return total;
    }

    /** The least that an hour of one VM costs. A sustained use discount makes it cheapest in a whole month. */
    double hourly(Component pool) {
        return DoubleStream.of(design.horizonHours(), Span.HOURS_A_MONTH)
                .map(hours -> of(pool, hours, 0, List.of()).total().doubleValue() / hours)
                .min()
                .orElseThrow();
    }

    /** What always exists beside the pools and stores. It is priced without them, since some of it charges for each. */
    double overheads() {
        Design rest = design.withLinks(List.of())
                .withWorkloads(List.of())
                .withComponents(design.components().stream()
                        .filter(component ->
                                !(kinds.resource(design, component.id()).role() instanceof Store)
                                        && design.workloadsOn(component.id()).isEmpty()
                                        && Standby.of(design, component).isEmpty())
                        .toList());
        return rest.components().stream()
                .filter(component -> kinds.resource(rest, component.id())
                        .role()
                        .identity()
                        .lifetime()
                        .always())
                .mapToDouble(component ->
                        leastOf(new ComponentPrices(kinds, rest).of(component, design.horizonHours(), 0, List.of())))
                .sum();
    }

    /** Whether more is owed on commitments than the horizon's total shows. */
    public static boolean outlastsHorizon(Bill bill) {
        double billed = bill.committed().total().doubleValue();
        return bill.commitment().orElse(BigDecimal.ZERO).doubleValue() > billed * WHOLE_TERM;
    }
}
