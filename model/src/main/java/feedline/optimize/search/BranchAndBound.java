package feedline.optimize.search;

import feedline.analysis.Analysis;
import feedline.analysis.query.Subjects;
import feedline.kind.role.Store;
import feedline.optimize.bounds.LowerBounds;
import feedline.optimize.bounds.UncontendedRates;
import feedline.optimize.search.CandidateEvaluator.Trial;
import feedline.optimize.space.Goal;
import feedline.optimize.space.Space;
import feedline.trial.Requirements;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Best-first branch and bound. It assigns one variable at a time, always going on from the lowest bound, and analyses a
 * design in full only if its lower bound is below the best so far.
 */
public final class BranchAndBound {
    /** It follows one branch to its end this often, to have a good design to prune by. */
    private static final int DIVE_EVERY = 64;

    /** The least work, in analyses, that it spends on finding any design at all. */
    private static final long WORK_FOR_ANY_DESIGN = 50;

    // Roughly what each step takes, in bounds. The limit is on work, not time, so every machine gives the same answer.
    private static final int REFINEMENT = 100;
    private static final int ANALYSIS = 1000;

    /** The step between the last store and the first checkpoint, at which the bounds become close. */
    private static final int REFINE = -1;

    /** Which options a question is about. */
    public interface Filter {
        Filter ANY = (space, variable, choice) -> true;

        boolean allows(Space space, int variable, int choice);
    }

    /** A last, slow test, for a design that would otherwise be the best so far. */
    public interface Gate {
        Gate OPEN = trial -> true;

        boolean admits(Trial trial);

        /** Whether the search must stop, since it may test no more. */
        default boolean isSpent() {
            return false;
        }
    }

    /**
     * What was found.
     *
     * @param lowerBound the least that a design which was not looked at could come to; infinite if none could do better
     * @param refusal why the most promising design fails the requirements, if it does
     */
    public record Answer(@Nullable Trial best, double lowerBound, String refusal) {
        boolean isProven() {
            return Double.isInfinite(lowerBound);
        }
    }

    private record Subspace(Space space, LowerBounds lowerBounds, List<Integer> order, List<List<Integer>> options) {}

    private record Child(int choice, double value, double cost) {}

    private static final Comparator<Child> LOWEST =
            Comparator.comparingDouble(Child::value).thenComparingDouble(Child::cost);

    /** The children of one node that are still to be looked at, lowest first. */
    @SuppressWarnings("ArrayRecordComponent") // Branches are never compared, and their assignments never change.
    private record Branch(
            Subspace subspace,
            int[] assignment,
            int depth,
            @Nullable UncontendedRates rates,
            Deque<Child> children,
            long age) {
        Child child() {
            return children.element();
        }
    }

    private final Problem problem;
    private final Goal.Aim aim;
    private final Requirements requirements;
    private final double slack;
    private final PriorityQueue<Branch> open = new PriorityQueue<>(Comparator.comparing(Branch::child, LOWEST)
            .thenComparing(Branch::depth, Comparator.reverseOrder())
            .thenComparingLong(Branch::age));
    private @Nullable Trial best;
    private String refusal = "";
    private long branches;
    private long bounds;

    /** The answer may miss the best by the share {@code slack}, and must beat the known designs. */
    BranchAndBound(
            Problem problem, Goal.Aim aim, Requirements requirements, Filter filter, double slack, List<Trial> known) {
        this.problem = problem;
        this.aim = aim;
        this.requirements = requirements;
        this.slack = slack;
        problem.spaces().forEach(space -> enter(space, filter));
        known.forEach(this::offer);
    }

    private long spent() {
        return bounds
                + ANALYSIS
                        * (problem.evaluator().evaluations()
                                + problem.evaluator().skipped());
    }

    /** Takes a design that was found elsewhere as the one to beat, if it is the best so far. The earlier wins a tie. */
    void offer(Trial trial) {
        String before = refusal;
        consider(trial);
        refusal = before;
    }

    /** Goes on until no lower bound is below the best, or it has done this much work and has some design to show. */
    Answer proceed(long allowance) {
        long began = spent();
        for (int step = 0; !open.isEmpty() && promises(open.element().child().value()); step++) {
            if (problem.gate().isSpent()
                    || (double) (spent() - began) / ANALYSIS
                            > (best == null ? Math.max(WORK_FOR_ANY_DESIGN, allowance) : allowance)) {
                return new Answer(best, open.element().child().value(), refusal);
            }
            Branch branch = follow(open.remove());
            while (branch != null && step % DIVE_EVERY == 0) {
                branch = follow(branch);
            }
            if (branch != null) {
                open.add(branch);
            }
        }
        return new Answer(best, Double.POSITIVE_INFINITY, refusal);
    }

