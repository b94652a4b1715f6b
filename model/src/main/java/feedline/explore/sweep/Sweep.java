package feedline.explore.sweep;

import feedline.analysis.Analysis;
import feedline.design.Edit;
import feedline.optimize.space.Candidate;
import feedline.quantity.Figure;
import feedline.trial.Deployability;
import feedline.trial.Evaluator;
import feedline.trial.Variable;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What a design comes to across one property's values, with all else as it is.
 *
 * @param unit of a numeric property's positions; null for a choice
 * @param points a number's in rising order; a choice's cheapest first, and those that fail the requirements last
 * @param turns where the bottleneck changes, for a number
 * @param notTried the values that were too large to analyse
 */
public record Sweep(@Nullable String unit, List<Point> points, List<Turn> turns, long notTried) {

    /**
     * The design with one value.
     *
     * @param edit null for the value that it has now
     * @param bottleneck what sets the pace of each workload
     * @param fault why it does not meet the requirements, or nothing
     * @param remark what its figures rest on or leave out, or nothing
     */
    public record Point(
            String label,
            double position,
            @Nullable Edit edit,
            Candidate outcome,
            String bottleneck,
            String fault,
            String remark) {
        /** How well its services, job mixes and continuous jobs do. */
        public List<Figure> measures() {
            return Measures.of(outcome.analysis().works().values());
        }

        public boolean isPriced() {
            return outcome.analysis().bill().isComplete();
        }
    }

    /** The first value that has another bottleneck than the one before it. */
    public record Turn(Point from, String words) {}

    /** The ends of a numeric sweep, as they were typed. */
    public record Range(String from, String to) {}

    /**
     * This analyses the design dozens of times, so it belongs off the UI thread.
     *
     * @param range null for one around the present value
     * @throws BadValue if the range cannot be read, or is needed since the property has no value to start from
     * @throws java.util.concurrent.CancellationException as soon as {@code cancelled} says so
     */
    public static <T> Sweep of(
            Deployability deployability,
            Analysis drawn,
            Variable<T> variable,
            @Nullable Range range,
            BooleanSupplier cancelled) {
        Sweeper<T> sweeper =
                new Sweeper<>(new Evaluator(drawn.topology().kinds(), cancelled), deployability, drawn, variable);
        return Variable.isNumeric(variable.property()) ? sweeper.numbers(range) : sweeper.choices();
    }

    /** Of a numeric sweep that has any point. */
    public Range range() {
        return new Range(points.get(0).label(), points.get(points.size() - 1).label());
    }
}
