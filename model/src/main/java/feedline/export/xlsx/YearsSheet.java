package feedline.export.xlsx;

import static feedline.export.xlsx.Grid.at;

import feedline.analysis.Analysis;
import feedline.analysis.CostSplit;
import feedline.analysis.cost.Months;
import feedline.export.report.Table.Column;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.commons.collections4.ListUtils;

/** The total by year, divided by what it is spent on and by environment. */
record YearsSheet(Grid grid, Analysis analysis) {

    void write(WorkingsSheet workings) {
        CostSplit split = new CostSplit(analysis);
        List<Integer> widths = new ArrayList<>(List.of(30));
        widths.addAll(Collections.nCopies(analysis.bill().months().years() + 1, 18));
        grid.widths(widths);
        grid.printAcrossPages(1, widths.size());
        grid.title(
                "Cost by year and environment",
                "In " + analysis.currency().words() + ", after discount, before contingency.");

        List<CostSplit.Purpose> purposes = List.copyOf(split.byPurpose().keySet());
        List<String> environments =
                split.byEnvironment().stream().map(CostSplit.Environment::name).toList();
        workings.writeYears(
                item -> purposes.indexOf(split.purposeOf(item.first())),
                item -> environments.indexOf(environments.stream()
                        .filter(split.environmentOf(item.component())::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow()));
        int end = table(
                4,
                "Spent on",
                purposes.stream().map(CostSplit.Purpose::label).toList(),
                part -> year -> workings.costOfPurpose(part, year));
        if (split.hasEnvironments()) {
            table(end + 2, "Environment", environments, part -> year -> workings.costOfEnvironment(part, year));
        }
    }

    /** Gives the row of its total. */
    private int table(int headings, String heading, List<String> names, IntFunction<IntFunction<String>> cost) {
        Months months = analysis.bill().months();
        int years = months.years();
        Look money = Look.money(analysis.currency());
        grid.headings(headings, 0, List.of(Column.words(heading, 0)));
        grid.headings(
                headings,
                1,
                ListUtils.union(
                        new PeriodNames(analysis.design(), months).yearColumns(), List.of(Column.figures("Total", 0))));
        int total = headings + names.size() + 1;
        for (int column = 1; column <= years + 1; column++) {

            for (int part = 0; part < names.size(); part++) {
                int row = headings + 1 + part;
                grid.formula(
                        row,
                        column,
                        column > years
                                ? Grid.sum(at(row, 1), at(row, years))
                                : cost.apply(part).apply(column - 1),
                        column > years ? money.strong() : money);
            }
            grid.formula(total, column, Grid.sum(at(headings + 1, column), at(total - 1, column)), money.total());
        }
        for (int part = 0; part < names.size(); part++) {
            grid.text(headings + 1 + part, 0, names.get(part), Look.WORDS);
        }
        grid.formula(total, 0, DefinedNames.markedIfIncomplete("Total"), Look.WORDS.total());
        grid.alarm(total, total, 0, years + 1, DefinedNames.UNPRICED + ">0");
        return total;
    }
}
