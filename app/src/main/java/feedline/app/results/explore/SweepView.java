package feedline.app.results.explore;

import feedline.app.results.chart.Chart;
import feedline.app.results.chart.Curve;
import feedline.app.results.common.Sheet;
import feedline.app.widgets.Derivation;
import feedline.app.widgets.Ui;
import feedline.design.Edit;
import feedline.explore.sweep.Sweep;
import feedline.optimize.explain.OutcomeText;
import feedline.optimize.space.Candidate;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Unit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.DoubleExpression;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A sweep as charts: two lines for a number, and rows of bars for a choice. A click on a value applies it. */
final class SweepView extends VBox {
    private static final double LEAST_CHART_HEIGHT = 104;
    private static final double MOST_CHART_HEIGHT = 260;

    /** The captions above the charts and the first line below them. */
    private static final double WORDS_HEIGHT = 72;

    private final Sweep sweep;
    private final Consumer<Edit> apply;

    /** The room is the height that it has before it scrolls. */
    SweepView(Sweep sweep, String property, DoubleExpression room, Consumer<Edit> apply) {
        super(4);
        this.sweep = sweep;
        this.apply = apply;
        setId("sweep");
        if (sweep.unit() == null) {
            getChildren().add(bars(property));
        } else {
            addLines(property, sweep.unit(), room);
        }
    }

    private boolean hasJobs() {
        return sweep.points().stream()
                .flatMap(point -> point.outcome().analysis().jobs().stream())
                .anyMatch(job -> !job.work().isContinuous());
    }

    /** One of each measure that the property moves, or the first if it moves none and there is no time to show. */
    private List<Figure> measures() {
        Map<String, Figure> all = new LinkedHashMap<>();
        sweep.points().forEach(point -> point.measures().forEach(figure -> all.putIfAbsent(figure.id(), figure)));
        List<Figure> moved = all.values().stream()
                .filter(like -> sweep.points().stream()
                                .map(point -> measureOf(point, like).map(Figure::text))
                                .distinct()
                                .count()
                        > 1)
                .limit(hasJobs() ? 1 : 2)
                .toList();
        return moved.isEmpty() && !hasJobs() ? all.values().stream().limit(1).toList() : moved;
    }

    private static Optional<Figure> measureOf(Sweep.Point point, Figure like) {
        return point.measures().stream()
                .filter(figure -> figure.id().equals(like.id()))
                .findFirst();
    }

    private String timeTitle() {
        return sweep.points().get(0).outcome().isTimedByRun() ? "Run and start-up" : "Finishes in";
    }

    private double most(ToDoubleFunction<Candidate> figure) {
        return sweep.points().stream()
                .map(Sweep.Point::outcome)
                .mapToDouble(figure)
                .max()
                .orElse(0);
    }

    private void addLines(String property, String unit, DoubleExpression room) {
        String by = " by " + property + (unit.isEmpty() ? "" : " (" + unit + ")");
        Candidate any = sweep.points().get(0).outcome();
        HBox charts = new HBox(16);
        if (sweep.points().stream().anyMatch(Sweep.Point::isPriced)) {
            Chart cost = plot(
                    "cost",
                    new Curve.Scale(any::money, false),
                    Sweep.Point::isPriced,
                    point -> point.outcome().cost());
            charts.getChildren().add(titled("Total" + by, cost, room));
        } else {
            charts.getChildren()
                    .add(Ui.filling(Ui.wrapped("The total is unknown, since a price is missing.", "error")));
        }
        if (hasJobs()) {
            Unit scale = Curve.timeUnit(most(Candidate::hours));
            Chart time = plot(
                    "time",
                    Curve.time(scale, true),
                    point -> true,
                    point -> Curve.in(scale, point.outcome().hours()));
            charts.getChildren().add(titled(timeTitle() + "," + by, time, room));
        }
        for (Figure like : measures()) {
            double most = sweep.points().stream()
                    .flatMap(point -> measureOf(point, like).stream())
                    .mapToDouble(Figure::value)
                    .max()
                    .orElse(0);
            // Ticks are round in the unit that the axis shows.
            double size = like.dimension() == Dimension.SECONDS && most > 5 * Unit.MINUTE.size()
                    ? Curve.timeUnit(most / Unit.HOUR.size()).size()
                    : 1;
            Curve.Scale up = new Curve.Scale(
                    value -> Figure.solved("", value * size, like.dimension(), "")
                            .text(),
                    true);
            charts.getChildren()
                    .add(titled(
                            like.label() + "," + by,
                            plot(
                                    like.id(),
                                    up,
                                    point -> measureOf(point, like).isPresent(),
                                    point ->
                                            measureOf(point, like).orElseThrow().value() / size),
                            room));
        }
        getChildren().add(charts);
        sweep.turns().forEach(turn -> getChildren().add(Ui.wrapped("┆ " + turn.words() + ".", "note", "turn")));
        String bottleneck = sweep.points().get(0).bottleneck();
        if (sweep.turns().isEmpty() && !bottleneck.isEmpty()) {
            getChildren().add(Ui.wrapped("The bottleneck stays the same: " + bottleneck + ".", "note", "turn"));
        }
        getChildren()
                .add(Ui.wrapped(
                        "Click a point to apply it. The ring is the current design. A square does not meet the requirements, and its tooltip says why.",
                        "note"));
    }

