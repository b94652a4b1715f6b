package feedline.rules.throughput;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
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
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A service cannot meet its peak, or misses a latency target. */
public final class ServingOverloaded implements Rule {
    @Override
    public boolean reportsMissedRequirement() {
        return true;
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        // A model that does not fit, has a refused layout or is crowded out by others has a rule of its own.
        return Checks.eachPool(
                analysis,
                work -> work.plan() instanceof Service service
                        && Subjects.fits(service)
                        && service.layoutRefusal() == null
                        && !service.layout().crowded()
                        && !service.peak().meetsTargets(),
                ServingOverloaded::concern);
    }

    private static Concern concern(Analysis analysis, List<Work> works) {
        Pool pool = works.get(0).pool();
        Service first = (Service) works.get(0).plan();
        String title = Phrases.workNames(works)
                + (first.peak().overloaded()
                        ? Phrases.agreeing(works, " is", " are") + " overloaded at the peak"
                        : Phrases.agreeing(works, " misses", " miss") + " a latency target");
        String detail = first.peak().overloaded()
                ? "Demand is " + Format.percent(first.peak().used().value()) + " of the capacity of "
                        + Format.count(first.replicas(), "replica") + "."
                : "At the peak, " + String.join("; ", first.peak().missed()) + ".";
        OptionalInt month = first.traffic().runsOutIn();
        String growth = month.isPresent()
                ? " As use grows, the pool runs out of capacity in month " + (month.getAsInt() + 1) + "."
                : "";
        PoolSizer sizer = new PoolSizer(analysis, pool);
        return Concern.of(title, detail + growth, List.of(pool.id()))
                .trying(() ->
                        sizer.on(pool.size(), PoolSizer::hasHeadroom).stream().toList())
                .trying(() -> Stream.concat(
                                widerReplicas(pool, works),
                                PoolSizes.candidates(analysis, pool)
                                        .filter(size -> PoolSizes.isNoSlower(size, pool.size()))
                                        .flatMap(size -> sizer.on(size, PoolSizer::hasHeadroom).stream()))
                        .toList());
    }

    /** More GPUs in each replica shorten every token, which more replicas cannot. */
    private static Stream<Edit> widerReplicas(Pool pool, List<Work> works) {
        List<Work> models = works.stream()
                .filter(work -> work.workload().kind().equals(new LlmServingKind().id()))
                .toList();
        return IntStream.iterate(2, gpus -> gpus <= pool.size().gpuCount(), gpus -> gpus * 2)
                .filter(gpus -> models.stream()
                        .allMatch(work -> work.workload()
                                .get(LlmServingKind.MODEL)
                                .layoutRefusal(gpus)
                                .isEmpty()))
                .mapToObj(gpus -> ModelEdits.changing(
                        "Use " + gpus + " GPUs per replica",
                        models,
                        values -> values.with(LlmServingKind.TENSOR_PARALLEL, (double) gpus)));
    }
}
