package feedline.kind.role;

import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Span;
import feedline.quantity.Sums;
import feedline.quantity.Unit;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The requests that reach something. Each month repeats one week, and months are counted from 0. */
public record Demand(List<Arrivals> arrivals) {
    public static final Demand NONE = new Demand(List.of());

    /**
     * The requests of one group of people.
     *
     * @param mean requests a second over the whole week, in month 0
     * @param growth a share a year, compounded month by month
     */
    public record Arrivals(Figure mean, WeekShape shape, double growth) {
        double meanIn(int month) {
            return mean.value() * Math.pow(1 + growth, month / 12.0);
        }

        private Arrivals plus(Arrivals like) {
            return new Arrivals(
                    Figure.sum(mean.label(), Dimension.PER_SECOND, List.of(mean, like.mean)), shape, growth);
        }
    }

    /** Groups with the same week and growth become one, so that paths which part and meet again do not multiply them. */
    public Demand plus(Demand other) {
        Map<List<?>, Arrivals> groups = new LinkedHashMap<>();
        Stream.concat(arrivals.stream(), other.arrivals.stream())
                .forEach(each -> groups.merge(List.of(each.shape, each.growth), each, Arrivals::plus));
        return new Demand(List.copyOf(groups.values()));
    }

    public boolean isEmpty() {
        return arrivals.isEmpty();
    }

    public Demand times(Figure calls) {
        return new Demand(arrivals.stream()
                .map(each -> new Arrivals(
                        Figure.product(each.mean.label(), Dimension.PER_SECOND, each.mean, calls),
                        each.shape,
                        each.growth))
                .toList());
    }

    /** Requests a second, for each hour of that month's week. */
    public double[] week(int month) {
        HourGroups groups = hourGroups();
        return groups.byHour(week(month, groups));
    }

    /** The hours that have the same load in every month. */
    public HourGroups hourGroups() {
        HourGroups groups = HourGroups.ONE;
        for (Arrivals each : arrivals) {
            groups = groups.and(each.shape.groups());
        }
        return groups;
    }

    /** Requests a second, for each of these groups, which are its own or finer. */
    public double[] week(int month, HourGroups groups) {
        double[] rates = new double[groups.count()];
        for (Arrivals each : arrivals) {
            double mean = each.meanIn(month);
            for (int group = 0; group < rates.length; group++) {
                rates[group] += mean * each.shape.at(groups.firstHour(group));
            }
        }
        return rates;
    }

    /** Requests a second, in that month's busiest hour. */
    public double peak(int month) {
        return Arrays.stream(week(month)).max().orElseThrow();
    }

    /** Requests a second, over that month. */
    public double mean(int month) {
        return Sums.of(arrivals, each -> each.meanIn(month));
    }

    public double requests(Span span) {
        double requests = 0;
        for (int month = (int) (span.from() / Span.HOURS_A_MONTH); month * Span.HOURS_A_MONTH < span.to(); month++) {
            requests += mean(month) * span.overlap(Span.month(month)) * Unit.HOUR.size();
        }
        return requests;
    }
}
