package feedline.optimize.explain;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.catalog.Gpu;
import feedline.catalog.VmSize;
import feedline.kind.role.Pool;
import feedline.kind.role.Store;
import feedline.optimize.search.CandidateEvaluator;
import feedline.optimize.search.Problem;
import feedline.optimize.space.Candidate;
import feedline.optimize.space.Goal;
import feedline.optimize.space.ScaledRates;
import feedline.quantity.Format;
import feedline.quantity.Span;
import feedline.rules.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a result rests on, which its reader should know before relying on it. */
public final class Notes {
    /** A design is worth a word if it takes at most this share of the time, for at most this share more cost. */
    private static final double MUCH_SOONER = 0.75;

    private static final double LITTLE_MORE = 0.05;

    private Notes() {}

    /** The least cost often lies on a long flat stretch, whose fast end most clients would rather have. */
    public static Optional<String> onBargain(Candidate found, List<Candidate> fastestFirst) {
        return fastestFirst.stream()
                .filter(other -> other.hours() <= MUCH_SOONER * found.hours()
                        && other.cost() > (1 + Outcome.NEAR_TIE) * found.cost()
                        && other.cost() <= (1 + LITTLE_MORE) * found.cost())
                .findFirst()
                .map(other -> "For " + other.money(other.cost() - found.cost()) + " more, the work can take "
                        + other.timeWords() + " instead of " + Format.hours(found.hours())
                        + ": see cost against time.");
    }

    /** The lower bound is the least that a design which the search never reached could come to. */
    public static List<String> on(Problem problem, CandidateEvaluator.Trial found, double lowerBound) {
        Candidate candidate = found.candidate();
        Analysis analysis = candidate.analysis();
        List<String> notes = new ArrayList<>(onFigures(problem.drawn().analysis(), analysis));
        SlowestRates.note(problem, analysis).ifPresent(notes::add);
        problem.screen()
                .worthTelling(analysis)
                .forEach(finding -> notes.add((finding.severity() == Severity.ERROR
                                ? "No design in the search fixes this error: "
                                : "New warning: ")
                        + finding.concern().title() + "."));
        if (!analysis.bill().isComplete()) {
            notes.add("The total is incomplete: "
                    + Format.count(analysis.bill().unpriced().size(), "line")
                    + " had no price before, and there is still none.");
        }
        for (WorkResult service : analysis.works().values()) {
            Span drawn =
                    problem.drawn().analysis().work(service.id()).schedule().span();
            double later = service.schedule().span().from() - drawn.from();
            if (service.job() == null && Math.abs(later) >= 1) {
                notes.add(service.work().name() + " opens " + Format.hours(Math.abs(later))
                        + (later > 0 ? " later" : " sooner")
                        + ". The total includes this, but designs were ranked as if it opened at the same time.");
            }
        }
        onSkipped(problem).ifPresent(notes::add);
        boolean byCost = problem.goal().aim() == Goal.Aim.LEAST_COST || !candidate.hasJobs();
        double doubt = 1 - lowerBound / (byCost ? found.cost() : found.hours());
        if (doubt > 0) {
            notes.add("The search did not try every design, but no other can be more than "
                    + Format.percent(Math.max(doubt, 0.001)) + (byCost ? " cheaper" : " faster")
                    + ". Lock some settings to narrow the search.");
        }
        return notes;
    }

    static List<String> onFigures(Analysis before, Analysis analysis) {
        Topology drawn = before.topology();
        List<String> notes = new ArrayList<>();
        for (Work work : analysis.topology().works()) {
            VmSize size = work.pool().size();
            ScaledRates.of(drawn.kinds(), work.workload(), size)
                    .ifPresent(scaling -> notes.add("The rate of " + work.name() + " on " + size.shortName()
                            + " is scaled from another size's (" + scaling + "). Measure it before relying on it."));
        }
        for (Pool pool : analysis.gpuPools()) {
            Gpu was = drawn.pool(pool.id()).size().gpu();
            Gpu is = pool.size().gpu();
            if (was != null && is != null && !was.vendor().equals(is.vendor())) {
                notes.add(pool.name() + " moves from " + was.vendor() + " to " + is.vendor()
                        + " GPUs. Check that the software runs on them.");
            }
        }
        for (Store store : analysis.topology().roles(Store.class)) {
            double was = drawn.store(store.id()).valueOr(Store.Limit.CAPACITY, 0);
            boolean lasts = drawn.store(store.id()).is(Store.Trait.DURABLE);
            if (lasts && store.valueOr(Store.Limit.CAPACITY, was) < was) {
                notes.add(store.name() + " is reduced to fit the workloads' "
                        + analysis.storeLoad(store.id()).held().text()
                        + ". Lock its capacity if it holds anything else.");
            }
        }
        List<String> known = before.caveats();
        analysis.caveats().stream().filter(caveat -> !known.contains(caveat)).forEach(notes::add);
        return notes;
    }

    static Optional<String> onSkipped(Problem problem) {
        return Optional.of(problem.evaluator().skipped())
                .filter(skipped -> skipped > 0)
                .map(skipped ->
                        "Skipped because they are too large to analyse: " + Format.count(skipped, "design") + ".");
    }
}
