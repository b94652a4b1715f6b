package feedline.engine;

import static feedline.analysis.Designs.ENGINE;
import static feedline.analysis.Designs.link;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.Analysis;
import feedline.analysis.Designs;
import feedline.design.Design;
import feedline.design.Fragment;
import feedline.kind.editing.Linking;
import feedline.kind.role.Service;
import feedline.trial.Evaluator;
import feedline.trial.PartialAnalyses;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A service keeps its users' load through whatever takes a design apart. */
class RequestLinksTest {
    /** One request a second makes three calls. */
    private static final Analysis CHAT = Designs.analyse(
            "",
            List.of(
                    "{'id':'staff','kind':'users','people':8640,'pattern':'constant'}",
                    "{'id':'gateway','kind':'part'}",
                    "{'id':'app','kind':'part'}",
                    Designs.pool("gpus", 1, "")),
            List.of(
                    link("staff", "request", "gateway"),
                    link("gateway", "request", "app"),
                    "{'from':'app','to':'gpus','kind':'request','calls':3,'workload':'chat'}"),
            List.of("{'id':'chat','kind':'serving','on':'gpus'}"));

    private static List<Double> peaks(Analysis analysis) {
        return analysis.topology().works().stream()
                .map(work -> ((Service) work.plan()).traffic().peak().value())
                .toList();
    }

    @Test
    void aPastedPathCallsItsOwnService() {
        Design design = CHAT.design();
        Design pasted = Fragment.of(design, Set.copyOf(design.componentIds()))
                .renamedFor(design)
                .addedTo(design);

        assertThat(peaks(Analysis.of(ENGINE.kinds(), pasted))).containsExactly(3.0, 3.0);
    }

    @Test
    void aPoolThatIsTriedWithItsNeighboursKeepsItsDistantUsers() {
        Analysis near = new PartialAnalyses(new Evaluator(ENGINE.kinds()), CHAT)
                .withNeighbours(List.of("gpus"))
                .orElseThrow();

        assertThat(peaks(near)).containsExactly(3.0);
    }

    @Test
    void aDragThatWouldCloseACircleIsRefused() {
        assertThat(Linking.refusal(ENGINE.kinds(), CHAT.design(), "app", "gateway"))
                .contains("The requests would form a cycle");
    }
}
