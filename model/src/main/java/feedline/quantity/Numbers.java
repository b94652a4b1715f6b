package feedline.quantity;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers as people write them, in any locale, and refuses those that could mean two things. */
public final class Numbers {
    private static final Pattern SPACES = Pattern.compile("[\\s\\u00a0\\u2009\\u202f]");
    private static final Pattern PLAIN = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,3})?");
    /** With a point, only a final 0 casts doubt: decimals are saved without one, so 1.125 must stay readable. */
    private static final Pattern TWO_READINGS = Pattern.compile("[+-]?[1-9]\\d{0,2}(,\\d{3}|\\.\\d\\d0)");

    private static final Pattern COMMA_GROUPS = Pattern.compile("[+-]?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d+)?");
    private static final Pattern POINT_GROUPS =
            Pattern.compile("[+-]?[1-9]\\d{0,2}((\\.\\d{3})+,\\d+|(\\.\\d{3}){2,})");
    private static final Pattern APOSTROPHE_GROUPS =
            Pattern.compile("[+-]?[1-9]\\d{0,2}(['\\u2019]\\d{3})+([.,]\\d+)?");
    private static final Pattern WITH_SCALE = Pattern.compile("(.*\\d)([a-zA-Z]+|%)");
    private static final int LONGEST = 60;
    private static final Map<Integer, List<String>> POWERS_OF_TEN = Map.of(
            -2, List.of("%"),
            3, List.of("k", "thousand"),
            6, List.of("m", "mn", "mln", "mio", "million", "millions"),
            9, List.of("b", "bn", "bln", "mrd", "billion", "billions"),
            12, List.of("t", "tn", "trn", "trillion", "trillions"));

    private Numbers() {}

    public static String withoutSpaces(String text) {
        return SPACES.matcher(text).replaceAll("");
    }

    /** Reads typed text, such as {@code 15e9}, {@code 2bn}, {@code 7,5} or {@code 12%}. */
    public static BigDecimal parse(String text) {
        String compact = withoutSpaces(text);
        Matcher scaled = WITH_SCALE.matcher(compact);
        String scale = scaled.matches() ? scaled.group(2).toLowerCase(Locale.ROOT) : "";
        return POWERS_OF_TEN.entrySet().stream()
                .filter(power -> power.getValue().contains(scale))
                .findFirst()
                .map(power -> decimal(scaled.group(1), scaled.group(2)).scaleByPowerOfTen(power.getKey()))
                .orElseGet(() -> decimal(compact, ""));
    }

    /** The same where a comma before three final digits can only separate thousands, as in a count of {@code 5,000}. */
    public static BigDecimal parseGrouped(String text) {
        String compact = withoutSpaces(text);
        return parse(COMMA_GROUPS.matcher(compact).matches() ? compact.replace(",", "") : compact);
    }

    /** Reads a number whose point can only be a decimal point, as in JSON. */
    public static BigDecimal exact(String digits) {
        refuseTooLong(digits);
        return pointed(digits, digits);
    }

    /** Reads typed digits. The unit is only for messages. */
    static BigDecimal decimal(String digits, String unit) {
        refuseTooLong(digits);
        if (TWO_READINGS.matcher(digits).matches()) {
            throw twoReadings(
                    digits + unit,
                    digits.replaceAll("[.,]", "") + unit,
                    plain(new BigDecimal(digits.replace(',', '.'))) + unit);
        }
        return pointed(withoutGroups(digits).replace(',', '.'), digits + unit);
    }

    /** Each reading must be given in a form that is accepted. */
    static BadValue twoReadings(String written, String one, String other) {
        return new BadValue("\"" + written + "\" could mean " + one + " or " + other + "; write one of those");
    }

    private static String withoutGroups(String digits) {
        if (COMMA_GROUPS.matcher(digits).matches()) {
            return digits.replace(",", "");
        }
        if (POINT_GROUPS.matcher(digits).matches()) {
            return digits.replace(".", "");
        }
        return APOSTROPHE_GROUPS.matcher(digits).matches() ? digits.replaceAll("['\\u2019]", "") : digits;
    }

    private static void refuseTooLong(String digits) {
        if (digits.length() > LONGEST) {
            throw new BadValue("the number has too many digits");
        }
    }

    private static BigDecimal pointed(String digits, String written) {
        if (!PLAIN.matcher(digits).matches()) {
            throw new BadValue("\"" + written + "\" is not a number");
        }
        return new BigDecimal(digits);
    }

    /** As {@link BigDecimal#valueOf(double)}, but small whole numbers are spared its slow conversion through text. */
    public static BigDecimal decimal(double number) {
        return number == (int) number && Math.abs(number) < 1e7
                ? BigDecimal.valueOf(10 * (long) number, 1)
                : BigDecimal.valueOf(number);
    }

    /** Rounded half up to three digits, without trailing zeros. */
    public static BigDecimal threeDigits(double number) {
        // Derivations hold hundreds of numbers, so only one that is close to a tie takes the slow way through text.
        int decimals = 2 - (int) Math.floor(Math.log10(Math.abs(number)));
        double shifted = number * Math.pow(10, decimals);
        BigDecimal rounded = Math.abs(decimals) < 20 && Math.abs(shifted - Math.rint(shifted)) < 0.499
                ? BigDecimal.valueOf(Math.round(shifted), decimals)
                : BigDecimal.valueOf(number).round(Format.THREE_DIGITS);
        return rounded.stripTrailingZeros();
    }

    /** The shortest exact form, with a decimal point and no exponent. */
    public static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
