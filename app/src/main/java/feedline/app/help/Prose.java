package feedline.app.help;

import feedline.app.widgets.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.StrongEmphasis;
import org.jspecify.annotations.Nullable;

/**
 * Sets running text, with its emphasis, code and links.
 *
 * @param links gives what a link does; nothing for one that leads to a file outside the manual
 */
record Prose(Function<String, Optional<Runnable>> links) {
    TextFlow of(Node block, String... classes) {
        TextFlow flow = Ui.styled(new TextFlow(), classes);
        add(block, List.of("run"), null, flow);
        flow.setMinHeight(Region.USE_PREF_SIZE);
        return flow;
    }

    private void add(Node node, List<String> outer, @Nullable Runnable outerAction, TextFlow flow) {
        List<String> classes = new ArrayList<>(outer);
        Runnable action =
                node instanceof Link link ? links.apply(link.getDestination()).orElse(null) : outerAction;
        if (node instanceof Code) {
            classes.add("code");
        } else if (node instanceof StrongEmphasis || node instanceof Emphasis) {
            classes.add("stressed");
        }
        if (node.getFirstChild() != null) {
            ManualPage.childrenOf(node).forEach(child -> add(child, classes, action, flow));
        } else if (!(node instanceof TableCell)) {
            flow.getChildren().add(run(ManualPage.ownWords(node), classes, action));
        }
    }

    private static Text run(String words, List<String> classes, @Nullable Runnable action) {
        Text run = new Text(words);
        run.getStyleClass().addAll(classes);
        if (action != null) {
            run.getStyleClass().add("link");
            run.setAccessibleRole(AccessibleRole.HYPERLINK);
            run.setAccessibleText(words);
            Ui.pressable(run, action);
        }
        return run;
    }
}
