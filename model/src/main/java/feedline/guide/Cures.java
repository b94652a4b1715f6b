package feedline.guide;

import feedline.design.Component;
import feedline.design.Design;
import feedline.rules.Assessment;
import feedline.rules.Finding;
import feedline.rules.Fix;
import feedline.rules.Rulebook;
import feedline.rules.Severity;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Clears a draft's errors and warnings with the rules' own fixes, and adds each fix to the reasons. */
record Cures(Rulebook rulebook, BooleanSupplier cancelled) {
    static final String LATE = "past-deadline";
    static final String OVER_BUDGET = "over-budget";
    static final String SLOW_UPLOAD = "slow-upload";
    /** Their fixes would move the user's own limits, or change the layout, so meeting them is left to the sizing. */
    private static final Set<String> NOT_FIXED =
            Set.of(LATE, OVER_BUDGET, "serving-overloaded", "gpu-starved", "small-files");

    static List<Finding> faultsOf(Assessment assessment) {
        return assessment.findings().stream()
                .filter(finding -> finding.severity().reaches(Severity.WARNING))
                .toList();
    }

    static boolean isLimit(Finding finding) {
        return finding.ruleId().equals(LATE) || finding.ruleId().equals(OVER_BUDGET);
    }

    /** Each finding is tried once, since two fixes might undo each other for ever. */
    Assessment of(Design draft, Predicate<Finding> wanted) {
        Set<String> tried = new HashSet<>();
        Assessment assessment = rulebook.assess(draft);
        while (true) {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            Optional<Finding> next = faultsOf(assessment).stream()
                    .filter(finding -> !NOT_FIXED.contains(finding.ruleId())
                            && wanted.test(finding)
                            && !tried.contains(subjectOf(finding)))
                    .findFirst();
            if (next.isEmpty()) {
                return assessment;
            }
            String subject = subjectOf(next.get());
            tried.add(subject);
            Design design = assessment.analysis().design();
            assessment = rulebook.nextFixable(
                            next.get().rule(),
                            design,
                            finding -> subjectOf(finding).equals(subject))
                    .filter(finding -> finding.fixes().get(0).clears())
                    .map(finding -> rulebook.assess(cured(design, finding)))
                    .orElse(assessment);
        }
    }

    private static String subjectOf(Finding finding) {
        return finding.ruleId() + finding.concern().components();
    }

    private static Design cured(Design design, Finding finding) {
        Fix fix = finding.fixes().get(0);
        Design cured = fix.edit().apply(design);
        String why = "Changed to clear \"" + finding.concern().title() + "\": " + fix.label() + ".";
        for (Component component : cured.components()) {
            boolean isNew = design.findComponent(component.id()).isEmpty();
            if (isNew || finding.concern().components().indexOf(component.id()) == 0) {
                cured = Drafting.explained(cured, component.id(), why);
            }
        }
        return cured;
    }
}
