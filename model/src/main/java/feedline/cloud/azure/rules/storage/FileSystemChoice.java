package feedline.cloud.azure.rules.storage;

import feedline.analysis.Analysis;
import feedline.analysis.StoreLoad;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.change.FileSystemSwap;
import feedline.cloud.azure.Azure;
import feedline.cloud.azure.kinds.storage.LocalNvmeKind;
import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.cloud.azure.kinds.storage.NetAppKind;
import feedline.kind.role.Family;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Gains;
import feedline.rules.Rule;
import feedline.workload.StoragePriority;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Another file system suits what the work says that it needs or, if it does not say, costs clearly less. */
public final class FileSystemChoice implements Rule {
    /** Another file system is another design to build and run, which a smaller share of the total would not repay. */
    private static final double WORTH_A_REDESIGN = 0.05;

    @Override
    public List<Concern> check(Analysis analysis) {
        return analysis.topology().roles(Store.class).stream()
                .filter(store -> store.family() == Family.FILE_SYSTEM && store.cloud() == Azure.CLOUD)
                .flatMap(store -> concern(analysis, store).stream())
                .toList();
    }

    private static Optional<Concern> concern(Analysis analysis, Store store) {
        List<Work> readers = Subjects.readers(analysis, store);
        String kind = analysis.design().component(store.id()).kind();
        List<Work> stating = readers.stream()
                .filter(work ->
                        work.workload().values().find(StoragePriority.PROPERTY).isPresent())
                .toList();
        if (!stating.isEmpty()) {
            return stating.stream().anyMatch(work -> suiting(priorityOf(work)).equals(kind))
                    ? Optional.empty()
                    : Optional.of(unsuited(analysis, store, stating.get(0)));
        }
        if (readers.isEmpty() || Subjects.anyStarved(analysis, readers)) {
            return Optional.empty();
        }
        return Optional.of(Concern.of(
                        "Another file system would cost less than " + store.name(),
                        need(analysis, store),
                        List.of(store.id()))
                .trying(evaluator -> Arrays.stream(StoragePriority.values())
                        .map(FileSystemChoice::suiting)
                        .filter(other -> !other.equals(kind))
                        .flatMap(other -> new FileSystemSwap(evaluator, analysis, store).to(other).stream())
                        .toList())
                .onlyIf(Gains.saving(analysis, WORTH_A_REDESIGN, analysis.bill())
                        .and(Gains.noLater(analysis))));
    }

    private static Concern unsuited(Analysis analysis, Store store, Work work) {
        String better = suiting(priorityOf(work));
        return Concern.of(
                        analysis.kinds().componentKind(better).title() + " suits " + work.name() + " better than "
                                + store.name(),
                        "Its storage priority is \"" + priorityOf(work).label() + "\". " + need(analysis, store),
                        List.of(store.id()))
                .trying(evaluator -> new FileSystemSwap(evaluator, analysis, store)
                        .to(better).stream().toList());
    }

    private static String need(Analysis analysis, Store store) {
        StoreLoad load = analysis.storeLoad(store.id());
        return "The workloads store " + load.held().text() + " there"
                + (load.readDemand() > 0 ? ", and read " + Format.rate(load.readDemand()) + "." : ".");
    }

    private static StoragePriority priorityOf(Work work) {
        return work.workload().get(StoragePriority.PROPERTY);
    }

    private static String suiting(StoragePriority priority) {
        return switch (priority) {
            case SHARED_THROUGHPUT -> LustreKind.ID;
            case DATA_MANAGEMENT -> NetAppKind.ID;
            case LOWEST_LATENCY -> LocalNvmeKind.ID;
        };
    }
}
