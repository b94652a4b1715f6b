package feedline.app.shell;

import feedline.app.canvas.painting.Fonts;
import feedline.app.canvas.painting.IconView;
import feedline.app.guide.GuidePage;
import feedline.app.shell.desktop.Banners;
import feedline.app.shell.desktop.Desktop;
import feedline.app.shell.desktop.Messages;
import feedline.app.shell.documents.Documents;
import feedline.app.shell.documents.Exports;
import feedline.app.shell.documents.RecoveryOffers;
import feedline.app.shell.menus.Menus;
import feedline.app.shell.preferences.PanelVisibility;
import feedline.app.shell.preferences.Preferences;
import feedline.app.shell.preferences.Theme;
import feedline.app.shell.preferences.WindowPlacement;
import feedline.app.shell.prices.PricesMenu;
import feedline.app.shell.recovery.Recovery;
import feedline.app.shell.workspace.Workspace;
import feedline.app.widgets.Ui;
import feedline.guide.Guide;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Fills a stage with the top bar and either the start page or the open document. */
public final class MainWindow {
    private static final Duration ICON_DELAY = Duration.millis(300);
    private final Windows windows;
    private final Stage stage;
    private final WindowPlacement placement;
    private final PanelVisibility visibility;
    private final Documents documents;
    private final Menus menus;
    private final TopBar topBar;
    private final RecoveryOffers offers;
    private final Banners banners = new Banners();
    private final BorderPane page = new BorderPane();
    private final StackPane root = new StackPane(page);
    private final Scene scene;
    private boolean wasFullScreen;
    private @Nullable Path fileToOpen;
    private boolean catalogRead;
    private @Nullable StartPage startPage;
    private @Nullable GuidePage guidePage;

