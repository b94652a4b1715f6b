package feedline.drawing.routing;

import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Port;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Route;
import feedline.drawing.geometry.Side;
import feedline.drawing.geometry.Sizes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * The tree of lines that a bundle shares. A lane runs in front of each column or row of cards, and each link leaves it
 * by a straight branch of its own. A search is needed only where no straight line joins a new lane to the tree.
 */
final class Trunk {
    /** Between the hub and a card, for a lane and an arrowhead on either side of it. */
    static final double LEAST_ROOM = 48;

    private static final double STUB = LEAST_ROOM / 2;
    private static final double LANE_WIDTH = 16;
    private static final double CLEARANCE = 8;
    private static final double FARTHEST_GAP = 320;

    /** A segment of the tree, and the path from the hub to its start. */
    private record Piece(List<Point> path, Rect line) {}

    /** The place on a piece that is nearest to some point. */
    private record Junction(Piece piece, Point at, double distance) {}

    private final Bundle bundle;
    private final Obstacles obstacles;
    private final BiFunction<Port, Port, Optional<Route>> search;
    private final List<Piece> pieces = new ArrayList<>();
    private final Set<Rect> known = new HashSet<>();
    private final boolean sideways;

    Trunk(Bundle bundle, Port root, Obstacles obstacles, BiFunction<Port, Port, Optional<Route>> search) {
        this.bundle = bundle;
        this.obstacles = obstacles;
        this.search = search;
        sideways = bundle.side().leadsSideways();
        grow(List.of(root.point(), root.outside(STUB)), 0);
    }

    /** Lets later links join a route that the obstacles already hold. */
    void include(Route kept) {
        if (kept.branch() != null) {
            List<Point> points = fromHub(kept.points());
            grow(points.subList(0, points.size() - 1), 0);
        }
    }

    /** The route of the link that meets its card at this port; empty if the tree cannot be reached from there. */
    Optional<Route> join(Port spoke) {
        double room = roomBefore(spoke);
        return byOldLane(spoke, room).or(() -> byNewLane(spoke, room));
    }

    /** How long a branch may be. */
    private double roomBefore(Port spoke) {
        double most = Math.min(Sizes.BUNDLE_GAP, bundle.side().gap(bundle.hub(), spoke.box()));
        return obstacles
                        .cardsIn(Rect.between(spoke.outside(2 * CLEARANCE), spoke.outside(most))
                                .grown(CLEARANCE))
                        .stream()
                        .mapToDouble(card -> spoke.side().gap(spoke.box(), card))
                        .reduce(most, Math::min)
                - STUB;
    }

    private Optional<Route> byOldLane(Port spoke, double room) {
        Rect port = Rect.at(spoke.point());
        Junction best = null;
        for (Piece piece : pieces) {
            double length = spoke.side().gap(port, piece.line());
            if (isLane(piece.line()) && length >= LANE_WIDTH && length <= room) {
                Junction junction = nearestOn(piece, spoke.outside(length));
                best = best == null || junction.distance() < best.distance() ? junction : best;
            }
        }
        return Optional.ofNullable(best)
                .flatMap(junction -> directly(junction, level(junction.at(), spoke.point()), spoke));
    }

    private Optional<Route> byNewLane(Port spoke, double room) {
        if (room < LANE_WIDTH) {
            return Optional.empty();
        }
        double length = freestLane(spoke, room);
        Point tap = spoke.outside(length);
        Junction junction = nearestTo(tap);
        return directly(junction, tap, spoke)
                .or(() -> byCrossbar(junction, tap, spoke))
                .or(() -> {
                    boolean upright = junction.piece().line().width() == 0;
                    Port from = Port.middleOf(Rect.at(junction.at()), Side.leading(junction.at(), tap, upright));
                    // The search ends with a straight stub, which is the start of the branch.
                    Port to = Port.middleOf(Rect.at(spoke.outside(Math.max(1, length - STUB))), spoke.side());
                    return search.apply(from, to)
                            .map(Route::points)
                            .filter(path ->
                                    path.size() > 1 && spoke.side().along(path.get(path.size() - 2)) == spoke.along())
                            .map(path -> added(junction, path.subList(0, path.size() - 1), spoke));
                });
    }

