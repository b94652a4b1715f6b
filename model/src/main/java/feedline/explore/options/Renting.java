package feedline.explore.options;

import feedline.analysis.Analysis;
import feedline.analysis.CostSplit;
import feedline.analysis.cost.Bill;
import feedline.analysis.cost.Commitments;
import feedline.change.Edits;
import feedline.change.PoolSizes;
import feedline.design.Component;
import feedline.design.Design;
import feedline.kind.Charge;
import feedline.kind.demand.HostedModelKind;
import feedline.kind.pool.PoolKind;
import feedline.kind.pool.PoolOffer;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Pool;
import feedline.kind.role.Terms;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.trial.Evaluator;
import feedline.trial.Requirements;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.StringUtils;

/** The options that rent the design's own pools: its GPU pools or, if it has none, all of them. */
record Renting(Evaluator evaluator, Analysis drawn) {
    static final String NO_POOL = "the design has no pool of VMs";

    static List<Pool> poolsOf(Analysis analysis) {
        List<Pool> all = analysis.topology().roles(Pool.class);
        List<Pool> withGpus = all.stream().filter(pool -> pool.gpus() > 0).toList();
        return withGpus.isEmpty() ? all : withGpus;
    }

    /** The design with each pool on demand, where its size is sold so. */
    Analysis hourly() {
        return after(
                drawn,
                Edits.inTurn(
                        drawn.design(),
                        poolsOf(drawn),
                        (design, pool) -> Terms.ON_DEMAND.isOfferedFor(pool.size())
                                ? bought(drawn, design, pool, PoolSizes.offerOn(drawn, pool, Terms.ON_DEMAND), 0)
                                : design));
    }

    Option onDemand() {
        if (poolsOf(drawn).isEmpty()) {
            return Option.without(OptionKind.ON_DEMAND, NO_POOL);
        }
        return poolsOf(drawn).stream()
                .filter(pool -> !Terms.ON_DEMAND.isOfferedFor(pool.size()))
                .findFirst()
                .map(pool -> Option.without(OptionKind.ON_DEMAND, pool.size().shortName() + " is not sold on demand"))
                .orElseGet(() -> billed(OptionKind.ON_DEMAND, "Every server by the hour", hourly(), List.of()));
    }

    /** If no commitment pays, it is the one that loses least. Spot pools stay so, unless there are no others. */
    Option committed() {
        if (poolsOf(drawn).isEmpty()) {
            return Option.without(OptionKind.COMMITTED, NO_POOL);
        }
        Analysis from = steadyPools(drawn).isEmpty() ? hourly() : drawn;
        Analysis best = withBestBases(from);
        if (poolsOf(best).stream().noneMatch(pool -> pool.committedVms() > 0)) {
            Optional<Design> least = leastLoss(best);
            if (least.isEmpty()) {
                return Option.unpriced(
                        OptionKind.COMMITTED,
                        "no commitment has a price for " + Format.list(poolsOf(drawn), Pool::name)
                                + "; if you have a quote, enter it as the pool's \""
                                + PoolProperties.ONE_YEAR_DISCOUNT.label() + "\"");
            }
            best = evaluator.analyse(least.get());
        }
        return billed(OptionKind.COMMITTED, purchaseOf(best), best, List.of());
    }

    Analysis withBestBases(Analysis from) {
        return after(
                from,
                Edits.inTurn(
                        from.design(),
                        steadyPools(from),
                        (design, pool) -> from.commitments(pool.id())
                                .best()
                                .map(base -> bought(from, design, pool, base.offer(), base.vms()))
                                .orElse(design)));
    }

    private Analysis after(Analysis before, Design changed) {
        return changed.equals(before.design()) ? before : evaluator.analyse(changed);
    }

    private static Optional<Design> leastLoss(Analysis hourly) {
        NavigableMap<Double, Design> byLoss = new TreeMap<>();
        for (Pool pool : steadyPools(hourly)) {
            Commitments commitments = hourly.commitments(pool.id());
            commitments.byOffer().stream()
                    .findFirst()
                    .ifPresent(base -> byLoss.putIfAbsent(
                            base.cost()
                                    - commitments
                                            .onDemand()
                                            .map(Commitments.Base::cost)
                                            .orElse(0.0),
                            bought(hourly, hourly.design(), pool, base.offer(), base.vms())));
        }
        return byLoss.values().stream().findFirst();
    }

