package feedline.drawing.diagram;

import feedline.drawing.diagram.Diagram.Boundary;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.geometry.Point;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A change of places.
 *
 * @param positions new top left corners, by id
 * @param rehomed the items that also change their boundary
 * @param parent the boundary that those now lie in, or null for the bare page
 */
public record Move(
        Map<String, Point> positions,
        Set<String> rehomed,
        @Nullable String parent) {

    public Move {
        positions = Map.copyOf(positions);
        rehomed = Set.copyOf(rehomed);
    }

    public Diagram applyTo(Diagram diagram) {
        boolean bent =
                diagram.connectors().stream().anyMatch(link -> !link.bends().isEmpty());
        Map<String, Point> before = bent ? Boxes.corners(diagram) : Map.of();
        return new Diagram(
                diagram.title(),
                diagram.subtitle(),
                diagram.cards().stream().map(this::moved).toList(),
                diagram.boundaries().stream().map(this::moved).toList(),
                bent
                        ? diagram.connectors().stream()
                                .map(link -> moved(link, before))
                                .toList()
                        : diagram.connectors());
    }

    /** Bends travel with a link whose two ends move alike. */
    private Connector moved(Connector link, Map<String, Point> before) {
        if (link.bends().isEmpty()) {
            return link;
        }
        Point shift = shiftOf(link.from(), before);
        return shift.distanceTo(shiftOf(link.to(), before)) == 0
                ? link.withBends(link.bends().stream()
                        .map(bend -> bend.shifted(shift.x(), shift.y()))
                        .toList())
                : link;
    }

    private Point shiftOf(String id, Map<String, Point> before) {
        Point from = before.get(id);
        Point to = positions.get(id);
        return from == null || to == null ? new Point(0, 0) : to.shifted(-from.x(), -from.y());
    }

    private boolean leavesAlone(String id, @Nullable Point at) {
        return !rehomed.contains(id) && Objects.equals(positions.getOrDefault(id, at), at);
    }

    private Card moved(Card card) {
        if (leavesAlone(card.id(), card.at())) {
            return card;
        }
        return new Card(
                card.id(),
                parentOf(card.id(), card.parent()),
                positions.getOrDefault(card.id(), card.at()),
                card.icon(),
                card.name(),
                card.detail(),
                card.body(),
                card.elsewhere(),
                card.badge());
    }

    private Boundary moved(Boundary boundary) {
        if (leavesAlone(boundary.id(), boundary.at())) {
            return boundary;
        }
        return new Boundary(
                boundary.id(),
                parentOf(boundary.id(), boundary.parent()),
                positions.getOrDefault(boundary.id(), boundary.at()),
                boundary.icon(),
                boundary.name(),
                boundary.detail(),
                boundary.enclosure(),
                boundary.badge());
    }

    private @Nullable String parentOf(String id, @Nullable String before) {
        return rehomed.contains(id) ? parent : before;
    }
}
