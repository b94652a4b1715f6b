package feedline.guide;

import static feedline.guide.SomeAnswers.GUIDE;
import static feedline.guide.SomeAnswers.typed;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.Analysis;
import feedline.design.Component;
import feedline.optimize.space.Candidate;
import feedline.outlook.Chances;
import feedline.outlook.Sampler;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class SuggestionsTest {
    private static List<Suggestion> offered(String... answers) {
        List<Suggestion> all = new ArrayList<>();
        GUIDE.offer(typed(answers), () -> false, all::add);
        return all;
    }

    private static Candidate figures(Suggestion suggestion) {
        return new Candidate(suggestion.proposal().assessment().analysis());
    }

    @Test
    void bothDesignsMeetTheConfidenceUnderAnotherSeedAndTheSaferEndsSooner() {
        SplittableRandom random = new SplittableRandom(19);
        for (String work : List.of("work: train", "model: Llama 3.1 70B")) {
            int percent = random.nextInt(70, 91);
            List<Suggestion> both = offered(
                    work,
                    "confidence: " + percent + "%",
                    "deadline: " + random.nextInt(20, 70) + " days",
                    "tokens: " + random.nextInt(20, 90) + "B",
                    "epochs: " + random.nextInt(50, 200),
                    "dataset: 40 TiB");

            assertThat(both).extracting(Suggestion::title).containsExactly("Cheapest", "Safer");
            assertThat(figures(both.get(1)).hours())
                    .isLessThan(0.8 * figures(both.get(0)).hours());
            for (Suggestion each : both) {
                Analysis analysis = figures(each).analysis();
                Sampler fresh =
                        new Sampler(analysis, Sampler.Options.of(analysis).withSeed(77), () -> false);
                assertThat(Chances.of(fresh.odds()).onTime().orElseThrow()).isGreaterThan(percent / 100.0 - 0.05);
            }
        }
    }

    @Test
    void anEstimateThatIsInTimeButNotSureEnoughIsNotSound() {
        // 10 epochs of 10 TiB at 0.655 GB/s take 46.6 hours, at a pace that is only assumed.
        Proposal proposal = offered("work: train", "gpus: 8", "deadline: 52 h", "profile: prototype")
                .get(0)
                .proposal();

        assertThat(proposal.assessment().open())
                .noneMatch(finding -> finding.ruleId().equals("past-deadline"));
        assertThat(proposal.chances().onTime().orElseThrow()).isBetween(0.4, 0.79);
        assertThat(proposal.shortfalls()).singleElement().asString().contains("chance on time, where 80% is required");
    }

    @Test
    void aDesignThatFinishesSoonerIsAlsoAtLeastAsLikelyToMeetItsResponseTarget() {
        List<Suggestion> both =
                offered("model: Llama 3.3 70B", "people: 5000", "growth: 44%", "tokens: 40B", "horizon: 2 years");

        assertThat(both).extracting(Suggestion::title).containsExactly("Cheapest", "Safer");
        assertThat(both.get(0)
                        .proposal()
                        .design()
                        .component(Blueprint.SERVICE_POOL)
                        .get(Component.REASON))
                .contains("in case the load is higher");
        assertThat(figures(both.get(1)).hours()).isLessThan(figures(both.get(0)).hours());
        assertThat(both.get(1).proposal().chanceOfTargets().orElseThrow())
                .isGreaterThan(both.get(0).proposal().chanceOfTargets().orElseThrow());
    }

    @Test
    void aSaferServiceHasMoreVmsUnlessTheBudgetForbidsIt() {
        assertThat(offered("work: serve"))
                .extracting(each -> figures(each)
                        .analysis()
                        .topology()
                        .pool(Blueprint.SERVICE_POOL)
                        .vms())
                .containsExactly(2, 3);
        // One VM costs $61,100 a year.
        assertThat(offered("work: serve", "budget: 100000"))
                .noneMatch(each -> each.ground() == Suggestion.Ground.SAFER);
    }
}
