package feedline.optimize.bounds;

import feedline.kind.role.DataSet;
import feedline.kind.role.Family;
import feedline.kind.role.Job;
import feedline.optimize.space.CheckpointOptions;
import feedline.optimize.space.PoolOption;
import feedline.optimize.space.Space;
import feedline.optimize.space.StoreOption;
import feedline.optimize.space.WorkPlan;
import feedline.quantity.Unit;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The earliest that each task can start and end under a partial assignment, if it has its stores to itself. */
final class EarliestSchedule {
    /** The most that the analysis stretches a run by. */
    private static final double MOST_STRETCH = 100;

    private final Space space;
    private final List<WorkPlan.Task> tasks;
    private final double horizon;

    // What an open variable counts as: the best of its options in each respect.
    private final List<StoreOption> bestStores;
    private final double[] quickest;
    private final double[] leastRead;
    private final int[] checkpointsOf;

    // Hours by task, which are overwritten for each assignment since a search bounds millions.
    final double[] run;
    final double[] due;
    final double[] end;
    private final double[] startup;
    private final double[] firstEnd;

    private int[] assignment;
    private @Nullable UncontendedRates rates;

    EarliestSchedule(Space space, List<List<Integer>> options) {
        this.space = space;
        tasks = space.workPlan.tasks;
        horizon = space.workPlan.drawn.design().horizonHours();
        bestStores = IntStream.range(0, space.workPlan.stores.size())
                .mapToObj(store -> options.get(space.storeVariable(store)).stream()
                        .map(space.store(store)::get)
                        .reduce(StoreOption::orBetter)
                        .orElseThrow())
                .toList();
        quickest = leastOf(options, (option, slot) -> option.idealHours[slot]);
        leastRead = leastOf(options, (option, slot) -> option.bytesRead[slot]);
        List<WorkPlan.Task> saving = space.choices.checkpointed().stream()
                .map(CheckpointOptions::task)
                .toList();
        checkpointsOf = tasks.stream()
                .map(WorkPlan.Task::index)
                .mapToInt(saving.stream().map(WorkPlan.Task::index).toList()::indexOf)
                .toArray();
        run = new double[tasks.size()];
        due = new double[tasks.size()];
        end = new double[tasks.size()];
        startup = new double[tasks.size()];
        firstEnd = new double[tasks.size()];
        assignment = space.allOpen();
    }

    /** Takes the assignment for which the tasks are scheduled next, in their order. */
    void assign(int[] assigned, @Nullable UncontendedRates known) {
        assignment = assigned;
        rates = known;
    }

    /** Works out when a task can end at the earliest, and returns the least time of its first run from falling due. */
    double schedule(WorkPlan.Task task) {
        if (!task.modelled()) {
            return 0;
        }
        int index = task.index();
        double asked = Math.max(task.earliest(), releasedByPredecessor(task));
        due[index] = asked;
        for (WorkPlan.Transfer transfer : task.imports()) {
            due[index] = Math.max(due[index], arrival(transfer, asked));
        }
        if (!task.isJob()) {
            firstEnd[index] = due[index];
            return 0;
        }
        PoolOption pool = pool(task.pool());
        boolean starts = pool != null && task.startsPool();
        startup[index] = pool != null && starts ? pool.startupHours : 0;
        double wait =
                pool == null || !starts ? 0 : pool.alwaysUp ? Math.max(0, pool.waitHours - due[index]) : pool.waitHours;
        run[index] = runHours(task, pool);
        firstEnd[index] = due[index] + wait + startup[index] + run[index];
        end[index] =
                Math.max(firstEnd[index] + (task.runs() - 1) * run[index], due[index] + lastDue(task) + run[index]);
        if (task.isContinuous()) {
            // It has to make as many runs as it does now, which may be less than one.
            end[index] = firstEnd[index] + (task.runs() - 1) * run[index];
            firstEnd[index] = Math.min(firstEnd[index], end[index]);
            return run[index];
        }
        return (pool != null && pool.alwaysUp ? 0 : wait) + startup[index] + run[index];
    }

    /** From the first run's falling due to the last's. Runs that follow another job's keep no period of their own. */
    private static double lastDue(WorkPlan.Task task) {
        return keepsItsPeriod(task) ? (task.runs() - 1) * task.period() : 0;
    }

    static boolean keepsItsPeriod(WorkPlan.Task task) {
        return task.period() > 0 && (task.after() == null || task.after().period() != task.period());
    }

    private double releasedByPredecessor(WorkPlan.Task task) {
        WorkPlan.Task earlier = task.after();
        if (earlier == null) {
            return 0;
        }
        boolean lasting = !task.isJob() || task.recurs();
        if (!earlier.isJob()) {
            return lasting ? due[earlier.index()] : Math.max(horizon, due[earlier.index()]);
        }
        return lasting && earlier.recurs() ? firstEnd[earlier.index()] : end[earlier.index()];
    }

