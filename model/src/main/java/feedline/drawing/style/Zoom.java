package feedline.drawing.style;

/**
 * How large a page is shown. The smaller it is, the less is painted, and the larger the words that remain.
 *
 * @param presented whether it is read from the back of a room
 */
public record Zoom(double scale, boolean presented) {
    public static final Zoom ACTUAL = new Zoom(1);

    /** Down to this scale, names keep their size on the screen. Further out, a card would hold too few letters. */
    public static final double SMALLEST_WITH_LARGE_NAMES = 0.3;

    private static final double NAME_PIXELS = 11;
    private static final double DETAIL_PIXELS = 9;
    private static final double SMALLEST_ON_PAGE = 9.5;
    private static final double SMALLEST_WITH_DETAIL = 0.4;
    private static final double SMALLEST_WITH_NAMES = 0.15;

    /** An audience sees a page as if it were this much smaller. */
    private static final double ACROSS_THE_ROOM = 0.66;

    public Zoom(double scale) {
        this(scale, false);
    }

    /** The zoom that cards and titles size their text for. Labels have no room to grow for an audience. */
    public Zoom forNames() {
        return presented ? new Zoom(Math.min(scale, ACROSS_THE_ROOM * Math.max(1, scale))) : this;
    }

    /** The least to which a readable style may shrink, rather than lose words. */
    public TextStyle barelyReadable(TextStyle style) {
        return style.sized(Math.max(SMALLEST_ON_PAGE, onPage(DETAIL_PIXELS - 1)));
    }

    /** The smallest size on the page at which a name can be read. */
    public double leastName() {
        return onPage(NAME_PIXELS);
    }

    /** The style, made larger if it could not be read otherwise. */
    public TextStyle readable(TextStyle style) {
        return style.sized(Math.max(style.size(), onPage(DETAIL_PIXELS)));
    }

    /** Whether lesser words have to be enlarged, so that there is no room for all of them. */
    public boolean isFar() {
        return onPage(DETAIL_PIXELS) > TextStyle.BODY.size();
    }

    /** Whether there are icons, and words other than names. */
    public boolean showsDetail() {
        return scale >= SMALLEST_WITH_DETAIL;
    }

    public boolean showsNames() {
        return scale >= SMALLEST_WITH_NAMES;
    }

    /** In steps of half a unit, since each size is another font. */
    private double onPage(double pixels) {
        return Math.ceil(2 * pixels / Math.max(SMALLEST_WITH_LARGE_NAMES, Math.min(1, scale))) / 2;
    }
}
