package feedline.kind;

import feedline.catalog.Price;
import feedline.design.Component;
import feedline.design.Lifetime;
import feedline.design.Values;
import feedline.design.value.ChoiceType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.design.value.TextType;
import feedline.kind.role.Family;
import feedline.quantity.Quantity;
import feedline.quantity.Span;
import feedline.quantity.Tally;
import java.math.BigDecimal;
import java.util.List;

/** Anything that Feedline has no model of. It costs what the user says, and requests may pass through it. */
public final class PartKind extends ComponentKind {
    public static final String ID = "part";

    private static final String ICONS = """
            box person staff headset phone laptop browser chat mail bell api
            code terminal function server container queue workflow gear clock filter agent
            model hosted experiment database cache search table document folder book image
            video microphone sensor chart check eye payment lock key identity gateway
            firewall balancer connection globe cloud office factory hospital bank truck
            """;

    public static final Property<String> ICON = Property.of(
            "icon", "Icon", ChoiceType.words("an icon", ICONS.strip().split("\\s+")), "box");
    public static final Property<String> PURPOSE = Property.optional(
                    "text", "What it does", TextType.TEXT, "not stated")
            .help("A few words for its card, such as \"Writes the prompt\".");

    /** Every kind that requests pass through has it. */
    public static final Property<Quantity> LATENCY = Property.optional(
                    "latency", "Latency", QuantityType.DELAY, "unknown")
            .help(
                    "The processing time for one call, excluding the calls that it makes. If unknown, the end-to-end latency leaves it out.");

    public PartKind() {
        super(
                ID,
                "Part",
                Family.APPLICATION,
                List.of(
                        ICON,
                        PURPOSE,
                        Component.MONTHLY_COST,
                        LATENCY,
                        Lifetime.property().rarely()),
                new Template("Part", "Application", fileOf("box"), ID, ID, Values.NONE, null));
    }

    /** The name by which the drawing knows one of {@link #ICON}'s choices. */
    public static String fileOf(String icon) {
        return "part-" + icon;
    }

    /** Whether it is a part whose cost nobody has entered. */
    public static boolean isLeftOut(Resource resource) {
        return resource.is(ID)
                && resource.find(Component.MONTHLY_COST).isEmpty()
                && !resource.values().isUnstated(Component.MONTHLY_COST);
    }

    @Override
    public String icon(Resource resource) {
        return fileOf(resource.get(ICON));
    }

    @Override
    public String detail(Resource resource) {
        return resource.find(PURPOSE)
                .or(() -> resource.find(LATENCY).map(time -> time + " a call"))
                .orElse("");
    }

    @Override
    public List<Charge> charges(Resource resource, Usage usage) {
        Tally months = Tally.of(usage.hours(), "hours").over(Span.HOURS_A_MONTH, "hours a month");
        return resource.find(Component.MONTHLY_COST).stream()
                .map(cost -> Charge.of(
                                "fixed", "Monthly cost, as entered", Charge.UNLISTED, months, "months", usage.billed())
                        .pricedAt(Price.typed(
                                BigDecimal.valueOf(cost), resource.design().currency())))
                .toList();
    }

    @Override
    public List<String> unbilled(Resource resource) {
        return isLeftOut(resource) ? List.of("this part, which has no monthly cost") : List.of();
    }
}