    private void enter(Space space, Filter filter) {
        List<List<Integer>> options = IntStream.range(0, space.variables())
                .<List<Integer>>mapToObj(variable -> IntStream.range(0, space.options(variable))
                        .filter(choice ->
                                !space.bans(variable).containsKey(choice) && filter.allows(space, variable, choice))
                        .boxed()
                        .collect(Collectors.toCollection(ArrayList::new)))
                .toList();
        if (options.stream().anyMatch(List::isEmpty)) {
            return;
        }
        // Bounds rise soonest if what has no choice comes first, then the pools and what they read, the most expensive
        // leading.
        Analysis drawn = space.workPlan.drawn;
        Comparator<Integer> cost = Comparator.comparing(
                variable -> drawn.component(space.roleOf(variable).id()).bill().total());
        List<Integer> order = new ArrayList<>(IntStream.range(0, space.checkpointVariable(0))
                .boxed()
                .sorted(Comparator.<Integer, Boolean>comparing(
                                variable -> options.get(variable).size() > 1)
                        .thenComparing(variable -> space.roleOf(variable) instanceof Store store
                                && Subjects.readers(drawn, store).isEmpty())
                        .thenComparing(cost.reversed()))
                .toList());
        order.add(REFINE);
        IntStream.range(space.checkpointVariable(0), space.variables()).forEach(order::add);
        Subspace subspace = new Subspace(space, new LowerBounds(space, requirements, options), order, options);
        Optional.ofNullable(branch(subspace, space.allOpen(), 0, null)).ifPresent(open::add);
    }

    /** Takes a branch's lowest child, and returns that child's own branch if it has one. */
    private @Nullable Branch follow(Branch branch) {
        Subspace subspace = branch.subspace();
        Child child = branch.children().remove();
        if (!branch.children().isEmpty()) {
            open.add(branch);
        }
        int[] assignment = branch.assignment().clone();
        int variable = subspace.order().get(branch.depth());
        if (variable != REFINE) {
            assignment[variable] = child.choice();
        }
        if (IntStream.range(0, assignment.length)
                .anyMatch(each -> subspace.space().bans(each).containsKey(assignment[each]))) {
            return null;
        }
        if (branch.depth() + 1 < subspace.order().size()) {
            return branch(subspace, assignment, branch.depth() + 1, branch.rates());
        }
        problem.candidates().analysed(subspace.space(), assignment).ifPresent(this::consider);
        return null;
    }

    private @Nullable Branch branch(Subspace subspace, int[] assignment, int depth, @Nullable UncontendedRates known) {
        int variable = subspace.order().get(depth);
        UncontendedRates rates = variable == REFINE ? new UncontendedRates(subspace.space(), assignment) : known;
        List<Integer> options =
                variable == REFINE ? List.of(0) : subspace.options().get(variable);
        bounds += options.size() + (variable == REFINE ? REFINEMENT : 0);
        problem.evaluator().checkCancelled();
        List<Child> children = new ArrayList<>();
        int[] tried = assignment.clone();
        for (int choice : options) {
            if (variable != REFINE) {
                tried[variable] = choice;
            }
            LowerBounds.Bound lowerBound = subspace.lowerBounds().of(tried, rates);
            if (lowerBound != null && promises(valueOf(lowerBound.cost(), lowerBound.hours()))) {
                children.add(new Child(choice, valueOf(lowerBound.cost(), lowerBound.hours()), lowerBound.cost()));
            }
        }
        children.sort(LOWEST);
        return children.isEmpty()
                ? null
                : new Branch(subspace, assignment, depth, rates, new ArrayDeque<>(children), branches++);
    }

    private void consider(Trial trial) {
        if (qualifiesAndBeatsBest(trial)) {
            Trial screened = problem.candidates().screened(trial);
            if (qualifiesAndBeatsBest(screened) && problem.gate().admits(screened)) {
                best = screened;
            }
        }
    }

    private boolean qualifiesAndBeatsBest(Trial trial) {
        Optional<String> missed = trial.missing(requirements);
        if (refusal.isEmpty()) {
            refusal = missed.orElse("");
        }
        return missed.isEmpty() && isBelowBest(valueOf(trial.cost(), trial.hours()), 1e-9);
    }

    private boolean promises(double lowerBound) {
        return isBelowBest(lowerBound, slack);
    }

    private boolean isBelowBest(double value, double byShare) {
        return best == null || value < valueOf(best.cost(), best.hours()) * (1 - byShare);
    }

    private double valueOf(double cost, double hours) {
        return aim == Goal.Aim.LEAST_COST ? cost : hours;
    }
}
