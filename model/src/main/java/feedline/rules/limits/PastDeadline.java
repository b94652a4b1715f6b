package feedline.rules.limits;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.change.Edits;
import feedline.change.JobSizes;
import feedline.change.PoolSizes;
import feedline.change.Resizing;
import feedline.design.Edit;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.QuantityType;
import feedline.kind.role.Pool;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.trial.Evaluator;
import feedline.trial.Requirements;
import feedline.trial.Requirements.Delay;
import feedline.trial.Requirements.TimeLimit;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A job ends after the deadline or the horizon, a run takes longer than it may, or a service never opens. */
public final class PastDeadline implements Rule {

    /** Only part of the time shrinks with more VMs, so counts above the proportional one are tried too. */
    private static final List<Double> MARGINS = List.of(1.05, 1.25, 1.5, 2.0);

    @Override
    public boolean reportsMissedRequirement() {
        return true;
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Delay> all = Requirements.of(analysis.design()).delays(analysis);
        List<Delay> delays = worthReporting(all);
        if (delays.isEmpty()) {
            return List.of();
        }
        List<Work> late =
                delays.stream().map(delay -> delay.result().work()).distinct().toList();
        return List.of(Concern.of(
                        Phrases.workNames(late) + Phrases.agreeing(late, " is", " are") + " late",
                        delays.stream()
                                .map(delay -> sentence(analysis.design().settings(), delay))
                                .collect(Collectors.joining(" ")),
                        Phrases.poolIds(late))
                .aiming(Concern.Aim.DEADLINE)
                .trying(evaluator -> faster(evaluator, analysis, all)));
    }

    /** Only the last job past the deadline or the horizon is named, and an overrun period only where nothing else is late. */
    private static List<Delay> worthReporting(List<Delay> all) {
        Stream<Delay> last = Stream.of(TimeLimit.DEADLINE, TimeLimit.HORIZON)
                .flatMap(limit -> all.stream()
                        .filter(delay -> delay.limit() == limit)
                        .max(Comparator.comparingDouble(Delay::hours))
                        .stream());
        Stream<Delay> own = all.stream()
                .filter(delay -> delay.limit() == TimeLimit.OPENING
                        || (delay.limit() == TimeLimit.RUN
                                && delay.result()
                                        .work()
                                        .workload()
                                        .values()
                                        .find(Workload.WITHIN)
                                        .isPresent()));
        List<Delay> reported = Stream.concat(last, own).toList();
        return reported.isEmpty() ? all : reported;
    }

    private static String sentence(Values settings, Delay delay) {
        Values own = delay.result().work().workload().values();
        return switch (delay.limit()) {
            case DEADLINE -> delay.inWords() + " of " + settings.get(Settings.DEADLINE) + ".";
            case HORIZON -> delay.inWords() + " of " + settings.get(Settings.HORIZON) + ".";
            case OPENING -> delay.inWords() + ", and the horizon is " + settings.get(Settings.HORIZON) + ".";
            case RUN ->
                "A run of " + delay.result().work().name() + " takes " + Format.hours(delay.hours())
                        + " from its scheduled start, but "
                        + own.find(Workload.WITHIN)
                                .map(within -> "must finish within " + within)
                                .orElseGet(() -> "a new run starts every " + own.get(Workload.EVERY))
                        + ".";
        };
    }

    /** These hours rounded up to days, unless that is longer than a design can state. */
    public static Optional<Quantity> wholeDays(double hours) {
        return Optional.of(Quantity.of(Math.ceil(hours * Unit.HOUR.size() / Unit.DAY.size()), Unit.DAY))
                .filter(days -> days.value() <= QuantityType.DURATION.most());
    }

    /** More VMs gain nothing once they wait for data. */
    private static Stream<Edit> withStorageToMatch(Evaluator evaluator, Analysis analysis, Work job, Edit more) {
        return evaluator
                .tryOut(more.apply(analysis.design()))
                .filter(after -> Subjects.isStarved(after.work(job.id())))
                .stream()
                .flatMap(starved -> job.reads().stream())
                .map(link -> Resizing.thenFeeding(
                        evaluator,
                        analysis.design(),
                        more.named(more.label() + " and resize " + analysis.nameOf(link.from())),
                        link.from()));
    }

    /** Every pool with a late job grows at once, each by as much as its latest job needs. */
    static List<Edit> faster(Evaluator evaluator, Analysis analysis, List<Delay> delays) {
        Set<String> pools = new HashSet<>();
        List<Delay> worst = delays.stream()
                .filter(delay -> delay.limit() != TimeLimit.OPENING)
                .sorted(Comparator.comparingDouble(delay -> -delay.hours() / delay.allowed()))
                .filter(delay -> pools.add(delay.result().work().pool().id()))
                .toList();
        if (worst.isEmpty()) {
            return List.of();
        }
        WorkResult latest = worst.get(0).result();
        Stream<Edit> stores = analysis.topology().role(latest.bottleneck().component()) instanceof Store store
                ? Resizing.toFeed(analysis, store.id(), 1).stream()
                        .map(edit -> edit.named(store.name() + ": " + edit.label()))
                : Stream.empty();
        // A job with its own number of GPUs may be late because it has too few, or because it queues for them.
        List<Boolean> ways =
                worst.stream().anyMatch(delay -> JobSizes.isFixed(delay.result().work()))
                        ? List.of(true, false)
                        : List.of(true);
        Stream<Edit> grown = MARGINS.stream()
                .flatMap(margin -> ways.stream()
                        .map(ownGpus -> worst.stream()
                                .map(delay -> grown(analysis, delay, margin, ownGpus))
                                .toList()))
                .map(edits -> Edits.all(
                        edits.size() == 1
                                ? edits.get(0).label()
                                : edits.get(0).label() + " in "
                                        + latest.work().pool().name() + ", and more in "
                                        + Format.count(edits.size() - 1, "other pool"),
                        edits))
                .flatMap(more ->
                        Stream.concat(Stream.of(more), withStorageToMatch(evaluator, analysis, latest.work(), more)));
        return Stream.concat(stores, grown).toList();
    }

    private static Edit grown(Analysis analysis, Delay delay, double margin, boolean ownGpus) {
        if (ownGpus) {
            return JobSizes.scaled(analysis, delay.result().work(), delay.hours() / delay.allowed() * margin);
        }
        Pool pool = delay.result().work().pool();
        double vms = Math.ceil(pool.vms() * (delay.hours() / delay.allowed()) * margin);
        return PoolSizes.to(analysis, pool, pool.size(), (int) Math.min(PoolSizes.MOST_VMS, vms));
    }
}
