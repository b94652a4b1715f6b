package feedline.cloud.azure.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.catalog.VmSize;
import feedline.change.PoolSizer;
import feedline.cloud.azure.kinds.compute.AksKind;
import feedline.cloud.azure.kinds.compute.BatchAccountKind;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.kind.Resource;
import feedline.kind.role.Pool;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;

/** A pool's orchestrator cannot create VMs of its size. */
public final class SizeNotSupported implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis);
        return design.ofKind(VmPoolKind.ID).stream()
                .filter(pool -> !isSupported(pool.get(VmPoolKind.SIZE)))
                .flatMap(pool -> design.orchestratorsOf(pool).stream()
                        .filter(orchestrator -> orchestrator.is(AksKind.ID) || orchestrator.is(BatchAccountKind.ID))
                        .limit(1)
                        .map(orchestrator ->
                                concern(analysis, analysis.topology().pool(pool.id()), orchestrator)))
                .toList();
    }

    private static boolean isSupported(VmSize size) {
        return !size.family().equals("NC RTX PRO 6000 BSE v6");
    }

    private static Concern concern(Analysis analysis, Pool pool, Resource orchestrator) {
        return Concern.of(
                        orchestrator.name() + " cannot run " + pool.size().shortName(),
                        orchestrator.kind().title() + " does not support this VM series, so " + pool.name()
                                + " cannot be created.",
                        List.of(pool.id()))
                .trying(() -> new PoolSizer(analysis, pool).replacements(SizeNotSupported::isSupported));
    }
}
