package feedline.rules;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.quantity.Limit;

/** Bounds the second pass by work done, not by the clock, so that every machine gives the same fixes. */
final class Allowance {
    private long spent;

    void spendOn(Analysis trial) {
        Design design = trial.design();
        spent += design.components().size()
                + design.links().size()
                + design.workloads().size()
                + trial.timeline().effort();
    }

    boolean isSpent() {
        return spent > Limit.FIX_TRIALS.most();
    }
}
