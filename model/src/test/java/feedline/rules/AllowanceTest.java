package feedline.rules;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.Analysis;
import feedline.quantity.Limit;
import org.junit.jupiter.api.Test;

class AllowanceTest {
    private static final String EXCUSE = "too large for every fix to be tried";

    private final Rulebook rulebook = RuleCases.ENGINE.rulebook();
    private final Analysis starved =
            Designs.analysis(Designs.onStore(Designs.h100s(8), Designs.lustre(125, 16), Designs.IMAGES));
    private final Finding finding = rulebook.certain(starved)
            .filter(found -> found.rule().about().id().equals("gpu-starved"))
            .findFirst()
            .orElseThrow();

    @Test
    void onceItIsSpentAFindingSaysWhyItHasNoFix() {
        Allowance allowance = new Allowance();
        FixPricing pricing = new FixPricing(rulebook, starved, () -> false, allowance);
        Finding early = pricing.priced(finding);
        // Its two components, two links and one workload.
        for (long items = 0; items <= Limit.FIX_TRIALS.most(); items += 5) {
            allowance.spendOn(starved);
        }
        Finding late = pricing.priced(finding);

        assertThat(early.fixes()).isNotEmpty();
        assertThat(early.concern().detail()).doesNotContain(EXCUSE);
        assertThat(late.fixes()).isEmpty();
        assertThat(late.concern().detail()).contains(EXCUSE);
    }
}
