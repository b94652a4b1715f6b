package feedline.optimize.space;

import feedline.analysis.Analysis;
import feedline.analysis.flow.Flows;
import feedline.analysis.timeline.WorkSchedule;
import feedline.analysis.topology.Inputs;
import feedline.analysis.topology.Outputs;
import feedline.analysis.topology.Payload;
import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.catalog.Region;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Settings;
import feedline.design.Workload;
import feedline.kind.Resource;
import feedline.kind.Usage;
import feedline.kind.role.DataSet;
import feedline.kind.role.Job;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.kind.role.Store;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import feedline.trial.Requirements;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What every design of a search has in common: the work, its order and the data that it moves. */
public final class WorkPlan {
    /** The kinds of workload whose schedule and billing the lower bounds follow. Any other gets a weaker bound. */
    private static final Set<String> MODELLED =
            Set.of("training", "llm-training", "batch", "serving", "llm-serving", "job-mix");

    /**
     * One workload.
     *
     * @param pool its place among {@link #pools}, and {@code slot} the workload's place on that pool
     * @param after the task that it follows
     * @param runs as drawn, and {@code begins} the hour of its first
     * @param startsPool whether no other job can have had the pool before it
     * @param stores the places among {@link #stores} of all that it uses, and {@code sources} of those that it reads
     * @param imports those that it waits for
     * @param modelled whether the lower bounds may reason about its time; if not, they take it to need none
     */
    public record Task(
            int index,
            Work work,
            int pool,
            int slot,
            @Nullable Task after,
            double earliest,
            double period,
            double runs,
            double begins,
            double timeAllowed,
            boolean recursToHorizon,
            boolean startsPool,
            boolean cached,
            List<Integer> stores,
            List<Integer> sources,
            List<Transfer> imports,
            boolean modelled) {
        public boolean isJob() {
            return work.plan() instanceof Job;
        }

        public boolean isContinuous() {
            return work.isContinuous();
        }

        public boolean recurs() {
            return period > 0 || isContinuous();
        }

        public boolean follows(Task other) {
            return after != null && (after.index == other.index || after.follows(other));
        }
    }

    /**
     * One data set on one import.
     *
     * @param before the transfers that must end first
     * @param putOff whether it waits until its work is due even where its target always exists
     */
    public record Transfer(
            int index, Link link, Payload payload, int from, int to, List<Transfer> before, boolean putOff) {}

    public final Analysis drawn;
    private final Topology topology;
    private final Inputs inputs;

    /** Those that have work. */
    public final List<Pool> pools;

    public final List<Store> stores;

    /** Each after the one that it follows. */
    public final List<Task> tasks = new ArrayList<>();

    public final List<Transfer> transfers = new ArrayList<>();

    /** Whether a store's data may differ between designs, as it does when it is spread over several by their sizes. */
    private final boolean dataVaries;

    private final boolean hasDeadline;

    WorkPlan(Analysis drawn) {
        this.drawn = drawn;
        topology = drawn.topology();
        inputs = new Inputs(topology);
        pools = topology.roles(Pool.class).stream()
                .filter(pool -> !topology.worksUsing(pool.id()).isEmpty())
                .toList();
        stores = topology.roles(Store.class);
        dataVaries = topology.works().stream()
                .anyMatch(work ->
                        work.reads().size() > 1 || !isModelled(work.pool().id()));
        hasDeadline = drawn.design().settings().find(Settings.DEADLINE).isPresent();
        topology.works().stream()
                .sorted(Comparator.comparingInt(work -> topology.ancestors(work).size()))
                .forEach(work -> tasks.add(task(work)));
    }

    /**
     * The hour by which a service must open. One that waits for a job with no limit on its time opens no later than it
     * does now; else the cheapest job would be one so slow that the service hardly ran.
     */
    public double latestOpening(Task task) {
        Task earlier = task.after();
        boolean limited = task.isJob() || earlier == null || Double.isFinite(earlier.timeAllowed()) || hasDeadline;
        return limited ? Double.POSITIVE_INFINITY : task.begins();
    }

    /**
     * When one pool's work begins.
     *
     * @param begins for each workload, as drawn
     * @param latestDue the hour by which its first work is due in any design; infinite if all of it waits for something
     * @param mayOpenAtOtherTimes whether a service or a job mix waits for something
     */
    record PoolTimes(List<Double> begins, double latestDue, boolean mayOpenAtOtherTimes, double horizon) {}

    PoolTimes timesOf(String pool) {
        List<Task> onPool = tasks.stream()
                .filter(task -> task.work().pool().id().equals(pool))
                .toList();
        return new PoolTimes(
                Space.begins(drawn, pool),
                onPool.stream()
                        .filter(this::waitsForNothing)
                        .mapToDouble(Task::earliest)
                        .min()
                        .orElse(Double.POSITIVE_INFINITY),
                onPool.stream().anyMatch(task -> !task.isJob() && !waitsForNothing(task)),
                topology.horizonHours());
    }

    private boolean waitsForNothing(Task task) {
        return task.after() == null
                && task.work().reads().stream()
                        .allMatch(read ->
                                topology.linksInto(read.from(), LinkKind.IMPORT).isEmpty());
    }

    /** Whether it is a continuous job that is sure to hold its GPUs from its earliest start to the horizon. */
    public boolean fillsHorizon(Task task) {
        return task.isContinuous()
                && waitsForNothing(task)
                && topology.worksUsing(task.work().pool().id()).stream()
                                .filter(work -> work.job().isPresent())
                                .count()
                        == 1;
    }

