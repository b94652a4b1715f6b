package feedline.optimize.space;

import feedline.analysis.query.Subjects;
import feedline.analysis.topology.PoolPlans;
import feedline.analysis.topology.Work;
import feedline.change.Edits;
import feedline.change.PoolSizer;
import feedline.change.PoolSizes;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Workload;
import feedline.kind.Kinds;
import feedline.kind.role.Job;
import feedline.kind.role.JobMix;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.ServiceWeeks;
import feedline.quantity.Span;
import feedline.trial.Evaluator;
import feedline.workload.LlmServingKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The counts and serving layouts on which one pool's work can run, on one size. They hold on every offer. */
final class PoolLayouts {
    private static final List<Double> GPUS_IN_A_REPLICA = List.of(1.0, 2.0, 4.0, 8.0, 16.0);

    /**
     * The work on so many VMs. Each list is in the order of the workloads.
     *
     * @param rooms the GPUs that the services leave to each
     * @param fewer by their place in those lists, the jobs that would get fewer GPUs if they ran late
     */
    record Planned(
            int vms, List<Workload> workloads, List<Plan> plans, List<Integer> rooms, Map<Integer, FewerGpus> fewer) {
        private double ofServices(ToDoubleBiFunction<ServiceWeeks, Span> amount) {
            return plans.stream()
                    .mapToDouble(plan -> plan instanceof Service service
                            ? amount.applyAsDouble(
                                    service.weeks(), service.traffic().horizon())
                            : 0)
                    .sum();
        }

        private boolean isNoWorseThan(Planned other) {
            return IntStream.range(0, rooms.size()).allMatch(slot -> rooms.get(slot) >= other.rooms.get(slot))
                    && ofServices(ServiceWeeks::vmHours) <= other.ofServices(ServiceWeeks::vmHours)
                    && ofServices(ServiceWeeks::overflowed) <= other.ofServices(ServiceWeeks::overflowed);
        }
    }

    private final Kinds kinds;
    private final Design alone;
    private final List<Work> works;
    private final Component sized;
    private final PlanChecks checks;
    private final Evaluator evaluator;
    /** By a job's id, its plan on each number of GPUs, which is the same on a pool of any count. */
    private final Map<String, Map<Integer, Job>> jobsByGpus = new HashMap<>();

    private String refusal = "it has too few GPUs for a replica";

    /** The design holds the pool as it is drawn, its work, and whatever calls it. */
    PoolLayouts(Design alone, List<Work> works, Component sized, PlanChecks checks, Evaluator evaluator) {
        kinds = evaluator.kinds();
        this.alone = alone;
        this.works = works;
        this.sized = sized;
        this.checks = checks;
        this.evaluator = evaluator;
    }

    /** Why the latest layout was refused. */
    String refusal() {
        return refusal;
    }

    /** In order of count. It ends where the work has no use for more VMs, unless something else has. */
    List<Planned> between(int least, int most, boolean everyCount) {
        Map<Integer, List<Planned>> byCount = new TreeMap<>();
        for (UnaryOperator<Design> layout : layouts(most)) {
            Predicate<Design> enough = resized -> servicesMeetTargets(layout.apply(resized));
            int fewest = enough.test(moved(most))
                    ? PoolSizer.fewest(kinds, alone, sized, least, most, enough).orElse(most)
                    : most + 1;
            Planned settled = null;
            for (int vms = fewest; vms <= most; vms++) {
                Design design = layout.apply(moved(vms));
                Planned planned =
                        (settled == null ? planned(design, vms) : withJobsGrown(settled, design)).orElse(null);
                if (planned != null) {
                    if (settled == null && servicesAreSettled(planned)) {
                        settled = planned;
                    }
                    List<Planned> rivals = byCount.computeIfAbsent(vms, absent -> new ArrayList<>());
                    if (rivals.stream().noneMatch(rival -> rival.isNoWorseThan(planned))) {
                        rivals.removeIf(planned::isNoWorseThan);
                        rivals.add(planned);
                    }
                    if (!everyCount && !hasUseForMore(planned)) {
                        break;
                    }
                }
            }
        }
        return byCount.values().stream().flatMap(List::stream).toList();
    }

