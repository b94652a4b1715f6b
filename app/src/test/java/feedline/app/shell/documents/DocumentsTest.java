package feedline.app.shell.documents;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.app.shell.WindowFixture;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Profile;
import feedline.design.Settings;
import feedline.design.Values;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DocumentsTest extends WindowFixture {
    @Test
    void aJobLogStartsADesignAndAnUnknownFileDoesNot() throws Exception {
        answers.add(Files.writeString(folder.resolve("notes.txt"), "Buy milk"));
        command("Import a diagram");
        await(this::hasDialog);
        assertThat(text("#dialog-text")).contains("sacct", "Terraform");
        clickOn("OK");
        interact(stage::requestFocus);
        assertThat(shows("#start-empty")).isTrue();

        answers.add(Files.writeString(folder.resolve("jobs.txt"), """
        JobID|State|Submit|Start|End|AllocTRES
        7|COMPLETED|2026-05-04T01:00:00|2026-05-04T02:00:00|2026-05-04T04:00:00|gres/gpu=12
        """));
        command("Import a diagram");
        await(() -> shows("#notices"));

        assertThat(editor().kinds().resource(design(), "gpus").detail()).startsWith("2 ×");
        assertThat(design().workloads()).hasSize(1);
    }

    @Test
    void unsavedChangesAreDroppedOnlyWhenTheUserSaysSo() throws Exception {
        openVisionCampaign();
        typeInto("#field-name", "Ours");

        shortcut(KeyCode.Q);
        clickOn("Cancel");
        assertThat(stage.isShowing()).isTrue();
        assertThat(stage.getTitle()).isEqualTo("*Ours – Feedline");

        clickOn("File").clickOn("New").clickOn("Save");
        assertThat(design().name()).as("the file dialog was cancelled").isEqualTo("Ours");

        Path file = folder.resolve("ours.feedline");
        answers.add(file);
        clickOn("File").clickOn("New").clickOn("Save");
        assertThat(design())
                .isEqualTo(Design.EMPTY.withSettings(Values.NONE.with(Settings.PROFILE, Profile.PROTOTYPE)));
        assertThat(ENGINE.files().read(file).document().first().name()).isEqualTo("Ours");

        enter("#field-name", "Scrap");
        clickOn("File").clickOn("Close").clickOn("Don't save");
        assertThat(shows("#start-empty")).isTrue();
    }

    @Test
    void aBadFileNamesPlaceAndCauseAndChangesNothing() throws Exception {
        openVisionCampaign();
        open(Files.writeString(folder.resolve("bad.feedline"), """
                {"format": 1, "components": [{"id": "gpus", "kind": "azure.vm-pool", "count": "many"}]}"""));

        assertThat(text("#dialog-text")).contains("bad.feedline", "gpus", "count", "many");
        clickOn("OK");
        assertThat(design().name()).isEqualTo("Vision campaign");
    }

    @Test
    void aFailedSaveLeavesTheDesignUnsaved() throws Exception {
        openVisionCampaign();
        enter("#field-discount", "12%");
        answers.add(Files.createFile(folder.resolve("plain")).resolve("design.feedline"));
        shortcut(KeyCode.S);

        assertThat(text("#dialog-text")).contains("design.feedline");
        clickOn("OK");
        assertThat(editor().isDirty()).isTrue();
    }

    @Test
    void noticesNeedNoDialogAndScenariosGetAChooser() throws Exception {
        open(Files.writeString(folder.resolve("two.feedline"), """
                {"format": 1, "name": "Small", "colour": "red",
                 "components": [{"id": "lake", "kind": "azure.blob"}],
                 "scenarios": [{"name": "Large", "components": [{"id": "gpus", "kind": "azure.vm-pool"}]}]}"""));
        settle();

        assertThat(text("#notices")).contains("colour");
        assertThat(hasDialog()).isFalse();
        select("lake");
        clickOn("#scenario").clickOn("Large");
        settle();
        assertThat(design().components()).extracting(Component::id).containsExactly("gpus");
        assertThat(stage.getTitle()).isEqualTo("Large – Feedline");
    }
}
