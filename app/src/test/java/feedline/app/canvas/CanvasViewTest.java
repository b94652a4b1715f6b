package feedline.app.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.testfx.util.WaitForAsyncUtils.waitFor;
import static org.testfx.util.WaitForAsyncUtils.waitForFxEvents;

import feedline.app.canvas.painting.Fonts;
import feedline.app.editor.Worker;
import feedline.drawing.diagram.Diagram;
import feedline.drawing.diagram.Move;
import feedline.drawing.geometry.Point;
import feedline.drawing.style.Colour;
import feedline.drawing.style.Ink;
import feedline.drawing.style.TextStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Scene;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;

@Tag("window")
class CanvasViewTest extends ApplicationTest {
    private static final Diagram EMPTY = new Diagram("", "", List.of(), List.of(), List.of());

    private final RecordingOwner owner = new RecordingOwner();
    private CanvasView view;

    @Override
    public void start(Stage stage) {
        Fonts.load();
        view = new CanvasView(owner, new Worker(Runnable::run, Runnable::run));
        owner.canvas = view::show;
        view.show(owner.diagram);
        view.fit();
        stage.setScene(new Scene(view, 1200, 700));
        stage.setX(0);
        stage.setY(0);
        stage.setWidth(1200);
        stage.setHeight(700);
        stage.show();
    }

    @AfterEach
    void letGo() {
        release(new KeyCode[0]).release(new MouseButton[0]);
    }

    @Test
    void clicksSelectCardsLinksAndBoundaries() {
        clickOn(view.screenPointOf("pool"));
        press(KeyCode.SHIFT).clickOn(view.screenPointOf("link:read")).release(KeyCode.SHIFT);
        clickOn(view.screenPointOf("storage"));
        type(KeyCode.ESCAPE);

        assertThat(owner.selections)
                .containsExactly(Set.of("pool"), Set.of("pool", "link:read"), Set.of("storage"), Set.of());
    }

    @Test
    void aCardIsDraggedNudgedAndDeleted() {
        drag(view.screenPointOf("lake")).dropBy(0, 160);
        type(KeyCode.RIGHT).push(KeyCode.SHIFT, KeyCode.UP).type(KeyCode.DELETE);

        assertThat(owner.moves)
                .extracting(move -> move.positions().get("lake"))
                .containsExactly(new Point(32, 256), new Point(40, 256), new Point(40, 216));
        assertThat(owner.deletions).isOne();
    }

    @Test
    void escapeDropsADrag() {
        drag(view.screenPointOf("lake")).moveBy(0, 160).type(KeyCode.ESCAPE).drop();

        assertThat(owner.selections).containsExactly(Set.of("lake"));
        assertThat(owner.moves).isEmpty();
    }

    @Test
    void aLinkIsDrawnFromAHandleUnlessRefused() {
        drag(ScreenPoints.linkHandleOf(view, "lake")).moveTo(view.screenPointOf("slurm"));
        assertThat(pixelsOf(Ink.BAD_TINT, view.screenPointOf("slurm"))).isPositive();
        drop();
        assertThat(pixelsOf(Ink.BAD_TINT, view.screenPointOf("slurm"))).isZero();

        drag(ScreenPoints.linkHandleOf(view, "lake")).dropTo(view.screenPointOf("scratch"));

        assertThat(owner.links).containsExactly("lake>scratch");
    }

    @Test
    void whatGesturesLeaveOnTheScreenIsWhatPaintingItAllAgainGives() {
        compareWithPaintingAgain();
        interact(() -> {
            view.fit();
            view.zoomOut();
            view.zoomOut();
            view.zoomOut();
        });
        compareWithPaintingAgain();
    }

    private void compareWithPaintingAgain() {
        int[] atFirst = pixels();
        drag(view.screenPointOf("lake")).moveBy(130, 210).moveBy(-90, 40).drop();
        drag(view.screenPointOf("pool")).moveBy(0, 300).type(KeyCode.ESCAPE).drop();
        drag(view.screenPointOf("pool"), MouseButton.MIDDLE).moveBy(-600, 300).dropBy(470, -220);
        clickOn(view.screenPointOf("link:read"));
        int[] patched = pixels();

        interact(() -> view.setDark(true));
        pixels();
        interact(() -> view.setDark(false));

        assertThat(Arrays.equals(patched, atFirst)).isFalse();
        assertThat(Arrays.mismatch(patched, pixels())).isEqualTo(-1);
    }

    private int[] pixels() {
        int[] pixels = new int[1200 * 600];
        interact(() -> view.snapshot(null, null)
                .getPixelReader()
                .getPixels(0, 0, 1200, 600, PixelFormat.getIntArgbInstance(), pixels, 0, 1200));
        return pixels;
    }

    @Test
    void theOtherButtonsAndTheSpaceBarPan() {
        Point2D before = view.screenPointOf("lake");

        drag(before, MouseButton.MIDDLE).dropBy(20, 0);
        drag(view.screenPointOf("lake"), MouseButton.SECONDARY).dropBy(0, 30);
        press(KeyCode.SPACE).drag(view.screenPointOf("lake")).dropBy(20, 0).release(KeyCode.SPACE);

        assertThat(view.screenPointOf("lake").distance(before.add(40, 30))).isLessThan(1);
        assertThat(owner.moves).isEmpty();
    }

