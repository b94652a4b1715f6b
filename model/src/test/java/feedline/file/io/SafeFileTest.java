package feedline.file.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SafeFileTest {
    private static final SafeFile.Content NEW = out -> out.write("new".getBytes(UTF_8));

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeOldFile() throws IOException {
        file = Files.writeString(folder.resolve("plan.feedline"), "the old content");
    }

    @Test
    void theOldContentStaysUntilTheNewIsWhole() throws Exception {
        SafeFile.write(file, out -> {
            NEW.writeTo(out);
            out.close();
            assertThat(file).hasContent("the old content");
        });

        assertThat(file).hasContent("new");
        assertNothingElseInFolder();
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws Exception {
        assertThatThrownBy(() -> SafeFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(FileProblem.class)
                .hasMessage(file + ": cannot be written: No space left on device");

        assertThat(file).hasContent("the old content");
        assertNothingElseInFolder();
    }

    @Test
    void aWrappedFailureIsReportedAndCreatesNoFile() throws Exception {
        assertThatThrownBy(() -> SafeFile.write(folder.resolve("other"), out -> {
                    throw new UncheckedIOException(new IOException("Disk quota exceeded"));
                }))
                .isInstanceOf(FileProblem.class)
                .hasMessageEndingWith("Disk quota exceeded");

        assertNothingElseInFolder();
    }

    @Test
    void aBugInTheContentPassesThroughAndLosesNothing() throws Exception {
        assertThatThrownBy(() -> SafeFile.write(file, out -> {
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);

        assertThat(file).hasContent("the old content");
        assertNothingElseInFolder();
    }

    @Test
    void refusesAReadOnlyFile() {
        assertThat(file.toFile().setReadOnly()).isTrue();

        assertThatThrownBy(() -> SafeFile.write(file, NEW)).hasMessageEndingWith("it is read-only");
        assertThat(file).hasContent("the old content");
    }

    @Test
    void refusesAFolderAndAMissingFolder() {
        assertThatThrownBy(() -> SafeFile.write(folder, NEW)).hasMessageEndingWith("it is a folder");
        assertThatThrownBy(() -> SafeFile.write(folder.resolve("absent/plan"), NEW))
                .hasMessageEndingWith("there is no folder " + folder.resolve("absent"));
    }

    @Test
    void writesAFileWithTheLongestName() throws Exception {
        Path longest = folder.resolve("n".repeat(255));

        SafeFile.write(longest, NEW);

        assertThat(longest).hasContent("new");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void keepsPermissionsAndGivesANewFileTheUsualOnes() throws Exception {
        Path fresh = folder.resolve("fresh");
        SafeFile.write(fresh, NEW);
        assertThat(Files.getPosixFilePermissions(fresh)).isEqualTo(Files.getPosixFilePermissions(file));

        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        SafeFile.write(file, NEW);
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-rw----"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void writesThroughLinksEvenToAFileThatIsNotThereYet() throws Exception {
        Path link = Files.createSymbolicLink(folder.resolve("link"), file.getFileName());
        Path dangling = Files.createSymbolicLink(folder.resolve("dangling"), Path.of("later"));

        SafeFile.write(link, NEW);
        SafeFile.write(dangling, NEW);

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(folder.resolve("later")).hasContent("new");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void refusesALinkToItself() throws Exception {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("link"));

        assertThatThrownBy(() -> SafeFile.write(link, NEW)).hasMessageEndingWith("form a loop");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPrivateFileIsItsOwnersAloneWhileItIsWrittenAndAfterwards() throws Exception {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-r--"));
        SafeFile.writePrivate(file, out -> {
            try (Stream<Path> files = Files.list(folder)) {
                Path unfinished =
                        files.filter(other -> !other.equals(file)).findFirst().orElseThrow();
                assertThat(Files.getPosixFilePermissions(unfinished))
                        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
            }
            NEW.writeTo(out);
        });

        assertThat(file).hasContent("new");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    private void assertNothingElseInFolder() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).containsExactly(file);
        }
    }
}
