package feedline.drawing.painting;

import feedline.drawing.diagram.CardBody;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.diagram.Diagram.Meter;
import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Colour;
import feedline.drawing.style.Ink;
import feedline.drawing.style.Painter;
import feedline.drawing.style.Painter.Anchor;
import feedline.drawing.style.TextStyle;
import feedline.drawing.style.Zoom;
import java.util.List;
import java.util.stream.IntStream;

/** The rows of a card with meters, and its last line. Zoomed far out, the rows take that line's room, and then lose words. */
public final class MeterRows {
    static final double BAR_HEIGHT = 6;

    private static final double FOOTER_MARGIN = 11.5;

    /** A row needs this height, in ems, for a reading beside its bar. */
    private static final double TWO_LINES = 2.3;

    private static final double WORD_GAP = 6;

    private MeterRows() {}

    /** Where each of the card's meters lies. */
    public static List<Rect> of(Card card, Rect box, Zoom zoom) {
        return card.body() instanceof CardBody.Metered body
                ? rows(body, beneath(CardHeading.of(card, zoom), box), zoom)
                : List.of();
    }

    static Rect beneath(CardHeading heading, Rect box) {
        return new Rect(box.x(), box.y() + heading.height(), box.width(), box.height() - heading.height());
    }

    private static List<Rect> rows(CardBody.Metered body, Rect room, Zoom zoom) {
        int count = body.meters().size();
        double height = (room.height() - footerHeight(body, room, zoom)) / count;
        return IntStream.range(0, count)
                .mapToObj(row -> new Rect(room.x(), room.y() + row * height, room.width(), height))
                .toList();
    }

    /** Zero if the rows need the room. */
    private static double footerHeight(CardBody.Metered body, Rect room, Zoom zoom) {
        double height = zoom.readable(TextStyle.SMALL).size() + FOOTER_MARGIN;
        double rows = body.meters().size()
                * (TWO_LINES * zoom.readable(TextStyle.STRONG).size() + 2);
        return body.footer().isEmpty()
                        || body.meters().isEmpty()
                        || !zoom.showsDetail()
                        || rows + height > room.height()
                ? 0
                : height;
    }

    static void paint(Painter painter, CardBody.Metered body, Rect room, Zoom zoom) {
        List<Rect> rows = rows(body, room, zoom);
        TextStyle strong = zoom.readable(TextStyle.STRONG);
        // All of a card's bars are equally long, so that they can be compared.
        double readings = WORD_GAP
                + body.meters().stream()
                        .mapToDouble(meter -> strong.width(meter.value()))
                        .max()
                        .orElse(0);
        for (int index = 0; index < rows.size(); index++) {
            Rect row = rows.get(index);
            if (zoom.showsDetail()) {
                paintRule(painter, row, row.y());
            }
            paintRow(painter, body.meters().get(index), inset(row), readings, zoom);
        }
        double footer = footerHeight(body, room, zoom);
        if (footer > 0) {
            TextStyle usual = zoom.readable(TextStyle.SMALL);
            TextStyle smallest = zoom.barelyReadable(usual);
            String words = smallest.fitParts(body.footer(), inset(room).width());
            TextStyle style = CardHeading.shrunk(
                    usual, smallest.size(), words, inset(room).width());
            paintRule(painter, room, room.bottom() - footer);
            painter.text(words, inset(room).x(), room.bottom() - 7.5, Anchor.START, style, Ink.MUTED);
        }
    }

    static Rect inset(Rect row) {
        return new Rect(row.x() + CardHeading.PADDING, row.y(), row.width() - 2 * CardHeading.PADDING, row.height());
    }

    private static void paintRule(Painter painter, Rect across, double y) {
        painter.box(new Rect(across.x() + 1, Math.rint(y) - 0.5, across.width() - 2, 1), 0, Ink.TRACK, null);
    }

    private static void paintRow(Painter painter, Meter meter, Rect row, double readings, Zoom zoom) {
        TextStyle strong = zoom.readable(TextStyle.STRONG);
        double size = strong.size();
        double thickness = Math.min(Math.max(BAR_HEIGHT, size / 2), row.height() / 2);
        double middle = row.centre().y();
        if (!zoom.showsDetail() || row.height() < size + thickness + 8) {
            // Round ends are slow to paint, and too small to see.
            paintBar(painter, meter, Rect.centredOn(row.centre(), row.width(), thickness), 0);
            return;
        }
        if (meter.value().isEmpty()) {
            paintLabel(painter, meter, row, middle + size / 3, zoom);
            return;
        }
        Colour ink = Ink.of(meter.tone());
        double reading = strong.width(meter.value());
        boolean besideLabel = meter.workload().isEmpty()
                && labelStyle(meter, zoom).width(meter.label()) + WORD_GAP + reading <= row.width();
        boolean besideBar = !besideLabel && row.height() >= TWO_LINES * size;
        double baseline = middle - (besideBar ? 0.25 * size : 0.1 * size);
        double barMiddle = besideBar ? middle + 0.65 * size : baseline + 0.35 * size + 1 + thickness / 2;
        paintLabel(painter, meter, row, baseline, zoom);
        if (besideLabel || besideBar) {
            painter.text(
                    meter.value(),
                    row.right(),
                    besideLabel ? baseline : barMiddle + 0.35 * size,
                    Anchor.END,
                    strong,
                    ink);
        }
        double length = row.width() - (besideBar ? readings : 0);
        paintBar(painter, meter, new Rect(row.x(), barMiddle - thickness / 2, Math.max(thickness, length), thickness));
    }

    private static TextStyle labelStyle(Meter meter, Zoom zoom) {
        return zoom.readable(meter.workload().isEmpty() ? TextStyle.BODY : TextStyle.STRONG);
    }

    /** The note shows only if there is room for it, and zoomed far out, the same goes for the amount. */
    private static void paintLabel(Painter painter, Meter meter, Rect row, double baseline, Zoom zoom) {
        TextStyle style = labelStyle(meter, zoom);
        TextStyle small = zoom.readable(TextStyle.SMALL);
        double room = row.width();
        double amount = small.width(meter.amount()) + WORD_GAP;
        if (!meter.amount().isEmpty() && (!zoom.isFar() || style.width(meter.label()) + amount <= room)) {
            painter.text(meter.amount(), row.right(), baseline, Anchor.END, small, Ink.MUTED);
            room -= amount;
        }
        String label = style.fit(meter.label(), room);
        painter.text(
                label, row.x(), baseline, Anchor.START, style, meter.workload().isEmpty() ? Ink.MUTED : Ink.TEXT);
        double used = style.width(label) + WORD_GAP;
        if (!meter.note().isEmpty() && used + small.width(meter.note()) <= room) {
            painter.text(meter.note(), row.x() + used, baseline, Anchor.START, small, Ink.MUTED);
        }
    }

    static void paintBar(Painter painter, Meter meter, Rect track) {
        paintBar(painter, meter, track, track.height() / 2);
    }

    private static void paintBar(Painter painter, Meter meter, Rect track, double radius) {
        painter.box(track, radius, Ink.TRACK, null);
        double filled = Math.min(1, meter.share()) * track.width();
        // Anything shorter would be a dot, which reads as a blemish; the reading says how much.
        if (filled > track.height()) {
            painter.box(new Rect(track.x(), track.y(), filled, track.height()), radius, Ink.of(meter.tone()), null);
        }
    }
}
