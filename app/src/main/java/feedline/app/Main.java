package feedline.app;

import feedline.app.cli.Cli;
import feedline.app.shell.FeedlineApp;
import java.io.File;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Not a JavaFX application itself, so that the command line starts without loading JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8));
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        // Standard output carries only the result, whatever a library may print.
        System.setOut(System.err);
        // AWT only measures text and paints exports. On the display, it would get in JavaFX's way.
        System.setProperty("java.awt.headless", "true");
        System.exit(run(arguments, out, err, file -> FeedlineApp.open(file, err)));
    }

    /** What a menu entry or a double click asks for needs no parser, whose set-up would delay the window. */
    static int run(String[] arguments, PrintWriter out, PrintWriter err, Cli.Window window) {
        if (arguments.length == 0) {
            return window.open(null);
        }
        if (arguments.length == 1 && arguments[0].endsWith(".feedline") && new File(arguments[0]).isFile()) {
            return window.open(Path.of(arguments[0]));
        }
        return Cli.run(arguments, out, err, window);
    }
}
