package feedline.app.results.options;

import feedline.analysis.Analysis;
import feedline.app.editor.Editor;
import feedline.app.results.common.AnalysisView;
import feedline.app.results.common.Sheet;
import feedline.app.widgets.Derivation;
import feedline.app.widgets.Ui;
import feedline.change.PoolSizes;
import feedline.summary.CommitmentChoices;
import feedline.summary.CommitmentChoices.Choice;
import java.util.List;
import javafx.scene.Node;

/** For each pool, the best number of VMs to commit for each purchase option, with a link that applies it. */
public final class CommitmentView extends AnalysisView {
    public CommitmentView(Editor editor) {
        super(editor);
    }

    @Override
    protected void show(Analysis analysis) {
        List<CommitmentChoices> pools = CommitmentChoices.allIn(analysis).stream()
                .sorted((one, other) -> Boolean.compare(other.commits(), one.commits()))
                .toList();
        if (pools.isEmpty()) {
            showOnly("There is nothing to commit to, as every pool is on Spot or has no work.");
            return;
        }
        setBar(Ui.row(0, Ui.label("How many VMs should be committed, and for how long?", "strong")));
        setBody(
                new Sheet<>(pools).column("", 1, pool -> table(analysis, pool)).filled(),
                Ui.wrapped(CommitmentChoices.BASIS, "note"));
    }

    private Node table(Analysis analysis, CommitmentChoices of) {
        Sheet<Choice> sheet = new Sheet<>(of.choices())
                .text(of.pool().name(), 24, choice -> choice.base().offer().label())
                .numbers("Committed", 13, choice -> Ui.label(choice.vmsOf(of.pool())))
                .numbers("Hours used", 13, choice -> Ui.label(choice.usedText()))
                .numbers(
                        "Owed after the horizon",
                        19,
                        choice -> Ui.label(
                                choice.base().beyond() < 0.005
                                        ? "–"
                                        : analysis.currency()
                                                .format(choice.base().beyond())))
                .numbers("Cost", 10, choice -> Derivation.number(choice.cost()))
                .numbers(
                        "",
                        22,
                        choice -> choice.chosen()
                                ? Ui.label(choice.remark(), "strong")
                                : Ui.link(
                                        choice.cheapest() ? "Choose the cheapest" : "Choose",
                                        () -> editor.submit(PoolSizes.committing(analysis, of.pool(), choice.base()))))
                .filled();
        return Sheet.remarked(sheet, of.advice(), "note");
    }
}
