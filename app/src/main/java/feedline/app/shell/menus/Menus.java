package feedline.app.shell.menus;

import static feedline.app.widgets.Ui.keyed;

import feedline.app.canvas.CanvasView;
import feedline.app.editor.Editor;
import feedline.app.editor.Selection;
import feedline.app.help.HelpWindow;
import feedline.app.shell.desktop.Messages;
import feedline.app.shell.documents.Documents;
import feedline.app.shell.documents.Exports;
import feedline.app.shell.documents.SharedServices;
import feedline.app.shell.preferences.Panel;
import feedline.app.shell.preferences.PanelVisibility;
import feedline.app.shell.preferences.Preferences;
import feedline.app.shell.workspace.Workspace;
import feedline.app.widgets.Ui;
import feedline.design.Settings;
import feedline.engine.Sample;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Every command, with its shortcut. One that has nothing to act on is disabled. */
public final class Menus {
    private final SharedServices windows;
    private final Documents documents;
    private final Exports exports;
    private final Stage stage;
    private final MenuBar bar = new MenuBar();
    private final Menu recent = new Menu("Open recent");
    private final CheckMenuItem dark = new CheckMenuItem("Dark theme");
    private final CheckMenuItem vendorIcons = new CheckMenuItem("The clouds' own icons…");
    private final List<Runnable> updates = new ArrayList<>();
    private final List<Runnable> attachments = new ArrayList<>();
    private @Nullable HelpWindow manual;
    private @Nullable CommandPalette palette;

    public Menus(
            SharedServices windows,
            Documents documents,
            Exports exports,
            Messages messages,
            PanelVisibility visibility,
            Pane root,
            Menu prices) {
        this.windows = windows;
        this.documents = documents;
        this.exports = exports;
        stage = messages.stage();
        Menu scenarios = followedBy(new Menu("Scenarios"), ScenariosMenu::items);
        bar.getMenus().addAll(file(), edit(), view(visibility), design(), scenarios, prices, help(root, messages));
    }

    private Menu help(Pane root, Messages messages) {
        return menu(
                "Help",
                keyed("Shortcut+Shift+P", Ui.item("Find a command…", () -> findCommand(root))),
                new SeparatorMenuItem(),
                keyed("F1", Ui.item("Manual", () -> manual().open())),
                Ui.item("Keyboard shortcuts", () -> manual().open("docs/window.md#keyboard")),
                new SeparatorMenuItem(),
                Ui.item("About Feedline", messages::about));
    }

    private void findCommand(Pane root) {
        if (palette == null) {
            palette = new CommandPalette(root);
        }
        palette.open(commands());
    }

    public boolean isFindingCommand() {
        return palette != null && palette.isVisible();
    }

    /** The manual is not read until it is first asked for. */
    private HelpWindow manual() {
        if (manual == null) {
            manual = new HelpWindow(stage, windows.desktopOf(stage)::browse);
        }
        return manual;
    }

    private Menu file() {
        Menu samples = new Menu("New from sample");
        Sample.ALL.forEach(
                sample -> samples.getItems().add(Ui.item(sample.title(), () -> documents.openSample(sample))));
        Menu export = followedBy(new Menu("Export"), workspace -> {
            List<MenuItem> items = exports(workspace);
            keyed("Shortcut+Shift+C", items.get(items.size() - 1));
            return items;
        });
        return menu(
                "File",
                keyed("Shortcut+N", Ui.item("New", documents::openEmpty)),
                keyed("Shortcut+Shift+A", Ui.item("Guided start…", documents::startGuide)),
                samples,
                keyed("Shortcut+Shift+N", Ui.item("New window", windows::openAnother)),
                new SeparatorMenuItem(),
                keyed("Shortcut+O", Ui.item("Open…", documents::open)),
                recent,
                Ui.item("Import a diagram, deployment or log…", documents::importFile),
                new SeparatorMenuItem(),
                keyed("Shortcut+S", command("Save", documents::save)),
                keyed("Shortcut+Shift+S", command("Save as…", documents::saveAs)),
                export,
                new SeparatorMenuItem(),
                keyed("Shortcut+W", command("Close", workspace -> documents.close())),
                keyed("Shortcut+Q", Ui.item("Quit", windows::quit)));
    }

