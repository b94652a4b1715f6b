package feedline.kind;

import feedline.quantity.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/**
 * The hourly load of a pool: for each span, the share of its hours in which each number of VMs runs.
 *
 * @param periods in order of time, and without those in which nothing runs
 * @param commitsFrom an hour, between two periods, before which no VM is on a commitment
 */
public record VmLoad(List<Period> periods, double commitsFrom) {
    public VmLoad(List<Period> periods) {
        this(periods, 0);
    }

    /** So many VMs throughout a span, of which none is committed before an hour. */
    public static VmLoad standing(Span span, double vms, double commitsFrom) {
        return new VmLoad(
                Stream.of(new Span(span.from(), commitsFrom), new Span(commitsFrom, span.to()))
                        .filter(part -> part.hours() > 0)
                        .map(part -> new Period(part, List.of(new Level(vms, 1))))
                        .toList(),
                commitsFrom);
    }

    /** So many VMs run in this share of a period's hours. */
    public record Level(double vms, double share) {}

    /** In the hours that its levels leave, nothing runs. Unless it has one level throughout, it lies in one month. */
    public record Period(Span span, List<Level> levels) {
        private double meanOf(DoubleUnaryOperator ofVms) {
            double mean = 0;
            for (Level level : levels) {
                mean += ofVms.applyAsDouble(level.vms) * level.share;
            }
            return mean;
        }
    }

    /** Each slice's level throughout its span. */
    public static VmLoad steady(List<Slice> slices) {
        List<Period> periods = new ArrayList<>(slices.size());
        slices.forEach(slice -> periods.add(new Period(slice.span(), List.of(new Level(slice.level(), 1)))));
        return new VmLoad(periods);
    }

    /** The VMs of each period, on average. */
    public List<Slice> averages() {
        return periods.stream()
                .map(period -> new Slice(period.span, period.meanOf(vms -> vms)))
                .toList();
    }

    /** A slice for each level. The hours of a period are sorted by load, so only their month is true. */
    public List<Slice> sorted() {
        List<Slice> slices = new ArrayList<>();
        for (Period period : periods) {
            double from = period.span.from();
            for (Level level : period.levels) {
                double to = level.share == 1 ? period.span.to() : from + period.span.hours() * level.share;
                slices.add(new Slice(new Span(from, to), level.vms));
                from = to;
            }
        }
        return slices;
    }

    /** The hours in which any VM runs. */
    public double hours() {
        return sum(vms -> vms > 0 ? 1 : 0);
    }

    public double vmHours() {
        return sum(vms -> vms);
    }

    /** The most VMs that run at once. */
    public double peak() {
        return periods.stream()
                .flatMap(period -> period.levels.stream())
                .max(Comparator.comparingDouble(Level::vms))
                .map(Level::vms)
                .orElse(0.0);
    }

    /** What is left for other VMs when the first so many are committed. */
    public VmLoad above(int base) {
        List<Period> rest = new ArrayList<>();
        for (Period period : periods) {
            int covered = period.span.from() < commitsFrom ? 0 : base;
            List<Level> levels = new ArrayList<>(period.levels.size());
            for (Level level : period.levels) {
                if (level.vms > covered) {
                    levels.add(new Level(level.vms - covered, level.share));
                }
            }
            if (!levels.isEmpty()) {
                rest.add(new Period(period.span, levels));
            }
        }
        return new VmLoad(rest);
    }

    /** The VMs that are paid for, on average, if so many are committed throughout a span that holds the rest of the load. */
    public List<Slice> paidWith(int base, Span committed) {
        List<Slice> paid = new ArrayList<>();
        double from = committed.from();
        for (Slice burst : above(base).averages()) {
            if (burst.span().from() < commitsFrom) {
                paid.add(burst);
                continue;
            }
            if (burst.span().from() > from) {
                paid.add(new Slice(new Span(from, burst.span().from()), base));
            }
            paid.add(new Slice(burst.span(), base + burst.level()));
            from = burst.span().to();
        }
        if (committed.to() > from) {
            paid.add(new Slice(new Span(from, committed.to()), base));
        }
        return paid;
    }

    private double sum(DoubleUnaryOperator ofVms) {
        double sum = 0;
        for (Period period : periods) {
            sum += period.span.hours() * period.meanOf(ofVms);
        }
        return sum;
    }
}
