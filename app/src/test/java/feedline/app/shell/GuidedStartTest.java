package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.rules.Severity;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.poi.sl.extractor.SlideShowExtractor;
import org.apache.poi.xslf.usermodel.XMLSlideShow;
import org.apache.poi.xssf.extractor.XSSFExcelExtractor;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;

class GuidedStartTest extends WindowFixture {
    private static final String CHEAPEST = "(cheapest)";
    private static final String SAFER = "(safer)";
    private static final String EACH_STAGE = "(best store for each stage)";

    /** A click on a button, or filling in one field. */
    private int actions;

    private void press(String button) {
        actions++;
        clickOn(button);
    }

    /** With the focus in a list. */
    private void arrowTo(String option) {
        ComboBox<?> list = (ComboBox<?>) stage.getScene().getFocusOwner();
        type(
                KeyCode.DOWN,
                list.getItems().stream().map(Object::toString).toList().indexOf(option));
        assertThat(list.getValue()).hasToString(option);
    }

    private void choose(String question, String option) {
        press("#answer-" + question);
        arrowTo(option);
        type(KeyCode.ENTER);
    }

    private void answer(String question, String text) {
        actions++;
        typeInto("#answer-" + question, text);
    }

    private void tabTo(String question) {
        for (int presses = 0;
                !("answer-" + question).equals(stage.getScene().getFocusOwner().getId());
                presses++) {
            assertThat(presses).isLessThan(20);
            type(KeyCode.TAB);
        }
    }

    private void awaitDesigns() {
        await(() -> shows("#verdict-safer") && !lookup("#guide-next").query().isDisabled());
    }

    private void assertBothAreSound() {
        awaitDesigns();
        assertThat(text("#verdict-safer")).contains("no error or warning");
        assertThat(text("#verdict-cheapest")).contains("no error or warning");
    }

    private void assertCompared(String second) {
        settle();
        assertThat(editor().document().scenarios())
                .extracting(Design::name)
                .satisfiesExactly(
                        name -> assertThat(name).endsWith(CHEAPEST),
                        name -> assertThat(name).endsWith(second));
        assertThat(ENGINE.assessFully(design()).findings()).allMatch(finding -> finding.severity() == Severity.ADVICE);
        await(() -> shows("#scenario-1-cost-change"));
        assertThat(text("#scenario-1-cost-change")).startsWith("$");
    }

    private Path export(String ending, String... choices) {
        Path file = folder.resolve("proposal." + ending);
        answers.add(file);
        press("#export");
        press("#export-" + ending);
        for (String choice : choices) {
            press(choice);
        }
        press("Export…");
        windows.finish();
        return file;
    }

    @Test
    void theAgencyGetsARegulatedPairWithinItsBudgetAndAReportWithTheReasons() throws Exception {
        clickOn("#start-guide");
        choose("model", "Llama 3.1 70B");
        choose("runs", "Every month");
        answer("tokens", "1B");
        answer("requests", "6");
        answer("budget", "900000");
        choose("profile", "Regulated");
        clickOn("#guide-next");
        assertBothAreSound();
        clickOn("#guide-next");
        settle();
        clickOn("#tab-scenarios");

        assertCompared(SAFER);
        assertThat(design().settings().get(Settings.BUDGET)).isEqualTo(900_000);
        select("keys");
        assertThat(text("#reason")).contains("keys that you control");
        try (PDDocument pdf = Loader.loadPDF(export("pdf", "#compare-1").toFile())) {
            assertThat(new PDFTextStripper().getText(pdf)).contains(CHEAPEST, SAFER, "Why each component was chosen");
        }
    }