    MainWindow(Windows windows, Stage stage, Desktop desktop, Preferences.@Nullable Frame frame) {
        this.windows = windows;
        this.stage = stage;
        Fonts.load();
        placement = new WindowPlacement(stage, frame);
        visibility = new PanelVisibility(windows.preferences().panels());
        stage.widthProperty().subscribe(width -> visibility.setWindowWidth(width.doubleValue()));
        Messages messages = new Messages(stage);
        documents = new Documents(windows, desktop, messages, visibility, this::showGuide);
        Exports exports = new Exports(windows, documents, desktop, messages);

        PricesMenu prices = new PricesMenu(windows::prices, documents, windows.desktopOf(stage), stage);
        menus = new Menus(windows, documents, exports, messages, visibility, root, prices.menu());
        topBar = new TopBar(menus, exports, visibility);
        offers = new RecoveryOffers(documents, messages);
        page.setTop(new VBox(topBar, offers, banners));
        page.setMinSize(0, 0);
        // Given no size, a scene is first laid out at the size that it prefers.
        scene = new Scene(new Group(), stage.getWidth(), stage.getHeight());
        scene.addEventFilter(KeyEvent.KEY_PRESSED, menus::filterKey);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && isIdlyPresenting(event)) {
                visibility.presenting().set(false);
                event.consume();
            }
        });
        scene.addEventFilter(DragEvent.DRAG_OVER, event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                event.consume();
            }
        });
        scene.addEventFilter(DragEvent.DRAG_DROPPED, this::takeDrop);
        visibility.presenting().addListener((property, before, now) -> present(now));
        documents.current().addListener((property, before, now) -> showCurrent());

        stage.setOnCloseRequest(event -> {
            event.consume();
            close();
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            offers.leaveForLater();
            documents.abandon();
        });
    }

    /** The files are read later, as a dialog during a drop would hold up the program that they came from. */
    private void takeDrop(DragEvent event) {
        if (event.getDragboard().hasFiles()) {
            List<File> files = event.getDragboard().getFiles();
            Platform.runLater(() -> {
                if (files.size() == 1) {
                    documents.takeDropped(files.get(0).toPath());
                } else {
                    new Messages(stage)
                            .toast(
                                    "Nothing was read",
                                    "Drop one file at a time. Logs of several months can be joined into one file.");
                }
            });
            event.setDropCompleted(true);
            event.consume();
        }
    }

    /** Shows the stage without reading the catalog. A file is opened by {@link #finishOpening}. */
    void show(@Nullable Path file) {
        fileToOpen = file;
        showCurrent();
        // Only now that the scene has its style sheets, or every node would be styled twice.
        scene.setRoot(root);
        stage.setScene(scene);
        stage.show();
    }

    void finishOpening() {
        catalogRead = true;
        showTheme();
        windows.priceProblem().ifPresent(this::warn);
        Path file = fileToOpen;
        fileToOpen = null;
        if (file != null) {
            documents.openRecent(file);
            if (workspace().isEmpty()) {
                showCurrent();
            }
        } else if (startPage != null) {
            startPage.showPictures(windows.engine());
        }
        // Painting the icon would delay the first frames.
        PauseTransition later = new PauseTransition(ICON_DELAY);
        later.setOnFinished(event -> stage.getIcons().setAll(icon()));
        later.play();
    }

    /** Returns false if the user would rather stay. */
    boolean close() {
        stage.toFront();
        if (!documents.mayLeave()) {
            return false;
        }
        documents.discard();
        windows.prefer(preferences -> preferences.withWindow(visibility.remembered(), frame()));
        stage.hide();
        return true;
    }

    private static Image icon() {
        SnapshotParameters clear = new SnapshotParameters();
        clear.setFill(Color.TRANSPARENT);
        return new IconView("feedline", 128).snapshot(clear, null);
    }

    public Documents documents() {
        return documents;
    }

    void assessAgain() {
        workspace().ifPresent(workspace -> workspace.editor().assessor().assessAgain());
    }

    Preferences.Frame frame() {
        return placement.frame();
    }

    boolean isFocused() {
        return stage.isFocused();
    }

    void offer(List<Recovery.Abandoned> found) {
        offers.offer(found);
    }

    void warn(String words) {
        banners.add(words);
    }

    void showPreferences() {
        Preferences preferences = windows.preferences();
        showTheme();
        workspace().map(workspace -> workspace.canvas().view()).ifPresent(canvas -> {
            canvas.setDark(preferences.dark());
            canvas.setIcons(windows.icons());
        });
        menus.showPreferences(preferences);
        if (startPage != null) {
            startPage.showRecent(preferences.recent());
        }
    }

    private void showTheme() {
        boolean firstFrame = !catalogRead && workspace().isEmpty() && guidePage == null;
        Theme.apply(scene, windows.preferences().dark(), visibility.presenting().get(), firstFrame);
    }

    /** The menus' shortcuts go on working while their bar is hidden. */
    private void present(boolean presenting) {
        Ui.show(topBar, !presenting);
        showPreferences();
        if (presenting) {
            wasFullScreen = stage.isFullScreen();
        }
        // Escape is to end the presentation, and not only its full screen.
        stage.setFullScreenExitKeyCombination(presenting ? KeyCombination.NO_MATCH : null);
        stage.setFullScreen(presenting || wasFullScreen);
    }

    /** Escape first belongs to a field, a gesture or a selection. */
    private boolean isIdlyPresenting(KeyEvent event) {
        return visibility.presenting().get()
                && !(event.getTarget() instanceof TextInputControl)
                && !menus.isFindingCommand()
                && workspace()
                        .filter(workspace -> workspace.editor().selection().size() == 0
                                && !workspace.canvas().view().isPressed())
                        .isPresent();
    }

    private Optional<Workspace> workspace() {
        return documents.current().get();
    }

    private void showCurrent() {
        Workspace workspace = workspace().orElse(null);
        topBar.attach(workspace);
        menus.attach();
        // Before the page changes, or all of it would be styled twice.
        showTheme();
        if (workspace == null) {
            visibility.presenting().set(false);
            page.setCenter(
                    fileToOpen == null ? startPage() : Ui.label("Opening " + fileToOpen.getFileName() + "…", "name"));
        } else {
            workspace.editor().changed().listen(this::update);
            page.setCenter(workspace);
            page.applyCss();
            workspace.canvas().view().requestFocus();
        }
        showPreferences();
        update();
    }

    private StartPage startPage() {
        if (startPage == null) {
            startPage = new StartPage(documents);
            if (catalogRead) {
                startPage.showPictures(windows.engine());
            }
        }
        return startPage;
    }

    private void showGuide() {
        if (guidePage == null) {
            guidePage =
                    new GuidePage(new Guide(windows.engine().rulebook()), documents::openProposed, this::showCurrent);
        }
        showTheme();
        page.setCenter(guidePage);
        guidePage.ask();
    }

    private void update() {
        menus.update();
        topBar.update();
        stage.setTitle(workspace()
                        .map(workspace -> (workspace.autosave().isUnsaved() ? "*" : "")
                                + workspace.editor().design().name() + " – ")
                        .orElse("")
                + "Feedline");
    }
}
