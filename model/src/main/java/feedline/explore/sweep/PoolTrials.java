package feedline.explore.sweep;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.analysis.cost.Commitments;
import feedline.analysis.topology.PoolPlans;
import feedline.catalog.VmSize;
import feedline.change.PoolSizer;
import feedline.change.PoolSizes;
import feedline.change.SpotBreakEven;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.explore.sweep.Alternative.Group;
import feedline.kind.Resource;
import feedline.kind.pool.PoolKind;
import feedline.kind.pool.PoolOffer;
import feedline.kind.role.Job;
import feedline.kind.role.JobMix;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.Terms;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Origin;
import feedline.summary.Headline;
import feedline.trial.Deployability;
import feedline.trial.Evaluator;
import feedline.trial.Requirements;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Analyses a design again with one pool changed. */
record PoolTrials(Evaluator evaluator, Deployability deployability, Analysis base, Pool pool) {
    /** A size that needs more than this many times today's GPUs is no alternative. */
    private static final double MOST_GROWTH = 64;

    /** The break-even eviction rate is found to a hundredth of a percent. */
    private static final int RATE_STEPS = 10_000;

    List<Alternative> rows() {
        List<Alternative> rows = new ArrayList<>();
        boolean hasTarget = hasTarget();
        int least = hasTarget ? fewestVms(pool.size(), 1).orElse(0) : 0;
        Resource resource = base.topology().resource(pool.id());
        rows.add(described(Group.AS_DRAWN, resource.detail(), pool.vms() == least, null, base));
        IntStream.of(least, pool.vms() / 2, pool.vms() * 2)
                .filter(count -> count >= 1 && count != pool.vms())
                .distinct()
                .forEach(count -> addRow(
                        rows,
                        Group.COUNT,
                        Format.count(count, "VM"),
                        count == least,
                        PoolSizes.to(base, pool, pool.size(), count)));
        PoolKind kind = PoolSizes.kindOf(base, pool);
        for (PoolOffer offer : kind.offers()) {
            if (!offer.equals(kind.offerOf(resource.component()))) {
                addRow(
                        rows,
                        Group.OFFER,
                        offer.label(),
                        false,
                        PoolSizes.buying(base, pool, "Change to " + offer.label(), offer));
            }
        }
        addBestBases(rows, kind);
        for (VmSize size : PoolSizes.current(base, pool).toList()) {
            if (!size.equals(pool.size()) && (size.gpuCount() > 0) == (pool.gpus() > 0) && hasKnownPace(size)) {
                int alike = PoolSizes.countFor(pool, size);
                int count = fewestVms(size, hasTarget ? 1 : alike).orElse(alike);
                addRow(
                        rows,
                        Group.SIZE,
                        Format.number(count) + " × " + size.shortName(),
                        false,
                        PoolSizes.to(base, pool, size, count));
            }
        }
        rows.sort(Comparator.comparing(Alternative::group)
                .thenComparing(row -> !row.shortfall().isEmpty())
                .thenComparingDouble(row ->
                        row.total() == null ? Double.MAX_VALUE : row.total().value()));
        return rows;
    }

    /** Each commitment at the base that costs least, where that is not all of the VMs and pays. */
    private void addBestBases(List<Alternative> rows, PoolKind kind) {
        Commitments commitments = base.commitments(pool.id());
        double onDemand = commitments.onDemand().map(Commitments.Base::cost).orElse(0.0);
        for (Commitments.Base best : commitments.byOffer()) {
            Component drawn = base.design().component(pool.id());
            Component bought = kind.withBase(drawn, best.offer(), best.vms());
            if (best.vms() < pool.vms() && best.cost() < onDemand && !bought.equals(drawn)) {
                String label = best.offer().label() + ", for " + Format.number(best.vms()) + " of "
                        + Format.count(pool.vms(), "VM");
                addRow(
                        rows,
                        Group.OFFER,
                        label,
                        false,
                        new Edit(
                                "Change to " + label,
                                design -> design.with(
                                        kind.withBase(design.component(pool.id()), best.offer(), best.vms()))));
            }
        }
    }

