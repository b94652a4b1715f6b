package feedline.export.report;

import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.export.report.Table.Column;
import feedline.export.report.Table.Entry;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the guided start, or a translation to the other cloud, recorded of its choices. */
public final class ReasonTable {
    private ReasonTable() {}

    /** It has no rows for a design that was drawn by hand. */
    public static Table of(Design design) {
        return new Table(
                "Why each part was chosen",
                "As recorded at the time. Later edits are not reflected.",
                List.of(Column.words("Part", 30), Column.words("Reason", 118)),
                Stream.concat(
                                rowOf("The whole design", design.settings().find(Settings.REASON)),
                                design.components().stream()
                                        .flatMap(component -> rowOf(
                                                component.name(),
                                                component.values().find(Component.REASON))))
                        .toList());
    }

    private static Stream<List<Entry>> rowOf(String part, Optional<String> recorded) {
        return recorded.stream()
                .filter(reason -> !reason.isBlank())
                .map(reason -> List.of(Entry.bold(part), Entry.of(reason)));
    }
}
