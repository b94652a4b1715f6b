package feedline.analysis.cost;

import feedline.catalog.Catalog;
import feedline.catalog.Price;
import feedline.catalog.Region;
import feedline.design.Design;
import feedline.design.PriceChoice;
import java.util.Optional;

/** Finds the price that a design uses for an item. */
public record PriceLookup(Catalog catalog, Design design) {
    /** It may be in a currency for which the design states no rate. */
    public Optional<Price> find(String item, Region region) {
        PriceChoice choice = design.prices().stream()
                .filter(price -> price.isFor(item, region))
                .findFirst()
                .orElse(null);
        if (choice != null && choice.typed() != null) {
            return Optional.of(choice.typed());
        }
        Region lender = choice == null ? null : choice.borrowFrom();
        return lender == null ? listed(item, region) : listed(item, lender).map(price -> price.borrowedFrom(lender));
    }

    public Optional<Price> listed(String item, Region region) {
        return catalog.prices()
                .find(item, region, design.exchange()::accepts)
                .or(() -> catalog.prices().find(item, region));
    }

    /** Whether only an exchange rate is wanting for this item to have a price. */
    public boolean lacksRate(String item, Region region) {
        return find(item, region)
                .filter(price -> !design.exchange().accepts(price.currency()))
                .isPresent();
    }
}
