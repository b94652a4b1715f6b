package feedline.design;

import feedline.catalog.Price;
import feedline.catalog.Region;
import feedline.quantity.Currency;
import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A price that the user typed, or chose to borrow from another region. Exactly one of the two is given. */
public record PriceChoice(
        String item,
        Region region,
        @Nullable Price typed,
        @Nullable Region borrowFrom,
        Map<String, Object> unknown) {

    public static PriceChoice typed(String item, Region region, BigDecimal amount, Currency currency) {
        return new PriceChoice(item, region, Price.typed(amount.stripTrailingZeros(), currency), null, Map.of());
    }

    public static PriceChoice borrowed(String item, Region region, Region from) {
        return new PriceChoice(item, region, null, from, Map.of());
    }

    public boolean isFor(String otherItem, Region otherRegion) {
        return item.equals(otherItem) && region.equals(otherRegion);
    }
}
