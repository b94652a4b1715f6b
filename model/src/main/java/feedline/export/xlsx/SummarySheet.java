package feedline.export.xlsx;

import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Ink;
import feedline.export.picture.PngWriter;
import feedline.export.report.FindingTables;
import feedline.export.report.Review;
import feedline.export.report.Table;
import feedline.rules.Finding;
import feedline.summary.Headline;
import feedline.summary.Stat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.ClientAnchor;
import org.apache.poi.ss.usermodel.HorizontalAlignment;
import org.apache.poi.ss.usermodel.IgnoredErrorType;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.util.Units;
import org.apache.poi.xssf.usermodel.XSSFChart;
import org.apache.poi.xssf.usermodel.XSSFClientAnchor;
import org.apache.poi.xssf.usermodel.XSSFFormulaEvaluator;
import org.apache.poi.xssf.usermodel.XSSFPicture;

/** The sheet that a manager reads. */
final class SummarySheet {
    private static final int COLUMNS = 12;
    private static final int LAST = COLUMNS - 1;
    private static final int HALF = COLUMNS / 2;
    private static final int COLUMN_WIDTH = 10;

    private static final int NOTE_POINTS = 28;
    private static final int ROWS_ON_A_PAGE = 48;
    private static final int CHART_ROWS = 8;
    private static final int MOST_DIAGRAM_ROWS = 22;
    private static final int MOST_BARS = 7;
    private static final int MOST_RISKS = 4;
    private static final double ROW_PIXELS = Grid.ROW_POINTS * 96.0 / 72;
    /** Image pixels for each one on screen, so that it prints sharply. */
    private static final double SHARPNESS = 2.5;

    private static final String HOW_TO_USE = "Yellow cells are inputs, here and in the bill of materials; the sums and"
            + " charts follow them. The diagram, the risks, run hours, GPUs busy, the finish and the idle cost are as"
            + " exported: only Feedline can recompute them. Lines with a discount of their own keep it."
            + " The Terms sheet explains the technical words.\n";

    private final Grid grid;
    private final Review review;
    private int budgetStart;
    private int budgetEnd;
    private int chartsStart;

    SummarySheet(Grid grid, Review review) {
        this.grid = grid;
        this.review = review;
    }

    void write(MaterialsSheet materials, CostSheet costs, WorkingsSheet workings) throws IOException {
        grid.widths(Collections.nCopies(COLUMNS, COLUMN_WIDTH));
        grid.title("", DecisionBlock.byline(review));
        grid.text(1, 0, LAST, review.title(), Look.TITLE.wrapping());
        grid.height(3, 8);
        DecisionBlock decision = new DecisionBlock(grid, review, LAST);
        int tiles = decision.recommendation(4) + 1;
        headline(tiles);
        budgetStart = decision.requirements(tiles + 4) + 1;
        grid.text(budgetStart, 0, "Budget", Look.SECTION);
        budgetEnd = new BudgetBlock(grid, review, budgetStart + 1).write(materials, costs, workings);
        chartsStart = diagram(budgetEnd + 2) + 1;
        int row = risks(review.charged().isEmpty() ? chartsStart : chartsStart + CHART_ROWS + 2) + 2;
        grid.text(row, 0, LAST, HOW_TO_USE + review.exclusions() + " " + Review.DISCLAIMER, Look.REMARK.wrapping());
        grid.sheet().getPrintSetup().setLandscape(false);
        grid.sheet().setRowBreak(chartsStart <= ROWS_ON_A_PAGE ? chartsStart - 2 : budgetEnd);
        grid.sheet().setHorizontallyCenter(true);
        grid.sheet().addIgnoredErrors(new CellRangeAddress(0, row, 0, LAST), IgnoredErrorType.NUMBER_STORED_AS_TEXT);
    }

    private void headline(int tiles) {
        Headline headline = Headline.of(review.analysis());
        Look label = Look.REMARK.on(Review.PANEL);
        Look value = Look.PLAIN.sized(16).strong().on(Review.PANEL);
        List<Stat> stats = headline.all();
        for (int index = 0; index < stats.size(); index++) {
            Stat stat = stats.get(index);
            int column = index * COLUMNS / stats.size();
            int last = (index + 1) * COLUMNS / stats.size() - 1;
            grid.text(tiles, column, last, stat.label(), label);
            if (stat.id().equals(headline.total().id())) {
                Look money = value.in(review.bill().currency(), "").aligned(HorizontalAlignment.LEFT);
                grid.span(tiles + 1, column, last, money).setCellFormula(DefinedNames.TOTAL);
                grid.span(tiles + 2, column, last, label.wrapping())
                        .setCellFormula("IF(" + DefinedNames.UNPRICED
                                + ">0,\"incomplete: prices are missing\",\"after discount, before contingency\")");
                grid.alarm(tiles, tiles + 2, column, last, DefinedNames.UNPRICED + ">0");
            } else {
                grid.text(tiles + 1, column, last, stat.text(), value);
                Look note = label.in(Ink.of(stat.tone())).wrapping();
                grid.text(tiles + 2, column, last, stat.note(), note);
            }
        }
        grid.height(tiles + 1, 26);
        grid.height(
                tiles + 2, Math.max(NOTE_POINTS, grid.sheet().getRow(tiles + 1).getHeightInPoints()));
        grid.height(tiles + 3, 10);
    }

