package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DemandTabTest extends WindowFixture {
    /** Half a request a second, doubling each year, on a VM that answers one. */
    private void openGrowing(String overflow) throws IOException {
        open(Files.writeString(folder.resolve("growing.feedline"), """
                {"format": 1, "profile": "prototype", "horizon": "2 years",
                 "components": [{"id": "staff", "kind": "users", "people": 4320, "pattern": "constant", "growth": 1},
                   {"id": "gpus", "kind": "azure.vm-pool", "size": "Standard_NC40ads_H100_v5"},
                   {"id": "api", "kind": "azure.hosted-model"}],
                 "links": [{"from": "staff", "to": "gpus", "kind": "request"}%s],
                 "workloads": [{"id": "chat", "kind": "serving", "on": "gpus", "requestsPerSecondPerVm": 1}]}
                """.formatted(overflow)));
        settle();
        clickOn("#tab-demand");
    }

    private Bounds boundsOf(String query) {
        return lookup(query).query().localToScene(lookup(query).query().getLayoutBounds());
    }

    @Test
    void itOpensOnTheBusiestYearAndAnotherCanBeChosen() throws IOException {
        openGrowing(", {\"from\": \"gpus\", \"to\": \"api\", \"kind\": \"overflow\"}");

        // 0.5 × 2^(23/12) = 1.89 a second, of which 0.8 are served within the headroom.
        assertThat(text("#demand-peak")).isEqualTo("peak 1.89 in month 24");
        assertThat(text("#demand-unserved")).isEqualTo("58% overflow");
        assertThat(text("#demand-replicas")).isEqualTo("1 replica always");
        assertThat(shows("#demand-unserved") && shows("#demand-peak") && shows("Cost by year"))
                .isTrue();
        assertThat(boundsOf("#demand-peak").intersects(boundsOf("#demand-unserved")))
                .isFalse();

        clickOn("#demand-year");
        type(KeyCode.UP, KeyCode.ENTER);
        await(() -> text("#demand-peak").endsWith("12"));
        assertThat(text("#demand-peak")).isEqualTo("peak 0.944 in month 12");
        assertThat(text("#demand-unserved")).isEqualTo("15% overflow");

        clickOn("#demand-peak");
        assertThat(shows("#derivation")).isTrue();
    }

    @Test
    void withNoOverflowTheExcessGoesUnansweredAndTheHeadlineSaysSo() throws IOException {
        openGrowing("");

        assertThat(text("#demand-unserved")).isEqualTo("47% go unanswered");
        assertThat(text("#headline-response")).isEqualTo("overloaded");
        assertThat(text("#headline-load")).isEqualTo("189%");
        assertThat(shows("#headline-finish")).isFalse();

        select("staff");
        enter("#field-staff-people", "432");
        assertThat(text("#demand-peak")).isEqualTo("peak 0.189 in month 24");
        assertThat(text("#change-load")).startsWith("▼");
    }

    @Test
    void aDesignWithNoRequestsSaysHowToAddThem() {
        openVisionCampaign();
        assertThat(shows("#tab-demand")).isFalse();
        command("Demand");

        assertThat(shows("#demand-week")).isFalse();
        assertThat(lookup((Node node) ->
                                node instanceof Label label && label.getText().contains("Add users"))
                        .tryQuery())
                .isPresent();
    }
}
