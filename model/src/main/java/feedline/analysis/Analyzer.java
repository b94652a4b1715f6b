package feedline.analysis;

import feedline.analysis.cost.Bill;
import feedline.analysis.cost.CopyCosts;
import feedline.analysis.cost.MarginalCosts;
import feedline.analysis.cost.StageShares;
import feedline.analysis.deletion.DeletionPlanner;
import feedline.analysis.deletion.StorageCosts;
import feedline.analysis.flow.Flows;
import feedline.analysis.flow.Share;
import feedline.analysis.simulation.Simulator;
import feedline.analysis.timeline.PeakLoads;
import feedline.analysis.timeline.Timeline;
import feedline.analysis.timeline.WorkSchedule;
import feedline.analysis.topology.Inputs;
import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.design.Design;
import feedline.design.Link;
import feedline.kind.Kinds;
import feedline.kind.Usage;
import feedline.kind.editing.StandIns;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.kind.role.Store;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Span;
import feedline.quantity.Sums;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts the steps of the analysis together: topology, timeline, usage, cost. */
final class Analyzer {
    private record Scratch(Store store, double share) {}

    private final Topology topology;
    private final Inputs inputs;
    private final Timeline timeline;
    private final Billing billing;
    private final CopyCosts copyCosts;
    private final Map<String, List<Scratch>> scratchByWork = new HashMap<>();
    private final Map<String, Double> vmHoursByPool = new HashMap<>();

    private Analyzer(Topology topology, Inputs inputs, Billing billing) {
        this.topology = topology;
        this.inputs = inputs;
        this.billing = billing;
        timeline = billing.timeline();
        copyCosts = new CopyCosts(
                topology,
                timeline,
                id -> billing.of(id).usage(),
                id -> billing.of(id).bill());
    }

    static Analysis analyse(Kinds kinds, Design design, @Nullable Analysis earlier) {
        Topology before = earlier == null ? null : earlier.topology();
        Topology topology = new Topology(kinds, StandIns.in(kinds, design), before);
        Inputs inputs = new Inputs(topology);
        return analyse(
                topology, inputs, new Simulator(topology, inputs, earlier == null ? null : earlier.timeline()), before);
    }

    private static Analysis again(Topology replanned, Simulator simulator, @Nullable Topology earlier) {
        Inputs inputs = new Inputs(replanned);
        return analyse(replanned, inputs, simulator.replanned(replanned, inputs), earlier);
    }

    private static Analysis analyse(Topology topology, Inputs inputs, Simulator simulator, @Nullable Topology earlier) {
        Timeline simulated = simulator.timelineWith(List.of());
        Map<String, Span> mistimed = mistimedJobs(topology, simulated);
        if (!mistimed.isEmpty()) {
            return again(topology.withSeenSpans(mistimed, earlier), simulator, earlier);
        }
        Timeline planned = DeletionPlanner.addedTo(simulated, simulator, topology, inputs, new MarginalCosts(topology));
        Billing billing = new Billing(topology, inputs, planned, null);
        if (planned.hasDeletions() && billing.bill().isComplete()) {
            // Marginal costs miss charges that other components make, such as a NAT gateway's, so the bills decide.
            Billing kept = new Billing(topology, inputs, simulated, billing);
            if (kept.bill().total().compareTo(billing.bill().total()) < 0) {
                billing = new Billing(
                        topology,
                        inputs,
                        DeletionPlanner.addedTo(simulated, simulator, topology, inputs, StorageCosts.FREE),
                        kept);
            }
        }
        // The copies that a deletion needs may delay a job.
        Map<String, Span> delayed = mistimedJobs(topology, billing.timeline());
        return delayed.isEmpty()
                ? new Analyzer(topology, inputs, billing).analysis()
                : again(topology.withSeenSpans(delayed, earlier), simulator, earlier);
    }

    /** When the jobs hold their GPUs, for those whose pools were divided for other times. */
    private static Map<String, Span> mistimedJobs(Topology topology, Timeline timeline) {
        Map<String, Span> spans = new HashMap<>();
        for (WorkSchedule schedule : timeline.schedules()) {
            Work work = schedule.work();
            Span held = new Span(
                    schedule.runs().get(0).billedFrom(), schedule.span().to());
            if (topology.plans(work.pool().id()).isMistimed(work.id(), held)) {
                spans.put(work.id(), held);
            }
        }
        return spans;
    }

