package feedline.optimize.search;

import feedline.analysis.Analysis;
import feedline.analysis.cost.CostLine;
import feedline.optimize.space.Candidate;
import feedline.optimize.space.ComponentPrices;
import feedline.optimize.space.PoolOption;
import feedline.optimize.space.Space;
import feedline.rules.Finding;
import feedline.trial.Evaluator;
import feedline.trial.Requirements;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.collections4.map.LRUMap;

/** Holds one assignment of the search against the requirements, and remembers the verdict of the rules, which is slow. */
public final class CandidateEvaluator {
    /**
     * A design that was analysed.
     *
     * @param cost its total, had its services opened when the drawn ones do: opening late saves nothing, since the
     *     demand is the same
     * @param fault why it fails under any limits, or nothing
     */
    public record Trial(
            Space space, List<Integer> assignment, Candidate candidate, double cost, String fault, boolean screened) {
        public Analysis analysis() {
            return candidate.analysis();
        }

        public double hours() {
            return candidate.hours();
        }

        public Optional<String> missing(Requirements limits) {
            return fault.isEmpty() ? limits.limitMissedBy(analysis()) : Optional.of(fault);
        }
    }

    private record Key(Space space, List<Integer> assignment) {
        /** Those that are chosen. */
        List<PoolOption> pools() {
            return IntStream.range(0, space.storeVariable(0))
                    .filter(variable -> assignment.get(variable) != Space.OPEN)
                    .mapToObj(variable -> space.pool(variable).get(assignment.get(variable)))
                    .toList();
        }
    }

    /** Each holds a whole analysis, so only the latest are kept. */
    private static final int MOST_KEPT = 200;

    private final Analysis drawn;
    private final RuleScreen screen;
    private final Evaluator evaluator;
    private final Map<Key, Trial> trials = new LRUMap<>(MOST_KEPT);

    CandidateEvaluator(Analysis drawn, RuleScreen screen, Evaluator evaluator) {
        this.drawn = drawn;
        this.screen = screen;
        this.evaluator = evaluator;
    }

    /** Nothing for a design that is too large to analyse. */
    public Optional<Trial> analysed(Space space, int[] assignment) {
        Key key = new Key(space, Arrays.stream(assignment).boxed().toList());
        return Optional.ofNullable(trials.get(key))
                .or(() -> evaluator
                        .tryOut(space.design(assignment))
                        .map(analysis -> withBestBases(key, analysis))
                        .map(analysis -> trial(key, analysis, "", false)));
    }

    private Analysis withBestBases(Key key, Analysis analysis) {
        Analysis best = analysis;
        for (PoolOption pool : key.pools()) {
            if (pool.setup.freeBase()) {
                best = new CommittedBase(evaluator, pool.setup.pool().id()).bestIn(best);
            }
        }
        return best;
    }

    private static Optional<String> commitsPastHorizon(Key key, Analysis analysis) {
        return key.pools().stream()
                .filter(pool -> pool.fillsTerms
                        && ComponentPrices.outlastsHorizon(
                                analysis.component(pool.setup.pool().id()).bill()))
                .map(pool -> "a commitment for " + pool.setup.pool().name() + " would run past the horizon")
                .findFirst();
    }

    /** The same design, held against the rules too, which takes longer. */
    Trial screened(Trial trial) {
        if (trial.screened()) {
            return trial;
        }
        RuleScreen.Verdict verdict = screen.of(trial.analysis());
        Finding objection = verdict.objection();
        if (objection != null && !trial.assignment().contains(Space.OPEN)) {
            screen.learn(trial.space(), trial.assignment(), objection);
        }
        String title = objection == null ? "" : objection.concern().title();
        return trial(new Key(trial.space(), trial.assignment()), verdict.analysis(), title, true);
    }

    private Trial trial(Key key, Analysis analysis, String objection, boolean screened) {
        Candidate candidate = new Candidate(analysis);
        String fault = Requirements.faultInWork(analysis)
                .or(() -> Requirements.missingPrice(analysis, this::isNewlyUnpriced))
                .or(() -> key.space().workPlan.lessWorkIn(analysis))
                .or(() -> commitsPastHorizon(key, analysis))
                .orElse(objection);
        double cost = candidate.cost() + savedByOpeningLate(key, analysis);
        Trial trial = new Trial(key.space(), key.assignment(), candidate, cost, fault, screened);
        trials.put(key, trial);
        return trial;
    }

    /** A price that the drawn design lacks too is tolerated, unless it is the price of something chosen. */
    private boolean isNewlyUnpriced(CostLine line) {
        return drawn.bill().unpriced().stream()
                .noneMatch(lacked ->
                        lacked.item().equals(line.item()) && lacked.region().equals(line.region()));
    }

    private double savedByOpeningLate(Key key, Analysis analysis) {
        return key.space().standbyCost(drawn)
                - key.space().standbyCost(analysis)
                + key.pools().stream()
                        .mapToDouble(pool -> pool.hourly
                                * (pool.servingVmHours
                                        - pool.servingVmHours(Space.begins(
                                                analysis, pool.setup.pool().id()))))
                        .sum();
    }
}
