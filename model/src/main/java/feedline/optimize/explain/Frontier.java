package feedline.optimize.explain;

import feedline.optimize.search.BranchAndBound.Filter;
import feedline.optimize.search.CandidateEvaluator.Trial;
import feedline.optimize.search.Problem;
import feedline.optimize.space.Candidate;
import feedline.optimize.space.Goal;
import feedline.optimize.space.WorkPlan;
import feedline.trial.Requirements;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The trade between cost and time, from the fastest design that any money buys to the cheapest that is ever done. */
public final class Frontier {
    private static final int TIMES_TRIED = 6;

    private Frontier() {}

    /** Fastest first. It has the found design, unless another is both cheaper and faster. */
    public static List<Candidate> of(Problem problem, Trial found) {
        if (!problem.drawn().hasJobs()) {
            return List.of();
        }
        Requirements any = problem.requirements().atAnyCost().atAnyTime();
        double horizon = problem.drawn().design().horizonHours();
        // Work that recurs cannot take longer than its period, and other work is not followed past the horizon.
        double slowest = problem.home().workPlan.tasks.stream()
                .filter(task -> problem.drawn().isTimedByRun() && task.period() > 0)
                .mapToDouble(WorkPlan.Task::period)
                .min()
                .orElse(horizon);
        List<Trial> points = new ArrayList<>(List.of(found));
        Trial fastest = problem.quickBest(Goal.Aim.LEAST_TIME, any, Filter.ANY).best();
        double hours = Math.max(slowest, found.hours());
        if (fastest != null) {
            points.add(fastest);
            for (int left = TIMES_TRIED; left > 0; left--) {
                problem.reached("Plotting cost against time", 0.7 + 0.3 * (TIMES_TRIED - left) / TIMES_TRIED);
                Trial point = problem.quickBest(Goal.Aim.LEAST_COST, any.within(hours), Filter.ANY)
                        .best();
                if (point == null || point.hours() <= fastest.hours() * (1 + Problem.SAME_TIME)) {
                    break;
                }
                points.add(point);
                hours = point.hours() * Math.pow(fastest.hours() / point.hours(), 1.0 / left);
            }
        }
        points.sort(Comparator.comparingDouble(Trial::hours).thenComparingDouble(Trial::cost));
        List<Candidate> frontier = new ArrayList<>();
        for (Trial point : points) {
            boolean hidesFound = !point.assignment().equals(found.assignment())
                    && point.hours() < found.hours()
                    && point.hours() * (1 + Problem.SAME_TIME) >= found.hours()
                    && point.candidate().cost() >= found.candidate().cost();
            double cheapestSoFar = frontier.isEmpty()
                    ? Double.POSITIVE_INFINITY
                    : frontier.get(frontier.size() - 1).cost();
            if (!hidesFound && point.candidate().cost() < cheapestSoFar) {
                frontier.add(point.candidate());
            }
        }
        return frontier;
    }
}
