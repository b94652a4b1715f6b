package feedline.optimize;

import feedline.design.Design;
import feedline.rules.Rulebook;
import java.util.ArrayList;
import java.util.List;

/**
 * Searches a design's sizes, counts, stores, checkpoints and serving layouts for the least cost or time. The same design
 * and goal always give the same outcome. Both methods take a while, so they belong off the UI thread, and both throw a
 * {@link java.util.concurrent.CancellationException} as soon as the watcher says so.
 */
public record Optimizer(Rulebook rulebook) {

    /** The best design, or the nearest and what binds. */
    public Outcome best(Design design, Goal goal, Watcher watcher) {
        return search(design, goal, watcher, false);
    }

    /** The same, with the runners-up and the frontier of cost against time. */
    public Outcome optimize(Design design, Goal goal, Watcher watcher) {
        return search(design, goal, watcher, true);
    }

    private Outcome search(Design design, Goal goal, Watcher watcher, boolean explained) {
        Meter meter = new Meter(watcher);
        Inquiry inquiry = new Inquiry(rulebook, design, goal, meter);
        meter.reached("Searching", 0.2);
        Search.Answer answer = inquiry.best(goal.aim(), inquiry.limits());
        Judge.Trial found = answer.best();
        List<String> binds = List.of();
        if (found == null) {
            meter.reached("Finding what binds", 0.4);
            Binding binding = Binding.of(inquiry);
            found = binding.nearest();
            binds = binding.reasons();
        }
        if (found == null) {
            return new Outcome(
                    inquiry.drawn(), null, binds, List.of(), List.of(), List.of(), inquiry.effort(), inquiry.limits());
        }
        List<String> notes = new ArrayList<>(Notes.on(inquiry, found, answer.floor()));
        List<Outcome.RunnerUp> runnersUp = explained && binds.isEmpty() ? RunnersUp.of(inquiry, found) : List.of();
        List<Candidate> frontier = explained ? Frontier.of(inquiry, found) : List.of();
        if (binds.isEmpty()) {
            Notes.onBargain(found.candidate(), frontier, inquiry.limits()).ifPresent(note -> notes.add(0, note));
        }
        return new Outcome(
                inquiry.drawn(),
                found.candidate(),
                binds,
                notes,
                frontier,
                runnersUp,
                inquiry.effort(),
                inquiry.limits());
    }
}
