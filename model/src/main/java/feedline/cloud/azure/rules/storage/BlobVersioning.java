package feedline.cloud.azure.rules.storage;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.change.Edits;
import feedline.cloud.azure.kinds.storage.BlobKind;
import feedline.design.Component;
import feedline.design.Edit;
import feedline.design.LinkKind;
import feedline.kind.Resource;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.rules.data.RetentionChoices;
import java.util.List;
import java.util.stream.Stream;

/** An account that holds data sets or models keeps no earlier versions, though it could. */
public final class BlobVersioning implements Rule, RetentionChoices {
    private static final double A_WEEK = 7;

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Store> accounts = Subjects.stores(analysis, BlobKind.ID).stream()
                .filter(store ->
                        couldHaveIt(analysis.design().component(store.id())) && holdsDataOrModels(analysis, store))
                .toList();
        if (accounts.isEmpty()) {
            return List.of();
        }
        double bytes = accounts.stream()
                .mapToDouble(store -> analysis.storeLoad(store.id()).held().value())
                .sum();
        return List.of(Concern.of(
                        Phrases.names(accounts) + Phrases.agreeing(accounts, " has", " have")
                                + " versioning turned off",
                        "Anything overwritten in " + Format.bytes(bytes) + " of data and models cannot be recovered.",
                        Phrases.ids(accounts))
                .offering(() -> Edits.all(
                        "Turn on versioning",
                        accounts.stream()
                                .map(store -> new Edit(
                                        "Version",
                                        design -> design.with(BlobKind.versioned(design.component(store.id())))))
                                .toList())));
    }

    private static boolean couldHaveIt(Component account) {
        return !account.get(BlobKind.VERSIONING) && !account.get(BlobKind.HIERARCHICAL_NAMESPACE);
    }

    // Versions of checkpoints alone would only keep each one that the job deletes.
    private static boolean holdsDataOrModels(Analysis analysis, Store store) {
        return analysis.design().linksAt(store.id()).stream().anyMatch(link -> link.kind() != LinkKind.CHECKPOINT);
    }

    @Override
    public List<Edit> shorterRetention(Resource account) {
        return Stream.of(BlobKind.USUAL_VERSION_DAYS, A_WEEK)
                .filter(days -> account.values().find(BlobKind.VERSION_DAYS).isEmpty())
                .map(days -> Edits.setting(
                        "Delete old versions after " + Format.count(days, "day"),
                        account.kinds(),
                        account.id(),
                        BlobKind.VERSION_DAYS,
                        days))
                .toList();
    }
}
