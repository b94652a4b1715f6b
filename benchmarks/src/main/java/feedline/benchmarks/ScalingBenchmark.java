package feedline.benchmarks;

import feedline.design.Design;
import feedline.drawing.Drawing;
import feedline.engine.Engine;
import feedline.export.report.Review;
import feedline.file.FileProblem;
import feedline.rules.Assessment;
import feedline.summary.Diagrams;
import feedline.summary.Placing;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** How analysis, layout and export grow with the design. */
@State(Scope.Benchmark)
public class ScalingBenchmark {
    @Param({"20", "200", "2000"})
    public int components;

    private final Engine engine = Engine.standard();
    private Design design = Design.EMPTY;
    private Assessment assessment = engine.rulebook().assess(design);

    @Setup
    public void build() {
        design = Estate.of(engine, components);
        assessment = engine.rulebook().assess(design);
    }

    /** Numbers and findings. */
    @Benchmark
    public Assessment analysis() {
        return engine.rulebook().assess(design);
    }

    /** Every fix of every finding, tried and priced. */
    @Benchmark
    public Assessment fixes() {
        return engine.rulebook().withFixes(assessment.analysis(), () -> false);
    }

    /** Arranging the cards, routing the links and placing their labels. */
    @Benchmark
    public Drawing layout() {
        return Drawing.of(Diagrams.of(engine.kinds(), Placing.arranged(engine.kinds(), design), assessment));
    }

    /** Writing every format into a ZIP. */
    @Benchmark
    public int export() throws IOException, FileProblem {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        engine.exporterFor(Path.of("estate.zip")).writer().write(new Review(design, assessment, Optional::empty), zip);
        return zip.size();
    }
}
