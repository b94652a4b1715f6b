package feedline.drawing.layout;

import feedline.drawing.diagram.Diagram;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.diagram.Nesting;
import feedline.drawing.diagram.Traffic;
import feedline.drawing.geometry.Sizes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Picks the cards that sit beneath or above a neighbour instead of taking a column: the controller of one pool, the first card of a
 * long chain of data, a card that would block data entering its boundary, and the compact cards that
 * requests pass through. A fourth column would shrink a typical design past reading on a projector.
 */
final class Satellites {
    private static final int LINKS_IN_LONG_CHAIN = 3;
    private static final int MOST_PER_HOST = 2;
    private static final int MOST_IN_STACK = 3;

    private final Nesting nesting;
    private final AcyclicGraph data = new AcyclicGraph();
    private final Map<String, List<Connector>> links = new HashMap<>();
    private final Map<String, String> hosts = new HashMap<>();
    private final Map<String, List<String>> satellites = new HashMap<>();

    /** Compact cards that follow one another, top first, by each of them. */
    private final Map<String, List<String>> stacks = new HashMap<>();

    Satellites(Diagram diagram, Nesting nesting, Fans fans) {
        this.nesting = nesting;
        diagram.cards().forEach(card -> links.put(card.id(), new ArrayList<>()));
        for (Connector link : diagram.connectors()) {
            if (!link.control()) {
                data.add(link.from(), link.to());
            }
            Stream.of(link.from(), link.to())
                    .filter(links::containsKey)
                    .forEach(id -> linksOf(id).add(link));
        }
        Set<String> compact = diagram.cards().stream()
                .filter(card -> card.body().height() <= Sizes.COMPACT_HEIGHT)
                .map(Card::id)
                .collect(Collectors.toSet());
        diagram.connectors().stream()
                .filter(link -> isPath(link) && compact.contains(link.from()) && compact.contains(link.to()))
                .sorted(Comparator.comparingInt(Connector::step))
                .forEach(link -> stack(link.from(), link.to()));
        // Controllers choose first, and so get the place beneath.
        diagram.cards().stream()
                .map(Card::id)
                .filter(id -> !fans.isHub(id) && linksOf(id).stream().noneMatch(Satellites::isPath))
                .sorted(Comparator.comparing(id -> !onlyControls(id)))
                .forEach(this::findHost);
    }

    boolean isSatellite(String id) {
        return hosts.containsKey(id);
    }

    /** The host and its satellites, top first. They lie in the host's boundary. */
    List<String> columnOf(String host) {
        List<String> column = new ArrayList<>(of(host));
        Collections.reverse(column);
        column.add(Math.max(0, column.size() - 1), host);
        return stacks.getOrDefault(host, column);
    }

    private static boolean isPath(Connector link) {
        return link.traffic() == Traffic.REQUESTS || link.traffic() == Traffic.NONE;
    }

    /** Puts a card beneath the one that calls it, unless something else calls it too. */
    private void stack(String upper, String lower) {
        List<String> stack = stacks.getOrDefault(upper, new ArrayList<>(List.of(upper)));
        if (stack.size() < MOST_IN_STACK
                && stack.get(stack.size() - 1).equals(upper)
                && !upper.equals(lower)
                && !stacks.containsKey(lower)
                && areNeighbours(upper, lower)
                && linksOf(lower).stream()
                        .noneMatch(link -> isPath(link)
                                && link.to().equals(lower)
                                && !link.from().equals(upper))) {
            stack.add(lower);
            stack.forEach(id -> stacks.put(id, stack));
            hosts.put(lower, stack.get(0));
        }
    }

    /** The card beneath the host, then the one above it. */
    private List<String> of(String host) {
        return satellites.getOrDefault(host, List.of());
    }

    private void findHost(String id) {
        List<String> partners = linksOf(id).stream()
                .map(link -> link.from().equals(id) ? link.to() : link.from())
                .distinct()
                .toList();
        partners.stream()
                .filter(host -> mayHost(host, id))
                .filter(host -> partners.size() == 1
                        && (onlyControls(id) || data.runsFor(id, LINKS_IN_LONG_CHAIN) || blocksTheWay(id, host)))
                .findFirst()
                .ifPresent(host -> {
                    hosts.put(id, host);
                    satellites
                            .computeIfAbsent(host, unused -> new ArrayList<>())
                            .add(id);
                });
    }

    private boolean mayHost(String host, String id) {
        return links.containsKey(host)
                && !host.equals(id)
                && !isSatellite(host)
                && !stacks.containsKey(host)
                && of(id).isEmpty()
                && of(host).size() < MOST_PER_HOST
                && areNeighbours(id, host);
    }

    private boolean blocksTheWay(String id, String host) {
        return data.runsFor(id, 1)
                && linksOf(host).stream()
                        .anyMatch(
                                link -> !link.control() && link.to().equals(host) && !areNeighbours(link.from(), host));
    }

    private boolean areNeighbours(String a, String b) {
        return Objects.equals(nesting.parentOf(a), nesting.parentOf(b));
    }

    boolean onlyControls(String id) {
        return links.containsKey(id) && linksOf(id).stream().allMatch(Connector::control);
    }

    private List<Connector> linksOf(String card) {
        return Objects.requireNonNull(links.get(card));
    }
}