    Optional<Figure> spotStopsPaying() {
        if (jobsOn(base).findAny().isEmpty()) {
            return Optional.empty();
        }
        Analysis hourly = pricedOn(Terms.ON_DEMAND).orElse(null);
        Analysis spot = pricedOn(Terms.SPOT).orElse(null);
        if (hourly == null || spot == null) {
            return Optional.empty();
        }
        return SpotBreakEven.inSteps(evaluator, hourly, spot.design(), pool.id(), RATE_STEPS).stream()
                .mapToObj(steps -> Figure.solved(
                        "Break-even eviction rate for Spot",
                        (double) Math.max(0, steps) / RATE_STEPS,
                        Dimension.SHARE,
                        "per VM and hour; above it, lost work and restarts make Spot cost more than on demand",
                        hourly.total().named("Total on demand")))
                .findFirst();
    }

    private Optional<Analysis> pricedOn(Terms terms) {
        Edit buying = PoolSizes.buying(base, pool, "", PoolSizes.offerOn(base, pool, terms));
        return evaluator
                .tryOut(buying.apply(base.design()))
                .filter(tried -> tried.bill().isComplete());
    }

    /** A job mix keeps its run times on any GPU, which would flatter a slower one. */
    private boolean hasKnownPace(VmSize size) {
        return PoolSizes.isNoSlower(size, pool.size())
                || worksOn(base).noneMatch(result -> result.work().plan() instanceof JobMix);
    }

    /** Whether anything says how much is enough. A continuous job is to get as much done as it does now. */
    private boolean hasTarget() {
        return worksOn(base)
                .anyMatch(result -> result.work().plan() instanceof JobMix mix
                        ? mix.target() != null
                        : result.job() == null
                                || result.work().isContinuous()
                                || Double.isFinite(Math.min(
                                        Requirements.of(base.design()).deadline(),
                                        Requirements.timeAllowed(result.work()))));
    }

    private OptionalInt fewestVms(VmSize size, int from) {
        Predicate<Design> enough =
                resized -> evaluator.tryOut(resized).filter(this::isFastEnough).isPresent();
        double most = MOST_GROWTH * PoolSizes.countFor(pool, size);
        return PoolSizer.fewest(
                evaluator.kinds(), base.design(), PoolSizes.onSize(base, pool, size), from, most, enough);
    }

    /** Only the requirements that more of this pool's VMs can help to meet. The rest are told in each row's shortfall. */
    private boolean isFastEnough(Analysis tried) {
        Predicate<Requirements.Delay> concerned =
                delay -> delay.limit() == Requirements.TimeLimit.DEADLINE || isOnPool(delay.result());
        boolean late = jobsOn(tried).findAny().isPresent()
                && Requirements.of(base.design()).delays(tried).stream().anyMatch(concerned);
        PoolPlans plans = tried.topology().plans(pool.id());
        return !late
                && worksOn(tried)
                        .allMatch(result -> Requirements.faultInPlan(
                                                result.work().name(),
                                                result.work().plan())
                                        .isEmpty()
                                && !plans.isShort(result.id())
                                && doesAsMuch(result));
    }

    /** Any pool will do for a service that overflows, so what counts is that it keeps as many of its requests. */
    private boolean doesAsMuch(WorkResult tried) {
        WorkResult drawn = base.work(tried.id());
        if (tried.work().plan() instanceof Service service && drawn.work().plan() instanceof Service was) {
            return !Requirements.exceeds(
                    service.weeks().overflowed(was.traffic().horizon()),
                    was.weeks().overflowed(was.traffic().horizon()));
        }
        return !tried.work().isContinuous()
                || !Requirements.exceeds(
                        drawn.schedule().runsDone(), tried.schedule().runsDone());
    }

    private void addRow(List<Alternative> rows, Group group, String label, boolean isLeast, Edit edit) {
        evaluator
                .tryOut(edit.apply(base.design()))
                .ifPresent(tried -> rows.add(described(group, label, isLeast, edit, tried)));
    }

