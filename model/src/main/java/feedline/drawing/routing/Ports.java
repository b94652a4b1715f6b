package feedline.drawing.routing;

import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Port;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.RectIndex;
import feedline.drawing.geometry.Side;
import feedline.drawing.geometry.Sizes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Gives each end of each link or bundle a port of its own, in an order that avoids crossings at the card. */
final class Ports {
    /** Room for two captions between parallel links. */
    private static final double SIDEWAYS_SPACING = 48;

    private static final double UPRIGHT_SPACING = 96;
    private static final double LEAST_SPACING = 32;
    private static final double CORNER_MARGIN = 16;
    private static final double ROOM_FOR_ARROW = 24;
    private static final double ROOM_FOR_BENDS = 64;

    /** More links than this on the left or right of a card leave no room for their labels. */
    private static final int ROOMY_SIDE = 2;

    private static final int ROOMY_TOP = 3;

    private record End(String link, boolean start) {}

    private record Wall(Rect box, Side side) {}

    /** A link that leaves by the top or bottom and then turns has a turn of -1 (left) or 1 (right); others have 0. */
    private record Arrival(End end, Rect far, int order, int turn) {}

    private final Map<End, Port> ports = new HashMap<>();
    private final Map<Wall, List<Arrival>> walls = new LinkedHashMap<>();

    /** The links that must keep the sides that they have: those in bundles, and those that were moved once. */
    private final Set<String> settled = new HashSet<>();

    /** The links are those outside the bundles. A bundle has one port at its hub, under the id of its first link. */
    Ports(List<Connector> links, List<Bundle> bundles, Map<String, Rect> boxes) {
        int order = 0;
        for (Bundle bundle : bundles) {
            arrive(new Wall(bundle.hub(), bundle.side()), new Arrival(rootOf(bundle), bundle.spokes(), order, 0));
            for (Connector link : bundle.links()) {
                Rect spoke = Objects.requireNonNull(boxes.get(bundle.spokeOf(link)));
                arrive(
                        new Wall(spoke, bundle.side().opposite()),
                        new Arrival(new End(link.id(), !bundle.outward()), bundle.hub(), order, 0));
                settled.add(link.id());
            }
            order++;
        }
        for (Connector link : links) {
            Rect from = Objects.requireNonNull(boxes.get(link.from()));
            choose(link, order++, from, Objects.requireNonNull(boxes.get(link.to())));
        }
        relieveCrowdedSides(boxes.values());
        walls.forEach(this::spread);
        List<String> bent = links.stream()
                .filter(link -> link.bends().isEmpty())
                .map(Connector::id)
                .filter(id -> !straighten(id))
                .toList();
        // The ports that were in their way may have moved since.
        bent.forEach(this::straighten);
    }

    Port root(Bundle bundle) {
        return port(rootOf(bundle));
    }

    private static End rootOf(Bundle bundle) {
        return new End(bundle.links().get(0).id(), bundle.outward());
    }

    Port start(String link) {
        return port(new End(link, true));
    }

    Port end(String link) {
        return port(new End(link, false));
    }

    private Port port(End end) {
        return Objects.requireNonNull(ports.get(end));
    }

    private void choose(Connector link, int order, Rect from, Rect to) {
        List<Point> bends = link.bends();
        if (!bends.isEmpty()) {
            face(new End(link.id(), true), from, bends.get(0), order);
            face(new End(link.id(), false), to, bends.get(bends.size() - 1), order);
            return;
        }
        double gapX = Math.max(to.x() - from.right(), from.x() - to.right());
        double gapY = Math.max(to.y() - from.bottom(), from.y() - to.bottom());
        boolean cramped = Math.max(gapX, gapY) < ROOM_FOR_ARROW;
        // Given the choice, data takes the sides of a card and control its top and bottom.
        boolean sideways =
                link.control() ? gapY < ROOM_FOR_BENDS && gapX >= gapY : gapX >= ROOM_FOR_BENDS || gapX >= gapY;
        Side shared = gapX >= gapY ? Side.TOP : Side.RIGHT;
        Side leaving = cramped ? shared : Side.leading(from.corner(), to.corner(), sideways);
        arrive(new Wall(from, leaving), new Arrival(new End(link.id(), true), to, order, 0));
        arrive(
                new Wall(to, cramped ? leaving : leaving.opposite()),
                new Arrival(new End(link.id(), false), from, order, 0));
    }

    private void face(End end, Rect box, Point bend, int order) {
        double gapX = Math.max(bend.x() - box.right(), box.x() - bend.x());
        double gapY = Math.max(bend.y() - box.bottom(), box.y() - bend.y());
        Side side = Side.leading(box.centre(), bend, gapX >= gapY);
        arrive(new Wall(box, side), new Arrival(end, Rect.at(bend), order, 0));
    }

    private void arrive(Wall wall, Arrival arrival) {
        walls.computeIfAbsent(wall, unused -> new ArrayList<>()).add(arrival);
    }

