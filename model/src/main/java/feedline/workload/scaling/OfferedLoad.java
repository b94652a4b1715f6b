package feedline.workload.scaling;

import feedline.kind.role.Demand;
import feedline.kind.role.HourGroups;
import feedline.kind.role.WeekPattern;
import feedline.kind.role.WeekShape;
import feedline.quantity.Bisection;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Rounding;
import feedline.quantity.Span;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The load on a service in each group of hours: in requests a second, or in open requests where that is how it was entered. */
public final class OfferedLoad {
    private static final int HOURS = WeekShape.HOURS;
    private static final double[] CHAT = levels(WeekPattern.CHAT.shape());
    private static final double[] CHAT_LOGS = Arrays.stream(CHAT).map(Math::log).toArray();
    private static final int[] CHAT_RANKING = busiestFirst(CHAT);
    private static final int MOST_STEPS = 30;
    private static final double CLOSE_ENOUGH = 1e-6;

    private final HourGroups groups;
    private final IntFunction<double[]> weeks;
    private final double[] open;
    private final int months;
    private final Figure peak;
    private final boolean whileClosed;

    private OfferedLoad(
            HourGroups groups,
            IntFunction<double[]> weeks,
            double[] open,
            int months,
            Figure peak,
            boolean whileClosed) {
        this.groups = groups;
        this.weeks = weeks;
        this.open = open;
        this.months = months;
        this.peak = peak;
        this.whileClosed = whileClosed;
    }

    /** The chat week up to this peak, made flatter or steeper if its mean over the open hours is given. */
    public static OfferedLoad own(Figure peak, Optional<Double> meanShare, double openHours) {
        double[] open = openIn(CHAT_RANKING, openHours);
        return new OfferedLoad(
                HourGroups.EACH_HOUR,
                month -> scaled(meanShare.map(mean -> withMean(mean, open)).orElse(CHAT), peak.value()),
                open,
                1,
                peak,
                false);
    }

    /** What users ask. They ask it within the open hours, unless something else answers while the service is closed. */
    public static OfferedLoad of(Demand demand, double horizonHours, double openHours, boolean answeredWhileClosed) {
        boolean closes = openHours < HOURS;
        double[] openByHour = openIn(closes ? busiestFirst(demand.week(0)) : CHAT_RANKING, openHours);
        HourGroups groups = closes ? demand.hourGroups().and(HourGroups.of(openByHour)) : demand.hourGroups();
        double[] open = groups.byGroup(openByHour);
        boolean grows = demand.arrivals().stream().anyMatch(arrivals -> arrivals.growth() != 0);
        int months = grows ? Math.max(1, (int) Rounding.up(horizonHours / Span.HOURS_A_MONTH)) : 1;
        boolean moved = closes && !answeredWhileClosed;
        IntFunction<double[]> weeks =
                month -> moved ? within(groups, open, demand.week(month, groups)) : demand.week(month, groups);
        // Each hour's load is a sum of exponentials, which is highest at one end of the horizon.
        int busiest = highest(weeks.apply(months - 1), open) > highest(weeks.apply(0), open) ? months - 1 : 0;
        Figure peak = Figure.solved(
                "Requests a second at the peak",
                highest(weeks.apply(busiest), open),
                Dimension.PER_SECOND,
                "the busiest hour of its users' week" + (grows ? ", in month " + (busiest + 1) : "")
                        + (moved ? ", with all their requests made in its service hours" : ""),
                demand.arrivals().stream().map(Demand.Arrivals::mean).toList());
        return new OfferedLoad(groups, weeks, open, months, peak, answeredWhileClosed);
    }

    /** In the busiest hour of the horizon. */
    public Figure peak() {
        return peak;
    }

    /** In the busiest hour of the months that a span touches. */
    public Figure peakIn(Span span) {
        if (months == 1) {
            return peak;
        }
        int first = (int) Math.min(months - 1, span.from() / Span.HOURS_A_MONTH);
        int last = (int) Math.max(first, Math.min(months, Rounding.up(span.to() / Span.HOURS_A_MONTH)) - 1);
        int busiest = highest(week(last), open) > highest(week(first), open) ? last : first;
        double load = highest(week(busiest), open);
        return load >= peak.value()
                ? peak
                : Figure.solved(
                        peak.label(),
                        load,
                        peak.dimension(),
                        "the busiest hour of month " + (busiest + 1)
                                + ", when jobs leave the service the least capacity for its load",
                        peak);
    }

    /** How many months have a week of their own. */
    public int months() {
        return months;
    }

    /** The first month whose busiest hour is above this load, if an earlier one is not. */
    public OptionalInt growsPast(double load) {
        if (months == 1 || peak.value() <= load || highest(week(0), open) > load) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(Bisection.first(1, months - 1, month -> highest(week(month), open) > load));
    }

    HourGroups groups() {
        return groups;
    }

    double[] week(int month) {
        return weeks.apply(month);
    }

    /** The share of each hour in which the service is open. */
    double[] open() {
        return open;
    }

    boolean comesWhileClosed() {
        return whileClosed;
    }

    /** Hours that are equally busy open in the order of the chat week, which puts the day before the night. */
    private static int[] busiestFirst(double[] week) {
        return IntStream.range(0, HOURS)
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(hour -> -week[hour])
                        .thenComparingDouble(hour -> -CHAT[hour]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private static double[] openIn(int[] busiestFirst, double hours) {
        double[] open = new double[HOURS];
        for (int rank = 0; rank < Math.min(hours, HOURS); rank++) {
            open[busiestFirst[rank]] = Math.min(1, hours - rank);
        }
        return open;
    }

    /**
     * Raises the chat week to the power that gives this mean, by Newton's method. The peak stays at 1, unless the
     * mean is so low that the peak must be shorter than an hour.
     */
    private static double[] withMean(double mean, double[] open) {
        double[] levels = new double[HOURS];
        double wanted = mean * Arrays.stream(open).sum();
        double power = 0;
        double sum = 0;
        for (int step = 0; step < MOST_STEPS; step++) {
            double slope = 0;
            sum = 0;
            for (int hour = 0; hour < HOURS; hour++) {
                levels[hour] = Math.exp(power * CHAT_LOGS[hour]);
                sum += levels[hour] * open[hour];
                slope += levels[hour] * open[hour] * CHAT_LOGS[hour];
            }
            if (sum <= wanted * (1 + CLOSE_ENOUGH) || slope > -CLOSE_ENOUGH) {
                break;
            }
            power -= Math.log(sum / wanted) * sum / slope;
        }
        return scaled(levels, Math.min(1, wanted / sum));
    }

    private static double[] within(HourGroups groups, double[] open, double[] week) {
        double all = 0;
        double inside = 0;
        for (int group = 0; group < week.length; group++) {
            all += week[group] * groups.size(group);
            inside += week[group] * groups.size(group) * open[group];
        }
        return inside > 0 ? scaled(week, all / inside) : week;
    }

    private static double highest(double[] week, double[] open) {
        double highest = 0;
        for (int group = 0; group < week.length; group++) {
            highest = open[group] > 0 ? Math.max(highest, week[group]) : highest;
        }
        return highest;
    }

    private static double[] scaled(double[] week, double factor) {
        double[] scaled = new double[week.length];
        Arrays.setAll(scaled, group -> week[group] * factor);
        return scaled;
    }

    private static double[] levels(WeekShape shape) {
        return IntStream.range(0, HOURS)
                .mapToDouble(hour -> shape.at(hour) / shape.peak())
                .toArray();
    }
}
