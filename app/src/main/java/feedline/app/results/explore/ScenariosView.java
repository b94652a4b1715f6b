package feedline.app.results.explore;

import feedline.analysis.Analysis;
import feedline.app.editor.Editor;
import feedline.app.editor.ScenarioComparer;
import feedline.app.editor.Selection;
import feedline.app.editor.Worker;
import feedline.app.results.common.AnalysisView;
import feedline.app.results.common.Sheet;
import feedline.app.widgets.Chooser;
import feedline.app.widgets.Derivation;
import feedline.app.widgets.Ui;
import feedline.change.Difference;
import feedline.design.Design;
import feedline.drawing.diagram.Diagram.Tone;
import feedline.explore.compare.Comparison;
import feedline.explore.compare.Criterion;
import feedline.export.report.ComparisonTables;
import feedline.summary.Stat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The file's scenarios side by side, and what sets each apart from the baseline. */
public final class ScenariosView extends AnalysisView {
    private final ScenarioActions actions;
    private final ScenarioComparer comparer;
    private final ScenarioChances chances = new ScenarioChances();
    private final Button translate;
    private final Button delete;
    private final Chooser<Integer> baseline;
    private final CheckBox marking = Ui.named("scenario-marks", new CheckBox("Mark on canvas"));
    private final HBox against;
    private final HBox bar;
    private final VBox content = new VBox(10);

    public ScenariosView(Editor editor) {
        super(editor);
        actions = new ScenarioActions(editor);
        comparer = new ScenarioComparer(editor, Worker.named("scenarios"));
        Button rename = command("scenario-rename", "Rename…", () -> {});
        rename.setOnAction(event -> actions.rename(rename));
        translate = command("scenario-translate", "", actions::translate);
        delete = command("scenario-delete", "Delete", editor::deleteScenario);
        baseline = Chooser.required(0, editor.baseline()::choose);
        Ui.compact("scenario-baseline", "Baseline", baseline.control()).setPrefWidth(140);
        marking.setOnAction(event -> editor.baseline().setMarking(marking.isSelected()));
        against = Ui.row(
                8, Ui.rigid(Ui.label("Baseline", "note")), baseline.control(), Ui.rigid(Ui.styled(marking, "compact")));
        Button duplicate = command("scenario-duplicate", "Duplicate", actions::duplicate);
        bar = Ui.row(14, duplicate, rename, delete, translate, Ui.gap(), against);
        editor.changed().listen(this::refresh);
        editor.assessor().changed().listen(this::refresh);
        editor.baseline().changed().listen(this::refresh);
        comparer.changed().listen(this::refresh);
    }

    private static Button command(String id, String text, Runnable action) {
        return Ui.rigid(Ui.named(id, Ui.link(text, action)));
    }

    @Override
    protected void show(Analysis analysis) {
        setBody(content);
        setBar(bar);
        refresh();
    }

    @Override
    protected void stop() {
        comparer.stop();
        chances.stop();
    }

    private void refresh() {
        if (!isShown()) {
            return;
        }
        boolean several = actions.count() > 1;
        translate.setText(actions.translateTitle());
        delete.setDisable(!several);
        Ui.show(against, several);
        List<Design> all = editor.document().scenarios();
        baseline.show(
                IntStream.range(0, all.size()).boxed().toList(),
                index -> all.get(index).name(),
                editor.baseline().index());
        marking.setSelected(editor.baseline().isMarking());
        Comparison comparison =
                editor.assessor().isCurrent() ? comparer.comparison().orElse(null) : null;
        if (comparison != null) {
            Ui.keepingFocus(content, () -> fill(comparison));
        } else if (comparer.failure().isPresent() || content.getChildren().isEmpty()) {
            content.getChildren().setAll(Ui.wrapped(comparer.failure().orElse("Calculating…"), "name"));
        }
        Ui.setStale(content, comparison == null && comparer.failure().isEmpty());
    }

    private void fill(Comparison comparison) {

        content.getChildren().setAll(Ui.named("scenarios", figures(comparison)));
        if (comparison.scenarios().size() == 1) {
            content.getChildren()
                    .add(Ui.wrapped(
                            "Duplicate this scenario and change the copy, to see the two side by side.", "note"));
        }
        comparison.indexes().stream()
                .filter(index -> index != comparison.baseline())
                .sorted(Comparator.comparing(index -> index != editor.scenario()))
                .forEach(index -> content.getChildren().add(differences(comparison, index)));
        content.getChildren().add(Ui.wrapped(comparison.exclusions(), "note"));
    }