    /** Whether more VMs would all go to the jobs, and leave the services, which are slow to plan, as they are. */
    private boolean servicesAreSettled(Planned planned) {
        int gpus = planned.vms() * Math.max(1, poolIn(moved(1)).size().gpuCount());
        boolean besideJobs = planned.rooms().stream().anyMatch(room -> room < gpus);
        return IntStream.range(0, works.size())
                .allMatch(slot -> planned.plans().get(slot) instanceof Job
                        || (planned.plans().get(slot) instanceof Service service
                                && (besideJobs || service.scales())
                                && service.layout().allowed()
                                        >= service.layout().wanted()
                                && service.layout().gpusEach() >= 1
                                && !(besideJobs && service.changesByMonth())
                                && planned.workloads()
                                                .get(slot)
                                                .get(Workload.START)
                                                .value()
                                        == 0));
    }

    private Optional<Planned> withJobsGrown(Planned settled, Design design) {
        evaluator.checkCancelled();
        Pool pool = poolIn(design);
        int more = (pool.vms() - settled.vms()) * Math.max(1, pool.size().gpuCount());
        List<Workload> workloads =
                works.stream().map(work -> design.workload(work.id())).toList();
        List<Integer> rooms = settled.rooms().stream().map(room -> room + more).toList();
        List<Plan> plans = new ArrayList<>(settled.plans());
        for (int slot = 0; slot < plans.size(); slot++) {
            if (plans.get(slot) instanceof Job) {
                Workload job = workloads.get(slot);
                plans.set(slot, kinds.of(job).plan(job, Work.partOf(job, pool, rooms.get(slot))));
            }
        }
        return Optional.of(new Planned(pool.vms(), workloads, plans, rooms, Map.of()))
                .filter(grown -> plans.stream().allMatch(Subjects::fits));
    }

    private boolean hasUseForMore(Planned planned) {
        double held = 0;
        for (int slot = 0; slot < works.size(); slot++) {
            Plan plan = planned.plans().get(slot);
            Optional<Double> asked = planned.workloads().get(slot).find(Workload.GPUS);
            if (plan instanceof Service service) {
                held += service.gpus();
            } else if (asked.isPresent()) {
                held += asked.get();
            } else if (plan instanceof JobMix mix
                    && mix.waits() != null
                    && mix.waits().mean().value() == 0) {
                held += mix.peakGpus();
            } else {
                return true;
            }
        }
        return planned.ofServices(ServiceWeeks::overflowed) > 0
                || (works.stream().anyMatch(work -> work.job().isPresent())
                        && held > poolIn(moved(planned.vms())).workers().value());
    }

    /** Services that meet their targets on some VMs do so on more. */
    private boolean servicesMeetTargets(Design design) {
        List<Work> services =
                works.stream().filter(work -> work.plan() instanceof Service).toList();
        return services.isEmpty() || plans(design, services).isPresent();
    }

    private Optional<Planned> planned(Design design, int vms) {
        return plans(design, works)
                .map(plans -> new Planned(
                        vms,
                        works.stream().map(work -> design.workload(work.id())).toList(),
                        works.stream().map(work -> plans.leastPlan(work.id())).toList(),
                        works.stream().map(work -> plans.leftFor(work.id())).toList(),
                        fewerGpus(design, plans)));
    }

    private Map<Integer, FewerGpus> fewerGpus(Design design, PoolPlans plans) {
        Map<Integer, FewerGpus> bySlot = new HashMap<>();
        for (int slot = 0; slot < works.size(); slot++) {
            Workload job = design.workload(works.get(slot).id());
            // A job that names its GPUs either gets them or oversubscribes the pool.
            if (plans.plan(job.id()) instanceof Job && job.find(Workload.GPUS).isEmpty()) {
                int fewest = Math.max(1, plans.fewestLeftFor(job.id()));
                int planned = plans.leftFor(job.id());
                if (fewest < planned) {
                    Map<Integer, Job> known = jobsByGpus.computeIfAbsent(job.id(), absent -> new HashMap<>());
                    bySlot.put(
                            slot,
                            FewerGpus.between(
                                    fewest,
                                    planned,
                                    gpus -> known.computeIfAbsent(gpus, absent ->
                                            (Job) kinds.of(job).plan(job, Work.partOf(job, plans.pool(), gpus)))));
                }
            }
        }
        return Map.copyOf(bySlot);
    }

