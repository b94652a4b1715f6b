package feedline.export.report;

import feedline.design.Answer;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.drawing.diagram.Diagram;
import feedline.export.report.Table.Column;
import feedline.kind.Annotation;
import feedline.kind.Resource;
import feedline.kind.role.Family;
import feedline.quantity.Format;
import feedline.rules.checklist.Checklist;
import feedline.rules.checklist.Quotas;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;

/** What to review before deploying: the components, why each was chosen, the checklist and the quotas. */
record PreparationTables(Review review) {
    private static final int OPEN_ITEMS_ACROSS = 3;

    /** The diagram's cards are small, so this says what each one is. */
    Table components() {
        Design design = review.design();
        List<Resource> resources = design.components().stream()
                .map(part -> review.analysis().kinds().resource(design, part.id()))
                .toList();
        return Table.of("Components", review.subtitle() + ".", resources)
                .words("Name", 24, Resource::name)
                .words("Type", 26, each -> each.kind().title())
                .words(
                        "Configuration",
                        34,
                        each -> each.kind().family() == Family.NOTE
                                ? each.find(Annotation.TEXT).orElse("")
                                : each.detail())
                .words(
                        "Region",
                        20,
                        each -> each.kind().family().isOutsideCloud()
                                        || each.kind().family() == Family.NOTE
                                ? ""
                                : design.regionOf(design.component(each.id())).name())
                .build();
    }

    Table checklist() {
        var entries = Checklist.of(review.analysis()).entries();
        return Table.of("Checklist", "Items that a person must confirm, because the design cannot show them.", entries)
                .column(Column.words("State", 14), entry -> entryOf(entry.answer()))
                .words("Item", 34, entry -> entry.item().title())
                .words("What to confirm", 58, entry -> entry.item().detail())
                .words("Applies to", 24, entry -> concerned(entry.components()))
                .words("Note", 28, entry -> entry.answer().note())
                .build();
    }

    /** The items that have an answer or a note, and then the others in columns. Either table may have no rows. */
    List<Table> checklistInBrief() {
        var byAnswer = Checklist.of(review.analysis()).entries().stream()
                .collect(Collectors.partitioningBy(entry -> entry.answer().state() != Answer.State.OPEN
                        || !entry.answer().note().isEmpty()));
        List<String> open = byAnswer.getOrDefault(false, List.of()).stream()
                .map(entry -> entry.item().title())
                .toList();
        return List.of(
                Table.of("Checklist answers", "", byAnswer.getOrDefault(true, List.of()))
                        .column(Column.words("State", 14), entry -> entryOf(entry.answer()))
                        .words(
                                "Item",
                                90,
                                entry -> entry.item().title()
                                        + (entry.answer().note().isEmpty()
                                                ? ""
                                                : ": " + entry.answer().note()))
                        .build(),
                new Table(
                        "Checklist",
                        Format.count(open.size(), "open item")
                                + " for a person to confirm. The workbook describes each one.",
                        Collections.nCopies(OPEN_ITEMS_ACROSS, Column.words("Still to confirm", 1)),
                        ListUtils.partition(open, OPEN_ITEMS_ACROSS).stream()
                                .map(row -> Table.row(Stream.concat(row.stream(), Stream.generate(() -> ""))
                                        .limit(OPEN_ITEMS_ACROSS)
                                        .toArray(String[]::new)))
                                .toList()));
    }

    private static Table.Entry entryOf(Answer answer) {
        Diagram.Tone tone = switch (answer.state()) {
            case OPEN -> Diagram.Tone.WARNING;
            case DONE -> Diagram.Tone.GOOD;
            case NOT_APPLICABLE -> Diagram.Tone.NEUTRAL;
        };
        return Table.Entry.bold(answer.state().label()).in(tone);
    }

    Table quotas() {
        List<Quotas.Request> rows = Quotas.of(review.analysis()).lines().stream()
                .map(Quotas.Line::request)
                .toList();
        String remark =
                "Quotas to request before deploying. They assume that all pools run at full size at the same time.";
        return Table.of("Quotas", remark, rows)
                .words("Region", 20, quota -> quota.region().name())
                .words("Quota", 44, Quotas.Request::limit)
                .figures("Needed", 16, Quotas.Request::needed)
                .figures("By default", 16, Quotas.Request::byDefault)
                .words("Needed by", 44, quota -> Format.list(review.namesOf(quota.components())))
                .build();
    }

    /** It has no rows for a design that was drawn by hand. */
    Table reasons() {
        Design design = review.design();
        List<Map.Entry<String, String>> reasons = new ArrayList<>();
        design.settings().find(Settings.REASON).ifPresent(why -> reasons.add(Map.entry("The whole design", why)));
        for (Component part : design.components()) {
            part.values().find(Component.REASON).ifPresent(why -> reasons.add(Map.entry(part.name(), why)));
        }
        reasons.removeIf(reason -> reason.getValue().isBlank());
        return Table.of(
                        "Why each component was chosen",
                        "As recorded at the time. Later edits are not reflected.",
                        reasons)
                .bold("Component", 30, Map.Entry::getKey)
                .words("Reason", 118, Map.Entry::getValue)
                .build();
    }

    private String concerned(List<String> components) {
        return components.isEmpty() ? "Whole design" : Format.list(review.namesOf(components));
    }
}
