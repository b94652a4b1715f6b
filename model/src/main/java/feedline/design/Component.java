package feedline.design;

import feedline.catalog.Region;
import feedline.design.value.ListType;
import feedline.design.value.MoneyType;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.TextType;
import feedline.quantity.Currency;
import java.util.List;
import java.util.Optional;

/** Something drawn on the canvas. Its kind declares the properties beyond those here. */
public record Component(String id, String kind, Values values) {
    /** The kind of the frame that gives its members their region. */
    public static final String REGION_FRAME = "region";

    private static final NumberType COORDINATE = NumberType.between(-1e6, 1e6);
    private static final ListType<String> WORDS = new ListType<>(TextType.TEXT, ", ");

    public static final Property<String> NAME = Property.optional("name", "Name", TextType.TEXT, "its id");
    public static final Property<String> IN = Property.optional("in", "Inside", TextType.TEXT, "no boundary");
    public static final Property<Region> REGION = Property.optional(
                    "region", "Region", Settings.REGION.type(), "the design's")
            .rarely();
    public static final Property<String> ZONE = Property.optional("zone", "Zone", TextType.TEXT, "any")
            .help("1, 2 or 3 on Azure, and a letter on Google Cloud. Components with no zone are taken to share one.")
            .rarely();
    public static final Property<Double> DISCOUNT = Property.optional(
                    "discount", "Discount", NumberType.SHARE, "the design's")
            .help("A negotiated discount on this component's lines alone.")
            .rarely()
            .inConfidence();
    public static final Property<Double> X = Property.optional("x", "X", COORDINATE, "laid out");
    public static final Property<Double> Y = Property.optional("y", "Y", COORDINATE, "laid out");
    public static final Property<List<String>> LOCKED =
            Property.optional("locked", "Locked", WORDS, "none").help("Keys that an optimiser must leave alone.");
    public static final Property<String> REASON = Property.optional(
                    "reason", "Why it was chosen", TextType.TEXT, "none")
            .help("What the guided start chose, and why. It changes no result, and does not follow later edits.")
            .inConfidence();

    /** Only a network has it. It is declared here because a copy must follow it to the copies of its peers. */
    public static final Property<List<String>> PEERS = Property.optional("peers", "Peered with", WORDS, "none")
            .help("The names or ids of other networks. One side is enough.")
            .rarely();

    /** Only a part has it. It is declared here because a change of currency must convert it. */
    public static final Property<Double> MONTHLY_COST = Property.optional(
                    "monthlyCost", "Monthly cost", new MoneyType(Currency.USD), "left out of the total")
            .help("In the design's currency. The design's discounts do not apply to it.")
            .inConfidence();

    public static final Property<String> ENVIRONMENT = Property.optional(
                    "environment", "Environment", TextType.TEXT, "its boundary's or the design's")
            .help(
                    "Such as test or production. Costs are broken down by environment. A component inherits it from its network, group or region.")
            .rarely();

    /** Only a pool has it. It is declared here because it must follow its pool through copying and removal. */
    public static final Property<String> STANDBY_FOR = Property.optional(
                    "standbyFor", "Standby for", TextType.TEXT, "no pool")
            .help("The primary pool. This pool takes over if the primary's region fails.")
            .rarely();

    public static final Property<List<String>> UNSTATED = Property.optional("unstated", "Unknown", WORDS, "none")
            .help(
                    "Keys whose values are unknown until they are entered. No default is used, and costs that depend on them are not priced.");

    /** What every component has that the canvas sets, or that has no field of its own. */
    public static final List<Property<?>> STRUCTURE =
            List.of(IN, X, Y, LOCKED, UNSTATED, REASON, MeasuredValues.PROPERTY);

    /** What every component has a field for, after those of its kind. */
    public static final List<Property<?>> COMMON = List.of(REGION, ZONE, ENVIRONMENT, DISCOUNT);

    public String name() {
        return values.find(NAME).filter(name -> !name.isBlank()).orElse(id);
    }

    public <T> Optional<T> find(Property<T> property) {
        return values.find(property);
    }

    public <T> T get(Property<T> property) {
        return values.get(property);
    }

    public <T> Component with(Property<T> property, T value) {
        return withValues(values.with(property, value));
    }

    /** With a value as a file would give it, for a property whose exact type the caller does not know. */
    public <T> Component withWritten(Property<T> property, String stored) {
        return with(property, property.type().read(stored));
    }

    public Component without(Property<?> property) {
        return withValues(values.without(property));
    }

    public Component withValues(Values changed) {
        return new Component(id, kind, changed);
    }

    public boolean isRegionFrame() {
        return kind.equals(REGION_FRAME);
    }

    /** With its zone as the other region names it, or no zone if that region has nothing like it. */
    public Component rezoned(Region from, Region to) {
        return find(ZONE)
                .flatMap(zone -> to.zoneLike(zone, from).or(() -> to.zoneNamed(zone)))
                .map(zone -> with(ZONE, zone))
                .orElse(without(ZONE));
    }

    public boolean isPlaced() {
        return values.find(X).isPresent() && values.find(Y).isPresent();
    }

    public Component at(double x, double y) {
        return with(X, onPage(x)).with(Y, onPage(y));
    }

    private static double onPage(double coordinate) {
        // Adding zero turns -0.0 into 0.0, which a saved file could not tell apart.
        return Math.max(COORDINATE.least(), Math.min(COORDINATE.most(), Math.rint(coordinate))) + 0.0;
    }
}
