package feedline.drawing.painting;

import feedline.drawing.Drawing;
import feedline.drawing.diagram.Diagram.Boundary;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Route;
import feedline.drawing.routing.LinkLabel;
import feedline.drawing.style.Painter;
import feedline.drawing.style.Zoom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The one routine that paints a drawing, for the screen and for every export. */
public final class DrawingPainter {
    public static final double FRAME_RADIUS = 11;

    private static final double OVERHANG = 48;

    /** For an audience, labels that have the room are as large as they would be at this zoom. */
    private static final Zoom PRESENTED_LABELS = new Zoom(0.67);

    private static final Comparator<Connector> PROMINENT_LAST =
            Comparator.comparingInt(link -> link.bottleneck() ? 2 : LinkLabel.isProminent(link) ? 1 : 0);

    private DrawingPainter() {}

    /** Paints what lies in {@code area}. */
    public static void paint(Drawing drawing, Painter painter, Rect area, Zoom zoom) {
        paint(drawing, painter, area, zoom, id -> true, id -> {});
    }

    /** Paints the {@code shown} items in {@code area}, each after its {@code underlay}. */
    public static void paint(
            Drawing drawing,
            Painter painter,
            Rect area,
            Zoom zoom,
            Predicate<String> shown,
            Consumer<String> underlay) {
        Rect near = area.grown(OVERHANG);
        Zoom names = zoom.forNames();
        List<Frame> frames = new ArrayList<>();
        for (Boundary boundary : drawing.outermostFirst()) {
            if (drawing.box(boundary.id()).overlaps(near) && shown.test(boundary.id())) {
                Frame frame = Frame.of(drawing, boundary, names);
                frames.add(frame);
                underlay.accept(boundary.id());
                painter.item(
                        boundary.id(),
                        List.of(frame),
                        surface -> surface.box(frame.box(), FRAME_RADIUS, frame.fill(), frame.pen()));
            }
        }
        List<Connector> links = new ArrayList<>();
        for (Connector link : drawing.diagram().connectors()) {
            if (drawing.extentOf(link.id()).filter(near::overlaps).isPresent() && shown.test(link.id())) {
                links.add(link);
            }
        }
        links.sort(PROMINENT_LAST);
        for (Connector link : links) {
            underlay.accept(link.id());
            Route route = drawing.route(link.id()).orElseThrow();
            painter.item(
                    link.id(),
                    List.of(route, link),
                    surface -> LinkPainter.paintArrow(surface, route.points(), LinkPainter.penOf(link)));
        }
        if (!zoom.isFar()) {
            links.forEach(
                    link -> drawing.label(link.id()).ifPresent(label -> LabelPainter.paintTether(painter, label)));
            paintTitles(painter, frames);
            EnlargedLabels enlarged = zoom.presented() ? new EnlargedLabels(drawing, PRESENTED_LABELS, near) : null;
            for (Connector link : links) {
                Optional<LinkLabel> larger = enlarged == null ? Optional.empty() : enlarged.whole(link);
                Zoom size = larger.isPresent() ? PRESENTED_LABELS : Zoom.ACTUAL;
                larger.or(() -> drawing.label(link.id())).ifPresent(label -> paintLabel(painter, link, label, size));
            }
        } else if (zoom.scale() >= Zoom.SMALLEST_WITH_LARGE_NAMES) {
            paintTitles(painter, frames);
            EnlargedLabels labels = new EnlargedLabels(drawing, zoom, near);
            links.forEach(link -> labels.of(link).ifPresent(label -> {
                LabelPainter.paintTether(painter, label);
                paintLabel(painter, link, label, zoom);
            }));
        }
        for (Card card : drawing.diagram().cards()) {
            Rect box = drawing.box(card.id());
            if (box.overlaps(near) && shown.test(card.id())) {
                underlay.accept(card.id());
                painter.item(
                        card.id(), List.of(box, card, names), surface -> CardPainter.paint(surface, card, box, names));
            }
        }
    }

    private static void paintLabel(Painter painter, Connector link, LinkLabel label, Zoom zoom) {
        painter.item(link.id(), List.of(label, link, zoom), surface -> LabelPainter.paint(surface, link, label, zoom));
    }

    private static void paintTitles(Painter painter, List<Frame> frames) {
        frames.forEach(frame -> painter.item(frame.boundary().id(), List.of("title", frame), frame::paintTitle));
    }
}
