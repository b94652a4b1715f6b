package feedline.analysis.deletion;

import feedline.analysis.flow.Ceiling;
import feedline.analysis.flow.FairShare;
import feedline.analysis.flow.Flow;
import feedline.analysis.flow.Flows;
import feedline.analysis.flow.Share;
import feedline.analysis.timeline.Timeline;
import feedline.analysis.timeline.Transfer;
import feedline.analysis.topology.DataId;
import feedline.analysis.topology.Inputs;
import feedline.analysis.topology.Outputs;
import feedline.analysis.topology.Payload;
import feedline.analysis.topology.Provenance;
import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.kind.role.DataSet;
import feedline.kind.role.Store;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The data sets on one scratch file system: who reads and writes each, and how it could be brought back. */
final class ScratchData {
    private static final double ROUNDING = 1e-3;

    /**
     * One data set that work reads there.
     *
     * @param refill the import that can bring it back, with its first pass if it has one; null if none can
     * @param hours its part of the time that the store's imports take together
     * @param writer the job that makes it there, if one does
     */
    record Input(
            Payload payload,
            @Nullable Transfer refill,
            double hours,
            @Nullable String writer) {}

    private final Topology topology;
    private final Timeline timeline;
    private final Store store;
    final List<Input> inputs = new ArrayList<>();
    private final List<Transfer> exports;

    /** The exports that the timeline has once, and that must therefore be repeated before each deletion. */
    final List<Transfer> exportsAtTheEnd;

    private final Map<String, BitSet> byReader = new HashMap<>();
    private final Map<String, BitSet> byWriter = new HashMap<>();
    private final Map<String, Double> results = new HashMap<>();
    private final Map<String, Double> checkpointsPerRun = new HashMap<>();

    ScratchData(Topology topology, Inputs expected, Timeline timeline, Store store) {
        this.topology = topology;
        this.timeline = timeline;
        this.store = store;
        List<Transfer> transfers = timeline.transfersAt(store.id());
        exports = transfers.stream()
                .filter(each -> each.link().kind() == LinkKind.EXPORT
                        && each.link().from().equals(store.id()))
                .toList();
        exportsAtTheEnd = exports.stream().filter(each -> !followsEachRun(each)).toList();
        List<Transfer> imports = transfers.stream()
                .filter(each -> each.link().kind() == LinkKind.IMPORT
                        && each.link().to().equals(store.id()))
                .toList();
        // Imports that ran at once shared their limits, so their times do not add up.
        double apart =
                imports.stream().mapToDouble(each -> each.firstSpan().hours()).sum();
        double together =
                Span.hoursCoveredBy(imports.stream().map(Transfer::firstSpan).toList());
        for (Transfer each : imports) {
            double hours = apart > 0 ? each.firstSpan().hours() * together / apart : 0;
            add(new Input(each.payload(), lasts(each.link().from()) ? each : null, hours, null));
        }
        for (Work work : topology.worksUsing(store.id())) {
            work.reads().stream()
                    .filter(read -> read.from().equals(store.id()))
                    .forEach(read -> addUnimported(work, expected.partRead(work, read)));
        }
        for (Transfer onward : transfers) {
            if (onward.link().kind() == LinkKind.IMPORT && onward.link().from().equals(store.id())) {
                onward.payload().works().stream()
                        .forEach(work -> addUnimported(
                                topology.work(work), onward.payload().data()));
            }
        }
    }

    static boolean followsEachRun(Transfer export) {
        return export.passes().size() > 1;
    }

    /** Whether a source still has its data later, or can get it again. */
    private boolean lasts(String source) {
        return topology.store(source).identity().lifetime().always()
                || !topology.linksInto(source, LinkKind.IMPORT).isEmpty();
    }

    private void add(Input input) {
        input.payload().works().forEach(work -> bits(byReader, work).set(inputs.size()));
        if (input.writer() != null) {
            bits(byWriter, input.writer()).set(inputs.size());
        }
        inputs.add(input);
    }

    private static BitSet bits(Map<String, BitSet> byWork, String work) {
        return byWork.computeIfAbsent(work, id -> new BitSet());
    }

