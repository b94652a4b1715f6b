package feedline.app.results.findings;

import feedline.analysis.Analysis;
import feedline.rules.Finding;
import feedline.rules.Severity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which findings are listed, and under what headings.
 *
 * @param text words that must all occur in a finding
 * @param least the lowest severity that is listed
 */
record FindingQuery(String text, Severity least, Standing standing, Grouping grouping) {
    enum Standing {
        ANY,
        OPEN,
        WAIVED
    }

    enum Grouping {
        NONE,
        SEVERITY,
        COMPONENT,
        SUBJECT
    }

    /** Headings come in the order of their first row. Without grouping, the one heading is empty. */
    Map<String, List<FindingGroup>> of(List<Finding> findings, Analysis analysis) {
        List<Finding> matching = findings.stream()
                .filter(finding -> finding.severity().reaches(least))
                .filter(finding -> standing == Standing.ANY || finding.isWaived() == (standing == Standing.WAIVED))
                .filter(finding -> mentionsText(finding, analysis))
                .toList();
        return FindingGroup.of(matching, analysis.bill().total().doubleValue()).stream()
                .collect(Collectors.groupingBy(
                        group -> headingOf(group.lead(), analysis), LinkedHashMap::new, Collectors.toList()));
    }

    private boolean mentionsText(Finding finding, Analysis analysis) {
        if (text.isBlank()) {
            return true;
        }
        String waiver = Objects.requireNonNullElse(finding.waiver(), "");
        String names = namesIn(finding, analysis).collect(Collectors.joining(" "));
        String words = String.join(" ", finding.message(), finding.ruleId(), waiver, names)
                .toLowerCase(Locale.ROOT);
        return Stream.of(text.strip().toLowerCase(Locale.ROOT).split("\\s+")).allMatch(words::contains);
    }

    private String headingOf(Finding finding, Analysis analysis) {
        return switch (grouping) {
            case NONE -> "";
            case SEVERITY -> finding.severity().label();
            case COMPONENT -> namesIn(finding, analysis).findFirst().orElse("Whole design");
            case SUBJECT -> finding.rule().about().subject().heading();
        };
    }

    private static Stream<String> namesIn(Finding finding, Analysis analysis) {
        return finding.concern().components().stream().map(analysis::nameOf);
    }
}
