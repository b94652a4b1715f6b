package feedline.export.xlsx;

import feedline.design.ProposalSettings;
import feedline.explore.options.Option;
import feedline.export.proposal.Glossary;
import feedline.export.report.Outline;
import feedline.export.report.Review;
import feedline.export.report.Table;
import feedline.quantity.Figure;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.poi.ss.usermodel.FontScheme;
import org.apache.poi.ss.usermodel.IgnoredErrorType;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFFormulaEvaluator;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** Writes a review as an Excel workbook whose sums are live formulas. */
public final class WorkbookWriter {
    private static final int HEADINGS = 4;
    private static final String SUMMARY = "Summary";
    private static final String MATERIALS = "Bill of materials";
    private static final String COSTS = "Cost by month and stage";

    private static final String YEARS = "Cost by year and environment";

    private static final String OPTIONS = "Options";

    private final Review review;
    private final XSSFWorkbook book;
    private final Map<String, Grid> sheets = new LinkedHashMap<>();

    private WorkbookWriter(Review review, XSSFWorkbook book) {
        this.review = review;
        this.book = book;
    }

    /** Leaves the stream open. */
    public static void write(Review review, OutputStream out) throws IOException {
        try (XSSFWorkbook book = new XSSFWorkbook()) {
            // Column widths count in the digits of this font.
            book.getFontAt(0).setFontName(Review.OFFICE_FONT);
            book.getFontAt(0).setFontHeight(Look.PLAIN.size());
            book.getFontAt(0).setScheme(FontScheme.NONE);
            // Formulas use names that are defined later. Evaluating them parses them all.
            book.setCellFormulaValidation(false);
            book.getProperties().getCoreProperties().setTitle(review.title());
            book.getProperties().getCoreProperties().setCreator("Feedline");

            WorkbookWriter writer = new WorkbookWriter(review, book);
            writer.addSheets();
            writer.calculate();
            book.write(out);
        }
    }

    /** The sheets with formulas come first, and stay empty until {@link #calculate}. */
    private void addSheets() {
        sheet(SUMMARY);
        if (OptionsSheet.isNeeded(review)) {
            sheet(OPTIONS);
        }
        sheet(MATERIALS);
        sheet(COSTS);
        if (!review.bill().lines().isEmpty()) {
            sheet(YEARS);
        }
        for (Outline.Section section : Outline.SECTIONS) {
            section.sheet().apply(review).ifPresent(table -> {
                if (section.equals(Outline.SCENARIOS)) {
                    new ScenariosSheet(
                                    sheet(section.name()),
                                    review,
                                    review.comparison().orElseThrow())
                            .write(table);
                } else {
                    write(sheet(section.name()), table);
                }
            });
        }
    }

    private static void write(Grid grid, Table table) {
        int lastColumn = table.columns().size() - 1;

        grid.widthsToPrint(table.columns());
        grid.title(table.title(), "");
        grid.text(2, 0, lastColumn, table.remark(), Look.REMARK.wrapping());
        int lastRow = grid.table(HEADINGS, table);
        grid.freeze(HEADINGS, 0);
        grid.filter(HEADINGS, lastRow, lastColumn);
        grid.sheet()
                .addIgnoredErrors(
                        new CellRangeAddress(0, lastRow, 0, lastColumn), IgnoredErrorType.NUMBER_STORED_AS_TEXT);
    }

    /** The sheets with formulas refer to each other, so they are filled in together once all have their places. */
    private void calculate() throws IOException {
        List<BillRow> items = BillRow.in(review);
        SummarySheet summary = new SummarySheet(sheet(SUMMARY), review);
        MaterialsSheet materials =
                new MaterialsSheet(sheet(MATERIALS), items, review.bill().currency());
        CostSheet costs = new CostSheet(sheet(COSTS), review);
        Grid terms = sheet("Terms");
        BandsSheet bands =
                new BandsSheet(sheet("Price bands"), items, review.bill().months());
        WorkingsSheet workings = new WorkingsSheet(sheet("Workings"), items, review.analysis());
        materials.write(bands);
        bands.write(workings);
        workings.write(materials, bands);
        costs.write(workings);
        if (sheets.containsKey(YEARS)) {
            new YearsSheet(sheet(YEARS), review.analysis()).write(workings);
        }
        summary.write(materials, costs, workings);
        if (sheets.containsKey(OPTIONS)) {
            writeOptions(workings);
        }
        if (!items.isEmpty()) {
            new SourcesSheet(sheet("Price sources"), items).write();
        }
        write(terms, Glossary.of(sheets.values().stream().flatMap(Grid::texts)));
        terms.sheet().getPrintSetup().setLandscape(false);
        // Protected View calculates nothing, and shows the stored values.
        XSSFFormulaEvaluator.evaluateAllFormulaCells(book);
        summary.addCharts(costs);
        sheets.values().forEach(Grid::finish);
    }

    private void writeOptions(WorkingsSheet workings) {
        List<Figure> outside = review.options().ranked().stream()
                .flatMap(option -> option.knownCost().outlays().stream())
                .map(Option.Outlay::charged)
                .toList();
        OptionWorkings sums = new OptionWorkings(sheet("Option workings"), review);
        FigureSheet figures = outside.isEmpty()
                ? null
                : new FigureSheet(sheet("Option assumptions"), "Assumptions behind owned servers and quotes", outside);
        sums.write(workings, () -> Objects.requireNonNull(figures));
        new OptionsSheet(sheet(OPTIONS), review).write(sums);
    }

    private Grid sheet(String name) {
        return sheets.computeIfAbsent(
                name,
                added -> new Grid(
                        book,
                        added,
                        review.design().settings().find(ProposalSettings.PAPER).orElse(ProposalSettings.Paper.LETTER)));
    }
}
