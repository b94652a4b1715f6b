package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.app.shell.desktop.SystemDesktop;
import feedline.app.shell.preferences.Theme;
import feedline.design.Document;
import feedline.engine.Home;
import feedline.engine.Sample;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

/** The window between its first frame and the moment when the catalog has been read. */
class StartUpTest extends WindowFixture {
    @Override
    public void start(Stage primary) {
        showFirstFrame(null);
    }

    @Test
    void aSampleThatIsClickedAtTheFirstFrameOpensAndStaysOpen() {
        clickOn("#sample-vision-campaign");
        interact(() -> windows.finishStarting(window));

        assertThat(design().withoutPositions())
                .isEqualTo(visionCampaign().first().withoutPositions());
        shortcut(KeyCode.W);
        assertThat(lookup(".sample").queryAll()).hasSameSizeAs(Sample.ALL);
    }

    @Test
    void aFileIsNamedAtTheFirstFrameAndThenOpened() throws Exception {
        Path file = folder.resolve("campaign.feedline");
        ENGINE.files().save(visionCampaign(), file);
        closeWindows();

        interact(() -> showFirstFrame(file));
        assertThat(shows("Opening campaign.feedline…")).isTrue();
        interact(() -> windows.finishStarting(window));

        assertThat(editor().file()).contains(file);
    }

    private static Document visionCampaign() {
        return Sample.of("vision-campaign").open(ENGINE.files());
    }

    @Test
    void theFirstFrameLoadsNothingOfTheCatalog() throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-verbose:class"));
        Stream.of("java.class.path", "glass.platform", "monocle.platform", "prism.order")
                .forEach(key -> command.add("-D" + key + "=" + System.getProperty(key)));
        command.addAll(List.of(FirstFrameOnly.class.getName(), home.toString()));
        Process run = new ProcessBuilder(command).redirectErrorStream(true).start();

        List<String> loaded = new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();

        assertThat(run.waitFor()).isZero();
        assertThat(loaded.stream().filter(line -> line.contains(" feedline.")))
                .anyMatch(line -> line.contains("StartPage"))
                .noneMatch(line -> line.contains("feedline.catalog.DataFile"));
    }

    /** Runs in a JVM of its own, since this one has read the catalog already. */
    static final class FirstFrameOnly {
        private FirstFrameOnly() {}

        public static void main(String[] arguments) {
            Thread.setDefaultUncaughtExceptionHandler(
                    (thread, fault) -> Runtime.getRuntime().halt(1));
            Platform.startup(() -> {
                Theme.chooseBase(false);
                new Windows(new Home(Path.of(arguments[0])), owner -> new SystemDesktop(owner, null, null))
                        .openFirst(new Stage(), null);
                Runtime.getRuntime().halt(0);
            });
        }
    }
}
