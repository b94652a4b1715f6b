package feedline.explore.sweep;

import feedline.analysis.Analysis;
import feedline.analysis.query.BottleneckText;
import feedline.catalog.Region;
import feedline.design.Edit;
import feedline.design.Settings;
import feedline.design.Workload;
import feedline.design.value.FlagType;
import feedline.design.value.NumberType;
import feedline.design.value.ValueType;
import feedline.kind.pool.PoolProperties;
import feedline.optimize.space.Candidate;
import feedline.optimize.space.ScaledRates;
import feedline.quantity.BadValue;
import feedline.quantity.Bisection;
import feedline.summary.Headline;
import feedline.trial.Deployability;
import feedline.trial.DesignItem;
import feedline.trial.Evaluator;
import feedline.trial.Requirements;
import feedline.trial.Variable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries one property's values on a design. */
final class Sweeper<T> {
    /** Unasked, a sweep runs from a quarter of the present value to four times it. */
    private static final double REACH = 4;

    private static final int STEPS = 12;
    private static final int ROUND_DIGITS = 2;
    private static final int CLOSE_DIGITS = 3;
    private static final int MOST_HALVINGS = 12;

    private final Evaluator evaluator;
    private final Deployability deployability;
    private final Analysis drawn;
    private final Variable<T> variable;
    private final ValueType<T> type;
    private final Optional<T> now;

    Sweeper(Evaluator evaluator, Deployability deployability, Analysis drawn, Variable<T> variable) {
        this.evaluator = evaluator;
        this.deployability = deployability;
        this.drawn = drawn;
        this.variable = variable;
        type = Settings.in(drawn.currency(), variable.property()).type();
        now = variable.value(evaluator.kinds(), drawn.design())
                .or(() -> inEffect().map(BigDecimal::valueOf).map(type::read));
    }

    /** The number that the analysis gave a job's GPUs or a pool's committed VMs, where none was entered. */
    private Optional<Double> inEffect() {
        String id = variable.item().id();
        if (variable.property().equals(Workload.GPUS)) {
            return Optional.of(drawn.work(id).work().part().workers().value());
        }
        return variable.property().equals(PoolProperties.COMMITTED)
                ? Optional.of((double) drawn.topology().pool(id).committedVms()).filter(vms -> vms > 0)
                : Optional.empty();
    }

    Sweep choices() {
        List<T> values = type == FlagType.FLAG ? List.of(type.read(false), type.read(true)) : type.choices();
        List<Sweep.Point> points = new ArrayList<>();
        values.stream()
                .filter(this::staysInItsCloud)
                .forEach(value -> point(value, 0).ifPresent(points::add));
        if (now.isEmpty()) {
            points.add(described(variable.property().whenUnset(), 0, null, drawn));
        }
        points.sort(Comparator.comparing((Sweep.Point point) -> point.edit() != null)
                .thenComparing(point -> !point.isPriced())
                .thenComparing(point -> !point.fault().isEmpty())
                .thenComparingDouble(point -> point.outcome().cost()));
        return new Sweep(null, points, List.of(), evaluator.skipped());
    }

    private boolean staysInItsCloud(T value) {
        Region home = variable.item().sort() == DesignItem.Sort.COMPONENT
                ? drawn.design()
                        .regionOf(drawn.design().component(variable.item().id()))
                : new Candidate(drawn).region();
        return !(value instanceof Region region) || region.cloud() == home.cloud();
    }

    Sweep numbers(Sweep.@Nullable Range range) {
        List<T> ends = range == null
                ? List.of()
                : List.of(type.parse(range.from(), now.orElse(null)), type.parse(range.to(), now.orElse(null)));
        Scale<T> scale = (ends.isEmpty() ? now : Optional.of(ends.get(1)))
                .flatMap(sample -> Scale.of(type, sample))
                .orElseThrow(this::needsRange);
        NavigableMap<Double, Sweep.Point> points = new TreeMap<>();
        Consumer<T> add = value -> scale.positionOf(value)
                .filter(position -> !points.containsKey(position))
                .flatMap(position -> point(value, position))
                .ifPresent(point -> points.put(point.position(), point));
        double[] span = ends.isEmpty() ? around(scale) : between(scale, ends);
        now.filter(value -> scale.positionOf(value)
                        .filter(position -> position >= span[0] && position <= span[1])
                        .isPresent())
                .ifPresent(add);
        ends.forEach(add);
        boolean geometric = span[0] > 0 && span[1] / span[0] > REACH;
        for (int step = 0; step <= STEPS; step++) {
            double share = (double) step / STEPS;
            double position =
                    geometric ? span[0] * Math.pow(span[1] / span[0], share) : span[0] + (span[1] - span[0]) * share;
            boolean isTypedEnd = !ends.isEmpty() && (step == 0 || step == STEPS);
            double gap = 0.04 * (geometric ? position : span[1] - span[0]);
            boolean isNearAnother =
                    !points.subMap(position - gap, false, position + gap, false).isEmpty();
            if (!isTypedEnd && !isNearAnother) {
                scale.at(position, span[1] - span[0] < span[1] / 2 ? CLOSE_DIGITS + 1 : ROUND_DIGITS)
                        .ifPresent(add);
            }
        }
        List<Sweep.Turn> turns = turns(scale, List.copyOf(points.values()));
        turns.forEach(turn -> points.put(turn.from().position(), turn.from()));
        return new Sweep(scale.unit(), List.copyOf(points.values()), turns, evaluator.skipped());
    }

