package feedline.analysis;

import static feedline.analysis.Designs.analyse;
import static feedline.analysis.Designs.link;
import static feedline.analysis.Designs.lustre;
import static feedline.analysis.Designs.pool;
import static feedline.analysis.Designs.training;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.analysis.timeline.Run;
import feedline.analysis.timeline.ScratchRetention;
import feedline.analysis.timeline.Transfer;
import feedline.kind.Slice;
import feedline.quantity.Span;
import feedline.rules.RuleCases;
import feedline.summary.Results;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** Lustre and Blob exchange 7.5 GB/s, which is 27 TB an hour. A VM reads 14.4 TB an hour, so 27 TB take 1.875. */
class DeletionsTest {
    private static final Offset<Double> EXACT = within(1e-6);
    private static final String LAKE = "{'id':'lake','kind':'azure.blob'}";
    private static final String SCRATCH = lustre("fs", "50 GB/s");
    private static final String IMPORT = link("lake", "import", "fs");
    private static final String EXPORT = link("fs", "export", "lake");
    private static final String READ = link("fs", "read", "a");
    /** Half an hour for each creation after the first. */
    private static final double CREATION = 0.5;

    private static final String MONTHLY = ",'every':'1 month'";
    private static final String CHECKPOINTS = ",'checkpointEvery':'1 h','checkpointSize':'90 GB'";

    private static Analysis year(List<String> links, String... workloads) {
        return year(SCRATCH, links, workloads);
    }

    private static Analysis year(String store, List<String> links, String... workloads) {
        return analyse(
                "'horizon':'12 months'",
                List.of(LAKE, store, pool("a", 1, ""), pool("b", 1, "")),
                links,
                List.of(workloads));
    }

    /** It takes an hour, and writes 2.7 TB. */
    private static String batch(String id, String pool, String more) {
        return "{'id':'%s','kind':'batch','on':'%s','items':3600,'itemSize':'750 MB','outputSize':'750 MB','itemsPerSecondPerVm':1%s}"
                .formatted(id, pool, more);
    }

    private static double billed(Analysis analysis) {
        return analysis.component("fs").billedHours();
    }

    private static double readOperations(Analysis analysis) {
        return analysis.component("lake")
                .bill()
                .where(line -> line.item().endsWith("/reads"))
                .total()
                .doubleValue();
    }

    private static ScratchRetention retention(Analysis analysis) {
        return analysis.timeline().retention("fs").orElseThrow();
    }

    private static List<Transfer> from(Analysis analysis, String store) {
        return analysis.timeline().transfers().stream()
                .filter(transfer -> transfer.link().from().equals(store))
                .toList();
    }

    @Test
    void eachMonthlyRunHasItsOwnImportAndStaysOnSchedule() {
        Analysis analysis = year(List.of(IMPORT, READ), training("t", "a", 27, MONTHLY));

        assertThat(billed(analysis)).isCloseTo(12 * (1 + 1.875) + 11 * CREATION, EXACT);
        assertThat(from(analysis, "lake").get(0).bytes()).isCloseTo(12 * 27e12, withinPercentage(1e-6));
        assertThat(from(analysis, "lake").get(0).passes().get(1).span().from()).isCloseTo(730, EXACT);
        assertThat(analysis.work("t").schedule().runs().get(1).span().from()).isCloseTo(731, EXACT);
        assertThat(analysis.caveats()).anyMatch(text -> text.contains("deleted 11 times"));
    }

    @Test
    void everyRefillPaysForItsOperations() {
        Function<String, Double> readOperations =
                runs -> readOperations(year(List.of(IMPORT, READ), training("t", "a", 27, runs)));

        assertThat(readOperations.apply(MONTHLY)).isPositive().isCloseTo(12 * readOperations.apply(""), EXACT);
    }

    @Test
    void resultsAreExportedOnceAndBeforeEachDeletion() {
        Analysis analysis = year(List.of(IMPORT, READ, link("a", "write", "fs"), EXPORT), batch("t", "a", MONTHLY));

        assertThat(billed(analysis)).isCloseTo(12 * (0.1 + 1 + 0.1) + 11 * CREATION, EXACT);
        assertThat(from(analysis, "fs").get(0).bytes()).isCloseTo(12 * 2.7e12, withinPercentage(1e-6));
        assertThat(analysis.storeLoad("fs").held().value()).isCloseTo(5.4e12, withinPercentage(1e-6));
    }

