package feedline.rules.throughput;

import feedline.analysis.Analysis;
import feedline.change.PoolSizes;
import feedline.change.Resizing;
import feedline.design.Edit;
import feedline.kind.role.Pool;
import feedline.kind.role.Store;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;

/** A store cannot hold what the work puts in it. */
public final class StorageTooSmall implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        return Checks.eachRole(
                analysis, Store.class, store -> Resizing.isTooSmall(analysis, store), StorageTooSmall::concern);
    }

    private static Concern concern(Analysis analysis, Store store) {
        Figure held = analysis.storeLoad(store.id()).held();
        double capacity = store.valueOr(Store.Limit.CAPACITY, 0);
        String made = held.operands().get(1).value() > 0
                ? " and " + held.operands().get(1).text() + " of checkpoints and results"
                : "";
        return Concern.that(
                        store,
                        "is too small",
                        "Its capacity is " + Format.bytes(capacity) + ", but it must hold "
                                + held.operands().get(0).text() + " of data" + made + ".")
                .trying(() -> Resizing.toHold(analysis, store))
                .trying(() -> store.host() == null || capacity == 0
                        ? List.of()
                        : moreDisks(analysis, analysis.topology().pool(store.host()), held.value() / capacity));
    }

    private static List<Edit> moreDisks(Analysis analysis, Pool host, double times) {
        return List.of(PoolSizes.to(analysis, host, host.size(), (int) Math.ceil(host.vms() * times)));
    }
}
