package feedline.rules.compute;

import static feedline.rules.RuleCases.labels;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.OptionSettings;
import feedline.design.Workload;
import feedline.kind.pool.PoolProperties;
import feedline.rules.RuleCases;
import feedline.trial.Requirements;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ServiceRulesTest {
    private static final RuleCases OVERSUBSCRIBED = new RuleCases("pool-oversubscribed");
    private static final RuleCases OVERSIZED = new RuleCases("service-oversized");
    private static final RuleCases OVERLOADED = new RuleCases("serving-overloaded");
    private static final String JOB =
            "{'id':'job','kind':'training','on':'p','dataset':'1 TB','sampleSize':'1 MB','samplesPerSecondPerGpu':100,'epochs':100%s}";

    private static Design on(int vms, String users, String... works) {
        return RuleCases.design(
                ("'components':[{'id':'p','kind':'azure.vm-pool','size':'Standard_NC40ads_H100_v5','count':" + vms + "}"
                                + (users.isEmpty()
                                        ? "]"
                                        : ",{'id':'u','kind':'users'," + users
                                                + "}],'links':[{'from':'u','to':'p','kind':'request'}]")
                                + ",'workloads':" + List.of(works))
                        .replace('\'', '"'));
    }

    private static String rated(String id, int peak, String more) {
        return "{'id':'%s','kind':'serving','on':'p','requestsPerSecond':%d,'requestsPerSecondPerVm':100%s}"
                .formatted(id, peak, more);
    }

    private static double vms(Design design) {
        return design.component("p").get(PoolProperties.COUNT);
    }

    private static Optional<String> fault(Design design) {
        return Requirements.faultInWork(Analysis.of(RuleCases.ENGINE.kinds(), design));
    }

    @Test
    void servicesThatOverfillAPoolGetOneFindingAndAPoolWithHeadroom() {
        Design design = on(4, "", rated("a", 290, ""), rated("b", 190, ""));

        assertThat(OVERSUBSCRIBED.raised(design).message()).contains("need 5 GPUs, and it has 4: 3 for a and 2 for b");
        OVERLOADED.assertQuiet(design);
        assertThat(fault(design)).isPresent();
        assertThat(vms(OVERSUBSCRIBED.fixed(design))).isEqualTo(7);
        OVERSUBSCRIBED.assertQuiet(on(5, "", rated("a", 290, ""), rated("b", 190, "")));
    }

    @Test
    void aJobThatAsksForMoreThanIsLeftGetsLessOrALargerPool() {
        Design design = on(4, "", rated("a", 120, ""), JOB.formatted(",'gpus':3"));

        assertThat(OVERSUBSCRIBED.raised(design).message()).contains("job needs 3 GPUs, and a leaves 2");
        assertThat(labels(OVERSUBSCRIBED.raised(design))).containsExactlyInAnyOrder("Run job on 2 GPUs", "Use 5 VMs");
        assertThat(fault(design)).contains("p is oversubscribed");
        assertThat(fault(OVERSUBSCRIBED.fixed(design))).isEmpty();
        assertThat(OVERSUBSCRIBED
                        .raised(on(2, "", rated("a", 120, ""), JOB.formatted("")))
                        .message())
                .contains("leaves none");
        assertThat(OVERSUBSCRIBED.raised(on(2, "", JOB.formatted(",'gpus':3"))).message())
                .contains("the pool has 2");
    }

    @Test
    void aMinimumOfReplicasThatThePoolCannotHoldIsAnError() {
        Design design = on(2, "", rated("a", 50, ",'minReplicas':5"));

        assertThat(OVERSUBSCRIBED.raised(design).message())
                .contains("a is set to keep at least 5 replicas, and the pool has room for 2.");
        assertThat(labels(OVERSUBSCRIBED.raised(design)))
                .containsExactlyInAnyOrder("Use 5 VMs", "Lower the minimum of a to 2 replicas");
        assertThat(fault(design)).isPresent();
        OVERSUBSCRIBED.raised(on(2, "", rated("a", 50, ",'minReplicas':5"), JOB.formatted("")));
        OVERSUBSCRIBED.assertQuiet(on(2, "", rated("a", 50, ",'minReplicas':2")));
    }

    @Test
    void aJobThatRunsIntoAServicesStartIsFound() {
        // Each job takes 69 hours, and the second waits for the first.
        Design design = on(
                4,
                "",
                rated("a", 120, ",'start':'100 h'"),
                JOB.formatted(""),
                JOB.formatted("").replace("'job'", "'next'"));

        assertThat(OVERSUBSCRIBED.raised(design).message()).contains("next still holds 4 GPUs");
        assertThat(OVERSUBSCRIBED.fixed(design, "Start a after").workload("a").find(Workload.AFTER))
                .contains("next");
    }

    @Test
    void theFindingNamesTheMonthInWhichGrowthPassesThePool() {
        // 70 a second that double in a year pass 100 after 6.2 months, so in the eighth month's week.
        Design design = on(1, "'people':60480,'requestsPerDay':100,'pattern':'constant','growth':1", rated("a", 1, ""));

        assertThat(OVERLOADED.raised(design).message()).contains("runs out of capacity in month 8");
        assertThat(vms(OVERLOADED.fixed(design))).isEqualTo(2);
    }

    @Test
    void aSharedPoolRunsOutWhenItsServicesNoLongerFitTogether() {
        Design both = on(
                4,
                "'people':60480,'requestsPerDay':100,'pattern':'constant','growth':1",
                rated("a", 1, ""),
                rated("b", 290, ""));
        Design design = both.withLinks(List.of(both.links().get(0).with(Link.WORKLOAD, "a")));

        assertThat(OVERSUBSCRIBED.raised(design).message()).contains("need 5 GPUs", "runs out of capacity in month 8");
    }

    @Test
    void theTailHasATargetOfItsOwn() {
        String times = ",'serviceTime':'10 ms','%s':'40 ms'";
        Design tail = on(1, "", rated("a", 80, times.formatted("latencyP95Target")));

        OVERLOADED.assertQuiet(on(1, "", rated("a", 80, times.formatted("latencyTarget"))));
        assertThat(OVERLOADED.raised(tail).message()).contains("95th percentile", "target of 40 ms");
        assertThat(fault(tail)).isPresent();
        assertThat(fault(OVERLOADED.fixed(tail))).isEmpty();
    }

    @Test
    void aSmallModelOnGpusOfItsOwnIsOfferedAShareOfALargerOnes() {
        String busy = rated("a", 220, ",'averageLoad':1,'minReplicas':1");
        Design design = on(5, "", busy, rated("b", 2, ",'minReplicas':2"));

        assertThat(OVERSIZED.raised(design).message()).contains("b uses 1% of 2 GPUs");
        assertThat(labels(OVERSIZED.raised(design))).contains("Run b on the GPUs of a, with 1 replica");
        Analysis fixed = Analysis.of(RuleCases.ENGINE.kinds(), OVERSIZED.fixed(design, "Run b"));
        assertThat(fixed.component("p").usage().load().peak()).isEqualTo(3);
        OVERSIZED.assertQuiet(on(4, "", busy, rated("b", 60, ",'minReplicas':1")));
    }

    @Test
    void overflowFromATunedModelIsFoundAndThePoolGrowsToReplaceIt() {
        RuleCases untuned = new RuleCases("overflow-untuned");
        Design standard = RuleCases.design("""
                "components": [
                  {"id": "p", "kind": "azure.vm-pool", "size": "Standard_NC40ads_H100_v5", "count": 1},
                  {"id": "api", "kind": "azure.hosted-model"}],
                "links": [{"from": "p", "to": "api", "kind": "overflow"}],
                "workloads": [{"id": "a", "kind": "llm-serving", "on": "p", "model": "Llama 3.1 8B", "requestsPerSecond": 40}]""");
        Design tuned = standard.withSettings(standard.settings().with(OptionSettings.TUNED_MODEL, true));
        Design fixed = untuned.fixed(tuned);

        untuned.assertQuiet(standard);
        assertThat(fixed.findComponent("api")).isEmpty();
        assertThat(vms(fixed)).isGreaterThan(1);
        assertThat(fault(fixed)).isEmpty();
    }

    @Test
    void aServiceFarLargerThanItsLoadScalesOrShrinksAndKeepsItsSpareReplica() {
        Design design = on(10, "", rated("a", 250, ""));

        assertThat(labels(OVERSIZED.raised(design))).containsExactly("Autoscale down to 2 replicas", "Use 4 VMs");
        assertThat(fault(OVERSIZED.fixed(design))).isEmpty();
        OVERSIZED.assertQuiet(on(3, "", rated("a", 250, "")));
    }

    @Test
    void aServiceThatNeedsEveryReplicaGetsASpareOne() {
        RuleCases rule = new RuleCases("no-spare-replica");
        Design fixedSize = on(4, "", rated("a", 354, ""));

        assertThat(rule.raised(fixedSize).message()).contains("one of 4 replicas", "118% of the remaining capacity");
        assertThat(vms(rule.fixed(fixedSize))).isEqualTo(5);
        rule.assertQuiet(on(4, "", rated("a", 290, "")));
        rule.assertQuiet(on(4, "", rated("a", 410, "")));

        // With 20% headroom, 230 requests a second get three replicas of the eight that would fit; with 25% they get
        // four.
        Design scaling = on(8, "", rated("a", 230, ",'minReplicas':2"));
        assertThat(labels(rule.raised(scaling))).containsExactly("Keep 25% headroom");
        assertThat(vms(rule.fixed(scaling))).isEqualTo(8);
    }
}
