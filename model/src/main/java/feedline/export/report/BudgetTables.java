package feedline.export.report;

import feedline.analysis.Analysis;
import feedline.analysis.CostSplit;
import feedline.analysis.cost.Bill;
import feedline.export.report.Table.Column;
import feedline.export.report.Table.Entry;
import feedline.summary.CommitmentChoices;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What each year and each environment costs, and how much to commit. A table that would say nothing has no rows. */
public record BudgetTables(Analysis analysis) {
    public Table byYear() {
        return overYears(
                "Cost by year",
                "Spent on",
                analysis.bill().months().years() < 2
                        ? List.of()
                        : new CostSplit(analysis)
                                .byPurpose().entrySet().stream()
                                        .map(part -> Map.entry(part.getKey().label(), part.getValue()))
                                        .toList());
    }

    public Table byEnvironment() {
        CostSplit split = new CostSplit(analysis);
        return overYears(
                "Cost by environment",
                "Environment",
                split.byEnvironment().size() < 2
                        ? List.of()
                        : split.byEnvironment().stream()
                                .map(each -> Map.entry(each.name(), each.bill()))
                                .toList());
    }

    private Table overYears(String title, String heading, List<Map.Entry<String, Bill>> parts) {
        Bill bill = analysis.bill();
        int years = bill.months().years() < 2 ? 0 : bill.months().years();
        List<Column> columns = new ArrayList<>(List.of(Column.words(heading, 30)));
        for (int year = 0; year < years; year++) {
            columns.add(Column.figures(bill.months().yearName(year), 16));
        }
        columns.add(Column.figures("Total", 16));
        List<List<Entry>> rows = new ArrayList<>();
        parts.forEach(part -> rows.add(row(part.getKey(), part.getValue(), years)));
        if (!rows.isEmpty()) {
            rows.add(row("Total", bill, years).stream()
                    .map(entry -> Entry.bold(entry.text()))
                    .toList());
        }
        return new Table(title, "", columns, rows);
    }

    private static List<Entry> row(String name, Bill bill, int years) {
        List<Entry> row = new ArrayList<>(List.of(Entry.of(name + (bill.isComplete() ? "" : " (incomplete)"))));
        bill.byYear().stream()
                .limit(years)
                .forEach(cost -> row.add(Entry.of(bill.currency().format(cost))));
        row.add(Entry.bold(bill.currency().format(bill.total().doubleValue())));
        return row;
    }

    public Table commitments() {
        record Row(CommitmentChoices of, CommitmentChoices.Choice choice) {}
        List<Row> rows = CommitmentChoices.allIn(analysis).stream()
                .filter(CommitmentChoices::commits)
                .flatMap(pool -> pool.choices().stream().map(choice -> new Row(pool, choice)))
                .toList();
        return Table.of("Commitments", CommitmentChoices.BASIS, rows)
                .words("Pool", 24, row -> row.of.pool().name())
                .words("Offer", 24, row -> row.choice.base().offer().label())
                .figures("VMs committed", 17, row -> row.choice.vmsOf(row.of.pool()))
                .figures("Hours used", 13, row -> row.choice.usedText())
                .figures("Total owed", 13, row -> owed(row.choice.base().owed()))
                .figures("After the horizon", 18, row -> owed(row.choice.base().beyond()))
                .figures("Cost", 12, row -> row.choice.cost().text())
                .bold("Status", 20, row -> row.choice.remark())
                .build();
    }

    private String owed(double amount) {
        return amount < 0.005 ? "–" : analysis.currency().format(amount);
    }
}
