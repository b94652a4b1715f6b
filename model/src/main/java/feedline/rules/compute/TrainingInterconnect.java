package feedline.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.analysis.flow.Cause;
import feedline.analysis.training.GpuTime;
import feedline.catalog.VmSize;
import feedline.change.PoolSizer;
import feedline.kind.role.Pool;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;

/** Training spans VMs that have no RDMA network. */
public final class TrainingInterconnect implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        for (Pool pool : analysis.gpuPools()) {
            List<WorkResult> training = analysis.worksUsing(pool.id()).stream()
                    .filter(job -> job.work().isTraining() && job.work().part().vms() > 1)
                    .toList();
            if (!pool.size().hasRdma() && !training.isEmpty()) {
                double waiting = training.stream()
                        .mapToDouble(job -> job.schedule().time().shares().network())
                        .max()
                        .orElse(0);
                concerns.add(Concern.that(
                                pool,
                                "trains across VMs without " + pool.cloud().fabricNoun(),
                                Format.count(
                                                training.stream()
                                                        .mapToInt(job -> job.work()
                                                                .part()
                                                                .vms())
                                                        .max()
                                                        .orElseThrow(),
                                                "VM")
                                        + " of "
                                        + pool.size().shortName() + " exchange gradients over "
                                        + pool.ethernet().text() + " Ethernet"
                                        + (waiting > 0
                                                ? ", and wait for the network " + Format.percent(waiting)
                                                        + " of the time."
                                                : "."))
                        .causedBy(pool.id(), Cause.INTERCONNECT)
                        .wasting(training.stream()
                                .flatMap(job -> analysis.costOfWaiting(job, GpuTime::network).stream())
                                .mapToDouble(Figure::value)
                                .sum())
                        .trying(() -> new PoolSizer(analysis, pool).replacements(VmSize::hasRdma)));
            }
        }
        return concerns;
    }
}
