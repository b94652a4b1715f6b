package feedline.drawing.painting;

import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.diagram.Traffic;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Route;
import feedline.drawing.routing.LinkLabel;
import feedline.drawing.style.Colour;
import feedline.drawing.style.Ink;
import feedline.drawing.style.Painter;
import feedline.drawing.style.Painter.Anchor;
import feedline.drawing.style.Pen;
import feedline.drawing.style.TextStyle;
import feedline.drawing.style.Typeface;
import feedline.drawing.style.Zoom;
import java.util.List;

/** Paints a link's label, with its step number and its caption. */
public final class LabelPainter {
    private static final double BADGE_SIZE = 17;
    public static final double RADIUS = 7;
    static final double STEP_INSET = 2;

    private LabelPainter() {}

    static Colour labelInk(Connector link) {
        boolean onPath = link.step() > 0 || link.traffic() == Traffic.REQUESTS;
        return onPath && !link.bottleneck() ? Ink.TEXT : captionInk(link);
    }

    static Colour captionInk(Connector link) {
        Colour line = LinkPainter.penOf(link).colour();
        return line.equals(Ink.LINE) ? Ink.MUTED : line;
    }

    static Rect stepBox(Rect pill) {
        double size = pill.height() - 2 * STEP_INSET;
        return new Rect(pill.x() + STEP_INSET, pill.y() + STEP_INSET, size, size);
    }

    public static void paintTether(Painter painter, LinkLabel label) {
        Point tether = label.tether();
        if (tether != null) {
            painter.shape(
                    new Route(List.of(tether, label.pill().centre())).shape(), null, Pen.solid(Ink.INNER_BORDER, 1));
            painter.box(Rect.centredOn(tether, 5, 5), 2.5, Ink.LINE, null);
        }
    }

    static void paint(Painter painter, Connector link, LinkLabel label, Zoom zoom) {
        TextStyle style = zoom.readable(LinkLabel.styleOf(link));
        Rect pill = label.pill();
        if (!label.text().isEmpty()) {
            paintPill(painter, link, pill);
            double start = link.step() == 0 ? 0 : stepBox(pill).width() - 1;
            double centre = pill.centre().x() + (start - (link.badge() == null ? 0 : LinkLabel.BADGE_ROOM)) / 2;
            painter.text(
                    label.text(),
                    centre,
                    pill.centre().y() + 0.35 * style.size(),
                    Anchor.MIDDLE,
                    style,
                    labelInk(link));
        }
        paintStep(painter, link.step(), stepBox(pill));
        BadgePainter.paint(painter, link.badge(), Rect.centredOn(label.badgeCentre(), BADGE_SIZE, BADGE_SIZE));
        if (!label.caption().isEmpty()) {
            Rect box = label.captionBox();
            TextStyle caption = link.bottleneck() ? style : new TextStyle(Typeface.REGULAR, style.size());
            painter.box(box.grown(1), 4, Ink.PAPER.faded(0.92), null);
            painter.text(
                    label.caption(),
                    box.centre().x(),
                    box.centre().y() + 0.35 * style.size(),
                    Anchor.MIDDLE,
                    caption,
                    captionInk(link));
        }
    }

    private static void paintPill(Painter painter, Connector link, Rect pill) {
        if (link.bottleneck()) {
            painter.box(pill, RADIUS, Ink.BAD_TINT, Pen.solid(Ink.BAD, 1));
        } else if (LinkLabel.isProminent(link)) {
            painter.box(
                    pill,
                    RADIUS,
                    Ink.PAPER,
                    Pen.solid(link.traffic() == Traffic.OVERFLOW ? Ink.OVERFLOW_BORDER : Ink.OUTER_BORDER, 1));
        } else {
            painter.box(pill, RADIUS, Ink.PAPER, link.badge() == null ? null : Pen.solid(Ink.BORDER, 1));
        }
    }

    /** Paints nothing for step 0. */
    public static void paintStep(Painter painter, int step, Rect box) {
        if (step > 0) {
            String number = Integer.toString(step);
            TextStyle style = new TextStyle(Typeface.BOLD, Math.rint(box.height() * (step < 100 ? 0.68 : 0.48)));
            painter.box(box, box.height() / 4, Ink.STEP, null);
            painter.text(
                    number, box.centre().x(), box.centre().y() + 0.36 * style.size(), Anchor.MIDDLE, style, Ink.PAPER);
        }
    }
}
