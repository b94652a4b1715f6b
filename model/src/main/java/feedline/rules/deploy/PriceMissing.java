package feedline.rules.deploy;

import feedline.analysis.Analysis;
import feedline.analysis.cost.CostLine;
import feedline.analysis.cost.MissingPrices;
import feedline.analysis.cost.PriceLookup;
import feedline.analysis.query.Phrases;
import feedline.kind.Unstated;
import feedline.kind.pool.PoolKind;
import feedline.kind.pool.PoolProperties;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A line has no price in its region. */
public final class PriceMissing implements Rule {
    private static final int MOST_NAMED = 3;
    private static final String FILLABLE = "fillable";

    @Override
    public List<Concern> check(Analysis analysis) {
        PriceLookup lookup = new PriceLookup(analysis.kinds().catalog(), analysis.design());
        MissingPrices missing = new MissingPrices(lookup, analysis.bill());
        // All that one fix fills in has one cause, so that a region with few prices raises one finding and not dozens.
        Map<List<Object>, String> causes = new HashMap<>();
        Map<String, List<CostLine>> byCause = new LinkedHashMap<>();
        for (CostLine line : analysis.bill()
                .where(each -> !each.meter().equals(Unstated.METER))
                .unpriced()) {
            String cause =
                    causes.computeIfAbsent(List.of(line.item(), line.region().id()), key -> causeOf(missing, line));
            byCause.computeIfAbsent(cause, key -> new ArrayList<>()).add(line);
        }
        return byCause.entrySet().stream()
                .map(group -> group.getKey().equals(FILLABLE)
                        ? concern(analysis, lookup, group.getValue())
                                .aiming(Concern.Aim.COMPLETE_TOTAL)
                                .trying(() -> missing.fillingAll().stream().toList())
                        : concern(analysis, lookup, group.getValue()))
                .toList();
    }

    private static String causeOf(MissingPrices missing, CostLine line) {
        if (missing.lookup().lacksRate(line.item(), line.region())) {
            return "rate";
        }
        return missing.canFill(line) ? FILLABLE : "unlisted in " + line.region().id();
    }

    private static String leftOut(List<CostLine> lines) {
        List<String> items =
                lines.stream().map(CostLine::description).distinct().toList();
        return items.size() <= MOST_NAMED + 1
                ? String.join("; ", items)
                : String.join("; ", items.subList(0, MOST_NAMED)) + "; and "
                        + Format.count(items.size() - MOST_NAMED, "more item");
    }

    private static Concern concern(Analysis analysis, PriceLookup lookup, List<CostLine> lines) {
        List<String> components =
                lines.stream().map(CostLine::component).distinct().toList();
        String names = components.size() > MOST_NAMED
                ? Format.count(components.size(), "component")
                : Format.list(components, analysis::nameOf);
        if (lines.stream().allMatch(line -> lookup.lacksRate(line.item(), line.region()))) {
            return Concern.of(
                            names + Phrases.agreeing(components, " has", " have") + " no price in "
                                    + analysis.currency(),
                            "The available prices are in another currency, and the design has no exchange rate. Enter a rate, or refresh or import prices in "
                                    + analysis.currency() + " and reprice.",
                            components)
                    .wasting(Double.MAX_VALUE);
        }
        List<String> regions =
                lines.stream().map(line -> line.region().name()).distinct().toList();
        return Concern.of(
                        names + Phrases.agreeing(components, " has", " have") + " no price in "
                                + (regions.size() > MOST_NAMED
                                        ? Format.count(regions.size(), "region")
                                        : Format.list(regions)),
                        "The total leaves out: " + leftOut(lines) + "." + commitmentAdvice(analysis, lines),
                        components)
                .wasting(Double.MAX_VALUE);
    }

    private static String commitmentAdvice(Analysis analysis, List<CostLine> lines) {
        return lines.stream()
                .filter(line -> line.owed() != null)
                .map(line -> analysis.topology().resource(line.component()))
                .flatMap(pool -> pool.kind() instanceof PoolKind kind
                        ? Stream.of(PoolProperties.discountFor(kind.offerOf(pool.component())))
                                .filter(discount -> pool.find(discount).isEmpty())
                        : Stream.empty())
                .findFirst()
                .map(discount -> " For a commitment, you can enter your quoted discount as the pool's \""
                        + discount.label() + "\".")
                .orElse("");
    }
}
