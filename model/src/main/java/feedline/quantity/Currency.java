package feedline.quantity;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A currency, by its ISO 4217 code. Only a currency can put an amount into words, so none is shown without one. */
public record Currency(String code) implements Measure {
    public static final Currency USD = new Currency("USD");
    /** The JDK looks a symbol up slowly, and every amount that is shown needs one. */
    private static final Map<String, String> SIGNS = new ConcurrentHashMap<>();

    private static final Pattern SIGN =
            Pattern.compile("^[A-Za-z]{0,3}\\p{Sc}|^[A-Za-z]{3}|\\p{Sc}$|(?<=[\\dkKmMbBndos])[A-Za-z]{3}$");

    private static final Pattern POINT_GROUP = Pattern.compile("[1-9]\\d{0,2}\\.\\d\\d[1-9]");

    public static Currency of(String text) {
        return find(text)
                .orElseThrow(() -> new BadValue("\"" + text + "\" is not a currency code, such as USD or EUR"));
    }

    public static Optional<Currency> find(String text) {
        try {
            return Optional.of(java.util.Currency.getInstance(text.strip().toUpperCase(Locale.ROOT)))
                    .filter(known -> known.getDefaultFractionDigits() >= 0)
                    .map(known -> new Currency(known.getCurrencyCode()));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** What stands before an amount: "$", "€", "CA$" or "CHF ". */
    public String sign() {
        return SIGNS.computeIfAbsent(code, Currency::signOf);
    }

    private static String signOf(String code) {
        String symbol = java.util.Currency.getInstance(code).getSymbol(Locale.US);
        return Character.isLetter(symbol.charAt(symbol.length() - 1)) ? code + " " : symbol;
    }

    /** For a sentence: "US dollars", or the code. */
    public String words() {
        return equals(USD) ? "US dollars" : code;
    }

    /** How many decimals a bill shows. */
    public int decimals() {
        return java.util.Currency.getInstance(code).getDefaultFractionDigits();
    }

    /** An estimate: "$2.1M", "€353k", "$7,270", "$4.20". */
    @Override
    public String format(double amount) {
        double size =
                BigDecimal.valueOf(Math.abs(amount)).round(Format.THREE_DIGITS).doubleValue();
        String sign = (amount < 0 && size > 0 ? "-" : "") + sign();
        if (size >= 1e9) {
            return sign + Format.digits(size / 1e9) + "B";
        }
        if (size >= 1e6) {
            return sign + Format.digits(size / 1e6) + "M";
        }
        if (size >= 1e4) {
            return sign + Format.digits(size / 1e3) + "k";
        }
        return sign
                + (size >= 0.1 && size < 100
                        ? BigDecimal.valueOf(Math.abs(amount))
                                .setScale(2, RoundingMode.HALF_UP)
                                .toPlainString()
                        : Format.digits(size));
    }

    /** An amount that rests on guesses, to two digits: "$3.5M", "€350k", "$42". */
    public String roughly(double amount) {
        return format(BigDecimal.valueOf(amount).round(new MathContext(2)).doubleValue())
                .replaceFirst("\\.00$", "");
    }

    /** To the cent, for bills. */
    public String cents(BigDecimal amount) {
        return written(amount, decimals());
    }

    /** A unit price, with the decimals that price lists use. */
    public String price(BigDecimal amount) {
        BigDecimal rounded = amount.setScale(6, RoundingMode.HALF_UP).stripTrailingZeros();
        return written(amount, Math.max(decimals(), rounded.scale()));
    }

    /** Unrounded, so that {@link #parse} reads it back. */
    public String exact(BigDecimal amount) {
        int scale = amount.stripTrailingZeros().scale();
        // Three decimals could be read as thousands.
        return written(amount, scale <= 0 ? 0 : scale == 3 && !equals(USD) ? 4 : Math.max(2, scale));
    }

    private String written(BigDecimal amount, int decimals) {
        BigDecimal rounded = amount.setScale(decimals, RoundingMode.HALF_UP);
        return (rounded.signum() < 0 ? "-" : "") + sign() + Format.grouped(rounded.abs());
    }

    /**
     * Reads an amount, and refuses one that is marked as another currency. After a leading sign, as Feedline writes
     * amounts, a comma before three digits only groups thousands.
     */
    public BigDecimal parse(String text) {
        String bare = Numbers.withoutSpaces(text);
        boolean grouped = false;
        boolean signed = false;
        Matcher signs = SIGN.matcher(bare);
        StringBuilder digits = new StringBuilder();
        while (signs.find()) {
            String sign = signs.group();
            if (isWritten(sign)) {
                signed = true;
                grouped |= signs.start() == 0 || equals(USD);
                signs.appendReplacement(digits, "");
            } else if (find(sign).isPresent() || !sign.chars().allMatch(Character::isLetter)) {
                throw new BadValue(
                        "\"" + text.strip() + "\" is not in " + words() + ", the currency that applies here");
            }
        }
        String number = signs.appendTail(digits).toString();
        // Beside a sign such as €, any three digits after a point may be thousands.
        if (signed && !equals(USD) && POINT_GROUP.matcher(number).matches()) {
            throw Numbers.twoReadings(text.strip(), number.replace(".", ""), number + "0");
        }
        return grouped ? Numbers.parseGrouped(number) : Numbers.parse(number);
    }

    /** Whether a sign or code beside an amount can stand for this currency. */
    public boolean isWritten(String sign) {
        return sign.equalsIgnoreCase(code) || (equals(USD) && sign.equalsIgnoreCase("US$")) || sign().endsWith(sign);
    }

    @Override
    public String toString() {
        return code;
    }
}
