package feedline.optimize.explain;

import feedline.analysis.topology.Topology;
import feedline.change.Difference;
import feedline.change.Differences;
import feedline.design.Design;
import feedline.design.value.Property;
import feedline.kind.PaceType;
import feedline.optimize.space.Candidate;
import feedline.outlook.Chances;
import feedline.trial.DesignItem;
import feedline.trial.Requirements;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a search found.
 *
 * @param drawn the design as it was, under the goal's deadline and budget
 * @param found the best design or, if none qualifies, the nearest; null if there is not even that
 * @param obstacles why no design qualifies; empty if one does
 * @param notes what the result rests on
 * @param frontier the cheapest design for each of several times, fastest first, whatever the deadline and budget
 * @param chances for each of its designs whose estimate keeps to the limits
 */
public record Outcome(
        Candidate drawn,
        @Nullable Candidate found,
        List<String> obstacles,
        List<String> notes,
        List<Candidate> frontier,
        List<RunnerUp> runnersUp,
        Effort effort,
        Requirements requirements,
        Map<Design, Chances> chances) {
    /** Costs that differ by less than this share are well within the error of the estimate. */
    static final double NEAR_TIE = 0.01;
    /** A design must take at most this share of the best one's time to be pointed out. */
    private static final double CLEARLY_SOONER = 0.9;

    /** How many designs the choices make in all, and how many were analysed in full. */
    public record Effort(double designs, long evaluations) {}

    /**
     * Something that lost.
     *
     * @param candidate the best design that has it; null if it was ruled out before any was analysed
     * @param qualifies whether it lost only by being more expensive or slower
     */
    public record RunnerUp(
            String label, String reason, @Nullable Candidate candidate, boolean qualifies) {}

    public Optional<Candidate> best() {
        return Optional.ofNullable(obstacles.isEmpty() ? found : null);
    }

    /** The fastest design that costs almost the same as the best, if it is clearly faster and meets the requirements. */
    public Optional<Candidate> nearTie() {
        return best().flatMap(best -> Stream.concat(
                        frontier.stream(),
                        runnersUp.stream()
                                .filter(RunnerUp::qualifies)
                                .flatMap(rival -> Stream.ofNullable(rival.candidate())))
                .filter(other -> other.cost() <= (1 + NEAR_TIE) * best.cost()
                        && other.hours() < CLEARLY_SOONER * best.hours()
                        && limitMissedBy(other).isEmpty())
                .min(Comparator.comparingDouble(Candidate::hours)));
    }

    public Chances chancesOf(Candidate candidate) {
        return chances.getOrDefault(candidate.design(), Chances.NONE);
    }

    /** The deadline or budget that a design misses, or is too likely to miss, in words. */
    public Optional<String> limitMissedBy(Candidate candidate) {
        return requirements
                .limitMissedBy(candidate.analysis())
                .or(() -> chancesOf(candidate).shortfall());
    }

    /** The scaled rates and new caveats that any of its designs rests on. */
    public List<String> notesOn(Candidate candidate) {
        return Notes.onFigures(drawn.analysis(), candidate.analysis());
    }

    /** How a design differs from the one that was drawn, a line for each item. */
    public List<String> changesIn(Candidate candidate) {
        Topology after = candidate.analysis().topology();
        // A rate that is only tied to the size which it was entered for has not changed.
        Predicate<Property<?>> compared = property -> !(property.type() instanceof PaceType);
        return new Differences(after.kinds(), drawn.design(), candidate.design(), compared)
                .all().stream()
                        .map(difference -> difference.subject() + " – "
                                + asOnCards(difference, after).orElse(difference.what()))
                        .toList();
    }

    /** A component's change in the few words of its card, such as "2 × ND H100 v5 → 9 × ND H100 v5", if they show it. */
    private Optional<String> asOnCards(Difference difference, Topology after) {
        if (difference.part() != DesignItem.Sort.COMPONENT || difference.change() != Difference.Change.CHANGED) {
            return Optional.empty();
        }
        List<String> details = Stream.of(drawn.analysis().topology(), after)
                .map(topology -> topology.resource(difference.id()))
                .map(resource -> resource.kind().detail(resource))
                .distinct()
                .toList();
        return details.size() == 2 ? Optional.of(String.join(" → ", details)) : Optional.empty();
    }
}
