package feedline.design;

import feedline.catalog.Catalog;
import feedline.catalog.PriceKey;
import feedline.catalog.Region;
import feedline.design.value.ChoiceType;
import feedline.design.value.ListType;
import feedline.design.value.MapType;
import feedline.design.value.MoneyType;
import feedline.design.value.NumberType;
import feedline.design.value.ParsedType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.design.value.Schema;
import feedline.design.value.TextType;
import feedline.design.value.ValueType;
import feedline.quantity.Currency;
import feedline.quantity.Dimension;
import feedline.quantity.ExchangeRate;
import feedline.quantity.Quantity;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The properties of a design as a whole. */
public final class Settings {
    /** The names that start the items of the price list. */
    private static final ChoiceType<String> SERVICES = ChoiceType.words(
            "a service in the price list",
            Catalog.bundled().prices().items().stream()
                    .map(PriceKey::serviceOf)
                    .distinct()
                    .sorted()
                    .toArray(String[]::new));

    public static final Property<String> NAME = Property.optional("name", "Name", TextType.TEXT, "Untitled design");
    public static final Property<Region> REGION = Property.written(
            "region",
            "Region",
            new ChoiceType<>("a region", Catalog.bundled().regions(), Region::id, Region::name),
            "eastus2");
    public static final Property<Quantity> HORIZON = Property.written(
                    "horizon",
                    "Horizon",
                    new QuantityType(Dimension.SECONDS, 60, QuantityType.DURATION.most()),
                    "12 months")
            .help("The time that the costs cover.");
    public static final Property<Profile> PROFILE = Property.choice(
                    "profile", "Profile", "a profile", Profile.PRODUCTION)
            .help("A prototype is not checked against the rules for operations.");
    public static final Property<String> ENVIRONMENT = Property.optional(
                    "environment", "Environment", TextType.TEXT, "unstated")
            .help("The default for custom lines, and for components that have none of their own or from a boundary.")
            .rarely();
    public static final Property<Quantity> DEADLINE = Property.optional(
                    "deadline", "Deadline", QuantityType.DURATION, "none")
            .help("When the jobs must be done, counted from hour 0.");
    public static final Property<Double> BUDGET = Property.optional(
                    "budget", "Budget", new MoneyType(Currency.USD), "none")
            .help("In the design's currency, over the horizon, with any contingency.")
            .inConfidence();
    public static final Property<Double> MONTHLY_BUDGET = Property.optional(
                    "monthlyBudget", "Monthly budget", new MoneyType(Currency.USD), "none")
            .inConfidence();
    public static final Property<Double> CONFIDENCE = Property.of("confidence", "Confidence", NumberType.SHARE, 0.8)
            .help(
                    "The required chance of meeting the deadline, the budget and the latency targets, given the ranges of the inputs.");

    public static final Property<Double> DISCOUNT = Property.of("discount", "Discount", NumberType.SHARE, 0.0)
            .help("Taken off every line that has no discount of its own.")
            .inConfidence();
    public static final Property<Double> SPOT_DISCOUNT = Property.optional(
                    "spotDiscount", "Discount on Spot", NumberType.SHARE, "as the rest")
            .help("Negotiated discounts often leave out Spot; enter 0 if yours does.")
            .rarely()
            .inConfidence();
    public static final Property<Double> COMMITMENT_DISCOUNT = Property.optional(
                    "commitmentDiscount", "Discount on commitments", NumberType.SHARE, "as the rest")
            .help("For reservations and savings plans.")
            .rarely()
            .inConfidence();

