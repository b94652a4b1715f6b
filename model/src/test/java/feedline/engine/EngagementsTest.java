package feedline.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import feedline.analysis.Analysis;
import feedline.analysis.Designs;
import feedline.analysis.flow.Cause;
import feedline.cloud.azure.kinds.compute.Offer;
import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.explore.assumptions.Assumption;
import feedline.explore.assumptions.Assumptions;
import feedline.explore.sweep.Alternative;
import feedline.explore.sweep.Alternatives;
import feedline.kind.role.Stage;
import feedline.outlook.Driver;
import feedline.outlook.Outlook;
import feedline.outlook.Sampler;
import feedline.quantity.Figure;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import feedline.rules.Assessment;
import feedline.rules.Finding;
import feedline.rules.Severity;
import feedline.summary.Headline;
import feedline.summary.Results;
import feedline.summary.Stat;
import feedline.trial.DesignItem;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The questions that each sample is there to answer. */
@Tag("slow")
class EngagementsTest {
    private static final Engine ENGINE = Engine.standard();

    static List<Sample> samples() {
        return Sample.ALL;
    }

    private static Design open(String id) {
        return Sample.of(id).open(ENGINE.files()).first();
    }

    private static Analysis analysed(Design design) {
        return Analysis.of(ENGINE.kinds(), design);
    }

