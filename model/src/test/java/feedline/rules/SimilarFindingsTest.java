package feedline.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import feedline.design.Design;
import feedline.design.Settings;
import feedline.design.Waiver;
import feedline.kind.role.Terms;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SimilarFindingsTest {
    private final RuleCases spot = new RuleCases("spot-opportunity");

    /** Each team trains on one VM of its own, and all read one Blob account, {@code lake}. */
    private static Design teams(int count, String work) {
        return RuleCases.design("""
                "profile": "prototype", "components": [{"id": "lake", "kind": "azure.blob"}, %s],
                "links": [%s], "workloads": [%s]""".formatted(
                        each(count, "{'id': 'p#', 'kind': 'azure.vm-pool', 'count': 1}"),
                        each(
                                count,
                                "{'from': 'lake', 'to': 'p#', 'kind': 'read'}, {'from': 'p#', 'to': 'lake', 'kind': 'checkpoint'}"),
                        each(count, "{'id': 'j#', 'on': 'p#', " + Designs.IMAGES + work + "}")));
    }

    private static String each(int count, String item) {
        return IntStream.range(0, count)
                .mapToObj(team -> item.replace("#", "" + team).replace('\'', '"'))
                .collect(Collectors.joining(", "));
    }

    private static double total(Design design) {
        return Designs.analysis(design).bill().total().doubleValue();
    }

    @Test
    void aFewStayApart() {
        assertThat(spot.findings(teams(5, ""))).hasSize(5);
    }

    @Test
    void manyAreOneFindingWithOneFixWhoseEffectIsExact() {
        Design design = teams(12, "");

        Finding finding = spot.raised(design);
        Fix fix = finding.fixes().get(0);
        Design fixed = spot.fixed(design);

        assertThat(finding.message()).contains("and 11 more like it");
        assertThat(finding.concern().components()).hasSize(12);
        assertThat(fix.label()).isEqualTo("Use Spot, for all 12");
        assertThat(fix.costChange()).isCloseTo(total(fixed) - total(design), within(0.01));
        assertThat(Designs.analysis(fixed).gpuPools()).allMatch(pool -> pool.terms() == Terms.SPOT);
    }

    @Test
    void aWaivedComponentIsLeftOutOfTheFix() {
        Design design = teams(8, "").with(new Waiver("spot-opportunity", "p3", "Must not stop", null, null, Map.of()));

        Design fixed = RuleCases.ENGINE
                .fix(design, RuleCases.ENGINE.rulebook().rule("spot-opportunity"))
                .design();

        assertThat(spot.findings(design)).extracting(Finding::isWaived).containsExactly(false, true);
        assertThat(Designs.analysis(fixed).gpuPools())
                .allMatch(pool -> (pool.terms() == Terms.SPOT) != pool.id().equals("p3"));
    }

    @Test
    void everyLatePoolGrowsInOneFix() {
        // Each job needs 38.2 hours on one VM, so two would still miss 15 hours and three would not.
        Design late = Designs.set(teams(3, ""), "", Settings.DEADLINE, "15 h");

        Design fixed = new RuleCases("past-deadline").fixed(late);

        assertThat(Designs.analysis(fixed).gpuPools()).allMatch(pool -> pool.vms() >= 3);
    }

    @Test
    void warningsAreMergedAndClearedToo() {
        Design unsaved = teams(7, ", 'checkpointEvery': 'never'");

        assertThat(new RuleCases("no-checkpoints").fixed(unsaved).workloads()).hasSize(7);
    }
}
