package feedline.export.report;

import feedline.analysis.cost.Bill;
import feedline.analysis.cost.CostLine;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.drawing.diagram.Diagram;
import feedline.export.report.Table.Column;
import feedline.export.report.Table.Entry;
import feedline.quantity.Currency;
import feedline.quantity.Format;
import feedline.quantity.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The bill, for formats that cannot calculate. */
public record CostTables(Review review) {
    private static final List<Column> COLUMNS = List.of(
            Column.words("Component", 18),
            Column.words("Item", 35),
            Column.figures("Quantity", 12),
            Column.words("Unit", 16),
            Column.figures("Unit price", 14),
            Column.figures("Discount", 10),
            Column.figures("Amount", 16));

    /** The bill, and then its totals by year and by environment. */
    List<Table> all() {
        BudgetTables tables = new BudgetTables(review.analysis());
        return List.of(lines(), tables.byYear(), tables.byEnvironment());
    }

    /** The total in a sentence or two, against any budget. */
    public String summary() {
        Bill bill = review.bill();
        Values settings = review.design().settings();
        List<String> sentences = new ArrayList<>();
        boolean discounted =
                bill.lines().stream().anyMatch(line -> line.discount().share().signum() > 0);
        sentences.add(currency().cents(bill.total()) + " over " + settings.get(Settings.HORIZON)
                + (discounted ? ", after discount." : ", before any discount."));
        if (!bill.isComplete()) {
            sentences.add(
                    "Incomplete: no price for " + Format.count(bill.unpriced().size(), "line") + ".");
        }
        if (bill.contingency().signum() > 0) {
            sentences.add("With " + percent(bill.contingency()) + " contingency, "
                    + currency().cents(bill.planned()) + ".");
        }
        settings.find(Settings.BUDGET)
                .ifPresent(budget -> sentences.add("The budget is " + currency().format(budget) + "."));
        settings.find(Settings.MONTHLY_BUDGET)
                .ifPresent(budget -> sentences.add(
                        "The most expensive month costs " + currency().format(Collections.max(bill.plannedByMonth()))
                                + ", against a monthly budget of " + currency().format(budget) + "."));
        bill.commitment()
                .filter(owed -> owed.signum() > 0)
                .ifPresent(owed ->
                        sentences.add("Commitments total " + currency().cents(owed) + " over their full terms."));
        return String.join(" ", sentences);
    }

    private Table lines() {
        List<List<Entry>> rows = new ArrayList<>();
        review.charged().forEach(component -> component.bill().lines().forEach(line -> rows.add(rowOf(line))));
        Bill bill = review.bill();
        rows.add(sumRow("Total", bill.total()));
        if (bill.contingency().signum() > 0) {
            BigDecimal contingency = bill.planned().subtract(bill.total());
            rows.add(sumRow("Contingency, " + percent(bill.contingency()), contingency));
            rows.add(sumRow("With contingency", bill.planned()));
        }
        return new Table("Bill of materials", summary() + " " + priceNote(), COLUMNS, rows);
    }

    private List<Entry> sumRow(String label, BigDecimal sum) {
        Diagram.Tone tone = review.bill().isComplete() ? Diagram.Tone.NEUTRAL : Diagram.Tone.BAD;
        List<Entry> row = new ArrayList<>(Collections.nCopies(COLUMNS.size(), Entry.of("")));
        row.set(0, Entry.bold(marked(label)).in(tone));
        row.set(row.size() - 1, Entry.bold(currency().cents(sum)).in(tone));
        return row;
    }

    private List<Entry> rowOf(CostLine line) {
        BigDecimal discount = line.discount().share();
        Entry missing = Entry.bold("No price").in(Diagram.Tone.BAD);
        return List.of(
                Entry.of(review.analysis().nameOf(line.component())),
                Entry.of(line.description()),
                Entry.of(Format.number(line.quantity().value().doubleValue())),
                Entry.of(line.unit()),
                line.unitPrice() == null ? missing : Entry.of(currency().price(line.unitPrice())),
                Entry.of(discount.signum() == 0 ? "–" : percent(discount)),
                line.net().map(net -> Entry.of(currency().cents(net))).orElse(missing));
    }

    private String priceNote() {
        Bill bill = review.bill();
        boolean converted = bill.lines().stream().anyMatch(CostLine::isConverted);
        return bill.priceDates().map(dates -> "Prices as of " + dates + ". ").orElse("")
                + (converted ? "Converted at " + review.design().exchange().rateWords() + ". " : "")
                + "Quantities are rounded here; the workbook has them in full, with the source of each price.";
    }

    public static String percent(BigDecimal share) {
        return Numbers.plain(share.movePointRight(2)) + "%";
    }

    private Currency currency() {
        return review.bill().currency();
    }

    private String marked(String label) {
        return review.bill().isComplete() ? label : label + " (incomplete)";
    }
}
