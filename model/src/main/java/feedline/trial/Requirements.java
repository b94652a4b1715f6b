package feedline.trial;

import feedline.analysis.Analysis;
import feedline.analysis.StoreLoad;
import feedline.analysis.WorkResult;
import feedline.analysis.cost.Bill;
import feedline.analysis.cost.CostLine;
import feedline.analysis.query.Shortfall;
import feedline.analysis.query.Subjects;
import feedline.analysis.timeline.Run;
import feedline.analysis.topology.Work;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.kind.Charge;
import feedline.kind.role.JobMix;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.quantity.Rounding;
import feedline.quantity.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The one answer to whether a design meets its requirements: its work runs and meets its targets, it can be deployed, it keeps to its
 * limits on time and money, and its pools and stores have prices. An absent limit is infinite.
 *
 * @param deadline the hour by which every job must end
 * @param horizon the same where there is no deadline, and the hour by which every service must open
 * @param eachRun the hours allowed for a run of any job
 * @param ownTimes the share of each job's own time allowed that it may take
 * @param hours the most for {@link #hoursTaken}
 */
public record Requirements(
        double deadline, double horizon, double eachRun, double ownTimes, double hours, double budget, double monthly) {
    private static final double NONE = Double.POSITIVE_INFINITY;

    public enum TimeLimit {
        DEADLINE,
        HORIZON,
        RUN,
        OPENING
    }

    /** A time limit that one workload misses. */
    public record Delay(TimeLimit limit, WorkResult result, double hours, double allowed) {
        public String inWords() {
            String work = result.work().name();
            String took = Format.hours(hours);
            return switch (limit) {
                case RUN -> "a run of " + work + " takes " + took + ", and may take " + Format.hours(allowed);
                case DEADLINE, HORIZON ->
                    work + " ends after " + took + ", " + Format.hours(hours - allowed) + " past the "
                            + limit.name().toLowerCase(Locale.ROOT);
                case OPENING ->
                    work + (result.job() == null ? " never opens" : " never runs") + ": it cannot start until " + took
                            + " have passed";
            };
        }
    }

    /** A budget that is passed, with the contingency. Month 0 stands for the total. */
    public record Overspend(int month, double spent, double allowed) {
        public String budget() {
            return month == 0 ? "budget" : "monthly budget";
        }
    }

    public static Requirements of(Design design) {
        Values settings = design.settings();
        return new Requirements(
                settings.find(Settings.DEADLINE).map(time -> time.in(Unit.HOUR)).orElse(NONE),
                design.horizonHours(),
                NONE,
                1,
                NONE,
                settings.find(Settings.BUDGET).orElse(NONE),
                settings.find(Settings.MONTHLY_BUDGET).orElse(NONE));
    }

    public Requirements withEachRun(Quantity most) {
        return new Requirements(deadline, horizon, most.in(Unit.HOUR), ownTimes, hours, budget, monthly);
    }

    public Requirements atAnyCost() {
        return new Requirements(deadline, horizon, eachRun, ownTimes, hours, NONE, NONE);
    }

    public Requirements atAnyTime() {
        return new Requirements(NONE, NONE, NONE, NONE, NONE, budget, monthly);
    }

    /** With only a share of each limit. */
    public Requirements scaled(double ofDeadline, double ofRun, double ofBudget, double ofMonthly) {
        return new Requirements(
                deadline * ofDeadline,
                horizon,
                eachRun * ofRun,
                ownTimes * ofRun,
                hours,
                budget * ofBudget,
                monthly * ofMonthly);
    }

    public Requirements within(double mostHours) {
        return new Requirements(deadline, horizon, eachRun, ownTimes, mostHours, budget, monthly);
    }

    /** The gravest reason why the design fails, in words; nothing if it meets every requirement. */
    public Optional<String> unmetBy(Analysis analysis, Deployability deployability) {
        return faultInWork(analysis)
                .or(() -> deployability.obstacleTo(analysis))
                .or(() -> limitMissedBy(analysis))
                .or(() -> missingPrice(analysis, line -> false));
    }

    /** A price that is missing for a pool or store in use, or for another line that passes the test. */
    public static Optional<String> missingPrice(Analysis analysis, Predicate<CostLine> needed) {
        return analysis.bill().unpriced().stream()
                .filter(line -> (isEssential(line)
                                && !analysis.worksUsing(line.component()).isEmpty())
                        || needed.test(line))
                .findFirst()
                .map(line -> analysis.nameOf(line.component()) + " has no price in "
                        + line.region().name() + " for " + line.description());
    }

    /** Whether it is the price of the thing itself, without which one choice cannot be weighed against another. */
    public static boolean isEssential(CostLine line) {
        return line.meter().equals(Charge.COMPUTE) || line.meter().equals(Charge.CAPACITY);
    }

    /** Why a workload cannot run as planned, whatever the deadline and budget. */
    public static Optional<String> faultInPlan(String work, Plan plan) {
        if (!Subjects.fits(plan)) {
            return Optional.of("the model of " + work + " does not fit");
        }
        if (plan instanceof JobMix mix) {
            return mix.shortfall().map(shortfall -> work + " " + shortfall);
        }
        if (plan instanceof Service service && service.layoutRefusal() != null) {
            return Optional.of("the engine would refuse the layout of " + work + ": " + service.layoutRefusal());
        }
        if (plan instanceof Service service && service.layout().crowded()) {
            return Optional.of("its pool has too few GPUs for " + work);
        }
        if (plan instanceof Service service && !service.peak().meetsTargets()) {
            return Optional.of(
                    service.peak().overloaded()
                            ? work + " is overloaded at the peak"
                            : work + " misses a latency target: "
                                    + service.peak().missed().get(0));
        }
        return Optional.empty();
    }

    /** The same for all of a design's work, and for the stores that must hold its data. */
    public static Optional<String> faultInWork(Analysis analysis) {
        for (WorkResult result : analysis.works().values()) {
            Optional<String> fault =
                    faultInPlan(result.work().name(), result.work().plan());
            if (fault.isPresent()) {
                return fault;
            }
            if (result.job() != null && result.job().hopeless()) {
                return Optional.of(result.work().name() + " is interrupted so often that it would hardly ever finish");
            }
        }
        for (List<Work> works : Subjects.byPool(analysis)) {
            Pool pool = works.get(0).pool();
            if (!Shortfall.of(analysis, pool).isEmpty()) {
                return Optional.of(pool.name() + " is oversubscribed");
            }
        }
        for (Store store : analysis.topology().roles(Store.class)) {
            StoreLoad load = analysis.storeLoad(store.id());
            if (exceeds(load.held().value(), store.valueOr(Store.Limit.CAPACITY, NONE))) {
                return Optional.of(
                        store.name() + " cannot hold its " + load.held().text());
            }
            if (!store.holdsFiles(load.files().value())) {
                return Optional.of(
                        store.name() + " cannot hold its " + load.files().text() + " files");
            }
        }
        return Optional.empty();
    }

    /** Until the last job that has an end of its own ends; if all recur, the slowest run; 0 without jobs. */
    public static double hoursTaken(Analysis analysis) {
        return analysis.jobs().stream()
                .filter(job -> !job.work().recursToHorizon())
                .mapToDouble(job -> job.schedule().span().to())
                .max()
                .orElseGet(() -> analysis.jobs().stream()
                        .mapToDouble(WorkResult::slowestRunHours)
                        .max()
                        .orElse(0));
    }

    /** The hours that a run of this work may take from falling due: its time allowed, or else its period. */
    public static double timeAllowed(Work work) {
        return work.workload()
                .values()
                .find(Workload.WITHIN)
                .map(within -> within.in(Unit.HOUR))
                .or(work::periodHours)
                .orElse(NONE);
    }

    public double longestRun(double ownTime) {
        return ownTimes == NONE ? eachRun : Math.min(ownTime * ownTimes, eachRun);
    }

    /** For work that has a last run. A deadline takes the horizon's place. */
    public double latestEnd() {
        return deadline != NONE ? deadline : horizon;
    }

    public static boolean exceeds(double value, double limit) {
        return Rounding.exceeds(value, limit);
    }

    /** Every time limit that is missed, in the order of the workloads. */
    public List<Delay> delays(Analysis analysis) {
        List<Delay> delays = new ArrayList<>();
        for (WorkResult job : analysis.jobs()) {
            delays.add(new Delay(TimeLimit.RUN, job, job.slowestRunHours(), longestRun(timeAllowed(job.work()))));
            if (job.work().isContinuous()) {
                continue;
            }
            double end = job.schedule().span().to();
            boolean keepsRecurring = job.work().recursToHorizon()
                    && job.schedule().runs().size() > 1
                    && job.slowestRunHours() <= job.work().periodHours().orElseThrow();
            Run first = job.schedule().runs().get(0);
            // Work that keeps recurring has no last run, so only its first can be held to the deadline.
            if (!keepsRecurring || first.due() < deadline) {
                delays.add(new Delay(
                        TimeLimit.DEADLINE, job, keepsRecurring ? first.span().to() : end, deadline));
            }
            if (!keepsRecurring && exceeds(end, latestEnd())) {
                delays.add(new Delay(TimeLimit.HORIZON, job, end, horizon));
            }
        }
        delays.removeIf(delay -> !exceeds(delay.hours(), delay.allowed()));
        // A service that never opens would otherwise pass for one that costs nothing and meets every target.
        analysis.works().values().stream()
                .filter(work -> (work.job() == null || work.work().isContinuous())
                        && work.schedule().span().from() >= horizon)
                .forEach(work -> delays.add(new Delay(
                        TimeLimit.OPENING, work, work.schedule().span().from(), horizon)));
        return delays;
    }

    /** The total's first, and then the most expensive month's. */
    public List<Overspend> overspends(Analysis analysis) {
        List<Double> months = monthly == NONE ? List.of(0.0) : analysis.bill().plannedByMonth();
        return overspends(analysis.bill().planned().doubleValue(), months);
    }

    private List<Overspend> overspends(double total, List<Double> months) {
        double highest = Collections.max(months);
        return Stream.of(new Overspend(0, total, budget), new Overspend(months.indexOf(highest) + 1, highest, monthly))
                .filter(over -> over.spent() > over.allowed())
                .toList();
    }

    /** The first limit on time or money that it misses, in words. */
    public Optional<String> limitMissedBy(Analysis analysis) {
        return lateness(analysis).or(() -> excess(analysis));
    }

    public Optional<String> lateness(Analysis analysis) {
        double taken = hoursTaken(analysis);
        return delays(analysis).stream()
                .findFirst()
                .map(Delay::inWords)
                .or(() -> exceeds(taken, hours) ? Optional.of("it takes " + Format.hours(taken)) : Optional.empty());
    }

    public Optional<String> excess(Analysis analysis) {
        return inWords(overspends(analysis), analysis.currency()::format);
    }

    /** The same for other payments, month by month, with a bill's contingency. */
    public Optional<String> excess(List<Double> cash, Bill bill) {
        List<Double> planned = cash.stream()
                .map(month -> month * (1 + bill.contingency().doubleValue()))
                .toList();
        return inWords(
                overspends(planned.stream().mapToDouble(Double::doubleValue).sum(), planned), bill.currency()::format);
    }

    private static Optional<String> inWords(List<Overspend> overspends, DoubleFunction<String> money) {
        return overspends.stream()
                .findFirst()
                .map(over -> (over.month() == 0 ? "it" : "its most expensive month") + " costs "
                        + money.apply(over.spent())
                        + ", " + money.apply(over.spent() - over.allowed()) + " over the " + over.budget() + " of "
                        + money.apply(over.allowed()));
    }
}
