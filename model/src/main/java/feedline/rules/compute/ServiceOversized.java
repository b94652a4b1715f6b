package feedline.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.PoolLoad;
import feedline.analysis.cost.Commitments;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.change.Edits;
import feedline.change.PoolSizer;
import feedline.change.PoolSizes;
import feedline.design.Edit;
import feedline.kind.pool.PoolOffer;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.quantity.Bisection;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Sums;
import feedline.rules.Concern;
import feedline.rules.Gains;
import feedline.rules.Rule;
import feedline.trial.Evaluator;
import feedline.trial.Requirements;
import feedline.workload.ServiceProperties;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** A pool's services use little of what is paid for, and would meet their targets for clearly less. */
public final class ServiceOversized implements Rule {
    /** A pool that just covers the chat week's peak, with headroom, is nearly half busy. */
    private static final double LEAST_BUSY = 0.4;
    /** A service that keeps no more of one GPU busy at its peak may be able to share one. */
    private static final double SMALL_PART = 0.25;

    @Override
    public List<Concern> check(Analysis analysis) {
        List<List<Work>> byPool = Subjects.byPool(analysis, work -> work.plan() instanceof Service);
        return Stream.concat(
                        oversizedPools(analysis, byPool),
                        byPool.stream().flatMap(services -> smallModels(analysis, services).stream()))
                .toList();
    }

    private static Stream<Concern> oversizedPools(Analysis analysis, List<List<Work>> byPool) {
        return byPool.stream()
                .filter(services ->
                        analysis.poolLoad(services.get(0).pool().id()).busy().value() < LEAST_BUSY
                                && services.stream()
                                        .allMatch(work -> Requirements.faultInPlan(work.name(), work.plan())
                                                .isEmpty()))
                .map(services -> concern(analysis, services.get(0).pool(), services));
    }

    /** Services that hold whole GPUs beside a larger one, and would fit in a small part of a GPU. */
    private static Optional<Concern> smallModels(Analysis analysis, List<Work> services) {
        Work largest = Collections.max(services, Comparator.comparingDouble(Work::gpus));
        Pool pool = largest.pool();
        List<Work> small = services.stream()
                .filter(work -> !work.id().equals(largest.id())
                        && work.gpus() >= 1
                        && work.gpus() * peakUse(work) <= SMALL_PART
                        && !work.workload().get(ServiceProperties.SHARES_GPU))
                .toList();
        if (small.isEmpty() || pool.gpus() == 0) {
            return Optional.empty();
        }
        String names = Phrases.workNames(small);
        double gpus = Sums.of(small, Work::gpus);
        List<Figure> costs = small.stream()
                .map(work -> analysis.work(work.id()).cost())
                .filter(Objects::nonNull)
                .toList();
        double cost = Sums.of(costs, Figure::value);
        return Optional.of(Concern.of(
                        names
                                + Phrases.agreeing(
                                        small, " is far larger than its load", " are far larger than their load"),
                        "At the peak " + names + Phrases.agreeing(small, " uses ", " use ")
                                + Format.percent(Sums.of(small, work -> work.gpus() * peakUse(work)) / gpus) + " of "
                                + Format.count(gpus, "GPU") + " in " + pool.name()
                                + (costs.isEmpty()
                                        ? "."
                                        : ", at a cost of "
                                                + analysis.currency().format(cost) + "."),
                        List.of(pool.id()))
                .wasting(cost)
                .trying(evaluator -> sharing(evaluator, analysis, largest, small))
                .onlyIf(Gains.clearSavingOn(analysis, pool.id()).and(Gains.noLater(analysis))));
    }

    private static double peakUse(Work service) {
        return ((Service) service.plan()).peak().used().value();
    }