    @Test
    void eachRunsCheckpointsJoinThoseOfTheRunsBefore() {
        Analysis analysis = year(
                List.of(IMPORT, READ, link("a", "checkpoint", "fs"), EXPORT),
                training("t", "a", 27, MONTHLY + CHECKPOINTS));
        List<Transfer.Pass> passes = from(analysis, "fs").get(0).passes();

        // A run lasts 1.875 intervals, so it writes two of the three that may be kept.
        assertThat(passes).hasSize(12).allMatch(pass -> pass.bytes() == 2 * 90e9);
        assertThat(passes.stream().mapToDouble(Transfer.Pass::added).sum()).isEqualTo(12 * 2 * 90e9);
    }

    @Test
    void itStaysWhileItHasTheOnlyCopyAndAnExportMendsThat() {
        Analysis analysis = year(
                List.of(IMPORT, READ, link("a", "checkpoint", "fs")), training("t", "a", 27, MONTHLY + CHECKPOINTS));
        RuleCases rule = new RuleCases("lustre-left-running");

        assertThat(billed(analysis)).isCloseTo(11 * 730 + 2.875, within(0.01));
        assertThat(rule.raised(analysis.design()).message()).contains("no export carries");
        assertThat(billed(Analysis.of(Designs.ENGINE.kinds(), rule.fixed(analysis.design()))))
                .isCloseTo(12 * (2.875 + 0.01) + 11 * CREATION, within(0.1));
    }

    @Test
    void itStaysWhenNoImportCouldRefillIt() {
        Analysis analysis = year(List.of(READ), training("t", "a", 27, MONTHLY));

        assertThat(billed(analysis)).isCloseTo(11 * 730 + 1.875, EXACT);
        assertThat(retention(analysis).reason()).isEqualTo(ScratchRetention.Reason.NO_IMPORT);
    }

    @Test
    void itStaysWhenTheRefillDoesNotFitInTheGap() {
        Analysis analysis = year(List.of(IMPORT, READ), training("t", "a", 27, ",'every':'3 h','runs':4"));

        assertThat(billed(analysis)).isCloseTo(1 + 3 * 3 + 1.875, EXACT);
    }

    @Test
    void itStaysWhenReadingSmallFilesAgainCostsMoreThanTheGap() {
        // 270 million reads at $0.004 for 10,000 are $108. The gap of 4.6 hours costs about $18 on 8 TiB.
        String small = "{'id':'fs','kind':'azure.lustre','sku':'AMLFS-Durable-Premium-500','capacity':'8 TiB'}";
        String job = "{'id':'t','kind':'training','on':'a','dataset':'2.7 TB','sampleSize':'10 KB','fileSize':'10 KB',"
                + "'samplesPerSecondPerGpu':2000,'epochs':1,'runs':3,'every':'%s'}";

        assertThat(retention(year(small, List.of(IMPORT, READ), job.formatted("12 h")))
                        .deletions())
                .isZero();
        assertThat(retention(year(small, List.of(IMPORT, READ), job.formatted("1 week")))
                        .deletions())
                .isEqualTo(2);
    }

    @Test
    void jobsWithDifferentPeriodsEachImportOnlyTheirOwnData() {
        Analysis analysis = year(
                List.of(IMPORT, READ, link("fs", "read", "b")),
                training("t", "a", 27, MONTHLY),
                training("u", "b", 54, ",'every':'3 months','start':'100 h'"));

        assertThat(billed(analysis)).isCloseTo(12 * (1 + 1.875) + 4 * (2 + 3.75) + 15 * CREATION, EXACT);
    }

    @Test
    void jobsThatRunTogetherShareOneLifeAndOneImport() {
        Analysis analysis = year(
                List.of(IMPORT, READ, link("fs", "read", "b")),
                training("t", "a", 27, MONTHLY + ",'data':'images'"),
                training("u", "b", 27, MONTHLY + ",'data':'images','epochs':2"));

        assertThat(billed(analysis)).isCloseTo(12 * (1 + 3.75) + 11 * CREATION, EXACT);
        assertThat(analysis.work("u").storageCost().value())
                .isCloseTo(
                        (analysis.component("fs").bill().total().doubleValue() + readOperations(analysis)) * 2 / 3,
                        EXACT);
    }

