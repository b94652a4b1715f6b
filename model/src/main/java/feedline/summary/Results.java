package feedline.summary;

import feedline.analysis.Analysis;
import feedline.analysis.ComponentResult;
import feedline.analysis.Crossing;
import feedline.analysis.DerivedFigures;
import feedline.analysis.JobResult;
import feedline.analysis.LinkResult;
import feedline.analysis.PoolLoad;
import feedline.analysis.RequestResults;
import feedline.analysis.StoreLoad;
import feedline.analysis.WorkResult;
import feedline.analysis.timeline.ScratchRetention;
import feedline.analysis.topology.Work;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.drawing.diagram.Diagram.Tone;
import feedline.kind.Observation;
import feedline.kind.Unstated;
import feedline.kind.pool.Standby;
import feedline.kind.role.Family;
import feedline.kind.role.JobMix;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.kind.role.Service;
import feedline.kind.role.Store;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What the analysis says about one component, link or workload. */
public record Results(Analysis analysis) {
    public List<Stat> ofComponent(String id) {
        ComponentResult result = analysis.component(id);
        List<Stat> stats = new ArrayList<>();
        if (result.role() instanceof Store store) {
            addStore(stats, store);
        } else if (result.role() instanceof Pool pool) {
            PoolLoad load = analysis.poolLoad(id);
            Standby.of(analysis.design(), analysis.design().component(id))
                    .ifPresent(standby -> stats.add(
                            Stat.words("Standby for", standby.primary().name())
                                    .noting(
                                            standby.runningVms() + " of " + Format.count(pool.vms(), "VM") + " running",
                                            Tone.NEUTRAL)));
            if (pool.committedVms() > 0) {
                stats.add(Stat.words("Committed", pool.committedVms() + " of " + Format.count(pool.vms(), "VM"))
                        .noting(
                                Format.percent(analysis.commitments(id).utilization(pool.committedVms()))
                                        + " of their hours used",
                                Tone.NEUTRAL));
            }
            if (!analysis.onlyStandsBy(id)) {
                stats.add(Stat.of(pool.gpus() > 0 ? "GPUs busy" : "VMs busy", load.busy()));
                stats.addAll(pool.gpus() > 0 ? List.of(Stat.of("Idle GPU cost", load.idleCost())) : List.of());
            }
        } else if (result.role() instanceof Role.Boundary boundary) {
            boolean known = Unstated.of(analysis.topology().resource(id)).isEmpty();
            stats.add(Stat.of(boundary.usableAddresses().label(), known ? boundary.usableAddresses() : null));
        } else if (result.role() instanceof Role.Orchestrator orchestrator && orchestrator.mostVms() != null) {
            stats.add(Stat.of("Maximum pool size", orchestrator.mostVms()));
        }
        RequestResults requests = new RequestResults(analysis);
        requests.askedBy(id).or(() -> requests.reaching(id)).ifPresent(volume -> stats.addAll(statsOf(volume)));
        if (analysis.kinds().family(analysis.design(), id) == Family.USERS) {
            stats.addAll(PathStats.of(analysis, id));
        }
        if (!result.bill().lines().isEmpty()) {
            Stat cost = Stat.of(
                    "Cost", result.bill().figure("Cost of " + result.role().name()));
            stats.add(Stat.of(result.usage().time()));
            Stat incomplete = cost.shownAs("incomplete").noting("", Tone.BAD);
            stats.add(result.bill().isComplete() ? cost : incomplete);
            new DerivedFigures(analysis).costIfLeft(result).ifPresent(month -> stats.add(Stat.of(month)));
        }
        return stats;
    }

    private void addStore(List<Stat> stats, Store store) {
        StoreLoad load = analysis.storeLoad(store.id());
        stats.add(rate("Read limit", store, Store.Limit.READ));
        List<LinkResult> reads = analysis.topology().linksOutOf(store.id(), LinkKind.READ).stream()
                .flatMap(link -> analysis.link(link.id()).stream())
                .toList();
        if (load.readDemand() > 0) {
            stats.add(Stat.of(Figure.solved(
                    "Demand",
                    load.readDemand(),
                    Dimension.BYTES_PER_SECOND,
                    "the combined demand of its readers in their busiest period",
                    reads.stream().map(LinkResult::demand).toList())));
        }
        if (store.family().isCloudStorage()) {
            stats.add(rate("Write limit", store, Store.Limit.WRITE));
            stats.add(Stat.of("File open limit", store.find(Store.Limit.OPENS).orElse(null)));
        }
        reads.stream()
                .filter(LinkResult::isPaced)
                .flatMap(link -> Stream.ofNullable(link.latency()))
                .max(Comparator.comparingDouble(Figure::value))
                .ifPresent(latency -> stats.add(Stat.of(latency)));
        analysis.timeline().retention(store.id()).ifPresent(retention -> stats.add(betweenRuns(retention)));
        if (analysis.holdsUnknown(store.id())) {
            stats.add(Stat.of(load.held().label(), null).noting("no size is entered", Tone.NEUTRAL));
            return;
        }
        stats.add(Stat.of(load.held()));
        store.find(Store.Limit.FILES)
                .filter(most -> load.files().value() > 0)
                .ifPresent(most ->
                        stats.add(Stat.of(Figure.quotient("File limit used", Dimension.SHARE, load.files(), most))));
        store.find(Store.Limit.CAPACITY)
                .filter(capacity -> capacity.value() > 0 && store.family() == Family.FILE_SYSTEM)
                .ifPresent(capacity ->
                        stats.add(Stat.of(Figure.quotient("Space used", Dimension.SHARE, load.held(), capacity))));
    }

