package feedline.analysis.topology;

import feedline.analysis.sharing.DivisionOverTime;
import feedline.analysis.sharing.PoolDivision;
import feedline.analysis.sharing.QueueShares;
import feedline.design.Design;
import feedline.design.LinkKind;
import feedline.design.Workload;
import feedline.kind.Kinds;
import feedline.kind.QueueKind;
import feedline.kind.ServiceKind;
import feedline.kind.ServiceSizing;
import feedline.kind.role.JobMix;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.WeekShape;
import feedline.quantity.Rounding;
import feedline.quantity.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The plans of all the work on one pool. The services take what they need, and the jobs get what they leave. */
public final class PoolPlans {

    /** All that a service's plan rests on, apart from the pool and the other work. */
    private record Asked(Workload workload, ServiceKind.Context context) {}

    private final Kinds kinds;
    private final Design design;
    private final Pool pool;
    private final int gpus;
    private final List<Asked> asked = new ArrayList<>();
    private final Map<String, List<String>> servicesByJob = new HashMap<>();
    private final Map<String, Workload> jobs = new TreeMap<>();
    private final PlannedTimes times;
    private final Map<String, Integer> leftByServices = new HashMap<>();
    private final Map<String, Integer> leftByJob = new HashMap<>();
    private final Map<String, Plan> plans = new HashMap<>();
    /** The services' plans for the time in which they leave most to the jobs. The jobs' GPUs follow from these. */
    private final Map<String, Service> besideJobs = new HashMap<>();
    /** Whether the services have more GPUs before or after some job. */
    private boolean dividedOverTime;

    /**
     * Work that is asked the same as in {@code earlier} keeps its plan.
     *
     * @param seen when a timeline has shown some jobs to hold their GPUs, by id
     */
    PoolPlans(
            Kinds kinds,
            Design design,
            Pool pool,
            RequestFlow requests,
            Map<String, Span> seen,
            @Nullable PoolPlans earlier) {
        times = new PlannedTimes(kinds, design, pool, seen);
        this.kinds = kinds;
        this.design = design;
        this.pool = pool;
        gpus = (int) pool.workers().value();
        Map<String, Workload> services = new TreeMap<>();
        design.workloadsOn(pool.id())
                .forEach(workload ->
                        (kinds.of(workload) instanceof ServiceKind ? services : jobs).put(workload.id(), workload));
        jobs.forEach((id, job) -> servicesByJob.put(
                id,
                services.values().stream()
                        .filter(service -> times.overlap(job, service))
                        .map(Workload::id)
                        .toList()));
        boolean shared = services.size() > 1 || hasJobsBesideServices();
        services.values()
                .forEach(service -> asked.add(new Asked(
                        service,
                        new ServiceKind.Context(
                                requests.of(service).orElse(null),
                                overflows(service),
                                shared,
                                design.horizonHours()))));
        PoolPlans known = earlier != null && earlier.pool.equals(pool) ? earlier : null;
        DivisionOverTime division = null;
        if (known != null
                && known.asked.equals(asked)
                && (!shared
                        || (known.jobs.equals(jobs)
                                && known.servicesByJob.equals(servicesByJob)
                                && known.seen().equals(seen)))) {
            besideJobs.putAll(known.besideJobs);
            dividedOverTime = known.dividedOverTime;
            services.keySet().forEach(id -> plans.put(id, known.plan(id)));
        } else if (!services.isEmpty()) {
            division = divide();
            plans.putAll(besideJobs);
        }
        jobs.forEach((id, job) -> leftByServices.put(id, leftWhileItRuns(job)));
        leftByJob.putAll(leftByServices);
        List<Workload> mixes = jobs.values().stream().filter(times::isMix).toList();
        if (!mixes.isEmpty()) {
            QueueShares.divide(
                    mixes,
                    jobs.values().stream()
                            .filter(job -> !times.isMix(job) && mixes.stream().anyMatch(mix -> times.overlap(job, mix)))
                            .toList(),
                    leftByJob);
        }
        jobs.forEach((id, job) -> {
            int left = leftFor(id);
            plans.put(
                    id,
                    known != null && job.equals(known.jobs.get(id)) && known.leftFor(id) == left
                            ? known.plan(id)
                            : times.planned(job, left));
        });
        if (division != null && hasJobsBesideServices()) {
            returnFreeGpus(division);
        }
    }

