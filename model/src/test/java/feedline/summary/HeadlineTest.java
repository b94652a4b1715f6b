package feedline.summary;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.drawing.diagram.Diagram.Tone;
import feedline.engine.Engine;
import feedline.engine.Sample;
import feedline.outlook.Outlook;
import feedline.outlook.Sampler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadlineTest {
    private static final Engine ENGINE = Engine.standard();
    private static final Design CAMPAIGN =
            Sample.of("vision-campaign").open(ENGINE.files()).first();

    @ParameterizedTest
    @CsvSource({
        "1e9, 1e9, budget, false, NEUTRAL",
        "100, 1e9, over the budget of $100, false, BAD",
        "1e9, 200, over the budget of $200, true, BAD"
    })
    void theTotalNamesWhicheverBudgetIsExceeded(
            double budget, double monthly, String start, boolean aMonth, Tone tone) {
        Stat total = headline(CAMPAIGN.withSettings(
                        CAMPAIGN.settings().with(Settings.BUDGET, budget).with(Settings.MONTHLY_BUDGET, monthly)))
                .total();

        assertThat(total.note()).startsWith(start);
        assertThat(total.note().contains("a month")).isEqualTo(aMonth);
        assertThat(total.tone()).isEqualTo(tone);
    }

    @ParameterizedTest
    @CsvSource({"1 day, misses, BAD", "900 days, deadline, NEUTRAL"})
    void theFinishIsSetAgainstTheDeadline(String deadline, String start, Tone tone) {
        Stat finish = headline(CAMPAIGN.withSettings(CAMPAIGN.settings()
                        .with(Settings.DEADLINE, Settings.DEADLINE.type().parse(deadline, null))))
                .finish();

        assertThat(finish.note()).startsWith(start);
        assertThat(finish.tone()).isEqualTo(tone);
    }

    @Test
    void aRecurringJobHasALikelyRangeAndItsTotalIsSetAgainstTheMonthlyBudget() {
        Design design = Sample.of("nightly-scoring").open(ENGINE.files()).first();
        Analysis analysis = ENGINE.rulebook().assess(design).analysis();
        Headline headline = Headline.of(analysis);
        Outlook outlook = new Sampler(analysis, () -> false).firstLook();

        LikelyRange run = LikelyRange.of(outlook, headline.finish()).orElseThrow();
        assertThat(run.words()).startsWith("slowest run ");
        assertThat(run.range().p90()).isGreaterThan(analysis.jobs().get(0).slowestRunHours());
        assertThat(run.limit()).isEqualTo(6);

        assertThat(headline.total().note()).startsWith("budget $6,000 a month; highest month $");
    }

    private static Headline headline(Design design) {
        return Headline.of(Analysis.of(ENGINE.kinds(), design));
    }
}
