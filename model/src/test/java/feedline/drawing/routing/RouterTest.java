package feedline.drawing.routing;

import static feedline.drawing.Diagrams.card;
import static feedline.drawing.Diagrams.link;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.drawing.Diagrams;
import feedline.drawing.Drawing;
import feedline.drawing.RandomDiagrams;
import feedline.drawing.diagram.Diagram;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Route;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@net.jqwik.api.Tag("slow")
class RouterTest {
    @Provide
    Arbitrary<Diagram> diagrams() {
        return Arbitraries.oneOf(RandomDiagrams.bent(), RandomDiagrams.scattered(), RandomDiagrams.unplaced());
    }

    @Property(tries = 200, seed = "1")
    void routesJoinTheirCardsAtRightAnglesWithoutCrossingAny(@ForAll("diagrams") Diagram diagram) {
        Drawing drawing = Drawing.of(diagram);
        for (Connector link : diagram.connectors()) {
            Route route = drawing.route(link.id()).orElseThrow();
            List<Point> points = route.points();
            assertThat(drawing.box(link.from()).edges()).anyMatch(edge -> edge.contains(points.get(0)));
            assertThat(drawing.box(link.to()).edges()).anyMatch(edge -> edge.contains(points.get(points.size() - 1)));
            assertThat(route.segments()).allMatch(segment -> (segment.width() == 0) != (segment.height() == 0));
            for (Card card : diagram.cards()) {
                assertThat(route.segments())
                        .as("%s through %s", link.id(), card.id())
                        .noneMatch(drawing.box(card.id())::overlaps);
            }
        }
    }

    @Test
    void cardsThatOverlapByLittleAreJoinedByAStraightLine() {
        // Neither card's middle is level with the other, whose ports lie at least 16 from its corners.
        Drawing drawing = Drawing.of(Diagrams.of(List.of(card("a", 0, 0), card("b", 400, 72)), link("a", "b")));

        assertThat(drawing.route("a>b").orElseThrow().points()).containsExactly(new Point(200, 88), new Point(400, 88));
    }

    @Property(tries = 100, seed = "2")
    void noTwoLinksShareAnEnd(@ForAll("diagrams") Diagram diagram) {
        Drawing drawing = Drawing.of(diagram);
        assertThat(diagram.connectors().stream()
                        .map(link -> drawing.route(link.id()).orElseThrow().points())
                        .flatMap(points -> Stream.of(points.get(0), points.get(points.size() - 1))))
                .doesNotHaveDuplicates();
    }

    @Test
    void aRoutePassesThroughItsBendButNotOneUnderACard() {
        Connector link = link("a", "b").withBends(List.of(new Point(304, 240), new Point(450, 50)));
        Drawing drawing = Drawing.of(Diagrams.of(List.of(card("a", 0, 0), card("b", 400, 0)), link));

        assertThat(drawing.route("a>b").orElseThrow().points())
                .containsExactly(new Point(100, 112), new Point(100, 240), new Point(500, 240), new Point(500, 112));
    }

    @Test
    void cardsInARowGetAStraightLine() {
        Drawing drawing = Drawing.of(Diagrams.of(List.of(card("a", 0, 0), card("b", 400, 16)), link("a", "b")));

        assertThat(drawing.route("a>b").orElseThrow().points()).containsExactly(new Point(200, 72), new Point(400, 72));
    }

    @Test
    void routesDoNotRunAlongTheTitleOfABoundary() {
        List<Card> cards = List.of(
                card("a", 0, 0),
                card("between", "subnet", new Point(400, 0)),
                card("below", "subnet", new Point(400, 120)),
                card("b", 800, 0));
        Drawing drawing = Drawing.of(
                new Diagram("", "", cards, List.of(Diagrams.boundary("subnet", null, null)), List.of(link("a", "b"))));

        assertThat(drawing.route("a>b").orElseThrow().segments()).noneMatch(drawing.box("subnet")::overlaps);
    }

    @Test
    void cardsOnTopOfEachOtherAndLinksToThemselvesStillGetRoutes() {
        Drawing drawing = Drawing.of(Diagrams.of(
                List.of(card("a", 0, 0), card("b", 0, 0), card("c", 40, 24)),
                link("a", "b"),
                link("b", "c"),
                link("c", "c")));

        assertThat(List.of("a>b", "b>c", "c>c"))
                .allSatisfy(id ->
                        assertThat(drawing.route(id).orElseThrow().segments()).isNotEmpty());
    }

    @Test
    void aLinkToAMissingCardIsLeftOut() {
        assertThat(Drawing.of(Diagrams.of(List.of(card("a", 0, 0)), link("a", "gone")))
                        .route("a>gone"))
                .isEmpty();
    }
}
