package feedline.drawing.painting;

import feedline.drawing.Drawing;
import feedline.drawing.diagram.Diagram;
import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Route;
import feedline.drawing.routing.LinkLabel;
import feedline.drawing.style.Colour;
import feedline.drawing.style.TextStyle;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A link's label and caption as bare text, for formats whose connectors carry their own. A label that found no room on
 * the page is put at the middle of its route, where whoever edits the file can move it.
 *
 * @param onLine whether the words lie over the link's own line, and so need a background
 * @param stepBox where its number in the request path goes, if it has one
 */
public record LinkWords(
        String label,
        Point labelAt,
        String caption,
        Point captionAt,
        TextStyle style,
        Colour colour,
        boolean onLine,
        Rect stepBox) {
    private static final double LINE_GAP = 2;

    public static LinkWords of(Drawing drawing, Connector link) {
        Route route = drawing.route(link.id()).orElseThrow();
        Optional<LinkLabel> placed = drawing.label(link.id()).map(label -> offTheLine(drawing, route, label));
        Point middle = route.nearest(Objects.requireNonNullElse(route.branch(), route.bounds())
                        .centre())
                .point();
        Rect pill = placed.map(LinkLabel::pill)
                .orElse(Rect.centredOn(middle, LinkLabel.pillWidthOf(link), LinkLabel.PILL_HEIGHT));
        return new LinkWords(
                link.label(),
                pill.centre().shifted(link.step() == 0 ? 0 : LinkLabel.STEP_ROOM / 2 + LINE_GAP, 0),
                link.caption(),
                placed.map(label -> label.captionBox().centre()).orElse(middle.shifted(0, LinkLabel.CAPTION_HEIGHT)),
                LinkLabel.styleOf(link),
                LabelPainter.captionInk(link),
                placed.map(label -> liesOn(route, label)).orElse(true),
                LabelPainter.stepBox(pill).shifted(-LINE_GAP, 0));
    }

    private static boolean liesOn(Route route, LinkLabel label) {
        return route.segments().stream()
                .anyMatch(segment -> segment.overlaps(label.pill()) || segment.overlaps(label.captionBox()));
    }

    /** Not every program paints a background behind such text, so it steps aside where there is room. */
    private static LinkLabel offTheLine(Drawing drawing, Route route, LinkLabel label) {
        if (!liesOn(route, label)) {
            return label;
        }
        double step = label.bounds().width() / 2 + LINE_GAP;
        return Stream.of(step, -step)
                .filter(dx -> obstacles(drawing, label).noneMatch(label.bounds().shifted(dx, 0)::overlaps))
                .map(label::shifted)
                .findFirst()
                .orElse(label);
    }

    private static Stream<Rect> obstacles(Drawing drawing, LinkLabel own) {
        Diagram diagram = drawing.diagram();
        return Stream.of(
                        diagram.cards().stream().map(card -> drawing.box(card.id())),
                        diagram.boundaries().stream().flatMap(frame -> drawing.box(frame.id()).edges().stream()),
                        diagram.connectors().stream()
                                .flatMap(link -> drawing.route(link.id()).stream())
                                .flatMap(route -> route.segments().stream()),
                        diagram.connectors().stream()
                                .flatMap(link -> drawing.label(link.id()).stream())
                                .filter(label -> !label.equals(own))
                                .map(LinkLabel::bounds))
                .flatMap(rects -> rects);
    }
}
