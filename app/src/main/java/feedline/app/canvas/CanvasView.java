package feedline.app.canvas;

import feedline.app.canvas.board.Board;
import feedline.app.canvas.board.CanvasActions;
import feedline.app.canvas.board.Feedback;
import feedline.app.canvas.board.Viewport;
import feedline.app.canvas.gesture.Gestures;
import feedline.app.canvas.painting.BoardPainter;
import feedline.app.canvas.painting.LinkKey;
import feedline.app.canvas.painting.Notice;
import feedline.app.canvas.painting.ScreenColours;
import feedline.app.canvas.painting.Spotlight;
import feedline.app.canvas.painting.TiledPage;
import feedline.app.editor.Worker;
import feedline.drawing.diagram.Diagram;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Ink;
import feedline.drawing.style.Painter;
import feedline.drawing.style.VendorIcons;
import feedline.drawing.style.Zoom;
import feedline.quantity.Format;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeType;
import org.jspecify.annotations.Nullable;

/** Shows a diagram and lets the user select, move and link its items. Use it on the JavaFX thread. */
public final class CanvasView extends Region {
    private static final String HINT = "Drag a component here from the palette.";
    private static final double CONTROL_MARGIN = 8;
    private static final String NAME = "Design canvas";

    private final LinkKey key = new LinkKey();
    private final TiledPage page = new TiledPage();
    private final Notice notice = new Notice();
    private final Rectangle focusRing = new Rectangle();
    private final ZoomControl zoomControl;
    private final NameField nameField = new NameField(this);
    private final PaintingDelay delay = new PaintingDelay(this::requestLayout);
    private final Board board;
    private final Gestures gestures;
    private final Framing framing;

    private boolean dark;
    private boolean presenting;
    private @Nullable Spotlight spotlight;
    private VendorIcons icons = VendorIcons.NONE;
    private boolean focusShown;
    private boolean figuresDue;
    private long paintedRevision = -1;

    /** @param router where links are routed */
    public CanvasView(CanvasActions actions, Worker router) {
        board = new Board(actions, router, this::requestLayout);
        gestures = new Gestures(board);
        framing = new Framing(board, this::fitting);
        zoomControl = new ZoomControl(this);
        new CanvasInput(this, page, board, gestures).listen();
        focusRing.setManaged(false);
        focusRing.setMouseTransparent(true);
        focusRing.setFill(null);
        focusRing.setStrokeType(StrokeType.INSIDE);
        focusRing.setStrokeWidth(2);
        getChildren().addAll(page, key.node(), notice, focusRing, zoomControl, nameField);
        getStyleClass().add("canvas-view");
        setMinSize(0, 0);
        setPrefSize(800, 500);
        setFocusTraversable(true);
        setAccessibleText(NAME);
        setAccessibleHelp("Page Down and Page Up select the next and the previous item. Arrows move it, Enter edits it,"
                + " and Shift+F10 lists what else can be done.");
        focusedProperty().addListener(property -> requestLayout());
        focusVisibleProperty().addListener((property, before, visible) -> showFocus(visible));
    }

    public Board board() {
        return board;
    }

    /** Shows a diagram without scrolling: its cards at once, and its links as soon as they are routed. */
    public void show(Diagram diagram) {
        gestures.show(diagram);
    }

    /** Says whether the diagram is about to get new figures, which are worth a short wait. */
    public void setFiguresDue(boolean due) {
        figuresDue = due;
        requestLayout();
    }

    /** Paints the screen in dark colours. Exports stay light. */
    public void setDark(boolean dark) {
        this.dark = dark;
        page.invalidate();
        requestLayout();
    }

    public void setIcons(VendorIcons icons) {
        this.icons = icons;
        page.invalidate();
        requestLayout();
    }

    /** Gives the diagram the whole view, without the key and the zoom buttons, and lets fitting enlarge it. */
    public void setPresenting(boolean presenting) {
        this.presenting = presenting;
        zoomControl.setVisible(!presenting);
        key.node().setOpacity(presenting ? 0 : 1);
        page.invalidate();
        requestLayout();
    }

    /** Dims all but one link and its ends, or nothing for null. */
    public void light(@Nullable Spotlight wanted) {
        if (!Objects.equals(wanted, spotlight)) {
            spotlight = wanted;
            page.invalidate();
            fit();
        }
    }

    public void select(Set<String> ids) {
        board.setSelection(ids);
        setAccessibleText(NAME
                + (ids.isEmpty()
                        ? ""
                        : ": " + board.onlySelected().map(board::nameOf).orElse(Format.count(ids.size(), "item"))
                                + " selected"));
    }

    /** Takes the focus, and shows that it has. */
    public void focusByKeyboard() {
        requestFocus();
        showFocus(true);
    }

    void showFocus(boolean shown) {
        focusShown = shown;
        requestLayout();
    }

