package feedline.export.xlsx;

import static feedline.export.xlsx.Grid.at;

import feedline.analysis.Account;
import feedline.drawing.style.Ink;
import feedline.export.report.Review;
import feedline.export.report.Table.Column;
import feedline.kind.role.Stage;
import java.util.List;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xddf.usermodel.chart.XDDFDataSource;
import org.apache.poi.xddf.usermodel.chart.XDDFDataSourcesFactory;
import org.apache.poi.xssf.usermodel.XSSFChart;

/** The total divided three ways, side by side. */
record CostSheet(Grid grid, Review review) {
    /** The first column of each table. */
    static final int BY_MONTH = 0;

    static final int BY_STAGE = 4;
    static final int BY_COMPONENT = 8;

    private static final int HEADINGS = 4;

    void write(WorkingsSheet workings) {
        grid.widths(List.of(18, 17, 17, 3, 18, 17, 9, 3, 22, 17, 9, 15));
        grid.title(
                "Cost by month, stage and component",
                "In " + review.bill().currency().words()
                        + ", after discount, before contingency. A month is 730 hours.");
        grid.headings(HEADINGS, BY_MONTH, columns("Month", "Running total"));
        for (int month = 0; month < rowsIn(BY_MONTH); month++) {
            int row = HEADINGS + 1 + month;
            int number = month + 1;
            periods()
                    .monthName(month)
                    .ifPresentOrElse(
                            name -> grid.text(row, BY_MONTH, name, Look.WORDS),
                            () -> grid.number(row, BY_MONTH, number, Look.INDEX));
            grid.formula(row, BY_MONTH + 1, workings.costIn(month), money());
            String soFar = Grid.sum(Grid.fixed(HEADINGS + 1, BY_MONTH + 1), at(row, BY_MONTH + 1));
            grid.formula(row, BY_MONTH + 2, soFar, money());
        }
        grid.headings(HEADINGS, BY_STAGE, columns("Stage", "Share"));
        int row = HEADINGS;
        for (Stage stage : stages()) {
            part(++row, BY_STAGE, stage.label(), workings.costOf(stage));
        }
        grid.headings(HEADINGS, BY_COMPONENT, columns("Component", "Share"));
        row = HEADINGS;
        for (Account component : review.charged()) {
            part(++row, BY_COMPONENT, component.name(), workings.costOf(component.id()));
            String warning = "IF(" + workings.unpricedOf(component.id()) + ">0,\"Price missing\",\"\")";
            grid.formula(row, BY_COMPONENT + 3, warning, Look.PLAIN.strong().in(Ink.BAD));
        }
        List.of(BY_MONTH, BY_STAGE, BY_COMPONENT).forEach(this::sum);
        grid.freeze(HEADINGS, 0);
    }

    private static List<Column> columns(String first, String last) {
        return List.of(Column.words(first, 0), Column.figures("Cost", 0), Column.figures(last, 0));
    }

    private void part(int row, int table, String name, String cost) {
        grid.text(row, table, name, Look.WORDS);
        grid.formula(row, table + 1, cost, money());
        String share = "IF(" + DefinedNames.TOTAL + ">0," + at(row, table + 1) + "/" + DefinedNames.TOTAL + ",0)";
        grid.formula(row, table + 2, share, Look.SHARE);
    }

    private void sum(int table) {
        int row = HEADINGS + rowsIn(table) + 1;
        grid.formula(row, table, DefinedNames.markedIfIncomplete("Total"), Look.WORDS.total());
        grid.formula(row, table + 1, Grid.sum(at(HEADINGS, table + 1), at(row - 1, table + 1)), money().total());
        grid.cell(row, table + 2, Look.WORDS.total());
        grid.alarm(row, row, table, table + 2, DefinedNames.UNPRICED + ">0");
    }

    private PeriodNames periods() {
        return new PeriodNames(review.design(), review.bill().months());
    }

    private Look money() {
        return Look.money(review.bill().currency());
    }

    String highestMonth() {
        return "MAX(" + grid.range(HEADINGS + 1, HEADINGS + rowsIn(BY_MONTH), BY_MONTH + 1, BY_MONTH + 1) + ")";
    }

    /** Plots the first rows of a table. The formulas must have their values by now, for the chart keeps a copy. */
    void plot(XSSFChart chart, int table, int mostRows) {
        int last = HEADINGS - 1 + Math.min(mostRows, rowsIn(table));
        CellRangeAddress names = new CellRangeAddress(HEADINGS, last, table, table);
        CellRangeAddress cells = new CellRangeAddress(HEADINGS, last, table + 1, table + 1);
        var amounts = XDDFDataSourcesFactory.fromNumericCellRange(grid.sheet(), cells);
        XDDFDataSource<?> labels = table == BY_MONTH && periods().monthName(0).isEmpty()
                ? XDDFDataSourcesFactory.fromNumericCellRange(grid.sheet(), names)
                : XDDFDataSourcesFactory.fromStringCellRange(grid.sheet(), names);
        BarChart.plot(chart, table == BY_MONTH, labels, amounts, review.bill().currency(), 9);
    }

    int rowsIn(int table) {
        return switch (table) {
            case BY_MONTH -> review.bill().months().count();
            case BY_STAGE -> stages().size();
            default -> review.charged().size();
        };
    }

    /** Also those that cost nothing until a missing price is typed in. */
    private List<Stage> stages() {
        return review.charged().stream()
                .flatMap(component -> component.stages().keySet().stream())
                .distinct()
                .sorted()
                .toList();
    }
}
