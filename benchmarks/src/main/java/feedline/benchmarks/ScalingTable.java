package feedline.benchmarks;

import feedline.design.Design;
import feedline.design.Document;
import feedline.diagramming.Diagrams;
import feedline.diagramming.Placing;
import feedline.drawing.Drawing;
import feedline.drawing.style.VendorIcons;
import feedline.engine.Engine;
import feedline.export.disclosure.Audience;
import feedline.export.disclosure.Disclosure;
import feedline.export.disclosure.ExportScope;
import feedline.export.report.Appraisals;
import feedline.file.io.FileProblem;
import feedline.rules.Assessment;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Prints how the times grow from 20 to 200 and 2,000 components. The arguments name the measures. */
public final class ScalingTable {
    /** On two cores the JIT compiler is still busy after 20 seconds. */
    private static final int WARMING_MILLIS = 25_000;

    private static final int TIMING_MILLIS = 15_000;
    private static final int LEAST_ROUNDS = 3;

    private ScalingTable() {}

    public static void main(String[] measures) throws Exception {
        System.out.println("| Measure | 20, ms | 200, ms | 2,000, ms | 200 ÷ 20 | 2,000 ÷ 200 | Rounds |\n|---"
                + "|--:".repeat(6) + "|");
        Engine engine = Engine.standard();
        List<Assessment> estates = Stream.of(20, 200, 2000)
                .map(size -> engine.rulebook().assess(Estate.of(engine, size)))
                .toList();
        for (String measure : measures) {
            List<Callable<?>> tasks = estates.stream()
                    .<Callable<?>>map(estate -> () -> run(engine, estate, measure))
                    .toList();
            // The smaller estates run the same code, and one export of the largest outlasts the warming.
            Turns.take(tasks.subList(0, 2), WARMING_MILLIS, 1);
            Turns times = Turns.take(tasks, TIMING_MILLIS, LEAST_ROUNDS);
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %,.1f | %,.1f | %,.0f | %.1f | %.1f | %d |%n",
                    measure,
                    times.median(0),
                    times.median(1),
                    times.median(2),
                    times.ratio(1),
                    times.ratio(2),
                    times.rounds().size());
        }
    }

    private static Object run(Engine engine, Assessment estate, String measure) throws IOException, FileProblem {
        Design design = estate.analysis().design();
        return switch (measure) {
            case "analysis" -> engine.rulebook().assess(design);
            case "fixes" -> engine.rulebook().withFixes(estate.analysis(), () -> false);
            case "layout" -> Drawing.of(Diagrams.of(engine.kinds(), Placing.arranged(engine.kinds(), design), estate));
            case "export" -> exported(engine, estate, "estate.zip");
            default -> throw new IllegalArgumentException("There is no measure named " + measure);
        };
    }

    /** With the analysis already made, so that only the writing is timed. */
    static ByteArrayOutputStream exported(Engine engine, Assessment estate, String name)
            throws IOException, FileProblem {
        Document document = Document.of(estate.analysis().design());
        ExportScope scope = ExportScope.of(0, Audience.INTERNAL);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        engine.exporterFor(Path.of(name))
                .writer()
                .write(
                        new Disclosure(
                                engine.kinds(),
                                document,
                                scope,
                                new Appraisals(same -> estate, engine.rulebook(), () -> false),
                                LocalDate.EPOCH,
                                VendorIcons.NONE),
                        file);
        return file;
    }
}
