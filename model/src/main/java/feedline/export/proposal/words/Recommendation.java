package feedline.export.proposal.words;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Bill;
import feedline.design.ProposalSection;
import feedline.design.ProposalSettings;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.drawing.style.TextStyle;
import feedline.explore.options.Option;
import feedline.export.report.LeadingFix;
import feedline.export.report.Review;
import feedline.outlook.Outlook;
import feedline.outlook.Percentiles;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Finding;
import feedline.rules.Fix;
import feedline.trial.Requirements;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The one recommendation of a proposal: what to buy, at what cost, and the decision that is needed. */
public record Recommendation(Review review) {
    private static final String LATER_YEARS = " including later years";

    /** The share of outcomes below the top of a likely range. */
    private static final double RANGE_TOP = 0.9;

    /** The title, the reasons and the decision, in the consultant's own words where the design has them. */
    public List<String> sentences() {
        Values settings = review.design().settings();
        String title = settings.find(ProposalSettings.TITLES)
                .map(titles -> titles.get(ProposalSection.RECOMMENDATION))
                .filter(own -> !own.isBlank() && isReady())
                .orElseGet(this::title);
        return Stream.of(
                        Stream.of(new Statement(TextStyle.oneLine(title), "")),
                        reasons().stream(),
                        Stream.of(decision(settings)))
                .flatMap(some -> some)
                .map(Statement::sentences)
                .toList();
    }

    public boolean isReady() {
        return errors().isEmpty();
    }

    /** Whether the current design should not be bought as it is. */
    public boolean asksForChange() {
        return !isReady() || differsFromDesign() || stillMissesATarget();
    }

    /** Whether it recommends a fix or another purchase option, so that its cost is not the current design's. */
    public boolean differsFromDesign() {
        return review.leadingFix().isPresent() || switchTo().isPresent();
    }

    /** At most three, the most important first. */
    public List<Statement> reasons() {
        return isReady()
                ? new RecommendationReasons(review).firstThree()
                : errors().stream().limit(3).map(RecommendationReasons::about).toList();
    }

    /** Two clauses, with a line break between them. */
    public String title() {
        String name = review.title();
        if (!isReady()) {
            return name + " is not ready, with " + Format.count(errors().size(), "error") + " to fix first:\n"
                    + errors().get(0).concern().title();
        }
        if (review.analysis().accounts().isEmpty()) {
            return name + " has nothing to buy yet";
        }
        if (differsFromDesign()) {
            return "We recommend " + whatToChange() + ":\nit then costs " + headlineCost()
                    + " instead of " + currentCost()
                    + outcome();
        }
        String costs = "it costs " + headlineCost();
        if (missesATarget()) {
            return name + " needs a change before it is bought:\n" + costs + " and misses a target";
        }
        if (isTooUncertain()) {
            return "Measure " + name + " before approving it:\n" + costs + ", but could cost up to "
                    + amounts().about(range().orElseThrow().p90());
        }
        boolean hasTargets = new TargetChecks(review).all().stream().anyMatch(TargetChecks.Check::stated);
        String ending = !review.bill().isComplete()
                ? ", and some prices are missing"
                : risks().orElse(hasTargets ? " and meets every target" : "");
        return "Go ahead with " + name + place() + ":\n" + costs + ending;
    }

    /** What the recommendation achieves beside its cost, as the end of a sentence. */
    private String outcome() {
        if (missesATarget()) {
            return stillMissesATarget() ? ", but still misses a target" : ", and meets every target";
        }
        Fix fix = review.leadingFix().map(LeadingFix::fix).orElse(null);
        if (fix == null) {
            return risks().orElse("");
        }
        return fix.changesThroughput() ? ", and " + RecommendationReasons.workDoneWith(fix) : "";
    }

    private Optional<String> risks() {
        List<TargetChecks.Risk> risks = new TargetChecks(review).atRisk();
        return risks.isEmpty()
                ? Optional.empty()
                : Optional.of(", but " + Format.list(risks, TargetChecks.Risk::target)
                        + (risks.size() > 1 ? " are" : " is") + " at risk");
    }

    private String whatToChange() {
        Optional<String> option = switchTo().map(purchase()::phraseOf);
        return review.leadingFix().isEmpty()
                ? option.orElseThrow() + " for " + review.title()
                : "one change to " + review.title()
                        + option.map(", and then "::concat).orElse("");
    }

