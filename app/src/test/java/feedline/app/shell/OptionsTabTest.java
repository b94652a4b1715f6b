package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.design.Component;
import feedline.design.Design;
import feedline.design.OptionSettings;
import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class OptionsTabTest extends WindowFixture {
    /** One request a second of 1,500 tokens, on two VMs at $13.96 an hour. */
    private void openChat() throws IOException {
        open(Files.writeString(folder.resolve("chat.feedline"), """
                {"format": 1, "profile": "prototype",
                 "components": [{"id": "gpus", "kind": "azure.vm-pool", "size": "Standard_NC80adis_H100_v5", "count": 2, "x": 400, "y": 0},
                   {"id": "lake", "kind": "azure.blob", "stored": "100 GB", "x": 0, "y": 0}],
                 "links": [{"from": "lake", "to": "gpus", "kind": "read"}],
                 "workloads": [{"id": "chat", "kind": "llm-serving", "on": "gpus", "model": "Llama 3.3 70B", "precision": "fp8",
                   "requestsPerSecond": 1, "averageLoad": 1}]}
                """));
        settle();
        clickOn("#tab-options");
        awaitVerdict("Paying per token");
    }

    private void awaitVerdict(String start) {
        await(() -> text("#options-verdict").startsWith(start));
    }

    @Test
    void itSaysThatTheDesignIsNotTheCheapestAndMakesAScenarioOfWhatIs() throws IOException {
        openChat();
        Design drawn = design();
        assertThat(text("#options-reasons")).startsWith("The current design is not the cheapest");
        assertThat(text("#option-on-demand-standing")).isEqualTo("Current design");
        assertThat(shows("#option-owned-scenario") || shows("#option-on-demand-scenario"))
                .isFalse();
        await(() ->
                !lookup(node -> node instanceof Label label && label.getText().startsWith("likely $"))
                                .queryAll()
                                .isEmpty()
                        && lookup("#option-per-token-total")
                                        .query()
                                        .getParent()
                                        .getChildrenUnmodifiable()
                                        .size()
                                == 2);

        clickOn("#option-per-token-scenario");
        settle();

        assertThat(design().name()).isEqualTo("Pay per token");
        assertThat(design().findComponent("gpus")).isEmpty();
        assertThat(design().component("lake")).isEqualTo(drawn.component("lake"));
        assertThat(design().component("chat-per-token").get(Component.X)).isEqualTo(400);
        assertThat(editor().document().first()).isEqualTo(drawn);
        await(() -> shows("#option-per-token-standing"));
        assertThat(text("#option-per-token-standing")).isEqualTo("Recommended, current design");
        assertThat(text("#option-per-token-total")).isEqualTo("$33.6k");
    }

    @Test
    void assumptionsAreEditedInPlaceAndChangeTheRecommendation() throws IOException {
        openChat();
        clickOn("#view-assumptions");

        clickOn("#option-tunedModel");
        type(KeyCode.DOWN, KeyCode.ENTER);
        await(() -> design().settings().find(OptionSettings.TUNED_MODEL).orElse(false));
        awaitVerdict("A committed base");

        clickOn("#option-gpuHourQuotes-0");
        enter("#prompt-text", "cheap");
        assertThat(design().settings().find(OptionSettings.GPU_HOUR_QUOTES)).isEmpty();
        enter("#prompt-text", "2.50");
        awaitVerdict("The other provider");
        // 4 GPUs × 8,760 hours × $2.50.
        assertThat(text("#options-verdict")).contains("$87.6k");

        clickOn("#view-options");
        await(() -> shows("#options-chart"));
        assertThat(lookup(".line-quoted").queryAll()).hasSize(1);
    }
}
