package feedline.app.canvas;

import feedline.app.canvas.board.Board;
import feedline.app.canvas.board.Viewport;
import feedline.drawing.Drawing;
import feedline.drawing.geometry.Rect;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the right part of the page in view: the whole diagram after a fit, until the user pans or zooms. */
final class Framing {
    /** An extent has a margin of its own, so little more is needed. */
    private static final double MARGIN = 4;

    private static final double PRESENTED_MARGIN = 12;

    /** A presentation enlarges a small diagram up to this scale. */
    private static final double LARGEST_PRESENTED = 1.6;

    /** Where the whole diagram is smaller than this, a presentation moves in on each step. */
    private static final double SMALLEST_PRESENTED = 0.8;

    private final Board board;
    private final Function<Rect, Viewport> fitting;

    /** The viewport that fitting chose. While it is still the board's, a change of size fits again. */
    private @Nullable Viewport fitted;

    /** Whether fitting has yet to see the routes, which may reach beyond the cards. */
    private boolean fittedEarly;

    /** @param fitting chooses the viewport for a drawing of a given extent */
    Framing(Board board, Function<Rect, Viewport> fitting) {
        this.board = board;
        this.fitting = fitting;
    }

    void fit() {
        fitted = board.drawing()
                .extent()
                .filter(unused -> hasSize())
                .map(fitting)
                .orElse(Viewport.HOME);
        fittedEarly = !board.drawing().isComplete();
        board.setViewport(fitted);
    }

    /** Takes the view's size, and fits again if that has changed or the routes have arrived. */
    void update(Rect view) {
        boolean routed = fittedEarly && board.drawing().isComplete();
        boolean resized = !board.view().equals(view);
        fittedEarly &= !routed;
        board.setView(view);
        if ((routed || resized) && board.viewport().equals(fitted)) {
            fit();
        }
    }

    void withoutRefitting(Runnable resizing) {
        Viewport kept = fitted;
        fitted = null;
        resizing.run();
        fitted = kept;
    }

    void reveal(Collection<String> ids) {
        extentsOf(ids)
                .reduce(Rect::union)
                .filter(unused -> hasSize())
                .ifPresent(extent -> board.setViewport(board.viewport().revealing(extent, room())));
    }

    void fitIfHidden(Collection<String> ids) {
        Rect shown = board.visibleArea();
        if (hasSize() && extentsOf(ids).anyMatch(extent -> !shown.contains(extent.centre()))) {
            fit();
        }
    }

    /** The whole diagram if an audience could read it, and otherwise the items of the current step. */
    Viewport forPresenting(Rect extent, Collection<String> step) {
        Rect room = board.view().grown(-PRESENTED_MARGIN);
        Viewport whole = Viewport.fitting(extent, room, LARGEST_PRESENTED);
        Optional<Rect> items = extentsOf(step).reduce(Rect::union);
        return items.isEmpty() || whole.zoom() >= SMALLEST_PRESENTED
                ? whole
                : Viewport.fitting(items.get(), room).keptOn(extent, room);
    }

    private Stream<Rect> extentsOf(Collection<String> ids) {
        Drawing drawing = board.drawing();
        return ids.stream().flatMap(id -> drawing.extentOf(id).stream());
    }

    Rect room() {
        return board.view().grown(-MARGIN);
    }

    private boolean hasSize() {
        return room().width() > 0 && room().height() > 0;
    }
}
