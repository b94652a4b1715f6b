package feedline.pricing;

import feedline.analysis.cost.Bill;
import feedline.analysis.cost.CostLine;
import feedline.catalog.Price;
import feedline.quantity.Format;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The dates of the prices that make up a bill, and the age of the oldest.
 *
 * @param olderShare the share of the cost that has still older prices, and is too small to set the age
 */
public record PriceAge(LocalDate oldest, LocalDate newest, long days, double olderShare) {
    private static final int MOST_DAYS = 90;
    private static final double MINOR_SHARE = 0.05;

    /** Nothing, if no price has a date. */
    public static Optional<PriceAge> of(Bill bill, LocalDate today) {
        TreeMap<LocalDate, Double> costs = new TreeMap<>();
        // This runs after every edit, and most lines share a few dates.
        Map<String, Optional<LocalDate>> parsed = new HashMap<>();
        for (CostLine line : bill.lines()) {
            double cost = line.net().map(BigDecimal::doubleValue).orElse(0.0);
            Optional.ofNullable(line.price())
                    .flatMap(price -> parsed.computeIfAbsent(price.source().asOf(), date -> dayOf(price)))
                    .ifPresent(day -> costs.merge(day, cost, Double::sum));
        }
        if (costs.isEmpty()) {
            return Optional.empty();
        }
        double total = costs.values().stream().mapToDouble(cost -> cost).sum();
        double older = 0;
        while (total > 0 && older + costs.firstEntry().getValue() <= MINOR_SHARE * total) {
            older += costs.pollFirstEntry().getValue();
        }
        long days = Math.max(0, ChronoUnit.DAYS.between(costs.firstKey(), today));
        return Optional.of(new PriceAge(costs.firstKey(), costs.lastKey(), days, older == 0 ? 0 : older / total));
    }

    /** A price dated by its month counts from the first day. */
    static Optional<LocalDate> dayOf(Price price) {
        String date = price.source().asOf();
        try {
            return Optional.of(LocalDate.parse(date.matches("\\d{4}-\\d{2}") ? date + "-01" : date));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    /** "2026-08-15 to 2026-10-29, up to 4 months old". */
    public String words() {
        boolean one = oldest.equals(newest);
        String age = days <= MOST_DAYS
                ? Format.count((double) days, "day")
                : Format.count((double) ChronoUnit.MONTHS.between(oldest, oldest.plusDays(days)), "month");
        return oldest
                + (one ? "" : " to " + newest)
                + (days == 0 ? ", from today" : ", " + (one ? "" : "up to ") + age + " old")
                + (olderShare == 0
                        ? ""
                        : " (older for " + (olderShare < 0.01 ? "under 1%" : Format.percent(olderShare))
                                + " of the cost)");
    }
}
