package feedline.optimize.explain;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.analysis.flow.Cause;
import feedline.analysis.query.BottleneckText;
import feedline.design.Component;
import feedline.kind.role.Pool;
import feedline.kind.role.Store;
import feedline.optimize.search.BranchAndBound;
import feedline.optimize.search.CandidateEvaluator;
import feedline.optimize.search.Problem;
import feedline.optimize.space.Goal;
import feedline.optimize.space.Locks;
import feedline.optimize.space.Space;
import feedline.quantity.Format;
import feedline.trial.Requirements;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Why no design qualifies, found by lifting one limit at a time.
 *
 * @param nearest the design that comes closest; null if none can run the work at all
 */
public record Infeasibility(CandidateEvaluator.@Nullable Trial nearest, List<String> reasons) {

    public static Infeasibility of(Problem problem) {
        Requirements limits = problem.requirements();
        CandidateEvaluator.Trial cheapest = limits.equals(limits.atAnyCost())
                ? null
                : problem.best(Goal.Aim.LEAST_COST, limits.atAnyCost()).best();
        if (cheapest != null) {
            return new Infeasibility(
                    cheapest,
                    limits.excess(cheapest.analysis())
                            .map(excess -> List.of(
                                    "The budget is too small. Even with the cheapest design that finishes on time, "
                                            + excess + "."))
                            .orElse(List.of()));
        }
        BranchAndBound.Answer answer =
                problem.best(Goal.Aim.LEAST_TIME, limits.atAnyCost().atAnyTime());
        CandidateEvaluator.Trial fastest = answer.best();
        if (fastest == null) {
            return new Infeasibility(null, unrunnable(problem, answer.refusal()));
        }
        List<String> reasons = new ArrayList<>();
        limits.lateness(fastest.analysis())
                .ifPresent(late ->
                        reasons.add("The time limit is too short. Even with the fastest design, " + late + "."));
        if (!reasons.isEmpty() && fastest.candidate().hasJobs()) {
            reasons.add(whatHoldsBack(problem, fastest.analysis()));
        }
        limits.excess(fastest.analysis()).ifPresent(excess -> reasons.add("With that design, " + excess + "."));
        return new Infeasibility(fastest, reasons);
    }

    private static String whatHoldsBack(Problem problem, Analysis analysis) {
        WorkResult job = Collections.max(analysis.jobs(), Comparator.comparingDouble(WorkResult::slowestRunHours));
        Pool pool = job.work().pool();
        double start = job.schedule().span().from();
        if (start > job.slowestRunHours()) {
            return job.work().name() + " cannot start until " + Format.hours(start)
                    + " have passed, because it waits for imports and earlier work.";
        }
        if (job.bottleneck().cause() != Cause.COMPUTE) {
            return job.work().name() + " is then " + BottleneckText.of(analysis, job) + ".";
        }
        // The fastest design has no VM to spare, so a store that is all but saturated is what stopped it growing.
        Optional<Store> saturated = analysis.topology().roles(Store.class).stream()
                .filter(store -> analysis.storeLoad(store.id()).peak() > 0.9)
                .findFirst();
        if (saturated.isPresent()) {
            return "More VMs would not help, because the bottleneck would be "
                    + saturated.get().name() + ".";
        }
        Component component = analysis.design().component(pool.id());
        return pool.name() + " is the bottleneck, at " + Format.number(pool.vms()) + " × "
                + pool.size().shortName()
                + (Locks.on(component).isEmpty()
                        ? pool.vms() >= problem.goal().mostVms()
                                ? ", the most VMs that the search may use."
                                : ". More VMs would not help, or could not be deployed."
                        : ", with " + Format.list(Locks.on(component)) + " locked.");
    }

    private static List<String> unrunnable(Problem problem, String refusal) {
        Space space = problem.home();
        List<String> reasons = new ArrayList<>();
        for (int variable = 0; variable < space.checkpointVariable(0); variable++) {
            String name = space.roleOf(variable).name();
            if (space.options(variable) == 0 && space.isPool(variable)) {
                reasons.add("No VM size meets the requirements for " + name + ".");
                RunnersUp.refused(space.choices.pools().get(variable).offers().refusals())
                        .forEach((sizes, reason) -> reasons.add(sizes + ": " + reason + "."));
            } else if (space.options(variable) == 0) {
                reasons.add("No setting of " + name + " is both large enough for its data and priced.");
            }
        }
        if (reasons.isEmpty()) {
            String why = refusal.isEmpty()
                    ? Requirements.faultInWork(problem.drawn().analysis())
                            .orElse("every choice that is not locked breaks a rule")
                    : refusal;
            reasons.add("No design can run this work: " + why + ".");
        }
        Notes.onSkipped(problem).ifPresent(reasons::add);
        return reasons;
    }
}
