package feedline.export.xlsx;

import feedline.design.ProposalSettings;
import feedline.drawing.style.Ink;
import feedline.drawing.style.TextStyle;
import feedline.drawing.style.Typeface;
import feedline.export.report.Table;
import feedline.export.text.CsvWriter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.usermodel.ConditionalFormattingRule;
import org.apache.poi.ss.usermodel.DataValidation;
import org.apache.poi.ss.usermodel.DataValidationConstraint;
import org.apache.poi.ss.usermodel.DataValidationConstraint.OperatorType;
import org.apache.poi.ss.usermodel.DataValidationHelper;
import org.apache.poi.ss.usermodel.PageMargin;
import org.apache.poi.ss.usermodel.PaperSize;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellRangeAddressList;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.ss.util.CellUtil;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.apache.poi.xssf.usermodel.XSSFName;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.jspecify.annotations.Nullable;

/** One sheet being written. Rows count from 1, as in formulas, and columns from 0. */
final class Grid {
    static final int ROW_POINTS = 18;
    static final int PIXELS_A_CHARACTER = 7;

    private static final int TALLEST_ROW_POINTS = 409;
    private static final int CELL_PADDING_PIXELS = 16;
    /** Inside the margins of A4 on its side, which is flatter than Letter. */
    private static final double PAGE_HEIGHT_TO_WIDTH = 0.65;

    /** A landscape page of more characters than this prints 10-point text at under 8 points. */
    static final int PRINTED_WIDTH = 165;

    private static final int LONGEST_TEXT = SpreadsheetVersion.EXCEL2007.getMaxTextLength();
    /** Excel would read this as the code of a character. */
    private static final Pattern ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

    private final XSSFSheet sheet;
    private final Set<String> texts = new HashSet<>();
    private final Map<Look, XSSFCellStyle> styles = new HashMap<>();
    private final Map<Look, XSSFCellStyle> quotedStyles = new HashMap<>();

    private final Map<XSSFCell, Lookup> lookups = new HashMap<>();
    private final CellRangeAddressList shareInputs = new CellRangeAddressList();
    private final CellRangeAddressList numberInputs = new CellRangeAddressList();

    Grid(XSSFWorkbook book, String name, ProposalSettings.Paper paper) {
        sheet = book.createSheet(name);
        sheet.setDisplayGridlines(false);
        sheet.setDefaultRowHeightInPoints(ROW_POINTS);
        sheet.setFitToPage(true);
        sheet.getPrintSetup()
                .setPaperSize(paper == ProposalSettings.Paper.A4 ? PaperSize.A4_PAPER : PaperSize.LETTER_PAPER);
        sheet.getPrintSetup().setLandscape(true);
        sheet.getPrintSetup().setFitHeight((short) 0);
        sheet.setMargin(PageMargin.LEFT, 0.4);
        sheet.setMargin(PageMargin.RIGHT, 0.4);
        sheet.setMargin(PageMargin.TOP, 0.5);
        sheet.getFooter().setLeft("&8&A");
        sheet.getFooter().setRight("&8Page &P of &N");
    }

    XSSFSheet sheet() {
        return sheet;
    }

    /** Each different text that has been written. */
    Stream<String> texts() {
        return texts.stream();
    }

    void widths(List<Integer> characters) {
        for (int column = 0; column < characters.size(); column++) {
            sheet.setColumnWidth(column, 256 * characters.get(column));
        }
    }

    void widthsOf(List<Table.Column> columns) {
        widths(columns.stream().map(Table.Column::width).toList());
    }

    /** For a table of text, which wraps if its columns must be narrowed to print. */
    void widthsToPrint(List<Table.Column> columns) {
        int all = Math.max(
                PRINTED_WIDTH, columns.stream().mapToInt(Table.Column::width).sum());
        widths(columns.stream()
                .map(column -> column.width() * PRINTED_WIDTH / all)
                .toList());
    }

    /** Prints a wide sheet across as many pages as it needs, and repeats its first columns on each. */
    void printAcrossPages(int repeated, int columns) {
        double room = PRINTED_WIDTH * PIXELS_A_CHARACTER - pixels(0, repeated - 1);
        int pages = 1;
        double used = 0;
        for (int column = repeated; column < columns; column++) {
            used += pixels(column, column);
            if (used > room) {
                pages++;
                used = pixels(column, column);
            }
        }
        sheet.getPrintSetup().setFitWidth((short) pages);
        sheet.setRepeatingColumns(new CellRangeAddress(-1, -1, 0, repeated - 1));
    }

