package feedline.drawing.layout;

import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.RectIndex;
import feedline.drawing.geometry.Sizes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/** Puts the cards and boundaries that have no link into the gaps of a layout, and then beside or beneath it. */
final class LooseCards {
    private static final double COLUMN = Sizes.CARD_WIDTH + Sizes.ROW_GAP;
    private static final double CLEARANCE = Sizes.ROW_GAP / 2;

    /** The width of the canvas over its height, in a small window with the results open. */
    private static final double CANVAS_ASPECT = 3.2;

    private final RectIndex taken = new RectIndex();
    private final TreeSet<Double> columns = new TreeSet<>();
    private final TreeSet<Double> rows = new TreeSet<>();
    private final Rect layout;

    private LooseCards(Map<String, Rect> boxes, List<Connector> links) {
        boxes.values().forEach(taken::add);
        corridors(links, boxes).forEach(taken::add);
        boxes.values().forEach(box -> {
            columns.add(box.x());
            rows.add(box.y());
            rows.add(box.bottom() + Sizes.ROW_GAP);
        });
        layout = boxes.values().stream().reduce(Rect::union).orElseThrow();
    }

    /** A corner for a block of each size, among the placed items, of which there is at least one. */
    static List<Point> places(List<Rect> sizes, Map<String, Rect> placed, List<Connector> links) {
        LooseCards page = new LooseCards(placed, links);
        double width = Math.max(page.layout.width(), COLUMN * Math.ceil(Math.sqrt(sizes.size())) - Sizes.ROW_GAP);
        List<Point> places = new ArrayList<>();
        List<Rect> tooLarge = new ArrayList<>();
        Point next = new Point(page.layout.x(), page.layout.bottom() + Sizes.ROW_GAP);
        double bottom = next.y();
        Point beside = new Point(page.layout.right() + Sizes.ROW_GAP, page.layout.y());
        for (Rect size : sizes) {
            Optional<Rect> gap = tooLarge.stream().anyMatch(size::contains) ? Optional.empty() : page.gapFor(size);
            if (gap.isPresent()) {
                page.taken.add(gap.get());
                places.add(gap.get().corner());
                continue;
            }
            tooLarge.add(size);
            if (page.isBetterBeside(size.shifted(beside.x(), beside.y()))) {
                places.add(beside);
                page.taken.add(size.shifted(beside.x(), beside.y()));
                beside = beside.shifted(0, size.height() + Sizes.ROW_GAP);
                continue;
            }
            if (next.x() > page.layout.x() && next.x() + size.width() > page.layout.x() + width) {
                next = new Point(page.layout.x(), bottom + Sizes.ROW_GAP);
            }
            places.add(next);
            bottom = Math.max(bottom, next.y() + size.height());
            next = next.shifted(size.width() + Sizes.ROW_GAP, 0);
        }
        return places;
    }

    /** Whether a block at the right leaves the page larger on the screen than it would in a row beneath. */
    private boolean isBetterBeside(Rect block) {
        double heightIfBeneath = layout.height() + Sizes.ROW_GAP + block.height();
        return block.bottom() <= layout.bottom()
                && heightIfBeneath > Math.max(Sizes.PAGE_HEIGHT, (block.right() - layout.x()) / CANVAS_ASPECT);
    }

    /** The room that links between placed items are likely to run in. */
    static List<Rect> corridors(List<Connector> links, Map<String, Rect> boxes) {
        List<Rect> corridors = new ArrayList<>();
        for (Connector link : links) {
            Rect from = boxes.get(link.from());
            Rect to = boxes.get(link.to());
            if (from != null && to != null) {
                corridors.add(from.union(to));
            }
        }
        return corridors;
    }

    /** A gap is a free crossing of a row and a column that other items occupy. */
    private Optional<Rect> gapFor(Rect size) {
        return rows.descendingSet().stream()
                .flatMap(y -> columns.stream().map(x -> size.shifted(x, y)))
                .filter(box -> layout.grown(CLEARANCE).contains(box) && !taken.anyOverlaps(box.grown(CLEARANCE)))
                .findFirst();
    }
}
