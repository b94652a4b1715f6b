package feedline.app.results.chart;

import feedline.app.results.common.Track;
import feedline.app.widgets.Ui;
import feedline.quantity.Rounding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;

/**
 * Marks against a value axis that starts at zero, or at a round value. A place across is a share of the width, from 0 to 1. It fills the
 * room that it is given, and leaves out the labels that would collide.
 */
public final class Chart extends Region {
    public static final String STYLE_SHEET = Ui.styleSheet(Chart.class, "chart.css");
    private static final double GAP = 6;

    private record Words(Region label, double across, double value, HPos side) {}

    private final double bottom;
    private final double top;
    private final List<Words> ticks = new ArrayList<>();
    private final List<Words> categories = new ArrayList<>();
    private final List<Words> shortNames = new ArrayList<>();
    private final List<Words> labels = new ArrayList<>();
    private final List<Words> totals = new ArrayList<>();
    private final List<Region> blocks = new ArrayList<>();
    private final List<Runnable> placings = new ArrayList<>();
    private Bounds plot = new BoundingBox(0, 0, 0, 0);

    /** The axis reaches at least {@code most}, and {@code words} writes its ticks. */
    public Chart(double most, DoubleFunction<String> words) {
        this(0, most, words);
    }

    /** The same, from the last tick at or below {@code least}. */
    public Chart(double least, double most, DoubleFunction<String> words) {
        getStyleClass().add("value-chart");
        getStylesheets().add(STYLE_SHEET);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        double reach = most > least ? most : least + 1;
        double step = Track.roundStep((reach - least) / 4);
        long first = (long) Math.floor(least / step);
        bottom = first * step;
        // The next tick is drawn only if it is near, so that a low chart keeps its height for the marks.
        double next = Math.ceil(reach / step) * step;
        top = next - bottom <= (reach - bottom) * 1.25 ? next : bottom + (reach - bottom) * 1.05;
        for (long tick = first; tick * step <= top + step * Rounding.TOLERANCE; tick++) {
            rule(tick * step, tick == first ? "base-line" : "grid-line");
            ticks.add(words(Ui.label(words.apply(tick * step), "scale-label"), 0, tick * step, HPos.LEFT));
        }
    }

    /** Names beneath equal parts of the width. If they do not all fit, every second or third is shown. */
    public Chart categories(List<String> names) {
        return categories(names, names);
    }

    /** The same, with shorter names for a narrow chart. */
    public Chart categories(List<String> names, List<String> shorter) {
        for (int index = 0; index < names.size(); index++) {
            double across = (index + 0.5) / names.size();
            categories.add(words(Ui.label(names.get(index), "scale-label"), across, 0, HPos.CENTER));
            if (!shorter.equals(names)) {
                shortNames.add(words(Ui.label(shorter.get(index), "scale-label"), across, 0, HPos.CENTER));
            }
        }
        return this;
    }

    /** A line across the whole width. */
    public Chart rule(double value, String style) {
        Line line = Ui.styled(new Line(), style);
        return place(line, () -> {
            line.setStartX(x(0));
            line.setEndX(x(1));
            line.setStartY(crisp(y(value)));
            line.setEndY(crisp(y(value)));
        });
    }

    /** A line up the whole height. */
    public Chart upright(double across, String style) {
        Line line = Ui.styled(new Line(), style);
        return place(line, () -> {
            line.setStartX(crisp(x(across)));
            line.setEndX(crisp(x(across)));
            line.setStartY(y(top));
            line.setEndY(y(bottom));
        });
    }

    public Chart line(double[] across, double[] values, String style) {
        Polyline line = Ui.styled(new Polyline(), style);
        return place(
                line,
                () -> line.getPoints()
                        .setAll(IntStream.range(0, values.length)
                                .boxed()
                                .flatMap(at -> Stream.of(x(across[at]), y(values[at])))
                                .toList()));
    }

    public Chart dot(Region dot, double across, double value) {
        return place(dot, () -> {
            dot.autosize();
            move(dot, x(across) - dot.getWidth() / 2, y(value) - dot.getHeight() / 2);
        });
    }

    /** Fills between two curves, each with a value for the middle of each equal part of the width. */
    public Chart area(double[] low, double[] high, String style) {
        Polygon area = Ui.styled(new Polygon(), style);
        int count = high.length;
        return place(
                area,
                () -> area.getPoints()
                        .setAll(IntStream.range(0, 2 * count)
                                .mapToObj(index -> {
                                    int at = index < count ? index : 2 * count - 1 - index;
                                    return DoubleStream.of(
                                            x((at + 0.5) / count), y(index < count ? high[at] : low[at]));
                                })
                                .flatMap(DoubleStream::boxed)
                                .toList()));
    }

    /** A line that holds each value for an equal part of the width. */
    public Chart steps(double[] values, String style) {
        Polyline line = Ui.styled(new Polyline(), style);
        double count = values.length;
        return place(
                line,
                () -> line.getPoints()
                        .setAll(IntStream.range(0, values.length)
                                .mapToObj(at -> DoubleStream.of(
                                        x(at / count), y(values[at]), x((at + 1) / count), y(values[at])))
                                .flatMap(DoubleStream::boxed)
                                .toList()));
    }

