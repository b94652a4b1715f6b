package feedline.drawing.routing;

import feedline.drawing.diagram.Diagram;
import feedline.drawing.diagram.Diagram.Boundary;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.diagram.Traffic;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.RectIndex;
import feedline.drawing.geometry.Route;
import feedline.drawing.geometry.Side;
import feedline.drawing.geometry.Sizes;
import feedline.drawing.style.BoundaryTitle;
import feedline.drawing.style.TextStyle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Places labels clear of cards, boundary titles and each other. A label with no room near its link is left out. */
public final class LabelPlacer {
    private static final double LINE_GAP = 6;
    private static final double MARGIN = 2;
    private static final double SHORT_CAPTION = Sizes.COLUMN_GAP - 12;
    private static final double TETHER_STEP = 24;
    private static final int TETHER_STEPS = 7;

    /** No part of a label lies farther than this from its link. */
    private static final double REACH = TETHER_STEPS * TETHER_STEP + 2 * LinkLabel.WIDEST_TEXT;

    private static final List<Double> STOPS = List.of(0.5, 0.35, 0.65, 0.2, 0.8, 0.42, 0.58, 0.28, 0.72, 0.1, 0.9);
    private static final List<Double> FINE_STOPS = IntStream.rangeClosed(1, 39)
            .mapToObj(step -> step / 40.0)
            .sorted(Comparator.comparingDouble(stop -> Math.abs(stop - 0.5)))
            .toList();
    private static final double FRAME_MARGIN = 4;
    private static final double ARROWHEAD_LENGTH = 10;

    /** Hiding a link or an arrowhead is this many times worse than lying across the edge of a boundary. */
    private static final int HIDING_COST = 10;

    private final RectIndex taken = new RectIndex();
    private final RectIndex lines = new RectIndex();
    private final RectIndex edges = new RectIndex();

    /** A label's content and sizes, before it has a place. */
    private record Wording(String text, double pillWidth, String caption, double captionWidth, boolean onRequestPath) {
        static Wording of(Connector link, double captionRoom) {
            TextStyle style = LinkLabel.styleOf(link);
            String caption = style.fit(link.caption(), captionRoom);
            return new Wording(
                    LinkLabel.textOf(link),
                    LinkLabel.pillWidthOf(link),
                    caption,
                    style.width(caption),
                    link.step() > 0 || link.traffic() == Traffic.OVERFLOW);
        }

        LinkLabel at(double x, double pillY, double captionY, @Nullable Point tether) {
            double pillHeight = pillWidth == 0 ? 0 : LinkLabel.PILL_HEIGHT;
            double captionHeight = caption.isEmpty() ? 0 : LinkLabel.CAPTION_HEIGHT;
            Rect pill = Rect.centredOn(new Point(x, pillY), pillWidth, pillHeight);
            Rect captionBox = Rect.centredOn(new Point(x, captionY), captionWidth, captionHeight);
            return new LinkLabel(text, pill, caption, captionBox, tether);
        }

        LinkLabel stackedAt(double x, double y, @Nullable Point tether) {
            return at(x, y, y + (LinkLabel.PILL_HEIGHT + LinkLabel.CAPTION_HEIGHT) / 2 + 1, tether);
        }
    }

    private record Choice(LinkLabel label, int cost) {}

    private LabelPlacer() {}

    /** The {@code kept} labels, and a place for that of each of the links. */
    public static Map<String, LinkLabel> place(
            Diagram diagram,
            Function<String, Rect> boxOf,
            Map<String, Route> routes,
            List<Connector> links,
            Map<String, LinkLabel> kept) {
        LabelPlacer placer = new LabelPlacer();
        links.stream()
                .flatMap(link -> Stream.ofNullable(routes.get(link.id())))
                .map(Route::bounds)
                .reduce(Rect::union)
                .ifPresent(span -> placer.survey(span.grown(REACH), diagram, boxOf, routes, kept.values()));
        Map<String, LinkLabel> labels = new HashMap<>(kept);
        List<Connector> bottlenecksFirst = links.stream()
                .filter(link -> routes.containsKey(link.id()))
                .sorted(Comparator.comparing((Connector link) -> !link.bottleneck())
                        .thenComparing(link -> !LinkLabel.isProminent(link)))
                .toList();
        for (Connector link : bottlenecksFirst) {
            List<Rect> ends = List.of(boxOf.apply(link.from()), boxOf.apply(link.to()));
            placer.find(link, Objects.requireNonNull(routes.get(link.id())), ends)
                    .ifPresent(label -> {
                        labels.put(link.id(), label);
                        placer.taken.add(label.bounds());
                    });
        }
        return labels;
    }

    /** Notes what is already in the area. */
    private void survey(
            Rect area,
            Diagram diagram,
            Function<String, Rect> boxOf,
            Map<String, Route> routes,
            Collection<LinkLabel> labels) {
        for (Card card : diagram.cards()) {
            Rect box = boxOf.apply(card.id());
            if (box.overlaps(area)) {
                taken.add(box);
                if (card.badge() != null) {
                    taken.add(Sizes.badgeOn(box));
                }
            }
        }
        for (Boundary boundary : diagram.boundaries()) {
            Rect frame = boxOf.apply(boundary.id());
            if (frame.overlaps(area)) {
                taken.add(BoundaryTitle.of(boundary, frame).box());
                frame.edges().forEach(edges::add);
            }
        }
        List<Route> near = routes.values().stream()
                .filter(route -> route.bounds().overlaps(area))
                .toList();
        Route.linesOf(near).forEach(lines::add);
        near.stream().map(LabelPlacer::arrowheadOf).distinct().forEach(lines::add);
        labels.stream().map(LinkLabel::bounds).filter(area::overlaps).forEach(taken::add);
    }

