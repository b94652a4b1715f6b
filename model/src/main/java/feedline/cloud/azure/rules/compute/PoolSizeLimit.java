package feedline.cloud.azure.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.change.Edits;
import feedline.change.PoolSizes;
import feedline.cloud.azure.kinds.compute.BatchAccountKind;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.kind.Resource;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;
import java.util.Optional;

/** More VMs must work together than can share one InfiniBand fabric. */
public final class PoolSizeLimit implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis);
        return design.ofKind(VmPoolKind.ID).stream()
                .filter(pool -> pool.get(VmPoolKind.SIZE).hasRdma() && design.isCoupled(pool))
                .flatMap(pool -> concern(design, pool).stream())
                .toList();
    }

    private static Optional<Concern> concern(Inventory design, Resource resource) {
        Analysis analysis = design.analysis();
        Pool pool = analysis.topology().pool(resource.id());
        Optional<Resource> batch = design.orchestratorsOf(resource).stream()
                .filter(orchestrator -> orchestrator.is(BatchAccountKind.ID))
                .findFirst();
        Figure most = batch.<Figure>map(account -> ((Role.Orchestrator) account.role()).mostVms())
                .orElse(resource.fact(
                        resource.get(VmPoolKind.LARGER_SCALE_SET) ? "scale-set.vms-on-request" : "scale-set.vms"));
        if (pool.vms() <= most.value()) {
            return Optional.empty();
        }
        Figure onRequest = resource.fact("scale-set.vms-on-request");
        return Optional.of(Concern.that(
                        pool,
                        "exceeds the limit of " + (batch.isPresent() ? "a Batch pool" : "one scale set"),
                        "It has " + Format.count(pool.vms(), "VM") + ", but only " + most.text()
                                + " can share one InfiniBand network.")
                .trying(() -> batch.isEmpty() && pool.vms() <= onRequest.value()
                        ? List.of(Edits.setting(
                                "Ask support for a scale set of " + onRequest.text(),
                                List.of(resource),
                                VmPoolKind.LARGER_SCALE_SET,
                                true))
                        : List.of())
                .offering(() -> PoolSizes.to(analysis, pool, pool.size(), (int) most.value())));
    }
}
