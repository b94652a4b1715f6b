package feedline.optimize.bounds;

import feedline.analysis.flow.Flow;
import feedline.analysis.flow.Flows;
import feedline.analysis.flow.Share;
import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.analysis.training.DataSupply;
import feedline.analysis.training.JobProgress;
import feedline.design.Link;
import feedline.kind.role.DataSet;
import feedline.kind.role.Job;
import feedline.kind.role.Pool;
import feedline.optimize.space.CheckpointOptions;
import feedline.optimize.space.PoolOption;
import feedline.optimize.space.Space;
import feedline.optimize.space.WorkPlan;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Unit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * How fast each job and import goes on chosen pools and stores if it has them to itself, by the analysis's own limits.
 * Sharing them can only be slower.
 */
public final class UncontendedRates {
    private final Space space;
    private final int[] assignment;
    private final Topology topology;
    private final Flows flows;
    private final double[] transferHours;
    private final Map<Integer, Supply> supplies = new HashMap<>();

    /** What one job gets, before and after any file cache is full. */
    private record Supply(
            Work work,
            Job job,
            DataSupply cold,
            DataSupply warm,
            double coldPart,
            DataSupply writes,
            List<Share> checkpoints) {}

    public UncontendedRates(Space space, int[] assignment) {
        this.space = space;
        this.assignment = assignment;
        topology = new Topology(space.kinds, space.design(assignment).withWorkloads(List.of()));
        flows = new Flows(topology);
        transferHours =
                space.workPlan.transfers.stream().mapToDouble(this::hoursAlone).toArray();
    }

    private double hoursAlone(WorkPlan.Transfer transfer) {
        DataSet data = transfer.payload().data();
        return data.bytes() / alone(flows.transfer(transfer.link(), data)).rate() / Unit.HOUR.size();
    }

    double hoursOf(WorkPlan.Transfer transfer) {
        return transferHours[transfer.index()];
    }

    /** One run's computing and waiting for data, with no checkpoint or interruption. */
    double workingHours(WorkPlan.Task task) {
        Supply supply = supplyOf(task);
        double ideal = supply.job().seconds().value();
        return blended(
                supply, reads -> ideal / Math.min(reads.fed(), supply.writes().fed()));
    }

    /** One whole run, saving its checkpoints in this way if it has any. */
    double runHours(WorkPlan.Task task, CheckpointOptions.@Nullable Option checkpoints) {
        Supply supply = supplyOf(task);
        Job job = checkpoints == null ? supply.job() : checkpoints.on(supply.job());
        Work work = with(supply.work(), supply.work().pool(), supply.work().part(), job);
        return blended(
                supply,
                reads -> JobProgress.of(work, job, reads, supply.writes(), supply.checkpoints())
                        .run()
                        .total());
    }

    private static double blended(Supply supply, ToDoubleFunction<DataSupply> seconds) {
        if (supply.work().isContinuous()) {
            // Its cache stays full from one run to the next.
            return Math.min(seconds.applyAsDouble(supply.cold()), seconds.applyAsDouble(supply.warm()))
                    / Unit.HOUR.size();
        }
        double warm = supply.coldPart() < 1 ? (1 - supply.coldPart()) * seconds.applyAsDouble(supply.warm()) : 0;
        return (supply.coldPart() * seconds.applyAsDouble(supply.cold()) + warm) / Unit.HOUR.size();
    }

    private Supply supplyOf(WorkPlan.Task task) {
        return supplies.computeIfAbsent(task.index(), index -> supply(task));
    }

    private Supply supply(WorkPlan.Task task) {
        PoolOption option = space.pool(task.pool()).get(assignment[task.pool()]);
        Job job = (Job) option.setup.plans().get(task.slot());
        Pool pool = topology.pool(task.work().pool().id());
        Work work = with(
                task.work(),
                pool,
                pool.part(option.setup.parts().get(task.slot()).workers()),
                job);
        Job.Reading reading = job.reading();
        DataSupply cold = DataSupply.ofReads(reading, shares(work.reads(), link -> flows.read(work, reading, link)));
        boolean cached = work.reads().stream().anyMatch(link -> flows.isCached(work, link));
        Function<Link, Flow> again = link ->
                flows.isCached(work, link) ? flows.cachedRead(work, reading, link) : flows.read(work, reading, link);
        DataSupply warm = cached ? DataSupply.ofReads(reading, shares(work.reads(), again)) : cold;
        Figure written = Figure.solved(
                "Write demand", job.output().bytes() / job.seconds().value(), Dimension.BYTES_PER_SECOND, "");
        List<Link> outputs = written.value() > 0 ? work.writes() : List.of();
        DataSupply writes =
                DataSupply.ofWrites(written, shares(outputs, link -> flows.write(work, written, job.output(), link)));
        Job.Checkpoints saved = job.checkpoints();
        List<Share> checkpoints = saved == null
                ? List.of()
                : work.checkpoints().stream()
                        .map(link -> alone(flows.checkpoint(work, saved, link)))
                        .toList();
        return new Supply(work, job, cold, warm, cached ? Math.min(1, 1 / reading.passes()) : 1, writes, checkpoints);
    }

    private static Work with(Work work, Pool pool, Pool part, Job job) {
        return new Work(
                work.workload(),
                pool,
                part,
                (int) pool.workers().value(),
                job,
                work.reads(),
                work.checkpoints(),
                work.writes());
    }

    private static List<Share> shares(List<Link> links, Function<Link, Flow> flow) {
        return links.stream().map(flow).map(UncontendedRates::alone).toList();
    }

    /** Limits only fall with time, so those at the start give a lower bound on hours. */
    private static Share alone(Flow lasting) {
        Flow flow = lasting.at(0, store -> 0);
        double rate = flow.ceilings().stream()
                .mapToDouble(ceiling -> ceiling.rate().value())
                .min()
                .orElse(Double.MAX_VALUE);
        return new Share(flow, rate, null, 0);
    }
}
