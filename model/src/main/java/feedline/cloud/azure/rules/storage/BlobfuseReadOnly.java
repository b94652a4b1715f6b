package feedline.cloud.azure.rules.storage;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.change.Edits;
import feedline.cloud.azure.kinds.storage.BlobKind;
import feedline.design.Link;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Training could write to its own input. */
public final class BlobfuseReadOnly implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        for (Store store : Subjects.stores(analysis, BlobKind.ID)) {
            Predicate<Link> writable =
                    link -> link.from().equals(store.id()) && !link.values().get(Link.READ_ONLY);
            List<Work> works = analysis.topology().worksUsing(store.id()).stream()
                    .filter(work -> work.isTraining() && work.reads().stream().anyMatch(writable))
                    .toList();
            if (!works.isEmpty()) {
                List<Link> links = works.stream()
                        .flatMap(work -> work.reads().stream())
                        .filter(writable)
                        .toList();
                concerns.add(Concern.that(
                                store,
                                "is mounted with write access",
                                Phrases.workNames(works) + " could overwrite "
                                        + Format.bytes(
                                                works.get(0).plan().input().bytes()) + " of input data.")
                        .on(links)
                        .offering(() -> Edits.onLinks(
                                "Mount it read-only", links, values -> values.with(Link.READ_ONLY, true))));
            }
        }
        return concerns;
    }
}
