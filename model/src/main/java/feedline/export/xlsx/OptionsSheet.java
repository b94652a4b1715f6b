package feedline.export.xlsx;

import static feedline.export.xlsx.Grid.at;

import feedline.drawing.style.Ink;
import feedline.drawing.style.TextStyle;
import feedline.explore.options.BreakEvens;
import feedline.explore.options.Option;
import feedline.explore.options.OptionKind;
import feedline.explore.options.Options;
import feedline.export.proposal.words.PurchaseAdvice;
import feedline.export.proposal.words.Statement;
import feedline.export.report.Review;
import feedline.export.report.Table.Column;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.ss.usermodel.HorizontalAlignment;

/** The purchase options side by side, their cash by year, and their costs at other volumes. */
record OptionsSheet(Grid grid, Review review) {
    private static final int HEADINGS = 5;
    private static final int LAST = 6;
    private static final int WIDTH = 21;

    static boolean isNeeded(Review review) {
        return !review.bill().lines().isEmpty()
                && !review.options().ranked().isEmpty()
                && review.options()
                        .find(OptionKind.AS_DRAWN)
                        .map(drawn -> review.options().ranked().size() > 1)
                        .orElse(true);
    }

    void write(OptionWorkings workings) {
        List<Integer> widths = new ArrayList<>(List.of(32));
        widths.addAll(Collections.nCopies(Math.max(LAST, workings.years() + 1), WIDTH));
        grid.widths(widths);
        grid.printAcrossPages(1, widths.size());
        PurchaseAdvice advice = new PurchaseAdvice(review);
        grid.title("Purchase options", review.subtitle());
        grid.text(
                3,
                0,
                LAST,
                TextStyle.oneLine(advice.title()) + ".",
                Look.PLAIN.strong().wrapping());
        grid.text(
                4,
                0,
                LAST,
                Stream.concat(
                                Stream.of(
                                        advice.basis(),
                                        advice.basis().isEmpty()
                                                ? ""
                                                : "The bill of materials is for the current design."),
                                Stream.concat(advice.reason().stream(), advice.ruledOut().stream())
                                        .map(Statement::sentences))
                        .filter(sentence -> !sentence.isEmpty())
                        .collect(Collectors.joining(" ")),
                Look.PLAIN.wrapping());
        int row = totals(workings);
        grid.text(
                ++row,
                0,
                LAST,
                Options.BASIS
                        + " Totals and cash follow the yellow cells. Ranges, statuses and other volumes are as exported.",
                Look.REMARK.wrapping());
        row = notes(cash(row + 2, workings) + 2);
        volumes(row + 2);
    }

    private int totals(OptionWorkings workings) {
        grid.headings(
                HEADINGS,
                0,
                List.of(
                        Column.words("Option", 0),
                        Column.figures("Total", 0),
                        Column.figures("Likely range", 0),
                        Column.figures("Paid for later years", 0),
                        Column.figures("Full cost", 0)));
        grid.text(HEADINGS, 5, LAST, "Status", Look.HEADING);
        int row = HEADINGS;
        for (Option option : review.options().all()) {
            row++;
            boolean best = new PurchaseAdvice(review).isRecommended(option);
            Look words = best ? Look.WORDS.total() : Look.WORDS;
            Look money = best ? money().total() : money();
            grid.text(row, 0, labelOf(option), words.strong());
            if (option.cost() == null) {
                grid.text(row, 1, LAST, "No total: " + option.reason() + ".", words.in(Ink.MUTED));
                continue;
            }
            grid.formula(row, 1, workings.totalOf(option), money);
            String range = option.knownCost().total().rangeText();
            grid.text(row, 2, range.isEmpty() ? "no range" : range, words.aligned(HorizontalAlignment.RIGHT));
            grid.formula(row, 3, workings.beyondOf(option), money);
            grid.formula(row, 4, at(row, 1) + "+" + at(row, 3), money);
            String status = new PurchaseAdvice(review).statusOf(option);
            grid.text(
                    row,
                    5,
                    LAST,
                    (status.isEmpty() ? "" : status + ". ")
                            + (option.willDo()
                                    ? "Meets the requirements."
                                    : "Does not meet the requirements: " + option.reason() + "."),
                    option.willDo() ? words : words.in(Ink.BAD));
        }
        return row;
    }

    private int cash(int top, OptionWorkings workings) {
        grid.text(top, 0, "Cash by year", Look.SECTION);
        int row = top + 1;
        grid.headings(row, 0, List.of(Column.words("Option", 0)));
        grid.headings(row, 1, ListUtils.union(workings.yearColumns(), List.of(Column.figures("All years", 0))));
        for (Option option : priced()) {
            grid.text(++row, 0, labelOf(option), Look.WORDS);
            for (int year = 0; year < workings.years(); year++) {
                grid.formula(row, 1 + year, workings.cashOf(option, year), money());
            }
            grid.formula(row, 1 + workings.years(), Grid.sum(at(row, 1), at(row, workings.years())), money().strong());
        }
        grid.text(
                ++row,
                0,
                LAST,
                "Servers are paid for when they are bought, so their cash includes their use in later years. A commitment is paid monthly, so its cash does not.",
                Look.REMARK.wrapping());
        return row;
    }

    private int notes(int top) {
        grid.text(top, 0, "What each option includes", Look.SECTION);
        int row = top;
        for (Option option : priced()) {
            grid.text(++row, 0, labelOf(option), Look.WORDS);
            grid.text(row, 1, LAST, option.what() + ". " + String.join(" ", option.notes()), Look.WORDS);
        }
        return row;
    }

    private void volumes(int top) {
        BreakEvens curves = review.breakEvens();
        if (curves.points().isEmpty()) {
            return;
        }
        List<OptionKind> ways = priced().stream().map(Option::way).toList();
        Look whole = money();
        String unfit = priced().stream()
                .filter(option -> !option.willDo())
                .map(this::labelOf)
                .collect(Collectors.joining("; "));
        grid.sheet().setRowBreak(top - 2);
        grid.text(top, 0, "Full cost at other volumes", Look.SECTION);
        grid.text(
                top + 1,
                0,
                LAST,
                curves.words() + " The cheapest is in bold."
                        + (unfit.isEmpty()
                                ? ""
                                : " These do not meet the requirements at the planned volume: " + unfit + "."),
                Look.PLAIN.wrapping());
        int row = top + 2;
        grid.headings(row, 0, List.of(Column.figures(StringUtils.capitalize(curves.unit()), 0)));
        grid.headings(
                row,
                1,
                priced().stream()
                        .map(option -> Column.figures(labelOf(option), 0))
                        .toList());
        for (BreakEvens.Point point : curves.points()) {
            grid.number(
                    ++row,
                    0,
                    point.volume(),
                    Look.WORDS.as(point.volume() == curves.drawn() ? "\"planned: \"#,##0" : "#,##0"));
            for (int index = 0; index < ways.size(); index++) {
                OptionKind way = ways.get(index);
                if (point.costs().containsKey(way)) {
                    grid.number(row, 1 + index, point.costOf(way), way == point.cheapest() ? whole.total() : whole);
                } else {
                    grid.text(row, 1 + index, "unknown", Look.WORDS.aligned(HorizontalAlignment.RIGHT));
                }
            }
        }
    }

    private String labelOf(Option option) {
        return new PurchaseAdvice(review).labelOf(option);
    }

    private List<Option> priced() {
        return review.options().priced();
    }

    /** These are estimates, so the cents stay in the workings. */
    private Look money() {
        return Look.WORDS.in(review.bill().currency(), "");
    }
}
