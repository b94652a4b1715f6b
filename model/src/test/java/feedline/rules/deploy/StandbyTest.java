package feedline.rules.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import feedline.analysis.Analysis;
import feedline.analysis.Designs;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Fragment;
import feedline.design.Removal;
import feedline.kind.pool.Standby;
import feedline.rules.Finding;
import feedline.rules.FixAllPlan;
import feedline.rules.RuleCases;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class StandbyTest {
    private static final String POOL = "'kind':'azure.vm-pool','size':'Standard_NC40ads_H100_v5','count':4";
    private static final String ELSEWHERE = ",'region':'westus3'";

    /** A committed pool serves from month 4. It lies in a network, under a cluster. */
    private static Design design(String settings, String standby, String links) {
        return Designs.read(settings + """
                'components':[{'id':'net','kind':'azure.vnet'},{'id':'sub','kind':'azure.subnet','in':'net'},
                  {'id':'main',%s,'offer':'savings-1y','in':'sub'},{'id':'lake','kind':'azure.blob'},
                  {'id':'aks','kind':'azure.aks','in':'sub'},{'id':'spare',%s,'standbyFor':'main'%s}],
                'links':[{'from':'lake','to':'main','kind':'read'},{'from':'lake','to':'spare','kind':'read'}%s],
                'workloads':[{'id':'s','kind':'serving','on':'main','requestsPerSecond':250,'requestsPerSecondPerVm':100,
                  'start':'3 months'}]""".formatted(POOL, POOL, standby, links));
    }

    private static Analysis analysed(Design design) {
        return Analysis.of(Designs.ENGINE.kinds(), design);
    }

    @Test
    void itsRunningVmsAreBilledWhileItsPrimaryIsInUseAndAreNotIdle() {
        Design design = design("", ELSEWHERE + ",'standbyVms':2", "");
        Analysis analysis = analysed(design);

        assertThat(Designs.quantity(analysis, "spare", "compute")).isCloseTo(2 * 9 * 730, within(1e-6));
        assertThat(Designs.quantity(analysed(design("", ELSEWHERE + ",'standbyVms':0", "")), "spare", "compute"))
                .isZero();
        assertThat(analysis.idleGpuCost().orElseThrow().value())
                .isEqualTo(analysed(Removal.ofComponent(design, "spare"))
                        .idleGpuCost()
                        .orElseThrow()
                        .value());
    }

    @Test
    void itGivesRecoveryOnlyFromAnotherRegion() {
        RuleCases recovery = new RuleCases("site-recovery");
        recovery.assertQuiet(design("", ELSEWHERE, ""));

        Design together = design("", ",'in':'sub'", "");
        recovery.raised(together);
        recovery.assertQuiet(new RuleCases("standby-same-region").fixed(together));
    }

    @Test
    void noFixMovesItToItsPrimaryOrRemovesIt() {
        for (Design design : List.of(
                design("", ELSEWHERE + ",'in':'sub'", ",{'from':'aks','to':'spare','kind':'schedule'}"),
                design("'budget':1000,", ",'region':'swedencentral'", ""))) {
            List<Finding> findings = Designs.ENGINE
                    .rulebook()
                    .withFixes(analysed(design), () -> false)
                    .findings();
            List<Finding> misplaced = findings.stream()
                    .filter(finding ->
                            Set.of("region-mismatch", "data-residency").contains(finding.ruleId()))
                    .toList();
            findings.forEach(finding ->
                    finding.fixes().forEach(fix -> assertApart(fix.edit().apply(design))));
            misplaced.forEach(
                    finding -> assertThat(finding.fixes()).as(finding.message()).isNotEmpty());
            assertApart(FixAllPlan.of(Designs.ENGINE.rulebook(), design, () -> false)
                    .fixed());
        }
    }

    @Test
    void residencyMovesItToAnAllowedRegionApartFromItsPrimary() {
        assertApart(new RuleCases("data-residency")
                .fixed(design("'profile':'regulated',", ",'region':'swedencentral'", "")));
        Design mismatched = design("", ELSEWHERE + ",'in':'sub'", "");
        assertThat(RuleCases.labels(new RuleCases("region-mismatch").raised(mismatched)))
                .containsExactly("Give it a network in West US 3");
    }

    private static void assertApart(Design design) {
        assertThat(design.component("spare").find(Component.STANDBY_FOR)).contains("main");
        assertThat(design.regionOf(design.component("spare"))).isNotEqualTo(design.regionOf(design.component("main")));
    }

    @Test
    void itsReferenceFollowsCopyingAndRemoval() {
        Design design = design("", ELSEWHERE, "");

        assertThat(Standby.allIn(Removal.ofComponent(design, "main"))).isEmpty();
        assertThat(primariesAfterCopying(design, Set.of("spare"))).containsExactly("main", "main");
        assertThat(primariesAfterCopying(design, Set.of("spare", "main"))).containsExactlyInAnyOrder("main", "main-2");
    }

    private static List<String> primariesAfterCopying(Design design, Set<String> chosen) {
        return Standby.allIn(Fragment.of(design, chosen).renamedFor(design).addedTo(design)).stream()
                .map(standby -> standby.primary().id())
                .toList();
    }

    @Test
    void itMustNameAnotherPool() {
        String pools = "'components':[{'id':'lake','kind':'azure.blob'},{'id':'spare'," + POOL + ",'standbyFor':'%s'}]";

        assertThatThrownBy(() -> Designs.read(pools.formatted("lake"))).hasMessageContaining("\"lake\" is not a pool");
        assertThatThrownBy(() -> Designs.read(pools.formatted("spare"))).hasMessageContaining("is a standby itself");
        assertThatThrownBy(() -> Designs.read(pools.formatted("gone"))).hasMessageContaining("no component \"gone\"");
    }
}
