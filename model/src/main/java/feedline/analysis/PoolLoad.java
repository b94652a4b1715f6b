package feedline.analysis;

import feedline.analysis.cost.Bill;
import feedline.analysis.timeline.WorkSchedule;
import feedline.kind.Slice;
import feedline.kind.Usage;
import feedline.kind.role.Pool;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Rounding;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How much of what is paid for a pool is computing.
 *
 * @param idleCost null for a pool with no GPUs, or no price
 */
public record PoolLoad(
        Figure paid,
        Figure computing,
        Figure busy,
        @Nullable Figure idleCost) {
    static PoolLoad of(Pool pool, Usage usage, List<WorkSchedule> schedules, Bill bill) {
        Figure paid =
                Figure.solvedLater(
                        "VM-hours paid for",
                        Slice.areaOf(usage.billed()),
                        Dimension.NUMBER,
                        "running VMs × billed time",
                        () -> Stream.concat(
                                        Stream.of(pool.count(), usage.time()),
                                        schedules.stream()
                                                .flatMap(schedule -> schedule
                                                        .work()
                                                        .job()
                                                        .map(job -> JobResult.of(schedule, job)
                                                                .duration())
                                                        .stream()))
                                .toList());
        Figure computing = Figure.solved(
                "VM-hours computing",
                Math.min(
                        paid.value(),
                        schedules.stream()
                                .mapToDouble(WorkSchedule::computingVmHours)
                                .sum()),
                Dimension.NUMBER,
                "its jobs' computing time, and its services' average load");
        Figure busy = Figure.solved(
                "Busy",
                paid.value() > 0 ? computing.value() / paid.value() : 0,
                Dimension.SHARE,
                "computing ÷ paid for",
                computing,
                paid);
        // A pool that is always busy must not show the rounding error of its sums as an idle cost.
        double idleShare = busy.value() > 1 - Rounding.TOLERANCE ? 0 : 1 - busy.value();
        Figure idle = Figure.solved(
                "Idle", idleShare, Dimension.SHARE, "waiting, recovering, starting or without work", busy);
        Optional<Figure> idleCost = bill.vmHours()
                .known("Cost of the VMs")
                .filter(cost -> pool.gpus() > 0)
                .map(cost -> Figure.product("Idle cost of " + pool.name(), bill.currency(), cost, idle));
        return new PoolLoad(paid, computing, busy, idleCost.orElse(null));
    }
}
