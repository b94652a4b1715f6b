package feedline.app.inspector;

import feedline.app.editor.Editor;
import feedline.app.widgets.MeasuredBox;
import feedline.app.widgets.Ui;
import feedline.design.value.Property;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The fields of one subject: first those that matter in this design, and then the rest, folded away. */
final class Form extends MeasuredBox {
    private static final PseudoClass OPEN = PseudoClass.getPseudoClass("open");

    private final Editor editor;
    private final Subject subject;
    private final List<Field<?>> fields = new ArrayList<>();
    private final Region arrow = Ui.styled(new Region(), "disclosure");
    private final Button more = Ui.button("", this::toggle, "link", "more");
    private List<Property<?>> leading = List.of();
    private boolean unfolded;

    /** What a search lets through; null while there is none. */
    private @Nullable Predicate<Property<?>> sought;

    Form(Editor editor, Subject subject, ModelImport models) {
        super(0);
        this.editor = editor;
        this.subject = subject;
        getStyleClass().add("form");
        for (Property<?> property : subject.fields(editor.kinds(), editor.design())) {
            fields.add(Field.of(new Slot<>(editor, subject, property), models));
        }
        more.setId("more-" + subject.id());
        more.setGraphic(arrow);
        arrange();
        refresh();
    }

    /** In the order in which they are shown. */
    List<Field<?>> fields() {
        return fields;
    }

    /** Puts the fields in the order that suits the design as it is now. */
    void arrange() {
        List<Property<?>> wanted = FieldOrder.leading(editor.kinds(), editor.design(), subject);
        if (wanted.equals(leading) && !getChildren().isEmpty()) {
            return;
        }
        leading = wanted;
        fields.sort(Comparator.comparingInt(
                field -> isFolded(field) ? leading.size() : leading.indexOf(field.slot.property())));

        // With nothing above them, the folded fields are all that there is to see.
        unfolded |= leading.isEmpty();
        showFields();
    }

    void refresh() {
        fields.stream().filter(Field::isShown).forEach(Field::refresh);
        long entered = fields.stream()
                .filter(field -> isFolded(field) && field.slot.isEntered())
                .count();
        more.setText("More settings" + (entered > 0 ? " · " + entered + " entered" : ""));
    }

    /** Shows only the fields that pass, folded or not, and returns whether any does. Null ends the search. */
    boolean search(@Nullable Predicate<Property<?>> wanted) {
        sought = wanted;
        showFields();
        return wanted == null || fields.stream().anyMatch(Field::isShown);
    }

    void focus(Field<?> field) {
        unfolded |= isFolded(field) && sought == null;
        showFields();
        field.control().requestFocus();
    }

    private boolean isFolded(Field<?> field) {
        return !leading.contains(field.slot.property());
    }

    private void toggle() {
        unfolded = !unfolded;
        showFields();
    }

    /** Hidden fields leave the scene, because every frame visits all of its nodes. */
    private void showFields() {
        List<Node> nodes = new ArrayList<>();
        for (Field<?> field : fields) {
            if (sought == null ? unfolded || !isFolded(field) : sought.test(field.slot.property())) {
                if (!field.isShown()) {
                    field.refresh();
                }
                nodes.add(field.node());
            }
        }
        if (sought == null && leading.size() < fields.size()) {
            nodes.add(leading.size(), more);
        }
        Ui.arrange(this, nodes);
        arrow.pseudoClassStateChanged(OPEN, unfolded);
    }
}
