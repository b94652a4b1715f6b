package feedline.app.canvas.gesture;

import feedline.app.canvas.board.Board;
import feedline.app.canvas.board.Feedback;
import feedline.app.canvas.board.Guides;
import feedline.app.canvas.board.MovingItems;
import feedline.app.canvas.board.Picker;
import feedline.app.canvas.board.Pointer;
import feedline.app.canvas.board.Pointer.Intent;
import feedline.app.canvas.board.Viewport;
import feedline.drawing.Drawing;
import feedline.drawing.diagram.Move;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Drags the selection along guides or the grid, into and out of boundaries, always starting from the drawing as it was at the press. */
final class MoveGesture implements Gesture {
    /** How near, in the view, an edge must come to be pulled into line. */
    private static final double GUIDE_REACH = 6;

    private final Board board;
    private final Drawing snapshot;
    private final String grabbed;
    private final Point start;
    private final boolean adding;
    private final Set<String> selection = new HashSet<>();
    private final MovingItems dragged;
    private @Nullable Move move;
    private Drawing preview;
    private @Nullable String refusal;
    private Viewport guidedView;
    private Guides guides;

    MoveGesture(Board board, String grabbed, Point start, boolean adding) {
        this.board = board;
        this.grabbed = grabbed;
        this.start = start;
        this.adding = adding;
        snapshot = board.drawing();
        preview = snapshot;
        selection.add(grabbed);
        if (adding || board.selection().contains(grabbed)) {
            selection.addAll(board.selection());
        }
        dragged = new MovingItems(snapshot, selection);
        guidedView = board.viewport();
        guides = guidesInView();
    }

    @Override
    public Feedback drag(Pointer pointer) {
        board.choose(selection);
        Point point = board.viewport().toPage(pointer.at());
        Rect box = snapshot.box(grabbed);
        Point corner = box.corner();
        if (!board.viewport().equals(guidedView)) {
            guidedView = board.viewport();
            guides = guidesInView();
        }
        Point snapped = guides.snappedCorner(box.shifted(point.x() - start.x(), point.y() - start.y()));
        double dx = snapped.x() - corner.x();
        double dy = snapped.y() - corner.y();
        Move next = dragged.shifted(dx, dy);
        String leader = dragged.outermostAround(grabbed);
        String under = new Picker(snapshot, board.viewport(), board.hidden())
                .boundaryAt(point, id -> !dragged.carries(id))
                .orElse(null);
        boolean stays = pointer.intent() == Intent.KEEP_BOUNDARY
                || leavesHiddenBoundary(under)
                || staysHome(leader, under, dx, dy);
        refusal = stays || under == null ? null : refusalOf(under).orElse(null);
        if (!stays && refusal == null) {
            next = new Move(next.positions(), newcomersTo(under), under);
        }
        if (!next.equals(move)) {
            move = next;
            preview = snapshot.previewing(next);
        }
        return new Feedback.Moving(
                preview, stays ? null : under, refusal, point, guides.linesThrough(box.shifted(dx, dy)));
    }

    private Guides guidesInView() {
        Rect visible = board.visibleArea();
        List<String> around = snapshot.nesting().lineage(grabbed);
        List<Rect> neighbours = board.picker()
                .boxes()
                .filter(id -> !dragged.carries(id) && !around.contains(id))
                .map(snapshot::box)
                .filter(visible::overlaps)
                .toList();
        return new Guides(neighbours, GUIDE_REACH / board.viewport().zoom());
    }

    /** Nobody can mean to leave a subnet that does not show. */
    private boolean leavesHiddenBoundary(@Nullable String under) {
        List<String> kept = under == null ? List.of() : snapshot.nesting().lineage(under);
        return dragged.outermost().stream()
                .flatMap(id -> snapshot.nesting().lineage(id).stream().skip(1))
                .anyMatch(id -> board.hidden().contains(id) && !kept.contains(id));
    }

    /** A member stays in its boundary, which then stretches, if it still touches it, or if the place under the
     * pointer cannot hold it and there is room to stretch. */
    private boolean staysHome(String leader, @Nullable String under, double dx, double dy) {
        String home = snapshot.nesting().parentOf(leader);
        if (home == null || home.equals(under)) {
            return Objects.equals(home, under);
        }
        if (under != null && !snapshot.nesting().lineage(home).contains(under)) {
            return false;
        }
        Rect moved = snapshot.box(leader).shifted(dx, dy);
        return moved.overlaps(snapshot.box(home))
                || (under != null && !board.actions().mayContain(under, leader) && hasRoomToStretch(home, moved));
    }

    private boolean hasRoomToStretch(String boundary, Rect member) {
        Rect stretched = snapshot.box(boundary).union(Sizes.frameAround(member));
        return snapshot.nesting().membersOf(snapshot.nesting().parentOf(boundary)).stream()
                .noneMatch(
                        other -> !other.equals(boundary) && snapshot.box(other).overlaps(stretched));
    }

    private Set<String> newcomersTo(@Nullable String boundary) {
        return dragged.outermost().stream()
                .filter(id -> !Objects.equals(snapshot.nesting().parentOf(id), boundary))
                .collect(Collectors.toSet());
    }

    private Optional<String> refusalOf(String boundary) {
        return newcomersTo(boundary).stream()
                .filter(id -> !board.actions().mayContain(boundary, id))
                .min(Comparator.naturalOrder())
                .map(id -> board.nameOf(id) + " cannot go in " + board.nameOf(boundary) + ".");
    }

    @Override
    public void finish() {
        if (move != null && refusal == null && !move.equals(dragged.shifted(0, 0))) {
            board.actions().moved(dragged.settled(move));
        }
    }

    @Override
    public void click() {
        if (adding) {
            board.toggle(grabbed);
        } else {
            board.choose(Set.of(grabbed));
        }
    }
}
