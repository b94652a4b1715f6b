package feedline.rules.data;

import static feedline.rules.Designs.H100;
import static feedline.rules.Designs.IMAGES;
import static feedline.rules.Designs.h100s;
import static feedline.rules.Designs.lustre;
import static feedline.rules.Designs.onBlob;
import static feedline.rules.Designs.onStore;
import static feedline.rules.Designs.set;
import static feedline.rules.Designs.staged;
import static feedline.rules.RuleCases.labels;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Removal;
import feedline.rules.RuleCases;
import feedline.workload.Checkpointing;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class CheckpointRulesTest {
    private static final String NVME = "\"kind\": \"azure.local-nvme\"";

    @Nested
    class Missing {
        final RuleCases rule = new RuleCases("no-checkpoints");
        final Design never = set(onBlob(H100, IMAGES), "work", Checkpointing.EVERY, "never");

        @Test
        void saysWhatIsMissing() {
            assertThat(rule.raised(never).message()).contains("never");
            assertThat(rule.raised(Removal.ofLink(onBlob(H100, IMAGES), "save")).message())
                    .contains("no checkpoint link");
        }

        @Test
        void isQuietWithCheckpointsAndLeavesSpotToItsOwnRule() {
            rule.assertQuiet(onBlob(H100, IMAGES));
            rule.assertQuiet(set(never, "gpus", VmPoolKind.OFFER, "spot"));
        }

        @Test
        void setsAnIntervalWithinTheObjective() {
            Design strict = set(never, "work", Checkpointing.RECOVERY_POINT, "12 min");
            assertThat(rule.fixed(strict).workload("work").get(Checkpointing.EVERY))
                    .hasToString("10 min");
        }

        @Test
        void neverSavesToLocalDisks() {
            new RuleCases("checkpoint-not-durable")
                    .assertQuiet(rule.fixed(Removal.ofLink(onStore(H100, NVME, IMAGES), "save")));
        }
    }

    @Nested
    class Stalls {
        final RuleCases rule = new RuleCases("checkpoint-stall");

        // One VM's 80 Gbps takes 60 s over 600 GB, which is 60 of every 660 s.
        final Design stalled = onStore(
                H100, lustre(500, 100), IMAGES + ", \"checkpointEvery\": \"10 min\", \"checkpointSize\": \"600 GB\"");

        @Test
        void givesTheStallAndItsShare() {
            assertThat(rule.raised(stalled).message()).contains("9.1% of the time", "60 s every 10 min");
        }

        @Test
        void isQuietUnderATwentieth() {
            rule.assertQuiet(set(stalled, "work", Checkpointing.EVERY, "20 min"));
        }

        @Test
        void offersEachWayThatHelps() {
            assertThat(labels(rule.raised(stalled)))
                    .containsExactlyInAnyOrder(
                            "Checkpoint asynchronously", "Checkpoint every 30 min", "Write to local NVMe first");
            new RuleCases("checkpoint-not-durable").assertQuiet(rule.fixed(stalled));
        }

        @Test
        void shardsWhatOneVmWrites() {
            Design single = set(set(stalled, "gpus", VmPoolKind.COUNT, "4"), "work", Checkpointing.WRITERS, "single");
            assertThat(labels(rule.raised(single))).contains("Shard checkpoints across all VMs");
        }

        @Test
        void neverTradesAwayTheRecoveryPoint() {
            assertThat(labels(rule.raised(set(stalled, "work", Checkpointing.RECOVERY_POINT, "15 min"))))
                    .isNotEmpty()
                    .noneMatch(label -> label.startsWith("Checkpoint every"));
        }
    }

    @Nested
    class Interval {
        final RuleCases rule = new RuleCases("checkpoint-interval");

        // 512 GPUs fail every 98 hours, so a daily checkpoint loses about an eighth of the time.
        final Design daily =
                onStore(h100s(64), lustre(500, 128), IMAGES + ", \"epochs\": 1000, \"checkpointEvery\": \"24 h\"");
        final Design hourly = set(onBlob(H100, IMAGES), "work", Checkpointing.EVERY, "1 h");

        @Test
        void isRaisedFarFromTheBestOrPastTheObjective() {
            assertThat(rule.raised(daily).message()).contains("too rarely", "24 h");
            assertThat(rule.raised(set(hourly, "work", Checkpointing.RECOVERY_POINT, "20 min"))
                            .message())
                    .contains("1 h of work, but only 20 min is allowed");
        }

        @Test
        void isQuietWhereLittleIsToBeGained() {
            rule.assertQuiet(set(hourly, "work", Checkpointing.EVERY, "5 min"));
            rule.assertQuiet(set(hourly, "work", Checkpointing.RECOVERY_POINT, "1 h"));
        }

        @Test
        void setsABetterInterval() {
            assertThat(rule.raised(daily).fixes().get(0).hoursChange()).isLessThan(-1.0 / 60);
            rule.fixed(daily);
            assertThat(rule.fixed(set(hourly, "work", Checkpointing.RECOVERY_POINT, "45 s"))
                            .workload("work")
                            .get(Checkpointing.EVERY))
                    .hasToString("45 s");
        }
    }

    @Nested
    class Durable {
        final RuleCases rule = new RuleCases("checkpoint-not-durable");
        final Design local = onStore(H100, NVME, IMAGES);

        @Test
        void namesTheDisksAndThePool() {
            assertThat(rule.raised(local).concern().components()).containsExactly("store", "gpus");
        }

        @Test
        void isQuietWithAnExport() {
            rule.assertQuiet(staged(H100, NVME, IMAGES));
        }

        @Test
        void exportsEachOneAsItIsMade() {
            assertThat(rule.fixed(local).links())
                    .anyMatch(link ->
                            link.kind() == LinkKind.EXPORT && link.values().get(Link.CONTINUOUS));
        }
    }
}
