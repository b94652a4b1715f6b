package feedline.optimize;

import static feedline.optimize.Problems.ENGINE;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.optimize.explain.Outcome;
import feedline.optimize.explain.OutcomeText;
import feedline.optimize.space.Candidate;
import feedline.optimize.space.Goal;
import feedline.optimize.space.Watcher;
import feedline.outlook.Chances;
import feedline.outlook.Sampler;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ConfidenceTest {
    private static final Optimizer OPTIMIZER = new Optimizer(ENGINE.rulebook());

    /** Two and a half standard errors of 384 samples. */
    private static final double SAMPLING_ERROR = 0.05;

    /**
     * 360 million items at 100 a second are 1,000 VM-hours, so ten VMs are in time by the estimate. The pace has a
     * 20th percentile of 100 × 0.5^(0.842 / 1.282) = 63.4, which needs 16 VMs, and a 5th of 41.1, which needs 25.
     */
    private static Design scoring(String pace, double confidence) {
        return Problems.read("""
                'deadline': '101 h', 'confidence': %s,
                'components': [{'id': 'gpus', 'kind': 'azure.vm-pool', 'size': 'Standard_NC40ads_H100_v5', 'count': 1, 'failureRate': 0, 'locked': ['size']}],
                'workloads': [{'id': 'score', 'kind': 'batch', 'items': 360000000, 'itemsPerSecondPerVm': %s}]""".formatted(confidence, pace));
    }

    private static int vmsFor(Design design) {
        return OPTIMIZER
                .best(design, Goal.LEAST_COST, Watcher.NONE)
                .best()
                .orElseThrow()
                .analysis()
                .topology()
                .pool("gpus")
                .vms();
    }

    @Test
    void thePoolGrowsWithTheConfidenceOnlyWhereSomethingIsUncertain() {
        assertThat(vmsFor(scoring("100", 0.95))).isEqualTo(10);
        assertThat(vmsFor(scoring("100, 'ranges': {'itemsPerSecondPerVm': [50, 200]}", 0.8)))
                .isEqualTo(16);
        assertThat(vmsFor(scoring("100, 'ranges': {'itemsPerSecondPerVm': [50, 200]}", 0.95)))
                .isEqualTo(25);
    }

    @Test
    void whereNoDesignIsSureEnoughItGivesTheBestChance() {
        // Twelve VMs are in time from a pace of 82.7, which is 0.35 standard deviations below the median: 64%.
        Outcome outcome = OPTIMIZER.optimize(
                scoring("100, 'ranges': {'itemsPerSecondPerVm': [50, 200]}", 0.8),
                Goal.LEAST_COST.withMostVms(12),
                Watcher.NONE);

        assertThat(outcome.best()).isEmpty();
        assertThat(outcome.found().analysis().topology().pool("gpus").vms()).isEqualTo(12);
        assertThat(outcome.chancesOf(outcome.found()).least()).isBetween(0.62, 0.66);
        assertThat(OutcomeText.of(outcome))
                .contains("The required confidence cannot be reached", "% chance on time, where 80% is required");
    }

    @Test
    void aCheaperRunnerUpThatIsTooRiskyDoesNotQualify() {
        Outcome outcome = OPTIMIZER.optimize(
                scoring("100, 'ranges': {'itemsPerSecondPerVm': [50, 200]}", 0.8), Goal.LEAST_COST, Watcher.NONE);

        assertThat(outcome.runnersUp())
                .filteredOn(rival -> rival.label().contains("15 ×"))
                .singleElement()
                .satisfies(rival -> {
                    assertThat(rival.qualifies()).isFalse();
                    assertThat(rival.reason()).contains("where 80% is required");
                });
    }

    @Test
    void whatItReturnsMeetsTheConfidenceUnderAnotherSeed() {
        int tested = 0;
        for (int seed = 0; seed < 12; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Problems.Problem problem = new Problems(random.nextLong()).any();
            Candidate drawn = new Candidate(Analysis.of(ENGINE.kinds(), problem.drawn()));
            double confidence = 0.7 + 0.25 * random.nextDouble();
            Design design =
                    drawn.design().withSettings(drawn.design().settings().with(Settings.CONFIDENCE, confidence));
            Goal goal = seed % 2 == 0 && drawn.hasJobs()
                    ? problem.goal(Goal.Aim.LEAST_COST).withDeadline(Quantity.of(1.2 * drawn.hours(), Unit.HOUR))
                    : problem.goal(Goal.Aim.LEAST_TIME).withBudget(1.1 * drawn.cost());
            Outcome outcome = OPTIMIZER.best(design, goal, Watcher.NONE);
            if (outcome.best().isPresent()) {
                Analysis best = outcome.found().analysis();
                Sampler.Options fresh = Sampler.Options.of(best).withSeed(77).meeting(outcome.requirements());
                Chances chances = Chances.of(new Sampler(best, fresh, () -> false).odds());
                assertThat(chances.least()).as(problem.text()).isGreaterThan(confidence - SAMPLING_ERROR);
                tested += chances.least() < 1 ? 1 : 0;
            }
        }
        assertThat(tested).as("results that could miss a limit").isGreaterThan(2);
    }
}
