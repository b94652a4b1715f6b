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
import static org.assertj.core.api.Assertions.within;

import feedline.cloud.azure.kinds.compute.Offer;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.rules.Finding;
import feedline.rules.RuleCases;
import feedline.workload.Checkpointing;
import feedline.workload.ServiceProperties;
import java.math.BigDecimal;
import java.util.function.IntFunction;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class OfferRulesTest {
    private static final String CHAT = "\"kind\": \"llm-serving\"";

    private final Design job = onBlob(H100, IMAGES);
    private final Design service = onBlob(H100, CHAT);

    private static Design bought(Design design, String offer) {
        return set(design, "gpus", VmPoolKind.OFFER, offer);
    }

    @Nested
    class Unsaved {
        final RuleCases rule = new RuleCases("spot-without-checkpoints");
        final Design unsaved = set(bought(job, "spot"), "work", Checkpointing.EVERY, "never");

        @Test
        void givesTheTimeBetweenInterruptions() {
            // 1 ÷ (0.05 + 8 × 0.00002) hours.
            assertThat(rule.raised(unsaved).message()).contains("every 19.9 h");
        }

        @Test
        void isQuietWithCheckpointsOrIndependentItems() {
            rule.assertQuiet(bought(job, "spot"));
            rule.assertQuiet(bought(onBlob(H100, "\"kind\": \"batch\""), "spot"));
        }

        @Test
        void checkpointsAreCheaperThanLeavingSpot() {
            assertThat(labels(rule.raised(unsaved))).containsExactly("Checkpoint every 30 min", "Pay as you go");
            rule.fixed(unsaved);
        }

        @Test
        void workThatWouldNeverFinishLeavesSpot() {
            Design hopeless = set(bought(onBlob(h100s(512), IMAGES), "spot"), "work", Checkpointing.EVERY, "1 h");
            assertThat(rule.fixed(hopeless).component("gpus").get(VmPoolKind.OFFER))
                    .isEqualTo(Offer.PAYG);
        }
    }

    @Nested
    class Spot {
        final RuleCases rule = new RuleCases("spot-opportunity");

        @Test
        void isRaisedForWorkThatCanResumeOrHasVmsToSpare() {
            assertThat(rule.raised(job).message()).contains("5% of VMs are evicted");
            assertThat(rule.raised(onBlob(h100s(3), CHAT)).message()).contains("one of 3 VMs");
        }

        @Test
        void isQuietForWorkThatCannotBearEvictionOrWithNoSpotPrice() {
            rule.assertQuiet(onBlob(h100s(2), IMAGES));
            rule.assertQuiet(set(job, "work", Checkpointing.EVERY, "never"));
            rule.assertQuiet(service);
            rule.assertQuiet(set(onBlob(h100s(3), CHAT), "work", ServiceProperties.LATENCY_TARGET, "2 s"));
            rule.assertQuiet(onBlob(vms(1, "E32ds_v5"), IMAGES));
        }

        @Test
        void movesToSpot() {
            assertThat(rule.fixed(job).component("gpus").get(VmPoolKind.OFFER)).isEqualTo(Offer.SPOT);
        }

        @Test
        void givesTheEvictionRateAtWhichSpotStopsPaying() {
            Design design = set(onBlob(vms(1, "NC40ads_H100_v5"), IMAGES), "work", Checkpointing.EVERY, "2 h");
            Finding finding = RuleCases.ENGINE.rulebook().withFixes(analysis(design), () -> false).open().stream()
                    .filter(each -> each.ruleId().equals("spot-opportunity"))
                    .findFirst()
                    .orElseThrow();
            assertThat(labels(finding)).containsExactly("Use Spot");
            assertThat(finding.message()).containsOnlyOnce("“Spot evictions” is above ");
            int percent = (int) Double.parseDouble(StringUtils.substringBetween(finding.message(), "is above ", "%"));
            IntFunction<BigDecimal> costAt =
                    rate -> analysis(set(bought(design, "spot"), "gpus", VmPoolKind.EVICTION_RATE, rate + "%"))
                            .bill()
                            .total();
            assertThat(analysis(design).bill().total()).isBetween(costAt.apply(percent), costAt.apply(percent + 1));
        }
    }

    @Nested
    class Commitment {
        final RuleCases rule = new RuleCases("commitment-opportunity");

        @Test
        void offersNoTermLongerThanTheHorizon() {
            assertThat(rule.raised(service).fixes()).singleElement().satisfies(fix -> {
                assertThat(fix.label()).endsWith("Reserved, 1 year");
                assertThat(fix.costChange()).isCloseTo(551_221 - 98.32 * 8760, within(20.0));
            });
        }

        @Test
        void isQuietForAShortJobOrATermThatWouldBeOwedPastTheHorizon() {
            rule.assertQuiet(job);
            rule.assertQuiet(set(service, "", Settings.HORIZON, "13 months"));
        }

        @Test
        void theCommitmentIsUsed() {
            new RuleCases("commitment-unused").assertQuiet(rule.fixed(service));
        }
    }

    @Nested
    class Unused {
        final RuleCases rule = new RuleCases("commitment-unused");

        @Test
        void comparesTheTwoCosts() {
            // 38.2 hours of reading, with start-up and checkpoints, at $98.32, and the disk.
            assertThat(rule.raised(bought(job, "reserved-1y")).message()).contains("$551k", "$3,760 on demand");
        }

        @Test
        void isQuietForSteadyUseOrAnUnknownPrice() {
            rule.assertQuiet(bought(service, "reserved-1y"));
            rule.assertQuiet(bought(job, "savings-1y"));
        }

        @Test
        void paysByTheHour() {
            assertThat(rule.fixed(bought(job, "reserved-1y")).component("gpus").get(VmPoolKind.OFFER))
                    .isEqualTo(Offer.PAYG);
        }
    }
}
