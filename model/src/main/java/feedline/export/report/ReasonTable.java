package feedline.export.report;

import feedline.design.Design;
import java.util.List;
import java.util.stream.Stream;
import feedline.design.Values;

import feedline.design.Component;
import feedline.export.report.Table.Column;
import feedline.export.report.Table.Entry;

/** What the guided start recorded of its choices. */
public final class ReasonTable {
    private ReasonTable() {}

    /** It has no rows for a design that was drawn by hand. */
    public static Table of(Design design) {
        return new Table(
                "Why each part was chosen",
                "As the guided start chose it. Later edits are not reflected.",
                List.of(Column.words("Part", 30), Column.words("Reason", 118)),
                design.components().stream()
                        .flatMap(component -> rowOf(component.name(), component.values()))
                        .toList());
    }

    private static Stream<List<Entry>> rowOf(String part, Values values) {
        return values.find(Component.REASON).stream()
                .filter(reason -> !reason.isBlank())
                .map(reason -> List.of(Entry.bold(part), Entry.of(reason)));
    }
}
