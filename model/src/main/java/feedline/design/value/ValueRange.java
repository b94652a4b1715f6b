package feedline.design.value;

import feedline.quantity.BadValue;
import feedline.quantity.Numbers;
import java.util.List;
import java.util.function.UnaryOperator;

/** The 10th and 90th percentiles of a value that is not known exactly. */
public record ValueRange<T>(T low, T high) {
    /** From a file's list of two. */
    public static <T> ValueRange<T> read(ValueType<T> type, Object stored) {
        NumericType<T> numeric = numeric(type);
        if (!(stored instanceof List)) {
            throw new BadValue("give its low and high ends as a list, such as [8, 18]");
        }
        List<Object> ends = FileValue.list(stored);
        if (ends.size() != 2) {
            throw new BadValue("a range has two values, its low and high ends, but this has " + ends.size());
        }
        return ordered(numeric, type.read(ends.get(0)), type.read(ends.get(1)));
    }

    static <T> ValueRange<T> ordered(NumericType<T> type, T low, T high) {
        if (type.number(low) > type.number(high)) {
            throw new BadValue("the low end, " + type.show(low) + ", is above the high end, " + type.show(high));
        }
        return new ValueRange<>(low, high);
    }

    /** Refuses a type that can have no range. */
    public static <T> NumericType<T> numeric(ValueType<T> type) {
        if (type instanceof NumericType<T> numeric) {
            return numeric;
        }
        throw new BadValue("it is not a number, so it can have no range");
    }

    public List<Object> write(ValueType<T> type) {
        return List.of(type.write(low), type.write(high));
    }

    public boolean holds(NumericType<T> type, T value) {
        return type.number(low) <= type.number(value) && type.number(value) <= type.number(high);
    }

    /** Refuses a median that lies outside it. */
    public void check(NumericType<T> type, T median) {
        if (!holds(type, median)) {
            throw new BadValue("the value, " + type.show(median) + ", is outside its range, " + show(type));
        }
    }

    /** As many times above the low end as it is below the high one; halfway, for a range that reaches zero. */
    public T middle(NumericType<T> type) {
        double from = type.number(low);
        double to = type.number(high);
        double middle = from > 0 ? Math.sqrt(from * to) : (from + to) / 2;
        T like = middle >= to / 2 || from <= 0 ? high : low;
        T rounded = type.rounded(like, middle);
        T exact = type.nearest(like, middle);
        return holds(type, rounded) ? rounded : holds(type, exact) ? exact : low;
    }

    public ValueRange<T> map(UnaryOperator<T> change) {
        return new ValueRange<>(change.apply(low), change.apply(high));
    }

    /** "8 to 20 TiB", which a field reads back. */
    public String show(ValueType<T> type) {
        String from = type.show(low);
        String to = type.show(high);
        String unit = RangedValue.unitOf(from);
        boolean shared = unit.equals(RangedValue.unitOf(to)) && (unit.startsWith(" ") || unit.equals("%"));
        return (shared ? from.substring(0, from.length() - unit.length()) : from) + " to " + to;
    }

    static double threeDigits(double number) {
        return Numbers.threeDigits(number).doubleValue();
    }
}