    private double arrival(WorkPlan.Transfer transfer, double asked) {
        boolean waits = transfer.payload().works().size() == 1
                && (transfer.putOff() || store(transfer.to()).livesWhileUsed());
        double start = waits ? asked : 0;
        for (WorkPlan.Transfer earlier : transfer.before()) {
            start = Math.max(start, arrival(earlier, asked));
        }
        return start + hoursOf(transfer);
    }

    private double hoursOf(WorkPlan.Transfer transfer) {
        if (rates != null) {
            return rates.hoursOf(transfer);
        }
        StoreOption from = store(transfer.from());
        StoreOption to = store(transfer.to());
        DataSet data = transfer.payload().data();
        double rate =
                Math.min(Math.min(from.read(), to.write()), Math.min(from.opens(), to.opens()) * data.fileBytes());
        boolean fromObjects = space.workPlan.stores.get(transfer.from()).family() == Family.OBJECT_STORE;
        return data.bytes() / (fromObjects ? Math.min(rate, to.transfer()) : rate) / Unit.HOUR.size();
    }

    private double runHours(WorkPlan.Task task, @Nullable PoolOption pool) {
        int slot = task.slot();
        if (pool == null) {
            return Math.max(quickest[task.index()], leastRead[task.index()] / supply(task) / Unit.HOUR.size());
        }
        double stretch = Math.min(MOST_STRETCH, pool.stretch[slot]);
        // The rates are those of the GPUs that it is planned on.
        if (rates == null || pool.mayShrink[slot]) {
            return stretch * Math.max(pool.idealHours[slot], pool.bytesRead[slot] / supply(task) / Unit.HOUR.size());
        }
        int job = checkpointsOf[task.index()];
        if (job < 0) {
            return rates.runHours(task, null);
        }
        int choice = assignment[space.checkpointVariable(job)];
        return choice == Space.OPEN
                ? stretch * rates.workingHours(task)
                : rates.runHours(
                        task, space.choices.checkpointed().get(job).options().get(choice));
    }

    private double supply(WorkPlan.Task task) {
        if (task.cached() || task.sources().isEmpty()) {
            return Double.POSITIVE_INFINITY;
        }
        Job.Reading reading = ((Job) task.work().plan()).reading();

        double supply = 0;
        for (int source : task.sources()) {
            supply += store(source).supplyOf(reading);
        }
        return supply;
    }

    double lifeOf(int store, List<WorkPlan.Task> users) {
        double hours = 0;
        for (WorkPlan.Task task : users) {
            if (task.modelled() && task.isJob()) {
                hours = Math.max(hours, usedUntilEndOf(task, store));
            } else if (task.modelled() && task.after() == null && task.imports().isEmpty()) {
                hours = Math.max(hours, horizon - task.begins());
            }
        }
        return hours;
    }

    /** From the store's first use to the end of a job that uses it. */
    private double usedUntilEndOf(WorkPlan.Task task, int store) {
        double before = 0;
        for (WorkPlan.Transfer transfer : task.imports()) {
            before = Math.max(before, transfer.to() == store ? hoursOf(transfer) : 0);
        }
        WorkPlan.Task earlier = task.after();
        if (earlier != null
                && earlier.isJob()
                && !earlier.recurs()
                && earlier.stores().contains(store)) {
            before = Math.max(before, usedUntilEndOf(earlier, store));
        }
        int index = task.index();
        // A file system may be deleted between runs, so only the runs themselves are sure to be billed.
        boolean stays = before > 0 && space.workPlan.stores.get(store).family() != Family.FILE_SYSTEM;
        return before + Math.max(startup[index] + task.runs() * run[index], stays ? lastDue(task) : 0);
    }

    /** Jobs on one pool take turns, or at best fill it side by side. */
    double endOfQueue(List<WorkPlan.Task> onPool, boolean sideBySide) {
        double first = Double.POSITIVE_INFINITY;
        double hours = 0;
        for (WorkPlan.Task task : onPool) {
            if (task.isJob() && !task.recursToHorizon()) {
                first = Math.min(first, due[task.index()]);
                PoolOption pool = pool(task.pool());
                double share = !sideBySide ? 1 : pool == null ? 0 : pool.held[task.slot()] / pool.vms;
                hours += task.runs() * run[task.index()] * share;
            }
        }
        return hours > 0 ? first + hours : 0;
    }

    private double[] leastOf(List<List<Integer>> options, ToDoubleBiFunction<PoolOption, Integer> number) {
        return tasks.stream()
                .mapToDouble(task -> options.get(task.pool()).stream()
                        .mapToDouble(choice ->
                                number.applyAsDouble(space.pool(task.pool()).get(choice), task.slot()))
                        .min()
                        .orElseThrow())
                .toArray();
    }

    @Nullable
    PoolOption pool(int variable) {
        return assignment[variable] == Space.OPEN ? null : space.pool(variable).get(assignment[variable]);
    }

    StoreOption store(int store) {
        int choice = assignment[space.storeVariable(store)];
        return choice == Space.OPEN ? bestStores.get(store) : space.store(store).get(choice);
    }
}
