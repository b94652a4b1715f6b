package feedline.app.results.options;

import feedline.analysis.Analysis;
import feedline.app.editor.Editor;
import feedline.app.editor.Faults;
import feedline.app.editor.Worker;
import feedline.app.results.common.AnalysisView;
import feedline.app.widgets.Ui;
import feedline.explore.options.BreakEvens;
import feedline.explore.options.Options;
import feedline.kind.role.Family;
import feedline.outlook.Sampler;
import feedline.rules.Rulebook;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The recommended purchase option, above either the comparison of all options or what they assume. */
public final class OptionsView extends AnalysisView {
    /** The totals come first, then the other volumes, and last the ranges. */
    private record Results(Options options, @Nullable BreakEvens breakEvens) {}

    private final Worker worker = Worker.named("options");
    private final Label verdict = Ui.named("options-verdict", Ui.filling(Ui.wrapped("", "strong")));
    private final HBox bar = Ui.row(0, verdict);
    private final boolean comparing;

    private OptionsView(Editor editor, boolean comparing) {
        super(editor);
        this.comparing = comparing;
    }

    public static OptionsView comparison(Editor editor) {
        return new OptionsView(editor, true);
    }

    public static OptionsView assumptions(Editor editor) {
        return new OptionsView(editor, false);
    }

    public static boolean isRelevantTo(Analysis analysis) {
        return Stream.of(Family.POOL, Family.HOSTED_MODEL)
                .anyMatch(family -> !analysis.topology().resourcesOf(family).isEmpty());
    }

    @Override
    protected void show(Analysis analysis) {
        verdict.setText("Pricing the options…");
        setBar(bar);
        setBody(comparing ? new VBox() : new OptionAssumptions(editor, analysis).node());
        Rulebook rulebook = editor.assessor().rulebook();
        worker.<Results>start(
                (cancelled, publish) -> {
                    Options options = Options.of(analysis, rulebook, cancelled);
                    publish.accept(new Results(options, null));
                    if (comparing) {
                        BreakEvens breakEvens = BreakEvens.of(options, cancelled);
                        publish.accept(new Results(options, breakEvens));
                        publish.accept(new Results(
                                options.withRanges(new Sampler(analysis, cancelled).odds(), cancelled), breakEvens));
                    }
                },
                this::receive,
                fault -> showOnly(Faults.report("Pricing the options failed", fault)));
    }

    @Override
    protected void stop() {
        worker.cancel();
    }

    private void receive(Results results) {
        verdict.setText(results.options.recommendation());
        if (comparing) {
            Node byVolume = results.breakEvens == null
                    ? Ui.wrapped("Trying other volumes…", "name")
                    : new VolumeChart(results.options, results.breakEvens).node(room());
            setBody(new OptionRows(editor, results.options).node(), section("Cost by volume of work", byVolume));
        }
    }
}
