package feedline.optimize;

import feedline.analysis.Analysis;
import feedline.catalog.Region;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.rules.Rulebook;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One design's choices, prepared once, of which any number of questions can be asked. */
final class Inquiry {
    /** Finishes this close count as the same, so that no money is spent on minutes. */
    static final double SAME_TIME = 0.005;

    /** The work allowed for the answer itself, and for each question that only explains it. */
    static final long THOROUGH = 3000L * Meter.EVALUATION;

    static final long BRIEF = 12L * Meter.EVALUATION;

    private final Goal goal;
    private final Meter meter;
    private final Candidate drawn;
    private final Limits limits;
    private final Vetting vetting;
    private final Judge judge;
    private final List<Space> spaces = new ArrayList<>();

    Inquiry(Rulebook rulebook, Design design, Goal goal, Meter meter) {
        this.goal = goal;
        this.meter = meter;
        meter.reached("Listing the choices", 0);
        boolean byRun = goal.deadline() != null && new Candidate(Analysis.of(rulebook.kinds(), design)).isTimedByRun();
        Values settings = design.settings();
        if (goal.deadline() != null && !byRun) {
            settings = settings.with(Settings.DEADLINE, goal.deadline());
        }
        if (goal.budget() != null) {
            settings = settings.with(Settings.BUDGET, goal.budget());
        }
        Analysis analysis = Analysis.of(rulebook.kinds(), design.withSettings(settings));
        drawn = new Candidate(analysis);
        limits = Limits.of(analysis.design(), byRun ? goal.deadline() : null);
        vetting = new Vetting(rulebook, goal, analysis.design(), meter);
        judge = new Judge(analysis, vetting, meter);
        Choices choices = Choices.of(analysis, goal, meter);
        spaces.add(new Space(choices, same -> same));
        Region home = Regions.home(analysis);
        for (Region region : goal.allows(Freedom.REGIONS) ? Regions.allowed(analysis) : List.<Region>of()) {
            meter.check();
            spaces.add(new Space(choices, other -> Regions.moved(other, home, region)));
        }
        vetting.forbidAvoidable(home());
    }

    Goal goal() {
        return goal;
    }

    Candidate drawn() {
        return drawn;
    }

    Limits limits() {
        return limits;
    }

    Judge judge() {
        return judge;
    }

    Vetting vetting() {
        return vetting;
    }

    Meter meter() {
        return meter;
    }

    /** The choices in the region where the design is drawn. */
    Space home() {
        return spaces.get(0);
    }

    List<Space> spaces() {
        return spaces;
    }

    Effort effort() {
        return meter.effort(spaces.stream().mapToDouble(Space::designs).sum());
    }

    /** The best of all designs. The drawn one wins a tie. */
    Search.Answer best(Goal.Aim aim, Limits within) {
        List<Judge.Trial> known = home().choices().pools().stream().allMatch(Fleets::mayStay)
                ? List.of(judge.analysed(home(), home().allOpen()))
                : List.of();
        return ask(aim, within, Search.Filter.ANY, 0, THOROUGH, known);
    }

    /** A design that is at or near the best of those which pass the filter, for little work. */
    Search.Answer briefly(Goal.Aim aim, Limits within, Search.Filter filter) {
        return ask(aim, within, filter, SAME_TIME, BRIEF, List.of());
    }

    private Search.Answer ask(
            Goal.Aim aim, Limits within, Search.Filter filter, double slack, long allowance, List<Judge.Trial> known) {
        if (aim == Goal.Aim.LEAST_COST || !drawn.hasJobs()) {
            return new Search(new Search.Question(Goal.Aim.LEAST_COST, within, filter, slack, allowance), judge, meter)
                    .run(spaces, known);
        }
        Search.Answer fastest = new Search(new Search.Question(aim, within, filter, SAME_TIME, allowance), judge, meter)
                .run(spaces, known);
        if (fastest.best() == null) {
            return fastest;
        }
        Search.Answer cheapest = ask(
                Goal.Aim.LEAST_COST,
                within.within(fastest.best().hours() * (1 + SAME_TIME)),
                filter,
                slack,
                allowance,
                Stream.concat(known.stream(), Stream.of(fastest.best())).toList());
        return new Search.Answer(cheapest.best(), fastest.floor(), "");
    }
}
