package feedline.cloud.azure.rules.storage;

import feedline.analysis.Analysis;
import feedline.analysis.query.Subjects;
import feedline.change.Edits;
import feedline.cloud.azure.kinds.storage.NetAppKind;
import feedline.cloud.azure.kinds.storage.NetAppLevel;
import feedline.design.Component;
import feedline.kind.role.Store;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Gains;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Data that is mostly inactive pays NetApp's full price. */
public final class NetAppCoolAccess implements Rule {
    private static final double MOSTLY = 0.5;

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        for (Store store : Subjects.stores(analysis, NetAppKind.ID)) {
            Component volume = analysis.design().component(store.id());
            if (!volume.get(NetAppKind.COOL_ACCESS) && volume.get(NetAppKind.LEVEL) != NetAppLevel.ELASTIC) {
                inactivity(analysis, store, volume)
                        .ifPresent(detail ->
                                concerns.add(Concern.that(store, "stores inactive data at full price", detail)
                                        .offering(() -> Edits.setting(
                                                "Turn on cool access",
                                                analysis.kinds(),
                                                store.id(),
                                                NetAppKind.COOL_ACCESS,
                                                true))
                                        .onlyIf(Gains.clearSavingOn(analysis, store.id())
                                                .and(Gains.noLater(analysis)))));
            }
        }
        return concerns;
    }

    /** Nothing unless the user says that most of it is inactive, or the work fills most of it and never reads it. */
    private static Optional<String> inactivity(Analysis analysis, Store store, Component volume) {
        double capacity = store.valueOr(Store.Limit.CAPACITY, 0);
        double share = volume.get(NetAppKind.COOL_SHARE);
        if (share > MOSTLY) {
            return Optional.of(Format.percent(share) + " of its " + Format.bytes(capacity) + " is inactive.");
        }
        Figure held = analysis.storeLoad(store.id()).held();
        return held.value() > MOSTLY * capacity && !Subjects.isRead(analysis, store)
                ? Optional.of("No workload reads the " + held.text() + " that it holds.")
                : Optional.empty();
    }
}
