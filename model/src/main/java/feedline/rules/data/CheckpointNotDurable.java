package feedline.rules.data;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Stores;
import feedline.analysis.topology.Work;
import feedline.change.Addition;
import feedline.change.CheckpointEdits;
import feedline.change.Edits;
import feedline.design.Edit;
import feedline.design.Link;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;
import java.util.function.Function;

/** Checkpoints stay on the disks of the VMs whose failure they are meant to survive. */
public final class CheckpointNotDurable implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        return Checks.eachPool(
                analysis,
                work -> work.savedCheckpoints().isPresent() && !CheckpointEdits.outlivesTheVms(analysis, work),
                CheckpointNotDurable::concern);
    }

    private static Concern concern(Analysis analysis, List<Work> works) {
        List<Link> links =
                works.stream().flatMap(work -> work.checkpoints().stream()).toList();
        Store disks = analysis.topology().store(links.get(0).to());
        Function<String, List<Edit>> exportsTo = store -> links.stream()
                .map(link -> Edits.exporting("Export", link.to(), store))
                .toList();
        return Concern.of(
                        "Checkpoints are saved only on " + disks.name(),
                        "Losing one of " + Format.count(works.get(0).pool().vms(), "VM") + " could lose all "
                                + analysis.work(works.get(0).id()).duration().text() + " of "
                                + works.get(0).name() + ".",
                        Phrases.idsWithPools(disks, works))
                .on(links)
                .trying(() -> Stores.objectStoresNear(analysis, works.get(0).pool()).stream()
                        .map(store -> Edits.all("Export them to " + store.name(), exportsTo.apply(store.id())))
                        .toList())
                .trying(() -> {
                    Addition account = Addition.objectStore(
                            analysis, "Checkpoints", works.get(0).pool());
                    return List.of(account.edit(
                            "Export them to a new "
                                    + works.get(0).pool().cloud().objectStoreNoun(),
                            exportsTo.apply(account.id())));
                });
    }
}
