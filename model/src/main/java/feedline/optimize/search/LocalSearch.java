package feedline.optimize.search;

import feedline.kind.role.Family;
import feedline.kind.role.Pool;
import feedline.optimize.search.BranchAndBound.Filter;
import feedline.optimize.search.CandidateEvaluator.Trial;
import feedline.optimize.space.Goal;
import feedline.optimize.space.Space;
import feedline.optimize.space.WorkPlan;
import feedline.trial.Requirements;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Varies one or two choices of a design at a time. That finds savings which no lower bound sees. */
final class LocalSearch {
    // The work allowed, in analyses, for one variable and for two.
    private static final long ONE = 40;
    private static final long TWO = 120;

    /** The variables of a pool, and of a file system that its jobs read. */
    private record Pair(int pool, int store) {}

    private final Problem problem;
    private final Requirements within;
    private final Consumer<Trial> found;
    private final Space space;
    private List<Integer> assignment;
    private List<Trial> known;

    /** It starts from the given design, or else the drawn one, and reports the best design after each step. */
    LocalSearch(Problem problem, Requirements within, @Nullable Trial from, Consumer<Trial> found) {
        this.problem = problem;
        this.within = within;
        this.found = found;
        boolean assigned = from != null && !from.assignment().contains(Space.OPEN);
        space = from == null ? problem.home() : from.space();
        assignment = from != null && assigned ? from.assignment() : space.nearestToDrawn();
        known = from != null && assigned ? List.of(from) : List.of();
    }

    void varyEachAlone() {
        for (int next = 0; next < assignment.size(); next++) {
            int free = next;
            vary((where, variable, choice) -> variable == free, ONE);
        }
    }

    /** A smaller pool may be cheaper only with a smaller file system, which would starve the larger pool. */
    void varyPoolsWithTheirFileSystems() {
        List<Integer> before = assignment;
        for (Pair pair : pairs()) {
            Pool present = space.pool(pair.pool())
                    .get(assignment.get(pair.pool()))
                    .setup
                    .pool();
            vary(
                    (where, variable, choice) -> variable == pair.store()
                            || (variable == pair.pool()
                                    && space.pool(variable).get(choice).isLike(present)),
                    TWO);
        }
        if (!assignment.equals(before)) {
            varyEachAlone();
        }
    }

    private List<Pair> pairs() {
        return space.workPlan.tasks.stream()
                .filter(WorkPlan.Task::isJob)
                .flatMap(job -> job.sources().stream()
                        .filter(store -> space.workPlan.stores.get(store).family() == Family.FILE_SYSTEM)
                        .map(store -> new Pair(job.pool(), space.storeVariable(store))))
                .distinct()
                .toList();
    }

    private void vary(Filter free, long allowance) {
        List<Integer> kept = assignment;
        Filter filter = (where, variable, choice) ->
                where.equals(space) && (choice == kept.get(variable) || free.allows(where, variable, choice));
        Trial best = new BranchAndBound(problem, Goal.Aim.LEAST_COST, within, filter, 0, known)
                .proceed(allowance)
                .best();
        if (best != null) {
            found.accept(best);
            assignment = best.assignment();
            known = List.of(best);
        }
    }
}
