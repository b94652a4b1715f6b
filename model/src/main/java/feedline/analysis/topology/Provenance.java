package feedline.analysis.topology;

import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Workload;
import feedline.kind.role.DataSet;
import feedline.kind.role.Job;
import feedline.quantity.Spelling;
import feedline.quantity.Unit;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which data set a workload reads: one that it names, what an earlier job wrote, or one of its own. */
public record Provenance(Topology topology) {
    /** The set that it reads from this store, or the first part of it if it reads more than was written. */
    public DataId readBy(Work reader, String store) {
        return writerFor(reader)
                .filter(writer -> bytesAvailable(reader, store) > 0)
                .map(writer -> new DataId(DataId.Source.WRITTEN, writer.id()))
                .orElseGet(() -> unwritten(reader));
    }

    /** The share of what it reads from this store that an earlier job wrote. */
    public double shareWritten(Work reader, String store, DataSet read) {
        return Math.min(1, bytesAvailable(reader, store) / read.bytes());
    }

    /** The bytes that each run of a recurring writer leaves for it at an import's source, and not at its target. */
    public double bytesRewritten(Work reader, Link link) {
        boolean recurs = reader.periodHours().isPresent()
                && writerFor(reader).flatMap(Work::periodHours).isPresent();
        return recurs ? Math.max(0, bytesAvailable(reader, link.from()) - bytesWritten(reader, link.to())) : 0;
    }

    /** The exports that its writer's output must cross to reach a store that it reads. */
    public List<Link> exportsOnTheWayTo(Work reader) {
        Work writer = writerFor(reader).orElse(null);
        if (writer == null) {
            return List.of();
        }
        List<String> written = Stream.concat(
                        writer.writes().stream()
                                .filter(link -> Outputs.leftBy(writer, 1).bytes() > 0),
                        writer.checkpoints().stream()
                                .filter(link -> reader.job().isEmpty()))
                .map(Link::to)
                .toList();
        List<String> read = reader.reads().stream()
                .map(Link::from)
                .filter(store -> !written.contains(store))
                .toList();
        return written.stream()
                .flatMap(store -> reached(store, List.of(LinkKind.EXPORT), writer, reader).stream()
                        .sorted())
                .flatMap(store -> topology.linksOutOf(store, LinkKind.EXPORT).stream())
                .filter(link -> link.serves(writer.id())
                        && !Collections.disjoint(
                                read, reached(link.to(), List.of(LinkKind.EXPORT, LinkKind.IMPORT), writer, reader)))
                .distinct()
                .toList();
    }

    /** The set that holds whatever it reads and no earlier job wrote. */
    DataId unwritten(Work reader) {
        return nameGivenBy(reader)
                .map(name -> new DataId(DataId.Source.NAMED, name))
                .orElseGet(() -> new DataId(DataId.Source.OWN, reader.id()));
    }

    /** What its writer's output puts in the store, directly or through exports. */
    double bytesWritten(Work reader, String store) {
        return bytesReaching(reader, store, List.of(LinkKind.EXPORT));
    }

    /** The same, with what imports can bring. */
    double bytesAvailable(Work reader, String store) {
        return bytesReaching(reader, store, List.of(LinkKind.EXPORT, LinkKind.IMPORT));
    }

    private static Optional<String> nameGivenBy(Work reader) {
        return reader.workload()
                .values()
                .find(Workload.DATA)
                .map(Spelling::loose)
                .filter(name -> !name.isEmpty());
    }

    /** The job whose output it reads, wherever that reaches it. */
    public Optional<Work> writerFor(Work reader) {
        Optional<String> name = nameGivenBy(reader);
        if (name.isEmpty()) {
            return topology.predecessor(reader);
        }
        return topology.ancestors(reader).stream()
                .filter(earlier -> name.get().equals(Spelling.loose(earlier.id()))
                        || name.get().equals(Spelling.loose(earlier.name())))
                .findFirst();
    }

    private double bytesReaching(Work reader, String store, List<LinkKind> transfers) {
        Work writer = writerFor(reader).orElse(null);
        if (writer == null
                || !(writer.plan() instanceof Job)
                || (writer.writes().isEmpty() && reader.job().isPresent())) {
            return 0;
        }
        Predicate<Link> arrives =
                link -> reached(link.to(), transfers, writer, reader).contains(store);
        double results = writer.writes().stream()
                .filter(arrives)
                .mapToDouble(link ->
                        Outputs.leftBy(writer, runsBefore(writer, reader)).bytes())
                .sum();
        // A checkpoint holds the weights that a service loads, but nothing that a job reads as its data.
        double weights = writer.savedCheckpoints()
                .filter(saved ->
                        reader.job().isEmpty() && writer.checkpoints().stream().anyMatch(arrives))
                .map(saved -> saved.size().value())
                .orElse(0.0);
        return Math.max(results, weights);
    }

    /** Recurring work and services follow one run of a recurring job. Anything else follows all of a job's runs. */
    private double runsBefore(Work writer, Work reader) {
        if (writer.recurs() && (reader.job().isEmpty() || reader.recurs())) {
            return 1;
        }
        return runsPlanned(writer);
    }

    /** The runs that a job makes if nothing holds it up. */
    public double runsPlanned(Work writer) {
        double hours =
                topology.horizonHours() - writer.workload().get(Workload.START).in(Unit.HOUR);
        Optional<Double> period = writer.isContinuous()
                ? writer.job().map(job -> job.seconds().value() / Unit.HOUR.size())
                : writer.periodHours();
        return writer.workload()
                .values()
                .find(Workload.RUNS)
                .or(() -> period.map(each -> Math.max(1, Math.ceil(hours / each))))
                .orElse(1.0);
    }

    private Set<String> reached(String written, List<LinkKind> transfers, Work writer, Work reader) {
        Set<String> seen = new HashSet<>();
        Deque<String> ahead = new ArrayDeque<>(List.of(written));
        while (!ahead.isEmpty()) {
            String next = ahead.pop();
            if (seen.add(next)) {
                for (LinkKind kind : transfers) {
                    for (Link link : topology.linksOutOf(next, kind)) {
                        if (link.serves((kind == LinkKind.EXPORT ? writer : reader).id())) {
                            ahead.add(link.to());
                        }
                    }
                }
            }
        }
        return seen;
    }
}
