package feedline.export.xlsx;

import static feedline.export.xlsx.Grid.at;

import feedline.analysis.cost.CostLine;
import feedline.catalog.Citation;
import feedline.drawing.style.Ink;
import feedline.export.report.Table.Column;
import feedline.quantity.Currency;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** The bill of materials, from which every other sum of money follows. */
record MaterialsSheet(Grid grid, List<BillRow> items, Currency currency) {
    private static final String NO_PRICE = "No price";
    private static final int HEADINGS = 6;

    private static final List<Column> COLUMNS = new ArrayList<>();
    private static final int LINE = next(Column.words("Line", 7));
    private static final int COMPONENT = next(Column.words("Component", 14));
    private static final int ITEM = next(Column.words("Item", 23));
    private static final int COUNT = next(Column.figures("Quantity", 12));
    private static final int COUNTED = next(Column.words("Counted in", 11));
    private static final int HOURS = next(Column.figures("Hours", 10));
    static final int BILLED = next(Column.figures("Billed quantity", 14));
    private static final int UNIT = next(Column.words("Unit", 12));
    private static final int LISTED = next(Column.figures("List price", 12));
    private static final int PRICE = next(Column.figures("Unit price", 12));
    static final int AMOUNT = next(Column.figures("Amount", 14));
    static final int DISCOUNT = next(Column.figures("Discount", 10));
    static final int NET = next(Column.figures("After discount", 14));
    private static final int SKU = next(Column.words("SKU", 40));
    private static final int REGION = next(Column.words("Region", 15));
    private static final int SOURCE = next(Column.words("Price source", 36));
    private static final int DATE = next(Column.words("Price date", 14));

    private static int next(Column column) {
        COLUMNS.add(column);
        return COLUMNS.size() - 1;
    }

    void write(BandsSheet bands) {
        Look money = Look.money(currency);
        grid.widthsOf(COLUMNS);
        grid.sheet()
                .setColumnHidden(
                        LISTED, items.stream().noneMatch(item -> item.first().isConverted()));
        grid.title("Bill of materials", "In " + currency.words() + ". Type over the yellow cells.");
        String remark =
                "Billed quantity × unit price = amount. A grey price is the average of its price bands. Hours do not follow the quantity: only Feedline can work them out.";
        grid.text(2, COUNT, NET, remark, Look.REMARK.wrapping());
        grid.headings(HEADINGS, 0, COLUMNS);
        items.forEach(item -> write(item, HEADINGS + item.number(), bands));
        grid.span(3, LINE, ITEM, Look.WORDS.total()).setCellFormula(DefinedNames.markedIfIncomplete("Total"));
        grid.text(4, LINE, ITEM, "Subtotal of the lines that the filters show", Look.WORDS);
        for (int column = COUNT; column < NET; column++) {
            grid.cell(3, column, Look.WORDS.total());
            grid.cell(4, column, Look.WORDS);
        }
        for (int column : List.of(AMOUNT, NET)) {
            grid.formula(3, column, sumOf(column), money.total());
            grid.formula(4, column, "SUBTOTAL(9," + column(column) + ")", money);
        }
        grid.height(5, 8);
        grid.alarm(3, 3, LINE, NET, DefinedNames.UNPRICED + ">0");
        grid.alarm(HEADINGS, lastRow(), LINE, DATE, "$" + at(HEADINGS, NET) + "=\"" + NO_PRICE + "\"");
        grid.freeze(HEADINGS, ITEM + 1);
        grid.filter(HEADINGS, lastRow(), DATE);
        // All the columns on one page would be too small to read, and the sheet of sources prints the rest.
        XSSFWorkbook book = grid.sheet().getWorkbook();
        book.setPrintArea(book.getSheetIndex(grid.sheet()), LINE, NET, 0, lastRow() - 1);
    }

