package feedline.summary;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.kind.role.Demand;
import feedline.kind.role.Family;
import feedline.kind.role.Service;
import feedline.kind.role.ServiceWeek;
import feedline.kind.role.WeekShape;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Rounding;
import feedline.quantity.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A week of requests a second, hour by hour from Monday 00:00, as a chart shows it.
 *
 * @param month counted from 0
 * @param served the rest of the offered requests overflow, or else go unanswered
 * @param running null where no replicas answer, as for a hosted model
 * @param inputs the figures that the load is derived from
 */
@SuppressWarnings("ArrayRecordComponent") // It is only drawn, and never compared.
public record DemandWeek(
        int month,
        double[] offered,
        double[] served,
        @Nullable Running running,
        List<Figure> inputs) {
    private static final int MONTHS_A_YEAR = 12;

    /**
     * A service's replicas.
     *
     * @param capacity what they take before any request overflows or is lost
     * @param busy the share of their maximum throughput that this is
     * @param words their number, as in "2 replicas always, 4 at the peak"
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Running(double[] capacity, double busy, boolean overflows, String words) {}

    /** Something that has a load over a span of the horizon. */
    public record Source(String id, String name, Span life, IntFunction<DemandWeek> week) {
        /** Those in which it has a load, counted from 0. */
        public List<Integer> years() {
            return months().map(month -> month / MONTHS_A_YEAR)
                    .distinct()
                    .boxed()
                    .toList();
        }

        /** The week of that year's busiest month: the last, if several are alike. */
        public DemandWeek busiestIn(int year) {
            return months().filter(month -> month / MONTHS_A_YEAR == year)
                    .mapToObj(week)
                    .max(Comparator.comparingDouble(DemandWeek::highest).thenComparingInt(DemandWeek::month))
                    .orElseThrow();
        }

        public boolean changesByMonth() {
            return months().mapToDouble(month -> week.apply(month).highest())
                            .distinct()
                            .count()
                    > 1;
        }

        public int busiestYear() {
            return years().stream()
                    .max(Comparator.comparingDouble(year -> busiestIn(year).highest()))
                    .orElseThrow();
        }

        private IntStream months() {
            return IntStream.range(
                    (int) (life.from() / Span.HOURS_A_MONTH), (int) Rounding.up(life.to() / Span.HOURS_A_MONTH));
        }
    }

    /** The services, the largest first, and the hosted models that are called directly; or else the users. */
    public static List<Source> sourcesOf(Analysis analysis) {
        List<Source> sources = new ArrayList<>();
        analysis.works().values().stream()
                .sorted(Comparator.<WorkResult>comparingDouble(
                        result -> -result.work().gpus()))
                .forEach(result -> {
                    if (result.work().plan() instanceof Service service) {
                        sources.add(new Source(
                                "workload " + result.id(),
                                result.work().name(),
                                result.schedule().span(),
                                month -> of(service, month)));
                    }
                });
        boolean answered = !sources.isEmpty()
                || analysis.topology().resourcesOf(Family.HOSTED_MODEL).stream()
                        .anyMatch(model -> !analysis.topology()
                                .requests()
                                .reaching(model.id())
                                .isEmpty());
        Span horizon = new Span(0, analysis.topology().horizonHours());
        Stream.of(Family.HOSTED_MODEL, Family.USERS)
                .flatMap(family -> analysis.topology().resourcesOf(family).stream())
                .forEach(resource -> {
                    Demand demand = analysis.topology().requests().reaching(resource.id());
                    if (!demand.isEmpty() && (resource.kind().family() != Family.USERS || !answered)) {
                        sources.add(new Source(
                                "component " + resource.id(), resource.name(), horizon, month -> of(demand, month)));
                    }
                });
        sources.removeIf(source -> source.life().hours() <= 0 || source.years().isEmpty());
        return sources;
    }

    private static DemandWeek of(Demand demand, int month) {
        double[] week = demand.week(month);
        return new DemandWeek(
                month,
                week,
                week,
                null,
                demand.arrivals().stream().map(Demand.Arrivals::mean).toList());
    }

    private static DemandWeek of(Service service, int month) {
        ServiceWeek week = service.weeks().week(month);
        double[] most = service.weeks().capacity(month);
        // Requests overflow once a latency target would be missed, which is below the maximum throughput.
        double busy = IntStream.range(0, WeekShape.HOURS)
                .filter(hour -> week.overflowed()[hour] > Rounding.TOLERANCE && most[hour] > 0)
                .mapToDouble(hour -> Math.min(1, week.served()[hour] / most[hour]))
                .max()
                .orElse(1);
        double[] capacity = IntStream.range(0, WeekShape.HOURS)
                .mapToDouble(hour -> Math.max(week.served()[hour], most[hour] * busy))
                .toArray();
        return new DemandWeek(
                month,
                week.offered(),
                week.served(),
                new Running(capacity, busy, service.traffic().overflows(), replicas(week)),
                List.of(service.traffic().peak()));
    }

    private static String replicas(ServiceWeek week) {
        DoubleSummaryStatistics counts = IntStream.range(0, WeekShape.HOURS)
                .filter(hour -> week.open()[hour] > 0)
                .mapToDouble(hour -> week.replicas()[hour])
                .summaryStatistics();
        String when = Arrays.stream(week.open()).allMatch(open -> open >= 1) ? " always" : " while open";
        if (counts.getMin() == 0) {
            return Format.count(counts.getMax(), "replica") + " at the peak";
        }
        return Format.count(counts.getMin(), "replica")
                + when
                + (counts.getMax() > counts.getMin() ? ", " + Format.number(counts.getMax()) + " at the peak" : "");
    }

    private double highest() {
        return offered[peakHour()];
    }

    /** The first of the busiest hours. */
    public int peakHour() {
        int peak = 0;
        for (int hour = 1; hour < offered.length; hour++) {
            peak = offered[hour] > offered[peak] ? hour : peak;
        }
        return peak;
    }

    public Figure peak() {
        return Figure.solved(
                "Requests a second at the peak",
                highest(),
                Dimension.PER_SECOND,
                "the busiest hour of month " + (month + 1) + ", by the weekly pattern and any growth",
                inputs);
    }

    /** The share of the week's requests that the replicas do not answer. */
    public double unserved() {
        double all = Arrays.stream(offered).sum();
        double share = all > 0 ? 1 - Arrays.stream(served).sum() / all : 0;
        return share < Rounding.TOLERANCE ? 0 : share;
    }
}
