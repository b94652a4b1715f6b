package feedline.app.shell.workspace;

import feedline.app.editor.Editor;
import feedline.app.editor.Worker;
import feedline.app.inspector.Inspector;
import feedline.app.inspector.ModelImport;
import feedline.app.inspector.WhatIfRequest;
import feedline.app.palette.PaletteRail;
import feedline.app.results.Drawer;
import feedline.app.results.HeadlineStrip;
import feedline.app.shell.desktop.Desktop;
import feedline.app.shell.desktop.Notices;
import feedline.app.shell.editing.CanvasBinding;
import feedline.app.shell.editing.DifferenceMarks;
import feedline.app.shell.preferences.Panel;
import feedline.app.shell.preferences.PanelVisibility;
import feedline.app.shell.present.Presentation;
import feedline.app.shell.recovery.Autosave;
import feedline.app.widgets.Ui;
import feedline.design.Settings;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;

/** The views of one open document. Opening another makes a new one, so nothing carries over. */
public final class Workspace extends BorderPane {
    private static final double CANVAS_SHARE = 0.66;
    private static final double SMALL_CANVAS_SHARE = 0.25;
    private static final double COMPARING_CANVAS_SHARE = 0.48;
    private static final double ZOOM_CONTROL_ROOM = 170;
    private static final double LEAST_PANE_HEIGHT = 110;

    private final Editor editor;
    private final Autosave autosave;
    private final PanelVisibility visibility;
    private final CanvasBinding canvas;
    private final PaletteRail palette;
    private final Inspector inspector;
    private final InspectorPlace inspectorPlace;
    private final Drawer drawer;
    private final HeadlineStrip headline;
    private final Presentation presentation;
    private final StatusLine status;
    private final StackPane below;
    private final VBox above;
    private final SplitPane split = new SplitPane();
    private final Button enlarge = Ui.named("enlarge", Ui.styled(Ui.link("Enlarge", this::toggleDrawer), "enlarge"));
    private final Subscription following;
    private double canvasShare = CANVAS_SHARE;

    public Workspace(
            Editor editor,
            Autosave autosave,
            PanelVisibility visibility,
            Desktop desktop,
            Supplier<Optional<String>> priceProblem) {
        this.editor = editor;
        this.autosave = autosave;
        this.visibility = visibility;
        // Before the inspector listens, as a hidden field cannot take the focus.
        editor.revealed().listen(() -> {
            boolean onlyClicked = editor.spot().key().equals(Editor.Spot.HEADING);
            if (!editor.spot().key().isEmpty()
                    && !(onlyClicked && visibility.presenting().get())) {
                openInspector();
            }
        });
        canvas = new CanvasBinding(editor, Worker.named("routing"));
        palette = new PaletteRail(editor.kinds(), canvas, visibility.shown(Panel.PALETTE), canvas.view()::requestFocus);
        addEventFilter(MouseEvent.MOUSE_PRESSED, palette::pressed);
        Runnable preferCloud = () ->
                palette.prefer(editor.design().settings().get(Settings.REGION).cloud());
        editor.changed().listen(preferCloud);
        preferCloud.run();
        Desktop.FileType config = new Desktop.FileType("Hugging Face model configuration", "json");
        inspector = new Inspector(editor, () -> desktop.fileToOpen(ModelImport.TITLE, config));
        inspectorPlace = new InspectorPlace(editor, visibility, canvas.view(), inspector);
        drawer = new Drawer(editor, desktop::browse);
        headline = new HeadlineStrip(editor.assessor());
        presentation = new Presentation(
                editor, canvas.view(), () -> visibility.presenting().set(false));
        above = new VBox(presentation.header(), headline);
        editor.showRemarksWith(this::showNotices);
        below = new StackPane(drawer, enlarge);
        StackPane.setAlignment(enlarge, Pos.TOP_RIGHT);
        StackPane.setMargin(enlarge, new Insets(6, 16, 0, 0));
        below.setMinHeight(LEAST_PANE_HEIGHT);
        canvas.view().setMinHeight(LEAST_PANE_HEIGHT);
        DifferenceMarks key = new DifferenceMarks(editor, canvas.view().board());
        StackPane page = new StackPane(canvas.view(), key);
        page.setAlignment(Pos.BOTTOM_RIGHT);
        StackPane.setMargin(key, new Insets(12, 12, 12, ZOOM_CONTROL_ROOM));
        page.setMinWidth(0);
        split.getItems().add(page);
        split.setOrientation(Orientation.VERTICAL);
        // A split pane shares out a change of height evenly, and a window that is opening goes through several.
        split.heightProperty().subscribe(() -> Platform.runLater(() -> divide(canvasShare)));
        split.addEventFilter(
                MouseEvent.MOUSE_RELEASED,
                event -> split.getDividers().forEach(divider -> canvasShare = divider.getPosition()));
        BorderPane middle = new BorderPane(split);
        middle.setTop(above);
        middle.setMinSize(0, 0);
        setMinSize(0, 0);
        setLeft(palette);
        setCenter(middle);
        middle.setRight(inspector);
        status = new StatusLine(editor, autosave, priceProblem);
        setBottom(status);
        middle.setBottom(presentation.bar());
        following = Subscription.combine(
                visibility.shown(Panel.PALETTE).subscribe(shown -> showPalette()),
                visibility.shown(Panel.INSPECTOR).subscribe(this::showInspector),
                visibility.shown(Panel.DRAWER).subscribe(this::showDrawer),
                visibility.presenting().subscribe((before, now) -> present(now)));
        if (visibility.presenting().get()) {
            present(true);
        }
        addEventHandler(WhatIfRequest.ASKED, request -> {
            drawer.askWhatIf(request.variable());
            showTab("what-if");
            makeRoomToCompare();
        });
    }

