package feedline.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.query.Subjects;
import feedline.analysis.timeline.WorkSchedule;
import feedline.analysis.topology.Work;
import feedline.catalog.VmSize;
import feedline.change.PoolSizer;
import feedline.kind.role.Pool;
import feedline.kind.role.Terms;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Gains;
import feedline.rules.Rule;
import java.util.List;

/** A newer generation of GPU would finish sooner for no more money. */
public final class OlderGpu implements Rule {
    /** Estimates of throughput on two GPUs can differ by this much through their error alone. */
    private static final double CLEARLY_SOONER = 0.15;

    @Override
    public List<Concern> check(Analysis analysis) {
        return Subjects.byPool(analysis).stream()
                .filter(works -> works.stream()
                        .allMatch(work -> work.job().isPresent() && !needsAnotherSizeAnyway(analysis, work)))
                .map(works -> works.get(0).pool())
                .filter(pool -> pool.gpus() > 0 && !isRecent(pool.size()) && pool.terms() != Terms.COMMITTED)
                .map(pool -> concern(analysis, pool))
                .toList();
    }

    /** Arithmetic in 8 bits came with the H100's generation, which the guidance counts as current. */
    private static boolean isRecent(VmSize size) {
        return size.gpu() != null && size.gpu().flops8().isPresent();
    }

    /** Other rules offer new sizes for these. */
    private static boolean needsAnotherSizeAnyway(Analysis analysis, Work work) {
        VmSize size = work.pool().size();
        return !size.endOfLife().isEmpty()
                || analysis.kinds().extensions(SizeGuidance.class).stream()
                        .anyMatch(guidance -> !guidance.suits(analysis, work))
                || !Subjects.fits(work.plan())
                || (Subjects.isCoupled(work) && !size.hasRdma());
    }

    private static Concern concern(Analysis analysis, Pool pool) {
        double hours = analysis.timeline().schedulesOn(pool.id()).stream()
                .mapToDouble(WorkSchedule::hours)
                .sum();
        return Concern.of(
                        pool.name() + " would finish sooner on newer GPUs",
                        "Its jobs take " + Format.hours(hours) + " on " + Format.number(pool.gpus()) + " × "
                                + pool.size().processor() + ".",
                        List.of(pool.id()))
                .trying(() -> new PoolSizer(analysis, pool)
                        .replacements(size -> isRecent(size) && size.gpuCount() <= pool.gpus()))
                .onlyIf(fix -> fix.costChange() != null
                        && fix.costChange() <= 0
                        && Gains.shareSooner(analysis, fix) >= CLEARLY_SOONER);
    }
}
