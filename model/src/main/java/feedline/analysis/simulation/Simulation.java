package feedline.analysis.simulation;

import feedline.analysis.flow.Flows;
import feedline.analysis.timeline.SimulatedPart;
import feedline.analysis.timeline.WorkSchedule;
import feedline.analysis.topology.Inputs;
import feedline.analysis.topology.Outputs;
import feedline.analysis.topology.Payload;
import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.kind.role.DataSet;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A discrete-event simulation: it moves a clock from each start or end to the next, at the rates of that period. */
final class Simulation {
    /** An event, or a look at something that waits, costs about as much as moving this many running tasks on. */
    static final int STEPS_AN_EVENT = 20;

    private final Topology topology;
    private final SimulatedPart.Input part;
    private final Flows flows;
    private final double horizon;
    private final BitSet mix = new BitSet();
    private final Map<String, JobTask> jobs = new LinkedHashMap<>();
    private final List<TransferTask> transfers = new ArrayList<>();
    private final List<ContinuousExport> continuous = new ArrayList<>();
    private final List<Task> tasks = new ArrayList<>();

    private final Map<String, Double> serviceStarts = new HashMap<>();
    private final JobRuns runs;

    private final List<Work> notBegun;
    private final List<TransferTask> notStarted;
    private final Dependencies order;
    private final RepeatedImports repeatedImports;
    private final RepeatedExports repeatedExports;
    private final PlannedCopies plannedCopies;
    private final Periods periods;
    private final SimulationLimit limit;
    private double now;

    /** Whether something has happened for which work or a transfer that has not begun may be waiting. */
    private boolean milestone = true;

    Simulation(Topology topology, Inputs inputs, SimulatedPart.Input part, SimulationLimit limit) {
        this.limit = limit;
        this.part = part;
        this.topology = topology;
        flows = new Flows(topology);
        horizon = part.horizon();
        for (Work work : part.works()) {
            work.job().ifPresent(job -> jobs.put(work.id(), new JobTask(mix, jobs.size(), work, job, flows)));
        }
        runs = new JobRuns(topology, jobs, horizon, limit);
        Outputs ofOneRun = new Outputs(topology, work -> 1, work -> 1);
        for (Link link : part.links()) {
            if (link.kind() == LinkKind.IMPORT) {
                inputs.carriedBy(link).forEach(payload -> addTransfer(link, payload));
            } else if (link.kind() == LinkKind.EXPORT) {
                ofOneRun.carriedBy(link).ifPresent(payload -> addTransfer(link, payload));
            }
        }
        tasks.addAll(jobs.values());
        tasks.addAll(transfers);
        notBegun = new ArrayList<>(part.works());
        notStarted = new ArrayList<>(transfers);
        repeatedExports = new RepeatedExports(topology, flows, part.works(), jobs, transfers);
        notStarted.removeIf(repeatedExports::repeats);
        plannedCopies = new PlannedCopies(part.copies(), flows, mix, tasks);
        part.copies().forEach(copy -> runs.addMilestone(copy.span().from()));
        order = new Dependencies(topology, jobs, transfers, serviceStarts, repeatedExports);
        for (Work work : part.works()) {
            runs.addMilestone(order.earliestStart(work));
        }
        repeatedImports = new RepeatedImports(topology, jobs, transfers, repeatedExports);
        periods = new Periods(tasks, continuous, limit);
    }

    private void addTransfer(Link link, Payload payload) {
        ContinuousExport export = null;
        if (link.kind() == LinkKind.EXPORT && link.values().get(Link.CONTINUOUS)) {
            export = new ContinuousExport(topology, flows, link, payload);
            continuous.add(export);
        }
        transfers.add(new TransferTask(mix, jobs.size() + transfers.size(), link, payload, export));
    }

    SimulatedPart run() {
        long stepsBefore = limit.steps();
        long sharesBefore = limit.shares();
        startWhatCan();
        Deque<Task> unfinished = new ArrayDeque<>(tasks);
        while (!notBegun.isEmpty() || !unfinished.isEmpty()) {
            if (!unfinished.isEmpty() && unfinished.getFirst().isDone()) {
                unfinished.removeFirst();
            } else {
                advance();
                startWhatCan();
            }
        }
        return new SimulatedPart(
                part,
                part.works().stream().map(this::scheduleOf).toList(),
                transfers.stream().map(TransferTask::result).toList(),
                plannedCopies.spans(),
                periods.all,
                periods.peaks,
                limit.steps() - stepsBefore,
                limit.shares() - sharesBefore);
    }

