package feedline.drawing.painting;

import feedline.drawing.Drawing;
import feedline.drawing.diagram.Diagram;
import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.RectIndex;
import feedline.drawing.geometry.Sizes;
import feedline.drawing.routing.LinkLabel;
import feedline.drawing.style.BoundaryTitle;
import feedline.drawing.style.TextStyle;
import feedline.drawing.style.Zoom;
import java.util.Optional;
import java.util.function.Predicate;

/** Labels made large enough for a far zoom. Each keeps its place, and loses the words that would cover something. */
final class EnlargedLabels {
    /** A label may grow to this width, which the gap between two columns of cards holds. */
    private static final double WIDEST_ENLARGED = Sizes.COLUMN_GAP - 16;

    /** Whatever an enlarged label could cover lies this near to the area that is painted. */
    private static final double REACH = 2 * WIDEST_ENLARGED;

    private final Drawing drawing;
    private final Zoom zoom;
    private final RectIndex taken = new RectIndex();

    /** A label depends on no other that was enlarged, so it is the same whichever area is painted. */
    EnlargedLabels(Drawing drawing, Zoom zoom, Rect area) {
        this.drawing = drawing;
        this.zoom = zoom;
        Rect near = area.grown(REACH);
        Diagram diagram = drawing.diagram();
        diagram.cards().stream()
                .map(card -> drawing.box(card.id()))
                .filter(near::overlaps)
                .forEach(taken::add);
        diagram.boundaries().stream()
                .filter(boundary -> drawing.box(boundary.id()).overlaps(near))
                .forEach(boundary -> taken.add(BoundaryTitle.of(boundary, drawing.box(boundary.id()), zoom)
                        .box()));
        diagram.connectors().stream()
                .flatMap(link -> drawing.label(link.id()).stream())
                .map(LinkLabel::pill)
                .filter(near::overlaps)
                .forEach(taken::add);
    }

    Optional<LinkLabel> of(Connector link) {
        return drawing.label(link.id())
                .flatMap(placed -> enlarged(link, placed, WIDEST_ENLARGED, LinkLabel.isProminent(link)));
    }

    /** Empty if the label would have to lose any word. */
    Optional<LinkLabel> whole(Connector link) {
        return drawing.label(link.id())
                .flatMap(placed -> enlarged(link, placed, Sizes.COLUMN_GAP, true)
                        .filter(label -> label.text().equals(placed.text())
                                && label.caption().equals(placed.caption())));
    }

    private Optional<LinkLabel> enlarged(Connector link, LinkLabel placed, double widest, boolean captioned) {
        Predicate<Rect> isFree = box -> taken.overlapping(box).stream().allMatch(placed.pill()::equals);
        TextStyle style = zoom.readable(LinkLabel.styleOf(link));
        double height = Math.rint(style.size() + 8);
        double marks = (link.step() == 0 ? 0 : height - 2 * LabelPainter.STEP_INSET)
                + (link.badge() == null ? 0 : LinkLabel.BADGE_ROOM + 4);
        double room = Math.max(placed.bounds().width(), widest);
        // It grows away from its caption, and so from the line between them.
        double away = placed.caption().isEmpty()
                ? 0
                : Math.signum(placed.pill().y() - placed.captionBox().y());
        Point centre =
                placed.pill().centre().shifted(0, away * (height - placed.pill().height()) / 2);
        String text = zoom.showsDetail() ? style.wholeParts(link.label(), room - marks - 12) : "";
        Rect pill = Rect.centredOn(centre, style.width(text) + marks + 12, height);
        if (text.isEmpty() || !isFree.test(pill.shifted(clearOfLine(link, placed, pill), 0))) {
            text = "";
            pill = Rect.centredOn(
                    centre, (link.step() == 0 ? 0 : height) + (link.badge() == null ? 0 : height), height);
        }
        pill = pill.shifted(clearOfLine(link, placed, pill), 0);
        String caption = captioned && zoom.showsDetail() ? style.wholeParts(link.caption(), room) : "";
        Point middle = placed.captionBox()
                .centre()
                .shifted(0, -away * (style.size() - placed.captionBox().height()) / 2);
        Rect captionBox = Rect.centredOn(middle, style.width(caption), style.size());
        captionBox = captionBox.shifted(clearOfLine(link, placed, captionBox), 0);
        if (!isFree.test(captionBox)) {
            caption = "";
        }
        return pill.width() == 0 && caption.isEmpty()
                ? Optional.empty()
                : Optional.of(new LinkLabel(text, pill, caption, captionBox, placed.tether()));
    }

    /** How far a part must move sideways so that a label beside a vertical line does not grow over it. */
    private double clearOfLine(Connector link, LinkLabel placed, Rect part) {
        Rect was = placed.bounds();
        double line = drawing.route(link.id())
                .orElseThrow()
                .nearest(was.centre())
                .point()
                .x();
        return line < was.x()
                ? Math.max(0, was.x() - part.x())
                : line > was.right() ? Math.min(0, was.right() - part.right()) : 0;
    }
}
