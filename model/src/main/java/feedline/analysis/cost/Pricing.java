package feedline.analysis.cost;

import feedline.catalog.Catalog;
import feedline.catalog.Price;
import feedline.catalog.PriceBands;
import feedline.catalog.PriceKey;
import feedline.catalog.Region;
import feedline.design.Component;
import feedline.design.CustomLine;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.kind.Charge;
import feedline.kind.Slice;
import feedline.quantity.Exchange;
import feedline.quantity.Format;
import feedline.quantity.Numbers;
import feedline.quantity.Rounding;
import feedline.quantity.Span;
import feedline.quantity.Sums;
import feedline.quantity.Tally;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Turns a component's charges into lines, at the design's own prices and discounts where it has any. */
public record Pricing(Catalog catalog, Design design, Months months) {

    /**
     * A component's place in the bands of one item, by month.
     *
     * @param used by its earlier charges
     * @param share of every band; null if it has them to itself
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Bands(double[] used, double @Nullable [] share) {
        /** What is left below an edge. */
        double roomBelow(double edge, int month, Months months) {
            return Double.isInfinite(edge)
                    ? edge
                    : edge * months.length(month) * (share == null ? 1 : share[month]) - used[month];
        }
    }

    public Bill billOf(List<CostLine> lines) {
        return new Bill(
                lines,
                months,
                design.currency(),
                Numbers.decimal(design.settings().find(Settings.CONTINGENCY).orElse(0.0)));
    }

    /** In the currency of its list. Nothing, if the design states no rate for that currency. */
    private Optional<Price> priceOf(Charge charge, Region region) {
        PriceLookup lookup = new PriceLookup(catalog, design);
        Optional<Price> price = charge.entered() != null
                        && lookup.listedIn(charge.item(), region).isPresent()
                ? Optional.of(charge.entered())
                : lookup.find(charge.item(), region);
        return price.filter(found -> design.exchange().accepts(found.currency()));
    }

    /** Charges for one item climb its bands together, in their order: old versions follow the live data. */
    public List<CostLine> linesOf(Component component, List<Charge> charges) {
        return linesOf(component, charges, Map.of());
    }

    /** The same for a component that has only a {@link SharedBands share} of some items' bands in each month. */
    public List<CostLine> linesOf(Component component, List<Charge> charges, Map<String, double[]> ofBands) {
        Map<String, double[]> usedByItem = new HashMap<>();
        List<CostLine> lines = new ArrayList<>();
        Region region = design.regionOf(component);
        // Most of a component's charges are spread over the same slices.
        IdentityHashMap<List<Slice>, double[]> sharesBySlices = new IdentityHashMap<>(4);
        for (Charge charge : charges) {
            double[] shares = sharesBySlices.computeIfAbsent(charge.when(), months::sharesOf);
            Price price = priceOf(charge, region).orElse(null);
            if (price == null
                    || (price.bands().size() == 1
                            && PriceBands.knownUpTo(charge.item(), price).isEmpty())) {
                lines.add(line(component, region, charge, "", price, null, shares));
                continue;
            }
            double[] used = usedByItem.computeIfAbsent(charge.item(), item -> new double[months.count()]);
            double quantity = charge.quantity().doubleValue();
            lines.addAll(linesInBands(
                    component, region, charge, price, shares, new Bands(used, ofBands.get(charge.item()))));
            Arrays.setAll(used, month -> used[month] + quantity * shares[month]);
        }
        return lines;
    }

    private List<CostLine> linesInBands(
            Component component, Region region, Charge charge, Price price, double[] shares, Bands place) {
        double quantity = charge.quantity().doubleValue();
        List<Price.Band> bands = price.bands();
        String gap = missingBandWords(charge, price, quantity, shares, place);
        boolean passesFirstBand = false;
        for (int band = 1; band < bands.size() && !passesFirstBand; band++) {
            passesFirstBand = Sums.of(partsInBand(bands, band, quantity, shares, place)) > quantity * 1e-12;
        }
        if (!passesFirstBand) {
            return List.of(line(component, region, charge, gap, price, null, shares));
        }
        List<CostLine> lines = new ArrayList<>();
        for (int band = 0; band < bands.size(); band++) {
            double[] parts = partsInBand(bands, band, quantity, shares, place);
            double inBand = Sums.of(parts);
            if (inBand > quantity * 1e-12) {
                Charge part = new Charge(
                        charge.meter(),
                        charge.description() + ", " + bandWords(bands, band, charge.unit())
                                + (place.share() == null ? "" : " in the whole design"),
                        charge.item(),
                        Tally.of(inBand, charge.unit()),
                        charge.unit(),
                        charge.when(),
                        charge.terms(),
                        null,
                        null,
                        charge.discount());
                lines.add(line(
                        component,
                        region,
                        part,
                        band == bands.size() - 1 ? gap : "",
                        price,
                        new CostLine.Band(band, charge.description() + gap),
                        Arrays.stream(parts).map(each -> each / inBand).toArray()));
            }
        }
        return lines;
    }

    /** Nothing unless some month's quantity passes the bands that are known. */
    private String missingBandWords(Charge charge, Price price, double quantity, double[] shares, Bands place) {
        OptionalDouble known = PriceBands.knownUpTo(charge.item(), price);
        if (known.isEmpty()) {
            return "";
        }
        boolean passes = IntStream.range(0, shares.length)
                .anyMatch(month -> shares[month] > 0
                        && quantity * shares[month]
                                > place.roomBelow(known.getAsDouble() * (1 + Rounding.TOLERANCE), month, months));
        return passes
                ? " (overstated: the cheaper band above " + monthly(known.getAsDouble(), charge.unit())
                        + " has no known price)"
                : "";
    }

    /** Bands start again each month. */
    private double[] partsInBand(List<Price.Band> bands, int band, double quantity, double[] shares, Bands place) {
        double from = bands.get(band).from().doubleValue();
        double to = band + 1 < bands.size() ? bands.get(band + 1).from().doubleValue() : Double.POSITIVE_INFINITY;
        double[] parts = new double[shares.length];
        for (int month = 0; month < parts.length; month++) {
            double upTo = Math.min(quantity * shares[month], place.roomBelow(to, month, months));
            parts[month] = Math.max(0, upTo - Math.max(0, place.roomBelow(from, month, months)));
        }
        return parts;
    }

    private static String bandWords(List<Price.Band> bands, int band, String unit) {
        BigDecimal edge =
                bands.get(Math.min(Math.max(band, 1), bands.size() - 1)).from();
        return (band == 0 ? "first " : "over ") + monthly(edge.doubleValue(), unit);
    }

    private static String monthly(double quantity, String unit) {
        return Format.number(quantity) + " " + Strings.CS.removeEnd(Strings.CS.removeEnd(unit, "-months"), "-month")
                + " a month";
    }

    private CostLine line(
            Component component,
            Region region,
            Charge charge,
            String note,
            @Nullable Price price,
            CostLine.@Nullable Band band,
            double[] shares) {
        Exchange exchange = design.exchange();
        return new CostLine(
                component.id(),
                charge.meter(),
                note.isEmpty() ? charge.description() : charge.description() + note,
                charge.item(),
                region,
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
                discountOn(component, charge),
                new MonthlyShares(shares),
                charge.owed());
    }

    /** The most particular one applies, alone: the charge's, the component's, the offer's, the service's, or the design's. */
    private CostLine.Discount discountOn(Component component, Charge charge) {
        Values settings = design.settings();
        Optional<Double> own =
                charge.discount() == null ? component.find(Component.DISCOUNT) : Optional.of(charge.discount());
        if (own.isPresent() || charge.item().equals(Charge.UNLISTED)) {
            return new CostLine.Discount(Numbers.decimal(own.orElse(0.0)), CostLine.Discount.OWN);
        }
        Optional<CostLine.Discount> ofOffer = switch (charge.terms()) {
            case SPOT -> discount(settings.find(Settings.SPOT_DISCOUNT), "Spot");
            case COMMITTED -> discount(settings.find(Settings.COMMITMENT_DISCOUNT), "commitments");
            case ON_DEMAND -> Optional.empty();
        };
        return ofOffer.or(() -> settings.find(Settings.SERVICE_DISCOUNTS).flatMap(shares -> {
                    String service = PriceKey.serviceOf(charge.item());
                    return discount(Optional.ofNullable(shares.get(service)), service);
                }))
                .or(() -> discount(settings.find(Settings.DISCOUNT), CostLine.Discount.GENERAL))
                .orElseThrow();
    }

    private static Optional<CostLine.Discount> discount(Optional<Double> share, String scope) {
        return share.map(found -> new CostLine.Discount(Numbers.decimal(found), scope));
    }

    /** A recurring line runs over the horizon, pro rata; any other falls in the first month. */
    public CostLine lineOf(CustomLine custom) {
        double hours = design.horizonHours();
        Tally quantity = switch (custom.per()) {
            case ONCE -> Tally.of(1, "payment");
            case MONTH -> Tally.of(hours / Span.HOURS_A_MONTH, "months");
            case YEAR -> Tally.of(hours / Span.HOURS_A_MONTH, "months").over(12, "a year");
        };
        boolean once = custom.per() == CustomLine.Period.ONCE;
        return new CostLine(
                CostLine.NO_COMPONENT,
                CostLine.CUSTOM,
                custom.name(),
                CostLine.CUSTOM,
                design.settings().get(Settings.REGION),
                quantity,
                once ? "payment" : custom.per().key() + "s",
                custom.amount(),
                Price.typed(custom.amount(), design.currency()),
                design.exchange(),
                null,
                new CostLine.Discount(BigDecimal.ZERO, CostLine.Discount.OWN),
                new MonthlyShares(months.sharesOf(once ? List.of() : List.of(new Slice(new Span(0, hours), 1)))),
                null);
    }
}
