package feedline.analysis;

import feedline.analysis.cost.Bill;
import feedline.kind.billing.Egress;
import java.util.List;
import java.util.Set;

/**
 * Sets a changed design against the work of the original. Continuous jobs fill the horizon whatever their pace, so a
 * change shows in how much they get done, and hardly in the bill.
 *
 * @param costChange what the changed design would cost more, for the runs that the original's continuous jobs make
 * @param throughput those jobs' runs over what they were, weighted by their GPU-hours; 1 if there are none
 */
public record SameWork(double costChange, double throughput) {
    /** The meters whose cost goes with the data that is moved. Capacity is needed all year, however fast the work. */
    private static final Set<String> BY_USE = Set.of("reads", "writes", "retrieval", Egress.METER);

    public static SameWork of(Analysis before, Analysis after) {
        double cost = after.bill().total().subtract(before.bill().total()).doubleValue();
        for (WorkResult was : continuousIn(before, after)) {
            WorkResult is = after.work(was.id());
            cost -= costOfRuns(after, is) * (1 - 1 / runsOver(is, was));
        }
        return new SameWork(cost, throughputOf(before, after));
    }

    /** The throughput alone. */
    public static double throughputOf(Analysis before, Analysis after) {
        double vmHours = 0;
        double gained = 0;
        for (WorkResult was : continuousIn(before, after)) {
            vmHours += was.schedule().vmHours();
            gained += was.schedule().vmHours() * (runsOver(after.work(was.id()), was) - 1);
        }
        return vmHours > 0 ? 1 + gained / vmHours : 1;
    }

    private static List<WorkResult> continuousIn(Analysis before, Analysis after) {
        return before.works().values().stream()
                .filter(was -> was.work().isContinuous() && after.works().containsKey(was.id()))
                .toList();
    }

    private static double runsOver(WorkResult is, WorkResult was) {
        return is.schedule().runsDone() / was.schedule().runsDone();
    }

    /** The VM-hours that it holds, and its part of what its stores charge for traffic, as far as they have prices. */
    private static double costOfRuns(Analysis analysis, WorkResult job) {
        String pool = job.work().pool().id();
        double ofPool = Math.min(
                1, job.schedule().vmHours() / analysis.poolLoad(pool).paid().value());
        return job.work()
                .components()
                .mapToDouble(id -> {
                    Bill bill = analysis.component(id).bill();
                    return id.equals(pool)
                            ? bill.total().doubleValue() * ofPool
                            : bill.where(line -> BY_USE.contains(line.meter()))
                                            .total()
                                            .doubleValue()
                                    * bytesOf(job)
                                    / analysis.worksUsing(id).stream()
                                            .mapToDouble(SameWork::bytesOf)
                                            .sum();
                })
                .sum();
    }

    private static double bytesOf(WorkResult result) {
        return result.job() == null
                ? 0
                : result.throughput().value() * result.schedule().span().hours();
    }
}
