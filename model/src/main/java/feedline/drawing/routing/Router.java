package feedline.drawing.routing;

import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.diagram.Nesting;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Port;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Route;
import feedline.drawing.geometry.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Routes bundles, and then the other links one after another, with horizontal and vertical segments. A route crosses a card only if cards wall it in. */
public final class Router {
    private static final double CLEARANCE = 12;
    private static final double SQUEEZED_CLEARANCE = 2;
    private static final double NEAR_REACH = 96;
    private static final double FAR_REACH = 1200;
    private static final double SHORTEST_LEG = 16;
    private static final List<Integer> LANES = List.of(0, 16, -16, 32, -32, 48, -48, 8, -8, 24, -24, 40, -40);

    /** How hard to look for a route round cards. */
    public enum Care {
        /** For a frame of a drag, which may show a link through a card. */
        QUICK(600, 2 * NEAR_REACH),
        THOROUGH(40_000, FAR_REACH);

        /** Ends the search for a port that is walled in. */
        final int mostSteps;

        /** How far beyond a link's ends the cards and other links are taken into account. */
        final double reach;

        Care(int mostSteps, double reach) {
            this.mostSteps = mostSteps;
            this.reach = reach;
        }
    }

    private final Obstacles obstacles = new Obstacles();
    private final Care care;

    private final BooleanSupplier cancelled;

    private Router(Care care, BooleanSupplier cancelled) {
        this.care = care;
        this.cancelled = cancelled;
    }

    /**
     * Routes each link that has no route in {@code kept}.
     *
     * @throws CancellationException soon after {@code cancelled} says so
     */
    public static Map<String, Route> route(
            List<Connector> links,
            Map<String, Rect> boxes,
            Nesting nesting,
            Map<String, Route> kept,
            Care care,
            BooleanSupplier cancelled) {
        return links.stream()
                .filter(link -> !kept.containsKey(link.id()))
                .map(link -> spanOf(link, boxes))
                .reduce(Rect::union)
                .map(span -> span.grown(care.reach))
                .map(area -> new Router(care, cancelled).routeWithin(area, links, boxes, nesting, kept))
                .orElse(kept);
    }

    private static Rect spanOf(Connector link, Map<String, Rect> boxes) {
        Rect span = Objects.requireNonNull(boxes.get(link.from())).union(Objects.requireNonNull(boxes.get(link.to())));
        for (Point bend : link.bends()) {
            span = span.union(Rect.at(bend));
        }
        return span;
    }

    private Map<String, Route> routeWithin(
            Rect area, List<Connector> links, Map<String, Rect> boxes, Nesting nesting, Map<String, Route> kept) {
        boxes.forEach((id, box) -> {
            if (box.overlaps(area) && nesting.isBoundary(id)) {
                obstacles.addFrame(box);
            } else if (box.overlaps(area)) {
                obstacles.addCard(box);
            }
        });
        obstacles.addRoutes(kept.values().stream()
                .filter(route -> route.bounds().overlaps(area))
                .toList());
        List<Connector> near = links.stream()
                .filter(link -> spanOf(link, boxes).overlaps(area))
                .toList();
        List<Bundle> bundles = Bundle.among(near, boxes);
        Set<String> bundled = bundles.stream()
                .flatMap(bundle -> bundle.links().stream())
                .map(Connector::id)
                .collect(Collectors.toSet());
        List<Connector> shortestFirst = near.stream()
                .filter(link -> !bundled.contains(link.id()))
                .map(this::withoutCoveredBends)
                .collect(Collectors.toCollection(ArrayList::new));
        Ports ports = new Ports(shortestFirst, bundles, boxes);
        Map<String, Route> routes = new HashMap<>(kept);
        bundles.forEach(bundle -> addBundle(bundle, ports, routes));
        // Short links have the least choice, so they choose first.
        shortestFirst.sort(Comparator.comparingDouble(link ->
                ports.start(link.id()).point().distanceTo(ports.end(link.id()).point())));
        for (Connector link : shortestFirst) {
            routes.computeIfAbsent(link.id(), id -> add(ports.start(id), link.bends(), ports.end(id)));
        }
        return routes;
    }

    /** The trunk grows outwards from the hub. */
    private void addBundle(Bundle bundle, Ports ports, Map<String, Route> routes) {
        Port root = ports.root(bundle);
        Function<String, Port> spokeOf = bundle.outward() ? ports::end : ports::start;
        List<String> nearestFirst = bundle.links().stream()
                .map(Connector::id)
                .filter(id -> !routes.containsKey(id))
                .sorted(Comparator.comparingDouble(
                        id -> spokeOf.apply(id).point().distanceTo(root.point())))
                .toList();
        if (nearestFirst.isEmpty()) {
            return;
        }
        Trunk trunk = new Trunk(bundle, root, obstacles, this::leg);
        bundle.links().stream()
                .flatMap(link -> Stream.ofNullable(routes.get(link.id())))
                .forEach(trunk::include);
        for (String id : nearestFirst) {
            Port spoke = spokeOf.apply(id);
            routes.put(
                    id,
                    trunk.join(spoke)
                            .orElseGet(() ->
                                    bundle.outward() ? add(root, List.of(), spoke) : add(spoke, List.of(), root)));
        }
    }

