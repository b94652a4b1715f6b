package feedline.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.change.PoolSizer;
import feedline.change.PoolSizes;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.Stage;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Gains;
import feedline.rules.Rule;
import java.util.List;

/** Inference pays for a fabric that it does not use. */
public final class InferenceInfiniband implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        return Subjects.byPool(analysis).stream()
                .filter(works -> works.get(0).pool().size().hasRdma()
                        && works.stream().allMatch(InferenceInfiniband::servesWithinOneVm))
                .map(works -> concern(analysis, works.get(0).pool(), works))
                .toList();
    }

    private static boolean servesWithinOneVm(Work work) {
        return work.plan().stage() == Stage.SERVE
                && Subjects.fits(work.plan())
                && !Subjects.isCoupled(work)
                && !(work.plan() instanceof Service service && !service.peak().meetsTargets());
    }

    private static Concern concern(Analysis analysis, Pool pool, List<Work> works) {
        return Concern.that(
                        pool,
                        "pays for " + pool.cloud().fabricNoun() + " that inference does not use",
                        Phrases.workNames(works) + Phrases.agreeing(works, " needs", " need")
                                + " no traffic between VMs. GPU utilization is "
                                + analysis.poolLoad(pool.id()).busy().text() + " on " + Format.count(pool.gpus(), "GPU")
                                + ".")
                .trying(() -> PoolSizes.candidates(analysis, pool)
                        .filter(size -> !size.hasRdma())
                        .flatMap(size -> new PoolSizer(analysis, pool).on(size, plan -> true).stream())
                        .toList())
                .onlyIf(Gains.clearSavingOn(analysis, pool.id()).and(Gains.noLater(analysis)));
    }
}
