package feedline.quantity;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** Puts numbers into words, the same in every locale. Estimates get three digits at most. */
public final class Format {
    static final MathContext THREE_DIGITS = new MathContext(3, RoundingMode.HALF_UP);
    private static final List<Unit> BINARY = List.of(Unit.PIB, Unit.TIB, Unit.GIB, Unit.MIB, Unit.KIB, Unit.B);
    private static final List<Unit> DECIMAL = List.of(Unit.PB, Unit.TB, Unit.GB, Unit.MB, Unit.KB, Unit.B);
    private static final List<Unit> RATES =
            List.of(Unit.TB_PER_S, Unit.GB_PER_S, Unit.MB_PER_S, Unit.KB_PER_S, Unit.B_PER_S);

    private Format() {}

    /** Whole numbers under a million stay exact. */
    public static String number(double value) {
        double size = Math.abs(value);
        if (size >= 1e12) {
            return digits(value / 1e12) + " trillion";
        }
        if (size >= 1e9) {
            return digits(value / 1e9) + " billion";
        }
        if (size >= 1e6) {
            return digits(value / 1e6) + " million";
        }
        return value == Math.rint(value) ? whole(value) : digits(value);
    }

    /** The nearest whole number, with all its digits. */
    public static String whole(double value) {
        long nearest = Math.round(value);
        return -1000 < nearest && nearest < 1000 ? Long.toString(nearest) : grouped(BigDecimal.valueOf(nearest));
    }

    public static String count(double number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** Binary units for what is a whole number of them, as provisioned sizes are; else decimal ones. */
    public static String bytes(double bytes) {
        Unit binary = largestIn(BINARY, bytes);
        Unit whole = binary == Unit.PIB && bytes % binary.size() != 0 ? Unit.TIB : binary;
        if (bytes % whole.size() == 0) {
            return number(bytes / whole.size()) + " " + whole.symbol(false);
        }
        return scaled(bytes, bytes >= Unit.TIB.size() ? binary : largestIn(DECIMAL, bytes));
    }

    public static String rate(double bytesPerSecond) {
        return scaled(bytesPerSecond, largestIn(RATES, bytesPerSecond));
    }

    /** "17.3 of 21 GB/s". */
    public static String rateOf(double delivered, double wanted) {
        Unit unit = largestIn(RATES, wanted);
        return delivered < unit.size() / 100
                ? rate(delivered) + " of " + rate(wanted)
                : digits(delivered / unit.size()) + " of " + scaled(wanted, unit);
    }

    public static String duration(double seconds) {
        if (seconds > 0 && seconds < 1e-6) {
            return "under 0.001 ms";
        }
        if (seconds >= 3 * Unit.YEAR.size()) {
            return scaled(seconds, Unit.YEAR);
        }
        if (seconds >= 120 * Unit.DAY.size() || (seconds > 0 && seconds % Unit.MONTH.size() == 0)) {
            return scaled(seconds, Unit.MONTH);
        }
        if (seconds >= 3 * Unit.DAY.size()) {
            return scaled(seconds, Unit.DAY);
        }
        if (seconds >= Unit.HOUR.size()) {
            return scaled(seconds, Unit.HOUR);
        }
        if (seconds >= 2 * Unit.MINUTE.size()) {
            return scaled(seconds, Unit.MINUTE);
        }
        return scaled(seconds, seconds >= 1 || seconds == 0 ? Unit.SECOND : Unit.MILLISECOND);
    }

    /** "32.5 to 141 days": both ends in one unit, where both can be counted in days or in hours. */
    public static String hoursBetween(double low, double high) {
        double day = Unit.DAY.size() / Unit.HOUR.size();
        if (low >= day && high >= 3 * day && high < 1000 * day) {
            return number(low / day) + " to " + number(high / day) + " days";
        }
        return low >= 1 && high < 3 * day
                ? number(low) + " to " + number(high) + " h"
                : hours(low) + " to " + hours(high);
    }

    public static String hours(double hours) {
        return duration(hours * Unit.HOUR.size());
    }

    /** Never rounds a shortfall up to 100%, nor a loss down to 0%. */
    public static String percent(double share) {
        double percent = share * 100;
        if (percent > 1e-7 && percent < 0.1) {
            return "under 0.1%";
        }
        if (percent > 99 && percent < 100 - 1e-7) {
            return digits(Math.floor(percent * 10) / 10) + "%";
        }
        return (percent < 10 ? digits(Math.round(percent * 10) / 10.0) : number(Math.rint(percent))) + "%";
    }

    /** "A", "A and B", "A, B and C". */
    public static String list(List<String> names) {
        int last = names.size() - 1;
        return last < 1
                ? String.join("", names)
                : String.join(", ", names.subList(0, last)) + " and " + names.get(last);
    }

    public static <T> String list(Collection<T> items, Function<T, String> words) {
        return list(items.stream().map(words).toList());
    }

    private static Unit largestIn(List<Unit> units, double value) {
        for (Unit unit : units) {
            if (value >= unit.size()) {
                return unit;
            }
        }
        return units.get(units.size() - 1);
    }

    private static String scaled(double value, Unit unit) {
        String amount = digits(value / unit.size());
        return amount + " " + unit.symbol(amount.equals("1"));
    }

    static String digits(double value) {
        if (value == (int) value && Math.abs(value) < 1000) {
            return whole(value);
        }
        return grouped(Numbers.threeDigits(value));
    }

    /** With commas between thousands. An analysis words thousands of numbers, and a formatter is slow to start. */
    static String grouped(BigDecimal number) {
        StringBuilder text = new StringBuilder(number.toPlainString());
        int point = text.indexOf(".");
        int firstDigit = number.signum() < 0 ? 1 : 0;
        for (int at = (point < 0 ? text.length() : point) - 3; at > firstDigit; at -= 3) {
            text.insert(at, ',');
        }
        return text.toString();
    }
}
