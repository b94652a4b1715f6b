package feedline.quantity;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers as people write them, in any locale, and refuses those that could mean two things. */
public final class Numbers {
    private static final Pattern SPACES = Pattern.compile("[\\s\\u00a0\\u2009\\u202f]");
    private static final Pattern PLAIN = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,3})?");
    private static final Pattern TWO_READINGS = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");
    private static final Pattern COMMA_GROUPS = Pattern.compile("[+-]?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d+)?");
    private static final Pattern POINT_GROUPS = Pattern.compile("[+-]?[1-9]\\d{0,2}(\\.\\d{3})+,\\d+");
    private static final Pattern WITH_SCALE = Pattern.compile("(.*\\d)([a-zA-Z]+|%)");
    private static final int LONGEST = 60;
    private static final Map<String, Integer> POWERS_OF_TEN =
            Map.of("%", -2, "k", 3, "thousand", 3, "m", 6, "million", 6, "b", 9, "billion", 9, "t", 12, "trillion", 12);

    private Numbers() {}

    public static String withoutSpaces(String text) {
        return SPACES.matcher(text).replaceAll("");
    }

    /** Reads {@code 15e9}, {@code 15B}, {@code 7,5} or {@code 12%}. */
    public static BigDecimal parse(String text) {
        String compact = withoutSpaces(text);
        Matcher scaled = WITH_SCALE.matcher(compact);
        Integer power = scaled.matches() ? POWERS_OF_TEN.get(scaled.group(2).toLowerCase(Locale.ROOT)) : null;
        return power == null
                ? decimal(compact, "")
                : decimal(scaled.group(1), scaled.group(2)).scaleByPowerOfTen(power);
    }

    static BigDecimal decimal(String digits, String unit) {
        if (digits.length() > LONGEST) {
            throw new BadValue("the number has too many digits");
        }
        if (TWO_READINGS.matcher(digits).matches()) {
            throw new BadValue("\"" + digits + unit + "\" could mean " + digits.replace(",", "") + unit + " or "
                    + digits.replace(',', '.') + unit + "; write one of those");
        }
        String pointed = COMMA_GROUPS.matcher(digits).matches()
                ? digits.replace(",", "")
                : (POINT_GROUPS.matcher(digits).matches() ? digits.replace(".", "") : digits).replace(',', '.');
        if (!PLAIN.matcher(pointed).matches()) {
            throw new BadValue("\"" + digits + unit + "\" is not a number");
        }
        return new BigDecimal(pointed);
    }

    /** The shortest exact form, with a decimal point and no exponent. */
    public static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
