package feedline.rules.throughput;

import feedline.analysis.Analysis;
import feedline.analysis.StoreLoad;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Stores;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.change.LustreInFront;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;

/** Training on several VMs reads straight from object storage. */
public final class ActiveDataOnBlob implements Rule {
    /** An assumption: reads below this share of the store's limits, such as of tokenised text, are fetched far ahead. */
    private static final double LEAST_LOAD = 0.01;

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        for (Store store : Stores.objectStores(analysis)) {
            List<Work> works = Subjects.readers(analysis, store).stream()
                    .filter(work -> work.isTraining() && Subjects.isCoupled(work))
                    .toList();
            // Where the store cannot keep up, gpu-starved offers the file system.
            if (!works.isEmpty()
                    && analysis.storeLoad(store.id()).peak() >= LEAST_LOAD
                    && !Subjects.anyStarved(analysis, works)) {
                concerns.add(concern(analysis, store, works));
            }
        }
        return concerns;
    }

    private static Concern concern(Analysis analysis, Store store, List<Work> works) {
        StoreLoad load = analysis.storeLoad(store.id());
        return Concern.of(
                        Phrases.workNames(works) + Phrases.agreeing(works, " reads", " read") + " directly from "
                                + store.name(),
                        "The storage delivers the required " + Format.rate(load.readDemand()) + ", at "
                                + Format.percent(load.peak())
                                + " of its limit. A file system would lower the latency, but would not shorten the job.",
                        Phrases.idsWithPools(store, works))
                .on(works.stream()
                        .flatMap(work -> work.reads().stream())
                        .filter(link -> link.touches(store.id()))
                        .toList())
                .trying(evaluator -> List.of(LustreInFront.withLustre(evaluator, analysis, store, works)));
    }
}
