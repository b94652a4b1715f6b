package feedline.export.report;

import feedline.diagramming.Diagrams;
import feedline.export.report.Table.Column;
import feedline.export.report.Table.Entry;
import feedline.quantity.Format;
import feedline.rules.Finding;
import java.util.List;
import java.util.stream.Collectors;

/** The findings, open ones first. */
public record FindingTables(Review review) {

    public static final String PRICED_SEPARATELY = "Each fix is priced separately, so the savings cannot be added up.";

    /** Everything about each finding. */
    Table full() {
        return table("")
                .column(Column.words("Severity", 11), FindingTables::severity)
                .words("Status", 10, finding -> finding.isWaived() ? "Waived" : "Open")
                .words("Finding", 44, Finding::message)
                .words("Components", 17, this::componentsOf)
                .words("Why it matters", 36, finding -> finding.rule().about().reason())
                .words("Fixes or waiver", 44, finding -> answer(finding, Integer.MAX_VALUE))
                .words("Rule and source", 34, FindingTables::sourceOf)
                .build();
    }

    /** Each finding with its best fix, or its waiver. */
    Table brief() {
        if (review.assessment().findings().isEmpty()) {
            return Table.of("Findings", "", List.of(tally()))
                    .words("Result", 1, tally -> tally)
                    .build();
        }
        long fixable = review.assessment().open().stream()
                .filter(finding -> !finding.fixes().isEmpty())
                .count();
        return table(fixable > 1 ? " " + PRICED_SEPARATELY : "")
                .column(Column.words("Severity", 10), each -> each.isWaived() ? Entry.bold("Waived") : severity(each))
                .bold("Finding", 22, finding -> finding.concern().title())
                .words("In this design", 38, finding -> finding.concern().detail())
                .words("Best fix or waiver", 30, finding -> answer(finding, 1))
                .build();
    }

    private Table.Builder<Finding> table(String caution) {
        return Table.of("Findings", tally() + caution, review.assessment().findings());
    }

    private String componentsOf(Finding finding) {
        return String.join(", ", review.namesOf(finding.concern().components()));
    }

    private static String sourceOf(Finding finding) {
        var source = finding.rule().about().source();
        return finding.ruleId() + "\n" + source.title() + "\n" + source.url();
    }

    public String tally() {
        int open = review.assessment().open().size();
        int waived = review.assessment().findings().size() - open;
        int causes = review.assessment().openCauses().size();
        String repeats = open == causes ? "" : ", and " + (open - causes) + " more with the same cause as another";
        return (open == 0 ? "There are no open findings." : Format.count(causes, "open finding") + repeats + ".")
                + (waived == 0 ? "" : " " + waived + " waived.");
    }

    public static Entry severity(Finding finding) {
        Entry entry = Entry.bold(finding.severity().label());
        return finding.isWaived() ? entry : entry.in(Diagrams.toneOf(finding.severity()));
    }

    /** The waiver, or the first few fixes, each on a line. */
    public static String answer(Finding finding, int mostFixes) {
        String waiver = finding.waiver();
        return waiver != null
                ? "Accepted" + (waiver.isBlank() ? "" : ": " + waiver)
                : finding.fixes().stream()
                        .limit(mostFixes)
                        .map(fix -> fix.label() + " (" + fix.effect() + ")")
                        .collect(Collectors.joining("\n"));
    }
}
