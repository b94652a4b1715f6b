package feedline.explore.options;

import feedline.analysis.Analysis;
import feedline.outlook.Outlook;
import feedline.outlook.Percentiles;
import feedline.outlook.Sampler;
import feedline.quantity.Figure;
import feedline.trial.Evaluator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.DoubleStream;

/** The likely range of each option's cost, from the unknowns of the design's outlook and the assumptions of owning. */
final class OptionRanges {
    /** Fewer than the outlook's, since several options need their own. */
    private static final int SAMPLES = 64;

    private final Options options;
    private final Outlook outlook;
    private final BooleanSupplier cancelled;
    private final Map<OptionKind, Optional<Percentiles>> totals = new EnumMap<>(OptionKind.class);

    OptionRanges(Options options, Outlook outlook, BooleanSupplier cancelled) {
        this.options = options;
        this.outlook = outlook;
        this.cancelled = cancelled;
    }

    /** The option itself if it has no cost, or no sample has one. */
    Option addedTo(Option option) {
        return option.cost() == null
                ? option
                : sampled(option)
                        .map(range -> option.withRanges(cost -> ranged(cost, option.knownCost(), range)))
                        .orElse(option);
    }

    /** The assumptions are independent of the samples and of each other, so their swings add in quadrature. */
    private static Figure ranged(Figure amount, Option.Cost cost, Percentiles totals) {
        double down = cost.total().value() - totals.p10();
        double up = totals.p90() - cost.total().value();
        for (Figure input : cost.outlays().stream()
                .flatMap(outlay -> outlay.charged().tree())
                .filter(figure -> figure.range() != null)
                .distinct()
                .toList()) {
            Figure.Range ends = Objects.requireNonNull(input.range());
            double low = valueWith(amount, input, ends.low()) - amount.value();
            double high = valueWith(amount, input, ends.high()) - amount.value();
            down = Math.hypot(Math.max(0, down), Math.min(low, high));
            up = Math.hypot(Math.max(0, up), Math.max(low, high));
        }
        return amount.between(amount.value() - down, amount.value() + up);
    }

    /** A commitment is made before the unknowns are known, so its design is sampled unchanged. */
    private Optional<Percentiles> sampled(Option option) {
        if (option.design().equals(Optional.of(outlook.analysis().design()))) {
            return outlook.total();
        }
        if (!totals.containsKey(option.way())) {
            sampleAllLike(option);
        }
        return totals.getOrDefault(option.way(), Optional.empty());
    }

    /** Renting by the hour, owning and a quote all start from the same analysis, so they share its samples. */
    private void sampleAllLike(Option option) {
        Analysis from = startOf(option);
        List<OptionKind> ways = options.ranked().stream()
                .filter(other -> startOf(other).design().equals(from.design()))
                .filter(other ->
                        !other.design().equals(Optional.of(outlook.analysis().design())))
                .map(Option::way)
                .toList();
        List<double[]> samples = new Sampler(from, Sampler.Options.of(from).withSamples(SAMPLES), cancelled)
                .resultsOf(sample ->
                        ways.stream().mapToDouble(way -> totalIn(sample, way)).toArray());
        for (int index = 0; index < ways.size(); index++) {
            int column = index;
            totals.put(
                    ways.get(index),
                    Percentiles.of(samples.stream()
                            .mapToDouble(sample -> sample[column])
                            .toArray()));
        }
    }

    private Analysis startOf(Option option) {
        return option.way() == OptionKind.PER_TOKEN
                ? outlook.analysis()
                : option.knownCost().basis();
    }

    private double totalIn(Analysis sample, OptionKind way) {
        if (way.isInTheCloud() && way != OptionKind.PER_TOKEN) {
            return sample.total().value();
        }
        return Options.priced(way, new Evaluator(sample.kinds(), cancelled).varying(sample), sample)
                .flatMap(Option::total)
                .map(Figure::value)
                .orElse(Double.NaN);
    }

    private static double valueWith(Figure figure, Figure input, double value) {
        DoubleStream operands = figure.operation() == Figure.Operation.SOLVED
                ? DoubleStream.empty()
                : figure.operands().stream().mapToDouble(operand -> valueWith(operand, input, value));
        return switch (figure.operation()) {
            case INPUT -> figure.equals(input) ? value : figure.value();
            case SOLVED -> figure.value();
            case SUM -> operands.sum();
            case DIFFERENCE -> operands.reduce((from, less) -> from - less).orElseThrow();
            case PRODUCT -> operands.reduce(1, (one, other) -> one * other);
            case QUOTIENT ->
                operands.reduce((dividend, divisor) -> dividend / divisor).orElseThrow();
            case LEAST -> operands.min().orElseThrow();
        };
    }
}
