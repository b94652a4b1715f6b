package feedline.app.results.findings;

import atlantafx.base.theme.Styles;
import feedline.app.editor.Editor;
import feedline.app.editor.Selection;
import feedline.app.widgets.MeasuredBox;
import feedline.app.widgets.Ui;
import feedline.drawing.diagram.Diagram;
import feedline.rules.Concern;
import feedline.rules.Finding;
import feedline.rules.Fix;
import feedline.rules.Rule;
import feedline.rules.Severity;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One finding and those with the same cause, with their fixes and waiver.
 * Opening it shows why it matters, and selects what it concerns. */
final class FindingRow extends MeasuredBox {
    private static final PseudoClass OPEN = PseudoClass.getPseudoClass("open");
    private static final PseudoClass WAIVED = PseudoClass.getPseudoClass("waived");
    private static final double NARROWEST_FIX = 230;
    private static final double FIX_SHARE = 0.23;

    /** Below this width the fix goes under the words, which would be left too little room beside it. */
    private static final double ROOMY = 960;

    private final Editor editor;
    private final Runnable closeOthers;
    private final Label icon = Ui.label("");
    private final Label title = Ui.wrapped("", "strong", "finding-title");
    private final Label detail = Ui.wrapped("", "note");
    private final Label effect = Ui.wrapped("", "effect");
    private final Button fix = Ui.button("", this::applyBest, "fix");
    private final MenuButton otherFixes = Ui.styled(new MenuButton(), "other-fixes");
    private final Button waive = Ui.styled(Ui.link("", this::waiveOrReopen), "waive");
    private final Label related = Ui.wrapped("", "note", "related");
    private final VBox why = Ui.styled(new VBox(2), "why");
    private final Consumer<String> browser;
    private FindingGroup group;
    private Selection chosen = Selection.NONE;

    FindingRow(Editor editor, FindingGroup group, Consumer<String> browser, Runnable closeOthers) {
        super(0);
        this.editor = editor;
        this.group = group;
        this.closeOthers = closeOthers;
        this.browser = browser;
        Ui.show(why, false);
        fix.setWrapText(true);

        fix.setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        fix.prefWidthProperty()
                .bind(widthProperty()
                        .map(width -> Math.max(NARROWEST_FIX, Math.rint(FIX_SHARE * width.doubleValue()))));
        otherFixes.setAccessibleText("Other fixes");
        setAccessibleRole(AccessibleRole.BUTTON);
        setId("finding-" + group.lead().ruleId());
        getStyleClass().add("finding");
        VBox words = Ui.filling(new VBox(2, title, detail, related));
        Node fixes = Ui.row(3, fix, Ui.tipped(Ui.rigid(otherFixes), "Other fixes"));
        HBox remedy = Ui.rigid(Ui.row(10, Ui.rigid(effect), fixes));
        remedy.managedProperty().bind(fix.managedProperty());
        HBox line = Ui.row(10, icon, words, remedy, Ui.rigid(waive));
        getChildren().addAll(line, why);
        Ui.whenNarrower(this, ROOMY, narrow -> {
            VBox.setMargin(remedy, new Insets(4, 0, 0, 0));
            remedy.setAlignment(Pos.CENTER_RIGHT);
            if (narrow) {
                words.getChildren().add(remedy);
            } else {
                line.getChildren().add(2, remedy);
            }
        });
        Ui.pressable(this, this::choose);
    }

