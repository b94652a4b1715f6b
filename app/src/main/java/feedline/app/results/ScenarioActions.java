package feedline.app.results;

import feedline.app.editor.Editor;
import feedline.app.widgets.Chooser;
import feedline.app.widgets.Prompt;
import feedline.app.widgets.Ui;
import feedline.design.Edit;
import feedline.design.Settings;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;

/** What the Scenarios menu and tab do to the shown scenario. */
public record ScenarioActions(Editor editor) {
    public void duplicate() {
        editor.finishTyping();
        editor.addScenario(editor.design().name().replaceFirst(" copy( \\d+)?$", "") + " copy", editor.design());
    }

    public void rename(Node anchor) {
        editor.finishTyping();
        Prompt.show(
                anchor,
                List.of(new Prompt.Question(
                        "name",
                        "Name of this scenario",
                        "Spot, two pools",
                        editor.design().name())),
                "Rename",
                answers -> renameTo(answers.get(0)));
    }

    private Optional<String> renameTo(String name) {
        if (name.isEmpty()) {
            return Optional.of("A scenario needs a name");
        }
        return editor.submit(new Edit(
                        "Rename scenario",
                        design -> design.withSettings(design.settings().with(Settings.NAME, name))))
                .map(Ui::capitalised);
    }

    /** Moves on by {@code step} scenarios, and round again. */
    public void step(int step) {
        editor.showScenario(Math.floorMod(editor.scenario() + step, count()));
    }

    public int count() {
        return editor.document().scenarios().size();
    }

    public List<Chooser.Option<Integer>> options() {
        return IntStream.range(0, count())
                .mapToObj(index -> new Chooser.Option<>(
                        index, editor.document().scenarios().get(index).name()))
                .toList();
    }
}
