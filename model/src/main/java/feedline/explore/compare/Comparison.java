package feedline.explore.compare;

import feedline.analysis.Analysis;
import feedline.change.Difference;
import feedline.change.Differences;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.diagramming.Diagrams;
import feedline.drawing.diagram.Diagram.Tone;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Assessment;
import feedline.rules.Finding;
import feedline.rules.Severity;
import feedline.summary.Stat;
import feedline.trial.DesignItem;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Scenarios side by side, each against one baseline. Figures that are not alike are shown, but never subtracted. */
public record Comparison(List<Scenario> scenarios, int baseline) {
    private static final String NOT_COMPARED = "not compared: ";

    public record Scenario(String name, Assessment assessment) {
        public static Scenario of(Assessment assessment) {
            return new Scenario(assessment.analysis().design().name(), assessment);
        }

        public Analysis analysis() {
            return assessment.analysis();
        }

        public Design design() {
            return analysis().design();
        }

        /** The open findings by root cause, in the tone of the most severe. */
        public Stat findings() {
            Map<Severity, Long> counts = assessment.openCauses().stream()
                    .collect(Collectors.groupingBy(Finding::severity, TreeMap::new, Collectors.counting()));
            List<Severity> present = List.copyOf(counts.keySet());
            String words = counts.entrySet().stream()
                    .map(count -> count.getKey() == Severity.ADVICE
                            ? count.getValue() + " advice"
                            : Format.count(count.getValue(), count.getKey().key()))
                    .collect(Collectors.joining(", "));
            int waived = assessment.findings().size() - assessment.open().size();
            return Stat.words("Findings", present.isEmpty() ? "none open" : words)
                    .noting(
                            waived == 0 ? "" : waived + " waived",
                            present.isEmpty() ? Tone.NEUTRAL : Diagrams.toneOf(present.get(0)));
        }
    }

    /**
     * One criterion of one scenario.
     *
     * @param change from the baseline, in the figure's own unit; null for the baseline and for what is not compared
     * @param verdict the change in words, or why there is none; may be empty
     * @param tone whether the change is for the better
     */
    public record Cell(Stat stat, @Nullable Double change, String verdict, Tone tone) {}

    public Comparison {
        scenarios = List.copyOf(scenarios);
        Objects.checkIndex(baseline, scenarios.size());
    }

    public List<Integer> indexes() {
        return IntStream.range(0, scenarios.size()).boxed().toList();
    }

    public Scenario base() {
        return scenarios.get(baseline);
    }

    /** Those that apply to some scenario. */
    public List<Criterion> criteria() {
        return Stream.of(Criterion.values())
                .filter(criterion -> !labelsOf(criterion).isEmpty())
                .toList();
    }

    /** As exact as holds for every scenario. */
    public String heading(Criterion criterion) {
        List<String> labels = labelsOf(criterion);
        return labels.size() == 1 ? labels.get(0) : criterion.title();
    }

    private List<String> labelsOf(Criterion criterion) {
        return scenarios.stream()
                .flatMap(scenario -> criterion.of(scenario.analysis()).stream())
                .map(Stat::label)
                .distinct()
                .toList();
    }

    public Cell cell(int scenario, Criterion criterion) {
        Analysis analysis = scenarios.get(scenario).analysis();
        Stat stat = criterion.of(analysis).orElse(Stat.words(criterion.title(), "–"));
        Figure figure = stat.figure();

        Stat other = criterion.of(base().analysis()).orElse(null);
        Figure base = other == null ? null : other.figure();
        if (scenario == baseline || figure == null || other == null || base == null) {
            return new Cell(stat, null, "", Tone.NEUTRAL);
        }
        Optional<String> obstacle = criterion == Criterion.COST
                ? obstacleToCosts(analysis)
                : Optional.of(lower(stat.label()) + ", against " + lower(other.label()))
                        .filter(words -> !stat.id().equals(other.id()));
        if (obstacle.isPresent()) {
            return new Cell(stat, null, NOT_COMPARED + obstacle.get(), Tone.WARNING);
        }
        double change = BigDecimal.valueOf(figure.value())
                .subtract(BigDecimal.valueOf(base.value()))
                .doubleValue();
        return criterion
                .gap(base, figure)
                .map(words -> new Cell(stat, change, words, criterion.isBetter(base, figure) ? Tone.GOOD : Tone.BAD))
                .orElse(new Cell(stat, change, "the same", Tone.NEUTRAL));
    }

    private Optional<String> obstacleToCosts(Analysis analysis) {
        Values own = analysis.design().settings();
        Values base = base().design().settings();
        if (!analysis.currency().equals(base().analysis().currency())) {
            return Optional.of(
                    analysis.currency() + ", against " + base().analysis().currency());
        }
        if (analysis.design().horizonHours() != base().design().horizonHours()) {
            return Optional.of(own.get(Settings.HORIZON) + ", against " + base.get(Settings.HORIZON));
        }
        return gapIn(analysis).or(() -> gapIn(base().analysis()).map(gap -> "in the baseline, " + gap));
    }

    /** Why a total is less than the whole cost of the work. */
    private static Optional<String> gapIn(Analysis analysis) {
        if (!analysis.bill().isComplete()) {
            return Optional.of("prices are missing");
        }
        boolean cutShort = analysis.jobs().stream()
                .anyMatch(job -> !job.work().recursToHorizon()
                        && job.schedule().span().to() > analysis.design().horizonHours());
        return cutShort ? Optional.of("work runs past the horizon") : Optional.empty();
    }

    public String exclusions() {
        return scenarios.stream()
                .map(Scenario::analysis)
                // The bill's own exclusions are common nouns; the others begin with a component's name.
                .flatMap(analysis -> analysis.exclusions().stream()
                        .map(words ->
                                analysis.bill().exclusions().contains(words) ? StringUtils.uncapitalize(words) : words))
                .distinct()
                .collect(Collectors.joining("; ", "The totals leave out: ", "."));
    }

    public List<Difference> differences(int scenario) {
        return Differences.between(
                base().analysis().topology().kinds(),
                base().design(),
                scenarios.get(scenario).design());
    }

    private static String lower(String label) {
        return label.toLowerCase(Locale.ROOT);
    }

    /** The diagram's item that shows a difference in {@code other}: a workload's is its pool. */
    public static Optional<String> itemOf(Difference difference, Design baseline, Design other) {
        boolean removed = difference.change() == Difference.Change.REMOVED;
        return switch (difference.part()) {
            case DESIGN -> Optional.empty();
            case COMPONENT -> removed ? Optional.empty() : Optional.of(difference.id());
            case LINK -> removed ? Optional.empty() : Optional.of(Diagrams.connectorId(difference.id()));
            case WORKLOAD ->
                other.findComponent((removed ? baseline : other)
                                .workload(difference.id())
                                .pool())
                        .map(Component::id);
        };
    }

    /** The word for each item of {@code other}'s diagram that differs. */
    public static Map<String, String> marks(List<Difference> differences, Design baseline, Design other) {
        Map<String, String> marks = new HashMap<>();
        // Components come before workloads, so a new pool stays "added".
        for (Difference difference : differences) {
            Difference.Change change =
                    difference.part() == DesignItem.Sort.WORKLOAD ? Difference.Change.CHANGED : difference.change();
            itemOf(difference, baseline, other).ifPresent(item -> marks.putIfAbsent(item, change.word()));
        }
        return marks;
    }
}
