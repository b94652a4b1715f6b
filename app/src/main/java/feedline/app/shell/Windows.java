package feedline.app.shell;

import feedline.app.editor.Faults;
import feedline.app.shell.desktop.Desktop;
import feedline.app.shell.documents.SharedServices;
import feedline.app.shell.preferences.Preferences;
import feedline.app.shell.preferences.PreferencesFile;
import feedline.app.shell.prices.MachinePrices;
import feedline.app.shell.recovery.Recovery;
import feedline.drawing.style.VendorIcons;
import feedline.engine.Engine;
import feedline.engine.Home;
import feedline.export.picture.IconFolder;
import feedline.file.io.FileProblem;
import feedline.quantity.Lazy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/**
 * The open windows, and what they share: prices, preferences, recovery copies and exports under way. The first window
 * shows before the catalog has been read. Whatever needs the catalog sooner waits for it.
 */
public final class Windows implements SharedServices {
    private static final double STAGGER = 32;

    /** Everything that needs the catalog. */
    private record Loaded(MachinePrices prices, Engine engine, Recovery recovery) {}

    private final Lazy<Loaded> loaded;
    private final Function<Stage, Desktop> desktops;
    private final PreferencesFile preferencesFile;

    private final List<MainWindow> open = new ArrayList<>();

    private volatile VendorIcons icons = VendorIcons.NONE;
    private Preferences preferences;
    private boolean preferencesStored = true;
    private CompletableFuture<Void> exports = CompletableFuture.allOf();

    Windows(Home home, Function<Stage, Desktop> desktops) {
        this.desktops = desktops;
        loaded = new Lazy<>(() -> load(home));
        preferencesFile = new PreferencesFile(home.folder().resolve("settings.json"));
        preferences = preferencesFile.read();
    }

    /** A second thread waits for the first, so that all windows share one engine. */
    private synchronized Loaded loaded() {
        return loaded.get();
    }

    private Loaded load(Home home) {
        MachinePrices prices = new MachinePrices(home, () -> open.forEach(MainWindow::assessAgain));
        Engine engine = Engine.on(prices.catalog());
        Recovery recovery = new Recovery(
                home.folder().resolve("recovery"),
                engine.files(),
                reason -> Platform.runLater(
                        () -> front().ifPresent(window -> window.warn("A recovery copy has a problem: " + reason))));
        return new Loaded(prices, engine, recovery);
    }

    @Override
    public Engine engine() {
        return loaded().engine();
    }

    MachinePrices prices() {
        return loaded().prices();
    }

    @Override
    public Optional<String> priceProblem() {
        return prices().problem();
    }

    @Override
    public Recovery recovery() {
        return loaded().recovery();
    }

    Preferences preferences() {
        return preferences;
    }

    /** Starts from the file, so as to keep what another process has put there. */
    @Override
    public void prefer(UnaryOperator<Preferences> change) {
        Path iconFolder = preferences.icons();
        preferences = change.apply(preferencesStored ? preferencesFile.read() : preferences);
        if (!Objects.equals(iconFolder, preferences.icons())) {
            readIcons();
        }
        try {
            preferencesFile.write(preferences);
            preferencesStored = true;
        } catch (FileProblem problem) {
            if (preferencesStored) {
                front().ifPresent(window -> window.warn("Settings will not be remembered: " + problem.getMessage()));
            }
            preferencesStored = false;
        }
        open.forEach(MainWindow::showPreferences);
    }

    @Override
    public VendorIcons icons() {
        return icons;
    }

    private void readIcons() {
        Path folder = preferences.icons();
        queueExport(() -> {
            Optional<String> warning = readIconsIn(folder);
            Platform.runLater(() -> {
                open.forEach(MainWindow::showPreferences);
                warning.ifPresent(words -> front().ifPresent(window -> window.warn(words)));
            });
        });
    }

    /** Returns what went wrong, if anything did. */
    private Optional<String> readIconsIn(@Nullable Path folder) {
        icons = VendorIcons.NONE;
        if (folder == null) {
            return Optional.empty();
        }
        try {
            IconFolder found = IconFolder.read(folder);
            icons = found.icons();
            return found.warning();
        } catch (FileProblem problem) {
            return Optional.of("The clouds' own icons are not shown. " + problem.getMessage());
        }
    }

    /** Shows the window without reading the catalog. {@link #finishStarting} must follow. */
    MainWindow openFirst(Stage stage, @Nullable Path file) {
        MainWindow window = add(stage, preferences.frame());
        // Two threads that initialise the model's classes at once could deadlock, so input waits for the one that is at
        // it.
        stage.addEventFilter(KeyEvent.KEY_PRESSED, event -> engine());
        stage.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> engine());
        stage.addEventFilter(DragEvent.DRAG_DROPPED, event -> engine());
        window.show(file);
        return window;
    }

    /** Does the rest of the start, which needs the catalog. */
    void finishStarting(MainWindow first) {
        if (!open.contains(first)) {
            return;
        }
        prices().startWatching(() -> open.forEach(this::tellOfNewPrices));
        first.offer(recovery().claimAbandoned());
        first.finishOpening();
        if (preferences.icons() != null) {
            readIcons();
        }
    }

    @Override
    public void openAnother() {
        Preferences.Frame beside = front().map(MainWindow::frame)
                .map(frame -> new Preferences.Frame(
                        frame.x() + STAGGER, frame.y() + STAGGER, frame.width(), frame.height(), false))
                .orElse(null);
        MainWindow window = add(new Stage(), beside);
        window.show(null);
        window.finishOpening();
    }

    private MainWindow add(Stage stage, Preferences.@Nullable Frame frame) {
        MainWindow window = new MainWindow(this, stage, desktops.apply(stage), frame);
        open.add(window);

        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> {
            open.remove(window);
            if (open.isEmpty()) {
                prices().stopWatching();
            }
        });
        return window;
    }

    private void tellOfNewPrices(MainWindow window) {
        String changed = "This machine's price lists have changed. A saved design keeps its prices until you choose"
                + " Prices › Reprice the design.";
        window.warn(priceProblem().orElse(changed));
    }

    public List<MainWindow> all() {
        return List.copyOf(open);
    }

    @Override
    public void quit() {
        for (MainWindow window : all()) {
            if (!window.close()) {
                return;
            }
        }
    }

    @Override
    public Desktop desktopOf(Stage stage) {
        return desktops.apply(stage);
    }

    void reportFault(Throwable fault) {
        front().ifPresent(window -> window.warn(Faults.report("The last action failed", fault)));
    }

    @Override
    public void queueExport(Runnable export) {
        exports = exports.exceptionally(fault -> null).thenRunAsync(export);
    }

    /** Waits, so that quitting cuts short neither an export nor the removal of a recovery copy. */
    public void finish() {
        recovery().finish();
        exports.join();
    }

    private Optional<MainWindow> front() {
        return open.stream().max(Comparator.comparing(MainWindow::isFocused));
    }
}
