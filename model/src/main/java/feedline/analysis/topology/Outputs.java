package feedline.analysis.topology;

import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.kind.role.DataSet;
import feedline.kind.role.Job;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** What the work leaves in each store, and so what each export carries. */
public final class Outputs {
    private final Topology topology;
    private final ToDoubleFunction<Work> runs;
    private final ToDoubleFunction<Work> checkpointsWritten;
    private final Map<String, List<Payload>> byStore = new HashMap<>();

    public Outputs(Topology topology, ToDoubleFunction<Work> runs, ToDoubleFunction<Work> checkpointsWritten) {
        this.checkpointsWritten = checkpointsWritten;
        this.topology = topology;
        this.runs = runs;
    }

    /** The kept checkpoints, every run's results, and what exports bring. */
    public List<Payload> madeIn(String store) {
        List<Payload> known = byStore.get(store);
        if (known == null) {
            List<Payload> made = new ArrayList<>();
            for (Work work : topology.worksUsing(store)) {
                for (Link link : work.checkpoints()) {
                    if (link.to().equals(store)) {
                        made.add(Payload.of(keptOf(work, checkpointsWritten.applyAsDouble(work)), work));
                    }
                }
                for (Link link : work.writes()) {
                    if (link.to().equals(store)) {
                        made.add(Payload.of(leftBy(work, runs.applyAsDouble(work)), work));
                    }
                }
            }
            made.removeIf(payload -> !(payload.data().bytes() > 0));
            topology.linksInto(store, LinkKind.EXPORT)
                    .forEach(link -> carriedBy(link).ifPresent(made::add));
            known = List.copyOf(made);
            byStore.put(store, known);
        }
        return known;
    }

    public Optional<Payload> carriedBy(Link export) {
        List<Payload> carried = Payload.carriedBy(
                export,
                madeIn(export.from()).stream()
                        .filter(payload -> payload.isServedBy(export))
                        .toList());
        return carried.isEmpty() ? Optional.empty() : Optional.of(Payload.merged(carried, 1));
    }

    /** The results at the end of each write link after so many runs. */
    public static DataSet leftBy(Work work, double runs) {
        return work.job()
                .map(job -> job.output().times(runs / work.writes().size()))
                .orElse(new DataSet(0, 1));
    }

    /** The checkpoints that stay of so many written. The last part of an interval ends with a whole one. */
    public static DataSet keptOf(Work work, double written) {
        return work.savedCheckpoints()
                .map(saved -> oneCheckpoint(work, saved)
                        .times(Math.min(saved.kept(), Math.max(1, Math.ceil(written - 1e-6)))))
                .orElse(new DataSet(0, 1));
    }

    /** Lustre's export deletes nothing. A copy from a pool's own disks is the job's, which prunes it as it does the original. */
    public static boolean passesDeletionsOn(Topology topology, Link export) {
        return topology.store(export.from()).host() != null;
    }

    /** A sharded checkpoint is a file from each GPU. */
    public static DataSet oneCheckpoint(Work work, Job.Checkpoints saved) {
        double bytes = saved.size().value();
        int writers = (int) work.gpus();
        return new DataSet(bytes, saved.sharded() ? bytes / writers : bytes);
    }
}
