package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.design.Design;
import feedline.design.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;

class ScenariosTest extends WindowFixture {
    /** At $0.0184 a GiB, 1,000 GiB cost $18.40. */
    private static final String LAKE = """
            "horizon": "1 month", "components": [{"id": "lake", "kind": "azure.blob", "stored": "%s GiB"}]""";

    private List<String> names() {
        return editor().document().scenarios().stream().map(Design::name).toList();
    }

    private void awaitText(String query, String words) {
        await(() -> lookup(query)
                .<Labeled>tryQuery()
                .filter(label -> label.getText().equals(words))
                .isPresent());
    }

    private void openLake(String more) throws IOException {
        open(Files.writeString(
                folder.resolve("lake.feedline"),
                "{\"format\": 1, \"name\": \"Small\", " + LAKE.formatted(1000) + more + "}"));
        settle();
    }

    @Test
    void eachScenarioShowsItsChanceOfStayingWithinBudget() throws Exception {
        openLake(", \"budget\": 50");
        command("Compare scenarios");
        clickOn("#scenario-duplicate");
        select("lake");
        enter("#field-lake-stored", "4000 GiB");

        awaitText("#scenario-1-cost-change", "$55.20 more (300%)");
        await(() -> text("#scenario-0-chances").endsWith("budget")
                && text("#scenario-1-chances").endsWith("budget"));
        assertThat(text("#scenario-0-chances")).isEqualTo("over 99% within budget");
        assertThat(text("#scenario-1-chances")).isEqualTo("under 1% within budget");
    }

    @Test
    void withTheMouseACopyIsChangedComparedRenamedAndExported() throws Exception {
        openLake("");
        command("Compare scenarios");
        clickOn("#scenario-duplicate");
        select("lake");
        enter("#field-lake-stored", "4000 GiB");

        awaitText("#scenario-1-cost-change", "$55.20 more (300%)");
        assertThat(shows("Stored: 1000 GiB → 4000 GiB")).isTrue();
        assertThat(text("#difference-key")).isEqualTo("1 difference from Small");
        assertThat(canvas().board().marks()).isEqualTo(Map.of("lake", "changed"));

        clickOn("#scenario-rename");
        enter("#prompt-name", "small");
        assertThat(text("#prompt-error")).isEqualTo("Another scenario is called \"small\"");
        enter("#prompt-name", "Large");
        assertThat(names()).containsExactly("Small", "Large");

        clickOn("#scenario-baseline").type(KeyCode.DOWN, KeyCode.ENTER);
        awaitText("#scenario-0-cost-change", "$55.20 less (75%)");
        assertThat(shows("#difference-key")).isFalse();
        clickOn("#scenario-0-name");
        assertThat(text("#scenario")).isEqualTo("Small");
        assertThat(canvas().board().marks()).containsOnlyKeys("lake");
        clickOn("#scenario-marks");
        assertThat(canvas().board().marks()).isEmpty();
        assertThat(shows("#difference-key")).isFalse();

        Path file = folder.resolve("review.pdf");
        answers.add(file);
        clickOn("#export").clickOn("#export-pdf").clickOn("#audience-internal").clickOn("Export…");
        windows.finish();
        try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
            assertThat(new PDFTextStripper().getText(pdf)).contains("Large (baseline)", "$55.20 less (75%)");
        }
    }

    @Test
    void withTheKeyboardScenariosAreSwitchedAddedRenamedDeletedAndRestored() throws Exception {
        openLake(", \"scenarios\": [{\"name\": \"Large\", " + LAKE.formatted(4000) + "}]");
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.K);
        awaitText("#scenario-1-cost", "$73.60");

        type(KeyCode.F3);
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.D);
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.D);
        assertThat(names()).containsExactly("Small", "Large", "Large copy", "Large copy 2");
        push(KeyCode.SHIFT, KeyCode.F2);
        shortcut(KeyCode.A);
        write("Last").type(KeyCode.ENTER);
        push(KeyCode.SHIFT, KeyCode.F3);
        command("delete scenario");
        assertThat(names()).containsExactly("Small", "Large", "Last");
        awaitText("#scenario-2-name", "Last");

        shortcut(KeyCode.Z);
        assertThat(design().name()).isEqualTo("Large copy");
        command("show scenario small");
        assertThat(stage.getTitle()).isEqualTo("*Small – Feedline");
        shortcut(KeyCode.S);
        assertThat(ENGINE.files()
                        .read(folder.resolve("lake.feedline"))
                        .document()
                        .scenarios())
                .extracting(Design::name)
                .containsExactly("Small", "Large", "Large copy", "Last");
    }

    @Test
    void theSameDesignOnTheOtherCloudIsOneUndoStepAndListsWhatIsLost() throws Exception {
        openLake(", \"discount\": 0.1");
        command("Compare scenarios");
        clickOn("Same design on Google Cloud");
        await(() -> shows("#scenario-1-cost-change"));

        assertThat(design().component("lake").kind()).isEqualTo("gcp.bucket");
        assertThat(text("#notices")).contains("\"Small on Google Cloud\"", "discounts");
        assertThat(design().settings().get(Settings.REASON)).contains("discounts");
        assertThat(canvas().board().marks()).containsOnlyKeys("lake");

        command("same design on azure");
        await(() -> names().contains("Small on Azure"));
        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        assertThat(editor().isDirty()).isFalse();
    }

    @Test
    void whatIsHalfTypedStaysWithItsOwnScenario() throws Exception {
        openLake(", \"scenarios\": [{\"name\": \"Large\", " + LAKE.formatted(4000) + "}]");
        select("lake");
        typeInto("#field-lake-stored", "2000 GiB");

        type(KeyCode.F3);

        assertThat(text("#field-lake-stored")).isEqualTo("4000 GiB");
        clickOn("#tab-scenarios");
        awaitText("#scenario-1-cost-change", "$36.80 more (100%)");
    }
}