    private static Stat betweenRuns(ScratchRetention retention) {
        return retention.deletions() > 0
                ? Stat.words("Between runs", "deleted " + Format.count(retention.deletions(), "time"))
                : Stat.words("Between runs", "kept").noting(retention.reason().words(), Tone.NEUTRAL);
    }

    /** In bytes, like the demand beside it, even where the limit is published in bits. */
    private static Stat rate(String label, Store store, Store.Limit limit) {
        return store.find(limit)
                .map(rate ->
                        Stat.of(label, rate).shownAs(Format.rate(rate.value())).noting("", Tone.NEUTRAL))
                .orElse(Stat.of(label, null));
    }

    private static List<Stat> statsOf(RequestResults.Volume volume) {
        return List.of(
                Stat.of("Requests at the peak", volume.peak()), Stat.of("Requests over the horizon", volume.total()));
    }

    public List<Stat> ofLink(Link link) {
        if (link.kind().carriesRequests()) {
            return statsOf(new RequestResults(analysis).along(link).orElseThrow());
        }
        if (link.isArrow()) {
            return List.of();
        }
        LinkResult result = analysis.link(link.id()).orElse(null);
        if (result == null) {
            return link.kind() == LinkKind.SCHEDULE ? List.of() : List.of(Stat.words("Traffic", "none"));
        }
        List<Stat> stats = new ArrayList<>();
        if (result.isPaced()) {
            stats.add(Stat.of(result.demand()));
        }
        stats.add(Stat.of("Supply", result.supply()));
        stats.add(Stat.of(result.rate()));
        Optional.ofNullable(result.limit())
                .ifPresent(
                        limit -> stats.add(Stat.words("Limited by", limit.rate().label())));
        Optional.ofNullable(result.requests()).ifPresent(requests -> stats.add(Stat.of(requests)));
        stats.add(Stat.of("Latency under load", result.latency()));
        new DerivedFigures(analysis).timeOn(link).ifPresent(time -> stats.add(Stat.of(time)));
        analysis.timeline().transfersOn(link).stream()
                .mapToInt(transfer -> transfer.passes().size())
                .filter(passes -> passes > 1)
                .max()
                .ifPresent(passes -> stats.add(Stat.words("Runs", Format.count(passes, "time"))));
        if (analysis.topology().role(link.from()).cloud()
                != analysis.topology().role(link.to()).cloud()) {
            Crossing.allIn(analysis).stream()
                    .filter(crossing -> crossing.link().id().equals(link.id()))
                    .forEach(crossing -> stats.add(Stat.of("Egress cost", crossing.egress())));
        }
        return stats;
    }

    public List<Stat> ofWork(String id) {
        WorkResult result = analysis.work(id);
        Work work = result.work();
        List<Stat> stats = new ArrayList<>();
        stats.add(Stat.of(Figure.solved(
                "Starts after",
                result.schedule().span().from() * Unit.HOUR.size(),
                Dimension.SECONDS,
                "earlier work, imports and VM start-up")));
        boolean recurs = result.schedule().runsDone() > 1;
        stats.add(recurs ? Stat.of("Total run time", result.duration()) : Stat.of(result.duration()));
        if (result.job() != null) {
            stats.add(Stat.words("Bottleneck", Headline.inWords(analysis, result.bottleneck())));
            addJob(stats, result, result.job());
        }
        Plan.Memory memory = work.plan().outline().memory();
        if (memory != null) {
            String verdict = (memory.fits() ? "fits in " : "does not fit in ")
                    + memory.available().text();
            stats.add(Stat.of("GPU memory needed", memory.needed())
                    .noting(verdict, memory.fits() ? Tone.NEUTRAL : Tone.BAD));
        }
        new TreeMap<>(work.plan().outline().figures()).values().forEach(figure -> stats.add(Stat.of(figure)));
        if (work.plan() instanceof JobMix mix) {
            addMix(stats, mix);
        }
        if (work.plan() instanceof Service service) {
            addTraffic(stats, result, service);
            if (service.replicas() == 0) {
                stats.add(Stat.words("Load at the peak", "no service").noting("the pool has no GPUs left", Tone.BAD));
            } else {
                stats.add(load("Load at the peak", service.peak()));
                String oneDown = "With one replica down";
                Stat outage = Stat.words(oneDown, "no service").noting("there is only one replica", Tone.WARNING);
                stats.add(service.oneDown() == null ? outage : load(oneDown, service.oneDown()));
            }
            stats.add(
                    Stat.of("Average VMs", service.averageVms(result.schedule().span())));
            stats.add(Stat.of("Cold start", result.coldStart()));
        }
        stats.add(Stat.of("VM cost", result.cost()));
        if (result.storageCost() == null || result.storageCost().value() > 0) {
            stats.add(Stat.of("Temporary storage cost", result.storageCost()));
        }
        result.unitCosts().forEach(cost -> stats.add(Stat.of(cost)));
        return stats;
    }

