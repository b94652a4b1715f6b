package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.design.Answer;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.design.Waiver;
import feedline.quantity.Currency;
import feedline.rules.Finding;
import feedline.rules.FixAllPlan;
import feedline.rules.Severity;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ReviewTest extends WindowFixture {
    private List<String> listed() {
        return lookup(".finding").queryAll().stream().map(Node::getId).toList();
    }

    private List<String> headings() {
        return lookup("#findings .group").queryAllAs(Labeled.class).stream()
                .map(Labeled::getText)
                .toList();
    }

    private void next(String chooser) {
        interact(() -> lookup(chooser).query().requestFocus());
        type(KeyCode.DOWN);
    }

    @Test
    void findingsAreFilteredGroupedAndWaivedWithAnOwnerAndAnExpiry() {
        openVisionCampaign();
        List<Finding> all = editor().assessor().latest().orElseThrow().findings();
        long advice = all.stream()
                .filter(finding -> finding.severity() == Severity.ADVICE)
                .count();
        next("#findings-grouping");
        assertThat(headings()).last().isEqualTo("Advice (" + advice + ")");
        next("#findings-grouping");
        assertThat(headings().get(0)).startsWith(design().component("scratch").name());
        next("#findings-grouping");
        assertThat(headings().get(0)).startsWith("Throughput");
        next("#findings-severity");
        // The file opens that starve the GPUs share their row.
        assertThat(all).extracting(Finding::ruleId).contains("small-files");
        assertThat(listed()).hasSize(all.size() - (int) advice - 1).doesNotContain("finding-small-files");

        typeInto("#findings-text", "GPU-STARVED");
        assertThat(listed()).containsExactly("finding-gpu-starved");
        clickOn(".waive");
        typeInto("#prompt-text", "Pilot");
        typeInto("#prompt-owner", "Ops");
        typeInto("#prompt-expires", "2020-01-01");
        clickOn("#prompt-confirm");
        assertThat(text("#prompt-error")).contains("has passed");
        typeInto("#prompt-expires", "2999-01-31");
        clickOn("#prompt-confirm");
        settle();
        assertThat(design().waivers()).extracting(Waiver::owner).containsOnly("Ops");
        assertThat(design().waivers()).extracting(Waiver::expires).containsOnly(LocalDate.of(2999, 1, 31));

        next("#findings-standing");
        assertThat(listed()).isEmpty();
        clickOn("#findings-hidden .link");
        assertThat(listed()).contains("finding-gpu-starved").hasSizeGreaterThan(1);
    }

    @Test
    void fixAllIsOneStepSaysWhatItDidAndThenGoes() throws Exception {
        open(Files.writeString(folder.resolve("lustre.feedline"), """
                {"format": 1, "profile": "production",
                 "components": [{"id": "gpus", "kind": "azure.vm-pool"}, {"id": "lake", "kind": "azure.blob"},
                                {"id": "scratch", "kind": "azure.lustre"}],
                 "links": [{"from": "lake", "to": "scratch", "kind": "import"},
                           {"from": "scratch", "to": "gpus", "kind": "read"},
                           {"from": "gpus", "to": "scratch", "kind": "checkpoint"}],
                 "workloads": [{"id": "train", "kind": "training", "on": "gpus"}]}"""));
        assertThat(hasDialog() ? text("#dialog-text") : "").isEmpty();
        await(() -> shows("#fix-all"));
        Design before = design();
        clickOn("#fix-all");
        settle();

        assertThat(text("#fix-all-report"))
                .contains(FixAllPlan.of(ENGINE.rulebook(), before, () -> false)
                        .steps()
                        .get(0)
                        .label());
        assertThat(FixAllPlan.of(ENGINE.rulebook(), design(), () -> false).steps())
                .isEmpty();
        assertThat(design().components()).allMatch(Component::isPlaced);
        await(() -> !shows("#fix-all"));
        shortcut(KeyCode.Z);
        assertThat(design()).isEqualTo(before);
        assertThat(shows("#fix-all-report")).isFalse();
    }

    @Test
    void checklistAnswersAreUndoableEdits() {
        openVisionCampaign();
        clickOn("#view-checklist");
        next(".check .combo-box");
        settle();
        assertThat(stage.getScene().getFocusOwner())
                .isEqualTo(lookup(".check .combo-box").query());
        clickOn(".edit-note");
        typeInto("#prompt-text", "Asked");
        clickOn("#prompt-confirm");
        settle();
        assertThat(design().settings().get(Settings.CHECKLIST).values())
                .containsExactly(new Answer(Answer.State.DONE, "Asked"));
        assertThat(shows("Note: Asked")).isTrue();

        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        settle();
        assertThat(editor().isDirty()).isFalse();
        assertThat(shows("Note: Asked")).isFalse();
    }

    @Test
    void theUnitPriceAndTheCommitmentOpenTheirDerivations() throws Exception {
        open(Files.writeString(folder.resolve("reserved.feedline"), """
                {"format": 1, "horizon": "100 h", "discount": "10%",
                 "components": [{"id": "gpus", "kind": "azure.vm-pool", "lifetime": "always", "offer": "reserved-1y"}]}"""));
        assertThat(hasDialog() ? text("#dialog-text") : "").isEmpty();
        settle();
        clickOn("#tab-cost").clickOn(".unit-price");
        assertThat(text("#derivation .origin")).isEqualTo("sourced");
        type(KeyCode.ESCAPE);

        clickOn("#cost-commitment");
        var owed =
                editor().assessor().analysis().orElseThrow().bill().commitment().orElseThrow();
        assertThat(text("#cost-commitment")).isEqualTo(Currency.USD.cents(owed));
        assertThat(text("#derivation .step .strong")).isEqualTo(Currency.USD.format(owed.doubleValue()));
        assertThat(shows("Quantity over the term")).isTrue();
    }
}
