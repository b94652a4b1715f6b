package feedline.export.office;

import feedline.drawing.style.Colour;
import org.apache.poi.xddf.usermodel.XDDFColor;
import org.apache.poi.xddf.usermodel.XDDFLineProperties;
import org.apache.poi.xddf.usermodel.XDDFSolidFillProperties;
import org.apache.poi.xddf.usermodel.chart.AxisCrossBetween;
import org.apache.poi.xddf.usermodel.chart.AxisCrosses;
import org.apache.poi.xddf.usermodel.chart.AxisPosition;
import org.apache.poi.xddf.usermodel.chart.AxisTickMark;
import org.apache.poi.xddf.usermodel.chart.XDDFBarChartData;
import org.apache.poi.xddf.usermodel.chart.XDDFCategoryAxis;
import org.apache.poi.xddf.usermodel.chart.XDDFChart;
import org.apache.poi.xddf.usermodel.chart.XDDFValueAxis;
import org.openxmlformats.schemas.drawingml.x2006.chart.CTDLbls;

/** The parts that the bar charts of the workbook and the deck have in common. */
public final class OfficeCharts {
    private OfficeCharts() {}

    public static XDDFCategoryAxis categories(XDDFChart chart, AxisPosition side, double fontSize, Colour colour) {
        XDDFCategoryAxis axis = chart.createCategoryAxis(side);
        axis.setMajorTickMark(AxisTickMark.NONE);
        axis.getOrAddTextProperties().setFontSize(fontSize);
        axis.getOrAddShapeProperties().setLineProperties(line(colour));
        return axis;
    }

    /** An axis from zero, whose numbers keep this format whatever their cells have. */
    public static XDDFValueAxis amounts(XDDFChart chart, AxisPosition side, double fontSize, String format) {
        XDDFValueAxis axis = chart.createValueAxis(side);
        axis.setCrosses(AxisCrosses.AUTO_ZERO);
        axis.setCrossBetween(AxisCrossBetween.BETWEEN);
        axis.setMinimum(0);
        axis.setMajorTickMark(AxisTickMark.NONE);
        axis.getOrAddTextProperties().setFontSize(fontSize);
        axis.setNumberFormat(format);
        chart.getCTChart().getPlotArea().getValAxArray(0).getNumFmt().setSourceLinked(false);
        return axis;
    }

    /** Writes each bar's value on it, and nothing else. */
    public static CTDLbls label(XDDFBarChartData.Series series, String format, double fontSize, boolean bold) {
        CTDLbls labels = series.getCTBarSer().addNewDLbls();
        labels.addNewNumFmt().setFormatCode(format);
        labels.getNumFmt().setSourceLinked(false);
        labels.addNewTxPr().addNewBodyPr();
        var font = labels.getTxPr().addNewP().addNewPPr().addNewDefRPr();
        font.setSz((int) (100 * fontSize));
        font.setB(bold);
        labels.addNewShowLegendKey().setVal(false);
        labels.addNewShowVal().setVal(true);
        labels.addNewShowCatName().setVal(false);
        labels.addNewShowSerName().setVal(false);
        labels.addNewShowPercent().setVal(false);
        labels.addNewShowBubbleSize().setVal(false);
        return labels;
    }

    /** Plots the bars with no title and no frame. */
    public static void plot(XDDFChart chart, XDDFBarChartData bars) {
        bars.setVaryColors(false);
        chart.plot(bars);
        chart.setAutoTitleDeleted(true);
        chart.getCTChartSpace().addNewRoundedCorners().setVal(false);
        chart.getCTChartSpace().addNewSpPr().addNewLn().addNewNoFill();
    }

    public static XDDFLineProperties line(Colour colour) {
        return new XDDFLineProperties(fill(colour));
    }

    public static XDDFSolidFillProperties fill(Colour colour) {
        return new XDDFSolidFillProperties(XDDFColor.from(bytesOf(colour)));
    }

    public static byte[] bytesOf(Colour colour) {
        return new byte[] {(byte) (colour.rgb() >> 16), (byte) (colour.rgb() >> 8), (byte) colour.rgb()};
    }
}
