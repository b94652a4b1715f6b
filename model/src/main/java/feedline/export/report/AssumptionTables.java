package feedline.export.report;

import feedline.drawing.diagram.Diagram;
import feedline.explore.assumptions.Assumption;
import feedline.export.report.Table.Column;
import feedline.export.report.Table.Entry;
import java.util.ArrayList;
import java.util.List;

/** What is assumed, and what is left out. */
record AssumptionTables(Review review) {

    private static final String REMARK =
            "Inputs that are uncertain or still at their default, the most influential first.";

    Table assumed() {
        return columns(REMARK, review.assumptions())
                .words("Note", 56, Assumption::note)
                .build();
    }

    /** The first few, without their notes. */
    Table mostInfluential(int most) {
        List<Assumption> all = review.assumptions();
        String remark = REMARK + (all.size() <= most ? "" : " The workbook has all " + all.size() + ".");
        return columns(remark, all.stream().limit(most).toList()).build();
    }

    private Table.Builder<Assumption> columns(String remark, List<Assumption> assumptions) {
        return Table.of("Assumptions", remark, assumptions)
                .words("Applies to", 26, Assumption::ownerName)
                .words("Input", 28, Assumption::label)
                .bold("Assumed", 18, Assumption::value)
                .words("Could be", 27, Assumption::couldBe);
    }

    /** Missing prices, caveats, and what no bill includes. */
    Table leftOut() {
        List<List<Entry>> rows = new ArrayList<>();
        for (var line : review.bill().unpriced()) {
            String what = review.analysis().nameOf(line.component()) + ": " + line.description();
            Entry kind = Entry.bold("No list price").in(Diagram.Tone.BAD);
            rows.add(List.of(kind, Entry.of(what + ", in " + line.region().name())));
        }
        review.analysis().caveats().forEach(caveat -> rows.add(Table.row("Caveat", caveat)));
        rows.add(Table.row(
                "Not in the total", String.join("; ", review.analysis().exclusions()) + "."));
        return new Table(
                "Exclusions and caveats",
                "",
                List.of(Column.words("Type", 26), Column.words("Description", 122)),
                rows);
    }
}