    /** Moves links from a crowded side to the top or bottom, where their way round the corner is free. */
    private void relieveCrowdedSides(Collection<Rect> boxes) {
        List<Wall> crowded = walls.keySet().stream()
                .filter(wall -> wall.side().leadsSideways() && arrivalsAt(wall).size() > ROOMY_SIDE)
                .filter(wall -> arrivalsAt(wall).stream()
                        .anyMatch(arrival -> !settled.contains(arrival.end().link())))
                .toList();
        if (crowded.isEmpty()) {
            return;
        }
        RectIndex obstacles = new RectIndex();
        boxes.forEach(obstacles::add);

        for (Wall wall : crowded) {
            Rect box = wall.box();
            List<Arrival> farthestFirst = new ArrayList<>(arrivalsAt(wall));
            farthestFirst.sort(Comparator.comparingDouble(
                    arrival -> -Math.abs(arrival.far().y() - box.y())));
            for (Arrival arrival : farthestFirst) {
                Wall other = new Wall(box, arrival.far().y() < box.y() ? Side.TOP : Side.BOTTOM);
                if (arrivalsAt(wall).size() > ROOMY_SIDE
                        && arrivalsAt(other).size() < ROOMY_TOP
                        && canTurn(other, wall.side(), arrival.far(), obstacles)
                        && settled.add(arrival.end().link())) {
                    arrivalsAt(wall).remove(arrival);
                    arrive(other, new Arrival(arrival.end(), arrival.far(), arrival.order(), wall.side().dx));
                }
            }
        }
    }

    private static boolean canTurn(Wall wall, Side towards, Rect far, RectIndex obstacles) {
        Rect box = wall.box();
        double rise = Math.max(far.y() - box.bottom(), box.y() - far.bottom());
        double run = towards == Side.RIGHT ? far.x() - box.right() : box.x() - far.right();
        Rect corner = Sizes.cardAt(new Point(box.x(), far.y()));
        return rise >= ROOM_FOR_ARROW / 2
                && run >= ROOM_FOR_ARROW
                && Stream.of(box.union(corner), corner.union(far))
                        .flatMap(leg -> obstacles.overlapping(leg).stream())
                        .allMatch(met -> met.contains(box) || met.contains(far));
    }

    private List<Arrival> arrivalsAt(Wall wall) {
        return walls.getOrDefault(wall, List.of());
    }

    /** Parallel links keep their order, and those that turn the same way lie one inside the other. */
    private static Comparator<Arrival> orderAlong(Side side) {
        ToIntFunction<Arrival> sense = arrival -> arrival.turn() == 0 ? 1 : -arrival.turn() * side.dy;
        return Comparator.comparingInt(Arrival::turn)
                .thenComparingDouble(arrival -> arrival.turn() == 0
                        ? side.along(arrival.far().centre())
                        : sense.applyAsInt(arrival) * arrival.far().y())
                .thenComparingInt(arrival -> sense.applyAsInt(arrival) * arrival.order());
    }

    private void spread(Wall wall, List<Arrival> arrivals) {
        Side side = wall.side();
        arrivals.sort(orderAlong(side));
        int gaps = arrivals.size() - 1;
        double spacing = Math.min(
                side.leadsSideways() ? SIDEWAYS_SPACING : UPRIGHT_SPACING,
                (side.lengthOn(wall.box()) - 2 * CORNER_MARGIN) / Math.max(1, gaps));
        double first = side.along(wall.box().centre()) - spacing * gaps / 2;
        for (int i = 0; i <= gaps; i++) {
            ports.put(arrivals.get(i).end(), new Port(wall.box(), side, first + i * spacing));
        }
    }

    /** Brings a link's two ports into line if they face each other and there is room, moving only one if it can. */
    private boolean straighten(String link) {
        End first = new End(link, true);
        End last = new End(link, false);
        Port start = port(first);
        Port end = port(last);
        if (start.side() != end.side().opposite() || start.along() == end.along()) {
            return true;
        }
        double least = Math.max(limitOf(first, -1), limitOf(last, -1));
        double most = Math.min(limitOf(first, 1), limitOf(last, 1));
        if (least > most) {
            return false;
        }
        double along = least <= end.along() && end.along() <= most
                ? end.along()
                : Math.max(least, Math.min(most, start.along()));
        ports.put(first, new Port(start.box(), start.side(), along));
        ports.put(last, new Port(end.box(), end.side(), along));
        return true;
    }

    /** How far a port can slide in a direction, -1 or 1, before it would leave its side or crowd a neighbour. */
    private double limitOf(End end, int direction) {
        Port port = port(end);
        Side side = port.side();
        double limit = direction * side.along(port.box().centre()) + side.lengthOn(port.box()) / 2 - CORNER_MARGIN;
        for (Arrival other : arrivalsAt(new Wall(port.box(), side))) {
            double neighbour = direction * port(other.end()).along();
            if (neighbour > direction * port.along()) {
                limit = Math.min(limit, neighbour - LEAST_SPACING);
            }
        }
        return direction * Math.max(limit, direction * port.along());
    }
}