    @Test
    void twoDataSetsOnOneLinkTakeTheirTimeTogether() {
        Analysis analysis = year(
                List.of(IMPORT, READ, link("fs", "read", "b")),
                training("t", "a", 27, MONTHLY),
                training("u", "b", 27, MONTHLY));

        assertThat(billed(analysis)).isCloseTo(12 * (2 + 1.875) + 11 * CREATION, EXACT);
        assertThat(new Results(analysis).ofLink(from(analysis, "lake").get(0).link()))
                .filteredOn(stat -> stat.label().equals("Import time"))
                .singleElement()
                .satisfies(stat -> assertThat(stat.figure().value()).isCloseTo(12 * 2 * 3600, within(1e-3)));
    }

    @Test
    void whatAnEarlierJobWroteComesBackOnlyIfItWasExported() {
        String[] works = {batch("prep", "b", ""), training("t", "a", 2.7, MONTHLY + ",'after':'prep'")};
        List<String> links = new ArrayList<>(List.of(IMPORT, READ, link("fs", "read", "b"), link("b", "write", "fs")));
        assertThat(retention(year(links, works)).deletions()).isZero();

        links.add(EXPORT);
        assertThat(billed(year(links, works))).isCloseTo(0.1 + 1 + 0.1875 + 11 * (CREATION + 0.1 + 0.1875), EXACT);
    }

    @Test
    void aServiceThatReadsItKeepsIt() {
        Analysis analysis = year(
                List.of(IMPORT, READ, link("fs", "read", "b")),
                training("t", "a", 27, MONTHLY),
                "{'id':'s','kind':'serving','on':'b'}");

        assertThat(billed(analysis)).isCloseTo(8760, EXACT);
    }

    @Test
    void oneThatAlwaysExistsStaysAndIsReported() {
        Analysis analysis = year(
                SCRATCH.replace("}", ",'lifetime':'always'}"), List.of(IMPORT, READ), training("t", "a", 27, MONTHLY));

        assertThat(billed(analysis)).isEqualTo(8760);
        assertThat(analysis.work("t").storageCost().value()).isZero();
        assertThat(new RuleCases("lustre-left-running")
                        .raised(analysis.design())
                        .message())
                .contains("need it for 40 h");
    }

    @Test
    void aPoolStopsBetweenRunsThatStageDataOnItsDisks() {
        Analysis analysis =
                year("{'id':'fs','kind':'azure.local-nvme'}", List.of(IMPORT, READ), training("t", "a", 14.4, MONTHLY));
        double staging = from(analysis, "lake").get(0).passes().get(0).span().hours();

        assertThat(analysis.component("a").billedHours()).isCloseTo(12 * (staging + 1), EXACT);
    }

    @Test
    void googlesLustreIsDeletedToo() {
        Analysis analysis = analyse(
                "'horizon':'12 months'",
                List.of(
                        "{'id':'lake','kind':'gcp.bucket'}",
                        "{'id':'fs','kind':'gcp.lustre'}",
                        "{'id':'a','kind':'gcp.vm-pool'}"),
                List.of(IMPORT, READ),
                List.of(training("t", "a", 10, MONTHLY)));

        assertThat(billed(analysis))
                .isCloseTo(
                        12 * analysis.work("t").schedule().runs().get(0).span().to() + 11 * CREATION, EXACT);
    }

    @Test
    void aRunCostsItsVmsAndItsFileSystem() {
        Analysis analysis = year(List.of(IMPORT, READ), training("t", "a", 27, MONTHLY));
        double vms = analysis.component("a").bill().total().doubleValue();

        // 102,400 GiB for 40 hours in 12 runs, at $0.000466 for each GiB-hour.
        assertThat(analysis.work("t").costPerRun().orElseThrow().value())
                .isCloseTo(vms / 12 + 159.06 + readOperations(analysis) / 12, within(0.2));
    }

    @Test
    void aRunPaysForTheReadsOfItsRefill() {
        Analysis analysis = year(List.of(IMPORT, READ), training("t", "a", 27, MONTHLY + ",'fileSize':'1 MB'"));
        double fileSystem = analysis.component("fs").bill().total().doubleValue();

        // 27 million files are one read each, at $0.004 for 10,000.
        assertThat((analysis.work("t").storageCost().value() - fileSystem) / 12).isCloseTo(10.8, EXACT);
    }

