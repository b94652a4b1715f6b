package feedline.trial;

import feedline.analysis.topology.PoolPlans;
import feedline.analysis.topology.Work;
import feedline.catalog.VmSize;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.Property;
import feedline.kind.Kinds;
import feedline.kind.Pace;
import feedline.kind.PaceType;
import feedline.kind.ServiceKind;
import feedline.kind.WorkloadKind;
import feedline.kind.role.Pool;
import feedline.workload.InferredLoaders;
import feedline.workload.LlmTrainingKind;

/** Replaces an item so that entered and measured rates stay with what they were given for. */
public final class ItemChanges {
    private ItemChanges() {}

    /** If a pool's size changes, its workloads' rates stay with the size that it had. */
    public static Design changed(Kinds kinds, Design design, Component changed) {
        Design result = withSharesPinned(kinds, design).with(changed);
        if (kinds.resource(design, changed.id()).role() instanceof Pool before
                && kinds.resource(result, changed.id()).role() instanceof Pool after) {
            for (Workload workload : result.workloadsOn(changed.id())) {
                WorkloadKind kind = kinds.of(workload);
                result = result.with(kind.movedTo(
                        withPacesPinned(kind, workload, before.size(), after.size()),
                        askedOf(before, kind, workload),
                        askedOf(after, kind, workload)));
            }
        }
        return result;
    }

    /** A measured rate stays with the load and the layout that it was measured with. */
    public static Design changed(Kinds kinds, Design design, Workload changed) {
        Workload before = design.workload(changed.id());
        if (!(kinds.resource(design, before.pool()).role() instanceof Pool pool)) {
            return design.with(changed);
        }
        Pool held = takesWhatIsLeft(design, before) ? leftFor(kinds, design, before) : pool;
        Design others = withSharesPinned(kinds, design);
        WorkloadKind kind = kinds.of(changed);
        Workload edited = kind.edited(before, changed, held);
        if (!before.kind().equals(changed.kind())) {
            return others.with(edited);
        }
        return others.with(Diagnosis.afterCorrection(kinds, others, edited)
                .orElseGet(() -> InferredLoaders.afterEdit(kind, before, edited, held)));
    }

    private static Pool askedOf(Pool pool, WorkloadKind kind, Workload workload) {
        return kind instanceof ServiceKind
                ? pool
                : workload.values().findFigure(Workload.GPUS).map(pool::part).orElse(pool);
    }

    /** What services leave for a job follows from the pool, their settings and their users, so any edit may move it. */
    private static Design withSharesPinned(Kinds kinds, Design design) {
        Design result = design;
        for (Workload job : design.workloads()) {
            if (takesWhatIsLeft(design, job)) {
                result = result.with(LlmTrainingKind.withMeasuredSetup(job, leftFor(kinds, design, job)));
            }
        }
        return result;
    }

    private static boolean takesWhatIsLeft(Design design, Workload job) {
        return LlmTrainingKind.isMeasuredAsDesigned(job)
                && job.find(Workload.GPUS).isEmpty()
                && design.workloadsOn(job.pool()).size() > 1;
    }

    private static Pool leftFor(Kinds kinds, Design design, Workload job) {
        PoolPlans plans = PoolPlans.of(kinds, design, job.pool());
        int left = plans.leftFor(job.id());
        // A job that is left nothing was not measured on nothing, and the whole pool is the cautious guess.
        return left == 0 ? plans.pool() : Work.partOf(job, plans.pool(), left);
    }

    @SuppressWarnings("unchecked") // A property whose type is a PaceType holds a Pace.
    private static Workload withPacesPinned(WorkloadKind kind, Workload workload, VmSize before, VmSize after) {
        Values values = workload.values();
        for (Property<?> property : kind.properties()) {
            if (property.type() instanceof PaceType type && !type.anchor(before).equals(type.anchor(after))) {
                Property<Pace> pace = (Property<Pace>) property;
                values = values.restating(pace, rate -> rate.pinnedTo(type.anchor(before)));
            }
        }
        return workload.withValues(values);
    }
}
