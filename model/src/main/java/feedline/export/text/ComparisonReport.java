package feedline.export.text;

import feedline.analysis.Analysis;
import feedline.change.Difference;
import feedline.explore.compare.Comparison;
import feedline.explore.compare.Criterion;
import feedline.export.report.ComparisonTables;
import feedline.quantity.Figure;
import feedline.quantity.Unit;
import feedline.rules.Finding;
import feedline.rules.Severity;
import feedline.summary.Stat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code feedline compare} prints. */
public final class ComparisonReport {
    private ComparisonReport() {}

    /** A column for each scenario, and then the differences. */
    public static String text(Comparison comparison) {
        List<Integer> all = comparison.indexes();
        List<List<String>> rows = new ArrayList<>();
        addRow(rows, "", comparison.scenarios().stream().map(Comparison.Scenario::name));
        for (Criterion criterion : comparison.criteria()) {
            List<Comparison.Cell> cells =
                    all.stream().map(index -> comparison.cell(index, criterion)).toList();
            List<Stat> stats = cells.stream().map(Comparison.Cell::stat).toList();
            addRow(rows, comparison.heading(criterion), stats.stream().map(Stat::text));
            addRow(rows, "", stats.stream().map(Stat::note));
            addRow(rows, "", cells.stream().map(Comparison.Cell::verdict));
        }
        List<Stat> findings = comparison.scenarios().stream()
                .map(Comparison.Scenario::findings)
                .toList();
        addRow(rows, "Open findings", findings.stream().map(Stat::text));
        addRow(rows, "", findings.stream().map(Stat::note));
        List<String> lines = new ArrayList<>(TextReport.aligned(rows, "   ", column -> false));
        for (int index : all) {
            if (index != comparison.baseline()) {
                List<Difference> differences = comparison.differences(index);
                lines.add("");
                lines.add(comparison.scenarios().get(index).name() + ", against "
                        + comparison.base().name());
                if (differences.isEmpty()) {
                    lines.add("  " + ComparisonTables.NO_DIFFERENCE);
                }
                differences.forEach(difference -> lines.add("  " + difference.inWords()));
            }
        }
        lines.replaceAll(TextReport::plain);
        return String.join("\n", lines) + "\n\n" + comparison.exclusions() + "\n";
    }

    private static void addRow(List<List<String>> rows, String label, Stream<String> cells) {
        List<String> row =
                Stream.concat(Stream.of(label), cells).map(TextReport::plain).toList();
        if (!row.stream().allMatch(String::isEmpty)) {
            rows.add(row);
        }
    }

    public static String json(Comparison comparison, List<String> notices) {
        return new JsonObject()
                .put("baseline", comparison.base().name())
                .put("scenarios", comparison.indexes(), index -> scenario(comparison, index))
                .put("notices", notices)
                .text();
    }

    private static JsonObject scenario(Comparison comparison, int index) {
        Comparison.Scenario scenario = comparison.scenarios().get(index);
        JsonObject entries = new JsonObject();
        entries.put("name", scenario.name());
        entries.put("horizonHours", scenario.design().horizonHours());
        entries.put("currency", scenario.design().currency().code());
        entries.put("complete", scenario.analysis().bill().isComplete());
        JsonObject changes = new JsonObject();
        for (Criterion criterion : Criterion.values()) {
            if (criterion.of(scenario.analysis()).isPresent()) {
                Comparison.Cell cell = comparison.cell(index, criterion);
                Figure figure = cell.stat().figure();
                String key = keyOf(criterion, scenario.analysis());
                entries.put(key, scaled(criterion, figure == null ? null : figure.value()));
                changes.put(key, scaled(criterion, cell.change()));
            }
        }
        JsonObject findings = new JsonObject();
        // Scripts count rules, as in the findings of the analysis report, and not root causes.
        List<Severity> open =
                scenario.assessment().open().stream().map(Finding::severity).toList();
        Stream.of(Severity.values())
                .forEach(severity -> findings.put(severity.key(), Collections.frequency(open, severity)));
        entries.put("openFindings", findings);
        if (index != comparison.baseline()) {
            entries.put("change", changes);
            entries.put("differences", comparison.differences(index), ComparisonReport::difference);
        }
        return entries;
    }

    private static String keyOf(Criterion criterion, Analysis analysis) {
        return switch (criterion) {
            case COST -> "total";
            case TIME -> Criterion.isTimeOfEachRun(analysis) ? "runHours" : "finishHours";
            case GPUS_BUSY -> "gpusBusy";
            case READ_LATENCY -> "readLatencyMs";
            case RESPONSE -> "responseMs";
            case WAIT -> "waitP90Hours";
        };
    }

    private static @Nullable Double scaled(Criterion criterion, @Nullable Double value) {
        if (value == null) {
            return null;
        }
        return switch (criterion) {
            case COST, GPUS_BUSY -> value;
            case TIME, WAIT -> value / Unit.HOUR.size();
            case READ_LATENCY, RESPONSE -> value * JsonObject.MS;
        };
    }

    private static JsonObject difference(Difference difference) {
        JsonObject entries = new JsonObject()
                .put("change", difference.change().word())
                .put("part", difference.part().name().toLowerCase(Locale.ROOT));
        if (!difference.id().isEmpty()) {
            entries.put("id", difference.id());
        }
        return entries.put("message", difference.inWords());
    }
}
