package feedline.explore.options;

import feedline.analysis.Analysis;
import feedline.analysis.timeline.Run;
import feedline.analysis.topology.PoolPlans;
import feedline.analysis.topology.Work;
import feedline.change.Edits;
import feedline.change.PoolSizer;
import feedline.change.PoolSizes;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.kind.Kinds;
import feedline.kind.ServiceKind;
import feedline.kind.WorkloadKind;
import feedline.kind.demand.UsersKind;
import feedline.kind.pool.PoolProperties;
import feedline.kind.pool.Standby;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.quantity.Span;
import feedline.trial.Evaluator;
import feedline.trial.ItemChanges;
import feedline.workload.BatchKind;
import feedline.workload.LlmServingKind;
import feedline.workload.LlmTrainingKind;
import feedline.workload.ServingKind;
import feedline.workload.TrainingKind;
import feedline.workload.mix.JobMixKind;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A design with more or less work. If it has services, their requests vary and their pools grow to keep up. Otherwise
 * its jobs vary, on the pools as drawn.
 */
record Volumes(Evaluator evaluator, Analysis drawn) {
    private static final double MOST_TIMES = 64;
    private static final double HOURS_A_DAY = 24;
    /** A larger pool may overflow this much more of its requests than the drawn one does. */
    private static final double MORE_OVERFLOW = 0.01;

    boolean variesRequests() {
        return drawn.works().values().stream().anyMatch(result -> result.work().plan() instanceof Service);
    }

    String unit() {
        return variesRequests() ? "requests a day" : "GPU-hours of work";
    }

    /** As drawn: what users ask on a day of use in the first month, or else the busiest service's mean day. */
    double volume() {
        if (!variesRequests()) {
            return ExternalPools.allOf(new Renting(evaluator, drawn).hourly()).gpuHours();
        }
        double asked = users().stream()
                .mapToDouble(users -> users.get(UsersKind.PEOPLE) * users.get(UsersKind.REQUESTS_PER_DAY))
                .sum();
        return asked > 0
                ? asked
                : drawn.works().values().stream()
                        .mapToDouble(result -> result.work().plan() instanceof Service service
                                ? service.weeks().offered(Span.month(0)) / Span.HOURS_A_MONTH * HOURS_A_DAY
                                : 0)
                        .max()
                        .orElse(0);
    }

    /** The most times the work: for jobs, what fills the busiest pool or the horizon. */
    double most() {
        if (variesRequests()) {
            return MOST_TIMES;
        }
        if (drawn.works().isEmpty()
                || drawn.jobs().stream().anyMatch(job -> job.work().isContinuous())) {
            return 0;
        }
        ExternalPools fleet = ExternalPools.allOf(new Renting(evaluator, drawn).hourly());
        double busiest =
                fleet.pools().stream().mapToDouble(fleet::utilization).max().orElse(0);
        double inTurn = Span.hoursCoveredBy(drawn.jobs().stream()
                        .flatMap(job -> job.schedule().runs().stream())
                        .map(Run::span)
                        .toList())
                / fleet.hours();
        return busiest > 0 ? Math.max(1, 0.95 / Math.max(busiest, inTurn)) : 0;
    }

    /** Nothing if the work cannot be scaled so far, or no pool could keep up. */
    Optional<Analysis> times(double factor) {
        if (factor == 1) {
            return Optional.of(drawn);
        }
        Design design = drawn.design();
        for (Component users : users()) {
            Optional<Values> scaled = scaled(users.values(), UsersKind.REQUESTS_PER_DAY, factor);
            if (scaled.isEmpty()) {
                return Optional.empty();
            }
            design = design.with(users.withValues(scaled.get()));
        }
        for (Workload workload : drawn.design().workloads()) {
            Optional<Values> scaled = amountOf(workload)
                    .map(amount -> scaled(workload.values(), amount, factor))
                    .orElse(Optional.of(workload.values()));
            if (scaled.isEmpty()) {
                return Optional.empty();
            }
            design = ItemChanges.changed(drawn.kinds(), design, workload.withValues(scaled.get()));
        }
        Optional<Design> sized = Optional.of(design);
        for (Pool pool : drawn.topology().roles(Pool.class)) {
            sized = factor > 1 ? sized.flatMap(busier -> keepingUp(busier, pool, factor)) : sized;
        }
        return sized.flatMap(evaluator::tryOut);
    }

