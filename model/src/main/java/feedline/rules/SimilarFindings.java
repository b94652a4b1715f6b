package feedline.rules;

import feedline.analysis.Analysis;
import feedline.change.Edits;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.quantity.Format;
import feedline.trial.Evaluator;
import feedline.trial.PartialAnalyses;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Merges many similar findings in a connected design, where each would otherwise need trials of the whole. Each one's
 * best fix is chosen on its own components and their neighbours, and all are then tried together as one fix.
 */
record SimilarFindings(Rulebook rulebook, Evaluator evaluator, PartialAnalyses parts, Analysis whole) {
    /** Up to so many are easier to act on one by one. */
    private static final int MOST_APART = 5;

    private static final int MOST_NAMED = 4;

    private record Member(Finding finding, Fix fix) {}

    /** One rule's findings, with each large set of like ones replaced by one. */
    List<Finding> merged(List<Finding> ofOneRule) {
        Map<Object, List<Finding>> alike = ofOneRule.stream()
                .collect(Collectors.groupingBy(this::groupOf, LinkedHashMap::new, Collectors.toList()));
        return alike.values().stream().allMatch(set -> set.size() <= MOST_APART)
                ? ofOneRule
                : alike.values().stream()
                        .flatMap(set -> (set.size() <= MOST_APART ? set : together(set)).stream())
                        .toList();
    }

    private Object groupOf(Finding finding) {
        List<String> components = finding.concern().components();
        return components.isEmpty()
                        || finding.concern().remedies().isEmpty()
                        || finding.isWaivedInPart(rulebook.waiversInForce(whole.design()))
                ? finding
                : List.of(finding.severity(), finding.concern().billed(), parts.partOf(components.get(0)));
    }

    /** A finding that does not arise among its neighbours alone is left to be tried on the whole. */
    private List<Finding> together(List<Finding> alike) {
        List<Member> members = new ArrayList<>();
        List<Finding> findings = new ArrayList<>();
        for (Finding finding : alike) {
            Optional<List<Fix>> fixes = fixesAmongNeighbours(finding);
            Optional<Fix> best = fixes.flatMap(tried -> tried.stream().findFirst());
            if (best.isPresent()) {
                members.add(new Member(finding, best.get()));
            } else if (fixes.isEmpty() || finding.concern().worthwhile() == null) {
                findings.add(finding);
            }
        }
        if (members.size() <= 1) {
            members.forEach(member -> findings.add(member.finding()));
        } else {
            members.sort(Comparator.comparingDouble(
                    member -> Objects.requireNonNullElse(member.fix().costChange(), 0.0)));
            findings.add(new Finding(alike.get(0).rule(), concernOf(members), null, List.of()));
        }
        return findings;
    }

    private Optional<List<Fix>> fixesAmongNeighbours(Finding finding) {
        List<String> components = finding.concern().components();
        return parts.withNeighbours(components).flatMap(near -> {
            FixTrials trials = new FixTrials(rulebook, near, evaluator);
            long skipped = evaluator.skipped();
            return trials.raisedBy(finding.rule()).stream()
                    .filter(same -> same.concern().components().equals(components))
                    .findFirst()
                    .map(trials::ownFixesOf)
                    .filter(fixes -> evaluator.skipped() == skipped
                            && fixes.stream().noneMatch(fix -> takesAnIdInUse(near.design(), fix)));
        });
    }

    private boolean takesAnIdInUse(Design near, Fix fix) {
        return fix.edit().apply(near).components().stream()
                .anyMatch(added -> near.findComponent(added.id()).isEmpty()
                        && whole.design().findComponent(added.id()).isPresent());
    }

    /** Where all the fixes together would do harm, the half that saves most is tried, and so on. */
    private Concern concernOf(List<Member> members) {
        Concern first = members.get(0).finding().concern();
        List<Function<Evaluator, List<Edit>>> rounds = new ArrayList<>();
        for (int count = members.size(); count >= 1; count /= 2) {
            List<Edit> edit = List.of(editOf(members.subList(0, count), members.size()));
            rounds.add(unused -> edit);
        }
        List<Concern> all =
                members.stream().map(member -> member.finding().concern()).toList();
        return new Concern(
                first.title() + ", and " + (members.size() - 1) + " more like it",
                first.detail() + " The same applies to " + names(members.subList(1, members.size())) + ".",
                all.stream()
                        .flatMap(one -> one.components().stream())
                        .distinct()
                        .toList(),
                all.stream().flatMap(one -> one.links().stream()).distinct().toList(),
                all.stream().mapToDouble(Concern::stake).sum(),
                first.severity(),
                rounds,
                first.worthwhile(),
                first.billed(),
                first.aim(),
                null);
    }

    private Edit editOf(List<Member> members, int outOf) {
        // What follows a comma in a label is a detail of that one component.
        List<String> labels = members.stream()
                .map(member -> member.fix().label().split(", ", 2)[0])
                .distinct()
                .toList();
        return Edits.all(
                (labels.size() == 1 ? labels.get(0) : "Apply the best fix") + ", for "
                        + (members.size() == outOf ? "all " + outOf : names(members)),
                members.stream().map(member -> member.fix().edit()).toList());
    }

    private String names(List<Member> members) {
        List<String> names = members.stream()
                .map(member ->
                        whole.nameOf(member.finding().concern().components().get(0)))
                .toList();
        return names.size() <= MOST_NAMED + 1
                ? Format.list(names)
                : String.join(", ", names.subList(0, MOST_NAMED)) + " and " + (names.size() - MOST_NAMED) + " more";
    }
}
