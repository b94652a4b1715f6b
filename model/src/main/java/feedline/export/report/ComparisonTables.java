package feedline.export.report;

import feedline.change.Difference;
import feedline.drawing.diagram.Diagram.Tone;
import feedline.explore.compare.Comparison;
import feedline.explore.compare.Criterion;
import feedline.export.report.Table.Column;
import feedline.export.report.Table.Entry;
import feedline.summary.Stat;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The scenarios side by side, and what sets each apart. */
public record ComparisonTables(Comparison comparison) {
    public static final String NO_DIFFERENCE = "No difference";

    private static final Set<Criterion> WIDE = Set.of(Criterion.COST, Criterion.RESPONSE, Criterion.WAIT);

    /** For each scenario a row of figures, and beneath it their changes. */
    public Table figures() {
        List<Criterion> criteria = comparison.criteria();
        List<Column> columns = new ArrayList<>(List.of(Column.words("Scenario", 36)));
        criteria.forEach(criterion ->
                columns.add(Column.figures(comparison.heading(criterion), WIDE.contains(criterion) ? 27 : 22)));
        columns.add(Column.figures("Open findings", 33));
        List<List<Entry>> rows = new ArrayList<>();
        for (int scenario : comparison.indexes()) {
            Comparison.Scenario shown = comparison.scenarios().get(scenario);
            List<Comparison.Cell> cells = criteria.stream()
                    .map(criterion -> comparison.cell(scenario, criterion))
                    .toList();
            Stat findings = shown.findings();
            rows.add(row(
                    Entry.bold(shown.name() + (scenario == comparison.baseline() ? " (baseline)" : "")),
                    cells.stream().map(cell -> entryOf(cell.stat())),
                    entryOf(findings)));
            if (scenario != comparison.baseline()) {
                rows.add(row(
                        Entry.of("Difference from the baseline"),
                        cells.stream().map(cell -> Entry.of(cell.verdict()).in(cell.tone())),
                        Entry.of("")));
            }
        }
        return new Table("Scenarios", comparison.exclusions(), columns, rows);
    }

    /** Only a note that warns is worth its room. */
    private static Entry entryOf(Stat stat) {

        return Entry.bold(stat.tone() == Tone.NEUTRAL ? stat.text() : stat.textWithNote())
                .in(stat.tone() == Tone.BAD ? Tone.BAD : Tone.NEUTRAL);
    }

    private static List<Entry> row(Entry first, Stream<Entry> middle, Entry last) {
        return Stream.concat(Stream.concat(Stream.of(first), middle), Stream.of(last))
                .toList();
    }

    public Table differences() {
        List<List<Entry>> rows = new ArrayList<>();
        for (int scenario = 0; scenario < comparison.scenarios().size(); scenario++) {
            Entry name = Entry.bold(comparison.scenarios().get(scenario).name());
            List<Difference> differences = comparison.differences(scenario);
            if (differences.isEmpty() && scenario != comparison.baseline()) {
                rows.add(List.of(name, Entry.of(""), Entry.of(NO_DIFFERENCE)));
            }
            differences.forEach(
                    difference -> rows.add(List.of(name, Entry.of(difference.subject()), Entry.of(difference.what()))));
        }
        return new Table(
                "Differences",
                "What each scenario changes in the baseline.",
                List.of(Column.words("Scenario", 36), Column.words("Item", 46), Column.words("Difference", 74)),
                rows);
    }
}
