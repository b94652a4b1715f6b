package feedline.export.proposal;

import feedline.analysis.Account;
import feedline.analysis.CostSplit;
import feedline.analysis.cost.Bill;
import feedline.analysis.cost.CostLine;
import feedline.analysis.cost.Months;
import feedline.design.ProposalSettings;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Colour;
import feedline.drawing.style.Ink;
import feedline.drawing.style.TextStyle;
import feedline.export.page.Lettering;
import feedline.export.page.SlideBuilder;
import feedline.export.page.SlideChart;
import feedline.export.page.SlideTable;
import feedline.export.proposal.words.Amounts;
import feedline.export.report.CostTables;
import feedline.export.report.Review;
import feedline.quantity.Format;
import feedline.quantity.Rounding;
import feedline.quantity.Span;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What each year costs, or each month of a shorter horizon, and what the money buys. */
record CostPage(Review review) implements ProposalPage {
    private static final int MOST_PERIODS_IN_THE_TABLE = 4;
    /** Years that differ by less than this share cost about the same. */
    private static final double LEVEL = 0.05;

    static Optional<CostPage> of(Review review) {
        return review.bill().total().signum() > 0 ? Optional.of(new CostPage(review)) : Optional.empty();
    }

    private boolean byYear() {
        return review.bill().months().years() > 1;
    }

    private List<Double> amountsOf(Bill bill) {
        return byYear() ? bill.byYear() : bill.byMonth();
    }

    /** The parts that cost something. */
    private Map<CostSplit.Purpose, Bill> parts() {
        Map<CostSplit.Purpose, Bill> parts = new EnumMap<>(new CostSplit(review.analysis()).byPurpose());
        parts.values().removeIf(bill -> bill.total().signum() == 0);
        return parts;
    }

    private List<String> periods() {
        Optional<LocalDate> start = review.design().settings().find(ProposalSettings.START_DATE);
        int count = amountsOf(review.bill()).size();
        return IntStream.range(0, count)
                .mapToObj(index -> byYear()
                        ? start.map(day -> day.plusYears(index))
                                .map(day -> day.getMonthValue() == 1
                                        ? Integer.toString(day.getYear())
                                        : day.getYear() + "/"
                                                + day.plusYears(1)
                                                        .format(DateTimeFormatter.ofPattern("yy", Locale.ENGLISH)))
                                .orElse("Year " + (index + 1))
                        : start.map(day -> day.plusMonths(index)
                                        .format(DateTimeFormatter.ofPattern(
                                                count > 6 ? "MMM" : "MMM yyyy", Locale.ENGLISH)))
                                .orElse((count > 6 ? "" : "Month ") + (index + 1)))
                .toList();
    }

    @Override
    public String title() {
        Amounts money = new Amounts(review);
        if (!review.bill().isComplete()) {
            return "The priced items cost about " + money.about(money.total()) + " over " + money.horizon()
                    + ";\nthe total is incomplete, with no price for "
                    + Format.count(review.bill().unpriced().size(), "line");
        }
        String period = byYear() ? "year" : "month";
        // A short last period would pass for a fall in cost.
        int whole = (int) Math.max(
                1,
                review.bill().months().endHour() / Span.HOURS_A_MONTH / (byYear() ? Months.IN_A_YEAR : 1)
                        + Rounding.TOLERANCE);
        List<Double> amounts = amountsOf(review.bill()).stream().limit(whole).toList();
        double most = Collections.max(amounts);
        String course = amounts.size() == 1
                ? "The total is " + money.totalWords()
                : most - Collections.min(amounts) <= LEVEL * most
                        ? "The cost is steady at about "
                                + money.about(amounts.stream()
                                        .mapToDouble(Double::doubleValue)
                                        .average()
                                        .orElseThrow()) + " a " + period
                        : StringUtils.capitalize(period) + " " + (amounts.indexOf(most) + 1) + " costs the most, about "
                                + money.about(most) + " of the " + money.about(money.total()) + " total";
        Map.Entry<CostSplit.Purpose, Bill> largest = Collections.max(
                parts().entrySet(), Comparator.comparing(part -> part.getValue().total()));
        String what = switch (largest.getKey()) {
            case COMMITTED -> "committed GPUs";
            case HOURLY -> "GPUs rented by the hour";
            case BURST -> "extra capacity at the peaks";
            case TOKENS -> "hosted models";
            case STORAGE -> "storage";
            case REST -> "components other than GPUs and storage";
        };
        return course + ";\n" + Format.percent(largest.getValue().total().doubleValue() / money.total())
                + " of the total is spent on " + what;
    }

    @Override
    public String foot() {
        int months = review.bill().months().count() % Months.IN_A_YEAR;
        return "Rounded, and excluding tax."
                + (byYear() && months > 0 ? " The last year has " + Format.count(months, "month") + "." : "")
                + review.bill()
                        .priceDates()
                        .map(dates -> " Prices as of " + dates + ".")
                        .orElse("");
    }

    @Override
    public void draw(SlideBuilder page) {
        Rect room = page.aboveBand();
        Rect left = new Rect(room.x(), room.y(), 0.4 * room.width(), room.height());
        List<SlideChart.Series> series = new ArrayList<>();
        parts().forEach((purpose, bill) -> series.add(
                new SlideChart.Series(purpose.label(), page.brand().series().get(series.size()), amountsOf(bill))));
        page.add(new SlideChart(
                page.heading(
                        byYear() ? "Cost by year" : "Cost by month",
                        review.bill().isComplete() ? "" : "priced items only",
                        left),
                periods(),
                series,
                review.bill().currency()));
        SlideTable table =
                table(page, new Rect(left.right() + 46, room.y() - 4, room.right() - left.right() - 46, room.height()));
        page.add(table);
        for (int index = 0; index < series.size(); index++) {
            page.box(
                    Rect.centredOn(
                            new Point(
                                    table.corner().x() - 8,
                                    table.boxOf(index + 1).centre().y()),
                            12,
                            12),
                    2,
                    series.get(index).colour(),
                    null);
        }
        new CommitmentBand(review).draw(page);
    }

