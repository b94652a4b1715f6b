package feedline.optimize;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.analysis.flow.Cause;
import feedline.design.Component;
import feedline.kind.Pool;
import feedline.kind.Store;
import feedline.quantity.Format;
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
record Binding(Judge.@Nullable Trial nearest, List<String> reasons) {

    static Binding of(Inquiry inquiry) {
        Limits limits = inquiry.limits();
        Judge.Trial cheapest = limits.equals(limits.atAnyCost())
                ? null
                : inquiry.best(Goal.Aim.LEAST_COST, limits.atAnyCost()).best();
        if (cheapest != null) {
            return new Binding(
                    cheapest,
                    limits.excess(cheapest.candidate())
                            .map(excess -> List.of(
                                    "The budget binds. Even with the cheapest design that is on time, " + excess + "."))
                            .orElse(List.of()));
        }
        Search.Answer answer =
                inquiry.best(Goal.Aim.LEAST_TIME, limits.atAnyCost().atAnyPace());
        Judge.Trial fastest = answer.best();
        if (fastest == null) {
            return new Binding(null, unrunnable(inquiry, answer.refusal()));
        }
        List<String> reasons = new ArrayList<>();
        limits.lateness(fastest.candidate())
                .ifPresent(late -> reasons.add("Time binds. Even with the fastest design, " + late + "."));
        if (!reasons.isEmpty()) {
            reasons.add(whatHoldsBack(inquiry, fastest.candidate().analysis()));
        }
        limits.excess(fastest.candidate()).ifPresent(excess -> reasons.add("With that design, " + excess + "."));
        return new Binding(fastest, reasons);
    }

    private static String whatHoldsBack(Inquiry inquiry, Analysis analysis) {
        WorkResult job = Collections.max(analysis.jobs(), Comparator.comparingDouble(WorkResult::slowestRunHours));
        Pool pool = job.work().pool();
        double start = job.booking().span().from();
        if (start > job.slowestRunHours()) {
            return job.work().name() + " cannot start until " + Format.hours(start)
                    + " have passed, on imports and earlier work.";
        }
        if (job.bottleneck().cause() != Cause.COMPUTE) {
            return job.work().name() + " is then " + Pacing.of(analysis, job) + ".";
        }
        // The fastest design has no VM to spare, so a store that is all but saturated is what stopped it growing.
        Optional<Store> saturated = analysis.topology().roles(Store.class).stream()
                .filter(store -> analysis.storeLoad(store.id()).peak() > 0.9)
                .findFirst();
        if (saturated.isPresent()) {
            return "More VMs would only wait on " + saturated.get().name() + ".";
        }
        Component component = analysis.design().component(pool.id());
        return pool.name() + " sets the pace, at " + Format.number(pool.vms()) + " × "
                + pool.size().shortName()
                + (Locks.on(component).isEmpty()
                        ? pool.vms() >= inquiry.goal().mostVms()
                                ? ", the most VMs that the search may use."
                                : ". More VMs would not help, or could not be deployed."
                        : ", with " + Format.list(Locks.on(component)) + " locked.");
    }

    private static List<String> unrunnable(Inquiry inquiry, String refusal) {
        Space space = inquiry.home();
        List<String> reasons = new ArrayList<>();
        for (int dial = 0; dial < space.saverDial(0); dial++) {
            String name = space.roleOf(dial).name();
            if (space.options(dial) == 0 && space.isPool(dial)) {
                reasons.add("No size will do for " + name + ".");
                RunnersUp.refused(space.choices().pools().get(dial).refusals())
                        .forEach(refused -> reasons.add(refused.label() + ": " + refused.reason() + "."));
            } else if (space.options(dial) == 0) {
                reasons.add("No setting of " + name + " both holds its data and has a price.");
            }
        }
        if (reasons.isEmpty()) {
            String why = refusal.isEmpty()
                    ? Demands.unmetBy(inquiry.drawn().analysis())
                            .orElse("the rules forbid every choice that is not locked")
                    : refusal;
            reasons.add("No design can run this work: " + why + ".");
        }
        return reasons;
    }
}
