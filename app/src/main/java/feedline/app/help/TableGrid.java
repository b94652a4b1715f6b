package feedline.app.help;

import feedline.app.widgets.Ui;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.text.TextAlignment;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Image;
import org.commonmark.node.Node;

/** Sets a table to the width of the page, and shares that out by what each column holds. */
final class TableGrid {
    /** In characters, as are the weights of columns. */
    private static final int PAGE_WIDTH = 100;

    private static final int PADDING = 4;
    private static final int LONGEST_UNBROKEN = 24;

    private TableGrid() {}

    /** Tells {@code rows} of the cells that stand for each row. */
    static GridPane of(
            TableBlock table, Prose prose, Function<Image, Region> pictures, BiConsumer<Node, List<Region>> rows) {
        GridPane grid = Ui.styled(new GridPane(), "table");
        List<List<String>> columns = new ArrayList<>();
        int number = 0;
        for (TableRow row : ManualPage.all(table, TableRow.class)) {
            List<Region> shown = new ArrayList<>();
            for (TableCell cell : ManualPage.all(row, TableCell.class)) {
                TextFlow flow = prose.of(cell, cell.isHeader() ? "head-cell" : "body-cell");
                if (cell.getAlignment() == TableCell.Alignment.RIGHT) {
                    flow.setTextAlignment(TextAlignment.RIGHT);
                }
                if (columns.size() == shown.size()) {
                    columns.add(new ArrayList<>());
                }
                columns.get(shown.size()).add(ManualPage.wordsOf(cell));
                Region view = cell.getFirstChild() instanceof Image image ? pictures.apply(image) : flow;
                grid.add(view, shown.size(), number);
                shown.add(view);
            }
            rows.accept(row, shown);
            number++;
        }
        grid.getColumnConstraints().setAll(widths(columns));
        return grid;
    }

    /** Each column gets room for its longest word, and what is left goes by how much more it could use. */
    private static List<ColumnConstraints> widths(List<List<String>> columns) {
        double[] least = columns.stream().mapToDouble(TableGrid::longestWord).toArray();
        double[] more = IntStream.range(0, columns.size())
                .mapToDouble(column -> 1 + Math.max(0, usualLength(columns.get(column)) - least[column]))
                .toArray();
        double needed = Arrays.stream(least).sum();
        double spare = Math.max(0, PAGE_WIDTH - needed);
        double wanted = Arrays.stream(more).sum();
        return IntStream.range(0, columns.size())
                .mapToObj(column -> {
                    ColumnConstraints width = new ColumnConstraints();
                    width.setPercentWidth(100 * (least[column] + spare * more[column] / wanted) / (needed + spare));
                    return width;
                })
                .toList();
    }

    private static double longestWord(List<String> cells) {
        int longest = cells.stream()
                .flatMap(cell -> Stream.of(cell.split("[ /-]")))
                .mapToInt(String::length)
                .max()
                .orElse(0);
        return PADDING + 1.1 * Math.min(LONGEST_UNBROKEN, longest);
    }

    private static double usualLength(List<String> cells) {
        IntSummaryStatistics lengths = cells.stream().mapToInt(String::length).summaryStatistics();
        return PADDING + (3 * lengths.getAverage() + lengths.getMax()) / 4;
    }
}
