package feedline.outlook;

import feedline.analysis.Analysis;
import feedline.design.Settings;
import feedline.quantity.BadValue;
import feedline.quantity.Limit;
import feedline.trial.Evaluator;
import feedline.trial.Requirements;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.hipparchus.stat.correlation.PearsonsCorrelation;

/**
 * Analyses a design again for each draw of its unknowns, on every core. It takes only the samples that a question
 * needs, and keeps them for the next. Its methods throw a {@link CancellationException} once it is cancelled.
 */
public final class Sampler {
    public static final int SAMPLES = 384;

    /** Each takes two analyses, so that an outlook stays under 500. */
    private static final int MOST_WEIGHED = 48;

    private static final int FEWEST_SAMPLES = 16;
    private static final int FIRST_ROUND = 32;
    private static final int SEED = 1;

    /** A chance that is this many standard errors from the confidence needs no more samples. */
    private static final double CLEAR = 2.5;

    /** A smaller share of a result is lost in its rounding. */
    private static final double LEAST_SWING = 1e-4;

    /**
     * How to sample. Two designs with the same unknowns get the same draws from the same options, so the difference
     * between their samples is the change's own.
     */
    public record Options(int samples, int seed, Requirements requirements) {
        public static Options of(Analysis analysis) {
            return new Options(SAMPLES, SEED, Requirements.of(analysis.design()));
        }

        /** For a quicker and rougher answer. A power of two is best. */
        public Options withSamples(int count) {
            return new Options(count, seed, requirements);
        }

        public Options withSeed(int other) {
            return new Options(samples, other, requirements);
        }

        public Options meeting(Requirements others) {
            return new Options(samples, seed, others);
        }
    }

    private final Analysis analysis;
    private final Requirements requirements;
    private final BooleanSupplier cancelled;
    private final List<Unknowns.Found> unknowns;
    private final Variants variants;
    private final boolean reduced;
    private final double[][] scores;
    private final List<SampleResult> samples = new ArrayList<>();

    public Sampler(Analysis analysis, BooleanSupplier cancelled) {
        this(analysis, Options.of(analysis), cancelled);
    }

    /** {@code cancelled} is asked from several threads. */
    public Sampler(Analysis analysis, Options options, BooleanSupplier cancelled) {
        this.analysis = analysis;
        this.cancelled = cancelled;
        requirements = options.requirements();
        unknowns = Unknowns.in(analysis);
        variants = new Variants(analysis, unknowns);
        long affordable = Math.max(FEWEST_SAMPLES, Limit.OUTLOOK.most() / Math.max(1, Evaluator.workOf(analysis)));
        reduced = !unknowns.isEmpty() && affordable < options.samples();
        int count = unknowns.isEmpty() ? 1 : reduced ? (int) Long.highestOneBit(affordable) : options.samples();
        scores = Draws.scores(unknowns.stream().map(Unknowns.Found::name).toList(), count, options.seed());
    }

    /** The whole outlook, at once. */
    public static Outlook outlookOf(Analysis analysis) {
        return new Sampler(analysis, () -> false).outlook(partial -> {});
    }

    /** The whole outlook. Rougher ones, without drivers, are handed to {@code sharpening} on the way. */
    public Outlook outlook(Consumer<Outlook> sharpening) {
        while (takeRound()) {
            if (!unknowns.isEmpty()) {
                sharpening.accept(outlook(List.of(), false));
            }
        }
        return outlook(drivers(), true);
    }

    /** A rough outlook from the first few samples. */
    public Outlook firstLook() {
        take(nextRound(0));
        return outlook(List.of(), false);
    }

    /** With all its samples, but no drivers. */
    public Outlook odds() {
        take(scores.length);
        return outlook(List.of(), false);
    }

    /** Whether the chance of passing a test is at least the confidence. A clear case takes 32 samples. */
    public boolean reaches(Predicate<SampleResult> test, double confidence) {
        for (int count = nextRound(0); ; count = nextRound(count)) {
            take(count);
            double chance = (double) samples.stream().limit(count).filter(test).count() / count;
            double error = Math.sqrt(Math.max(confidence * (1 - confidence), 1.0 / count) / count);
            if (count == scores.length || Math.abs(chance - confidence) > CLEAR * error) {
                return chance >= confidence;
            }
        }
    }

    /** With only the samples that tell whether the chances of being on time and in budget reach the confidence. */
    public Outlook deciding() {
        double confidence = analysis.design().settings().get(Settings.CONFIDENCE);
        if ((!Outlook.hasTimeLimit(analysis, requirements) || reaches(SampleResult::onTime, confidence))
                && Outlook.hasBudget(analysis, requirements)) {
            reaches(SampleResult::inBudget, confidence);
        }
        return firstLook();
    }

