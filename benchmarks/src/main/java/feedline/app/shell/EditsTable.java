package feedline.app.shell;

import feedline.app.editor.Editor;
import feedline.app.editor.Selection;
import feedline.azure.VmPoolKind;
import feedline.benchmarks.Estate;
import feedline.benchmarks.Pulses;
import feedline.design.Document;
import feedline.design.Edit;
import feedline.engine.Engine;
import feedline.engine.Home;
import feedline.file.FileProblem;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.stage.Stage;

/**
 * Edits designs in the whole window, and prints how soon the figures follow and how much heap is left in use. The
 * arguments are a scratch folder and the sizes. It is in this package to reach the window's editor.
 */
public final class EditsTable {
    private static final int TIMED_EDITS = 101;
    private static final int EDITS_BEFORE_HEAP = 1000;

    /** Before each timed edit, as a quick typist would leave. */
    private static final int PAUSE_MILLIS = 300;

    private final Editor editor;
    private final int teams;
    private int edits;
    private CompletableFuture<Long> figuresShown = new CompletableFuture<>();

    /** In milliseconds from the edit: until the UI thread is free again, until the window has the figures, and until they are painted. */
    private record Times(double accepted, double shown, double painted) {}

    private EditsTable(Editor editor, int teams) {
        this.editor = editor;
        this.teams = teams;
        // The last listener, so every part of the window has had the figures by then.
        editor.assessor().changed().listen(() -> {
            if (editor.assessor().isCurrent()) {
                figuresShown.complete(System.nanoTime());
            }
        });
    }

    public static void main(String[] arguments) throws IOException, FileProblem, InterruptedException {
        Platform.setImplicitExit(false);
        Platform.startup(() -> {});
        try {
            System.out.println(
                    "| Components | Edit accepted, ms | Numbers and findings, ms | Painted, ms | Heap after 1,000 edits, MB |\n|--:|--:|--:|--:|--:|");
            for (String size : List.of(arguments).subList(1, arguments.length)) {
                measure(Files.createTempDirectory(Path.of(arguments[0]), "home"), Integer.parseInt(size));
            }
        } finally {
            Platform.exit();
        }
    }

    private static void measure(Path folder, int size) throws FileProblem, InterruptedException {
        Engine engine = Engine.standard();
        Path file = folder.resolve("estate.feedline");
        engine.files().save(Document.of(Estate.of(engine, size)), file);
        Stage stage = Pulses.call(Stage::new);
        Windows windows = Pulses.call(() -> new Windows(new Home(folder), owner -> new NoDesktop()));
        EditsTable table = Pulses.call(() -> {
            Workspace workspace =
                    windows.openFirst(stage, file).documents().current().get().orElseThrow();
            workspace.canvas().view().resetZoom();
            return new EditsTable(workspace.editor(), Estate.teamsIn(size));
        });
        Pulses.run(table::showPool);
        while (table.edits < EDITS_BEFORE_HEAP - TIMED_EDITS) {
            table.edit();
        }
        List<Times> timed = new ArrayList<>();
        while (timed.size() < TIMED_EDITS) {
            Thread.sleep(PAUSE_MILLIS);
            timed.add(table.edit());
        }
        System.out.printf(
                Locale.ROOT,
                "| %,d | %,.1f | %,.1f | %,.1f | %,.0f |%n",
                size,
                Pulses.median(timed.stream().map(Times::accepted).toList()),
                Pulses.median(timed.stream().map(Times::shown).toList()),
                Pulses.median(timed.stream().map(Times::painted).toList()),
                megabytesInUse());
        Pulses.run(() -> {
            stage.hide();
            windows.finish();
        });
    }

    private String pool() {
        return Estate.inCampaign(teams / 2, "gpus");
    }

    private void showPool() {
        Selection pool = Selection.ofComponent(pool());
        editor.reveal(pool, new Editor.Spot(pool, "", ""));
    }

    /** Changes the number of VMs in the selected pool, as typing it would. */
    private Times edit() {
        double count = 8 + edits++ % 50;
        long[] at = new long[2];
        Pulses.call(() -> {
                    figuresShown = new CompletableFuture<>();
                    at[0] = System.nanoTime();
                    if (!editor.apply(new Edit(
                            "Count",
                            design -> design.with(design.component(pool()).with(VmPoolKind.COUNT, count))))) {
                        throw new IllegalStateException("The edit was refused");
                    }
                    at[1] = System.nanoTime();
                    return figuresShown;
                })
                .join();
        Pulses.awaitPainting();
        return new Times((at[1] - at[0]) / 1e6, (figuresShown.join() - at[0]) / 1e6, Pulses.millisSince(at[0]));
    }

    private static double megabytesInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    }
}
