package feedline.rules.deploy;

import feedline.analysis.Analysis;
import feedline.analysis.topology.Work;
import feedline.change.Edits;
import feedline.change.FileSystemSwap;
import feedline.change.Resizing;
import feedline.cloud.CloudService;
import feedline.design.Edit;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.workload.BatchKind;
import java.util.List;

/** A store cannot hold as many files as the work puts in it. */
public final class TooManyFiles implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        return Checks.eachRole(
                analysis, Store.class, store -> Resizing.hasTooManyFiles(analysis, store), TooManyFiles::concern);
    }

    private static Concern concern(Analysis analysis, Store store) {
        return Concern.that(
                        store,
                        "exceeds its limit on files",
                        "Its " + Format.bytes(store.valueOr(Store.Limit.CAPACITY, 0)) + " can hold "
                                + Format.number(Math.floor(store.valueOr(Store.Limit.FILES, 0)))
                                + " files, but the workloads need "
                                + Format.number(Math.ceil(
                                        analysis.storeLoad(store.id()).files().value())) + ".")
                .trying(() -> Resizing.toHold(analysis, store))
                .trying(() -> largerResults(analysis, store))
                .trying(evaluator -> new FileSystemSwap(evaluator, analysis, store)
                        .to(analysis.kinds().provider(store.cloud()).kindFor(CloudService.LUSTRE)).stream()
                                .toList());
    }

    private static List<Edit> largerResults(Analysis analysis, Store store) {
        List<Work> writers = analysis.topology().worksUsing(store.id()).stream()
                .filter(work -> !work.isTraining()
                        && work.writes().stream().anyMatch(link -> link.to().equals(store.id())))
                .toList();
        return writers.isEmpty()
                ? List.of()
                : List.of(Edits.settingOn(
                        "Write results in 1 GiB files", writers, BatchKind.OUTPUT_FILE_SIZE, Quantity.of(1, Unit.GIB)));
    }
}
