package feedline.rules.deploy;

import feedline.analysis.Analysis;
import feedline.analysis.ComponentResult;
import feedline.analysis.cost.CostLine;
import feedline.analysis.cost.PriceLookup;
import feedline.catalog.Catalog;
import feedline.catalog.PriceKey;
import feedline.design.Edit;
import feedline.design.PriceChoice;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Guidance;
import feedline.rules.Rule;
import feedline.rules.Severity;
import feedline.rules.Words;
import feedline.rules.remedy.Edits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A line has no price in its region. */
public final class PriceMissing implements Rule {
    private static final int MOST_NAMED = 3;

    @Override
    public About about() {
        return new About(
                "price-missing",
                Severity.WARNING,
                "A missing price is unknown, not zero, so the total is too low. Type a price, or borrow another region's.",
                new Guidance(
                        "Azure Retail Prices",
                        "https://learn.microsoft.com/rest/api/cost-management/retail-prices/azure-retail-prices"));
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        PriceLookup lookup = new PriceLookup(analysis.topology().kinds().catalog(), analysis.design());
        Map<List<String>, List<CostLine>> byCause = new LinkedHashMap<>();
        for (ComponentResult component : analysis.components().values()) {
            List<CostLine> missing = component.bill().unpriced();
            if (!missing.isEmpty()) {
                byCause.computeIfAbsent(
                                missing.stream()
                                        .map(line -> causeOf(lookup, line))
                                        .distinct()
                                        .toList(),
                                cause -> new ArrayList<>())
                        .addAll(missing);
            }
        }
        return byCause.values().stream()
                .map(lines -> concern(analysis, lookup, lines))
                .toList();
    }

    /** What one loan mends has one cause, so that a region with few prices raises one finding and not a wall. */
    private static String causeOf(PriceLookup lookup, CostLine line) {
        if (lookup.lacksRate(line.item(), line.region())) {
            return "rate";
        }
        boolean borrowed = listedSince(lookup, List.of(line)).isEmpty()
                && !lookup.catalog().lenders(line.item(), line.region()).isEmpty();
        return (borrowed ? "loan" : line.item()) + " " + line.region().id();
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
                : Format.list(components.stream().map(analysis::nameOf).toList());
        if (lines.stream().allMatch(line -> lookup.lacksRate(line.item(), line.region()))) {
            return Concern.of(
                            names + Words.agreeing(components, " lacks", " lack") + " a price in "
                                    + analysis.currency(),
                            "The design states no exchange rate for the prices that there are. State one, or refresh or import prices in "
                                    + analysis.currency() + " and reprice.",
                            components)
                    .wasting(Double.MAX_VALUE);
        }
        return Concern.of(
                        names + Words.agreeing(components, " lacks", " lack") + " a price in "
                                + lines.get(0).region().name(),
                        "The total leaves out: " + leftOut(lines) + ".",
                        components)
                .wasting(Double.MAX_VALUE)
                .trying(() -> listedSince(lookup, lines).or(() -> borrowing(lookup.catalog(), lines)).stream()
                        .toList());
    }

    /** A design saved without a price stays so, although this machine may have one by now. */
    private static Optional<Edit> listedSince(PriceLookup lookup, List<CostLine> lines) {
        List<PriceKey> found = lines.stream()
                .flatMap(line -> lookup
                        .listedIn(line.item(), line.region())
                        .filter(region ->
                                lookup.storedOrListed(line.item(), region).isEmpty()
                                        && lookup.listed(line.item(), region).isPresent())
                        .map(region -> new PriceKey(line.item(), region.id()))
                        .stream())
                .toList();
        return found.isEmpty()
                ? Optional.empty()
                : Optional.of(new Edit(
                        "Use this machine's price lists",
                        design -> design.withStoredPrices(design.storedPrices().stream()
                                .filter(stored -> !found.contains(stored.key()))
                                .toList())));
    }

    private static Optional<Edit> borrowing(Catalog catalog, List<CostLine> lines) {
        List<PriceChoice> loans = lines.stream()
                .flatMap(line -> catalog.lenders(line.item(), line.region()).stream()
                        .limit(1)
                        .map(lender -> PriceChoice.borrowed(line.item(), line.region(), lender)))
                .distinct()
                .toList();
        List<String> lenders = loans.stream()
                .map(loan -> Objects.requireNonNull(loan.borrowFrom()).name())
                .distinct()
                .toList();
        String label = "Borrow from " + (lenders.size() == 1 ? lenders.get(0) : "other regions");
        return loans.isEmpty()
                ? Optional.empty()
                : Optional.of(Edits.all(
                        label,
                        loans.stream()
                                .map(loan -> new Edit(label, design -> design.with(loan)))
                                .toList()));
    }
}