    private static void addMix(List<Stat> stats, JobMix mix) {
        stats.add(Stat.of(mix.meanGpus())
                .noting("of " + Format.number(mix.gpus()), mix.overloaded() ? Tone.BAD : Tone.NEUTRAL));
        Optional.ofNullable(mix.waits())
                .ifPresent(waits -> stats.addAll(List.of(Stat.of(waits.mean()), Stat.of(waits.p50()))));
        stats.add(DemandTiles.waits(mix).stat());
    }

    private static void addJob(List<Stat> stats, WorkResult result, JobResult job) {
        stats.add(Stat.of(job.fed()));
        result.work().workload().find(Observation.PROPERTY).ifPresent(seen -> {
            stats.add(Stat.of(seen.figure()).noting(seen.source().cited(), Tone.NEUTRAL));
            stats.add(Stat.words("Diagnosis", seen.cause()));
        });
        Work work = result.work();
        if (work.gpus() < work.pool().workers().value()) {
            stats.add(
                    Stat.of(work.pool().gpus() > 0 ? "GPUs" : "VMs", work.part().workers())
                            .noting("of " + work.pool().workers().text(), Tone.NEUTRAL));
        }
        if (work.isContinuous()) {
            stats.add(Stat.of(result.throughput()));
        }
        double runs = result.schedule().runsDone();
        if (runs != 1) {
            stats.add(Stat.ofEachRun("Each of " + Format.count(runs, "run"), result));
            result.costPerRun().ifPresent(cost -> stats.add(Stat.of(cost)));
        }
        Optional.ofNullable(job.plan().checkpoints())
                .ifPresent(saved -> stats.add(Stat.of("Checkpoint size", saved.size())));
        if (job.stall() != null) {
            stats.add(Stat.of("Checkpoint stall", job.stall().seconds()));
            job.stall().bestInterval(result.work().part()).ifPresent(best -> stats.add(Stat.of("Best interval", best)));
        }
    }

    private static void addTraffic(List<Stat> stats, WorkResult result, Service service) {
        Span life = result.schedule().span();
        Figure peak = service.traffic().peak();
        Figure requests = Figure.solved(
                "Requests",
                service.weeks().offered(life),
                Dimension.NUMBER,
                "the weekly load of each month, summed from the service's start to the horizon",
                peak);
        stats.add(Stat.of(requests));
        if (service.traffic().overflows()) {
            stats.add(Stat.of(Figure.solved(
                    "Requests that overflow",
                    service.weeks().overflowed(life),
                    Dimension.NUMBER,
                    "the requests in each hour that the replicas cannot serve within the targets",
                    requests)));
        }
        Service.Replicas layout = service.layout();
        stats.add(Stat.of(Figure.product(
                result.work().pool().gpus() == 0 ? "VMs at the peak" : "GPUs at the peak",
                Dimension.NUMBER,
                Figure.solved(
                        "Replicas",
                        layout.running(),
                        Dimension.NUMBER,
                        "of at most " + Format.number(layout.allowed()) + "; the service needs "
                                + Format.number(layout.needed()) + ", or " + Format.number(layout.wanted())
                                + " with headroom",
                        peak),
                Figure.solved(
                        "Used by each replica",
                        layout.gpusEach(),
                        Dimension.NUMBER,
                        layout.gpusEach() < 1 ? "its share of a shared GPU" : "from the parallel layout"))));
    }

    private static Stat load(String label, Service.Load load) {
        String verdict = load.overloaded()
                ? "overloaded"
                : load.meetsTargets() ? "meets the targets" : String.join("; ", load.missed());
        return Stat.of(label, load.used()).noting(verdict, load.meetsTargets() ? Tone.GOOD : Tone.BAD);
    }
}
