package feedline.app.shell;

import feedline.app.canvas.CanvasView;
import feedline.app.editor.Assessor;
import feedline.app.editor.Editor;
import feedline.app.shell.desktop.Desktop;
import feedline.app.shell.workspace.Workspace;
import feedline.app.widgets.Ui;
import feedline.design.Design;
import feedline.engine.Engine;
import feedline.engine.Home;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** The real window, with file dialogs that the test answers. */
@Tag("window")
public abstract class WindowFixture extends ApplicationTest {
    public static final Engine ENGINE = Engine.standard();

    @TempDir
    public Path folder;

    @TempDir
    Path home;

    public final Deque<Path> answers = new ConcurrentLinkedDeque<>();
    final List<String> browsed = new ArrayList<>();
    public Stage stage;
    public Windows windows;
    MainWindow window;

    @Override
    public void start(Stage primary) {
        launch(null);
    }

    /** Starts as a new run of the program would, on the same home folder. */
    void launch(Path file) {
        showFirstFrame(file);
        windows.finishStarting(window);
    }

    void showFirstFrame(Path file) {
        stage = new Stage();
        windows = new Windows(new Home(home), owner -> new Desktop() {
            @Override
            public Optional<Path> fileToOpen(String title, FileType... types) {
                return Optional.ofNullable(answers.poll());
            }

            @Override
            public Optional<Path> fileToWrite(String title, FileType type, String suggestedName) {
                return Optional.ofNullable(answers.poll());
            }

            @Override
            public void browse(String address) {
                browsed.add(address);
            }
        });
        window = windows.openFirst(stage, file);
        if (!looksAtTheOutlook()) {
            window.documents().current().subscribe(open -> open.ifPresent(WindowFixture::stopEachOutlook));
        }
    }

    /** The full outlook takes hundreds of analyses after every edit, so only the tests that need it get it. */
    boolean looksAtTheOutlook() {
        return false;
    }

    private static void stopEachOutlook(Workspace workspace) {
        Assessor assessor = workspace.editor().assessor();
        assessor.changed().listen(() -> {
            if (assessor.isSettled()) {
                assessor.stopOutlook();
            }
        });
    }

    /** Ends the run without asking anything, and starts another. */
    public void restart(Path file) {
        closeWindows();
        interact(() -> launch(file));
    }

    @AfterEach
    void closeWindows() {
        release(new KeyCode[0]).release(new MouseButton[0]);
        interact(() -> {
            List<Window> open = new ArrayList<>(Window.getWindows());
            Collections.reverse(open);
            open.forEach(Window::hide);
        });
        windows.finish();
    }

    Workspace workspace() {
        return window.documents().current().get().orElseThrow();
    }

    public Editor editor() {
        return workspace().editor();
    }

    public Design design() {
        return editor().design();
    }

    public CanvasView canvas() {
        return workspace().canvas().view();
    }

    public void openVisionCampaign() {
        clickOn("#sample-vision-campaign");
        settle();
    }

    public void open(Path file) {
        answers.add(file);
        shortcut(KeyCode.O);
    }

    public void select(String id) {
        jumpTo(canvas().screenPointOf(id));
        clickOn(MouseButton.PRIMARY);
    }

    public Point2D middleOf(String query) {
        return point(query).query();
    }

    /** The robot's own moves go pixel by pixel, and each pixel of a drag repaints the canvas. */
    void jumpTo(Point2D point) {
        robotContext().getMouseRobot().move(point);
    }

    public void dragBetween(Point2D from, Point2D to) {
        jumpTo(from);
        press(MouseButton.PRIMARY);
        jumpTo(from.midpoint(to));
        jumpTo(to);
        release(MouseButton.PRIMARY);
    }

    @Override
    public FxRobot clickOn(String query, MouseButton... buttons) {
        layOut();
        Node shown = lookup(query).match(WindowFixture::isShown).query();
        scrollIntoView(shown);
        jumpTo(point(shown).query());
        return clickOn(buttons);
    }

    private void scrollIntoView(Node node) {
        Stream.iterate(node.getParent(), Objects::nonNull, Node::getParent)
                .filter(ScrollPane.class::isInstance)
                .map(ScrollPane.class::cast)
                .findFirst()
                .filter(pane -> !pane.localToScene(pane.getLayoutBounds())
                        .contains(node.localToScene(
                                node.getLayoutBounds().getCenterX(),
                                node.getLayoutBounds().getCenterY())))
                .ifPresent(pane -> {
                    interact(() -> Ui.scrollTo(pane, node, pane.getHeight() / 3));
                    layOut();
                });
    }

    public void resize(int width, int height) {
        interact(() -> {
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(width);
            stage.setHeight(height);
        });
        await(() -> stage.getScene().getWidth() == width && stage.getScene().getHeight() == height);
    }

    public void shortcut(KeyCode key) {
        push(KeyCode.SHORTCUT, key);
    }

    /** Runs the first match in the command palette. */
    public void command(String words) {
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
        write(words);
        type(KeyCode.ENTER);
        layOut();
    }

    /** Replaces a field's text, and leaves it uncommitted. */
    public void typeInto(String field, String text) {
        clickOn(field);
        shortcut(KeyCode.A);
        write(text);
    }

    /** The same in a dialog. Without a window manager, its keys would go to the main window. */
    public void typeIntoDialog(String query, String text) {
        clickOn(query);
        TextInputControl field = lookup(query).query();
        interact(field::selectAll);
        text.chars()
                .forEach(letter -> robotContext()
                        .getBaseRobot()
                        .typeKeyboard(field.getScene(), KeyCode.UNDEFINED, String.valueOf((char) letter)));
        await(() -> field.getText().equals(text));
    }

    public void enter(String field, String text) {
        typeInto(field, text);
        type(KeyCode.ENTER);
        settle();
    }

    /** Waits once, rather than after each key. */
    @Override
    public FxRobot write(String text) {
        Scene scene = listWindows().stream()
                .filter(Window::isFocused)
                .findFirst()
                .orElse(stage)
                .getScene();
        text.chars()
                .forEach(letter -> robotContext()
                        .getBaseRobot()
                        .typeKeyboard(scene, KeyCode.UNDEFINED, String.valueOf((char) letter)));
        WaitForAsyncUtils.waitForFxEvents();
        return this;
    }

    public String text(String query) {
        Node node = lookup(query).query();
        return node instanceof TextInputControl field ? field.getText() : ((Labeled) node).getText();
    }

    public boolean shows(String query) {
        return lookup(query).queryAll().stream().anyMatch(WindowFixture::isShown);
    }

    private static boolean isShown(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }

    public boolean hasDialog() {
        return lookup((Node node) -> node instanceof DialogPane).tryQuery().isPresent();
    }

    public void settle() {
        await(() ->
                editor().assessor().isSettled() && canvas().board().drawing().isComplete());
    }

    /** Waits for the condition, and then for the layout that shows it. */
    public void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(
                    2,
                    TimeUnit.MINUTES,
                    () -> WaitForAsyncUtils.asyncFx(condition).get());
        } catch (TimeoutException e) {
            throw new AssertionError("The window never reached the expected state", e);
        }
        layOut();
    }

    private void layOut() {
        WaitForAsyncUtils.waitFor(
                WaitForAsyncUtils.asyncFx(() -> List.copyOf(Window.getWindows()).forEach(open -> {
                    open.getScene().getRoot().applyCss();
                    open.getScene().getRoot().layout();
                })));
    }
}
