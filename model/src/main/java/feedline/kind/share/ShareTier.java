package feedline.kind.share;

import feedline.catalog.DataFile;
import feedline.catalog.DataFile.Row;
import feedline.quantity.Rounding;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A tier of a managed file share.
 *
 * @param ranges its rows of {@code file-shares.csv}, one for each range of sizes, from the smallest
 */
public record ShareTier(String key, List<Row> ranges) {
    static List<ShareTier> beside(Class<?> owner) {
        return DataFile.read(owner, "file-shares.csv").stream()
                .collect(Collectors.groupingBy(
                        row -> row.text("tier"), LinkedHashMap::new, Collectors.toUnmodifiableList()))
                .entrySet()
                .stream()
                .map(tier -> new ShareTier(tier.getKey(), tier.getValue()))
                .toList();
    }

    String label() {
        return ranges.get(0).text("label");
    }

    String item() {
        return ranges.get(0).text("item");
    }

    boolean spansZones() {
        return ranges.get(0).text("zones").equals("several");
    }

    int mostGib() {
        return ranges.get(ranges.size() - 1).whole("most_gib");
    }

    /** The first range that holds so much, or else the largest. */
    Row rangeFor(double gib) {
        return ranges.stream()
                .filter(range -> gib <= range.number("most_gib") + Rounding.TOLERANCE)
                .findFirst()
                .orElse(ranges.get(ranges.size() - 1));
    }

    /** The size on sale that is nearest above, or else the largest. */
    double provisionedGib(double gib) {
        Row range = rangeFor(gib);
        double steps = Math.max(0, Rounding.up((gib - range.number("least_gib")) / range.number("step_gib")));
        return Math.min(mostGib(), range.number("least_gib") + steps * range.number("step_gib"));
    }
}
