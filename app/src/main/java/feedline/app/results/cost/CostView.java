package feedline.app.results.cost;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Bill;
import feedline.app.editor.Editor;
import feedline.app.results.common.AnalysisView;
import feedline.app.widgets.Derivation;
import feedline.app.widgets.Ui;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import java.util.List;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import org.jspecify.annotations.Nullable;

/** The total, above one view of the bill. */
public final class CostView extends AnalysisView {
    private final FlowPane summary = new FlowPane(12, 2);
    private final Function<Analysis, List<Node>> parts;

    private CostView(Editor editor, Function<Analysis, List<Node>> parts) {
        super(editor);
        this.parts = parts;
        summary.setAlignment(Pos.CENTER_LEFT);
    }

    public static CostView lines(Editor editor) {
        return new CostView(editor, ifBilled(analysis -> List.of(new CostLines(editor, analysis).node())));
    }

    public static CostView breakdown(Editor editor) {
        return new CostView(editor, ifBilled(CostBreakdown::sections));
    }

    public static CostView terms(Editor editor) {
        return new CostView(
                editor,
                analysis -> List.of(
                        new CostTerms(editor, analysis).node(),
                        section(
                                "Not included in the total",
                                Ui.wrapped("•  " + String.join("\n•  ", analysis.exclusions()), "prose"))));
    }

    private static Function<Analysis, List<Node>> ifBilled(Function<Analysis, List<Node>> parts) {
        return analysis -> analysis.bill().lines().isEmpty()
                ? List.of(Ui.wrapped("Nothing in this design is billed yet.", "name"))
                : parts.apply(analysis);
    }

    @Override
    protected void show(Analysis analysis) {
        summarise(analysis);
        setBar(summary);
        setBody(parts.apply(analysis));
    }

    private static String totalOf(Bill bill) {
        if (bill.isComplete()) {
            return bill.currency().cents(bill.total());
        }
        return bill.total().signum() == 0 ? "unknown" : bill.currency().cents(bill.total()) + "+";
    }

    private void summarise(Analysis analysis) {
        Bill bill = analysis.bill();
        Node total = Ui.named("cost-total", Derivation.number(totalOf(bill), analysis.total()));
        summary.getChildren().setAll(Ui.row(8, Ui.label("Total", "strong"), total));
        if (!bill.isComplete()) {
            String missing = "incomplete: " + Format.count(bill.unpriced().size(), "line") + " unpriced";
            summary.getChildren().add(Ui.named("cost-incomplete", Ui.tipped(Ui.label(missing, "error"), missing)));
        }
        if (bill.contingency().signum() > 0) {
            Figure planned = analysis.planned();
            String text = planned.text() + (bill.isComplete() ? "" : "+");
            addFigure(Ui.label("with contingency", "note"), "cost-planned", text, planned);
        }
        if (bill.lines().stream().anyMatch(line -> line.owed() != null)) {
            Figure owed = CostFigures.commitment(analysis).orElse(null);
            Node name = Ui.tipped(
                    Ui.label("commitment", "note"),
                    "The total owed for reservations and savings plans over their full terms");
            addFigure(name, "cost-commitment", owed == null ? "unknown" : owed.text(), owed);
        }
    }

    private void addFigure(Node name, String id, String text, @Nullable Figure figure) {
        summary.getChildren().add(Ui.row(6, name, Ui.named(id, Ui.styled(Derivation.number(text, figure), "quiet"))));
    }
}