    private Connector withoutCoveredBends(Connector link) {
        return link.withBends(link.bends().stream()
                .filter(bend -> !obstacles.blocks(Rect.at(bend), CLEARANCE))
                .distinct()
                .toList());
    }

    private Route add(Port start, List<Point> bends, Port end) {
        Route route = through(start, bends, end)
                .or(() -> bends.isEmpty() ? Optional.empty() : leg(start, end))
                .orElseGet(() -> zigzag(start, end, 0));
        obstacles.addRoute(route);
        return route;
    }

    /** A bend is a card of no size, entered by one side and left by the opposite one. */
    private Optional<Route> through(Port start, List<Point> bends, Port end) {
        List<Point> points = new ArrayList<>();
        Port from = start;
        for (int i = 0; i < bends.size(); i++) {
            Point next = i + 1 < bends.size() ? bends.get(i + 1) : end.point();
            Rect span = Rect.between(from.point(), next);
            Side heading = Side.leading(from.point(), next, span.width() >= span.height());
            Rect bend = Rect.at(bends.get(i));
            Optional<Route> leg = leg(from, Port.middleOf(bend, heading.opposite()));
            if (leg.isEmpty()) {
                return leg;
            }
            points.addAll(leg.get().points());
            from = Port.middleOf(bend, heading);
        }
        return leg(from, end).map(last -> {
            points.addAll(last.points());
            return Route.through(points);
        });
    }

    private Optional<Route> leg(Port start, Port end) {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        return direct(start, end)
                .or(() -> roundOneCorner(start, end))
                .or(() -> new DetourSearch(obstacles, start, end, CLEARANCE, NEAR_REACH).find(care.mostSteps))
                .or(() -> squeezed(start, end))
                .or(() -> byOtherSides(start, end));
    }

    /** Most links are a straight line or one step between facing sides, and need no search. */
    private Optional<Route> direct(Port start, Port end) {
        if (start.side() != end.side().opposite() || !liesAhead(end.point(), start)) {
            return Optional.empty();
        }
        Rect span = Rect.between(start.point(), end.point());
        double gap = start.side().leadsSideways() ? span.width() : span.height();
        Route best = null;
        double leastCost = Double.MAX_VALUE;
        for (int lane : LANES) {
            if (leastCost > 0 && (lane == 0 || Math.abs(lane) <= gap / 2 - SHORTEST_LEG)) {
                Route route = zigzag(start, end, lane);
                double cost = route.segments().stream()
                        .mapToDouble(obstacles::crossingCost)
                        .sum();
                if (cost < leastCost && isClear(route, start, end)) {
                    best = route;
                    leastCost = cost;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private Optional<Route> roundOneCorner(Port start, Port end) {
        if (start.side().leadsSideways() == end.side().leadsSideways()) {
            return Optional.empty();
        }
        Point corner = start.side().leadsSideways()
                ? new Point(end.along(), start.along())
                : new Point(start.along(), end.along());
        return Optional.of(new Route(List.of(start.point(), corner, end.point())))
                .filter(route -> liesAhead(corner, start) && liesAhead(corner, end) && isClear(route, start, end));
    }

    private static boolean liesAhead(Point point, Port port) {
        Point from = port.point();
        return (point.x() - from.x()) * port.side().dx + (point.y() - from.y()) * port.side().dy >= SHORTEST_LEG;
    }

    private boolean isClear(Route route, Port start, Port end) {
        List<Rect> own = List.of(start.box(), end.box());
        return route.segments().stream()
                .allMatch(segment -> obstacles.sharingCost(segment) == 0
                        && own.containsAll(obstacles.cardsIn(segment.grown(CLEARANCE))));
    }

    private Optional<Route> squeezed(Port start, Port end) {
        double reach = care == Care.QUICK ? NEAR_REACH : FAR_REACH;
        return new DetourSearch(obstacles, start, end, SQUEEZED_CLEARANCE, reach).find(care.mostSteps);
    }

    /** For a port that a neighbouring card covers. */
    private Optional<Route> byOtherSides(Port start, Port end) {
        Port from = uncovered(start);
        Port to = uncovered(end);
        return from.equals(start) && to.equals(end) ? Optional.empty() : squeezed(from, to);
    }

    private Port uncovered(Port port) {
        return Stream.concat(Stream.of(port), Arrays.stream(Side.values()).map(side -> Port.middleOf(port.box(), side)))
                .filter(other -> !obstacles.blocks(Rect.between(other.outside(1), other.outside(CLEARANCE)), 0.5))
                .findFirst()
                .orElse(port);
    }

    private static Route zigzag(Port start, Port end, double lane) {
        Point a = start.point();
        Point b = end.point();
        double x = (a.x() + b.x()) / 2 + lane;
        double y = (a.y() + b.y()) / 2 + lane;
        return Route.through(
                start.side().leadsSideways()
                        ? List.of(a, new Point(x, a.y()), new Point(x, b.y()), b)
                        : List.of(a, new Point(a.x(), y), new Point(b.x(), y), b));
    }
}
