package feedline.rules.data;

import static feedline.rules.Designs.H100;
import static feedline.rules.Designs.IMAGES;
import static feedline.rules.Designs.lustre;
import static feedline.rules.Designs.onBlob;
import static feedline.rules.Designs.onStore;
import static feedline.rules.Designs.set;
import static feedline.rules.Designs.staged;
import static feedline.rules.Designs.vms;
import static feedline.rules.RuleCases.design;
import static feedline.rules.RuleCases.labels;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.cloud.azure.kinds.storage.BlobKind;
import feedline.cloud.azure.kinds.storage.BlobTier;
import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.cloud.azure.kinds.storage.NetAppKind;
import feedline.cloud.google.kinds.BucketKind;
import feedline.design.Design;
import feedline.design.Lifetime;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Removal;
import feedline.design.Settings;
import feedline.rules.Fix;
import feedline.rules.RuleCases;
import feedline.rules.Sketch;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class StorageRulesTest {
    private static final String IMPORT = "lake-import-store";
    private static final String EXPORT = "store-export-lake";

    private final Design alone = onStore(H100, lustre(125, 16), IMAGES);
    private final Design staged = staged(H100, lustre(125, 16), IMAGES);
    private final Design direct = onBlob(H100, IMAGES);

    @Nested
    class Archive {
        final RuleCases rule = new RuleCases("no-archive");

        @Test
        void saysWhatWouldBeLost() {
            assertThat(rule.raised(alone).message()).contains("6 GB");
        }

        @Test
        void isQuietWithAnExport() {
            rule.assertQuiet(staged);
        }

        @Test
        void exportsToTheAccountThatIsThereWithoutInvitingMoreAdvice() {
            Design fixed = rule.fixed(Removal.ofLink(staged, EXPORT));
            assertThat(fixed.components()).hasSize(3);
            new RuleCases("lustre-not-synchronized").assertQuiet(fixed);
        }
    }

    @Nested
    class InStep {
        final RuleCases rule = new RuleCases("lustre-not-synchronized");
        final Design continuous =
                staged.with(staged.findLink(EXPORT).orElseThrow().with(Link.CONTINUOUS, true));

        @Test
        void isRaisedForALateExportOrAWideImport() {
            assertThat(rule.raised(staged).concern().links()).containsExactly(EXPORT);
            assertThat(rule.raised(set(continuous, IMPORT, Link.SIZE, "15 TiB")).message())
                    .contains("imports 15 TiB, but the workloads read only 10 TiB");
        }

        @Test
        void isQuietWhenInStepAndLeavesNoExportToItsOwnRule() {
            rule.assertQuiet(continuous);
            rule.assertQuiet(alone);
        }

        @Test
        void oneFixMendsBoth() {
            rule.fixed(set(staged, IMPORT, Link.SIZE, "15 TiB"));
        }
    }

    @Nested
    class Canonical {
        final RuleCases rule = new RuleCases("no-canonical-copy");

        @Test
        void givesTheSizeOfTheData() {
            assertThat(rule.raised(alone).message()).contains("10 TiB");
        }

        @Test
        void isQuietWithAnImportOrADurableStore() {
            rule.assertQuiet(staged);
            rule.assertQuiet(direct);
        }

        @Test
        void importsFromAnAccount() {
            assertThat(rule.fixed(Removal.ofLink(staged, IMPORT)).hasLink("lake", "store", LinkKind.IMPORT))
                    .isTrue();
            assertThat(rule.fixed(alone).components()).hasSize(3);
        }
    }

    @Nested
    class LeftRunning {
        final RuleCases rule = new RuleCases("lustre-left-running");
        final Design kept = set(staged, "store", LustreKind.LIFETIME, "always");

        @Test
        void givesTheMonthlyCost() {
            // 16,384 GiB × $0.000198 × 730 hours.
            assertThat(rule.raised(kept).message()).contains("$2,370");
        }

        @Test
        void isQuietWithASmallMargin() {
            rule.assertQuiet(staged);
            rule.assertQuiet(set(staged, "store", LustreKind.LIFETIME, "2 days"));
        }

        @Test
        void deletesItAfterTheWork() {
            assertThat(rule.fixed(kept).component("store").get(LustreKind.LIFETIME))
                    .isEqualTo(Lifetime.WHILE_USED);
        }
    }

    @Nested
    class Lifecycle {
        final RuleCases rule = new RuleCases("blob-lifecycle");

        @Test
        void neverArchivesWhatIsRead() {
            assertThat(labels(rule.raised(staged))).isNotEmpty().noneMatch(label -> label.contains("archive"));
            assertThat(labels(rule.raised(Removal.ofLink(staged, IMPORT))))
                    .anyMatch(label -> label.contains("archive"));
        }

        @Test
        void isQuietForAPrototypeAPremiumAccountOrNoExports() {
            rule.assertQuiet(set(staged, "", Settings.PROFILE, "prototype"));
            rule.assertQuiet(set(staged, "lake", BlobKind.PERFORMANCE, "premium"));
            rule.assertQuiet(direct);
        }

        @Test
        void thePolicyPaysForNoEarlyDeletion() {
            new RuleCases("blob-early-deletion").assertQuiet(rule.fixed(Removal.ofLink(staged, IMPORT)));
        }
    }

    @Nested
    class Versioning {
        final RuleCases rule = new RuleCases("blob-versioning");

        @Test
        void pricesTheVersionsAndEndsThem() {
            assertThat(rule.raised(direct).fixes().get(0).effect()).startsWith("adds $");
            assertThat(rule.fixed(direct).component("store").get(BlobKind.VERSION_DAYS))
                    .isEqualTo(30);
        }

        @Test
        void isQuietForAPrototypeOrAnAccountThatCannotHaveIt() {
            rule.assertQuiet(set(direct, "", Settings.PROFILE, "prototype"));
            rule.assertQuiet(direct.with(direct.component("store").with(BlobKind.HIERARCHICAL_NAMESPACE, true)));
        }

        @Test
        void turnsItOn() {
            assertThat(rule.fixed(direct).component("store").get(BlobKind.VERSIONING))
                    .isTrue();
        }
    }

    @Nested
    class ReplacedData {
        final RuleCases rule = new RuleCases("replaced-data-kept");
        final String busy = """
                "kind": "training", "dataset": "1 TB", "sampleSize": "1 MB", "epochs": 5000,
                "checkpointEvery": "1 h", "checkpointSize": "100 GB\"""";

        @Test
        void endsVersionsThatAreKeptForEver() {
            Design endless = onStore(H100, "\"kind\": \"azure.blob\", \"versioning\": true", busy);
            assertThat(rule.raised(endless).message()).contains("Old versions cost $");
            assertThat(rule.fixed(endless).component("store").values().find(BlobKind.VERSION_DAYS))
                    .isPresent();
            rule.assertQuiet(set(endless, "store", BlobKind.VERSION_DAYS, "60"));
            rule.assertQuiet(set(endless, "store", BlobKind.STORED, "1 PiB"));
        }

        @Test
        void offersToTurnOffTheSoftDeleteThatNobodyChose() {
            Design bucket = onStore(H100, "\"kind\": \"gcp.bucket\"", busy);
            assertThat(rule.fixed(bucket).component("store").get(BucketKind.SOFT_DELETE_DAYS))
                    .isZero();
            rule.assertQuiet(set(bucket, "store", BucketKind.SOFT_DELETE_DAYS, "7"));
        }
    }

    @Nested
    class EarlyDeletion {
        final RuleCases rule = new RuleCases("blob-early-deletion");
        final Design hasty = design("""
                "components": [{"id": "lake", "kind": "azure.blob", "stored": "73 TiB",
                  "lifecycle": "cool after 10 days; cold after 20 days"}]""");

        @Test
        void pricesTheDaysLeftOver() {
            // 74,752 GiB × 480 hours ÷ 730 × $0.01.
            assertThat(rule.raised(hasty).message())
                    .contains("10 days in the cool tier, which bills a minimum of 30 days", "$492");
        }

        @Test
        void isQuietWhenEachTierHasItsDays() {
            rule.assertQuiet(set(hasty, "lake", BlobKind.LIFECYCLE, "cool after 10 days; cold after 40 days"));
        }

        @Test
        void delaysTheStep() {
            assertThat(rule.fixed(hasty).component("lake").get(BlobKind.LIFECYCLE))
                    .hasToString("[cool after 10 days, cold after 40 days]");
        }

        @Test
        void keepsAShortLivedAccountHot() {
            Design brief = set(
                    set(hasty, "lake", BlobKind.LIFECYCLE, "cool after 10 days"), "lake", BlobKind.LIFETIME, "15 days");
            assertThat(rule.fixed(brief).component("lake").get(BlobKind.LIFECYCLE))
                    .isEmpty();
        }

        @Test
        void checkpointsThatAreSoonReplacedBelongInTheHotTier() {
            Design cool = set(direct, "store", BlobKind.TIER, "cool");
            assertThat(rule.raised(cool).message()).contains("A checkpoint is replaced after 1.07 h");
            assertThat(rule.fixed(cool).component("store").get(BlobKind.TIER)).isEqualTo(BlobTier.HOT);
        }
    }

    @Nested
    class BreakEven {
        final RuleCases rule = new RuleCases("blob-premium-break-even");
        final Design premium = set(direct, "store", BlobKind.PERFORMANCE, "premium");

        // Ten billion reads cost $4,000 on standard and $1,400 on premium; 93 GiB cost little on either.
        final Design chatty = onStore(H100, "\"kind\": \"azure.blob\", \"stored\": \"100 GB\"", """
                "kind": "training", "dataset": "100 GB", "sampleSize": "100 KB", "fileSize": "100 KB",
                "samplesPerSecondPerGpu": 100, "epochs": 10000, "checkpointEvery": "never\"""");

        @Test
        void goesBothWays() {
            assertThat(rule.raised(premium).message()).contains("as a standard account");
            assertThat(rule.raised(chatty).message()).contains("as a premium account", "$4,000 for operations");
        }

        @Test
        void isQuietForLargeFilesOnStandard() {
            rule.assertQuiet(direct);
        }

        @Test
        void changesTheLevel() {
            assertThat(BlobKind.isPremium(rule.fixed(premium).component("store")))
                    .isFalse();
            assertThat(BlobKind.isPremium(rule.fixed(chatty).component("store")))
                    .isTrue();
        }
    }

    @Nested
    class Cache {
        final RuleCases rule = new RuleCases("blobfuse-cache");
        final Design cached = set(direct, "read", Link.CACHE, "file");
        final Design smallDisks = set(onBlob(vms(2, "NC40ads_H100_v5"), IMAGES), "read", Link.CACHE, "file");

        @Test
        void comparesEachVmsPartWithItsRoom() {
            // A cache may fill 95% of the 3.49 TiB.
            assertThat(rule.raised(smallDisks).message()).contains("must cache 5 TiB", "3.32 TiB on its local disk");
            assertThat(rule.raised(set(cached, "read", Link.CACHE_ON, "ram")).message())
                    .contains("in RAM");
        }

        @Test
        void isQuietWhenItFitsOrStreams() {
            rule.assertQuiet(cached);
            rule.assertQuiet(set(smallDisks, "read", Link.CACHE, "stream"));
        }

        @Test
        void movesTheCacheOrElseStreams() {
            Design moved = rule.fixed(set(cached, "read", Link.CACHE_ON, "os-disk"));
            assertThat(moved.findLink("read").orElseThrow().values().get(Link.CACHE))
                    .isEqualTo("file");
            assertThat(rule.fixed(smallDisks)
                            .findLink("read")
                            .orElseThrow()
                            .values()
                            .get(Link.CACHE))
                    .isEqualTo("stream");
        }
    }

    @Nested
    class ReadOnly {
        final RuleCases rule = new RuleCases("blobfuse-read-only");
        final Design writable =
                direct.with(direct.findLink("read").orElseThrow().with(Link.READ_ONLY, false));

        @Test
        void pointsAtTheLink() {
            assertThat(rule.raised(writable).concern().links()).containsExactly("read");
        }

        @Test
        void isQuietByDefault() {
            rule.assertQuiet(direct);
        }

        @Test
        void mountsItReadOnly() {
            rule.fixed(writable);
        }
    }

    @Nested
    class CoolAccess {
        final RuleCases rule = new RuleCases("netapp-cool-access");
        final Design active = onStore(H100, "\"kind\": \"azure.netapp\", \"capacity\": \"20 TiB\"", """
                "kind": "training", "dataset": "1 TiB", "samplesPerSecondPerGpu": 10, "checkpointEvery": "never\"""");
        final Design inactive = set(active, "store", NetAppKind.COOL_SHARE, "80%");

        @Test
        void givesTheInactiveShare() {
            assertThat(rule.raised(inactive).message()).contains("80% of its 20 TiB");
        }

        @Test
        void isQuietForActiveDataOrTooShortALife() {
            rule.assertQuiet(active);
            rule.assertQuiet(set(inactive, "", Settings.HORIZON, "1 month"));
        }

        @Test
        void turnsItOn() {
            assertThat(rule.fixed(inactive).component("store").get(NetAppKind.COOL_ACCESS))
                    .isTrue();
        }
    }

    @Test
    void anExportOfUnknownSizeHasAnUnknownCost() {
        RuleCases rule = new RuleCases("no-archive");

        assertThat(rule.raised(Sketch.of("gpus:vm-pool ~ fs:lustre ~ fs>mount>gpus"))
                        .fixes())
                .extracting(Fix::effect)
                .containsExactly("cost unknown");
        assertThat(rule.raised(Sketch.of("gpus:vm-pool ~ fs:lustre ~ fs>read>gpus ~ JOB"))
                        .fixes()
                        .get(0)
                        .costChange())
                .isNotNull();
    }
}
