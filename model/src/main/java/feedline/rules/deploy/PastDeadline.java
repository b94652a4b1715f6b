package feedline.rules.deploy;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.analysis.topology.Work;
import feedline.design.Edit;
import feedline.design.NumberType;
import feedline.design.Property;
import feedline.design.QuantityType;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.kind.Pool;
import feedline.kind.Pools;
import feedline.kind.Store;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import feedline.rules.Concern;
import feedline.rules.Guidance;
import feedline.rules.Rule;
import feedline.rules.Severity;
import feedline.rules.Words;
import feedline.rules.remedy.Edits;
import feedline.rules.remedy.PoolSizes;
import feedline.rules.remedy.Resizing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A job ends after the deadline or the horizon, or a run takes longer than it may. */
public final class PastDeadline implements Rule {
    private static final double ROUNDING_NOISE = 1e-9;
    private static final double MARGIN = 1.05;

    /** A time limit that one job misses, and the edit that would lift the limit instead. */
    private record Miss(WorkResult job, String words, double times, Optional<Edit> allowing) {}

    @Override
    public About about() {
        return new About(
                "past-deadline",
                Severity.WARNING,
                "Late work holds up what waits for it, and work past the horizon is billed beyond the period that the total is meant to cover.",
                Guidance.STORAGE_PATTERNS);
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Miss> misses = new ArrayList<>();
        Values settings = analysis.design().settings();
        settings.find(Settings.DEADLINE)
                .flatMap(deadline -> lastPast(analysis.jobs().stream(), Settings.DEADLINE, deadline))
                .ifPresent(misses::add);
        lastPast(
                        analysis.jobs().stream().filter(job -> !keepsRecurring(job)),
                        Settings.HORIZON,
                        settings.get(Settings.HORIZON))
                .ifPresent(misses::add);
        analysis.jobs().forEach(job -> slowRun(job).ifPresent(misses::add));
        if (misses.isEmpty()) {
            return List.of();
        }
        List<Work> late =
                misses.stream().map(miss -> miss.job().work()).distinct().toList();
        return List.of(Concern.of(
                        Words.workNames(late) + Words.agreeing(late, " is", " are") + " late",
                        misses.stream().map(Miss::words).collect(Collectors.joining(" ")),
                        Words.poolIds(late))
                .trying(() -> misses.stream()
                        .max(Comparator.comparingDouble(Miss::times))
                        .map(worst -> faster(analysis, worst))
                        .orElseThrow())
                .trying(() -> allowing(misses)));
    }

    /** The last run of work that recurs until the horizon may straddle it, which is no fault while it keeps up. */
    private static boolean keepsRecurring(WorkResult job) {
        return job.work().workload().values().find(Workload.RUNS).isEmpty()
                && job.booking().runs().size() > 1
                && job.work()
                        .periodHours()
                        .filter(period -> job.slowestRunHours() <= period)
                        .isPresent();
    }

    private static Optional<Miss> lastPast(Stream<WorkResult> jobs, Property<Quantity> setting, Quantity limit) {
        String name = setting.label().toLowerCase(Locale.ROOT);
        double allowed = limit.in(Unit.HOUR);
        return jobs.max(Comparator.comparingDouble(PastDeadline::end))
                .filter(job -> end(job) > allowed * (1 + ROUNDING_NOISE))
                .map(job -> new Miss(
                        job,
                        job.work().name() + " ends after " + Format.hours(end(job)) + ", "
                                + Format.hours(end(job) - allowed) + " past the " + name + " of " + limit + ".",
                        end(job) / allowed,
                        wholeDays(end(job))
                                .map(days -> Changes.ofDesign("move the " + name + " to " + days, setting, days))));
    }

    private static Optional<Miss> slowRun(WorkResult job) {
        double took = job.slowestRunHours();
        Optional<Quantity> enough =
                Optional.of(Quantity.of(Math.ceil(took), Unit.HOUR)).filter(PastDeadline::canBeEntered);
        return job.work()
                .workload()
                .values()
                .find(Workload.WITHIN)
                .filter(within -> took > within.in(Unit.HOUR) * (1 + ROUNDING_NOISE))
                .map(within -> new Miss(
                        job,
                        "A run of " + job.work().name() + " takes " + Format.hours(took)
                                + " from falling due, and may take " + within + ".",
                        took / within.in(Unit.HOUR),
                        enough.map(hours -> Edits.settingOn(
                                "allow " + hours + " a run", List.of(job.work()), Workload.WITHIN, hours))));
    }

    private static double end(WorkResult job) {
        return job.booking().span().to();
    }

    /** These hours rounded up to days, unless that is longer than a design can state. */
    static Optional<Quantity> wholeDays(double hours) {
        return Optional.of(Quantity.of(Math.ceil(hours * Unit.HOUR.size() / Unit.DAY.size()), Unit.DAY))
                .filter(PastDeadline::canBeEntered);
    }

    private static boolean canBeEntered(Quantity duration) {
        return duration.value() <= QuantityType.DURATION.most();
    }

    private static List<Edit> faster(Analysis analysis, Miss miss) {
        Pool pool = miss.job().work().pool();
        String bottleneck = miss.job().bottleneck().component();
        if (analysis.topology().role(bottleneck) instanceof Store store) {
            return Resizing.toFeed(analysis, bottleneck, 1).stream()
                    .map(edit -> new Edit(store.name() + ": " + edit.label(), edit.change()))
                    .toList();
        }
        double most = ((NumberType) Pools.COUNT.type()).most();
        return Stream.of(MARGIN, 2.0)
                .map(margin -> (int) Math.min(most, Math.ceil(pool.vms() * miss.times() * margin)))
                .distinct()
                .map(count -> PoolSizes.to(analysis, pool, pool.size(), count))
                .toList();
    }

    private static List<Edit> allowing(List<Miss> misses) {
        List<Edit> edits =
                misses.stream().flatMap(miss -> miss.allowing().stream()).toList();
        return edits.isEmpty()
                ? List.of()
                : List.of(Edits.all(
                        Edits.capitalised(Format.list(
                                edits.stream().map(Edit::label).distinct().toList())),
                        edits));
    }
}
