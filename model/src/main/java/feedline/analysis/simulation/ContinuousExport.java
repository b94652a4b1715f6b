package feedline.analysis.simulation;

import feedline.analysis.flow.Ceiling;
import feedline.analysis.flow.Constraint;
import feedline.analysis.flow.Flow;
import feedline.analysis.flow.Flows;
import feedline.analysis.flow.Share;
import feedline.analysis.timeline.Transfer;
import feedline.analysis.topology.Outputs;
import feedline.analysis.topology.Payload;
import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.analysis.training.JobProgress;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.kind.role.DataSet;
import feedline.kind.role.Job;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Unit;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Copies checkpoints and results while their jobs run, and keeps count of the backlog. */
final class ContinuousExport {
    private static final double KEEPS_UP_WITHIN = 1e-6;

    /**
     * What one job gives it to copy.
     *
     * @param checkpoint the bytes of one, and {@code results} those of one run
     * @param atFullPace bytes a second, if the job never waited
     */
    private record Source(double checkpoint, double results, double atFullPace) {}

    private final Link link;
    private final Flow unpaced;
    private final double mostRate;
    private final Map<String, Source> sources = new HashMap<>();
    private double keptCheckpoints;
    private double results;
    private double backlog;

    /** All that was written, less the checkpoints that were replaced before their turn came. */
    private double toCopy;

    private Transfer.@Nullable Lag lag;

    ContinuousExport(Topology topology, Flows flows, Link link, Payload payload) {
        this.link = link;
        unpaced = flows.transfer(link, payload.data());
        mostRate = unpaced.limits().stream()
                .mapToDouble(limit -> limit.rate().value())
                .min()
                .orElse(Double.MAX_VALUE);
        Set<String> stores = new HashSet<>();
        addFeeding(topology, link.from(), stores);
        payload.works().stream()
                .map(topology::work)
                .forEach(work -> work.job().ifPresent(job -> add(work, job, stores)));
    }

    /** A store, and those whose changes reach it continuously. */
    private static void addFeeding(Topology topology, String store, Set<String> stores) {
        if (stores.add(store)) {
            topology.linksInto(store, LinkKind.EXPORT).stream()
                    .filter(export -> export.values().get(Link.CONTINUOUS))
                    .forEach(export -> addFeeding(topology, export.from(), stores));
        }
    }

    private void add(Work work, Job job, Set<String> stores) {
        double ofOneRun = work.writes().stream()
                .filter(write -> stores.contains(write.to()))
                .mapToDouble(write -> Outputs.leftBy(work, 1).bytes())
                .sum();
        double checkpoint = 0;
        double rate = ofOneRun / job.seconds().value();
        Job.Checkpoints saved = work.savedCheckpoints().orElse(null);
        Figure interval = saved == null ? null : saved.interval();
        if (saved != null
                && interval != null
                && work.checkpoints().stream().anyMatch(each -> stores.contains(each.to()))) {
            checkpoint = saved.size().value();
            keptCheckpoints += checkpoint * saved.kept();
            rate += checkpoint
                    / interval.value()
                    / (interval.dimension() == Dimension.SECONDS
                            ? 1
                            : saved.step().value());
        }
        if (rate > 0) {
            sources.put(work.id(), new Source(checkpoint, ofOneRun, rate));
        }
    }

    /** Its flow while these tasks run, if any of them writes for it. */
    Optional<Flow> flowBeside(List<Task> running) {
        double demand = 0;
        for (Task task : running) {
            Source source = task instanceof JobTask job ? sources.get(job.work().id()) : null;
            demand += source == null ? 0 : source.atFullPace();
        }
        return demand <= 0
                ? Optional.empty()
                : Optional.of(unpaced.with(new Ceiling(
                        new Ceiling.SharedLimit(link.id(), "changes"),
                        link.from(),
                        Constraint.DEMAND,
                        Figure.solved(
                                "Changes to export",
                                demand,
                                Dimension.BYTES_PER_SECOND,
                                "the checkpoints and results of the running jobs"))));
    }

    /** What the running jobs write at their paces, against what it gets. The jobs come first among the tasks. */
    Transfer.Lag balance(List<Task> running, List<JobProgress> paces, Share share) {
        double checkpointRate = 0;
        double resultRate = 0;
        for (int index = 0; index < paces.size(); index++) {
            Source source = sources.get(((JobTask) running.get(index)).work().id());
            if (source != null) {
                double seconds = paces.get(index).run().total();
                checkpointRate += source.checkpoint() * paces.get(index).checkpoints() / seconds;
                resultRate += source.results() / seconds;
            }
        }
        return new Transfer.Lag(checkpointRate + resultRate, resultRate, share);
    }

    /** The balance is null while no job writes for it. */
    void advance(Transfer.@Nullable Lag now, double hours) {
        double seconds = hours * Unit.HOUR.size();
        double written = now == null ? 0 : now.written();
        Ceiling binding = now == null ? null : now.share().binding();
        double rate = now == null || binding == null || binding.isDemand()
                ? mostRate
                : now.share().rate();
        if (now != null
                && written > rate * (1 + KEEPS_UP_WITHIN)
                && (lag == null || written - rate > lag.written() - lag.share().rate())) {
            lag = now;
        }
        results += now == null ? 0 : now.results() * seconds;
        double behind = Math.max(0, backlog + (written - rate) * seconds);
        backlog = Math.min(behind, keptCheckpoints + results);
        toCopy += written * seconds - (behind - backlog);
    }

    /** What it has left of these outputs when the work ends: the backlog, and the last checkpoint or file. */
    DataSet leftOf(DataSet outputs) {
        double checkpoint =
                sources.values().stream().mapToDouble(Source::checkpoint).max().orElse(0);
        double arrivedAtTheEnd =
                link.values().isEntered(Link.SIZE) ? 0 : Math.max(0, outputs.bytes() - keptCheckpoints - results);
        double left = backlog + arrivedAtTheEnd + (checkpoint > 0 ? checkpoint : outputs.fileBytes());
        return new DataSet(Math.min(left, outputs.bytes()), outputs.fileBytes());
    }

    /** All that it copies, during the runs and after them. */
    double bytes() {
        return toCopy;
    }

    Transfer.@Nullable Lag lag() {
        return lag;
    }
}
