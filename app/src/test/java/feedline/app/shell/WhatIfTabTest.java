package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.design.Component;
import feedline.kind.pool.PoolProperties;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class WhatIfTabTest extends WindowFixture {
    private void awaitFresh(String query) {
        await(() -> shows(query) && editor().assessor().isSettled() && !shows("Trying…"));
    }

    @Test
    void aPointOnTheChartIsAppliedAsOneStepAndTheRangeCanBeTyped() {
        openVisionCampaign();
        clickOn("#tab-what-if");
        awaitFresh("#cost-at-32");
        assertThat(text(".turn")).contains("From 16", "requests to Scratch");
        clickOn("#time-at-64");
        assertThat(design().component("gpus").get(PoolProperties.COUNT)).isEqualTo(64);
        awaitFresh("#time-at-64.drawn");
        assertThat(text("#what-if-from")).isEqualTo("8");
        shortcut(KeyCode.Z);
        assertThat(editor().isDirty()).isFalse();

        enter("#what-if-to", "many");
        awaitFresh("#what-if-problem");
        assertThat(text("#what-if-problem")).contains("many");
        enter("#what-if-to", "20");
        awaitFresh("#cost-at-20");
        interact(() -> lookup("#cost-at-15").query().requestFocus());
        type(KeyCode.SPACE);
        assertThat(design().component("gpus").get(PoolProperties.COUNT)).isEqualTo(15);
    }

    @Test
    void aFieldLeadsToItsChoicesEvenWhileTheDrawerIsHidden() {
        openVisionCampaign();
        select("scratch");
        clickOn("#show-drawer");
        jumpTo(middleOf("#field-scratch-sku"));
        clickOn("#field-scratch-sku-menu").clickOn("#field-what-if");
        awaitFresh("#choose-125-MB-s-per-TiB");
        clickOn("#choose-125-MB-s-per-TiB");
        assertThat(design().component("scratch").get(LustreKind.SKU).megabytesPerTib())
                .isEqualTo(125);

        clickOn("#field-scratch-capacity");
        shortcut(KeyCode.I);
        awaitFresh("#cost-at-400-TiB");
        assertThat(lookup("#cost-at-100-TiB").<Node>query().getAccessibleText()).contains("Scratch cannot hold");
    }

    @Test
    void aPoolsAlternativeBecomesTheDesignAndKeepsItsPlace() {
        openVisionCampaign();
        Component before = design().component("gpus");
        clickOn("#tab-what-if");
        awaitFresh("#sweep");
        interact(() -> lookup("#what-if-property")
                .<ComboBox<?>>query()
                .getSelectionModel()
                .selectFirst());
        awaitFresh(".apply");
        clickOn(".apply");
        Component after = design().component("gpus");
        assertThat(after.get(PoolProperties.COUNT)).isNotEqualTo(before.get(PoolProperties.COUNT));
        assertThat(after.get(Component.X)).isEqualTo(before.get(Component.X));
    }

    @Test
    void aCommandReachesAViewWithinATab() {
        openVisionCampaign();
        command("Quotas");
        await(() -> shows("#quotas"));
        assertThat(shows("#checklist-open")).isTrue();
    }
}
