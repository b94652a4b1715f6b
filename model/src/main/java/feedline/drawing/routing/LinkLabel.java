package feedline.drawing.routing;

import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.diagram.Traffic;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.style.TextStyle;
import org.jspecify.annotations.Nullable;

/**
 * A link's pill and caption, fitted and placed. A part without content has no size.
 *
 * @param tether the place on the route that the label belongs to, if it had to be put away from it
 */
public record LinkLabel(
        String text,
        Rect pill,
        String caption,
        Rect captionBox,
        @Nullable Point tether) {
    public static final double PILL_HEIGHT = 20;
    static final double PILL_PADDING = 8;
    public static final double BADGE_ROOM = 15;
    public static final double STEP_ROOM = 15;
    public static final double CAPTION_HEIGHT = 14;
    static final double WIDEST_TEXT = 220;

    public Rect bounds() {
        return caption.isEmpty() ? pill : pill.union(captionBox);
    }

    /** At the right end of the pill. */
    public Point badgeCentre() {
        return new Point(pill.right() - pill.height() / 2, pill.centre().y());
    }

    public LinkLabel shifted(double dx) {
        return new LinkLabel(text, pill.shifted(dx, 0), caption, captionBox.shifted(dx, 0), tether);
    }

    public static TextStyle styleOf(Connector link) {
        return isProminent(link) ? TextStyle.SMALL_STRONG : TextStyle.SMALL;
    }

    /** Whether its label stands out, in a pill with an outline. */
    public static boolean isProminent(Connector link) {
        return link.bottleneck()
                || link.step() > 0
                || link.traffic() == Traffic.REQUESTS
                || link.traffic() == Traffic.OVERFLOW;
    }

    static String textOf(Connector link) {
        return styleOf(link).fit(link.label(), WIDEST_TEXT);
    }

    public static double pillWidthOf(Connector link) {
        String text = textOf(link);
        if (text.isEmpty()) {
            return (link.badge() == null ? 0 : PILL_HEIGHT) + (link.step() == 0 ? 0 : PILL_HEIGHT);
        }
        // A pill without an outline needs less padding.
        return styleOf(link).width(text)
                + (isProminent(link) || link.badge() != null ? 2 * PILL_PADDING : PILL_PADDING)
                + (link.badge() == null ? 0 : BADGE_ROOM)
                + (link.step() == 0 ? 0 : STEP_ROOM);
    }
}
