package feedline.app.results.cost;

import feedline.analysis.Analysis;
import feedline.analysis.CostSplit;
import feedline.analysis.cost.Months;
import feedline.app.results.chart.Columns;
import feedline.app.results.common.AnalysisView;
import feedline.app.results.common.Sheet;
import feedline.app.results.common.Track;
import feedline.app.widgets.Derivation;
import feedline.app.widgets.Ui;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.quantity.Currency;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The total by year, environment, month, component and stage. */
final class CostBreakdown {
    private static final double CHART_HEIGHT = 130;
    private static final double LINE_HEIGHT = 18;

    private CostBreakdown() {}

    /** A split that would have only one part is left out. */
    static List<Node> sections(Analysis analysis) {
        List<Node> sections = new ArrayList<>();
        CostSplit split = new CostSplit(analysis);
        if (analysis.bill().months().years() > 1) {
            sections.add(AnalysisView.section("By year", sized(YearChart.of(analysis))));
        }
        if (split.byEnvironment().size() > 1) {
            sections.add(AnalysisView.section("By environment", byEnvironment(analysis, split)));
        }
        sections.add(AnalysisView.section("By month", byMonth(analysis)));
        sections.add(AnalysisView.section(
                "By component", bars(analysis, analysis.total().operands())));
        if (analysis.costByStage().size() > 1) {
            sections.add(AnalysisView.section("By stage", byStage(analysis)));
        }
        return sections;
    }

    private static Node sized(HBox chart) {
        chart.setMinHeight(CHART_HEIGHT);
        return chart;
    }

    private static Node byEnvironment(Analysis analysis, CostSplit split) {
        Months months = analysis.bill().months();
        double total = analysis.bill().total().doubleValue();
        Sheet<CostSplit.Environment> sheet = new Sheet<>(split.byEnvironment())
                .text("", 20, each -> each.name() + (each.bill().isComplete() ? "" : " (incomplete)"))
                .column("", 36, each -> bar(each.bill().total().doubleValue(), total));
        IntStream.range(0, months.years() > 1 ? months.years() : 0)
                .forEach(year -> sheet.numbers(
                        months.yearName(year),
                        11,
                        each -> Derivation.number(
                                split.inYear(each.name() + ", year " + (year + 1), each.bill(), year))));
        return sheet.numbers("Total", 11, each -> Derivation.number(each.bill().figure(each.name())))
                .numbers(
                        "Share",
                        8,
                        each -> Ui.label(
                                total > 0 ? Format.percent(each.bill().total().doubleValue() / total) : "", "note"))
                .filled();
    }

    private static Node byStage(Analysis analysis) {
        List<Figure> stages = new ArrayList<>();
        analysis.costByStage().forEach((stage, cost) -> {
            List<Figure> parts = new ArrayList<>();
            analysis.accounts().forEach(account -> {
                double share = account.stages().getOrDefault(stage, 0.0);
                if (share > 0 && account.bill().total().signum() > 0) {
                    parts.add(partOf(account.bill().figure(account.name()), share, "stage"));
                }
            });
            stages.add(Figure.solved(
                    stage.label(), cost, analysis.currency(), "each component's cost in this stage", parts));
        });
        return bars(analysis, stages);
    }

    private static Figure partOf(Figure whole, double share, String period) {
        return Figure.product(
                whole.label(),
                whole.dimension(),
                whole,
                Figure.solved("Share in this " + period, share, Dimension.SHARE, "from its use on the timeline"));
    }

    private static Node bars(Analysis analysis, List<Figure> parts) {
        double total = analysis.bill().total().doubleValue();
        double most = parts.stream().mapToDouble(Figure::value).max().orElse(0);
        List<Figure> largestFirst = parts.stream()
                .sorted(Comparator.comparingDouble(Figure::value).reversed())
                .toList();
        return new Sheet<>(largestFirst)
                .text("", 24, Figure::label)
                .column("", 54, part -> bar(part.value(), most))
                .numbers("", 10, Derivation::number)
                .numbers("", 12, part -> Ui.label(total > 0 ? Format.percent(part.value() / total) : "", "note"))
                .filled();
    }

    private static Node bar(double cost, double most) {
        Track track = new Track(LINE_HEIGHT);
        return cost > 0 ? track.bar(Ui.styled(new Region(), "block", "spend"), 0, cost / most, 2) : track;
    }

    private static Node byMonth(Analysis analysis) {
        List<Double> months = analysis.bill().byMonth();
        Values settings = analysis.design().settings();
        double reserve = 1 + analysis.bill().contingency().doubleValue();
        Optional<Double> monthly = settings.find(Settings.MONTHLY_BUDGET).map(budget -> budget / reserve);
        Optional<Double> line =
                monthly.or(() -> settings.find(Settings.BUDGET).map(budget -> budget / reserve / months.size()));
        double most = monthly.orElse(Double.POSITIVE_INFINITY);
        HBox chart = Columns.of(
                IntStream.range(0, months.size())
                        .mapToObj(month -> monthFigure(analysis, month, months.get(month)))
                        .toList(),
                IntStream.rangeClosed(1, months.size())
                        .mapToObj(Integer::toString)
                        .toList(),
                List.of(
                        new Columns.Series(
                                "Cost",
                                "series-1",
                                months.stream()
                                        .map(cost -> cost > most ? 0 : cost)
                                        .toList()),
                        new Columns.Series(
                                "Over the budget",
                                "data",
                                months.stream()
                                        .map(cost -> cost > most ? cost : 0)
                                        .toList())),
                line,
                analysis.currency()::format);
        String caption = budgetWords(settings, analysis.bill().plannedByMonth())
                + (reserve > 1 ? " The line leaves room for the contingency." : "");
        return new VBox(2, Ui.named("by-month", sized(chart)), Ui.wrapped(caption, "note"));
    }

    private static Figure monthFigure(Analysis analysis, int month, double cost) {
        List<Figure> parts = analysis.bill().lines().stream()
                .filter(line -> line.byMonth().get(month) > 0)
                .flatMap(line -> line.figure().stream()
                        .map(whole -> partOf(
                                whole.named(analysis.nameOf(line.component()) + ": " + whole.label()),
                                line.byMonth().get(month),
                                "month")))
                .toList();
        return Figure.solved(
                "Month " + (month + 1), cost, analysis.currency(), "each priced line's cost in this month", parts);
    }

    private static String budgetWords(Values settings, List<Double> months) {
        Currency currency = settings.get(Settings.CURRENCY);
        Optional<Double> monthly = settings.find(Settings.MONTHLY_BUDGET);
        if (monthly.isPresent()) {
            int over =
                    (int) months.stream().filter(cost -> cost > monthly.get()).count();
            return "The dashed line is the budget of " + currency.format(monthly.get()) + " a month; "
                    + (over == 0 ? "no month exceeds it." : "it is exceeded in " + Format.count(over, "month") + ".");
        }
        return settings.find(Settings.BUDGET)
                .map(budget -> "The dashed line spreads the budget of " + currency.format(budget) + " evenly; "
                        + runsOut(currency, budget, months))
                .orElse("Enter a budget in the design settings to see it here.");
    }

    private static String runsOut(Currency currency, double budget, List<Double> months) {
        double spent = 0;
        for (int month = 0; month < months.size(); month++) {
            spent += months.get(month);
            if (spent > budget) {
                return "it runs out in month " + (month + 1) + ".";
            }
        }
        return "the priced lines leave " + currency.format(budget - spent) + ".";
    }
}
