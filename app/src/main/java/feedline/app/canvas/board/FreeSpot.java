package feedline.app.canvas.board;

import feedline.drawing.Drawing;
import feedline.drawing.diagram.Nesting;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds where a new card can go without touching anything. */
public final class FreeSpot {
    /** Leaves room for the label of a link to a neighbour. */
    private static final double SIDE_ROOM = 128;

    private static final double HEAD_ROOM = 48;
    private static final int MOST_TRIED = 64;

    private FreeSpot() {}

    /** The free top left corner nearest the middle of {@code visible}; beside the drawing if the view is full. */
    public static Point in(Drawing drawing, Rect visible) {
        Point wanted = cornerOfCardAround(visible.centre());
        List<Rect> taken = drawing.nesting().membersOf(null).stream()
                .map(drawing::box)
                .map(box -> new Rect(
                        box.x() - SIDE_ROOM,
                        box.y() - HEAD_ROOM,
                        box.width() + 2 * SIDE_ROOM,
                        box.height() + 2 * HEAD_ROOM))
                .toList();
        Stream<Point> beside = taken.stream()
                .flatMap(area -> Stream.of(
                        new Point(area.right(), area.y() + HEAD_ROOM),
                        new Point(area.x() + SIDE_ROOM, area.bottom()),
                        new Point(area.x() - Sizes.CARD_WIDTH, area.y() + HEAD_ROOM),
                        new Point(area.x() + SIDE_ROOM, area.y() - Sizes.CARD_HEIGHT),
                        // Snapping cannot pull this one back, so the rightmost item always offers a free place.
                        new Point(area.right() + Sizes.GRID, wanted.y())))
                .map(Sizes::snap);
        return Stream.concat(Stream.of(wanted), beside)
                .sorted(Comparator.comparing((Point corner) -> !visible.contains(Sizes.cardAt(corner)))
                        .thenComparingDouble(wanted::distanceTo))
                .filter(corner -> taken.stream().noneMatch(Sizes.cardAt(corner)::overlaps))
                .findFirst()
                .orElseThrow();
    }

    public static Point cornerOfCardAround(Point centre) {
        return Sizes.snap(centre.shifted(-Sizes.CARD_WIDTH / 2, -Sizes.CARD_HEIGHT / 2));
    }

    /**
     * The corner nearest to its own where a block touches nothing, and if possible where the boundary that is to hold it
     * can grow without doing so.
     *
     * @param leaving items that are no obstacle, since they are the block
     */
    public static Point forBlock(Drawing drawing, Rect block, @Nullable String boundary, Set<String> leaving) {
        Nesting nesting = drawing.nesting();
        List<String> around = boundary == null ? List.of() : nesting.lineage(boundary);
        List<Rect> siblings = boxesIn(drawing, boundary, leaving);
        Rect home = boundary == null ? block : drawing.box(boundary);
        Point wanted = boundary == null || (home.contains(block) && !siblings.isEmpty())
                ? block.corner()
                : home.corner().shifted(Sizes.BOUNDARY_PADDING, Sizes.BOUNDARY_HEADER);
        Set<String> passed = new HashSet<>(leaving);
        passed.addAll(around);
        List<List<Rect>> outsiders = around.stream()
                .map(id -> boxesIn(drawing, nesting.parentOf(id), passed))
                .toList();
        Stream<Point> beside = siblings.stream()
                .flatMap(box -> Stream.of(
                        new Point(box.x(), box.bottom() + HEAD_ROOM),
                        new Point(box.right() + SIDE_ROOM, box.y()),
                        new Point(box.x(), box.y() - HEAD_ROOM - block.height()),
                        new Point(box.x() - SIDE_ROOM - block.width(), box.y())));
        List<Rect> free = Stream.concat(Stream.of(wanted), beside)
                .sorted(Comparator.comparingDouble(wanted::distanceTo))
                .map(corner -> new Rect(corner.x(), corner.y(), block.width(), block.height()))
                .filter(box -> siblings.stream().noneMatch(box.grown(HEAD_ROOM / 2)::overlaps))
                .limit(MOST_TRIED)
                .toList();
        return free.stream()
                .filter(box -> leavesRoom(drawing, box, around, outsiders))
                .findFirst()
                .orElse(free.get(0))
                .corner();
    }

    private static boolean leavesRoom(Drawing drawing, Rect member, List<String> around, List<List<Rect>> outsiders) {
        Rect grown = member;
        for (int level = 0; level < around.size(); level++) {
            grown = Sizes.frameAround(grown).union(drawing.box(around.get(level)));
            if (outsiders.get(level).stream().anyMatch(grown::overlaps)) {
                return false;
            }
        }
        return true;
    }

    private static List<Rect> boxesIn(Drawing drawing, @Nullable String boundary, Set<String> except) {
        return drawing.nesting().membersOf(boundary).stream()
                .filter(id -> !except.contains(id))
                .map(drawing::box)
                .toList();
    }
}
