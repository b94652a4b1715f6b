package feedline.analysis.cost;

import feedline.kind.Slice;
import feedline.quantity.Format;
import feedline.quantity.Rounding;
import feedline.quantity.Span;
import feedline.quantity.Sums;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.collections4.ListUtils;

/** The months that a bill covers. Should work run on past ten years, the last of them holds all the rest. */
public record Months(double endHour) {
    public static final int IN_A_YEAR = 12;
    private static final int MOST = 121;

    public int count() {
        return (int) Math.max(1, Math.min(MOST, Rounding.up(endHour / Span.HOURS_A_MONTH)));
    }

    public int years() {
        return (count() + IN_A_YEAR - 1) / IN_A_YEAR;
    }

    /** "Year 2", or for a short last one "Year 3 (6 months)". Years are counted from 0. */
    public String yearName(int year) {
        int months = count() - year * IN_A_YEAR;
        return "Year " + (year + 1)
                + (months >= IN_A_YEAR
                        ? ""
                        : length(count() - 1) > 1 ? " and later" : " (" + Format.count(months, "month") + ")");
    }

    /** Sums twelve months at a time. The last year may be short. */
    public static List<Double> byYear(List<Double> byMonth) {
        return ListUtils.partition(byMonth, IN_A_YEAR).stream()
                .map(year -> year.stream().mapToDouble(Double::doubleValue).sum())
                .toList();
    }

    /** How many real months this one stands for. */
    double length(int month) {
        return month < MOST - 1 ? 1 : Math.max(1, endHour / Span.HOURS_A_MONTH - month);
    }

    /** The part of the slices' area in each month. Slices with no area all fall in the first. */
    public double[] sharesOf(List<Slice> slices) {
        double[] shares = new double[count()];
        int last = shares.length - 1;
        for (Slice slice : slices) {
            int lastOfSlice = monthOf(slice.span().to(), last);
            for (int month = monthOf(slice.span().from(), last); month <= lastOfSlice; month++) {
                double to = month == last ? Double.POSITIVE_INFINITY : (month + 1) * Span.HOURS_A_MONTH;
                shares[month] += slice.level() * slice.span().overlap(new Span(month * Span.HOURS_A_MONTH, to));
            }
        }
        double area = Sums.of(shares);
        Arrays.setAll(shares, month -> area > 0 ? shares[month] / area : month == 0 ? 1 : 0);
        return shares;
    }

    private static int monthOf(double hour, int last) {
        return Math.max(0, Math.min(last, (int) (hour / Span.HOURS_A_MONTH)));
    }
}
