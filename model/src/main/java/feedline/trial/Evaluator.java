package feedline.trial;

import feedline.analysis.Analysis;
import feedline.analysis.simulation.Simulator;
import feedline.design.Design;
import feedline.kind.Kinds;
import feedline.kind.editing.Integrity;
import feedline.quantity.BadValue;
import feedline.quantity.Limit;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.apache.commons.collections4.map.LRUMap;
import org.jspecify.annotations.Nullable;

/**
 * Analyses designs for one search, on one thread. It remembers the latest results, counts the work, and throws a
 * {@link CancellationException} once the search is cancelled.
 */
public final class Evaluator {
    /** Each entry holds a whole analysis, so few are kept. */
    private static final int MOST_CACHED = 32;

    /** A timeline of more effort than this holds megabytes, so it is cached alone. */
    private static final int LARGE_TIMELINE = 500;

    private final Kinds kinds;
    private final BooleanSupplier cancelled;
    private final Map<Design, Analysis> cache = new LRUMap<>(MOST_CACHED);
    private @Nullable Analysis baseline;
    private @Nullable Analysis latest;
    private long workLimit = Long.MAX_VALUE;
    private long work;
    private long sampling;
    private long evaluations;
    private long skipped;

    public Evaluator(Kinds kinds, BooleanSupplier cancelled) {
        this.kinds = kinds;
        this.cancelled = cancelled;
    }

    public Evaluator(Kinds kinds) {
        this(kinds, () -> false);
    }

    /** The limit is on work done, not on time, so that every machine gives the same answer. */
    public static Evaluator limited(Kinds kinds, BooleanSupplier cancelled, long mostWork) {
        Evaluator evaluator = new Evaluator(kinds, cancelled);
        evaluator.workLimit = mostWork;
        return evaluator;
    }

    /**
     * Names the analysis whose design the alternatives vary, so that what they leave alone is not simulated again.
     * Without one, each is compared with the one before it.
     */
    public Evaluator varying(Analysis original) {
        baseline = original;
        return this;
    }

    public Kinds kinds() {
        return kinds;
    }

    /**
     * Analyses a design whose result is needed, whatever work is left.
     *
     * @throws BadValue if the design passes a limit of the analysis
     */
    public Analysis analyse(Design design) {
        checkCancelled();
        Analysis analysis = cache.get(design);
        if (analysis == null) {
            evaluations++;
            Analysis earlier = baseline != null ? baseline : latest;
            analysis = earlier == null ? Analysis.of(kinds, design) : earlier.reanalyse(design);
            latest = analysis;
            work += itemsIn(design) + analysis.timeline().effort();
            if (analysis.timeline().effort() > LARGE_TIMELINE) {
                cache.clear();
            }
            cache.put(design, analysis);
        }
        return analysis;
    }

    /**
     * Analyses an alternative, and never fails. There is no result for one that is unsound, nor for one that passes a
     * limit of the analysis or the work limit; {@link #skipped} counts those two, so that the user can be told.
     */
    public Optional<Analysis> tryOut(Design design) {
        checkCancelled();
        if (Integrity.problem(kinds, design).isPresent()) {
            return Optional.empty();
        }
        try {
            if (!isSpent()) {
                return Optional.of(analyse(design));
            }
        } catch (BadValue tooLarge) {
            // A refusal comes only after as much work as any analysis may take.
            work += Limit.FIX_TRIALS.most();
        }
        skipped++;
        return Optional.empty();
    }

    /**
     * Analyses a variation that will not be asked for again, so it is neither cached nor counted. It may be called from any thread.
     *
     * @throws BadValue if the design passes a limit of the analysis
     */
    public static Analysis analyseOnce(Analysis original, Design variation) {
        return original.reanalyse(variation);
    }

    /** What an analysis counts for against a limit on work, when there is nothing to reuse. */
    public static long workOf(Analysis analysis) {
        return itemsIn(analysis.design()) + Simulator.wholeEffortOf(analysis.timeline());
    }

    private static int itemsIn(Design design) {
        return design.components().size()
                + design.links().size()
                + design.workloads().size();
    }

    /** Samples have an allowance of their own, as large as the work limit, so that they take none from other trials. */
    public void countSamples(Analysis sampled, int samples) {
        sampling += samples * workOf(sampled);
    }

    /** Whether another alternative may be sampled. One that may not counts as {@link #skipped}. */
    public boolean allowsSampling() {
        if (sampling > workLimit) {
            skipped++;
        }
        return sampling <= workLimit;
    }

    public boolean isCancelled() {
        return cancelled.getAsBoolean();
    }

    public boolean isSpent() {
        return work > workLimit;
    }

    /** The analyses that were made, and not taken from the cache. */
    public long evaluations() {
        return evaluations;
    }

    public long skipped() {
        return skipped;
    }

    public void checkCancelled() {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
    }
}