    @Test
    void aRefillSharesItsSourceWithOtherWork() {
        // The account gives 4 GB/s, which is all that either the refill or the other job wants.
        Analysis analysis = analyse(
                "'horizon':'1 month'",
                List.of(
                        "{'id':'lake','kind':'azure.blob','measuredThroughput':'4 GB/s'}",
                        SCRATCH,
                        pool("a", 1, ""),
                        pool("b", 1, "")),
                List.of(IMPORT, READ, link("lake", "read", "b")),
                List.of(
                        training("t", "a", 14.4, ",'every':'100 h','runs':2"),
                        training("u", "b", 144, ",'start':'95 h'")));
        Span refill = from(analysis, "lake").get(0).passes().get(1).span();

        // At half the rate the refill takes two hours, in which the other job loses one.
        assertThat(refill.from()).isCloseTo(99, EXACT);
        assertThat(refill.to()).isCloseTo(101, EXACT);
        assertThat(analysis.work("t").schedule().runs().get(1).span().from()).isCloseTo(101, EXACT);
        assertThat(analysis.work("u").schedule().hours()).isCloseTo(11, EXACT);
        assertThat(billed(analysis)).isCloseTo(1 + 1 + CREATION + 2 + 1, EXACT);
    }

    @Test
    void twoFileSystemsThatAreRefilledAtOnceShareTheirSource() {
        Analysis analysis = analyse(
                "'horizon':'12 months'",
                List.of(
                        "{'id':'lake','kind':'azure.blob','measuredThroughput':'4 GB/s'}",
                        SCRATCH,
                        lustre("other", "50 GB/s"),
                        pool("a", 1, ""),
                        pool("b", 1, "")),
                List.of(IMPORT, READ, link("lake", "import", "other"), link("other", "read", "b")),
                List.of(
                        training("t", "a", 14.4, ",'every':'100 h','runs':2"),
                        training("u", "b", 14.4, ",'every':'50 h','runs':2,'start':'50 h'")));

        // Each first import had the account to itself for an hour. Both refills are due at hour 101.
        assertThat(billed(analysis)).isCloseTo(1 + 1 + CREATION + 2 + 1, EXACT);
    }

    @Property(seed = "14", tries = 60)
    void everyRunFindsItsDataAndEveryResultIsExportedBeforeADeletion(
            @ForAll @IntRange(min = 2, max = 400) int period,
            @ForAll @IntRange(min = 2, max = 400) int otherPeriod,
            @ForAll @IntRange(max = 50) int start,
            @ForAll @IntRange(min = 1, max = 60) int terabytes) {
        Analysis analysis = year(
                List.of(IMPORT, READ, link("fs", "read", "b"), link("b", "write", "fs"), EXPORT),
                training("t", "a", terabytes, ",'runs':6,'every':'%d h'".formatted(period)),
                batch("u", "b", ",'runs':9,'every':'%d h','start':'%d h'".formatted(otherPeriod, start)));
        List<Span> lives = analysis.component("fs").usage().billed().stream()
                .map(Slice::span)
                .toList();

        assertThat(Span.merged(lives)).isEqualTo(lives);
        assertThat(from(analysis, "fs").get(0).bytes()).isCloseTo(9 * 2.7e12, withinPercentage(1e-6));
        for (String work : List.of("t", "u")) {
            for (Run run : analysis.work(work).schedule().runs()) {
                Span life = lives.stream()
                        .filter(each -> each.from() <= run.span().from()
                                && each.to() >= run.span().to())
                        .findFirst()
                        .orElseThrow();
                assertThat(passes(analysis, "lake", work))
                        .anyMatch(pass -> pass.from() >= life.from()
                                && pass.to() <= run.span().from());
                if (work.equals("u")) {
                    assertThat(passes(analysis, "fs", work))
                            .anyMatch(pass -> pass.from() >= run.span().to() && pass.to() <= life.to());
                }
            }
        }
    }

    private static List<Span> passes(Analysis analysis, String source, String work) {
        return from(analysis, source).stream()
                .filter(transfer -> transfer.payload().works().contains(work))
                .flatMap(transfer -> transfer.passes().stream().map(Transfer.Pass::span))
                .toList();
    }
}
