package feedline.trial;

import static feedline.optimize.Problems.ENGINE;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.engine.Sample;
import feedline.explore.sweep.Alternative;
import feedline.explore.sweep.Alternatives;
import feedline.explore.sweep.Sweep;
import feedline.kind.pool.PoolProperties;
import feedline.optimize.Optimizer;
import feedline.optimize.Problems;
import feedline.optimize.explain.Outcome;
import feedline.optimize.explain.OutcomeText;
import feedline.optimize.space.Goal;
import feedline.optimize.space.Locks;
import feedline.optimize.space.Watcher;
import feedline.quantity.Figure;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import feedline.rules.Finding;
import feedline.rules.Rulebook;
import feedline.rules.Severity;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The pool table, the sweep, the optimiser and the findings must agree on which designs meet the requirements. */
@Tag("slow")
class RequirementsTest {
    private static final Rulebook RULES = ENGINE.rulebook();
    private static final Set<String> MISSED =
            Set.of("past-deadline", "over-budget", "serving-overloaded", "price-missing");
    private static final DesignItem POOL = new DesignItem(DesignItem.Sort.COMPONENT, "gpus");

    @Test
    void theFixedVisionCampaignMeetsABudgetOfAMillionOnlyOnSpot() {
        Design drawn = Sample.of("vision-campaign").open(ENGINE.files()).first();
        Design fixed = ENGINE.fix(drawn, RULES.rule("gpu-starved")).design();
        Design design = fixed.withSettings(fixed.settings().with(Settings.BUDGET, 1e6));

        List<Alternative> rows = agreedRows(design);

        assertThat(rows).hasSize(28);
        assertThat(rows)
                .filteredOn(row -> row.shortfall().isEmpty())
                .extracting(Alternative::label)
                .containsExactly("Spot");
        assertThat(rows)
                .filteredOn(row -> row.shortfall().equals("Subnet compute is too small"))
                .hasSize(9);
        assertThat(rows.get(0).shortfall()).endsWith("over the budget of $1M");
    }

    @ParameterizedTest
    @ValueSource(longs = {11, 4242, 90001, 123456, 777777, 31415926, 27182818, 99999999})
    void generatedDesignsAreJudgedAlikeEverywhere(long seed) {
        Analysis drawn = RULES.assess(new Problems(seed).any().drawn()).analysis();
        // Limits a little past what the drawn design takes let some alternatives through and stop others.
        Values settings = drawn.design()
                .settings()
                .with(Settings.BUDGET, 1.2 * drawn.bill().planned().doubleValue());
        double end = drawn.finish().map(Figure::value).orElse(0.0);
        Design design = drawn.design()
                .withSettings(
                        end == 0 || seed % 2 == 0
                                ? settings
                                : settings.with(
                                        Settings.DEADLINE, Quantity.of(Math.ceil(1.5 * end / 3600), Unit.HOUR)));

        assertThat(agreedRows(design)).extracting(Alternative::shortfall).anyMatch(words -> !words.isEmpty());
    }

    @Test
    void aDeadlinePastTheHorizonTakesItsPlace() {
        assertThat(lateness("'deadline': '12 days',", "")).isEmpty();
        assertThat(lateness("", "")).singleElement().asString().contains("past the horizon of 1 week");
        assertThat(lateness("'deadline': '8 days',", ""))
                .singleElement()
                .asString()
                .contains("past the deadline of 8 days");
    }

    @Test
    void aRunThatOutlastsItsPeriodIsLate() {
        assertThat(lateness("'deadline': '30 days',", ", 'runs': 2, 'every': '5 days'"))
                .singleElement()
                .asString()
                .endsWith("a new run starts every 5 days.");
        assertThat(lateness("'deadline': '30 days',", ", 'runs': 2, 'every': '11 days'"))
                .isEmpty();
    }

    /** The findings on a job of ten days, at one item a second, in a horizon of a week. */
    private static List<String> lateness(String settings, String job) {
        Design design = Problems.read(settings + """
 'horizon': '1 week', 'components': [{'id': 'gpus', 'kind': 'azure.vm-pool', 'count': 1}],
 'workloads': [{'id': 'b', 'kind': 'batch', 'items': 864000, 'itemsPerSecondPerVm': 1%s}]""".formatted(job));
        agreedOn(design);
        return RULES.assess(design).open().stream()
                .filter(finding -> finding.ruleId().equals("past-deadline"))
                .map(Finding::message)
                .toList();
    }

    private static List<Alternative> agreedRows(Design design) {
        Analysis analysis = RULES.assess(design).analysis();
        List<Alternative> rows =
                Alternatives.of(RULES, analysis, POOL.id(), () -> false).rows();
        for (Alternative row : rows) {
            assertThat(row.shortfall().isEmpty())
                    .as(row.label() + ": " + row.shortfall())
                    .isEqualTo(agreedOn(applied(row.edit(), design)));
        }
        for (Sweep.Point point : Sweep.of(
                        RULES, analysis, new Variable<>(POOL, PoolProperties.COUNT), null, () -> false)
                .points()) {
            assertThat(point.fault().isEmpty())
                    .as(point.label() + ": " + point.fault())
                    .isEqualTo(agreedOn(applied(point.edit(), design)));
        }
        return rows;
    }

    private static Design applied(Edit edit, Design design) {
        return edit == null ? design : edit.apply(design);
    }

    /** Whether the findings accept the design. So must the optimiser, with nothing left for it to vary. */
    private static boolean agreedOn(Design design) {
        List<Finding> open = RULES.assess(design).open();
        boolean accepted = open.stream()
                .noneMatch(finding -> finding.severity() == Severity.ERROR || MISSED.contains(finding.ruleId()));

        // These findings judge the estimate, so no confidence is asked of the optimiser either.
        Design byEstimate = design.withSettings(design.settings().with(Settings.CONFIDENCE, 0.0));
        Outcome outcome = new Optimizer(RULES).best(allLocked(byEstimate), Goal.LEAST_COST, Watcher.NONE);
        // It offers a design with an error that no choice clears only with a note that says so.
        boolean qualifies = outcome.best().isPresent()
                && outcome.notes().stream().noneMatch(note -> note.startsWith("No design in the search fixes"));
        assertThat(qualifies)
                .as(OutcomeText.of(outcome)
                        + open.stream().map(Finding::message).toList())
                .isEqualTo(accepted);
        return accepted;
    }

    private static Design allLocked(Design design) {
        Design locked = design;
        for (DesignItem item : DesignItem.allIn(ENGINE.kinds(), design)) {
            for (Property<?> property :
                    Locks.canHold(item) ? item.variables(ENGINE.kinds(), design) : List.<Property<?>>of()) {
                locked = Locks.set(locked, item, property.key(), true);
            }
        }
        return locked;
    }
}