    /** From one lane to the next, between two rows of cards: straight on from an earlier crossbar, or by the nearest gap. */
    private Optional<Route> byCrossbar(Junction nearest, Point tap, Port spoke) {
        Stream<Junction> ends = pieces.stream()
                .filter(piece -> !isLane(piece.line()))
                .map(piece -> nearestOn(piece, tap))
                .sorted(Comparator.comparingDouble(Junction::distance))
                .limit(1);
        Optional<Junction> straightOn = ends.filter(
                        end -> isRoomy(end.at(), level(tap, end.at())) && isFree(level(tap, end.at()), tap))
                .findFirst();
        if (straightOn.isPresent()) {
            return directly(straightOn.get(), tap, spoke);
        }
        for (double away = Sizes.GRID; away <= FARTHEST_GAP; away += Sizes.GRID) {
            for (double shift : new double[] {away, -away}) {
                Point onNew = sideways ? tap.shifted(0, shift) : tap.shifted(shift, 0);
                Point onOld = level(nearest.at(), onNew);
                if (isRoomy(onOld, onNew) && isFree(onNew, tap)) {
                    Junction start = nearestTo(onOld);
                    if (start.at().equals(level(onOld, start.at())) && isFree(start.at(), onOld)) {
                        return Optional.of(added(start, List.of(start.at(), onOld, onNew, tap), spoke));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Whether a crossbar would keep a lane's width from cards, with their labels, and from other lines. */
    private boolean isRoomy(Point from, Point to) {
        Rect line = Rect.between(from, to);
        double dx = sideways ? 0 : CLEARANCE;
        double dy = CLEARANCE - dx;
        return !obstacles.blocks(line, LANE_WIDTH)
                && Stream.of(line, line.shifted(dx, dy), line.shifted(-dx, -dy))
                        .allMatch(each -> obstacles.sharingCost(each) == 0);
    }

    private Junction nearestTo(Point point) {
        return pieces.stream()
                .map(piece -> nearestOn(piece, point))
                .min(Comparator.comparingDouble(Junction::distance))
                .orElseThrow();
    }

    /** The distance from the port to the farthest lane that is free along all the bundle's cards. */
    private double freestLane(Port spoke, double room) {
        Rect all = bundle.spokes().union(bundle.hub());
        double best = room;
        double leastCost = Double.MAX_VALUE;
        for (double length = room; length >= LANE_WIDTH && leastCost > 0; length -= LANE_WIDTH) {
            Point tap = spoke.outside(length);
            double cost = obstacles.sharingCost(
                    Rect.between(level(tap, all.corner()), level(tap, new Point(all.right(), all.bottom()))));
            if (cost < leastCost) {
                best = length;
                leastCost = cost;
            }
        }
        return best;
    }

    /** From the tree straight to the lane, and along it to the branch. */
    private Optional<Route> directly(Junction junction, Point tap, Port spoke) {
        Point corner = level(tap, junction.at());
        return isFree(junction.at(), corner) && isFree(corner, tap)
                ? Optional.of(added(junction, List.of(junction.at(), corner, tap), spoke))
                : Optional.empty();
    }

    private boolean isFree(Point from, Point to) {
        Rect line = Rect.between(from, to);
        return from.equals(to) || (!obstacles.blocks(line, CLEARANCE) && obstacles.sharingCost(line) == 0);
    }

    /** Extends the tree by a path that starts at the junction and ends where the branch starts. */
    private Route added(Junction junction, List<Point> path, Port spoke) {
        List<Point> points = new ArrayList<>(junction.piece().path());
        int old = points.size();
        points.addAll(path);
        grow(points, old);
        Rect branch = Rect.between(points.get(points.size() - 1), spoke.point());
        points.add(spoke.point());
        obstacles.addRoute(new Route(points.subList(old, points.size())));
        return new Route(fromHub(Route.through(points).points()), branch);
    }

    private void grow(List<Point> points, int first) {
        for (int i = first; i + 1 < points.size(); i++) {
            Rect line = Rect.between(points.get(i), points.get(i + 1));
            if (line.width() + line.height() > 0 && known.add(line)) {
                pieces.add(new Piece(Route.through(points.subList(0, i + 1)).points(), line));
            }
        }
    }

    private static Junction nearestOn(Piece piece, Point to) {
        Point at = piece.line().nearest(to);
        return new Junction(piece, at, Math.abs(at.x() - to.x()) + Math.abs(at.y() - to.y()));
    }

    private boolean isLane(Rect line) {
        return (sideways ? line.width() : line.height()) == 0;
    }

    /** The place on the lane through one point that is level with another. */
    private Point level(Point onLane, Point other) {
        return sideways ? new Point(onLane.x(), other.y()) : new Point(other.x(), onLane.y());
    }

    /** Reverses the points of an inward link, which also undoes that. */
    private List<Point> fromHub(List<Point> points) {
        List<Point> ordered = new ArrayList<>(points);
        if (!bundle.outward()) {
            Collections.reverse(ordered);
        }
        return ordered;
    }
}
