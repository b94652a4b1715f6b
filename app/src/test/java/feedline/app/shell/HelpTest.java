package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class HelpTest extends WindowFixture {
    @Test
    void f1OpensTheReadmeAndItsLinksLeadOnAndBack() {
        openManual();
        assertThat(text("#manual-title")).isEqualTo("Feedline");
        assertThat(lookup(".frame > ImageView")
                        .queryAs(ImageView.class)
                        .getImage()
                        .getWidth())
                .isPositive();

        Text link = link("The design file");
        interact(link::requestFocus);
        await(() -> isInSight(link));
        jumpTo(point(link).query());
        clickOn(MouseButton.PRIMARY);
        await(() -> text("#manual-title").equals("The design file"));

        push(KeyCode.ALT, KeyCode.LEFT);
        await(() -> text("#manual-title").equals("Feedline"));
        assertThat(isInSight(link("The design file"))).isTrue();
        clickOn("#manual-forward");
        await(() -> text("#manual-title").equals("The design file"));
    }

    @Test
    void aSearchShowsThePassageAndEscapeLeaves() {
        openManual();
        search("limits diagram connectors");
        assertThat(text("#manual-title")).isEqualTo("Limits");

        List<TextFlow> found = List.copyOf(
                lookup((Node node) -> node.getPseudoClassStates().contains(PseudoClass.getPseudoClass("found")))
                        .queryAllAs(TextFlow.class));
        assertThat(found)
                .allMatch(this::isInSight)
                .anyMatch(cell -> ((Text) cell.getChildren().get(0)).getText().contains("connectors"));

        type(KeyCode.ESCAPE);
        assertThat(text("#manual-search")).isEmpty();
        type(KeyCode.ESCAPE);
        await(() -> Window.getWindows().size() == 1);
    }

    @Test
    void theMenuOpensTheShortcutsAndTheThemeFollowsTheMainWindow() {
        command("Keyboard shortcuts");
        await(() -> shows("#manual-title"));
        Text heading = lookup((Node node) -> node instanceof Text run
                        && run.getText().equals("Keyboard")
                        && run.getParent() instanceof TextFlow)
                .query();
        assertThat(isInSight(heading)).isTrue();
        assertThat(((Color) heading.getFill()).getBrightness()).isLessThan(0.3);

        interact(() -> windows.prefer(usual -> usual.withDark(true)));
        await(() -> ((Color) heading.getFill()).getBrightness() > 0.7);
    }

    @Test
    void aLinkToTheWebGoesToTheBrowser() {
        openManual();
        search("design file json schema draft");
        assertThat(text("#manual-title")).isEqualTo("The design file");

        interact(link("draft 2020-12")::requestFocus);
        type(KeyCode.ENTER);

        assertThat(browsed).containsExactly("https://json-schema.org/draft/2020-12");
    }

    private void openManual() {
        type(KeyCode.F1);
        await(() -> shows("#manual-title") && lookup("#manual-search").query().isFocused());
    }

    /** Without a screen both windows can count as focused, so the scene is named. */
    private void search(String words) {
        Scene scene = lookup("#manual-search").query().getScene();
        words.chars()
                .forEach(letter -> robotContext()
                        .getBaseRobot()
                        .typeKeyboard(scene, KeyCode.UNDEFINED, Character.toString(letter)));
        await(() -> text("#manual-search").equals(words));
        type(KeyCode.ENTER);
    }

    private Text link(String words) {
        return lookup(".manual-page .link")
                .match((Node node) -> node instanceof Text run && run.getText().equals(words))
                .query();
    }

    private boolean isInSight(Node node) {
        Node scroller = lookup("#manual-scroller").query();
        Bounds port = scroller.localToScene(scroller.getLayoutBounds());
        return port.contains(node.localToScene(node.getLayoutBounds()));
    }
}
