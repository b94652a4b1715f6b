package feedline.change;

import feedline.analysis.Analysis;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.PoolPlans;
import feedline.analysis.topology.Work;
import feedline.catalog.VmSize;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.kind.Kinds;
import feedline.kind.role.JobMix;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.quantity.Bisection;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Span;
import feedline.trial.Requirements;
import feedline.workload.LlmServingKind;
import feedline.workload.ServiceProperties;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Finds the fewest VMs on which a pool's work runs. For fixes it plans the work, and simulates nothing. */
public record PoolSizer(Analysis analysis, Pool pool) {
    /** Work that this many times the VMs cannot run needs another change. */
    private static final int MOST_GROWTH = 1024;

    /** Without a target of their own, users are taken to notice tokens that come this many times slower. */
    private static final double NOTICED_SLOWDOWN = 1.5;

    /** A service on several VMs stays on several, so that it outlives the loss of one. */
    private static final int REDUNDANT = 2;

    /** A pool that is sized to the last request has a queue as long as an overloaded one's. */
    private static final double MOST_USED = 0.9;

    /** Each other size that passes the test and runs the work as well as it runs now. */
    public List<Edit> replacements(Predicate<VmSize> wanted) {
        return PoolSizes.candidates(analysis, pool)
                .filter(wanted)
                .filter(size -> !hasJobs() || PoolSizes.isNoSlower(size, pool.size()))
                .flatMap(size -> on(size, plan -> true).stream())
                .toList();
    }

    /**
     * The fewest VMs, of the component's size and offer, with which the design passes a test that more VMs would pass too.
     * Nothing if even the most fail.
     */
    public static OptionalInt fewest(
            Kinds kinds, Design design, Component pool, int least, double most, Predicate<Design> enough) {
        IntPredicate passes = vms -> enough.test(PoolSizes.withCount(kinds, design, pool, vms));
        return Bisection.firstByDoubling(
                Math.min(least, PoolSizes.MOST_VMS), (int) Math.min(most, PoolSizes.MOST_VMS), passes);
    }

    /** What a workload would do on its pool, as both are in this design. */
    public static Plan planIn(Kinds kinds, Design design, String workload) {
        return PoolPlans.of(kinds, design, design.workload(workload).pool()).plan(workload);
    }

    /** The pool on this size, with its models in memory, its services no worse, and every plan passing the test. */
    public Optional<Edit> on(VmSize size, Predicate<Plan> wanted) {
        Optional<Edit> plain = on(size, wanted, false);
        boolean pinned =
                works().stream().anyMatch(work -> !unpinned(work.workload()).equals(work.workload()));
        return plain.isEmpty() && pinned ? on(size, wanted, true) : plain;
    }

    private Optional<Edit> on(VmSize size, Predicate<Plan> wanted, boolean unpin) {
        int least = size.equals(pool.size())
                ? pool.vms()
                : hasJobs() ? PoolSizes.countFor(pool, size) : Math.min(pool.vms(), REDUNDANT);
        Component resized = PoolSizes.onSize(analysis, pool, size);
        Predicate<Design> enough = design -> runs(unpin ? unpinned(design) : design, wanted);
        return fewest(kinds(), analysis.design(), resized, least, (double) least * MOST_GROWTH, enough).stream()
                .mapToObj(count -> PoolSizes.to(analysis, pool, size, count))
                .map(edit -> unpin
                        ? new Edit(
                                edit.label() + ", with the replicas adjusted", design -> unpinned(edit.apply(design)))
                        : edit)
                .findFirst()
                .filter(this::keepsTheFabric);
    }

    /** The fewest VMs of this size on which its services have headroom, and keep any replica that they had to spare. */
    public Optional<Edit> smallest(VmSize size) {
        Predicate<Design> enough = design -> runs(design, PoolSizer::hasHeadroom)
                && works().stream()
                        .allMatch(work -> !hasSpare(work.plan()) || hasSpare(planIn(kinds(), design, work.id())));
        return fewest(
                        kinds(),
                        analysis.design(),
                        PoolSizes.onSize(analysis, pool, size),
                        Math.min(pool.vms(), REDUNDANT),
                        (double) pool.vms() * MOST_GROWTH,
                        enough)
                .stream()
                .mapToObj(count -> PoolSizes.to(analysis, pool, size, count))
                .findFirst()
                .filter(this::keepsTheFabric);
    }

