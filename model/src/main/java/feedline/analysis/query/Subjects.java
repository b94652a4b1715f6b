package feedline.analysis.query;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.analysis.topology.Work;
import feedline.analysis.training.GpuTime;
import feedline.design.LinkKind;
import feedline.kind.role.Job;
import feedline.kind.role.JobMix;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.Store;
import feedline.quantity.Figure;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Picks out of an analysis what several rules look at. */
public final class Subjects {
    private static final double FED_ENOUGH = 0.95;

    private Subjects() {}

    public static List<Store> stores(Analysis analysis, String kind) {
        return analysis.topology().resourcesOfKind(kind).stream()
                .map(resource -> analysis.topology().store(resource.id()))
                .toList();
    }

    /** The wanted workloads, in one list for each pool that has any. */
    public static List<List<Work>> byPool(Analysis analysis, Predicate<Work> wanted) {
        return List.copyOf(analysis.topology().works().stream()
                .filter(wanted)
                .collect(Collectors.groupingBy(work -> work.pool().id(), TreeMap::new, Collectors.toList()))
                .values());
    }

    /** The workloads of each pool that has any. */
    public static List<List<Work>> byPool(Analysis analysis) {
        return byPool(analysis, work -> true);
    }

    public static List<Work> readers(Analysis analysis, Store store) {
        return analysis.topology().worksUsing(store.id()).stream()
                .filter(work -> work.readsFrom(store.id()))
                .toList();
    }

    /** Whether any work reads it, or imports from it. */
    public static boolean isRead(Analysis analysis, Store store) {
        return !readers(analysis, store).isEmpty()
                || !analysis.topology().linksOutOf(store.id(), LinkKind.IMPORT).isEmpty();
    }

    /** Whether its VMs must keep in step: training on several, or a replica that spans them. */
    public static boolean isCoupled(Work work) {
        return isCoupled(work.plan(), work.part());
    }

    public static boolean isCoupled(Plan plan, Pool pool) {
        return pool.vms() > 1
                && (plan instanceof Service service
                        ? service.replicasPerVm() < 1
                        : plan instanceof JobMix mix
                                ? mix.largest() > pool.size().gpuCount()
                                : ((Job) plan).isTraining());
    }

    public static boolean fits(Plan plan) {
        Plan.Memory memory = plan.outline().memory();
        return memory == null || memory.fits();
    }

    public static boolean isStarved(WorkResult result) {
        return result.job() != null && result.job().fed().value() < FED_ENOUGH;
    }

    /** Whether its data loaders, and not a store, are what holds a job's reads back. */
    public static boolean waitsForLoaders(WorkResult result) {
        return result.job() != null && result.job().feed().isLimitedByLoaders();
    }

    public static boolean anyStarved(Analysis analysis, List<Work> works) {
        return works.stream().anyMatch(work -> isStarved(analysis.work(work.id())));
    }

    /** What these jobs' VMs cost in one part of their time, as far as they have a price. For ordering only. */
    public static double waste(Analysis analysis, List<Work> works, ToDoubleFunction<GpuTime> part) {
        return works.stream()
                .flatMap(work -> analysis.costOfWaiting(analysis.work(work.id()), part).stream())
                .mapToDouble(Figure::value)
                .sum();
    }
}
