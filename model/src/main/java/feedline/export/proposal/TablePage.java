package feedline.export.proposal;

import feedline.design.ProposalSection;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Colour;
import feedline.drawing.style.Ink;
import feedline.export.page.Brand;
import feedline.export.page.Lettering;
import feedline.export.page.SlideBuilder;
import feedline.export.page.SlideMark;
import feedline.export.page.SlideMark.Words;
import feedline.export.page.SlideMaster;
import feedline.export.page.SlideTable;
import feedline.export.report.Review;
import feedline.export.report.Table;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A page of the appendix. Tables follow each other down it, and run on to the next. */
final class TablePage implements ProposalPage {
    private static final Lettering TEXT = SlideBuilder.SMALL.in(Ink.TEXT);
    private static final Lettering BOLD = Lettering.bold(Lettering.LEAST_SIZE, Ink.TEXT);
    private static final Lettering HEADING = Lettering.bold(14, Ink.TEXT);
    private static final double GAP = 14;
    /** A taller row is divided, so that it can run on to the next page. */
    private static final int MOST_LINES = 10;

    /** A table that is divided has at least this many rows on each page. */
    private static final int FEWEST_ROWS = 4;

    private static final double FULL_ENOUGH = 0.6;

    private record Measured(Table table, List<Double> widths, SlideTable.Row headings, List<SlideTable.Row> rows) {}

    private final Rect body;
    private final List<SlideMark> marks = new ArrayList<>();
    private final Set<String> titles = new LinkedHashSet<>();
    private double top;

    private TablePage(Rect body) {
        this.body = body;
        top = body.y();
    }

    /** A table with no rows is left out. */
    static List<TablePage> flow(List<Table> tables, SlideMaster master) {
        Rect body = master.tallBody();
        List<Measured> measured = tables.stream()
                .map(table -> {
                    List<Double> widths = table.widthsIn(body.width());
                    return new Measured(
                            table,
                            widths,
                            headingsOf(table, widths, master.brand()),
                            table.rows().stream()
                                    .flatMap(row -> rowsOf(table, widths, row))
                                    .toList());
                })
                .toList();
        List<TablePage> pages = pagesOf(measured, body);
        // Earlier pages give up a few rows each, so that the last is not left half empty.
        for (double height = body.height() - 10;
                pages.get(pages.size() - 1).top < body.y() + FULL_ENOUGH * body.height()
                        && height > FULL_ENOUGH * body.height();
                height -= 10) {
            List<TablePage> evener = pagesOf(measured, new Rect(body.x(), body.y(), body.width(), height));
            if (evener.size() > pages.size()) {
                break;
            }
            if (piecesOn(evener) <= piecesOn(pages)) {
                pages = evener;
            }
        }
        return pages;
    }

    private static long piecesOn(List<TablePage> pages) {
        return pages.stream()
                .flatMap(page -> page.marks.stream())
                .filter(SlideTable.class::isInstance)
                .count();
    }

    private static List<TablePage> pagesOf(List<Measured> tables, Rect body) {
        List<TablePage> pages = new ArrayList<>(List.of(new TablePage(body)));
        for (Measured each : tables) {
            for (int done = 0; done < each.rows().size(); ) {
                done += pages.get(pages.size() - 1)
                        .add(
                                each.table(),
                                done > 0,
                                each.widths(),
                                each.headings(),
                                each.rows().subList(done, each.rows().size()));
                if (done < each.rows().size()) {
                    pages.add(new TablePage(body));
                }
            }
        }
        return pages;
    }