    /** For a design that is only being tried. It plans the work, and simulates nothing. */
    public static PoolPlans of(Kinds kinds, Design design, String pool) {
        return of(kinds, design, pool, Map.of());
    }

    /** The same, where jobs that were seen to outlast their plans in {@code original} are taken to do so again. */
    public static PoolPlans of(Topology original, Design design, String pool) {
        return of(original.kinds(), design, pool, original.seenSpans());
    }

    private static PoolPlans of(Kinds kinds, Design design, String pool, Map<String, Span> seen) {
        return new PoolPlans(
                kinds, design, (Pool) kinds.resource(design, pool).role(), new RequestFlow(kinds, design), seen, null);
    }

    Map<String, Span> seen() {
        return times.seen();
    }

    public Pool pool() {
        return pool;
    }

    public Plan plan(String workload) {
        return Objects.requireNonNull(plans.get(workload), workload);
    }

    /** The same, but for a service as if the jobs never ended. It holds no more GPUs than that in any timeline. */
    public Plan leastPlan(String workload) {
        return besideJobs.containsKey(workload) ? besideJobs(workload) : plan(workload);
    }

    private Service besideJobs(String service) {
        return Objects.requireNonNull(besideJobs.get(service), service);
    }

    /** The GPUs, or on a CPU size the VMs, that the services leave while this work runs. All, for a service. */
    public int leftFor(String workload) {
        return leftByJob.getOrDefault(workload, gpus);
    }

    /** The ids of the services that were planned to run at the same time as a job. */
    public List<String> servicesBeside(String job) {
        return servicesByJob.getOrDefault(job, List.of());
    }

    /** Whether it is a service that gets too few replicas, or a job that asks for more than is left. */
    public boolean isShort(String workload) {
        return plan(workload) instanceof Service service
                ? service.layout().crowded()
                : leastFor(design.workload(workload)) > leftFor(workload)
                        || (plan(workload) instanceof JobMix mix && !mix.fits());
    }

    /** Whether the GPUs that a job gets depend on when it ends, since the services beside it scale with a growing load. */
    private boolean dependsOnItsEnd(String job) {
        for (String service : servicesBeside(job)) {
            if (besideJobs(service).changesByMonth()) {
                return !times.lastsToHorizon(design.workload(job));
            }
        }
        return false;
    }

    /** The fewest GPUs that a job could get, however late it ended. */
    public int fewestLeftFor(String job) {
        Workload workload = design.workload(job);
        if (!dependsOnItsEnd(job)) {
            return leftFor(job);
        }
        // Job mixes take a share of what the services leave, so any number is possible.
        return jobs.values().stream().anyMatch(times::isMix)
                ? 0
                : Math.min(leftFor(job), leftUntil(workload, design.horizonHours()));
    }

    /** Whether the pool must be divided again, if a job holds its GPUs for this span. */
    public boolean isMistimed(String id, Span held) {
        Workload job = jobs.get(id);
        Span seen = times.seen().get(id);
        if (job == null || (seen != null && seen.joined(held).equals(seen))) {
            return false;
        }
        return (dividedOverTime && !times.lastsToHorizon(job))
                || (dependsOnItsEnd(id) && leftUntil(job, held.to()) < leftByServices.getOrDefault(id, gpus));
    }

    /** The most GPUs that these services hold in any one hour of a span in which jobs run. */
    public double mostHeldBy(List<String> services, Span span) {
        if (services.isEmpty()) {
            return 0;
        }
        if (services.size() == 1 && !besideJobs(services.get(0)).changesByMonth()) {
            return besideJobs(services.get(0)).gpus();
        }
        // A load that grows or shrinks steadily is highest at one end of the span.
        double most = 0;
        for (double end : new double[] {span.from(), span.to()}) {
            double[] held = new double[WeekShape.HOURS];
            for (String id : services) {
                double[] own = besideJobs(id)
                        .weeks()
                        .week((int) (end / Span.HOURS_A_MONTH))
                        .gpus();
                Arrays.setAll(held, hour -> held[hour] + own[hour]);
            }
            most = Math.max(most, Arrays.stream(held).max().orElseThrow());
        }
        return most;
    }

    /** On fewer GPUs a job runs for longer, and may then meet a higher peak, so this repeats until it settles. */
    private int leftWhileItRuns(Workload job) {
        if (!dependsOnItsEnd(job.id())) {
            return leftUntil(job, design.horizonHours());
        }
        int left = leftUntil(job, times.seenEnd(job));
        while (true) {
            int atItsEnd = leftUntil(job, times.plannedEnd(job, left));
            if (atItsEnd >= left) {
                return left;
            }
            left = atItsEnd;
        }
    }

