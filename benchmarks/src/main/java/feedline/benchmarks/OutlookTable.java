package feedline.benchmarks;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.engine.Engine;
import feedline.engine.Sample;
import feedline.outlook.Outlook;
import feedline.outlook.Sampler;
import feedline.trial.Evaluator;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;

/** Prints each sample's outlook against one analysis of it, and the cores that the outlook keeps busy. */
public final class OutlookTable {
    /** The outlook takes both cores, so the JIT compiler gets little time, and is still busy after 20 seconds. */
    private static final int WARMING_MILLIS = 75_000;

    private static final int TIMED_MILLIS_EACH = 1_500;

    private OutlookTable() {}

    public static void main(String[] arguments) throws Exception {
        Engine engine = Engine.standard();
        List<Design> designs = Sample.ALL.stream()
                .map(sample -> Estate.sample(engine, sample.id()))
                .toList();
        Turns.take(
                designs.stream()
                        .flatMap(design -> tasks(engine, design).stream())
                        .toList(),
                WARMING_MILLIS,
                1);
        System.out.printf(
                "| Sample | Unknowns | Samples | One analysis, ms | Outlook, ms | Ratio (goal 500) | Cores |%n"
                        + "|---|--:|--:|--:|--:|--:|--:|%n");
        for (Design design : designs) {
            Turns timed = Turns.take(tasks(engine, design), TIMED_MILLIS_EACH, 3);
            Analysis analysis = new Evaluator(engine.kinds()).analyse(design);
            Duration cpuBefore = cpuTime();
            long from = System.nanoTime();
            Outlook outlook;
            do {
                outlook = Sampler.outlookOf(analysis);
            } while (Pulses.millisSince(from) < TIMED_MILLIS_EACH / 3.0);
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %d | %d | %.2f | %.0f | %.0f | %.1f |%n",
                    design.name(),
                    outlook.unknowns().size(),
                    outlook.samples().size(),
                    timed.median(0),
                    timed.median(1),
                    timed.ratio(1),
                    cpuTime().minus(cpuBefore).toMillis() / Pulses.millisSince(from));
        }
    }

    /** A new evaluator has no earlier analysis to reuse. */
    private static List<Callable<?>> tasks(Engine engine, Design design) {
        Analysis analysis = new Evaluator(engine.kinds()).analyse(design);
        return List.of(() -> new Evaluator(engine.kinds()).analyse(design), () -> Sampler.outlookOf(analysis));
    }

    private static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
