package feedline.export.xlsx;

import feedline.drawing.style.Ink;
import feedline.export.report.Table.Column;
import feedline.quantity.Currency;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Derivations as cells: each input once, to be typed over, and each step of arithmetic as a formula. */
final class FigureSheet {
    private static final int HEADINGS = 4;
    private static final int VALUE = 1;

    private final Grid grid;
    private final Map<Figure, Integer> rows = new HashMap<>();

    /** The inputs of these figures come first. */
    FigureSheet(Grid grid, String title, List<Figure> figures) {
        this.grid = grid;
        List<Column> columns = List.of(
                Column.words("Figure", 56), Column.figures("Value", 20), Column.words("Where it comes from", 96));
        grid.widthsToPrint(columns);
        grid.title(title, "Type over the yellow cells.");
        grid.headings(HEADINGS, 0, columns);
        grid.freeze(HEADINGS, 0);
        figures.stream()
                .flatMap(Figure::tree)
                .filter(figure -> figure.operation() == Figure.Operation.INPUT)
                .forEach(this::rowOf);
    }

    /** A reference to its cell, for any sheet. */
    String cellOf(Figure figure) {
        return grid.reference(rowOf(figure), VALUE);
    }

    private int rowOf(Figure figure) {
        Integer known = rows.get(figure);
        if (known != null) {
            return known;
        }
        String sign = switch (figure.operation()) {
            case SUM -> "+";
            case DIFFERENCE -> "-";
            case PRODUCT -> "*";
            case QUOTIENT -> "/";
            case INPUT, SOLVED, LEAST -> "";
        };
        List<String> operands = sign.isEmpty()
                ? List.of()
                : figure.operands().stream()
                        .map(operand -> Grid.at(rowOf(operand), VALUE))
                        .toList();
        int row = HEADINGS + 1 + rows.size();
        rows.put(figure, row);
        boolean input = figure.operation() == Figure.Operation.INPUT;
        Look look = figure.dimension() instanceof Currency money
                ? input ? Look.price(money) : Look.money(money)
                : figure.dimension() == Dimension.SHARE
                        ? Look.SHARE
                        : Look.WORDS.as(!input && figure.value() >= 1000 ? "#,##0" : "#,##0.00#");
        grid.text(row, 0, figure.label(), Look.WORDS);
        if (input) {
            grid.input(row, VALUE, figure.value(), look);
        } else if (sign.isEmpty()) {
            grid.number(row, VALUE, figure.value(), look);
        } else {
            grid.formula(row, VALUE, String.join(sign, operands), look);
        }
        String how = sign.isEmpty()
                ? figure.how()
                : figure.operands().stream()
                        .map(Figure::label)
                        .collect(Collectors.joining(
                                " " + sign.replace('*', '×').replace('/', '÷').replace('-', '−') + " "));
        grid.text(row, VALUE + 1, how, Look.WORDS.sized(9).in(Ink.MUTED));
        return row;
    }
}
