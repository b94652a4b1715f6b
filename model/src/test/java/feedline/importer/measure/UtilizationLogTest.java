package feedline.importer.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import feedline.analysis.Analysis;
import feedline.analysis.flow.Cause;
import feedline.design.Design;
import feedline.design.Workload;
import feedline.kind.Observation;
import feedline.kind.Pace;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import feedline.rules.Finding;
import feedline.rules.Fix;
import feedline.trial.ItemChanges;
import feedline.workload.DataLoaders;
import feedline.workload.TrainingKind;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UtilizationLogTest extends MeasurementFixture {
    /** 128 GPUs want 128,000 samples a second. */
    private static final String DESIGN = """
        {"format": 1, "profile": "prototype", "components": [
          {"id": "gpus", "kind": "azure.vm-pool", "size": "Standard_ND96amsr_A100_v4", "count": 16, "failureRate": 0},
          {"id": "lake", "kind": "azure.blob"}],
         "links": [{"from": "lake", "to": "gpus", "kind": "read"}],
         "workloads": [{"id": "train", "kind": "training", "on": "gpus", "continuous": true, "sampleSize": "100 KB",
                        "fileSize": "1 GB", "samplesPerSecondPerGpu": 1000, "checkpointEvery": "never"}]}
        """;

    /** With a file for each sample, the account's 40,000 requests a second feed 31.25%. */
    private static final String SMALL_FILES = DESIGN.replace("1 GB", "100 KB");

    private static final String HEADER =
            "timestamp, index, name, utilization.gpu [%], utilization.memory [%], memory.used [MiB]\n";

    private static String row(int second, String utilization, int memory) {
        return String.format(
                Locale.ROOT,
                "2026/03/04 10:%02d:%02d.500, 0, NVIDIA A100-SXM4-80GB, %s, 9 %%, %d MiB\n",
                second / 60,
                second % 60,
                utilization,
                memory);
    }

    private static String log(int mean) {
        return HEADER
                + row(0, "0 %", 4)
                + row(1, mean + 5 + " %", 60000)
                + HEADER
                + row(2, "[N/A]", 60000)
                + row(3, mean - 5 + " %", 60000);
    }

    private static Observation seen(Design design) {
        return design.workload("train").get(Observation.PROPERTY);
    }

    private double mean(String content, String... answers) throws Exception {
        return seen(measured(design(DESIGN), "gpus", content, answers)).utilization();
    }

    private static List<Finding> findings(Design design) {
        return ENGINE.assessFully(design).findings();
    }

    @Test
    void whatNoLimitExplainsSetsTheLoadersRate() throws Exception {
        Design after = measured(design(DESIGN), "gpus", log(36));

        assertThat(seen(after).verdict()).isEqualTo(Observation.Verdict.LOADERS);
        // 360 samples a second for each GPU, from 12 vCPUs.
        assertThat(after.workload("train").get(DataLoaders.RATE)).isEqualTo(30);
        assertThat(analysed(after).gpusBusy().orElseThrow().value()).isCloseTo(0.36, within(0.001));
        assertThat(analysed(after).work("train").bottleneck().cause()).isEqualTo(Cause.LOADERS);
        assertThat(analysed(after).work("train").bottleneck().link()).isNull();
        assertThat(findings(after))
                .extracting(Finding::ruleId)
                .startsWith("loaders-too-slow")
                .doesNotContain("gpu-starved");
        assertThat(analysed(design(DESIGN)).gpusBusy().orElseThrow().value()).isGreaterThan(0.99);
    }

    private static Design atSpeed(Design design, double samples) {
        return ItemChanges.changed(
                ENGINE.kinds(),
                design,
                design.workload("train").with(TrainingKind.SAMPLES_PER_SECOND_PER_GPU, Pace.of(samples)));
    }

    @Test
    void correctingTheSpeedKeepsTheLoggedUtilization() throws Exception {
        Design faster = atSpeed(measured(design(DESIGN), "gpus", log(36)), 2000);

        // 36% of 2,000 samples a second for each GPU, from 12 vCPUs.
        assertThat(faster.workload("train").get(DataLoaders.RATE)).isEqualTo(60);
        assertThat(analysed(faster).gpusBusy().orElseThrow().value()).isCloseTo(0.36, within(0.001));
        assertThat(atSpeed(faster, 500).workload("train").get(DataLoaders.RATE)).isEqualTo(15);
    }

    @Test
    void aCorrectedSpeedThatStorageCannotFeedClearsTheLoaders() throws Exception {
        Design logged = measured(design(SMALL_FILES.replace("Gpu\": 1000", "Gpu\": 300")), "gpus", log(30));
        Design corrected = atSpeed(logged, 1000);

        assertThat(seen(logged).verdict()).isEqualTo(Observation.Verdict.LOADERS);
        assertThat(seen(corrected).verdict()).isEqualTo(Observation.Verdict.EXPLAINED);
        assertThat(seen(corrected).modelled()).isCloseTo(0.3125, within(0.001));
        assertThat(corrected.workload("train").find(DataLoaders.RATE)).isEmpty();
        assertThat(corrected).isEqualTo(measured(corrected, "gpus", log(30)));
        assertThat(atSpeed(corrected, 300)).isEqualTo(logged);
    }

    @Test
    void aCorrectedFileSizeIsDiagnosedAgain() throws Exception {
        Design logged = measured(design(DESIGN), "gpus", log(30));
        Design corrected = ItemChanges.changed(
                ENGINE.kinds(),
                logged,
                logged.workload("train").with(TrainingKind.FILE_SIZE, Quantity.of(100, Unit.KB)));

        assertThat(seen(corrected).cause()).isEqualTo("waiting on requests to lake");
        assertThat(corrected).isEqualTo(measured(corrected, "gpus", log(30)));
    }

    @Test
    void largerFilesShowTheirGainWhereSmallOnesExplainTheLog() throws Exception {
        Design logged = measured(design(SMALL_FILES), "train", log(30));
        Design sharded = ItemChanges.changed(
                ENGINE.kinds(), logged, logged.workload("train").with(TrainingKind.FILE_SIZE, Quantity.of(1, Unit.GB)));

        assertThat(seen(sharded)).isEqualTo(seen(logged));
        assertThat(analysed(sharded).gpusBusy().orElseThrow().value()).isGreaterThan(0.9);
    }

    @Test
    void aCorrectionAfterAFixKeepsWhatTheFixGained() throws Exception {
        Design slow = measured(design(DESIGN), "train", log(24), "workers", "4");
        Design corrected = atSpeed(slow.with(slow.workload("train").with(DataLoaders.WORKERS, 12.0)), 500);

        // Three times the workers give three times the logged 24%.
        assertThat(analysed(corrected).gpusBusy().orElseThrow().value()).isCloseTo(0.72, within(0.001));
        assertThat(seen(corrected)).isEqualTo(seen(slow));
    }

    @Test
    void aLimitThatAFixLiftedIsNotBlamedOnTheLoaders() throws Exception {
        Design logged = measured(design(SMALL_FILES), "train", log(30));
        Design sharded = logged.with(logged.workload("train").with(TrainingKind.FILE_SIZE, Quantity.of(1, Unit.GB)));

        assertThat(atSpeed(sharded, 900).workload("train").find(DataLoaders.RATE))
                .isEmpty();
        assertThat(seen(atSpeed(sharded, 900))).isEqualTo(seen(logged));
    }

    @Test
    void theSpeedOfAnotherGpuSaysNothingAboutTheLoaders() throws Exception {
        Design logged = measured(design(DESIGN), "gpus", log(36));
        Design moved = ItemChanges.changed(
                ENGINE.kinds(),
                logged,
                design(DESIGN.replace("ND96amsr_A100_v4", "ND96isr_H100_v5")).component("gpus"));

        assertThat(atSpeed(moved, 2500).workload("train").get(DataLoaders.RATE)).isEqualTo(30);
    }

    @Test
    void aRateThatTheUserEnteredStaysWhenTheSpeedChanges() throws Exception {
        Design logged = measured(design(DESIGN), "gpus", log(36));
        Design entered = logged.with(logged.workload("train").with(DataLoaders.RATE, 40.0));

        assertThat(atSpeed(entered, 2000).workload("train").get(DataLoaders.RATE))
                .isEqualTo(40);
    }

    @Test
    void theLoadersLimitAJobThatHasNoReadLink() throws Exception {
        Design unlinked = measured(design(DESIGN), "gpus", log(36)).withLinks(List.of());

        assertThat(analysed(unlinked).gpusBusy().orElseThrow().value()).isCloseTo(0.36, within(0.001));
        assertThat(analysed(unlinked).work("train").bottleneck().cause()).isEqualTo(Cause.LOADERS);
        // 128 GPUs × 12 workers × 30 samples a second × 100 KB.
        assertThat(analysed(unlinked).work("train").job().feed().rate()).isCloseTo(4.608e9, within(1.0));
        assertThat(findings(unlinked)).extracting(Finding::ruleId).contains("loaders-too-slow", "no-data-source");
    }

    @Test
    void checkpointStallsAreNotBlamedOnTheLoaders() throws Exception {
        // 75 GB at 7.5 GB/s stall 10 s after each minute, so 30% takes loaders that feed 35%.
        Design saving = design(DESIGN.replace("\"never\"", "\"1 min\", \"checkpointSize\": \"75 GB\"")
                .replace("\"read\"}", "\"read\"}, {\"from\": \"gpus\", \"to\": \"lake\", \"kind\": \"checkpoint\"}"));

        assertThat(measured(saving, "train", log(30), "workers", "5")
                        .workload("train")
                        .get(DataLoaders.RATE))
                .isCloseTo(70, within(0.05));
        assertThat(seen(measured(saving, "train", log(85))).cause()).isEqualTo("stalling for checkpoints");
    }

    @Test
    void aModelledLimitThatExplainsItIsNamedAndNothingIsSet() throws Exception {
        Design after = measured(design(SMALL_FILES), "train", log(30));

        assertThat(said).contains("A modelled limit explains it: waiting on requests to lake gives 31%");
        assertThat(after.workload("train").find(DataLoaders.RATE)).isEmpty();
        assertThat(findings(after).stream().map(finding -> finding.concern().detail()))
                .anyMatch(detail -> detail.contains("matches the 30% utilization in result.txt"));
        assertThat(seen(measured(design(SMALL_FILES), "train", log(60))).verdict())
                .isEqualTo(Observation.Verdict.BETTER);
    }

    @Test
    void aLaterLogReplacesTheRateThatAnEarlierOneGave() throws Exception {
        Design after = measured(measured(design(DESIGN), "train", log(36)), "train", log(95));

        assertThat(seen(after).verdict()).isEqualTo(Observation.Verdict.BUSY);
        assertThat(after.workload("train").find(DataLoaders.RATE)).isEmpty();
    }

    @Test
    void anAssumedFileSizeIsAskedForBeforeStorageIsRuledOut() throws Exception {
        Design given = design(DESIGN);
        Workload job = given.workload("train");
        Design unknown = given.with(job.withValues(job.values().without(TrainingKind.FILE_SIZE)));

        measured(unknown, "train", log(36));
        assertThat(said).contains("This assumes files of 1 GiB");

        Design small = measured(unknown, "train", log(36), "file-size", "200 KiB");
        assertThat(small.workload("train").get(TrainingKind.FILE_SIZE)).hasToString("200 KiB");
        assertThat(said).doesNotContain("This assumes files");
        assertThat(small.workload("train").get(Observation.PROPERTY))
                .isNotEqualTo(
                        measured(unknown, "train", log(36)).workload("train").get(Observation.PROPERTY));
    }

    @Test
    void moreWorkersFeedTheGpusAndFewerVmsThenDoTheSameWork() throws Exception {
        Design slow = measured(design(DESIGN), "train", log(36), "workers", "4");
        Fix first = findings(slow).get(0).fixes().get(0);
        Analysis fixed = analysed(first.edit().apply(slow));

        // 16 × 36% is 5.76 VMs.
        assertThat(first.label()).isEqualTo("Run 12 loader workers per GPU, and use 6 VMs");
        assertThat(fixed.topology().pool("gpus").vms()).isEqualTo(6);
        assertThat(fixed.work("train").throughput().value()).isCloseTo(48 * 1000 * 1e5, within(1e7));
        assertThat(Objects.requireNonNull(first.costChange())).isCloseTo(-0.64 * 16 * 8760 * 32.77, within(1e4));
    }

    @Test
    void decodingOnTheGpusIsOfferedOnceEveryVcpuIsInUse() throws Exception {
        Design slow = measured(design(DESIGN), "train", log(24));
        Design fixed = findings(slow).get(0).fixes().stream()
                .filter(fix -> fix.label().startsWith("Decode images"))
                .findFirst()
                .orElseThrow()
                .edit()
                .apply(slow);

        assertThat(Objects.requireNonNull(analysed(fixed).work("train").job())
                        .fed()
                        .value())
                .isCloseTo(0.6, within(1e-6));
    }

    @Test
    void nvidiaSmiIsReadInEachOfItsForms() throws Exception {
        assertThat(mean(log(40))).isEqualTo(0.4);
        assertThat(said)
                .contains("over 2 samples", "no job was running: 1 sample", "not a utilization: 1 sample")
                .doesNotContain("The log is of");
        assertThat(mean(log(40).replace(" %,", ",").replace(" MiB", "").replace(", ", ";")
                        + "2026/03/04 10:00:04.500;0;NVIDIA A100;1"))
                .isEqualTo(0.4);
        assertThat(mean("utilization.gpu [%]\n20 %\nutilization.gpu [%]\n60 %\n"))
                .isEqualTo(0.4);
        String bare = row(1, "20 %", 500) + row(2, "60 %", 500);
        assertThat(mean(bare)).isEqualTo(0.4);
        assertThat(mean(bare, "column", "5")).isEqualTo(0.09);
        mean(log(40).replace("A100", "A10"));
        assertThat(said).contains("The log is of NVIDIA A10-SXM4-80GB, and the pool has A100");
    }

    @Test
    void aShortWaitCountsAndALongPauseDoesNot() throws Exception {
        String pause = IntStream.rangeClosed(0, 10)
                .mapToObj(minute -> row(60 + 60 * minute, "0 %", 900))
                .collect(Collectors.joining());

        assertThat(mean(HEADER + row(0, "0 %", 900) + row(1, "90 %", 900) + pause + row(700, "30 %", 900)))
                .isEqualTo(0.4);
        assertThat(mean((row(1, "90 %", 900) + pause).replaceAll("(?m)^([^,]+), (.*)", "$2, $1")))
                .isEqualTo(0.9);
    }

    @Test
    void dcgmGivesPercentagesOrElseRatios() throws Exception {
        String exporter = """
        # HELP DCGM_FI_DEV_GPU_UTIL GPU utilization (in %).
        DCGM_FI_DEV_GPU_UTIL{gpu="0",UUID="GPU-a",Hostname="one"} 20
        DCGM_FI_DEV_GPU_UTIL{gpu="0",UUID="GPU-b",Hostname="two"} 60
        DCGM_FI_DEV_GPU_UTIL{gpu="0",UUID="GPU-c",Hostname="three"} 0
        DCGM_FI_DEV_MEM_COPY_UTIL{gpu="0",UUID="GPU-a"} 99
        DCGM_FI_DEV_FB_USED{gpu="0",UUID="GPU-a"} 60000
        DCGM_FI_DEV_FB_USED{gpu="0",UUID="GPU-c"} 0
        DCGM_FI_PROF_GR_ENGINE_ACTIVE{gpu="0",UUID="GPU-a"} 0.250000
        """;
        assertThat(mean(exporter)).isEqualTo(0.4);
        assertThat(mean(exporter.replace("GPU_UTIL", "ENC_UTIL"))).isEqualTo(0.25);
    }

    @Test
    void prometheusAnswersInTextForAnInstantOrARange() throws Exception {
        String range = """
        {"status": "success", "warnings": ["partial"], "data": {"resultType": "matrix", "result": [
          {"metric": {"__name__": "DCGM_FI_DEV_GPU_UTIL", "UUID": "GPU-a"},
           "values": [[1772618400, "20"], [1772618415, "NaN"], [1772618430, "60"]]}]}}
        """;
        assertThat(seen(measured(design(DESIGN), "gpus", range)).figure().how())
                .isEqualTo("measured: result.txt, 2026-03-04");
        assertThat(said).contains("40% GPU utilization", "Prometheus warned: partial");
        assertThat(mean(range.replaceAll("\"values\".*]]", "\"value\": [1772618400, \"45\"]")))
                .isEqualTo(0.45);
        assertRefused(design(DESIGN), "gpus", range.replace("__name__", "job"), "with no function round it");
    }

    @Test
    void whatCannotBeUsedNamesItsCause() throws Exception {
        Design design = design(DESIGN);

        assertRefused(design, "gpus", HEADER + row(0, "[N/A]", 900), "With MIG");
        assertRefused(design, "gpus", HEADER + row(0, "0 %", 900), "shows no running job");
        assertRefused(design, "gpus", HEADER + row(0, "0.35", 900), "row 2: the utilization 0.35 may be a share");
        assertRefused(
                design,
                "gpus",
                "timestamp, utilization.memory [%]\n2026/03/04 10:00:00.500, 9 %\n",
                "no column utilization.gpu");
        assertRefused(design, "gpus", "2026/03/04 10:00:00.500, 35, 900\n", "no header and no value in percent");
        assertRefused(design, "gpus", "| NVIDIA-SMI 550.54   Driver Version: 550.54 |\n", "display for people");
        assertRefused(
                design,
                "gpus",
                "{\"status\": \"error\", \"errorType\": \"timeout\", \"error\": \"too slow\"}",
                "error: too slow");
        assertRefused(design, "lake", log(40), "neither is nor runs one");
        assertRefused(design.withLinks(List.of()), "gpus", log(40), "reads from no store");
    }
}
