package feedline.rules.data;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.analysis.training.GpuTime;
import feedline.change.CheckpointEdits;
import feedline.kind.role.Terms;
import feedline.quantity.Format;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;

/** Training saves nothing as it goes. */
public final class NoCheckpoints implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        // On Spot the same cause is spot-without-checkpoints.
        return Checks.eachPool(
                analysis,
                work -> CheckpointEdits.isMissing(work) && work.pool().terms() != Terms.SPOT,
                NoCheckpoints::concern);
    }

    private static Concern concern(Analysis analysis, List<Work> works) {
        Work first = works.get(0);
        WorkResult result = analysis.work(first.id());
        String cause = CheckpointEdits.hasInterval(first)
                ? first.pool().name() + " has no checkpoint link."
                : "The checkpoint interval is set to never.";
        double run = result.duration().value() / result.schedule().runsDone();
        return Concern.of(
                        Phrases.workNames(works) + Phrases.agreeing(works, " saves", " save") + " no checkpoints",
                        cause + " A failure could lose a whole run of " + Format.duration(run) + ".",
                        Phrases.poolIds(works))
                .wasting(Subjects.waste(analysis, works, GpuTime::recovery))
                .trying(evaluator -> CheckpointEdits.toItsStores(evaluator, analysis, works))
                .offering(() -> CheckpointEdits.toNewAccount(analysis, works));
    }
}
