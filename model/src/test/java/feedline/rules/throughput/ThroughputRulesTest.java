package feedline.rules.throughput;

import static feedline.rules.Designs.H100;
import static feedline.rules.Designs.IMAGES;
import static feedline.rules.Designs.analysis;
import static feedline.rules.Designs.h100s;
import static feedline.rules.Designs.lustre;
import static feedline.rules.Designs.onBlob;
import static feedline.rules.Designs.onStore;
import static feedline.rules.Designs.set;
import static feedline.rules.Designs.staged;
import static feedline.rules.Designs.vms;
import static feedline.rules.RuleCases.design;
import static feedline.rules.RuleCases.labels;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.cloud.azure.kinds.storage.NetAppKind;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.LinkKind;
import feedline.design.Settings;
import feedline.design.Workload;
import feedline.onpremises.OnPremisesKind;
import feedline.rules.Finding;
import feedline.rules.Fix;
import feedline.rules.RuleCases;
import feedline.rules.Severity;
import feedline.workload.LlmServingKind;
import feedline.workload.ServiceProperties;
import feedline.workload.StoragePriority;
import feedline.workload.TrainingKind;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class ThroughputRulesTest {
    @Nested
    class Starved {
        final RuleCases rule = new RuleCases("gpu-starved");
        final Design starved = onStore(h100s(8), lustre(125, 16), IMAGES);

        @Test
        void namesTheStoreAndTheDemand() {
            Finding finding = rule.raised(starved);
            assertThat(finding.concern().components()).containsExactly("store", "gpus");
            assertThat(finding.message()).contains("needs 6.4 GB/s");
        }

        @Test
        void isQuietWhenFed() {
            rule.assertQuiet(onStore(H100, lustre(125, 16), IMAGES));
        }

        @Test
        void fasterStorageCostsLessThanTheWait() {
            assertThat(analysis(rule.fixed(starved)).bill().total())
                    .isLessThan(analysis(starved).bill().total());
        }
    }

    @Nested
    class Files {
        final RuleCases rule = new RuleCases("small-files");
        final Design small = onBlob(h100s(8), """
                "kind": "training", "dataset": "1 TiB", "sampleSize": "100 KB", "fileSize": "100 KB",
                "samplesPerSecondPerGpu": 2000, "epochs": 90""");

        @Test
        void countsTheOpens() {
            assertThat(rule.raised(small).message()).contains("128,000 file opens a second");
        }

        @Test
        void isQuietForShards() {
            rule.assertQuiet(set(small, "work", TrainingKind.FILE_SIZE, "1 GiB"));
        }

        @Test
        void packingAddsAJobThatIsNotBlamedInTurn() {
            assertThat(rule.fixed(small, "Pack").workload("work").get(Workload.AFTER))
                    .isEqualTo("pack");
        }
    }

    @Nested
    class DataSource {
        final RuleCases rule = new RuleCases("no-data-source");
        final Design unlinked = onBlob(H100, IMAGES).withLinks(List.of());

        @Test
        void givesTheSizeOfTheData() {
            assertThat(rule.raised(unlinked).message()).contains("10 TiB");
        }

        @Test
        void isQuietWithAReadLink() {
            rule.assertQuiet(onBlob(H100, IMAGES));
        }

        @Test
        void linksAStoreThatIsThereOrElseAddsOne() {
            assertThat(rule.fixed(unlinked).hasLink("store", "gpus", LinkKind.READ))
                    .isTrue();
            assertThat(rule.fixed(unlinked.withComponents(List.of(unlinked.component("gpus"))))
                            .components())
                    .hasSize(2);
        }
    }

    @Nested
    class ActiveData {
        final RuleCases rule = new RuleCases("active-data-on-blob");
        final Design direct = onBlob(h100s(2), IMAGES);

        @Test
        void saysWhatAFileSystemWouldCost() {
            Finding finding = rule.raised(direct);
            assertThat(finding.message()).contains("1.6 GB/s");
            assertThat(finding.fixes().get(0).costChange()).isPositive();
        }

        @Test
        void isQuietForOneVmAndLeavesStarvationToItsOwnRule() {
            rule.assertQuiet(onBlob(H100, IMAGES));
            rule.assertQuiet(onBlob(h100s(64), IMAGES));
            new RuleCases("gpu-starved").raised(onBlob(h100s(64), IMAGES));
        }

        @Test
        void isQuietForTextThatHardlyLoadsTheStore() {
            rule.assertQuiet(onBlob(h100s(2), "\"kind\": \"llm-training\""));
        }

        @Test
        void theNewFileSystemFeedsTheJobAndIsKeptInStep() {
            Design fixed = rule.fixed(direct);
            assertThat(fixed.hasLink("scratch", "gpus", LinkKind.READ)).isTrue();
            new RuleCases("gpu-starved").assertQuiet(fixed);
            new RuleCases("lustre-not-synchronized").assertQuiet(fixed);
        }
    }

    @Nested
    class Choice {
        final RuleCases rule = new RuleCases("file-system-choice");
        final Design onLustre = staged(h100s(8), lustre(500, 16), IMAGES);
        final Design wantsSnapshots = set(onLustre, "work", StoragePriority.PROPERTY, "data-management");
        final String ultra = "\"kind\": \"azure.netapp\", \"level\": \"ultra\", \"capacity\": \"20 TiB\"";

        @Test
        void followsTheStatedPriority() {
            assertThat(rule.raised(wantsSnapshots).message()).startsWith("Azure NetApp Files suits work");
        }

        @Test
        void isQuietWhenTheStoreSuitsOrNothingIsClearlyCheaper() {
            rule.assertQuiet(set(onLustre, "work", StoragePriority.PROPERTY, "shared-throughput"));
            rule.assertQuiet(onLustre);
        }

        @Test
        void theOtherFileSystemTakesOverTheLinks() {
            Design fixed = rule.fixed(wantsSnapshots);
            assertThat(fixed.component("store").kind()).isEqualTo(NetAppKind.ID);
            assertThat(fixed.links()).hasSameSizeAs(onLustre.links());
        }

        @Test
        void scratchSpaceReplacesAVolumeOnlyIfTheDataLivesElsewhere() {
            assertThat(rule.raised(staged(H100, ultra, IMAGES)).fixes()).allMatch(Fix::saves);
            rule.assertQuiet(onStore(H100, ultra, IMAGES));
        }
    }

    @Nested
    class TooSmall {
        final RuleCases rule = new RuleCases("storage-too-small");
        final Design full = onStore(H100, lustre(500, 8), IMAGES);

        @Test
        void countsTheKeptCheckpoints() {
            assertThat(rule.raised(full).message())
                    .contains("capacity is 8 TiB", "10 TiB of data", "6 GB of checkpoints");
        }

        @Test
        void isQuietWithRoom() {
            rule.assertQuiet(onStore(H100, lustre(500, 12), IMAGES));
        }

        @Test
        void growsTheStore() {
            assertThat(LustreKind.provisionedTib(rule.fixed(full).component("store")))
                    .isGreaterThan(10);
        }
    }

    @Nested
    class Oversized {
        final RuleCases rule = new RuleCases("storage-oversized");
        final Design large = onStore(H100, lustre(500, 128), IMAGES);

        @Test
        void comparesUseWithSize() {
            assertThat(rule.raised(large).message()).contains("10 TiB of its 128 TiB");
        }

        @Test
        void isQuietForTheSmallestStoreThatWillDo() {
            rule.assertQuiet(onStore(H100, lustre(125, 16), IMAGES));
        }

        @Test
        void theSmallerStoreStillFeedsTheGpus() {
            Design fixed = rule.fixed(large);
            assertThat(LustreKind.provisionedTib(fixed.component("store"))).isEqualTo(16);
            new RuleCases("gpu-starved").assertQuiet(fixed);
        }
    }

    @Nested
    class FarAway {
        final RuleCases rule = new RuleCases("storage-far-away");
        final Design near = onBlob(H100, IMAGES);
        final Design overseas = set(near, "store", Component.REGION, "westeurope");
        final Design zoned = set(onStore(H100, lustre(125, 16), IMAGES), "gpus", Component.ZONE, "1");

        @Test
        void namesBothPlaces() {
            assertThat(rule.raised(overseas).message()).contains("West Europe", "East US 2");
            assertThat(rule.raised(set(zoned, "store", Component.ZONE, "2")).message())
                    .contains("zone 2", "zone 1");
        }

        @Test
        void isQuietInOnePlace() {
            rule.assertQuiet(near);
            rule.assertQuiet(zoned);
        }

        @Test
        void bringsThemTogether() {
            assertThat(analysis(rule.fixed(overseas)).bill().lines())
                    .noneMatch(line -> line.meter().equals("traffic"));
            rule.fixed(set(zoned, "store", Component.ZONE, "2"));
        }
    }

    @Nested
    class Bandwidth {
        final RuleCases rule = new RuleCases("network-bandwidth");
        final Design narrow = onBlob(vms(8, "NC4as_T4_v3"), IMAGES);

        @Test
        void warnsUnderTenGbpsAndAdvisesUnderTwenty() {
            assertThat(rule.raised(narrow).severity()).isEqualTo(Severity.WARNING);
            assertThat(rule.raised(onBlob(vms(4, "E32ds_v5"), IMAGES)).severity())
                    .isEqualTo(Severity.ADVICE);
        }

        @Test
        void isQuietForOneVmAndForIndependentWork() {
            rule.assertQuiet(onBlob(vms(1, "NC4as_T4_v3"), IMAGES));
            rule.assertQuiet(onBlob(vms(8, "NC4as_T4_v3"), "\"kind\": \"batch\""));
        }

        @Test
        void keepsTheGpusOrVcpusInLargerVms() {
            assertThat(analysis(rule.fixed(narrow)).topology().pool("gpus").gpus())
                    .isEqualTo(8);
            assertThat(labels(rule.raised(onBlob(vms(4, "E32ds_v5"), IMAGES)))).contains("Use 2 × E64ds v5");
        }
    }

    @Nested
    class Upload {
        final RuleCases rule = new RuleCases("slow-upload");

        // 100 TB at 1 Gbps is 800,000 s, or 9.26 days.
        final Design slow = design("""
                "deadline": "30 days",
                "components": [
                  {"id": "site", "kind": "on-premises", "stored": "100 TB", "bandwidth": "1 Gbps"},
                  {"id": "lake", "kind": "azure.blob"}],
                "links": [{"from": "site", "to": "lake", "kind": "import"}]""");

        @Test
        void comparesTheUploadWithTheDeadline() {
            assertThat(rule.raised(slow).message()).contains("9.26 days", "31% of the deadline");
        }

        @Test
        void isQuietWithinATenthOfTheTime() {
            rule.assertQuiet(set(slow, "", Settings.DEADLINE, "93 days"));
        }

        @Test
        void offersTheSlowestLineThatWillDoAndDoesNotCallItFree() {
            assertThat(rule.fixed(slow).component("site").get(OnPremisesKind.BANDWIDTH))
                    .hasToString("5 Gbps");
            assertThat(rule.raised(slow).fixes())
                    .singleElement()
                    .extracting(Fix::costChange)
                    .isNull();
        }
    }

    @Nested
    class Overloaded {
        final RuleCases rule = new RuleCases("serving-overloaded");
        final Design busy = onBlob(vms(2, "NC4as_T4_v3"), """
                "kind": "serving", "requestsPerSecond": 1000, "requestsPerSecondPerVm": 200""");
        final Design chat = onBlob(H100, "\"kind\": \"llm-serving\"");

        @Test
        void comparesDemandWithCapacity() {
            assertThat(rule.raised(busy).message()).contains("250% of the capacity of 2 replicas");
        }

        @Test
        void isQuietWithRoomAndLeavesMemoryToItsOwnRule() {
            rule.assertQuiet(chat);
            rule.assertQuiet(onBlob(vms(1, "NC4as_T4_v3"), "\"kind\": \"llm-serving\", \"model\": \"Llama 3.1 70B\""));
        }

        @Test
        void addsVmsWithSomeRoomToSpare() {
            assertThat(rule.fixed(busy).component("gpus").get(VmPoolKind.COUNT)).isEqualTo(6);
        }

        @Test
        void freesAFixedNumberOfReplicas() {
            Design pinned = set(
                    set(chat, "work", LlmServingKind.REPLICAS, "1"), "work", LlmServingKind.REQUESTS_PER_SECOND, "40");
            assertThat(rule.fixed(pinned).component("gpus").get(VmPoolKind.COUNT))
                    .isEqualTo(1);
        }

        @Test
        void widensReplicasForATargetThatMoreOfThemCannotMeet() {
            Design strict = set(chat, "work", ServiceProperties.ITL_TARGET, "5.5 ms");
            assertThat(rule.raised(strict).message()).contains("target of 5.5 ms");
            assertThat(labels(rule.raised(strict))).anyMatch(label -> label.endsWith("GPUs per replica"));
            rule.fixed(strict);
        }
    }
}
