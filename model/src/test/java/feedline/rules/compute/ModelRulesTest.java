package feedline.rules.compute;

import static feedline.rules.Designs.analysis;
import static feedline.rules.Designs.h100s;
import static feedline.rules.Designs.onBlob;
import static feedline.rules.Designs.set;
import static feedline.rules.Designs.vms;
import static feedline.rules.RuleCases.ENGINE;
import static feedline.rules.RuleCases.labels;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.design.Design;
import feedline.design.Settings;
import feedline.llm.Precision;
import feedline.llm.training.Recompute;
import feedline.rules.Finding;
import feedline.rules.Fix;
import feedline.rules.FixAllPlan;
import feedline.rules.RuleCases;
import feedline.rules.Severity;
import feedline.workload.LlmServingKind;
import feedline.workload.LlmTrainingKind;
import feedline.workload.ServiceProperties;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class ModelRulesTest {
    private static String serving(String model, String more) {
        return "\"kind\": \"llm-serving\", \"model\": \"" + model + "\"" + more.replace('\'', '"');
    }

    private static String tuning(String model, String more) {
        return "\"kind\": \"llm-training\", \"method\": \"lora\", \"model\": \"" + model + "\""
                + more.replace('\'', '"');
    }

    @Nested
    class Layout {
        final RuleCases rule = new RuleCases("parallel-layout");
        final Design headsOverEight = onBlob(h100s(1), serving("Qwen2.5 7B", ", 'tensorParallel': 8"));

        @Test
        void movesToTheNearestSizeThatDividesTheHeads() {
            Finding finding = rule.raised(headsOverEight);

            assertThat(finding.severity()).isEqualTo(Severity.ERROR);
            assertThat(finding.message()).contains("28 attention heads", "8 GPUs");
            assertThat(rule.fixed(headsOverEight).workload("work").values().find(LlmServingKind.TENSOR_PARALLEL))
                    .contains(4.0);
        }

        @Test
        void movesToLargerGpusWhereNoAcceptedSizeFits() {
            Design kvHeadsOverFour = onBlob(vms(1, "NC64as_T4_v3"), serving("Phi-4", ", 'tensorParallel': 4"));

            assertThat(analysis(rule.fixed(kvHeadsOverFour))
                            .topology()
                            .pool("gpus")
                            .size()
                            .processor())
                    .isNotEqualTo("T4");
        }

        @Test
        void isQuietWhereKvHeadsAreCopied() {
            rule.assertQuiet(onBlob(h100s(1), serving("Qwen3 30B-A3B", ", 'tensorParallel': 8")));
        }

        @Test
        void noFixForAMissedTargetPicksARefusedSize() {
            Design slow = set(headsOverEight, "work", LlmServingKind.TENSOR_PARALLEL, "1");
            Design late = set(slow, "work", ServiceProperties.ITL_TARGET, "6 ms");

            assertThat(new RuleCases("serving-overloaded").raised(late).fixes())
                    .isNotEmpty()
                    .allSatisfy(fix -> rule.assertQuiet(fix.edit().apply(late)));
        }
    }

    @Nested
    class Memory {
        final RuleCases rule = new RuleCases("gpu-memory");

        @Test
        void givesBothAmountsInOneUnit() {
            // One request's cache takes the need just past 90% of the 23,028 MiB that an A10 reports.
            Design justOver = onBlob(vms(1, "NV36ads_A10_v5"), serving("Llama 3.1 8B", ", 'inputTokens': 42800"));

            assertThat(rule.raised(justOver).message()).contains("needs 21.8 GB, but only 21.7 GB");
        }

        @Test
        void offersRecomputationOnlyWhereThatFits() {
            Design kept = onBlob(
                    vms(1, "NC40ads_H100_v5"), tuning("Llama 3.1 8B", ", 'sequence': 32768, 'recompute': 'none'"));

            assertThat(rule.fixed(kept, "Recompute").workload("work").get(LlmTrainingKind.RECOMPUTE))
                    .isEqualTo(Recompute.FULL);
            assertThat(labels(rule.raised(set(kept, "work", LlmTrainingKind.MODEL, "Llama 3.1 70B"))))
                    .isNotEmpty()
                    .noneMatch(label -> label.startsWith("Recompute") || label.startsWith("Quantise"));
        }
    }

    @Nested
    class Quantising {
        final RuleCases rule = new RuleCases("quantisation-opportunity");
        final Design busy = onBlob(h100s(8), serving("Llama 3.3 70B", ", 'concurrency': 2000"));

        @Test
        void aModelThatIsAlreadyInFp8IsAdvisedOnlyOnItsCache() {
            Finding finding = rule.raised(
                    onBlob(
                            h100s(8),
                            serving(
                                    "Llama 3.3 70B",
                                    ", 'precision': 'fp8', 'requestsPerSecond': 20, 'inputTokens': 2000, 'outputTokens': 2000")));

            assertThat(finding.message())
                    .startsWith("work would cost less with an fp8 KV cache. The weights are already quantised.");
            assertThat(labels(finding)).isNotEmpty().allMatch(label -> label.contains("with an fp8 KV cache"));
        }

        @Test
        void savesByShrinkingThePool() {
            List<Fix> fixes = rule.raised(busy).fixes();

            assertThat(fixes).isNotEmpty().allSatisfy(fix -> {
                Design fixed = fix.edit().apply(busy);
                assertThat(fix.saves()).isTrue();
                assertThat(fixed.workload("work").get(LlmServingKind.PRECISION)).isEqualTo(Precision.FP8);
                assertThat(analysis(fixed).topology().pool("gpus").vms()).isLessThan(8);
                new RuleCases("serving-overloaded").assertQuiet(fixed);
            });
        }

        @Test
        void takesNoCreditForIdleVms() {
            rule.assertQuiet(onBlob(h100s(8), serving("Llama 3.1 8B", ", 'requestsPerSecond': 1")));
        }

        @Test
        void isNeverPartOfFixAll() {
            Design fixed = FixAllPlan.of(ENGINE.rulebook(), busy, () -> false).fixed();

            assertThat(fixed.workload("work").get(LlmServingKind.PRECISION)).isEqualTo(Precision.BF16);
        }

        @Test
        void keepsItsWarningWhenLentToAMissedBudget() {
            Design tight = busy.withSettings(busy.settings()
                    .with(
                            Settings.BUDGET,
                            Math.rint(0.8 * analysis(busy).bill().total().doubleValue())));

            assertThat(new RuleCases("over-budget").raised(tight).fixes())
                    .filteredOn(fix ->
                            fix.edit().apply(tight).workload("work").get(LlmServingKind.PRECISION) != Precision.BF16)
                    .isNotEmpty()
                    .allMatch(fix -> fix.label().contains("answers may change"));
        }

        @Test
        void offersTheWidestFormatThatFits() {
            String oneGpu = vms(1, "NC40ads_H100_v5");

            assertThat(labels(rule.raised(onBlob(oneGpu, serving("Llama 3.3 70B", "")))))
                    .isNotEmpty()
                    .allMatch(label -> label.contains("fp8 weights"));
            assertThat(labels(rule.raised(onBlob(oneGpu, serving("gpt-oss 120B", "")))))
                    .containsExactly("Quantise (answers may change), with fp4 weights");
            assertThat(labels(rule.raised(onBlob(oneGpu, tuning("Llama 3.3 70B", "")))))
                    .containsExactly("Quantise (answers may change), with QLoRA");
            rule.assertQuiet(onBlob(oneGpu, serving("Kimi K2", "")));
        }
    }
}
