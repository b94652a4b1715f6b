package feedline.cloud.azure.rules.storage;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Bill;
import feedline.analysis.query.Subjects;
import feedline.change.Edits;
import feedline.cloud.azure.kinds.storage.BlobKind;
import feedline.cloud.azure.kinds.storage.BlobTier;
import feedline.design.Component;
import feedline.kind.Charge;
import feedline.kind.RetentionPolicy;
import feedline.kind.role.Store;
import feedline.rules.Concern;
import feedline.rules.Gains;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The other performance level would cost less for this mix of storage and operations. */
public final class BlobPremiumBreakEven implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        for (Store store : Subjects.stores(analysis, BlobKind.ID)) {
            Component account = analysis.design().component(store.id());
            Bill bill = analysis.component(store.id()).bill();
            double stored = bill.where(line ->
                            Set.of(Charge.CAPACITY, RetentionPolicy.VERSIONS).contains(line.meter()))
                    .total()
                    .doubleValue();
            double operations = bill.where(line -> Set.of("reads", "writes").contains(line.meter()))
                    .total()
                    .doubleValue();
            boolean premium = BlobKind.isPremium(account);
            // An account that nothing uses yet has no mix to judge.
            if (bill.isComplete() && (premium ? operations > 0 : operations > stored && couldBePremium(account))) {
                String other = premium ? "standard" : "premium";
                concerns.add(Concern.that(
                                store,
                                "would cost less as a " + other + " account",
                                "It pays " + analysis.currency().format(stored) + " for storage and "
                                        + analysis.currency().format(operations) + " for operations.")
                        .offering(() -> Edits.setting(
                                "Use a " + other + " account",
                                analysis.kinds(),
                                store.id(),
                                BlobKind.PERFORMANCE,
                                other))
                        .onlyIf(Gains.clearSavingOn(analysis, store.id()).and(Gains.noLater(analysis))));
            }
        }
        return concerns;
    }

    private static boolean couldBePremium(Component account) {
        return account.get(BlobKind.TIER) == BlobTier.HOT
                && account.get(BlobKind.LIFECYCLE).isEmpty()
                && !account.get(BlobKind.REDUNDANCY).spansRegions();
    }
}
