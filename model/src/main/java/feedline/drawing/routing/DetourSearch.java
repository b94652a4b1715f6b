package feedline.drawing.routing;

import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Port;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Route;
import feedline.drawing.geometry.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** An A* search for a route round cards, over the lines that run beside the cards and routes of one area. */
final class DetourSearch {
    private static final double BEND_COST = 40;
    private static final double LANE_WIDTH = 16;

    /** Overrating the remaining distance gives up the very shortest route for a far smaller search. */
    private static final double HEURISTIC_WEIGHT = 1.3;

    private static final List<Side> HEADINGS = List.of(Side.values());

    private record Place(int column, int row, Side heading) {}

    private record Step(
            Place place,
            double cost,
            double estimate,
            @Nullable Step previous) {}

    private final Obstacles obstacles;
    private final Port start;
    private final Port end;
    private final double clearance;
    private final Point first;
    private final Point last;
    private final double[] xs;
    private final double[] ys;

    /**
     * @param clearance how near to a card the route may come; it prefers twice as much
     * @param reach how far beyond the two cards to look
     */
    DetourSearch(Obstacles obstacles, Port start, Port end, double clearance, double reach) {
        this.obstacles = obstacles;
        this.start = start;
        this.end = end;
        this.clearance = clearance;
        first = start.outside(2 * clearance);
        last = end.outside(2 * clearance);
        Rect area = start.box().union(end.box()).grown(reach);
        List<Rect> guides = new ArrayList<>(List.of(area, Rect.between(first, last)));
        obstacles.cardsIn(area).forEach(card -> guides.add(card.grown(2 * clearance)));
        obstacles.framesIn(area).forEach(frame -> guides.add(frame.grown(1.5 * LANE_WIDTH)));
        obstacles.routesIn(area).forEach(segment -> guides.add(segment.grown(LANE_WIDTH)));
        guides.add(Rect.at(first));
        guides.add(Rect.at(last));
        xs = lines(guides, Rect::x, Rect::right);
        ys = lines(guides, Rect::y, Rect::bottom);
    }

    private static double[] lines(List<Rect> guides, ToDoubleFunction<Rect> start, ToDoubleFunction<Rect> end) {
        double[] lines = new double[2 * guides.size()];
        for (int i = 0; i < guides.size(); i++) {
            lines[2 * i] = start.applyAsDouble(guides.get(i));
            lines[2 * i + 1] = end.applyAsDouble(guides.get(i));
        }
        Arrays.sort(lines);
        int distinct = 0;
        for (double line : lines) {
            if (distinct == 0 || Double.compare(line, lines[distinct - 1]) != 0) {
                lines[distinct++] = line;
            }
        }
        return Arrays.copyOf(lines, distinct);
    }

    Optional<Route> find(int mostSteps) {
        if (isSealed(start, first) || isSealed(end, last)) {
            return Optional.empty();
        }
        PriorityQueue<Step> open = new PriorityQueue<>(Comparator.comparingDouble(Step::estimate));
        BitSet visited = new BitSet();
        int steps = 0;
        Place origin = new Place(Arrays.binarySearch(xs, first.x()), Arrays.binarySearch(ys, first.y()), start.side());
        open.add(new Step(origin, 0, 0, null));
        while (!open.isEmpty() && steps < mostSteps) {
            Step step = open.remove();
            if (point(step.place()).equals(last) && step.place().heading() != end.side()) {
                return Optional.of(routeTo(step));
            }
            if (!visited.get(indexOf(step.place()))) {
                visited.set(indexOf(step.place()));
                steps++;
                for (Side heading : HEADINGS) {
                    Place next = new Place(
                            step.place().column() + heading.dx, step.place().row() + heading.dy, heading);
                    if (heading != step.place().heading().opposite() && isOnGrid(next) && !visited.get(indexOf(next))) {
                        advance(step, next).ifPresent(open::add);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private int indexOf(Place place) {
        return (place.row() * xs.length + place.column()) * HEADINGS.size() + HEADINGS.indexOf(place.heading());
    }

    private boolean isSealed(Port port, Point outside) {
        return obstacles.blocks(Rect.between(port.outside(0.01), outside), 0)
                || obstacles.blocks(Rect.at(outside), clearance);
    }

    private boolean isOnGrid(Place place) {
        return place.column() >= 0 && place.column() < xs.length && place.row() >= 0 && place.row() < ys.length;
    }

    private Optional<Step> advance(Step step, Place next) {
        Point to = point(next);
        Rect segment = Rect.between(point(step.place()), to);
        if (obstacles.blocks(segment, clearance)) {
            return Optional.empty();
        }
        double cost = step.cost()
                + segment.width()
                + segment.height()
                + obstacles.sharingCost(segment)
                + obstacles.crossingCost(segment);
        if (next.heading() != step.place().heading()) {
            cost += BEND_COST;
        }
        if (to.equals(last) && next.heading() != end.side().opposite()) {
            cost += BEND_COST;
        }
        double remaining = Math.abs(to.x() - last.x()) + Math.abs(to.y() - last.y());
        return Optional.of(new Step(next, cost, cost + HEURISTIC_WEIGHT * remaining, step));
    }

    private Point point(Place place) {
        return new Point(xs[place.column()], ys[place.row()]);
    }

    private Route routeTo(Step goal) {
        List<Point> points = new ArrayList<>(List.of(end.point()));
        for (Step step = goal; step != null; step = step.previous()) {
            points.add(point(step.place()));
        }
        points.add(start.point());
        Collections.reverse(points);
        return Route.through(points);
    }
}
