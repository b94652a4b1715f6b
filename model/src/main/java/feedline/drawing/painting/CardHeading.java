package feedline.drawing.painting;

import feedline.drawing.diagram.CardBody;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import feedline.drawing.style.Ink;
import feedline.drawing.style.Painter;
import feedline.drawing.style.Painter.Anchor;
import feedline.drawing.style.TextStyle;
import feedline.drawing.style.Zoom;
import java.util.ArrayList;
import java.util.List;

/**
 * A card's icon, name and detail, fitted to a zoom. To keep a name whole and readable, it shrinks a little, then takes
 * the detail's line, then the icon's room. Only then is it cut.
 *
 * @param height of the part of the card that it takes
 */
public record CardHeading(
        boolean hasIcon, List<String> name, TextStyle nameStyle, String detail, TextStyle detailStyle, double height) {
    static final double PADDING = 12;

    private static final double ICON_SIZE = 32;
    private static final double INDENT = PADDING + ICON_SIZE + 9;
    private static final double EDGE = 8;
    private static final double ROOM_BESIDE_ICON = Sizes.CARD_WIDTH - INDENT - EDGE;
    private static final double WHOLE_ROOM = Sizes.CARD_WIDTH - PADDING - EDGE;
    private static final double USUAL_HEIGHT = 50;
    private static final double LINE_HEIGHT = 1.1;
    private static final double DETAIL_LINE_HEIGHT = 1.35;
    private static final double SHRINKING_STEP = 0.5;
    private static final double SMALLEST_FOR_MORE_PARTS = 10.5;
    private static final double LEAST_SHARE_FOR_WORD = 0.75;

    /** What a tall card keeps for its bars, however large its name is. */
    private static final double LEAST_BODY = 24;

    private record Name(boolean besideIcon, List<String> lines, TextStyle style) {}

    /** With the name on one line, for formats in which it is the shape's own label. */
    public static CardHeading onOneLine(Card card) {
        return of(card, Zoom.ACTUAL, 1);
    }

    public static CardHeading of(Card card, Zoom zoom) {
        return of(card, zoom, Integer.MAX_VALUE);
    }

    private static CardHeading of(Card card, Zoom zoom, int mostLines) {
        if (card.body() instanceof CardBody.Note note) {
            return ofNote(card, note, zoom);
        }
        boolean alone = card.body() instanceof CardBody.Compact
                || (card.body() instanceof CardBody.Metered metered
                        && metered.meters().isEmpty());
        double most = alone ? card.body().height() : zoom.isFar() ? card.body().height() - LEAST_BODY : USUAL_HEIGHT;
        int lines = (int) Math.max(1, Math.min(mostLines, most / (LINE_HEIGHT * zoom.leastName())));
        Name name =
                fitted(TextStyle.oneLine(card.name()), zoom, zoom.isFar() ? lines : Math.min(2, lines), mostLines > 1);

        double room = name.besideIcon() ? ROOM_BESIDE_ICON : WHOLE_ROOM;
        TextStyle small = zoom.readable(TextStyle.BODY);
        double nameHeight = name.lines().size() * LINE_HEIGHT * name.style().size();
        double withDetail = nameHeight + DETAIL_LINE_HEIGHT * small.size();
        boolean detailed =
                zoom.showsDetail() && withDetail + 2 <= (alone ? most : Math.min(most, Sizes.COMPACT_HEIGHT));
        TextStyle smallest = zoom.barelyReadable(small);
        String detail = detailed ? detailOf(card, smallest, room, zoom) : "";
        double height = alone ? most : Math.max(USUAL_HEIGHT, (detail.isEmpty() ? nameHeight : withDetail) + 6);
        return new CardHeading(
                name.besideIcon(),
                name.lines(),
                name.style(),
                detail,
                shrunk(small, smallest.size(), detail, room),
                height);
    }

    private static CardHeading ofNote(Card card, CardBody.Note note, Zoom zoom) {
        TextStyle style = TextStyle.STRONG.sized(Math.max(TextStyle.STRONG.size(), zoom.leastName()));
        return note.titled()
                ? new CardHeading(
                        false, List.of(style.fit(card.name(), WHOLE_ROOM)), style, "", style, style.size() + 22)
                : new CardHeading(false, List.of(), style, "", style, 0);
    }

    private static Name fitted(String name, Zoom zoom, int mostLines, boolean mayDropIcon) {
        TextStyle usual = TextStyle.NAME.sized(Math.max(TextStyle.NAME.size(), zoom.leastName() + SHRINKING_STEP));
        TextStyle least = usual.sized(Math.max(TextStyle.SMALL.size(), zoom.leastName()));
        if (zoom.showsDetail()) {
            if (least.width(name) <= ROOM_BESIDE_ICON) {
                return new Name(true, List.of(name), shrunk(usual, least.size(), name, ROOM_BESIDE_ICON));
            }
            List<String> lines = least.wrap(name, ROOM_BESIDE_ICON, mostLines);
            if (!mayDropIcon || String.join(" ", lines).equals(name)) {
                return new Name(true, lines, least);
            }
        }
        if (!zoom.showsDetail()) {
            // A word that is split in two is harder to read than slightly smaller letters.
            TextStyle smaller = shrunk(least, 0, least.widestWord(name), WHOLE_ROOM);
            least = smaller.size() >= LEAST_SHARE_FOR_WORD * least.size() ? smaller : least;
        }
        List<String> lines = least.width(name) <= WHOLE_ROOM ? List.of(name) : least.wrapWhole(name, WHOLE_ROOM);
        if (lines.size() > mostLines) {
            List<String> kept = new ArrayList<>(lines.subList(0, mostLines - 1));
            int rest = 0;
            for (String line : kept) {
                rest = name.indexOf(line, rest) + line.length();
            }
            kept.add(least.fit(name.substring(rest), WHOLE_ROOM));
            lines = kept;
        }
        return new Name(false, lines, least);
    }

    /** A compact card drops parts of its detail before it drops its cost. Zoomed far out, nothing is shown in part. */
    private static String detailOf(Card card, TextStyle style, double room, Zoom zoom) {
        String line = card.detail();
        if (card.body() instanceof CardBody.Compact compact && !compact.cost().isEmpty()) {
            String ending = " · " + compact.cost();
            // The lesser parts are not worth the smallest type.
            TextStyle measure = style.sized(Math.max(style.size(), SMALLEST_FOR_MORE_PARTS));
            String start = measure.wholeParts(line, room - measure.width(ending));
            line = start.isEmpty() ? compact.cost() : start + ending;
        }
        return zoom.isFar() ? style.wholeParts(line, room) : style.fitParts(line, room);
    }

    static TextStyle shrunk(TextStyle usual, double least, String line, double room) {
        double fitting = SHRINKING_STEP * Math.floor(usual.size() * room / usual.width(line) / SHRINKING_STEP);
        return usual.sized(Math.max(least, Math.min(usual.size(), fitting)));
    }

    /** The name on one line; empty for a note without one. */
    public String label() {
        return String.join(" ", name);
    }

    /** From the start of the name's first line to the card's right edge. */
    public Rect nameBox(Rect card) {
        double line = LINE_HEIGHT * nameStyle.size();
        double words = name.size() * line + (detail.isEmpty() ? 0 : DETAIL_LINE_HEIGHT * detailStyle.size());
        double indent = hasIcon ? INDENT : PADDING;
        return new Rect(card.x() + indent, card.y() + (height - words) / 2, card.width() - indent, line);
    }

    void paintName(Painter painter, Rect card) {
        Rect line = nameBox(card);
        for (String words : name) {
            painter.text(words, line.x(), line.y() + 0.9 * nameStyle.size(), Anchor.START, nameStyle, Ink.TEXT);
            line = line.shifted(0, line.height());
        }
    }

    void paintAroundName(Painter painter, String icon, Rect card) {
        if (hasIcon) {
            painter.icon(
                    icon,
                    new Rect(
                            card.x() + PADDING, card.y() + Math.floor((height - ICON_SIZE) / 2), ICON_SIZE, ICON_SIZE));
        }
        if (!detail.isEmpty()) {
            Rect first = nameBox(card);
            double baseline = first.y() + name.size() * first.height() + 1.1 * detailStyle.size();
            painter.text(detail, first.x(), baseline, Anchor.START, detailStyle, Ink.MUTED);
        }
    }
}
