package feedline.analysis.cost;

import feedline.catalog.Catalog;
import feedline.catalog.Price;
import feedline.catalog.Region;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.kind.Charge;
import feedline.kind.Terms;
import feedline.quantity.Exchange;
import feedline.quantity.Format;
import feedline.quantity.Tally;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a component's charges into lines, at the design's own prices and discounts where it has any. */
public record Pricing(Catalog catalog, Design design, Months months) {
    public Bill billOf(List<CostLine> lines) {
        return new Bill(
                lines,
                months,
                design.currency(),
                BigDecimal.valueOf(design.settings().find(Settings.CONTINGENCY).orElse(0.0)));
    }

    /** In the currency of its list. Nothing, if the design states no rate for that currency. */
    public Optional<Price> priceOf(String item, Region region) {
        return new PriceLookup(catalog, design)
                .find(item, region)
                .filter(price -> design.exchange().accepts(price.currency()));
    }

    public List<CostLine> linesOf(Component component, Charge charge) {
        Price price = priceOf(charge.item(), design.regionOf(component)).orElse(null);
        double[] shares = months.sharesOf(charge.when());
        double quantity = charge.quantity().value().doubleValue();
        List<Price.Band> bands = price == null ? List.of() : price.bands();
        List<CostLine> lines = new ArrayList<>();
        for (int band = 0; band < bands.size(); band++) {
            double[] parts = partsInBand(bands, band, quantity, shares);
            double inBand = Arrays.stream(parts).sum();
            if (inBand > quantity * 1e-12) {
                Charge part = new Charge(
                        charge.meter(),
                        charge.description() + ", " + bandWords(bands, band),
                        charge.item(),
                        Tally.of(inBand, charge.unit()),
                        charge.unit(),
                        charge.when(),
                        charge.terms(),
                        null);
                lines.add(line(
                        component,
                        part,
                        price,
                        new CostLine.Band(band, charge.description()),
                        Arrays.stream(parts).map(each -> each / inBand).toArray()));
            }
        }
        return lines.size() > 1 ? lines : List.of(line(component, charge, price, null, shares));
    }

    /** Bands start again each month. */
    private double[] partsInBand(List<Price.Band> bands, int band, double quantity, double[] shares) {
        double from = bands.get(band).from().doubleValue();
        double to = band + 1 < bands.size() ? bands.get(band + 1).from().doubleValue() : Double.POSITIVE_INFINITY;
        return IntStream.range(0, shares.length)
                .mapToDouble(month -> Math.max(
                        0, Math.min(quantity * shares[month], to * months.length(month)) - from * months.length(month)))
                .toArray();
    }

    private static String bandWords(List<Price.Band> bands, int band) {
        return band == 0
                ? "first "
                        + Format.number(bands.size() > 1 ? bands.get(1).from().doubleValue() : 0) + " a month"
                : "over " + Format.number(bands.get(band).from().doubleValue()) + " a month";
    }

    private CostLine line(
            Component component, Charge charge, @Nullable Price price, CostLine.@Nullable Band band, double[] shares) {
        Exchange exchange = design.exchange();
        return new CostLine(
                component.id(),
                charge.meter(),
                charge.description(),
                charge.item(),
                design.regionOf(component),
                charge.quantity(),
                charge.unit(),
                price == null
                        ? null
                        : price.bands()
                                .get(band == null ? 0 : band.index())
                                .amount()
                                .multiply(exchange.factorFrom(price.currency()).orElseThrow()),
                price,
                exchange,
                band,
                discountOn(component, charge.terms()),
                Arrays.stream(shares).boxed().toList(),
                charge.owed());
    }

    private CostLine.Discount discountOn(Component component, Terms terms) {
        Values settings = design.settings();
        Optional<Double> own = component.values().find(Component.DISCOUNT).or(() -> switch (terms) {
            case SPOT -> settings.find(Settings.SPOT_DISCOUNT);
            case COMMITTED -> settings.find(Settings.COMMITMENT_DISCOUNT);
            case ON_DEMAND -> Optional.empty();
        });
        return new CostLine.Discount(BigDecimal.valueOf(own.orElse(settings.get(Settings.DISCOUNT))), own.isEmpty());
    }
}
