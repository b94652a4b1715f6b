package feedline.export.xlsx;

import feedline.drawing.style.Colour;
import feedline.drawing.style.Ink;
import feedline.export.report.Review;
import feedline.quantity.Currency;
import java.util.List;
import org.apache.poi.xddf.usermodel.XDDFColor;
import org.apache.poi.xddf.usermodel.XDDFLineProperties;
import org.apache.poi.xddf.usermodel.XDDFSolidFillProperties;
import org.apache.poi.xddf.usermodel.chart.AxisCrossBetween;
import org.apache.poi.xddf.usermodel.chart.AxisCrosses;
import org.apache.poi.xddf.usermodel.chart.AxisOrientation;
import org.apache.poi.xddf.usermodel.chart.AxisPosition;
import org.apache.poi.xddf.usermodel.chart.AxisTickMark;
import org.apache.poi.xddf.usermodel.chart.BarDirection;
import org.apache.poi.xddf.usermodel.chart.ChartTypes;
import org.apache.poi.xddf.usermodel.chart.XDDFBarChartData;
import org.apache.poi.xddf.usermodel.chart.XDDFCategoryAxis;
import org.apache.poi.xddf.usermodel.chart.XDDFChart;
import org.apache.poi.xddf.usermodel.chart.XDDFChartAxis;
import org.apache.poi.xddf.usermodel.chart.XDDFDataSource;
import org.apache.poi.xddf.usermodel.chart.XDDFNumericalDataSource;
import org.apache.poi.xddf.usermodel.chart.XDDFValueAxis;
import org.openxmlformats.schemas.drawingml.x2006.chart.CTDLbls;
import org.openxmlformats.schemas.drawingml.x2006.main.CTTextBody;

/** Fills an empty Office chart with one series of amounts. */
final class BarChart {
    private static final String SHORT_AMOUNT = "[>=1000000]\"¤\"0.00,,\"M\";[>=10000]\"¤\"0.0,\"k\";\"¤\"#,##0";
    /** More labels than this would touch, so an axis takes their place. */
    private static final int MOST_LABELS = 8;

    private BarChart() {}

    static void plot(
            XDDFChart chart,
            boolean upright,
            XDDFDataSource<?> names,
            XDDFNumericalDataSource<Double> amounts,
            Currency currency,
            double fontSize) {

        boolean labelled = !upright || amounts.getPointCount() <= MOST_LABELS;
        XDDFCategoryAxis categories = chart.createCategoryAxis(upright ? AxisPosition.BOTTOM : AxisPosition.LEFT);
        categories.setOrientation(upright ? AxisOrientation.MIN_MAX : AxisOrientation.MAX_MIN);
        categories.getOrAddShapeProperties().setLineProperties(line(Ink.BORDER));
        XDDFValueAxis values = chart.createValueAxis(upright ? AxisPosition.LEFT : AxisPosition.BOTTOM);
        values.setCrosses(AxisCrosses.AUTO_ZERO);
        values.setCrossBetween(AxisCrossBetween.BETWEEN);
        values.setMinimum(0);
        values.setNumberFormat("\"" + currency.sign() + "\"#,##0");
        chart.getCTChart().getPlotArea().getValAxArray(0).getNumFmt().setSourceLinked(false);
        values.setVisible(!labelled);
        values.getOrAddShapeProperties().setLineProperties(line(Ink.PAPER));
        if (!labelled) {
            values.getOrAddMajorGridProperties().setLineProperties(line(Ink.BORDER));
        }
        for (XDDFChartAxis axis : List.of(categories, values)) {
            axis.setMajorTickMark(AxisTickMark.NONE);
            axis.getOrAddTextProperties().setFontSize(fontSize);
        }
        XDDFBarChartData bars = (XDDFBarChartData) chart.createData(ChartTypes.BAR, categories, values);
        bars.setBarDirection(upright ? BarDirection.COL : BarDirection.BAR);
        bars.setVaryColors(false);
        // A gap is a percentage of a bar, and at most 500. Wider gaps keep one or two bars from filling the chart.
        bars.setGapWidth(Math.max(60, 600 / Math.max(1, amounts.getPointCount()) - 100));
        XDDFBarChartData.Series series = (XDDFBarChartData.Series) bars.addSeries(names, amounts);
        // The library leaves the name empty, which the schema forbids.
        series.getCTBarSer().getTx().setV(currency.words());
        series.setFillProperties(fill(Ink.ACCENT));
        series.setInvertIfNegative(false);
        if (labelled) {
            label(series.getCTBarSer().addNewDLbls(), currency, fontSize);
        }
        chart.plot(bars);
        chart.setAutoTitleDeleted(true);
        chart.getCTChartSpace().addNewRoundedCorners().setVal(false);
        chart.getCTChartSpace().addNewSpPr().addNewLn().addNewNoFill();
        CTTextBody text = chart.getCTChartSpace().addNewTxPr();
        text.addNewBodyPr();
        text.addNewP().addNewPPr().addNewDefRPr().addNewLatin().setTypeface(Review.OFFICE_FONT);
    }

    private static void label(CTDLbls labels, Currency currency, double fontSize) {
        labels.addNewNumFmt().setFormatCode(SHORT_AMOUNT.replace("¤", currency.sign()));
        labels.getNumFmt().setSourceLinked(false);
        labels.addNewTxPr().addNewBodyPr();
        labels.getTxPr().addNewP().addNewPPr().addNewDefRPr().setSz((int) (100 * fontSize));
        labels.addNewShowLegendKey().setVal(false);
        labels.addNewShowVal().setVal(true);
        labels.addNewShowCatName().setVal(false);
        labels.addNewShowSerName().setVal(false);
        labels.addNewShowPercent().setVal(false);
        labels.addNewShowBubbleSize().setVal(false);
    }

    private static XDDFLineProperties line(Colour colour) {
        XDDFLineProperties line = new XDDFLineProperties();
        line.setFillProperties(fill(colour));
        return line;
    }

    private static XDDFSolidFillProperties fill(Colour colour) {
        int rgb = colour.rgb();
        return new XDDFSolidFillProperties(
                XDDFColor.from(new byte[] {(byte) (rgb >> 16), (byte) (rgb >> 8), (byte) rgb}));
    }
}