    /** Another result than its own, for each sample that can be analysed. */
    public <T> List<T> resultsOf(Function<Analysis, T> result) {
        Evaluator evaluator = new Evaluator(analysis.kinds(), cancelled).varying(analysis);
        return Arrays.stream(scores)
                .flatMap(draw -> evaluator.tryOut(variants.at(draw)).stream().map(result))
                .toList();
    }

    /** The samples that it has analysed so far. */
    public int taken() {
        return samples.size();
    }

    private Outlook outlook(List<Driver> drivers, boolean complete) {
        return new Outlook(
                analysis,
                requirements,
                unknowns.stream().map(Unknowns.Found::unknown).toList(),
                List.copyOf(samples),
                scores.length,
                reduced,
                drivers,
                complete);
    }

    private boolean takeRound() {
        int before = samples.size();
        take(nextRound(before));
        return samples.size() > before;
    }

    private int nextRound(int taken) {
        return Math.min(scores.length, Math.max(reduced ? FEWEST_SAMPLES : FIRST_ROUND, 2 * taken));
    }

    private void take(int count) {
        if (count > samples.size()) {
            samples.addAll(analysed(Arrays.copyOfRange(scores, samples.size(), count)));
        }
    }

    private List<Driver> drivers() {
        List<Integer> weighed = worthWeighing();
        double[][] ends = new double[2 * weighed.size()][unknowns.size()];
        for (int index = 0; index < weighed.size(); index++) {
            ends[2 * index][weighed.get(index)] = -Spread.P90;
            ends[2 * index + 1][weighed.get(index)] = Spread.P90;
        }
        List<SampleResult> results = analysed(ends);
        SampleResult estimate = SampleResult.of(analysis, analysis, requirements);
        return IntStream.range(0, weighed.size())
                .mapToObj(index -> new Driver(
                        unknowns.get(weighed.get(index)).unknown(),
                        estimate,
                        results.get(2 * index),
                        results.get(2 * index + 1)))
                .filter(driver -> Math.max(driver.weight(), driver.swing(Driver.Result.PEAK_LOAD)) > LEAST_SWING)
                .sorted(Comparator.comparingDouble(Driver::weight)
                        .thenComparingDouble(driver -> driver.swing(Driver.Result.PEAK_LOAD))
                        .reversed())
                .toList();
    }

    /** All the unknowns or, of too many, those that the samples' results follow most closely. */
    private List<Integer> worthWeighing() {
        int most = reduced ? Math.min(MOST_WEIGHED, scores.length / 2) : MOST_WEIGHED;
        List<Integer> all = IntStream.range(0, unknowns.size()).boxed().toList();
        if (all.size() <= most) {
            return all;
        }
        double[] closeness = all.stream().mapToDouble(this::correlation).toArray();
        return all.stream()
                .sorted(Comparator.comparingDouble(unknown -> -closeness[unknown]))
                .limit(most)
                .toList();
    }

    private double correlation(int unknown) {
        int[] analysed = IntStream.range(0, samples.size())
                .filter(sample -> samples.get(sample).isAnalysed())
                .toArray();
        double[] drawn = Arrays.stream(analysed)
                .mapToDouble(sample -> scores[sample][unknown])
                .toArray();
        return Arrays.stream(Driver.Result.values())
                .filter(result -> analysed.length > 1)
                .mapToDouble(result -> new PearsonsCorrelation()
                        .correlation(
                                drawn,
                                Arrays.stream(analysed)
                                        .mapToDouble(sample -> result.of(samples.get(sample)))
                                        .toArray()))
                .filter(Double::isFinite)
                .map(Math::abs)
                .max()
                .orElse(0);
    }

    private List<SampleResult> analysed(double[][] draws) {
        SampleResult[] results = new SampleResult[draws.length];
        AtomicInteger next = new AtomicInteger();
        // Each analysis of a very large design holds much memory, so only two run at once.
        int workers = reduced ? 2 : Runtime.getRuntime().availableProcessors();
        IntStream.range(0, workers).parallel().forEach(worker -> {
            for (int index = next.getAndIncrement(); index < draws.length; index = next.getAndIncrement()) {
                results[index] = analysed(draws[index]);
            }
        });
        return List.of(results);
    }

    private SampleResult analysed(double[] draw) {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        try {
            return SampleResult.of(
                    analysis,
                    unknowns.isEmpty() ? analysis : Evaluator.analyseOnce(analysis, variants.at(draw)),
                    requirements);
        } catch (BadValue tooLarge) {
            return SampleResult.TOO_LARGE;
        }
    }
}