    /** Adds what no import brings of the data that it reads. An earlier job's can come back from where it was exported to. */
    private void addUnimported(Work reader, DataSet read) {
        DataId set = new Provenance(topology).readBy(reader, store.id());
        Work author = set.source() == DataId.Source.WRITTEN ? topology.work(set.key()) : null;
        double ofOneRun = author == null ? 0 : resultsOf(author) + checkpointsOf(author, 1);
        double known = readBy(reader.id()).stream()
                .mapToDouble(each -> inputs.get(each).payload().data().bytes())
                .sum();
        DataSet data = new DataSet(read.bytes() - known, read.fileBytes());
        if (data.bytes() <= read.bytes() * ROUNDING || (known > 0 && ofOneRun == 0)) {
            return;
        }
        Payload payload = new Payload(data, Set.of(reader.id()));
        // No one run makes data that many runs add up to.
        String writer = author != null && ofOneRun >= data.bytes() * (1 - ROUNDING) ? author.id() : null;
        int same = writer == null ? -1 : writtenBy(writer).previousSetBit(inputs.size());
        if (same >= 0 && inputs.get(same).payload().data().bytes() >= data.bytes()) {
            bits(byReader, reader.id()).set(same);
            return;
        }
        Link back = topology.linksInto(store.id(), LinkKind.IMPORT).stream()
                .filter(link -> author != null && link.serves(reader.id()) && lasts(link.from()))
                .filter(link -> exports.stream()
                        .anyMatch(export -> export.link().to().equals(link.from())
                                && export.payload().works().contains(set.key())))
                .findFirst()
                .orElse(null);
        if (back == null) {
            add(new Input(payload, null, 0, writer));
            return;
        }
        Flow flow = new Flows(topology).transfer(back, data);
        Share alone =
                new FairShare().among(List.of(flow), Double.POSITIVE_INFINITY).get(0);
        add(new Input(
                payload,
                new Transfer(back, payload, List.of(), alone, 0, null),
                data.bytes() / alone.rate() / Unit.HOUR.size(),
                writer));
    }

    BitSet readBy(String work) {
        return bits(byReader, work);
    }

    BitSet writtenBy(String work) {
        return bits(byWriter, work);
    }

    /** To import so many bytes of each of these at the pace of the first imports, and none faster than it could go alone. */
    double hoursToImport(BitSet sets, IntToDoubleFunction bytesOf) {
        double together = 0;
        double longest = 0;
        for (int set = sets.nextSetBit(0); set >= 0; set = sets.nextSetBit(set + 1)) {
            Input input = inputs.get(set);
            double bytes = bytesOf.applyAsDouble(set);
            together += input.hours() * bytes / input.payload().data().bytes();
            if (input.refill() != null) {
                for (Ceiling limit : input.refill().slowest().flow().limits()) {
                    longest = Math.max(longest, bytes / limit.rate().value() / Unit.HOUR.size());
                }
            }
        }
        return Math.max(together, longest);
    }

    /** The bytes that each run adds to the store. */
    double resultsOf(Work work) {
        return results.computeIfAbsent(
                work.id(),
                id -> work.writes().stream()
                        .filter(link -> link.to().equals(store.id()))
                        .mapToDouble(link -> Outputs.leftBy(work, 1).bytes())
                        .sum());
    }

    /** The bytes of the checkpoints that so many runs leave in the store. */
    double checkpointsOf(Work work, int runs) {
        if (work.checkpoints().stream().noneMatch(link -> link.to().equals(store.id()))) {
            return 0;
        }
        double perRun = checkpointsPerRun.computeIfAbsent(
                work.id(),
                id -> timeline.schedule(id).checkpointsWritten()
                        / timeline.schedule(id).runs().size());
        return Outputs.keptOf(work, perRun * runs).bytes();
    }

    /** Whether deleting the store after a run would lose the only copy of something. */
    boolean losesOutputOf(Work work) {
        if (exports.stream().anyMatch(export -> export.payload().works().contains(work.id()))) {
            return false;
        }
        boolean savedElsewhere = work.checkpoints().stream()
                .anyMatch(link -> topology.store(link.to()).is(Store.Trait.DURABLE));
        return resultsOf(work) > 0 || (!savedElsewhere && checkpointsOf(work, 1) > 0);
    }
}
