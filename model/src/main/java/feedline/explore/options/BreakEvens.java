package feedline.explore.options;

import feedline.quantity.Format;
import feedline.quantity.Limit;
import feedline.trial.Evaluator;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * What each purchase option costs at other volumes of work, and where the cheapest changes. A cost here is {@link Option.Cost#inAll},
 * and no requirement is applied but that the services keep up.
 *
 * @param unit such as "requests a day"
 * @param drawn the design's own volume
 * @param points in rising order, with the drawn volume and each change; none if the volume cannot be varied
 * @param changes in rising order
 */
public record BreakEvens(String unit, double drawn, List<Point> points, List<Crossing> changes) {
    public static final BreakEvens NONE = new BreakEvens("", 0, List.of(), List.of());

    private static final int STEPS = 10;
    private static final int HALVINGS = 7;
    private static final double USUAL_TIMES = 4;
    private static final double MARGIN = 1.35;

    /** The options that have a cost at one volume, in the order of {@link OptionKind}. */
    public record Point(double volume, Map<OptionKind, Double> costs) {
        public OptionKind cheapest() {
            return Collections.min(costs.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
        }

        public double costOf(OptionKind way) {
            return costs.getOrDefault(way, Double.POSITIVE_INFINITY);
        }
    }

    /** The two options cost the same here, unless one of them jumps past the other as a server is added. */
    public record Crossing(double volume, OptionKind below, OptionKind above, double cost) {}

    /** Throws a {@link java.util.concurrent.CancellationException} as soon as {@code cancelled} says so. */
    public static BreakEvens of(Options options, BooleanSupplier cancelled) {
        Evaluator evaluator = Evaluator.limited(options.analysis().kinds(), cancelled, Limit.FIX_TRIALS.most());
        Volumes volumes = new Volumes(evaluator, options.analysis());
        List<OptionKind> ways = options.ranked().stream().map(Option::way).toList();
        return ways.size() < 2 || !options.isComparable() || volumes.most() == 0 || volumes.volume() <= 0
                ? NONE
                : new Search(volumes, ways).run();
    }

    private static final class Search {
        private final Volumes volumes;
        private final List<OptionKind> ways;
        private final double drawn;
        private final Map<Double, Optional<Point>> tried = new HashMap<>();

        Search(Volumes volumes, List<OptionKind> ways) {
            this.volumes = volumes;
            this.ways = ways;
            drawn = volumes.volume();
        }

        BreakEvens run() {
            Optional<Point> own = at(1);
            if (own.isEmpty()) {
                return NONE;
            }
            double top = top(own.get().cheapest());
            List<Point> grid = DoubleStream.concat(
                            DoubleStream.of(Math.min(1, top) / 50, 1),
                            IntStream.rangeClosed(1, STEPS).mapToDouble(step -> top * step / STEPS))
                    .sorted()
                    .distinct()
                    .boxed()
                    .flatMap(factor -> at(factor).stream())
                    .toList();
            List<Point> points = new ArrayList<>();
            List<Crossing> changes = new ArrayList<>();
            for (Point next : grid) {
                // A third option may be the cheapest for a stretch between two points.
                while (!points.isEmpty() && points.get(points.size() - 1).cheapest() != next.cheapest()) {
                    Point last = points.get(points.size() - 1);
                    Point low = last;
                    Point high = next;
                    for (int step = 0; step < HALVINGS; step++) {
                        Point middle =
                                at((low.volume + high.volume) / 2 / drawn).orElse(high);
                        low = middle.cheapest() == last.cheapest() ? middle : low;
                        high = middle.cheapest() == last.cheapest() ? high : middle;
                    }
                    changes.add(between(low, high));
                    points.add(high);
                }
                points.add(next);
            }
            return points.size() < 2
                    ? NONE
                    : new BreakEvens(
                            volumes.unit(), drawn, points.stream().distinct().toList(), List.copyOf(changes));
        }

        /** A little past the first change above the drawn volume, if there is one within reach. */
        private double top(OptionKind cheapest) {
            double most = volumes.most();
            if (!volumes.variesRequests()) {
                return most;
            }
            for (double factor = USUAL_TIMES; factor <= most && at(factor).isPresent(); factor *= 2) {
                if (at(factor).orElseThrow().cheapest() != cheapest) {
                    return factor == USUAL_TIMES ? factor : factor * MARGIN;
                }
            }
            return USUAL_TIMES;
        }

        private static Crossing between(Point low, Point high) {
            OptionKind below = low.cheapest();
            OptionKind above = high.cheapest();
            double before = low.costOf(above) - low.costOf(below);
            double after = high.costOf(below) - high.costOf(above);
            return Double.isFinite(before + after) && before + after > 0
                    ? new Crossing(
                            low.volume + (high.volume - low.volume) * before / (before + after),
                            below,
                            above,
                            low.costOf(below) + (high.costOf(below) - low.costOf(below)) * before / (before + after))
                    : new Crossing(high.volume, below, above, high.costOf(above));
        }

        private Optional<Point> at(double factor) {
            return tried.computeIfAbsent(
                    factor,
                    times -> volumes.times(times)
                            .map(analysis -> {
                                Map<OptionKind, Double> costs = new EnumMap<>(OptionKind.class);
                                for (OptionKind way : ways) {
                                    Options.priced(way, volumes.evaluator(), analysis)
                                            .map(Option::cost)
                                            .ifPresent(cost -> costs.put(way, cost.inAll()));
                                }
                                return new Point(drawn * times, Collections.unmodifiableMap(costs));
                            })
                            .filter(point -> !point.costs.isEmpty()));
        }
    }

    /** The first change above the drawn volume, or else the last below it. */
    public Optional<Crossing> nearest() {
        return changes.stream()
                .filter(change -> change.volume >= drawn)
                .findFirst()
                .or(() -> changes.stream().reduce((earlier, later) -> later));
    }

    /** One sentence on where the cheapest changes; empty if the volume cannot be varied. */
    public String words() {
        if (points.isEmpty()) {
            return "";
        }
        return nearest()
                .map(change -> {
                    boolean above = change.volume >= drawn;
                    return (above ? "Above" : "Below") + " about " + volumeWords(change.volume) + " (the plan has "
                            + rounded(drawn) + "), " + (above ? change.above : change.below).phrase()
                            + " is cheaper than " + (above ? change.below : change.above).phrase() + ".";
                })
                .orElseGet(() -> StringUtils.capitalize(points.get(0).cheapest().phrase())
                        + " costs least at every volume from "
                        + rounded(points.get(0).volume) + " to " + volumeWords(points.get(points.size() - 1).volume)
                        + ".");
    }

    /** "180,000 requests a day". */
    public String volumeWords(double volume) {
        return rounded(volume) + " " + unit;
    }

    private static String rounded(double volume) {
        return Format.number(
                BigDecimal.valueOf(volume).round(new MathContext(3)).doubleValue());
    }
}
