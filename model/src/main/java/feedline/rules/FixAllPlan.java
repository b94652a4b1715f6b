package feedline.rules;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.trial.Evaluator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * A design with the open findings that need no decision cleared. It keeps the result and not the fixes, because each
 * of those holds a whole analysis.
 *
 * @param steps in the order in which they were applied; none if there is nothing to do
 */
public record FixAllPlan(Design fixed, List<Step> steps) {
    /** One fix, and the finding that it cleared. */
    public record Step(String label, String effect, String rule, List<String> components) {}

    /**
     * Each fix is worked out on the design that the last one left.
     *
     * @throws CancellationException as soon as {@code cancelled} says so
     */
    public static FixAllPlan of(Rulebook rulebook, Design design, BooleanSupplier cancelled) {
        List<Step> steps = new ArrayList<>();
        Design fixed = design;
        while (true) {
            Analysis analysis = new Evaluator(rulebook.kinds()).analyse(fixed);
            Finding next = nextToFix(rulebook, analysis, steps, cancelled).orElse(null);
            if (next == null) {
                return new FixAllPlan(fixed, List.copyOf(steps));
            }
            Fix fix = next.fixes().get(0);
            steps.add(new Step(
                    fix.label(), fix.effect(), next.ruleId(), next.concern().components()));
            fixed = fix.edit().apply(fixed);
        }
    }

    // A finding that comes back is left, since two fixes might undo each other for ever.
    private static Optional<Finding> nextToFix(
            Rulebook rulebook, Analysis analysis, List<Step> done, BooleanSupplier cancelled) {
        FixPricing trials = new FixPricing(rulebook, analysis, rulebook.forFixes(cancelled));
        List<Finding> open = trials.findingsOf(
                        rulebook.rules().stream().filter(Rule::needsNoDecision).toList())
                .filter(finding -> !finding.isWaivedInPart(rulebook.waiversInForce(analysis.design())))
                .filter(finding -> done.stream().noneMatch(step -> finding.isAbout(step.rule(), step.components())))
                .toList();
        return open.stream()
                .map(finding -> finding.with(trials.fixesOf(finding)))
                .filter(finding ->
                        !finding.fixes().isEmpty() && finding.fixes().get(0).clears())
                .findFirst();
    }
}