    public static final Property<Map<String, Double>> SERVICE_DISCOUNTS = Property.optional(
                    "serviceDiscounts",
                    "Discounts by service",
                    new MapType(
                            "service",
                            SERVICES,
                            NumberType.SHARE,
                            "an object from a service, such as `vm` or `blob`, to a share"),
                    "as the rest")
            .help("A component's own discount, and the discounts on Spot and commitments, take precedence.")
            .inConfidence();
    public static final Property<List<CustomLine>> CUSTOM_LINES = Property.optional(
                    "customLines", "Custom lines", customLinesIn(Currency.USD), "none")
            .help("Costs that belong to no component, such as support or staff.")
            .inConfidence();
    public static final Property<Double> CONTINGENCY = Property.optional(
                    "contingency", "Contingency", NumberType.SHARE, "none")
            .help("Added to the total before it is compared with a budget.")
            .rarely()
            .inConfidence();
    public static final Property<Currency> CURRENCY = Property.of(
                    "currency",
                    "Currency",
                    new ParsedType<>(Currency::of, "an ISO 4217 code, such as `EUR`", Schema.TEXT),
                    Currency.USD)
            .help("The currency of the budgets, the custom lines and every result.");
    public static final Property<ExchangeRate> EXCHANGE_RATE = Property.optional(
                    "exchangeRate",
                    "Exchange rate",
                    new ParsedType<>(ExchangeRate::parse, "`1 USD = … EUR`, or the other way round", Schema.TEXT),
                    "none")
            .help("Without it, a price in another currency is not used.");
    public static final Property<String> EXCHANGE_RATE_SOURCE = Property.optional(
                    "exchangeRateSource", "Date and source of the rate", TextType.TEXT, "not stated")
            .inConfidence();
    public static final Property<List<Region>> ALLOWED_REGIONS = Property.optional(
                    "allowedRegions",
                    "Allowed regions",
                    new ListType<>(REGION.type(), ", "),
                    "the EU, or else the region's country")
            .help("Where a regulated design may keep data and backups, such as eastus2, centralus.")
            .rarely();
    public static final Property<Map<String, Answer>> CHECKLIST = Property.optional(
                    "checklist", "Checklist", AnswersType.ANSWERS, "all open")
            .help("The answers to the checklist, by item.")
            .inConfidence();

    public static final Property<String> REASON = Property.optional(
                    "reason", "Why it was chosen", TextType.TEXT, "none")
            .help("The approach that the guided start took, and the limiting constraint.")
            .inConfidence();

    /** Those that have a field. */
    public static final List<Property<?>> ALL = List.of(
            NAME,
            REGION,
            HORIZON,
            PROFILE,
            DEADLINE,
            BUDGET,
            MONTHLY_BUDGET,
            CONFIDENCE,
            DISCOUNT,
            SPOT_DISCOUNT,
            COMMITMENT_DISCOUNT,
            CONTINGENCY,
            ALLOWED_REGIONS,
            ENVIRONMENT,
            ProposalSettings.START_DATE,
            ProposalSettings.CLIENT,
            ProposalSettings.AUTHOR);

    /** Those that a file holds. */
    public static final List<Property<?>> SAVED = Stream.of(
                    ALL,
                    List.<Property<?>>of(
                            SERVICE_DISCOUNTS,
                            CUSTOM_LINES,
                            CURRENCY,
                            EXCHANGE_RATE,
                            EXCHANGE_RATE_SOURCE,
                            REASON,
                            CHECKLIST),
                    ProposalSettings.ALL,
                    OptionSettings.ALL)
            .<Property<?>>flatMap(List::stream)
            .distinct()
            .toList();

    private Settings() {}

    /** The property as a design in this currency reads and shows it. Only amounts of money differ. */
    @SuppressWarnings("unchecked") // Only the currency of the type changes.
    public static <T> Property<T> in(Currency currency, Property<T> property) {
        ValueType<?> type = property.type() instanceof MoneyType
                ? new MoneyType(currency)
                : property.type() instanceof MapType map && map.each() instanceof MoneyType
                        ? map.of(new MoneyType(currency))
                        : property.equals(CUSTOM_LINES) ? customLinesIn(currency) : null;
        return type == null
                ? property
                : Property.optional(property.key(), property.label(), (ValueType<T>) type, property.whenUnset())
                        .help(property.help());
    }

    /** Those that a discount can be given for. */
    public static List<String> services() {
        return SERVICES.choices();
    }

    private static ValueType<List<CustomLine>> customLinesIn(Currency currency) {
        return new ListType<>(new CustomLineType(currency), "; ");
    }
}
