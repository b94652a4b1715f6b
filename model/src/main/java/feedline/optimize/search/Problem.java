package feedline.optimize.search;

import feedline.analysis.Analysis;
import feedline.catalog.Region;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.optimize.search.BranchAndBound.Answer;
import feedline.optimize.search.BranchAndBound.Filter;
import feedline.optimize.search.CandidateEvaluator.Trial;
import feedline.optimize.space.Candidate;
import feedline.optimize.space.Choices;
import feedline.optimize.space.Freedom;
import feedline.optimize.space.Goal;
import feedline.optimize.space.Locks;
import feedline.optimize.space.Space;
import feedline.optimize.space.Watcher;
import feedline.quantity.Quantity;
import feedline.rules.Rulebook;
import feedline.rules.deploy.Relocation;
import feedline.trial.Evaluator;
import feedline.trial.Requirements;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One design's choices, prepared once, of which any number of questions can be asked. */
public record Problem(
        Goal goal,
        Watcher watcher,
        Evaluator evaluator,
        Candidate drawn,
        Requirements requirements,
        RuleScreen screen,
        CandidateEvaluator candidates,
        List<Space> spaces,
        Odds odds,
        BranchAndBound.Gate gate) {
    /** Finishes this close count as the same, so that no money is spent on minutes. */
    public static final double SAME_TIME = 0.005;

    /** A search of so few designs never settles. */
    private static final double ALWAYS_EXHAUSTED = 10_000;

    // The work allowed, in analyses: for the fastest design, for each round of the search for the cheapest, and
    // for a question that only explains the answer.
    private static final long FIRST_TRY = 400;
    private static final long ROUND = 60;

    private static final long QUICK_SEARCH = 12;

    private static final int MOST_HALVINGS = 10;
    private static final int MOST_ROUNDS = 20;
    /** The analyses in a row that may find nothing cheaper. */
    private static final int PATIENCE = 150;
    /** A large search settles for a design that is known to be this close to the cheapest. */
    private static final double SAME_COST = 0.005;
    /** A round that saves a smaller share than this has found nothing worth more rounds. */
    private static final double LEAST_GAIN = 0.0005;

    public static Problem of(Rulebook rulebook, Design design, Goal goal, Watcher watcher) {
        Evaluator evaluator = new Evaluator(rulebook.kinds(), watcher::isCancelled);
        watcher.reached("Listing the choices", 0);
        Quantity eachRun = goal.deadline() != null && new Candidate(evaluator.analyse(design)).isTimedByRun()
                ? goal.deadline()
                : null;
        Values settings = design.settings();
        if (goal.deadline() != null && eachRun == null) {
            settings = settings.with(Settings.DEADLINE, goal.deadline());
        }
        if (goal.budget() != null) {
            settings = settings.with(Settings.BUDGET, goal.budget());
        }
        Analysis analysis = evaluator.analyse(design.withSettings(settings));
        Requirements own = Requirements.of(analysis.design());
        Requirements requirements = eachRun == null ? own : own.withEachRun(eachRun);
        RuleScreen screen = new RuleScreen(rulebook, analysis, evaluator);

        Choices choices = Choices.of(analysis, goal, evaluator);
        List<Space> spaces = new ArrayList<>(List.of(new Space(choices, same -> same)));
        Region home = new Candidate(analysis).region();
        boolean moves = goal.allows(Freedom.REGIONS)
                && design.components().stream()
                        .noneMatch(part -> Locks.has(part, Component.REGION.key())
                                && design.regionOf(part).equals(home));
        for (Region region : moves ? Relocation.destinations(analysis, home) : List.<Region>of()) {
            evaluator.checkCancelled();
            spaces.add(new Space(choices, other -> Relocation.moved(other, home, region)));
        }
        screen.forbidAvoidable(spaces.get(0));
        CandidateEvaluator candidates = new CandidateEvaluator(analysis, screen, evaluator);
        return new Problem(
                goal,
                watcher,
                evaluator,
                new Candidate(analysis),
                requirements,
                screen,
                candidates,
                spaces,
                new Odds(requirements, evaluator),
                BranchAndBound.Gate.OPEN);
    }

    Problem through(BranchAndBound.Gate other) {
        return new Problem(goal, watcher, evaluator, drawn, requirements, screen, candidates, spaces, odds, other);
    }

    /** Tells the watcher of a step, with the share of the steps that are done. */
    public void reached(String step, double share) {
        evaluator.checkCancelled();
        watcher.reached(step, share);
    }

    /** The choices in the region where the design is drawn. */
    public Space home() {
        return spaces.get(0);
    }

    /** How many designs the choices make in all. */
    public double designs() {
        return spaces.stream().mapToDouble(Space::designs).sum();
    }

    /** The best of all designs. The drawn one wins a tie. */
    public Answer best(Goal.Aim aim, Requirements within) {
        return best(aim, within, List.of());
    }

    /** The same, given some designs to beat. */
    Answer best(Goal.Aim aim, Requirements within, List<Trial> good) {
        Optional<Trial> asDrawn =
                home().choices.pools().stream().allMatch(pool -> pool.offers().mayStay())
                        ? candidates.analysed(home(), home().allOpen())
                        : Optional.empty();
        List<Trial> known = Stream.concat(asDrawn.stream(), good.stream()).toList();
        if (aim == Goal.Aim.LEAST_COST || !drawn.hasJobs()) {
            return cheapest(within, known);
        }
        BranchAndBound search = new BranchAndBound(this, aim, within, Filter.ANY, SAME_TIME, known);
        Answer fastest = search.proceed(designs() <= ALWAYS_EXHAUSTED ? Long.MAX_VALUE : FIRST_TRY);
        if (!fastest.isProven() && !gate.isSpent()) {
            fasterByBisection(fastest, within, Filter.ANY, MOST_HALVINGS).ifPresent(search::offer);
            fastest = search.proceed(FIRST_TRY);
        }
        Trial found = fastest.best();
        if (found == null) {
            return fastest;
        }
        List<Trial> rivals = Stream.concat(known.stream(), Stream.of(found)).toList();
        return new Answer(cheapest(asFastAs(found, within), rivals).best(), fastest.lowerBound(), "");
    }

    /** A design that is at or near the best of those which pass the filter, for little work. */
    public Answer quickBest(Goal.Aim aim, Requirements within, Filter filter) {
        boolean byCost = aim == Goal.Aim.LEAST_COST || !drawn.hasJobs();
        Answer answer = new BranchAndBound(
                        this, byCost ? Goal.Aim.LEAST_COST : aim, within, filter, SAME_TIME, List.of())
                .proceed(QUICK_SEARCH);
        if (byCost) {
            return answer;
        }
        Trial found = answer.isProven()
                ? answer.best()
                : fasterByBisection(answer, within, filter, MOST_HALVINGS / 2).orElse(null);
        return found == null
                ? answer
                : new BranchAndBound(
                                this, Goal.Aim.LEAST_COST, asFastAs(found, within), filter, SAME_TIME, List.of(found))
                        .proceed(QUICK_SEARCH);
    }

    private static Requirements asFastAs(Trial trial, Requirements within) {
        return within.within(trial.hours() * (1 + SAME_TIME));
    }

    /**
     * Costs that no lower bound counts can leave more designs in doubt than are worth analysing. A large search
     * therefore goes on only while it finds cheaper designs, or while its lower bound rises fast enough to end it.
     */
    private Answer cheapest(Requirements within, List<Trial> known) {
        BranchAndBound search = new BranchAndBound(this, Goal.Aim.LEAST_COST, within, Filter.ANY, 0, known);
        Answer answer = search.proceed(designs() <= ALWAYS_EXHAUSTED ? Long.MAX_VALUE : ROUND);
        boolean improved = true;
        long fruitless = 0;
        for (int left = MOST_ROUNDS; left > 0 && !answer.isProven() && !gate.isSpent(); left--) {
            if (improved) {
                new LocalSearch(this, within, answer.best(), search::offer).varyEachAlone();
            }
            Answer before = search.proceed(0);
            long analysed = evaluator.evaluations();
            answer = search.proceed(ROUND);
            Trial found = answer.best();
            improved = found != null
                    && (before.best() == null || found.cost() < before.best().cost() * (1 - LEAST_GAIN));
            double reachable = answer.lowerBound() + (answer.lowerBound() - before.lowerBound()) * left;
            fruitless = improved ? 0 : fruitless + evaluator.evaluations() - analysed;
            if (found != null
                    && fruitless >= PATIENCE
                    && (reachable < found.cost() || answer.lowerBound() >= found.cost() * (1 - SAME_COST))) {
                break;
            }
        }
        Trial settled = answer.best();
        if (settled == null
                || answer.isProven()
                || gate.isSpent()
                || settled.assignment().contains(Space.OPEN)) {
            return answer;
        }
        new LocalSearch(this, within, settled, search::offer).varyPoolsWithTheirFileSystems();
        return search.proceed(0);
    }

    /**
     * Halves the time between a lower bound and the fastest so far, asking each time for the cheapest design that keeps
     * to it.
     */
    private Optional<Trial> fasterByBisection(Answer answer, Requirements within, Filter filter, int halvings) {
        Trial best = answer.best() == null
                ? quickBest(Goal.Aim.LEAST_COST, within, filter).best()
                : answer.best();
        double tooSoon = answer.lowerBound();
        for (int step = 0; step < halvings && best != null && tooSoon < best.hours() * (1 - SAME_TIME); step++) {
            double hours = Math.sqrt(tooSoon * best.hours());
            Trial faster =
                    quickBest(Goal.Aim.LEAST_COST, within.within(hours), filter).best();
            if (faster == null) {
                tooSoon = hours;
            } else {
                best = faster;
            }
        }
        return Optional.ofNullable(best);
    }
}
