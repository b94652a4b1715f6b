package feedline.rules.data;

import feedline.analysis.Analysis;
import feedline.analysis.query.Stores;
import feedline.change.Addition;
import feedline.change.Edits;
import feedline.design.LinkKind;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;

/** Scratch space holds the only copy of a data set. */
public final class NoCanonicalCopy implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        // In a chain of imports only the first store is at fault, and it is the one with no import.
        return Checks.eachRole(
                analysis,
                Store.class,
                store -> !store.is(Store.Trait.DURABLE)
                        && analysis.component(store.id()).usage().neededBytes() > 0
                        && analysis.topology()
                                .linksInto(store.id(), LinkKind.IMPORT)
                                .isEmpty(),
                NoCanonicalCopy::concern);
    }

    private static Concern concern(Analysis analysis, Store scratch) {
        return Concern.that(
                        scratch,
                        "has the only copy of its data",
                        "Nothing imports its "
                                + Format.bytes(
                                        analysis.component(scratch.id()).usage().neededBytes())
                                + " of data, so the estimate leaves out the time and cost of loading it.")
                .trying(() -> Stores.objectStoresNear(analysis, scratch).stream()
                        .map(store ->
                                Edits.linking("Import from " + store.name(), store.id(), scratch.id(), LinkKind.IMPORT))
                        .toList())
                .trying(() -> {
                    Addition account = Addition.objectStore(analysis, "Data lake", scratch);
                    return List.of(account.edit(
                            "Import from a new " + scratch.cloud().objectStoreNoun(),
                            List.of(Edits.linking("Import", account.id(), scratch.id(), LinkKind.IMPORT))));
                });
    }
}
