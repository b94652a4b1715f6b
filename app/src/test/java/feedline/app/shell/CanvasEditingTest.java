package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.app.canvas.ScreenPoints;
import feedline.app.canvas.board.Layer;
import feedline.app.palette.Palette;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.design.Bend;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Document;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Workload;
import feedline.diagramming.Diagrams;
import feedline.drawing.geometry.Point;
import feedline.kind.Annotation;
import feedline.kind.editing.Containment;
import feedline.rules.Assessment;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class CanvasEditingTest extends EditingFixture {
    @Test
    void aCopiedBoundaryIsPastedWithItsMembersWorkloadsAndInnerLinks() {
        choose("net");
        shortcut(KeyCode.C);
        shortcut(KeyCode.V);

        assertThat(selected()).containsExactly("net-2");
        assertThat(List.of(homeOf("net-2"), homeOf("sub-2"), homeOf("gpus-2"))).containsExactly("", "net-2", "sub-2");
        assertThat(design().component("gpus-2").name()).isEqualTo("Pool 2");
        assertThat(design().workloadsOn("gpus-2")).extracting(Workload::id).containsExactly("train-2");
        assertThat(design().linksAt("gpus-2")).singleElement().satisfies(link -> {
            assertThat(link.from()).isEqualTo("scratch-2");
            assertThat(link.values().find(Link.WORKLOAD)).contains("train-2");
        });
        assertThat(start.components())
                .noneMatch(old -> drawing().box(old.id()).overlaps(drawing().box("net-2")));
        assertOneStep("Paste");
    }

    @Test
    void whatIsCutCanBePastedIntoAnotherDocument() {
        choose("sub");
        shortcut(KeyCode.X);
        assertThat(design().components()).extracting(Component::id).containsExactly("lake", "spare", "net", "slurm");
        assertOneStep("Cut");

        show(Document.of(Design.EMPTY));
        shortcut(KeyCode.V);
        assertThat(design().components()).extracting(Component::name).containsExactly("Sub", "Scratch", "Pool");
        assertThat(design().component("gpus").get(VmPoolKind.COUNT)).isEqualTo(4);
    }

    @Test
    void pastingOtherTextSaysWhyNot() {
        for (String text :
                List.of("Dear client", "{\"format\": 1, \"components\": [{\"id\": \"a\", \"kind\": \"toaster\"}]}")) {
            interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
            shortcut(KeyCode.V);
        }

        assertThat(refusals.get(0)).isEqualTo("Paste: the clipboard holds no components");
        assertThat(refusals.get(1)).contains("clipboard", "toaster");
        assertThat(design()).isEqualTo(start);
    }

    @Test
    void aDuplicateStaysInItsSubnet() {
        choose("scratch");
        shortcut(KeyCode.D);

        assertThat(homeOf("scratch-2")).isEqualTo("sub");
        assertThat(List.of("lake", "spare", "slurm"))
                .noneMatch(id -> drawing().box(id).overlaps(drawing().box("net")));
        assertOneStep("Duplicate");
    }

    @Test
    void aligningAndDistributingMoveBoundariesWithTheirContents() {
        choose("net", "slurm");
        command("Align right");
        // The network ends at 760 + 200 + 2 × 16 = 992, and Slurm at 1000.
        assertThat(cornerOf("gpus")).isEqualTo(new Point(768, 64));
        assertOneStep("Align right");

        choose("lake", "spare", "slurm");
        command("Distribute horizontally");
        assertThat(cornerOf("spare")).isEqualTo(new Point(400, 333));
        assertOneStep("Distribute horizontally");
    }

    @Test
    void aDraggedCardSnapsToANeighbourThatIsOffTheGrid() {
        escapeThenDrag(at("slurm"), at("slurm").add(-99, -64));

        assertThat(cornerOf("slurm")).isEqualTo(new Point(704, 333));
        assertOneStep("Move");
    }

    @Test
    void escapeDropsAMarqueeAndANewLink() {
        hold(at(280, 520), at(100, 100));
        type(KeyCode.ESCAPE).release(MouseButton.PRIMARY);
        assertThat(selected()).isEmpty();

        escapeThenDrag(ScreenPoints.linkHandleOf(canvas, "spare"), at("gpus"));
        assertOneStep("Link Spare and Pool");
    }

    @Test
    void aNoteIsDraggedFromThePaletteAndItsWordsAreEditedInPlace() {
        interact(() ->
                ((BorderPane) canvas.getParent()).setLeft(new Palette(Annotation.NOTE.templates(), binding, false)));
        layOut();
        escapeThenDrag(point("#palette-note").query(), at(500, 400));
        type(KeyCode.F2).write("Ask", 0).type(KeyCode.ENTER);

        assertThat(design().component("note").get(Annotation.TEXT)).isEqualTo("Ask");
        assertThat(design().component("note").name()).isEqualTo("Note");
    }

    @Test
    void aCardIsRenamedInPlace() {
        choose("lake");
        type(KeyCode.F2).write("Pond", 0).type(KeyCode.ESCAPE);
        assertThat(design()).isEqualTo(start);
        assertThat(selected()).containsExactly("lake");

        type(KeyCode.F2)
                .write("A se", 0)
                .type(KeyCode.LEFT, KeyCode.DELETE)
                .write("ky", 0)
                .type(KeyCode.ENTER);
        assertThat(design().component("lake").name()).isEqualTo("A sky");
        assertOneStep("Rename Lake");
    }

    @Test
    void aDoubleClickRenamesAndClickingElsewhereKeepsTheName() {
        jumpTo(at("sub"));
        Clicks.doubleClick(this, canvas);
        write("gpu", 0);
        jumpTo(at("lake"));
        clickOn(MouseButton.PRIMARY);

        assertThat(design().component("sub").name()).isEqualTo("gpu");
        assertOneStep("Rename Sub");
    }

    @Test
    void aRightClickSelectsAndOffersWhatSuits() {
        jumpTo(at("spare"));
        clickOn(MouseButton.SECONDARY);
        assertThat(offered()).contains("Copy", "Rename", "Link to…").doesNotContain("Align left", "Ungroup");
        type(KeyCode.ESCAPE);
        assertThat(popUp()).isEmpty();
        assertThat(selected()).containsExactly("spare");

        push(KeyCode.SHIFT, KeyCode.F10);
        pick("Delete");
        assertOneStep("Delete Spare");
    }

    @Test
    void theEndOfALinkIsDraggedToAnotherCardButNotToOneThatCannotTakeIt() {
        choose(READ);
        hold(at(560, 120), at("slurm"));
        release(MouseButton.PRIMARY);
        assertThat(design()).isEqualTo(start);

        escapeThenDrag(at(560, 120), at("spare"));
        assertThat(selected()).containsExactly("link:spare-read-gpus");
        assertThat(design().hasLink("scratch", "gpus", LinkKind.READ)).isFalse();
        assertThat(design().findLink("spare-read-gpus").orElseThrow().values().find(Link.WORKLOAD))
                .contains("train");
        assertOneStep("Reconnect link");
    }

    @Test
    void aBendIsMadeMovedAndTakenOut() {
        escapeThenDrag(at(600, 120), at(656, 280));
        assertThat(bends()).containsExactly(new Bend(656, 280));
        assertThat(drawing().route(READ).orElseThrow().segments()).anyMatch(part -> part.contains(new Point(656, 280)));

        escapeThenDrag(at(656, 280), at(640, 320));
        assertThat(bends()).containsExactly(new Bend(640, 320));

        choose("net");
        type(KeyCode.RIGHT);
        assertThat(bends()).containsExactly(new Bend(648, 320));

        jumpTo(at(648, 320));
        Clicks.doubleClick(this, canvas);
        assertThat(bends()).isEmpty();
    }

    private List<Bend> bends() {
        return design().findLink(Diagrams.linkId(READ)).orElseThrow().bends();
    }

    @Test
    void aDragThatRestsAtTheEdgeScrolls() throws Exception {
        Point2D edge = canvas.localToScreen(canvas.getWidth() / 2, canvas.getHeight() - 3);
        double bottom = canvas.toPage(edge.getX(), edge.getY()).orElseThrow().y();
        hold(at("slurm"), edge);
        WaitForAsyncUtils.waitFor(
                1,
                TimeUnit.MINUTES,
                () -> WaitForAsyncUtils.asyncFx(() -> canvas.toPage(edge.getX(), edge.getY())
                                        .orElseThrow()
                                        .y()
                                > bottom + 100)
                        .get());
        release(MouseButton.PRIMARY);

        assertThat(cornerOf("slurm").y()).isGreaterThan(bottom);
        assertOneStep("Move");
    }

    @Test
    void theKeyboardMovesTheSelectionBetweenCardsAndLinks() {
        type(KeyCode.PAGE_DOWN, 2);
        assertThat(canvas.getAccessibleText()).contains("Link from Lake to Spare");
        type(KeyCode.PAGE_UP);
        shortcut(KeyCode.RIGHT);
        assertThat(selected()).containsExactly("scratch");
        shortcut(KeyCode.SHIFT, KeyCode.RIGHT);
        assertThat(selected()).containsExactlyInAnyOrder("scratch", "gpus");
        assertThat(design()).isEqualTo(start);
    }

    @Test
    void theKeyboardLinksReconnectsAndNests() {
        choose("spare");
        shortcut(KeyCode.SHIFT, KeyCode.L);
        assertThat(offered()).doesNotContain("Slurm", "Net").contains("Arrow to Slurm", "Arrow to Net");
        pick("Pool");
        assertThat(design().hasLink("spare", "gpus", LinkKind.READ)).isTrue();
        assertOneStep("Link Spare and Pool");

        shortcut(KeyCode.SHIFT, KeyCode.M);
        assertThat(offered()).containsExactlyInAnyOrder("Net", "Sub");
        pick("Sub");
        assertThat(homeOf("spare")).isEqualTo("sub");
        assertThat(List.of("lake", "scratch", "gpus"))
                .noneMatch(id -> drawing().box(id).overlaps(drawing().box("spare")));
        assertOneStep("Move");

        choose(READ);
        command("Reconnect the start…");
        pick("Lake");
        assertThat(design().hasLink("lake", "gpus", LinkKind.READ)).isTrue();
        assertOneStep("Reconnect link");
    }

    @Test
    void aGroupLiesInItsMembersSubnetAndCannotSpanTwo() {
        choose("lake", "gpus");
        shortcut(KeyCode.G);
        assertThat(refusals).singleElement().asString().contains("different boundaries");

        choose("scratch", "gpus");
        shortcut(KeyCode.G);
        assertThat(Containment.around(design(), "gpus")).containsExactly("group", "sub", "net");
        shortcut(KeyCode.SHIFT, KeyCode.G);
        assertThat(design()).isEqualTo(start);
    }

    @Test
    void aHiddenLayerCannotBeSelectedAndAHiddenSubnetKeepsItsMembers() {
        shortcut(KeyCode.SHIFT, KeyCode.DIGIT2);
        shortcut(KeyCode.SHIFT, KeyCode.DIGIT3);
        shortcut(KeyCode.A);
        assertThat(selected())
                .containsExactlyInAnyOrder("lake", "spare", "scratch", "gpus", READ, "link:lake-import-spare");
        jumpTo(at("slurm"));
        clickOn(MouseButton.PRIMARY);
        assertThat(selected()).isEmpty();

        escapeThenDrag(at("scratch"), at(500, 480));
        assertThat(cornerOf("scratch").y()).isGreaterThan(400);
        assertThat(homeOf("scratch")).isEqualTo("sub");

        choose("slurm");
        assertThat(binding.layers().shown(Layer.OPERATIONS).get()).isTrue();
        assertThat(binding.layers().shown(Layer.NETWORK).get()).isFalse();
    }

    @Test
    void undoRestoresTwoLinkedCardsFromASubnetThatWasMovedAndDeleted() {
        String bytes = ENGINE.files().text(editor.document());
        List<Object> before = routesCostAndFindings();
        choose("lake", "spare");
        escapeThenDrag(at("lake"), at(660, 170));
        assertThat(List.of(homeOf("lake"), homeOf("spare"))).containsOnly("sub");
        choose("sub");
        escapeThenDrag(at("sub"), at("sub").add(-40, 40));
        type(KeyCode.DELETE);
        assertThat(homeOf("lake")).isEqualTo("net");

        interact(() -> IntStream.range(0, 3).forEach(step -> editor.undo()));
        assertThat(ENGINE.files().text(editor.document())).isEqualTo(bytes);
        assertThat(routesCostAndFindings()).isEqualTo(before);
    }

    private List<Object> routesCostAndFindings() {
        Assessment assessment = ENGINE.rulebook().assess(design());
        return List.of(
                design().links().stream()
                        .map(link -> drawing().route(Diagrams.connectorId(link.id())))
                        .toList(),
                assessment.analysis().bill().total(),
                assessment.findings().stream()
                        .map(finding -> finding.concern().title())
                        .toList());
    }
}
