package feedline.quantity;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** "1 USD = 0.92 EUR", either way round. It names both currencies, so it can be neither inverted nor misapplied. */
public record ExchangeRate(Currency one, BigDecimal worth, Currency other) {
    private static final Pattern WRITTEN = Pattern.compile("([\\d.,]*)([A-Za-z]{3})=([\\d.,]+)([A-Za-z]{3})");
    private static final BigDecimal MOST = BigDecimal.TEN.pow(9);

    public static ExchangeRate parse(String text) {
        Matcher parts = WRITTEN.matcher(Numbers.withoutSpaces(text));
        if (!parts.matches()) {
            throw new BadValue("\"" + text.strip()
                    + "\" does not say which way it converts; write it as 1 USD = … EUR, or 1 EUR = … USD");
        }
        Currency one = Currency.of(parts.group(2));
        Currency other = Currency.of(parts.group(4));
        if (one.equals(Currency.USD) == other.equals(Currency.USD)) {
            throw new BadValue("the rate must be between USD and another currency");
        }
        BigDecimal units = parts.group(1).isEmpty() ? BigDecimal.ONE : Numbers.parse(parts.group(1));
        BigDecimal worth = Numbers.parse(parts.group(3));
        if (units.signum() == 0
                || worth.compareTo(units.multiply(MOST)) > 0
                || worth.multiply(MOST).compareTo(units) < 0) {
            throw new BadValue("the rate must lie between a billionth and a billion");
        }
        return new ExchangeRate(one, worth.divide(units, MathContext.DECIMAL64).stripTrailingZeros(), other);
    }

    /** What an amount is multiplied by; nothing if this rate is for other currencies. */
    public Optional<BigDecimal> factor(Currency from, Currency to) {
        if (from.equals(one) && to.equals(other)) {
            return Optional.of(worth);
        }
        return from.equals(other) && to.equals(one)
                ? Optional.of(BigDecimal.ONE.divide(worth, MathContext.DECIMAL64))
                : Optional.empty();
    }

    @Override
    public String toString() {
        return "1 " + one + " = " + Numbers.plain(worth) + " " + other;
    }
}
