package feedline.analysis.topology;

import feedline.analysis.sharing.PoolDivision;
import feedline.analysis.sharing.QueueShares;
import feedline.design.Design;
import feedline.design.LinkKind;
import feedline.design.Workload;
import feedline.kind.Kinds;
import feedline.kind.QueueKind;
import feedline.kind.ServiceKind;
import feedline.kind.ServiceSizing;
import feedline.kind.role.Job;
import feedline.kind.role.JobMix;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.WeekShape;
import feedline.quantity.Rounding;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    private final Map<String, Double> overruns;
    private final Map<String, Integer> leftByServices = new HashMap<>();
    private final Map<String, Integer> leftByJob = new HashMap<>();
    private final Map<String, Plan> plans = new HashMap<>();

    /**
     * Work that is asked the same as in {@code earlier} keeps its plan.
     *
     * @param overruns the hours until which a timeline has shown some jobs to run, by id
     */
    PoolPlans(
            Kinds kinds,
            Design design,
            Pool pool,
            RequestFlow requests,
            Map<String, Double> overruns,
            @Nullable PoolPlans earlier) {
        this.overruns = overruns;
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
                        .filter(service -> overlap(job, service))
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
        if (known != null
                && known.asked.equals(asked)
                && (!shared
                        || (known.jobs.equals(jobs)
                                && known.servicesByJob.equals(servicesByJob)
                                && known.overruns.equals(overruns)))) {
            services.keySet().forEach(id -> plans.put(id, known.plan(id)));
        } else if (!services.isEmpty()) {
            divide();
        }
        jobs.forEach((id, job) -> leftByServices.put(id, leftWhileItRuns(job)));
        leftByJob.putAll(leftByServices);
        List<Workload> mixes = jobs.values().stream().filter(this::isMix).toList();
        if (!mixes.isEmpty()) {
            QueueShares.divide(
                    mixes,
                    jobs.values().stream()
                            .filter(job -> !isMix(job) && mixes.stream().anyMatch(mix -> overlap(job, mix)))
                            .toList(),
                    leftByJob);
        }
        jobs.forEach((id, job) -> {
            int left = leftFor(id);
            plans.put(
                    id,
                    known != null && job.equals(known.jobs.get(id)) && known.leftFor(id) == left
                            ? known.plan(id)
                            : planned(job, left));
        });
    }

    /** For a design that is only being tried. It plans the work, and simulates nothing. */
    public static PoolPlans of(Kinds kinds, Design design, String pool) {
        return of(kinds, design, pool, Map.of());
    }

    /** The same, where jobs that were seen to outlast their plans in {@code original} are taken to do so again. */
    public static PoolPlans of(Topology original, Design design, String pool) {
        return of(original.kinds(), design, pool, original.overruns());
    }

    private static PoolPlans of(Kinds kinds, Design design, String pool, Map<String, Double> overruns) {
        return new PoolPlans(
                kinds,
                design,
                (Pool) kinds.resource(design, pool).role(),
                new RequestFlow(kinds, design),
                overruns,
                null);
    }

    public Pool pool() {
        return pool;
    }

    public Plan plan(String workload) {
        return Objects.requireNonNull(plans.get(workload), workload);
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
    public boolean dependsOnItsEnd(String job) {
        for (String service : servicesBeside(job)) {
            if (((Service) plan(service)).changesByMonth()) {
                return !lastsToHorizon(design.workload(job));
            }
        }
        return false;
    }

    /** Whether a job that ends at this hour would meet services that hold more GPUs than its plan allows for. */
    public boolean outlastsItsPlan(String job, double end) {
        return dependsOnItsEnd(job)
                && end > overruns.getOrDefault(job, 0.0)
                && leftUntil(design.workload(job), end) < leftByServices.getOrDefault(job, gpus);
    }

    /** The most GPUs that these services hold in any one hour of a span. */
    public double mostHeldBy(List<String> services, Span span) {
        if (services.isEmpty()) {
            return 0;
        }
        if (services.size() == 1 && plan(services.get(0)) instanceof Service only && !only.changesByMonth()) {
            return only.gpus();
        }
        // A load that grows or shrinks steadily is highest at one end of the span.
        double most = 0;
        for (double end : new double[] {span.from(), span.to()}) {
            double[] held = new double[WeekShape.HOURS];
            for (String id : services) {
                double[] own = ((Service) plan(id))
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
        int left = leftUntil(job, overruns.getOrDefault(job.id(), startOf(job)));
        while (true) {
            int atItsEnd = leftUntil(job, plannedEnd(job, left));
            if (atItsEnd >= left) {
                return left;
            }
            left = atItsEnd;
        }
    }

    private int leftUntil(Workload job, double end) {
        double held = mostHeldBy(servicesBeside(job.id()), new Span(startOf(job), Math.max(startOf(job), end)));
        return Math.max(0, gpus - (int) Rounding.up(held));
    }

    /** If it waits for nothing and loses no time. */
    private double plannedEnd(Workload job, int left) {
        if (!(planned(job, left) instanceof Job plan)) {
            return Double.POSITIVE_INFINITY;
        }
        double run = plan.seconds().value() / Unit.HOUR.size();
        double period =
                job.find(Workload.EVERY).map(every -> every.in(Unit.HOUR)).orElse(0.0);
        return startOf(job)
                + run
                + Math.max(run, period) * (job.find(Workload.RUNS).orElse(1.0) - 1);
    }

    private static double startOf(Workload work) {
        return work.get(Workload.START).in(Unit.HOUR);
    }

    private boolean lastsToHorizon(Workload job) {
        return recurs(job) && job.find(Workload.RUNS).isEmpty();
    }

    private boolean recurs(Workload job) {
        return job.find(Workload.EVERY).isPresent() || job.get(Workload.CONTINUOUS) || isMix(job);
    }

    private Plan planned(Workload job, int left) {
        return kinds.of(job).plan(job, Work.partOf(job, pool, left));
    }

    private void divide() {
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
        planServices(services, forJobs);
        // GPUs that are set aside are lost to the services for good, and a job may end before they need them.
        if (forJobs.orElse(0) > 0
                && jobs.keySet().stream().anyMatch(this::dependsOnItsEnd)
                && sizings.keySet().stream().anyMatch(this::lacksHeadroom)) {
            Map<String, Plan> withGpusSetAside = Map.copyOf(plans);
            planServices(services, OptionalInt.of(0));
            if (jobs.values().stream().anyMatch(job -> leftWhileItRuns(job) < leastFor(job))) {
                plans.putAll(withGpusSetAside);
            }
        }
    }

    private void planServices(List<ServiceSizing> sizings, OptionalInt forJobs) {
        List<Service> services = PoolDivision.among(sizings, gpus, forJobs);
        IntStream.range(0, asked.size())
                .forEach(index -> plans.put(asked.get(index).workload().id(), services.get(index)));
    }

    private boolean lacksHeadroom(String service) {
        Service.Replicas layout = ((Service) plan(service)).layout();
        return layout.allowed() < layout.wanted();
    }

    private int leastFor(Workload job) {
        return job.find(Workload.GPUS)
                .map(Double::intValue)
                .orElseGet(() -> kinds.of(job) instanceof QueueKind mix ? mix.largestJob(job) : 1);
    }

    private boolean isMix(Workload workload) {
        return kinds.of(workload) instanceof QueueKind;
    }

    private boolean hasJobsBesideServices() {
        return servicesByJob.values().stream().anyMatch(services -> !services.isEmpty());
    }

    private boolean overflows(Workload service) {
        return design.linksAt(pool.id()).stream()
                .anyMatch(link ->
                        link.kind() == LinkKind.OVERFLOW && link.from().equals(pool.id()) && link.serves(service.id()));
    }

    /** The timeline comes later, so a job that should end before a service's start is taken at its word. */
    private boolean overlap(Workload job, Workload service) {
        double opens = startOf(service);
        boolean recurs = recurs(job);
        if (opens >= design.horizonHours() || (!recurs && follows(job, service))) {
            return false;
        }
        return recurs || (!follows(service, job) && (opens == 0 || plannedEnd(job, gpus) > opens));
    }

    private boolean follows(Workload later, Workload earlier) {
        return Stream.iterate(
                        later.find(Workload.AFTER),
                        Optional::isPresent,
                        id -> id.map(design::workload).flatMap(each -> each.find(Workload.AFTER)))
                .anyMatch(Optional.of(earlier.id())::equals);
    }
}