    private int leftUntil(Workload job, double end) {
        double held = mostHeldBy(
                servicesBeside(job.id()),
                new Span(PlannedTimes.startOf(job), Math.max(PlannedTimes.startOf(job), end)));
        return Math.max(0, gpus - (int) Rounding.up(held));
    }

    private DivisionOverTime divide() {
        Map<String, ServiceSizing> sizings = new LinkedHashMap<>();
        asked.forEach(each -> sizings.put(
                each.workload().id(),
                ((ServiceKind) kinds.of(each.workload())).sizing(each.workload(), pool, each.context())));
        // A job can use the GPUs of the services that run only before or after it.
        OptionalInt forJobs = jobs.values().stream()
                .filter(job -> !servicesBeside(job.id()).isEmpty())
                .mapToInt(job -> Math.max(
                        0,
                        leastFor(job)
                                - (int) sizings.entrySet().stream()
                                        .filter(service ->
                                                !servicesBeside(job.id()).contains(service.getKey()))
                                        .mapToDouble(
                                                service -> service.getValue().needed()
                                                        * service.getValue().gpusEach())
                                        .sum()))
                .max();
        List<ServiceSizing> services = List.copyOf(sizings.values());
        List<Service> divided = planServices(services, forJobs);
        int setAside = forJobs.orElse(0);
        // Services that scale with a growing load may leave the jobs enough without being limited.
        if (setAside > 0
                && jobs.keySet().stream().anyMatch(this::dependsOnItsEnd)
                && divided.stream()
                        .anyMatch(service ->
                                service.layout().allowed() < service.layout().wanted())) {
            List<Service> unlimited = planServices(services, OptionalInt.of(0));
            if (jobs.values().stream().allMatch(job -> leftWhileItRuns(job) >= leastFor(job))) {
                return new DivisionOverTime(services, unlimited, gpus, 0, design.horizonHours());
            }
            putEach(divided, besideJobs);
        }
        return new DivisionOverTime(services, divided, gpus, setAside, design.horizonHours());
    }

    private List<Service> planServices(List<ServiceSizing> sizings, OptionalInt forJobs) {
        List<Service> services = PoolDivision.among(sizings, gpus, forJobs);
        putEach(services, besideJobs);
        return services;
    }

    private void putEach(List<Service> services, Map<String, ? super Service> byId) {
        IntStream.range(0, asked.size())
                .forEach(index -> byId.put(asked.get(index).workload().id(), services.get(index)));
    }

    /** Gives the services the GPUs of the jobs that have ended or have yet to start. */
    private void returnFreeGpus(DivisionOverTime division) {
        List<Workload> lasting =
                jobs.values().stream().filter(times::lastsToHorizon).toList();
        dividedOverTime = lasting.size() < jobs.size()
                && division.gainsWithOnly(lasting.stream().map(this::holdOf).toList());
        if (dividedOverTime) {
            putEach(
                    division.plans(
                            jobs.values().stream().map(this::holdOf).toList(),
                            asked.stream()
                                    .map(each -> openingOf(each.workload()))
                                    .toList()),
                    plans);
        }
    }

    private DivisionOverTime.Hold holdOf(Workload job) {
        return new DivisionOverTime.Hold(
                times.spanOf(job, leftFor(job.id())),
                job.find(Workload.GPUS)
                        .map(named -> Math.min(gpus, named.intValue()))
                        .orElse(gpus));
    }

    private double openingOf(Workload service) {
        return jobs.values().stream()
                .filter(job -> times.waitsForEndOf(service, job))
                .mapToDouble(job -> holdOf(job).span().to())
                .reduce(PlannedTimes.startOf(service), Math::max);
    }

    private int leastFor(Workload job) {
        return job.find(Workload.GPUS)
                .map(Double::intValue)
                .orElseGet(() -> kinds.of(job) instanceof QueueKind mix ? mix.largestJob(job) : 1);
    }

    private boolean hasJobsBesideServices() {
        return servicesByJob.values().stream().anyMatch(services -> !services.isEmpty());
    }

    private boolean overflows(Workload service) {
        return design.linksAt(pool.id()).stream()
                .anyMatch(link ->
                        link.kind() == LinkKind.OVERFLOW && link.from().equals(pool.id()) && link.serves(service.id()));
    }
}
