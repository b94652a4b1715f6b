package feedline.analysis.simulation;

import feedline.analysis.flow.Flow;
import feedline.analysis.flow.Flows;
import feedline.analysis.flow.Share;
import feedline.analysis.timeline.EvictionWait;
import feedline.analysis.timeline.Run;
import feedline.analysis.timeline.WorkSchedule;
import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.analysis.training.DataSupply;
import feedline.analysis.training.GpuTime;
import feedline.analysis.training.JobProgress;
import feedline.kind.role.Job;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Unit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A job's runs, one after another. A continuous job's go by without an event, until it is told to stop. */
final class JobTask extends Task {
    private final Work work;
    private final Job job;
    private final Figure writeDemand;
    private final Topology topology;
    private final boolean continuous;
    private final int gpus;
    private final Map<Integer, JobFlows> flowsBySharedVms = new HashMap<>();
    private JobFlows flows;
    /** The progress at which a file cache is full; infinite without one. */
    private final double coldPart;

    private final List<Run> runs = new ArrayList<>();
    private final List<Stretch> stretches = new ArrayList<>();

    /** Most periods give a job the rates that an earlier one did, so each pace is kept under a hash of its rates. */
    private final Map<Integer, JobProgress> paceByRates = new HashMap<>();

    private final List<JobProgress> paces = new ArrayList<>();
    private @Nullable Run current;
    /** The runs made since it took its GPUs. */
    private double progress;

    /** The progress at which it gives them up. */
    private double end;

    private double hoursOfLastRun;
    private boolean done;

    JobTask(BitSet mix, int index, Work work, Job job, Flows maker) {
        super(mix, index);
        this.work = work;
        this.job = job;
        Figure output = Figure.solved(
                "Results of one run", job.output().bytes(), Dimension.BYTES, "items × the size of each result");
        writeDemand = Figure.quotient("Write demand", Dimension.BYTES_PER_SECOND, output, job.seconds());
        topology = maker.topology();
        continuous = work.isContinuous();
        gpus = (int) work.gpus();
        flows = JobFlows.of(work, job, writeDemand, maker);
        flowsBySharedVms.put(work.part().vms(), flows);
        coldPart = flows.hasCache() ? 1 / job.reading().passes() : Double.POSITIVE_INFINITY;
        hoursOfLastRun = job.seconds().value() / Unit.HOUR.size();
    }

    Work work() {
        return work;
    }

    List<Run> runs() {
        return runs;
    }

    int gpus() {
        return gpus;
    }

    boolean isContinuous() {
        return continuous;
    }

    /** Whether it has made a whole run, or has stopped short of one. */
    boolean hasRun() {
        return progress >= 1 || !runs.isEmpty();
    }

    double runsDone() {
        return continuous
                ? stretches.stream().mapToDouble(stretch -> stretch.runsDone).sum()
                : runs.size();
    }

    /** The hour at which it began to work on the GPUs that it holds, or will. */
    double startedAt() {
        return Objects.requireNonNull(current).span().from();
    }

    /** When the run that it has under way, or else one that began now, would end at its latest pace. */
    double expectedEnd(double now) {
        return current == null
                ? now + hoursOfLastRun
                : Math.max(now, startedAt()) + (endOfThisRun() - progress) * hoursOfLastRun;
    }

    private double endOfThisRun() {
        return Math.max(1, Math.ceil(progress));
    }

    void stopAfterThisRun() {
        end = endOfThisRun();
    }

    /** Gives up its GPUs, however far its run has got. */
    void stop(double now) {
        runs.add(Objects.requireNonNull(current).endingAt(now));
        current = null;
        setStopped();
    }

    /** For the periods in which the jobs that hold parts of its pool's VMs fill so many. */
    void shareVms(int vms) {
        flows = flowsBySharedVms.computeIfAbsent(
                vms, absent -> JobFlows.of(work, job, writeDemand, new Flows(topology, vms)));
    }

    /** Takes its GPUs for a run, whose start is known and whose end is not yet. */
    void begin(Run run) {
        current = run;
        progress = 0;
        end = continuous ? Double.POSITIVE_INFINITY : 1;
    }

    boolean holdsPool() {
        return current != null;
    }

    /** Starts the run for which it holds the pool, if its VMs are up. */
    void startIfUp(double now) {
        if (current != null && now >= current.span().from()) {
            setRunning(!isCold());
        }
    }

    void finish() {
        done = true;
    }

    @Override
    boolean isDone() {
        return done;
    }

    @Override
    List<Flow> flows() {
        return isCold() ? flows.cold() : flows.warm();
    }

    /** A job that is writing a checkpoint is not reading. */
    @Override
    List<Flow> burstFlows() {
        return flows.checkpoints().isEmpty() ? flows() : flows.checkpoints();
    }

