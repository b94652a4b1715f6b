package feedline.pricing;

import feedline.analysis.cost.Bill;
import feedline.catalog.Price;
import feedline.quantity.Format;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The dates of a bill's prices, and the age of the oldest. */
public record PriceAge(LocalDate oldest, LocalDate newest, long days) {
    private static final int MOST_DAYS = 90;

    /** Nothing, if no price has a date. */
    public static Optional<PriceAge> of(Bill bill, LocalDate today) {
        List<LocalDate> dates = bill.lines().stream()
                .flatMap(line -> Stream.ofNullable(line.price()))
                .distinct()
                .flatMap(price -> dayOf(price).stream())
                .sorted()
                .toList();
        return dates.stream()
                .findFirst()
                .map(first -> new PriceAge(
                        first, dates.get(dates.size() - 1), Math.max(0, ChronoUnit.DAYS.between(first, today))));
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
                + (days == 0 ? ", from today" : ", " + (one ? "" : "up to ") + age + " old");
    }
}
