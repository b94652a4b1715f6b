package feedline.optimize;

import java.util.concurrent.CancellationException;

/** Counts a search's work, so that its limit is the same on every machine, and stops it when it is cancelled. */
final class Meter {
    // Roughly what each step takes, in bounds.
    private static final int REFINEMENT = 100;
    static final int EVALUATION = 1000;

    private final Watcher watcher;
    private long bounds;
    private long refinements;
    private long evaluations;

    Meter(Watcher watcher) {
        this.watcher = watcher;
    }

    void bounded(int designs) {
        bounds += designs;
        check();
    }

    void refined() {
        refinements++;
    }

    void evaluated() {
        evaluations++;
        check();
    }

    void check() {
        if (watcher.isCancelled()) {
            throw new CancellationException();
        }
    }

    void reached(String step, double share) {
        check();
        watcher.reached(step, share);
    }

    long spent() {
        return bounds + REFINEMENT * refinements + EVALUATION * evaluations;
    }

    Effort effort(double designs) {
        return new Effort(designs, bounds, evaluations);
    }
}