    private SlideTable table(SlideBuilder page, Rect box) {
        List<String> periods =
                periods().size() > 1 && periods().size() <= MOST_PERIODS_IN_THE_TABLE ? periods() : List.of();
        List<String> headings =
                ListUtils.union(periods, periods.isEmpty() ? List.of("Share", "Total") : List.of("Total"));
        List<Double> widths =
                new ArrayList<>(Collections.nCopies(headings.size(), Math.min(80, 330.0 / headings.size())));
        widths.add(0, box.width() - headings.size() * widths.get(0));
        List<SlideTable.Row> rows = new ArrayList<>();
        rows.add(SlideTable.Row.of(
                widths,
                null,
                Stream.concat(
                                Stream.of(SlideTable.cell(
                                        "What it buys",
                                        Lettering.bold(14, page.brand().dark()))),
                                headings.stream()
                                        .map(heading -> SlideTable.cell(
                                                heading,
                                                Lettering.bold(12, Ink.MUTED).right())))
                        .toList()));
        parts().forEach((purpose, bill) -> rows.add(row(
                widths,
                null,
                List.of(
                        new SlideTable.Run(purpose.label(), SlideBuilder.STRONG.sized(12)),
                        new SlideTable.Run(namesIn(purpose, bill, widths.get(0)), SlideBuilder.SMALL)),
                bill,
                periods.size(),
                SlideBuilder.PLAIN)));
        rows.add(row(
                widths,
                Review.PANEL,
                SlideTable.cell(review.bill().isComplete() ? "Total" : "Total (incomplete)", SlideBuilder.STRONG),
                review.bill(),
                periods.size(),
                SlideBuilder.STRONG));
        CostSplit split = new CostSplit(review.analysis());
        List<CostSplit.Environment> environments = split.byEnvironment();
        List<SlideTable.Row> more = environments.stream()
                .map(each -> row(
                        widths,
                        null,
                        SlideTable.cell("of which " + each.name(), SlideBuilder.QUIET),
                        each.bill(),
                        periods.size(),
                        SlideBuilder.QUIET))
                .toList();
        if (environments.size() > 1 && SlideTable.heightOf(rows) + SlideTable.heightOf(more) <= box.height()) {
            rows.addAll(more);
        }
        return SlideTable.filling(box, widths, rows, 44);
    }

    private SlideTable.Row row(
            List<Double> widths,
            @Nullable Colour fill,
            List<SlideTable.Run> name,
            Bill bill,
            int periods,
            Lettering figures) {
        Amounts money = new Amounts(review);
        double total = bill.total().doubleValue();
        Stream<String> texts = periods == 0
                ? Stream.of(Format.percent(total / money.total()))
                : amountsOf(bill).stream().map(amount -> amount == 0 ? "–" : money.plain(amount));
        return SlideTable.Row.of(
                widths,
                fill,
                Stream.concat(
                                Stream.of(name),
                                Stream.concat(texts, Stream.of(money.plain(total)))
                                        .map(text -> SlideTable.cell(
                                                text,
                                                figures.right()
                                                        .shrunkTo(
                                                                text,
                                                                new Rect(
                                                                        0,
                                                                        0,
                                                                        widths.get(1) - 2 * SlideTable.PADDING,
                                                                        figures.leading()),
                                                                Lettering.LEAST_SIZE))))
                        .toList());
    }

    /** The most expensive components in a part of the bill, as many as fit a line. */
    private String namesIn(CostSplit.Purpose purpose, Bill bill, double width) {
        Map<String, Double> costs = bill.lines().stream()
                .collect(Collectors.groupingBy(
                        CostLine::component,
                        Collectors.summingDouble(
                                line -> line.net().map(BigDecimal::doubleValue).orElse(0.0))));
        List<String> names = review.charged().stream()
                .filter(account -> costs.containsKey(account.id()))
                .sorted(Comparator.comparingDouble(account -> -costs.getOrDefault(account.id(), 0.0)))
                .map(account -> TextStyle.oneLine(account.name())
                        + (purpose == CostSplit.Purpose.REST && hasGpus(account) ? " disks and fees" : ""))
                .toList();
        double room = width - 2 * SlideTable.PADDING - 1;
        TextStyle style = SlideBuilder.SMALL.style();
        return IntStream.iterate(Math.min(3, names.size()), count -> count > 0, count -> count - 1)
                .mapToObj(count -> String.join(", ", names.subList(0, count))
                        + (count < names.size() ? " and " + (names.size() - count) + " more" : ""))
                .filter(line -> style.width(line) <= room)
                .findFirst()
                .orElse(names.size() > 1 ? Format.count(names.size(), "component") : style.fit(names.get(0), room));
    }

    private boolean hasGpus(Account account) {
        return review.analysis().gpuPools().stream().anyMatch(pool -> pool.id().equals(account.id()));
    }

    @Override
    public SpeakerNotes notes() {
        SpeakerNotes notes = new SpeakerNotes().say(new CostTables(review).summary());
        parts().forEach((purpose, bill) -> notes.derive(bill.figure(purpose.label())));
        return notes;
    }
}
