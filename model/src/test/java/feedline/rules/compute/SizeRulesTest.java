package feedline.rules.compute;

import static feedline.rules.Designs.H100;
import static feedline.rules.Designs.IMAGES;
import static feedline.rules.Designs.analysis;
import static feedline.rules.Designs.h100s;
import static feedline.rules.Designs.onBlob;
import static feedline.rules.Designs.set;
import static feedline.rules.Designs.vms;
import static feedline.rules.RuleCases.labels;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.design.Component;
import feedline.design.Design;
import feedline.design.LinkKind;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.kind.role.Pool;
import feedline.llm.TuningMethod;
import feedline.rules.Finding;
import feedline.rules.RuleCases;
import feedline.rules.Severity;
import feedline.workload.LlmTrainingKind;
import feedline.workload.TrainingKind;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class SizeRulesTest {
    private static final String TUNE_8B = "\"kind\": \"llm-training\", \"model\": \"Llama 3.1 8B\"";
    private static final String TUNE_70B = "\"kind\": \"llm-training\", \"model\": \"Llama 3.1 70B\"";
    private static final String CHAT = "\"kind\": \"llm-serving\", \"concurrency\": 10";

    private static Pool pool(Design design) {
        return analysis(design).topology().pool("gpus");
    }

    @Nested
    class Memory {
        final RuleCases rule = new RuleCases("gpu-memory");
        final Design full = onBlob(H100, TUNE_70B);

        @Test
        void isAnErrorOnThePool() {
            Finding finding = rule.raised(full);
            assertThat(finding.severity()).isEqualTo(Severity.ERROR);
            assertThat(finding.concern().components()).containsExactly("gpus");
        }

        @Test
        void isQuietForLora() {
            rule.assertQuiet(set(full, "work", LlmTrainingKind.METHOD, "lora"));
        }

        @Test
        void changesTheHardwareAndKeepsTheMethodAndTheFabric() {
            Design fixed = rule.fixed(full);
            assertThat(fixed.workload("work").get(LlmTrainingKind.METHOD)).isEqualTo(TuningMethod.FULL);
            assertThat(rule.raised(full).fixes())
                    .allMatch(fix ->
                            fix.clears() && pool(fix.edit().apply(full)).size().hasRdma());
        }

        @Test
        void spreadsAReplicaThatWasHeldToOneGpu() {
            rule.fixed(onBlob(H100, CHAT + ", \"model\": \"Llama 3.1 70B\", \"tensorParallel\": 1"));
        }
    }

    @Nested
    class Families {
        final RuleCases rule = new RuleCases("vm-family");
        final String small = ", \"modelClass\": \"small\"";

        @Test
        void followsTheTable() {
            assertThat(rule.raised(onBlob(vms(1, "NV36ads_A10_v5"), IMAGES)).message())
                    .contains("complex model", "ND or NC");
            assertThat(rule.raised(onBlob(H100, IMAGES + small)).message()).contains("memory-optimized");
            assertThat(rule.raised(onBlob(H100, "\"kind\": \"serving\"" + small))
                            .message())
                    .contains("compute-optimized");
        }

        @Test
        void isQuietForASuitedSizeAndForPreparingData() {
            rule.assertQuiet(onBlob(H100, IMAGES));
            rule.assertQuiet(onBlob(vms(1, "E32ds_v5"), IMAGES + small));
            rule.assertQuiet(onBlob(vms(1, "D16s_v5"), "\"kind\": \"batch\""));
        }

        @Test
        void movesBetweenCpusAndGpusAndSaysWhatItAssumes() {
            Design onGpus = onBlob(vms(1, "NC40ads_H100_v5"), IMAGES + small);
            assertThat(pool(rule.fixed(onGpus)).gpus()).isZero();
            assertThat(labels(rule.raised(onGpus))).allMatch(label -> label.endsWith("assuming the same throughput"));
            assertThat(pool(rule.fixed(onBlob(vms(1, "E64ds_v5"), CHAT))).gpus())
                    .isPositive();
        }

        @Test
        void asksWhetherAModelOnCpusIsSmall() {
            assertThat(labels(rule.raised(onBlob(vms(1, "E32ds_v5"), IMAGES)))).contains("Mark the model as small");
        }
    }

    @Nested
    class Interconnect {
        final RuleCases rule = new RuleCases("training-interconnect");
        final Design ethernet = onBlob(vms(8, "NC80adis_H100_v5"), TUNE_8B);

        @Test
        void givesTheWait() {
            assertThat(rule.raised(ethernet).message()).contains("80 Gbps Ethernet, and wait for the network");
        }

        @Test
        void isQuietOnOneVmOrWithInfiniband() {
            rule.assertQuiet(onBlob(vms(1, "NC80adis_H100_v5"), TUNE_8B));
            rule.assertQuiet(onBlob(h100s(2), TUNE_8B));
        }

        @Test
        void keepsTheGpusAndTheirSpeed() {
            Pool fixed = pool(rule.fixed(ethernet));
            assertThat(fixed.gpus()).isEqualTo(16);
            assertThat(fixed.size().gpu().flops16())
                    .isGreaterThanOrEqualTo(pool(ethernet).size().gpu().flops16());
        }
    }

    @Nested
    class Infiniband {
        final RuleCases rule = new RuleCases("inference-infiniband");
        final Design chat = onBlob(H100, CHAT);

        @Test
        void neverOffersARetiringSize() {
            assertThat(rule.raised(chat).fixes())
                    .allMatch(fix -> fix.saves()
                            && pool(fix.edit().apply(chat)).size().endOfLife().isEmpty());
        }

        @Test
        void isQuietForTrainingAndForAModelThatNeedsTheLargeVm() {
            rule.assertQuiet(onBlob(H100, TUNE_8B));
            rule.assertQuiet(onBlob(H100, CHAT + ", \"model\": \"Llama 3.1 405B\", \"precision\": \"fp8\""));
        }

        @Test
        void doesNotBuyTheSavingWithSlowTokens() {
            assertThat(pool(rule.fixed(chat)).size().shortName()).isEqualTo("NC40ads H100 v5");
        }

        @Test
        void keepsASecondVmWhereThereWasOne() {
            assertThat(pool(rule.fixed(onBlob(h100s(3), CHAT))).vms()).isEqualTo(2);
        }
    }

    @Nested
    class Unsupported {
        final RuleCases rule = new RuleCases("size-not-supported");
        final Design plain = onBlob(vms(1, "NC144ds_xl_RTXPRO6000BSE_v6"), CHAT);

        private Design under(String kind) {
            return plain.with(new Component("scheduler", kind, Values.NONE))
                    .linked("scheduler", "gpus", LinkKind.SCHEDULE);
        }

        @Test
        void aksAndBatchMoveToAnotherSeries() {
            assertThat(pool(rule.fixed(under("azure.aks"))).size().processor()).isNotEqualTo("RTX PRO 6000");
            assertThat(rule.raised(under("azure.batch")).severity()).isEqualTo(Severity.ERROR);
        }

        @Test
        void isQuietForPlainVms() {
            rule.assertQuiet(plain);
        }
    }

    @Nested
    class Older {
        final RuleCases rule = new RuleCases("older-gpu");
        final Design unmeasured = onBlob(vms(1, "ND96amsr_A100_v4"), IMAGES);
        final Design a100 = set(unmeasured, "work", TrainingKind.SAMPLES_PER_SECOND_PER_GPU, "A100: 100; H100: 320");

        @Test
        void isQuietWhereOnlyPeakFlopsWouldPayForTheNewerGpu() {
            rule.assertQuiet(unmeasured);
        }

        @Test
        void everyFixIsSoonerForNoMore() {
            assertThat(rule.raised(a100).fixes())
                    .allMatch(fix -> fix.hoursChange() < -1.0 / 60 && fix.costChange() <= 0);
        }

        @Test
        void isQuietForARecentGpuOrAPaceThatGainsLittle() {
            rule.assertQuiet(onBlob(H100, IMAGES));
            rule.assertQuiet(set(
                    a100,
                    "work",
                    TrainingKind.SAMPLES_PER_SECOND_PER_GPU,
                    "A100: 100; H100: 110; H200: 110; GB200: 120"));
        }

        @Test
        void leavesAPoolThatNeedsAnotherSizeAnywayToThatRule() {
            rule.assertQuiet(onBlob(vms(1, "NV36ads_A10_v5"), IMAGES));
            rule.assertQuiet(onBlob(vms(1, "NC24ads_A100_v4"), IMAGES));
        }

        @Test
        void movesToANewerGeneration() {
            assertThat(pool(rule.fixed(a100)).size().gpu().flops8()).isPresent();
        }
    }

    @Nested
    class Retiring {
        final RuleCases rule = new RuleCases("size-retiring");
        final Design closed = onBlob(vms(1, "NC24ads_A100_v4"), IMAGES);
        final Design cpus = onBlob(vms(4, "F32s_v2"), "\"kind\": \"batch\"");
        final Design forYears = set(cpus, "", Settings.HORIZON, "3 years");

        @Test
        void givesTheReason() {
            assertThat(rule.raised(closed).message()).contains("gets no new capacity");
            assertThat(rule.raised(forYears).message()).contains("retires on 2028-11-15", "price list's date");
        }

        @Test
        void isQuietIfItRetiresAfterTheHorizon() {
            rule.assertQuiet(cpus);
        }

        @Test
        void picksACurrentSizeThatIsNoSlower() {
            assertThat(pool(rule.fixed(closed)).size().family()).isEqualTo("NDm A100 v4");
            Pool fixed = pool(rule.fixed(forYears));
            assertThat(fixed.vms() * fixed.size().vcpus()).isEqualTo(128);
        }
    }

    @Nested
    class Orchestrator {
        final RuleCases rule = new RuleCases("no-orchestrator");

        @Test
        void aSharedClusterIsOfferedSlurm() {
            Design design = onBlob(h100s(8), "\"kind\": \"job-mix\"");

            assertThat(labels(rule.raised(design))).containsExactly("Add Slurm");
            assertThat(rule.fixed(design).components())
                    .extracting(Component::kind)
                    .contains("azure.cyclecloud");
        }

        @Test
        void countsTheVms() {
            assertThat(rule.raised(onBlob(h100s(4), IMAGES)).message()).contains("4 VMs");
        }

        @Test
        void isQuietForOneVm() {
            rule.assertQuiet(onBlob(H100, IMAGES));
        }

        @Test
        void addsOne() {
            assertThat(rule.fixed(onBlob(h100s(4), IMAGES)).links()).anyMatch(link -> link.kind() == LinkKind.SCHEDULE);
        }
    }
}