    /** Nothing unless these workloads meet their requirements. */
    private Optional<PoolPlans> plans(Design design, List<Work> checked) {
        evaluator.checkCancelled();
        double gpus = poolIn(design).workers().value();
        if (checked.stream()
                .anyMatch(work -> design.workload(work.id())
                                .find(LlmServingKind.TENSOR_PARALLEL)
                                .orElse(1.0)
                        > gpus)) {
            return Optional.empty();
        }
        PoolPlans plans = PoolPlans.of(kinds, design, sized.id());
        Optional<String> fault = checked.stream()
                .flatMap(work -> checks.fault(work, plans).stream())
                .findFirst();
        fault.ifPresent(reason -> refusal = reason);
        return fault.isEmpty() ? Optional.of(plans) : Optional.empty();
    }

    /** Each layout of a pool's only service. Several services are tried as they are, and each on the fewest GPUs. */
    private List<UnaryOperator<Design>> layouts(int most) {
        List<Work> services =
                works.stream().filter(work -> work.plan() instanceof Service).toList();
        if (services.size() == 1) {
            return layoutsOf(services.get(0));
        }
        List<UnaryOperator<Design>> asDrawn =
                services.stream().map(service -> layoutsOf(service).get(0)).toList();
        return services.stream().allMatch(service -> layoutsOf(service).size() == 1)
                ? List.of(together(asDrawn))
                : List.of(
                        together(asDrawn),
                        together(services.stream()
                                .map(service -> leanest(service, most))
                                .toList()));
    }

    private static UnaryOperator<Design> together(List<UnaryOperator<Design>> changes) {
        return design -> Edits.inTurn(design, changes, (changed, change) -> change.apply(changed));
    }

    private UnaryOperator<Design> leanest(Work service, int most) {
        Design roomy = moved(most);
        Design own = roomy.withWorkloads(List.of(roomy.workload(service.id())));
        List<UnaryOperator<Design>> layouts = layoutsOf(service);
        List<Double> gpus = layouts.stream()
                .map(layout -> plans(layout.apply(own), List.of(service))
                        .map(plans -> ((Service) plans.plan(service.id())).layout())
                        .map(replicas -> replicas.needed() * replicas.gpusEach())
                        .orElse(Double.POSITIVE_INFINITY))
                .toList();
        return layouts.get(gpus.indexOf(Collections.min(gpus)));
    }

    private List<UnaryOperator<Design>> layoutsOf(Work service) {
        Workload drawn = service.workload();
        UnaryOperator<Workload> filling = Locks.leaveFree(kinds, alone, drawn, LlmServingKind.REPLICAS)
                ? each -> each.withValues(each.values().without(LlmServingKind.REPLICAS))
                : each -> each;
        List<UnaryOperator<Workload>> changes = new ArrayList<>(List.of(filling));
        // A measured rate is that of one replica as it is laid out now.
        if (Locks.leaveFree(kinds, alone, drawn, LlmServingKind.TENSOR_PARALLEL)
                && drawn.find(LlmServingKind.MEASURED_TOKENS_PER_SECOND).isEmpty()) {
            GPUS_IN_A_REPLICA.forEach(
                    gpus -> changes.add(each -> filling.apply(each.with(LlmServingKind.TENSOR_PARALLEL, gpus))));
        }
        return changes.stream()
                .<UnaryOperator<Design>>map(change -> design -> design.with(change.apply(design.workload(drawn.id()))))
                .toList();
    }

    private Design moved(int vms) {
        return PoolSizes.withCount(kinds, alone, sized, vms);
    }

    private Pool poolIn(Design design) {
        return (Pool) kinds.resource(design, sized.id()).role();
    }
}