    /** Opens a field over a card or boundary. Its text is passed on unless Escape drops it. */
    public void editText(String id, String text, Consumer<String> accepted) {
        finishEditingText();
        reveal(Set.of(id));
        nameField.open(board.drawing().diagram(), id, text, accepted);
        requestLayout();
    }

    public void finishEditingText() {
        nameField.close(true);
    }

    /** Where a menu about the selection should open. */
    public Point2D screenPointOfSelection() {
        return board.selection().stream()
                .filter(id -> board.drawing().extentOf(id).isPresent())
                .min(Comparator.naturalOrder())
                .map(this::screenPointOf)
                .filter(point -> toPage(point.getX(), point.getY()).isPresent())
                .orElseGet(() -> localToScreen(getWidth() / 2, getHeight() / 2));
    }

    /** Scrolls, and zooms out if need be, until the items are in view. Unknown ids are ignored. */
    public void reveal(Collection<String> ids) {
        framing.reveal(ids);
    }

    /** Fits the whole diagram if any of these items is mostly out of view. */
    public void fitIfHidden(Collection<String> ids) {
        framing.fitIfHidden(ids);
    }

    /** Shows the whole diagram, at 100% at most. May be called before the view has a size. */
    public void fit() {
        framing.fit();
    }

    private Viewport fitting(Rect extent) {
        return presenting
                ? framing.forPresenting(extent, spotlight == null ? List.of() : spotlight.items())
                : key.fitting(board.drawing(), extent, framing.room(), zoomControlBox());
    }

    /** Makes a change to the view's size that leaves the diagram where it is. */
    public void resizeInPlace(Runnable resizing) {
        framing.withoutRefitting(resizing);
    }

    public void zoomIn() {
        zoomTo(board.viewport().nextStop());
    }

    public void zoomOut() {
        zoomTo(board.viewport().previousStop());
    }

    public void resetZoom() {
        zoomTo(1);
    }

    /** The scale, where 1 is 100%. */
    public double zoom() {
        return board.viewport().zoom();
    }

    private void zoomTo(double zoom) {
        board.setViewport(board.viewport().zoomed(zoom, view().centre()));
    }

    /** The place on the page under a point of the screen; empty outside the view. */
    public Optional<Point> toPage(double screenX, double screenY) {
        return Optional.ofNullable(screenToLocal(screenX, screenY))
                .map(local -> new Point(local.getX(), local.getY()))
                .filter(view()::contains)
                .map(board.viewport()::toPage);
    }

    /** Shows where a card would land, or nothing while the pointer is outside the view. */
    public void previewDrop(String icon, String title, double screenX, double screenY) {
        board.setFeedback(toPage(screenX, screenY)
                .<Feedback>map(centre -> new Feedback.Dropping(icon, title, centre))
                .orElse(Feedback.NONE));
    }

    public void endPreview() {
        board.setFeedback(Feedback.NONE);
    }

    /** Where to click an item. */
    public Point2D screenPointOf(String id) {
        return toScreen(board.picker().pointOf(id));
    }

    public Point2D toScreen(Point onPage) {
        Point inView = board.viewport().toView(onPage);
        return localToScreen(inView.x(), inView.y());
    }

    /** Also paints, so that any number of changes cost one painting a frame. */
    @Override
    protected void layoutChildren() {
        page.resize(getWidth(), getHeight());
        framing.update(view());
        zoomControl.show(zoom());
        Rect control = zoomControlBox();
        zoomControl.resizeRelocate(control.x(), control.y(), control.width(), control.height());
        nameField.follow(board);
        if (delay.allowsPainting(board.drawing().isComplete() && !figuresDue) || gestures.isActive()) {
            paint();
        }
    }

    private void paint() {
        if (paintedRevision != board.revision()) {
            paintedRevision = board.revision();
            page.invalidate();
        }
        page.show(board.viewport(), dark, this::paintPage);
        key.show(board.drawing().diagram(), zoomControlBox(), dark);

        notice.show(dark, painter -> new BoardPainter(board, painter).paintNotes(view(), HINT));
        focusRing.setVisible(focusShown && isFocused());
        focusRing.setWidth(getWidth());
        focusRing.setHeight(getHeight());
        focusRing.setStroke(ScreenColours.of(Ink.ACCENT, dark));
    }

    /** Paints, in the page's coordinates, what the view shows of an area. */
    public void paintPage(Painter surface, Rect area) {
        Painter painter = icons.over(surface);
        Zoom zoom = new Zoom(zoom(), presenting);
        new BoardPainter(board, painter).paintPage(area, zoom);
        if (spotlight != null) {
            spotlight.paint(painter, board.drawing(), area, zoom);
        }
    }

    private Rect zoomControlBox() {
        double height = snapSizeY(zoomControl.prefHeight(-1));
        return new Rect(
                CONTROL_MARGIN,
                snapPositionY(getHeight() - CONTROL_MARGIN - height),
                snapSizeX(zoomControl.prefWidth(-1)),
                height);
    }

    private Rect view() {
        return new Rect(0, 0, getWidth(), getHeight());
    }
}