    /** How a design would get through less work than the drawn one, if it would. */
    public Optional<String> lessWorkIn(Analysis analysis) {
        for (Task task : tasks) {
            WorkSchedule schedule = analysis.work(task.work().id()).schedule();
            if (Requirements.exceeds(task.runs(), schedule.runsDone())) {
                return Optional.of(task.work().name()
                        + (task.isContinuous()
                                ? " would get less done than it does now"
                                : " would start so late that it would run fewer times"));
            }
            if (Requirements.exceeds(schedule.span().from(), latestOpening(task))) {
                return Optional.of(
                        task.work().name() + " would open later than it does now, and no deadline allows that");
            }
        }
        return Optional.empty();
    }

    /** The bytes that a store holds in any design. */
    public double held(String store) {
        // What a file system holds at once depends on the gaps in which it is deleted.
        return dataVaries || drawn.timeline().retention(store).isPresent()
                ? 0
                : drawn.storeLoad(store).held().value();
    }

    double needed(String store) {
        return dataVaries ? 0 : inputs.bytesIn(store);
    }

    /** The traffic that a store has in any design, all of it at once and within its region, where it costs least. */
    List<Usage.Traffic> traffic(String store, Region region) {
        List<Usage.Traffic> traffic = new ArrayList<>();
        BiConsumer<Link, DataSet> moved = (link, data) -> {
            if (link.touches(store) && data.bytes() > 0) {
                boolean outward = link.from().equals(store);
                Resource peer = topology.endpoint(outward ? link.to() : link.from());
                traffic.add(new Usage.Traffic(outward, data, new Span(0, 0), region, peer, 0));
            }
        };
        transfers.forEach(
                transfer -> moved.accept(transfer.link(), transfer.payload().data()));
        for (Task task : tasks) {
            if (task.modelled() && task.work().plan() instanceof Job job) {
                Job.Reading reading = job.reading();
                DataSet read = new DataSet(
                        reading.data().bytes() * reading.passes() * task.runs(),
                        reading.request().value());
                if (!dataVaries && !task.cached()) {
                    task.work().reads().forEach(link -> moved.accept(link, read));
                }
                task.work().writes().forEach(link -> moved.accept(link, Outputs.leftBy(task.work(), task.runs())));
            }
        }
        return traffic;
    }

    private Task task(Work work) {
        WorkSchedule schedule = drawn.work(work.id()).schedule();
        List<Work> onPool = topology.worksUsing(work.pool().id());
        List<Transfer> imports = work.reads().stream()
                .flatMap(read -> transfersInto(read.from()).stream())
                .filter(transfer -> transfer.payload().works().isEmpty()
                        || transfer.payload().works().contains(work.id()))
                .toList();
        Task after = topology.predecessor(work)
                .flatMap(earlier -> tasks.stream()
                        .filter(task -> task.work().id().equals(earlier.id()))
                        .findFirst())
                .orElse(null);
        return new Task(
                tasks.size(),
                work,
                placeOf(pools, work.pool().id()),
                onPool.stream().map(Work::id).toList().indexOf(work.id()),
                after,
                work.workload().get(Workload.START).in(Unit.HOUR),
                work.periodHours().orElse(0.0),
                schedule.runsDone(),
                schedule.span().from(),
                Requirements.timeAllowed(work),
                work.recursToHorizon(),
                onPool.stream()
                        .filter(other -> other.job().isPresent() && !other.id().equals(work.id()))
                        .allMatch(other -> topology.ancestors(other).stream()
                                .anyMatch(earlier -> earlier.id().equals(work.id()))),
                work.reads().stream().anyMatch(new Flows(topology)::asksForCache),
                work.components().skip(1).map(store -> placeOf(stores, store)).toList(),
                work.reads().stream().map(read -> placeOf(stores, read.from())).toList(),
                imports,
                isModelled(work.pool().id()) && (after == null || after.modelled()));
    }

    /** Whether the lower bounds know every kind of workload on a pool. An unknown one may share it in any way. */
    public boolean isModelled(String pool) {
        return topology.worksUsing(pool).stream()
                .allMatch(work -> MODELLED.contains(work.workload().kind()));
    }

    private List<Transfer> transfersInto(String store) {
        if (!dataVaries
                && transfers.stream().noneMatch(transfer -> transfer.link().to().equals(store))) {
            for (Link link : topology.linksInto(store, LinkKind.IMPORT)) {
                int from = placeOf(stores, link.from());
                int to = placeOf(stores, store);
                List<Transfer> upstream = transfersInto(link.from());
                boolean putOff = Stream.of(LinkKind.WRITE, LinkKind.CHECKPOINT, LinkKind.EXPORT)
                        .anyMatch(kind -> !topology.linksInto(link.from(), kind).isEmpty());
                for (Payload payload : inputs.carriedBy(link)) {
                    List<Transfer> before = upstream.stream()
                            .filter(transfer -> alwaysHoldsUp(transfer.payload(), payload))
                            .toList();
                    transfers.add(new Transfer(transfers.size(), link, payload, from, to, before, putOff));
                }
            }
        }
        return transfers.stream()
                .filter(transfer -> transfer.link().to().equals(store))
                .toList();
    }

    /** An import holds up the next only once it is due itself. */
    private static boolean alwaysHoldsUp(Payload first, Payload next) {
        return first.works().isEmpty()
                || (!next.works().isEmpty() && first.works().containsAll(next.works()));
    }

    private static int placeOf(List<? extends Role> roles, String id) {
        return roles.stream().map(Role::id).toList().indexOf(id);
    }
}
