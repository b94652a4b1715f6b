package feedline.drawing.layout;

import feedline.drawing.diagram.Boxes;
import feedline.drawing.diagram.Diagram;
import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.diagram.Nesting;
import feedline.drawing.diagram.Traffic;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import feedline.drawing.routing.LinkLabel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.collections4.CollectionUtils;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/** Lays out each boundary's members in layers, innermost first, and then treats the boundary as one block. */
final class LayeredLayout {
    private static final double PAGE_MARGIN = 32;
    private static final double PILL_MARGIN = 12;
    private static final Point ORIGIN = new Point(0, 0);

    /** Up to this many unlinked members of a boundary form a column, so that links from outside reach each directly. */
    private static final int MOST_STACKED = 5;

    /** More links than this between two blocks need a wider gap for their labels. */
    private static final int MOST_IN_USUAL_GAP = 3;

    /**
     * Items whose places are fixed relative to the top left corner of {@code size}.
     *
     * @param fanned whether it holds a grid, which bundles lead to
     */
    private record Block(Rect size, Map<String, Point> corners, boolean fanned) {
        double lead() {
            return fanned ? Sizes.BUNDLE_GAP - Sizes.COLUMN_GAP : 0;
        }

        double middleOf(String id, Nesting nesting) {
            return fanned
                    ? size.centre().y()
                    : Boxes.alone(id, corners.getOrDefault(id, ORIGIN), nesting)
                            .centre()
                            .y();
        }
    }

    private final Nesting nesting;
    private final Satellites satellites;
    private final Fans fans;

    /** The boundaries within which requests pass from one card to another. */
    private final Set<String> holdingRequests = new HashSet<>();

    private final List<Connector> links;

    /** By the innermost boundary that holds both ends, or by null for the page: only there does a link join two blocks. */
    private final Map<@Nullable String, List<Connector>> linksWithin;

    /** The cards and boundaries that a link leads into or out of. */
    private final Set<String> linked = new HashSet<>();

    LayeredLayout(Diagram diagram, Nesting nesting) {
        this.nesting = nesting;
        links = diagram.connectors();
        links.stream()
                .filter(link -> link.traffic() == Traffic.REQUESTS)
                .flatMap(link -> Stream.ofNullable(nesting.around(link.from(), link.to())))
                .forEach(boundary -> holdingRequests.addAll(nesting.lineage(boundary)));
        fans = new Fans(diagram);
        satellites = new Satellites(diagram, nesting, fans);
        linksWithin = nesting.byBoundary(links);
        for (Connector link : links) {
            linked.addAll(CollectionUtils.disjunction(nesting.lineage(link.from()), nesting.lineage(link.to())));
        }
    }

    /** The corners of the cards and of the empty boundaries. */
    Map<String, Point> corners() {
        return nesting.membersOf(null).isEmpty()
                ? Map.of()
                : shifted(contentsOf(null).corners(), PAGE_MARGIN, PAGE_MARGIN);
    }

    /** The members that have links are arranged by them, and the others then fill the gaps. */
    private Block contentsOf(@Nullable String boundary) {
        List<String> all = nesting.membersOf(boundary);
        List<String> joined = all.stream().filter(linked::contains).toList();
        if (joined.isEmpty() || joined.size() == all.size()) {
            return arrangeMembers(all, boundary);
        }
        Block core = arrangeMembers(joined, boundary);
        List<Block> blocks = new ArrayList<>(
                ListUtils.subtract(all, joined).stream().map(this::block).toList());
        List<Point> places = new ArrayList<>(LooseCards.places(
                blocks.stream().map(Block::size).toList(),
                Boxes.within(boundary, nesting, core.corners()),
                linksWithin.getOrDefault(boundary, List.of())));
        blocks.add(core);
        places.add(ORIGIN);
        return joined(blocks, places, core.fanned());
    }

    private Block block(String id) {
        if (!nesting.membersOf(id).isEmpty()) {
            Block members = contentsOf(id);
            Rect frame = Sizes.frameAround(members.size());
            return new Block(
                    frame.shifted(-frame.x(), -frame.y()),
                    shifted(members.corners(), -frame.x(), -frame.y()),
                    members.fanned());
        }
        Rect box = Boxes.alone(id, ORIGIN, nesting);

        Map<String, Point> corners = new HashMap<>();
        Rect size = box;
        double top = 0;
        for (String item : satellites.columnOf(id)) {
            Rect place = Boxes.alone(item, new Point(0, top), nesting);
            corners.put(item, place.corner());
            size = size.union(place);
            top = place.bottom() + Sizes.ROW_GAP;
        }
        return new Block(size, corners, false);
    }

