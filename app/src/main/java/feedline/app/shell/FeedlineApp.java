package feedline.app.shell;

import feedline.app.canvas.painting.Fonts;
import feedline.app.cli.Cli;
import feedline.app.editor.Worker;
import feedline.app.shell.desktop.Desktop;
import feedline.app.shell.desktop.FinderFiles;
import feedline.app.shell.desktop.SystemDesktop;
import feedline.app.shell.preferences.Theme;
import feedline.engine.Home;
import java.io.PrintWriter;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX and opens the window. */
public final class FeedlineApp extends Application {

    /** With fewer cores, reading the catalog while the window opens would delay its first frame. */
    private static final int SPARE_CORES = 4;

    /** About the time that the first frame takes to paint. */
    private static final Duration FIRST_FRAME = Duration.millis(100);

    private static final AtomicBoolean TOOLKIT_STARTED = new AtomicBoolean();

    /** JavaFX makes the application object, so what is begun before that is kept here. */
    private static final CompletableFuture<Function<Stage, Desktop>> DESKTOPS = new CompletableFuture<>();

    private static final CompletableFuture<Windows> SHARED = new CompletableFuture<>();
    private static final CompletableFuture<Windows> SHOWN = new CompletableFuture<>();

    /** Returns the exit code once the window has closed, or has said why it cannot open. */
    public static int open(@Nullable Path file, PrintWriter err) {

        FinderFiles.sendTo(asked -> {
            Windows windows = SHOWN.join();
            Platform.runLater(() -> show(windows, asked));
        });
        // The first font starts JavaFX's renderer, which takes as long as the rest of the toolkit's start.
        inBackground(Fonts::load);
        // JavaFX warns that it is on the class path, which is where ControlsFX needs it.
        Logger log = Logger.getLogger("javafx");
        log.setFilter(record -> !String.valueOf(record.getMessage()).startsWith("Unsupported JavaFX configuration"));
        SHARED.completeAsync(
                () -> new Windows(Home.current(), owner -> DESKTOPS.join().apply(owner)), FeedlineApp::inBackground);
        try {
            launch(
                    FeedlineApp.class,
                    Stream.ofNullable(file).map(Path::toString).toArray(String[]::new));
            return 0;
        } catch (RuntimeException | LinkageError failure) {
            if (TOOLKIT_STARTED.get()) {
                throw failure;
            }
            err.println("feedline: cannot open the window: " + causeOf(failure)
                    + " The commands need no window; see: feedline --help");
            return Cli.UNUSABLE;
        } finally {
            // A logger that nobody holds forgets its filter.
            Reference.reachabilityFence(log);
        }
    }

    /** For work that is needed later. If it fails, it is tried again then, and the fault is reported there. */
    private static void inBackground(Runnable work) {
        Thread thread = Worker.daemons("start-up").newThread(work);
        thread.setUncaughtExceptionHandler((failed, fault) -> {});
        thread.start();
    }

    static String causeOf(Throwable failure) {
        String messages = Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .map(Throwable::toString)
                .collect(Collectors.joining("; "));
        if (messages.contains("DISPLAY")) {
            return "there is no display. Run it on a desktop, or set DISPLAY to a running X server.";
        }
        return messages.toLowerCase(Locale.ROOT).contains("gtk")
                ? "GTK 3 is missing. Install it (libgtk-3-0 on Debian and Ubuntu, gtk3 on Fedora)."
                : "JavaFX did not start (" + messages + ").";
    }

    @Override
    public void init() {
        TOOLKIT_STARTED.set(true);
    }

    @Override
    public void start(Stage stage) {
        Path file = getParameters().getRaw().stream().findFirst().map(Path::of).orElse(null);
        DESKTOPS.complete(owner -> new SystemDesktop(owner, getHostServices(), file));
        Windows windows = SHARED.join();
        if (file != null || Runtime.getRuntime().availableProcessors() >= SPARE_CORES) {
            inBackground(windows::engine);
        }
        Theme.chooseBase(windows.preferences().dark());
        MainWindow first = windows.openFirst(stage, file);
        PauseTransition painted = new PauseTransition(FIRST_FRAME);
        painted.setOnFinished(event -> inBackground(() -> finishStarting(windows, first)));
        painted.play();
        Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> windows.reportFault(fault));
    }

    private static void finishStarting(Windows windows, MainWindow first) {
        try {
            windows.engine();
        } finally {
            Platform.runLater(() -> {
                SHOWN.complete(windows);
                windows.finishStarting(first);
            });
        }
    }

    /** In a window that has no design, so that it replaces no work. */
    public static void show(Windows windows, Path file) {
        Predicate<MainWindow> isFree =
                window -> window.documents().current().get().isEmpty();
        if (windows.all().stream().noneMatch(isFree)) {
            windows.openAnother();
        }
        MainWindow free = windows.all().stream().filter(isFree).findFirst().orElseThrow();
        free.documents().read(file);
    }

    @Override
    public void stop() {
        SHARED.join().finish();
    }
}
