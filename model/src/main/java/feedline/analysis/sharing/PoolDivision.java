package feedline.analysis.sharing;

import feedline.kind.ServiceSizing;
import feedline.kind.role.Service;
import feedline.kind.role.WeekShape;
import feedline.quantity.Bisection;
import feedline.quantity.Rounding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Divides a pool's GPUs among services, each of which gets whole replicas. */
public final class PoolDivision {
    private static final int HALVINGS = 30;

    private final List<ServiceSizing> services;
    private final double gpus;
    private final int[] counts;
    private int @Nullable [][] weeks;

    private PoolDivision(List<ServiceSizing> services, double gpus) {
        this.services = services;
        this.gpus = gpus;
        counts = services.stream().mapToInt(ServiceSizing::needed).toArray();
    }

    /**
     * The services' plans, in their order. Each gets what it needs, and then its headroom. Small ones share GPUs if they
     * are set to, or if that is the only way to fit.
     *
     * @param forJobs the GPUs to leave if they can; nothing if no job runs beside them, when they take what is spare
     */
    public static List<Service> among(List<ServiceSizing> services, int gpus, OptionalInt forJobs) {
        // Where a service scales, spare VMs stay off.
        boolean takeSpare = forJobs.isEmpty() && services.stream().noneMatch(ServiceSizing::scales);
        return Colocation.plans(services, others -> divided(others, gpus, forJobs, takeSpare))
                .orElseGet(() -> divided(services, gpus, forJobs, takeSpare));
    }

    private static List<Service> divided(
            List<ServiceSizing> services, int gpus, OptionalInt forJobs, boolean takeSpare) {
        if (services.size() == 1
                && forJobs.isEmpty()
                && (takeSpare || services.get(0).scales())) {
            return List.of(services.get(0).on(services.get(0).most(), false));
        }
        return within(services, gpus - forJobs.orElse(0), takeSpare)
                .or(() -> forJobs.orElse(0) == 0 ? Optional.empty() : within(services, gpus, false))
                .orElseGet(() -> new PoolDivision(services, gpus).rationed());
    }

    private static Optional<List<Service>> within(List<ServiceSizing> services, int gpus, boolean takeSpare) {
        return new PoolDivision(services, gpus).byNeed(takeSpare).or(() -> sharingGpus(services, gpus, takeSpare));
    }

    private static Optional<List<Service>> sharingGpus(List<ServiceSizing> services, int gpus, boolean takeSpare) {
        double[] least = services.stream()
                .mapToDouble(service -> service.leastShare().orElse(0))
                .toArray();
        List<ServiceSizing> large = IntStream.range(0, least.length)
                .filter(index -> least[index] == 0)
                .mapToObj(services::get)
                .toList();
        double wanted = large.stream()
                .mapToDouble(service -> service.wanted() * service.gpusEach())
                .sum();
        SharedGpus shared = SharedGpus.packing(least, (int) Math.max(0, gpus - wanted));
        return new PoolDivision(large, gpus - shared.count()).byNeed(takeSpare).map(plans -> {
            List<Service> all = new ArrayList<>(plans);
            for (int index = 0; index < least.length; index++) {
                if (least[index] > 0) {
                    double share = shared.shares().get(index);
                    all.add(index, (share < 1 ? services.get(index).sharing(share) : services.get(index)).on(1, false));
                }
            }
            return all;
        });
    }

    private Optional<List<Service>> byNeed(boolean takeSpare) {
        if (IntStream.range(0, counts.length)
                        .anyMatch(index -> counts[index] > services.get(index).most())
                || !fitsEachHour(counts)) {
            return Optional.empty();
        }
        grow(ServiceSizing::wanted, this::fitsEachHour);
        if (takeSpare) {
            grow(ServiceSizing::most, this::fitsAtOnce);
        }
        return Optional.of(plans(false));
    }

    /** One replica each as far as that goes, and the rest in proportion to need. */
    private List<Service> rationed() {
        Arrays.fill(counts, 0);
        grow(service -> 1, this::fitsEachHour);
        grow(ServiceSizing::needed, this::fitsEachHour);
        return plans(services.size() > 1);
    }

    private List<Service> plans(boolean oversubscribed) {
        return IntStream.range(0, counts.length)
                .mapToObj(index -> services.get(index)
                        .on(
                                counts[index],
                                oversubscribed
                                        && counts[index] < services.get(index).needed()))
                .toList();
    }

    /** Raises every count by the same share of its goal, and then each in turn as far as it goes. */
    private void grow(ToIntFunction<ServiceSizing> goal, Predicate<int[]> fits) {
        int[] goals = IntStream.range(0, counts.length)
                .map(index -> Math.max(
                        counts[index], Math.min(services.get(index).most(), goal.applyAsInt(services.get(index)))))
                .toArray();
        if (fits.test(goals)) {
            System.arraycopy(goals, 0, counts, 0, counts.length);
            return;
        }
        int[] weights = services.stream().mapToInt(ServiceSizing::wanted).toArray();
        DoubleFunction<int[]> scaled = times -> IntStream.range(0, counts.length)
                .map(index -> Math.max(counts[index], (int) Math.min(goals[index], times * weights[index])))
                .toArray();
        double times = Bisection.lastPassing(
                0, Arrays.stream(goals).max().orElse(0), HALVINGS, factor -> fits.test(scaled.apply(factor)));
        System.arraycopy(scaled.apply(times), 0, counts, 0, counts.length);
        List<Integer> tightestFirst = IntStream.range(0, counts.length)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> (double) counts[index] / weights[index]))
                .toList();
        for (int index : tightestFirst) {
            counts[index] = Bisection.first(counts[index], goals[index], count -> {
                int[] more = counts.clone();
                more[index] = count + 1;
                return !fits.test(more);
            });
        }
    }

    private boolean fitsAtOnce(int[] replicas) {
        double held = 0;
        for (int index = 0; index < replicas.length; index++) {
            held += replicas[index] * services.get(index).gpusEach();
        }
        return held <= gpus + Rounding.TOLERANCE;
    }

    /** A service that is closed or scaled down lends its GPUs to the others. */
    private boolean fitsEachHour(int[] replicas) {
        if (fitsAtOnce(replicas)) {
            return true;
        }
        if (weeks == null) {
            weeks = services.stream().map(ServiceSizing::busiestWeek).toArray(int[][]::new);
        }
        int[] running = new int[replicas.length];
        for (int hour = 0; hour < WeekShape.HOURS; hour++) {
            for (int index = 0; index < replicas.length; index++) {
                running[index] = Math.min(replicas[index], weeks[index][hour]);
            }
            if (!fitsAtOnce(running)) {
                return false;
            }
        }
        return true;
    }
}
