package feedline.analysis.cost;

import feedline.analysis.flow.Flows;
import feedline.analysis.timeline.Booking;
import feedline.analysis.timeline.Run;
import feedline.analysis.timeline.Timeline;
import feedline.analysis.timeline.Transfer;
import feedline.analysis.topology.Cargo;
import feedline.analysis.topology.Inputs;
import feedline.analysis.topology.Outputs;
import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.catalog.Region;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.kind.DataSet;
import feedline.kind.Family;
import feedline.kind.Job;
import feedline.kind.Role;
import feedline.kind.Store;
import feedline.kind.Usage;
import feedline.quantity.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The data that went into, and out of, each component over the whole timeline. */
public final class Movements {
    /** Results of more runs than this are deposited in this many lots. */
    private static final int MOST_LOTS = 120;

    private final Topology topology;
    private final Map<String, List<Usage.Traffic>> traffic = new HashMap<>();
    private final Map<String, Double> bytesByLink = new HashMap<>();
    private final Map<String, List<Usage.Deposit>> deposits = new HashMap<>();

    public Movements(Topology topology, Timeline timeline, Inputs inputs, Outputs outputs) {
        this.topology = topology;
        for (Booking booking : timeline.bookings()) {
            booking.work().reads().forEach(link -> moved(link, read(booking, link, inputs), booking.span()));
            booking.work().writes().forEach(link -> addResults(booking, link));
            booking.work().checkpoints().forEach(link -> addCheckpoints(booking, link));
        }
        for (Transfer transfer : timeline.transfers()) {
            if (transfer.link().kind() == LinkKind.IMPORT) {
                moved(transfer.link(), transfer.cargo().data(), transfer.span());
            } else {
                addExport(transfer, outputs.carriedBy(transfer.link()).orElse(transfer.cargo()), timeline);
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

    private DataSet read(Booking booking, Link link, Inputs inputs) {
        Work work = booking.work();
        DataSet part = inputs.partRead(work, link);
        if (!(work.plan() instanceof Job job)) {
            return part.times(work.pool().vms());
        }
        if (new Flows(topology).isCached(work, link)) {
            return part.times(
                    Math.min(1, job.reading().passes()) * booking.runs().size());
        }
        return new DataSet(
                part.bytes() * job.reading().passes() * booking.runs().size(),
                job.reading().request().value());
    }

    private void addResults(Booking booking, Link link) {
        int runs = booking.runs().size();
        int lots = Math.min(runs, MOST_LOTS);
        moved(link, Outputs.leftBy(booking.work(), link, runs), booking.span());
        for (int lot = 0; lot < lots; lot++) {
            Run middle = booking.runs().get((int) ((lot + 0.5) * runs / lots));
            deposit(
                    link.to(),
                    Outputs.leftBy(booking.work(), link, (double) runs / lots),
                    middle.span().to());
        }
    }

    private void addCheckpoints(Booking booking, Link link) {
        moved(link, allCheckpoints(booking), booking.span());
        deposit(
                link.to(),
                Outputs.leftBy(booking.work(), link, 1),
                booking.span().from());
    }

    private static DataSet allCheckpoints(Booking booking) {
        return booking.work()
                .savedCheckpoints()
                .map(saved -> Outputs.oneCheckpoint(booking.work(), saved).times(booking.checkpointsWritten()))
                .orElse(new DataSet(0, 1));
    }

    /** A continuous export copies every checkpoint, though only the kept ones stay. */
    private void addExport(Transfer transfer, Cargo cargo, Timeline timeline) {
        Link link = transfer.link();
        List<Booking> makers = link.values().get(Link.CONTINUOUS)
                ? cargo.works().stream().map(timeline::booking).toList()
                : List.of();
        Span span = makers.stream().map(Booking::span).reduce(transfer.span(), Span::joined);
        double everyCheckpoint = makers.stream()
                .mapToDouble(maker -> allCheckpoints(maker).bytes())
                .sum();
        moved(
                link,
                new DataSet(
                        Math.max(everyCheckpoint, cargo.data().bytes()),
                        cargo.data().fileBytes()),
                span);
        deposit(link.to(), cargo.data(), makers.isEmpty() ? span.to() : span.from());
    }

    private void deposit(String store, DataSet data, double hour) {
        if (data.bytes() > 0) {
            deposits.computeIfAbsent(store, id -> new ArrayList<>()).add(new Usage.Deposit(data, hour));
        }
    }

    private void moved(Link link, DataSet data, Span span) {
        if (data.bytes() > 0) {
            bytesByLink.merge(link.id(), data.bytes(), Double::sum);
            traffic.computeIfAbsent(link.from(), id -> new ArrayList<>())
                    .add(new Usage.Traffic(true, data, span, regionOf(link.to())));
            traffic.computeIfAbsent(link.to(), id -> new ArrayList<>())
                    .add(new Usage.Traffic(false, data, span, regionOf(link.from())));
        }
    }

    private @Nullable Region regionOf(String component) {
        Role role = topology.role(component);
        return role instanceof Store store && store.family() == Family.ON_PREMISES
                ? null
                : role.identity().region();
    }
}
