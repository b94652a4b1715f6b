package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.app.editor.Selection;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.LinkKind;
import feedline.drawing.Drawing;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.painting.MeterRows;
import feedline.drawing.style.Zoom;
import feedline.kind.Annotation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class PresentTest extends WindowFixture {
    private static final String ASSISTANT = """
            {"format": 1, "name": "Assistant", "profile": "prototype",
             "components": [
              {"id": "staff", "kind": "users", "name": "Staff", "people": 8640, "requestsPerDay": 10, "pattern": "constant"},
              {"id": "app", "kind": "part", "name": "Chat app", "monthlyCost": 1900},
              {"id": "gpus", "kind": "azure.vm-pool", "name": "Serving pool", "size": "Standard_NC80adis_H100_v5", "count": 4},
              {"id": "hosted", "kind": "azure.hosted-model", "name": "Hosted model"},
              {"id": "note", "kind": "note", "text": "First line\\nSecond line"}],
             "links": [
              {"from": "staff", "to": "app", "kind": "request"},
              {"from": "app", "to": "gpus", "kind": "request", "label": "rephrases", "calls": 3},
              {"from": "gpus", "to": "hosted", "kind": "overflow"}],
             "workloads": [
              {"id": "small", "kind": "llm-serving", "on": "gpus", "model": "Llama 3.1 8B"},
              {"id": "large", "kind": "llm-serving", "on": "gpus", "model": "Llama 3.1 70B", "precision": "fp8"}]}
            """;

    private void openAssistant() throws IOException {
        open(Files.writeString(folder.resolve("assistant.feedline"), ASSISTANT));
        settle();
    }

    /** What is lit is painted a second time, over the veil. */
    private List<String> lit() {
        List<String> words = new ArrayList<>();
        interact(() -> words.addAll(new PaintedWords(canvas()).all()));
        return design().components().stream()
                .map(Component::name)
                .filter(name -> Collections.frequency(words, name) > 1)
                .toList();
    }

    /** The least brightness among a card's pixels on the screen. */
    private double darkestIn(String card) {
        double[] darkest = {1};
        interact(() -> {
            Rect box = canvas().board().drawing().box(card);
            Point corner = canvas().board().viewport().toView(box.corner());
            PixelReader pixels = canvas().snapshot(null, null).getPixelReader();
            for (int x = 0; x < box.width() * canvas().zoom(); x++) {
                for (int y = 0; y < box.height() * canvas().zoom(); y++) {
                    darkest[0] = Math.min(
                            darkest[0],
                            pixels.getColor((int) corner.x() + x, (int) corner.y() + y)
                                    .getBrightness());
                }
            }
        });
        return darkest[0];
    }

    @Test
    void itStepsThroughTheRequestPathAndChangesNothing() throws IOException {
        openAssistant();
        Design before = design();
        select("app");
        clickOn("#present");
        await(() -> shows("#stop-presenting"));
        assertThat(stage.isFullScreen()).isTrue();
        assertThat(text("#present-title")).isEqualTo("Assistant");
        assertThat(lit()).isEmpty();

        // 8,640 people who ask ten times a day ask once a second.
        type(KeyCode.RIGHT);
        assertThat(text("#step-sentence")).contains("from Staff to Chat app", "1 a second");
        assertThat(text("#next-step")).startsWith("Next: rephrases");
        assertThat(lit()).containsExactly("Staff", "Chat app");
        assertThat(darkestIn("gpus")).isGreaterThan(0.5);
        assertThat(darkestIn("app")).isLessThan(0.3);

        clickOn("#next-step");
        assertThat(text("#step-number")).isEqualTo("2");
        assertThat(text("#step-sentence")).contains("3 a second");
        assertThat(lit()).containsExactly("Chat app", "Serving pool");

        type(KeyCode.RIGHT);
        assertThat(lit()).containsExactly("Serving pool", "Hosted model");
        clickOn("#previous-step");
        type(KeyCode.LEFT);
        assertThat(text("#step-count")).isEqualTo("1 of 3");

        type(KeyCode.ESCAPE);
        await(() -> shows("#present"));
        assertThat(stage.isFullScreen()).isFalse();
        assertThat(lit()).isEmpty();
        assertThat(design()).isEqualTo(before);
    }

    @Test
    void aDesignWithNoRequestsIsPresentedByItsDataFlow() {
        openVisionCampaign();
        type(KeyCode.F5);
        await(() -> shows("#next-step"));
        List<String> sentences = new ArrayList<>();
        for (long step = design().links().stream()
                        .filter(link -> link.kind() != LinkKind.SCHEDULE)
                        .count();
                step > 0;
                step--) {
            type(KeyCode.PAGE_DOWN);
            sentences.add(text("#step-sentence"));
        }

        assertThat(sentences.get(0)).startsWith("The data is copied from");
        assertThat(sentences.get(sentences.size() - 1)).startsWith("The data to keep");
        assertThat(sentences)
                .doesNotHaveDuplicates()
                .filteredOn(words -> words.endsWith("This is the bottleneck."))
                .singleElement()
                .asString()
                .startsWith("The data flows from Scratch");
        type(KeyCode.PAGE_DOWN);
        assertThat(lit()).isEmpty();
        clickOn("#stop-presenting");
        await(() -> shows("#present"));
    }

    @Test
    void clickingAWorkloadOnItsCardEditsIt() throws IOException {
        openAssistant();
        Drawing drawing = canvas().board().drawing();
        Card pool = drawing.diagram().cards().stream()
                .filter(card -> card.id().equals("gpus"))
                .findFirst()
                .orElseThrow();
        jumpTo(canvas().toScreen(MeterRows.of(pool, drawing.box("gpus"), new Zoom(canvas().zoom()))
                .get(1)
                .centre()));
        clickOn(MouseButton.PRIMARY);

        assertThat(editor().selection()).isEqualTo(Selection.ofComponent("gpus"));
        assertThat(lookup(".inspector > .scroll-pane").queryAs(ScrollPane.class).getVvalue())
                .isGreaterThan(0.4);
        assertThat(canvas().isFocused()).isTrue();

        Clicks.doubleClick(this, canvas());
        shortcut(KeyCode.A);
        write("Answers");
        type(KeyCode.ENTER);
        assertThat(design().workload("large").name()).isEqualTo("Answers");
    }

    @Test
    void theAudienceSeesTheLikelyRangeOfTheTotal() throws IOException {
        String uncertain = ASSISTANT.replace("1900}", "1900, \"ranges\": {\"monthlyCost\": [500, 20000]}}");
        open(Files.writeString(folder.resolve("uncertain.feedline"), uncertain));
        type(KeyCode.F5);
        await(() -> shows("#stop-presenting") && editor().assessor().outlook().isPresent());

        assertThat(lookup(".present-header .total .remark").queryAllAs(Label.class))
                .anyMatch(line -> line.getText().startsWith("likely $"));
    }

    @Test
    void aNoteKeepsItsLinesWhenItIsEditedInPlace() throws IOException {
        openAssistant();
        jumpTo(canvas().screenPointOf("note"));
        Clicks.doubleClick(this, canvas());
        shortcut(KeyCode.END);
        push(KeyCode.SHIFT, KeyCode.ENTER);
        write("Third");
        type(KeyCode.ENTER);

        assertThat(design().component("note").get(Annotation.TEXT)).isEqualTo("First line\nSecond line\nThird");
    }

    @Test
    void theVendorsIconsAreRememberedAndCanBePutAway() throws IOException {
        Path icons = Files.createDirectory(folder.resolve("icons"));
        Files.writeString(
                icons.resolve("10034-icon-service-VM-Scale-Sets.svg"),
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 18 18'><circle cx='9' cy='9' r='9'/></svg>");
        openAssistant();
        answers.add(icons);
        command("own icons");
        await(() -> new PaintedWords(canvas()).vendorIcons().equals(List.of("gpu-pool")));

        restart(folder.resolve("assistant.feedline"));
        await(() -> new PaintedWords(canvas()).vendorIcons().equals(List.of("gpu-pool")));
        command("own icons");
        await(() -> new PaintedWords(canvas()).vendorIcons().isEmpty());
    }
}
