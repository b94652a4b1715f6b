package feedline.analysis.cost;

import feedline.kind.Charge;
import feedline.quantity.Currency;
import feedline.quantity.Figure;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Cost lines and their sums. Sums are after discount, unrounded, and of the priced lines alone.
 *
 * @param contingency the share that is added to a sum before it is set against a budget
 * @param total summed once, since rules ask for it again for each component
 */
public record Bill(List<CostLine> lines, Months months, Currency currency, BigDecimal contingency, BigDecimal total) {
    private static final List<String> EXCLUSIONS = List.of(
            "Tax",
            "Support plans",
            "Staff",
            "Software licences",
            "The network link from on-premises, and any private circuit");

    public Bill(List<CostLine> lines, Months months, Currency currency, BigDecimal contingency) {
        this(lines, months, currency, contingency, totalOf(lines));
    }

    private static BigDecimal totalOf(List<CostLine> lines) {
        BigDecimal total = BigDecimal.ZERO;
        for (CostLine line : lines) {
            total = total.add(line.net().orElse(BigDecimal.ZERO));
        }
        return total;
    }

    /** Several bills of one design as one. There must be at least one. */
    public static Bill joined(List<Bill> bills) {
        List<CostLine> lines = new ArrayList<>();
        BigDecimal total = BigDecimal.ZERO;
        for (Bill bill : bills) {
            lines.addAll(bill.lines);
            total = total.add(bill.total);
        }
        Bill first = bills.get(0);
        return new Bill(List.copyOf(lines), first.months, first.currency, first.contingency, total);
    }

    /** What it does not include. */
    public List<String> exclusions() {
        List<String> exclusions = new ArrayList<>(EXCLUSIONS);
        if (lines.stream().anyMatch(CostLine::isCustom)) {
            exclusions.add("These are in the total only where a custom line covers them");
        }
        return List.copyOf(exclusions);
    }

    /** The total with contingency: what a budget must cover. */
    public BigDecimal planned() {
        return total().multiply(BigDecimal.ONE.add(contingency));
    }

    /** Each month with contingency: what a monthly budget must cover. */
    public List<Double> plannedByMonth() {
        return byMonth().stream()
                .map(cost -> cost * (1 + contingency.doubleValue()))
                .toList();
    }

    /** "2026-09-30 to 2026-11-01", or one date; nothing if no price has one. */
    public Optional<String> priceDates() {
        List<String> dates = lines.stream()
                .flatMap(line -> Stream.ofNullable(line.price()))
                .map(price -> price.source().asOf())
                .filter(date -> !date.isEmpty() && Character.isDigit(date.charAt(0)))
                .distinct()
                .sorted()
                .toList();
        return dates.stream()
                .findFirst()
                .map(first -> dates.size() > 1 ? first + " to " + dates.get(dates.size() - 1) : first);
    }

    public boolean isComplete() {
        for (CostLine line : lines) {
            if (!line.isPriced()) {
                return false;
            }
        }
        return true;
    }

    public List<CostLine> unpriced() {
        return lines.stream().filter(line -> !line.isPriced()).toList();
    }

    /** Owed over whole terms; unknown if a commitment has no price. */
    public Optional<BigDecimal> commitment() {
        return lines.stream().anyMatch(line -> line.commitment().isEmpty())
                ? Optional.empty()
                : Optional.of(lines.stream()
                        .flatMap(line -> line.commitment().stream())
                        .reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    /** The lines for the VMs themselves, without their disks or traffic. */
    public Bill vmHours() {
        return where(line -> line.meter().equals(Charge.COMPUTE));
    }

    /** The lines of reservations and savings plans. */
    public Bill committed() {
        return where(line -> line.owed() != null);
    }

    public Bill where(Predicate<CostLine> wanted) {
        List<CostLine> kept = lines.stream().filter(wanted).toList();
        return kept.size() == lines.size() ? this : with(kept);
    }

    /** Other lines, over the same months. */
    public Bill with(List<CostLine> other) {
        return new Bill(List.copyOf(other), months, currency, contingency);
    }

    /** Twelve months at a time. The last year may be short. */
    public List<Double> byYear() {
        return Months.byYear(byMonth());
    }

    public List<Double> byMonth() {
        double[] sums = new double[months.count()];
        for (CostLine line : lines) {
            double net = line.net().orElse(BigDecimal.ZERO).doubleValue();
            Arrays.setAll(sums, month -> sums[month] + net * line.byMonth().get(month));
        }
        return Arrays.stream(sums).boxed().toList();
    }

    public Figure figure(String label) {

        String how = isComplete() ? "the sum of its lines" : "incomplete: the sum of its priced lines alone";
        return Figure.solvedLater(
                label,
                total().doubleValue(),
                currency,
                how,
                () -> lines.stream().flatMap(line -> line.figure().stream()).toList());
    }

    /** The sum, only if nothing is missing from it. */
    public Optional<Figure> known(String label) {
        return isComplete() ? Optional.of(figure(label)) : Optional.empty();
    }
}
