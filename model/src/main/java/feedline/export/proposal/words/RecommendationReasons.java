package feedline.export.proposal.words;

import feedline.export.report.LeadingFix;
import feedline.export.report.Review;
import feedline.outlook.Percentiles;
import feedline.quantity.Format;
import feedline.rules.Finding;
import feedline.rules.Fix;
import feedline.rules.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The reasons for the recommendation of a design that has no errors. */
record RecommendationReasons(Review review) {
    private static final double MINUTE = 1.0 / 60;

    List<Statement> firstThree() {
        PurchaseAdvice purchase = new PurchaseAdvice(review);
        boolean atRisk =
                missed().isPresent() || !new TargetChecks(review).atRisk().isEmpty();
        boolean changed = review.leadingFix().isPresent();
        return Stream.of(
                        review.leadingFix().map(this::change),
                        missed().filter(miss -> review.leadingFix()
                                        .filter(LeadingFix::isRemedy)
                                        .isEmpty())
                                .map(miss -> new Statement(
                                        "The current design misses a target", StringUtils.capitalize(miss) + ".")),
                        warning().filter(warning -> atRisk && !changed),
                        purchase.reason(),
                        purchase.ruledOut(),
                        commitment()
                                .filter(commitment ->
                                        !changed && purchase.switchTo().isEmpty()),
                        warning(),
                        largestCost(),
                        utilization())
                .flatMap(Optional::stream)
                .distinct()
                .limit(3)
                .toList();
    }

    /** A finding with its best fix. */
    static Statement about(Finding finding) {
        return new Statement(
                finding.concern().title(),
                finding.fixes().stream()
                        .findFirst()
                        .map(fix -> "Fix: " + fix.label() + " (" + fix.effect().replace(" · ", "; ") + ").")
                        .orElse(finding.concern().detail()));
    }

    private Optional<String> missed() {
        return LeadingFix.missedBy(review.analysis());
    }

    private Statement change(LeadingFix change) {
        Fix fix = change.fix();
        List<String> effects = new ArrayList<>(List.of(costEffect(change)));
        Double hours = fix.hoursChange();
        if (hours != null && Math.abs(hours) > MINUTE) {
            effects.add("finishes " + Format.hours(Math.abs(hours)) + (hours < 0 ? " sooner" : " later"));
        }
        if (fix.changesThroughput()) {
            effects.add("gets " + Format.percent(Math.abs(fix.throughput() - 1))
                    + (fix.throughput() > 1 ? " more" : " less") + " work done");
        }
        Percentiles saving = fix.savingRange();
        String problem = missed().filter(miss -> change.isRemedy())
                .map(StringUtils::capitalize)
                .orElse(change.finding().concern().title());
        return new Statement(
                fix.label(),
                problem + ". The change " + Format.list(effects) + "."
                        + (saving != null && saving.p10() < 0
                                ? " It could instead cost " + amounts().about(-saving.p10())
                                        + " more, so test it first."
                                : ""));
    }

    /** The difference between the two bills. A fix's own figure is for equal work, which is not what is paid. */
    private String costEffect(LeadingFix change) {
        if (change.fix().costChange() == null) {
            return "has an unknown cost";
        }
        double saved = amounts().total() - change.after().bill().total().doubleValue();
        if (Math.abs(saved) < 0.005) {
            return "costs nothing";
        }
        Percentiles range = change.fix().savingRange();
        return (saved > 0 ? "saves about " : "adds about ")
                + amounts().about(Math.abs(saved))
                + (range == null || range.p10() < 0 || change.fix().changesThroughput()
                        ? ""
                        : " (likely " + String.join(" to ", amounts().ends(range)) + ")");
    }

    private Optional<Statement> commitment() {
        return review.analysis().gpuPools().stream()
                .filter(pool -> pool.committedVms() > 0)
                .max(Comparator.comparingInt(
                        pool -> pool.committedVms() * pool.size().gpuCount()))
                .map(pool -> new Statement(
                        pool.committedVms() < pool.vms()
                                ? "Only the base load is committed"
                                : "The servers are committed",
                        pool.name() + " commits " + Format.number(pool.committedVms()) + " of "
                                + Format.count(pool.vms(), "server") + " and uses "
                                + Format.percent(
                                        review.analysis().commitments(pool.id()).utilization(pool.committedVms()))
                                + " of the committed hours."
                                + (pool.committedVms() < pool.vms() ? " The rest are rented by the hour." : "")));
    }

    /** The first warning that the leading fix does not address. */
    private Optional<Statement> warning() {
        return review.assessment().open().stream()
                .filter(finding -> finding.severity() == Severity.WARNING)
                .filter(finding -> review.leadingFix()
                        .filter(change -> finding.fixes().stream()
                                .anyMatch(fix -> fix.label().equals(change.fix().label())))
                        .isEmpty())
                .findFirst()
                .map(RecommendationReasons::about);
    }

    private Optional<Statement> largestCost() {
        double total = amounts().total();
        return review.charged().stream()
                .findFirst()
                .filter(account -> review.bill().isComplete() && total > 0)
                .map(account -> new Statement(
                        "The largest cost is " + account.name(),
                        "It" + currently() + " costs about "
                                + amounts().about(account.bill().total().doubleValue()) + ", or "
                                + Format.percent(account.bill().total().doubleValue() / total) + " of the total."));
    }

    private Optional<Statement> utilization() {
        return review.analysis()
                .gpusBusy()
                .map(busy -> new Statement(
                        "The GPUs are" + currently() + " busy " + busy.text() + " of the time",
                        review.analysis()
                                .idleGpuCost()
                                .filter(idle -> idle.value() >= 1)
                                .map(idle ->
                                        "The idle hours cost about " + amounts().about(idle.value()) + ".")
                                .orElse("")));
    }

    private String currently() {
        return new Recommendation(review).differsFromDesign() ? " currently" : "";
    }

    private Amounts amounts() {
        return new Amounts(review);
    }
}
