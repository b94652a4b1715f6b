package feedline.app.shell.documents;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.app.shell.WindowFixture;
import feedline.design.ProposalSection;
import feedline.design.ProposalSettings;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.control.CheckBox;
import javafx.scene.control.RadioButton;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;

class ExportDialogTest extends WindowFixture {
    private void openOffer() throws IOException {
        open(Files.writeString(folder.resolve("offer.feedline"), """
                {"format": 1, "name": "Offer", "horizon": "1 month", "budget": 1,
                 "components": [{"id": "lake", "kind": "azure.blob", "stored": "1000 GiB", "discount": 0.4321}],
                 "waivers": [{"rule": "over-budget", "reason": "Skimping"}],
                 "scenarios": [{"name": "Floor_price"}, {"name": "Larger"}]}"""));
    }

    private void ask(String ending) {
        clickOn("#export").clickOn("#export-" + ending);
    }

    private Path export(String name) {
        Path file = folder.resolve(name);
        answers.add(file);
        clickOn("Export…");
        windows.finish();
        return file;
    }

    private static String textOf(Path file) throws IOException {
        try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
            return new PDFTextStripper().getText(pdf);
        }
    }

    private CheckBox box(int scenario) {
        return lookup("#compare-" + scenario).queryAs(CheckBox.class);
    }

    @Test
    void aReportIsForAClientAndComparesOnlyWhatIsTickedEachTime() throws IOException {
        openOffer();

        ask("pdf");
        clickOn("#audience-internal");
        assertThat(box(1).isSelected() && box(1).isDisabled()).isTrue();
        assertThat(textOf(export("internal.pdf"))).contains("Skimping", "Floor_price", "Larger");

        ask("pdf");
        assertThat(lookup("#audience-client").queryAs(RadioButton.class).isSelected())
                .isTrue();
        assertThat(text("#client-sees")).contains("Leaves out waivers' owners and reasons");
        assertThat(shows("#compare-0")).isFalse();
        // A look at the other audience must leave nothing ticked.
        clickOn("#audience-internal").clickOn("#audience-client").clickOn("#compare-2");
        assertThat(textOf(export("client.pdf")))
                .contains("Accepted", "Offer (baseline)", "Larger")
                .doesNotContain("Skimping", "Floor_price");
    }

    private void awaitPage(String words) {
        await(() -> String.valueOf(lookup("#preview-page").query().getAccessibleText())
                .contains(words));
    }

    @Test
    void thePreviewFollowsEachChoiceAndTheDesignKeepsThemAsOneStep() throws IOException {
        openOffer();
        Path logo = folder.resolve("firm.png");
        ImageIO.write(new BufferedImage(40, 10, BufferedImage.TYPE_INT_RGB), "png", logo.toFile());
        ask("pdf");
        awaitPage("Offer needs a change");
        assertThat(lookup("#proposal-client").query().getLayoutBounds().getWidth())
                .isGreaterThan(200);

        typeIntoDialog("#proposal-name", "larger");
        assertThat(text("#proposal-problem")).contains("another scenario has that name");
        typeIntoDialog("#proposal-name", "Bid");
        awaitPage("Bid needs a change");
        typeIntoDialog("#proposal-title", "Buy it");
        awaitPage("Buy it");
        typeIntoDialog("#proposal-recommendation", "Sign");
        awaitPage("Sign.");
        clickOn("#section-architecture").clickOn("#section-cost").clickOn("#preview-next");
        awaitPage("Accepted");
        assertThat(text("#preview-status")).contains("Page 2 of", "Appendix");
        clickOn("#audience-internal");
        awaitPage("Floor_price");
        clickOn("#audience-client");
        typeIntoDialog("#proposal-accent", "red");
        assertThat(text("#proposal-problem")).contains("Accent colour is unchanged", "#0969da");
        answers.addAll(List.of(folder.resolve("offer.feedline"), logo));
        clickOn("#choose-firmLogo");
        assertThat(text("#proposal-problem")).contains("offer.feedline", "not a PNG");
        clickOn("#choose-firmLogo");

        assertThat(textOf(export("offer.pdf")))
                .contains("Buy it", "Sign.", "Bid ·")
                .doesNotContain("ARCHITECTURE", "Floor_price");
        assertThat(design().settings().get(ProposalSettings.TITLES))
                .containsExactly(Map.entry(ProposalSection.RECOMMENDATION, "Buy it"));
        assertThat(design().settings().get(ProposalSettings.FIRM_LOGO).width()).isEqualTo(40);
        interact(() -> editor().undo());
        assertThat(design().name()).isEqualTo("Offer");
        assertThat(ProposalSettings.ALL)
                .allMatch(setting -> design().settings().find(setting).isEmpty());
    }

    @Test
    void aDiagramHoldsItsTermsOnlyIfTheKeyboardOrMouseAsksForThem() throws IOException {
        openOffer();

        ask("drawio");
        assertThat(shows("#compare-1")).isFalse();
        assertThat(export("client.drawio")).content().doesNotContain("43.21%", "Skimping", "Floor_price");

        ask("drawio");
        clickOn("#audience-client").type(KeyCode.DOWN);
        assertThat(export("internal.drawio")).content().contains("43.21%", "Skimping", "Floor_price");

        answers.add(folder.resolve("never.drawio"));
        ask("drawio");
        type(KeyCode.ESCAPE);
        windows.finish();
        assertThat(folder.resolve("never.drawio")).doesNotExist();
    }
}
