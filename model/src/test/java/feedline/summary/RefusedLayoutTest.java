package feedline.summary;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.Analysis;
import feedline.analysis.Designs;
import feedline.design.Design;
import feedline.design.Document;
import feedline.drawing.diagram.Diagram.Tone;
import feedline.export.disclosure.Audience;
import feedline.export.disclosure.ExportScope;
import feedline.export.proposal.words.TargetChecks;
import feedline.export.report.Reviews;
import feedline.rules.RuleCases;
import org.junit.jupiter.api.Test;

/** Three GPUs cannot divide a model's 64 attention heads, so the service never starts. */
class RefusedLayoutTest {
    private static Design design(int gpusEach, int requestsPerSecond) {
        return Designs.read("'components':[" + Designs.pool("p", 1, "") + "],'workloads':[{'id':'w','on':'p',"
                + "'kind':'llm-serving','model':'Llama 3.1 70B','latencyP95Target':'10 s','tensorParallel':"
                + gpusEach + ",'requestsPerSecond':" + requestsPerSecond + "}]");
    }

    @Test
    void theHeadlineShowsNoResponseAndNoLoad() {
        assertThat(DemandTiles.ofServices(Analysis.of(Designs.ENGINE.kinds(), design(4, 1))))
                .hasSize(2)
                .allMatch(tile -> tile.stat().tone() == Tone.GOOD);
        assertThat(DemandTiles.ofServices(Analysis.of(Designs.ENGINE.kinds(), design(3, 1))))
                .hasSize(2)
                .allMatch(tile -> tile.stat().tone() == Tone.BAD && tile.stat().figure() == null);
    }

    @Test
    void theProposalCallsNoTargetMet() {
        assertThat(new TargetChecks(Reviews.shown(Document.of(design(3, 1)), ExportScope.of(0, Audience.CLIENT))
                                .review())
                        .all())
                .extracting(TargetChecks.Check::tone)
                .contains(Tone.BAD)
                .doesNotContain(Tone.GOOD);
    }

    @Test
    void noMoreVmsAreOfferedForIt() {
        RuleCases overloaded = new RuleCases("serving-overloaded");

        overloaded.raised(design(4, 100));
        overloaded.assertQuiet(design(3, 100));
    }
}
