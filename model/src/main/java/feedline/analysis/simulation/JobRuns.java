package feedline.analysis.simulation;

import feedline.analysis.timeline.Run;
import feedline.analysis.topology.Topology;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides when each run of a job falls due and gets its GPUs, and holds the hours at which the clock must stop. */
final class JobRuns {
    /** The hour at which a job's run falls due or its VMs are up; with no job, that from which some work may begin. */
    private record Event(double hour, @Nullable JobTask job) {}

    private final Topology topology;
    private final Map<String, JobTask> jobsById;
    private final List<JobTask> jobs;
    private final double horizon;
    private final SimulationLimit limit;
    private final Map<JobTask, Recurrence> recurrences = new HashMap<>();
    private final Map<JobTask, List<JobTask>> followers = new HashMap<>();
    /** The queue of each job's pool, by the job's index. */
    private final PoolQueue[] queues;

    private final Queue<Event> events = new PriorityQueue<>(Comparator.comparingDouble(Event::hour));
    /** The jobs, by index, that have a run due and wait for their data or their pool. */
    private final BitSet queued = new BitSet();

    private boolean milestone;

    /** The jobs must be in the order of their indexes. */
    JobRuns(Topology topology, Map<String, JobTask> jobsById, double horizon, SimulationLimit limit) {
        this.topology = topology;
        this.jobsById = jobsById;
        this.horizon = horizon;
        this.limit = limit;
        jobs = List.copyOf(jobsById.values());
        queues = new PoolQueue[jobs.size()];
        for (List<JobTask> onPool : jobs.stream()
                .collect(Collectors.groupingBy(job -> job.work().pool().id()))
                .values()) {
            PoolQueue queue = new PoolQueue(onPool.get(0).work().pool(), onPool);
            onPool.forEach(job -> queues[job.index()] = queue);
        }
    }

    /** Stops the clock at an hour from which some work may begin. */
    void addMilestone(double hour) {
        events.add(new Event(hour, null));
    }

    /** Whether, since it was last asked, something has happened for which other work may be waiting. */
    boolean passedMilestone() {
        boolean passed = milestone;
        milestone = false;
        return passed;
    }

    /** Infinite if there is none. */
    double nextEventHour() {
        return events.isEmpty() ? Double.POSITIVE_INFINITY : events.element().hour();
    }

    void handleEventsDue(double now) {
        while (!events.isEmpty() && events.element().hour() <= now) {
            JobTask job = events.remove().job();
            if (job == null) {
                milestone = true;
            } else if (job.isContinuous() && now >= horizon && !(job.holdsPool() && job.startedAt() >= horizon)) {
                endAtHorizon(job, now);
            } else {
                job.startIfUp(now);
                planNextRun(job, now);
            }
        }
    }

    void endRun(JobTask job, double now) {
        if (!job.holdsPool()) {
            queues[job.index()].takeBack(job, now);
        }
        review(job, true, now);
    }

    void begin(JobTask job, double now) {
        JobTask predecessor = topology.predecessor(job.work())
                .map(earlier -> jobsById.get(earlier.id()))
                .orElse(null);
        if (predecessor != null) {
            followers.computeIfAbsent(predecessor, absent -> new ArrayList<>()).add(job);
        }
        recurrences.put(job, new Recurrence(job, predecessor, now, horizon));
        if (job.isContinuous() && now < horizon) {
            events.add(new Event(horizon, job));
        }
        planNextRun(job, now);
    }

    private void endAtHorizon(JobTask job, double now) {
        if (job.holdsPool()) {
            job.stop(now);
            queues[job.index()].takeBack(job, now);
        }
        review(job, true, now);
    }

    /** A run of this job has ended, or one that it follows. */
    private void review(JobTask job, boolean ownRun, double now) {
        boolean over = !job.isDone() && recurrenceOf(job).isOver(now);
        if (over) {
            job.finish();
            queued.clear(job.index());
        }
        milestone |= over || (ownRun && job.runs().size() <= 1);
        planNextRun(job, now);
        if (ownRun || over) {
            for (JobTask follower : followers.getOrDefault(job, List.of())) {
                review(follower, false, now);
            }
        }
    }

    private void planNextRun(JobTask job, double now) {
        if (job.isDone() || job.holdsPool()) {
            return;
        }
        double due = recurrenceOf(job).nextDue().orElse(Double.POSITIVE_INFINITY);
        queued.set(job.index(), due <= now);
        if (due > now && Double.isFinite(due)) {
            events.add(new Event(due, job));
        }
    }

    private Recurrence recurrenceOf(JobTask job) {
        return Objects.requireNonNull(recurrences.get(job));
    }

    void startRuns(RepeatedImports repeatedImports, double now) {
        if (queued.isEmpty()) {
            return;
        }
        List<JobTask> ready = new ArrayList<>();
        for (int index = queued.nextSetBit(0); index >= 0; index = queued.nextSetBit(index + 1)) {
            JobTask job = jobs.get(index);
            if (repeatedImports.bringFor(job, now) && queues[index].opens()) {
                ready.add(job);
            }
        }
        limit.addSteps((long) Simulation.STEPS_AN_EVENT * queued.cardinality());
        ready.sort(Comparator.comparingDouble(job -> recurrenceOf(job).queuedSince()));
        for (JobTask job : ready) {
            if (queues[job.index()].admits(job, now)) {
                takeGpus(job, now);
            }
        }
    }

    private void takeGpus(JobTask job, double now) {
        Run run = queues[job.index()].give(job, recurrenceOf(job).nextDue().orElseThrow(), now);
        double start = run.span().from();
        queued.clear(job.index());
        if (job.isContinuous() && start >= horizon && job.hasRun()) {
            queues[job.index()].takeBack(job, now);
            return;
        }
        job.begin(run);
        job.startIfUp(now);
        if (start > now) {
            events.add(new Event(start, job));
        }
        if (job.isContinuous() && start >= horizon) {
            // It makes one run, so that the design shows what it would take, and that it comes too late.
            job.stopAfterThisRun();
        } else if (job.isContinuous() && start + PoolQueue.SHORTEST_TURN < horizon) {
            events.add(new Event(start + PoolQueue.SHORTEST_TURN, job));
        }
    }
}
