package feedline.rules.limits;

import static feedline.analysis.Designs.ENGINE;
import static feedline.analysis.Designs.link;
import static feedline.analysis.Designs.lustre;
import static feedline.analysis.Designs.pool;
import static feedline.analysis.Designs.read;
import static feedline.analysis.Designs.training;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.kind.pool.PoolProperties;
import feedline.outlook.Outlook;
import feedline.outlook.Sampler;
import feedline.rules.Finding;
import feedline.rules.Fix;
import feedline.rules.RuleCases;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class RiskRulesTest {
    private static final RuleCases DEADLINE = new RuleCases("deadline-at-risk");
    private static final RuleCases BUDGET = new RuleCases("budget-at-risk");

    /** 100 hours on two VMs, and within twice that either way. Four samples in five end within 157.6 hours. */
    private static Design job(String settings) {
        return read("'profile':'prototype'," + settings + ",'components':"
                + List.of(pool("gpus", 2, ""), lustre("fs", "100 GB/s").replace("}", ",'discount':1}"))
                + ",'links':" + List.of(link("fs", "read", "gpus")) + ",'workloads':"
                + List.of(training(
                        "train",
                        "gpus",
                        28.8,
                        ",'epochs':100,'checkpointEvery':'never','ranges':{'samplesPerSecondPerGpu':[250,1000]}")));
    }

    private static Outlook withAnotherSeed(Design design) {
        Analysis analysis = Analysis.of(ENGINE.kinds(), design);
        return new Sampler(analysis, Sampler.Options.of(analysis).withSeed(99), () -> false).odds();
    }

    @Test
    void aDeadlineIsAtRiskBetweenTheEstimateAndTheConfidence() {
        // ln 1.2 is 0.337 standard deviations of ln 2 / 1.2816, and 63.2% lie below that.
        assertThat(DEADLINE.raised(job("'deadline':'120 h'")).message()).contains("on time is 63%", "80%");
        DEADLINE.assertQuiet(job("'deadline':'160 h'"));
        DEADLINE.assertQuiet(job("'deadline':'120 h','confidence':0.6"));
        DEADLINE.assertQuiet(job("'deadline':'90 h'"));
        DEADLINE.assertQuiet(job("'horizon':'120 h'"));
    }

    @Test
    void itIsLeftToTheSecondPass() {
        Design design = job("'deadline':'120 h'");

        assertThat(ENGINE.rulebook().assess(design).findings())
                .extracting(Finding::ruleId)
                .doesNotContain("deadline-at-risk");
        assertThat(ENGINE.assessFully(design).findings())
                .extracting(Finding::ruleId)
                .contains("deadline-at-risk");
    }

    @Test
    void theFirstFixReachesTheConfidenceAndKeepsTheWorkAndItsRange() {
        Design design = job("'deadline':'120 h','confidence':0.95");

        Design fixed = DEADLINE.fixed(design);

        // The 95th percentile is 243 hours on two VMs, so four are too few.
        assertThat(fixed.component("gpus").get(PoolProperties.COUNT)).isGreaterThanOrEqualTo(5);
        assertThat(withAnotherSeed(fixed).chanceOnTime().orElseThrow()).isGreaterThanOrEqualTo(0.95);
        assertThat(fixed.workload("train").values().ranges())
                .isEqualTo(design.workload("train").values().ranges());
        assertThat(fixed.settings().get(Settings.CONFIDENCE)).isEqualTo(0.95);
    }

    @Test
    void aFixClearsABudgetAtRiskOnlyIfItReachesTheConfidence() {
        Design design = job("'horizon':'2 months','budget':25000");

        Finding finding = BUDGET.raised(design);

        assertThat(finding.message()).contains("within budget", "$25k");
        for (Fix fix : finding.fixes()) {
            double chance =
                    withAnotherSeed(fix.edit().apply(design)).chanceInBudget().orElseThrow();
            assertThat(fix.clears()).as(fix.label()).isEqualTo(chance >= 0.8);
        }
        BUDGET.assertQuiet(job("'horizon':'2 months','budget':35000"));
        BUDGET.assertQuiet(job("'horizon':'2 months','budget':15000"));
    }

    @Test
    void aBudgetThatUncertainHoursThreatenIsMadeSafeByACommitment() {
        // A run takes 100 of every 110 hours, so the hours billed vary, while a reservation costs a fixed sum.
        Design design = read("'profile':'prototype','budget':800000,'components':" + List.of(pool("gpus", 1, ""))
                + ",'workloads':"
                + List.of(training(
                        "train",
                        "gpus",
                        1440,
                        ",'every':'110 h','checkpointEvery':'never','ranges':{'dataset':['1300 TB','1540 TB']}")));

        assertThat(withAnotherSeed(design).chanceInBudget().orElseThrow()).isLessThan(0.8);
        assertThat(withAnotherSeed(BUDGET.fixed(design)).chanceInBudget()).contains(1.0);
    }

    @Test
    void aLatencyTargetThatUncertainDemandThreatensGetsALargerPool() {
        RuleCases rule = new RuleCases("latency-at-risk");
        String service = "'profile':'prototype','components':[" + pool("gpus", 4, "")
                + "],'workloads':[{'id':'api','kind':'serving','on':'gpus','requestsPerSecond':350,'requestsPerSecondPerVm':100,'ranges':{'requestsPerSecond':[175,700]}%s}]";
        Design design = read(service.formatted(",'latencyTarget':'1 min'"));

        // ln(400 / 350) is 0.247 standard deviations of ln 2 / 1.2816, and 59.8% lie below that.
        assertThat(rule.raised(design).message()).contains("latency target is 59%", "80%");
        // Four samples in five ask for at most 552 requests a second.
        assertThat(rule.fixed(design).component("gpus").get(PoolProperties.COUNT))
                .isBetween(6.0, 7.0);
        rule.assertQuiet(read(service.formatted("")));
    }
}