    private Alternative described(Group group, String label, boolean isLeast, @Nullable Edit edit, Analysis tried) {
        String shortfall =
                Requirements.of(base.design()).unmetBy(tried, deployability).orElse("");
        return new Alternative(
                group,
                label
                        + (!isLeast
                                ? ""
                                : shortfall.isEmpty()
                                        ? ", the fewest that meet the requirements"
                                        : ", the fewest that are fast enough"),
                edit,
                shortfall,
                remark(tried),
                tried.jobs().isEmpty() ? null : Headline.finishOf(tried).figure(),
                tried.bill().isComplete() ? tried.total() : null,
                worksOn(tried)
                        .map(WorkResult::unitCosts)
                        .filter(costs -> !costs.isEmpty())
                        .findFirst()
                        .orElse(List.of()),
                Measures.of(worksOn(tried).toList()),
                group == Group.SIZE ? speedUp(tried).orElse(null) : null,
                group == Group.SIZE ? breakEven(tried).orElse(null) : null);
    }

    private String remark(Analysis tried) {
        double change = tried.bill().total().subtract(base.bill().total()).doubleValue();
        boolean comparable = tried.bill().isComplete() && base.bill().isComplete() && change != 0;
        Stream<String> cost = comparable
                ? Stream.of((change < 0 ? "saves " : "adds ") + base.currency().format(Math.abs(change)))
                : Stream.empty();
        boolean scaled = !assumedInRunTime(base).containsAll(assumedInRunTime(tried));
        return Stream.of(
                        Measures.forTheSameWork(base, tried).map(Stream::of).orElse(cost),
                        Headline.commitmentPastHorizon(tried).stream(),
                        scaled ? Stream.of("at an assumed throughput") : Stream.<String>empty())
                .flatMap(words -> words)
                .collect(Collectors.joining(" · "));
    }

    /** Each assumed figure behind the jobs' run times, as its id and value. */
    private Set<Map.Entry<String, Double>> assumedInRunTime(Analysis analysis) {
        return jobsOn(analysis)
                .flatMap(job -> job.seconds().tree())
                .filter(figure -> figure.origin() == Origin.ASSUMED)
                .map(figure -> Map.entry(figure.id(), figure.value()))
                .collect(Collectors.toSet());
    }

    private Optional<Figure> speedUp(Analysis tried) {
        ToDoubleFunction<Analysis> workerSeconds = analysis -> worksOn(analysis)
                .map(WorkResult::work)
                .mapToDouble(work -> work.job()
                        .map(job -> job.seconds().value() * work.gpus())
                        .orElse(0.0))
                .sum();
        List<Figure> times = jobsOn(tried).map(Job::seconds).toList();
        return times.isEmpty()
                ? Optional.empty()
                : Optional.of(times(Figure.solved(
                        "Speed-up of one GPU",
                        workerSeconds.applyAsDouble(base) / workerSeconds.applyAsDouble(tried),
                        Dimension.NUMBER,
                        "GPU-hours for the same work today ÷ on this size",
                        times)));
    }

    private Optional<Figure> breakEven(Analysis tried) {
        return workerHourPrice(base, "Today's price of a GPU-hour")
                .filter(today -> today.value() > 0)
                .flatMap(today -> workerHourPrice(tried, "Price of a GPU-hour")
                        .map(other -> times(Figure.quotient("Break-even speed-up", Dimension.NUMBER, other, today))));
    }

    private static Figure times(Figure ratio) {
        return ratio.shownAs(ratio.text() + "×");
    }

    private Optional<Figure> workerHourPrice(Analysis analysis, String label) {
        Pool changed = analysis.topology().pool(pool.id());
        double hours = analysis.poolLoad(pool.id()).paid().value()
                * Math.max(1, changed.size().gpuCount());
        return analysis.component(pool.id())
                .bill()
                .vmHours()
                .known("Cost of the VMs")
                .filter(cost -> hours > 0)
                .map(cost -> Figure.solved(
                        label,
                        cost.value() / hours,
                        analysis.currency(),
                        "over " + Format.number(hours) + " GPU-hours",
                        cost));
    }

    private Stream<WorkResult> worksOn(Analysis analysis) {
        return analysis.works().values().stream().filter(this::isOnPool);
    }

    private boolean isOnPool(WorkResult result) {
        return result.work().pool().id().equals(pool.id());
    }

    private Stream<Job> jobsOn(Analysis analysis) {
        return worksOn(analysis).flatMap(result -> result.work().job().stream());
    }
}
