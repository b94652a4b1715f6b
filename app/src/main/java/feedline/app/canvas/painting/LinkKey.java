package feedline.app.canvas.painting;

import feedline.app.canvas.board.Viewport;
import feedline.drawing.Drawing;
import feedline.drawing.diagram.Diagram;
import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.geometry.Rect;
import feedline.drawing.painting.Legend;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The canvas's key to its links: a column above the zoom buttons, or where that would hide something, a row beside them. */
public final class LinkKey {
    private static final double GAP = 12;

    private record Look(List<Connector> links, Rect buttons, boolean column, boolean dark) {}

    private final Notice notice = new Notice();
    private boolean column = true;
    private @Nullable Look look;

    public Node node() {
        return notice;
    }

    /** The largest view of the whole drawing that leaves room for the key and the buttons, whose form it also chooses. */
    public Viewport fitting(Drawing drawing, Rect extent, Rect room, Rect buttons) {
        Rect upright = buttons.union(box(drawing.diagram(), buttons, true)).grown(GAP / 3);
        Rect flat = buttons.union(box(drawing.diagram(), buttons, false)).grown(GAP / 3);
        Viewport whole = Viewport.fitting(extent, room);
        Viewport rightmost = whole.panned((room.width() - whole.zoom() * extent.width()) / 2, 0);
        for (Viewport viewport :
                List.of(whole, whole.panned((room.width() - whole.zoom() * extent.width()) / 4, 0), rightmost)) {
            if (isFree(drawing, viewport.toPage(upright))) {
                column = true;
                return viewport;
            }
        }
        Viewport beside = Viewport.fitting(
                extent,
                new Rect(upright.right(), room.y(), Math.max(1, room.right() - upright.right()), room.height()));
        Viewport above = isFree(drawing, whole.toPage(flat))
                ? whole
                : Viewport.fitting(
                        extent, new Rect(room.x(), room.y(), room.width(), Math.max(1, flat.y() - room.y())));
        column = beside.zoom() > above.zoom();
        return column ? beside : above;
    }

    private static boolean isFree(Drawing drawing, Rect area) {
        return Stream.concat(
                        drawing.nesting().membersOf(null).stream(),
                        drawing.diagram().connectors().stream().map(Connector::id))
                .flatMap(id -> drawing.extentOf(id).stream())
                .noneMatch(area::overlaps);
    }

    public void show(Diagram diagram, Rect buttons, boolean dark) {
        Look wanted = new Look(diagram.connectors(), buttons, column, dark);
        if (!wanted.equals(look)) {
            look = wanted;
            Rect box = box(diagram, buttons, column);
            notice.show(dark, painter -> {
                if (box.width() > 0) {
                    painter.box(box.grown(4), 6, Ground.FILL.faded(0.9), null);
                    Legend.paintLinkKey(painter, diagram, box.corner(), column);
                }
            });
        }
    }

    private static Rect box(Diagram diagram, Rect buttons, boolean column) {
        Rect size = Legend.linkKeySize(diagram, column);
        return column
                ? size.shifted(buttons.x() + 2, buttons.y() - GAP - size.height())
                : size.shifted(buttons.right() + GAP, Math.rint(buttons.centre().y() - size.height() / 2));
    }
}
