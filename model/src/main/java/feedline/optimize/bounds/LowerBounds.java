package feedline.optimize.bounds;

import feedline.catalog.VmSize;
import feedline.change.JobSizes;
import feedline.kind.role.Store;
import feedline.optimize.space.PoolOption;
import feedline.optimize.space.Space;
import feedline.optimize.space.StoreOption;
import feedline.optimize.space.WorkPlan;
import feedline.quantity.Rounding;
import feedline.quantity.Span;
import feedline.trial.Requirements;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The least cost and time of every design that completes a partial assignment. An open variable counts as the best of
 * its options in each respect at once, and nothing is ever shared, so no design can do better than its bound. A pool
 * with a kind of workload that the bounds do not know counts only with the hours for which it is billed whatever its
 * work.
 */
public final class LowerBounds {
    /** Keeps a lower bound below the analysis's own sum of the same terms. */
    private static final double ROUNDING = 1 - Rounding.TOLERANCE;

    public record Bound(double cost, double hours) {}

    private final Space space;
    private final Requirements limits;
    private final List<WorkPlan.Task> tasks;
    private final List<List<WorkPlan.Task>> byPool;
    private final List<List<WorkPlan.Task>> byStore;

    private final List<Boolean> isModelled;
    private final List<Boolean> sideBySide;
    private final List<Boolean> fillsHorizon;
    private final double horizon;
    private final boolean timedByRun;

    /** The most that the cost can be spread over. The last recurring runs may pass the horizon. */
    private final double months;

    /** What a budget must cover for each unit of cost, with the contingency. */
    private final double planned;

    private final EarliestSchedule schedule;

    /** What an open pool costs at least. */
    private final double[] cheapest;

    /** The hours for which each store is billed at least, under the latest assignment. */
    private final double[] life;

    /** Each variable has the options listed for it; the lists lose those that no design could use within the limits. */
    public LowerBounds(Space space, Requirements limits, List<List<Integer>> options) {
        this.space = space;
        this.limits = limits;
        WorkPlan workPlan = space.workPlan;
        tasks = workPlan.tasks;
        horizon = workPlan.drawn.design().horizonHours();
        timedByRun = tasks.stream().filter(WorkPlan.Task::isJob).allMatch(WorkPlan.Task::recursToHorizon);
        double pastHorizon = tasks.stream()
                .filter(task -> task.recursToHorizon() && !task.isContinuous())
                .mapToDouble(task -> Math.ceil(limits.longestRun(task.timeAllowed()) / task.period()) / task.runs())
                .max()
                .orElse(0);
        months = Math.ceil(Math.max(horizon, timedByRun ? 0 : limits.latestEnd()) / Span.HOURS_A_MONTH)
                / Math.max(0, 1 - pastHorizon);
        planned = 1 + workPlan.drawn.bill().contingency().doubleValue();
        byPool = IntStream.range(0, workPlan.pools.size())
                .mapToObj(pool ->
                        tasks.stream().filter(task -> task.pool() == pool).toList())
                .toList();
        byStore = IntStream.range(0, workPlan.stores.size())
                .mapToObj(store -> tasks.stream()
                        .filter(task -> task.stores().contains(store))
                        .toList())
                .toList();
        isModelled = workPlan.pools.stream()
                .map(pool -> workPlan.isModelled(pool.id()))
                .toList();
        sideBySide = byPool.stream()
                .map(onPool -> onPool.stream().anyMatch(task -> JobSizes.isFixed(task.work())))
                .toList();
        fillsHorizon = tasks.stream().map(workPlan::fillsHorizon).toList();
        schedule = new EarliestSchedule(space, options);
        life = new double[byStore.size()];
        cheapest = new double[byPool.size()];
        for (int pool = 0; pool < cheapest.length; pool++) {
            cheapest[pool] = cheapestOf(pool, options.get(pool));
        }
    }

    private double cheapestOf(int pool, List<Integer> options) {
        int[] alone = space.allOpen();
        double least = Double.POSITIVE_INFINITY;
        List<Integer> usable = new ArrayList<>();
        for (int choice : options) {
            alone[pool] = choice;
            if (of(alone, null) != null) {
                usable.add(choice);
                least = Math.min(least, poolCost(pool));
            }
        }
        options.clear();
        options.addAll(usable);
        return least;
    }

    /**
     * Null if every such design misses a limit.
     *
     * @param known the rates, once every pool and store is assigned
     */
    public @Nullable Bound of(int[] assigned, @Nullable UncontendedRates known) {
        schedule.assign(assigned, known);
        double hours = 0;
        for (WorkPlan.Task task : tasks) {
            double slowestRun = schedule.schedule(task);
            if (Requirements.exceeds(schedule.due[task.index()] * ROUNDING, space.workPlan.latestOpening(task))) {
                return null;
            }
            if (task.isJob()) {
                if (Requirements.exceeds(slowestRun * ROUNDING, limits.longestRun(task.timeAllowed()))
                        || Requirements.exceeds(schedule.end[task.index()] * ROUNDING, latestEnd(task))) {
                    return null;
                }
                hours = Math.max(
                        hours, timedByRun ? slowestRun : task.recursToHorizon() ? 0 : schedule.end[task.index()]);
            }
        }
        double cost = space.overheads;
        for (int store = 0; store < life.length; store++) {
            if (assigned[space.storeVariable(store)] != Space.OPEN && !suitsItsHost(store)) {
                return null;
            }
            life[store] = schedule.lifeOf(store, byStore.get(store));
            cost += schedule.store(store).cost(life[store]);
        }
        for (int pool = 0; pool < cheapest.length; pool++) {
            double queue = schedule.endOfQueue(byPool.get(pool), sideBySide.get(pool));
            if (Requirements.exceeds(queue * ROUNDING, limits.latestEnd()) || overspendsAMonth(pool)) {
                return null;
            }
            hours = Math.max(hours, queue);
            cost += poolCost(pool);
        }
        Bound lowerBound = new Bound(cost * ROUNDING, hours * ROUNDING);
        return Requirements.exceeds(lowerBound.hours(), limits.hours())
                        || lowerBound.cost() * planned > limits.budget()
                        || lowerBound.cost() * planned / months > limits.monthly()
                ? null
                : lowerBound;
    }

