package feedline.app.results.findings;

import atlantafx.base.theme.Styles;
import feedline.app.editor.Assessor;
import feedline.app.editor.Editor;
import feedline.app.editor.Faults;
import feedline.app.editor.Worker;
import feedline.app.widgets.Ui;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.quantity.Format;
import feedline.rules.Assessment;
import feedline.rules.FixAllPlan;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Works out in the background what "Fix all" would do, and offers it only if that is something. */
final class FixAll {
    private final Editor editor;
    private final Worker worker = Worker.named("fix-all");
    private final Button button = Ui.rigid(Ui.named("fix-all", Ui.button("", this::apply, Styles.ACCENT, "compact")));
    private final Label words = Ui.named("fix-all-report", Ui.wrapped("", "note"));
    private final HBox report = Ui.styled(Ui.row(12, Ui.filling(words)), "report");
    private @Nullable FixAllPlan plan;

    FixAll(Editor editor) {
        this.editor = editor;
        report.getChildren().add(Ui.rigid(Ui.link("Dismiss", () -> Ui.show(report, false))));
        Ui.show(button, false);
        Ui.show(report, false);
    }

    Node button() {
        return button;
    }

    /** Says what was applied, until the next edit. */
    Node report() {
        return report;
    }

    /** Nothing is worked out while the button is not {@code shown}. */
    void update(boolean shown) {
        Assessor assessor = editor.assessor();
        worker.cancel();
        plan = null;
        button.setDisable(true);
        if (!assessor.isCurrent()) {
            Ui.show(report, false);
        }
        Assessment latest = assessor.latest().orElse(null);
        if (latest == null
                || latest.open().stream().noneMatch(finding -> finding.rule().needsNoDecision())) {
            Ui.show(button, false);
        } else if (shown && assessor.isSettled()) {
            // Cards may be moved while the plan waits, and applying it keeps them where they are.
            Design design = editor.design().withoutPositions();
            worker.compute(
                    cancelled -> FixAllPlan.of(assessor.rulebook(), design, cancelled),
                    this::offer,
                    fault -> say(Faults.report("Preparing \"Fix all\" failed", fault)));
        }
    }

    private void offer(FixAllPlan found) {
        plan = found;
        button.setText("Fix all (" + found.steps().size() + ")");
        Ui.tipped(button, "Applies the fixes that need no decision:" + stepsOf(found));
        button.setDisable(false);
        Ui.show(button, !found.steps().isEmpty());
    }

    private void apply() {
        FixAllPlan chosen = plan;
        if (chosen != null && editor.apply(new Edit("Fix all", design -> chosen.fixed()))) {
            say("Cleared " + Format.count(chosen.steps().size(), "finding") + ", as one undo step:" + stepsOf(chosen));
        }
    }

    private void say(String text) {
        words.setText(text);
        Ui.show(report, true);
    }

    private static String stepsOf(FixAllPlan found) {
        return found.steps().stream()
                .map(step -> "\n•  " + step.label() + " (" + step.effect() + ")")
                .collect(Collectors.joining());
    }
}
