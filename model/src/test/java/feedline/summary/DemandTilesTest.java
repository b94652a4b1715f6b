package feedline.summary;

import static feedline.analysis.Designs.link;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import feedline.analysis.Analysis;
import feedline.analysis.Designs;
import feedline.drawing.diagram.Diagram.Tone;
import feedline.outlook.Sampler;
import java.util.List;
import org.junit.jupiter.api.Test;

class DemandTilesTest {
    /** Each VM answers 200 a second, in 50 ms. */
    private static final String SERVICE = "{'id':'chat','kind':'serving','on':'gpus','requestsPerSecond':%d%s}";

    private static List<HeadlineTile> tiles(int vms, String... workloads) {
        return Headline.of(Designs.analyse("", List.of(Designs.pool("gpus", vms, "")), List.of(), List.of(workloads)))
                .tiles();
    }

    @Test
    void aServiceLeadsWithItsResponseAndItsLoadWithOneReplicaDown() {
        List<HeadlineTile> tiles = tiles(4, SERVICE.formatted(420, ",'latencyP95Target':'2 s'"));

        assertThat(tiles).extracting(HeadlineTile::key).containsExactly("response", "load", "total", "idle");
        assertThat(tiles.get(0).withBasis().note()).isEqualTo("within the 2 s target; 95th percentile");
        assertThat(tiles.get(1).stat().figure().value()).isCloseTo(0.7, within(1e-9));
        assertThat(tiles.get(1).stat().tone()).isEqualTo(Tone.GOOD);
    }

    @Test
    void aMissedTargetOrALostReplicaIsNeverGreen() {
        List<HeadlineTile> slow = tiles(4, SERVICE.formatted(420, ",'latencyP95Target':'2 s','latencyTarget':'10 ms'"));

        assertThat(slow.get(0).stat().note()).isEqualTo("the mean is over the 10 ms target");
        assertThat(slow.subList(0, 2)).allMatch(tile -> tile.stat().tone() == Tone.BAD);
        assertThat(tiles(2, SERVICE.formatted(300, "")).get(1).stat().tone()).isEqualTo(Tone.WARNING);
        assertThat(tiles(1, SERVICE.formatted(10, "")).get(1).stat().tone()).isEqualTo(Tone.WARNING);
    }

    @Test
    void aResponseThatMayWellMissItsTargetIsNotGreen() {
        Stat risky = responseWithRisk(700, "[650,1200]");
        assertThat(risky.tone()).isEqualTo(Tone.WARNING);
        assertThat(risky.note()).endsWith("% chance of meeting the targets");
        assertThat(responseWithRisk(100, "[90,110]").note()).isEqualTo("within the 2 s target");
    }

    @Test
    void aServiceWithNoTargetHasAChanceOfHandlingItsLoad() {
        String service = SERVICE.formatted(100, ",'ranges':{'requestsPerSecond':[90,110]}");
        Analysis analysis = Designs.analyse("", List.of(Designs.pool("gpus", 4, "")), List.of(), List.of(service));

        assertThat(new OutlookWords(new Sampler(analysis, () -> false).firstLook()).chancesInBrief())
                .isEqualTo("over 90% within capacity");
    }

    /** Four VMs answer at most 800 a second. */
    private static Stat responseWithRisk(int requests, String range) {
        String service =
                SERVICE.formatted(requests, ",'latencyP95Target':'2 s','ranges':{'requestsPerSecond':" + range + "}");
        Analysis analysis = Designs.analyse("", List.of(Designs.pool("gpus", 4, "")), List.of(), List.of(service));
        return Headline.withRisk(Headline.of(analysis).tiles().get(0), new Sampler(analysis, () -> false).firstLook());
    }

    @Test
    void overflowCapsTheLoadSoItsShareIsShown() {
        HeadlineTile load = Headline.of(Designs.analyse(
                        "",
                        List.of(Designs.pool("gpus", 4, ""), "{'id':'api','kind':'azure.hosted-model'}"),
                        List.of(link("gpus", "overflow", "api")),
                        List.of(SERVICE.formatted(800, ",'headroom':0.25"))))
                .tiles()
                .get(1);

        // Each replica takes 150 a second: 600 of the 800 with four, and 450 with three.
        assertThat(load.basis()).isEqualTo("25% overflows with all 4 running");
        assertThat(load.stat().note()).isEqualTo("with one replica down; 44% overflows");
    }

    @Test
    void trainingAndThenServingShowsBoth() {
        assertThat(tiles(2, Designs.training("train", "gpus", 1, ""), SERVICE.formatted(10, ",'after':'train'")))
                .extracting(HeadlineTile::key)
                .containsExactly("finish", "response", "load", "total", "idle");
    }

    @Test
    void aHostedModelLeadsWithItsRequestsAndTheirCost() {
        List<HeadlineTile> tiles = Headline.of(Designs.analyse(
                        "",
                        List.of("{'id':'staff','kind':'users'}", "{'id':'api','kind':'azure.hosted-model'}"),
                        List.of(link("staff", "request", "api")),
                        List.of()))
                .tiles();

        assertThat(tiles).extracting(HeadlineTile::key).containsExactly("requests", "each", "total");
        assertThat(tiles.get(1).stat().figure().value()).isCloseTo(1500 * 0.71 / 1000, within(1e-9));
    }
}
