package feedline.design;

import feedline.catalog.Price;
import feedline.catalog.PriceKey;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the lists gave for an item when the design was saved. It outranks any list until the design is repriced.
 *
 * @param price null if they had none, so that the line is unpriced on every machine
 */
public record StoredPrice(PriceKey key, @Nullable Price price, Map<String, Object> unknown) {}