    private Block arrangeMembers(List<String> members, @Nullable String boundary) {
        Map<String, Block> blocks = new LinkedHashMap<>();
        members.stream().filter(id -> !satellites.isSatellite(id)).forEach(id -> blocks.put(id, block(id)));
        Map<String, Set<String>> contents = new LinkedHashMap<>();
        blocks.forEach((id, block) -> contents.put(id, block.corners().keySet()));
        for (List<String> fan : fans.among(contents)) {
            List<Block> cells = fan.stream()
                    .map(id -> Objects.requireNonNull(blocks.remove(id)))
                    .toList();
            blocks.put(
                    fan.get(0),
                    joined(cells, Fans.grid(cells.stream().map(Block::size).toList()), true));
        }
        if (blocks.size() == 1) {
            return blocks.values().iterator().next();
        }
        Map<String, Point> places = arrange(blocks, boundary);
        return joined(
                List.copyOf(blocks.values()),
                blocks.keySet().stream()
                        .map(id -> Sizes.snap(Objects.requireNonNull(places.get(id))))
                        .toList(),
                blocks.values().stream().anyMatch(Block::fanned));
    }

    private static Block joined(List<Block> blocks, List<Point> places, boolean fanned) {
        Map<String, Point> corners = new HashMap<>();
        Rect size = new Rect(0, 0, 0, 0);
        for (int i = 0; i < blocks.size(); i++) {
            Point place = places.get(i);
            corners.putAll(shifted(blocks.get(i).corners(), place.x(), place.y()));
            size = size.union(blocks.get(i).size().shifted(place.x(), place.y()));
        }
        return new Block(size, corners, fanned);
    }

    private Map<String, Point> arrange(Map<String, Block> blocks, @Nullable String boundary) {
        ElkLayers layers = new ElkLayers(boundary != null && blocks.size() <= MOST_STACKED);
        Map<String, String> owners = new HashMap<>();
        blocks.forEach((id, block) -> {
            // The room for the trunks counts as part of the block, so that the other columns stay close.
            layers.addNode(
                    id,
                    new Rect(
                            0,
                            0,
                            block.size().width() + block.lead(),
                            block.size().height()));
            block.corners().keySet().forEach(item -> owners.put(item, id));
        });

        AcyclicGraph flow = new AcyclicGraph();
        Map<Set<String>, Integer> linksBetween = new HashMap<>();
        double gap = Sizes.COLUMN_GAP;
        for (Connector link : linksWithin.getOrDefault(boundary, List.of())) {
            String from = owners.get(link.from());
            String to = owners.get(link.to());
            if (from != null && to != null && !from.equals(to)) {
                gap = Math.max(gap, LinkLabel.pillWidthOf(link) + PILL_MARGIN);
                if (!fans.isHub(link.from())
                        && !fans.isHub(link.to())
                        && linksBetween.merge(Set.of(from, to), 1, Integer::sum) > MOST_IN_USUAL_GAP) {
                    gap = Math.max(gap, Sizes.BUNDLE_GAP);
                }
                double fromY = Objects.requireNonNull(blocks.get(from)).middleOf(link.from(), nesting);
                double toY = Objects.requireNonNull(blocks.get(to)).middleOf(link.to(), nesting);
                // On the left, a store would lie between a request path and its users, and a controller between pools
                // and their data.
                boolean storeOfRequests = link.traffic() == Traffic.DATA
                        && holdingRequests.contains(to)
                        && !holdingRequests.contains(from);
                boolean controller = link.from().equals(from) && satellites.onlyControls(from) && !fans.isHub(from);
                if (storeOfRequests || controller) {
                    if (flow.add(to, from)) {
                        layers.addEdge(to, toY, from, fromY, !controller);
                    }
                } else if (flow.add(from, to)) {
                    layers.addEdge(from, fromY, to, toY, !link.control());
                }
            }
        }
        Map<String, Point> places = layers.arrange(Math.ceil(gap / Sizes.GRID) * Sizes.GRID);
        blocks.forEach((id, block) -> places.computeIfPresent(id, (unused, place) -> place.shifted(block.lead(), 0)));
        return places;
    }

    private static Map<String, Point> shifted(Map<String, Point> corners, double dx, double dy) {
        Map<String, Point> shifted = new HashMap<>();
        corners.forEach((id, corner) -> shifted.put(id, new Point(corner.x() + dx, corner.y() + dy)));
        return shifted;
    }
}