    private Sheet<Integer> figures(Comparison comparison) {
        Sheet<Integer> sheet =
                new Sheet<>(comparison.indexes()).column("Scenario", 20, index -> nameOf(comparison, index));
        for (Criterion criterion : comparison.criteria()) {
            sheet.column(
                    comparison.heading(criterion),
                    criterion == Criterion.COST ? 19 : 16,
                    index -> cellOf(comparison.cell(index, criterion), idOf(criterion.name(), index)));
        }
        List<Analysis> analyses = comparison.scenarios().stream()
                .map(Comparison.Scenario::analysis)
                .toList();
        if (analyses.stream().anyMatch(ScenarioChances::applyTo)) {
            List<ObservableValue<String>> words = chances.of(analyses);
            sheet.column("Chances", 19, index -> {
                Label label = Ui.named(idOf("chances", index), Ui.wrapped("", "note"));
                label.textProperty().bind(words.get(index));
                return label;
            });
        }
        sheet.column("Open findings", 17, index -> {
            Stat findings = comparison.scenarios().get(index).findings();
            VBox cell = new VBox(Ui.named(
                    idOf("findings", index), Ui.toned(Ui.wrapped(unbroken(findings.text())), findings.tone())));
            return Sheet.remarked(cell, findings.note(), "note");
        });
        return sheet.filled();
    }

    /** Keeps each count on one line with its noun. */
    private static String unbroken(String counts) {
        return counts.replaceAll("(?<=\\d) ", "\u00a0");
    }

    private static String idOf(String what, int scenario) {
        return "scenario-" + scenario + "-" + what.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private Node nameOf(Comparison comparison, int index) {
        String name = comparison.scenarios().get(index).name();
        Button button = Ui.named(idOf("name", index), Ui.styled(Ui.link(name, () -> showScenario(index)), "number"));
        button.setWrapText(true);
        button.setAlignment(Pos.CENTER_LEFT);
        button.setMinHeight(Region.USE_PREF_SIZE);
        button.setAccessibleHelp("Shows this scenario");

        List<String> roles = new ArrayList<>();
        if (index == editor.scenario()) {
            roles.add("shown");
        }
        if (index == comparison.baseline() && comparison.scenarios().size() > 1) {
            roles.add("baseline");
        }
        return Sheet.remarked(new VBox(button), String.join(" · ", roles), "note");
    }

    /** The table may be of a scenario that has just been deleted. */
    private void showScenario(int index) {
        if (index < actions.count()) {
            editor.showScenario(index);
        }
    }

    private static Node cellOf(Comparison.Cell cell, String id) {
        Stat stat = cell.stat();
        VBox box = new VBox(Ui.named(id, Ui.tipped(Derivation.number(stat.text(), stat.figure()), stat.note())));
        if (!cell.verdict().isEmpty()) {
            box.getChildren().add(Ui.named(id + "-change", Ui.toned(Ui.wrapped(cell.verdict(), "note"), cell.tone())));
        }
        if (stat.tone() != Tone.NEUTRAL && !stat.note().isEmpty()) {
            box.getChildren().add(Ui.toned(Ui.wrapped(stat.note(), "note"), stat.tone()));
        }
        return box;
    }

    private Node differences(Comparison comparison, int index) {
        List<Difference> differences = comparison.differences(index);
        String title = comparison.scenarios().get(index).name() + " compared with "
                + comparison.base().name();
        Node list = differences.isEmpty()
                ? Ui.wrapped(ComparisonTables.NO_DIFFERENCE, "name")
                : new Sheet<>(differences)
                        .column("", 30, difference -> subjectOf(comparison, index, difference))
                        .text("", 70, Difference::what)
                        .filled();
        return Ui.named(idOf("differences", index), new VBox(2, Ui.wrapped(title, "strong"), list));
    }

    /** A click shows the item on its scenario's canvas. */
    private Node subjectOf(Comparison comparison, int index, Difference difference) {
        Design design = comparison.scenarios().get(index).design();
        String item = Comparison.itemOf(difference, comparison.base().design(), design)
                .orElse(null);
        if (item == null) {
            return Ui.wrapped(difference.subject());
        }
        Button link = Ui.link(difference.subject(), () -> {
            showScenario(index);
            editor.reveal(Selection.ofDiagramIds(editor.design(), Set.of(item)));
        });
        link.setId(idOf("item" + Integer.toHexString(difference.hashCode()), index));
        return Ui.tipped(link, difference.subject());
    }
}