    private Menu edit() {
        return followedBy(
                menu(
                        "Edit",
                        keyed("Shortcut+Z", step("Undo", Editor::undoLabel, Editor::undo)),
                        keyed("Shortcut+Shift+Z", step("Redo", Editor::redoLabel, Editor::redo))),
                workspace -> workspace.canvas().commands().edit());
    }

    private Menu view(PanelVisibility visibility) {
        dark.setOnAction(event -> {
            boolean wanted = dark.isSelected();
            windows.prefer(preferences -> preferences.withDark(wanted));
        });
        vendorIcons.setOnAction(event -> {
            Path folder = vendorIcons.isSelected()
                    ? windows.desktopOf(stage)
                            .folderToOpen("Choose the folder into which you unpacked the icons")
                            .map(Path::toAbsolutePath)
                            .orElse(null)
                    : null;
            windows.prefer(preferences -> preferences.withIcons(folder));
        });
        return menu(
                "View",
                keyed("Shortcut+Equals", onCanvas("Zoom in", CanvasView::zoomIn)),
                keyed("Shortcut+Minus", onCanvas("Zoom out", CanvasView::zoomOut)),
                keyed("Shortcut+1", onCanvas("Actual size", CanvasView::resetZoom)),
                keyed("Shortcut+0", onCanvas("Fit the design", CanvasView::fit)),
                followedBy(
                        new Menu("Layers"),
                        workspace -> workspace.canvas().commands().layers()),
                new SeparatorMenuItem(),
                keyed("F7", toggle("Palette", visibility.shown(Panel.PALETTE))),
                keyed("F8", toggle("Inspector", visibility.shown(Panel.INSPECTOR))),
                keyed("F9", toggle("Drawer", visibility.shown(Panel.DRAWER))),
                keyed("Shortcut+J", command("Enlarge or shrink the drawer", Workspace::toggleDrawer)),
                followedBy(new Menu("Results"), Menus::tabs),
                keyed("F6", command("Next panel", workspace -> workspace.focusPart(1))),
                keyed("Shift+F6", command("Previous panel", workspace -> workspace.focusPart(-1))),
                new SeparatorMenuItem(),
                keyed("F5", toggle("Present", visibility.presenting())),
                keyed("F11", Ui.item("Full screen", () -> stage.setFullScreen(!stage.isFullScreen()))),
                dark,
                vendorIcons);
    }

    private Menu design() {
        return followedBy(
                menu(
                        "Design",
                        keyed("Shortcut+K", command("Add a component…", Workspace::searchPalette)),
                        keyed("Shortcut+F", command("Find a setting…", Workspace::searchInspector)),
                        keyed("Shortcut+Shift+O", command("Optimise…", Workspace::showOptimiser)),
                        keyed("Shortcut+Comma", command("Design settings", Menus::showSettings))),
                workspace -> workspace.canvas().commands().arrange());
    }

    private static void showSettings(Workspace workspace) {
        workspace.editor().reveal(Selection.NONE, new Editor.Spot(Selection.NONE, "", Settings.NAME.key()));
    }

    private static List<MenuItem> tabs(Workspace workspace) {
        return workspace.tabTitles().entrySet().stream()
                .map(tab -> Ui.item(tab.getValue(), () -> workspace.showTab(tab.getKey())))
                .toList();
    }

    public MenuBar bar() {
        return bar;
    }

    /** Takes the items that belong to the document now open. */
    public void attach() {
        attachments.forEach(Runnable::run);
    }

    public void update() {
        updates.forEach(Runnable::run);
    }

