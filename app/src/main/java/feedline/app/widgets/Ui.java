package feedline.app.widgets;

import feedline.drawing.diagram.Diagram;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Short ways to make plain controls. */
public final class Ui {
    private static final String TIP = "feedline.tip";
    private static final double WIDEST_TIP = 380;

    private Ui() {}

    public static <N extends Node> N styled(N node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static <N extends Node> N named(String id, N node) {
        node.setId(id);
        return node;
    }

    public static Label label(String text, String... classes) {
        return styled(new Label(text), classes);
    }

    /** A label that takes more lines rather than lose any words. */
    public static Label wrapped(String text, String... classes) {
        Label label = label(text, classes);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Keeps its width when its row is short of room. */
    public static <R extends Region> R rigid(R region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    /** Takes whatever width its row has left. */
    public static <R extends Region> R filling(R region) {
        region.setMinWidth(0);
        region.setPrefWidth(0);
        region.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(region, Priority.ALWAYS);
        return region;
    }

    public static Region gap() {
        return filling(new Region());
    }

    public static HBox row(double spacing, Node... children) {
        HBox row = new HBox(spacing, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** A row that goes on in a new line when it is short of room. */
    public static FlowPane flow(double spacing, Node... children) {
        FlowPane flow = new FlowPane(spacing, 0, children);
        flow.setPrefWrapLength(0);
        return flow;
    }

    public static Button button(String text, Runnable action, String... classes) {
        Button button = styled(new Button(text), classes);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** A button that looks like a link. */
    public static Button link(String text, Runnable action) {
        return button(text, action, "link");
    }

    /** Makes any node answer a click, Enter or the space bar. */
    public static void pressable(Node node, Runnable action) {
        node.setFocusTraversable(true);
        node.setOnMouseClicked(event -> action.run());
        node.setOnKeyPressed(event -> {
            if (node.equals(event.getTarget())
                    && (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE)) {
                action.run();
                event.consume();
            }
        });
    }

    /** Whether the keyboard is in a node. Its own {@code focusWithin} can stay true after a focused child is removed. */
    public static boolean holdsFocus(Node node) {
        return node.getScene() != null
                && Stream.iterate(node.getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                        .anyMatch(node::equals);
    }

    /** Where Tab would first stop in a node or its descendants; null if nowhere. */
    public static @Nullable Node firstFocusable(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return null;
        }
        if (node.isFocusTraversable()) {
            return node;
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .map(Ui::firstFocusable)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null)
                : null;
    }

    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    public static MenuItem keyed(String shortcut, MenuItem item) {
        item.setAccelerator(KeyCombination.valueOf(shortcut));
        return item;
    }

    /** A row of a list, no wider than the list, that shows a node for its item. */
    public static <T> ListCell<T> cell(Function<T, Node> graphic, Function<T, String> accessibleText) {
        ListCell<T> cell = new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setGraphic(item == null ? null : graphic.apply(item));
                setAccessibleText(item == null ? null : accessibleText.apply(item));
            }
        };
        cell.setPrefWidth(0);
        return cell;
    }

    /** The address of a style sheet in the package of a class. */
    public static String styleSheet(Class<?> owner, String name) {
        return Objects.requireNonNull(owner.getResource(name), name).toExternalForm();
    }

    /** A small control for a tab's bar, with its id and its name for screen readers. */
    public static <N extends Node> N compact(String id, String accessibleName, N control) {
        control.setAccessibleText(accessibleName);
        return named(id, styled(control, "compact"));
    }

    /** Rebuilds a container, and gives the focus to the new control with the id of the one that had it. */
    public static void keepingFocus(Node container, Runnable rebuild) {
        Node focused = container.isFocusWithin() ? container.getScene().getFocusOwner() : null;
        rebuild.run();
        if (focused != null && focused.getId() != null) {
            Optional.ofNullable(container.lookup("#" + focused.getId())).ifPresent(Node::requestFocus);
        }
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        scrollUpAndDown(pane);
        return pane;
    }

    public static void scrollUpAndDown(ScrollPane pane) {
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        // The skin keeps its viewport as an image, all of which any change would paint again.
        pane.skinProperty().subscribe(() -> pane.getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
    }

    /** Scrolls until a part of the content is {@code margin} below the top, or as near to that as it can be. */
    public static void scrollTo(ScrollPane pane, Node part, double margin) {
        Node content = pane.getContent();
        double top =
                content.sceneToLocal(part.localToScene(part.getLayoutBounds())).getMinY();
        double hidden =
                content.getLayoutBounds().getHeight() - pane.getViewportBounds().getHeight();
        pane.setVvalue(hidden > 0 ? Math.max(0, Math.min(1, (top - margin) / hidden)) : 0);
    }

    /** Gives a region the pseudo-class {@code narrow} while it is narrower than this, and tells of each change. */
    public static void whenNarrower(Region region, double width, Consumer<Boolean> changed) {
        PseudoClass style = PseudoClass.getPseudoClass("narrow");
        region.widthProperty().subscribe((before, now) -> {
            boolean narrow = now.doubleValue() < width;
            if (narrow != (before.doubleValue() > 0 && before.doubleValue() < width)) {
                // Styles that change in the middle of a layout are not applied until the next.
                Platform.runLater(() -> {
                    region.pseudoClassStateChanged(style, narrow);
                    changed.accept(narrow);
                });
            }
        });
    }

    /** Stale figures stay in place until the new ones arrive, but are faded and cannot be clicked. */
    public static void setStale(Node node, boolean stale) {
        node.setOpacity(stale ? 0.5 : 1);
        node.setMouseTransparent(stale);
    }

    /** A hidden node takes no room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Sets a pane's children. Those that stay are not taken out and put back, which would style them anew and lose the focus. */
    public static void arrange(Pane pane, List<Node> wanted) {
        List<Node> shown = pane.getChildren();
        shown.retainAll(new HashSet<>(wanted));
        boolean inOrder = true;
        for (int index = 0; index < wanted.size(); index++) {
            Node node = wanted.get(index);
            if (node.getParent() == null) {
                shown.add(inOrder ? index : shown.size(), node);
            } else if (!inOrder || !shown.get(index).equals(node)) {
                inOrder = false;
                node.toFront();
            }
        }
    }

    /** Sets a label's text, and hides it while there is none. */
    public static void say(Labeled label, String text) {
        label.setText(text);
        show(label, !text.isEmpty());
    }

    public static <N extends Node> N toned(N node, Diagram.Tone tone) {
        for (Diagram.Tone each : Diagram.Tone.values()) {
            node.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass(each.name().toLowerCase(Locale.ROOT)), each == tone);
        }
        return node;
    }

    /** A tooltip is a whole window, so it is made only when the pointer arrives. Calling again changes its words. */
    public static <N extends Node> N tipped(N node, String text) {
        node.setAccessibleHelp(text.isEmpty() ? null : text);
        if (node.getProperties().put(TIP, text) == null) {
            node.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> offerTip(node));
        }
        return node;
    }

    private static void offerTip(Node node) {
        Tooltip tip = new Tooltip(String.valueOf(node.getProperties().get(TIP)));
        tip.setWrapText(true);
        tip.setMaxWidth(WIDEST_TIP);
        tip.setShowDelay(Duration.millis(400));
        tip.setShowDuration(Duration.INDEFINITE);
        if (tip.getText().isEmpty()) {
            Tooltip.uninstall(node, tip);
        } else {
            Tooltip.install(node, tip);
        }
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }
}
