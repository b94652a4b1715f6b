package feedline.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.JobResult;
import feedline.analysis.topology.Work;
import feedline.analysis.training.GpuTime;
import feedline.design.Edit;
import feedline.kind.Pool;
import feedline.kind.Terms;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Guidance;
import feedline.rules.Rule;
import feedline.rules.Severity;
import feedline.rules.Subjects;
import feedline.rules.Words;
import feedline.rules.remedy.PoolSizes;
import feedline.rules.remedy.Saving;
import java.util.List;
import java.util.stream.Stream;

/** Work that cannot bear an interruption runs on Spot. */
public final class SpotWithoutCheckpoints implements Rule {
    @Override
    public About about() {
        return new About(
                "spot-without-checkpoints",
                Severity.WARNING,
                "A Spot VM can be taken back at any time, and training then starts again from its last checkpoint.",
                Guidance.COMPUTE);
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        return Subjects.byPool(
                        analysis,
                        work -> work.pool().terms() == Terms.SPOT
                                && (Saving.isMissing(work) || isHopeless(analysis, work)))
                .stream()
                .map(works -> concern(analysis, works))
                .toList();
    }

    private static boolean isHopeless(Analysis analysis, Work work) {
        JobResult job = analysis.work(work.id()).job();
        return job != null && job.hopeless();
    }

    private static Concern concern(Analysis analysis, List<Work> works) {
        Work first = works.get(0);
        Pool pool = first.pool();
        List<Work> unsaved = works.stream().filter(Saving::isMissing).toList();
        double interruptions = pool.interruptions().value();
        String detail = (interruptions > 0
                        ? pool.name() + " loses a VM about every " + Format.hours(1 / interruptions) + ", and "
                        : "")
                + first.name()
                + (Saving.isMissing(first) ? " saves no checkpoints." : " would hardly ever finish.");
        return Concern.of(Words.workNames(works) + " cannot bear eviction from Spot", detail, List.of(pool.id()))
                .wasting(Subjects.waste(analysis, works, GpuTime::recovery))
                .trying(() -> Stream.concat(
                                saving(analysis, unsaved).stream(), Stream.of(PoolSizes.byTheHour(analysis, pool)))
                        .toList());
    }

    private static List<Edit> saving(Analysis analysis, List<Work> unsaved) {
        if (unsaved.isEmpty()) {
            return List.of();
        }
        List<Edit> existing = Saving.toItsStores(analysis, unsaved);
        return existing.isEmpty() ? List.of(Saving.toNewAccount(analysis, unsaved)) : existing;
    }
}
