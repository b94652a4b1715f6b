package feedline.explore.options;

import feedline.analysis.Analysis;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.kind.editing.StandIns;
import feedline.outlook.Outlook;
import feedline.quantity.BadValue;
import feedline.quantity.Format;
import feedline.trial.Deployability;
import feedline.trial.Evaluator;
import feedline.trial.Requirements;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Every purchase option for one design's work, and the one recommendation that the window and the reports share. */
public record Options(Analysis analysis, List<Option> all) {
    public static final String BASIS = "Each option covers the same work and includes the rest of the design. "
            + "Options are compared by their full cost, which includes the whole price of any servers and the whole term of any commitment, even after the horizon.";

    /** Throws a {@link java.util.concurrent.CancellationException} as soon as {@code cancelled} says so. */
    public static Options of(Analysis drawn, Deployability deployability, BooleanSupplier cancelled) {
        Evaluator evaluator = new Evaluator(drawn.kinds(), cancelled).varying(drawn);
        List<Option> all = new ArrayList<>();
        for (OptionKind way : OptionKind.values()) {
            boolean drawnAlready = way == OptionKind.AS_DRAWN
                    && all.stream().anyMatch(option -> option.design().equals(Optional.of(drawn.design())));
            priced(way, evaluator, drawn)
                    .filter(option -> way != OptionKind.AS_DRAWN || (!drawnAlready && option.cost() != null))
                    .ifPresent(option -> all.add(
                            option.willDo() ? option.missing(unmet(option, evaluator, deployability)) : option));
        }
        return new Options(drawn, List.copyOf(all));
    }

    /** The same, with each total's likely range. The outlook is the design's own, so that the two agree. */
    public Options withRanges(Outlook outlook, BooleanSupplier cancelled) {
        OptionRanges ranges = new OptionRanges(this, outlook, cancelled);
        return new Options(analysis, all.stream().map(ranges::addedTo).toList());
    }

    /** Its cost, without a look at the requirements. Nothing for an option that is not listed. */
    static Optional<Option> priced(OptionKind way, Evaluator evaluator, Analysis drawn) {
        List<Component> unknown =
                drawn.design().components().stream().filter(StandIns::is).toList();
        if (!unknown.isEmpty()) {
            return way == OptionKind.QUOTED || way == OptionKind.PARTLY_OWNED
                    ? Optional.empty()
                    : Optional.of(
                            Option.without(way, "values are unknown for " + Format.list(unknown, Component::name)));
        }
        Renting renting = new Renting(evaluator, drawn);
        try {
            return switch (way) {
                case ON_DEMAND -> Optional.of(renting.onDemand());
                case COMMITTED -> Optional.of(renting.committed());
                case PER_TOKEN -> Optional.of(new PerToken(drawn).option(renting));
                case OWNED ->
                    Optional.of(new Owning(ExternalPools.allOf(renting.hourly()).toBuy()).option());
                case PARTLY_OWNED ->
                    new Owning(ExternalPools.allOf(renting.hourly()).toBuy()).inPart();
                case QUOTED -> ExternalPools.allOf(renting.hourly()).quoted();
                case AS_DRAWN -> Optional.of(Renting.billed(way, Renting.purchaseOf(drawn), drawn, List.of()));
            };
        } catch (BadValue pastALimit) {
            return Optional.of(Option.without(way, pastALimit.reason()));
        }
    }

    /** A budget is set against cash, so one that the cloud's bill would pass does not count against another option. */
    private static Optional<String> unmet(Option option, Evaluator evaluator, Deployability deployability) {
        Option.Cost cost = option.knownCost();
        Analysis basis = cost.basis();
        Requirements requirements = Requirements.of(basis.design());
        Design unlimited = basis.design()
                .withSettings(basis.design().settings().without(Settings.BUDGET).without(Settings.MONTHLY_BUDGET));
        return Requirements.faultInWork(basis)
                .or(() -> requirements.lateness(basis))
                .or(() -> deployability
                        .obstacleTo(evaluator.analyse(unlimited))
                        .map(title -> "it has an error: " + title))
                .or(() -> requirements
                        .excess(cost.byMonth(), basis.bill())
                        .map(excess -> (option.way().isOwned() ? "in cash " : "") + excess));
    }

