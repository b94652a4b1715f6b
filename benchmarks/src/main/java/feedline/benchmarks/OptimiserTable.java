package feedline.benchmarks;

import feedline.optimize.explain.Outcome;
import feedline.quantity.Format;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Prints the optimiser's speed, and what it saves, on four of the samples. */
public final class OptimiserTable {
    private static final List<String> SAMPLES =
            List.of("state-agency", "vision-campaign", "nightly-scoring", "staff-assistant");

    /** On two cores the JIT compiler is still busy after 20 seconds. */
    private static final int WARMING_MILLIS = 40_000;

    private static final int ROUNDS = 3;

    private OptimiserTable() {}

    public static void main(String[] arguments) throws Exception {
        List<OptimiserBenchmark> searches =
                SAMPLES.stream().map(OptimiserBenchmark::of).toList();
        List<Callable<?>> tasks =
                searches.stream().<Callable<?>>map(search -> search::optimise).toList();
        Turns.take(tasks, WARMING_MILLIS, 1);
        Turns times = Turns.take(tasks, 0, ROUNDS);
        System.out.println("| Sample | First search, ms | Later, ms | Designs | Analysed | Saving |\n|---"
                + "|--:".repeat(5) + "|");
        for (int i = 0; i < SAMPLES.size(); i++) {
            Outcome outcome = searches.get(i).optimise();
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %,.0f | %,.0f | %s | %,d | %s |%n",
                    SAMPLES.get(i),
                    firstSearchMillis(SAMPLES.get(i)),
                    times.median(i),
                    Format.number(outcome.effort().designs()),
                    outcome.effort().evaluations(),
                    outcome.best()
                            .map(best -> Format.percent(
                                    1 - best.cost() / outcome.drawn().cost()))
                            .orElse("None qualifies"));
        }
    }

    /** The median of the first search in each of several new JVMs. */
    private static double firstSearchMillis(String sample) throws RunnerException {
        Options options = new OptionsBuilder()
                .include(OptimiserBenchmark.class.getName())
                .param("sample", sample)
                .mode(Mode.SingleShotTime)
                .forks(ROUNDS)
                .warmupIterations(0)
                .measurementIterations(1)
                .timeUnit(TimeUnit.MILLISECONDS)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        return new Runner(options)
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getPercentile(50);
    }
}