    private static Stat stat(List<Stat> stats, String label) {
        return stats.stream()
                .filter(stat -> stat.label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void everySampleIsFullyPricedAndCanBeDeployed(Sample sample) {
        Assessment assessment = ENGINE.assessFully(sample.open(ENGINE.files()).first());

        assertThat(assessment.analysis().bill().unpriced()).isEmpty();
        assertThat(assessment.findings()).extracting(Finding::severity).doesNotContain(Severity.ERROR);
    }

    @Test
    void theVisionCampaignStaysStarvedUntilItsFilesArePacked() {
        Design drawn = open("vision-campaign");
        Design grown = drawn.with(drawn.component("scratch").with(LustreKind.CAPACITY, Quantity.of(768, Unit.TIB)));
        Analysis before = analysed(drawn);
        Analysis fixed = analysed(
                ENGINE.fix(drawn, ENGINE.rulebook().rule("gpu-starved")).design());

        // 50,000 opens of the 102,400 that 256 GPUs want.
        assertThat(before.work("train").job().fed().value()).isCloseTo(50_000 / 102_400.0, within(1e-9));
        assertThat(analysed(grown).work("train").bottleneck().cause()).isEqualTo(Cause.REQUESTS);
        assertThat(fixed.work("train").job().fed().value()).isEqualTo(1);
        assertThat(fixed.bill().total()).isLessThan(before.bill().total().multiply(new BigDecimal("0.6")));
    }

    @Test
    void theVisionCampaignSaysWhenItStartsAndWhatForgettingLustreCosts() {
        Results results = new Results(analysed(open("vision-campaign")));

        // 400 TiB at 1.25 GB/s and then at 7.5, and five minutes for the VMs.
        assertThat(stat(results.ofWork("train"), "Starts after").figure().value())
                .isCloseTo(351_843.7 + 58_640.6 + 300, within(0.1));
        // 442,368 GiB × $0.000114 × 730 h.
        assertThat(stat(results.ofComponent("scratch"), "A month, if left running")
                        .figure()
                        .value())
                .isCloseTo(36_813.86, within(0.01));
    }

    @Test
    void theAssumedRateOfOpensIsTheVisionCampaignsWeightiestGuess() {
        Outlook outlook = Sampler.outlookOf(analysed(open("vision-campaign")));
        List<Assumption> ranked = Assumptions.of(outlook);

        assertThat(ranked.get(0))
                .extracting(Assumption::owner, Assumption::key)
                .containsExactly(new DesignItem(DesignItem.Sort.COMPONENT, "scratch"), "opensPerSecond");
        // Training takes 44.9 days and the import 7.6 hours at 50,000 opens a second, and 2.994 times that at 16,700.
        Driver opens = outlook.drivers().get(0);
        assertThat((opens.atLow().finishHours() - opens.estimate().finishHours()) / 24)
                .isCloseTo(45.2 * 1.994, within(0.3));
        assertThat(ranked).extracting(Assumption::key).doesNotContain("epochs", "count", "evictionRate");
    }

    @Test
    void theAgencyFitsOnOneMachineSpendsMostOnServingAndSurvivesALostReplica() {
        Analysis analysis = analysed(open("state-agency"));

        assertThat(analysis.work("tune").work().plan().outline().memory().fits())
                .isTrue();
        assertThat(analysis.costByStage().get(Stage.SERVE))
                .isGreaterThan(analysis.bill().total().doubleValue() * 0.75);
        assertThat(stat(new Results(analysis).ofWork("assistant"), "With one replica down")
                        .note())
                .isEqualTo("meets the targets");
        assertThat(Headline.of(analysis).total().note()).isEqualTo("budget $900k");
    }

    @Test
    void theStartUpLearnsTheLeastItNeedsAndWhatEachGpuCosts() {
        Alternatives alternatives =
                Alternatives.of(ENGINE.rulebook(), analysed(open("nightly-scoring")), "scorers", () -> false);

        // Two million items at 12 a second take 46.3 VM-hours, and a night has six.
        assertThat(alternatives.rows())
                .extracting(Alternative::label)
                .contains("8 VMs, the fewest that meet the requirements");
        assertThat(alternatives.rows())
                .filteredOn(row -> row.label().equals("6 VMs"))
                .singleElement()
                .extracting(Alternative::shortfall)
                .asString()
                .startsWith("a run of ")
                .endsWith("and may take 6 h");
        Alternative t4 = alternatives.rows().stream()
                .filter(row -> row.label().endsWith("NC4as T4 v3"))
                .findFirst()
                .orElseThrow();
        assertThat(t4.breakEven().value()).isCloseTo(0.275466 / 3.216384, within(1e-6));
        assertThat(t4.remark()).endsWith("at an assumed throughput");
        // A T4's speed is estimated from its data sheet, and an H100 NVL's is 0.77 of an H100 SXM's.
        assertThat(t4.speedUp().value()).isCloseTo(Math.sqrt(65.0 / 989 * 320 / 3350) / 0.77, within(1e-3));
        assertThat(t4.unitCosts().get(0).value())
                .isLessThan(alternatives.rows().get(0).unitCosts().get(0).value());
    }

    @Test
    void aCommitmentPastTheHorizonShowsInTheHeadlineAndTheComparison() {
        Design drawn = open("vision-campaign");
        Alternative reserved = Alternatives.of(ENGINE.rulebook(), analysed(drawn), "gpus", () -> false).rows().stream()
                .filter(row -> row.label().equals(Offer.RESERVED_1Y.label()))
                .findFirst()
                .orElseThrow();

        // 32 VMs at $551,221.
        assertThat(reserved.remark()).endsWith("commits $17.6M");
        assertThat(Headline.of(analysed(reserved.edit().apply(drawn))).total().note())
                .isEqualTo("commits $17.6M");
    }

    @Test
    void aDiscountIsTypedAsPeopleSayIt() {
        assertThat(Stream.of("12", "12%", "0.12")
                        .map(typed -> Settings.DISCOUNT.type().parse(typed, 0.0)))
                .containsOnly(0.12);
    }

    @Test
    void spotStopsPayingWhereLostWorkMakesUpForItsPrice() {
        Design design = Designs.read("'components':[" + Designs.pool("a", 4, "") + "],'workloads':["
                + Designs.training("t", "a", 576, "") + "]");
        double rate = Alternatives.of(ENGINE.rulebook(), analysed(design), "a", () -> false)
                .spotStopsPaying()
                .value();

        // Ten unsaved hours on four VMs must take 5.405 times as long: $98.32 against $18.17, each with its disk.
        double perHour = 4 * rate;
        assertThat(Math.exp(perHour / 6) * Math.expm1(10 * perHour) / (10 * perHour))
                .isCloseTo(5.405, within(0.05));
    }

    @Test
    void theBusyShareLeadsToTheWaitForData() {
        assertThat(labelsUnder(Headline.of(analysed(open("vision-campaign")))
                        .gpusBusy()
                        .figure()))
                .contains("Waiting for data", "Data demand met");
    }

    private static Stream<String> labelsUnder(Figure figure) {
        return Stream.concat(
                Stream.of(figure.label()), figure.operands().stream().flatMap(EngagementsTest::labelsUnder));
    }
}