    private void write(BillRow item, int row, BandsSheet bands) {
        CostLine line = item.first();
        Decimals decimals = item.decimals();
        grid.number(row, LINE, item.number(), Look.INDEX);
        grid.text(row, COMPONENT, item.account().name(), Look.WORDS);
        grid.text(row, ITEM, item.description(), Look.WORDS);
        grid.input(
                row,
                COUNT,
                item.count().number(),
                countLook(item.count().number().doubleValue()));
        grid.text(row, COUNTED, item.count().noun(), Look.WORDS);
        grid.cell(row, HOURS, Look.NUMBER);
        item.hours().ifPresent(hours -> grid.input(row, HOURS, hours.number(), Look.NUMBER));
        String byHours = item.hours().isPresent() ? "*" + at(row, HOURS) : "";
        grid.formula(row, BILLED, at(row, COUNT) + byHours + item.conversion(), decimals.quantity());
        grid.cell(row, LISTED, Look.WORDS);
        grid.text(row, UNIT, line.unit(), Look.WORDS);
        if (item.isGraduated()) {
            String average =
                    "IF(AND(ISNUMBER(%1$s),%2$s>0),%1$s/%2$s,\"by band\")".formatted(at(row, AMOUNT), at(row, BILLED));
            grid.formula(row, PRICE, average, decimals.price(currency).in(Ink.MUTED));
            grid.formula(row, AMOUNT, bands.amountOf(item, at(row, LINE), NO_PRICE), Look.money(currency));
        } else {
            Number price = item.bands().isEmpty() ? null : item.bands().get(0).amount();
            if (line.isConverted()) {
                grid.input(row, LISTED, price, item.priceLook());
                ifKnown(row, PRICE, LISTED, at(row, LISTED) + item.exchange(), decimals.price(currency));
            } else {
                grid.input(row, PRICE, price, decimals.price(currency));
            }
            ifKnown(row, AMOUNT, PRICE, at(row, BILLED) + "*" + at(row, PRICE), Look.money(currency));
        }
        if (!line.discount().scope().equals(CostLine.Discount.OWN)) {
            grid.formula(row, DISCOUNT, DefinedNames.of(line.discount()), Look.SHARE);
        } else {
            grid.input(row, DISCOUNT, line.discount().share(), Look.SHARE);
        }
        ifKnown(row, NET, AMOUNT, at(row, AMOUNT) + "*(1-" + at(row, DISCOUNT) + ")", Look.money(currency));
        Look small = Look.WORDS.sized(9).in(Ink.MUTED);
        grid.text(row, SKU, line.item(), small);
        grid.text(row, REGION, line.region().name(), small);
        Optional<Citation> source = line.citation();
        String origin = source.map(Citation::undated).orElse("No list price is known. Type one under Unit price.");
        grid.text(row, SOURCE, origin, small);
        grid.text(row, DATE, source.map(Citation::asOf).orElse(""), small);
    }

    /** Billions of operations would not fit the column with decimals, which mean nothing there. */
    private static Look countLook(double count) {
        return Look.WORDS.as(count < 100 ? "#,##0.00##" : count < 1e7 ? "#,##0.00" : "#,##0");
    }

    /** Writes an amount that reads "No price" unless the column that it needs holds a number. */
    private void ifKnown(int row, int column, int needed, String amount, Look look) {
        String formula = "IF(ISNUMBER(" + at(row, needed) + ")," + amount + ",\"" + NO_PRICE + "\")";
        grid.formula(row, column, formula, look);
    }

    // The rest are formulas for other sheets. A line is named by a cell that holds its number.

    String sumOf(int column) {
        return "SUM(" + column(column) + ")";
    }

    String unpriced() {
        return "COUNTIF(" + column(NET) + ",\"" + NO_PRICE + "\")";
    }

    Lookup isUnpriced(BillRow item, String line) {
        return new Lookup(
                "COUNTIFS(" + column(LINE) + "," + line + "," + column(NET) + ",\"" + NO_PRICE + "\")",
                "COUNTIF(" + cell(item, NET) + ",\"" + NO_PRICE + "\")");
    }

    Lookup lookUp(BillRow item, String line, int column) {
        return new Lookup(
                "SUMIF(" + column(LINE) + "," + line + "," + column(column) + ")", "SUM(" + cell(item, column) + ")");
    }

    private String cell(BillRow item, int column) {
        return grid.range(HEADINGS + item.number(), HEADINGS + item.number(), column, column);
    }

    /** With its heading, which sums pass over, so that an empty bill has a range too. */
    private String column(int column) {
        return grid.range(HEADINGS, lastRow(), column, column);
    }

    private int lastRow() {
        return HEADINGS + items.size();
    }
}
