package feedline.export.xlsx;

import feedline.analysis.Account;
import feedline.analysis.cost.CostLine;
import feedline.catalog.Price;
import feedline.export.report.Review;
import feedline.quantity.Currency;
import feedline.quantity.Numbers;
import feedline.quantity.Tally;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One row of the bill of materials: a cost line, or all the lines of one graduated price.
 *
 * @param number from 1. Other sheets find the row by it, so that the bill of materials may be sorted.
 */
record BillRow(int number, Account account, List<CostLine> lines) {

    static List<BillRow> in(Review review) {
        List<BillRow> items = new ArrayList<>();
        for (Account component : review.charged()) {
            List<List<CostLine>> groups = new ArrayList<>();
            Map<String, List<CostLine>> graduated = new HashMap<>();
            for (CostLine line : component.bill().lines()) {
                Price price = line.price();
                List<CostLine> group = price != null && price.bands().size() > 1
                        ? graduated.computeIfAbsent(line.item(), key -> new ArrayList<>())
                        : new ArrayList<>();
                if (group.isEmpty()) {
                    groups.add(group);
                }
                group.add(line);
            }
            groups.forEach(lines -> items.add(new BillRow(items.size() + 1, component, lines)));
        }
        return items;
    }

    CostLine first() {
        return lines.get(0);
    }

    String component() {
        return first().component();
    }

    String description() {
        return lines.stream().map(CostLine::charge).distinct().collect(Collectors.joining("; "));
    }

    String title() {
        return account.name() + ": " + description();
    }

    /** A unit price stays in the currency of its list. */
    Look priceLook() {
        Price price = first().price();
        return Look.price(price == null ? first().currency() : price.currency());
    }

    Look moneyLook() {
        return Look.money(first().currency());
    }

    /** What turns an amount at its unit price into the bill's currency, as the end of a formula. */
    String exchange() {
        return exchangeOf(first());
    }

    static String exchangeOf(CostLine line) {
        Price price = line.price();
        if (price == null || !line.isConverted()) {
            return "";
        }
        return line.currency().equals(Currency.USD)
                ? "*"
                        + Numbers.plain(
                                line.exchange().factorFrom(price.currency()).orElseThrow())
                : "*" + DefinedNames.EXCHANGE_RATE;
    }

    List<Price.Band> bands() {
        Price price = first().price();
        return price == null ? List.of() : price.bands();
    }

    boolean isGraduated() {
        return bands().size() > 1;
    }

    /** What is counted, such as 32 VMs. */
    Tally.Factor count() {
        return factors().get(0);
    }

    /** For how long it is billed, if it is billed by time. */
    Optional<Tally.Factor> hours() {
        return factors().stream()
                .skip(1)
                .filter(factor -> factor.role() == Tally.Role.HOURS)
                .findFirst();
    }

    /** What else turns the count and the hours into the billed quantity, such as "/730". */
    String conversion() {
        List<Tally.Factor> rest = new ArrayList<>(factors().subList(1, factors().size()));
        hours().ifPresent(rest::remove);
        rest.add(0, new Tally.Factor(BigDecimal.ONE, "", Tally.Role.MULTIPLIER));
        return new Tally(rest).formula().substring(1);
    }

    /** The part of the quantity that falls in a month. */
    double shareIn(int month) {
        if (lines.size() == 1) {
            return first().byMonth().get(month);
        }
        double inMonth = lines.stream()
                .mapToDouble(line -> quantityOf(line) * line.byMonth().get(month))
                .sum();
        return inMonth / quantity();
    }

    /** The quantity owed over whole terms, for each unit billed within the horizon. */
    double owedForEachBilled() {
        Tally owed = first().owed();
        return owed == null || quantity() == 0 ? 0 : owed.value().doubleValue() / quantity();
    }

    private List<Tally.Factor> factors() {
        return (lines.size() == 1 ? first().quantity() : Tally.of(quantity(), first().unit())).factors();
    }

    /** For its quantity, and its price in the bill's currency: over all its bands, the average. */
    Decimals decimals() {
        return decimalsOf(lines);
    }

    Decimals decimalsIn(int band) {
        return decimalsOf(lines.stream()
                .filter(line -> (line.band() == null ? 0 : line.band().index()) == band)
                .toList());
    }

    private Decimals decimalsOf(List<CostLine> some) {
        double quantity = some.stream().mapToDouble(BillRow::quantityOf).sum();
        double amount = some.stream()
                .flatMap(line -> line.amount().stream())
                .mapToDouble(BigDecimal::doubleValue)
                .sum();
        return Decimals.of(quantity, quantity > 0 ? amount / quantity : 0, first().currency());
    }

    private double quantity() {
        return lines.stream().mapToDouble(BillRow::quantityOf).sum();
    }

    private static double quantityOf(CostLine line) {
        return line.quantity().value().doubleValue();
    }
}
