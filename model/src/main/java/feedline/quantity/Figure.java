package feedline.quantity;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A number with the way that it was reached.
 *
 * @param id what it measures, whatever its label says: the key of the property that it stands for, the unit of a
 *     unit cost, and otherwise empty
 * @param note the source of an input, or the method of a solved step
 * @param shown replaces the usual wording of the value, as in "40 MB/s per TiB"
 */
public record Figure(
        String id,
        String label,
        double value,
        Measure dimension,
        Origin origin,
        String note,
        Operation operation,
        List<Figure> operands,
        @Nullable String shown,
        @Nullable Range range) {

    private static final Comparator<Figure> BY_VALUE = Comparator.comparingDouble(Figure::value);

    public enum Operation {
        INPUT,
        SUM,
        DIFFERENCE,
        PRODUCT,
        QUOTIENT,
        LEAST,
        SOLVED
    }

    /** The values that the measured error of the method leaves open. */
    public record Range(double low, double high) {}

    public static Figure input(String label, double value, Measure dimension, Origin origin, String note) {
        return new Figure("", label, value, dimension, origin, note, Operation.INPUT, List.of(), null, null);
    }

    /** A result that plain arithmetic does not give, such as a fair share. */
    public static Figure solved(String label, double value, Measure dimension, String how, List<Figure> from) {
        return new Figure(
                "", label, value, dimension, Origin.COMPUTED, how, Operation.SOLVED, List.copyOf(from), null, null);
    }

    public static Figure solved(String label, double value, Measure dimension, String how, Figure... from) {
        return solved(label, value, dimension, how, List.of(from));
    }

    /** For a total of many terms, which are put together only if someone asks how it was reached. */
    public static Figure solvedLater(
            String label, double value, Measure dimension, String how, Supplier<List<Figure>> from) {
        return new Figure(
                "", label, value, dimension, Origin.COMPUTED, how, Operation.SOLVED, new Deferred<>(from), null, null);
    }

    public static Figure sum(String label, Measure dimension, List<Figure> terms) {
        return computed(label, Sums.of(terms, Figure::value), dimension, Operation.SUM, terms);
    }

    /** A sum whose value is known, and whose terms are worded only if someone asks for them. */
    public static Figure sumLater(String label, double value, Measure dimension, Supplier<List<Figure>> terms) {
        return new Figure(
                "", label, value, dimension, Origin.COMPUTED, "", Operation.SUM, new Deferred<>(terms), null, null);
    }

    public static Figure product(String label, Measure dimension, Figure... factors) {
        double value = 1;
        for (Figure factor : factors) {
            value *= factor.value;
        }
        return computed(label, value, dimension, Operation.PRODUCT, List.of(factors));
    }

    public static Figure quotient(String label, Measure dimension, Figure dividend, Figure divisor) {
        return computed(
                label, dividend.value / divisor.value, dimension, Operation.QUOTIENT, List.of(dividend, divisor));
    }

    public static Figure difference(String label, Figure from, Figure less) {
        return computed(label, from.value - less.value, from.dimension, Operation.DIFFERENCE, List.of(from, less));
    }

    public static Figure least(String label, List<Figure> limits) {
        Figure lowest = lowestOf(limits);
        return computed(label, lowest.value, lowest.dimension, Operation.LEAST, limits);
    }

    private static Figure computed(String label, double value, Measure dimension, Operation how, List<Figure> from) {
        return new Figure("", label, value, dimension, Origin.COMPUTED, "", how, List.copyOf(from), null, null);
    }

    private static Figure lowestOf(List<Figure> figures) {
        return Collections.min(figures, BY_VALUE);
    }

    /** The operand that decided a minimum; any other figure is its own. */
    public Figure winner() {
        return operation == Operation.LEAST ? lowestOf(operands) : this;
    }

    public Figure named(String newLabel) {
        return new Figure("", newLabel, value, dimension, origin, note, operation, operands, shown, range);
    }

    public Figure withId(String newId) {
        return new Figure(newId, label, value, dimension, origin, note, operation, operands, shown, range);
    }

    public Figure noting(String newNote) {
        return new Figure(id, label, value, dimension, origin, newNote, operation, operands, shown, range);
    }

    public Figure shownAs(String text) {
        return new Figure(id, label, value, dimension, origin, note, operation, operands, text, range);
    }

    public Figure between(double low, double high) {
        return new Figure(id, label, value, dimension, origin, note, operation, operands, shown, new Range(low, high));
    }

    public String text() {
        return shown != null ? shown : dimension.format(value);
    }

    /** "26 days to 31 days", or nothing for a figure that has no measured error. */
    public String rangeText() {
        if (range == null || dimension.format(range.low()).equals(dimension.format(range.high()))) {
            return "";
        }
        return dimension.format(range.low()) + " to " + dimension.format(range.high());
    }

    /** One line on how this came about: its arithmetic, its method, or its origin and source. */
    public String how() {
        String start = switch (operation) {
            case INPUT -> origin.word();
            case SUM -> joined(" + ");
            case DIFFERENCE -> joined(" − ");
            case PRODUCT -> joined(" × ");
            case QUOTIENT -> joined(" ÷ ");
            case LEAST -> "the lowest limit: " + winner().label;
            case SOLVED -> "";
        };
        return start.isEmpty() || note.isEmpty() ? start + note : start + ": " + note;
    }

    /** This figure and all that it rests on. */
    public Stream<Figure> tree() {
        return Stream.concat(Stream.of(this), operands.stream().flatMap(Figure::tree));
    }

    private String joined(String sign) {
        return operands.stream().map(Figure::text).collect(Collectors.joining(sign));
    }
}
