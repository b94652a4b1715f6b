package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.design.Component;
import feedline.design.Design;
import feedline.kind.pool.PoolProperties;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class OptimiseTabTest extends WindowFixture {
    private void lockTheSize() {
        select("gpus");
        interact(() -> lookup("#field-gpus-size").query().requestFocus());
        shortcut(KeyCode.P);
        settle();
    }

    private void optimise() {
        clickOn("#optimise");
        await(() -> shows("#outcome"));
    }

    @Test
    void theResultKeepsWhatIsLockedAndIsOneUndoStep() {
        openVisionCampaign();
        // No pool is likely to be on time while the rate of file opens is a guess.
        enter("#field-confidence", "0%");
        lockTheSize();
        assertThat(shows("locked")).isTrue();
        Design before = design();
        clickOn("#tab-what-if").clickOn("#view-optimise");
        optimise();
        assertThat(text("#outcome")).startsWith("Best design: ").contains("saves");
        assertThat(shows("#frontier")).isTrue();
        assertThat(shows("#runners-up")).isTrue();
        String claimed = text("#outcome");
        clickOn("#outcome-apply");
        settle();
        assertThat(claimed).contains(text("#headline-total"), text("#headline-finish"));
        Component pool = design().component("gpus");
        assertThat(pool.get(PoolProperties.COUNT)).isEqualTo(15);
        assertThat(pool.get(VmPoolKind.SIZE)).isEqualTo(before.component("gpus").get(VmPoolKind.SIZE));
        assertThat(pool.get(Component.X)).isEqualTo(before.component("gpus").get(Component.X));
        shortcut(KeyCode.Z);
        assertThat(design()).isEqualTo(before);

        enter("#field-gpus-count", "20");
        assertThat(shows("#outcome-outdated")).isTrue();
        assertThat(lookup("#outcome-apply").query().isDisabled()).isTrue();
    }

    @Test
    void aPointOfTheFrontierBecomesAScenario() {
        openVisionCampaign();
        lockTheSize();
        Design before = design();
        clickOn("#enlarge").clickOn("#tab-what-if").clickOn("#view-optimise");
        optimise();
        clickOn("#frontier-0");
        assertThat(text("#outcome")).startsWith("Another design");
        clickOn("#outcome-scenario");
        assertThat(editor().document().first()).isEqualTo(before);
        assertThat(design().name()).isEqualTo("Vision campaign, optimised");
        assertThat(design().component("gpus").get(PoolProperties.COUNT)).isEqualTo(16);
    }

    @Test
    void itNamesTheLimitRefusesABadGoalAndCanBeCancelled() {
        openVisionCampaign();
        clickOn("#tab-what-if").clickOn("#view-optimise");
        interact(() -> {
            lookup("#optimise").queryButton().fire();
            assertThat(shows("#optimise-progress")).isTrue();
            assertThat(text("#optimise")).isEqualTo("Cancel");
            lookup("#optimise").queryButton().fire();
        });
        assertThat(text("#optimise-status")).isEqualTo("The search was cancelled.");
        enter("#goal-deadline", "soon");
        assertThat(text("#optimise-status")).startsWith("Deadline: ");

        lockTheSize();
        enter("#goal-deadline", "2 weeks");
        await(() -> shows("#outcome"));
        assertThat(text("#outcome")).startsWith("No design qualifies");
        assertThat(lookup(".binds").queryAll())
                .extracting(Object::toString)
                .anyMatch(line -> line.contains("The time limit is too short"))
                .anyMatch(line -> line.contains("Scratch"));
    }
}
