package feedline.app.results.findings;

import feedline.app.results.findings.FindingQuery.Grouping;
import feedline.app.results.findings.FindingQuery.Standing;
import feedline.app.widgets.Chooser.Option;
import feedline.app.widgets.Ui;
import feedline.rules.Severity;
import java.util.List;
import java.util.Objects;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;

/** The controls above the findings. */
final class FindingFilters extends HBox {
    private final Runnable changed;
    private final TextField text = Ui.compact("findings-text", "Filter the findings by text", new TextField());
    private final ComboBox<Option<Severity>> least;
    private final ComboBox<Option<Standing>> standing;
    private final ComboBox<Option<Grouping>> grouping;

    FindingFilters(Runnable changed) {
        this.changed = changed;
        getStyleClass().add("filters");
        text.setPromptText("Filter");

        text.textProperty().addListener(property -> changed.run());
        text.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                text.clear();
            }
        });
        getChildren().add(Ui.filling(text));
        least = choice(
                "severity",
                "Severities to list",
                List.of(
                        new Option<>(Severity.ADVICE, "Any severity"),
                        new Option<>(Severity.WARNING, "Errors and warnings"),
                        new Option<>(Severity.ERROR, "Errors only")));
        standing = choice(
                "standing",
                "Open or waived findings",
                List.of(
                        new Option<>(Standing.ANY, "Open and waived"),
                        new Option<>(Standing.OPEN, "Open only"),
                        new Option<>(Standing.WAIVED, "Waived only")));
        grouping = choice(
                "grouping",
                "Group the findings",
                List.of(
                        new Option<>(Grouping.NONE, "Not grouped"),
                        new Option<>(Grouping.SEVERITY, "By severity"),
                        new Option<>(Grouping.COMPONENT, "By component"),
                        new Option<>(Grouping.SUBJECT, "By subject")));
    }

    FindingQuery view() {
        return new FindingQuery(text.getText(), valueOf(least), valueOf(standing), valueOf(grouping));
    }

    /** Lists every finding again, grouped as before. */
    void clear() {
        text.clear();
        least.getSelectionModel().selectFirst();
        standing.getSelectionModel().selectFirst();
    }

    private <T> ComboBox<Option<T>> choice(String id, String name, List<Option<T>> options) {
        ComboBox<Option<T>> box = Ui.rigid(Ui.compact("findings-" + id, name, new ComboBox<>()));
        box.getItems().setAll(options);
        box.setValue(options.get(0));
        box.valueProperty().addListener((property, before, now) -> changed.run());
        getChildren().add(box);
        return box;
    }

    private static <T> T valueOf(ComboBox<Option<T>> box) {
        return Objects.requireNonNull(box.getValue().value());
    }
}
