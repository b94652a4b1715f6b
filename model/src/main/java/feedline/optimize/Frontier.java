package feedline.optimize;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The trade between cost and time, from the fastest design that any money buys to the cheapest that is ever done. */
final class Frontier {
    private static final int TIMES_TRIED = 6;

    private Frontier() {}

    /** Fastest first. It has the found design, unless another is both cheaper and faster. */
    static List<Candidate> of(Inquiry inquiry, Judge.Trial found) {
        if (!inquiry.drawn().hasJobs()) {
            return List.of();
        }
        Limits any = inquiry.limits().atAnyCost().atAnyPace();
        double horizon = inquiry.drawn().design().horizonHours();
        // Work that recurs cannot take longer than its period, and other work is not followed past the horizon.
        double slowest = inquiry.home().agenda().tasks().stream()
                .filter(task -> inquiry.drawn().isTimedByRun() && task.period() > 0)
                .mapToDouble(Agenda.Task::period)
                .min()
                .orElse(horizon);
        List<Judge.Trial> points = new ArrayList<>(List.of(found));
        Judge.Trial fastest =
                inquiry.briefly(Goal.Aim.LEAST_TIME, any, Search.Filter.ANY).best();
        double hours = Math.max(slowest, found.hours());
        if (fastest != null) {
            points.add(fastest);
            for (int left = TIMES_TRIED; left > 0; left--) {
                inquiry.meter().reached("Tracing cost against time", 0.7 + 0.3 * (TIMES_TRIED - left) / TIMES_TRIED);
                Judge.Trial point = inquiry.briefly(Goal.Aim.LEAST_COST, any.within(hours), Search.Filter.ANY)
                        .best();
                if (point == null || point.hours() <= fastest.hours() * (1 + Inquiry.SAME_TIME)) {
                    break;
                }
                points.add(point);
                hours = point.hours() * Math.pow(fastest.hours() / point.hours(), 1.0 / left);
            }
        }
        points.sort(Comparator.comparingDouble(Judge.Trial::hours).thenComparingDouble(Judge.Trial::cost));
        List<Candidate> frontier = new ArrayList<>();
        for (Judge.Trial point : points) {
            boolean hidesFound = !point.picks().equals(found.picks())
                    && point.hours() < found.hours()
                    && point.hours() * (1 + Inquiry.SAME_TIME) >= found.hours()
                    && point.candidate().cost() >= found.candidate().cost();
            if (!hidesFound
                    && (frontier.isEmpty()
                            || point.candidate().cost()
                                    < frontier.get(frontier.size() - 1).cost())) {
                frontier.add(point.candidate());
            }
        }
        return frontier;
    }
}
