package feedline.app.canvas.board;

import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Pulls a dragged box into line with the like edges and middles of its neighbours, or else onto the grid. */
public record Guides(List<Rect> neighbours, double reach) {
    /** The middle first, so that two boxes of one size show a single guide. */
    private static final double[] SHARES = {0.5, 0, 1};

    public Point snappedCorner(Rect box) {
        Point onGrid = Sizes.snap(box.corner());
        return new Point(
                pull(box, Axis.ACROSS).map(pull -> Math.rint(box.x() + pull)).orElse(onGrid.x()),
                pull(box, Axis.DOWN).map(pull -> Math.rint(box.y() + pull)).orElse(onGrid.y()));
    }

    private Optional<Double> pull(Rect box, Axis axis) {
        double least = Double.MAX_VALUE;
        for (Rect other : neighbours) {
            for (double share : SHARES) {
                double pull = axis.at(other, share) - axis.at(box, share);
                if (Math.abs(pull) < Math.abs(least)) {
                    least = pull;
                }
            }
        }
        return Math.abs(least) <= reach ? Optional.of(least) : Optional.empty();
    }

    /** A line from the box to the neighbours that it is in line with. */
    public List<Rect> linesThrough(Rect box) {
        Map<Rect, Rect> lines = new LinkedHashMap<>();
        for (Axis axis : Axis.values()) {
            for (Rect other : neighbours) {
                for (double share : SHARES) {
                    double at = axis.at(box, share);
                    if (Math.abs(axis.at(other, share) - at) <= 0.5) {
                        Rect span = box.union(other).grown(2 * Sizes.GRID);
                        lines.merge(axis.lineAt(at, box), axis.lineAt(at, span), Rect::union);
                        break;
                    }
                }
            }
        }
        return List.copyOf(lines.values());
    }
}
