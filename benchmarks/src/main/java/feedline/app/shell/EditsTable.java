package feedline.app.shell;

import feedline.app.editor.Editor;
import feedline.app.editor.Selection;
import feedline.app.shell.workspace.Workspace;
import feedline.benchmarks.Estate;
import feedline.benchmarks.Pulses;
import feedline.benchmarks.Screen;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.design.Document;
import feedline.design.Edit;
import feedline.drawing.geometry.Point;
import feedline.engine.Engine;
import feedline.engine.Home;
import feedline.file.io.FileProblem;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;

/**
 * Edits designs in the whole window, and prints how soon the figures follow and how much heap is left in use. The
 * arguments are the folder that holds Xvfb's screen, and the sizes. It is in this package to reach the window's editor.
 */
public final class EditsTable {
    private static final int TIMED_EDITS = 31;
    private static final int EDITS_BEFORE_HEAP = 1000;

    /** A thousand edits of the largest estate would take ten minutes. */
    private static final int MOST_UNTIMED_MILLIS = 60_000;

    private static final int PAUSED_WARM_MILLIS = 60_000;
    private static final int PAUSE_MILLIS = 1000;

    private static final int STAMP_SIZE = 8;

    private final Screen screen;
    private final Rectangle stamp = new Rectangle(STAMP_SIZE, STAMP_SIZE);
    private final Editor editor;
    private final int teams;
    private int edits;
    private CompletableFuture<Long> figuresShown = new CompletableFuture<>();

    /** In milliseconds from the edit: until the UI thread is free again, until the window has the figures, and until they are on the screen. */
    private record Times(double accepted, double shown, double painted) {}

    private EditsTable(Screen screen, Stage stage, Editor editor, int teams) {
        this.screen = screen;
        stamp.setManaged(false);
        ((Pane) stage.getScene().getRoot()).getChildren().add(stamp);
        this.editor = editor;
        this.teams = teams;
        // The last listener, so every part of the window has had the figures by then.
        editor.assessor().changed().listen(() -> {
            if (editor.assessor().isCurrent()) {
                stamp.setFill(Color.grayRgb(grey()));
                figuresShown.complete(System.nanoTime());
            }
        });
    }

    public static void main(String[] arguments) throws IOException, FileProblem, InterruptedException {
        Platform.setImplicitExit(false);
        Platform.startup(() -> {});
        try {
            System.out.println("| Components | Accepted, ms | Numbers and findings, ms | On the screen, ms "
                    + "| Without pauses: accepted | Numbers and findings | On the screen | Edits | Heap, MB |\n"
                    + "|--:".repeat(9) + "|");
            for (String size : List.of(arguments).subList(1, arguments.length)) {
                measure(
                        new Screen(Path.of(arguments[0], "Xvfb_screen0")),
                        Files.createTempDirectory(Path.of(arguments[0]), "home"),
                        Integer.parseInt(size));
            }
        } finally {
            Platform.exit();
        }
    }

    private static void measure(Screen screen, Path folder, int size) throws FileProblem, InterruptedException {
        Engine engine = Engine.standard();
        Path file = folder.resolve("estate.feedline");
        engine.files().save(Document.of(Estate.of(engine, size)), file);
        Stage stage = Pulses.call(Stage::new);
        Windows windows = Pulses.call(() -> new Windows(new Home(folder), owner -> new NoDesktop()));
        EditsTable table = Pulses.call(() -> {
            MainWindow window = windows.openFirst(stage, file);
            windows.finishStarting(window);
            Workspace workspace = window.documents().current().get().orElseThrow();
            workspace.canvas().view().resetZoom();
            return new EditsTable(screen, stage, workspace.editor(), Estate.teamsIn(size));
        });
        Pulses.run(table::showPool);
        // Edits in quick succession never reach the fixes and the outlook, whose code must be warm too.
        while (ManagementFactory.getRuntimeMXBean().getUptime() < PAUSED_WARM_MILLIS) {
            table.edit();
            Thread.sleep(PAUSE_MILLIS);
        }
        long from = System.nanoTime();
        while (table.edits < EDITS_BEFORE_HEAP - 2 * TIMED_EDITS && Pulses.millisSince(from) < MOST_UNTIMED_MILLIS) {
            table.edit();
        }
        String rapid = table.timed(0);
        String spaced = table.timed(PAUSE_MILLIS);
        // Sampling that is still under way would count as heap in use.
        Pulses.run(table.editor.assessor()::stopOutlook);
        while (!Pulses.call(table.editor.assessor()::isSettled)) {
            Thread.sleep(PAUSE_MILLIS);
        }
        Thread.sleep(PAUSE_MILLIS);
        System.out.printf(
                Locale.ROOT, "| %,d | %s | %s | %,d | %,.0f |%n", size, spaced, rapid, table.edits, megabytesInUse());
        Pulses.run(() -> {
            stage.hide();
            windows.finish();
        });
    }

    private String timed(int pauseMillis) throws InterruptedException {
        List<Times> timed = new ArrayList<>();
        while (timed.size() < TIMED_EDITS) {
            Thread.sleep(pauseMillis);
            timed.add(edit());
        }
        return String.format(
                Locale.ROOT,
                "%,.1f | %,.1f | %,.0f",
                Pulses.median(timed.stream().map(Times::accepted).toList()),
                Pulses.median(timed.stream().map(Times::shown).toList()),
                Pulses.median(timed.stream().map(Times::painted).toList()));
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
        long[] at = new long[2];
        Point2D stampAt = Pulses.call(() -> stamp.localToScreen(STAMP_SIZE / 2.0, STAMP_SIZE / 2.0));
        Pulses.call(() -> {
                    double count = 8 + edits++ % 50;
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
        screen.await(new Point(stampAt.getX(), stampAt.getY()), grey());
        return new Times((at[1] - at[0]) / 1e6, (figuresShown.join() - at[0]) / 1e6, Pulses.millisSince(at[0]));
    }

    /** The stamp takes this shade in the frame that has the latest edit's figures. */
    private int grey() {
        return edits % 256;
    }

    private static double megabytesInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    }
}