    void height(int row, double points) {
        CellUtil.getRow(row - 1, sheet).setHeightInPoints((float) Math.min(TALLEST_ROW_POINTS, points));
    }

    /** Fills the first two rows. */
    void title(String title, String remark) {
        text(1, 0, title, Look.TITLE);
        height(1, 30);
        text(2, 0, remark, Look.REMARK);
    }

    void text(int row, int column, String text, Look look) {
        text(row, column, column, text, look);
    }

    /** Text across several columns. It is never read as a formula, even after the cell is edited. */
    void text(int row, int column, int lastColumn, String text, Look look) {
        String clean = text.lines().map(TextStyle::oneLine).collect(Collectors.joining("\n"));
        texts.add(clean);
        String escaped = ESCAPE.matcher(clean).replaceAll("_x005F_");
        XSSFCell cell = span(row, column, lastColumn, look);
        if (!clean.isEmpty()) {
            cell.setCellValue(escaped.substring(0, Math.min(escaped.length(), LONGEST_TEXT)));
        }
        if (CsvWriter.looksLikeFormula(clean)) {
            cell.setCellStyle(quotedStyles.computeIfAbsent(look, this::quoted));
        }
        if (look.wraps()) {
            makeRoom(row, column, lastColumn, clean, look);
        }
    }

    private XSSFCellStyle quoted(Look look) {
        XSSFCellStyle style = look.addTo(sheet.getWorkbook());
        style.setQuotePrefixed(true);
        return style;
    }

    /** Viewers do not all fit a row to its text. Inter is wider than Arial, so measuring in it leaves enough. */
    private void makeRoom(int row, int column, int lastColumn, String text, Look look) {
        double room = pixels(column, lastColumn) - CELL_PADDING_PIXELS;
        TextStyle style = new TextStyle(look.bold() ? Typeface.BOLD : Typeface.REGULAR, look.size() * 96 / 72);
        int lines = text.lines()
                .mapToInt(line -> style.wrapWhole(line, room).size())
                .sum();
        height(row, Math.max(CellUtil.getRow(row - 1, sheet).getHeightInPoints(), lines * look.size() * 1.28 + 5));
    }

    double pixels(int column, int lastColumn) {
        int width = IntStream.rangeClosed(column, lastColumn)
                .map(sheet::getColumnWidth)
                .sum();
        return width / 256.0 * PIXELS_A_CHARACTER;
    }

    void number(int row, int column, double value, Look look) {
        cell(row, column, look).setCellValue(value);
    }

    void formula(int row, int column, String formula, Look look) {
        cell(row, column, look).setCellFormula(formula);
    }

    void formula(int row, int column, Lookup lookup, Look look) {
        XSSFCell cell = cell(row, column, look);
        cell.setCellFormula(lookup.whileUnsorted());
        lookups.put(cell, lookup);
    }

    /** A cell to be typed over, which takes a number from 0 up, or to 100% for a share. Null leaves it empty. */
    void input(int row, int column, @Nullable Number value, Look look) {
        XSSFCell cell = cell(row, column, look.input());
        if (value != null) {
            cell.setCellValue(value.doubleValue());
        }
        (look.format().endsWith("%") ? shareInputs : numberInputs)
                .addCellRangeAddress(row - 1, column, row - 1, column);
    }

    /** Completes the sheet, once its formulas have their values. */
    void finish() {
        lookups.forEach((cell, lookup) -> cell.getCTCell().getF().setStringValue(lookup.formula()));
        guard(shareInputs, true);
        guard(numberInputs, false);
    }

    private void guard(CellRangeAddressList inputs, boolean share) {
        if (inputs.countRanges() == 0) {
            return;
        }
        DataValidationHelper helper = sheet.getDataValidationHelper();
        DataValidationConstraint range = share
                ? helper.createDecimalConstraint(OperatorType.BETWEEN, "0", "1")
                : helper.createDecimalConstraint(OperatorType.GREATER_OR_EQUAL, "0", null);
        DataValidation check = helper.createValidation(range, inputs);
        check.createErrorBox("Out of range", share ? "Enter a share from 0% to 100%." : "Enter a number, 0 or more.");
        check.setShowErrorBox(true);
        sheet.addValidationData(check);
    }

