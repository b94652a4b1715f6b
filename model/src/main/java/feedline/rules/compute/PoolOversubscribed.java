package feedline.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Shortfall;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.PoolPlans;
import feedline.analysis.topology.Work;
import feedline.change.Edits;
import feedline.change.PoolSizer;
import feedline.change.PoolSizes;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Settings;
import feedline.design.Workload;
import feedline.kind.role.JobMix;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.quantity.Bisection;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.rules.throughput.QueueTooLong;
import feedline.workload.ServiceProperties;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The work on a pool needs more GPUs at once than the pool has. Jobs that can wait for each other are not counted. */
public final class PoolOversubscribed implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        // A model that does not fit has no known need, and is gpu-memory's concern.
        return Subjects.byPool(analysis).stream()
                .filter(works -> works.stream()
                        .allMatch(work -> !(work.plan() instanceof Service) || Subjects.fits(work.plan())))
                .flatMap(works -> concern(analysis, works.get(0).pool(), works).stream())
                .toList();
    }

    private static Optional<Concern> concern(Analysis analysis, Pool pool, List<Work> works) {
        Shortfall shortfall = Shortfall.of(analysis, pool);
        if (shortfall.isEmpty()) {
            return Optional.empty();
        }
        PoolPlans plans = analysis.topology().plans(pool.id());
        String detail = Stream.of(
                        Stream.of(works)
                                .filter(all -> !shortfall.services().isEmpty())
                                .map(all -> servicesInWords(analysis, pool, all)),
                        shortfall.jobs().stream().map(job -> jobInWords(analysis, job, plans)),
                        shortfall.clashes().stream().map(PoolOversubscribed::clashInWords))
                .flatMap(sentences -> sentences)
                .collect(Collectors.joining(" "));
        PoolSizer sizer = new PoolSizer(analysis, pool);
        return Optional.of(Concern.that(pool, "is oversubscribed", detail)
                .trying(() -> shortfall.jobs().stream()
                        .filter(work -> work.plan() instanceof JobMix mix && !mix.fits())
                        .flatMap(work -> QueueTooLong.remedies(analysis, work).stream())
                        .toList())
                .trying(() -> Stream.of(
                                sizer.on(pool.size(), PoolSizer::hasHeadroom)
                                        .filter(edit -> !shortfall.services().isEmpty()
                                                || !shortfall.jobs().isEmpty()),
                                withinWhatIsLeft(shortfall, plans),
                                lowerMinimums(shortfall))
                        .flatMap(Optional::stream)
                        .map(edit -> shortfall.clashes().isEmpty()
                                ? edit
                                : Edits.all(
                                        edit.label() + " + "
                                                + waiting(shortfall).label(),
                                        List.of(edit, waiting(shortfall))))
                        .toList())
                .trying(() -> shortfall.clashes().isEmpty() ? List.<Edit>of() : List.of(waiting(shortfall)))
                .trying(() -> PoolSizes.candidates(analysis, pool)
                        .filter(size -> PoolSizes.isNoSlower(size, pool.size()))
                        .flatMap(size -> sizer.on(size, PoolSizer::hasHeadroom).stream())
                        .toList()));
    }

    private static String servicesInWords(Analysis analysis, Pool pool, List<Work> works) {
        List<Work> services =
                works.stream().filter(work -> work.plan() instanceof Service).toList();
        String minimums = services.stream()
                .filter(PoolOversubscribed::isBelowItsMinimum)
                .map(work -> work.name() + " is set to keep at least "
                        + Format.count(
                                work.workload()
                                        .find(ServiceProperties.MIN_REPLICAS)
                                        .orElseThrow(),
                                "replica")
                        + ", and the pool has room for " + Format.number(allowed(work)) + ". ")
                .collect(Collectors.joining());
        if (services.size() == 1) {
            return minimums.strip();
        }
        ToDoubleFunction<Work> need = work -> ((Service) work.plan()).layout().needed()
                        * ((Service) work.plan()).layout().gpusEach()
                - ((Service) work.plan()).layout().lentGpus();
        int month = firstShortMonth(analysis, pool, services);
        return minimums + "At the peak its services need "
                + workers(pool, services.stream().mapToDouble(need).sum()) + ", and it has "
                + Format.number(pool.workers().value()) + ": "
                + Format.list(services, work -> Format.number(need.applyAsDouble(work)) + " for " + work.name()) + "."
                + (month > 1 ? " As use grows, the pool runs out of capacity in month " + month + "." : "");
    }

    private static boolean isBelowItsMinimum(Work service) {
        return ((Service) service.plan()).layout().crowded()
                && service.workload().find(ServiceProperties.MIN_REPLICAS).orElse(0.0) > allowed(service);
    }

    private static double allowed(Work service) {
        return ((Service) service.plan()).layout().allowed();
    }

    private static Optional<Edit> lowerMinimums(Shortfall shortfall) {
        List<Edit> edits = shortfall.services().stream()
                .filter(work -> isBelowItsMinimum(work) && allowed(work) > 0)
                .map(work -> Edits.settingOn(
                        "Lower the minimum of " + work.name() + " to " + Format.count(allowed(work), "replica"),
                        List.of(work),
                        ServiceProperties.MIN_REPLICAS,
                        allowed(work)))
                .toList();
        return edits.isEmpty()
                ? Optional.empty()
                : Optional.of(Edits.all(
                        edits.size() == 1 ? edits.get(0).label() : "Lower the minimum replicas to fit the pool",
                        edits));
    }

    /** The shortest horizon, in months, over which the services do not fit. */
    private static int firstShortMonth(Analysis analysis, Pool pool, List<Work> services) {
        Design design = analysis.design();
        IntPredicate isShort = months -> {
            Design shorter = design.withSettings(
                    design.settings().with(Settings.HORIZON, Quantity.of(months * Span.HOURS_A_MONTH, Unit.HOUR)));
            PoolPlans plans = PoolPlans.of(analysis.kinds(), shorter, pool.id());
            return services.stream().anyMatch(work -> plans.isShort(work.id()));
        };
        return isShort.test(1)
                ? 1
                : Bisection.first(2, (int) Math.ceil(design.horizonHours() / Span.HOURS_A_MONTH), isShort);
    }

    private static String jobInWords(Analysis analysis, Work job, PoolPlans plans) {
        if (job.plan() instanceof JobMix mix && !mix.fits()) {
            return job.name() + " " + mix.shortfall().orElseThrow() + ".";
        }
        // A job mix keeps its GPUs, as a service does.
        List<Work> services = analysis.topology().worksUsing(job.pool().id()).stream()
                .filter(other -> plans.servicesBeside(job.id()).contains(other.id())
                        || (other.plan() instanceof JobMix && !other.id().equals(job.id())))
                .toList();
        int left = plans.leftFor(job.id());
        String asked = job.workload()
                .find(Workload.GPUS)
                .map(gpus -> workers(job.pool(), gpus))
                .orElse("at least " + workers(job.pool(), 1));
        return job.name() + " needs " + asked + ", and "
                + (services.isEmpty()
                        ? "the pool has "
                        : Phrases.workNames(services) + Phrases.agreeing(services, " leaves ", " leave "))
                + (left == 0 ? "none" : Format.number(left)) + ".";
    }

    private static String clashInWords(Shortfall.Clash clash) {
        return clash.job().work().name() + " still holds "
                + workers(clash.job().work().pool(), clash.job().work().gpus()) + " for "
                + Format.hours(clash.job().span().to() - clash.service().span().from()) + " after "
                + clash.service().work().name() + " starts.";
    }

    private static Optional<Edit> withinWhatIsLeft(Shortfall shortfall, PoolPlans plans) {
        List<Work> jobs = shortfall.jobs();
        if (jobs.isEmpty() || jobs.stream().anyMatch(job -> plans.leftFor(job.id()) == 0)) {
            return Optional.empty();
        }
        List<Edit> edits = jobs.stream()
                .map(job -> Edits.settingOn(
                        "Run " + job.name() + " on " + workers(job.pool(), plans.leftFor(job.id())),
                        List.of(job),
                        Workload.GPUS,
                        (double) plans.leftFor(job.id())))
                .toList();
        return Optional.of(
                Edits.all(edits.size() == 1 ? edits.get(0).label() : "Run the jobs on the remaining capacity", edits));
    }

    /** Each service opens when the last job in its way has ended. */
    private static Edit waiting(Shortfall shortfall) {
        List<Shortfall.Clash> byEnd = shortfall.clashes().stream()
                .sorted(Comparator.comparingDouble(clash -> clash.job().span().to()))
                .toList();
        List<Work> services =
                byEnd.stream().map(clash -> clash.service().work()).distinct().toList();
        return new Edit(
                "Start " + Phrases.workNames(services) + " after "
                        + byEnd.get(byEnd.size() - 1).job().work().name(),
                design -> Edits.inTurn(design, byEnd, (changed, clash) -> {
                    Workload service = changed.workload(clash.service().work().id());
                    return changed.with(
                            service.find(Workload.AFTER).isEmpty()
                                    ? service.with(
                                            Workload.AFTER, clash.job().work().id())
                                    : service.with(
                                            Workload.START,
                                            Quantity.of(
                                                    Math.ceil(clash.job().span().to()), Unit.HOUR)));
                }));
    }

    private static String workers(Pool pool, double count) {
        return Format.count(count, pool.gpus() == 0 ? "VM" : "GPU");
    }
}
