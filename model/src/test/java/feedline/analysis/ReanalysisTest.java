package feedline.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Removal;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.Property;
import feedline.engine.Sample;
import feedline.export.text.JsonReport;
import feedline.kind.Kinds;
import feedline.kind.editing.Integrity;
import feedline.quantity.BadValue;
import feedline.summary.Results;
import feedline.trial.DesignItem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The window analyses each edit by reusing the analysis before it, so nothing that it reuses may be out of date. */
@Tag("slow")
class ReanalysisTest {
    private static final Kinds KINDS = Designs.ENGINE.kinds();

    @ParameterizedTest
    @ValueSource(strings = {"staff-assistant", "vision-campaign", "slow-cluster"})
    void anyOneEditGivesTheFiguresAndDerivationsOfAFreshAnalysis(String id) {
        Design design = Sample.of(id).open(Designs.ENGINE.files()).first();
        Analysis before = Analysis.of(KINDS, design);
        Map<String, Design> edits = editsOf(design);

        assertThat(edits).hasSizeGreaterThan(100);
        edits.forEach((edit, changed) ->
                assertThat(shown(before.reanalyse(changed))).as(edit).isEqualTo(shown(Analysis.of(KINDS, changed))));
    }

    private static Map<String, Design> editsOf(Design design) {
        Map<String, Design> edits = new LinkedHashMap<>();
        for (DesignItem item : DesignItem.allIn(KINDS, design)) {
            for (Property<?> property : item.variables(KINDS, design)) {
                for (Values values : othersFor(item.values(design), property)) {
                    try {
                        edits.put(
                                item + " " + property.key() + " " + values.find(property),
                                item.with(KINDS, design, values));
                    } catch (BadValue refused) {
                        // The window would refuse this edit too.
                    }
                }
            }
        }
        design.components().forEach(each -> {
            edits.put("Rename " + each.id(), design.with(each.with(Component.NAME, "Other")));
            edits.put("Take out " + each.id(), design.with(each.without(Component.IN)));
            edits.put("Remove " + each.id(), Removal.ofComponent(design, each.id()));
        });
        design.workloads()
                .forEach(each -> edits.put("Rename " + each.id(), design.with(each.with(Workload.NAME, "Other"))));
        design.links().forEach(each -> edits.put("Unlink " + each.id(), Removal.ofLink(design, each.id())));
        edits.values().removeIf(changed -> Integrity.problem(KINDS, changed).isPresent());
        return edits;
    }

    /** The default, the same value as entered, twice the value, and the first and last choices. */
    private static <T> List<Values> othersFor(Values values, Property<T> property) {
        List<T> choices = property.type().choices();
        List<T> others = new ArrayList<>(
                choices.isEmpty() ? List.of() : List.of(choices.get(0), choices.get(choices.size() - 1)));
        values.find(property).ifPresent(value -> {
            others.add(value);
            property.type().scaled(value, 2).ifPresent(others::add);
        });
        return Stream.concat(
                        Stream.of(values.without(property)), others.stream().map(value -> values.with(property, value)))
                .filter(other -> !other.equals(values))
                .toList();
    }

    private static List<Object> shown(Analysis analysis) {
        Results results = new Results(analysis);
        return List.of(
                JsonReport.text(Designs.ENGINE.rulebook().assess(analysis), List.of()),
                Stream.of(
                                analysis.works().keySet().stream().map(results::ofWork),
                                analysis.components().keySet().stream().map(results::ofComponent),
                                analysis.design().links().stream().map(results::ofLink))
                        .flatMap(stats -> stats.flatMap(List::stream))
                        .map(stat -> List.of(
                                stat.label(),
                                stat.text(),
                                stat.note(),
                                Stream.ofNullable(stat.figure()).toList()))
                        .toList());
    }
}
