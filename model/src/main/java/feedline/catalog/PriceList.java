package feedline.catalog;

import feedline.quantity.Currency;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** List prices by item and region. An item is a path, such as {@code vm/Standard_D4s_v5/spot}. */
public final class PriceList {
    public static final String EVERY_COMMERCIAL_REGION = "Global";

    /** The latest price in each currency, the latest first. */
    private final Supplier<Map<String, Map<String, List<Price>>>> table;

    PriceList() {
        Map<String, Map<String, List<Price>>> byItemAndRegion = new HashMap<>();
        table = () -> byItemAndRegion;
        Map<String, String> sources = new HashMap<>();
        DataFile.read("price-sources.csv").forEach(row -> sources.put(row.text("id"), row.text("source")));
        for (DataFile.Row row : DataFile.read("prices.csv")) {
            Price.Band band = new Price.Band(new BigDecimal(row.text("from")), new BigDecimal(row.text("usd")));
            Source source = new Source(Objects.requireNonNull(sources.get(row.text("source"))), row.text("as_of"));
            Price.Basis basis = row.text("confidence").equals("listed") ? Price.Basis.LISTED : Price.Basis.SECONDARY;
            byItemAndRegion
                    .computeIfAbsent(row.text("item"), item -> new TreeMap<>())
                    .merge(
                            row.text("region"),
                            List.of(new Price(List.of(band), source, basis)),
                            (known, next) -> List.of(withNextBand(known.get(0), next.get(0))));
        }
    }

    /** Always gives what the supplier's list has now. */
    PriceList(Supplier<PriceList> current) {
        table = () -> current.get().table.get();
    }

    PriceList(PriceList base, Map<PriceKey, Price> overlay) {
        Map<String, Map<String, List<Price>>> byItemAndRegion = new HashMap<>();
        table = () -> byItemAndRegion;
        base.table.get().forEach((item, byRegion) -> byItemAndRegion.put(item, new TreeMap<>(byRegion)));
        overlay.forEach((key, price) -> byItemAndRegion
                .computeIfAbsent(key.item(), item -> new TreeMap<>())
                .merge(
                        key.region(),
                        List.of(price),
                        (under, over) -> Stream.concat(
                                        over.stream(),
                                        under.stream()
                                                .filter(old -> !old.currency().equals(price.currency())))
                                .toList()));
    }

    public Set<String> items() {
        return Set.copyOf(table.get().keySet());
    }

    /** Those in US dollars. */
    public SortedMap<PriceKey, Price> all() {
        return all(Currency.USD);
    }

    /** Those that are listed in this currency. */
    public SortedMap<PriceKey, Price> all(Currency currency) {
        SortedMap<PriceKey, Price> all = new TreeMap<>();
        table.get()
                .forEach((item, byRegion) -> byRegion.forEach((region, prices) -> latest(prices, currency::equals)
                        .ifPresent(price -> all.put(new PriceKey(item, region), price))));
        return all;
    }

    private static Price withNextBand(Price price, Price next) {
        List<Price.Band> bands =
                Stream.concat(price.bands().stream(), next.bands().stream()).toList();
        return new Price(bands, price.source(), price.basis());
    }

    /** In US dollars. Nothing, rather than another region's price, when this region has none. */
    public Optional<Price> find(String item, Region region) {
        return find(item, region, Currency.USD::equals);
    }

    /** The latest price in a currency that can be used. */
    public Optional<Price> find(String item, Region region, Predicate<Currency> usable) {
        Map<String, List<Price>> byRegion = table.get().getOrDefault(item, Map.of());
        return latest(byRegion.getOrDefault(region.id(), List.of()), usable)
                .or(() -> region.government()
                        ? Optional.empty()
                        : latest(byRegion.getOrDefault(EVERY_COMMERCIAL_REGION, List.of()), usable));
    }

    private static Optional<Price> latest(List<Price> prices, Predicate<Currency> usable) {
        for (Price price : prices) {
            if (usable.test(price.currency())) {
                return Optional.of(price);
            }
        }
        return Optional.empty();
    }
}
