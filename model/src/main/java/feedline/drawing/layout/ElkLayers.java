package feedline.drawing.layout;

import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.alg.layered.options.OrderingStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** One run of ELK's layered algorithm. No other class names ELK, so it loads only when a layout is needed. */
final class ElkLayers {
    private static final double PAGE_ASPECT = 2;
    private static final int DATA_STRAIGHTNESS = 10;

    /** Network simplex keeps links straightest, but is too slow for larger graphs. */
    private static final int MOST_NODES_FOR_SIMPLEX = 150;

    static {
        LayoutMetaDataService.getInstance().registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
    }

    private final ElkNode graph = ElkGraphUtil.createGraph();
    private final Map<String, ElkNode> nodes = new HashMap<>();

    /** With {@code stacked}, parts that no edge joins lie one under another instead of being packed. */
    ElkLayers(boolean stacked) {
        graph.setProperty(LayeredOptions.SEPARATE_CONNECTED_COMPONENTS, !stacked);
    }

    void addNode(String id, Rect size) {
        ElkNode node = ElkGraphUtil.createNode(graph);
        node.setDimensions(size.width(), size.height());
        node.setProperty(LayeredOptions.PORT_CONSTRAINTS, PortConstraints.FIXED_POS);
        nodes.put(id, node);
    }

    /** Joins two nodes at the given distances from their tops, so that cards inside them line up. */
    void addEdge(String from, double fromY, String to, double toY, boolean carriesData) {
        ElkGraphUtil.createSimpleEdge(port(from, PortSide.EAST, fromY), port(to, PortSide.WEST, toY))
                .setProperty(LayeredOptions.PRIORITY_STRAIGHTNESS, carriesData ? DATA_STRAIGHTNESS : 0);
    }

    private ElkPort port(String id, PortSide side, double y) {
        ElkNode node = Objects.requireNonNull(nodes.get(id));
        ElkPort port = ElkGraphUtil.createPort(node);
        port.setLocation(side == PortSide.EAST ? node.getWidth() : 0, y);
        port.setProperty(LayeredOptions.PORT_SIDE, side);
        return port;
    }

    /** The nodes' corners, starting from zero on both axes. */
    Map<String, Point> arrange(double columnGap) {
        graph.setProperty(LayeredOptions.DIRECTION, Direction.RIGHT);
        graph.setProperty(LayeredOptions.ASPECT_RATIO, PAGE_ASPECT);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, columnGap);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, Sizes.ROW_GAP);
        graph.setProperty(LayeredOptions.SPACING_COMPONENT_COMPONENT, Sizes.ROW_GAP);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE, Sizes.ROW_GAP / 2);
        if (nodes.size() <= MOST_NODES_FOR_SIMPLEX) {
            graph.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.NETWORK_SIMPLEX);
            graph.setProperty(LayeredOptions.CONSIDER_MODEL_ORDER_STRATEGY, OrderingStrategy.NODES_AND_EDGES);
        }
        new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());
        levelColumns();
        double left = nodes.values().stream().mapToDouble(ElkNode::getX).min().orElse(0);
        double top = nodes.values().stream().mapToDouble(ElkNode::getY).min().orElse(0);
        Map<String, Point> corners = new HashMap<>();
        nodes.forEach((id, node) -> corners.put(id, new Point(node.getX() - left, node.getY() - top)));
        return corners;
    }

    /** Straight links make a staircase of tall blocks. Where that costs much height, the columns are moved level again. */
    private void levelColumns() {
        List<List<ElkNode>> columns = new ArrayList<>();
        double right = -Double.MAX_VALUE;
        for (ElkNode node : graph.getChildren().stream()
                .sorted(Comparator.comparingDouble(ElkNode::getX))
                .toList()) {
            if (node.getX() >= right) {
                columns.add(new ArrayList<>());
            }
            columns.get(columns.size() - 1).add(node);
            right = Math.max(right, node.getX() + node.getWidth());
        }
        Rect tallest = columns.stream()
                .map(ElkLayers::boundsOf)
                .max(Comparator.comparingDouble(Rect::height))
                .orElseThrow();
        double height = boundsOf(graph.getChildren()).height();
        if (height > Sizes.PAGE_HEIGHT && height - tallest.height() > Sizes.CARD_HEIGHT) {
            for (List<ElkNode> column : columns) {
                Rect bounds = boundsOf(column);
                double shift = Math.max(0, tallest.y() - bounds.y()) + Math.min(0, tallest.bottom() - bounds.bottom());
                column.forEach(node -> node.setY(node.getY() + shift));
            }
        }
    }

    private static Rect boundsOf(List<ElkNode> nodes) {
        return nodes.stream()
                .map(node -> new Rect(node.getX(), node.getY(), node.getWidth(), node.getHeight()))
                .reduce(Rect::union)
                .orElseThrow();
    }
}
