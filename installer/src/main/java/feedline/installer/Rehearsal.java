package feedline.installer;

import feedline.app.Main;
import feedline.app.cli.Cli;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.stage.Window;

/** Does what users do first, so that the JVM can list the classes to share. */
public final class Rehearsal {
    /** Time for the work that goes on in the background. What is missed is only loaded more slowly. */
    private static final Duration PAUSE = Duration.ofSeconds(2);

    private Rehearsal() {}

    /** Takes samples' files. It analyses them all, and opens the first in the window. */
    public static void main(String[] arguments) {
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        for (String design : arguments) {
            if (Cli.run(new String[] {"analyze", design}, new PrintWriter(Writer.nullWriter()), err, file -> 1) != 0) {
                throw new IllegalStateException("Cannot analyse " + design);
            }
        }
        String sample = Path.of(arguments[0]).getFileName().toString().replace(".feedline", "");
        Thread user = new Thread(() -> visit(sample));
        user.setDaemon(true);
        user.setUncaughtExceptionHandler((thread, fault) -> {
            System.err.println("The rehearsal failed: " + fault);
            Runtime.getRuntime().halt(1);
        });
        user.start();
        Main.main(new String[0]);
    }

    private static void visit(String sample) {
        do {
            pause();
        } while (Window.getWindows().isEmpty());
        pause();
        CompletableFuture.runAsync(
                        () -> ((Button) Window.getWindows().get(0).getScene().lookup("#sample-" + sample)).fire(),
                        Platform::runLater)
                .join();
        pause();
        Platform.exit();
    }

    private static void pause() {
        try {
            Thread.sleep(PAUSE.toMillis());
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
