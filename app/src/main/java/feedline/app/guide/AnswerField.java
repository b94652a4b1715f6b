package feedline.app.guide;

import atlantafx.base.theme.Styles;
import feedline.app.widgets.Chooser;
import feedline.app.widgets.Ui;
import feedline.design.value.Property;
import feedline.design.value.ValueType;
import feedline.guide.Answers;
import feedline.guide.Guide;
import feedline.guide.Question;
import feedline.quantity.BadValue;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One question. It starts at "I don't know", above the value that is then assumed. */
final class AnswerField<T> extends VBox {
    private static final String UNKNOWN = "I don't know";

    private final Guide guide;
    private final Question<T> question;
    private final ObjectProperty<Answers> answers;
    private final Label guess = Ui.wrapped("", "guess");
    private final Label error = Ui.wrapped("", "error");
    private final TextField text = new TextField();
    private final @Nullable Chooser<T> chooser;

    AnswerField(Guide guide, Question<T> question, ObjectProperty<Answers> answers) {
        super(2);
        this.guide = guide;
        this.question = question;
        this.answers = answers;
        Property<T> property = question.property();
        // A searchable list would keep Enter for itself, and none of these is long.
        chooser = property.type().choices().isEmpty() ? null : new Chooser<>(0, option -> answer(option.value()));
        Control control = Ui.named("answer-" + property.key(), chooser == null ? text : chooser.control());
        control.setMaxWidth(Double.MAX_VALUE);
        text.setPromptText(UNKNOWN);
        text.focusedProperty().subscribe((before, focused) -> {
            if (!focused) {
                commit();
            }
        });
        Label label = Ui.tipped(Ui.label(property.label()), property.help());
        label.setLabelFor(control);
        guess.setId(control.getId() + "-guess");
        error.setId(control.getId() + "-error");
        control.accessibleHelpProperty().bind(guess.textProperty().concat(" " + property.help()));
        getChildren().addAll(label, control, guess, error);
        showError("");
        answers.subscribe(this::show);
    }

    private void show(Answers now) {
        Ui.show(this, question.applies().test(now));
        guess.setText(now.knows(question) ? "" : now.hintFor(question));
        if (chooser == null && now.knows(question) && !text.isFocused() && !error.isVisible()) {
            // An amount of money is written anew when the currency changes.
            text.setText(now.propertyOf(question).type().show(now.get(question)));
        }
        if (chooser != null) {
            List<T> choices = guide.choices(question, now);
            T chosen = now.knows(question) ? now.get(question) : null;
            if (chosen != null && !choices.contains(chosen)) {
                Platform.runLater(() -> answer(null));
            }
            ValueType<T> type = question.property().type();
            List<Chooser.Option<T>> options = new ArrayList<>();
            options.add(new Chooser.Option<>(null, UNKNOWN));
            choices.forEach(choice -> options.add(new Chooser.Option<>(choice, Ui.capitalised(type.label(choice)))));
            chooser.show(options, chosen);
        }
    }

    private void answer(@Nullable T value) {
        answers.set(
                value == null ? answers.get().without(question) : answers.get().with(question, value));
    }

    /** Takes in what is typed. Refused text stays, beside the reason, and this returns false. */
    boolean commit() {
        if (chooser != null || !isVisible()) {
            return true;
        }
        String words = answers.get().completed(question, text.getText().strip());
        ValueType<T> type = answers.get().propertyOf(question).type();
        try {
            T value = words.isEmpty()
                    ? null
                    : type.parse(words, answers.get().find(question).orElse(null));
            answer(value);
            text.setText(value == null ? "" : type.show(value));
            showError("");
            return true;
        } catch (BadValue refused) {
            showError(refused.reason());
            return false;
        }
    }

    private void showError(String reason) {
        Ui.say(error, Ui.capitalised(reason));
        text.pseudoClassStateChanged(Styles.STATE_DANGER, !reason.isEmpty());
    }

    void clear() {
        text.clear();
        showError("");
        answer(null);
    }

    void focus() {
        (chooser == null ? text : chooser.control()).requestFocus();
    }
}
