package feedline.cloud.azure.prices;

import feedline.catalog.DataFile;
import feedline.pricing.quote.Items;
import java.util.List;

/**
 * One of our items, and the vendor's names for it.
 *
 * @param sku empty to match any
 * @param labelled the unit that the vendor prints, which is not always the one that it charges by
 * @param global whether one price holds for every commercial region
 */
record Meter(
        String item,
        String unit,
        String service,
        String product,
        String sku,
        String name,
        String labelled,
        boolean global) {

    static List<Meter> all(Items items) {
        return DataFile.read(Meter.class, "meters.csv").stream()
                .map(row -> new Meter(
                        row.text("item"),
                        items.unitOf(row.text("item")),
                        row.text("service"),
                        row.text("product"),
                        row.text("sku"),
                        row.text("meter"),
                        row.text("labelled").isEmpty() ? items.unitOf(row.text("item")) : row.text("labelled"),
                        !row.text("scope").isEmpty()))
                .toList();
    }
}
