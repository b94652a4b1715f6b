package feedline.export.xlsx;

import feedline.drawing.style.Colour;
import feedline.drawing.style.Ink;
import feedline.export.report.Review;
import feedline.export.report.Table;
import feedline.quantity.Currency;
import org.apache.poi.ss.usermodel.BorderStyle;
import org.apache.poi.ss.usermodel.FillPatternType;
import org.apache.poi.ss.usermodel.HorizontalAlignment;
import org.apache.poi.ss.usermodel.VerticalAlignment;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.apache.poi.xssf.usermodel.XSSFColor;
import org.apache.poi.xssf.usermodel.XSSFFont;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.jspecify.annotations.Nullable;

/** How a cell looks. Equal looks share one of the workbook's styles. */
record Look(
        double size,
        boolean bold,
        Colour ink,
        @Nullable Colour fill,
        String format,
        HorizontalAlignment align,
        boolean wraps,
        boolean ruled) {

    static final Look PLAIN = new Look(10, false, Ink.TEXT, null, "General", HorizontalAlignment.LEFT, false, false);
    static final Look TITLE = PLAIN.sized(16).strong();
    static final Look SECTION = PLAIN.sized(12).strong();
    static final Look REMARK = PLAIN.sized(9).in(Ink.MUTED);
    static final Look WORDS = new Look(10, false, Ink.TEXT, null, "General", HorizontalAlignment.LEFT, true, true);
    static final Look HEADING = WORDS.strong().in(Ink.PAPER).on(Review.HEADINGS);

    static final Look NUMBER = WORDS.as("#,##0.00");
    static final Look SHARE = WORDS.as("0.0%");
    static final Look INDEX = WORDS.as("0").aligned(HorizontalAlignment.LEFT);

    static Look money(Currency currency) {
        return WORDS.in(currency, currency.decimals() == 0 ? "" : "." + "0".repeat(currency.decimals()));
    }

    static Look price(Currency currency) {
        return WORDS.in(currency, ".00#####");
    }

    Look in(Currency currency, String decimals) {
        return as("\"" + currency.sign() + "\"#,##0" + decimals);
    }

    Look sized(double points) {
        return new Look(points, bold, ink, fill, format, align, wraps, ruled);
    }

    Look strong() {
        return new Look(size, true, ink, fill, format, align, wraps, ruled);
    }

    Look in(Colour colour) {
        return new Look(size, bold, colour, fill, format, align, wraps, ruled);
    }

    Look on(Colour colour) {
        return new Look(size, bold, ink, colour, format, align, wraps, ruled);
    }

    Look as(String numberFormat) {
        return new Look(size, bold, ink, fill, numberFormat, HorizontalAlignment.RIGHT, false, ruled);
    }

    Look aligned(HorizontalAlignment other) {
        return new Look(size, bold, ink, fill, format, other, wraps, ruled);
    }

    Look under(Table.Column column) {
        return aligned(column.numeric() ? HorizontalAlignment.RIGHT : HorizontalAlignment.LEFT);
    }

    Look wrapping() {
        return new Look(size, bold, ink, fill, format, align, true, ruled);
    }

    /** Blue on yellow, as financial models mark what may be typed over. */
    Look input() {
        return in(Colour.of(0x0033cc)).on(Colour.of(0xfff8d6));
    }

    Look total() {
        return strong().on(Review.PANEL);
    }

    XSSFCellStyle addTo(XSSFWorkbook book) {
        XSSFFont font = book.createFont();
        font.setFontName(Review.OFFICE_FONT);
        font.setFontHeight(size);
        font.setBold(bold);
        font.setColor(colour(ink));
        XSSFCellStyle style = book.createCellStyle();
        style.setFont(font);
        style.setDataFormat(book.createDataFormat().getFormat(format));
        style.setAlignment(align);
        style.setIndention((short) 1);
        style.setVerticalAlignment(VerticalAlignment.CENTER);
        style.setWrapText(wraps);
        // A number that outgrows its column would otherwise show as ####.
        style.setShrinkToFit(!format.equals(PLAIN.format));
        if (fill != null) {
            style.setFillForegroundColor(colour(fill));
            style.setFillPattern(FillPatternType.SOLID_FOREGROUND);
        }
        if (ruled) {
            style.setBorderBottom(BorderStyle.THIN);
            style.setBottomBorderColor(colour(Ink.BORDER));
        }
        return style;
    }

    static XSSFColor colour(Colour colour) {
        int rgb = colour.rgb();
        return new XSSFColor(new byte[] {(byte) 0xff, (byte) (rgb >> 16), (byte) (rgb >> 8), (byte) rgb});
    }
}
