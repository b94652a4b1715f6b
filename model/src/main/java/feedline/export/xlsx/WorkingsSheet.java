package feedline.export.xlsx;

import static feedline.export.xlsx.Grid.at;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Months;
import feedline.export.report.Table.Column;
import feedline.kind.role.Stage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Spreads each line over the months, stages and years: tables with a row for each line. */
record WorkingsSheet(Grid grid, List<BillRow> items, Map<String, List<BillRow>> byComponent, Analysis analysis) {
    private static final int MONTH_WIDTH = 15;

    private static final int STAGES = 0;
    private static final int SPREAD = 1;
    private static final int COSTS = 2;
    private static final int YEARS = 3;
    private static final int KEPT = 4;

    private static final int LINE = 0;
    private static final int ITEM = 1;
    private static final int FIRST = 2;
    private static final int NET = FIRST;
    private static final int BILLED = FIRST + 1;
    private static final int DISCOUNT = FIRST + 2;
    private static final int UNPRICED = FIRST + 3;
    private static final int OWED = FIRST + 4;
    private static final int FIRST_STAGE = FIRST + 5;
    private static final int PURPOSE = FIRST;
    private static final int ENVIRONMENT = FIRST + 1;
    private static final int FIRST_YEAR = FIRST + 2;

    WorkingsSheet(Grid grid, List<BillRow> items, Analysis analysis) {
        this(grid, items, items.stream().collect(Collectors.groupingBy(BillRow::component)), analysis);
    }

    static List<Column> monthColumns(Months months) {
        return IntStream.rangeClosed(1, months.count())
                .mapToObj(month -> Column.figures("Month " + month, MONTH_WIDTH))
                .toList();
    }

    void write(MaterialsSheet materials, BandsSheet bands) {
        Months months = analysis.bill().months();
        List<Column> stages = new ArrayList<>(List.of(
                Column.figures("After discount", MONTH_WIDTH),
                Column.figures("Billed quantity", MONTH_WIDTH),
                Column.figures("Discount", MONTH_WIDTH),
                Column.figures("Prices missing", MONTH_WIDTH),
                Column.figures("Owed ÷ billed", MONTH_WIDTH)));
        Arrays.stream(Stage.values()).forEach(stage -> stages.add(Column.figures(stage.label(), MONTH_WIDTH)));
        List<Integer> widths = new ArrayList<>(List.of(7, 52));
        widths.addAll(Collections.nCopies(Math.max(stages.size(), months.count()), MONTH_WIDTH));
        grid.widths(widths);
        grid.title("Workings", "Only Feedline can recompute the shares.");
        start(STAGES, "Share of each line by stage", stages);
        start(SPREAD, "Share of each quantity by month", monthColumns(months));
        start(COSTS, "Cost of each line by month, after discount", monthColumns(months));
        for (BillRow item : items) {
            writeStages(item, materials);
            int row = rowOf(COSTS, item);
            for (int month = 0; month < months.count(); month++) {
                grid.number(rowOf(SPREAD, item), FIRST + month, item.shareIn(month), Look.SHARE);
                String net = Grid.fixed(rowOf(STAGES, item), NET);
                String discount = Grid.fixed(rowOf(STAGES, item), DISCOUNT);
                String cost = item.isGraduated()
                        ? "IF(" + net + "=0,0," + bands.amountIn(item, month) + "*(1-" + discount + "))"
                        : net + "*" + at(rowOf(SPREAD, item), FIRST + month);
                grid.formula(row, FIRST + month, cost, item.moneyLook());
            }
        }
        grid.sheet().createFreezePane(FIRST, 0);
        grid.printAcrossPages(FIRST, widths.size());
    }

    /** Each line is given the place, from 0, of its row in the two tables of the sheet of years. */
    void writeYears(ToIntFunction<BillRow> purpose, ToIntFunction<BillRow> environment) {
        Months months = analysis.bill().months();
        List<Column> columns = new ArrayList<>(List.of(
                Column.figures("Category number", MONTH_WIDTH), Column.figures("Environment number", MONTH_WIDTH)));
        IntStream.range(0, months.years())
                .forEach(year -> columns.add(Column.figures(months.yearName(year), MONTH_WIDTH)));
        start(YEARS, "Cost of each line by year, after discount", columns);
        for (BillRow item : items) {
            int row = rowOf(YEARS, item);
            grid.number(row, PURPOSE, purpose.applyAsInt(item) + 1, Look.WORDS.as("0"));
            grid.number(row, ENVIRONMENT, environment.applyAsInt(item) + 1, Look.WORDS.as("0"));
            for (int year = 0; year < months.years(); year++) {
                int first = year * Months.IN_A_YEAR;
                int last = Math.min(first + Months.IN_A_YEAR, months.count()) - 1;
                grid.formula(
                        row,
                        FIRST_YEAR + year,
                        Grid.sum(at(rowOf(COSTS, item), FIRST + first), at(rowOf(COSTS, item), FIRST + last)),
                        item.moneyLook());
            }
        }
    }

