package feedline.app.results.options;

import feedline.app.results.chart.Chart;
import feedline.app.results.common.Track;
import feedline.app.widgets.Ui;
import feedline.explore.options.BreakEvens;
import feedline.explore.options.Option;
import feedline.explore.options.OptionKind;
import feedline.explore.options.Options;
import feedline.quantity.Format;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Each option's cost against the volume of work, with the drawn volume and each break-even marked. */
record VolumeChart(Options options, BreakEvens curves) {
    private static final int TICKS = 6;
    private static final double LEAST_HEIGHT = 130;
    private static final double ROOM_FOR_WORDS = 64;

    Node node(ObservableDoubleValue room) {
        if (curves.points().isEmpty()) {
            return Ui.wrapped("A comparison by volume needs two priced options and a workload that can grow.", "name");
        }
        double most = curves.points().get(curves.points().size() - 1).volume();
        double step = Track.roundStep(most / TICKS);
        int ticks = (int) Math.ceil(most / step) + 1;
        // Each tick is the middle of one equal part of the width.
        DoubleUnaryOperator across = volume -> (volume / step + 0.5) / ticks;
        Chart chart = new Chart(
                        curves.points().stream()
                                .flatMap(point -> point.costs().values().stream())
                                .max(Double::compare)
                                .orElseThrow(),
                        options.analysis().currency()::format)
                .categories(IntStream.range(0, ticks)
                        .mapToObj(tick -> Format.number(tick * step))
                        .toList())
                .upright(across.applyAsDouble(curves.drawn()), "mark-line");
        FlowPane key = new FlowPane(12, 2);
        for (OptionKind way : options.priced().stream().map(Option::way).toList()) {
            List<BreakEvens.Point> known = curves.points().stream()
                    .filter(point -> point.costs().containsKey(way))
                    .toList();
            chart.line(
                    known.stream()
                            .mapToDouble(BreakEvens.Point::volume)
                            .map(across)
                            .toArray(),
                    known.stream().mapToDouble(point -> point.costOf(way)).toArray(),
                    "line-" + way.id());
            key.getChildren().add(Track.key("key-" + way.id(), Ui.label(way.label(), "note")));
        }
        key.getChildren()
                .add(Ui.label(
                        "Cost by " + curves.unit()
                                + ", including what is paid for later years. The dashed line is this design.",
                        "note"));
        for (BreakEvens.Crossing change : curves.changes()) {
            String words = Ui.capitalised(change.above().phrase()) + " costs least from "
                    + curves.volumeWords(change.volume());
            chart.dot(
                    Ui.tipped(Ui.styled(new Region(), "break-even"), words),
                    across.applyAsDouble(change.volume()),
                    change.cost());
        }
        chart.setAccessibleText(curves.words());
        chart.minHeightProperty().bind(Bindings.max(LEAST_HEIGHT, Bindings.subtract(room, ROOM_FOR_WORDS)));
        VBox all = new VBox(
                3, Ui.named("options-break-even", Ui.wrapped(curves.words())), key, Ui.named("options-chart", chart));
        all.getStylesheets().add(Ui.styleSheet(VolumeChart.class, "options.css"));
        return all;
    }
}
