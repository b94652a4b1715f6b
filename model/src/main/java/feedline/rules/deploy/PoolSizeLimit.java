package feedline.rules.deploy;

import feedline.analysis.Analysis;
import feedline.azure.BatchAccountKind;
import feedline.azure.VmPoolKind;
import feedline.kind.Pool;
import feedline.kind.Role;
import feedline.kind.Site;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.rules.Severity;
import feedline.rules.remedy.PoolSizes;
import java.util.List;
import java.util.Optional;

/** More VMs must work together than can share one InfiniBand fabric. */
public final class PoolSizeLimit implements Rule {
    @Override
    public About about() {
        return new About(
                "pool-size-limit",
                Severity.WARNING,
                "InfiniBand joins only the VMs of one scale set. Support can raise its size somewhat; Batch's limit is fixed.",
                Pages.learn("set up InfiniBand", "virtual-machines/setup-infiniband"));
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis);
        return design.ofKind(VmPoolKind.ID).stream()
                .filter(pool -> pool.get(VmPoolKind.SIZE).hasRdma() && design.isCoupled(pool))
                .flatMap(pool -> concern(design, pool).stream())
                .toList();
    }

    private static Optional<Concern> concern(Inventory design, Site site) {
        Analysis analysis = design.analysis();
        Pool pool = analysis.topology().pool(site.id());
        Optional<Site> batch = design.orchestratorsOf(site).stream()
                .filter(orchestrator -> Inventory.is(orchestrator, BatchAccountKind.ID))
                .findFirst();
        Figure most = batch.<Figure>map(account -> ((Role.Orchestrator) account.role()).mostVms())
                .orElse(site.fact(
                        site.get(VmPoolKind.LARGER_SCALE_SET) ? "scale-set.vms-on-request" : "scale-set.vms"));
        if (pool.vms() <= most.value()) {
            return Optional.empty();
        }
        Figure onRequest = site.fact("scale-set.vms-on-request");
        return Optional.of(Concern.of(
                        pool.name() + " passes the limit of " + (batch.isPresent() ? "a Batch pool" : "one scale set"),
                        "It has " + Format.count(pool.vms(), "VM") + ", and only " + most.text()
                                + " can share a fabric.",
                        List.of(pool.id()))
                .trying(() -> batch.isEmpty() && pool.vms() <= onRequest.value()
                        ? List.of(Changes.setting(
                                "Ask support for a scale set of " + onRequest.text(),
                                List.of(site),
                                VmPoolKind.LARGER_SCALE_SET,
                                true))
                        : List.of())
                .trying(() -> List.of(PoolSizes.to(analysis, pool, pool.size(), (int) most.value()))));
    }
}
