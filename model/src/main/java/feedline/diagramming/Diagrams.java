package feedline.diagramming;

import feedline.analysis.Analysis;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.Settings;
import feedline.drawing.diagram.Diagram;
import feedline.kind.Kinds;
import feedline.kind.Resource;
import feedline.rules.Assessment;
import feedline.rules.Finding;
import feedline.rules.Severity;
import feedline.summary.Headline;
import feedline.summary.Stat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what a design's picture shows. The figures may be of a slightly older design, while a newer is analysed. */
public final class Diagrams {
    private static final String LINK_PREFIX = "link:";

    private final Kinds kinds;
    private final Design design;
    private final Map<String, Diagram.Badge> badges = new HashMap<>();

    private final Optional<Analysis> analysis;

    private Diagrams(Kinds kinds, Design design, @Nullable Analysis analysis, List<Finding> findings) {
        this.kinds = kinds;
        this.design = design;
        this.analysis = Optional.ofNullable(analysis);
        Finding.byCause(findings).forEach(this::addBadges);
    }

    public static Diagram of(Kinds kinds, Design design, @Nullable Assessment assessment) {
        return assessment == null
                ? of(kinds, design, null, List.of())
                : of(kinds, design, assessment.analysis(), assessment.open());
    }

    /** With the figures of an analysis, if there is one, and badges for these findings. */
    public static Diagram of(Kinds kinds, Design design, @Nullable Analysis analysis, List<Finding> findings) {
        return new Diagrams(kinds, design, analysis, findings).diagram();
    }

    /** Links and components may share an id, but a diagram's items may not. */
    public static String connectorId(String link) {
        return LINK_PREFIX + link;
    }

    public static String linkId(String connector) {
        return connector.substring(LINK_PREFIX.length());
    }

    public static Diagram.Tone toneOf(Severity severity) {
        return switch (severity) {
            case ERROR -> Diagram.Tone.BAD;
            case WARNING -> Diagram.Tone.WARNING;
            case ADVICE -> Diagram.Tone.ADVICE;
        };
    }

    private Diagram diagram() {
        List<Diagram.Card> cards = new ArrayList<>();
        List<Diagram.Boundary> boundaries = new ArrayList<>();
        Arrows arrows = new Arrows(kinds, design, analysis);
        Cards looks = new Cards(kinds, design, analysis);
        for (Component component : design.components()) {
            Resource resource = new Resource(component, design, kinds);
            Diagram.Badge badge = badges.get(component.id());
            if (resource.kind().family().isBoundary()) {
                boundaries.add(looks.boundary(resource, badge));
            } else {
                cards.add(looks.card(resource, badge));
            }
        }
        // The layout keeps the direction of earlier connectors, so data that flows towards the pools comes first.
        List<Diagram.Connector> connectors = design.links().stream()
                .sorted(Comparator.comparing(Link::kind))
                .map(link -> arrows.connector(link, badges.get(connectorId(link.id()))))
                .toList();
        return new Diagram(design.name(), "", cards, boundaries, connectors);
    }

    /** The region and the headline figures, for a picture that is shown without the window. */
    public static String subtitle(Design design, Analysis analysis) {
        List<String> parts =
                new ArrayList<>(List.of(design.settings().get(Settings.REGION).name()));
        for (Stat stat : Headline.of(analysis).all()) {
            if (stat.figure() != null) {
                boolean partial = stat.id().equals(Headline.INCOMPLETE_TOTAL)
                        && stat.figure().value() != 0;
                parts.add(stat.label() + ": " + stat.text() + (partial ? " (incomplete)" : ""));
            }
        }
        return String.join(" · ", parts);
    }

    /** One root cause counts once on each item. Findings come most severe first, so the first sets the tone. */
    private void addBadges(List<Finding> sameCause) {
        Diagram.Badge one = new Diagram.Badge(1, toneOf(sameCause.get(0).severity()));
        sameCause.stream()
                .map(Finding::concern)
                .flatMap(concern -> Stream.concat(
                        concern.components().stream(), concern.links().stream().map(Diagrams::connectorId)))
                .distinct()
                .forEach(id ->
                        badges.merge(id, one, (first, next) -> new Diagram.Badge(first.count() + 1, first.tone())));
    }
}
