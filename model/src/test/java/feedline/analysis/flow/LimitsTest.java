package feedline.analysis.flow;

import static feedline.analysis.Designs.analyse;
import static feedline.analysis.Designs.link;
import static feedline.analysis.Designs.pool;
import static feedline.analysis.Designs.training;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import feedline.analysis.Analysis;
import feedline.kind.role.Store;
import feedline.rules.Sketch;
import feedline.rules.checklist.Quotas;
import feedline.summary.Headline;
import feedline.trial.Evaluator;
import feedline.trial.PartialAnalyses;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
    private static final double MIB = 0x1p20;
    private static final String ON_GOOGLE = "'region':'us-central1'";

    private static double fed(Analysis analysis, String work) {
        return analysis.work(work).job().fed().value();
    }

    private static String heldBy(Analysis analysis) {
        return Headline.of(analysis).gpusBusy().note();
    }

    private static Store store(String sketch) {
        return Sketch.analysed(sketch).topology().store("it");
    }

    /** Each of its VMs wants 4 GB/s in the work that {@code training} gives. */
    private static String googlePool(String id, int count, String more) {
        return "{'id':'%s','kind':'gcp.vm-pool','size':'a3-highgpu-8g','failureRate':0,'startup':'0 s','count':%d%s}"
                .formatted(id, count, more);
    }

    private static String bucket(String id, String more) {
        return "{'id':'%s','kind':'gcp.bucket'%s}".formatted(id, more);
    }

    @ParameterizedTest
    @CsvSource({
        "1000, 72000, 407812.5, 410000, 115000",
        "1000, 153000, 866601.5625, 1230000, 345000",
        "500, 162000, 458789.0625, 820000, 230000",
        "250, 288000, 407812.5, 410000, 115000",
        "125, 648000, 458789.0625, 820000, 230000",
        "25, 4248000, 601523.4375, 550000, 230000"
    })
    void googlesLustreGainsRandomReadsByTheTibAndMetadataByTheStepBegun(
            int tier, int gib, double reads, double opens, double creates) {
        Store lustre = store("it:gcp.lustre 'tier':%d,'capacity':'%d GiB'".formatted(tier, gib));

        assertThat(lustre.valueOr(Store.Limit.RANDOM_READS, 0)).isCloseTo(reads, within(1e-3));
        assertThat(lustre.valueOr(Store.Limit.OPENS, 0)).isEqualTo(opens);
        assertThat(lustre.valueOr(Store.Limit.CREATES, 0)).isEqualTo(creates);
        assertThat(lustre.valueOr(Store.Limit.LATENCY, 0)).isEqualTo(tier == 25 ? 0.03 : 0.001);
    }

    @Test
    void anEnteredRateOfOpensBoundsCreatesToo() {
        Store lustre = store("it:gcp.lustre 'opensPerSecond':20000");

        assertThat(lustre.valueOr(Store.Limit.OPENS, 0)).isEqualTo(20_000);
        assertThat(lustre.valueOr(Store.Limit.CREATES, 0)).isEqualTo(20_000);
    }

    @Test
    void randomReadsHoldBackGooglesLustre() {
        Analysis analysis = analyse(
                ON_GOOGLE,
                List.of(googlePool("a", 10, ""), "{'id':'fs','kind':'gcp.lustre','tier':1000,'capacity':'9000 GiB'}"),
                List.of(link("fs", "read", "a")),
                List.of(
                        "{'id':'t','kind':'training','dataset':'5 TB','sampleSize':'10 KB','fileSize':'1 GB','accessPattern':'random','samplesPerSecondPerGpu':1250,'epochs':9}"));

        // 8.79 TiB × 5,800 against 80 GPUs × 1,250.
        assertThat(fed(analysis, "t")).isCloseTo(0.509765625, within(1e-9));
        assertThat(heldBy(analysis)).isEqualTo("waiting on random reads from fs");
    }

    @ParameterizedTest
    @CsvSource({"ultra, 0.75, 880", "premium, 0.5, 800", "premium, 1, 320", "standard, 0.5, 320", "flexible, 0.5, 128"})
    void coolDataBringsSixteenMibASecondForEachTib(String level, double share, double mib) {
        Store volume = store(
                "it:netapp 'capacity':'20 TiB','coolAccess':true,'level':'%s','coolShare':%s".formatted(level, share));

        assertThat(volume.valueOr(Store.Limit.READ, 0)).isCloseTo(mib * MIB, within(1.0));
        assertThat(volume.valueOr(Store.Limit.WRITE, 0)).isCloseTo(Math.min(mib, 1600) * MIB, within(1.0));
    }

    @Test
    void coolAccessIsNamedWhenItHoldsAJobBack() {
        Analysis analysis = analyse(
                "'horizon':'12 months'",
                List.of(pool("a", 1, ""), "{'id':'fs','kind':'azure.netapp','capacity':'20 TiB','coolAccess':true}"),
                List.of(link("fs", "read", "a")),
                List.of(training("t", "a", 5, ",'fileSize':'1 GB','start':'2 months'")));

        assertThat(fed(analysis, "t")).isCloseTo(800 * MIB / 4e9, within(1e-9));
        assertThat(heldBy(analysis)).isEqualTo("waiting on cool access in fs");
    }

    @Test
    void aVolumeHasItsFullThroughputUntilItsDataCools() {
        Analysis analysis = analyse(
                "'horizon':'12 months'",
                List.of(
                        pool("a", 1, ""),
                        "{'id':'fs','kind':'azure.netapp','capacity':'20 TiB','coolAccess':true,'coolAfter':'2 days'}"),
                List.of(link("fs", "read", "a")),
                List.of(training("t", "a", 10, ",'fileSize':'1 GB','epochs':30")));

        // 300 TB: two days at 1,280 MiB/s, and the rest at 800.
        double left = 300e12 - 48 * 3600 * 1280 * MIB;
        assertThat(analysis.work("t").schedule().hours()).isCloseTo(48 + left / (800 * MIB) / 3600, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"while-used, 48", "always, 0"})
    void aVolumeThatIsCreatedForItsWorkCoolsFromThen(String lifetime, double hotHours) {
        Analysis analysis = analyse(
                "'horizon':'12 months'",
                List.of(
                        pool("a", 1, ""),
                        "{'id':'fs','kind':'azure.netapp','capacity':'20 TiB','coolAccess':true,'coolAfter':'2 days','lifetime':'"
                                + lifetime + "'}"),
                List.of(link("fs", "read", "a")),
                List.of(training("t", "a", 10, ",'fileSize':'1 GB','epochs':30,'start':'2 months'")));

        double left = 300e12 - hotHours * 3600 * 1280 * MIB;
        assertThat(analysis.work("t").schedule().hours()).isCloseTo(hotHours + left / (800 * MIB) / 3600, within(1e-6));
    }

    @Test
    void onlyAzureReceivesMoreThanItSends() {
        Analysis analysis = Sketch.analysed("a:vm-pool 'size':'Standard_ND96isr_H100_v5' ~ g:gcp.vm-pool");

        assertThat(analysis.topology().pool("a").ethernet().value()).isEqualTo(10e9);
        assertThat(analysis.topology().pool("a").inbound().value()).isEqualTo(15e9);
        assertThat(analysis.topology().pool("g").inbound())
                .isEqualTo(analysis.topology().pool("g").ethernet());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            azure | 'kind':'azure.blob'                              | 102
            azure | 'kind':'azure.blob','performance':'premium'      | 250
            azure | 'kind':'azure.blob','hierarchicalNamespace':true | 40
            gcp   | 'kind':'gcp.bucket','hierarchicalNamespace':true | 1304
            gcp   | 'kind':'gcp.bucket'                              | 1000
            """)
    void twoVmsCreateTwiceTheFilesOfOneMountWithinTheStoresLimit(String cloud, String store, double files) {
        Analysis analysis = analyse(
                cloud.equals("gcp") ? ON_GOOGLE : "",
                List.of(cloud.equals("gcp") ? googlePool("a", 2, "") : pool("a", 2, ""), "{'id':'out'," + store + "}"),
                List.of(link("a", "write", "out")),
                List.of(
                        "{'id':'w','kind':'batch','items':'10M','outputSize':'4 KiB','outputFileSize':'4 KiB','itemsPerSecondPerVm':1000}"));

        assertThat(fed(analysis, "w")).isCloseTo(files / 2000, within(1e-9));
        assertThat(heldBy(analysis)).isEqualTo("waiting on file creates in out");
    }

    @Test
    void blobFuseWritesAreBoundByTheirOwnRateOnAFastNetwork() {
        Analysis analysis = analyse(
                "",
                List.of(pool("a", 1, ""), "{'id':'out','kind':'azure.blob'}"),
                List.of(link("a", "write", "out")),
                List.of(
                        "{'id':'w','kind':'batch','items':'1M','outputSize':'10 MiB','outputFileSize':'1 GiB','itemsPerSecondPerVm':1000}"));

        assertThat(fed(analysis, "w")).isCloseTo(0.66, within(1e-9));
    }

    private static Analysis twoTeams(String secondTeam, String eachBucket) {
        return analyse(
                ON_GOOGLE,
                List.of(
                        googlePool("a", 5, ""),
                        bucket("x", eachBucket),
                        googlePool("b", 5, secondTeam),
                        bucket("y", secondTeam + eachBucket)),
                List.of(link("x", "read", "a"), link("y", "read", "b")),
                List.of(training("s", "a", 72, ",'fileSize':'1 GB'"), training("t", "b", 72, ",'fileSize':'1 GB'")));
    }

    @Test
    void bucketsThatNoLinkJoinsShareTheirRegionsQuota() {
        Analysis analysis = twoTeams("", "");

        // Each gets half of 25 GB/s, and wants 20.
        assertThat(fed(analysis, "s")).isCloseTo(0.625, within(1e-9));
        assertThat(fed(analysis, "t")).isCloseTo(0.625, within(1e-9));
        assertThat(heldBy(analysis)).isEqualTo("waiting on the project's read quota");
        assertThat(Quotas.of(analysis).requests())
                .filteredOn(request -> request.components().equals(List.of("x", "y")))
                .extracting(request -> request.needed() + " for " + request.byDefault())
                .containsExactly("40 GB/s for 25 GB/s");
    }

    @Test
    void bucketsThatCannotExhaustTheQuotaAreWorkedOutApart() {
        Analysis light = analyse(
                ON_GOOGLE,
                List.of(googlePool("a", 3, ""), bucket("x", ""), googlePool("b", 3, ""), bucket("y", "")),
                List.of(link("x", "read", "a"), link("y", "read", "b")),
                List.of(training("s", "a", 1, ""), training("t", "b", 1, "")));

        // Together they want 24 GB/s of the 25.
        assertThat(ReadQuotas.independentParts(light.topology()).of("y")).isEqualTo("b");
        assertThat(ReadQuotas.independentParts(twoTeams("", "").topology()).of("y"))
                .isEqualTo("a");
    }

    @Test
    void anotherRegionHasAQuotaOfItsOwn() {
        assertThat(fed(twoTeams(",'region':'europe-west4'", ""), "s")).isEqualTo(1);
    }

    @Test
    void aBenchmarkAboveTheQuotaRaisesItForAllThatShareIt() {
        assertThat(fed(twoTeams("", ",'measuredThroughput':'30 GB/s'"), "s")).isCloseTo(0.75, within(1e-9));
    }

    @Test
    void theSupplyOfSeveralBucketsCountsTheirQuotaOnce() {
        Analysis analysis = analyse(
                ON_GOOGLE,
                List.of(googlePool("a", 5, ""), bucket("x", ""), bucket("y", "")),
                List.of(link("x", "read", "a"), link("y", "read", "a")),
                List.of(training("t", "a", 72, ",'fileSize':'1 GB'")));

        assertThat(analysis.work("t").job().feed().supply().orElseThrow().value())
                .isCloseTo(25e9, within(1.0));
    }

    @Test
    void anExcerptKeepsTheBucketsThatShareAQuota() {
        List<String> components = new ArrayList<>(
                List.of(googlePool("a", 5, ""), bucket("x", ""), googlePool("b", 5, ""), bucket("y", "")));
        for (int idle = 0; idle < 40; idle++) {
            components.add(bucket("idle" + idle, ""));
        }
        Analysis whole = analyse(
                ON_GOOGLE,
                components,
                List.of(link("x", "read", "a"), link("y", "read", "b")),
                List.of(training("s", "a", 72, ",'fileSize':'1 GB'"), training("t", "b", 72, ",'fileSize':'1 GB'")));

        Analysis excerpt = new PartialAnalyses(new Evaluator(whole.topology().kinds()), whole)
                .around(List.of("a"))
                .analysis();

        assertThat(excerpt.components()).containsOnlyKeys("a", "b", "x", "y");
        assertThat(fed(excerpt, "s")).isCloseTo(0.625, within(1e-9));
    }
}