    private static List<Pool> steadyPools(Analysis analysis) {
        return poolsOf(analysis).stream()
                .filter(pool -> pool.terms() != Terms.SPOT)
                .toList();
    }

    /** A pool that is bought so already stays untouched, so that the drawn design is recognised. */
    private static Design bought(Analysis analysis, Design design, Pool pool, PoolOffer offer, int vms) {
        PoolKind kind = PoolSizes.kindOf(analysis, pool);
        Component part = design.component(pool.id());
        boolean same = pool.committedVms() == vms
                && (vms == 0 ? pool.terms() != Terms.SPOT : kind.offerOf(part).equals(offer));
        return same ? design : design.with(kind.withBase(part, offer, vms));
    }

    /** "3 servers committed for 3 years, and up to 2 by the hour". */
    static String purchaseOf(Analysis analysis) {
        Map<Integer, Integer> byYears = new TreeMap<>();
        int hourly = 0;
        int spot = 0;
        for (Pool pool : poolsOf(analysis)) {
            if (pool.committedVms() > 0) {
                byYears.merge(
                        PoolSizes.kindOf(analysis, pool)
                                .offerOf(analysis.design().component(pool.id()))
                                .years(),
                        pool.committedVms(),
                        Integer::sum);
            }
            int peak =
                    (int) Math.ceil(analysis.component(pool.id()).usage().load().peak());
            spot += pool.terms() == Terms.SPOT ? peak : 0;
            hourly += pool.terms() == Terms.SPOT ? 0 : Math.max(0, peak - pool.committedVms());
        }
        List<String> parts = new ArrayList<>();
        byYears.forEach(
                (years, vms) -> parts.add(servers(vms, parts) + " committed for " + Format.count(years, "year")));
        if (hourly > 0) {
            parts.add("up to " + servers(hourly, parts) + " by the hour");
        }
        if (spot > 0) {
            parts.add(servers(spot, parts) + " on Spot, which the cloud may take back");
        }
        return parts.isEmpty() ? "no servers" : Format.list(parts);
    }

    private static String servers(int count, List<String> before) {
        return before.isEmpty() ? Format.count(count, "server") : Format.number(count);
    }

    /** The option whose cost is this design's bill. */
    static Option billed(OptionKind way, String what, Analysis analysis, List<String> notes) {
        Bill bill = analysis.bill();
        Optional<String> missing = Requirements.missingPrice(
                analysis,
                line -> line.meter().equals(Charge.COMPUTE) || line.meter().equals(HostedModelKind.METER));
        if (missing.isPresent()) {
            return Option.unpriced(way, missing.get());
        }
        List<Figure> parts = new CostSplit(analysis)
                .byPurpose().entrySet().stream()
                        .map(part -> part.getValue().figure(part.getKey().label()))
                        .toList();
        Figure total = Figure.sum(way.label(), analysis.currency(), parts);
        return Option.priced(
                way,
                StringUtils.capitalize(what),
                new Option.Cost(total, fullCost(way, parts, bill), bill, List.of(), Option.owedAfter(bill), analysis),
                withGaps(notes, bill));
    }

    /** These parts, and what the bill's commitments owe after the horizon. */
    static Figure fullCost(OptionKind way, List<Figure> parts, Bill bill) {
        Figure later = Figure.solved(
                "Owed after the horizon",
                Option.owedAfter(bill),
                bill.currency(),
                "the rest of each commitment's term");
        return Figure.sum(
                way.label(), bill.currency(), later.value() > 0 ? ListUtils.union(parts, List.of(later)) : parts);
    }

    static List<String> withGaps(List<String> notes, Bill bill) {
        return bill.isComplete()
                ? notes
                : ListUtils.union(
                        notes,
                        List.of("The total leaves out "
                                + Format.count(bill.unpriced().size(), "cost line") + " with no price."));
    }
}