    /** A continuous job misses no deadline, but has only the horizon in which to do what it does now. */
    private double latestEnd(WorkPlan.Task job) {
        if (job.isContinuous()) {
            return job.begins() < horizon ? horizon : Double.POSITIVE_INFINITY;
        }
        return job.recursToHorizon() ? Double.POSITIVE_INFINITY : limits.latestEnd();
    }

    /** A pool's disks must hold the data, and replace another store only if their rate is known. */
    private boolean suitsItsHost(int store) {
        StoreOption option = schedule.store(store);
        if (option.host() == null) {
            return true;
        }
        Store drawn = space.workPlan.stores.get(store);
        for (int variable = 0; variable < cheapest.length; variable++) {
            PoolOption pool = schedule.pool(variable);
            if (pool != null && pool.setup.pool().id().equals(option.host())) {
                VmSize size = pool.setup.pool().size();
                return !Requirements.exceeds(space.workPlan.held(drawn.id()), size.localDiskBytes() * pool.vms)
                        && (drawn.host() != null || size.localReadRate().isPresent());
            }
        }
        return true;
    }

    private double poolCost(int variable) {
        PoolOption pool = schedule.pool(variable);
        if (pool == null) {
            return cheapest[variable];
        }
        if (!isModelled.get(variable)) {
            return pool.hourly * pool.standingVmHours;
        }
        List<WorkPlan.Task> onPool = byPool.get(variable);
        double jobs = 0;
        double beforeServing = 0;
        double fewestStarted = 0;
        for (WorkPlan.Task task : onPool) {
            if (task.isJob()) {
                double held = pool.held[task.slot()];
                double each = schedule.run[task.index()];
                // A pool with no other work stops between recurring runs, and starts again for each.
                double billed = onPool.size() == 1 && EarliestSchedule.keepsItsPeriod(task)
                        ? Math.max(each, Math.min(each + pool.startupHours, task.period()))
                        : each;
                double hours = each + (task.runs() - 1) * billed;
                if (fillsHorizon.get(task.index())) {
                    hours = Math.max(
                            hours,
                            (horizon - task.earliest() - pool.waitHours - pool.startupHours)
                                    / (1 + pool.evictionWaits));
                }
                jobs += Math.max(held * hours, task.runs() * pool.leastVmHours[task.slot()]);
                beforeServing += precedesServices(task, onPool) ? held * each * Math.min(1, task.runs()) : 0;
                fewestStarted = fewestStarted == 0 ? held : Math.min(fewestStarted, held);
            }
        }
        double vmHours = Math.max(
                jobs + fewestStarted * pool.startupHours + pool.besideJobsVmHours, pool.servingVmHours + beforeServing);
        for (int store = 0; store < life.length; store++) {
            if (isStagedOn(store, pool)) {
                vmHours = Math.max(vmHours, pool.vms * life[store]);
            }
        }
        return pool.hourly * Math.max(vmHours, pool.standingVmHours);
    }

    private static boolean precedesServices(WorkPlan.Task job, List<WorkPlan.Task> onPool) {
        for (WorkPlan.Task other : onPool) {
            if (!other.isJob() && !other.follows(job)) {
                return false;
            }
        }
        return true;
    }

    private boolean isStagedOn(int store, PoolOption pool) {
        if (!pool.setup.pool().id().equals(schedule.store(store).host())) {
            return false;
        }
        return byStore.get(store).stream().allMatch(WorkPlan.Task::isJob)
                && space.workPlan.transfers.stream().anyMatch(transfer -> transfer.to() == store);
    }

    /** At least half of an unbroken run falls in one month, and all that fits if it begins at hour 0. */
    private boolean overspendsAMonth(int variable) {
        PoolOption pool = schedule.pool(variable);
        // Waiting for capacity after evictions spreads a run's cost over more time.
        if (pool == null || Double.isInfinite(limits.monthly()) || pool.evictionWaits > 0) {
            return false;
        }
        for (WorkPlan.Task task : byPool.get(variable)) {
            boolean atOnce = task.startsPool()
                    && task.after() == null
                    && task.imports().isEmpty()
                    && task.begins() <= pool.startupHours;
            double hours = Math.min(
                    Span.HOURS_A_MONTH, schedule.run[task.index()] * Math.min(1, task.runs()) / (atOnce ? 1 : 2));
            if (pool.hourly * pool.held[task.slot()] * hours * ROUNDING * planned > limits.monthly()) {
                return true;
            }
        }
        return false;
    }
}
