package feedline.optimize;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.kind.editing.StandIns;
import feedline.optimize.explain.Frontier;
import feedline.optimize.explain.Infeasibility;
import feedline.optimize.explain.Notes;
import feedline.optimize.explain.Outcome;
import feedline.optimize.explain.RunnersUp;
import feedline.optimize.search.BranchAndBound;
import feedline.optimize.search.CandidateEvaluator;
import feedline.optimize.search.ConfidentSearch;
import feedline.optimize.search.Odds;
import feedline.optimize.search.Problem;
import feedline.optimize.space.Candidate;
import feedline.optimize.space.Goal;
import feedline.optimize.space.Watcher;
import feedline.outlook.Chances;
import feedline.rules.Rulebook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Searches a design's sizes, counts, stores, checkpoints and serving layouts for the least cost or time. The same design
 * and goal always give the same outcome. Both methods take a while, so they belong off the UI thread, and both throw a
 * {@link java.util.concurrent.CancellationException} as soon as the watcher says so.
 */
public record Optimizer(Rulebook rulebook) {

    /** The best design, or the nearest and the limiting constraint. It spends few samples on the odds. */
    public Outcome best(Design design, Goal goal, Watcher watcher) {
        return search(design, goal, watcher, false);
    }

    /** The same, with the runners-up and the frontier of cost against time. */
    public Outcome optimize(Design design, Goal goal, Watcher watcher) {
        return search(design, goal, watcher, true);
    }

    private Outcome search(Design design, Goal goal, Watcher watcher, boolean explained) {

        StandIns.requireNone(rulebook.kinds(), design, "optimised");
        Problem problem = Problem.of(rulebook, design, goal, watcher);
        problem.reached("Searching", 0.2);
        ConfidentSearch.Found confident = ConfidentSearch.of(problem, explained);
        BranchAndBound.Answer answer = confident.answer();
        Odds odds = problem.odds();
        CandidateEvaluator.Trial found = answer.best();
        List<String> obstacles = List.of();
        if (found == null) {
            problem.reached("Finding the limiting constraint", 0.4);
            Infeasibility infeasibility = Infeasibility.of(problem);
            found = infeasibility.nearest();
            obstacles = infeasibility.reasons();
        } else {
            obstacles = (explained ? odds.fully(found.analysis()) : odds.of(found.analysis()))
                            .shortfall()
                            .map(best -> "The required confidence cannot be reached. The best design found has " + best
                                    + ". Measure the uncertain inputs, or relax the limit or the confidence.")
                            .stream()
                            .toList();
        }
        if (found != null && !obstacles.isEmpty()) {
            Analysis nearest = found.analysis();
            Stream<String> advice = rulebook.rules().stream()
                    .flatMap(rule ->
                            rule
                                    .adviceAfterFailedSearch()
                                    .filter(words -> !rule.check(nearest).isEmpty())
                                    .stream());
            obstacles = Stream.concat(obstacles.stream(), advice).toList();
        }
        Candidate candidate = found == null ? null : found.candidate();
        List<String> notes = new ArrayList<>(found == null ? List.of() : Notes.on(problem, found, answer.lowerBound()));
        List<Outcome.RunnerUp> rivals = explained && found != null && obstacles.isEmpty()
                ? RunnersUp.of(problem, found, confident.limits())
                : List.of();
        List<Candidate> frontier = explained && found != null ? Frontier.of(problem, found) : List.of();
        if (candidate != null && obstacles.isEmpty()) {
            Notes.onBargain(
                            candidate,
                            frontier.stream()
                                    .filter(point -> problem.requirements()
                                                    .limitMissedBy(point.analysis())
                                                    .isEmpty()
                                            && odds.of(point.analysis()).suffice())
                                    .toList())
                    .ifPresent(note -> notes.add(0, note));
        }
        Map<Design, Chances> chances = new HashMap<>();
        Stream.of(
                        Stream.ofNullable(candidate),
                        frontier.stream(),
                        rivals.stream().flatMap(rival -> Stream.ofNullable(rival.candidate())))
                .flatMap(some -> some)
                .filter(each ->
                        problem.requirements().limitMissedBy(each.analysis()).isEmpty())
                .forEach(each -> chances.put(each.design(), odds.of(each.analysis())));
        Outcome.Effort effort =
                new Outcome.Effort(problem.designs(), problem.evaluator().evaluations());
        return new Outcome(
                problem.drawn(),
                candidate,
                obstacles,
                notes,
                frontier,
                rivals,
                effort,
                problem.requirements(),
                Map.copyOf(chances));
    }
}
