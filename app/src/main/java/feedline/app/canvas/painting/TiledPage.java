package feedline.app.canvas.painting;

import feedline.app.canvas.board.Viewport;
import feedline.app.canvas.painting.Tile.Place;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Painter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Group;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;

/** The page on the screen, in tiles: panning slides them, and an edit paints only those that it changes. */
public final class TiledPage extends Pane {
    /** How far, in the view, a selection's ring or a mark may lie from its item. */
    private static final double RING_REACH = 64;

    /** Half a pixel puts lines of one pixel on the screen's grid, where they are sharp. */
    private static final Point PIXEL_CENTRE = new Point(0.5, 0.5);

    /** So many views' worth of tiles are kept, so that panning back paints nothing. */
    private static final int VIEWS_KEPT = 3;

    /** JavaFX redraws all of a parent if over twelve of its children change, so the tiles are grouped by row. */
    private static final int ROW_GROUPS = 10;

    /** The longest out of view comes first. */
    private final Map<Place, Tile> tiles = new LinkedHashMap<>();

    private final List<Group> rows =
            Stream.generate(Group::new).limit(ROW_GROUPS).toList();
    private final Ground ground = new Ground();
    private final Rectangle backdrop = new Rectangle();

    /** Holds the dots and the tiles at their places on the zoomed page, so that panning moves one node. */
    private final Group sheet = new Group(ground);

    private Rect covered = new Rect(0, 0, 0, 0);

    private final Set<Place> upToDate = new HashSet<>();
    private final Rectangle clip = new Rectangle();
    private Recording recording = new Recording(1, PIXEL_CENTRE, false);

    public TiledPage() {
        setManaged(false);
        setClip(clip);
        sheet.getChildren().addAll(rows);
        sheet.setManaged(false);
        backdrop.setManaged(false);
        backdrop.setMouseTransparent(true);
        getChildren().addAll(backdrop, sheet);
        // The backdrop covers it all, so JavaFX need not paint what lies behind.
        setOpaqueInsets(Insets.EMPTY);
    }

    /** Says that the page may have changed, or its zoom or theme. */
    public void invalidate() {
        upToDate.clear();
    }

    /** {@code page} paints, in the page's coordinates, whatever lies in an area. */
    public void show(Viewport viewport, boolean dark, BiConsumer<Painter, Rect> page) {
        clip.setWidth(getWidth());
        clip.setHeight(getHeight());
        Point zero = viewport.toView(new Point(0, 0));
        double left = snapPositionX(zero.x() - 0.5);
        double top = snapPositionY(zero.y() - 0.5);
        backdrop.setWidth(getWidth());
        backdrop.setHeight(getHeight());
        backdrop.setFill(ScreenColours.of(Ground.FILL, dark));
        sheet.setLayoutX(left);
        sheet.setLayoutY(top);
        Rect area = new Place(Place.indexOf(-left), Place.indexOf(-top))
                .inPixels()
                .union(new Place(Place.indexOf(getWidth() - left), Place.indexOf(getHeight() - top)).inPixels());
        if (upToDate.isEmpty() || !area.equals(covered)) {
            covered = area;
            ground.show(area, viewport.zoom(), dark);
            cover(placesIn(area), viewport, dark, page);
        }
    }

    private void cover(Set<Place> inView, Viewport viewport, boolean dark, BiConsumer<Painter, Rect> page) {
        List<Place> stale = new ArrayList<>();
        for (Place place : inView) {
            Tile tile = Objects.requireNonNullElseGet(tiles.remove(place), () -> freeTile(place, inView));
            tiles.put(place, tile);
            tile.setLayoutX(place.inPixels().x());
            tile.setLayoutY(place.inPixels().y());
            if (upToDate.add(place)) {
                stale.add(place);
            }
        }
        if (!stale.isEmpty()) {
            repaint(stale, viewport.zoom(), dark, page);
        }
        tiles.forEach((place, tile) -> tile.setVisible(!tile.isEmpty() && inView.contains(place)));
    }

    private void repaint(List<Place> stale, double zoom, boolean dark, BiConsumer<Painter, Rect> page) {
        Rect area = stale.stream().map(Place::inPixels).reduce(Rect::union).orElseThrow();
        if (recording.isFor(zoom, dark)) {
            recording.restart();
        } else {
            recording = new Recording(zoom, PIXEL_CENTRE, dark);
        }
        page.accept(recording, new Viewport(new Point(0, 0), zoom).toPage(area.grown(RING_REACH)));
        List<List<Stroke>> cells = dealt(recording.strokes(), area);
        for (Place place : stale) {
            List<Stroke> strokes = cells.get(cellOf(area, place.column(), place.row()));
            Objects.requireNonNull(tiles.get(place)).show(place, strokes);
        }
    }

    /** The strokes that touch each tile of an area, row by row. */
    private static List<List<Stroke>> dealt(List<Stroke> strokes, Rect area) {
        List<List<Stroke>> cells = new ArrayList<>();
        while (cells.size() < area.width() / Tile.SIZE * area.height() / Tile.SIZE) {
            cells.add(new ArrayList<>());
        }
        for (Stroke stroke : strokes) {
            Rect pixels = Tile.pixelsOf(stroke);
            if (pixels.overlaps(area)) {
                Rect part = pixels.within(area);
                for (long row = Place.indexOf(part.y()); row * Tile.SIZE < part.bottom(); row++) {
                    for (long column = Place.indexOf(part.x()); column * Tile.SIZE < part.right(); column++) {
                        cells.get(cellOf(area, column, row)).add(stroke);
                    }
                }
            }
        }
        return cells;
    }

    private static int cellOf(Rect area, long column, long row) {
        return (int) ((row - area.y() / Tile.SIZE) * (area.width() / Tile.SIZE) + column - area.x() / Tile.SIZE);
    }

    private static Set<Place> placesIn(Rect zoomed) {
        Set<Place> places = new HashSet<>();
        for (long row = Place.indexOf(zoomed.y()); row < Place.indexOf(zoomed.bottom()); row++) {
            for (long column = Place.indexOf(zoomed.x()); column < Place.indexOf(zoomed.right()); column++) {
                places.add(new Place(column, row));
            }
        }
        return places;
    }

    private Tile freeTile(Place place, Set<Place> inView) {
        Tile tile = tiles.size() < VIEWS_KEPT * inView.size() ? new Tile() : evictTile(inView);
        Group row = rows.get(Math.floorMod(place.row(), ROW_GROUPS));
        if (!row.equals(tile.getParent())) {
            row.getChildren().add(tile);
        }
        return tile;
    }

    private Tile evictTile(Set<Place> inView) {
        Place oldest = tiles.keySet().stream()
                .filter(place -> !inView.contains(place))
                .findFirst()
                .orElseThrow();
        upToDate.remove(oldest);
        return Objects.requireNonNull(tiles.remove(oldest));
    }
}
