package feedline.app.shell;

import java.awt.Desktop;
import java.nio.file.Path;
import java.util.function.Consumer;

/** macOS hands an installed program the files that are opened in Finder as events, not as arguments. */
final class FinderFiles {
    private FinderFiles() {}

    /** Must come before JavaFX starts, which would otherwise take the first event and drop it. */
    static void sendTo(Consumer<Path> open) {
        if (System.getProperty("os.name").startsWith("Mac") && System.getProperty("jpackage.app-version") != null) {
            System.setProperty("java.awt.headless", "false");
            Desktop.getDesktop()
                    .setOpenFileHandler(event -> event.getFiles().forEach(file -> open.accept(file.toPath())));
        }
    }
}