    private static Node titled(String title, Chart plot, DoubleExpression room) {
        plot.prefHeightProperty()
                .bind(room.map(height -> Math.max(
                        LEAST_CHART_HEIGHT, Math.min(MOST_CHART_HEIGHT, height.doubleValue() - WORDS_HEIGHT))));
        plot.setMinHeight(Region.USE_PREF_SIZE);
        return Ui.filling(new VBox(Ui.wrapped(title, "caption"), plot));
    }

    private Chart plot(String id, Curve.Scale up, Predicate<Sweep.Point> known, ToDoubleFunction<Sweep.Point> figure) {

        Curve plot = new Curve(new Curve.Scale(Format::number, false), up);
        for (Sweep.Point point : sweep.points().stream().filter(known).toList()) {
            Button dot = plot.add(point.position(), figure.applyAsDouble(point), describe(point), () -> pick(point));
            dot.setId(id + "-at-" + point.label().replaceAll("\\W+", "-"));
            if (point.edit() == null) {
                plot.label(Ui.styled(dot, "drawn"));
            }
            if (!point.fault().isEmpty()) {
                Ui.styled(dot, "faulty");
            }
        }
        sweep.turns().forEach(turn -> plot.markAcross(turn.from().position()));
        return plot.chart();
    }

    private static String describe(Sweep.Point point) {
        String figures = point.label() + ": " + OutcomeText.figures(point.outcome());
        String measures = point.measures().stream()
                .map(figure -> figure.label() + ": " + figure.text())
                .collect(Collectors.joining("\n"));
        return Stream.of(figures, measures, point.bottleneck(), point.remark(), point.fault())
                .filter(words -> !words.isEmpty())
                .map(Ui::capitalised)
                .collect(Collectors.joining("\n"));
    }

    private void pick(Sweep.Point point) {
        Optional.ofNullable(point.edit()).ifPresent(apply);
    }

    private Node bars(String property) {
        double dearest = most(outcome -> outcome.analysis().bill().isComplete() ? outcome.cost() : 0);
        double slowest = most(Candidate::hours);
        Sheet<Sweep.Point> sheet = new Sheet<>(sweep.points()).column(property, 22, this::name);
        sheet.column("Total", 21, point -> {
            Candidate outcome = point.outcome();
            return point.isPriced()
                    ? bar(point, outcome.cost() / dearest, outcome.costWords(), "spend")
                    : Ui.label("no price", "error");
        });
        if (hasJobs()) {
            sheet.column(timeTitle(), 21, point -> {
                double hours = point.outcome().hours();
                return bar(point, hours / slowest, Format.hours(hours), "job");
            });
        }
        for (Figure like : measures()) {
            sheet.numbers(
                    like.label(),
                    15,
                    point -> measureOf(point, like)
                            .<Node>map(Derivation::number)
                            .orElseGet(() -> Ui.label("–", "note")));
        }
        return sheet.column("Bottleneck", 36, this::verdict).filled();
    }

    private Node name(Sweep.Point point) {
        if (point.edit() == null) {
            return new VBox(Ui.wrapped(Ui.capitalised(point.label()), "strong"), Ui.label("as drawn", "note"));
        }
        Button button =
                Ui.named("choose-" + point.label().replaceAll("\\W+", "-"), Ui.link(point.label(), () -> pick(point)));
        button.setWrapText(true);
        button.setAccessibleText(point.edit().label());
        return Ui.tipped(button, "Apply " + point.label());
    }

    private Node bar(Sweep.Point point, double share, String words, String style) {
        Region block = Ui.styled(new Region(), "block", "bar-block", style);
        HBox track = Ui.filling(Ui.row(0, block));
        block.prefWidthProperty().bind(track.widthProperty().multiply(Double.isFinite(share) ? share : 0));
        track.setOnMouseClicked(event -> pick(point));
        Label figure = Ui.rigid(Ui.label(words));
        figure.setPrefWidth(66);
        return Ui.row(4, figure, track);
    }

    /** Only what differs from the design as it is drawn, which comes first. */
    private Node verdict(Sweep.Point point) {
        boolean same = point.edit() != null
                && point.bottleneck().equals(sweep.points().get(0).bottleneck());
        String words = Stream.of(same ? "the same" : point.bottleneck(), point.remark())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
        VBox cell = new VBox(Ui.wrapped(Ui.capitalised(words), "note"));
        return Sheet.remarked(cell, Ui.capitalised(point.fault()), "error");
    }
}
