package feedline.app.results.findings;

import feedline.change.Edits;
import feedline.design.Edit;
import feedline.rules.Finding;
import feedline.rules.Fix;
import feedline.rules.Severity;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Findings with one root cause, which the window shows as one row.
 *
 * @param members the most severe first
 */
record FindingGroup(List<Finding> members) {
    /** A smaller share of the total does not lift a finding above more severe ones. */
    private static final double MATERIAL_SHARE = 0.01;

    /**
     * Errors come first, then missed requirements, then material sums at stake from the largest, then the rest by severity.
     *
     * @param findings in the order of their assessment
     * @param total the design's total cost
     */
    static List<FindingGroup> of(List<Finding> findings, double total) {
        return Finding.byCause(findings).stream()
                .map(FindingGroup::new)
                .sorted(Comparator.comparing(
                                (FindingGroup group) -> group.lead().isWaived())
                        .thenComparing(group -> group.lead().severity() != Severity.ERROR)
                        .thenComparing(group -> !group.lead().rule().reportsMissedRequirement())
                        .thenComparingDouble(group -> group.stake() >= MATERIAL_SHARE * total ? -group.stake() : 0))
                .toList();
    }

    Finding lead() {
        return members.get(0);
    }

    List<Finding> others() {
        return members.subList(1, members.size());
    }

    /** The members report the same waste, so it is not added up. */
    private double stake() {
        return members.stream().mapToDouble(Finding::stake).max().orElse(0);
    }

    /** The lead's fixes, then any that only the others offer. */
    List<Fix> fixes() {
        Map<String, Fix> distinct = new LinkedHashMap<>();
        members.forEach(member -> member.fixes().forEach(fix -> distinct.putIfAbsent(fix.label(), fix)));
        return List.copyOf(distinct.values());
    }

    /** Makes an edit for each member, as one undo step. */
    Edit edit(Function<Finding, Edit> ofMember) {
        List<Edit> edits = members.stream().map(ofMember).toList();
        return Edits.all(edits.get(0).label(), edits);
    }
}