    @Test
    void theStaffAssistantTakesAtMostFifteenActionsToAPriceAndThirtyToItsProposal() throws Exception {
        press("#start-guide");
        choose("model", "Llama 3.3 70B");
        choose("method", "Full");
        answer("tokens", "300B");
        answer("people", "5000");
        answer("growth", "44");
        answer("deadline", "10 weeks");
        answer("horizon", "3 years");
        answer("currency", "EUR");
        choose("region", "Sweden Central");
        assertThat(text("#answer-exchangeRate-guess")).isEqualTo("required, as 1 USD = … EUR");
        answer("exchangeRate", "0.92");
        choose("frontEnd", "A gateway, an app and search");
        choose("environments", "Test and a standby region");
        press("#guide-next");
        assertBothAreSound();
        press("#open-cheapest");
        settle();

        assertThat(actions).isLessThanOrEqualTo(15);
        assertThat(text("#headline-total")).startsWith("€");
        assertThat(shows("#headline-finish") && shows("#headline-response")).isTrue();

        actions++;
        select("servers");
        press("#add-workload");
        press("#add-serving");
        settle();
        press("#tab-demand");
        // 5,000 × 10 × 13% in an hour, after 35 months of growth at 44% a year.
        assertThat(text("#demand-peak")).isEqualTo("peak 5.23 in month 36");
        try (PDDocument pdf = Loader.loadPDF(export("pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(pdf))
                    .contains("Llama 3.3 70B service", "Search index", "Test pool", "Standby pool");
        }
        assertThat(actions).isLessThanOrEqualTo(30);
    }

    @Test
    void theVisionCampaignIsPackedIntoShardsAndGoesIntoADeck() throws Exception {
        clickOn("#start-guide");
        choose("work", "Train on images or other files");
        answer("epochs", "90");
        answer("dataset", "400");
        answer("fileSize", "200 KiB");
        choose("source", "On-premises");
        answer("deadline", "8 weeks");
        answer("gpus", "256");
        choose("profile", "Prototype");
        clickOn("#guide-next");
        assertBothAreSound();
        clickOn("#guide-next");
        settle();
        clickOn("#tab-scenarios");

        assertCompared(EACH_STAGE);
        assertThat(design().component("workers").get(Component.REASON)).startsWith("32 × ND H100 v5");
        assertThat(design().component("preparers").get(Component.REASON)).contains("2.15 billion files");
        try (XMLSlideShow deck = new XMLSlideShow(Files.newInputStream(export("pptx", "#compare-1")))) {
            assertThat(new SlideShowExtractor<>(deck).getText()).contains(CHEAPEST, EACH_STAGE);
        }
    }

    @Test
    void theStartUpGetsItsPairByKeyboardAloneAndAWorkbook() throws Exception {
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.A);
        arrowTo("Score items in batches");
        tabTo("itemPace");
        write("12");
        tabTo("items");
        write("2M");
        tabTo("itemSize");
        write("500 KB");
        tabTo("monthlyBudget");
        write("6000");
        tabTo("spot");
        arrowTo("Yes");
        type(KeyCode.ENTER);
        assertBothAreSound();
        type(KeyCode.ENTER);
        settle();
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.K);

        assertCompared(SAFER);
        assertThat(design().component("workers").get(Component.REASON)).contains("Spot");
        try (XSSFExcelExtractor book =
                new XSSFExcelExtractor(new XSSFWorkbook(Files.newInputStream(export("xlsx", "#compare-1"))))) {
            assertThat(book.getText()).contains(CHEAPEST, SAFER);
        }
    }

    @Test
    void badAnswersAreRefusedABudgetOutOfReachIsNamedAndTheAnswersAreKept() {
        clickOn("#start-guide");
        choose("work", "Score items in batches");
        assertThat(text("#answer-itemSize-guess")).isEqualTo("assumed: 200 KiB");
        answer("itemSize", "3 parsecs");
        answer("budget", "10");
        type(KeyCode.ENTER);
        assertThat(text("#answer-itemSize-error")).contains("parsecs");

        answer("itemSize", "3 GiB");
        answer("currency", "EUR");
        type(KeyCode.ENTER);
        assertThat(text("#guide-refusal")).contains("exchange rate");
        assertThat(text("#answer-budget")).startsWith("€");
        answer("budget", "");
        answer("currency", "USD");
        answer("budget", "10");
        type(KeyCode.ENTER);
        assertThat(text("#guide-refusal")).contains("stops at 2 PiB");

        choose("region", "East US 2");
        choose("cloud", "Google Cloud");
        await(() -> text("#answer-region-guess").contains("us-central1"));
        answer("itemSize", "3 MB");
        type(KeyCode.ENTER);
        awaitDesigns();
        assertThat(text("#verdict-cheapest")).contains("nearest", "budget");

        type(KeyCode.ESCAPE);
        assertThat(text("#answer-itemSize")).isEqualTo("3 MB");
        type(KeyCode.ENTER);
        awaitDesigns();
        clickOn("#open-cheapest");
        assertThat(editor().document().scenarios()).extracting(Design::name).containsExactly("Batch scoring");
        assertThat(design().component("workers").kind()).isEqualTo("gcp.vm-pool");
        assertThat(stage.getTitle()).startsWith("*");
    }

    @Test
    void clearingForgetsTheLastClientsAnswers() {
        clickOn("#start-guide");
        choose("method", "Full");
        answer("people", "5000");
        answer("tokens", "many");
        clickOn("#guide-clear");

        assertThat(text("#answer-people")).isEmpty();
        assertThat(text("#answer-people-guess")).isEqualTo("assumed: 1000");
        assertThat(text("#answer-method-guess")).isEqualTo("assumed: LoRA");
        assertThat(shows("#answer-tokens-error")).isFalse();
    }
}