    public void showPreferences(Preferences preferences) {
        dark.setSelected(preferences.dark());
        vendorIcons.setSelected(preferences.icons() != null);
        recent.setDisable(preferences.recent().isEmpty());
        List<MenuItem> items = recent.getItems();
        items.clear();
        for (Path file : preferences.recent()) {
            items.add(Ui.item(file.getFileName() + "  –  " + file.getParent(), () -> documents.openRecent(file)));
        }
        items.add(new SeparatorMenuItem());
        items.add(Ui.item("Clear the list", () -> windows.prefer(all -> all.withRecent(List.of()))));
    }

    public List<MenuItem> exports(Workspace workspace) {
        List<MenuItem> items = new ArrayList<>();
        windows.engine().exporters().forEach(format -> {
            MenuItem item =
                    Ui.item(format.title() + " (." + format.ending() + ")…", () -> exports.export(workspace, format));
            item.setId("export-" + format.ending());
            items.add(item);
        });
        items.add(new SeparatorMenuItem());
        items.add(Ui.item("Copy the picture", () -> exports.copyPicture(workspace)));
        return items;
    }

    /** A text field swallows undo and redo even when it has no typing to undo, so they are caught on the way to it. */
    public void filterKey(KeyEvent event) {
        boolean isZ = event.getCode() == KeyCode.Z;
        if (!event.isShortcutDown() || event.isAltDown() || !(isZ || event.getCode() == KeyCode.Y)) {
            return;
        }
        boolean undo = isZ && !event.isShiftDown();
        if (!(event.getTarget() instanceof TextInputControl text && (undo ? text.isUndoable() : text.isRedoable()))) {
            workspace().map(Workspace::editor).ifPresent(undo ? Editor::undo : Editor::redo);
            event.consume();
        }
    }

    private List<Command> commands() {
        return Stream.concat(
                        bar.getMenus().stream().flatMap(Command::in),
                        workspace().stream().flatMap(Command::on))
                .toList();
    }

    private Optional<Workspace> workspace() {
        return documents.current().get();
    }

    private static Menu menu(String title, MenuItem... items) {
        return new Menu(title, null, items);
    }

    /** Ends a menu with items that each document brings. */
    private Menu followedBy(Menu menu, Function<Workspace, List<MenuItem>> more) {
        int own = menu.getItems().size();
        attachments.add(() -> {
            List<MenuItem> items = workspace().map(more).orElse(List.of());
            menu.getItems().subList(own, menu.getItems().size()).forEach(Menus::retire);
            menu.getItems().remove(own, menu.getItems().size());
            if (own > 0 && !items.isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            menu.getItems().addAll(items);
            menu.setDisable(menu.getItems().isEmpty());
        });
        return menu;
    }

    /** JavaFX keeps the shortcuts of a submenu that has been removed. */
    private static void retire(MenuItem item) {
        item.setAccelerator(null);
        if (item instanceof Menu inner) {
            inner.getItems().forEach(Menus::retire);
        }
    }

    private MenuItem command(String text, Consumer<Workspace> action) {
        return enabledIf(workspace -> true, Ui.item(text, () -> workspace().ifPresent(action)));
    }

    private MenuItem enabledIf(Predicate<Workspace> possible, MenuItem item) {
        updates.add(() -> item.setDisable(workspace().filter(possible).isEmpty()));
        return item;
    }

    private MenuItem toggle(String text, BooleanProperty state) {
        CheckMenuItem item = new CheckMenuItem(text);
        item.selectedProperty().bindBidirectional(state);
        return enabledIf(workspace -> true, item);
    }

    private MenuItem onCanvas(String text, Consumer<CanvasView> action) {
        return command(text, workspace -> action.accept(workspace.canvas().view()));
    }

    private MenuItem step(String verb, Function<Editor, Optional<String>> label, Consumer<Editor> action) {
        MenuItem item = enabledIf(
                workspace -> label.apply(workspace.editor()).isPresent(),
                Ui.item(verb, () -> workspace().map(Workspace::editor).ifPresent(action)));
        updates.add(() -> {
            Optional<String> edit = workspace().map(Workspace::editor).flatMap(label);
            item.setText(verb + edit.map(": "::concat).orElse(""));
        });
        return item;
    }
}
