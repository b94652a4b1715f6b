package feedline.optimize.space;

import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.catalog.VmSize;
import feedline.change.Edits;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.Workload;
import feedline.kind.Kinds;
import feedline.kind.Resource;
import feedline.kind.pool.PoolKind;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.Store;
import feedline.kind.role.Terms;
import feedline.optimize.space.PoolOffers.Sku;
import feedline.trial.Evaluator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The ways in which one pool can be set up to run its work, on each of its sizes and offers. */
public final class PoolSetups {
    /**
     * One way to set a pool up, with what its work would then do. It holds in any region.
     *
     * @param workloads the pool's, with their rates tied to the size that they were entered for
     * @param plans in the order of the workloads, as are the {@code parts} of the pool that they take
     * @param fewer by their place in those lists, the jobs that would get fewer GPUs if they ran late
     * @param freeBase whether some but not all of its VMs are committed, and the analysis is to say how many
     */
    public record Setup(
            Component component,
            Pool pool,
            List<Workload> workloads,
            List<Plan> plans,
            List<Pool> parts,
            Map<Integer, FewerGpus> fewer,
            boolean freeBase) {
        Design applyTo(Design design) {
            return Edits.inTurn(design.with(component), workloads, Design::with);
        }
    }

    private final Kinds kinds;
    private final Goal goal;
    private final Evaluator evaluator;
    private final Design alone;
    private final Component drawn;
    private final Pool pool;
    private final List<Work> works;
    private final boolean hostsStore;
    private final Map<VmSize, List<PoolLayouts.Planned>> bySize = new HashMap<>();
    private final IdentityHashMap<Sku, List<Setup>> bySku = new IdentityHashMap<>();
    private final PoolOffers offers;
    private final PlanChecks checks;

    PoolSetups(Topology topology, Pool pool, Goal goal, Evaluator evaluator) {
        this.pool = pool;
        this.goal = goal;
        this.evaluator = evaluator;
        kinds = topology.kinds();
        drawn = topology.design().component(pool.id());
        works = topology.worksUsing(pool.id());
        alone = withWhatPlansRestOn(topology);
        hostsStore =
                topology.roles(Store.class).stream().anyMatch(store -> pool.id().equals(store.host()));
        offers = new PoolOffers(kinds, alone, pool, works, goal);
        checks = new PlanChecks(pool, goal);
    }

    /** The pool and its work, the work that this follows, and the paths of requests. Thousands of copies are made of it. */
    private Design withWhatPlansRestOn(Topology topology) {
        Design design = topology.design();
        List<Link> requests = topology.links().stream()
                .filter(link -> link.kind().carriesRequests())
                .toList();
        return design.withLinks(requests)
                .withComponents(Stream.concat(
                                Stream.of(pool.id()),
                                requests.stream().flatMap(link -> Stream.of(link.from(), link.to())))
                        .distinct()
                        .map(design::component)
                        .toList())
                .withWorkloads(Stream.concat(
                                works.stream(), works.stream().flatMap(work -> topology.ancestors(work).stream()))
                        .map(Work::id)
                        .distinct()
                        .map(design::workload)
                        .toList());
    }

    Pool drawn() {
        return pool;
    }

    public PoolOffers offers() {
        return offers;
    }

    /** Why the pool, as it is in another design, is not among the setups. */
    public Optional<String> faultIn(Topology topology) {
        return works.stream()
                .flatMap(work -> checks
                        .fault(work, topology.plans(pool.id()))
                        .or(() -> checks.faultInSpread(
                                work,
                                topology.work(work.id()).plan(),
                                topology.work(work.id()).part()))
                        .stream())
                .findFirst()
                .or(() -> Optional.of("one VM's failure would stop the service")
                        .filter(words ->
                                needsSpare() && topology.pool(pool.id()).vms() < 2));
    }

    /** In order of count. */
    List<Setup> on(Sku sku) {
        return bySku.computeIfAbsent(
                sku,
                absent -> bySize.computeIfAbsent(sku.pool().size(), size -> plan(sku)).stream()
                        .filter(planned -> planned.vms() > 1 || !sku.freeBase())
                        .flatMap(planned -> setup(sku, planned).stream())
                        .toList());
    }

    private List<PoolLayouts.Planned> plan(Sku sku) {
        boolean fixed = Locks.has(drawn, PoolProperties.COUNT.key());
        PoolKind kind = (PoolKind) kinds.of(drawn);
        PoolLayouts layouts = new PoolLayouts(
                alone, works, kind.withOffer(sku.component(), kind.offerOn(Terms.ON_DEMAND)), checks, evaluator);
        List<PoolLayouts.Planned> all = layouts.between(
                fixed ? pool.vms() : needsSpare() ? 2 : 1,
                fixed ? pool.vms() : Math.max(goal.mostVms(), pool.vms()),
                hostsStore);
        if (all.isEmpty()) {
            offers.refuse(sku.pool().size(), layouts.refusal());
        }
        return all;
    }

    private boolean needsSpare() {
        return !goal.allows(Freedom.NO_SPARE)
                && pool.vms() > 1
                && works.stream().anyMatch(work -> work.plan() instanceof Service service && service.replicas() > 1);
    }

    private Optional<Setup> setup(Sku sku, PoolLayouts.Planned planned) {
        Component component = planned.vms() == pool.vms()
                ? sku.component()
                : sku.component().with(PoolProperties.COUNT, (double) planned.vms());
        Pool role = (Pool) new Resource(component, alone, kinds).role();
        List<Pool> parts = new ArrayList<>();
        for (int slot = 0; slot < works.size(); slot++) {
            Plan plan = planned.plans().get(slot);
            parts.add(
                    plan instanceof Service
                            ? role
                            : Work.partOf(
                                    planned.workloads().get(slot),
                                    role,
                                    planned.rooms().get(slot)));
            Optional<String> fault = checks.faultInSpread(works.get(slot), plan, parts.get(slot));
            if (fault.isPresent()) {
                offers.refuse(role.size(), fault.get());
                return Optional.empty();
            }
        }
        return Optional.of(new Setup(
                component, role, planned.workloads(), planned.plans(), parts, planned.fewer(), sku.freeBase()));
    }
}
