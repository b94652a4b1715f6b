package feedline.rules.deploy;

import static feedline.analysis.Designs.analyse;
import static feedline.analysis.Designs.link;
import static feedline.analysis.Designs.pool;
import static feedline.analysis.Designs.training;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.Analysis;
import feedline.change.Resizing;
import feedline.design.Edit;
import feedline.kind.role.Store;
import feedline.rules.Contrast;
import feedline.rules.RuleCases;
import feedline.rules.Sketch;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoreLimitRulesTest {
    private static final RuleCases TOO_MANY_FILES = new RuleCases("too-many-files");

    private static Analysis onNetApp(String settings, String work) {
        return analyse(
                "'horizon':'12 months'",
                List.of(pool("a", 1, ""), "{'id':'fs','kind':'azure.netapp'," + settings + "}"),
                List.of(work.contains("batch") ? link("a", "write", "fs") : link("fs", "read", "a")),
                List.of(work));
    }

    private static String smallFiles(String dataset) {
        return "{'id':'t','kind':'training','epochs':1,'dataset':'%s','sampleSize':'10 KB','fileSize':'10 KB','samplesPerSecondPerGpu':100}"
                .formatted(dataset);
    }

    private static List<String> labels(List<Edit> edits) {
        return edits.stream().map(Edit::label).toList();
    }

    @ParameterizedTest
    @CsvSource({"10, false, 318767090", "100, false, 2147483632", "100, true, 3187670900", "600, true, 15938355048"})
    void aVolumesFilesFollowItsSizeUpToACeiling(int tib, boolean large, double files) {
        Store volume = Sketch.analysed("it:netapp 'capacity':'%d TiB','largeVolume':%s".formatted(tib, large))
                .topology()
                .store("it");

        assertThat(volume.valueOr(Store.Limit.FILES, 0)).isEqualTo(files);
    }

    @Test
    void aVolumeGrowsToHoldTheFilesThatAreRead() {
        Analysis analysis = onNetApp("'capacity':'3 TiB'", smallFiles("1 TB"));

        // 100 million files need 3.14 TiB.
        assertThat(TOO_MANY_FILES.raised(analysis.design()).message())
                .contains("can hold 95.6 million files, but the workloads need 100 million");
        assertThat(labels(Resizing.toHold(analysis, analysis.topology().store("fs"))))
                .contains("Grow to 4 TiB");
        TOO_MANY_FILES.fixed(analysis.design());
        TOO_MANY_FILES.assertQuiet(
                onNetApp("'capacity':'4 TiB'", smallFiles("1 TB")).design());
    }

    @Test
    void resultsCountAsFilesToo() {
        String batch =
                "{'id':'w','kind':'batch','items':'40M','itemSize':'1 KB','fileSize':'1 GB','outputSize':'1 KB','outputFileSize':'%s','itemsPerSecondPerVm':1000}";

        TOO_MANY_FILES.fixed(
                onNetApp("'capacity':'1 TiB'", batch.formatted("1 KB")).design());
        TOO_MANY_FILES.assertQuiet(
                onNetApp("'capacity':'1 TiB'", batch.formatted("2 KB")).design());
    }

    @Test
    void filesPastARegularVolumesCeilingNeedALargeOne() {
        Analysis analysis = onNetApp("'capacity':'100 TiB'", smallFiles("25 TB"));

        // 2.5 billion files need 78.4 TiB.
        assertThat(labels(Resizing.toHold(analysis, analysis.topology().store("fs"))))
                .contains("Change to Standard, 79 TiB, large volume");
    }

    @Test
    void backupProtectsAHundredTibAtMost() {
        Contrast contrast = new Contrast(
                "netapp-volume-size",
                "it:netapp 'capacity':'101 TiB','largeVolume':true,'backup':'daily'",
                "it:netapp 'capacity':'100 TiB','largeVolume':true,'backup':'daily'",
                "backup protects volumes of at most 100 TiB");

        contrast.assertRaised();
        contrast.assertQuiet();
        contrast.assertFixed();
    }

    @Test
    void aVolumeLosesItsBackupOnlyWhenTheDataOutgrowsIt() {
        Analysis fits = onNetApp("'backup':'daily'", training("t", "a", 100, ",'fileSize':'1 GB'"));
        Analysis outgrows = onNetApp("'backup':'daily'", training("t", "a", 120, ",'fileSize':'1 GB'"));

        assertThat(labels(Resizing.toFeed(fits, "fs", 1))).isNotEmpty().noneMatch(label -> label.contains("backup"));
        assertThat(labels(Resizing.toFeed(outgrows, "fs", 1)))
                .isNotEmpty()
                .allMatch(label -> label.endsWith("with snapshots instead of a backup"));
    }

    @Test
    void aCooledVolumeIsSizedAtItsBlendedRateOrLosesCoolAccess() {
        Analysis analysis = onNetApp(
                "'level':'ultra','capacity':'30 TiB','coolAccess':true", training("t", "a", 5, ",'fileSize':'1 GB'"));

        // 4 GB/s is 3,815 MiB/s: 53 TiB at (128 + 16) ÷ 2, or 30 TiB at 128.
        assertThat(labels(Resizing.toFeed(analysis, "fs", 1))).contains("Grow to 53 TiB", "Turn off cool access");
    }

    @Test
    void googlesLustreIsSizedForItsRandomReads() {
        Analysis analysis = analyse(
                "'region':'us-central1'",
                List.of(
                        "{'id':'a','kind':'gcp.vm-pool','size':'a3-highgpu-8g','count':15}",
                        "{'id':'fs','kind':'gcp.lustre'}"),
                List.of(link("fs", "read", "a")),
                List.of(
                        "{'id':'t','kind':'training','dataset':'5 TB','sampleSize':'10 KB','fileSize':'1 GB','accessPattern':'random','samplesPerSecondPerGpu':1000}"));

        // 120,000 reads a second take three steps of 50,977 on either tier.
        assertThat(labels(Resizing.toFeed(analysis, "fs", 1)))
                .contains("Grow to 54,000 GiB", "Change to 1000 MB/s tier, 27,000 GiB");
    }
}
