package feedline.importer.drawio;

import feedline.design.Design;
import feedline.diagramming.Diagrams;
import feedline.diagramming.Placing;
import feedline.drawing.diagram.Boxes;
import feedline.drawing.diagram.Diagram;
import feedline.drawing.diagram.Nesting;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import feedline.kind.Kinds;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Stretches an author's arrangement until it has room for cards, which are larger than icons. Each axis is stretched
 * only where it is crowded, so whatever stood left of, above or in line with something else still does.
 */
final class CardSpacing {
    /** Centres that are this close count as being in line. */
    private static final double IN_LINE = 12;

    private static final double GAP = 32;

    /** Room beside a card with links for a line and a short label. */
    private static final double LINK_GAP = 96;

    /** The extent of something along one axis. */
    private record Extent(double start, double end) {
        Extent union(Extent other) {
            return new Extent(Math.min(start, other.start), Math.max(end, other.end));
        }

        boolean meets(Extent other, double margin) {
            return start < other.end + margin && other.start < end + margin;
        }
    }

    private final Nesting nesting;
    private final Map<String, Rect> drawn;
    private final Set<String> linked = new HashSet<>();

    private CardSpacing(Diagram diagram, Map<String, Rect> drawn) {
        this.drawn = drawn;
        nesting = new Nesting(diagram);
        diagram.connectors()
                .forEach(link -> Stream.of(link.from(), link.to()).forEach(end -> linked.addAll(nesting.lineage(end))));
    }

    /** Gives a position to every component, from the rectangle in which its author drew it. */
    static Design of(Kinds kinds, Design design, Map<String, Rect> drawn) {
        if (drawn.values().stream().map(Rect::corner).distinct().count() == 1) {
            // A program that writes a diagram may leave everything at one spot.
            return Placing.completed(kinds, design);
        }
        Diagram diagram = Diagrams.of(kinds, design, null);
        CardSpacing spreading = new CardSpacing(diagram, drawn);
        Map<String, Extent> rows = new HashMap<>();
        drawn.forEach((id, box) -> rows.put(id, new Extent(box.y(), box.bottom())));
        Map<String, Extent> across = spreading.along(true, rows, 0);
        Map<String, Extent> down = spreading.along(false, across, GAP);
        Map<String, Point> corners = new HashMap<>();
        across.forEach((id, extent) -> corners.put(
                id,
                new Point(extent.start(), Objects.requireNonNull(down.get(id)).start())));
        // Only frames that the author drew across each other are still crowded.
        return Placing.withRoomFor(kinds, Placing.at(design, corners), corners.keySet());
    }

    /** @param beside where each item lies on the other axis: those that meet there must not meet on this one */
    private Map<String, Extent> along(boolean horizontal, Map<String, Extent> beside, double margin) {
        ToDoubleFunction<String> centre =
                id -> horizontal ? boxOf(id).centre().x() : boxOf(id).centre().y();
        List<String> leaves = nesting.membersOf(null).stream()
                .flatMap(id -> nesting.withContents(id).stream())
                .filter(id -> nesting.membersOf(id).isEmpty())
                .sorted(Comparator.comparingDouble(centre))
                .toList();
        Map<String, Integer> unplaced = new HashMap<>();
        leaves.forEach(leaf -> nesting.lineage(leaf).forEach(id -> unplaced.merge(id, 1, Integer::sum)));
        Map<String, Extent> placed = new HashMap<>();
        double position = 0;
        int first = 0;
        while (first < leaves.size()) {
            double was = centre.applyAsDouble(leaves.get(first));
            int next = first + 1;
            while (next < leaves.size()
                    && centre.applyAsDouble(leaves.get(next)) - was <= IN_LINE
                    && (horizontal || isClear(leaves.get(next), leaves.subList(first, next), beside))) {
                next++;
            }
            List<String> line = leaves.subList(first, next);
            position += first == 0 ? 0 : Math.min(Sizes.CARD_WIDTH, was - centre.applyAsDouble(leaves.get(first - 1)));
            for (String leaf : line) {
                double before = lengthOf(leaf, horizontal) / 2;
                for (String id : nesting.lineage(leaf)) {
                    for (String other : nesting.membersOf(nesting.parentOf(id))) {
                        Extent passed = placed.get(other);
                        if (passed != null
                                && unplaced.getOrDefault(other, 0) == 0
                                && Objects.requireNonNull(beside.get(id))
                                        .meets(Objects.requireNonNull(beside.get(other)), margin)) {
                            double gap = horizontal && (linked.contains(id) || linked.contains(other)) ? LINK_GAP : GAP;
                            position = Math.max(position, passed.end() + gap + before);
                        }
                    }
                    before += horizontal ? Sizes.BOUNDARY_PADDING : Sizes.BOUNDARY_HEADER;
                }
            }
            position = Math.ceil(position / Sizes.GRID) * Sizes.GRID;
            for (String leaf : line) {
                double length = lengthOf(leaf, horizontal);
                Extent extent = new Extent(position - length / 2, position + length / 2);
                for (String id : nesting.lineage(leaf)) {
                    extent = placed.merge(id, extent, Extent::union);
                    unplaced.merge(id, -1, Integer::sum);
                    extent = new Extent(
                            extent.start() - (horizontal ? Sizes.BOUNDARY_PADDING : Sizes.BOUNDARY_HEADER),
                            extent.end() + Sizes.BOUNDARY_PADDING);
                }
            }
            first = next;
        }
        return placed;
    }

    /** Shapes that were drawn on top of each other take a row each. */
    private static boolean isClear(String leaf, List<String> row, Map<String, Extent> across) {
        Extent own = Objects.requireNonNull(across.get(leaf));
        return row.stream().noneMatch(other -> own.meets(Objects.requireNonNull(across.get(other)), 0));
    }

    private Rect boxOf(String id) {
        return Objects.requireNonNull(drawn.get(id), id);
    }

    private double lengthOf(String leaf, boolean horizontal) {
        Rect box = Boxes.alone(leaf, new Point(0, 0), nesting);
        return horizontal ? box.width() : box.height();
    }
}
