package feedline.cloud.azure.prices;

import feedline.catalog.Price;
import feedline.catalog.PriceKey;
import feedline.catalog.PriceList;
import feedline.pricing.list.BillingUnit;
import feedline.pricing.list.Quote;
import feedline.pricing.quote.Items;
import feedline.pricing.quote.Locations;
import feedline.pricing.quote.Quotes;
import feedline.quantity.BadValue;
import feedline.quantity.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Recognises Feedline's items in Azure's names for them, and turns Azure's rows into quotes. */
final class Meters {
    static final String VIRTUAL_MACHINES = "Virtual Machines";
    private static final String VM = "vm/";
    private static final Map<String, String> OTHER_NAMES = Map.of("Standard_ND96asr_A100_v4", "Standard_ND96asr_v4");
    private static final Pattern NOT_A_LINUX_VM = Pattern.compile("windows|cloudservices|dedicatedhost|dev/?test");
    private static final Map<String, String> TERMS = Map.of("1year", "1y", "p1y", "1y", "3years", "3y", "p3y", "3y");

    /** How a row is bought. */
    enum Purchase {
        CONSUMPTION,
        RESERVATION,
        SAVINGS_PLAN;

        /** Nothing for Dev/Test rates, which no design uses. */
        static Optional<Purchase> named(String type) {
            return switch (Spelling.loose(type)) {
                case "consumption" -> Optional.of(CONSUMPTION);
                case "reservation", "reservedinstance" -> Optional.of(RESERVATION);
                case "savingsplan" -> Optional.of(SAVINGS_PLAN);
                default -> Optional.empty();
            };
        }
    }

    private final Items items;
    private final Locations locations;
    private final Quotes quotes;
    private final List<Meter> meters;
    private final Map<String, List<Meter>> metersByName;
    private final Map<String, String> sizes = new HashMap<>();

    Meters(Items items, Locations locations, Quotes quotes) {
        this.items = items;
        this.locations = locations;
        this.quotes = quotes;
        meters = Meter.all(items);
        metersByName = meters.stream().collect(Collectors.groupingBy(meter -> Spelling.loose(meter.name())));
        items.sizesUnder(VM).forEach(size -> sizes.put(bare(size), size));
        OTHER_NAMES.forEach((other, size) -> sizes.put(bare(other), size));
    }

    /** A regional meter that is listed without a region must not stand in for every region's. */
    Optional<PriceKey> keyOf(Meter meter, String location) {
        return locations
                .idOf(location)
                .or(() -> meter.global() && (location.isBlank() || Locations.isGlobal(location))
                        ? Optional.of(PriceList.EVERY_COMMERCIAL_REGION)
                        : Optional.empty())
                .map(region -> new PriceKey(meter.item(), region));
    }

    /** Adds a row of the vendor's, in the vendor's unit. Users cannot correct those, so a bad one costs only its price. */
    void add(Quote quote, Meter meter, String unit) {
        if (quote.start().isAfter(quotes.today()) || quote.end().isBefore(quotes.today())) {
            return;
        }
        try {
            Price.Band band = BillingUnit.convert(quote.band(), unit, meter.labelled());
            if (band.amount().signum() == 0 && meter.service().equals(VIRTUAL_MACHINES)) {
                throw new BadValue("the price is zero, and no VM is free");
            }
            if (!meter.unit().equals(meter.labelled())
                    && band.amount().compareTo(quote.band().amount()) != 0) {
                throw new BadValue("it is not clear what \"" + unit + "\" means for a price by " + meter.unit());
            }
            quotes.add(new Quote(
                    quote.key(), band, quote.source(), quote.basis(), quote.place(), quote.start(), quote.end()));
        } catch (BadValue e) {
            quotes.doubt(quote.key(), quote.place() + ": " + e.reason());
        }
    }

    /** The services to ask for, in a region or outside any. */
    List<String> services(boolean global) {
        Stream<String> metered =
                meters.stream().filter(meter -> meter.global() == global).map(Meter::service);
        return Stream.concat(global ? Stream.empty() : Stream.of(VIRTUAL_MACHINES), metered)
                .filter(service -> !service.isEmpty())
                .distinct()
                .toList();
    }

    /** Many products and SKUs share a meter's name, so the caller must check both. */
    List<Meter> metersNamed(String name) {
        return name.isBlank() ? List.of() : metersByName.getOrDefault(Spelling.loose(name), List.of());
    }

    /** Only for Linux, and not at Low Priority, which is another offer than Spot. */
    Optional<Meter> vm(String sizeName, String product, String meterName, Purchase purchase, String term) {
        String size = sizes.get(bare(sizeName));
        String meter = Spelling.loose(meterName);
        if (size == null
                || meter.endsWith("lowpriority")
                || NOT_A_LINUX_VM.matcher(Spelling.loose(product)).find()) {
            return Optional.empty();
        }
        if (purchase == Purchase.CONSUMPTION) {
            return Optional.of(vm(size, meter.endsWith("spot") ? "spot" : "payg"));
        }
        return Optional.ofNullable(TERMS.get(Spelling.loose(term)))
                .filter(years -> !meter.endsWith("spot"))
                .map(years -> vm(size, (purchase == Purchase.RESERVATION ? "reserved" : "savings") + "-" + years));
    }

    /** A reservation is labelled by the hour, but its price is the whole term's. */
    private Meter vm(String size, String offer) {
        String item = VM + size + "/" + offer;
        return new Meter(item, items.unitOf(item), VIRTUAL_MACHINES, "", "", "", "1 Hour", false);
    }

    private static String bare(String size) {
        String loose = Spelling.loose(size);
        return loose.startsWith("standard") ? loose.substring("standard".length()) : loose;
    }
}
