package feedline.rules.throughput;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.topology.Work;
import feedline.change.Addition;
import feedline.change.Edits;
import feedline.change.Resizing;
import feedline.design.Edit;
import feedline.design.LinkKind;
import feedline.kind.role.Pool;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;

/** A workload has nowhere to read from. */
public final class NoDataSource implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        for (Pool pool : analysis.topology().roles(Pool.class)) {
            List<Work> works = analysis.topology().worksUsing(pool.id()).stream()
                    .filter(work -> work.lacksData())
                    .toList();
            if (!works.isEmpty()) {
                double bytes = works.stream()
                        .mapToDouble(work -> work.plan().input().bytes())
                        .sum();
                concerns.add(Concern.that(
                                pool,
                                "has no data source",
                                Phrases.workNames(works) + Phrases.agreeing(works, " needs ", " need ")
                                        + Format.bytes(bytes) + ", but no storage is linked to supply it.")
                        .trying(evaluator -> analysis.topology().roles(Store.class).stream()
                                .filter(store -> store.family().isCloudStorage() && store.cloud() == pool.cloud())
                                .map(store -> Resizing.withRoom(
                                        evaluator, analysis, reading("Read from " + store.name(), store.id(), works)))
                                .toList())
                        .trying(() -> {
                            Addition account = Addition.objectStore(analysis, "Data lake", pool);
                            return List.of(account.edit(
                                    "Add a " + pool.cloud().objectStoreNoun(),
                                    List.of(reading("Link", account.id(), works))));
                        }));
            }
        }
        return concerns;
    }

    private static Edit reading(String label, String store, List<Work> works) {
        return Edits.all(
                label,
                works.stream()
                        .map(work -> Edits.serving(work, store, LinkKind.READ))
                        .toList());
    }
}