    private List<Component> users() {
        return drawn.design().components().stream()
                .filter(part -> variesRequests()
                        && part.kind().equals(UsersKind.ID)
                        && !drawn.design().linksAt(part.id()).isEmpty())
                .toList();
    }

    /** The setting that says how much work it is, if that is to vary. */
    private Optional<Property<Double>> amountOf(Workload workload) {
        WorkloadKind kind = drawn.kinds().of(workload);
        if (variesRequests() != (kind instanceof ServiceKind)
                || (kind instanceof ServiceKind
                        && drawn.topology().requests().of(workload).isPresent())) {
            return Optional.empty();
        }
        return Stream.of(
                        ServingKind.REQUESTS_PER_SECOND,
                        LlmServingKind.REQUESTS_PER_SECOND,
                        LlmServingKind.CONCURRENCY,
                        TrainingKind.EPOCHS,
                        LlmTrainingKind.TOKENS,
                        BatchKind.ITEMS,
                        JobMixKind.LOAD)
                .filter(amount -> kind.properties().contains(amount)
                        && workload.find(amount).isPresent())
                .findFirst();
    }

    private static Optional<Values> scaled(Values values, Property<Double> amount, double factor) {
        NumberType type = (NumberType) amount.type();
        return values.get(amount) * factor > type.most()
                ? Optional.empty()
                : type.scaled(values.get(amount), factor).map(value -> values.with(amount, value));
    }

    private Optional<Design> keepingUp(Design design, Pool pool, double factor) {
        List<Work> services = drawn.topology().worksUsing(pool.id()).stream()
                .filter(work -> work.plan() instanceof Service)
                .toList();
        if (services.isEmpty()) {
            return Optional.of(design);
        }
        Design unpinned = Edits.inTurn(
                design,
                services,
                (changed, work) -> changed.with(changed.workload(work.id())
                        .withValues(changed.workload(work.id()).values().without(LlmServingKind.REPLICAS))));
        Predicate<Design> enough = tried -> {
            evaluator.checkCancelled();
            PoolPlans plans = PoolPlans.of(drawn.kinds(), tried, pool.id());
            return drawn.topology().worksUsing(pool.id()).stream()
                    .allMatch(work -> !plans.isShort(work.id()) && keepsUp(work.plan(), plans.plan(work.id())));
        };
        return PoolSizer.fewest(
                        drawn.kinds(),
                        unpinned,
                        unpinned.component(pool.id()),
                        pool.vms(),
                        2 * factor * pool.vms(),
                        enough)
                .stream()
                .mapToObj(vms -> resized(drawn.kinds(), unpinned, pool, vms))
                .findFirst();
    }

    private static boolean keepsUp(Plan was, Plan plan) {
        return !(was instanceof Service old && plan instanceof Service service)
                || (service.peak().meetsTargets() && overflowShare(service) <= overflowShare(old) + MORE_OVERFLOW);
    }

    private static double overflowShare(Service service) {
        Span horizon = service.traffic().horizon();
        double offered = service.traffic().overflows() ? service.weeks().offered(horizon) : 0;
        return offered > 0 ? service.weeks().overflowed(horizon) / offered : 0;
    }

    /** The pool at so many VMs, with its standbys in proportion. */
    static Design resized(Kinds kinds, Design design, Pool pool, int vms) {
        List<Component> standbys = Standby.allIn(design).stream()
                .filter(standby -> standby.primary().id().equals(pool.id()))
                .map(Standby::pool)
                .toList();
        return Edits.inTurn(
                PoolSizes.withCount(kinds, design, design.component(pool.id()), vms),
                standbys,
                (changed, standby) -> PoolSizes.withCount(kinds, changed, standby, (int)
                        Math.min(PoolSizes.MOST_VMS, Math.ceil(standby.get(PoolProperties.COUNT) * vms / pool.vms()))));
    }
}
