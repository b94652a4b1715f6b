package feedline.app.shell.review;

import atlantafx.base.theme.Styles;
import feedline.app.widgets.Chooser;
import feedline.app.widgets.Ui;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.design.value.ValueType;
import feedline.quantity.BadValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One value that the user may state, or leave open. */
final class ReviewField<T> extends VBox {
    private final Property<T> property;
    private final TextField text = new TextField();
    private final Label error = Ui.wrapped("", "error");
    private final List<Chooser.Option<T>> options = new ArrayList<>();
    private final @Nullable Chooser<T> chooser;
    private @Nullable T value;

    /** @param open what stands in the field while it has no answer */
    ReviewField(
            String id,
            String subject,
            Property<T> property,
            String open,
            Function<Object, Chooser.Description> describe) {
        super(2);
        this.property = property;
        ValueType<T> type = property.type();
        options.add(new Chooser.Option<>(null, open));
        type.choices().forEach(choice -> options.add(new Chooser.Option<>(choice, type.label(choice))));
        chooser = type.choices().isEmpty()
                ? null
                : new Chooser<>(options.size(), describe::apply, option -> choose(option.value()));
        choose(null);
        Control control = Ui.compact(
                id + "-" + property.key(),
                subject + ": " + property.label(),
                chooser == null ? text : chooser.control());
        control.setMinWidth(0);
        control.setMaxWidth(Double.MAX_VALUE);
        text.setPromptText(open);
        Label label = Ui.tipped(Ui.label(property.label(), "note"), property.help());
        label.setLabelFor(control);
        error.setId(control.getId() + "-error");
        Ui.say(error, "");
        getChildren().addAll(label, control, error);
        setPrefWidth(chooser == null ? 110 : 190);
    }

    /** Changes what the text field shows while it is empty. */
    void prompt(Function<Property<T>, String> words) {
        text.setPromptText(words.apply(property));
    }

    private void choose(@Nullable T chosen) {
        value = chosen;
        if (chooser != null) {
            chooser.show(options, chosen);
        }
    }

    /** Takes in what is typed. Refused text stays, above the reason, and this returns false. */
    boolean commit() {
        String reason = "";
        try {
            if (chooser == null) {
                value = text.getText().isBlank()
                        ? null
                        : property.type().parse(text.getText().strip(), null);
            }
        } catch (BadValue refused) {
            reason = refused.reason();
        }
        Ui.say(error, Ui.capitalised(reason));
        text.pseudoClassStateChanged(Styles.STATE_DANGER, !reason.isEmpty());
        return reason.isEmpty();
    }

    boolean isAnswered() {
        return value != null;
    }

    Values appliedTo(Values values) {
        return value == null ? values : values.with(property, value);
    }
}
