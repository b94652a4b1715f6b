package feedline.app.results.demand;

import feedline.analysis.Analysis;
import feedline.app.editor.Editor;
import feedline.app.results.chart.Chart;
import feedline.app.results.common.AnalysisView;
import feedline.app.results.cost.YearChart;
import feedline.app.widgets.Chooser;
import feedline.app.widgets.Ui;
import feedline.summary.DemandWeek;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** A week of requests by hour in a chosen year, beside the cost of each year; and the waits of job mixes. */
public final class DemandView extends AnalysisView {
    private static final double LOWEST = 120;
    /** The padding of the tab's body. */
    private static final double AROUND = 18;

    private static final double COST_SHARE = 0.34;
    private static final double GAP = 16;
    /** In a narrower tab, the cost goes beneath the week. */
    private static final double SIDE_BY_SIDE = 1040;

    /** In a narrower chart, the legend goes beneath it. */
    private static final double ONE_LINE = 740;

    private final Chooser<String> sources = Chooser.required(0, this::chooseSource);
    private final Chooser<Integer> years = Chooser.required(0, this::chooseYear);

    private final HBox legend = Ui.row(12);
    private final BorderPane week = new BorderPane();
    private final BorderPane cost = Ui.styled(new BorderPane(), "second-chart");
    private final FlowPane both = new FlowPane(GAP, GAP, week, cost);
    private final WaitingPane waiting = new WaitingPane(editor);
    private @Nullable String chosenSource;
    private @Nullable Integer chosenYear;

    public DemandView(Editor editor) {
        super(editor);

        HBox heading = Ui.row(
                8,
                Ui.rigid(Ui.label("Requests per second", "strong")),
                Ui.compact("demand-source", "Requests to", sources.control()),
                Ui.rigid(Ui.compact("demand-year", "Year", years.control())),
                Ui.gap(),
                legend);
        week.setTop(heading);
        Ui.whenNarrower(week, ONE_LINE, narrow -> {
            heading.getChildren().remove(legend);
            week.setBottom(narrow ? legend : null);
            if (!narrow) {
                heading.getChildren().add(legend);
            }
        });
        sources.control().setMaxWidth(150);
        HBox title = Ui.row(0, Ui.label("Cost by year", "strong"));
        title.minHeightProperty().bind(years.control().heightProperty());
        cost.setTop(title);
        for (BorderPane chart : List.of(week, cost)) {
            chart.setMinWidth(0);
            chart.prefHeightProperty().bind(Bindings.max(LOWEST, room().subtract(AROUND)));
        }
        both.setMinWidth(0);
        both.widthProperty().subscribe(width -> divide(Math.floor(width.doubleValue()) - 1));
        both.getStylesheets().add(Chart.STYLE_SHEET);
    }

    public static boolean isRelevantTo(Analysis analysis) {
        return WaitingPane.suits(analysis) || !DemandWeek.sourcesOf(analysis).isEmpty();
    }

    private void divide(double width) {
        boolean beside = width >= SIDE_BY_SIDE;
        cost.setPrefWidth(beside ? Math.floor(width * COST_SHARE) : width);
        week.setPrefWidth(beside ? width - GAP - cost.getPrefWidth() : width);
        cost.pseudoClassStateChanged(PseudoClass.getPseudoClass("beside"), beside);
    }

    @Override
    protected void show(Analysis analysis) {
        List<DemandWeek.Source> all = DemandWeek.sourcesOf(analysis);
        boolean queues = WaitingPane.suits(analysis);
        if (queues) {
            waiting.show(analysis);
        } else {
            waiting.stop();
        }
        if (all.isEmpty() && queues) {
            setBody(waiting);
            return;
        }
        if (all.isEmpty()) {
            showOnly(
                    "No service receives requests yet. Add users from the palette, and link them to a pool with a service or to a hosted model.");
            return;
        }
        DemandWeek.Source source = all.stream()
                .filter(each -> each.id().equals(chosenSource))
                .findFirst()
                .orElse(all.get(0));
        int year = chosenYear != null && source.years().contains(chosenYear) ? chosenYear : source.busiestYear();
        sources.show(
                all.stream()
                        .map(each -> new Chooser.Option<>(each.id(), each.name()))
                        .toList(),
                source.id());
        years.show(source.years(), each -> "Year " + (each + 1), year);
        Ui.show(sources.control(), all.size() > 1);
        WeekChart chart = new WeekChart(source.busiestIn(year), source.changesByMonth());
        legend.getChildren().setAll(chart.legend());
        week.setCenter(chart.chart());
        cost.setCenter(YearChart.of(analysis));
        setBody(queues ? new Node[] {both, waiting} : new Node[] {both});
    }

    @Override
    protected void stop() {
        waiting.stop();
    }

    private void chooseSource(String id) {
        chosenSource = id;
        editor.assessor().analysis().ifPresent(this::show);
    }

    private void chooseYear(int year) {
        chosenYear = year;
        editor.assessor().analysis().ifPresent(this::show);
    }
}
