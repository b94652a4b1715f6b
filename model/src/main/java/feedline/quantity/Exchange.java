package feedline.quantity;

import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The currency of a bill, and the only rate at which others may be turned into it.
 *
 * @param source the rate's date and source, as the user stated them
 */
public record Exchange(Currency currency, @Nullable ExchangeRate rate, String source) {
    /** What a price is multiplied by; nothing if no rate is stated for it. */
    public Optional<BigDecimal> factorFrom(Currency from) {
        return from.equals(currency)
                ? Optional.of(BigDecimal.ONE)
                : Optional.ofNullable(rate).flatMap(stated -> stated.factor(from, currency));
    }

    public boolean accepts(Currency from) {
        return factorFrom(from).isPresent();
    }

    /** "1 USD = 0.92 EUR (Treasury, 2026-12-01)". */
    public String rateWords() {
        return rate == null ? "no stated rate" : rate + (source.isBlank() ? "" : " (" + source.strip() + ")");
    }

    /** "US dollars", or "EUR at 1 USD = 0.92 EUR". */
    public String words() {
        return currency.words() + (!currency.equals(Currency.USD) && accepts(Currency.USD) ? " at " + rateWords() : "");
    }
}
