package feedline.analysis.sharing;

import feedline.kind.ServiceSizing;
import feedline.kind.role.Service;
import feedline.kind.role.ServiceWeeks;
import feedline.quantity.Format;
import feedline.quantity.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Divides a pool again whenever a job starts or ends, so that the services have the GPUs that no job holds.
 *
 * @param besideJobs the services' plans while {@code setAside} GPUs are kept for jobs, which is the most that ever are
 */
public record DivisionOverTime(
        List<ServiceSizing> services, List<Service> besideJobs, int gpus, int setAside, double horizon) {

    /** A job's GPUs, from the start of its first run to the end of its last. */
    public record Hold(Span span, int gpus) {}

    /** A service's plan for some periods, with the load on each of its GPUs in their busiest hour. */
    private record Part(Service plan, List<Span> periods, double loadPerGpu) {}

    /** Whether any service would get more if only these jobs ran. */
    public boolean gainsWithOnly(List<Hold> running) {
        OptionalInt forJobs = forJobs(running);
        boolean takeSpare = forJobs.isEmpty() && services.stream().noneMatch(ServiceSizing::scales);
        if (forJobs.equals(OptionalInt.of(setAside)) || indices().noneMatch(index -> hasUseForMore(index, takeSpare))) {
            return false;
        }
        List<Service> plans = PoolDivision.among(services, gpus, forJobs);
        return indices().anyMatch(index -> mostGpus(plans.get(index)) > mostGpus(besideJobs.get(index)));
    }

    private boolean hasUseForMore(int index, boolean takeSpare) {
        Service.Replicas layout = besideJobs.get(index).layout();
        return layout.gpusEach() < 1
                || layout.allowed() < (takeSpare ? services.get(index).most() : layout.wanted());
    }

    /**
     * The services' plans, in their order. Each is judged in the period in which its replicas are most heavily loaded.
     *
     * @param openings the hour at which each service opens
     */
    public List<Service> plans(List<Hold> holds, List<Double> openings) {
        List<List<Part>> parts =
                indices().<List<Part>>mapToObj(index -> new ArrayList<>()).toList();
        periods(holds).forEach((forJobs, periods) -> {
            double from = periods.get(0).from();
            double to = periods.get(periods.size() - 1).to();
            List<ServiceSizing> judged = indices()
                    .mapToObj(index -> services.get(index).judgedIn(new Span(Math.max(from, openings.get(index)), to)))
                    .toList();
            List<Service> plans = PoolDivision.among(judged, gpus, forJobs);
            indices()
                    .forEach(index -> parts.get(index)
                            .add(new Part(
                                    plans.get(index),
                                    periods,
                                    to <= openings.get(index)
                                            ? -1
                                            : judged.get(index).judgedLoad() / mostGpus(plans.get(index)))));
        });
        return parts.stream().map(DivisionOverTime::joined).toList();
    }

    /** The periods of the horizon in order of time, grouped by the GPUs that are kept for jobs. */
    private Map<OptionalInt, List<Span>> periods(List<Hold> holds) {
        double[] changes = DoubleStream.concat(
                        DoubleStream.of(0, horizon),
                        holds.stream()
                                .flatMapToDouble(hold -> DoubleStream.of(
                                        hold.span().from(), hold.span().to())))
                .filter(hour -> hour <= horizon)
                .distinct()
                .sorted()
                .toArray();
        Map<OptionalInt, List<Span>> periods = new LinkedHashMap<>();
        for (int next = 1; next < changes.length; next++) {
            Span period = new Span(changes[next - 1], changes[next]);
            List<Hold> running = holds.stream()
                    .filter(hold -> hold.span().overlap(period) > 0)
                    .toList();
            periods.computeIfAbsent(forJobs(running), absent -> new ArrayList<>())
                    .add(period);
        }
        return periods;
    }

    private OptionalInt forJobs(List<Hold> running) {
        return running.isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(
                        Math.min(setAside, running.stream().mapToInt(Hold::gpus).sum()));
    }

    private static Service joined(List<Part> parts) {
        NavigableMap<Double, ServiceWeeks> weeks = new TreeMap<>();
        parts.forEach(part -> part.periods()
                .forEach(period -> weeks.put(period.from(), part.plan().weeks())));
        Service worst = parts.stream()
                .max(Comparator.comparingDouble(Part::loadPerGpu))
                .orElseThrow()
                .plan();
        int most = parts.stream().mapToInt(part -> part.plan().replicas()).max().orElseThrow();
        return worst.withWeeks(
                worst.weeks().changingTo(weeks),
                most > worst.replicas()
                        ? List.of(
                                "Its GPUs, load and latency at the peak are those of the time in which jobs share its pool. At other times it runs up to "
                                        + Format.count(most, "replica") + ".")
                        : List.of());
    }

    /** A service that scales does not run the replicas that it has no use for. */
    private static double mostGpus(Service plan) {
        Service.Replicas layout = plan.layout();
        return layout.gpusEach() * (plan.scales() ? Math.min(layout.allowed(), layout.wanted()) : layout.allowed());
    }

    private IntStream indices() {
        return IntStream.range(0, services.size());
    }
}
