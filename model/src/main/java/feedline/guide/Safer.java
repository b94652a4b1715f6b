package feedline.guide;

import feedline.change.Edits;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.kind.pool.PoolProperties;
import feedline.optimize.space.Candidate;
import feedline.optimize.space.Goal;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Sizes a design with clearly more room than the cheapest has: its job ends sooner, and its service has more VMs. */
record Safer(Sizing sizing, SizedDraft cheapest) {
    /** The job is sized to end in this share of the cheapest design's time, by the estimate. */
    private static final double TIME_SHARE = 0.75;

    private static final double MORE_VMS = 1.25;

    /** The search looks only at smaller pools than the draft's, so that starts at this multiple of the cheapest's. */
    private static final int AMPLE = 3;

    /** With another attempt's storage. Nothing if every such design would break a limit, or be no safer. */
    Optional<SizedDraft> like(SizedDraft other) {
        Optional<Design> sooner = sooner(other).map(this::withCheapestsService);
        return Stream.of(
                        sooner.flatMap(this::withLargerService),
                        sooner,
                        withLargerService(withCheapestsService(other.searched())))
                .flatMap(Optional::stream)
                .map(design -> sizing.completed(other.draft(), other.goal(), design, List.of()))
                .filter(attempt -> attempt.isSound()
                        && attempt.chances().onTime().orElse(1.0)
                                >= cheapest.chances().onTime().orElse(0.0))
                .findFirst();
    }

    private Optional<Design> sooner(SizedDraft other) {
        // Its chances are sampled once it has its sizes, and against the real limits.
        Design draft = other.draft().withSettings(other.draft().settings().with(Settings.CONFIDENCE, 0.0));
        if (draft.findComponent(Blueprint.JOB_POOL).isEmpty()
                || sizing.answers().knows(Questions.GPUS)) {
            return Optional.empty();
        }
        double hours = TIME_SHARE * hoursOf(cheapest);
        int ample = Math.min(Goal.LEAST_COST.mostVms(), AMPLE * vms(cheapest.searched(), Blueprint.JOB_POOL));
        SizedDraft hurried = sizing.sized(
                FirstSizes.counted(draft, Blueprint.JOB_POOL, Math.max(ample, vms(draft, Blueprint.JOB_POOL))),
                other.goal().withDeadline(Quantity.of(hours, Unit.HOUR)));
        return hurried.sized() && hoursOf(hurried) <= hours
                ? Optional.of(Edits.explained(
                        hurried.searched().withSettings(other.searched().settings()),
                        Blueprint.JOB_POOL,
                        "It finishes early, in case the work is slower than estimated."))
                : Optional.empty();
    }

    /** A search sizes the service for the estimate alone, which may be fewer VMs than the cheapest design has. */
    private Design withCheapestsService(Design design) {
        return cheapest.searched()
                .findComponent(Blueprint.SERVICE_POOL)
                .map(pool -> design.with(pool).with(cheapest.searched().workload(Workloads.SERVICE)))
                .orElse(design);
    }

    private Optional<Design> withLargerService(Design design) {
        if (design.findComponent(Blueprint.SERVICE_POOL).isEmpty()) {
            return Optional.empty();
        }
        int needed = vms(design, Blueprint.SERVICE_POOL);
        int more = (int) Math.ceil(MORE_VMS * needed);
        return Optional.of(Edits.explained(
                FirstSizes.counted(design, Blueprint.SERVICE_POOL, more),
                Blueprint.SERVICE_POOL,
                "It has " + Format.count(more - needed, "VM") + " more than the cheapest design."));
    }

    private static double hoursOf(SizedDraft attempt) {
        return new Candidate(attempt.result().analysis()).hours();
    }

    private static int vms(Design design, String pool) {
        return design.component(pool).get(PoolProperties.COUNT).intValue();
    }
}
