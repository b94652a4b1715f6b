package feedline.app.canvas.painting;

import feedline.drawing.geometry.Rect;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the parts of a tile in which two frames differ. */
final class Damage {
    /** Two areas are repainted as one if that adds no more than this many pixels. */
    private static final double MERGING_SLACK = 6000;

    private Damage() {}

    /** Rectangles of whole pixels, outside which both lists of strokes paint the tile alike. */
    static List<Rect> between(List<Stroke> before, List<Stroke> after, Rect tile) {
        Set<Stroke> earlier = new HashSet<>(before);
        Set<Stroke> later = new HashSet<>(after);
        List<Rect> areas = new ArrayList<>();
        List<Stroke> keptBefore = sift(before, later, tile, areas);
        List<Stroke> keptAfter = sift(after, earlier, tile, areas);
        // The same strokes in another order, or one of them twice, may look different too.
        return keptBefore.equals(keptAfter) ? areas : List.of(tile);
    }

    /** Returns the strokes that the other frame has too, and adds the areas of the rest. */
    private static List<Stroke> sift(List<Stroke> strokes, Set<Stroke> others, Rect tile, List<Rect> areas) {
        List<Stroke> common = new ArrayList<>();
        for (Stroke stroke : strokes) {
            if (others.contains(stroke)) {
                common.add(stroke);
            } else {
                add(areas, Tile.pixelsOf(stroke).within(tile));
            }
        }
        return common;
    }

    private static void add(List<Rect> areas, Rect area) {
        for (int i = 0; i < areas.size(); i++) {
            Rect both = areas.get(i).union(area);
            if (sizeOf(both) <= sizeOf(areas.get(i)) + sizeOf(area) + MERGING_SLACK) {
                areas.remove(i);
                add(areas, both);
                return;
            }
        }
        areas.add(area);
    }

    private static double sizeOf(Rect area) {
        return area.width() * area.height();
    }
}
