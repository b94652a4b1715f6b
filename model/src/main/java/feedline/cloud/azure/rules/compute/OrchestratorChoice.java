package feedline.cloud.azure.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.analysis.topology.Work;
import feedline.change.Addition;
import feedline.change.Edits;
import feedline.cloud.azure.Azure;
import feedline.cloud.azure.kinds.compute.Containers;
import feedline.cloud.azure.kinds.compute.CycleCloudKind;
import feedline.cloud.azure.kinds.compute.Scheduler;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.LinkKind;
import feedline.design.Profile;
import feedline.design.Removal;
import feedline.design.Values;
import feedline.kind.Resource;
import feedline.kind.role.Family;
import feedline.kind.role.Service;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Another orchestrator suits what a pool is said to need. */
public final class OrchestratorChoice implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis).on(Azure.CLOUD);
        List<Concern> concerns = new ArrayList<>();
        for (Resource orchestrator : design.ofFamily(Family.ORCHESTRATOR)) {
            Map<Scheduler, List<Resource>> misfits = new TreeMap<>();
            for (Resource pool : design.linkedTo(orchestrator, LinkKind.SCHEDULE)) {
                needOf(design, pool)
                        .filter(need -> !offers(orchestrator, need))
                        .ifPresent(need -> misfits.computeIfAbsent(need, key -> new ArrayList<>())
                                .add(pool));
            }
            misfits.forEach((need, pools) -> concerns.add(misfit(design, orchestrator, need, pools)));
            if (misfits.isEmpty()
                    && design.profile() != Profile.PROTOTYPE
                    && offers(orchestrator, Scheduler.SLURM)
                    && !orchestrator.get(CycleCloudKind.WORKSPACE)) {
                concerns.add(builtByHand(orchestrator));
            }
        }
        return concerns;
    }

    /** What it states; or Kubernetes, for containers that only serve. */
    private static Optional<Scheduler> needOf(Inventory design, Resource pool) {
        if (!pool.has(VmPoolKind.SCHEDULER)) {
            return Optional.empty();
        }
        List<Work> works = design.workOn(pool);
        boolean servesContainers = pool.get(VmPoolKind.CONTAINERS) != Containers.NONE
                && !works.isEmpty()
                && works.stream().allMatch(work -> work.plan() instanceof Service);
        return pool.values()
                .find(VmPoolKind.SCHEDULER)
                .or(() -> servesContainers ? Optional.of(Scheduler.KUBERNETES) : Optional.empty());
    }

    static boolean offers(Resource orchestrator, Scheduler need) {
        return orchestrator.is(need.orchestrator())
                && (!orchestrator.has(CycleCloudKind.SCHEDULER)
                        || CycleCloudKind.scheduler(orchestrator.component()) == need);
    }

    private static Concern builtByHand(Resource cycleCloud) {
        return Concern.that(
                        cycleCloud,
                        "is a Slurm cluster built by hand",
                        "The Workspace for Slurm would set up its "
                                + Format.count(cycleCloud.get(CycleCloudKind.OWN_VMS), "VM")
                                + ", with partitions and shared storage, ready to use.")
                .offering(() -> Edits.setting(
                        "Start from the Workspace for Slurm", List.of(cycleCloud), CycleCloudKind.WORKSPACE, true));
    }

    private static Concern misfit(Inventory design, Resource orchestrator, Scheduler need, List<Resource> pools) {
        String title = orchestrator.kinds().componentKind(need.orchestrator()).title();
        String wanted = need == Scheduler.BUILT_IN ? "a built-in scheduler" : need.label();
        return Concern.that(
                        pools,
                        "needs",
                        "need",
                        wanted,
                        orchestrator.name() + " (" + orchestrator.detail() + ") does not provide that, but " + title
                                + " does.")
                .trying(() -> design.ofFamily(Family.ORCHESTRATOR).stream()
                        .filter(other -> offers(other, need))
                        .map(other -> handingOver("Schedule with " + other.name(), pools, orchestrator, other.id()))
                        .toList())
                .offering(() -> adding(design.analysis(), orchestrator, need, pools));
    }

    private static Edit adding(Analysis analysis, Resource old, Scheduler need, List<Resource> pools) {
        boolean cycleCloud = need.orchestrator().equals(CycleCloudKind.ID);
        String name = cycleCloud
                ? need.label()
                : old.kinds()
                        .componentKind(need.orchestrator())
                        .templates()
                        .get(0)
                        .title();
        Values values = cycleCloud
                ? Values.NONE
                        .with(CycleCloudKind.SCHEDULER, need)
                        .with(CycleCloudKind.WORKSPACE, need == Scheduler.SLURM)
                : Values.NONE;
        Values placed = pools.get(0)
                .values()
                .find(Component.IN)
                .map(boundary -> values.with(Component.IN, boundary))
                .orElse(values);
        Addition added = Addition.of(
                analysis, need.orchestrator(), name, placed, pools.get(0).id());
        String label = "Change to " + name + (cycleCloud ? " on CycleCloud" : "");
        return added.edit(label, List.of(handingOver(label, pools, old, added.id())));
    }

    /** The old orchestrator goes if it is left with nothing to do. */
    private static Edit handingOver(String label, List<Resource> pools, Resource old, String next) {
        return new Edit(label, design -> {
            Design changed = design.withLinks(design.links().stream()
                    .filter(link -> link.isArrow()
                            || !link.from().equals(old.id())
                            || !Inventory.ids(pools).contains(link.to()))
                    .toList());
            for (Resource pool : pools) {
                changed = changed.linked(next, pool.id(), LinkKind.SCHEDULE);
            }
            return !changed.linksAt(old.id()).isEmpty() ? changed : Removal.ofComponent(changed, old.id());
        });
    }
}