    /** A rectangle about a place across, as wide as a share of the width but no wider than so many pixels. */
    public Chart block(Region block, double across, double share, double widest, double low, double high) {
        blocks.add(block);
        return place(block, () -> {
            double width = snapSizeX(Math.min(widest, share * plot.getWidth()));
            double upper = snapPositionY(y(high));
            block.resizeRelocate(snapPositionX(x(across) - width / 2), upper, width, snapPositionY(y(low)) - upper);
        });
    }

    /** Words just above a point, on one side of it or centred. They move up, or else give way, to earlier ones. */
    public Chart label(Region label, double across, double value, HPos side) {
        labels.add(words(label, across, value, side));
        return this;
    }

    /** The total of each column in turn. Where they are crowded, only every second or third is shown. */
    Chart total(Region label, double across, double value) {
        totals.add(words(label, across, value, HPos.CENTER));
        return this;
    }

    private Words words(Region label, double across, double value, HPos side) {
        getChildren().add(label);
        return new Words(label, across, value, side);
    }

    private Chart place(Node node, Runnable placing) {
        getChildren().add(node);
        placings.add(placing);
        return this;
    }

    private double x(double across) {
        return plot.getMinX() + across * plot.getWidth();
    }

    private double y(double value) {
        return plot.getMaxY() - (Math.min(value, top) - bottom) / (top - bottom) * plot.getHeight();
    }

    private static double crisp(double position) {
        return Math.floor(position) + 0.5;
    }

    @Override
    protected void layoutChildren() {
        List.of(ticks, categories, shortNames, labels, totals)
                .forEach(group -> group.forEach(each -> each.label().autosize()));
        double line = ticks.get(0).label().getHeight();
        double left = widest(ticks) + GAP;
        double above = Stream.concat(labels.stream(), totals.stream())
                .mapToDouble(each -> each.label().getHeight())
                .max()
                .orElse(line / 2);
        double below = categories.isEmpty() ? line / 2 : line + 3;
        plot = new BoundingBox(left, above, Math.max(0, getWidth() - left), Math.max(0, getHeight() - above - below));
        placings.forEach(Runnable::run);
        double tickRoom = ticks.size() < 2 ? line : y(bottom) - y(ticks.get(1).value());
        thinned(ticks, (line - 3) / tickRoom);
        ticks.forEach(tick -> move(tick.label(), left - GAP - tick.label().getWidth(), y(tick.value()) - line / 2));
        List<Words> names = crowding(categories) > 1 && !shortNames.isEmpty() ? shortNames : categories;
        List.of(categories, shortNames)
                .forEach(group -> group.forEach(name -> name.label().setVisible(false)));
        thinned(names, crowding(names));
        names.forEach(name -> move(name.label(), leftOf(name), plot.getMaxY() + 3));
        placeTotals();
        placeLabels();
    }

    private void placeTotals() {
        thinned(totals, crowding(totals));
        double free = 0;
        for (Words total : totals) {
            Region label = total.label();
            move(label, leftOf(total), y(total.value()) - label.getHeight());
            Bounds box =
                    new BoundingBox(label.getLayoutX(), label.getLayoutY(), label.getWidth(), label.getHeight() - 2);
            label.setVisible(label.isVisible()
                    && box.getMinX() >= free
                    && blocks.stream().map(Region::getBoundsInParent).noneMatch(box::intersects));
            free = label.isVisible() ? box.getMaxX() : free;
        }
    }

    private double crowding(List<Words> names) {
        return (widest(names) + GAP) * names.size() / plot.getWidth();
    }

    private static double widest(List<Words> group) {
        return group.stream().mapToDouble(each -> each.label().getWidth()).max().orElse(0);
    }

    /** Crowding is the room that one needs over the room that it has. */
    private static void thinned(List<Words> group, double crowding) {
        int every = (int) Math.max(1, Math.ceil(crowding));
        for (int index = 0; index < group.size(); index++) {
            group.get(index).label().setVisible(index % every == 0);
        }
    }

    private void placeLabels() {
        List<Bounds> taken = new ArrayList<>();
        for (Words words : labels) {
            Region label = words.label();
            double height = label.getHeight();
            Bounds free = DoubleStream.of(1, 2)
                    .mapToObj(lines -> new BoundingBox(
                            Math.max(plot.getMinX() + GAP, leftOf(words)),
                            y(words.value()) - lines * height,
                            label.getWidth(),
                            height - 1))
                    .filter(box -> box.getMinY() > -1 && taken.stream().noneMatch(box::intersects))
                    .findFirst()
                    .orElse(null);
            label.setVisible(free != null);
            if (free != null) {
                taken.add(free);
                move(label, free.getMinX(), free.getMinY());
            }
        }
    }

    private double leftOf(Words words) {
        double width = words.label().getWidth();
        double left = x(words.across())
                - switch (words.side()) {
                    case LEFT -> width;
                    case CENTER -> width / 2;
                    case RIGHT -> -GAP;
                };
        return Math.max(0, Math.min(getWidth() - width, Math.max(plot.getMinX() - GAP, left)));
    }

    private void move(Region label, double x, double y) {
        label.relocate(snapPositionX(x), snapPositionY(y));
    }
}
