package feedline.app.shell.documents;

import feedline.app.shell.desktop.Messages;
import feedline.app.widgets.Ui;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.design.value.ValueType;
import feedline.quantity.BadValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Asks what a measurement's file does not say. A field that is left empty keeps the design's value. */
final class MeasurementQuestions {
    private final GridPane grid = new GridPane(12, 8);
    private final Label refusal = Ui.named("measure-refusal", Ui.wrapped("", "error"));
    private final List<UnaryOperator<Values>> readers = new ArrayList<>();

    MeasurementQuestions(List<Property<?>> questions) {
        questions.forEach(this::add);
    }

    private <T> void add(Property<T> question) {
        ValueType<T> type = question.type();
        T taken = Values.NONE.get(question);
        Control control;
        if (type.choices().isEmpty()) {
            TextField field = new TextField();
            field.setPromptText("Assume " + type.label(taken));
            readers.add(answers -> field.getText().isBlank()
                    ? answers
                    : answers.with(question, BadValue.at(question.label(), () -> type.parse(field.getText(), taken))));
            control = field;
        } else {
            ComboBox<String> list = new ComboBox<>();
            type.choices().forEach(choice -> list.getItems().add(type.label(choice)));
            list.getSelectionModel().select(type.choices().indexOf(taken));
            readers.add(answers -> answers.with(
                    question, type.choices().get(list.getSelectionModel().getSelectedIndex())));
            control = list;
        }
        control.setPrefWidth(380);
        grid.addRow(
                readers.size() - 1,
                Ui.rigid(Ui.label(question.label())),
                Ui.compact("measure-" + question.key(), question.label(), control));
    }

    /** Asks again, with the reason, for as long as the answers are refused. Nothing if the user cancels. */
    <R> Optional<R> ask(Messages messages, String title, Function<Values, R> use) {
        refusal.setPrefWidth(540);
        Ui.say(refusal, "");
        while (messages.askWith(title, new VBox(10, grid, refusal), "Read")) {
            try {
                Values answers = Values.NONE;
                for (UnaryOperator<Values> reader : readers) {
                    answers = reader.apply(answers);
                }
                return Optional.of(use.apply(answers));
            } catch (BadValue e) {
                Ui.say(refusal, Ui.capitalised(e.reason()));
            }
        }
        return Optional.empty();
    }
}
