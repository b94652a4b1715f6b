package feedline.rules.throughput;

import feedline.analysis.Analysis;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.change.Resizing;
import feedline.design.LinkKind;
import feedline.kind.role.Family;
import feedline.kind.role.Need;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Gains;
import feedline.rules.Rule;
import java.util.List;

/** A smaller or slower file system would supply the jobs just as well. */
public final class StorageOversized implements Rule {
    /** Room in size and speed, since a store that is cut to the estimate starves the GPUs if that is a little low. */
    private static final double HEADROOM = 1.2;

    /** Random reads, imports and checkpoints may need a multiple of the steady reads. */
    private static final List<Double> TIMES_DEMAND = List.of(HEADROOM, 2.0, 4.0);

    @Override
    public List<Concern> check(Analysis analysis) {
        return analysis.topology().roles(Store.class).stream()
                .filter(store -> store.family() == Family.FILE_SYSTEM && store.host() == null)
                .filter(store -> feedsJobsInFull(analysis, store) && !Resizing.isOverfilled(analysis, store))
                .map(store -> concern(analysis, store))
                .toList();
    }

    // What a mount holds and moves is not known. A slower store would lengthen a service's cold start, which no fix's
    // effect shows.
    private static boolean feedsJobsInFull(Analysis analysis, Store store) {
        List<Work> readers = Subjects.readers(analysis, store);
        return !readers.isEmpty()
                && analysis.topology().linksOutOf(store.id(), LinkKind.MOUNT).isEmpty()
                && readers.stream().allMatch(work -> work.job().isPresent())
                && !Subjects.anyStarved(analysis, readers);
    }

    private static Concern concern(Analysis analysis, Store store) {
        Need need = Resizing.needOf(analysis, store.id());
        double capacity = store.valueOr(Store.Limit.CAPACITY, 0);
        Concern concern = Concern.that(
                        store,
                        "is larger or faster than needed",
                        "The workloads use " + Format.bytes(need.bytes()) + " of its " + Format.bytes(capacity)
                                + ", and read " + Format.rateOf(need.readRate(), store.valueOr(Store.Limit.READ, 0))
                                + ".")
                .onlyIf(Gains.clearSavingOn(analysis, store.id()).and(Gains.noLater(analysis)));
        double bytes = Math.min(capacity, need.bytes() * HEADROOM);
        return concern.trying(() -> TIMES_DEMAND.stream()
                .flatMap(times -> Resizing.toMeet(
                        analysis, store.id(), need.holding(bytes).faster(times))
                        .stream())
                .toList());
    }
}
