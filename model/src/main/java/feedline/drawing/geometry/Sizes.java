package feedline.drawing.geometry;

/** The measures that layout, routing and painting must agree on. Lengths are multiples of the grid. */
public final class Sizes {
    public static final double GRID = 8;
    public static final double CARD_WIDTH = 200;

    /** The height of a card with one meter. */
    public static final double CARD_HEIGHT = 112;

    /** What each further meter adds. */
    public static final double CARD_ROW = 40;

    public static final double COMPACT_HEIGHT = 56;
    public static final double WEEK_HEIGHT = 136;
    public static final double BOUNDARY_PADDING = 16;
    public static final double BOUNDARY_HEADER = 40;

    /** Room for a pill such as "17.3 of 21.0 GB/s" with a badge, clear of the frames on both sides. */
    public static final double COLUMN_GAP = 160;

    public static final double ROW_GAP = 64;

    /** Room before a card for the labels of its links, and then for the trunks of three bundles. */
    public static final double BUNDLE_GAP = 240;

    /** Links between one card and at least this many others share a trunk. */
    public static final int FEWEST_IN_BUNDLE = 4;

    /** A higher layout has to shrink to fit a small window. */
    public static final double PAGE_HEIGHT = 360;

    private static final double BADGE_SIZE = 21;

    private Sizes() {}

    /** The badge on the top right corner of a card or boundary. */
    public static Rect badgeOn(Rect box) {
        return Rect.centredOn(new Point(box.right() - 4, box.y() + 2), BADGE_SIZE, BADGE_SIZE);
    }

    public static Rect cardAt(Point corner) {
        return cardAt(corner, CARD_HEIGHT);
    }

    public static Rect cardAt(Point corner, double height) {
        return new Rect(corner.x(), corner.y(), CARD_WIDTH, height);
    }

    public static Point snap(Point point) {
        return new Point(snap(point.x()), snap(point.y()));
    }

    static double snap(double value) {
        return Math.round(value / GRID) * GRID;
    }

    public static Rect frameAround(Rect members) {
        return new Rect(
                members.x() - BOUNDARY_PADDING,
                members.y() - BOUNDARY_HEADER,
                members.width() + 2 * BOUNDARY_PADDING,
                members.height() + BOUNDARY_HEADER + BOUNDARY_PADDING);
    }

    /** An empty boundary has room for one card. */
    public static Rect emptyFrameAt(Point corner) {
        return frameAround(cardAt(corner).shifted(BOUNDARY_PADDING, BOUNDARY_HEADER));
    }
}