    private Analysis analysis() {
        Map<String, ComponentResult> components = new LinkedHashMap<>();
        topology.roles().forEach(role -> components.put(role.id(), resultOf(role)));
        topology.roles(Store.class).stream()
                .filter(store -> !store.identity().lifetime().always())
                .forEach(this::shareOut);
        Map<String, WorkResult> works = new LinkedHashMap<>();
        Map<String, List<PeakLoads.Use>> weightLoads = new HashMap<>();
        for (WorkSchedule schedule : timeline.schedules()) {
            Optional<ColdStart> coldStart = ColdStart.of(new Flows(topology), schedule.work());
            for (Share load : coldStart.map(ColdStart::loads).orElse(List.of())) {
                weightLoads.putIfAbsent(load.flow().link().id(), List.of(PeakLoads.Use.greedy(load)));
            }
            works.put(
                    schedule.work().id(),
                    WorkResult.of(
                            schedule,
                            coldStart.map(ColdStart::seconds).orElse(null),
                            costOf(schedule).orElse(null),
                            scratchCostOf(schedule).orElse(null)));
        }
        Map<String, LinkResult> links = new LinkedHashMap<>();
        for (Link link : topology.links()) {
            timeline.peaks()
                    .onLink(link.id())
                    .or(() -> Optional.ofNullable(weightLoads.get(link.id())))
                    .ifPresent(uses -> links.put(
                            link.id(),
                            LinkResult.of(link, uses, topology.kinds().catalog())));
        }
        return new Analysis(topology, timeline, works, components, links, billing.bill());
    }

    private ComponentResult resultOf(Role role) {
        Usage usage = billing.of(role.id()).usage();
        Bill bill = billing.of(role.id()).bill();
        return new ComponentResult(
                role,
                usage,
                bill,
                StageShares.of(role, topology, timeline),
                role instanceof Store store ? StoreLoad.of(store, topology, timeline, inputs, billing.outputs()) : null,
                role instanceof Pool pool ? PoolLoad.of(pool, usage, timeline.schedulesOn(pool.id()), bill) : null);
    }

    /** Its part of the stores that exist only for the work, by the hours of the work that each serves, and of the copies made for its runs. */
    private Optional<Figure> scratchCostOf(WorkSchedule schedule) {
        Optional<List<Figure>> copies = copyCosts.of(schedule.work().id());
        if (copies.isEmpty()) {
            return Optional.empty();
        }
        List<Figure> parts = new ArrayList<>(copies.get());
        for (Scratch scratch : scratchByWork.getOrDefault(schedule.work().id(), List.of())) {
            Bill bill = billing.of(scratch.store().id()).bill();
            Optional<Figure> cost = bill.known("Cost of " + scratch.store().name());
            if (cost.isEmpty()) {
                return Optional.empty();
            }
            Figure share = Figure.solved(
                    "Its share", scratch.share(), Dimension.SHARE, "by the hours of the work that uses it");
            parts.add(Figure.product(scratch.store().name(), bill.currency(), cost.get(), share));
        }
        return Optional.of(
                Figure.sum("Cost of its temporary storage", topology.design().currency(), parts));
    }

    private void shareOut(Store store) {
        List<WorkSchedule> served = StageShares.servedBy(store, timeline);
        double all = Sums.of(served, WorkSchedule::hours);
        served.forEach(schedule -> scratchByWork
                .computeIfAbsent(schedule.work().id(), id -> new ArrayList<>())
                .add(new Scratch(store, all > 0 ? schedule.hours() / all : 0)));
    }

    private Optional<Figure> costOf(WorkSchedule schedule) {
        Pool pool = schedule.work().pool();
        Bill ofPool = billing.of(pool.id()).bill();
        double all = vmHoursByPool.computeIfAbsent(
                pool.id(), id -> Sums.of(timeline.schedulesOn(id), WorkSchedule::vmHours));
        Figure share = Figure.solved(
                "Its share of the pool",
                all > 0 ? schedule.vmHours() / all : 0,
                Dimension.SHARE,
                pool.gpus() > 0 ? "by GPU-hours" : "by VM-hours");
        return ofPool.known("Cost of " + pool.name())
                .map(cost -> Figure.product("Cost of " + schedule.work().name(), ofPool.currency(), cost, share));
    }
}
