package feedline.engine;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import feedline.export.disclosure.Audience;
import feedline.export.disclosure.ExportScope;
import feedline.file.io.FileProblem;
import feedline.importer.Imported;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportersTest {
    private static final Engine ENGINE = Engine.standard();

    @Test
    void theContentTellsTheFormatWhateverTheEnding(@TempDir Path folder) throws Exception {
        Path diagram = folder.resolve("design.drawio");
        ENGINE.export(Sample.of("fine-tuning-vm").open(ENGINE.files()), ExportScope.of(0, Audience.CLIENT), diagram);
        Path renamed = Files.copy(diagram, folder.resolve("design.txt"));
        Path wide = Files.writeString(
                folder.resolve("wide"), Files.readString(diagram).replaceFirst("UTF-8", "UTF-16"), UTF_16);

        Imported expected = ENGINE.importers().read(diagram);
        assertThat(expected.design().components()).isNotEmpty();
        assertThat(ENGINE.importers().read(renamed)).isEqualTo(expected);
        assertThat(ENGINE.importers().read(wide)).isEqualTo(expected);
    }

    @Test
    void unknownContentIsExplainedByTheImporterThatItsEndingNames(@TempDir Path folder) throws Exception {
        Path named = Files.writeString(folder.resolve("picture.drawio"), "<html/>");
        Path other = Files.writeString(folder.resolve("picture.svg"), "<html/>");

        assertThatThrownBy(() -> ENGINE.importers().read(named))
                .isInstanceOf(FileProblem.class)
                .hasMessageContaining("it begins with <html>");
        assertThatThrownBy(() -> ENGINE.importers().read(other))
                .isInstanceOf(FileProblem.class)
                .hasMessageContaining(
                        "it is in no format that can be imported. A design can be imported from a draw.io diagram");
    }
}
