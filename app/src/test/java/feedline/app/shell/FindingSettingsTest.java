package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.app.editor.Selection;
import feedline.app.widgets.Chooser;
import feedline.catalog.Cloud;
import feedline.catalog.Region;
import feedline.design.Profile;
import feedline.design.Settings;
import feedline.kind.pool.PoolProperties;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The inspector's order and search, and the searchable lists. */
class FindingSettingsTest extends WindowFixture {
    @BeforeEach
    void openDesign() throws Exception {
        open(Files.writeString(folder.resolve("mixed.feedline"), """
                {"format": 1, "budget": 1000, "components": [
                  {"id": "staff", "kind": "users"}, {"id": "gpus", "kind": "azure.vm-pool"},
                  {"id": "bucket", "kind": "gcp.bucket"}],
                 "links": [{"from": "staff", "to": "gpus", "kind": "request", "workload": "fed"}],
                 "workloads": [
                  {"id": "fed", "kind": "llm-serving", "on": "gpus"}, {"id": "own", "kind": "serving", "on": "gpus"},
                  {"id": "nightly", "kind": "batch", "on": "gpus", "every": "1 day"},
                  {"id": "once", "kind": "batch", "on": "gpus"}]}
                """));
        settle();
    }

    @Test
    void eachWorkloadLeadsWithWhatMattersToIt() {
        inspect("gpus");

        assertThat(shownKeysOf("nightly")).startsWith("name", "every", "within");
        assertThat(shownKeysOf("once")).doesNotContain("every", "within");
        assertThat(shownKeysOf("fed"))
                .startsWith("name", "model", "latencyTarget", "latencyP95Target", "itlTarget", "minReplicas")
                .doesNotContain("requestsPerSecond", "concurrency", "averageLoad", "continuous");
        assertThat(shownKeysOf("own")).startsWith("name", "modelSize", "requestsPerSecond");
    }

    @Test
    void aSearchFindsAFoldedFieldAndEnterGoesToIt() {
        inspect("gpus");
        shortcut(KeyCode.F);
        write("spot evic");
        assertThat(shownKeysOf("gpus")).containsExactly("evictionRate");
        assertThat(shownKeysOf("fed")).isEmpty();

        type(KeyCode.ENTER);
        shortcut(KeyCode.A);
        write("7%").type(KeyCode.ENTER);
        assertThat(design().component("gpus").get(PoolProperties.EVICTION_RATE)).isEqualTo(0.07);

        typeInto("#inspector-search", "zebra");
        assertThat(shows("No setting matches.")).isTrue();
        type(KeyCode.ESCAPE);
        assertThat(shownKeysOf("gpus")).startsWith("name", "size").doesNotContain("evictionRate");
    }

    @Test
    void theSizeListFindsAGpuThatIsNotInTheNameAndGivesItsPrice() {
        inspect("gpus");
        clickOn("#field-gpus-size");
        write("A100");
        assertThat(listed()).contains("NC24ads A100 v4", "ND96asr v4").noneMatch(name -> name.contains("H100"));

        write(" 8 80gb infini");
        settle();
        assertThat(listed()).hasSize(1);
        assertThat(lookup("#choices .list-cell .label").queryAllAs(Label.class))
                .extracting(Label::getText)
                .contains("8 × A100 SXM 80GB · 1.86 TiB RAM · InfiniBand 1,600 Gb/s", "$32.77 an hour");
        type(KeyCode.ENTER);
        settle();
        assertThat(editor().assessor()
                        .analysis()
                        .orElseThrow()
                        .topology()
                        .pool("gpus")
                        .size()
                        .name())
                .isEqualTo("Standard_ND96amsr_A100_v4");
    }

    @Test
    void regionsAreRankedAndKeepToTheComponentsCloud() {
        clickOn("#region");
        write("east us");
        assertThat(listed()).startsWith("East US", "East US 2").doesNotContain("Australia East");
        type(KeyCode.ESCAPE);

        inspect("bucket");
        clickOn("#more-bucket").clickOn("#field-bucket-region");
        assertThat(options().stream()
                        .skip(1)
                        .map(option -> ((Region) option.value()).cloud())
                        .distinct())
                .containsExactly(Cloud.ofKind("gcp.bucket").orElseThrow());
    }

    @Test
    void theCurrencyBesideTheRegionConvertsTheBudget() {
        clickOn("#field-currency");
        typeInto("#prompt-currency", "EUR");
        enter("#prompt-rate", "1 USD = 0.90 EUR");

        assertThat(text("#currency")).isEqualTo("EUR");
        assertThat(design().settings().get(Settings.BUDGET)).isEqualTo(900);
    }

    @Test
    void aNewDesignIsAPrototypeAndAStoredOneKeepsItsProfile() {
        assertThat(design().settings().get(Settings.PROFILE)).isEqualTo(Profile.PRODUCTION);
        shortcut(KeyCode.N);
        command("add gpu vm pool");
        settle();
        int few = editor().assessor().latest().orElseThrow().findings().size();
        assertThat(few).isLessThanOrEqualTo(3);

        clickOn("#to-production");
        settle();
        assertThat(editor().assessor().latest().orElseThrow().findings()).hasSizeGreaterThan(few);
    }

    private void inspect(String id) {
        interact(() -> editor().select(Selection.ofComponent(id)));
        settle();
    }

    private List<String> shownKeysOf(String id) {
        String prefix = "field-" + id + "-";

        return lookup(".inspector .field").queryAll().stream()
                .filter(field -> field.getParent().getParent().isVisible())
                .sorted(Comparator.comparingInt(
                        field -> field.getParent().getChildrenUnmodifiable().indexOf(field)))
                .flatMap(field -> field.lookupAll(".reset").stream())
                .filter(reset -> reset.getId().startsWith(prefix))
                .map(reset -> reset.getId().replace(prefix, "").replace("-reset", ""))
                .toList();
    }

    private List<Chooser.Option<?>> options() {
        return lookup("#choices").<ListView<Chooser.Option<?>>>query().getItems();
    }

    private List<String> listed() {
        return options().stream().map(Chooser.Option::text).toList();
    }
}
