package feedline.export.xlsx;

import feedline.analysis.cost.Months;
import feedline.design.Design;
import feedline.design.ProposalSettings;
import feedline.export.report.Table.Column;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** The names of a bill's months and years: by the calendar, if the design has a start date. */
record PeriodNames(Design design, Months months) {
    private static final DateTimeFormatter MONTH = DateTimeFormatter.ofPattern("MMM uuuu", Locale.US);
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.US);

    /** "Apr 2027", or for months that do not begin on the first, "from 15 Apr 2027". Months are counted from 0. */
    Optional<String> monthName(int month) {
        return start().map(start -> start.getDayOfMonth() == 1
                ? MONTH.format(start.plusMonths(month))
                : "from " + DAY.format(start.plusMonths(month)));
    }

    List<Column> yearColumns() {
        return IntStream.range(0, months.years())
                .mapToObj(year -> Column.figures(
                        months.yearName(year)
                                + start().map(start -> "\nfrom "
                                                + (start.getDayOfMonth() == 1 ? MONTH : DAY)
                                                        .format(start.plusYears(year)))
                                        .orElse(""),
                        16))
                .toList();
    }

    private Optional<LocalDate> start() {
        return design.settings().find(ProposalSettings.START_DATE);
    }
}
