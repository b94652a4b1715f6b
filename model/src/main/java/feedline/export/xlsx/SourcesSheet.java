package feedline.export.xlsx;

import feedline.analysis.cost.CostLine;
import feedline.catalog.Citation;
import feedline.export.report.Table.Column;
import java.util.List;
import java.util.Optional;

/** Where each price was read, for an auditor. The addresses stay out of the sheets that a manager reads. */
record SourcesSheet(Grid grid, List<BillRow> items) {
    private static final int HEADINGS = 4;
    private static final List<Column> COLUMNS = List.of(
            Column.words("Line", 8),
            Column.words("Item", 32),
            Column.words("SKU", 30),
            Column.words("Region", 14),
            Column.words("Price source", 22),
            Column.words("Price date", 12),
            Column.words("Read from", 46));

    void write() {
        grid.widthsOf(COLUMNS);
        grid.title("Price sources", "Where the price of each line of the bill of materials was read.");
        grid.headings(HEADINGS, 0, COLUMNS);
        for (BillRow item : items) {
            int row = HEADINGS + item.number();
            CostLine line = item.first();
            Optional<Citation> source = line.citation();
            List<String> texts = List.of(
                    item.title(),
                    line.item(),
                    line.region().name(),
                    source.map(Citation::undated).orElse("No list price is known."),
                    source.map(Citation::asOf).orElse(""),
                    source.map(Citation::address).orElse(""));
            grid.number(row, 0, item.number(), Look.INDEX);
            for (int index = 0; index < texts.size(); index++) {
                grid.text(row, 1 + index, texts.get(index), Look.WORDS);
            }
        }
        grid.freeze(HEADINGS, 0);
    }
}