    /** For each option, a column that marks the lines of the components that it leaves as they are. */
    void writeKept(List<String> options, List<Set<String>> components) {
        start(
                KEPT,
                "Lines that each option keeps, marked 1",
                Stream.concat(Stream.of("Owed after the horizon"), options.stream())
                        .map(name -> Column.figures(name, MONTH_WIDTH))
                        .toList());
        for (BillRow item : items) {
            int row = rowOf(KEPT, item);
            grid.formula(
                    row,
                    FIRST,
                    at(rowOf(STAGES, item), NET) + "*MAX(0," + at(rowOf(STAGES, item), OWED) + "-1)",
                    item.moneyLook());
            for (int option = 0; option < options.size(); option++) {
                grid.number(
                        row,
                        FIRST + 1 + option,
                        components.get(option).contains(item.component()) ? 1 : 0,
                        Look.WORDS.as("0"));
            }
        }
    }

    private void start(int table, String title, List<Column> columns) {
        grid.text(headingsOf(table) - 1, LINE, title, Look.SECTION);
        grid.headings(headingsOf(table), LINE, List.of(Column.words("Line", 0), Column.words("Item", 0)));
        grid.headings(headingsOf(table), FIRST, columns);
        for (BillRow item : items) {
            grid.number(rowOf(table, item), LINE, item.number(), Look.INDEX);
            grid.text(rowOf(table, item), ITEM, item.title(), Look.WORDS);
        }
        if (table != STAGES) {
            grid.keepTogether(headingsOf(table) - 1, headingsOf(table) + items.size());
        }
    }

    private void writeStages(BillRow item, MaterialsSheet materials) {
        int row = rowOf(STAGES, item);
        String line = at(row, LINE);
        grid.formula(row, NET, materials.lookUp(item, line, MaterialsSheet.NET), item.moneyLook());
        grid.formula(row, BILLED, materials.lookUp(item, line, MaterialsSheet.BILLED), Look.NUMBER);
        grid.formula(row, DISCOUNT, materials.lookUp(item, line, MaterialsSheet.DISCOUNT), Look.SHARE);
        grid.formula(row, UNPRICED, materials.isUnpriced(item, line), Look.WORDS.as("0"));
        grid.number(row, OWED, item.owedForEachBilled(), Look.NUMBER);
        Map<Stage, Double> shares = item.account().stages();
        for (Stage stage : Stage.values()) {
            grid.number(row, columnOf(stage), shares.getOrDefault(stage, 0.0), Look.SHARE);
        }
    }

    // The rest are formulas for other sheets.

    String quantityIn(BillRow item, int month) {
        String sheet = "'" + grid.sheet().getSheetName() + "'!";
        return sheet + Grid.fixed(rowOf(STAGES, item), BILLED) + "*" + sheet
                + Grid.fixed(rowOf(SPREAD, item), FIRST + month);
    }

    String costIn(int month) {
        return "SUM(" + column(COSTS, FIRST + month) + ")";
    }

    String costOfPurpose(int place, int year) {
        return yearWhere(PURPOSE, place, year);
    }

    String costOfEnvironment(int place, int year) {
        return yearWhere(ENVIRONMENT, place, year);
    }

    private String yearWhere(int column, int place, int year) {
        return "SUMIF(" + column(YEARS, column) + "," + (place + 1) + "," + column(YEARS, FIRST_YEAR + year) + ")";
    }

    String costOf(Stage stage) {
        return "SUMPRODUCT(" + column(STAGES, NET) + "," + column(STAGES, columnOf(stage)) + ")";
    }

    String costOf(String component) {
        return sumOver(component, NET);
    }

    String unpricedOf(String component) {
        return sumOver(component, UNPRICED);
    }

    String keptCost(int option) {
        return kept(option, column(STAGES, NET));
    }

    String keptBeyond(int option) {
        return kept(option, column(KEPT, FIRST));
    }

    String keptIn(int option, int year) {
        return kept(option, column(YEARS, FIRST_YEAR + year));
    }

    private String kept(int option, String amounts) {
        return "SUMPRODUCT(" + column(KEPT, FIRST + 1 + option) + "," + amounts + ")";
    }

    String commitment() {
        return "SUMPRODUCT(" + column(STAGES, NET) + "," + column(STAGES, OWED) + ")";
    }

    private String sumOver(String component, int column) {
        List<BillRow> own = Objects.requireNonNull(byComponent.get(component));
        return "SUM(" + grid.range(rowOf(STAGES, own.get(0)), rowOf(STAGES, own.get(own.size() - 1)), column, column)
                + ")";
    }

    /** For an empty bill, the empty row under the headings. */
    private String column(int table, int column) {
        return grid.range(headingsOf(table) + 1, headingsOf(table) + Math.max(1, items.size()), column, column);
    }

    private static int columnOf(Stage stage) {
        return FIRST_STAGE + List.of(Stage.values()).indexOf(stage);
    }

    private int rowOf(int table, BillRow item) {
        return headingsOf(table) + item.number();
    }

    private int headingsOf(int table) {
        return 5 + table * (items.size() + 3);
    }
}
