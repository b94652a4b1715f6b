package feedline.export.xlsx;

import static feedline.export.xlsx.Grid.at;

import feedline.analysis.Account;
import feedline.analysis.cost.Bill;
import feedline.analysis.cost.CostLine;
import feedline.analysis.cost.Months;
import feedline.catalog.Price;
import feedline.drawing.style.Ink;
import feedline.explore.options.Option;
import feedline.explore.options.OptionKind;
import feedline.export.proposal.words.PurchaseAdvice;
import feedline.export.report.Review;
import feedline.export.report.Table.Column;
import feedline.quantity.Figure;
import feedline.quantity.Numbers;
import feedline.quantity.Tally;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;

/** Adds each option up: what it shares with the bill of materials, its own lines, and what it pays outside the cloud. */
final class OptionWorkings {
    private static final int ITEM = 0;
    private static final int QUANTITY = 1;
    private static final int UNIT = 2;
    private static final int PRICE = 3;
    private static final int DISCOUNT = 4;
    private static final int AMOUNT = 5;
    private static final int BEYOND = 6;
    private static final int FIRST_YEAR = 7;

    private final Grid grid;
    private final Review review;
    private final Months months;
    private final Look money;
    private final Map<OptionKind, Integer> totalRows = new EnumMap<>(OptionKind.class);
    private int row = 3;

    OptionWorkings(Grid grid, Review review) {
        this.grid = grid;
        this.review = review;
        money = Look.money(review.bill().currency());
        months = Stream.concat(
                        Stream.of(review.bill()),
                        review.options().ranked().stream()
                                .map(option -> option.knownCost().bill()))
                .map(Bill::months)
                .max(Comparator.comparingDouble(Months::endHour))
                .orElseThrow();
    }

    int years() {
        return months.years();
    }

    List<Column> yearColumns() {
        return new PeriodNames(review.design(), months).yearColumns();
    }

    /** Only an option with costs outside the cloud asks for the sheet of figures. */
    void write(WorkingsSheet workings, Supplier<FigureSheet> figures) {
        List<Column> columns = ListUtils.union(
                List.of(
                        Column.words("Item", 36),
                        Column.figures("Quantity", 14),
                        Column.words("Unit", 13),
                        Column.figures("Unit price", 12),
                        Column.figures("Discount", 10),
                        Column.figures("Amount", 16),
                        Column.figures("After the horizon", 16)),
                yearColumns());
        grid.widthsOf(columns);
        grid.printAcrossPages(QUANTITY, columns.size());
        grid.title(
                "How each option adds up",
                "The year columns show cash paid. Quantities and their split by year are as exported.");
        List<Option> priced = review.options().priced();
        List<Set<String>> kept = priced.stream()
                .map(option -> unchanged(option.knownCost().bill()))
                .toList();
        List<String> labels =
                priced.stream().map(new PurchaseAdvice(review)::labelOf).toList();
        workings.writeKept(labels, kept);
        for (int index = 0; index < priced.size(); index++) {
            Option.Cost cost = priced.get(index).knownCost();
            grid.text(++row, ITEM, labels.get(index), Look.SECTION);
            grid.headings(++row, ITEM, columns);
            int first = row + 1;
            shared(workings, index);
            for (CostLine line : cost.bill().lines()) {
                if (!kept.get(index).contains(line.component())) {
                    line(cost.basis().nameOf(line.component()), line);
                }
            }
            cost.outlays().forEach(outlay -> outlay(outlay, figures.get()));
            grid.text(++row, ITEM, DISCOUNT, "Total", Look.WORDS.total());
            for (int column = AMOUNT; column < FIRST_YEAR + years(); column++) {
                grid.formula(row, column, Grid.sum(at(first, column), at(row - 1, column)), money.total());
            }
            if (index > 0) {
                grid.keepTogether(first - 2, row);
            }
            totalRows.put(priced.get(index).way(), row++);
        }
    }

    /** The components that are billed just as they are in the design. */
    private Set<String> unchanged(Bill other) {
        Map<String, List<CostLine>> theirs = other.lines().stream().collect(Collectors.groupingBy(CostLine::component));
        return review.analysis().accounts().stream()
                .filter(account -> account.bill().lines().equals(theirs.get(account.id())))
                .map(Account::id)
                .collect(Collectors.toSet());
    }

