package feedline.design;

import feedline.catalog.Catalog;
import feedline.catalog.Gpu;
import feedline.design.value.ChoiceType;
import feedline.design.value.FlagType;
import feedline.design.value.MapType;
import feedline.design.value.MoneyType;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.design.value.TextType;
import feedline.design.value.ValueType;
import feedline.quantity.Currency;
import feedline.quantity.Dimension;
import feedline.quantity.Quantity;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import java.util.List;
import java.util.Map;

/** The settings that price the other purchase options for a design's work. None changes the design's own bill. */
public final class OptionSettings {
    private static final MoneyType MONEY = new MoneyType(Currency.USD);
    private static final ChoiceType<String> GPUS = ChoiceType.words(
            "a GPU", Catalog.bundled().gpus().stream().map(Gpu::model).toArray(String[]::new));

    public static final Property<String> TOKEN_MODEL = Property.optional(
                    "tokenModel", "Model per token", TextType.TEXT, "the same model")
            .help("The hosted model to price instead, if the cloud does not sell the design's model by the token.");
    public static final Property<Boolean> TUNED_MODEL = Property.optional(
                    "tunedModel",
                    "Needs its own weights",
                    FlagType.FLAG,
                    "if the design trains the model, or it is no preset")
            .help("Whether the services must run a tuned model, which no standard hosted model can replace.");
    public static final Property<Map<String, Double>> GPU_HOUR_QUOTES = Property.optional(
                    "gpuHourQuotes", "Quote for a GPU-hour", perGpu(MONEY, "an amount"), "none")
            .help("What another provider asks for one GPU for an hour, with its share of the server.")
            .inConfidence();
    public static final Property<Map<String, Double>> GPU_PRICES = Property.optional(
                    "gpuPrices", "Price of a GPU", perGpu(MONEY, "an amount"), "from public quotations")
            .help("To buy one GPU, with its share of the server.")
            .inConfidence();
    public static final Property<Map<String, Double>> GPU_POWER = Property.optional(
                    "gpuKilowatts",
                    "Kilowatts for a GPU",
                    perGpu(NumberType.between(0.001, 100), "kilowatts"),
                    "from its rated power")
            .help("What one GPU draws at full load, with its share of the server.");
    public static final Property<Quantity> LIFE = Property.optional(
                    "hardwareLife",
                    "Life of the servers",
                    new QuantityType(
                            Dimension.SECONDS, Span.HOURS_A_MONTH * Unit.HOUR.size(), QuantityType.DURATION.most()),
                    "assumed")
            .help("After this they are bought again, and have no resale value.");
    public static final Property<Double> NETWORK =
            Property.optional("networkShare", "Network, share of the servers' price", NumberType.SHARE, "assumed");
    public static final Property<Double> UPKEEP =
            Property.optional("upkeepShare", "Upkeep a year, share of the price", NumberType.SHARE, "assumed");
    public static final Property<Double> HOUSING = Property.optional(
                    "housingPrice", "Housing, a kW a month", MONEY, "assumed")
            .inConfidence();
    public static final Property<Double> ELECTRICITY = Property.optional(
                    "electricityPrice", "Electricity, a kWh", MONEY, "assumed")
            .inConfidence();
    public static final Property<Double> PUE = Property.optional(
                    "pue", "Power with cooling (PUE)", NumberType.between(1, 5), "assumed")
            .help("All that the building draws, divided by what its servers draw.");
    public static final Property<Double> IDLE_POWER =
            Property.optional("idlePower", "Power when idle", NumberType.SHARE, "assumed");
    public static final Property<Double> STAFF =
            Property.optional("staff", "Staff, in full-time people", NumberType.between(0, 10_000), "assumed");
    public static final Property<Double> STAFF_COST = Property.optional(
                    "staffCost", "Cost of a person a year", MONEY, "assumed")
            .inConfidence();
    public static final Property<Double> RENT_BELOW = Property.optional(
                    "rentBelow", "Keep renting pools used less than", NumberType.SHARE, "every GPU is bought")
            .help("A pool with a lower utilization than this stays in the cloud, on demand.");

    public static final List<Property<?>> ALL = List.of(
            TOKEN_MODEL,
            TUNED_MODEL,
            GPU_HOUR_QUOTES,
            GPU_PRICES,
            GPU_POWER,
            LIFE,
            NETWORK,
            UPKEEP,
            HOUSING,
            ELECTRICITY,
            PUE,
            IDLE_POWER,
            STAFF,
            STAFF_COST,
            RENT_BELOW);

    private OptionSettings() {}

    private static MapType perGpu(ValueType<Double> each, String what) {
        return new MapType("GPU", GPUS, each, "an object from a GPU, such as `H100 SXM`, to " + what);
    }
}
