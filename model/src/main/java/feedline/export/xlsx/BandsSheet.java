package feedline.export.xlsx;

import static feedline.export.xlsx.Grid.at;

import feedline.analysis.cost.Months;
import feedline.analysis.cost.SharedBands;
import feedline.export.report.Table.Column;
import feedline.quantity.Numbers;
import feedline.quantity.Rounding;
import feedline.quantity.Span;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.collections4.ListUtils;

/** Runs the quantity of each graduated price through its bands, month by month. */
final class BandsSheet {
    private static final int HEADINGS = 4;

    private static final int LINE = 0;
    private static final int ITEM = 1;
    private static final int FROM = 2;
    private static final int PRICE = 3;
    private static final int QUANTITY = 4;
    private static final int CONVERTED = 5;
    private static final int AMOUNT = 6;
    private static final int FIRST_MONTH = 7;
    private static final List<Column> COLUMNS = List.of(
            Column.words("Line", 7),
            Column.words("Item", 38),
            Column.figures("From, in a month", 15),
            Column.figures("Unit price", 14),
            Column.figures("Quantity in band", 15),
            Column.figures("Converted price", 15),
            Column.figures("Amount", 15));

    private final Grid grid;
    private final List<BillRow> items;
    private final Months months;

    /** By the number of items that come before. */
    private final int[] bandsBefore;

    /** The items that climb the same bands, and for each the row of their total. */
    private final List<List<BillRow>> sharing;

    private final Map<Integer, Integer> totalRows = new HashMap<>();

    BandsSheet(Grid grid, List<BillRow> items, Months months) {
        this.grid = grid;
        this.items = items;
        this.months = months;
        bandsBefore = new int[items.size() + 1];
        for (BillRow item : items) {
            bandsBefore[item.number()] = bandsBefore[item.number() - 1]
                    + (item.isGraduated() ? item.bands().size() : 0);
        }
        Map<SharedBands.Key, List<BillRow>> byKey = new LinkedHashMap<>();
        items.forEach(item -> SharedBands.keyOf(item.first())
                .ifPresent(key ->
                        byKey.computeIfAbsent(key, absent -> new ArrayList<>()).add(item)));
        sharing = byKey.values().stream()
                .filter(group -> group.size() > 1 && group.stream().anyMatch(BillRow::isGraduated))
                .toList();
        int row = sharingTitleRow();
        for (List<BillRow> group : sharing) {
            row += group.size() + 1;
            for (BillRow item : group) {
                totalRows.put(item.number(), row);
            }
        }
    }

    private int sharingTitleRow() {
        return HEADINGS + bandsBefore[items.size()] + 2;
    }

    void write(WorkingsSheet workings) {
        List<Column> columns = ListUtils.union(COLUMNS, WorkingsSheet.monthColumns(months));
        List<BillRow> graduated = items.stream().filter(BillRow::isGraduated).toList();
        grid.widthsOf(columns);
        grid.sheet()
                .setColumnHidden(
                        CONVERTED,
                        graduated.stream().noneMatch(item -> item.first().isConverted()));
        grid.title(
                "Price bands",
                graduated.isEmpty()
                        ? "No line has a graduated price."
                        : "Each band prices part of a month's quantity.");
        grid.headings(HEADINGS, 0, columns);
        for (BillRow item : graduated) {
            for (int band = 0; band < item.bands().size(); band++) {
                write(item, band, workings);
            }
        }
        writeSharing(workings);
        grid.freeze(HEADINGS, ITEM + 1);
        grid.printAcrossPages(FROM, columns.size());
    }

    private void writeSharing(WorkingsSheet workings) {
        int row = sharingTitleRow();
        if (!sharing.isEmpty()) {
            grid.text(row, ITEM, "Quantities that share their bands pro rata", Look.SECTION);
        }
        for (List<BillRow> group : sharing) {
            int first = row + 1;
            for (BillRow item : group) {
                row++;
                grid.number(row, LINE, item.number(), Look.INDEX);
                grid.text(row, ITEM, item.title(), Look.WORDS);
                for (int month = 0; month < months.count(); month++) {
                    grid.formula(row, FIRST_MONTH + month, workings.quantityIn(item, month), Look.NUMBER);
                }
            }
            row++;
            grid.text(row, ITEM, "Together", Look.WORDS);
            for (int column = FIRST_MONTH; column < FIRST_MONTH + months.count(); column++) {
                grid.formula(row, column, Grid.sum(at(first, column), at(row - 1, column)), Look.NUMBER);
            }
        }
    }

