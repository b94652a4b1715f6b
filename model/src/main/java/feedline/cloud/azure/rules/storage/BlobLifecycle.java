package feedline.cloud.azure.rules.storage;

import feedline.analysis.Analysis;
import feedline.analysis.query.Subjects;
import feedline.change.Edits;
import feedline.cloud.azure.kinds.storage.BlobKind;
import feedline.cloud.azure.kinds.storage.BlobTier;
import feedline.design.Component;
import feedline.design.Edit;
import feedline.design.LinkKind;
import feedline.kind.Kinds;
import feedline.kind.role.Store;
import feedline.kind.store.LifecycleStep;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What is exported to an account stays in its first tier for ever. */
public final class BlobLifecycle implements Rule {

    /** Each step leaves data in a tier for at least that tier's minimum days. */
    private static final List<LifecycleStep> STEPS = List.of(
            new LifecycleStep(BlobTier.COOL, Quantity.of(30, Unit.DAY)),
            new LifecycleStep(BlobTier.COLD, Quantity.of(90, Unit.DAY)),
            new LifecycleStep(BlobTier.ARCHIVE, Quantity.of(180, Unit.DAY)));

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        for (Store store : Subjects.stores(analysis, BlobKind.ID)) {
            Component account = analysis.design().component(store.id());
            if (!BlobKind.isPremium(account)
                    && account.get(BlobKind.LIFECYCLE).isEmpty()
                    && !analysis.topology()
                            .linksInto(store.id(), LinkKind.EXPORT)
                            .isEmpty()) {
                List<Edit> policies = policies(analysis, store, account);
                if (!policies.isEmpty()) {
                    concerns.add(Concern.that(
                                    store,
                                    "has no lifecycle policy",
                                    "It receives exports, and all its "
                                            + analysis.storeLoad(store.id())
                                                    .held()
                                                    .text() + " stay in the "
                                            + account.get(BlobKind.TIER).key() + " tier.")
                            .trying(() -> policies));
                }
            }
        }
        return concerns;
    }

    /** Each policy goes one tier further. None archives data that is read, or enters a tier that it must leave early. */
    private static List<Edit> policies(Analysis analysis, Store store, Component account) {
        Kinds kinds = analysis.kinds();
        double life = store.identity().lifetime().always()
                ? Double.MAX_VALUE
                : analysis.component(store.id()).billedHours();
        boolean staysOnline = Subjects.isRead(analysis, store)
                || account.get(BlobKind.REDUNDANCY).spansZones();
        List<LifecycleStep> steps = STEPS.stream()
                .filter(step -> step.tier().isColderThan(account.get(BlobKind.TIER)))
                .filter(step -> step.tier() != BlobTier.ARCHIVE || !staysOnline)
                .filter(step -> step.after().in(Unit.HOUR) + step.tier().leastHours(kinds.catalog()) <= life)
                .toList();
        return IntStream.rangeClosed(1, steps.size())
                .mapToObj(count -> List.copyOf(steps.subList(0, count)))
                .map(policy -> Edits.setting(
                        "Move to " + Format.list(policy, LifecycleStep::toString),
                        kinds,
                        store.id(),
                        BlobKind.LIFECYCLE,
                        policy))
                .toList();
    }
}