    private void shared(WorkingsSheet workings, int option) {
        grid.text(++row, ITEM, DISCOUNT, "Unchanged from the bill of materials", Look.WORDS);
        grid.formula(row, AMOUNT, workings.keptCost(option), money);
        grid.formula(row, BEYOND, workings.keptBeyond(option), money);
        for (int year = 0; year < years(); year++) {
            grid.formula(
                    row,
                    FIRST_YEAR + year,
                    year < review.bill().months().years() ? workings.keptIn(option, year) : "0",
                    money);
        }
    }

    private void line(String component, CostLine line) {
        double quantity = line.quantity().value().doubleValue();
        Price price = line.price();
        BigDecimal unitPrice = line.unitPrice();
        grid.text(++row, ITEM, component + ": " + line.description(), Look.WORDS);
        Decimals decimals = Decimals.of(quantity, unitPrice == null ? 0 : unitPrice.doubleValue(), line.currency());
        grid.number(row, QUANTITY, quantity, decimals.quantity());
        grid.text(row, UNIT, line.unit(), Look.WORDS);
        if (price == null || unitPrice == null) {
            grid.text(row, PRICE, "No price", money.in(Ink.BAD));
            return;
        }
        BigDecimal listed =
                price.bands().get(line.band() == null ? 0 : line.band().index()).amount();
        grid.formula(row, PRICE, Numbers.plain(listed) + BillRow.exchangeOf(line), decimals.price(line.currency()));
        if (grid.sheet().getWorkbook().getName(DefinedNames.of(line.discount())) != null) {
            grid.formula(row, DISCOUNT, DefinedNames.of(line.discount()), Look.SHARE);
        } else {
            grid.number(row, DISCOUNT, line.discount().share().doubleValue(), Look.SHARE);
        }
        grid.formula(row, AMOUNT, at(row, QUANTITY) + "*" + at(row, PRICE) + "*(1-" + at(row, DISCOUNT) + ")", money);
        Tally owed = line.owed();
        grid.formula(
                row,
                BEYOND,
                times(
                        at(row, AMOUNT),
                        owed == null || quantity == 0
                                ? 0
                                : Math.max(0, owed.value().doubleValue() / quantity - 1)),
                money);
        for (int year = 0; year < years(); year++) {
            grid.formula(row, FIRST_YEAR + year, times(at(row, AMOUNT), line.shareInYear(year)), money);
        }
    }

    private void outlay(Option.Outlay outlay, FigureSheet figures) {
        grid.text(++row, ITEM, DISCOUNT, outlay.charged().label(), Look.WORDS);
        grid.formula(row, AMOUNT, figures.cellOf(outlay.charged()), money);
        List<Double> shares = Months.byYear(outlay.timesByMonth());
        Figure lives = outlay.livesUsed();
        for (int year = 0; year < years(); year++) {
            grid.formula(
                    row,
                    FIRST_YEAR + year,
                    year >= shares.size()
                            ? "0"
                            : lives == null
                                    ? times(at(row, AMOUNT), shares.get(year))
                                    : figures.cellOf(outlay.price()) + "*("
                                            + begun(figures, lives, year + 1, shares.size()) + "-"
                                            + begun(figures, lives, year, shares.size()) + ")",
                    money);
        }
        grid.formula(
                row,
                BEYOND,
                lives == null
                        ? "0"
                        : Grid.sum(at(row, FIRST_YEAR), at(row, FIRST_YEAR + years() - 1)) + "-" + at(row, AMOUNT),
                money);
    }

    /** How many times the hardware has been bought after so many years. */
    private static String begun(FigureSheet figures, Figure lives, int years, int lastYear) {
        String used = years == lastYear
                ? figures.cellOf(lives)
                : years + "/" + figures.cellOf(lives.operands().get(1));
        return years == 0 ? "0" : "ROUNDUP(ROUND(" + used + ",8),0)";
    }

    private static String times(String cell, double factor) {
        return factor == 0 ? "0" : cell + "*" + Tally.of(factor, "").formula();
    }

    // The rest are formulas for other sheets.

    String totalOf(Option option) {
        return sumOf(option, AMOUNT);
    }

    String beyondOf(Option option) {
        return sumOf(option, BEYOND);
    }

    String cashOf(Option option, int year) {
        return sumOf(option, FIRST_YEAR + year);
    }

    private String sumOf(Option option, int column) {
        return grid.reference(Objects.requireNonNull(totalRows.get(option.way())), column);
    }
}
