package feedline.export.report;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Bill;
import feedline.rules.Assessment;
import feedline.rules.Finding;
import feedline.rules.Fix;
import feedline.trial.Evaluator;
import feedline.trial.Requirements;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The one change that a proposal recommends before anything is bought: a fix that saves a large share of the total, or
 * that meets a missed target.
 *
 * @param after the analysis of the design with the fix applied
 */
public record LeadingFix(Finding finding, Fix fix, Analysis after) {
    private static final double LARGE_SHARE = 0.15;

    /** The purchase options already compare commitments, and quantising changes a model's answers. */
    private static final Set<String> NEVER_LEADING = Set.of("commitment-opportunity", "quantisation-opportunity");

    /** A design with errors has none, since fixing those may change every figure. */
    static Optional<LeadingFix> of(Assessment assessment, Evaluator evaluator) {
        if (!assessment.errors().isEmpty()) {
            return Optional.empty();
        }
        Analysis current = assessment.analysis();
        List<Finding> fixable = assessment.open().stream()
                .filter(finding -> !finding.fixes().isEmpty())
                .toList();
        Optional<LeadingFix> saving =
                largestSaving(fixable, current.bill()).flatMap(each -> applied(each, current, evaluator));
        if (missedBy(current).isEmpty()) {
            return saving;
        }
        List<LeadingFix> remedies = fixable.stream()
                .filter(finding -> finding.rule().reportsMissedRequirement())
                .flatMap(each -> applied(each, current, evaluator).stream())
                .toList();
        return Stream.concat(saving.stream(), remedies.stream())
                .filter(change -> missedBy(change.after()).isEmpty())
                .findFirst()
                .or(() -> remedies.stream().findFirst())
                .or(() -> saving);
    }

    /** Whether its purpose is to meet a missed target, and not to save money. */
    public boolean isRemedy() {
        return finding.rule().reportsMissedRequirement();
    }

    /** The first requirement that a design misses, as a clause. */
    public static Optional<String> missedBy(Analysis analysis) {
        return Requirements.faultInWork(analysis)
                .or(() -> Requirements.of(analysis.design()).limitMissedBy(analysis));
    }

    private static Optional<Finding> largestSaving(List<Finding> fixable, Bill bill) {
        return fixable.stream()
                .filter(finding -> !NEVER_LEADING.contains(finding.ruleId()))
                .filter(finding ->
                        savingOf(finding) > LARGE_SHARE * bill.total().doubleValue())
                .max(Comparator.comparingDouble(LeadingFix::savingOf));
    }

    private static double savingOf(Finding finding) {
        Fix best = finding.fixes().get(0);
        return best.saves() && best.misses().isEmpty() ? -Objects.requireNonNull(best.costChange()) : 0;
    }

    private static Optional<LeadingFix> applied(Finding finding, Analysis current, Evaluator evaluator) {
        Fix best = finding.fixes().get(0);
        return evaluator.tryOut(best.edit().apply(current.design())).map(after -> new LeadingFix(finding, best, after));
    }
}
