package feedline.rules;

import feedline.analysis.Analysis;
import feedline.analysis.SameWork;
import feedline.change.Edits;
import feedline.design.Edit;
import feedline.design.Profile;
import feedline.kind.pool.Standby;
import feedline.quantity.Unit;
import feedline.rules.Concern.Aim;
import feedline.trial.Evaluator;
import feedline.trial.PartialAnalyses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries each remedy on a copy of the design, and keeps those that help and do no harm. */
final class FixTrials {
    /** A fix that leaves its finding must win this share of the cost or the time, to be worth reading. */
    private static final double LEAST_PARTIAL_GAIN = 0.02;

    /** More steps than this are hard to read on a button, and are the optimiser's work. */
    private static final int MOST_STEPS = 3;

    /** Each further step prices every other finding again, which takes too long with more workloads than this. */
    private static final int MOST_WORKLOADS_FOR_STEPS = 8;

    /** The fixes of so many other findings, those that waste most first, are tried for a missed limit. */
    private static final int MOST_RELATED = 12;

    private final Rulebook rulebook;
    private final Analysis before;
    private final Evaluator evaluator;
    private final Map<Rule, List<Finding>> raised = new HashMap<>();
    private final Map<Rule, List<Finding>> merged = new HashMap<>();
    private final IdentityHashMap<Concern, List<Fix>> ownFixes = new IdentityHashMap<>();
    private final Risks risks;
    private @Nullable PartialAnalyses parts;

    FixTrials(Rulebook rulebook, Analysis before, Evaluator evaluator) {
        this.rulebook = rulebook;
        this.before = before;
        this.evaluator = evaluator;
        risks = new Risks(before, evaluator);
    }

    PartialAnalyses parts() {
        if (parts == null) {
            parts = new PartialAnalyses(evaluator, before);
        }
        return parts;
    }

    List<Finding> raisedBy(Rule rule) {
        evaluator.checkCancelled();
        return raised.computeIfAbsent(
                rule,
                unchecked -> rule instanceof RiskRule risk
                        ? risks.concernOf(risk).stream()
                                .map(concern -> Finding.of(rule, concern, rulebook.waiversInForce(before.design())))
                                .toList()
                        : rulebook.raised(before, List.of(rule)).toList());
    }

    /** As the user sees them: many alike are one. */
    List<Finding> findingsOf(Rule rule) {
        return raisedBy(rule).size() < 2
                ? raisedBy(rule)
                : merged.computeIfAbsent(
                        rule, key -> new SimilarFindings(rulebook, evaluator, parts(), before).merged(raisedBy(rule)));
    }

    List<Fix> fixesOf(Finding finding) {
        Aim aim = finding.concern().aim();
        return aim == Aim.CORRECTNESS || aim == Aim.COMPLETE_TOTAL
                ? ownFixesOf(finding)
                : best(
                        finding,
                        withOthersFixes(finding, before.works().size() > MOST_WORKLOADS_FOR_STEPS ? 1 : MOST_STEPS));
    }

    /** The other findings whose fixes might serve this one too. */
    Stream<Finding> relatedTo(Finding finding) {
        Concern concern = finding.concern();
        Predicate<Finding> related = other -> !other.isWaived()
                && !other.isSameAs(finding)
                && !other.concern().aim().isLimit()
                && other.mayGain()
                && switch (concern.aim()) {
                    case BUDGET -> true;
                    case DEADLINE ->
                        other.concern().worthwhile() == null || before.works().size() <= MOST_WORKLOADS_FOR_STEPS;
                    default ->
                        other.concern().worthwhile() == null
                                && !Collections.disjoint(
                                        concern.components(), other.concern().components());
                };
        return rulebook.rules().stream()
                .filter(rule ->
                        !(rule instanceof RiskRule) && raisedBy(rule).stream().anyMatch(related))
                .flatMap(rule -> findingsOf(rule).stream())
                .filter(related)
                .sorted(Comparator.comparingDouble(other -> -other.concern().stake()))
                .limit(MOST_RELATED);
    }

    List<Fix> ownFixesOf(Finding finding) {
        return ownFixes.computeIfAbsent(finding.concern(), key -> best(finding, ownTrials(finding)));
    }

