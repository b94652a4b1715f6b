package feedline.export.xlsx;

import feedline.export.report.AssumptionTables;
import feedline.export.report.ComparisonTables;
import feedline.export.report.FindingTables;
import feedline.export.report.PreparationTables;
import feedline.export.report.ReasonTable;
import feedline.export.report.ResultTables;
import feedline.export.report.Review;
import feedline.export.report.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.poi.ss.usermodel.FontScheme;
import org.apache.poi.xssf.usermodel.XSSFFormulaEvaluator;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** Writes a review as an Excel workbook whose sums are live formulas. */
public final class WorkbookWriter {
    private WorkbookWriter() {}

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

            List<Purchase> purchases = Purchase.in(review);
            SummarySheet summary = new SummarySheet(new Grid(book, "Summary"), review);
            MaterialsSheet materials = new MaterialsSheet(
                    new Grid(book, "Bill of materials"),
                    purchases,
                    review.bill().currency());
            CostSheet costs = new CostSheet(new Grid(book, "Cost by month and stage"), review);
            TableSheet.write(new Grid(book, "Performance"), new ResultTables(review).everything());
            TableSheet.write(new Grid(book, "Findings"), new FindingTables(review).full());
            review.comparison().ifPresent(comparison -> {
                ScenariosSheet.write(new Grid(book, "Scenarios"), comparison);
                TableSheet.write(new Grid(book, "Differences"), new ComparisonTables(comparison).differences());
            });
            Table reasons = ReasonTable.of(review.design());
            if (!reasons.rows().isEmpty()) {
                TableSheet.write(new Grid(book, "Reasons"), reasons);
            }
            PreparationTables preparation = new PreparationTables(review);
            TableSheet.write(new Grid(book, "Checklist"), preparation.checklist());
            TableSheet.write(new Grid(book, "Quotas"), preparation.quotas());
            AssumptionTables assumptions = new AssumptionTables(review);
            TableSheet.write(new Grid(book, "Assumptions"), assumptions.assumed());
            TableSheet.write(new Grid(book, "Exclusions"), assumptions.leftOut());
            BandsSheet bands = new BandsSheet(
                    new Grid(book, "Price bands"), purchases, review.bill().months());
            WorkingsSheet workings = new WorkingsSheet(new Grid(book, "Workings"), purchases, review.analysis());

            materials.write(bands);
            bands.write(materials, workings);
            workings.write(materials, bands);
            costs.write(workings);
            summary.write(materials, costs, workings);
            // Protected View calculates nothing, and shows the stored values.
            XSSFFormulaEvaluator.evaluateAllFormulaCells(book);
            summary.addCharts(costs);
            book.write(out);
        }
    }
}
