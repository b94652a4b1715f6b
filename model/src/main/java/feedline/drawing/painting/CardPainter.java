package feedline.drawing.painting;

import feedline.drawing.diagram.CardBody;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.diagram.Diagram.Meter;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import feedline.drawing.style.Colour;
import feedline.drawing.style.Ink;
import feedline.drawing.style.Painter;
import feedline.drawing.style.Painter.Anchor;
import feedline.drawing.style.Pen;
import feedline.drawing.style.TextStyle;
import feedline.drawing.style.Typeface;
import feedline.drawing.style.Zoom;
import java.awt.geom.Path2D;
import java.util.Comparator;
import java.util.List;

/** Paints one card. */
public final class CardPainter {
    public static final double RADIUS = 9;

    private static final double NOTE_RADIUS = 4;
    private static final double NOTE_MARGIN = 9;
    private static final double NOTE_TITLE = 20;
    private static final double LEAST_CHART_ROOM = 44;
    private static final TextStyle TAG = new TextStyle(Typeface.SEMIBOLD, 10);

    private CardPainter() {}

    /** A note as high as its text needs. */
    public static CardBody.Note note(String text, boolean titled) {
        int lines = TextStyle.BODY
                .wrapParagraphs(text, Sizes.CARD_WIDTH - 2 * CardHeading.PADDING)
                .size();
        double height = 2 * NOTE_MARGIN + (titled ? NOTE_TITLE : 0) + lines * TextStyle.BODY.leading();
        return new CardBody.Note(text, titled, Math.ceil(height / Sizes.GRID) * Sizes.GRID);
    }

    public static double radiusOf(Card card) {
        return card.body() instanceof CardBody.Note ? NOTE_RADIUS : RADIUS;
    }

    public static Colour fillOf(Card card) {
        return card.body() instanceof CardBody.Note ? Ink.NOTE_FILL : Ink.PAPER;
    }

    public static Pen penOf(Card card) {
        return Pen.solid(card.body() instanceof CardBody.Note ? Ink.NOTE_BORDER : Ink.BORDER, 1);
    }

    public static void paint(Painter painter, Card card, Rect box, Zoom zoom) {
        if (zoom.showsDetail()) {
            // A strip under the bottom edge, since a blurred shadow is slow on screen and lost in Office.
            double radius = radiusOf(card);
            Rect shadow = new Rect(box.x(), box.bottom() - 2 * radius, box.width(), 2 * radius + 2);
            painter.box(shadow, radius, Ink.TEXT.faded(0.07), null);
            painter.box(box, radiusOf(card), fillOf(card), penOf(card));
        } else {
            painter.box(box, 0, fillOf(card), Pen.solid(Ink.LINE, 3));
        }
        if (zoom.showsNames()) {
            CardHeading heading = CardHeading.of(card, zoom);
            heading.paintName(painter, box);
            paintAroundName(painter, card, heading, box, zoom);
        } else if (card.body() instanceof CardBody.Metered body) {
            body.meters().stream()
                    .map(Meter::tone)
                    .max(Comparator.naturalOrder())
                    .ifPresent(worst -> painter.box(
                            Rect.centredOn(box.centre(), MeterRows.inset(box).width(), 4 * MeterRows.BAR_HEIGHT),
                            0,
                            Ink.of(worst),
                            null));
        }
    }

    /** Paints all but the outline and the name, which editable formats make in their own way. */
    public static void paintAroundName(Painter painter, Card card, CardHeading heading, Rect box, Zoom zoom) {
        heading.paintAroundName(painter, card.icon(), box);
        Rect room = MeterRows.beneath(heading, box);
        if (card.body() instanceof CardBody.Metered body) {
            MeterRows.paint(painter, body, room, zoom);
        } else if (card.body() instanceof CardBody.Week week) {
            paintWeek(painter, week, MeterRows.inset(room), zoom);
        } else if (card.body() instanceof CardBody.Note note) {
            double top = note.titled() ? room.y() - 5 : room.y() + NOTE_MARGIN;
            paintNote(
                    painter,
                    note.text(),
                    MeterRows.inset(new Rect(box.x(), top, box.width(), box.bottom() - top - 2)),
                    zoom);
        }
        if (zoom.showsDetail()) {
            paintRegion(painter, card.elsewhere(), box, zoom);
            BadgePainter.paint(painter, card.badge(), Sizes.badgeOn(box));
        }
    }

    private static void paintWeek(Painter painter, CardBody.Week week, Rect room, Zoom zoom) {
        TextStyle style = zoom.readable(TextStyle.BODY);
        boolean roomy = room.height() - week.lines().size() * style.leading() >= LEAST_CHART_ROOM
                && week.lines().stream().allMatch(words -> style.width(words) <= room.width());
        List<String> lines = roomy || !zoom.isFar() ? week.lines() : List.of();
        double floor = room.bottom() - CardHeading.PADDING - lines.size() * style.leading() - (lines.isEmpty() ? 0 : 2);
        double height = floor - room.y() - 2;
        Path2D line = new Path2D.Double();
        line.moveTo(room.x(), floor - height * week.levels().get(0));
        for (int hour = 1; hour < week.levels().size(); hour++) {
            line.lineTo(
                    room.x() + room.width() * hour / (week.levels().size() - 1),
                    floor - height * week.levels().get(hour));
        }
        Path2D area = new Path2D.Double(line);
        area.lineTo(room.right(), floor);
        area.lineTo(room.x(), floor);
        area.closePath();
        painter.shape(area, Ink.ACCENT.faded(0.18), null);
        painter.shape(line, null, Pen.solid(Ink.ACCENT, 1.2));
        double baseline = floor + 3;
        for (String words : lines) {
            baseline += style.leading();
            painter.text(style.fit(words, room.width()), room.x(), baseline, Anchor.START, style, Ink.MUTED);
        }
    }

    /** Enlarged text no longer fits, and so shows only how it starts. */
    private static void paintNote(Painter painter, String text, Rect block, Zoom zoom) {
        TextStyle style = zoom.readable(TextStyle.BODY);
        int lines = (int) (block.height() / style.leading());
        if (!zoom.isFar()) {
            painter.paragraphs(text, block, style, Ink.TEXT);
        } else if (lines > 0) {
            painter.paragraphs(String.join("\n", style.wrap(text, block.width(), lines)), block, style, Ink.TEXT);
        }
    }

    /** A tag on the top edge, at the left, where links seldom arrive. */
    private static void paintRegion(Painter painter, String region, Rect card, Zoom zoom) {
        if (!region.isEmpty()) {
            TextStyle style = zoom.readable(TAG);
            String words = style.fit(region, card.width() - 4 * CardHeading.PADDING);
            double height = style.size() + 5;
            Rect tag =
                    new Rect(card.x() + 8, card.y() + (zoom.isFar() ? 2 : 5) - height, style.width(words) + 12, height);
            painter.box(tag, height / 2, Ink.OUTER_FILL, Pen.solid(Ink.OUTER_BORDER, 1));
            painter.text(
                    words, tag.centre().x(), tag.centre().y() + 0.35 * style.size(), Anchor.MIDDLE, style, Ink.ACCENT);
        }
    }
}
