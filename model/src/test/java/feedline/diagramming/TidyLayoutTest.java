package feedline.diagramming;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.Designs;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Values;
import feedline.drawing.Drawing;
import feedline.drawing.diagram.Diagram;
import feedline.drawing.geometry.Rect;
import feedline.drawing.routing.LinkLabel;
import feedline.drawing.style.BoundaryTitle;
import feedline.engine.Sample;
import feedline.kind.Kinds;
import feedline.rules.Finding;
import feedline.rules.FixAllPlan;
import feedline.rules.Rulebook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class TidyLayoutTest {
    private static final Kinds KINDS = Designs.ENGINE.kinds();
    private static final Rulebook RULES = Designs.ENGINE.rulebook();
    private static final int FIXES = 6;

    private static final String ROW = """
            "components": [
              {"id": "above", "kind": "azure.blob", "x": 400, "y": -144},
              {"id": "lake", "kind": "azure.blob", "x": 0, "y": 0},
              {"id": "gpus", "kind": "azure.vm-pool", "x": 400, "y": 0, "size": "Standard_ND96isr_H100_v5", "count": 2},
              {"id": "far", "kind": "azure.blob", "x": 1200, "y": 400},
              {"id": "team", "kind": "group", "x": 1184, "y": 960},
              {"id": "logs", "kind": "azure.log-analytics", "in": "team", "x": 1200, "y": 1000}]
            """;

    static LongStream seeds() {
        return LongStream.range(0, 12);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anySequenceOfFixesLeavesNothingCovered(long seed) {
        Random random = new Random(seed);
        Design design = Placing.completed(KINDS, Architectures.of(seed));
        assertTidy(design, "as arranged");
        int added = -design.components().size();
        for (int step = 0; step <= FIXES; step++) {
            Design bare = design.withoutPositions();
            Optional<Edit> edit = step == FIXES
                    ? Optional.of(new Edit(
                            "Fix all",
                            any -> FixAllPlan.of(RULES, bare, () -> false).fixed()))
                    : anyFix(bare, random);
            if (edit.isPresent()) {
                design = Placing.afterEdit(KINDS, design, edit.get().apply(design));
                assertTidy(design, "after " + edit.get().label());
                assertThat(Placing.completed(KINDS, design)).as("opened again").isEqualTo(design);
            }
        }
        assertThat(added + design.components().size())
                .as("components that the fixes added")
                .isPositive();
    }

    private static Optional<Edit> anyFix(Design design, Random random) {
        List<Finding> open = new ArrayList<>(RULES.assess(design).open());
        Collections.shuffle(open, random);
        for (Finding finding : open) {
            Optional<Finding> fixable = RULES.nextFixable(finding.rule(), design, any -> true);
            if (fixable.isPresent()) {
                return fixable.map(found ->
                        found.fixes().get(random.nextInt(found.fixes().size())).edit());
            }
        }
        return Optional.empty();
    }

    private static void assertTidy(Design design, String when) {
        Diagram diagram = Diagrams.of(KINDS, design, RULES.assess(design));
        Drawing drawing = Drawing.of(diagram);
        List<Rect> titles = diagram.boundaries().stream()
                .map(frame -> BoundaryTitle.of(frame, drawing.box(frame.id())).box())
                .toList();
        List<Rect> labels = diagram.connectors().stream()
                .flatMap(link -> drawing.label(link.id()).stream())
                .map(LinkLabel::bounds)
                .toList();
        for (Diagram.Card card : diagram.cards()) {
            Rect box = drawing.box(card.id());
            List<String> around = drawing.nesting().lineage(card.id());
            assertThat(design.componentIds())
                    .as("what %s overlaps %s", card.id(), when)
                    .noneMatch(id -> !around.contains(id) && drawing.box(id).overlaps(box));
            assertThat(titles).as("titles under %s %s", card.id(), when).noneMatch(box::overlaps);
            assertThat(labels).as("labels on %s %s", card.id(), when).noneMatch(box::overlaps);
        }
        assertThat(labels)
                .as("labels on each other %s", when)
                .allMatch(label -> labels.stream().filter(label::overlaps).count() == 1);
        assertThat(labels).as("labels shown %s", when).hasSameSizeAs(diagram.connectors());
    }

    @ParameterizedTest
    @FieldSource("feedline.engine.Sample#ALL")
    void aSampleOpensWithItsCardsWhereItsFileHasThem(Sample sample) {
        Design stored = sample.open(Designs.ENGINE.files()).first();
        Design opened = Placing.completed(KINDS, stored);

        assertThat(stored.components()).allMatch(card -> !card.isPlaced() || card.equals(opened.component(card.id())));
        assertTidy(opened, "as opened");
    }

    @Test
    void aCardThatMakesWayLeavesRoomForTheLabelOfItsLink() {
        Design before = Designs.read("""
                "components": [
                  {"id": "lake", "kind": "azure.blob", "x": 0, "y": 0},
                  {"id": "scratch", "kind": "azure.lustre", "x": 360, "y": 0},
                  {"id": "a", "kind": "azure.key-vault", "x": 568, "y": 0}, {"id": "b", "kind": "azure.key-vault", "x": 776, "y": 0}],
                "links": [{"from": "lake", "to": "scratch", "kind": "import"}]
                """);
        Design framed = before.with(new Component("all", "group", Values.NONE))
                .with(new Component("keys", "group", Values.NONE.with(Component.IN, "all")))
                .mapComponents(part -> switch (part.id()) {
                    case "scratch" -> part.with(Component.IN, "all");
                    case "a", "b" -> part.with(Component.IN, "keys");
                    default -> part;
                });

        Design after = Placing.afterEdit(KINDS, before, framed);

        // The new frame reaches 8 into the file system, which steps 40 aside, and the lake with it.
        assertThat(Stream.of("lake", "scratch", "a").map(id -> box(after, id).x()))
                .containsExactly(-40.0, 320.0, 568.0);
    }

    @Test
    void aNewFrameMovesOnlyWhatItsTitleWouldCover() {
        Design before = Designs.read(ROW);
        Design framed = before.with(new Component("net", "azure.vnet", Values.NONE))
                .with(before.component("gpus").with(Component.IN, "net"));

        Design after = Placing.afterEdit(KINDS, before, framed);

        // The frame starts 40 above the pool, and needs 32 beneath the card that ends at -32.
        assertThat(after.component("gpus").get(Component.Y)
                        - after.component("above").get(Component.Y))
                .isEqualTo(112 + 32 + 40);
        assertThat(Stream.of("above", "lake", "gpus", "far", "logs")
                        .filter(id -> !box(after, id).equals(box(before, id))))
                .hasSize(1);
    }

    @Test
    void theFixCommandMakesRoomInADesignThatHasPositions() {
        Design stored = Placing.completed(KINDS, Architectures.of(2));

        Design fixed =
                Designs.ENGINE.fix(stored, RULES.rule("network-isolation")).design();

        assertThat(fixed.components())
                .hasSizeGreaterThan(stored.components().size())
                .allMatch(Component::isPlaced);
        assertTidy(fixed, "as saved");
    }

    @Test
    void cardsThatAUserPutOnEachOtherStayThereThroughLaterEdits() {
        Design before = Designs.read(ROW);
        Design piled = Placing.afterEdit(
                KINDS, before, before.with(before.component("far").at(8, 8)));
        Design later =
                Placing.afterEdit(KINDS, piled, piled.with(new Component("keys", "azure.key-vault", Values.NONE)));

        assertThat(box(later, "far")).isEqualTo(new Rect(8, 8, 200, 112));
        assertThat(box(later, "lake")).isEqualTo(new Rect(0, 0, 200, 112));
    }

    @Test
    void aCopyThatAnImportAddsOnItsOriginalIsMovedOffIt() {
        Design before = Designs.read(ROW);
        Design copied = before.with(new Component("copy", "azure.blob", Values.NONE).at(1208, 408));

        Design after = Placing.withRoomFor(KINDS, copied, Set.of("copy"));

        assertThat(box(after, "far")).isEqualTo(box(before, "far"));
        assertThat(box(after, "copy")).isEqualTo(new Rect(1208, 400 + 112 + 32, 200, 112));
    }

    @Test
    void aRequestPathReadsFromLeftToRightInFourColumns() {
        Design design = Placing.completed(KINDS, Designs.read("""
                "components": [
                  {"id": "hosted", "kind": "azure.hosted-model"}, {"id": "search", "kind": "azure.search"},
                  {"id": "gpus", "kind": "azure.vm-pool", "size": "Standard_NC80adis_H100_v5", "count": 2},
                  {"id": "app", "kind": "azure.app-service"}, {"id": "gateway", "kind": "azure.app-gateway"},
                  {"id": "staff", "kind": "users"}],
                "links": [
                  {"from": "staff", "to": "gateway", "kind": "request"}, {"from": "gateway", "to": "app", "kind": "request"},
                  {"from": "app", "to": "search", "kind": "request"}, {"from": "app", "to": "gpus", "kind": "request"},
                  {"from": "gpus", "to": "hosted", "kind": "overflow"}],
                "workloads": [{"id": "chat", "kind": "llm-serving", "on": "gpus", "model": "Llama 3.1 8B"}]
                """));

        assertThat(Stream.of("staff", "gateway", "gpus", "hosted")
                        .map(id -> box(design, id).x()))
                .containsExactly(32.0, 392.0, 752.0, 1112.0);
        assertThat(box(design, "app")).isEqualTo(box(design, "gateway").shifted(0, 120));
        assertThat(box(design, "search")).isEqualTo(box(design, "app").shifted(0, 120));
    }

    private static Rect box(Design design, String id) {
        return Drawing.unrouted(Diagrams.of(KINDS, design, null)).box(id);
    }
}
