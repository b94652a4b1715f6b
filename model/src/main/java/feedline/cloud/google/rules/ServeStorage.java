package feedline.cloud.google.rules;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.change.LustreInFront;
import feedline.cloud.google.Google;
import feedline.cloud.google.kinds.BucketKind;
import feedline.design.Edit;
import feedline.design.Values;
import feedline.kind.role.Service;
import feedline.kind.role.Stage;
import feedline.kind.role.Store;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.trial.Evaluator;
import feedline.workload.ServiceProperties;
import java.util.ArrayList;
import java.util.List;

/** A service loads its weights from a store that does not suit how quickly it must start replicas. */
public final class ServeStorage implements Rule {
    /** Assumption: a minute of loading is more than a queue under a latency target can wait out. */
    private static final double SLOW_SECONDS = 60;

    private final Rule cheaper =
            new CheaperInBucket(about(), work -> work.plan().stage() == Stage.SERVE && !isDemanding(work));

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>(cheaper.check(analysis));
        for (Store bucket : Subjects.stores(analysis, BucketKind.ID)) {
            List<Work> slow = Subjects.readers(analysis, bucket).stream()
                    .filter(work -> isDemanding(work)
                            && work.pool().cloud() == Google.CLOUD
                            && loading(analysis, work) > SLOW_SECONDS
                            && isHeldByTheStore(analysis, work, bucket))
                    .toList();
            if (!slow.isEmpty()) {
                concerns.add(slowToLoad(analysis, bucket, slow));
            }
        }
        return concerns;
    }

    /** It has a latency target, and starts replicas as the load rises. */
    private static boolean isDemanding(Work work) {
        Values values = work.workload().values();
        return work.plan() instanceof Service
                && (values.find(ServiceProperties.LATENCY_TARGET).isPresent()
                        || values.find(ServiceProperties.P95_TARGET).isPresent())
                && values.find(ServiceProperties.MIN_REPLICAS).isPresent();
    }

    private static double loading(Analysis analysis, Work work) {
        return analysis.work(work.id()).weightsLoad().map(Figure::value).orElse(0.0);
    }

    /** Where the VMs' own network is the limit, no store would load faster. */
    private static boolean isHeldByTheStore(Analysis analysis, Work work, Store bucket) {
        return work.reads().stream()
                .flatMap(link -> analysis.link(link.id()).stream())
                .anyMatch(
                        load -> load.limit() != null && load.limit().component().equals(bucket.id()));
    }

    private static Concern slowToLoad(Analysis analysis, Store bucket, List<Work> works) {
        Work first = works.get(0);
        return Concern.of(
                        Phrases.workNames(works) + Phrases.agreeing(works, " loads", " load") + " slowly from "
                                + bucket.name(),
                        "The service autoscales and has a latency target, but new replicas need "
                                + Format.duration(loading(analysis, first)) + " to load their weights.",
                        Phrases.idsWithPools(bucket, works))
                .trying(evaluator -> List.of(fronting(evaluator, analysis, bucket, works)));
    }

    /** Lustre is sized to load the weights in that minute, or as fast as the VMs can take them. */
    private static Edit fronting(Evaluator evaluator, Analysis analysis, Store bucket, List<Work> works) {
        Work first = works.get(0);
        double today = first.reads().stream()
                .flatMap(link -> analysis.link(link.id()).stream())
                .mapToDouble(load -> load.rate().value())
                .sum();
        double wanted = Math.min(
                today * loading(analysis, first) / SLOW_SECONDS,
                first.pool().vms() * first.pool().size().ethernetRate());
        return LustreInFront.withLustre(evaluator, analysis, bucket, works, wanted);
    }
}
