package feedline.benchmarks;

import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one JMH benchmark with one parameter in a JVM of its own, and gives the median in milliseconds. */
record Jmh(Class<?> benchmark, String method, String parameter, String value) {
    /** On two cores the JIT compiler is still busy after 20 seconds, and slows what is timed. */
    private static final TimeValue WARMING = TimeValue.seconds(45);

    private static final TimeValue ITERATION = TimeValue.seconds(4);
    private static final int ITERATIONS = 3;

    double warm() {
        return run(new OptionsBuilder()
                .mode(Mode.AverageTime)
                .forks(1)
                .warmupIterations(1)
                .warmupTime(WARMING)
                .measurementIterations(ITERATIONS)
                .measurementTime(ITERATION));
    }

    /** The first call in each of several new JVMs. */
    double cold() {
        return run(new OptionsBuilder()
                .mode(Mode.SingleShotTime)
                .forks(ITERATIONS)
                .warmupIterations(0)
                .measurementIterations(1));
    }

    private double run(ChainedOptionsBuilder options) {
        try {
            RunResult result = new Runner(options.include(Pattern.quote(benchmark.getName() + "." + method) + "$")
                            .param(parameter, value)
                            .timeUnit(TimeUnit.MILLISECONDS)
                            .shouldFailOnError(true)
                            .verbosity(VerboseMode.SILENT)
                            .build())
                    .runSingle();
            return result.getPrimaryResult().getStatistics().getPercentile(50);
        } catch (RunnerException e) {
            throw new IllegalStateException(method + " failed for " + value, e);
        }
    }
}
