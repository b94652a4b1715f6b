package feedline.benchmarks;

import feedline.design.Design;
import feedline.engine.Engine;
import feedline.optimize.Optimizer;
import feedline.optimize.explain.Outcome;
import feedline.optimize.space.Goal;
import feedline.optimize.space.Watcher;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The search for the least cost, with its frontier and runners-up, on one sample. */
@State(Scope.Benchmark)
public class OptimiserBenchmark {
    @Param("state-agency")
    public String sample = "";

    private final Engine engine = Engine.standard();
    private Design design = Design.EMPTY;

    static OptimiserBenchmark of(String sample) {
        OptimiserBenchmark search = new OptimiserBenchmark();
        search.sample = sample;
        search.open();
        return search;
    }

    @Setup
    public void open() {
        design = Estate.sample(engine, sample);
    }

    @Benchmark
    public Outcome optimise() {
        return new Optimizer(engine.rulebook()).optimize(design, Goal.LEAST_COST, Watcher.NONE);
    }
}
