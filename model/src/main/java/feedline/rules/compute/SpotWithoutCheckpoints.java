package feedline.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.JobResult;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.analysis.training.GpuTime;
import feedline.change.CheckpointEdits;
import feedline.change.PoolSizes;
import feedline.design.Edit;
import feedline.kind.role.Pool;
import feedline.kind.role.Terms;
import feedline.quantity.Format;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.trial.Evaluator;
import java.util.List;
import java.util.stream.Stream;

/** Work that cannot recover from an interruption runs on Spot. */
public final class SpotWithoutCheckpoints implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        return Checks.eachPool(
                analysis,
                work -> work.pool().terms() == Terms.SPOT
                        && (CheckpointEdits.isMissing(work) || isHopeless(analysis, work)),
                SpotWithoutCheckpoints::concern);
    }

    private static boolean isHopeless(Analysis analysis, Work work) {
        JobResult job = analysis.work(work.id()).job();
        return job != null && job.hopeless();
    }

    private static Concern concern(Analysis analysis, List<Work> works) {
        Work first = works.get(0);
        Pool pool = first.pool();
        List<Work> unsaved = works.stream().filter(CheckpointEdits::isMissing).toList();
        double interruptions = pool.interruptions().value();
        String detail = (interruptions > 0
                        ? pool.name() + " loses a VM about every " + Format.hours(1 / interruptions) + ", and "
                        : "")
                + first.name()
                + (CheckpointEdits.isMissing(first) ? " saves no checkpoints." : " is unlikely ever to finish.");
        return Concern.of(Phrases.workNames(works) + " cannot recover from a Spot eviction", detail, List.of(pool.id()))
                .wasting(Subjects.waste(analysis, works, GpuTime::recovery))
                .trying(evaluator -> Stream.concat(
                                saving(evaluator, analysis, unsaved).stream(),
                                Stream.of(PoolSizes.byTheHour(analysis, pool)))
                        .toList());
    }

    private static List<Edit> saving(Evaluator evaluator, Analysis analysis, List<Work> unsaved) {
        if (unsaved.isEmpty()) {
            return List.of();
        }
        List<Edit> existing = CheckpointEdits.toItsStores(evaluator, analysis, unsaved);
        return existing.isEmpty() ? List.of(CheckpointEdits.toNewAccount(analysis, unsaved)) : existing;
    }
}
