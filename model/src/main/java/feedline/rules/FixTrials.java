package feedline.rules;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Profile;
import feedline.kind.Integrity;
import feedline.quantity.Unit;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Tries each remedy on a copy of the design, and keeps those that help and do no harm. */
final class FixTrials {
    private static final int MOST_FIXES = 4;

    /** A fix that leaves its finding must win this share of the cost or the time, to be worth reading. */
    private static final double LEAST_PARTIAL_GAIN = 0.02;

    /** A shorter delay than this share of the time may be a fair price for a fix that suits the user better. */
    private static final double CLEAR_DELAY = 0.02;

    /** What an edit left. Among fixes of unknown cost, fewer missing prices come first, so that none passes for cheap. */
    private record Trial(Fix fix, int unpricedLines, double pricedTotal) {
        static final Comparator<Trial> BY_COST = Comparator.<Trial, Boolean>comparing(
                        trial -> trial.fix.costChange() == null)
                .thenComparingInt(Trial::unpricedLines)
                .thenComparingDouble(Trial::pricedTotal);
        static final Comparator<Trial> ORDER = Comparator.<Trial, Boolean>comparing(trial -> !trial.fix.clears())
                .thenComparing(BY_COST);

        /** Beside a fix that clears the finding, one that does not must be cheaper, and none may lose a price. */
        boolean standsBeside(Trial best) {
            if (!best.fix.clears()) {
                return true;
            }
            return fix.clears()
                    ? best.fix.costChange() == null || unpricedLines <= best.unpricedLines
                    : fix.costChange() != null && BY_COST.compare(this, best) < 0;
        }
    }

    private final Rulebook rulebook;
    private final Analysis before;
    private final BooleanSupplier cancelled;
    private final Allowance allowance;
    private final List<Finding> findingsBefore;

    FixTrials(Rulebook rulebook, Analysis before, BooleanSupplier cancelled, Allowance allowance) {
        this.allowance = allowance;
        allowance.spendOn(before);
        this.rulebook = rulebook;
        this.before = before;
        this.cancelled = cancelled;
        stopIfCancelled();
        findingsBefore = rulebook.certain(before).toList();
    }

    List<Fix> fixesOf(Finding finding) {
        Map<Design, Trial> kept = new LinkedHashMap<>();
        for (Supplier<List<Edit>> round : finding.concern().remedies()) {
            if (kept.values().stream().noneMatch(trial -> trial.fix().clears())) {
                stopIfCancelled();
                for (Edit edit : round.get()) {
                    stopIfCancelled();
                    if (allowance.isSpent()) {
                        break;
                    }
                    Design changed = edit.apply(before.design());
                    trial(finding, edit, changed).ifPresent(trial -> kept.putIfAbsent(changed, trial));
                }
            }
        }
        List<Trial> ranked = kept.values().stream().sorted(Trial.ORDER).toList();
        return ranked.stream()
                .filter(trial -> trial.standsBeside(ranked.get(0)) && !isDearerAndSlower(trial, ranked.get(0)))
                .limit(MOST_FIXES)
                .map(Trial::fix)
                .toList();
    }

    /** Nobody would pay more than the best fix costs, for a clear delay that it does not bring. */
    private boolean isDearerAndSlower(Trial trial, Trial best) {
        return Trial.BY_COST.compare(trial, best) > 0
                && Gains.shareSooner(before, trial.fix())
                        < Math.min(0, Gains.shareSooner(before, best.fix())) - CLEAR_DELAY;
    }

    private void stopIfCancelled() {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    private Optional<Trial> trial(Finding finding, Edit edit, Design changed) {
        if (changed.equals(before.design())
                || Integrity.problem(rulebook.kinds(), changed).isPresent()) {
            return Optional.empty();
        }
        Analysis after = Analysis.of(rulebook.kinds(), changed);
        allowance.spendOn(after);
        Double hoursChange = before.finish()
                .flatMap(was -> after.finish().map(is -> (is.value() - was.value()) / Unit.HOUR.size()))
                .orElse(null);
        Double costChange = finding.concern().billed() && unknownPart(before).equals(unknownPart(after))
                ? after.bill().total().subtract(before.bill().total()).doubleValue()
                : null;
        // Most alternatives gain nothing even if they clear the finding, and need not be checked.
        if (!helps(finding, new Fix(edit, before.currency(), costChange, hoursChange, true))) {
            return Optional.empty();
        }
        stopIfCancelled();
        List<Finding> left = rulebook.certain(after).toList();
        Fix fix = new Fix(
                edit, before.currency(), costChange, hoursChange, left.stream().noneMatch(finding::isSameAs));
        return helps(finding, fix) && left.stream().noneMatch(other -> isHarm(finding, other))
                ? Optional.of(new Trial(
                        fix,
                        after.bill().unpriced().size(),
                        after.bill().total().doubleValue()))
                : Optional.empty();
    }

    private boolean helps(Finding finding, Fix fix) {
        Predicate<Fix> worthwhile = finding.concern().worthwhile();
        if (worthwhile != null) {
            return worthwhile.test(fix);
        }
        return fix.clears() || (finding.severity() != Severity.ERROR && isWorthItsPrice(fix));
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
        boolean grave = other.severity() == Severity.ERROR
                || (fixed.concern().worthwhile() != null
                        && other.severity() == Severity.WARNING
                        && other.rule().about().from() == Profile.PROTOTYPE);
        return grave
                && findingsBefore.stream()
                        .noneMatch(old -> old.isSameAs(other) && old.severity().reaches(other.severity()));
    }

    /** A change of cost is known only if what has no price stays just as it was. */
    private static List<String> unknownPart(Analysis analysis) {
        return analysis.bill().unpriced().stream()
                .map(line -> line.item() + " " + line.region().id() + " "
                        + line.quantity().formula())
                .toList();
    }
}