    XSSFCell cell(int row, int column, Look look) {
        XSSFCell cell = (XSSFCell) CellUtil.getCell(CellUtil.getRow(row - 1, sheet), column);
        cell.setCellStyle(styles.computeIfAbsent(look, wanted -> wanted.addTo(sheet.getWorkbook())));
        return cell;
    }

    /** Merges the columns, and gives the first. */
    XSSFCell span(int row, int column, int lastColumn, Look look) {
        if (lastColumn > column) {
            IntStream.rangeClosed(column, lastColumn).forEach(each -> cell(row, each, look));
            sheet.addMergedRegionUnsafe(new CellRangeAddress(row - 1, row - 1, column, lastColumn));
        }
        return cell(row, column, look);
    }

    void headings(int row, int firstColumn, List<Table.Column> columns) {
        for (int index = 0; index < columns.size(); index++) {
            Table.Column column = columns.get(index);
            text(row, firstColumn + index, column.heading(), Look.HEADING.under(column));
        }
    }

    /** Writes a table's headings in this row and its entries beneath. Gives the last row written. */
    int table(int headings, Table table) {
        headings(headings, 0, table.columns());
        int row = headings;
        for (List<Table.Entry> entries : table.rows()) {
            row++;
            for (int column = 0; column < entries.size(); column++) {
                entry(row, column, table, entries.get(column));
            }
        }
        return row;
    }

    private void entry(int row, int column, Table table, Table.Entry entry) {
        Look look = Look.WORDS.under(table.columns().get(column)).in(entry.ink());
        text(row, column, entry.text(), entry.strong() ? look.strong() : look);
    }

    /** Keeps a row of headings in view and on every printed page. */
    void freeze(int row, int columns) {
        sheet.createFreezePane(columns, row);
        sheet.setRepeatingRows(new CellRangeAddress(row - 1, row - 1, -1, -1));
    }

    /** Starts a new page at a table that would be split, on a sheet that fills the printed width. */
    void keepTogether(int row, int lastRow) {
        int top = IntStream.of(sheet.getRowBreaks()).map(last -> last + 1).max().orElse(0);
        double points = IntStream.range(top, lastRow)
                .mapToDouble(each -> CellUtil.getRow(each, sheet).getHeightInPoints())
                .sum();
        if (points * 96 / 72 > PRINTED_WIDTH * PIXELS_A_CHARACTER * PAGE_HEIGHT_TO_WIDTH) {
            sheet.setRowBreak(row - 2);
        }
    }

    void filter(int row, int lastRow, int lastColumn) {
        sheet.setAutoFilter(new CellRangeAddress(row - 1, lastRow - 1, 0, lastColumn));
    }

    /** Turns the cells red while the formula, written for the first of them, holds. */
    void alarm(int row, int lastRow, int column, int lastColumn, String formula) {
        ConditionalFormattingRule rule = sheet.getSheetConditionalFormatting().createConditionalFormattingRule(formula);
        rule.createFontFormatting().setFontColor(Look.colour(Ink.BAD));
        rule.createPatternFormatting().setFillBackgroundColor(Look.colour(Ink.BAD_TINT));
        CellRangeAddress[] cells = {new CellRangeAddress(row - 1, lastRow - 1, column, lastColumn)};
        sheet.getSheetConditionalFormatting().addConditionalFormatting(cells, rule);
    }

    void name(String name, int row, int column) {
        XSSFName defined = sheet.getWorkbook().createName();
        defined.setNameName(name);
        defined.setRefersToFormula(reference(row, column));
    }

    /** "'Sheet'!$B$2:$C$9", for formulas on any sheet. */
    String range(int row, int lastRow, int column, int lastColumn) {
        return "'" + sheet.getSheetName() + "'!" + fixed(row, column) + ":" + fixed(lastRow, lastColumn);
    }

    /** "'Sheet'!$B$2". */
    String reference(int row, int column) {
        return "'" + sheet.getSheetName() + "'!" + fixed(row, column);
    }

    static String sum(String firstCell, String lastCell) {
        return "SUM(" + firstCell + ":" + lastCell + ")";
    }

    /** "B2". */
    static String at(int row, int column) {
        return CellReference.convertNumToColString(column) + row;
    }

    /** "$B$2". */
    static String fixed(int row, int column) {
        return "$" + CellReference.convertNumToColString(column) + "$" + row;
    }
}
