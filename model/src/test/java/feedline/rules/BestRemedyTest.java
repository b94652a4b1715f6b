package feedline.rules;

import static feedline.rules.Designs.onBlob;
import static feedline.rules.Designs.set;
import static feedline.rules.RuleCases.ENGINE;
import static feedline.rules.RuleCases.labels;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.Settings;
import feedline.workload.TrainingKind;
import java.util.List;
import org.junit.jupiter.api.Test;

class BestRemedyTest {
    private final RuleCases starved = new RuleCases("gpu-starved");
    private final RuleCases late = new RuleCases("past-deadline");
    private final RuleCases overBudget = new RuleCases("over-budget");

    /** 64 GPUs want 128,000 files a second and the account gives 40,000, so an epoch takes 2,500 s in place of 781. */
    private final Design smallFiles = set(onBlob(Designs.h100s(8), """
            "kind": "training", "dataset": "10 TB", "sampleSize": "100 KB", "fileSize": "100 KB",
            "samplesPerSecondPerGpu": 2000, "epochs": 100, "checkpointEvery": "30 min", "checkpointSize": "1 GB"
            """), "", Settings.PROFILE, "prototype");

    @Test
    void theFileCacheLeadsWhereItIsBothCheapestAndSoonest() {
        Fix first = starved.raised(smallFiles).fixes().get(0);

        assertThat(first.edit()
                        .apply(smallFiles)
                        .findLink("read")
                        .orElseThrow()
                        .values()
                        .get(Link.CACHE))
                .isEqualTo("file");
        // 99 epochs × (2,500 − 781.25) s.
        assertThat(first.hoursChange()).isCloseTo(-47.3, withinPercentage(2));
    }

    @Test
    void theFileCacheIsNotOfferedForOnePassOrForDataThatDoesNotFit() {
        assertThat(labels(starved.raised(set(smallFiles, "work", TrainingKind.EPOCHS, "1"))))
                .noneMatch(label -> label.startsWith("Cache"));
        assertThat(labels(starved.raised(set(smallFiles, "work", TrainingKind.DATASET, "900 TB"))))
                .isNotEmpty()
                .noneMatch(label -> label.startsWith("Cache"));
    }

    @Test
    void twoMountsShareTheDisksThatEitherCacheWouldFitAlone() {
        // An NC24ads A100 has 894 GiB of local disk. A cache may fill 95% of it, and each of two 424 GiB.
        String members = """
                "components": [{"id": "gpus", "kind": "azure.vm-pool", "size": "Standard_NC24ads_A100_v4", "count": 1},
                    {"id": "a", "kind": "azure.blob"}, {"id": "b", "kind": "azure.blob"}],
                "links": [{"from": "a", "to": "gpus", "kind": "read", "workload": "one", "cache": "file"},
                    {"from": "b", "to": "gpus", "kind": "read", "workload": "two", "cache": "%s"}],
                "workloads": [{"id": "one", "kind": "training", "on": "gpus", "dataset": "600 GiB"},
                    {"id": "two", "kind": "training", "on": "gpus", "dataset": "1 GiB"}]""";
        RuleCases cache = new RuleCases("blobfuse-cache");

        cache.assertQuiet(RuleCases.design(members.formatted("stream")));
        assertThat(cache.raised(RuleCases.design(members.formatted("file"))).message())
                .contains("must cache 600 GiB", "has room for 424 GiB");
    }

    @Test
    void aFixForWaitingNeverCostsMoreAndFinishesLater() {
        // Packing reads every file once at the same slow rate, so with one epoch it can only add time.
        Design once = set(smallFiles, "work", TrainingKind.EPOCHS, "1");

        assertThat(starved.raised(once).fixes()).isNotEmpty().allMatch(fix -> fix.saves() || !fix.delays());
        assertThat(new RuleCases("small-files").raised(once).fixes()).allMatch(fix -> fix.saves() || !fix.delays());
    }

    @Test
    void aMissedLimitIsMetWithAnotherRulesFix() {
        // 69 hours at $787 an hour, where fed GPUs need 22.
        Design both = set(set(smallFiles, "", Settings.BUDGET, "30000"), "", Settings.DEADLINE, "30 h");

        late.assertQuiet(overBudget.fixed(both, "Cache"));
        overBudget.assertQuiet(late.fixed(both, "Cache"));
    }

    @Test
    void aDeadlineThatNoSingleFixMeetsGetsTwoInOneStep() {
        Design hurried = set(smallFiles, "", Settings.DEADLINE, "15 h");

        assertThat(late.raised(hurried).fixes().get(0).label())
                .startsWith("Cache")
                .contains(" + Use ");
        assertThat(Designs.analysis(late.fixed(hurried)).finish().orElseThrow().value())
                .isLessThan(15 * 3600);
    }

