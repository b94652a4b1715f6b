package feedline.app.canvas.board;

import feedline.drawing.Drawing;
import feedline.drawing.diagram.Move;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What lies near an item, and where there is room, for commands that have no pointer to say where. */
public record Surroundings(Board board) {
    /** A top left corner for a new card, clear of every card and boundary, and in view if there is room. */
    public Point freeSpot() {
        return FreeSpot.in(board.drawing(), board.visibleArea());
    }

    /** A free top left corner for a block of new items, near where it is or, if that is out of view, the view's middle. */
    public Point freeSpot(Rect block, @Nullable String boundary) {
        Rect visible = board.visibleArea();
        Point middle = Sizes.snap(visible.centre().shifted(-block.width() / 2, -block.height() / 2));
        Rect wanted = visible.overlaps(block) ? block : new Rect(middle.x(), middle.y(), block.width(), block.height());
        return FreeSpot.forBlock(board.drawing(), wanted, boundary, Set.of());
    }

    /** The move that takes the selection to a free place in a boundary, or on the bare page for null. */
    public Optional<Move> movingInto(@Nullable String boundary) {
        Drawing drawing = board.drawing();
        MovingItems moving = new MovingItems(drawing, board.selection());
        Set<String> movers = Set.copyOf(moving.outermost());
        return movers.stream().map(drawing::box).reduce(Rect::union).map(block -> {
            Point corner = FreeSpot.forBlock(drawing, block, boundary, movers);
            Move shift = moving.shifted(corner.x() - block.x(), corner.y() - block.y());
            return moving.settled(new Move(shift.positions(), movers, boundary));
        });
    }

    /** The cards and boundaries that show, nearest to an item first. */
    public List<String> neighboursOf(String id) {
        Drawing drawing = board.drawing();
        Point from = drawing.extentOf(id).orElseGet(board::visibleArea).centre();
        return board.picker()
                .boxes()
                .filter(other -> !other.equals(id))
                .sorted(Comparator.comparingDouble(
                        other -> drawing.box(other).centre().distanceTo(from)))
                .toList();
    }
}
