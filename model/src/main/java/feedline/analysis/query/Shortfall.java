package feedline.analysis.query;

import feedline.analysis.Analysis;
import feedline.analysis.timeline.Run;
import feedline.analysis.timeline.WorkSchedule;
import feedline.analysis.topology.PoolPlans;
import feedline.analysis.topology.Work;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.quantity.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Work that its pool has too few GPUs for.
 *
 * @param services those that get fewer replicas than they need
 * @param jobs those that ask for more than the services leave
 * @param clashes jobs that were planned to end before a service opens, and do not
 */
public record Shortfall(List<Work> services, List<Work> jobs, List<Clash> clashes) {
    private static final double ROUNDING = 1e-6;

    public record Clash(WorkSchedule job, WorkSchedule service) {}

    /** For a pool that has work. */
    public static Shortfall of(Analysis analysis, Pool pool) {
        PoolPlans plans = analysis.topology().plans(pool.id());
        List<Work> lacking = analysis.topology().worksUsing(pool.id()).stream()
                .filter(work -> plans.isShort(work.id()))
                .toList();
        return new Shortfall(
                lacking.stream().filter(work -> work.plan() instanceof Service).toList(),
                lacking.stream()
                        .filter(work -> !(work.plan() instanceof Service))
                        .toList(),
                clashes(analysis.timeline().schedulesOn(pool.id()), plans));
    }

    public boolean isEmpty() {
        return services.isEmpty() && jobs.isEmpty() && clashes.isEmpty();
    }

    private static List<Clash> clashes(List<WorkSchedule> schedules, PoolPlans plans) {
        List<WorkSchedule> services = schedules.stream()
                .filter(schedule -> schedule.work().plan() instanceof Service)
                .toList();
        List<Clash> clashes = new ArrayList<>();
        for (WorkSchedule job : schedules) {
            if (services.isEmpty() || job.work().job().isEmpty()) {
                continue;
            }
            List<WorkSchedule> open = services.stream()
                    .filter(service -> service.span().overlap(job.span()) > ROUNDING)
                    .toList();
            List<WorkSchedule> unplanned = open.stream()
                    .filter(service -> !plans.servicesBeside(job.work().id())
                            .contains(service.work().id()))
                    .toList();
            if (!unplanned.isEmpty()
                    && mostHeldByJobs(schedules, job, unplanned)
                                    + plans.mostHeldBy(
                                            open.stream()
                                                    .map(service ->
                                                            service.work().id())
                                                    .toList(),
                                            job.span())
                            > plans.pool().workers().value() + ROUNDING) {
                unplanned.forEach(service -> clashes.add(new Clash(job, service)));
            }
        }
        return clashes;
    }

    /** The most that this job and those beside it hold at once, from the opening of the first of these services. */
    private static double mostHeldByJobs(List<WorkSchedule> schedules, WorkSchedule job, List<WorkSchedule> services) {
        double opens = services.stream()
                .mapToDouble(service -> service.span().from())
                .min()
                .orElseThrow();
        Span late = new Span(
                Math.max(opens, job.runs().get(0).billedFrom()), job.span().to());
        Map<Double, Double> changes = new TreeMap<>();
        for (WorkSchedule other : schedules) {
            for (Run run : other.runs()) {
                if (other.work().job().isPresent() && run.billed().overlap(late) > ROUNDING) {
                    changes.merge(
                            Math.max(run.billedFrom(), late.from()),
                            other.work().gpus(),
                            Double::sum);
                    changes.merge(run.span().to(), -other.work().gpus(), Double::sum);
                }
            }
        }
        double held = 0;
        double most = 0;
        for (double change : changes.values()) {
            held += change;
            most = Math.max(most, held);
        }
        return most;
    }
}
