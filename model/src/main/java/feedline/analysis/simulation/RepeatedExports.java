package feedline.analysis.simulation;

import feedline.analysis.flow.Flows;
import feedline.analysis.topology.Outputs;
import feedline.analysis.topology.Provenance;
import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.quantity.Rounding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * The exports that cannot wait for all their jobs to end, because work beyond them reads their data before that. Each
 * runs after every run whose output it carries, and the reader waits for it.
 */
final class RepeatedExports {
    /** How many runs of each job, by id, one export has carried, and will have once its pass ends. */
    private static final class Export {
        final TransferTask task;
        Map<String, Double> carried = Map.of();
        Map<String, Double> underWay = Map.of();

        Export(TransferTask task) {
            this.task = task;
        }
    }

    private record Awaited(Export export, JobTask writer) {}

    private final Topology topology;
    private final Flows flows;
    private final Map<String, JobTask> jobs;
    private final Map<String, TransferTask> byLink = new HashMap<>();
    private final Map<TransferTask, Export> repeated = new LinkedHashMap<>();
    private final Map<String, List<Awaited>> byReader = new HashMap<>();
    private final Map<JobTask, List<Work>> readersOf = new HashMap<>();

    RepeatedExports(
            Topology topology, Flows flows, List<Work> works, Map<String, JobTask> jobs, List<TransferTask> transfers) {
        this.topology = topology;
        this.flows = flows;
        this.jobs = jobs;
        transfers.stream()
                .filter(task -> task.link().kind() == LinkKind.EXPORT)
                .forEach(task -> byLink.put(task.link().id(), task));
        if (!byLink.isEmpty()) {
            works.forEach(this::addReader);
        }
    }

    private void addReader(Work reader) {
        Provenance provenance = new Provenance(topology);
        JobTask writer =
                provenance.writerFor(reader).map(work -> jobs.get(work.id())).orElse(null);
        if (writer == null) {
            return;
        }
        for (Link link : provenance.exportsOnTheWayTo(reader)) {
            TransferTask task = byLink.get(link.id());
            if (task != null
                    && !link.values().get(Link.CONTINUOUS)
                    && task.payload().works().contains(writer.work().id())
                    && !endBefore(task.payload().works(), reader)) {
                repeat(task);
                readersOf.computeIfAbsent(writer, absent -> new ArrayList<>()).add(reader);
                byReader.computeIfAbsent(reader.id(), id -> new ArrayList<>())
                        .add(new Awaited(repeated.computeIfAbsent(task, Export::new), writer));
            }
        }
    }

    /** The exports into its source repeat too, so that it never waits for a job that waits for its reader. */
    private void repeat(TransferTask task) {
        if (!task.link().values().get(Link.CONTINUOUS)) {
            task.makePasses();
            repeated.computeIfAbsent(task, Export::new);
        }
        for (Link link : topology.linksInto(task.link().from(), LinkKind.EXPORT)) {
            TransferTask upstream = byLink.get(link.id());
            if (upstream != null
                    && !Collections.disjoint(
                            upstream.payload().works(), task.payload().works())) {
                repeat(upstream);
            }
        }
    }

    /** Whether these jobs have always made their last runs when the reader begins. */
    private boolean endBefore(Set<String> writers, Work reader) {
        Set<String> ended = new HashSet<>();
        Work follower = reader;
        for (Work earlier : topology.ancestors(reader)) {
            if (!earlier.recurs() || !lasts(follower)) {
                ended.add(earlier.id());
            }
            follower = earlier;
        }
        return ended.containsAll(writers);
    }

    private static boolean lasts(Work work) {
        return work.job().isEmpty() || work.recurs();
    }

    boolean repeats(TransferTask task) {
        return repeated.containsKey(task);
    }

    /** Whether what the reader's next run needs has crossed every export on its way. */
    boolean hasCarriedFor(Work reader) {
        for (Awaited each : byReader.getOrDefault(reader.id(), List.of())) {
            double needed = runsOf(each.writer());
            if (lasts(reader) && each.writer().work().recurs()) {
                needed = Math.min(needed, nextRunOf(reader));
            }
            if (each.export().carried.getOrDefault(each.writer().work().id(), 0.0) < needed) {
                return false;
            }
        }
        return true;
    }

    private int nextRunOf(Work reader) {
        JobTask job = jobs.get(reader.id());
        return job == null ? 1 : job.runs().size() + 1;
    }

