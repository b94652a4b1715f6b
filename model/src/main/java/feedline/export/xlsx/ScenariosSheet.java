package feedline.export.xlsx;

import feedline.analysis.cost.Bill;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.drawing.style.Ink;
import feedline.explore.compare.Comparison;
import feedline.explore.compare.Criterion;
import feedline.export.report.Review;
import feedline.export.report.Table;
import java.util.List;
import org.apache.poi.ss.usermodel.HorizontalAlignment;

/** The scenarios side by side, and their totals as numbers. Their names stay in cells, and never name a sheet. */
record ScenariosSheet(Grid grid, Review review, Comparison comparison) {
    private static final int HEADINGS = 4;
    private static final int TOTAL = 1;
    private static final int CHANGE = 2;
    private static final int BASIS = 3;
    private static final List<Table.Column> TOTALS = List.of(
            Table.Column.words("Scenario", 0),
            Table.Column.figures("Total", 0),
            Table.Column.figures("Against the baseline", 0),
            Table.Column.words("Basis", 0));

    void write(Table table) {
        grid.widthsToPrint(table.columns());
        grid.title(
                table.title(),
                "The total of \"" + review.title()
                        + "\" follows this workbook's yellow cells. All else is as exported.");
        int row = grid.table(HEADINGS, table);
        withdrawOnceEdited(table);
        grid.text(row + 1, 0, table.columns().size() - 1, table.remark(), Look.REMARK.wrapping());
        totals(row + 3);
    }

    /** The exported scenario's cost, and each comparison with it, give way to the live totals beneath. */
    private void withdrawOnceEdited(Table table) {
        int column = 1 + comparison.criteria().indexOf(Criterion.COST);
        int row = 0;
        for (int scenario = 0; scenario < comparison.scenarios().size(); scenario++) {
            if (isExported(scenario)) {
                withdraw(table, row, column);
            }
            row++;
            if (scenario != comparison.baseline()) {
                if (isExported(scenario) || isExported(comparison.baseline())) {
                    withdraw(table, row, column);
                }
                row++;
            }
        }
    }

    private void withdraw(Table table, int row, int column) {
        String exported = table.rows().get(row).get(column).text().replace("\"", "\"\"");
        grid.sheet()
                .getRow(HEADINGS + row)
                .getCell(column)
                .setCellFormula(
                        "IF(" + DefinedNames.isEdited(review.bill()) + ",\"edited: see below\",\"" + exported + "\")");
    }

    private boolean isExported(int scenario) {
        return comparison
                .scenarios()
                .get(scenario)
                .design()
                .equals(review.analysis().design());
    }

    private void totals(int top) {
        grid.text(top, 0, "Totals, to the cent", Look.SECTION);
        grid.headings(top + 1, 0, TOTALS);
        int first = top + 2;
        for (int index = 0; index < comparison.scenarios().size(); index++) {
            Comparison.Scenario scenario = comparison.scenarios().get(index);
            Comparison.Cell cost = comparison.cell(index, Criterion.COST);
            Bill bill = scenario.analysis().bill();
            Values settings = scenario.design().settings();
            Look words = Look.WORDS.aligned(HorizontalAlignment.RIGHT);
            int row = first + index;
            grid.text(row, 0, scenario.name(), Look.WORDS.strong());
            if (isExported(index)) {
                grid.formula(
                        row,
                        TOTAL,
                        "IF(" + DefinedNames.UNPRICED + ">0,\"incomplete\"," + DefinedNames.TOTAL + ")",
                        Look.NUMBER);
            } else if (bill.isComplete()) {
                grid.number(row, TOTAL, bill.total().doubleValue(), Look.NUMBER);
            } else {
                grid.text(row, TOTAL, "incomplete", words.in(Ink.BAD));
            }
            if (cost.change() != null) {
                String change = Grid.at(row, TOTAL) + "-" + Grid.fixed(first + comparison.baseline(), TOTAL);
                grid.formula(
                        row,
                        CHANGE,
                        "IFERROR(" + change + ",\"not compared\")",
                        Look.WORDS.as("+#,##0.00;-#,##0.00;0.00"));
            } else {
                grid.text(row, CHANGE, index == comparison.baseline() ? "baseline" : "not compared", words);
            }
            grid.text(row, BASIS, bill.currency() + ", over " + settings.get(Settings.HORIZON), Look.WORDS);
        }
    }
}
