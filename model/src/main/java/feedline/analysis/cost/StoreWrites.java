package feedline.analysis.cost;

import feedline.analysis.timeline.Run;
import feedline.analysis.timeline.Timeline;
import feedline.analysis.timeline.Transfer;
import feedline.analysis.timeline.WorkSchedule;
import feedline.analysis.topology.Outputs;
import feedline.analysis.topology.Payload;
import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.kind.Usage;
import feedline.kind.role.DataSet;
import feedline.quantity.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** What the work adds to a store over a link: when it arrives, and when it is replaced. */
record StoreWrites(Topology topology, Timeline timeline) {
    /** Results of more runs than this are deposited in this many batches. */
    private static final int MOST_BATCHES = 120;

    /** Each run leaves an equal part of them when it ends. */
    static List<Usage.Deposit> ofResults(WorkSchedule schedule, DataSet all) {
        int runs = schedule.runs().size();
        if (schedule.work().isContinuous()) {
            Span span = schedule.span();
            int parts = (int) Math.min(Math.ceil(schedule.runsDone()), MOST_BATCHES);
            return IntStream.range(0, parts)
                    .mapToObj(part -> new Usage.Deposit(
                            all.times(1.0 / parts), span.from() + span.hours() * (part + 0.5) / parts))
                    .toList();
        }
        int batches = Math.min(runs, MOST_BATCHES);
        return IntStream.range(0, batches)
                .mapToObj(batch -> schedule.runs().get((int) ((batch + 0.5) * runs / batches)))
                .map(Run::span)
                .map(middle -> new Usage.Deposit(all.times(1.0 / batches), middle.to()))
                .toList();
    }

    /** The payload is what stays in the target after all runs. */
    List<Usage.Deposit> ofExport(Transfer export, Payload payload) {
        return export.link().values().get(Link.CONTINUOUS) && !payload.works().isEmpty()
                ? whileRunning(export, payload)
                : inPasses(export, payload.data().fileBytes());
    }

    /** What a pass brings beyond its additions overwrites the newest of what came before. */
    private static List<Usage.Deposit> inPasses(Transfer export, double fileBytes) {
        List<Usage.Deposit> batches = new ArrayList<>();
        Deque<Usage.Deposit> live = new ArrayDeque<>();
        for (Transfer.Pass pass : export.passes()) {
            double hour = pass.span().to();
            double overwritten = pass.bytes() - pass.added();
            while (overwritten > 0 && !live.isEmpty()) {
                Usage.Deposit old = live.pop();
                double gone = Math.min(overwritten, old.data().bytes());
                batches.add(new Usage.Deposit(new DataSet(gone, fileBytes), old.hour(), hour));
                if (gone < old.data().bytes()) {
                    live.push(new Usage.Deposit(new DataSet(old.data().bytes() - gone, fileBytes), old.hour()));
                }
                overwritten -= gone;
            }
            live.push(new Usage.Deposit(new DataSet(Math.max(pass.bytes(), pass.added()), fileBytes), hour));
        }
        batches.addAll(live);
        return batches;
    }

    /** Checkpoints and results arrive as they are written. */
    private List<Usage.Deposit> whileRunning(Transfer export, Payload payload) {
        List<WorkSchedule> writers =
                payload.works().stream().map(timeline::schedule).toList();
        List<Usage.Deposit> checkpoints = new ArrayList<>();
        double rest = payload.data().bytes();
        for (WorkSchedule writer : writers) {
            if (copiesEveryCheckpoint(export.link(), writer.work())) {
                checkpoints.addAll(CheckpointLives.of(writer));
                rest -= Outputs.keptOf(writer.work(), writer.checkpointsWritten())
                        .bytes();
            }
        }
        List<Usage.Deposit> batches = new ArrayList<>(asFarAsCopied(
                checkpoints,
                export.bytes() - payload.data().bytes(),
                Outputs.passesDeletionsOn(topology, export.link())));
        DataSet others = new DataSet(Math.max(0, rest), payload.data().fileBytes());
        double results = writers.stream().mapToDouble(StoreWrites::resultBytes).sum();
        if (results > 0) {
            writers.forEach(writer -> batches.addAll(ofResults(writer, others.times(resultBytes(writer) / results))));
        } else {
            batches.add(new Usage.Deposit(others, export.span().to()));
        }
        return batches;
    }

    /** An export that falls behind never copies some of the checkpoints that are replaced. */
    private static List<Usage.Deposit> asFarAsCopied(
            List<Usage.Deposit> checkpoints, double replacedBytesCopied, boolean deleted) {
        double replaced = checkpoints.stream()
                .filter(Usage.Deposit::isReplaced)
                .mapToDouble(batch -> batch.data().bytes())
                .sum();
        double share = replaced > 0 ? Math.max(0, Math.min(1, replacedBytesCopied / replaced)) : 1;
        return checkpoints.stream()
                .map(batch -> batch.isReplaced()
                        ? new Usage.Deposit(
                                batch.data().times(share),
                                batch.hour(),
                                deleted ? batch.replacedAt() : Double.POSITIVE_INFINITY)
                        : batch)
                .toList();
    }

    private static double resultBytes(WorkSchedule writer) {
        return writer.work().writes().stream()
                .mapToDouble(
                        link -> Outputs.leftBy(writer.work(), writer.runsDone()).bytes())
                .sum();
    }

    private boolean copiesEveryCheckpoint(Link export, Work work) {
        return export.values().get(Link.CONTINUOUS)
                && export.serves(work.id())
                && (work.checkpoints().stream().anyMatch(link -> link.to().equals(export.from()))
                        || topology.linksInto(export.from(), LinkKind.EXPORT).stream()
                                .anyMatch(earlier -> copiesEveryCheckpoint(earlier, work)));
    }
}
