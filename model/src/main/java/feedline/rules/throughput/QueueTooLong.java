package feedline.rules.throughput;

import feedline.analysis.Analysis;
import feedline.analysis.topology.Work;
import feedline.change.QueueSizer;
import feedline.design.Edit;
import feedline.kind.role.JobMix;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.rules.Severity;
import feedline.workload.mix.JobMixKind;
import feedline.workload.mix.QueuePolicy;
import java.util.ArrayList;
import java.util.List;

/** A job mix waits longer than its target, or has more work than its GPUs can ever do. */
public final class QueueTooLong implements Rule {
    /** With no target to size it by, a pool that is filled to the last GPU would still queue for days. */
    private static final double MOST_USED = 0.8;

    @Override
    public boolean reportsMissedRequirement() {
        return true;
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        for (Work work : analysis.topology().works()) {
            // A job that is larger than the pool is pool-oversubscribed's concern.
            if (work.plan() instanceof JobMix mix
                    && mix.fits()
                    && mix.shortfall().isPresent()) {
                Concern concern = Concern.of(
                                mix.overloaded()
                                        ? "The queue of " + work.name() + " grows without limit"
                                        : work.name() + " misses its queue wait target",
                                "On " + work.pool().name() + " it "
                                        + mix.shortfall().get() + ".",
                                List.of(work.pool().id()))
                        .trying(() -> remedies(analysis, work));
                concerns.add(mix.overloaded() ? concern.as(Severity.ERROR) : concern);
            }
        }
        return concerns;
    }

    /** More VMs, and for a mix that runs in order also backfill. */
    public static List<Edit> remedies(Analysis analysis, Work work) {
        List<Edit> edits = new ArrayList<>();
        QueueSizer sizer = new QueueSizer(analysis, work);
        sizer.fewest(
                        work.pool().vms(),
                        mix -> mix.shortfall().isEmpty()
                                && (mix.target() != null || mix.utilization().value() <= MOST_USED))
                .ifPresent(vms -> edits.add(sizer.to(vms)));
        if (work.plan() instanceof JobMix mix
                && mix.fits()
                && !mix.overloaded()
                && work.workload().get(JobMixKind.POLICY) == QueuePolicy.FIFO) {
            edits.add(new Edit(
                    "Schedule with backfill",
                    design -> design.with(design.workload(work.id()).with(JobMixKind.POLICY, QueuePolicy.BACKFILL))));
        }
        return edits;
    }
}
