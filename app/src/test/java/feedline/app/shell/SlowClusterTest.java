package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.design.Document;
import feedline.design.MeasuredValues;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.engine.Sample;
import feedline.file.io.FileProblem;
import feedline.kind.Observation;
import feedline.workload.DataLoaders;
import feedline.workload.TrainingKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;

class SlowClusterTest extends WindowFixture {
    /** Eight GPUs that work in bursts, 35% of the time. */
    private Path log() throws IOException {
        List<String> lines = new ArrayList<>(List.of("timestamp, index, name, utilization.gpu [%], memory.used [MiB]"));
        for (int row = 0; row < 400; row++) {
            lines.add(String.format(
                    Locale.ROOT,
                    "2026/03/04 10:00:%02d.000, %d, NVIDIA A100-SXM4-80GB, %d %%, 61000 MiB",
                    row / 8,
                    row % 8,
                    List.of(100, 0, 5, 70, 0).get(row % 5)));
        }
        return Files.write(folder.resolve("gpus.csv"), lines);
    }

    /** The sample, before anyone knew of its loaders. */
    private Path unobserved() throws FileProblem {
        Document sample = Sample.of("slow-cluster").open(ENGINE.files());
        Design design = sample.scenarios().get(0);
        Workload job = design.workload("train");
        Values values = MeasuredValues.without(job.values(), DataLoaders.RATE)
                .without(Observation.PROPERTY)
                .without(DataLoaders.WORKERS);
        Path file = folder.resolve("cluster.feedline");
        ENGINE.files().save(sample.with(0, design.with(job.withValues(values))), file);
        return file;
    }

    /** Without a window manager, keys would go to the main window. */
    private void answerWorkers(String key) {
        TextField field = lookup("#measure-workers").query();
        clickOn(field);
        interact(field::selectAll);
        robotContext().getBaseRobot().typeKeyboard(field.getScene(), KeyCode.UNDEFINED, key);
        await(() -> field.getText().equals(key));
        clickOn((Node) from(field.getScene().getRoot()).lookup("Read").queryButton());
    }

    @Test
    void terraformStateAndALogLeadToAReportAndAPricedFix() throws Exception {
        open(Files.writeString(folder.resolve("state.json"), """
     {"format_version": "1.0", "terraform_version": "1.9.5", "values": {"root_module": {"resources": [
       {"address": "azurerm_storage_account.images", "mode": "managed", "type": "azurerm_storage_account", "name": "images",
        "values": {"name": "images", "location": "eastus2", "account_tier": "Standard", "account_replication_type": "LRS"}},
       {"address": "azurerm_linux_virtual_machine_scale_set.gpus", "mode": "managed", "type": "azurerm_linux_virtual_machine_scale_set",
        "name": "gpus", "values": {"name": "gpus", "location": "eastus2", "sku": "Standard_ND96amsr_A100_v4", "instances": 16}}]}}}
     """));
        await(() -> shows("#review-images-stored"));
        typeIntoDialog("#review-images-stored", "60 TiB");
        clickOn("#review-ahead");
        assertThat(lookup("#review-gpus-dataset").queryAs(TextField.class).getPromptText())
                .isEqualTo("Assume 60 TiB");
        clickOn("#review-gpus-continuous").clickOn("#review-ahead");
        await(() -> !hasDialog());
        settle();
        double before = editor().assessor().analysis().orElseThrow().total().value();
        // Sixteen VMs for 8,760 hours at $32.77 cost $4.59M, and their disks and the store under $0.1M.
        assertThat(before).isBetween(4.59e6, 4.69e6);
        assertThat(design().workloads().get(0).get(TrainingKind.DATASET)).hasToString("60 TiB");

        answers.add(log());
        command("Import a diagram");
        await(this::hasDialog);
        answerWorkers("4");
        await(() -> shows("#notices"));
        settle();
        assertThat(text("#headline-busy")).isEqualTo("35%");
        Path report = folder.resolve("diagnosis.pdf");
        answers.add(report);
        clickOn("#export").clickOn("#export-pdf").clickOn("Export…");
        await(() -> Files.exists(report));
        try (PDDocument pdf = Loader.loadPDF(report.toFile())) {
            assertThat(new PDFTextStripper().getText(pdf).replaceAll("\\s+", " "))
                    .contains("Diagnosis", "gpus.csv, 2026-03-04", "No modelled limit explains it", "and use 6 VMs")
                    .containsPattern("cuts the cost from \\$4\\.61?M to \\$1\\.7[45]?M");
        }

        await(() -> shows("#finding-loaders-too-slow .fix"));
        clickOn("#finding-loaders-too-slow .fix");
        settle();

        // At 35%, the work of 16 VMs needs 5.6 that are kept busy, so ten fewer save $2.87M.
        assertThat(editor().kinds().resource(design(), "gpus").detail()).startsWith("6 ×");
        assertThat(before - editor().assessor().analysis().orElseThrow().total().value())
                .isCloseTo(2.87e6, within(2e4));
    }

    @Test
    void aDroppedLogAndItsFixAreOneUndoStepEach() throws Exception {
        open(unobserved());
        Design before = design();
        assertThat(text("#headline-busy")).startsWith("99");

        Path log = log();
        interact(() -> window.documents().takeDropped(log));
        await(this::hasDialog);
        answerWorkers("x");
        await(() -> shows("#measure-refusal"));
        assertThat(text("#measure-refusal")).contains("Loader workers per GPU", "is not a number");
        assertThat(design()).isEqualTo(before);
        answerWorkers("4");
        await(() -> !design().equals(before));
        settle();
        assertThat(text("#notices")).contains("35% GPU utilization", "The data loaders' CPU work is the likely cause");
        assertThat(text("#headline-busy")).isEqualTo("35%");

        clickOn("#finding-loaders-too-slow .fix");
        settle();
        Analysis fixed = editor().assessor().analysis().orElseThrow();
        // Ten VMs fewer, for 8,760 hours at $32.77, take $2.87M off $4.62M.
        assertThat(fixed.total().value()).isCloseTo(1.745e6, within(5e3));
        assertThat(text("#headline-busy")).startsWith("99");

        interact(() -> canvas().requestFocus());
        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        assertThat(design()).isEqualTo(before);
    }
}
