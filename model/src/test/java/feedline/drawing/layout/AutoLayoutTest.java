package feedline.drawing.layout;

import static feedline.drawing.Diagrams.card;
import static feedline.drawing.Diagrams.link;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.drawing.Diagrams;
import feedline.drawing.Drawing;
import feedline.drawing.RandomDiagrams;
import feedline.drawing.diagram.Diagram;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.diagram.Move;
import feedline.drawing.diagram.Traffic;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class AutoLayoutTest {
    @Provide
    Arbitrary<Diagram> unplaced() {
        return RandomDiagrams.unplaced();
    }

    @Property(tries = 100, seed = "3")
    void itemsLieOnTheGridInsideTheirBoundariesAndClearOfTheRest(@ForAll("unplaced") Diagram diagram) {
        Drawing drawing = Drawing.of(diagram);
        Set<String> ids = AutoLayout.arrange(diagram).keySet();

        assertThat(ids).hasSize(diagram.cards().size() + diagram.boundaries().size());
        for (String id : ids) {
            Rect box = drawing.box(id);
            assertThat(box.corner()).isEqualTo(Sizes.snap(box.corner()));
            for (String other : ids) {
                if (drawing.nesting().lineage(id).contains(other)) {
                    assertThat(drawing.box(other).contains(box))
                            .as("%s holds %s", other, id)
                            .isTrue();
                } else if (!drawing.nesting().lineage(other).contains(id)) {
                    assertThat(drawing.box(other).overlaps(box))
                            .as("%s on %s", other, id)
                            .isFalse();
                }
            }
        }
    }

    @Property(tries = 50, seed = "4")
    void aNewCardMovesNoOtherAndCoversNone(@ForAll("unplaced") Diagram diagram) {
        Map<String, Point> placed = new HashMap<>(AutoLayout.arrange(diagram));
        placed.remove("c0");
        Drawing drawing = Drawing.of(new Move(placed, Set.of(), null).applyTo(diagram));

        assertThat(diagram.cards().subList(1, diagram.cards().size())).allSatisfy(card -> {
            assertThat(drawing.box(card.id()).corner()).isEqualTo(placed.get(card.id()));
            assertThat(drawing.box(card.id()).overlaps(drawing.box("c0"))).isFalse();
        });
    }

    @Test
    void dataFlowsLeftToRightInOneRowWithTheControllerBeneath() {
        Map<String, Point> at = AutoLayout.arrange(Diagrams.campaign());

        assertThat(Stream.of("lake", "scratch", "pool").map(id -> at.get(id).x()))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(at.get("lake").y())
                .isEqualTo(at.get("scratch").y())
                .isEqualTo(at.get("pool").y());
        assertThat(at.get("slurm")).isEqualTo(at.get("pool").shifted(0, 176));
    }

    @Test
    void aCacheStandsAboveItsPoolInsteadOfInTheWayOfTheStore() {
        Diagram base = Diagrams.campaign();
        List<Card> cards = new ArrayList<>(base.cards());
        cards.add(0, card("cache", "compute", null));
        List<Connector> links = new ArrayList<>(base.connectors());
        links.add(link("cache", "pool"));
        Drawing drawing = Drawing.of(new Diagram("", "", cards, base.boundaries(), links));

        assertThat(drawing.box("cache")).isEqualTo(drawing.box("pool").shifted(0, -176));
        assertThat(drawing.route("read").orElseThrow().segments()).hasSize(1);
    }

    @Test
    void theControllerOfTwoPoolsLiesBehindThemAndNotInTheWayOfTheirData() {
        Drawing drawing = Drawing.of(new Diagram(
                "",
                "",
                List.of(
                        card("store", null, null),
                        card("first", "net", null),
                        card("slurm", "net", null),
                        card("second", "net", null)),
                List.of(Diagrams.boundary("net", null, null)),
                List.of(
                        link("store", "first"),
                        link("store", "second"),
                        schedules("slurm", "first"),
                        schedules("slurm", "second"))));

        assertThat(drawing.box("second").x()).isEqualTo(drawing.box("first").x());
        assertThat(drawing.box("slurm").x()).isGreaterThan(drawing.box("first").right());
    }

    @Test
    void aNetworkWithNoLinkToTheRestDoesNotComeFirst() {
        Diagram base = Diagrams.campaign();
        List<Card> cards = new ArrayList<>(List.of(card("spare", "standby", null), card("aks", "standby", null)));
        cards.addAll(base.cards());
        List<Diagram.Boundary> boundaries = new ArrayList<>(List.of(Diagrams.boundary("standby", null, null)));
        boundaries.addAll(base.boundaries());
        List<Connector> links = new ArrayList<>(base.connectors());
        links.add(schedules("aks", "spare"));
        Drawing with = Drawing.of(new Diagram("", "", cards, boundaries, links));

        assertThat(with.box("lake")).isEqualTo(Drawing.of(base).box("lake"));
    }

    private static Connector schedules(String from, String to) {
        return new Connector(from + ">" + to, from, to, "schedules", "", Traffic.CONTROL, 0, false, List.of(), null);
    }

    @Test
    void boundariesThatHoldEachOtherAreStillDrawn() {
        Drawing drawing = Drawing.of(new Diagram(
                "",
                "",
                List.of(card("card", "a", null)),
                List.of(Diagrams.boundary("a", "b", null), Diagrams.boundary("b", "a", null)),
                List.of()));

        assertThat(drawing.nesting().lineage("card")).containsExactly("card", "a", "b");
        assertThat(drawing.box("b").contains(drawing.box("card"))).isTrue();
    }

    @Test
    void anUnlinkedCardGoesBesideALayoutThatIsHighAlready() {
        Diagram base = Diagrams.campaign();
        List<Card> cards = new ArrayList<>(base.cards());
        cards.add(0, card("logs", null, null));
        Drawing with = Drawing.of(new Diagram("", "", cards, base.boundaries(), base.connectors()));

        assertThat(with.extent().orElseThrow().height())
                .isEqualTo(Drawing.of(base).extent().orElseThrow().height());
        assertThat(with.box("logs").x()).isGreaterThan(with.box("net").right());
    }

    @Test
    void anUnlinkedCardFillsAGapInsteadOfWideningThePage() {
        // Without the head office, there is room beneath the lake.
        Diagram whole = Diagrams.campaign();
        Diagram base = new Diagram(
                "",
                "",
                whole.cards().subList(1, whole.cards().size()),
                whole.boundaries(),
                whole.connectors().subList(1, whole.connectors().size()));
        List<Card> cards = new ArrayList<>(base.cards());
        cards.add(0, card("logs", null, null));
        Drawing with = Drawing.of(new Diagram("", "", cards, base.boundaries(), base.connectors()));
        Drawing without = Drawing.of(base);

        assertThat(base.cards()).allMatch(card -> with.box(card.id()).equals(without.box(card.id())));
        assertThat(with.extent().orElseThrow().width())
                .isEqualTo(without.extent().orElseThrow().width());
        assertThat(with.box("logs").y()).isGreaterThan(with.box("lake").y());
    }
}