    private static Rect arrowheadOf(Route route) {
        Point tip = route.end();
        Point bend = route.points().get(route.points().size() - 2);
        double dx = ARROWHEAD_LENGTH * Math.signum(bend.x() - tip.x());
        double dy = ARROWHEAD_LENGTH * Math.signum(bend.y() - tip.y());
        return Rect.between(tip, tip.shifted(dx, dy));
    }

    private Optional<LinkLabel> find(Connector link, Route route, List<Rect> ends) {
        Wording whole = Wording.of(link, LinkLabel.WIDEST_TEXT);
        if (whole.pillWidth() == 0 && whole.caption().isEmpty()) {
            return Optional.empty();
        }
        List<Rect> segments = new ArrayList<>(route.ownSegments());
        segments.sort(Comparator.comparingDouble(segment -> -segment.width() - segment.height()));
        Optional<Choice> near = bestBeside(whole, segments, ends, STOPS);
        if (near.isEmpty() || near.get().cost() > 0) {
            near = better(near, bestBeside(whole, segments, ends, FINE_STOPS));
        }
        near = near.or(() -> bestBeside(Wording.of(link, SHORT_CAPTION), segments, ends, STOPS));
        if (near.isEmpty() || near.get().cost() >= HIDING_COST) {
            near = better(near, best(tethered(whole, segments.get(0).centre()), segments));
        }
        return near.map(Choice::label);
    }

    private static Optional<Choice> better(Optional<Choice> first, Optional<Choice> second) {
        return second.isPresent()
                        && (first.isEmpty() || second.get().cost() < first.get().cost())
                ? second
                : first;
    }

    private Optional<Choice> bestBeside(Wording wording, List<Rect> segments, List<Rect> ends, List<Double> stops) {
        Optional<Choice> best = Optional.empty();
        for (double stop : stops) {
            best = better(best, best(beside(wording, segments, ends, stop), segments));
            if (best.isPresent() && best.get().cost() == 0) {
                break;
            }
        }
        return best;
    }

    /** The first free candidate that hides nothing, or else the one that hides least. */
    private Optional<Choice> best(List<LinkLabel> candidates, List<Rect> ownSegments) {
        Choice best = null;
        for (LinkLabel candidate : candidates) {
            Rect area = candidate.bounds().grown(MARGIN);
            if (!taken.anyOverlaps(area)) {
                Set<Rect> hidden = lines.overlapping(area);
                ownSegments.forEach(hidden::remove);
                int cost = HIDING_COST * hidden.size()
                        + edges.overlapping(candidate.bounds().grown(FRAME_MARGIN))
                                .size();
                if (best == null || cost < best.cost()) {
                    best = new Choice(candidate, cost);
                }
                if (cost == 0) {
                    break;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static List<LinkLabel> beside(Wording wording, List<Rect> segments, List<Rect> ends, double stop) {
        List<LinkLabel> candidates = new ArrayList<>();
        double pillOffset = LINE_GAP + LinkLabel.PILL_HEIGHT / 2;
        double captionOffset = LINE_GAP + LinkLabel.CAPTION_HEIGHT / 2;
        double asideOffset = LINE_GAP + Math.max(wording.pillWidth(), wording.captionWidth()) / 2;
        for (Rect segment : segments) {
            double x = segment.x() + stop * segment.width();
            double y = segment.y() + stop * segment.height();
            if (segment.height() == 0) {
                // Pills go on the outer sides of parallel links, where it is plain whose they are. Those of requests
                // all go above.
                int outwards = !wording.onRequestPath() && isBelow(y, ends, segments.size() == 1) ? 1 : -1;
                candidates.add(wording.at(x, y + outwards * pillOffset, y - outwards * captionOffset, null));
                candidates.add(wording.at(x, y - outwards * pillOffset, y + outwards * captionOffset, null));
                candidates.add(wording.stackedAt(x, y, null));
            } else {
                double pillY = wording.caption().isEmpty() ? y : y - LinkLabel.CAPTION_HEIGHT / 2;
                // A pill alone may sit on its line, but with a caption it would hide too much of it.
                List<Double> offsets = wording.caption().isEmpty()
                        ? List.of(0.0, asideOffset, -asideOffset)
                        : List.of(asideOffset, -asideOffset, 0.0);
                offsets.forEach(offset -> candidates.add(wording.stackedAt(x + offset, pillY, null)));
            }
        }
        return candidates;
    }

    /** Whether a line runs below the middle of its nearer card, or of both cards if it is straight. */
    private static boolean isBelow(double y, List<Rect> ends, boolean straight) {
        double belowStart = y - ends.get(0).centre().y();
        double belowEnd = y - ends.get(1).centre().y();
        if (straight && belowStart + belowEnd != 0) {
            return belowStart + belowEnd > 0;
        }
        return (Math.abs(belowStart) <= Math.abs(belowEnd) ? belowStart : belowEnd) > 0;
    }

    private static List<LinkLabel> tethered(Wording wording, Point tether) {
        List<LinkLabel> candidates = new ArrayList<>();
        for (int step = 1; step <= TETHER_STEPS; step++) {
            double distance = step * TETHER_STEP;
            for (Side side : List.of(Side.TOP, Side.BOTTOM, Side.RIGHT, Side.LEFT)) {
                candidates.add(
                        wording.stackedAt(tether.x() + side.dx * distance, tether.y() + side.dy * distance, tether));
            }
        }
        return candidates;
    }
}
