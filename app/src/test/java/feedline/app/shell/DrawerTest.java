package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import feedline.app.editor.Selection;
import feedline.catalog.Catalog;
import feedline.cloud.azure.kinds.compute.Offer;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.design.PriceChoice;
import feedline.design.Waiver;
import feedline.engine.Sample;
import feedline.kind.pool.PoolProperties;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DrawerTest extends WindowFixture {
    private static final String STARVED = "#finding-gpu-starved";

    @Test
    void aFindingSelectsWhatItConcernsAndLeadsToItsGuidance() {
        openVisionCampaign();
        clickOn(STARVED + " .finding-title");

        assertThat(editor().selection()).isEqualTo(Selection.ofComponent("scratch"));
        assertThat(editor().spot().items().components()).contains("scratch", "gpus");
        clickOn(STARVED + " .why .link");
        assertThat(browsed)
                .containsExactly(
                        ENGINE.rulebook().rule("gpu-starved").about().source().url());
    }

    @Test
    void aWaiverNeedsAReasonAndCanBeReopened() {
        openVisionCampaign();
        clickOn("#enlarge").clickOn(STARVED + " .waive").clickOn("#prompt-confirm");
        assertThat(design().waivers()).isEmpty();

        clickOn("#prompt-text");
        write("We accept it");
        clickOn("#prompt-confirm");
        settle();
        assertThat(design().waivers()).extracting(Waiver::reason).containsOnly("We accept it");
        assertThat(shows("Waived: We accept it")).isTrue();
        assertThat(shows(STARVED + " .fix")).isFalse();

        interact(() -> lookup(STARVED + " .waive").query().requestFocus());
        type(KeyCode.SPACE);
        settle();
        assertThat(design().waivers()).isEmpty();
        assertThat(shows(STARVED + " .fix")).isTrue();
    }

    @Test
    void aTabWithNothingToSayIsHiddenUntilTheDesignOrACommandNeedsIt() {
        openVisionCampaign();
        assertThat(tabs()).containsExactly("findings", "cost", "options", "timeline", "uncertainty", "what-if");

        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.D);
        settle();
        assertThat(tabs()).endsWith("what-if", "scenarios");
        shortcut(KeyCode.Z);
        settle();
        assertThat(tabs()).doesNotContain("scenarios");

        command("Demand");
        assertThat(tabs()).containsSubsequence("options", "demand", "timeline");
    }

    private List<String> tabs() {
        return lookup(".drawer").queryAs(TabPane.class).getTabs().stream()
                .map(tab -> tab.getId().substring("tab-".length()))
                .toList();
    }

    @Test
    void findingsWithOneCauseAreOneRowAndAreWaivedTogether() throws Exception {
        open(Files.writeString(folder.resolve("small.feedline"), """
                {"format": 1, "profile": "prototype",
                 "components": [{"id": "gpus", "kind": "azure.vm-pool", "count": 8}, {"id": "lake", "kind": "azure.blob"}],
                 "links": [{"from": "lake", "to": "gpus", "kind": "read"}],
                 "workloads": [{"id": "train", "kind": "training", "on": "gpus", "dataset": "10 TiB", "sampleSize": "20 KB",
                                "fileSize": "20 KB", "samplesPerSecondPerGpu": 2000}]}"""));
        settle();
        assertThat(text(STARVED + " .related")).startsWith("Same cause: File opens");
        assertThat(shows("#finding-small-files")).isFalse();

        clickOn("#enlarge").clickOn(STARVED + " .waive");
        enter("#prompt-text", "A pilot");
        assertThat(design().waivers()).extracting(Waiver::rule).containsOnly("gpu-starved", "small-files");
        shortcut(KeyCode.Z);
        assertThat(design().waivers()).isEmpty();
    }

    @Test
    void aNumberOpensItsDerivationDownToTheInputs() {
        openVisionCampaign();
        clickOn("#headline-total");
        assertThat(shows("#derivation .origin")).isFalse();

        clickOn("#derivation .step.opens").clickOn("#derivation .operands .step.opens");
        assertThat(text("#derivation .origin")).isEqualTo("sourced");
    }

    @Test
    void aShortDerivationIsNoTallerThanItsSteps() throws Exception {
        open(Files.writeString(folder.resolve("idle.feedline"), """
                {"format": 1, "components": [{"id": "gpus", "kind": "azure.vm-pool", "lifetime": "always"}]}"""));
        settle();
        clickOn("#headline-busy");

        ScrollPane tree = lookup("#derivation .tree").query();
        assertThat(tree.getViewportBounds().getHeight())
                .isCloseTo(tree.getContent().getLayoutBounds().getHeight(), within(20.0));
    }

    @Test
    void aMissingPriceIsTypedOrBorrowedAndCanBeTakenBack() throws Exception {
        Catalog catalog = ENGINE.kinds().catalog();
        String item = "vm/Standard_ND96isr_H100_v5/payg";
        String region = catalog.regions().stream()
                .filter(each -> catalog.prices().find(item, each).isEmpty())
                .findFirst()
                .orElseThrow()
                .id();
        open(Files.writeString(folder.resolve("unpriced.feedline"), """
                {"format": 1, "region": "%s", "horizon": "100 h",
                 "components": [{"id": "gpus", "kind": "azure.vm-pool", "lifetime": "always"}]}""".formatted(region)));
        settle();
        clickOn("#enlarge").clickOn("#tab-cost");
        // Only the OS disks have a price there.
        assertThat(text("#headline-total")).isEqualTo("$2.70+");
        assertThat(shows("#cost-incomplete")).isTrue();

        clickOn(".type-price").clickOn("#prompt-text");
        write("12,5");
        clickOn("#prompt-confirm");
        settle();
        assertThat(shows("$1,250.00")).isTrue();

        clickOn(".remove-price");
        settle();
        assertThat(design().prices()).isEmpty();

        clickOn(".borrow-price").clickOn(".context-menu .menu-item");
        settle();
        assertThat(design().prices())
                .extracting(PriceChoice::borrowFrom)
                .containsExactly(catalog.lenders(item, catalog.region(region)).get(0));

        shortcut(KeyCode.Z);
        settle();
        clickOn("#borrow-all");
        settle();
        assertThat(shows("#cost-incomplete")).isFalse();
    }

    @Test
    void anAssumptionLeadsToItsField() {
        openVisionCampaign();
        clickOn("#enlarge").clickOn("#tab-uncertainty").clickOn("Continue");
        await(() -> shows("#assumed-gpus-failureRate"));
        clickOn("#assumed-gpus-failureRate");

        assertThat(stage.getScene().getFocusOwner().getId()).isEqualTo("field-gpus-failureRate");
    }

    @Test
    void theCostTabAnswersByYearAndEnvironmentAndChoosesACommitment() {
        interact(() -> window.documents().openSample(Sample.of("staff-assistant")));
        settle();
        clickOn("#enlarge").clickOn("#tab-cost").clickOn("#view-breakdown");
        assertThat(shows("Year 3") && shows("Committed GPUs")).isTrue();
        assertThat(shows("production") && shows("test")).isTrue();

        clickOn("#tab-options").clickOn("#view-commitments").clickOn("Choose");
        settle();
        assertThat(design().component("serving").get(VmPoolKind.OFFER)).isEqualTo(Offer.SAVINGS_1Y);
        clickOn("Choose the cheapest");
        settle();
        assertThat(design().component("serving").get(VmPoolKind.OFFER)).isEqualTo(Offer.SAVINGS_3Y);
        assertThat(design().component("serving").find(PoolProperties.COMMITTED)).contains(1.0);
    }

    @Test
    void everySampleFillsEveryViewWithoutAnEdit() {
        for (Sample sample : Sample.ALL) {
            interact(() -> window.documents().openSample(sample));
            settle();
            interact(() -> Selection.all(design()).diagramIds().forEach(id -> {
                editor().select(Selection.ofDiagramIds(design(), Set.of(id)));
                assertThat(shows(".inspector .field")).as(id).isTrue();
            }));
            clickOn("#tab-cost").clickOn("#view-breakdown");
            assertThat(shows("#by-month .series-1")).isTrue();
            assertThat(shows(".sheet .block")).isTrue();
            clickOn("#tab-timeline");
            assertThat(shows(".gantt .block")).isTrue();
            boolean onlyAMix =
                    design().workloads().stream().allMatch(work -> work.kind().equals("job-mix"));
            assertThat(shows(onlyAMix ? "#tab-demand" : ".sheet .computing"))
                    .as(sample.id())
                    .isTrue();
            clickOn("#tab-findings").clickOn("#view-checklist");
            assertThat(shows("#quotas")).as(sample.id()).isTrue();
            assertThat(editor().isDirty()).isFalse();
        }
    }
}
