package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.app.canvas.ScreenPoints;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.kind.role.Pool;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;

class ResearchClusterTest extends WindowFixture {
    /** Every day one job holds 8 GPUs around the clock, and three of 8 GPUs and 4 hours come at nine. */
    private Path log() throws Exception {
        List<String> lines =
                new ArrayList<>(List.of("JobID|User|JobName|State|Submit|Start|Elapsed|Timelimit|AllocTRES"));
        for (int day = 0; day < 28; day++) {
            for (int job = 0; job < 4; job++) {
                String time = LocalDate.of(2026, 2, 1 + day) + (job == 0 ? "T00:00:00" : "T09:00:00");
                String rest = "|COMPLETED|" + time + "|" + time
                        + (job == 0 ? "|1-00:00:00|1-00:00:00" : "|04:00:00|06:00:00") + "|cpu=96,gres/gpu=8,node=1";
                lines.add(lines.size() + "|ingrid|protein-fold" + rest);
                lines.add(lines.size() - 1 + ".batch||batch" + rest);
            }
        }
        return Files.write(folder.resolve("february.txt"), lines);
    }

    @Test
    void aLogTellsHowManyGpusToHaveAndToReserve() throws Exception {
        clickOn("#start-empty");
        String pool = dragIn("gpus", 800, 220);
        enter("#field-" + pool + "-count", "2");
        interact(lookup("#remove-" + design().workloads().get(0).id()).queryButton()::fire);
        answers.add(log());
        command("Import a diagram");
        await(() -> shows("#waiting-jobs-4"));

        assertThat(text("#notices")).contains("Read 112 jobs over 28 days", "112 job steps");
        assertThat(text("#headline-wait")).isEqualTo("8 h");

        assertThat(text("#waiting-recorded"))
                .startsWith("Your log records a mean wait of 0 s, and the replay gives 3 h");
        link(dragIn("lustre", 450, 200), pool);
        link(dragIn("netapp", 450, 330), pool);
        assertThat(design().links()).extracting(Link::kind).containsExactly(LinkKind.MOUNT, LinkKind.MOUNT);

        select(pool);
        enter("#field-jobs-waitTarget", "30 min");
        Design before = design();
        await(() -> !lookup("#waiting").query().isMouseTransparent());
        clickOn("#waiting-jobs-4-commit");
        settle();
        Pool bought = editor().assessor().analysis().orElseThrow().topology().pool(pool);
        assertThat(List.of(bought.gpus(), bought.committedVms())).containsExactly(32, 1);
        assertThat(text("#headline-wait")).isEqualTo("0 s");

        Path report = folder.resolve("cluster.pdf");
        answers.add(report);
        clickOn("#export").clickOn("#export-pdf").clickOn("Export…");
        await(() -> Files.exists(report));
        try (PDDocument pdf = Loader.loadPDF(report.toFile())) {
            assertThat(new PDFTextStripper().getText(pdf))
                    .contains("CLUSTER SIZE", "32 GPUs, 4 VMs", "february.txt")
                    .doesNotContain("ingrid", "protein");
        }
        assertThat(ENGINE.files().text(editor().document())).doesNotContain("ingrid", "protein");

        interact(() -> canvas().requestFocus());
        shortcut(KeyCode.Z);
        assertThat(design()).isEqualTo(before);
    }

    @Test
    void aDroppedFileThatCannotBeUsedChangesNothing() throws Exception {
        openVisionCampaign();
        Design before = design();
        Path dropped = Files.writeString(
                folder.resolve("short.txt"), "JobID|State|Submit|Elapsed\n1|FAILED|2026-02-01T09:00:00|00:10\n");

        interact(() -> window.documents().takeDropped(dropped));
        await(this::hasDialog);

        assertThat(text("#dialog-text")).contains("short.txt", "it has no column AllocTRES");
        clickOn("OK");
        assertThat(design()).isEqualTo(before);
    }

    private String dragIn(String entry, double x, double y) {
        dragBetween(middleOf("#palette-" + entry), new Point2D(x, y));
        settle();
        return editor().selection().components().iterator().next();
    }

    private void link(String from, String to) {
        jumpTo(canvas().screenPointOf(from));
        dragBetween(ScreenPoints.linkHandleOf(canvas(), from), canvas().screenPointOf(to));
        settle();
    }
}
