package feedline.rules;

import static feedline.rules.Designs.H100;
import static feedline.rules.Designs.IMAGES;
import static feedline.rules.Designs.lustre;
import static feedline.rules.Designs.onBlob;
import static feedline.rules.Designs.onStore;
import static feedline.rules.Designs.set;
import static feedline.rules.RuleCases.ENGINE;
import static feedline.rules.RuleCases.labels;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import feedline.analysis.Analysis;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.cloud.azure.kinds.storage.BlobKind;
import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Profile;
import feedline.design.Removal;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.kind.pool.PoolProperties;
import feedline.workload.TrainingKind;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class RulebookTest {
    private final Design job = onBlob(H100, IMAGES);

    private static Rule raising(String id, Severity severity, Function<Analysis, List<Concern>> check) {
        return new Rule() {
            @Override
            public About about() {
                return new About(
                        id, RuleSubject.DATA, severity, "A test.", Guidance.named("storage"), Profile.PROTOTYPE, false);
            }

            @Override
            public List<Concern> check(Analysis analysis) {
                return check.apply(analysis);
            }
        };
    }

    private static <T> Edit edit(String label, String id, Property<T> property, String text) {
        return new Edit(label, design -> set(design, id, property, text));
    }

    private static Concern concern(Edit... remedies) {
        return Concern.of("Title", "Detail.", List.of("gpus")).trying(() -> List.of(remedies));
    }

    private List<Finding> findings(Rule rule, Rule... others) {
        return new Rulebook(
                        ENGINE.kinds(),
                        Stream.concat(Stream.of(rule), Stream.of(others)).toList())
                .findingsOf(rule, job);
    }

    @Test
    void aFixThatLeavesItsFindingMustBeWorthItsPrice() {
        Concern lasting = concern(
                edit("Saves half", "work", TrainingKind.EPOCHS, "5"),
                edit("Gains minutes for nothing", "gpus", PoolProperties.STARTUP, "0 min"),
                new Edit(
                        "Gains hours for a fortune",
                        design ->
                                set(set(design, "work", TrainingKind.EPOCHS, "9"), "store", BlobKind.STORED, "1 PiB")));

        assertThat(labels(findings(raising("warns", Severity.WARNING, analysis -> List.of(lasting)))
                        .get(0)))
                .containsExactly("Saves half");
        assertThat(findings(raising("fails", Severity.ERROR, analysis -> List.of(lasting)))
                        .get(0)
                        .fixes())
                .isEmpty();
    }

    @Test
    void aFixThatIsDearerAndSlowerThanTheBestIsLeftOut() {
        Concern tenEpochs = concern(
                edit("Five", "work", TrainingKind.EPOCHS, "5"),
                edit("Nine", "work", TrainingKind.EPOCHS, "9"),
                edit("Twenty", "work", TrainingKind.EPOCHS, "20"));
        Rule rule = raising(
                "ten", Severity.WARNING, analysis -> analysis.design().equals(job) ? List.of(tenEpochs) : List.of());

        assertThat(labels(findings(rule).get(0))).containsExactly("Five", "Nine");
    }

    @Test
    void anOpportunityMayAddNoWarning() {
        Rule opportunity = raising(
                "cheaper",
                Severity.ADVICE,
                analysis -> List.of(concern(new Edit("Drop the data", design -> Removal.ofLink(design, "read")))
                        .onlyIf(Fix::saves)));

        assertThat(findings(opportunity)).hasSize(1);
        assertThat(findings(opportunity, ENGINE.rulebook().rule("no-data-source")))
                .isEmpty();
    }

    @Test
    void aFixThatLosesAPriceIsNoSaving() {
        Rule opportunity = raising(
                "cheaper",
                Severity.ADVICE,
                analysis -> List.of(concern(edit("Unpriced", "gpus", VmPoolKind.OFFER, "savings-1y"))
                        .onlyIf(Gains.clearSavingOn(analysis, "gpus"))));

        assertThat(findings(opportunity)).isEmpty();
    }

    @Nested
    class FixingAll {
        final Rulebook rulebook = new Rulebook(
                ENGINE.kinds(),
                ENGINE.rulebook().rules().stream()
                        .filter(rule -> rule.getClass().getPackageName().matches(".*rules\\.(data|storage|compute)"))
                        .toList());
        final Design scratch = onStore(H100, lustre(125, 16), IMAGES + ", \"checkpointEvery\": \"never\"");
        final Design untidy = scratch.with(new Component("other", LustreKind.ID, Values.NONE));

        @Test
        void eachFixBuildsOnTheLastAndDecisionsAreLeft() {
            FixAllPlan all = FixAllPlan.of(rulebook, untidy, () -> false);
            Design fixed = all.fixed();

            assertThat(all.steps())
                    .extracting(FixAllPlan.Step::label)
                    .containsExactly("Export to a new Blob account", "Export to Archive");
            assertThat(rulebook.assess(fixed).open())
                    .extracting(Finding::ruleId)
                    .contains("no-checkpoints")
                    .doesNotContain("no-archive");
            assertThat(FixAllPlan.of(rulebook, fixed, () -> false).steps()).isEmpty();
        }

        @Test
        void itStopsWhenCancelled() {
            assertThatThrownBy(() -> FixAllPlan.of(rulebook, untidy, () -> true))
                    .isInstanceOf(CancellationException.class);
        }

        @Test
        void aWaivedFindingIsLeftAlone() {
            Design waived = new RuleCases("no-archive")
                    .raised(scratch)
                    .waiving("Nothing here matters", null, null)
                    .apply(scratch);

            assertThat(FixAllPlan.of(rulebook, waived, () -> false).fixed()).isEqualTo(waived);
        }
    }
}
