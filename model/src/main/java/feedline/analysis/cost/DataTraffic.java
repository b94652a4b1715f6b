package feedline.analysis.cost;

import feedline.analysis.flow.Flows;
import feedline.analysis.timeline.Timeline;
import feedline.analysis.timeline.Transfer;
import feedline.analysis.timeline.WorkSchedule;
import feedline.analysis.topology.Inputs;
import feedline.analysis.topology.Outputs;
import feedline.analysis.topology.Payload;
import feedline.analysis.topology.Provenance;
import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.catalog.Region;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.kind.Resource;
import feedline.kind.Usage;
import feedline.kind.role.DataSet;
import feedline.kind.role.Family;
import feedline.kind.role.Job;
import feedline.kind.role.Role;
import feedline.kind.role.Store;
import feedline.quantity.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The data that went into, and out of, each component over the whole timeline. */
public final class DataTraffic {
    private final Topology topology;
    private final Timeline timeline;
    private final Transit transit;
    private final Map<String, List<Usage.Traffic>> traffic = new HashMap<>();
    private final Map<List<String>, List<Resource>> gatewaysByEnds = new HashMap<>();
    private final Map<String, Double> bytesByLink = new HashMap<>();
    private final Map<String, List<Usage.Deposit>> deposits = new HashMap<>();

    public DataTraffic(Topology topology, Timeline timeline, Inputs inputs, Outputs outputs) {
        this.topology = topology;
        this.timeline = timeline;
        this.transit = new Transit(topology);
        for (WorkSchedule schedule : timeline.schedules()) {
            schedule.work()
                    .reads()
                    .forEach(link -> fetched(
                            link,
                            List.of(schedule.work()),
                            inputs.partRead(schedule.work(), link),
                            read(schedule, link, inputs),
                            schedule.span()));
            schedule.work().writes().forEach(link -> addResults(schedule, link));
            schedule.work().checkpoints().forEach(link -> addCheckpoints(schedule, link));
        }
        for (Transfer transfer : timeline.transfers()) {
            if (transfer.link().kind() == LinkKind.IMPORT) {
                addImport(transfer);
            } else {
                addExport(transfer, outputs.carriedBy(transfer.link()).orElse(transfer.payload()));
            }
        }
    }

    public List<Usage.Traffic> trafficOf(String component) {
        return traffic.getOrDefault(component, List.of());
    }

    public double bytesOver(Link link) {
        return bytesByLink.getOrDefault(link.id(), 0.0);
    }

    public List<Usage.Deposit> depositsIn(String store) {
        return deposits.getOrDefault(store, List.of());
    }

    private DataSet read(WorkSchedule schedule, Link link, Inputs inputs) {
        Work work = schedule.work();
        DataSet part = inputs.partRead(work, link);
        if (!(work.plan() instanceof Job job)) {
            return part.times(work.pool().vms());
        }
        if (new Flows(topology).isCached(work, link)) {
            // A continuous job keeps its cache from one run to the next.
            return part.times(Math.min(schedule.runs().size(), job.reading().passes() * schedule.runsDone()));
        }
        return new DataSet(
                part.bytes() * job.reading().passes() * schedule.runsDone(),
                job.reading().request().value());
    }

    private void addResults(WorkSchedule schedule, Link link) {
        DataSet all = Outputs.leftBy(schedule.work(), schedule.runsDone());
        moved(link, all, schedule.span());
        deposit(link, StoreWrites.ofResults(schedule, all));
    }

    private void addCheckpoints(WorkSchedule schedule, Link link) {
        moved(link, allCheckpoints(schedule), schedule.span());
        deposit(link, CheckpointLives.of(schedule));
    }

    private static DataSet allCheckpoints(WorkSchedule schedule) {
        return schedule.work()
                .savedCheckpoints()
                .map(saved -> Outputs.oneCheckpoint(schedule.work(), saved).times(schedule.checkpointsWritten()))
                .orElse(new DataSet(0, 1));
    }

    private void addImport(Transfer transfer) {
        DataSet set = transfer.payload().data();
        List<Work> readers =
                transfer.payload().works().stream().map(topology::work).toList();
        for (Transfer.Pass pass : transfer.passes()) {
            DataSet copied = new DataSet(pass.bytes(), set.fileBytes());
            fetched(transfer.link(), readers, copied, copied, pass.span());
        }
    }

    /** An export copies what has just been made, so that has not aged in its source. */
    private void addExport(Transfer transfer, Payload payload) {
        Link link = transfer.link();
        double fileBytes = payload.data().fileBytes();
        Span running = payload.works().stream()
                .map(work -> timeline.schedule(work).span())
                .reduce(Span::joined)
                .orElse(transfer.span());
        double madeAt = payload.works().isEmpty() ? 0 : running.to();
        moved(link, new DataSet(transfer.bytesDuringRuns(), fileBytes), running, madeAt);
        transfer.passes().forEach(pass -> moved(link, new DataSet(pass.bytes(), fileBytes), pass.span(), madeAt));
        deposit(link, new StoreWrites(topology, timeline).ofExport(transfer, payload));
    }

    private void deposit(Link link, List<Usage.Deposit> batches) {
        batches.stream()
                .filter(batch -> batch.data().bytes() > 0)
                .forEach(batch -> deposits.computeIfAbsent(link.to(), id -> new ArrayList<>())
                        .add(batch));
    }

    /** What an earlier job wrote is younger than the store, and so may still be in a warmer tier. */
    private void fetched(Link link, List<Work> readers, DataSet set, DataSet all, Span span) {
        Provenance provenance = new Provenance(topology);
        double written = 0;
        if (!readers.isEmpty() && set.bytes() > 0) {
            Work reader = readers.get(0);
            written = provenance.shareWritten(reader, link.from(), set);
            double writtenAt = provenance
                    .writerFor(reader)
                    .map(writer -> timeline.schedule(writer.id()).span().to())
                    .orElse(0.0);
            moved(link, all.times(written), span, writtenAt);
        }
        moved(link, all.times(1 - written), span);
    }

    private void moved(Link link, DataSet data, Span span) {
        moved(link, data, span, 0);
    }

    private void moved(Link link, DataSet data, Span span, double writtenAt) {
        if (data.bytes() > 0) {
            bytesByLink.merge(link.id(), data.bytes(), Double::sum);
            Resource from = topology.endpoint(link.from());
            Resource to = topology.endpoint(link.to());
            record(link.from(), from, to, new Usage.Traffic(true, data, span, regionOf(link.to()), to, writtenAt));
            record(link.to(), to, from, new Usage.Traffic(false, data, span, regionOf(link.from()), from, writtenAt));
        }
    }

    private void record(String end, Resource near, Resource far, Usage.Traffic seen) {
        traffic.computeIfAbsent(end, absent -> new ArrayList<>()).add(seen);
        for (Resource gateway :
                gatewaysByEnds.computeIfAbsent(List.of(near.id(), far.id()), ends -> transit.between(near, far))) {
            traffic.computeIfAbsent(gateway.id(), absent -> new ArrayList<>()).add(seen);
        }
    }

    private @Nullable Region regionOf(String component) {
        Role role = topology.role(component);
        return role instanceof Store store && store.family() == Family.ON_PREMISES
                ? null
                : role.identity().region();
    }
}
