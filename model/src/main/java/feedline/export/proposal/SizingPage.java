package feedline.export.proposal;

import feedline.drawing.geometry.Rect;
import feedline.explore.sweep.WaitTradeOff;
import feedline.explore.sweep.WaitTradeOff.PoolSize;
import feedline.export.page.SlideBuilder;
import feedline.export.page.SlideTable;
import feedline.export.report.Review;
import feedline.export.report.Table;
import feedline.export.report.WaitTables;
import feedline.kind.role.JobMix;
import feedline.quantity.Format;
import java.util.ArrayList;
import java.util.List;

/** How the wait and the cost of a job queue change with the size of its pool. */
record SizingPage(WaitTradeOff sizes) implements ProposalPage {
    private static final double MOST_STRETCH = 26;

    static List<SizingPage> allOf(Review review) {
        return review.poolSizes().stream().map(SizingPage::new).toList();
    }

    @Override
    public String title() {
        PoolSize current = sizes.rows().stream()
                .filter(row -> row.edit() == null)
                .findFirst()
                .orElseThrow();
        String now = "the current " + outcomeOf(current);
        return sizes.rows().stream()
                .filter(row -> row.isLeast() && row.edit() != null)
                .findFirst()
                .map(least -> sizes.work().name() + " needs "
                        + Format.count(least.mix().gpus(), "GPU") + " to meet its wait target;\nwith " + now)
                .orElse("With " + now
                        + (current.isLeast() ? ";\nthat is the smallest pool that meets the target" : ""));
    }

    private static String outcomeOf(PoolSize size) {
        JobMix.Waits waits = size.mix().waits();
        String outcome = waits == null || size.mix().overloaded()
                ? "the queue keeps growing"
                : "90% of jobs start "
                        + (waits.p90().value() == 0
                                ? "at once"
                                : "within " + waits.p90().text());
        return Format.count(size.mix().gpus(), "GPU") + ", " + outcome;
    }

    @Override
    public String foot() {
        return "Utilization is the share of the pool's full capacity that jobs use.";
    }

    @Override
    public void draw(SlideBuilder page) {
        Table table = WaitTables.of(List.of(sizes));
        Rect room = page.aboveBand();
        List<Double> widths = table.widthsIn(room.width());
        List<SlideTable.Row> rows = new ArrayList<>(List.of(TablePage.headingsOf(table, widths, page.brand())));
        for (int index = 0; index < table.rows().size(); index++) {
            List<Table.Entry> entries = table.rows().get(index);
            rows.add(TablePage.rowOf(
                    table,
                    widths,
                    sizes.rows().get(index).isLeast() ? page.brand().tint() : null,
                    entries.stream().map(Table.Entry::text).toList(),
                    column -> (entries.get(column).strong() ? SlideBuilder.STRONG : SlideBuilder.PLAIN)
                            .in(entries.get(column).ink())));
        }
        page.add(SlideTable.filling(room, widths, rows, MOST_STRETCH));
        page.middle(table.remark(), page.band("How to read this", false), SlideBuilder.PLAIN);
    }

    @Override
    public SpeakerNotes notes() {
        SpeakerNotes notes = new SpeakerNotes();
        sizes.rows().forEach(size -> notes.say("With " + outcomeOf(size) + "."));
        return notes;
    }
}
