package feedline.change;

import feedline.analysis.topology.Work;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.kind.editing.Editing;
import feedline.quantity.Spelling;
import feedline.workload.LlmServingKind;
import feedline.workload.LlmTrainingKind;
import feedline.workload.ServiceProperties;
import feedline.workload.ServingKind;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Edits to how a language model is run. */
public final class ModelEdits {
    private static final String SERVING = new LlmServingKind().id();
    private static final String TRAINING = new LlmTrainingKind().id();

    private ModelEdits() {}

    public static boolean serves(Work work) {
        return work.workload().kind().equals(SERVING);
    }

    public static boolean trains(Work work) {
        return work.workload().kind().equals(TRAINING);
    }

    /** A service's measured rate stays tied to the precision and layout that it was measured with. */
    public static Edit changing(String label, List<Work> works, UnaryOperator<Values> change) {
        return new Edit(label, design -> {
            Design changed = design;
            for (Work work : works) {
                Workload now = changed.workload(work.id());
                Workload tied = serves(work) ? LlmServingKind.withMeasuredSetup(now, work.pool()) : now;
                changed = changed.with(tied.withValues(change.apply(tied.values())));
            }
            return changed;
        });
    }

    /** Adds a small model that shares a GPU with the pool's largest service, and scales if the others do. */
    public static Edit addingEmbedding(String pool) {
        return new Edit("Add Embedding model", design -> {
            Design added = Editing.withWorkload(design, new ServingKind(), pool);
            Set<String> names = design.workloads().stream().map(Workload::name).collect(Collectors.toSet());
            Workload embedding = added.workloads()
                    .get(added.workloads().size() - 1)
                    .with(Workload.NAME, Spelling.unique("Embedding model", " ", names::contains))
                    .with(ServiceProperties.SHARES_GPU, true);
            boolean scales = design.workloadsOn(pool).stream()
                    .anyMatch(work -> work.find(ServiceProperties.MIN_REPLICAS).isPresent());
            return added.with(scales ? embedding.with(ServiceProperties.MIN_REPLICAS, 0.0) : embedding);
        });
    }

    /** Leaves the size and number of a service's replicas to be chosen. */
    public static Values unpinned(Values values) {
        return values.without(LlmServingKind.TENSOR_PARALLEL).without(LlmServingKind.REPLICAS);
    }
}
