package feedline.export.proposal.words;

import feedline.explore.options.Option;
import feedline.explore.options.OptionKind;
import feedline.explore.options.Options;
import feedline.export.report.Review;
import feedline.outlook.Percentiles;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Which purchase option to choose, and why. Every option is priced after the leading fix, if there is one. */
public record PurchaseAdvice(Review review) {
    /** An option that saves less than this share of the total is no reason to switch. */
    private static final double SMALL_SHARE = 0.02;

    private static final String FULL_COST = ", including later years.";

    /** The cheapest option that meets the requirements, unless the design's own comes close. */
    public Optional<Option> recommended() {
        return options()
                .recommended()
                .map(best -> current()
                        .filter(own -> own.willDo()
                                && difference(own, best)
                                        <= SMALL_SHARE * own.knownCost().total().value())
                        .orElse(best));
    }

    public boolean isRecommended(Option option) {
        return recommended().map(Option::way).equals(Optional.of(option.way()));
    }

    /** The recommended option, if it differs from the one that the design uses. */
    Optional<Option> switchTo() {
        return current().flatMap(own -> recommended().filter(best -> best.way() != own.way()));
    }

    public String labelOf(Option option) {
        return isChangedDesign(option) ? "The changed design" : option.way().label();
    }

    String phraseOf(Option option) {
        return isChangedDesign(option) ? "the changed design" : option.way().phrase();
    }

    private boolean isChangedDesign(Option option) {
        return option.way() == OptionKind.AS_DRAWN && review.leadingFix().isPresent();
    }

    /** "Recommended", "Cheapest", "Current choice" or nothing. */
    public String statusOf(Option option) {
        if (isRecommended(option)) {
            return "Recommended";
        }
        if (option.cost() != null && cheapest().way() == option.way()) {
            return "Cheapest";
        }
        boolean isCurrent = current().map(Option::way).equals(Optional.of(option.way()));
        return isCurrent && option.way() != OptionKind.AS_DRAWN ? "Current choice" : "";
    }

    /** The likely range of its total, unless that is lost in the rounding. */
    public Optional<Percentiles> rangeOf(Option option) {
        return rangeOf(option.knownCost().total());
    }

    Optional<Percentiles> rangeOf(Figure total) {
        return Optional.ofNullable(total.range())
                .map(ends -> new Percentiles(ends.low(), total.value(), ends.high()))
                .filter(ends -> !about(ends.p10()).equals(about(ends.p90())));
    }

    /** Whether enough of its cost falls after the horizon to show in a rounded total. */
    public static boolean extendsPastHorizon(Option option) {
        return option.knownCost().beyond()
                > SMALL_SHARE * option.knownCost().total().value();
    }

    /** Options are ranked with what they cost after the horizon, so the figure shown includes it. */
    public static double shownCost(Option option) {
        return extendsPastHorizon(option)
                ? option.knownCost().inAll()
                : option.knownCost().total().value();
    }

    /** Two clauses, with a line break between them. At least one option must have a cost. */
    public String title() {
        return StringUtils.capitalize((review.leadingFix().isPresent() ? "after the change, " : "") + comparison());
    }

    private String comparison() {
        Option cheapest = cheapest();
        Option best = recommended().orElse(null);
        if (best == null) {
            return "no purchase option meets every requirement;\n" + phraseOf(cheapest) + " costs least, at "
                    + costOf(cheapest);
        }
        if (best.way() != cheapest.way()) {
            String saving = about(difference(best, cheapest));
            return phraseOf(cheapest)
                    + (cheapest.willDo()
                            ? " would save only " + saving
                            : " would save " + saving + " but misses a requirement")
                    + ";\nwe recommend " + phraseOf(best) + ", at " + costOf(best);
        }
        return phraseOf(best) + " is the cheapest option, at " + costOf(best)
                + current()
                        .filter(own -> own.way() != best.way())
                        .or(() -> options().ranked().stream().skip(1).findFirst())
                        .map(next -> ";\n" + phraseOf(next) + " costs " + about(difference(next, best)) + " more"
                                + (anyPastHorizon(List.of(next, best)) ? " in total" : ""))
                        .orElse("");
    }

    private String costOf(Option option) {
        return about(shownCost(option)) + (extendsPastHorizon(option) ? " in total" : "");
    }

    /** Says which design the options are priced for. It is empty if that is the current design. */
    public String basis() {
        return review.leadingFix()
                .map(change -> "Every option includes the recommended change: "
                        + change.fix().label() + ".")
                .orElse("");
    }

    /** How the recommended option compares with the others. */
    public Optional<Statement> reason() {
        Option own = current().orElse(null);
        if (own == null) {
            return Optional.empty();
        }
        Option best = recommended().orElse(null);
        if (best == null) {
            return options().ranked().stream()
                    .filter(other -> other.reason().equals(own.reason()) && difference(own, other) > 0)
                    .findFirst()
                    .map(other -> new Statement(
                            StringUtils.capitalize(phraseOf(other)) + " would cost less",
                            "It would save " + about(difference(own, other))
                                    + ", but it misses the same requirement."));
        }
        List<Option> dearer = Stream.concat(Stream.of(own), options().ranked().stream())
                .filter(other -> difference(other, best) > 0)
                .distinct()
                .limit(2)
                .toList();
        if (dearer.isEmpty()) {
            return Optional.empty();
        }
        boolean cheapest = options().isRecommended(best);
        return Optional.of(new Statement(
                cheapest
                        ? "Best way to pay: " + phraseOf(best)
                        : StringUtils.capitalize(phraseOf(best)) + " is close to the cheapest",
                (review.leadingFix().isPresent() ? "After the change, it costs " : "It costs ")
                        + Format.list(
                                dearer,
                                other -> amounts().about(difference(other, best)) + " less than " + phraseOf(other))
                        + (anyPastHorizon(dearer) || extendsPastHorizon(best) ? FULL_COST : ".")));
    }

    /** The cheapest option, if it is passed over because it misses a requirement. */
    public Optional<Statement> ruledOut() {
        return recommended()
                .filter(best -> !cheapest().willDo() && difference(best, cheapest()) > 0)
                .map(best -> new Statement(
                        StringUtils.capitalize(phraseOf(cheapest())) + " is ruled out",
                        "It would save " + about(difference(best, cheapest())) + ", but "
                                + cheapest().reason() + "."));
    }

    private static boolean anyPastHorizon(List<Option> options) {
        return options.stream().anyMatch(PurchaseAdvice::extendsPastHorizon);
    }

    private static double difference(Option dearer, Option cheaper) {
        return dearer.knownCost().inAll() - cheaper.knownCost().inAll();
    }

    private Optional<Option> current() {
        return options().drawn().filter(option -> option.cost() != null);
    }

    private Option cheapest() {
        return options().ranked().get(0);
    }

    private String about(double amount) {
        return "about " + amounts().about(amount);
    }

    private Amounts amounts() {
        return new Amounts(review);
    }

    private Options options() {
        return review.options();
    }
}
