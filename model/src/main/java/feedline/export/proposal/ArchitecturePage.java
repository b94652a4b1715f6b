package feedline.export.proposal;

import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.Values;
import feedline.design.value.MoneyType;
import feedline.design.value.Property;
import feedline.diagramming.Diagrams;
import feedline.diagramming.Placing;
import feedline.diagramming.Tour;
import feedline.drawing.Drawing;
import feedline.drawing.diagram.Diagram;
import feedline.drawing.diagram.Diagram.Boundary;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Route;
import feedline.drawing.style.Ink;
import feedline.export.page.Lettering;
import feedline.export.page.SlideBuilder;
import feedline.export.page.SlideDiagram;
import feedline.export.picture.ShapeDatum;
import feedline.export.proposal.words.ShoppingList;
import feedline.export.report.Review;
import feedline.kind.Kinds;
import feedline.kind.role.Pool;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The diagram, or one part of it, beside its numbered flow. */
final class ArchitecturePage implements ProposalPage {
    private static final double LARGEST_SCALE = 0.9;
    private static final double LIST_WIDTH = 252;
    private static final double INDENT = 28;
    private static final double STEP_GAP = 9;
    private static final Lettering SENTENCE = Lettering.plain(11.5, Ink.TEXT);

    private final Review review;
    private final Drawing drawing;
    private final Map<String, String> sentences;
    private final String place;

    private ArchitecturePage(Review review, Drawing drawing, Map<String, String> sentences, String place) {
        this.review = review;
        this.drawing = drawing;
        this.sentences = sentences;
        this.place = place;
    }

    /** The path of requests comes first, then the flow of data, then the rest. */
    static List<ArchitecturePage> allOf(Review review, Rect body) {
        Kinds kinds = review.analysis().kinds();
        Diagram whole = Diagrams.of(kinds, Placing.completed(kinds, review.design()), review.analysis(), List.of());
        Map<String, Connector> left = new LinkedHashMap<>();
        whole.connectors().forEach(link -> left.put(link.id(), link));
        Map<String, String> sentences = new HashMap<>();
        List<List<Connector>> groups = new ArrayList<>();
        int highest = 0;
        for (List<Tour.Stop> stops : List.of(
                Tour.ofRequests(review.analysis()), Tour.ofData(review.analysis()), arrowsOf(review.design()))) {
            List<Connector> group = new ArrayList<>();
            boolean ownNumbers = groups.isEmpty();
            for (Tour.Stop stop : stops) {
                Connector link = left.remove(Diagrams.connectorId(stop.link().id()));
                if (link != null) {
                    int number = ownNumbers && stop.number() > 0 ? stop.number() : highest + 1;
                    highest = Math.max(highest, number);
                    group.add(bare(link, number));
                    sentences.put(link.id(), Lettering.withUnitsAttached(stop.sentence()));
                }
            }
            groups.add(group);
        }
        DiagramGrid grid = new DiagramGrid(new Diagram(
                "",
                "",
                whole.cards().stream().map(card -> plain(review, card)).toList(),
                whole.boundaries(),
                List.of()));
        List<DiagramSplit.Part> parts = new DiagramSplit(
                        grid,
                        links -> heightOf(links, sentences, SENTENCE) > body.height()
                                ? Optional.empty()
                                : Optional.of(roomIn(body, links)))
                .parts(groups, left.values().stream().map(link -> bare(link, 0)).toList());
        return IntStream.range(0, parts.size())
                .mapToObj(index -> new ArchitecturePage(
                        review,
                        Drawing.of(grid.of(
                                parts.get(index).cards(), parts.get(index).links())),
                        sentences,
                        parts.size() > 1 ? "Part " + (index + 1) + " of " + parts.size() + " of the diagram. " : ""))
                .toList();
    }

    /** A link has no label here, so an arrow's words go in the list. */
    private static List<Tour.Stop> arrowsOf(Design design) {
        return design.links().stream()
                .filter(Link::isArrow)
                .flatMap(link -> link
                        .values()
                        .find(Link.LABEL)
                        .filter(label -> !label.isBlank())
                        .map(label -> new Tour.Stop(
                                0,
                                link,
                                label,
                                "From " + design.component(link.from()).name() + " to "
                                        + design.component(link.to()).name() + ": " + label))
                        .stream())
                .toList();
    }

    private static Connector bare(Connector link, int step) {
        return new Connector(
                link.id(), link.from(), link.to(), "", "", link.traffic(), step, link.bottleneck(), List.of(), null);
    }

    private static Card plain(Review review, Card card) {
        return review.analysis().topology().role(card.id()) instanceof Pool pool
                ? new Card(
                        card.id(),
                        card.parent(),
                        card.at(),
                        card.icon(),
                        card.name(),
                        ShoppingList.serversOf(pool),
                        card.body(),
                        "",
                        null)
                : card;
    }

