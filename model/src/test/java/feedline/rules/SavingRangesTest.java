package feedline.rules;

import static feedline.optimize.Problems.ENGINE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.engine.Sample;
import feedline.optimize.Problems;
import feedline.outlook.Percentiles;
import java.util.List;
import org.junit.jupiter.api.Test;

class SavingRangesTest {
    /** At 100 items a second this is 1,000 hours of one VM, at $6.98 each. */
    private static Design scoring(String pace) {
        return Problems.read("""
                'components': [{'id': 'gpus', 'kind': 'azure.vm-pool', 'size': 'Standard_NC40ads_H100_v5', 'count': 1, 'failureRate': 0}],
                'workloads': [{'id': 'score', 'kind': 'batch', 'items': 360000000, 'itemsPerSecondPerVm': %s}]""".formatted(pace));
    }

    private static Finding ranged(Design before, Design after) {
        Analysis was = Analysis.of(ENGINE.kinds(), before);
        double change = Analysis.of(ENGINE.kinds(), after)
                .bill()
                .total()
                .subtract(was.bill().total())
                .doubleValue();
        Fix fix = new Fix(new Edit("Change", design -> after), was.currency(), change, null, 1, true, "", false);
        Finding finding = new Finding(
                ENGINE.rulebook().rule("gpu-starved"), Concern.of("Title", "Detail.", List.of()), null, List.of(fix));
        return new SavingRanges(was, () -> false).addedTo(List.of(finding)).get(0);
    }

    @Test
    void aSavingThatRestsOnAGuessHasARangeAndABreakEvenValue() {
        // A sure 150 a second costs $4,653, against $13,960 at 50 and $3,490 at 200.
        Finding finding = ranged(scoring("100, 'ranges': {'itemsPerSecondPerVm': [50, 200]}"), scoring("150"));
        Percentiles range = finding.fixes().get(0).savingRange();

        assertThat(range.p10()).isCloseTo(3490 - 4653, withinPercentage(5));
        assertThat(range.p90()).isCloseTo(13_960 - 4653, withinPercentage(5));
        assertThat(finding.concern().detail())
                .contains("no longer saves money", "is above 150", "the estimate uses 100");
        assertThat(finding.fixes().get(0).effect()).startsWith("saves about $2,300 · likely from $1,200 more to $9,");
    }

    @Test
    void aGuessThatBothDesignsShareIsDrawnOnceForBoth() {
        // Half the bill is saved at any pace. Separate draws would show a loss in some samples.
        Design before = scoring("100, 'ranges': {'itemsPerSecondPerVm': [50, 200]}");
        Design after = Problems.read("""
                'discount': 0.5,
                'components': [{'id': 'gpus', 'kind': 'azure.vm-pool', 'size': 'Standard_NC40ads_H100_v5', 'count': 1, 'failureRate': 0}],
                'workloads': [{'id': 'score', 'kind': 'batch', 'items': 360000000, 'itemsPerSecondPerVm': 100, 'ranges': {'itemsPerSecondPerVm': [50, 200]}}]""");
        Finding finding = ranged(before, after);

        assertThat(finding.fixes().get(0).savingRange().p10()).isCloseTo(3490 / 2.0, withinPercentage(5));
        assertThat(finding.concern().detail()).isEqualTo("Detail.");
    }

    @Test
    void theVisionCampaignsFirstFixRestsOnLustresOpens() {
        Fix first = ENGINE.assessFully(
                        Sample.of("vision-campaign").open(ENGINE.files()).first())
                .findings()
                .get(0)
                .fixes()
                .get(0);

        assertThat(first.savingRange().p10()).isPositive().isLessThan(-first.costChange() / 2);
        assertThat(first.savingRange().p90()).isGreaterThan(-first.costChange() * 2);
    }

    @Test
    void aSureSavingHasNoRange() {
        assertThat(ranged(scoring("100"), scoring("150")).fixes().get(0).effect())
                .isEqualTo("saves $2,330");
    }
}