    public Optional<Option> find(OptionKind way) {
        return all.stream().filter(option -> option.way() == way).findFirst();
    }

    /** Those that have a cost, the cheapest first. */
    public List<Option> ranked() {
        return priced().stream()
                .sorted(Comparator.comparingDouble(option -> option.knownCost().inAll()))
                .toList();
    }

    /** The cheapest that meets the requirements. */
    public Optional<Option> recommended() {
        return ranked().stream()
                .filter(option -> isComparable() && option.willDo())
                .findFirst();
    }

    /** Whether renting the design's pools has a known cost. Without that, no other option can be called the cheapest. */
    public boolean isComparable() {
        return Stream.of(OptionKind.ON_DEMAND, OptionKind.COMMITTED, OptionKind.AS_DRAWN)
                        .flatMap(way -> find(way).stream())
                        .anyMatch(option -> option.cost() != null)
                || Renting.poolsOf(analysis).isEmpty();
    }

    /** The one that the design is. Nothing if a price that it needs is missing. */
    public Optional<Option> drawn() {
        return all.stream()
                .filter(option -> option.design().equals(Optional.of(analysis.design())))
                .findFirst();
    }

    public boolean isRecommended(Option option) {
        return recommended().map(Option::way).equals(Optional.of(option.way()));
    }

    /** A few words on its place: "Recommended, current design", "Cheapest" or nothing. */
    public String standingOf(Option option) {
        boolean isDrawn =
                option.way() != OptionKind.AS_DRAWN && drawn().map(Option::way).equals(Optional.of(option.way()));
        String place = isRecommended(option)
                ? "Recommended"
                : option.cost() != null && isComparable() && ranked().get(0).way() == option.way() ? "Cheapest" : "";
        return !isDrawn ? place : place.isEmpty() ? "Current design" : place + ", current design";
    }

    /** One sentence: which option to choose and what it costs, or why none can be recommended. */
    public String recommendation() {
        if (!isComparable() || ranked().isEmpty()) {
            Option unknown = all.stream().filter(Option::lacksPrice).findFirst().orElse(all.get(0));
            return "The purchase options cannot be compared yet: " + unknown.reason() + ".";
        }
        return recommended()
                .map(best -> StringUtils.capitalize(best.way().phrase()) + " is the cheapest "
                        + (all.stream().anyMatch(Option::lacksPrice) ? "priced " : "")
                        + "option that meets the requirements: " + amountOf(best.knownCost()) + ".")
                .orElseGet(() -> "No purchase option meets the requirements: "
                        + drawn().orElse(ranked().get(0)).reason() + ".");
    }

    /** Sentences on the current design if it is not the cheapest, and on each option that is or may be cheaper. */
    public List<String> reasons() {
        if (!isComparable() || ranked().isEmpty()) {
            return List.of();
        }
        List<String> reasons = new ArrayList<>();
        Option best = recommended().orElse(ranked().get(0));
        drawn().filter(drawn -> excess(drawn, best) > 0)
                .ifPresent(drawn -> reasons.add("The current design is not the cheapest: "
                        + best.way().phrase() + " costs " + money(excess(drawn, best)) + " less."));
        for (Option other : all) {
            String name = StringUtils.capitalize(other.way().phrase());
            if (other.lacksPrice()) {
                reasons.add(name + " is not compared, because a price is missing.");
            } else if (other.cost() != null && excess(best, other) > 0) {
                reasons.add(name + " would cost " + money(excess(best, other)) + " less, but " + other.reason() + ".");
            }
        }
        return reasons;
    }

    private static double excess(Option option, Option over) {
        return option.knownCost().inAll() - over.knownCost().inAll();
    }

    private String amountOf(Option.Cost cost) {
        String horizon = analysis.design().settings().get(Settings.HORIZON).toString();
        return cost.full().text()
                + (cost.beyond() > 0
                        ? ", of which " + money(cost.beyond()) + " pays for time after the first " + horizon
                        : " over " + horizon);
    }

    private String money(double amount) {
        return analysis.currency().format(amount);
    }

    /** Those that have a cost, in their usual order. */
    public List<Option> priced() {
        return all.stream().filter(option -> option.cost() != null).toList();
    }
}
