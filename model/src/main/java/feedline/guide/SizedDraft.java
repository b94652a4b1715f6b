package feedline.guide;

import feedline.design.Design;
import feedline.optimize.space.Candidate;
import feedline.optimize.space.Goal;
import feedline.outlook.Chances;
import feedline.rules.Assessment;
import feedline.rules.Finding;
import feedline.rules.Severity;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A draft, and what became of it.
 *
 * @param searched as the optimiser left it, before any scaling, commitment or repair
 * @param sized whether any size could run the work; if not, the result is the draft as it was
 * @param verdict why it misses a limit, in the optimiser's words
 */
record SizedDraft(
        Design draft,
        Goal goal,
        Design searched,
        Assessment result,
        boolean sized,
        List<String> verdict,
        Chances chances) {
    private static final double NOTICEABLE = 0.01;

    /** Fewest faults first, the gravest counting most, and then the nearest to the limits. */
    static final Comparator<SizedDraft> NEAREST = Comparator.<SizedDraft>comparingLong(
                    attempt -> attempt.count(finding -> finding.severity() == Severity.ERROR))
            .thenComparing(attempt -> !attempt.sized)
            .thenComparingLong(attempt -> attempt.count(finding -> !DraftRepair.isLimit(finding)))
            .thenComparingLong(attempt -> attempt.count(DraftRepair::isLimit))
            .thenComparing(attempt -> attempt.raises(DraftRepair.LATE))
            .thenComparingDouble(attempt -> attempt.chances.suffice() ? -1 : -attempt.chances.least())
            .thenComparingDouble(SizedDraft::miss);

    private List<Finding> faults() {
        return DraftRepair.faultsOf(result);
    }

    boolean isSound() {
        return sized && faults().isEmpty() && chances.suffice();
    }

    SizedDraft with(Chances sharper) {
        return new SizedDraft(draft, goal, searched, result, sized, verdict, sharper);
    }

    boolean mayBeLate() {
        return raises(DraftRepair.LATE) || chances.risksTime();
    }

    boolean mayOverspend() {
        return raises(DraftRepair.OVER_BUDGET) || chances.risksBudget();
    }

    /** Why it does not meet the requirements. The guide's locks are gone from a proposal, so the optimiser's mention of them goes too. */
    List<String> shortfalls() {
        Stream<String> risk = chances
                .shortfall()
                .map(words -> "The estimate meets the requirements, but the best design found has " + words + ".")
                .stream();
        return isSound()
                ? List.of()
                : Stream.concat(
                                Stream.concat(
                                        risk,
                                        verdict.stream()
                                                .map(sentence -> sentence.replaceFirst(", with .* locked\\.$", "."))),
                                faults().stream()
                                        .filter(fault -> verdict.isEmpty() || !DraftRepair.isLimit(fault))
                                        .map(Finding::message))
                        .toList();
    }

    /** Whether its total or its time is far enough from another's to be worth a look. */
    boolean differsFrom(SizedDraft other) {
        Candidate one = new Candidate(result.analysis());
        Candidate two = new Candidate(other.result.analysis());
        return Math.abs(one.cost() - two.cost()) > NOTICEABLE * two.cost()
                || Math.abs(one.hours() - two.hours()) > NOTICEABLE * two.hours();
    }

    boolean raises(String rule) {
        return count(finding -> finding.ruleId().equals(rule)) > 0;
    }

    private long count(Predicate<Finding> wanted) {
        return faults().stream().filter(wanted).count();
    }

    private double miss() {
        Candidate candidate = new Candidate(result.analysis());
        return raises(DraftRepair.LATE) ? candidate.hours() : candidate.cost();
    }
}
