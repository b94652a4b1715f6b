package feedline.drawing.diagram;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which boundary holds each card and boundary. A parent that is missing, or would close a loop, is ignored. */
public final class Nesting {
    private final Map<String, String> parents = new HashMap<>();
    private final Map<String, List<String>> members = new HashMap<>();
    private final Map<String, Double> heights = new HashMap<>();
    private final List<String> topLevel = new ArrayList<>();

    public Nesting(Diagram diagram) {
        diagram.boundaries().forEach(boundary -> members.put(boundary.id(), new ArrayList<>()));
        diagram.boundaries().forEach(boundary -> add(boundary.id(), boundary.parent()));
        diagram.cards().forEach(card -> add(card.id(), card.parent()));
        diagram.cards().forEach(card -> heights.put(card.id(), card.body().height()));
    }

    private void add(String id, @Nullable String parent) {
        List<String> siblings = parent == null ? null : members.get(parent);
        if (parent == null
                || siblings == null
                || (isBoundary(id) && lineage(parent).contains(id))) {
            topLevel.add(id);
        } else {
            parents.put(id, parent);
            siblings.add(id);
        }
    }

    public @Nullable String parentOf(String id) {
        return parents.get(id);
    }

    double heightOf(String card) {
        return Objects.requireNonNull(heights.get(card), card);
    }

    public boolean isBoundary(String id) {
        return members.containsKey(id);
    }

    /** What lies directly in a boundary, or on the page for null. */
    public List<String> membersOf(@Nullable String boundary) {
        return Collections.unmodifiableList(boundary == null ? topLevel : members.getOrDefault(boundary, List.of()));
    }

    /** The item, then the boundaries around it from the inside out. */
    public List<String> lineage(String id) {
        List<String> lineage = new ArrayList<>();
        for (String step = id; step != null; step = parents.get(step)) {
            lineage.add(step);
        }
        return lineage;
    }

    /** The innermost boundary that holds both, or null if only the page does. */
    public @Nullable String around(String one, String other) {
        return lineage(one).stream()
                .skip(1)
                .filter(lineage(other)::contains)
                .findFirst()
                .orElse(null);
    }

    /** The links by the innermost boundary that holds both their ends, or by null for the page. */
    public Map<@Nullable String, List<Diagram.Connector>> byBoundary(List<Diagram.Connector> links) {
        Map<@Nullable String, List<Diagram.Connector>> within = new HashMap<>();
        links.forEach(link -> within.computeIfAbsent(around(link.from(), link.to()), unused -> new ArrayList<>())
                .add(link));
        return within;
    }

    public int depthOf(String id) {
        int depth = 0;
        for (String around = parents.get(id); around != null; around = parents.get(around)) {
            depth++;
        }
        return depth;
    }

    /** The item and everything inside it. */
    public List<String> withContents(String id) {
        List<String> all = new ArrayList<>(List.of(id));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(membersOf(all.get(i)));
        }
        return all;
    }
}
