package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.app.editor.Selection;
import feedline.app.shell.desktop.Progress;
import feedline.engine.Sample;
import feedline.export.Exporter;
import feedline.outlook.Outlook;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Every word is whole and in its place in a window of 1024 by 640, with the inspector out. */
class NarrowWindowTest extends WindowFixture {
    private final Map<String, String> faults = new TreeMap<>();

    @Override
    boolean looksAtTheOutlook() {
        return true;
    }

    @Test
    void noWordIsCutBrokenOrCoveredInAnyView() {
        resize(1024, 640);
        check("start page", ".root");
        // Between them, these have a service, a job, a job mix, a recurring job and both clouds.
        for (String id : List.of(
                "staff-assistant", "vision-campaign", "research-cluster", "nightly-scoring", "google-each-stage")) {
            Sample sample = Sample.of(id);
            interact(() -> window.documents().openSample(sample));
            settle();
            interact(() -> editor().select(
                            Selection.ofComponent(design().workloads().get(0).pool())));

            for (String tab : workspace().tabTitles().keySet()) {
                interact(() -> workspace().showTab(tab));
                await(() -> !shows("Trying…") && !shows("Replaying the jobs…") && !shows("Calculating…"));
                if (tab.equals("uncertainty")) {
                    await(() -> editor().assessor()
                            .outlook()
                            .filter(Outlook::complete)
                            .isPresent());
                }
                check(sample.title() + " " + tab, ".drawer");
            }
            // The outlook is complete by now, so the headline's ranges no longer change.
            Stream.of(".top-bar", ".headline", ".inspector", "#status")
                    .forEach(part -> check(sample.title() + " " + part, part));
        }
        assertThat(faults.entrySet()).isEmpty();
    }

    @Test
    void theTabsTheGuideAndEveryExportDialogFit() {
        resize(1024, 640);
        openVisionCampaign();
        interact(() -> editor().addScenario("Another", design()));
        shortcut(KeyCode.COMMA);
        settle();
        Stream.of(".top-bar", ".inspector").forEach(part -> check(part, part));
        assertThat(shows(".drawer > .tab-header-area > .control-buttons-tab"))
                .as("a menu of tabs that do not fit")
                .isFalse();
        for (Exporter format : ENGINE.exporters()) {
            clickOn("#export").clickOn("#export-" + format.ending());
            await(this::hasDialog);
            check(format.title(), ".dialog-pane");
            assertThat(lookup(".dialog-pane").query().getScene().getHeight())
                    .as(format.title())
                    .isLessThan(600);
            clickOn("Cancel");
        }
        interact(editor()::undo);
        interact(window.documents()::startGuide);
        await(() -> shows(".guess"));
        check("guide", ".root");
        assertThat(faults.entrySet()).isEmpty();
    }

    @Test
    void anExportsProgressDoesNotStretchTheTopBar() {
        resize(1024, 640);
        openVisionCampaign();
        Progress progress = lookup("#progress").query();
        interact(() -> {
            progress.say("Writing: Excel workbook…");
            progress.begin();
        });
        await(() -> shows("#progress"));
        settle();

        assertThat(lookup(".top-bar").query().getLayoutBounds().getHeight()).isLessThan(50);
        interact(progress::end);
    }

    private void check(String place, String query) {
        // A narrow part changes its style after one layout, and takes its shape in the next.
        await(() -> true);
        await(() -> true);
        Node part = lookup(query).query();
        interact(() -> {
            // A result may have arrived since the last layout.
            part.getScene().getRoot().applyCss();
            part.getScene().getRoot().layout();
            LayoutFaults.in(part).forEach(fault -> faults.putIfAbsent(fault, place));
        });
    }
}
