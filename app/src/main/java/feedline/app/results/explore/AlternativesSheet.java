package feedline.app.results.explore;

import atlantafx.base.theme.Styles;
import feedline.app.results.common.Sheet;
import feedline.app.widgets.Derivation;
import feedline.app.widgets.Ui;
import feedline.design.Edit;
import feedline.explore.sweep.Alternative;
import feedline.explore.sweep.Alternatives;
import feedline.quantity.Figure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One pool in other counts, offers and sizes, each a click from being the design. */
final class AlternativesSheet extends VBox {
    private final Consumer<Edit> apply;
    private final List<Alternative> rows;
    private final Sheet<Alternative> sheet;

    AlternativesSheet(Alternatives alternatives, Consumer<Edit> apply) {
        this.apply = apply;
        rows = alternatives.rows();
        sheet = new Sheet<>(rows).column("Alternative", 30, AlternativesSheet::name);
        List<Figure> finishes =
                rows.stream().flatMap(row -> Stream.ofNullable(row.finish())).toList();
        if (finishes.stream().map(Figure::text).distinct().count() > 1) {
            addIfAny(finishes.get(0).label(), Alternative::finish);
        }
        sheet.numbers(
                "Total",
                12,
                row -> row.total() == null ? Ui.label("no price", "error") : Derivation.number(row.total()));
        addEach(Alternative::measures);
        addEach(Alternative::unitCosts);
        addIfAny("GPU speed-up", Alternative::speedUp);
        addIfAny("Speed-up to break even", Alternative::breakEven);
        sheet.numbers("", 11, this::action);
        getChildren().addAll(spotLimit(alternatives.spotStopsPaying()), sheet.filled());
    }

    private static Node spotLimit(@Nullable Figure rate) {
        if (rate == null) {
            return new HBox();
        }
        if (rate.value() >= 1) {
            return Ui.label("Spot is cheaper at any eviction rate.", "name");
        }
        Node words = Ui.label("Spot is no longer cheaper once evictions exceed", "name");
        return Ui.row(5, words, Derivation.number(rate), Ui.label("per VM-hour.", "name"));
    }

    /** A column for each id among these figures. */
    private void addEach(Function<Alternative, List<Figure>> figures) {
        Map<String, String> labels = new LinkedHashMap<>();
        rows.forEach(row -> figures.apply(row).forEach(figure -> labels.putIfAbsent(figure.id(), figure.label())));
        labels.forEach((id, label) -> addIfAny(
                label,
                row -> figures.apply(row).stream()
                        .filter(figure -> figure.id().equals(id))
                        .findFirst()
                        .orElse(null)));
    }

    private void addIfAny(String title, Function<Alternative, @Nullable Figure> figure) {
        if (rows.stream().anyMatch(row -> figure.apply(row) != null)) {
            sheet.numbers(title, 15, row -> {
                Figure value = figure.apply(row);
                return value == null ? Ui.label("–", "note") : Derivation.number(value);
            });
        }
    }

    private static Node name(Alternative row) {
        VBox name = new VBox(row.edit() == null ? Ui.wrapped(row.label(), "strong") : Ui.wrapped(row.label()));
        Sheet.remarked(name, row.remark(), "note");
        return Sheet.remarked(name, row.shortfall(), "error");
    }

    private Node action(Alternative row) {
        Edit edit = row.edit();
        if (edit == null) {
            return Ui.label("as drawn", "note");
        }
        Button button = Ui.button("Apply", () -> apply.accept(edit), Styles.SMALL, "apply");
        button.setAccessibleText(edit.label());
        return button;
    }
}