    /** A pool that does not scale saves only with fewer VMs, and a committed one only with a smaller commitment. */
    private static List<Edit> sharing(Evaluator evaluator, Analysis analysis, Work host, List<Work> small) {
        Pool pool = host.pool();
        double hostMinimum =
                Math.max(1, host.workload().find(ServiceProperties.MIN_REPLICAS).orElse((double)
                        ((Service) host.plan()).layout().needed()));
        List<Work> tooMany = small.stream()
                .filter(work ->
                        work.workload().find(ServiceProperties.MIN_REPLICAS).orElse(0.0) > hostMinimum)
                .toList();
        Edit sharing = Edits.all(
                "Run " + Phrases.workNames(small) + " on the GPUs of " + host.name()
                        + (tooMany.isEmpty() ? "" : ", with " + Format.count(hostMinimum, "replica")),
                List.of(
                        Edits.settingOn("", small, ServiceProperties.SHARES_GPU, true),
                        Edits.settingOn("", tooMany, ServiceProperties.MIN_REPLICAS, hostMinimum)));
        Edit sized = ((Service) host.plan()).scales()
                ? sharing
                : new PoolSizer(analysis, pool)
                        .after(sharing, pool.size(), design -> true)
                        .orElse(sharing);
        if (pool.committedVms() == 0) {
            return List.of(sized);
        }
        PoolOffer offer =
                PoolSizes.kindOf(analysis, pool).offerOf(analysis.design().component(pool.id()));
        return List.of(evaluator
                .tryOut(sized.apply(analysis.design()))
                .flatMap(shared -> shared.commitments(pool.id()).bestOn(offer, Commitments.Base::cost))
                .filter(base -> base.vms() < pool.committedVms())
                .map(base -> Edits.all(
                        sized.label() + ", and commit " + Format.count(base.vms(), "VM"),
                        List.of(sized, PoolSizes.committing(analysis, pool, base))))
                .orElse(sized));
    }

    private static Concern concern(Analysis analysis, Pool pool, List<Work> services) {
        PoolLoad load = analysis.poolLoad(pool.id());
        Figure idle = load.idleCost();
        double peak =
                services.stream().mapToDouble(ServiceOversized::peakUse).max().orElseThrow();
        PoolSizer sizer = new PoolSizer(analysis, pool);
        boolean onlyServices = services.size() == analysis.worksUsing(pool.id()).size();
        return Concern.that(
                        pool,
                        "is far larger than its load",
                        "It is " + load.busy().text() + " busy on average, and its replicas are at most "
                                + Format.percent(peak) + " busy at the peak."
                                + (idle == null ? "" : " The idle capacity costs " + idle.text() + "."))
                .wasting(idle == null ? 0 : idle.value())
                .trying(() -> Stream.concat(
                                Stream.of(scaling(analysis, pool, services)),
                                onlyServices ? sizer.smallest(pool.size()).stream() : Stream.empty())
                        .toList())
                .trying(() -> PoolSizes.candidates(analysis, pool)
                        .filter(size -> onlyServices)
                        .flatMap(size -> sizer.smallest(size).stream())
                        .toList())
                .onlyIf(Gains.clearSavingOn(analysis, pool.id()).and(Gains.noLater(analysis)));
    }

    /** Each service gets the lowest floor at which it answers as well as it does now. */
    private static Edit scaling(Analysis analysis, Pool pool, List<Work> services) {
        List<Edit> edits = new ArrayList<>();
        int floors = 0;
        for (Work work : services) {
            Service now = (Service) work.plan();
            int most = work.workload()
                    .find(ServiceProperties.MIN_REPLICAS)
                    .map(Double::intValue)
                    .orElse(now.replicas());
            IntFunction<Edit> downTo =
                    floor -> Edits.settingOn("", List.of(work), ServiceProperties.MIN_REPLICAS, (double) floor);
            int floor = Bisection.first(
                    Math.min(most, redundant(now, pool, services.size())),
                    most,
                    count -> PoolSizer.isNoWorse(
                            work,
                            PoolSizer.planIn(
                                    analysis.kinds(), downTo.apply(count).apply(analysis.design()), work.id())));
            edits.add(downTo.apply(floor));
            floors += floor;
        }
        return Edits.all("Autoscale down to " + Format.count(floors, "replica"), edits);
    }

    /** Enough to outlive the loss of a replica or, with several VMs to itself, of a VM. */
    private static int redundant(Service service, Pool pool, int services) {
        return services == 1 && pool.vms() > 1 ? Math.max(2, (int) service.replicasPerVm() + 1) : 2;
    }
}
