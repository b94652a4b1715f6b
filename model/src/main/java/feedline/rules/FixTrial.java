package feedline.rules;

import feedline.analysis.Analysis;
import java.util.Comparator;
import java.util.Objects;

/** A fix, and the analysis of the design that it leaves. */
record FixTrial(Fix fix, Analysis after) {
    /** Among fixes of unknown cost, fewer missing prices come first, so that none passes for cheap. */
    static final Comparator<FixTrial> BY_COST = Comparator.<FixTrial, Boolean>comparing(
                    trial -> trial.fix.costChange() == null)
            .thenComparingInt(FixTrial::unpricedLines)
            .thenComparingDouble(trial -> Objects.requireNonNullElse(
                    trial.fix.cautiousCostChange(), trial.after.bill().total().doubleValue()));

    static final Comparator<FixTrial> BY_TIME = Comparator.<FixTrial>comparingDouble(
                    trial -> Objects.requireNonNullElse(trial.fix.hoursChange(), 0.0))
            .thenComparingDouble(trial -> -trial.fix.throughput());

    int unpricedLines() {
        return after.bill().unpriced().size();
    }
}
