package feedline.explore.options;

import static feedline.explore.options.OptionCases.batch;
import static feedline.explore.options.OptionCases.cost;
import static feedline.explore.options.OptionCases.option;
import static feedline.explore.options.OptionCases.optionsOf;
import static feedline.explore.options.OptionCases.serving;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.analysis.Analysis;
import feedline.analysis.Designs;
import feedline.trial.Evaluator;
import feedline.trial.Requirements;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class BreakEvensTest {
    private static BreakEvens.Crossing change(String design) {
        return BreakEvens.of(optionsOf(design), () -> false).nearest().orElseThrow();
    }

    @Test
    void tokensCostAsMuchAsServersAtTheStatedVolume() {
        // Short answers to prompts that are almost all cached leave the pool room, so its cost stays level.
        String design = serving("", "", ",'cachedShare':0.99,'inputTokens':2000,'outputTokens':20");
        BreakEvens.Crossing change = change(design);
        Options there = optionsOf(
                design.replace("'requestsPerSecond':1,", "'requestsPerSecond':" + change.volume() / 86_400 + ","));

        assertThat(List.of(change.below(), change.above())).containsExactly(OptionKind.PER_TOKEN, OptionKind.COMMITTED);
        assertThat(change.volume())
                .isCloseTo(
                        cost(optionsOf(design), OptionKind.COMMITTED).inAll() / (365 * 2020 * 0.71 / 1e6),
                        withinPercentage(0.01));
        assertThat(cost(there, OptionKind.PER_TOKEN).inAll())
                .isCloseTo(cost(there, OptionKind.COMMITTED).inAll(), withinPercentage(0.01))
                .isCloseTo(change.cost(), withinPercentage(0.01));
    }

    @Test
    void aCommitmentAtFortyPercentOffPaysFromSixtyPercentUse() {
        BreakEvens.Crossing change = change(batch("", ""));
        Options there =
                optionsOf(batch("", "").replace("6307200", String.valueOf(Math.round(change.volume() / 2 * 3600))));

        assertThat(List.of(change.below(), change.above())).containsExactly(OptionKind.ON_DEMAND, OptionKind.COMMITTED);
        assertThat(change.volume()).isCloseTo(0.6 * 4 * 8760, withinPercentage(0.5));
        assertThat(cost(there, OptionKind.ON_DEMAND).inAll())
                .isCloseTo(cost(there, OptionKind.COMMITTED).inAll(), withinPercentage(0.05));
    }

    @Test
    void theCurvesPassThroughTheOptionsAsDrawnAndPoolsGrowWithTheLoad() {
        Options options = optionsOf(serving("", "", ""));
        BreakEvens curves = BreakEvens.of(options, () -> false);
        BreakEvens.Point own = curves.points().stream()
                .filter(point -> point.volume() == curves.drawn())
                .findFirst()
                .orElseThrow();

        assertThat(curves.drawn()).isCloseTo(86_400, within(0.01));
        options.ranked()
                .forEach(option -> assertThat(own.costOf(option.way()))
                        .isEqualTo(option.knownCost().inAll()));
        assertThat(curves.points()).extracting(BreakEvens.Point::volume).isSorted();
        Analysis busier = new Volumes(new Evaluator(Designs.ENGINE.kinds()), options.analysis())
                .times(40)
                .orElseThrow();
        assertThat(busier.topology().pool("p").vms()).isGreaterThan(2);
        assertThat(Requirements.faultInWork(busier)).isEmpty();
    }

    @Test
    void workThatNeverPausesHasNoOtherVolume() {
        assertThat(BreakEvens.of(
                                optionsOf(batch("", "").replace("'kind':'batch'", "'kind':'batch','continuous':true")),
                                () -> false)
                        .words())
                .isEmpty();
    }
}