    private static double heightOf(List<Connector> links, Map<String, String> sentences, Lettering lettering) {
        return links.stream()
                .filter(link -> link.step() > 0)
                .mapToDouble(link -> Math.max(
                                SlideDiagram.STEP_SIZE,
                                lettering.height(sentences.getOrDefault(link.id(), ""), LIST_WIDTH - INDENT))
                        + STEP_GAP)
                .sum();
    }

    private static Rect roomIn(Rect body, List<Connector> links) {
        return links.stream().anyMatch(link -> link.step() > 0)
                ? new Rect(body.x(), body.y(), body.width() - LIST_WIDTH - 18, body.height())
                : body;
    }

    private List<Connector> steps() {
        return drawing.diagram().connectors().stream()
                .filter(link -> link.step() > 0)
                .sorted(Comparator.comparingInt(Connector::step))
                .toList();
    }

    @Override
    public String title() {
        return new ArchitectureTitle(
                        review,
                        steps(),
                        drawing.diagram().cards().stream().map(Card::id).toList(),
                        !place.isEmpty())
                .text();
    }

    @Override
    public String foot() {
        return place
                + (drawing.diagram().connectors().stream().anyMatch(Connector::control)
                        ? "A dashed arrow shows which scheduler starts the work."
                        : "Server counts are the maximum running at one time.");
    }

    @Override
    public void draw(SlideBuilder page) {
        Rect body = page.body();
        Rect room = roomIn(body, steps());
        Rect extent = Stream.concat(
                        Stream.concat(
                                        drawing.diagram().cards().stream().map(Card::id),
                                        drawing.outermostFirst().stream().map(Boundary::id))
                                .map(drawing::box),
                        drawing.diagram().connectors().stream()
                                .flatMap(link -> drawing.route(link.id()).stream())
                                .map(Route::bounds))
                .reduce(Rect::union)
                .orElseThrow();
        double scale =
                Math.min(LARGEST_SCALE, Math.min(room.width() / extent.width(), room.height() / extent.height()));
        Map<String, String> descriptions = Stream.concat(
                        drawing.diagram().cards().stream().map(Card::id),
                        drawing.outermostFirst().stream().map(Boundary::id))
                .collect(Collectors.toMap(id -> id, this::settingsOf));
        SlideDiagram diagram = new SlideDiagram(
                drawing,
                scale,
                room.centre()
                        .shifted(
                                -scale * extent.centre().x(),
                                -scale * extent.centre().y()),
                review.icons(),
                descriptions,
                page.brand());
        page.add(diagram);
        Lettering larger = SENTENCE.sized(14);
        Lettering lettering = heightOf(steps(), sentences, larger) <= 0.85 * body.height() ? larger : SENTENCE;
        double spare = Math.max(0, body.height() - heightOf(steps(), sentences, lettering));
        double gap = STEP_GAP + Math.min(22, spare / Math.max(1, steps().size()));
        double left = body.right() - LIST_WIDTH;
        double top = body.y() + (spare - (gap - STEP_GAP) * steps().size() + gap) / 2;
        for (Connector link : steps()) {
            Rect badge = new Rect(left, top - 1, SlideDiagram.STEP_SIZE, SlideDiagram.STEP_SIZE);
            page.box(badge, 5, diagram.stepColour(link), null);
            page.add(SlideDiagram.numberIn(badge, link.step()));
            top = Math.max(
                            top + SlideDiagram.STEP_SIZE,
                            page.text(
                                    sentences.getOrDefault(link.id(), ""),
                                    new Rect(left + INDENT, top, LIST_WIDTH - INDENT, body.bottom() - top),
                                    lettering))
                    + gap;
            if (!link.equals(steps().get(steps().size() - 1))) {
                page.rule(left, top - gap / 2 - 1, LIST_WIDTH, Ink.TRACK);
            }
        }
    }

    private String settingsOf(String id) {
        Component component = review.design().component(id);
        return review.analysis().kinds().of(component).properties().stream()
                .filter(property -> !component.values().isUnstated(property))
                .flatMap(property -> describe(property, component.values()).stream())
                .collect(Collectors.joining("; "));
    }

    private static <T> Optional<String> describe(Property<T> property, Values values) {
        return values.find(property)
                .map(value -> property.type() instanceof MoneyType
                        ? ShapeDatum.shown(values, property)
                        : property.type().label(value))
                .filter(value -> !value.isEmpty())
                .map(value -> property.label() + ": " + value);
    }

    @Override
    public SpeakerNotes notes() {
        SpeakerNotes notes = new SpeakerNotes();
        for (Connector link : steps()) {
            notes.say(link.step() + ". " + sentences.getOrDefault(link.id(), ""));
            review.analysis().link(Diagrams.linkId(link.id())).ifPresent(result -> notes.derive(result.rate()));
        }
        return notes;
    }
}
