package feedline.drawing.layout;

import feedline.drawing.diagram.Diagram;
import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the many cards that are linked only to hubs, such as pools on one file system, and sets them in a grid. */
final class Fans {
    /** The shape of the canvas in a small window. */
    private static final double PAGE_ASPECT = 2.4;

    /** What usually lies to the left of a grid: its hub, and whatever feeds that. */
    private static final double LEAD = 2 * Sizes.CARD_WIDTH + Sizes.COLUMN_GAP;

    /** The other ends of each item's links, in the order of the links. */
    private final Map<String, Map<String, Tie>> partners = new HashMap<>();

    /** Another item, and whether the first link between the two comes from it. */
    private record Tie(String other, boolean incoming) {}

    Fans(Diagram diagram) {
        for (Connector link : diagram.connectors()) {
            partners.computeIfAbsent(link.from(), unused -> new LinkedHashMap<>())
                    .putIfAbsent(link.to(), new Tie(link.to(), false));
            partners.computeIfAbsent(link.to(), unused -> new LinkedHashMap<>())
                    .putIfAbsent(link.from(), new Tie(link.from(), true));
        }
    }

    boolean isHub(String id) {
        return partnersOf(id).size() >= Sizes.FEWEST_IN_BUNDLE;
    }

    /** The keys of the blocks that belong in one grid, for each grid. Each block is given as the ids of its items. */
    List<List<String>> among(Map<String, Set<String>> blocks) {
        Map<Tie, List<String>> byHub = new LinkedHashMap<>();
        blocks.forEach((key, items) -> {
            List<Tie> outside = items.stream()
                    .sorted()
                    .flatMap(id -> partnersOf(id).stream())
                    .filter(tie -> !items.contains(tie.other()))
                    .toList();
            int own = items.stream().mapToInt(id -> partnersOf(id).size()).max().orElse(0);
            if (!outside.isEmpty()
                    && outside.stream()
                            .map(Tie::other)
                            .allMatch(id -> isHub(id) && partnersOf(id).size() > own)) {
                byHub.computeIfAbsent(outside.get(0), unused -> new ArrayList<>())
                        .add(key);
            }
        });
        return byHub.values().stream()
                .filter(fan -> fan.size() >= Sizes.FEWEST_IN_BUNDLE)
                .toList();
    }

    /** The corners of blocks of these sizes, down one column after another, with room for a bundle before each. */
    static List<Point> grid(Collection<Rect> sizes) {
        double pitch = sizes.stream().mapToDouble(Rect::width).max().orElse(0) + Sizes.BUNDLE_GAP;
        double total = sizes.stream()
                .mapToDouble(size -> size.height() + Sizes.ROW_GAP)
                .sum();
        int columns = 1;
        while (total / columns > (LEAD + (columns + 1) * pitch) / PAGE_ASPECT && columns < sizes.size()) {
            columns++;
        }
        int rows = (sizes.size() + columns - 1) / columns;
        List<Rect> all = List.copyOf(sizes);
        double[] tops = new double[rows + 1];
        for (int row = 0; row < rows; row++) {
            for (int i = row; i < all.size(); i += rows) {
                tops[row + 1] = Math.max(tops[row + 1], tops[row] + all.get(i).height() + Sizes.ROW_GAP);
            }
        }
        List<Point> corners = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            int column = i / rows;
            corners.add(new Point(column * pitch, tops[i % rows]));
        }
        return corners;
    }

    private Collection<Tie> partnersOf(String id) {
        return partners.getOrDefault(id, Map.of()).values();
    }
}
