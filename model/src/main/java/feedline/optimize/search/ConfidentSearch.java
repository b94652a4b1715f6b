package feedline.optimize.search;

import feedline.optimize.search.BranchAndBound.Answer;
import feedline.optimize.search.BranchAndBound.Filter;
import feedline.optimize.search.CandidateEvaluator.Trial;
import feedline.optimize.space.Goal;
import feedline.outlook.Chances;
import feedline.trial.Requirements;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Finds the best design whose chances reach the confidence. Sampling is slow, so it first searches within tighter
 * limits and samples only the winners. A thorough search then samples the designs that could still beat the one it has.
 */
public final class ConfidentSearch {
    private static final int MOST_TIGHTENINGS = 4;
    private static final int HALVINGS = 3;

    /** Each further tightening adds this share, so that near misses do not go on for ever. */
    private static final double STEP = 0.01;

    // The samples allowed for designs that could still win, in a thorough search, and in a quick one that has none yet.
    private static final long THOROUGH = 1500;
    private static final long QUICK = 200;

    /** So many of the most promising designs get all their samples, where none reaches the confidence. */
    private static final int FINALISTS = 3;

    /** Chances this close count as the same, so that no money is spent on sampling error. */
    private static final double SAME_CHANCE = 0.02;

    /**
     * What it found.
     *
     * @param answer where no design reaches the confidence, it has the one with the best chance
     * @param limits the tighter limits within which other designs are likely to reach it too
     */
    public record Found(Answer answer, Requirements limits) {}

    private final Problem problem;
    private final Goal.Aim aim;
    private final Odds odds;
    private final List<Trial> sampled = new ArrayList<>();

    private ConfidentSearch(Problem problem) {
        this.problem = problem;
        aim = problem.goal().aim();
        odds = problem.odds();
    }

    public static Found of(Problem problem, boolean thorough) {
        return new ConfidentSearch(problem).search(thorough);
    }

    private Found search(boolean thorough) {
        Requirements limits = problem.requirements();
        Answer byEstimate = problem.best(aim, limits);
        Trial first = byEstimate.best();
        if (first == null || suffices(first)) {
            return new Found(byEstimate, limits);
        }

        Margins margins = marginsAfter(first);
        List<Trial> good =
                sampled.stream().filter(odds::suffice).sorted(order()).limit(1).toList();
        Answer answer = thorough || good.isEmpty()
                ? problem.through(new Sampling(odds.samples() + (thorough ? THOROUGH : QUICK)))
                        .best(aim, limits, good)
                : new Answer(good.get(0), 0, "");
        if (answer.best() != null) {
            // No design at all beats the best by its estimate, or that search's own lower bound.
            double least = Math.min(byEstimate.lowerBound(), value(first));
            return new Found(new Answer(answer.best(), Math.max(least, answer.lowerBound()), ""), margins.on(limits));
        }
        Trial fastest =
                problem.quickBest(Goal.Aim.LEAST_TIME, limits, Filter.ANY).best();
        Optional.ofNullable(fastest).ifPresent(this::suffices);
        return new Found(new Answer(withoutWaste(likeliest()), Double.POSITIVE_INFINITY, ""), limits);
    }

    /** Tightens the limits until a design suffices or none is left, and then gives back what was not needed. */
    private Margins marginsAfter(Trial first) {
        Margins loose = Margins.NONE;
        Margins tight = loose;
        Trial trial = first;
        for (int round = 0; round < MOST_TIGHTENINGS && trial != null && !suffices(trial); round++) {
            loose = tight;
            tight = loose.tightenedFor(odds.deciding(trial.analysis()), STEP * round);
            if (tight.equals(loose)) {
                return loose;
            }
            trial = problem.best(aim, tight.on(problem.requirements())).best();
        }
        // A design that needed all its samples is too near the confidence to have anything to give back.
        for (int step = 0;
                step < HALVINGS
                        && (trial == null
                                || (suffices(trial) && odds.of(trial.analysis()).rough()));
                step++) {
            Margins middle = loose.halfwayTo(tight);
            Trial between = problem.quickBest(aim, middle.on(problem.requirements()), Filter.ANY)
                    .best();
            if (between == null || suffices(between)) {
                tight = middle;
                trial = between;
            } else {
                loose = middle;
            }
        }
        return tight;
    }

    private boolean suffices(Trial trial) {
        if (sampled.stream()
                .noneMatch(other ->
                        other.candidate().design().equals(trial.candidate().design()))) {
            sampled.add(trial);
            problem.reached(
                    "Checking the chance of meeting the limits",
                    0.2 + 0.2 * Math.min(1, (double) odds.samples() / THOROUGH));
        }
        return odds.suffice(trial);
    }

    private Trial likeliest() {
        ToDoubleFunction<Trial> chance = trial -> odds.fully(trial.analysis()).least();
        List<Trial> finalists = sampled.stream()
                .sorted(Comparator.<Trial>comparingDouble(
                                trial -> -odds.of(trial.analysis()).least())
                        .thenComparing(order()))
                .limit(FINALISTS)
                .toList();
        double most = finalists.stream().mapToDouble(chance).max().orElseThrow();
        return finalists.stream()
                .filter(trial -> chance.applyAsDouble(trial) >= most - SAME_CHANCE)
                .min(Comparator.<Trial, Boolean>comparing(trial -> !odds.suffice(trial))
                        .thenComparing(order()))
                .orElseThrow();
    }

    /** The likeliest design may have VMs that add nothing to its chance, so the best one on its sizes is tried too. */
    private Trial withoutWaste(Trial likeliest) {
        Filter sameSizes = (space, variable, choice) -> !space.isPool(variable)
                || space.pool(variable)
                        .get(choice)
                        .setup
                        .pool()
                        .size()
                        .equals(likeliest
                                .analysis()
                                .topology()
                                .pool(space.roleOf(variable).id())
                                .size());
        Requirements asFast = problem.requirements().within(likeliest.hours() * (1 + Problem.SAME_TIME));
        Chances best = odds.fully(likeliest.analysis());
        return Stream.ofNullable(problem.quickBest(aim, asFast, sameSizes).best())
                .filter(lean -> value(lean) < value(likeliest))
                .filter(lean -> best.suffice()
                        ? odds.fully(lean.analysis()).suffice()
                        : odds.fully(lean.analysis()).least() >= best.least() - SAME_CHANCE)
                .findFirst()
                .orElse(likeliest);
    }

    private Comparator<Trial> order() {
        return Comparator.comparingDouble(this::value).thenComparingDouble(Trial::cost);
    }

    private double value(Trial trial) {
        return aim == Goal.Aim.LEAST_COST || !problem.drawn().hasJobs() ? trial.cost() : trial.hours();
    }

    /** Admits the designs whose chances suffice, until so many samples have been taken. */
    private final class Sampling implements BranchAndBound.Gate {
        private final long mostSamples;

        Sampling(long mostSamples) {
            this.mostSamples = mostSamples;
        }

        @Override
        public boolean admits(Trial trial) {
            return suffices(trial);
        }

        @Override
        public boolean isSpent() {
            return odds.samples() > mostSamples;
        }
    }
}
