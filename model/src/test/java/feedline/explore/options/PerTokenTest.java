package feedline.explore.options;

import static feedline.explore.options.OptionCases.cost;
import static feedline.explore.options.OptionCases.meter;
import static feedline.explore.options.OptionCases.option;
import static feedline.explore.options.OptionCases.optionsOf;
import static feedline.explore.options.OptionCases.serving;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import feedline.analysis.Designs;
import feedline.design.Design;
import feedline.kind.Charge;
import feedline.kind.demand.HostedModelKind;
import feedline.kind.pool.PoolProperties;
import java.util.List;
import org.junit.jupiter.api.Test;

class PerTokenTest {
    private static final double MILLIONS = 8760.0 * 3600 * 1500 / 1e6;

    private static double tokens(Options options) {
        return meter(options, OptionKind.PER_TOKEN, HostedModelKind.METER);
    }

    @Test
    void theSameRequestsArePaidByTheTokenAndThePoolGoes() {
        Options options = optionsOf(serving("'customLines':[{'name':'Support','amount':500,'per':'once'}],", "", ""));

        assertThat(cost(options, OptionKind.PER_TOKEN).total().value()).isCloseTo(MILLIONS * 0.71 + 500, within(0.01));
    }

    @Test
    void aServiceThatStartsLatePaysFromThen() {
        Option.Cost cost =
                cost(optionsOf(serving("'horizon':'2 years',", "", ",'start':'15 months'")), OptionKind.PER_TOKEN);

        assertThat(cost.byYear().get(0)).isZero();
        assertThat(cost.byYear().get(1)).isCloseTo(0.75 * MILLIONS * 0.71, within(0.01));
    }

    @Test
    void dataStaysWhereTheDesignKeepsIt() {
        String sweden = "'region':'swedencentral',";

        assertThat(tokens(optionsOf(serving(sweden + "'profile':'regulated',", "", ""))))
                .isCloseTo(MILLIONS * 0.781, within(0.01));
        assertThat(tokens(optionsOf(serving(sweden + "'allowedRegions':['swedencentral'],", "", ""))))
                .isCloseTo(MILLIONS * 0.859, within(0.01));
    }

    @Test
    void aModelThatIsNotSoldNeedsOneToBePicked() {
        String qwen = serving("", "", "").replace("Llama 3.3 70B", "Qwen3 32B");
        Options picked = optionsOf("'tokenModel':'gpt-oss 120B'," + qwen);

        assertThat(option(optionsOf(qwen), OptionKind.PER_TOKEN).reason())
                .isEqualTo("Qwen3 32B has no price per token in East US 2");
        assertThat(option(optionsOf(qwen), OptionKind.PER_TOKEN).notes())
                .singleElement()
                .asString()
                .contains("Model per token");
        assertThat(tokens(picked)).isCloseTo(MILLIONS * (2 * 0.15 + 0.6) / 3, within(0.01));
        assertThat(option(picked, OptionKind.PER_TOKEN).notes())
                .contains("gpt-oss 120B replaces Qwen3 32B, so test its answers first.");
        assertThat(tokens(optionsOf(serving("'tokenModel':'gpt-oss 120B',", "", ""))))
                .isCloseTo(MILLIONS * 0.71, within(0.01));
    }

    @Test
    void itIsNeverRecommendedForATunedModel() {
        String tuning = serving("", "", "")
                .replace(
                        "'workloads':[",
                        "'workloads':[{'id':'t','kind':'llm-training','on':'q','model':'Llama 3.3 70B','method':'lora','tokens':1000000},")
                .replace("'components':[", "'components':[{'id':'q'," + Designs.IDEAL + "},");

        for (String tuned : List.of(tuning, serving("'tunedModel':true,", "", ""))) {
            Options options = optionsOf(tuned);
            assertThat(options.ranked().get(0).way()).isEqualTo(OptionKind.PER_TOKEN);
            assertThat(options.recommended()).map(Option::way).contains(OptionKind.COMMITTED);
            assertThat(options.reasons())
                    .anySatisfy(reason -> assertThat(reason)
                            .startsWith("Paying per token would cost")
                            .endsWith("but it cannot run the tuned Llama 3.3 70B."));
        }
        assertThat(optionsOf("'tunedModel':false," + tuning).recommended())
                .map(Option::way)
                .contains(OptionKind.PER_TOKEN);
    }

    @Test
    void usersCallTheHostedModelAndOtherServicesKeepASmallerPool() {
        Options options = optionsOf(
                "'components':[{'id':'u','kind':'users','people':1000,'requestsPerDay':10,'pattern':'constant'},"
                        + OptionCases.POOL.formatted("").replace("'count':2", "'count':6")
                        + ",{'id':'h','kind':'azure.hosted-model'}],"
                        + "'links':[{'from':'u','to':'p','kind':'request','calls':2},{'from':'p','to':'h','kind':'overflow','workload':'chat'}],"
                        + "'workloads':[" + OptionCases.CHAT.formatted("")
                        + ",{'id':'embed','kind':'serving','on':'p'}]");
        Design design = option(options, OptionKind.PER_TOKEN).design().orElseThrow();

        assertThat(tokens(options)).isCloseTo(20_000.0 * 365 * 1500 / 1e6 * 0.71, within(0.01));
        assertThat(design.componentIds()).containsExactly("u", "p", "chat-per-token");
        assertThat(design.workloadIds()).containsExactly("embed");
        assertThat(design.component("p").get(PoolProperties.COUNT)).isEqualTo(2);
        assertThat(meter(options, OptionKind.PER_TOKEN, Charge.COMPUTE)).isLessThan(0.2 * 2 * 8760 * 13.96);
        assertThat(option(options, OptionKind.PER_TOKEN).willDo()).isTrue();
    }
}