    /** A continuous job may make any number of runs, so until it ends only those that are read count. */
    private double runsOf(JobTask job) {
        if (!job.isContinuous() || job.isDone()) {
            return job.runsDone();
        }
        int read = readersOf.getOrDefault(job, List.of()).stream()
                .mapToInt(this::nextRunOf)
                .max()
                .orElse(0);
        return Math.min(read, Rounding.down(job.runsDone()));
    }

    /** Notes the passes that have ended, and starts one wherever there is something new. True if any has ended. */
    boolean startDue(double now) {
        boolean ended = false;
        for (Export export : repeated.values()) {
            if (!export.task.isRunning() && !export.carried.equals(export.underWay)) {
                export.carried = export.underWay;
                ended = true;
            }
        }
        for (Export export : repeated.values()) {
            if (!export.task.isRunning() && !export.task.isDone()) {
                startOrFinish(export, now);
            }
        }
        return ended;
    }

    private void startOrFinish(Export export, double now) {
        Map<String, Double> arrived = new TreeMap<>();
        boolean complete = true;
        for (String id : export.task.payload().works()) {
            JobTask job = Objects.requireNonNull(jobs.get(id));
            double runs = runsArrivedAt(export.task.link().from(), job);
            if (runs > 0) {
                arrived.put(id, runs);
            }
            complete &= job.isDone() && runs == runsOf(job);
        }
        if (!arrived.equals(export.carried)) {
            start(export, arrived, now);
        } else if (complete) {
            export.task.finish();
        }
    }

    /** A pass carries the new results, and the checkpoints that are kept of the new runs. */
    private void start(Export export, Map<String, Double> arrived, double now) {
        Link link = export.task.link();
        double moved = 0;
        double added = 0;
        for (Map.Entry<String, Double> each : arrived.entrySet()) {
            JobTask job = Objects.requireNonNull(jobs.get(each.getKey()));
            double before = export.carried.getOrDefault(each.getKey(), 0.0);
            double runs = each.getValue() - before;
            if (runs > 0) {
                double results = resultsIn(link.from(), job.work()) * runs;
                double checkpoints =
                        checkpointsIn(link.from(), job.work(), job.checkpointsWritten() * runs / job.runsDone());
                double sized = link.values().isEntered(Link.SIZE) ? partOfSize(export.task, job.work()) * runs : 0;
                boolean replaces = before > 0 && Outputs.passesDeletionsOn(topology, link);
                moved += sized > 0 ? sized : results + checkpoints;
                added += sized > 0 ? sized : results + (replaces ? 0 : checkpoints);
            }
        }
        export.underWay = arrived;
        export.task.startPass(flows, moved, added, now);
    }

    /** A link's size is that of all runs' output, of which one run has its part. */
    private double partOfSize(TransferTask task, Work work) {
        String store = task.link().from();
        ToDoubleFunction<Work> ofOneRun = each -> resultsIn(store, each) + checkpointsIn(store, each, 1);
        double all = task.payload().works().stream()
                .map(topology::work)
                .mapToDouble(each -> ofOneRun.applyAsDouble(each) * new Provenance(topology).runsPlanned(each))
                .sum();
        return task.payload().data().bytes() * ofOneRun.applyAsDouble(work) / all;
    }

    private double resultsIn(String store, Work work) {
        return work.writes().stream()
                .filter(write -> feeds(write.to(), store, work))
                .mapToDouble(write -> Outputs.leftBy(work, 1).bytes())
                .sum();
    }

    private double checkpointsIn(String store, Work work, double written) {
        return work.checkpoints().stream().anyMatch(link -> feeds(link.to(), store, work))
                ? Outputs.keptOf(work, written).bytes()
                : 0;
    }

    private boolean feeds(String written, String store, Work work) {
        return written.equals(store)
                || exportsInto(store, work)
                        .anyMatch(task -> feeds(written, task.link().from(), work));
    }

    /** The job's runs whose output is all in a store, having been written or exported to it. */
    private double runsArrivedAt(String store, JobTask job) {
        return exportsInto(store, job.work())
                .mapToDouble(task -> runsCarriedBy(task, job))
                .min()
                .orElse(runsOf(job));
    }

    /** An export upstream that does not repeat is continuous. */
    private double runsCarriedBy(TransferTask task, JobTask job) {
        Export export = repeated.get(task);
        if (export != null) {
            return export.carried.getOrDefault(job.work().id(), 0.0);
        }
        return runsArrivedAt(task.link().from(), job);
    }

    private Stream<TransferTask> exportsInto(String store, Work work) {
        return topology.linksInto(store, LinkKind.EXPORT).stream()
                .flatMap(link -> Stream.ofNullable(byLink.get(link.id())))
                .filter(task -> task.payload().works().contains(work.id()));
    }
}
