package feedline.optimize.explain;

import feedline.analysis.Analysis;
import feedline.analysis.topology.Work;
import feedline.design.Design;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.Property;
import feedline.kind.Pace;
import feedline.kind.PaceType;
import feedline.kind.WorkloadKind;
import feedline.optimize.search.Problem;
import feedline.quantity.Figure;
import feedline.quantity.Origin;
import java.util.Optional;

/** Tries a result with each rate that was scaled from another GPU at the low end of its range. */
final class SlowestRates {
    private SlowestRates() {}

    /** Nothing if no rate has a range, or if the design would still meet its limits. */
    static Optional<String> note(Problem problem, Analysis analysis) {
        Design slowest = analysis.design();
        for (Work work : analysis.topology().works()) {
            slowest = slowest.with(slowest(analysis.topology().kinds().of(work.workload()), work));
        }
        return Optional.of(slowest)
                .filter(design -> !design.equals(analysis.design()))
                .flatMap(problem.evaluator()::tryOut)
                .flatMap(problem.requirements()::limitMissedBy)
                .map(missed -> "If the scaled rate is at the low end of its range, the design misses a limit: " + missed
                        + ".");
    }

    private static Workload slowest(WorkloadKind kind, Work work) {
        Workload workload = work.workload();
        for (Property<?> property : kind.properties()) {
            if (property.type() instanceof PaceType type) {
                @SuppressWarnings("unchecked") // Its type is a PaceType.
                Property<Pace> pace = (Property<Pace>) property;
                Values supplied = kind.supplied(workload);
                boolean fromPreset =
                        !workload.values().isEntered(pace) && supplied.assumed().containsKey(pace.key());
                Pace given = (fromPreset ? supplied : workload.values()).get(pace);
                Figure.Range range = type.on(work.pool().size(), given, pace.label(), Origin.ENTERED, "")
                        .range();
                return range == null ? workload : workload.with(pace, Pace.of(range.low()));
            }
        }
        return workload;
    }
}
