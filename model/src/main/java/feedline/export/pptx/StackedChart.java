package feedline.export.pptx;

import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Ink;
import feedline.export.office.OfficeCharts;
import feedline.export.page.Lettering;
import feedline.export.page.SlideBuilder;
import feedline.export.page.SlideChart;
import feedline.quantity.Currency;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import java.util.List;
import javax.xml.namespace.QName;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.util.Units;
import org.apache.poi.xddf.usermodel.XDDFNoFillProperties;
import org.apache.poi.xddf.usermodel.chart.AxisPosition;
import org.apache.poi.xddf.usermodel.chart.BarDirection;
import org.apache.poi.xddf.usermodel.chart.BarGrouping;
import org.apache.poi.xddf.usermodel.chart.ChartTypes;
import org.apache.poi.xddf.usermodel.chart.XDDFBarChartData;
import org.apache.poi.xddf.usermodel.chart.XDDFCategoryAxis;
import org.apache.poi.xddf.usermodel.chart.XDDFDataSourcesFactory;
import org.apache.poi.xddf.usermodel.chart.XDDFValueAxis;
import org.apache.poi.xslf.usermodel.XSLFChart;
import org.apache.poi.xslf.usermodel.XSLFSlide;
import org.apache.xmlbeans.XmlCursor;
import org.openxmlformats.schemas.drawingml.x2006.chart.STDLblPos;

/** Makes a native chart of stacked columns, with its data in a workbook of its own. */
final class StackedChart {
    /** Room above the highest column for its total. */
    private static final double HEADROOM = 1.12;

    private StackedChart() {}

    static XSLFChart add(XSLFSlide slide, SlideChart data) {
        XSLFChart chart = slide.getSlideShow().createChart(slide);
        double highest = Collections.max(data.totals());
        XDDFCategoryAxis periods = OfficeCharts.categories(
                chart, AxisPosition.BOTTOM, SlideBuilder.QUIET.style().size(), Ink.LINE);
        XDDFValueAxis amounts = OfficeCharts.amounts(
                chart, AxisPosition.LEFT, Lettering.LEAST_SIZE, axisFormatFor(highest, data.currency()));
        amounts.setMaximum(HEADROOM * highest);
        amounts.setVisible(!data.showsTotals());
        if (!data.showsTotals()) {
            amounts.getOrAddMajorGridProperties().setLineProperties(OfficeCharts.line(Ink.TRACK));
        }

        XDDFBarChartData bars = (XDDFBarChartData) chart.createData(ChartTypes.BAR, periods, amounts);
        bars.setBarDirection(BarDirection.COL);
        bars.setBarGrouping(BarGrouping.STACKED);

        bars.setGapWidth(Math.max(60, 400 / data.periods().size() - 100));
        data.series()
                .forEach(each -> series(chart, bars, data, each.name(), each.amounts())
                        .setFillProperties(OfficeCharts.fill(each.colour())));
        if (data.showsTotals()) {
            // A stack has no label of its own, so an unseen column stands on it and shows the total at its foot.
            XDDFBarChartData.Series totals = series(
                    chart,
                    bars,
                    data,
                    "Total",
                    data.totals().stream()
                            .map(total -> BigDecimal.valueOf(total)
                                    .round(new MathContext(3))
                                    .doubleValue())
                            .toList());
            totals.setFillProperties(new XDDFNoFillProperties());
            OfficeCharts.label(
                            totals,
                            formatFor(highest, data.currency()),
                            data.totalLettering().style().size(),
                            true)
                    .addNewDLblPos()
                    .setVal(STDLblPos.IN_BASE);
        }
        // The library's own setter needs a schema that its small jar lacks.
        try (XmlCursor overlap = chart.getCTChart()
                .getPlotArea()
                .getBarChartArray(0)
                .addNewOverlap()
                .newCursor()) {
            overlap.setAttributeText(new QName("val"), "100");
        }
        OfficeCharts.plot(chart, bars);
        // Unlike every other anchor, this one is in EMU.
        Rect box = data.box();
        slide.addChart(
                chart,
                new Rect(
                                Units.toEMU(box.x()),
                                Units.toEMU(box.y()),
                                Units.toEMU(box.width()),
                                Units.toEMU(box.height()))
                        .awt());
        return chart;
    }

    private static XDDFBarChartData.Series series(
            XSLFChart chart, XDDFBarChartData bars, SlideChart data, String name, List<Double> amounts) {
        int column = bars.getSeriesCount() + 1;
        XDDFBarChartData.Series series = (XDDFBarChartData.Series) bars.addSeries(
                XDDFDataSourcesFactory.fromArray(
                        data.periods().toArray(String[]::new),
                        chart.formatRange(new CellRangeAddress(1, amounts.size(), 0, 0)),
                        0),
                XDDFDataSourcesFactory.fromArray(
                        amounts.toArray(Double[]::new),
                        chart.formatRange(new CellRangeAddress(1, amounts.size(), column, column)),
                        column));
        series.setTitle(name, chart.setSheetTitle(name, column));
        series.setInvertIfNegative(false);
        return series;
    }

    /** Three digits, as in the table beside it. A format has at most two conditions. */
    private static String formatFor(double highest, Currency currency) {
        String format = highest >= 1e7
                ? "[>=10000000]¤0.0,,\"M\";[>=1000000]¤0.00,,\"M\";¤0,\"k\""
                : highest >= 1e6
                        ? "[>=1000000]¤0.00,,\"M\";[>=100000]¤0,\"k\";¤0.0,\"k\""
                        : "[>=100000]¤0,\"k\";[>=10000]¤0.0,\"k\";¤#,##0";
        return format.replace("¤", "\"" + currency.sign() + "\"");
    }

    /** One unit for the whole axis, whose steps are round. */
    private static String axisFormatFor(double highest, Currency currency) {
        String amount =
                highest >= 1e6 ? "#,##0.0,,\"M\"" : highest >= 1e4 ? "0,\"k\"" : highest >= 10 ? "#,##0" : "0.00";
        return ("¤" + amount + ";;¤0").replace("¤", "\"" + currency.sign() + "\"");
    }
}
