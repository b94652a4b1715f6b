package feedline.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    private final List<Path> opened = new ArrayList<>();
    private final StringWriter said = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void opensTheWindowOnNothingOrOnADesign() throws IOException {
        Path design = Files.createFile(folder.resolve("plan.feedline"));

        assertThat(run()).isZero();
        assertThat(run(design.toString())).isZero();
        assertThat(opened).containsExactly(null, design);
    }

    @Test
    void aMissingDesignOpensNoWindow() {
        assertThat(run(folder.resolve("gone.feedline").toString())).isEqualTo(2);
        assertThat(said.toString()).contains("gone.feedline", "no such file");
        assertThat(opened).isEmpty();
    }

    private int run(String... arguments) {
        return Main.run(arguments, new PrintWriter(said), new PrintWriter(said), file -> {
            opened.add(file);
            return 0;
        });
    }
}
