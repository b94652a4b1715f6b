package feedline.change;

import feedline.analysis.Analysis;
import feedline.analysis.PeakDemand;
import feedline.analysis.StoreLoad;
import feedline.analysis.cost.Bill;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.kind.Resource;
import feedline.kind.role.Need;
import feedline.kind.role.Store;
import feedline.quantity.Rounding;
import feedline.trial.Evaluator;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Edits that change a store's size or tier. */
public final class Resizing {
    private static final int MOST_WORKLOADS_SIMULATED = 8;

    private Resizing() {}

    /** What the work asks of the store now. */
    public static Need needOf(Analysis analysis, String store) {
        StoreLoad load = analysis.storeLoad(store);
        return new Need(
                load.held().value(),
                load.readDemand(),
                load.writeDemand(),
                load.files().value(),
                new PeakDemand(analysis.timeline())
                        .requestsOn(analysis.topology().store(store)));
    }

    /** What a replacement for the store must match: its size and its reads, with room for the work's files. */
    public static Need asLargeAndFast(Analysis analysis, Store store) {
        return needOf(analysis, store.id())
                .noFasterThan(store)
                .holding(store.valueOr(Store.Limit.CAPACITY, 0))
                .withRates(store.valueOr(Store.Limit.READ, 0), 0);
    }

    /** The smallest size of each tier that meets the need. */
    public static List<Edit> toMeet(Analysis analysis, String store, Need need) {
        Resource resource = analysis.topology().resource(store);
        return resource.kind().resizings(resource, need).stream()
                .map(change -> Edits.changing(resource.kinds(), change))
                .toList();
    }

    /** Sizes that deliver so many times the demand, and hold no less than the store holds now. */
    public static List<Edit> toFeed(Analysis analysis, String store, double timesDemand) {
        Need need = needOf(analysis, store);
        double bytes = analysis.topology().store(store).valueOr(Store.Limit.CAPACITY, 0);
        double kept = need.bytes() > bytes / 2 ? need.bytes() : bytes;
        return toMeet(analysis, store, need.holding(kept).faster(timesDemand));
    }

    public static boolean isTooSmall(Analysis analysis, Store store) {
        return analysis.storeLoad(store.id()).held().value()
                > store.valueOr(Store.Limit.CAPACITY, Double.MAX_VALUE) * (1 + Rounding.TOLERANCE);
    }

    public static boolean hasTooManyFiles(Analysis analysis, Store store) {
        return !store.holdsFiles(analysis.storeLoad(store.id()).files().value());
    }

    /** Whether it lacks room for the bytes or for the files. */
    public static boolean isOverfilled(Analysis analysis, Store store) {
        return isTooSmall(analysis, store) || hasTooManyFiles(analysis, store);
    }

    /** Sizes that hold everything, and are no slower than the work needs or than the store is now. */
    public static List<Edit> toHold(Analysis analysis, Store store) {
        return toMeet(analysis, store.id(), needOf(analysis, store.id()).noFasterThan(store));
    }

    /** The edit, and then the cheapest growth of each store that it overfills. */
    public static Edit withRoom(Evaluator evaluator, Analysis before, Edit edit) {
        Edit grown = edit;
        for (Analysis after :
                evaluator.tryOut(edit.apply(before.design())).stream().toList()) {
            for (Store store : after.topology().roles(Store.class)) {
                boolean wasOverfilled = before.components().containsKey(store.id())
                        && isOverfilled(before, before.topology().store(store.id()));
                if (isOverfilled(after, store) && !wasOverfilled) {
                    grown = thenCheapest(evaluator, before.design(), grown, resized -> toHold(after, store));
                }
            }
        }
        return grown;
    }

    /** The edit, and then the cheapest size at which this store feeds its readers. */
    public static Edit thenFeeding(Evaluator evaluator, Design design, Edit edit, String store) {
        return thenCheapest(evaluator, design, edit, after -> toFeed(after, store, 1));
    }

    /** The edit, and then the cheapest of the sizes that suit its result. */
    public static Edit thenCheapest(
            Evaluator evaluator, Design design, Edit edit, Function<Analysis, List<Edit>> sizes) {
        return evaluator
                .tryOut(edit.apply(design))
                .flatMap(after -> cheapest(evaluator, after.design(), sizes.apply(after)))
                .map(size -> Edits.all(edit.label(), List.of(edit, size)))
                .orElse(edit);
    }

    /** The cheapest of these edits, preferring those that leave no price missing. */
    public static Optional<Edit> cheapest(Evaluator evaluator, Design design, List<Edit> edits) {
        // With much work, each trial is a long simulation. Sizes that all meet the need differ mainly in their price.
        Design priced = design.workloads().size() > MOST_WORKLOADS_SIMULATED
                ? design.withWorkloads(List.of()).withLinks(List.of())
                : design;
        return edits.stream()
                .flatMap(edit ->
                        evaluator.tryOut(edit.apply(priced)).map(after -> Map.entry(edit, after.bill())).stream())
                .min(Map.Entry.comparingByValue(
                        Comparator.<Bill>comparingInt(bill -> bill.unpriced().size())
                                .thenComparing(Bill::total)))
                .map(Map.Entry::getKey);
    }
}