    /** Adds as many rows as fit, and returns their number. */
    private int add(
            Table table, boolean continued, List<Double> widths, SlideTable.Row headings, List<SlideTable.Row> rows) {
        String name = table.title() + (continued ? ", continued" : "");
        Words heading = HEADING.set(
                name, new Rect(body.x(), top, Math.min(body.width() / 2, HEADING.width(name)), HEADING.leading()));
        Words remark = SlideBuilder.SMALL.set(
                continued ? "" : table.remark(),
                new Rect(
                        heading.box().right() + 10,
                        top + 3,
                        body.right() - heading.box().right() - 10,
                        4 * TEXT.leading()));
        double start = Math.max(heading.box().bottom(), remark.box().bottom()) + 4;
        int count = 0;
        for (double room = body.bottom() - start - headings.height();
                count < rows.size() && rows.get(count).height() <= room;
                count++) {
            room -= rows.get(count).height();
        }
        if (count < rows.size()) {
            count = Math.min(count, Math.max(rows.size() - FEWEST_ROWS, rows.size() / 2));
            boolean fitsTheNext = start - top + headings.height() + SlideTable.heightOf(rows) <= body.height();
            if (!marks.isEmpty()
                    && (count < FEWEST_ROWS
                            || (fitsTheNext && top > body.centre().y()))) {
                return 0;
            }
        }
        count = Math.max(1, count);
        SlideTable set = new SlideTable(
                new Point(body.x(), start), widths, ListUtils.union(List.of(headings), rows.subList(0, count)));
        marks.addAll(remark.text().isEmpty() ? List.of(heading, set) : List.of(heading, remark, set));
        titles.add(table.title());
        top = set.box().bottom() + GAP;
        return count;
    }

    private static Stream<SlideTable.Row> rowsOf(Table table, List<Double> widths, List<Table.Entry> entries) {
        IntFunction<Lettering> lettering = column -> (entries.get(column).strong() ? BOLD : TEXT)
                .in(entries.get(column).ink());
        List<String> texts = entries.stream().map(Table.Entry::text).toList();
        List<List<String>> lines = IntStream.range(0, texts.size())
                .mapToObj(column ->
                        lettering.apply(column).lines(texts.get(column), widths.get(column) - 2 * SlideTable.PADDING))
                .toList();
        int depth = lines.stream().mapToInt(List::size).max().orElse(0);
        return depth <= MOST_LINES
                ? Stream.of(rowOf(table, widths, null, texts, lettering))
                : IntStream.iterate(0, from -> from < depth, from -> from + MOST_LINES)
                        .mapToObj(from -> rowOf(
                                table,
                                widths,
                                null,
                                lines.stream()
                                        .map(cell -> cell.stream()
                                                .skip(from)
                                                .limit(MOST_LINES)
                                                .collect(Collectors.joining("\n")))
                                        .toList(),
                                lettering));
    }

    static SlideTable.Row headingsOf(Table table, List<Double> widths, Brand brand) {
        List<String> headings =
                table.columns().stream().map(Table.Column::heading).toList();
        return rowOf(table, widths, brand.dark(), headings, column -> BOLD.in(Ink.PAPER));
    }

    static SlideTable.Row rowOf(
            Table table,
            List<Double> widths,
            @Nullable Colour fill,
            List<String> texts,
            IntFunction<Lettering> lettering) {
        return SlideTable.Row.of(
                widths,
                fill,
                IntStream.range(0, texts.size())
                        .mapToObj(column -> SlideTable.cell(
                                texts.get(column),
                                table.columns().get(column).numeric()
                                        ? lettering.apply(column).right()
                                        : lettering.apply(column)))
                        .toList());
    }

    /** The names of its tables, as many as fit one line. */
    @Override
    public String title() {
        List<String> names = titles.stream()
                .map(name -> name.matches("\\p{Lu}\\p{Lu}.*") ? name : StringUtils.uncapitalize(name))
                .toList();
        Lettering title = Lettering.bold(22, Ink.TEXT);
        return IntStream.iterate(names.size(), count -> count > 0, count -> count - 1)
                .mapToObj(count -> "Details: " + String.join("; ", names.subList(0, count)))
                .filter(line -> title.width(line) <= body.width())
                .findFirst()
                .orElse(ProposalSection.APPENDIX.label());
    }

    @Override
    public String foot() {
        return "Made with Feedline. " + Review.DISCLAIMER;
    }

    @Override
    public void draw(SlideBuilder page) {
        marks.forEach(page::add);
    }

    @Override
    public SpeakerNotes notes() {
        return new SpeakerNotes();
    }
}