    private List<Fix> best(Finding finding, List<FixTrial> trials) {
        return new FixRanking(before, finding.concern().aim())
                .best(trials).stream().map(FixTrial::fix).toList();
    }

    private List<FixTrial> ownTrials(Finding finding) {
        List<FixTrial> kept = new ArrayList<>();
        for (Function<Evaluator, List<Edit>> round : finding.concern().remedies()) {
            if (kept.stream().noneMatch(trial -> settles(finding, trial.fix()))) {
                round.apply(evaluator)
                        .forEach(edit ->
                                trial(finding, edit, finding.concern().billed()).ifPresent(kept::add));
            }
        }
        return kept;
    }

    /** Whether there is no need to look further. A fix that ends a wait at extra cost may have a cheaper alternative. */
    private static boolean settles(Finding finding, Fix fix) {
        return fix.clears() && (finding.concern().aim() != Aim.EFFICIENCY || fix.saves() || fix.costChange() == null);
    }

    /** A missed limit may take several steps: the best of the other findings' fixes, and then what is still needed. */
    private List<FixTrial> withOthersFixes(Finding finding, int steps) {
        Aim aim = finding.concern().aim();
        List<FixTrial> others = relatedTo(finding)
                .flatMap(other -> ownFixesOf(other).stream())
                .filter(fix -> aim == Aim.BUDGET ? fix.saves() : Gains.shareSooner(before, fix) > 0)
                .flatMap(fix -> trial(finding, fix.edit(), fix.costChange() != null).stream())
                .toList();
        List<FixTrial> all = new ArrayList<>(ownTrials(finding));
        others.stream().filter(trial -> aim.isLimit() || trial.fix().clears()).forEach(all::add);
        if (aim.isLimit() && steps > 1) {
            List<FixTrial> single = List.copyOf(all);
            others.stream()
                    .filter(trial -> !trial.fix().clears() && trial.fix().costChange() != null)
                    .min(new FixRanking(before, aim).order())
                    .stream()
                    .flatMap(first -> continued(finding, first, steps - 1))
                    .filter(several -> single.stream()
                            .noneMatch(one -> one.fix().clears() && FixTrial.BY_COST.compare(one, several) <= 0))
                    .forEach(all::add);
        }
        return all;
    }

    private Stream<FixTrial> continued(Finding finding, FixTrial first, int steps) {
        FixTrials next = new FixTrials(rulebook, first.after(), evaluator);
        return next.raisedBy(finding.rule()).stream()
                .flatMap(left -> next.best(left, next.withOthersFixes(left, steps)).stream())
                .flatMap(fix -> trial(
                        finding,
                        Edits.all(
                                first.fix().label() + " + " + fix.label(),
                                List.of(first.fix().edit(), fix.edit())),
                        fix.costChange() != null)
                        .stream());
    }

    private Optional<FixTrial> trial(Finding finding, Edit edit, boolean billed) {
        return Optional.of(edit.apply(before.design()))
                .filter(changed -> !changed.equals(before.design()) && Standby.areKept(before.design(), changed))
                .flatMap(evaluator::tryOut)
                .flatMap(after -> judged(finding, edit, billed, after));
    }

