package feedline.export.xlsx;

import feedline.drawing.style.Ink;
import feedline.export.office.OfficeCharts;
import feedline.export.report.Review;
import feedline.quantity.Currency;
import org.apache.poi.xddf.usermodel.chart.AxisOrientation;
import org.apache.poi.xddf.usermodel.chart.AxisPosition;
import org.apache.poi.xddf.usermodel.chart.BarDirection;
import org.apache.poi.xddf.usermodel.chart.ChartTypes;
import org.apache.poi.xddf.usermodel.chart.XDDFBarChartData;
import org.apache.poi.xddf.usermodel.chart.XDDFCategoryAxis;
import org.apache.poi.xddf.usermodel.chart.XDDFChart;
import org.apache.poi.xddf.usermodel.chart.XDDFDataSource;
import org.apache.poi.xddf.usermodel.chart.XDDFNumericalDataSource;
import org.apache.poi.xddf.usermodel.chart.XDDFValueAxis;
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
        XDDFCategoryAxis categories =
                OfficeCharts.categories(chart, upright ? AxisPosition.BOTTOM : AxisPosition.LEFT, fontSize, Ink.BORDER);
        categories.setOrientation(upright ? AxisOrientation.MIN_MAX : AxisOrientation.MAX_MIN);
        XDDFValueAxis values = OfficeCharts.amounts(
                chart, upright ? AxisPosition.LEFT : AxisPosition.BOTTOM, fontSize, "\"" + currency.sign() + "\"#,##0");
        values.setVisible(!labelled);
        values.getOrAddShapeProperties().setLineProperties(OfficeCharts.line(Ink.PAPER));
        if (!labelled) {
            values.getOrAddMajorGridProperties().setLineProperties(OfficeCharts.line(Ink.BORDER));
        }
        XDDFBarChartData bars = (XDDFBarChartData) chart.createData(ChartTypes.BAR, categories, values);
        bars.setBarDirection(upright ? BarDirection.COL : BarDirection.BAR);

        // A gap is a percentage of a bar, and at most 500. Wider gaps keep one or two bars from filling the chart.
        bars.setGapWidth(Math.max(60, 600 / Math.max(1, amounts.getPointCount()) - 100));
        XDDFBarChartData.Series series = (XDDFBarChartData.Series) bars.addSeries(names, amounts);
        // The library leaves the name empty, which the schema forbids.
        series.getCTBarSer().getTx().setV(currency.words());
        series.setFillProperties(OfficeCharts.fill(Ink.ACCENT));
        series.setInvertIfNegative(false);
        if (labelled) {
            OfficeCharts.label(series, SHORT_AMOUNT.replace("¤", currency.sign()), fontSize, false);
        }
        OfficeCharts.plot(chart, bars);
        CTTextBody text = chart.getCTChartSpace().addNewTxPr();
        text.addNewBodyPr();
        text.addNewP().addNewPPr().addNewDefRPr().addNewLatin().setTypeface(Review.OFFICE_FONT);
    }
}