    /** The cloud and region of the most expensive component. */
    private String place() {
        return review.charged().stream()
                .flatMap(account -> review.design().findComponent(account.id()).stream())
                .findFirst()
                .map(review.design()::regionOf)
                .map(region -> " on " + region.cloud().label() + " in " + region.name())
                .orElse("");
    }

    /** The first line of the consultant's own recommendation is its heading. */
    public Statement decision(Values settings) {
        List<String> own = settings.find(ProposalSettings.RECOMMENDATION)
                .orElse("")
                .strip()
                .lines()
                .toList();
        if (!own.isEmpty()) {
            return new Statement(
                    own.get(0), String.join(" ", own.subList(1, own.size())).strip());
        }
        if (!isReady()) {
            return new Statement(
                    "Do not approve this design yet.", "Fix its errors first, because its figures may change.");
        }
        if (review.analysis().accounts().isEmpty()) {
            return new Statement("Nothing needs approval.", "");
        }
        return new Statement(approval(), precaution());
    }

    private String approval() {
        if (stillMissesATarget()) {
            return review.leadingFix().isPresent()
                    ? "Make the change above, and resolve the missed target before approving the design."
                    : "Change the design or relax the target before approving it.";
        }
        if (!isPriced()) {
            return "Obtain the missing prices before approving a budget.";
        }
        if (isTooUncertain()) {
            return "Measure first, and then approve a budget: the likely cost is " + rangeWords()
                    + (bindsLaterYears() ? LATER_YEARS : "") + ".";
        }
        double contingency = 1 + review.bill().contingency().doubleValue();
        String cost = recommendedCost(contingency) + (contingency > 1 ? ", with contingency" : "");
        String ending = isRangeWide()
                ? allowance(contingency) + ". The likely range, " + rangeWords() + ", is within the budget"
                : withinBudget().orElseGet(() -> allowance(contingency));
        if (!differsFromDesign()) {
            return "Approve " + cost + ending + ".";
        }
        List<String> steps = Stream.concat(
                        review.leadingFix().map(change -> "the change").stream(),
                        switchTo().map(purchase()::phraseOf).stream())
                .toList();
        return "Approve " + Format.list(steps) + ", at " + cost + ending + ".";
    }

    private String rangeWords() {
        return String.join(" to ", amounts().ends(range().orElseThrow()));
    }

    /** The chance is the current design's and covers only the horizon, so it says nothing of any other amount. */
    private Optional<String> withinBudget() {
        if (differsFromDesign() || bindsLaterYears()) {
            return Optional.empty();
        }
        Outlook outlook = review.outlook();
        return review.design()
                .settings()
                .find(Settings.BUDGET)
                .filter(budget -> outlook.chanceInBudget().orElse(0.0) >= outlook.confidence())
                .map(budget -> ", within the budget of " + amounts().plain(budget));
    }

    /** The top of the likely range, if it shows above the rounded estimate. */
    private String allowance(double contingency) {
        return range().map(Percentiles::p90)
                .filter(amount -> amount > total())
                .map(amount -> amounts().about(contingency * amount))
                .filter(amount -> !amount.equals(amounts().about(contingency * total())))
                .map(", and allow for up to "::concat)
                .orElse("");
    }

    /** What to confirm first, and what the decision commits. */
    private String precaution() {
        Optional<String> owed = bill().commitment()
                .filter(amount -> amount.signum() > 0)
                .map(amount -> amounts().plain(amount.doubleValue()));
        boolean paysOutsideCloud = switchTo()
                .filter(option -> !option.knownCost().outlays().isEmpty())
                .isPresent();
        return new UnknownWords(review)
                .largest()
                .map(unknown -> owed.map(amount -> "Before committing " + amount + ", confirm")
                                .orElse("First confirm") + " the largest unknown: " + unknown + ".")
                .or(() -> owed.map(amount -> "This commits " + amount + ", whether or not it is used."))
                .orElse(
                        paysOutsideCloud
                                ? "First confirm the prices with the supplier."
                                : "Nothing is committed in advance.");
    }

