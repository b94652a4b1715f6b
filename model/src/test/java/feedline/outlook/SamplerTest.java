package feedline.outlook;

import static feedline.analysis.Designs.ENGINE;
import static feedline.analysis.Designs.analyse;
import static feedline.analysis.Designs.link;
import static feedline.analysis.Designs.lustre;
import static feedline.analysis.Designs.pool;
import static feedline.analysis.Designs.training;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.export.text.OutlookJson;
import feedline.quantity.Figure;
import feedline.summary.OutlookWords;
import feedline.trial.DesignItem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class SamplerTest {
    private static final String QUIET = ",'checkpointEvery':'never'";
    private static final String PACE = "'samplesPerSecondPerGpu':[250,1000]";
    private static final String LLM = "'kind':'llm-training','model':'Llama 3.1 8B','tokens':'20B'" + QUIET;

    /** 100 hours at its medians, and never short of data. */
    private static Analysis job(String settings, String ranges) {
        return analyse(
                settings,
                List.of(pool("gpus", 1, "")),
                List.of(),
                List.of(training("train", "gpus", 144, QUIET + ",'epochs':10,'ranges':{" + ranges + "}")));
    }

    private static Percentiles finish(Analysis analysis) {
        return Sampler.outlookOf(analysis).finishHours().orElseThrow();
    }

    private static void assertNear(Percentiles range, double p10, double p50, double p90) {
        assertThat(range.p10()).isCloseTo(p10, withinPercentage(3));
        assertThat(range.p50()).isCloseTo(p50, withinPercentage(3));
        assertThat(range.p90()).isCloseTo(p90, withinPercentage(3));
    }

    @Test
    void oneLopsidedRangeComesOutAsItWentIn() {
        assertNear(finish(job("", "'epochs':[9,30]")), 90, 100, 300);
    }

    @Test
    void aRangeThatReachesZeroHoldsToo() {
        Analysis analysis = analyse(
                "",
                List.of(pool("gpus", 1, "")),
                List.of(),
                List.of(training("train", "gpus", 1440, QUIET + ",'start':'20 h','ranges':{'start':['0 h','60 h']}")));

        assertNear(finish(analysis), 100, 120, 160);
    }

    /** The logarithms of independent log-normal factors add in quadrature. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void threeLogNormalFactorsGiveALogNormalTimeAndItsChances(int seed) {
        Analysis analysis = job("'deadline':'150 h'", PACE + ",'epochs':[8,12.5],'dataset':['96 TB','216 TB']");
        Outlook outlook = new Sampler(analysis, Sampler.Options.of(analysis).withSeed(seed), () -> false).odds();

        double log = Math.sqrt(Math.pow(Math.log(2), 2) + Math.pow(Math.log(1.25), 2) + Math.pow(Math.log(1.5), 2));
        assertNear(outlook.finishHours().orElseThrow(), 100 / Math.exp(log), 100, 100 * Math.exp(log));
        // ln 1.5 is 0.623 standard deviations of 0.8335 / 1.2816.
        assertThat(outlook.chanceOnTime().orElseThrow()).isCloseTo(0.7335, withinPercentage(3));
    }

    @Test
    void everySampleKeepsTheUtilizationThatALogShowed() {
        String logged =
                ",'loaderWorkers':4,'loaderRatePerWorker':43.75,'measured':{'loaderRatePerWorker':{'file':'smi.csv','date':'2026-01-05','value':'43.75'}}";
        Analysis analysis = analyse(
                "",
                List.of(pool("gpus", 1, ""), lustre("fs", "20 GB/s")),
                List.of(link("fs", "read", "gpus")),
                List.of(training(
                        "train", "gpus", 144, QUIET + logged + ",'ranges':{'samplesPerSecondPerGpu':[100,1000]}")));

        Percentiles demandMet = Percentiles.of(new Sampler(
                                analysis, Sampler.Options.of(analysis).withSamples(32), () -> false)
                        .resultsOf(sample -> sample.work("train").job().fed().value()).stream()
                                .mapToDouble(Double::doubleValue)
                                .toArray())
                .orElseThrow();

        // Four workers prepare 175 of the 500 samples a second that a GPU could take.
        assertNear(demandMet, 0.35, 0.35, 0.35);
    }

    @Test
    void theBudgetIsJudgedWithItsContingency() {
        double total = job("", PACE).bill().total().doubleValue();

        Outlook outlook = Sampler.outlookOf(job("'contingency':0.25,'budget':" + total * 2 * 1.25, PACE));

        assertNear(outlook.total().orElseThrow(), total / 2, total, total * 2);
        assertThat(outlook.chanceInBudget().orElseThrow()).isCloseTo(0.9, within(0.01));
        assertThat(outlook.chanceOnTime()).isEmpty();
    }

    @Test
    void aServiceMeetsItsTargetsAsOftenAsItsCapacityCoversItsLoad() {
        Outlook outlook = Sampler.outlookOf(analyse(
                "",
                List.of(pool("gpus", 1, "")),
                List.of(),
                List.of("{'id':'api','kind':'serving','requestsPerSecond':100,'requestsPerSecondPerVm':200,"
                        + "'ranges':{'requestsPerSecondPerVm':[100,400]}}")));

        assertThat(outlook.chanceOfTargets().orElseThrow()).isCloseTo(0.9, within(0.01));
        assertThat(outlook.measureFirst().orElseThrow().step()).contains("Load-test");
    }

    @Test
    void driversComeMostInfluentialFirstWithTheirEffects() {
        Outlook outlook = Sampler.outlookOf(job("", "'dataset':['120 TB','180 TB']," + PACE));

        assertThat(outlook.drivers())
                .extracting(driver -> driver.unknown().key())
                .containsExactly("samplesPerSecondPerGpu", "dataset");
        Driver dataset = outlook.drivers().get(1);
        assertThat(dataset.unknown().rangeText()).isEqualTo("120 TB to 180 TB");
        assertThat(dataset.atHigh().finishHours()).isCloseTo(125, within(0.01));
        assertThat(outlook.drivers().get(0).atLow().finishHours()).isCloseTo(200, within(0.01));
        assertThat(outlook.measureFirst().orElseThrow().unknown().key()).isEqualTo("samplesPerSecondPerGpu");
    }

    @Test
    void whatDecidesWhetherARecurringRunIsOnTimeIsADriverThoughItMovesNoCost() {
        Outlook outlook = Sampler.outlookOf(analyse(
                "",
                List.of(pool("gpus", 1, ",'offer':'reserved-1y'")),
                List.of(),
                List.of(training(
                        "train",
                        "gpus",
                        14.4,
                        QUIET + ",'every':'30 days','within':'1.5 h','ranges':{" + PACE + "}"))));

        assertThat(outlook.drivers().get(0).atLow().slowestRunHours()).isCloseTo(2, within(0.01));
        assertThat(outlook.drivers().get(0).weight()).isCloseTo(1.5, within(0.01));
    }

    @Test
    void aHistogramDividesItsBarsAtTheLimit() {
        Outlook outlook = Sampler.outlookOf(job("'deadline':'200 h'", PACE));

        Histogram histogram = Histogram.of(outlook.values(Driver.Result.FINISH), outlook.limitOn(Driver.Result.FINISH));

        assertThat(histogram.bars().stream().mapToDouble(Histogram.Bar::within).sum())
                .isBetween(0.89, 0.905);
        assertThat(histogram.bars().stream().mapToDouble(Histogram.Bar::over).sum())
                .isBetween(0.085, 0.105);
        assertThat(new OutlookWords(outlook).likely(Driver.Result.FINISH, new Percentiles(780, 1200, 3384)))
                .isEqualTo("likely 32.5 to 141 days");
    }

    /** Drawn apart, the errors of two jobs in a row would partly cancel. */
    @Test
    void anEstimatesErrorIsItsRateRangeAndIsDrawnOnceForAllItsJobs() {
        Analysis analysis = analyse(
                "",
                List.of(pool("gpus", 1, "")),
                List.of(),
                List.of("{'id':'a'," + LLM + "}", "{'id':'b','after':'a'," + LLM + "}"));
        Figure rate = Objects.requireNonNull(
                analysis.work("a").work().plan().outline().figures().get("tokensPerSecond"));
        Figure.Range range = Objects.requireNonNull(rate.range());
        double hours = 40e9 / 3600;

        Outlook outlook = Sampler.outlookOf(analysis);

        double[] finishes = outlook.values(Driver.Result.FINISH);
        assertThat(Percentiles.at(finishes, 0.05)).isCloseTo(hours / range.high(), withinPercentage(3));
        assertThat(Percentiles.at(finishes, 0.95)).isCloseTo(hours / range.low(), withinPercentage(3));
        assertThat(outlook.drivers().get(0).unknown().items())
                .extracting(DesignItem::id)
                .containsExactly("a", "b");
    }

    @Test
    void aPaceFromAnotherGpuIsUncertainButOneForThisGpuIsNot() {
        String work = "{'id':'train','kind':'training','samplesPerSecondPerGpu':{'%s':500}" + QUIET + "}";
        List<String> pool = List.of(pool("gpus", 1, ""));

        assertThat(finish(analyse("", pool, List.of(), List.of(work.formatted("A100 SXM 80GB"))))
                        .hasSpread())
                .isTrue();
        assertThat(finish(analyse("", pool, List.of(), List.of(work.formatted("H100 SXM"))))
                        .hasSpread())
                .isFalse();
    }

    @Test
    void aDefaultThatIsAGuessHasItsRangeUntilItIsEntered() {
        String files = "{'id':'train','kind':'training','dataset':'1.8 TB','epochs':10,'sampleSize':'1 kB',"
                + "'fileSize':'1 kB','samplesPerSecondPerGpu':1e6" + QUIET + "}";
        String store = "{'id':'fs','kind':'azure.lustre'%s}";
        List<String> read = List.of(link("fs", "read", "gpus"));
        String pool = pool("gpus", 1, ",'readers':100000");

        Outlook guessed = Sampler.outlookOf(analyse("", List.of(pool, store.formatted("")), read, List.of(files)));
        Percentiles entered =
                finish(analyse("", List.of(pool, store.formatted(",'opensPerSecond':50000")), read, List.of(files)));

        // 18 billion opens take 100 hours at 50,000 a second.
        assertThat(guessed.finishHours().orElseThrow().p90()).isCloseTo(300, withinPercentage(3));
        assertThat(guessed.measureFirst().orElseThrow().command()).contains("mdtest");
        assertThat(entered.hasSpread()).isFalse();
    }

    @Test
    void aDesignWithNothingUncertainHasNoSpread() {
        Analysis analysis = job("'deadline':'101 h'", "");

        Outlook outlook = Sampler.outlookOf(analysis);

        double total = analysis.bill().total().doubleValue();
        assertThat(outlook.total()).contains(new Percentiles(total, total, total));
        assertThat(outlook.chanceOnTime()).contains(1.0);
        assertThat(outlook.drivers()).isEmpty();
        assertThat(outlook.measureFirst()).isEmpty();
    }

    @Test
    void aWiderInputNeverNarrowsIt() {
        Percentiles before = new Percentiles(100, 100, 100);
        for (double times : new double[] {1.01, 1.1, 1.2, 1.5, 2, 3, 5}) {
            Percentiles after = finish(job("", PACE + ",'epochs':[%s,%s]".formatted(10 / times, 10 * times)));

            assertThat(after.p90() / after.p10()).isGreaterThanOrEqualTo(before.p90() / before.p10());
            before = after;
        }
    }

    @Test
    void itIsTheSameOnEveryRunAndInAnyOrderOfTheFile() {
        Design design = analyse(
                        "'deadline':'300 h'",
                        List.of(
                                pool("a", 1, ",'offer':'spot'"),
                                pool("b", 2, ",'ranges':{'count':[1,4]}"),
                                lustre("fs", "6 GB/s")),
                        List.of(link("fs", "read", "a"), link("fs", "read", "b")),
                        List.of(
                                training("one", "a", 50, ",'ranges':{" + PACE + "}"),
                                training("two", "b", 60, ",'ranges':{'dataset':['40 TB','90 TB']," + PACE + "}"),
                                "{'id':'tune','on':'b'," + LLM + "}"))
                .design();
        String first = OutlookJson.text(Sampler.outlookOf(Analysis.of(ENGINE.kinds(), design)), List.of());
        Random random = new Random(7);

        for (int run = 0; run < 2; run++) {
            Design shuffled = design.withComponents(shuffled(design.components(), random))
                    .withLinks(shuffled(design.links(), random))
                    .withWorkloads(shuffled(design.workloads(), random));
            assertThat(OutlookJson.text(Sampler.outlookOf(Analysis.of(ENGINE.kinds(), shuffled)), List.of()))
                    .isEqualTo(first);
        }
    }

    @Test
    void itSharpensAndCanBeCancelled() {
        List<Integer> sizes = new ArrayList<>();
        AtomicBoolean cancelled = new AtomicBoolean();
        Sampler sampler = new Sampler(job("", PACE), cancelled::get);

        assertThatThrownBy(() -> sampler.outlook(partial -> {
                    sizes.add(partial.samples().size());
                    cancelled.set(sizes.size() == 2);
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(sizes).containsExactly(32, 64);
    }

    @Test
    void aClearCaseTakesFewSamplesAndANearOneAll() {
        Sampler clear = new Sampler(job("'deadline':'1000 h'", PACE), () -> false);
        // The 80th percentile is 157.6 h.
        Sampler near = new Sampler(job("'deadline':'155 h'", PACE), () -> false);

        assertThat(clear.reaches(SampleResult::onTime, 0.8)).isTrue();
        assertThat(clear.taken()).isEqualTo(32);
        assertThat(near.reaches(SampleResult::onTime, 0.8)).isFalse();
        assertThat(near.taken()).isEqualTo(Sampler.SAMPLES);
    }

    @Test
    void aVeryLargeDesignUsesFewerSamplesAndStillFindsItsDriver() {
        List<String> pools = IntStream.range(0, 200)
                .mapToObj(index -> pool("p" + index, 1, ""))
                .toList();
        List<String> works = IntStream.range(0, 200)
                .mapToObj(index -> training(
                        "w" + index, "p" + index, index == 177 ? 14_400 : 14.4, QUIET + ",'ranges':{" + PACE + "}"))
                .toList();

        Outlook outlook = Sampler.outlookOf(analyse("", pools, List.of(), works));

        assertThat(outlook.reduced()).isTrue();
        assertThat(new OutlookWords(outlook).method()).contains("fewer than usual");
        assertThat(outlook.samples().size()).isLessThan(Sampler.SAMPLES);
        assertThat(outlook.drivers().get(0).unknown().item().id()).isEqualTo("w177");
    }

    private static <T> List<T> shuffled(List<T> items, Random random) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }
}
