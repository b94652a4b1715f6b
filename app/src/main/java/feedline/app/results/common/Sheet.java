package feedline.app.results.common;

import feedline.app.widgets.Ui;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;

/** A table whose cells wrap, though never inside a word. A long one shows a page at a time, to keep each edit quick. */
public final class Sheet<T> extends VBox {
    private static final int PAGE = 60;
    private static final double GAP = 12;

    private record Column<T>(String title, double weight, boolean numeric, Function<T, Node> cell) {}

    private final List<Column<T>> columns = new ArrayList<>();
    private final List<T> items;
    private final List<Row> rows = new ArrayList<>();
    private double[] least = new double[0];

    /** Add the columns, each with its weight in the table's width, and then call {@link #filled}. */
    public Sheet(List<T> items) {
        this.items = items;
        getStyleClass().add("sheet");
    }

    public Sheet<T> column(String title, double weight, Function<T, Node> cell) {
        columns.add(new Column<>(title, weight, false, cell));
        return this;
    }

    public Sheet<T> text(String title, double weight, Function<T, String> text, String... styles) {
        return column(title, weight, item -> Ui.wrapped(text.apply(item), styles));
    }

    /** A column that is aligned to the right. */
    public Sheet<T> numbers(String title, double weight, Function<T, Node> cell) {
        columns.add(new Column<>(title, weight, true, cell));
        return this;
    }

    public Sheet<T> filled() {
        if (columns.stream().anyMatch(column -> !column.title().isEmpty())) {
            getChildren().add(row(column -> Ui.wrapped(column.title(), "caption")));
        }
        showFrom(0);
        return this;
    }

    /** Adds a line beneath what a cell holds, unless there are no words for it. */
    public static VBox remarked(VBox cell, String words, String style) {
        if (!words.isEmpty()) {
            cell.getChildren().add(Ui.wrapped(words, style));
        }
        return cell;
    }

    private void showFrom(int first) {
        int end = Math.min(items.size(), first + PAGE);
        items.subList(first, end)
                .forEach(item -> getChildren().add(row(column -> column.cell().apply(item))));
        if (end < items.size()) {
            getChildren().add(Ui.link("Show more (" + (items.size() - end) + " left)", () -> {
                getChildren().remove(getChildren().size() - 1);
                showFrom(end);
            }));
        }
    }

    @Override
    protected double computeMinWidth(double height) {
        return DoubleStream.of(leastWidths()).sum() + gaps();
    }

    private double gaps() {
        return GAP * (columns.size() - 1);
    }

    /** They are measured once, at the first layout, when the cells have their fonts. */
    private double[] leastWidths() {
        if (least.length == 0) {
            LeastWidth ruler = new LeastWidth();
            least = IntStream.range(0, columns.size())
                    .mapToDouble(index -> rows.stream()
                            .mapToDouble(row -> ruler.of(row.getChildren().get(index)))
                            .max()
                            .orElse(0))
                    .toArray();
        }
        return least;
    }

    /** Shares the width by weight, except that a column which would be too narrow for a word takes what it needs. */
    private double[] widthsIn(double width) {
        double[] needed = leastWidths();
        double[] widths = new double[needed.length];
        double room = width - gaps();
        double weights = columns.stream().mapToDouble(Column::weight).sum();
        List<Integer> neediestFirst = IntStream.range(0, needed.length)
                .boxed()
                .sorted(Comparator.comparingDouble(
                        index -> -needed[index] / columns.get(index).weight()))
                .toList();
        for (int index : neediestFirst) {
            double weight = columns.get(index).weight();
            widths[index] = Math.max(needed[index], Math.floor(room * weight / weights));
            room -= widths[index];
            weights -= weight;
        }
        return widths;
    }

    private Row row(Function<Column<T>, Node> cellOf) {
        Row row = Ui.styled(new Row(), "line");
        for (Column<T> column : columns) {
            Node cell = cellOf.apply(column);
            if (column.numeric() && cell instanceof Label label) {
                label.setTextAlignment(TextAlignment.RIGHT);
            }
            row.getChildren().add(cell);
        }
        rows.add(row);
        least = new double[0];
        return row;
    }

    private final class Row extends Pane {
        @Override
        public Orientation getContentBias() {
            return Orientation.HORIZONTAL;
        }

        @Override
        protected double computePrefWidth(double height) {
            return Sheet.this.computeMinWidth(height);
        }

        @Override
        protected double computeMinHeight(double width) {
            return computePrefHeight(width);
        }

        @Override
        protected double computePrefHeight(double width) {
            double[] widths = widthsIn(width < 0 ? getWidth() : width);
            double tallest = 0;
            for (int index = 0; index < widths.length; index++) {
                Node cell = getChildren().get(index);
                tallest = Math.max(tallest, Math.max(cell.prefHeight(widths[index]), cell.minHeight(widths[index])));
            }
            return snappedTopInset() + snapSizeY(tallest) + snappedBottomInset();
        }

        @Override
        protected void layoutChildren() {
            double[] widths = widthsIn(getWidth());
            double height = getHeight() - snappedTopInset() - snappedBottomInset();
            double x = 0;
            for (int index = 0; index < widths.length; index++) {
                HPos side = columns.get(index).numeric() ? HPos.RIGHT : HPos.LEFT;
                layoutInArea(
                        getChildren().get(index),
                        x,
                        snappedTopInset(),
                        widths[index],
                        height,
                        0,
                        Insets.EMPTY,
                        true,
                        false,
                        side,
                        VPos.CENTER);
                x += widths[index] + GAP;
            }
        }
    }
}