    /** "about €2.1M over 3 years", or the whole amount and the part of it that is for the horizon. */
    private String recommendedCost(double factor) {
        return bindsLaterYears()
                ? amounts().estimate(factor * total(), isPriced()) + " in total ("
                        + amounts().about(factor * totalInHorizon()) + " of it over "
                        + amounts().horizon() + ")"
                : amounts().overHorizon(factor * total(), isPriced());
    }

    private String headlineCost() {
        return bindsLaterYears() ? amounts().estimate(total(), isPriced()) + LATER_YEARS : recommendedCost(1);
    }

    /** The current design's whole cost. It names its period if that differs from the recommendation's. */
    public String currentCost() {
        double later = Option.owedAfter(review.bill());
        if (shows(later, amounts().total())) {
            return amounts().about(amounts().total() + later) + (bindsLaterYears() ? "" : LATER_YEARS);
        }
        return amounts().about(amounts().total())
                + (bindsLaterYears() ? " over " + amounts().horizon() : "");
    }

    /** Whether the approval binds enough money after the horizon to change the rounded amount. */
    public boolean bindsLaterYears() {
        return shows(afterHorizon(), totalInHorizon());
    }

    private boolean shows(double later, double inHorizon) {
        return !amounts().about(inHorizon + later).equals(amounts().about(inHorizon));
    }

    /** The rest of each commitment's term, and of the life of any servers that are bought. */
    private double afterHorizon() {
        return switchTo().map(option -> option.knownCost().beyond()).orElseGet(() -> Option.owedAfter(bill()));
    }

    /** The whole amount to approve, with what it binds after the horizon. */
    public double total() {
        return totalInHorizon() + afterHorizon();
    }

    /** What the recommended design and purchase option cost over the horizon. */
    public double totalInHorizon() {
        return switchTo()
                .flatMap(Option::total)
                .map(Figure::value)
                .orElseGet(() -> bill().total().doubleValue());
    }

    /** The likely range of the whole amount, if it has one. */
    public Optional<Percentiles> range() {
        if (differsFromDesign()) {
            return purchase()
                    .recommended()
                    .flatMap(option -> purchase().rangeOf(option.knownCost().full()));
        }
        double later = afterHorizon();
        return amounts()
                .range()
                .map(range -> new Percentiles(range.p10() + later, range.p50() + later, range.p90() + later));
    }

    /** Whether every price behind that total is known. */
    public boolean isPriced() {
        return bill().isComplete();
    }

    /** What the cloud would be paid. */
    private Bill bill() {
        return switchTo()
                .map(option -> option.knownCost().bill())
                .orElseGet(() -> afterFix().bill());
    }

    private boolean isTooUncertain() {
        return isRangeWide() && !isRangeWithinBudget();
    }

    /** Whether a budget was set, and the payments stay within it when they are scaled to the top of the range. */
    private boolean isRangeWithinBudget() {
        Requirements limits = Requirements.of(review.design());
        if (!Outlook.hasBudget(afterFix(), limits)) {
            return false;
        }
        // An overrun may fall in one month, which only the samples show.
        if (Double.isFinite(limits.monthly())
                && review.outlook().chanceInBudget().orElse(0.0) < RANGE_TOP) {
            return false;
        }
        double factor = range().orElseThrow().p90() / totalInHorizon();
        List<Double> cash =
                switchTo().map(option -> option.knownCost().byMonth()).orElseGet(() -> bill().byMonth());
        return limits.excess(cash.stream().map(month -> factor * month).toList(), bill())
                .isEmpty();
    }

    /** Whether the cost could well be more than twice the estimate. */
    private boolean isRangeWide() {
        return range().filter(range -> range.p90() > 2 * total()).isPresent();
    }

    private boolean missesATarget() {
        return LeadingFix.missedBy(review.analysis()).isPresent();
    }

    private boolean stillMissesATarget() {
        return switchTo().isEmpty() && LeadingFix.missedBy(afterFix()).isPresent();
    }

    private Analysis afterFix() {
        return review.leadingFix().map(LeadingFix::after).orElse(review.analysis());
    }

    private List<Finding> errors() {
        return review.assessment().errors();
    }

    /** A design with errors keeps its own purchase option until they are fixed. */
    private Optional<Option> switchTo() {
        return isReady() ? purchase().switchTo() : Optional.empty();
    }

    private PurchaseAdvice purchase() {
        return new PurchaseAdvice(review);
    }

    private Amounts amounts() {
        return new Amounts(review);
    }
}