    /** Gives the first row under it. */
    private int diagram(int row) throws IOException {
        Rect area = review.picture().area();
        double room = grid.pixels(0, LAST);
        double scale = Math.min(1, Math.min(room / area.width(), MOST_DIAGRAM_ROWS * ROW_PIXELS / area.height()));
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        PngWriter.write(review.picture(), png, scale * SHARPNESS);
        double left = (room - area.width() * scale) / 2;
        double right = room - left;
        double bottom = area.height() * scale;
        double columnPixels = room / COLUMNS;
        XSSFClientAnchor anchor = new XSSFClientAnchor(
                emu(left % columnPixels),
                0,
                emu(right % columnPixels),
                emu(bottom % ROW_PIXELS),
                (int) (left / columnPixels),
                row - 1,
                (int) (right / columnPixels),
                row - 1 + (int) (bottom / ROW_PIXELS));
        anchor.setAnchorType(ClientAnchor.AnchorType.MOVE_DONT_RESIZE);
        int image = grid.sheet().getWorkbook().addPicture(png.toByteArray(), Workbook.PICTURE_TYPE_PNG);
        XSSFPicture picture = grid.sheet().createDrawingPatriarch().createPicture(anchor, image);
        picture.getCTPicture().getNvPicPr().getCNvPr().setDescr("Diagram of " + review.title());
        int rows = (int) Math.ceil(bottom / ROW_PIXELS);
        IntStream.range(row - 1, row + rows).forEach(each -> grid.height(each, Grid.ROW_POINTS));
        return row + rows - 1;
    }

    private static int emu(double pixels) {
        return (int) (pixels * Units.EMU_PER_PIXEL);
    }

    /** Gives the last row written. */
    private int risks(int first) {
        grid.text(first, 0, "Main risks", Look.SECTION);
        int row = first;
        List<Finding> open = review.assessment().open();
        Set<String> shown = new HashSet<>();
        for (Finding finding : open.stream().limit(MOST_RISKS).toList()) {
            Table.Entry severity = FindingTables.severity(finding);
            grid.text(++row, 0, severity.text(), Look.WORDS.strong().in(severity.ink()));
            grid.text(row, 1, HALF + 1, finding.message(), Look.WORDS);
            String fix = finding.fixes().isEmpty() ? "" : "Fix: " + FindingTables.answer(finding, 1);
            // A saving that is repeated would read as several.
            grid.text(
                    row,
                    HALF + 2,
                    LAST,
                    fix.isEmpty() || shown.add(fix) ? fix : "A fix above also resolves this.",
                    Look.WORDS);
        }
        String more = review.assessment().findings().isEmpty() ? "" : " The Findings sheet has them all.";
        String apart = shown.size() > 1 ? " " + FindingTables.PRICED_SEPARATELY : "";
        grid.text(++row, 0, new FindingTables(review).tally() + more + apart, Look.REMARK);
        return row;
    }

    /** To be called once the formulas have their values. */
    void addCharts(CostSheet costs) {
        if (review.charged().isEmpty()) {
            return;
        }
        costs.plot(chart("Cost by month", budgetStart, budgetEnd, HALF), CostSheet.BY_MONTH, Integer.MAX_VALUE);
        int end = chartsStart + CHART_ROWS;
        costs.plot(chart("Cost by stage", chartsStart, end, 0), CostSheet.BY_STAGE, MOST_BARS);
        String title = costs.rowsIn(CostSheet.BY_COMPONENT) > MOST_BARS
                ? "The most expensive components"
                : "Cost by component";
        costs.plot(chart(title, chartsStart, end, HALF), CostSheet.BY_COMPONENT, MOST_BARS);
    }

    private XSSFChart chart(String title, int row, int lastRow, int column) {
        grid.formula(row, column, DefinedNames.markedIfIncomplete(title), Look.SECTION);
        new XSSFFormulaEvaluator(grid.sheet().getWorkbook()).evaluateFormulaCell(grid.cell(row, column, Look.SECTION));
        var drawing = grid.sheet().createDrawingPatriarch();
        XSSFChart chart =
                drawing.createChart(new XSSFClientAnchor(emu(8), 0, 0, 0, column, row, column + HALF, lastRow));
        chart.getGraphicFrame().setName(title);
        // The library would give a chart the picture's id.
        var frame = chart.getGraphicFrame().getCTGraphicalObjectFrame();
        frame.getNvGraphicFramePr().getCNvPr().setId(drawing.getCharts().size() + 1L);
        return chart;
    }
}