    /** Whether it meets its targets with room to spare, if it is a service. */
    public static boolean hasHeadroom(Plan plan) {
        return !(plan instanceof Service service)
                || (service.peak().meetsTargets()
                        && (service.peak().used().value() <= MOST_USED
                                || service.traffic().overflows()
                                || service.layout().allowed()
                                        >= service.layout().wanted()));
    }

    private static boolean hasSpare(Plan plan) {
        return plan instanceof Service service && service.hasSpare();
    }

    /** The same after a change to its work, which may leave a service with fewer VMs of its present size. */
    public Optional<Edit> after(Edit change, VmSize size, Predicate<Design> wanted) {
        OptionalInt vms = fewest(
                kinds(),
                change.apply(analysis.design()),
                PoolSizes.onSize(analysis, pool, size),
                hasJobs() ? PoolSizes.countFor(pool, size) : Math.min(pool.vms(), REDUNDANT),
                (double) pool.vms() * MOST_GROWTH,
                resized -> runs(resized, plan -> true) && wanted.test(resized));
        return vms.stream()
                .mapToObj(count -> size.equals(pool.size()) && count == pool.vms()
                        ? change
                        : Edits.all(
                                change.label() + ", on " + Format.number(count) + " × " + size.shortName(),
                                List.of(change, PoolSizes.to(analysis, pool, size, count))))
                .findFirst()
                .filter(this::keepsTheFabric);
    }

    private boolean runs(Design changed, Predicate<Plan> wanted) {
        PoolPlans plans = PoolPlans.of(analysis.topology(), changed, pool.id());
        return works().stream().allMatch(work -> {
            Plan plan = plans.plan(work.id());
            return !plans.isShort(work.id()) && Subjects.fits(plan) && isNoWorse(work, plan) && wanted.test(plan);
        });
    }

    private boolean keepsTheFabric(Edit edit) {
        Design changed = edit.apply(analysis.design());
        Pool after = (Pool) kinds().resource(changed, pool.id()).role();
        return works().stream().noneMatch(work -> losesFabric(work, planIn(kinds(), changed, work.id()), after));
    }

    /** Whether GPUs that must keep in step would have to do so over Ethernet, unless they do already. */
    public static boolean losesFabric(Work was, Plan plan, Pool on) {
        return Subjects.isCoupled(plan, on)
                && on.gpus() > 0
                && !on.size().hasRdma()
                && !(Subjects.isCoupled(was) && !was.pool().size().hasRdma());
    }

    /** A service that does well must still meet its targets, answer about as fast, and overflow no more. */
    public static boolean isNoWorse(Work was, Plan plan) {
        if (plan instanceof JobMix mix && was.plan() instanceof JobMix old) {
            // Only a wait target says how few GPUs are enough.
            return (mix.target() != null && old.shortfall().isEmpty())
                    ? mix.shortfall().isEmpty()
                    : mix.gpus() >= old.gpus();
        }
        if (!(plan instanceof Service service)
                || !(was.plan() instanceof Service old)
                || !old.peak().meetsTargets()
                || !Subjects.fits(old)) {
            return true;
        }
        Span horizon = old.traffic().horizon();
        return service.peak().meetsTargets()
                && (was.workload().find(ServiceProperties.ITL_TARGET).isPresent() || !isMuchSlower(service, old))
                && !(old.traffic().overflows()
                        && Requirements.exceeds(
                                service.weeks().overflowed(horizon), old.weeks().overflowed(horizon)));
    }

    public static boolean isMuchSlower(Service service, Service than) {
        return betweenTokens(service) > NOTICED_SLOWDOWN * betweenTokens(than);
    }

    private static double betweenTokens(Service service) {
        Figure time = service.outline().figures().get("itlMs");
        return time == null ? 0 : time.value();
    }

    private Design unpinned(Design design) {
        return Edits.inTurn(design, design.workloadsOn(pool.id()), (changed, work) -> changed.with(unpinned(work)));
    }

    // A replica that fits keeps its GPUs, which may have been chosen for latency.
    private Workload unpinned(Workload workload) {
        Values values = workload.values().without(LlmServingKind.REPLICAS);
        boolean fits = Subjects.fits(analysis.topology().work(workload.id()).plan());
        return workload.withValues(fits ? values : values.without(LlmServingKind.TENSOR_PARALLEL));
    }

    private Kinds kinds() {
        return analysis.topology().kinds();
    }

    /** A pool with no work keeps its GPUs, as one with jobs does. */
    private boolean hasJobs() {
        return works().isEmpty() || works().stream().anyMatch(work -> !(work.plan() instanceof Service));
    }

    private List<Work> works() {
        return analysis.topology().worksUsing(pool.id());
    }
}
