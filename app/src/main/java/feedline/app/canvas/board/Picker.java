package feedline.app.canvas.board;

import feedline.drawing.Drawing;
import feedline.drawing.diagram.CardBody;
import feedline.drawing.diagram.Diagram.Boundary;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Route;
import feedline.drawing.geometry.Sizes;
import feedline.drawing.painting.MeterRows;
import feedline.drawing.routing.LinkLabel;
import feedline.drawing.style.Zoom;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what lies at a place on the page. How near counts as a hit is the same on screen at every zoom. */
public record Picker(Drawing drawing, Viewport viewport, Set<String> hidden) {
    private static final double HANDLE_REACH = 9;
    private static final double LINE_REACH = 5;

    /** The spot on a card's edge from which a link is drawn. */
    public record Handle(String card, Point at) {}

    /** The middles of the sides, clockwise from the right. */
    public static List<Point> handlesOf(Rect card) {
        Point centre = card.centre();
        return List.of(
                new Point(card.right(), centre.y()),
                new Point(centre.x(), card.bottom()),
                new Point(card.x(), centre.y()),
                new Point(centre.x(), card.y()));
    }

    public Optional<Handle> handleAt(Point point) {
        return cardOfferingHandlesAt(point).flatMap(card -> {
            List<Point> handles = handlesOf(drawing.box(card));
            return handleAmong(handles, point).map(index -> new Handle(card, handles.get(index)));
        });
    }

    /** Zoomed far out, there are no handles, or they would cover the cards. */
    public Optional<String> cardOfferingHandlesAt(Point point) {
        return viewport.isReadable() ? linkEndAt(point) : Optional.empty();
    }

    /** What a link could end on: a card, or a boundary by its title or edge. */
    public Optional<String> linkEndAt(Point point) {
        return cardNear(point).or(() -> frameAt(point));
    }

    public Optional<String> cardNear(Point point) {
        return cardWithin(0, point).or(() -> cardWithin(HANDLE_REACH / viewport.zoom(), point));
    }

    /** The card, link, or boundary's title or edge that shows at the point. */
    public Optional<String> itemAt(Point point) {
        return cardWithin(0, point)
                .or(() -> labelAt(point))
                .or(() -> lineAt(point))
                .or(() -> frameAt(point));
    }

    /** The workload whose row of a pool's card shows at the point. */
    public Optional<String> workloadAt(Point point) {
        String id = cardWithin(0, point).orElse(null);
        for (Card card : drawing.diagram().cards()) {
            if (card.id().equals(id) && viewport.isReadable() && card.body() instanceof CardBody.Metered body) {
                List<Rect> rows = MeterRows.of(card, drawing.box(card.id()), new Zoom(viewport.zoom()));
                return IntStream.range(0, rows.size())
                        .filter(row -> rows.get(row).contains(point))
                        .mapToObj(row -> body.meters().get(row).workload())
                        .filter(workload -> !workload.isEmpty())
                        .findFirst();
            }
        }
        return Optional.empty();
    }

    /** The innermost of the accepted boundaries around the point. */
    public Optional<String> boundaryAt(Point point, Predicate<String> accepted) {
        return topmost(
                boundaries().filter(id -> drawing.box(id).contains(point)).filter(accepted));
    }

    /** A place at which an item is picked: the heading of a card, the title of a boundary, or the label of a link. */
    public Point pointOf(String id) {
        if (drawing.hasBox(id)) {
            Rect box = drawing.box(id);
            double heading = drawing.nesting().isBoundary(id) ? Sizes.BOUNDARY_HEADER : Sizes.COMPACT_HEIGHT;
            return new Point(box.centre().x(), box.y() + Math.min(box.height(), heading) / 2);
        }
        return drawing.label(id)
                .map(LinkLabel::pill)
                .filter(pill -> pill.width() > 0)
                .or(() -> drawing.route(id).map(Route::segments).map(segments -> segments.get(segments.size() / 2)))
                .orElseThrow(() -> new IllegalArgumentException("The diagram has no item " + id))
                .centre();
    }

    /** The cards that the area touches, and the boundaries that it encloses. */
    public Set<String> caughtBy(Rect area) {
        return Stream.concat(
                        cards().filter(id -> drawing.box(id).overlaps(area)),
                        boundaries().filter(id -> area.contains(drawing.box(id))))
                .collect(Collectors.toSet());
    }

    private Optional<String> cardWithin(double reach, Point point) {
        return topmost(cards().filter(id -> drawing.box(id).grown(reach).contains(point)));
    }

    private Optional<String> labelAt(Point point) {
        return topmost(links().filter(id -> viewport.isReadable()
                && drawing.label(id).stream()
                        .flatMap(label -> Stream.of(label.pill(), label.captionBox()))
                        .anyMatch(part -> part.contains(point))));
    }

    private Optional<String> lineAt(Point point) {
        return topmost(links().filter(id -> drawing.route(id).stream()
                .flatMap(route -> route.segments().stream())
                .anyMatch(segment -> segment.grown(lineReach()).contains(point))));
    }

    private Optional<String> frameAt(Point point) {
        return topmost(boundaries().filter(id -> {
            Rect frame = drawing.box(id);
            return frame.grown(lineReach()).contains(point)
                    && (point.y() < frame.y() + Sizes.BOUNDARY_HEADER
                            || !frame.grown(-lineReach()).contains(point));
        }));
    }

    private double lineReach() {
        return LINE_REACH / viewport.zoom();
    }

    private Stream<String> cards() {
        return drawing.diagram().cards().stream().map(Card::id).filter(this::shows);
    }

    private Stream<String> boundaries() {
        return drawing.outermostFirst().stream().map(Boundary::id).filter(this::shows);
    }

    private Stream<String> links() {
        return drawing.diagram().connectors().stream().map(Connector::id).filter(this::shows);
    }

    private boolean shows(String id) {
        return !hidden.contains(id);
    }

    /** The cards and boundaries that show. */
    public Stream<String> boxes() {
        return Stream.concat(boundaries(), cards());
    }

    /** The two ends of a link's route. */
    public static List<Point> endsOf(Route route) {
        return List.of(route.points().get(0), route.points().get(route.points().size() - 1));
    }

    /** The index of the first of the handles that is within reach. */
    public Optional<Integer> handleAmong(List<Point> handles, Point point) {
        return IntStream.range(0, handles.size())
                .filter(index -> handles.get(index).distanceTo(point) <= HANDLE_REACH / viewport.zoom())
                .boxed()
                .findFirst();
    }

    private static Optional<String> topmost(Stream<String> inPaintingOrder) {
        return inPaintingOrder.reduce((below, above) -> above);
    }
}
