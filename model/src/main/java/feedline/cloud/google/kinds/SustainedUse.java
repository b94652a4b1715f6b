package feedline.cloud.google.kinds;

import feedline.catalog.Catalog;
import feedline.catalog.VmSize;
import feedline.kind.Charge;
import feedline.kind.Slice;
import feedline.quantity.Rounding;
import feedline.quantity.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The discount on N1 and N2 on demand: each further quarter of a month that a VM runs costs less. */
final class SustainedUse {
    private static final Set<String> SERIES = Set.of("n1", "n2");
    private static final double QUARTER = Span.HOURS_A_MONTH / 4.0;

    /** Work that runs on for a century has all its later hours in this month. */
    private static final int LAST_MONTH = 1200;

    private SustainedUse() {}

    static Charge appliedTo(Charge compute, VmSize size, Catalog catalog) {
        String series = size.name().split("-", 2)[0].toLowerCase(Locale.ROOT);
        if (!SERIES.contains(series)) {
            return compute;
        }
        double[] rates = {1, 0, 0, 0};
        for (int quarter = 1; quarter < rates.length; quarter++) {
            rates[quarter] = catalog.fact("gcp.sustained-use." + series + "." + (quarter + 1))
                    .value();
        }
        List<Slice> paid = new ArrayList<>();
        for (List<Slice> month : byMonth(compute.when()).values()) {
            // Google joins the hours of VMs that run at different times, so the busiest hours count first.
            month.sort(Comparator.comparingDouble(Slice::level).reversed());
            double used = 0;
            for (Slice slice : month) {
                double hours = slice.span().hours();
                paid.add(new Slice(
                        slice.span(), slice.level() * (paidOf(used + hours, rates) - paidOf(used, rates)) / hours));
                used += hours;
            }
        }
        double share = Slice.areaOf(paid) / Slice.areaOf(compute.when());
        return share < 1 - Rounding.TOLERANCE
                ? Charge.of(
                        compute.meter(),
                        compute.description() + ", less sustained use",
                        compute.item(),
                        compute.quantity().times(share, "paid after the sustained use discount"),
                        compute.unit(),
                        paid)
                : compute;
    }

    private static double paidOf(double hours, double[] rates) {
        double paid = 0;
        double months = Math.floor(hours / Span.HOURS_A_MONTH);
        double rest = hours - months * Span.HOURS_A_MONTH;
        for (int quarter = 0; quarter < rates.length; quarter++) {
            paid += rates[quarter] * (months * QUARTER + Math.min(QUARTER, Math.max(0, rest - quarter * QUARTER)));
        }
        return paid;
    }

    private static Map<Integer, List<Slice>> byMonth(List<Slice> running) {
        Map<Integer, List<Slice>> months = new TreeMap<>();
        for (Slice slice : running) {
            double from = slice.span().from();
            for (int month = (int) Math.min(LAST_MONTH, from / Span.HOURS_A_MONTH);
                    from < slice.span().to();
                    month++) {
                double to = month == LAST_MONTH
                        ? slice.span().to()
                        : Math.min(slice.span().to(), (month + 1.0) * Span.HOURS_A_MONTH);
                months.computeIfAbsent(month, absent -> new ArrayList<>())
                        .add(new Slice(new Span(from, to), slice.level()));
                from = to;
            }
        }
        return months;
    }
}
