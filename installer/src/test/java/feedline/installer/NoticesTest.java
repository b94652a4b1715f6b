package feedline.installer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoticesTest {
    @TempDir
    Path folder;

    @Test
    void namesEachShippedLibraryAndPrintsASharedTextOnce() throws IOException {
        Files.writeString(folder.resolve("Shared-1.0.txt"), "Shared terms");
        jar("one.jar", Map.of("META-INF/NOTICE.txt", "Thanks to one", "one/Notice.class", "bytecode"));
        jar("two.jar", Map.of());
        jar("two-linux.jar", Map.of());

        assertThat(notices(
                        "a\tone\t1.2\thttps://one.example\tShared-1.0",
                        "b\ttwo\t3\t\tShared-1.0",
                        "c\tunshipped\t4\t\tOther"))
                .contains("a:one 1.2", "https://one.example", "Thanks to one")
                .containsOnlyOnce("b:two 3")
                .containsOnlyOnce("Shared terms")
                .doesNotContain("unshipped", "bytecode");
    }

    @Test
    void refusesALibraryUntilItsTermsAreKnown() throws IOException {
        String library = "a\tone\t1\t\tMIT License";
        jar("one.jar", Map.of("one/icons/license.txt", "Only for the icons"));
        assertThatThrownBy(() -> notices(library)).hasMessageContainingAll("MIT License", "one.txt");

        Files.writeString(folder.resolve("one.txt"), "Terms on file");
        assertThat(notices(library)).contains("Terms on file", "Only for the icons");
    }

    @Test
    void takesTheTermsThatAJarCarries() throws IOException {
        jar("one.jar", Map.of("META-INF/LICENSE.txt", "Its own terms"));

        assertThat(notices("a\tone\t1\t\tBSD-2-Clause")).contains("BSD-2-Clause", "Its own terms");
    }

    @Test
    void refusesAJarThatIsNotListed() throws IOException {
        jar("one-more.jar", Map.of());

        assertThatThrownBy(() -> notices("a\tone\t1\t\tMIT")).hasMessageContaining("one-more.jar is not among");
    }

    @Test
    void ourOwnJarsGiveOnlyTheNoticesOfWhatTheyHold() throws IOException {
        jar("feedline-icons.jar", Map.of("feedline/fonts/OFL.txt", "The font's terms"));

        assertThat(notices("feedline\tfeedline-icons\t1\t\tUnknown license"))
                .contains("The font's terms")
                .doesNotContain("Unknown");
    }

    private String notices(String... libraries) throws IOException {
        return Notices.of(folder, Files.write(folder.resolve("libraries.tsv"), List.of(libraries)), folder);
    }

    private void jar(String name, Map<String, String> entries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(UTF_8));
            }
        }
    }
}
