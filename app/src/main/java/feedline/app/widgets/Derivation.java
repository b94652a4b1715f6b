package feedline.app.widgets;

import feedline.quantity.Figure;
import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A figure as a tree: how it is reached, down to inputs that say where they come from. */
public final class Derivation extends VBox {
    private static final double WIDTH = 480;
    private static final double HEIGHT = 270;
    private static final double MARGINS = 40;
    private static final int STEPS_IN_VIEW = 7;
    private static final PseudoClass OPEN = PseudoClass.getPseudoClass("open");

    private Derivation(Figure figure) {
        setId("derivation");
        setPrefWidth(WIDTH);
        setSpacing(4);
        getChildren()
                .add(Ui.row(
                        12,
                        Ui.filling(Ui.wrapped(figure.label(), "heading")),
                        Ui.rigid(Ui.label(figure.text(), "heading"))));
        getChildren().addAll(explanation(figure));
        if (!figure.operands().isEmpty()) {
            getChildren().add(tree(figure));
        }
    }

    private static ScrollPane tree(Figure figure) {
        boolean isLong = figure.tree().skip(STEPS_IN_VIEW).findAny().isPresent();
        VBox steps = new VBox(operands(figure, levelsToOpen(figure))) {
            // A scroll pane asks without a width, at which each word would take a line.
            @Override
            protected double computePrefHeight(double width) {
                return super.computePrefHeight(width < 0 ? WIDTH - MARGINS : width);
            }
        };
        ScrollPane tree = Ui.styled(Ui.scrolling(steps), "tree");
        if (isLong) {
            tree.setPrefHeight(HEIGHT);
        }
        return tree;
    }

    /** Shows a number. If it has a derivation, a click opens that. */
    public static Labeled number(String text, @Nullable Figure figure) {
        if (figure == null) {
            return Ui.label(text, "number");
        }
        Button button = Ui.styled(new Button(text), "link", "number");
        button.setMnemonicParsing(false);
        explain(button, figure);
        return Ui.rigid(button);
    }

    static void explain(Button number, Figure figure) {
        number.setAccessibleHelp("Shows how " + figure.label() + " is calculated");
        number.setOnAction(event -> Popovers.show(number, new Derivation(figure)));
    }

    public static Labeled number(Figure figure) {
        return number(figure.text(), figure);
    }

    /** Opens whole levels for as long as they fit, so that a short derivation is read without a click. */
    private static int levelsToOpen(Figure figure) {
        List<Figure> level = figure.operands();
        int steps = level.size();
        for (int opened = 0; ; opened++) {
            level = level.stream().flatMap(part -> part.operands().stream()).toList();
            steps += level.size();
            if (level.isEmpty() || steps > STEPS_IN_VIEW) {
                return opened;
            }
        }
    }

    private static VBox operands(Figure figure, int openLevels) {
        VBox list = new VBox();
        for (int index = 0; index < figure.operands().size(); index++) {
            list.getChildren().add(branch(figure.operands().get(index), signOf(figure, index), openLevels));
        }
        return list;
    }

    private static String signOf(Figure figure, int operand) {
        return switch (figure.operation()) {
            case SUM -> operand == 0 ? "" : "+ ";
            case DIFFERENCE -> operand == 0 ? "" : "− ";
            case PRODUCT -> operand == 0 ? "" : "× ";
            case QUOTIENT -> operand == 0 ? "" : "÷ ";
            case LEAST -> figure.operands().indexOf(figure.winner()) == operand ? "lowest: " : "";
            case INPUT, SOLVED -> "";
        };
    }

    private static Node branch(Figure figure, String sign, int openLevels) {
        Region arrow = Ui.styled(new Region(), "disclosure");
        arrow.setVisible(!figure.operands().isEmpty());
        VBox words = new VBox(
                1,
                Ui.row(12, Ui.filling(Ui.wrapped(figure.label())), Ui.rigid(Ui.label(sign + figure.text(), "strong"))));
        words.getChildren().addAll(explanation(figure));
        HBox head = Ui.styled(new HBox(6, arrow, Ui.filling(words)), "step");
        HBox.setMargin(arrow, new Insets(4, 0, 0, 0));
        VBox branch = new VBox(head);
        if (arrow.isVisible()) {
            head.getStyleClass().add("opens");
            head.setAccessibleRole(AccessibleRole.BUTTON);
            head.setAccessibleText(figure.label() + ": " + figure.text());
            Ui.pressable(head, () -> toggle(branch, arrow, figure, 0));
            if (openLevels > 0) {
                toggle(branch, arrow, figure, openLevels - 1);
            }
        }
        return branch;
    }

    /** Operands are built only on opening, as a whole tree can be huge. */
    private static void toggle(VBox branch, Node arrow, Figure figure, int openLevels) {
        boolean opening = branch.getChildren().size() == 1;
        arrow.pseudoClassStateChanged(OPEN, opening);
        if (opening) {
            branch.getChildren().add(Ui.styled(operands(figure, openLevels), "operands"));
        } else {
            branch.getChildren().remove(1);
        }
    }

    private static List<Node> explanation(Figure figure) {
        List<Node> lines = new ArrayList<>();
        if (figure.operation() == Figure.Operation.INPUT) {
            String origin = figure.origin().word();
            lines.add(new HBox(
                    6, Ui.rigid(Ui.label(origin, "origin", origin)), Ui.filling(Ui.wrapped(figure.note(), "note"))));
        } else if (!figure.how().isEmpty() && !figure.how().equals(figure.text())) {
            lines.add(Ui.wrapped(figure.how(), "note"));
        }
        if (figure.range() != null) {
            // The headline's likely range also covers the other uncertain inputs, so the two differ.
            String name = figure.operation() == Figure.Operation.INPUT
                    ? "Likely range: "
                    : "Range of this calculation alone: ";
            lines.add(Ui.wrapped(name + figure.rangeText(), "note"));
        }
        return lines;
    }
}