    @Test
    void aLimitThatCannotBeMetStaysAndSaysSo() {
        Design poor = set(smallFiles, "", Settings.BUDGET, "100");

        Finding finding = overBudget.raised(poor);
        Design after = ENGINE.fix(poor, finding.rule()).design();

        assertThat(finding.message()).contains("No fix that was tested is enough");
        assertThat(finding.fixes()).isNotEmpty().allMatch(fix -> fix.saves() && !fix.clears());
        assertThat(after.settings().get(Settings.BUDGET)).isEqualTo(100);
    }

    @Test
    void aFixSaysWhenItWouldBreakAnotherLimit() {
        Design tight = Sketch.of("gpus:vm-pool ~ JOB ~ 'deadline':'3 days'");
        double total = Designs.analysis(tight).bill().total().doubleValue();

        Finding finding = late.raised(tight.withSettings(tight.settings().with(Settings.BUDGET, Math.ceil(total))));

        assertThat(finding.fixes().get(0).effect()).endsWith("but over budget");
    }

    @Test
    void aDeadlineGetsMoreVmsWithTheStorageToFeedThem() {
        // Two VMs read 1.6 GB/s of the 2 that 16 TiB deliver, so more VMs alone would only wait.
        Design slow = set(
                Designs.onStore(Designs.h100s(2), Designs.lustre(125, 16), Designs.IMAGES),
                "",
                Settings.DEADLINE,
                "8 h");

        assertThat(late.raised(slow).fixes().get(0).label()).endsWith("and resize store");
        late.fixed(slow);
    }

    @Test
    void aFixWithoutAPriceNeverLeadsOneThatPassesTheBudget() {
        Design retiring = onBlob(Designs.vms(2, "NC24ads_A100_v4"), "\"kind\": \"llm-serving\"");
        Design tight = retiring.withSettings(retiring.settings()
                .with(
                        Settings.BUDGET,
                        Math.ceil(Designs.analysis(retiring).bill().total().doubleValue())));

        Fix first = new RuleCases("size-retiring").raised(tight).fixes().get(0);

        assertThat(first.costChange()).isPositive();
        assertThat(first.effect()).endsWith("but over budget");
    }

    @Test
    void aServiceThatCannotStartWithinTheHorizonIsLate() {
        Design service = set(
                onBlob(Designs.H100, "\"kind\": \"serving\", \"start\": \"4 months\""),
                "",
                Settings.HORIZON,
                "3 months");

        assertThat(late.raised(service).message()).contains("never opens", "4 months", "3 months");
        late.assertQuiet(set(service, "", Settings.HORIZON, "5 months"));
    }

    @Test
    void aSmallerPoolComesBeforeAFixThatOnlyMovesTheBottleneckToStorage() {
        Design design = Designs.onBlob(Designs.vms(16, "ND96amsr_A100_v4"), """
                "kind": "training", "continuous": true, "fileSize": "200 KiB", "loaderRatePerWorker": 11.5""");

        List<Fix> fixes = new RuleCases("loaders-too-slow").raised(design).fixes();

        assertThat(fixes.get(0).label()).endsWith("and use 7 VMs");
        assertThat(fixes.get(1).effect()).contains("more throughput · the total rises");
    }

    @Test
    void theBestFixForAContinuousJobLowersTheBillAndAnyOtherSaysThatItDoesNot() {
        Design design = Designs.onBlob(
                Designs.h100s(16),
                Designs.IMAGES + ", \"continuous\": true, \"fileSize\": \"1 MB\", \"loaderRatePerWorker\": 3.5");
        Analysis before = Designs.analysis(design);

        List<Fix> fixes = new RuleCases("loaders-too-slow").raised(design).fixes();

        // Twelve workers prepare 42 of the 100 samples a second that a GPU can use, so 16 VMs do the work of 6.7.
        Analysis best = Designs.analysis(fixes.get(0).edit().apply(design));
        assertThat(best.topology().pool("gpus").vms()).isEqualTo(7);
        assertThat(fixes.get(0).throughput()).isGreaterThanOrEqualTo(1);
        assertThat(best.bill().total().doubleValue())
                .isLessThan(0.5 * before.bill().total().doubleValue());
        assertThat(fixes)
                .filteredOn(fix -> fix.throughput() > 2)
                .isNotEmpty()
                .allMatch(fix -> fix.effect().contains("the total hardly changes"));
        assertThat(fixes).allMatch(fix -> fix.costChange() != null);
    }
}
