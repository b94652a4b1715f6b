package feedline.rules;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.design.Design;
import feedline.quantity.Limit;
import feedline.trial.Evaluator;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkLimitTest {
    private static final String EXCUSE = "too large to test every fix";

    private final Rulebook rulebook = RuleCases.ENGINE.rulebook();

    private Finding pricedWithin(long work, String rule, Design design) {
        List<Finding> findings = new FixPricing(
                        rulebook, Designs.analysis(design), Evaluator.limited(rulebook.kinds(), () -> false, work))
                .priced(List.of(rulebook.rule(rule)));
        assertThat(findings).hasSize(1);
        return findings.get(0);
    }

    @Test
    void onceItIsSpentAFindingSaysWhyItHasNoFix() {
        Design starved = Designs.onStore(Designs.h100s(8), Designs.lustre(125, 16), Designs.IMAGES);

        Finding early = pricedWithin(Limit.FIX_TRIALS.most(), "gpu-starved", starved);
        Finding late = pricedWithin(-1, "gpu-starved", starved);

        assertThat(early.fixes()).isNotEmpty();
        assertThat(early.concern().detail()).doesNotContain(EXCUSE);
        assertThat(late.fixes()).isEmpty();
        assertThat(late.concern().detail()).contains(EXCUSE);
    }

    @Test
    void anOpportunityThatWasNotTriedIsNamed() {
        Design resumable = Designs.onBlob(Designs.h100s(1), Designs.IMAGES);

        assertThat(pricedWithin(Limit.FIX_TRIALS.most(), "spot-opportunity", resumable)
                        .fixes())
                .hasSize(1);
        assertThat(pricedWithin(-1, "spot-opportunity", resumable).message())
                .contains("1 possible saving not tested", EXCUSE, "gpus would cost less on Spot");
    }
}