    private void startWhatCan() {
        runs.handleEventsDue(now);
        milestone |= runs.passedMilestone();
        plannedCopies.startDue(now);
        milestone |= repeatedExports.startDue(now);
        if (milestone) {
            limit.addSteps((long) STEPS_AN_EVENT * (notBegun.size() + notStarted.size()));
            beginWork();
            startTransfers();
            milestone = false;
        }
        runs.startRuns(repeatedImports, now);
    }

    private void beginWork() {
        for (int index = 0; index < notBegun.size(); index++) {
            Work work = notBegun.get(index);
            if (order.isDue(work, now) && order.hasData(work, now)) {
                notBegun.remove(index--);
                JobTask job = jobs.get(work.id());
                if (job == null) {
                    serviceStarts.put(
                            work.id(), now + work.pool().capacityWait().value() / Unit.HOUR.size());
                    periods.noteService(work, Objects.requireNonNull(serviceStarts.get(work.id())));
                    // Work that comes earlier in the list may follow this service.
                    index = -1;
                } else {
                    runs.begin(job, now);
                }
            }
        }
    }

    private void startTransfers() {
        notStarted.removeIf(task -> {
            boolean ready = order.mayStart(task, now);
            if (ready) {
                task.start(flows, dataOf(task), plannedCopies.mostLeftFor(task), now);
            }
            return ready;
        });
    }

    /** An export carries what the runs so far have made. */
    private DataSet dataOf(TransferTask task) {
        Optional<Payload> made = task.link().kind() == LinkKind.EXPORT
                ? new Outputs(topology, this::runsOf, this::checkpointsOf).carriedBy(task.link())
                : Optional.empty();
        return made.orElse(task.payload()).data();
    }

    private double runsOf(Work work) {
        JobTask job = jobs.get(work.id());
        return job == null ? 1 : Math.max(1, job.runsDone());
    }

    private double checkpointsOf(Work work) {
        JobTask job = jobs.get(work.id());
        return job == null ? 0 : job.checkpointsWritten();
    }

    private void advance() {
        // A nightly job comes through here a thousand times, so it uses no streams.
        Periods.Rates rates = periods.ratesIn(mix, now);
        limit.addSteps(STEPS_AN_EVENT + rates.progress.length + continuous.size());
        double toTaskEvent = Double.POSITIVE_INFINITY;
        for (Task.Progress progress : rates.progress) {
            double hours = progress.hoursToNextEvent();
            toTaskEvent = hours < toTaskEvent ? hours : toTaskEvent;
        }
        boolean beforeHorizon = now < horizon;
        double byClock = Math.min(rates.untilHour, runs.nextEventHour());
        byClock = beforeHorizon && !notBegun.isEmpty() ? Math.min(byClock, horizon) : byClock;
        if (rates.progress.length == 0 && Double.isInfinite(byClock)) {
            throw new IllegalStateException("The timeline is stuck at hour " + now);
        }
        double hours = Math.min(toTaskEvent, byClock - now);
        now = hours < toTaskEvent ? byClock : now + hours;
        milestone |= beforeHorizon && now >= horizon;
        List<Task> ended = new ArrayList<>();
        for (int index = 0; index < rates.progress.length; index++) {
            if (rates.progress[index].advance(hours, now)) {
                ended.add(rates.running.get(index));
            }
        }
        for (ContinuousExport export : continuous) {
            export.advance(rates.balances.get(export), hours);
        }
        for (Task task : ended) {
            if (task instanceof JobTask job) {
                runs.endRun(job, now);
            } else {
                milestone |= ((TransferTask) task).passesDone() == 1;
            }
        }
    }

    private WorkSchedule scheduleOf(Work work) {
        JobTask job = jobs.get(work.id());
        if (job != null) {
            return job.schedule();
        }
        double start = Objects.requireNonNull(serviceStarts.get(work.id()));
        return WorkSchedule.ofService(work, new Span(start, Math.max(start, horizon)));
    }
}