    @Test
    void theWheelScrollsOrZoomsAtThePointer() {
        Point2D pool = view.screenPointOf("pool");

        moveTo(pool).press(KeyCode.CONTROL).scroll(3, VerticalDirection.UP).release(KeyCode.CONTROL);
        double zoom = view.zoom();

        assertThat(zoom).isNotEqualTo(1);
        assertThat(view.screenPointOf("pool").distance(pool)).isLessThan(1);

        scroll(5, VerticalDirection.UP);

        assertThat(view.zoom()).isEqualTo(zoom);
        assertThat(view.screenPointOf("pool").distance(pool)).isGreaterThan(4);
    }

    @Test
    void theZoomControlStepsResetsAndFits() {
        Point2D fitted = view.screenPointOf("lake");

        clickOn("#zoom-in").clickOn("#zoom-in").clickOn("#zoom-out");
        assertThat(lookup("#zoom-level").queryButton().getText()).isEqualTo("125%");
        clickOn("#zoom-level");
        assertThat(view.zoom()).isEqualTo(1);
        drag(fitted, MouseButton.MIDDLE).dropBy(50, 50).clickOn("#zoom-fit");

        assertThat(view.screenPointOf("lake")).isEqualTo(fitted);
    }

    @Test
    void revealingBringsAFarCardIntoView() {
        interact(() -> owner.moved(new Move(Map.of("lake", new Point(-5000, 3000)), Set.of(), null)));
        assertThat(pageUnder(view.screenPointOf("lake"))).isEmpty();

        interact(() -> view.reveal(Set.of("lake", "unknown")));

        assertThat(pageUnder(view.screenPointOf("lake"))).contains(new Point(-4900, 3028));
    }

    @Test
    void theOwnersSelectionAndHighlightShowWithoutAnEcho() {
        Point2D edge = ScreenPoints.linkHandleOf(view, "lake");
        assertThat(pixelsOf(Ink.ACCENT, edge) + pixelsOf(Ink.HIGHLIGHT, edge)).isZero();

        interact(() -> {
            view.select(Set.of("lake"));
            view.board().setHighlighted(Set.of("lake"));
        });

        assertThat(pixelsOf(Ink.ACCENT, edge)).isPositive();
        assertThat(pixelsOf(Ink.HIGHLIGHT, edge)).isPositive();
        assertThat(owner.selections).isEmpty();
    }

    @Test
    void aDropIsPreviewedAndFindsItsBoundary() {
        Point2D between = view.screenPointOf("pool").midpoint(view.screenPointOf("slurm"));
        Point2D edge = between.add(100, 0);

        interact(() -> view.previewDrop("lustre", "Managed Lustre", between.getX(), between.getY()));
        assertThat(pixelsOf(Ink.ACCENT, edge)).isPositive();
        interact(view::endPreview);

        assertThat(pixelsOf(Ink.ACCENT, edge)).isZero();
        assertThat(pageUnder(between).flatMap(point -> view.board().picker().boundaryAt(point, id -> true)))
                .contains("compute");
    }

    @Test
    void anEmptyDiagramShowsTheHint() {
        Point2D middle = view.localToScreen(view.getWidth() / 2, view.getHeight() / 2);
        interact(() -> view.show(EMPTY));
        assertThat(pixelsOf(Ink.MUTED, middle)).isPositive();

        interact(() -> view.show(owner.diagram));

        assertThat(pixelsOf(Ink.MUTED, middle)).isZero();
    }

    @Test
    void aCutNameShowsInFullInATooltip() throws TimeoutException {
        moveTo(view.screenPointOf("lake")).moveBy(2, 0);
        waitFor(30, TimeUnit.SECONDS, () -> !tooltips().isEmpty());

        assertThat(tooltips()).containsExactly("A lake whose name is far too long for even two lines of its card");

        moveTo(view.screenPointOf("pool"));

        assertThat(tooltips()).isEmpty();
    }

    @Test
    void theFontIsTheOneThatTextWasFittedWith() {
        assertThat(Fonts.of(TextStyle.NAME).getName()).isEqualTo("Inter SemiBold");
        assertThat(Fonts.of(TextStyle.BODY).getFamily()).isEqualTo("Inter");
    }

    private List<String> tooltips() {
        return listWindows().stream()
                .filter(window -> window instanceof Tooltip && window.isShowing())
                .map(window -> ((Tooltip) window).getText())
                .toList();
    }

    private Optional<Point> pageUnder(Point2D screen) {
        return view.toPage(screen.getX(), screen.getY());
    }

    /** Counts the pixels of a colour within 40 of a point of the screen. */
    private long pixelsOf(Colour colour, Point2D screen) {
        waitForFxEvents();
        List<Image> shot = new ArrayList<>();
        interact(() -> shot.add(view.snapshot(null, null)));
        Point2D centre = view.screenToLocal(screen);
        return IntStream.rangeClosed(-40, 40)
                .flatMap(dx -> IntStream.rangeClosed(-40, 40)
                        .map(dy -> shot.get(0)
                                .getPixelReader()
                                .getArgb((int) centre.getX() + dx, (int) centre.getY() + dy)))
                .filter(argb -> (argb & 0xffffff) == colour.rgb())
                .count();
    }
}