    void show(FindingGroup latest, boolean first) {
        group = latest;
        Finding finding = group.lead();
        Severity severity = finding.severity();
        List<String> classes = List.of("label", "severity", "severity-" + severity.key());
        if (!icon.getStyleClass().equals(classes)) {
            icon.getStyleClass().setAll(classes);
        }
        icon.setText(
                switch (severity) {
                    case ERROR -> "×";
                    case WARNING -> "!";
                    case ADVICE -> "i";
                });
        icon.setAccessibleText(severity.label());
        title.setText(finding.concern().title());
        detail.setText(
                finding.isWaived()
                        ? "Waived: " + finding.waiver()
                        : finding.concern().detail());
        Ui.say(
                related,
                group.others().stream()
                        .map(other -> "Same cause: " + other.message())
                        .collect(Collectors.joining("\n")));
        setAccessibleText(
                (severity.label() + ": " + title.getText() + ". " + detail.getText() + " " + related.getText())
                        .strip());
        pseudoClassStateChanged(WAIVED, finding.isWaived());
        waive.setText(finding.isWaived() ? "Reopen" : "Waive");
        showFixes(finding.isWaived() ? List.of() : group.fixes(), first);
    }

    private void showFixes(List<Fix> fixes, boolean first) {
        Ui.show(fix, !fixes.isEmpty());
        Ui.show(effect, !fixes.isEmpty());
        otherFixes.setManaged(!fixes.isEmpty());
        otherFixes.setVisible(fixes.size() > 1);
        boolean stale = !editor.assessor().isSettled();
        Stream.of(fix, effect, otherFixes).forEach(control -> control.setDisable(stale));
        otherFixes.hide();
        if (fixes.isEmpty()) {
            return;
        }
        Fix best = fixes.get(0);
        fix.setText(best.label());
        if (first != fix.getStyleClass().contains(Styles.ACCENT)) {
            Styles.toggleStyleClass(fix, Styles.ACCENT);
        }
        effect.setText(best.effect().replace(" · ", "\n"));
        Ui.toned(effect, best.saves() ? Diagram.Tone.GOOD : Diagram.Tone.NEUTRAL);
        if (stale) {
            return;
        }
        otherFixes.getItems().clear();
        for (Fix other : fixes.subList(1, fixes.size())) {
            otherFixes.getItems().add(Ui.item(other.label() + "  (" + other.effect() + ")", () -> apply(other)));
        }
    }

    private void applyBest() {
        apply(group.fixes().get(0));
    }

    private void apply(Fix wanted) {
        if (editor.assessor().isSettled()) {
            Set<String> before = Selection.all(editor.design()).components();
            if (editor.apply(wanted.edit())) {
                Set<String> added = new HashSet<>(Selection.all(editor.design()).components());
                added.removeAll(before);
                editor.reveal(editor.selection(), new Editor.Spot(new Selection(added, Set.of()), "", ""));
            }
        }
    }

    private void waiveOrReopen() {
        if (group.lead().isWaived()) {
            editor.apply(group.edit(Finding::reopening));
        } else {
            new WaiverPrompt(editor, group).show(waive);
        }
    }

    /** Selects the item most at fault, so that its fields are at hand; the rest glow. */
    private void choose() {
        boolean opening = !why.isVisible();
        Concern concern = group.lead().concern();
        Selection all = new Selection(Set.copyOf(concern.components()), Set.copyOf(concern.links()));
        chosen = concern.components().stream()
                .findFirst()
                .map(Selection::ofComponent)
                .orElse(all);
        requestFocus();
        closeOthers.run();
        editor.reveal(chosen, new Editor.Spot(all, "", ""));
        open(opening);
    }

    void closeUnlessSelected() {
        if (!editor.selection().equals(chosen)) {
            open(false);
        }
    }

    private Node reasonOf(Finding finding) {
        Rule.About about = finding.rule().about();
        String url = about.source().url();
        Button source = Ui.tipped(Ui.link(about.source().title() + " ↗", () -> browser.accept(url)), url);
        return new VBox(2, Ui.wrapped(about.reason(), "note"), Ui.row(12, source, Ui.label(about.id(), "note")));
    }

    void open(boolean open) {
        if (open) {
            why.getChildren()
                    .setAll(group.members().stream().map(this::reasonOf).toList());
        }
        Ui.show(why, open);
        pseudoClassStateChanged(OPEN, open);
    }
}