    public Editor editor() {
        return editor;
    }

    public Autosave autosave() {
        return autosave;
    }

    public CanvasBinding canvas() {
        return canvas;
    }

    public Inspector inspector() {
        return inspector;
    }

    public void close() {
        following.unsubscribe();
        editor.close();
    }

    public void searchPalette() {
        if (visibility.presenting().get()) {
            visibility.open(Panel.PALETTE);
        }
        palette.focusSearch();
    }

    public void searchInspector() {
        openInspector();
        inspector.focusSearch();
    }

    public Map<String, String> tabTitles() {
        return drawer.titles();
    }

    public void showScenarios() {
        showTab("scenarios");
        makeRoomToCompare();
    }

    public void showOptimiser() {
        showTab("optimise");
        makeRoomToCompare();
        drawer.focusOptimiser();
    }

    private void makeRoomToCompare() {
        divide(Math.min(canvasShare, COMPARING_CANVAS_SHARE));
    }

    private void divide(double share) {
        canvasShare = share;
        split.getDividers().forEach(divider -> divider.setPosition(share));
    }

    public Node headline() {
        return headline;
    }

    public void showTab(String id) {
        visibility.open(Panel.DRAWER);
        drawer.show(id);
        applyCss();
        drawer.requestFocus();
    }

    /** Moves the keyboard on by {@code step} among the parts that are shown, and round again. */
    public void focusPart(int step) {
        List<Node> parts = Stream.<Node>of(palette, headline, canvas.view(), drawer, inspector)
                .filter(part -> part.isVisible() && part.getScene() != null)
                .toList();
        int now = IntStream.range(0, parts.size())
                .filter(index -> Ui.holdsFocus(parts.get(index)))
                .findFirst()
                .orElse(-1);
        Node part = parts.get(Math.floorMod(now + step, parts.size()));
        Objects.requireNonNullElse(Ui.firstFocusable(part), part).requestFocus();
    }

    public void toggleDrawer() {
        visibility.open(Panel.DRAWER);
        divide(isDrawerLarge() ? CANVAS_SHARE : SMALL_CANVAS_SHARE);
    }

    private boolean isDrawerLarge() {
        return split.getDividerPositions()[0] < (CANVAS_SHARE + SMALL_CANVAS_SHARE) / 2;
    }

    /** Shows remarks, such as those of the file's reader, until they are dismissed. */
    public void showNotices(String heading, List<String> notices) {
        if (!notices.isEmpty() || !heading.isEmpty()) {
            above.getChildren().add(new Notices(heading, notices));
        }
    }

    private void showPalette() {
        boolean unfolded = visibility.shown(Panel.PALETTE).get();
        leave(palette, false);
        palette.setUnfolded(unfolded);
        Ui.show(palette, unfolded || !visibility.presenting().get());
    }

    private void openInspector() {
        inspectorPlace.open();
    }

    private void showInspector(boolean shown) {
        leave(inspector, shown);
        inspectorPlace.show(shown);
    }

    private void showDrawer(boolean shown) {
        leave(below, shown);
        drawer.setVisible(shown);
        if (shown) {
            split.getItems().add(below);
            divide(CANVAS_SHARE);
            split.getDividers()
                    .get(0)
                    .positionProperty()
                    .subscribe(position -> enlarge.setText(isDrawerLarge() ? "Shrink" : "Enlarge"));
        } else {
            split.getItems().remove(below);
        }
    }

    private void leave(Node panel, boolean shown) {
        if (!shown && Ui.holdsFocus(panel)) {
            canvas.view().requestFocus();
        }
    }

    private void present(boolean presenting) {
        showPalette();
        Ui.show(headline, !presenting);
        Ui.show(status, !presenting);
        presentation.setRunning(presenting);
        Platform.runLater(this::refit);
    }

    private void refit() {
        if (getScene() != null) {
            getScene().getRoot().applyCss();
            getScene().getRoot().layout();
            canvas.view().fit();
        }
    }
}
