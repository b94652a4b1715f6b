package feedline.app.shell.editing;

import feedline.app.editor.Editor;
import feedline.app.widgets.Ui;
import feedline.design.Component;
import feedline.design.Design;
import feedline.kind.editing.Containment;
import feedline.kind.editing.Linking;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;

/** Offers as a menu the places that a drag could end, so that linking and nesting need no mouse. */
record TargetMenus(Editor editor, CanvasBinding canvas) {
    /** The nearest are offered. Any two cards can be linked by selecting both. */
    private static final int MOST_OFFERED = 20;

    /** Links two selected cards, or asks what to link one to. */
    void link() {
        List<String> cards =
                Containment.outermost(editor.design(), editor.selection().components());
        String from = cards.get(0);
        if (cards.size() == 2) {
            canvas.refusalToLink(from, cards.get(1))
                    .ifPresentOrElse(reason -> editor.refuse("Link", reason), () -> canvas.linked(from, cards.get(1)));
        } else {
            Predicate<String> free = to -> canvas.refusalToLink(from, to).isEmpty();
            Predicate<String> byArrow = to -> Linking.takesArrow(editor.kinds(), editor.design(), from, to);
            List<MenuItem> items =
                    new ArrayList<>(choices(from, byArrow.negate().and(free), to -> canvas.linked(from, to)));
            for (MenuItem item : choices(from, byArrow.and(free), to -> canvas.linked(from, to))) {
                item.setText("Arrow to " + item.getText());
                items.add(item);
            }
            offer("There is nothing else to link it to", items);
        }
    }

    void reconnect(boolean start) {
        String link = editor.selection().diagramIds().iterator().next();
        Predicate<String> suits =
                card -> canvas.refusalToReconnect(link, start, card).isEmpty();
        offer(
                "This end cannot be moved to another component",
                choices(link, suits, card -> canvas.reconnected(link, start, card)));
    }

    void moveInto() {
        Design design = editor.design();
        List<String> movers = Containment.outermost(design, editor.selection().components());
        Set<Optional<String>> homes = movers.stream()
                .map(id -> design.component(id).values().find(Component.IN))
                .collect(Collectors.toSet());
        List<MenuItem> items = new ArrayList<>(choices(
                movers.get(0),
                boundary -> !homes.equals(Set.of(Optional.of(boundary)))
                        && movers.stream().allMatch(id -> canvas.mayContain(boundary, id)),
                this::moveInto));
        if (homes.stream().anyMatch(Optional::isPresent)) {
            items.add(Ui.item("No boundary", () -> moveInto(null)));
        }
        offer("No boundary can hold it", items);
    }

    private void moveInto(@Nullable String boundary) {
        canvas.view().board().surroundings().movingInto(boundary).ifPresent(canvas::moved);
        canvas.view().reveal(editor.selection().components());
    }

    private List<MenuItem> choices(String near, Predicate<String> suits, Consumer<String> chosen) {
        return canvas.view().board().surroundings().neighboursOf(near).stream()
                .filter(suits)
                .limit(MOST_OFFERED)
                .map(id -> Ui.item(editor.design().component(id).name(), () -> chosen.accept(id)))
                .toList();
    }

    private void offer(String whenEmpty, List<MenuItem> items) {
        Point2D at = canvas.view().screenPointOfSelection();
        MenuItem none = new MenuItem(whenEmpty);
        none.setDisable(true);
        canvas.popUp(items.isEmpty() ? List.of(none) : items, at.getX(), at.getY());
    }
}
