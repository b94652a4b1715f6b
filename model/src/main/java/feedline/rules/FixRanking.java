package feedline.rules;

import static feedline.rules.FixTrial.BY_COST;
import static feedline.rules.FixTrial.BY_TIME;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.rules.Concern.Aim;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Chooses the few fixes of a finding that are worth showing, the best first. */
record FixRanking(Analysis before, Aim aim) {
    private static final int MOST_FIXES = 4;

    /** A shorter delay than this share of the time may be a fair price for a fix that suits the user better. */
    private static final double CLEAR_DELAY = 0.02;

    List<FixTrial> best(List<FixTrial> trials) {
        Set<Design> seen = new HashSet<>();
        List<FixTrial> ranked = trials.stream()
                .filter(trial -> seen.add(trial.after().design()))
                .sorted(order())
                .toList();
        // Where the finding is about waste, what is both cheaper and sooner is best even if some waste remains.
        List<FixTrial> better = ranked.stream()
                .filter(trial -> aim == Aim.EFFICIENCY
                        && trial.fix().misses().isEmpty()
                        && BY_COST.compare(trial, ranked.get(0)) < 0
                        && isFastEnough(trial, ranked.get(0)))
                .limit(1)
                .toList();
        return Stream.concat(better.stream(), ranked.stream().filter(trial -> !better.contains(trial)))
                .filter(trial ->
                        isWorthShowingBeside(trial, ranked.get(0)) && !isCostlierAndSlower(trial, ranked.get(0)))
                .limit(MOST_FIXES)
                .toList();
    }

    /** A continuous job need only keep its present throughput, since more than that was not asked for. */
    private static boolean isFastEnough(FixTrial trial, FixTrial best) {
        return BY_TIME.compare(trial, best) <= 0
                || (best.fix().changesThroughput() && !trial.fix().delays());
    }

    /** Of those that leave a deadline missed, the one that comes nearest is best. */
    Comparator<FixTrial> order() {
        return Comparator.<FixTrial, Boolean>comparing(trial -> !trial.fix().clears())
                // A fix without a price only seems to keep the budget.
                .thenComparing(trial -> trial.fix().costChange() == null)
                .thenComparingInt(FixTrial::unpricedLines)
                .thenComparing(trial -> !trial.fix().misses().isEmpty())
                .thenComparing(trial -> !trial.fix().saves() && sooner(trial) < -CLEAR_DELAY)
                .thenComparing((one, other) ->
                        (aim == Aim.DEADLINE && !one.fix().clears() ? BY_TIME : BY_COST).compare(one, other));
    }

    /** Beside a fix that clears the finding, one that does not must be cheaper, and none may lose a price. */
    private static boolean isWorthShowingBeside(FixTrial trial, FixTrial best) {
        if (!best.fix().clears()) {
            return true;
        }
        return trial.fix().clears()
                ? best.fix().costChange() == null || trial.unpricedLines() <= best.unpricedLines()
                : trial.fix().costChange() != null && BY_COST.compare(trial, best) < 0;
    }

    /** Nobody would pay more than the best fix costs, for a clear delay that it does not bring. */
    private boolean isCostlierAndSlower(FixTrial trial, FixTrial best) {
        return BY_COST.compare(trial, best) > 0 && sooner(trial) < Math.min(0, sooner(best)) - CLEAR_DELAY;
    }

    private double sooner(FixTrial trial) {
        return Gains.shareSooner(before, trial.fix());
    }
}
