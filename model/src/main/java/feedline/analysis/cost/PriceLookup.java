package feedline.analysis.cost;

import feedline.catalog.Catalog;
import feedline.catalog.Price;
import feedline.catalog.PriceKey;
import feedline.catalog.Region;
import feedline.design.Design;
import feedline.design.PriceChoice;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Finds the price that a design uses for an item. */
public record PriceLookup(Catalog catalog, Design design) {
    /** It may be in a currency for which the design states no rate. */
    public Optional<Price> find(String item, Region region) {
        return listedIn(item, region)
                .map(lender -> storedOrListed(item, lender)
                        .map(price -> lender.equals(region) ? price : price.borrowedFrom(lender)))
                .orElseGet(() -> choiceFor(item, region).map(PriceChoice::typed));
    }

    /** The region whose list price applies: the same, or one that lends it. Nothing for a typed price. */
    public Optional<Region> listedIn(String item, Region region) {
        return choiceFor(item, region)
                .map(choice -> Optional.ofNullable(choice.borrowFrom()))
                .orElse(Optional.of(region));
    }

    private Optional<PriceChoice> choiceFor(String item, Region region) {
        for (PriceChoice choice : design.prices()) {
            if (choice.isFor(item, region)) {
                return Optional.of(choice);
            }
        }
        return Optional.empty();
    }

    public Optional<Price> storedOrListed(String item, Region region) {
        return design.storedPrice(new PriceKey(item, region.id()))
                .map(stored -> Optional.ofNullable(stored.price()))
                .orElseGet(() -> listed(item, region));
    }

    /** What this machine's lists give, whatever the design has stored. */
    public Optional<Price> listed(String item, Region region) {
        return catalog.prices()
                .find(item, region, design.exchange()::accepts)
                .or(() -> catalog.prices().find(item, region));
    }

    /** The list prices that a bill rests on, each with the first line that uses it. */
    public SortedMap<PriceKey, CostLine> usedBy(Bill bill) {
        SortedMap<PriceKey, CostLine> used = new TreeMap<>();
        bill.lines().stream()
                .filter(line -> line.price() == null || line.price().basis() != Price.Basis.TYPED)
                .forEach(line -> listedIn(line.item(), line.region())
                        .ifPresent(region -> used.putIfAbsent(new PriceKey(line.item(), region.id()), line)));
        return used;
    }

    /** Whether this item has no price only because an exchange rate is missing. */
    public boolean lacksRate(String item, Region region) {
        return find(item, region)
                .filter(price -> !design.exchange().accepts(price.currency()))
                .isPresent();
    }
}