    private BadValue needsRange() {
        return new BadValue(
                variable.property().label() + " has no value to start from. Enter the first and last values to try");
    }

    private double[] around(Scale<T> scale) {
        double position = scale.positionOf(scale.sample()).orElseThrow();
        if (position == 0 && !scale.isShare()) {
            throw needsRange();
        }
        double most = position == 0 ? scale.shown() / 2 : position * REACH;
        double least = position / REACH;
        return type instanceof NumberType number
                ? new double[] {
                    Math.max(least, number.least() * scale.shown()), Math.min(most, number.most() * scale.shown())
                }
                : new double[] {least, most};
    }

    private double[] between(Scale<T> scale, List<T> ends) {
        double[] span = ends.stream()
                .mapToDouble(end -> scale.positionOf(end)
                        .orElseThrow(() -> new BadValue(type.show(ends.get(0)) + " and " + type.show(ends.get(1))
                                + " cannot be the two ends of one range")))
                .sorted()
                .toArray();
        if (span[0] == span[1]) {
            throw new BadValue("the first and last values are the same");
        }
        return span;
    }

    /** Each change between two neighbours is narrowed down by halving, and there may be several. */
    private List<Sweep.Turn> turns(Scale<T> scale, List<Sweep.Point> points) {
        List<Sweep.Turn> turns = new ArrayList<>();
        for (int index = 1; index < points.size(); index++) {
            Sweep.Point before = points.get(index - 1);
            while (!before.bottleneck().equals(points.get(index).bottleneck())) {
                Sweep.Point first = firstUnlike(scale, before, points.get(index));
                String change = BottleneckText.change(
                        before.outcome().analysis(), first.outcome().analysis());
                turns.add(new Sweep.Turn(first, "From " + first.label() + ", " + change));
                before = first;
            }
        }
        return turns;
    }

    private Sweep.Point firstUnlike(Scale<T> scale, Sweep.Point like, Sweep.Point unlike) {
        Map<T, Optional<Sweep.Point>> tried = new HashMap<>();
        // A position whose rounded value is not between the two, or cannot be tried, counts as the nearer of them.
        DoubleFunction<Sweep.Point> at = position -> scale.at(position, CLOSE_DIGITS)
                .flatMap(value -> tried.computeIfAbsent(
                        value,
                        same -> scale.positionOf(value)
                                .filter(rounded -> rounded > like.position() && rounded < unlike.position())
                                .flatMap(rounded -> point(value, rounded))))
                .orElse(position - like.position() < unlike.position() - position ? like : unlike);
        double first = Bisection.lastPassing(
                unlike.position(),
                like.position(),
                MOST_HALVINGS,
                position -> !at.apply(position).bottleneck().equals(like.bottleneck()));
        return first == unlike.position() ? unlike : at.apply(first);
    }

    /** Nothing for a value with which the design would be unsound, or too large to analyse. */
    private Optional<Sweep.Point> point(T value, double position) {
        String label = value instanceof Boolean flag ? flag ? "On" : "Off" : type.label(value);
        if (now.equals(Optional.of(value))) {
            return Optional.of(described(label, position, null, drawn));
        }
        Edit edit = new Edit(
                "Change " + variable.property().label() + " to " + label,
                design -> variable.with(evaluator.kinds(), design, value));
        return evaluator.tryOut(edit.apply(drawn.design())).map(tried -> described(label, position, edit, tried));
    }

    private Sweep.Point described(String label, double position, @Nullable Edit edit, Analysis tried) {
        String fault =
                Requirements.of(tried.design()).unmetBy(tried, deployability).orElse("");
        return new Sweep.Point(
                label, position, edit, new Candidate(tried), BottleneckText.of(tried), fault, remark(tried));
    }

    private String remark(Analysis analysis) {
        boolean scaled = analysis.topology().works().stream()
                .anyMatch(work -> ScaledRates.of(
                                evaluator.kinds(), work.workload(), work.pool().size())
                        .isPresent());
        return Stream.of(
                        Optional.of("at a scaled rate").filter(words -> scaled),
                        Headline.commitmentPastHorizon(analysis),
                        Measures.forTheSameWork(drawn, analysis))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" · "));
    }
}