    private void write(BillRow item, int band, WorkingsSheet workings) {
        int row = firstRowOf(item) + band;
        Decimals decimals = item.decimalsIn(band);
        grid.number(row, LINE, item.number(), Look.INDEX);
        grid.text(row, ITEM, item.title() + " (" + item.first().unit() + ")", Look.WORDS);
        grid.input(row, FROM, item.bands().get(band).from(), Look.WORDS.as("#,##0"));
        grid.input(row, PRICE, item.bands().get(band).amount(), item.priceLook());
        grid.formula(
                row,
                QUANTITY,
                Grid.sum(at(row, FIRST_MONTH), at(row, FIRST_MONTH + months.count() - 1)),
                decimals.quantity());
        grid.formula(
                row,
                CONVERTED,
                at(row, PRICE) + item.exchange(),
                decimals.price(item.first().currency()));
        grid.formula(row, AMOUNT, at(row, QUANTITY) + "*" + at(row, CONVERTED), item.moneyLook());
        for (int month = 0; month < months.count(); month++) {
            String own = workings.quantityIn(item, month);
            Integer totalRow = totalRows.get(item.number());
            String quantity = totalRow == null ? own : at(totalRow, FIRST_MONTH + month);
            String capped =
                    band + 1 < item.bands().size() ? "MIN(" + quantity + "," + edge(row + 1, month) + ")" : quantity;
            String inBand = "MAX(0," + capped + "-" + edge(row, month) + ")";
            grid.formula(
                    row,
                    FIRST_MONTH + month,
                    totalRow == null ? inBand : "IF(%1$s=0,0,%2$s*%3$s/%1$s)".formatted(quantity, inBand, own),
                    Look.NUMBER);
        }
    }

    /** Where a band starts. The last month of a very long bill stands for several, and its bands are as much wider. */
    private String edge(int row, int month) {
        double length = months.endHour() / Span.HOURS_A_MONTH - month;
        boolean widened = month == months.count() - 1 && length > 1 + Rounding.TOLERANCE;
        return Grid.fixed(row, FROM) + (widened ? "*" + Numbers.plain(BigDecimal.valueOf(length)) : "");
    }

    /** A formula for the amount of the line whose number is in a cell; the given words if a band has lost its price. */
    Lookup amountOf(BillRow item, String line, String unknown) {
        int first = firstRowOf(item);
        return new Lookup(
                amountAmong(HEADINGS + 1, HEADINGS + bandsBefore[items.size()], line, unknown),
                amountAmong(first, first + item.bands().size() - 1, line, unknown));
    }

    private String amountAmong(int first, int last, String line, String unknown) {
        String lines = grid.range(first, last, LINE, LINE);
        String prices = grid.range(first, last, PRICE, PRICE);
        return "IF(COUNTIFS(%1$s,%2$s,%3$s,\">=0\")=COUNTIF(%1$s,%2$s),SUMIF(%1$s,%2$s,%4$s),\"%5$s\")"
                .formatted(lines, line, prices, grid.range(first, last, AMOUNT, AMOUNT), unknown);
    }

    /** A formula for a month's amount, before discount. */
    String amountIn(BillRow item, int month) {
        int first = firstRowOf(item);
        int last = first + item.bands().size() - 1;
        return "SUMPRODUCT(" + grid.range(first, last, PRICE, PRICE) + ","
                + grid.range(first, last, FIRST_MONTH + month, FIRST_MONTH + month) + ")" + item.exchange();
    }

    private int firstRowOf(BillRow item) {
        return HEADINGS + 1 + bandsBefore[item.number() - 1];
    }
}