    private boolean isCold() {
        return progress < coldPart;
    }

    /** Its pace with these shares of its {@link #flows} and its {@link #burstFlows}. */
    JobProgress pace(List<Share> steady, List<Share> bursts) {
        int reads = work.reads().size();
        List<Share> saves = flows.checkpoints().isEmpty() ? List.of() : bursts;
        Integer rates = hashOfRates(hashOfRates(isCold() ? 0 : 1, steady), saves);
        JobProgress known = paceByRates.get(rates);
        if (known != null
                && areAlike(known.reads().shares(), steady, 0)
                && areAlike(known.writes().shares(), steady, reads)
                && (known.stall() == null || areAlike(known.stall().writes(), saves, 0))) {
            return known;
        }
        List<Share> readShares = steady.subList(0, reads);
        List<Share> writeShares = steady.subList(reads, steady.size());
        JobProgress last = paces.isEmpty() ? null : paces.get(paces.size() - 1);
        JobProgress pace = EvictionWait.addedTo(
                JobProgress.of(
                        work,
                        job,
                        last != null && areAlike(last.reads().shares(), readShares, 0)
                                ? last.reads()
                                : DataSupply.ofReads(job.reading(), List.copyOf(readShares)),
                        last != null && areAlike(last.writes().shares(), writeShares, 0)
                                ? last.writes()
                                : DataSupply.ofWrites(writeDemand, List.copyOf(writeShares)),
                        List.copyOf(saves)),
                work);
        paceByRates.put(rates, pace);
        paces.add(pace);
        return pace;
    }

    int paceCount() {
        return paces.size();
    }

    private static int hashOfRates(int seed, List<Share> shares) {
        int hash = seed;
        for (int index = 0; index < shares.size(); index++) {
            hash = 31 * hash + Double.hashCode(shares.get(index).rate());
        }
        return hash;
    }

    private static boolean areAlike(List<Share> some, List<Share> others, int from) {
        for (int index = 0; index < some.size(); index++) {
            if (!some.get(index).isLike(others.get(from + index))) {
                return false;
            }
        }
        return true;
    }

    /** Its progress in a new period. */
    Progress progressAt(JobProgress pace) {
        Stretch stretch = new Stretch(pace);
        stretches.add(stretch);
        return stretch;
    }

    double checkpointsWritten() {
        double written = 0;
        for (Stretch stretch : stretches) {
            written += stretch.checkpointsOfOneRun * stretch.runsDone;
        }
        return written;
    }

    WorkSchedule schedule() {
        GpuTime time = GpuTime.NONE;
        for (Stretch stretch : stretches) {
            time = time.plus(stretch.pace.run().times(stretch.runsDone));
        }
        return new WorkSchedule(
                work,
                List.copyOf(runs),
                runsDone(),
                time,
                checkpointsWritten(),
                List.copyOf(paces),
                worst(GpuTime::data).tighter(),
                worst(GpuTime::checkpoint).stall());
    }

    /** The pace of the period in which it lost most time in one way, or else did most work. */
    private JobProgress worst(ToDoubleFunction<GpuTime> loss) {
        Stretch worst = stretches.get(0);
        double most = -1;
        for (Stretch stretch : stretches) {
            double lost = loss.applyAsDouble(stretch.pace.run()) * stretch.runsDone;
            if (lost > most || (lost == most && stretch.runsDone > worst.runsDone)) {
                worst = stretch;
                most = lost;
            }
        }
        return worst.pace;
    }

    /** The part of its runs that it does in one period, however often that recurs. */
    private final class Stretch implements Progress {
        private final JobProgress pace;
        private final double hoursOfOneRun;
        private final double checkpointsOfOneRun;
        private final double cacheFull = isCold() ? coldPart : Double.POSITIVE_INFINITY;
        private double runsDone;

        Stretch(JobProgress pace) {
            this.pace = pace;
            checkpointsOfOneRun = pace.checkpoints();
            hoursOfOneRun = pace.run().total() / Unit.HOUR.size();
        }

        @Override
        public double hoursToNextEvent() {
            hoursOfLastRun = hoursOfOneRun;
            return (goal() - progress) * hoursOfOneRun;
        }

        /** Other work may follow the first run of a continuous job, so that one's end is an event. */
        private double goal() {
            double last = progress < 1 ? 1 : end;
            return cacheFull < last ? cacheFull : last;
        }

        @Override
        public boolean advance(double hours, double now) {
            double goal = goal();
            double reached = progress + hours / hoursOfOneRun;
            reached = reached >= goal * (1 - SLIVER) ? goal : reached;
            runsDone += reached - progress;
            progress = reached;
            if (progress >= end) {
                stop(now);
            } else if (progress >= cacheFull) {
                setRunning(true);
            }
            return progress >= end || progress == 1;
        }
    }
}
