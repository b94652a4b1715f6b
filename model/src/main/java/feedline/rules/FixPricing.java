package feedline.rules;

import feedline.analysis.Analysis;
import feedline.design.Edit;
import feedline.kind.editing.StandIns;
import feedline.quantity.Format;
import feedline.trial.Evaluator;
import feedline.trial.PartialAnalyses;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The second pass: prices each finding's fixes, on its own part of the design if it arises there just as in the whole. */
final class FixPricing {
    private static final int MOST_NAMED = 3;

    private final Rulebook rulebook;
    private final Analysis whole;
    private final Evaluator evaluator;
    private final FixTrials onWhole;

    FixPricing(Rulebook rulebook, Analysis whole, Evaluator evaluator) {
        this.rulebook = rulebook;
        this.whole = whole;
        this.evaluator = evaluator.varying(whole);
        onWhole = new FixTrials(rulebook, whole, evaluator);
    }

    /** These rules' findings without their fixes, the most severe first. */
    Stream<Finding> findingsOf(List<Rule> rules) {
        return rules.stream().flatMap(rule -> onWhole.findingsOf(rule).stream()).sorted(Finding.ORDER);
    }

    /** The same with their fixes. An opportunity with no worthwhile fix is dropped, and untested ones are listed. */
    List<Finding> priced(List<Rule> rules) {
        List<Finding> priced = new ArrayList<>();
        Map<Rule, List<Concern>> untried = new LinkedHashMap<>();
        for (Finding finding : findingsOf(rules).toList()) {
            long skipped = evaluator.skipped();
            Concern concern = finding.concern();
            boolean spent = evaluator.isSpent() && !concern.remedies().isEmpty();
            List<Fix> fixes = spent ? List.of() : fixesOf(finding);
            boolean cutShort = spent || evaluator.skipped() > skipped;
            if (concern.worthwhile() == null || !fixes.isEmpty()) {
                priced.add(new Finding(finding.rule(), remarked(concern, fixes, cutShort), finding.waiver(), fixes));
            } else if (cutShort && !finding.isWaived()) {
                untried.computeIfAbsent(finding.rule(), rule -> new ArrayList<>())
                        .add(concern);
            }
        }
        untried.forEach((rule, concerns) -> priced.add(new Finding(rule, notTried(concerns), null, List.of())));
        return priced.stream().sorted(Finding.ORDER).toList();
    }

    private static Concern remarked(Concern concern, List<Fix> fixes, boolean cutShort) {
        if (cutShort) {
            return concern.adding("The design is too large to test every fix.");
        }
        return concern.aim().isLimit() && fixes.stream().noneMatch(Fix::clears)
                ? concern.adding("No fix that was tested is enough. Run the optimiser for a wider search.")
                : concern;
    }

    private static Concern notTried(List<Concern> concerns) {
        return Concern.of(
                Format.count(concerns.size(), "possible saving") + " not tested",
                "The design is too large to test every fix, so these savings are not confirmed: "
                        + concerns.stream()
                                .limit(MOST_NAMED)
                                .map(Concern::title)
                                .collect(Collectors.joining("; "))
                        + (concerns.size() > MOST_NAMED ? "; and " + (concerns.size() - MOST_NAMED) + " more." : "."),
                concerns.stream()
                        .flatMap(concern -> concern.components().stream())
                        .toList());
    }

    List<Fix> fixesOf(Finding finding) {
        return tried(finding).stream()
                .map(fix -> fix.with(StandIns.around(rulebook.kinds(), fix.edit())))
                .toList();
    }

    private List<Fix> tried(Finding finding) {
        Concern concern = finding.concern();
        if (concern.remedies().isEmpty()) {
            return List.of();
        }
        PartialAnalyses.Excerpt excerpt =
                onWhole.parts().around(concern.aim().isLimit() ? List.of() : concern.components());
        if (excerpt.analysis().components().size() == whole.components().size()) {
            return onWhole.fixesOf(finding);
        }
        FixTrials onPart = new FixTrials(rulebook, excerpt.analysis(), evaluator);
        return onPart.findingsOf(finding.rule()).stream()
                .filter(same -> same.concern().components().equals(concern.components())
                        && same.concern().detail().equals(concern.detail()))
                .findFirst()
                .map(same -> onPart.fixesOf(same).stream()
                        .map(fix -> new Fix(
                                forWhole(rulebook, whole, finding, fix.label()),
                                fix.currency(),
                                fix.costChange(),
                                fix.hoursChange() == null ? null : excerpt.hoursOnWhole(fix.hoursChange()),
                                fix.throughput(),
                                fix.clears(),
                                fix.misses(),
                                onWhole.parts().shareServices(),
                                null,
                                fix.extraWorkCost()))
                        .toList())
                .orElseGet(() -> onWhole.fixesOf(finding));
    }

    /**
     * The excerpt's own edit might give a new component an id that the rest of the design has taken. This is static so
     * that the fix does not hold the analyses that were cached while pricing.
     */
    private static Edit forWhole(Rulebook rulebook, Analysis whole, Finding finding, String label) {
        return new Edit(label, design -> {
            Evaluator unlimited = new Evaluator(rulebook.kinds());
            return Stream.concat(
                            Stream.of(finding),
                            Stream.of(finding).flatMap(own -> new FixTrials(rulebook, whole, unlimited).relatedTo(own)))
                    .flatMap(owner -> owner.concern().remedies().stream())
                    .flatMap(round -> round.apply(unlimited).stream())
                    .filter(edit -> edit.label().equals(label))
                    .findFirst()
                    .orElseThrow(
                            () -> new IllegalStateException("\"" + label + "\" does not apply to the whole design"))
                    .apply(design);
        });
    }
}
