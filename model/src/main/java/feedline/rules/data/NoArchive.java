package feedline.rules.data;

import feedline.analysis.Analysis;
import feedline.analysis.query.Stores;
import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.change.Addition;
import feedline.change.Edits;
import feedline.design.LinkKind;
import feedline.kind.role.Family;
import feedline.kind.role.JobMix;
import feedline.kind.role.Store;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;

/** Nothing that is written to Lustre reaches object storage. */
public final class NoArchive implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        Topology topology = analysis.topology();
        return Stores.scratch(analysis).stream()
                .filter(store -> topology.linksOutOf(store.id(), LinkKind.EXPORT).stream()
                        .noneMatch(link -> isObjectStore(topology.store(link.to()))))
                .map(store -> concern(analysis, store))
                .toList();
    }

    private static boolean isObjectStore(Store store) {
        return store.family() == Family.OBJECT_STORE;
    }

    private static Concern concern(Analysis analysis, Store lustre) {
        Figure made = analysis.storeLoad(lustre.id()).held().operands().get(1);
        String lost = made.value() > 0
                ? "Its " + made.text() + " of checkpoints and results"
                : "Anything written to its " + Format.bytes(lustre.valueOr(Store.Limit.CAPACITY, 0));
        Concern concern = Concern.that(
                        lustre, "has no export to object storage", lost + " would be lost when it is deleted.")
                .trying(() -> Stores.objectStoresNear(analysis, lustre).stream()
                        .map(store -> Edits.exporting("Export to " + store.name(), lustre.id(), store.id()))
                        .toList())
                .trying(() -> {
                    Addition account = Addition.objectStore(analysis, "Archive", lustre);
                    return List.of(account.edit(
                            "Export to a new " + lustre.cloud().objectStoreNoun(),
                            List.of(Edits.exporting("Export", lustre.id(), account.id()))));
                });
        return made.value() == 0 && hasUnknownWrites(analysis, lustre) ? concern.atUnknownCost() : concern;
    }

    /** Only a job or a service says how much it writes. */
    private static boolean hasUnknownWrites(Analysis analysis, Store lustre) {
        List<Work> works = analysis.topology().worksUsing(lustre.id());
        return works.isEmpty()
                || works.stream().anyMatch(work -> work.plan() instanceof JobMix)
                || !analysis.topology().linksOutOf(lustre.id(), LinkKind.MOUNT).isEmpty();
    }
}