    private Optional<FixTrial> judged(Finding finding, Edit edit, boolean billed, Analysis after) {
        Double hoursChange = before.finish()
                .flatMap(was -> after.finish().map(is -> (is.value() - was.value()) / Unit.HOUR.size()))
                .orElse(null);
        SameWork same = SameWork.of(before, after);
        // Doing less work does not count as a saving, and neither does doing more work for a larger bill.
        double cautious = Math.max(
                same.costChange(),
                after.bill().total().subtract(before.bill().total()).doubleValue());
        double change = finding.concern().aim() == Aim.BUDGET ? cautious : same.costChange();
        Double costChange = billed && unknownPart(before).equals(unknownPart(after)) ? change : null;
        // Most alternatives gain nothing even if they clear the finding, and need not be checked.
        if (!helps(
                finding,
                new Fix(edit, before.currency(), costChange, hoursChange, same.throughput(), true, "", false))) {
            return Optional.empty();
        }
        evaluator.checkCancelled();
        List<Finding> left = rulebook.certain(after).toList();
        boolean ofRisk = finding.rule() instanceof RiskRule;
        if (left.stream().anyMatch(other -> isHarm(finding, other)) || (ofRisk && !evaluator.allowsSampling())) {
            return Optional.empty();
        }
        String misses = left.stream()
                .filter(other -> other.concern().aim().isLimit()
                        && raisedBy(other.rule()).isEmpty())
                .map(other -> other.concern().aim() == Aim.BUDGET ? "over budget" : "late")
                .collect(Collectors.joining(" and "));
        boolean clears = left.stream()
                .noneMatch(other -> finding.concern().aim().isLimit()
                        ? other.rule().equals(finding.rule())
                        : finding.isSameAs(other));
        if (finding.rule() instanceof RiskRule risk) {
            Risks remaining = new Risks(after, evaluator);
            clears = risk.hasLimit(after) && risk.isMetBy(after) && !remaining.threaten(risk);
            misses = misses.isEmpty() && clears ? newlyAtRisk(remaining) : misses;
        }
        Fix fix = new Fix(edit, before.currency(), costChange, hoursChange, same.throughput(), clears, misses, false)
                .withExtraWork(cautious - change);
        return helps(finding, fix) ? Optional.of(new FixTrial(fix, after)) : Optional.empty();
    }

    /** Making one limit safe may put the other at risk. */
    private String newlyAtRisk(Risks remaining) {
        return rulebook.rules().stream()
                .filter(RiskRule.class::isInstance)
                .map(RiskRule.class::cast)
                .filter(risk -> risk.isMetBy(before) && !risks.threaten(risk) && remaining.threaten(risk))
                .map(risk -> risk.limit() + " at risk")
                .collect(Collectors.joining(" and "));
    }

    private boolean helps(Finding finding, Fix fix) {
        Predicate<Fix> worthwhile = finding.concern().worthwhile();
        if (worthwhile != null) {
            return worthwhile.test(fix);
        }
        boolean gains = switch (finding.concern().aim()) {
            case CORRECTNESS, COMPLETE_TOTAL -> true;
            case EFFICIENCY -> fix.saves() || !fix.delays();
            case BUDGET -> fix.saves() || (fix.clears() && fix.costChange() != null);
            case DEADLINE -> fix.clears() || Gains.shareSooner(before, fix) >= LEAST_PARTIAL_GAIN;
        };
        return gains
                && (fix.clears()
                        || finding.concern().aim() == Aim.COMPLETE_TOTAL
                        || (finding.severity() != Severity.ERROR && isWorthItsPrice(fix)));
    }

    /** It saves a fair share of the cost, or of the time for no larger a share of the cost. */
    private boolean isWorthItsPrice(Fix fix) {
        double total = before.bill().total().doubleValue();
        double sooner = Gains.shareSooner(before, fix);
        Double cost = fix.costChange();
        return (fix.saves() && cost != null && -cost >= LEAST_PARTIAL_GAIN * total)
                || (sooner >= LEAST_PARTIAL_GAIN && (cost == null || cost <= sooner * total));
    }

    /**
     * No fix may add an error. One that is a mere opportunity may add no warning either, apart from the housekeeping
     * that production asks of every new component.
     */
    private boolean isHarm(Finding fixed, Finding other) {
        boolean severe = other.severity() == Severity.ERROR
                || (fixed.concern().worthwhile() != null
                        && other.severity() == Severity.WARNING
                        && other.rule().about().from() == Profile.PROTOTYPE);
        return severe
                && raisedBy(other.rule()).stream()
                        .noneMatch(old -> old.concern().worthwhile() == null
                                && old.isSameAs(other)
                                && old.severity().reaches(other.severity()));
    }

    /** A change of cost is known only if what has no price stays just as it was. */
    private static List<String> unknownPart(Analysis analysis) {
        return analysis.bill().unpriced().stream()
                .map(line -> line.item() + " " + line.region().id() + " "
                        + line.quantity().formula())
                .toList();
    }
}
