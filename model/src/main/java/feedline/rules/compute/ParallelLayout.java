package feedline.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.topology.Work;
import feedline.change.ModelEdits;
import feedline.change.PoolSizer;
import feedline.change.PoolSizes;
import feedline.design.Edit;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.quantity.Format;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.workload.LlmServingKind;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The engine would refuse to split a model over a replica's GPUs. */
public final class ParallelLayout implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        return Checks.eachPool(analysis, work -> refusal(work) != null, ParallelLayout::concern);
    }

    static @Nullable String refusal(Work work) {
        return work.plan() instanceof Service service ? service.layoutRefusal() : null;
    }

    private static Concern concern(Analysis analysis, List<Work> works) {
        Work first = works.get(0);
        Pool pool = first.pool();
        Edit automatic = ModelEdits.changing("Choose the GPUs per replica automatically", works, ModelEdits::unpinned);
        return Concern.of(
                        "The serving engine cannot start " + Phrases.workNames(works),
                        "In " + first.workload().get(LlmServingKind.MODEL).name() + ", " + refusal(first) + ".",
                        List.of(pool.id()))
                .trying(() -> Stream.concat(acceptedSizes(pool, works), Stream.of(automatic))
                        .toList())
                .trying(() -> Stream.concat(
                                Stream.of(pool.size()),
                                PoolSizes.candidates(analysis, pool)
                                        .filter(size -> PoolSizes.isNoSlower(size, pool.size())))
                        .flatMap(size -> new PoolSizer(analysis, pool).after(automatic, size, design -> true).stream())
                        .toList());
    }

    /** The nearest that the engine accepts, below the stated size and above it. */
    private static Stream<Edit> acceptedSizes(Pool pool, List<Work> works) {
        double stated = works.get(0)
                .workload()
                .values()
                .find(LlmServingKind.TENSOR_PARALLEL)
                .orElse(1.0);
        List<Integer> accepted = IntStream.rangeClosed(
                        1, Math.min(pool.gpus(), pool.size().linkedGpus()))
                .filter(gpus -> works.stream()
                        .allMatch(work -> work.workload()
                                .get(LlmServingKind.MODEL)
                                .layoutRefusal(gpus)
                                .isEmpty()))
                .boxed()
                .toList();
        return Stream.concat(
                        accepted.stream().filter(gpus -> gpus <= stated).max(Integer::compare).stream(),
                        accepted.stream().filter(gpus -> gpus > stated).limit(1))
                .map(gpus -> ModelEdits.changing(
                        "Use " + Format.count(gpus, "GPU") + " per replica",
                        works,
                        values -> values.with(LlmServingKind.TENSOR_PARALLEL, (double) gpus)));
    }
}
