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
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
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

            List<Grid> grids = new ArrayList<>();
            Function<String, Grid> sheet = name -> {
                grids.add(new Grid(book, name));
                return grids.get(grids.size() - 1);
            };
            List<Purchase> purchases = Purchase.in(review);
            SummarySheet summary = new SummarySheet(sheet.apply("Summary"), review);
            MaterialsSheet materials = new MaterialsSheet(
                    sheet.apply("Bill of materials"), purchases, review.bill().currency());
            CostSheet costs = new CostSheet(sheet.apply("Cost by month and stage"), review);
            TableSheet.write(sheet.apply("Performance"), new ResultTables(review).everything());
            TableSheet.write(sheet.apply("Findings"), new FindingTables(review).full());
            review.comparison().ifPresent(comparison -> {
                ScenariosSheet.write(sheet.apply("Scenarios"), comparison);
                TableSheet.write(sheet.apply("Differences"), new ComparisonTables(comparison).differences());
            });
            Table reasons = ReasonTable.of(review.design());
            if (!reasons.rows().isEmpty()) {
                TableSheet.write(sheet.apply("Reasons"), reasons);
            }
            PreparationTables preparation = new PreparationTables(review);
            TableSheet.write(sheet.apply("Checklist"), preparation.checklist());
            TableSheet.write(sheet.apply("Quotas"), preparation.quotas());
            AssumptionTables assumptions = new AssumptionTables(review);
            TableSheet.write(sheet.apply("Assumptions"), assumptions.assumed());
            TableSheet.write(sheet.apply("Exclusions"), assumptions.leftOut());
            BandsSheet bands = new BandsSheet(
                    sheet.apply("Price bands"), purchases, review.bill().months());
            WorkingsSheet workings = new WorkingsSheet(sheet.apply("Workings"), purchases, review.analysis());

            materials.write(bands);
            bands.write(workings);
            workings.write(materials, bands);
            costs.write(workings);
            summary.write(materials, costs, workings);
            // Protected View calculates nothing, and shows the stored values.
            XSSFFormulaEvaluator.evaluateAllFormulaCells(book);
            summary.addCharts(costs);
            grids.forEach(Grid::finish);
            book.write(out);
        }
    }
}
