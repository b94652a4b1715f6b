package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.design.value.ValueRange;
import feedline.engine.Sample;
import feedline.outlook.Outlook;
import feedline.workload.TrainingKind;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OutlookWindowTest extends WindowFixture {
    private static final String EPOCHS = "#field-train-epochs";

    @BeforeEach
    void openSample() {
        openVisionCampaign();
    }

    private void awaitOutlook() {
        await(() -> editor().assessor().isSettled()
                && editor().assessor().outlook().filter(Outlook::complete).isPresent());
    }

    @Override
    boolean looksAtTheOutlook() {
        return true;
    }

    @Test
    void aFigureShowsOneRangeOnlyAndNoWordOfTheHeadlineIsCutOnAProjector() {
        interact(() -> window.documents().openSample(Sample.of("fine-tuning-vm")));
        for (int width : new int[] {1024, 1280}) {
            resize(width, 720);
            awaitOutlook();
            assertThat(lookup(".headline .finish .label").queryAllAs(Label.class).stream()
                            .map(Label::getText)
                            .filter(words -> words.contains(" to ")))
                    .singleElement()
                    .asString()
                    .startsWith("likely ");
        }

        interact(() -> window.documents().openSample(Sample.of("staff-assistant")));
        awaitOutlook();
        await(() -> true);
        Node headline = lookup(".headline").query();
        interact(() -> assertThat(LayoutFaults.in(headline)).isEmpty());
    }

    @Test
    void aTypedRangeIsShownAgainAndBecomesADriverUntilOneValueIsTyped() {
        select("gpus");

        enter(EPOCHS, "8 to 18");

        assertThat(text(EPOCHS)).isEqualTo("12 (8 to 18)");
        assertThat(design().workload("train").values().range(TrainingKind.EPOCHS))
                .contains(new ValueRange<>(8.0, 18.0));
        clickOn("#tab-uncertainty");
        awaitOutlook();
        assertThat(shows("#driver-train-epochs") && shows("if 18") && shows("#outlook-histogram"))
                .isTrue();

        enter(EPOCHS, "30 (8 to 18)");
        assertThat(shows("The value, 30, is outside its range, 8 to 18")).isTrue();
        type(KeyCode.ESCAPE);
        enter(EPOCHS, "12");
        awaitOutlook();
        assertThat(design().workload("train").values().ranges()).isEmpty();
        assertThat(shows("#driver-train-epochs")).isFalse();

        shortcut(KeyCode.Z);
        assertThat(text(EPOCHS)).isEqualTo("12 (8 to 18)");
    }

    @Test
    void theHeadlineShowsTheRangesAndTheTabWhatToMeasure() {
        clickOn("#tab-uncertainty");
        awaitOutlook();

        Outlook outlook = editor().assessor().outlook().orElseThrow();
        assertThat(lookup(".headline .range-likely").queryAll()).hasSize(2);
        assertThat(shows(Outlook.inWords(outlook.chanceOnTime().orElseThrow()) + " chance on time"))
                .isTrue();
        assertThat(text("#outlook-measure")).contains("File opens/s");
        assertThat(text("#outlook-command")).contains("mdtest");
    }
}
