package feedline.analysis.topology;

import feedline.design.Design;
import feedline.design.Workload;
import feedline.kind.Kinds;
import feedline.kind.QueueKind;
import feedline.kind.role.Job;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * When the work on a pool is expected to run. The pool has to be divided before a timeline can be simulated.
 *
 * @param seen when an earlier timeline showed some jobs to hold their GPUs, by id
 */
record PlannedTimes(Kinds kinds, Design design, Pool pool, Map<String, Span> seen) {

    static double startOf(Workload work) {
        return work.get(Workload.START).in(Unit.HOUR);
    }

    /** A job's plan, if the services leave it so many GPUs. */
    Plan planned(Workload job, int left) {
        return kinds.of(job).plan(job, Work.partOf(job, pool, left));
    }

    /** If it waits for nothing and loses no time. */
    double plannedEnd(Workload job, int left) {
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

    /** An hour that a job is known to reach. */
    double seenEnd(Workload job) {
        Span span = seen.get(job.id());
        return span == null ? startOf(job) : span.to();
    }

    /** When a job holds its GPUs. Work that goes on until the horizon has them throughout. */
    Span spanOf(Workload job, int left) {
        if (lastsToHorizon(job)) {
            return new Span(0, design.horizonHours());
        }
        Span span = seen.get(job.id());
        return span != null ? span : new Span(startOf(job), plannedEnd(job, left));
    }

    boolean lastsToHorizon(Workload job) {
        return recurs(job) && job.find(Workload.RUNS).isEmpty();
    }

    private boolean recurs(Workload job) {
        return job.find(Workload.EVERY).isPresent() || job.get(Workload.CONTINUOUS) || isMix(job);
    }

    boolean isMix(Workload workload) {
        return kinds.of(workload) instanceof QueueKind;
    }

    /** A job that should end before a service's start is assumed to do so. */
    boolean overlap(Workload job, Workload service) {
        double opens = startOf(service);
        boolean recurs = recurs(job);
        if (opens >= design.horizonHours() || (!recurs && follows(job, service))) {
            return false;
        }
        return recurs
                || (!follows(service, job)
                        && (opens == 0 || plannedEnd(job, (int) pool.workers().value()) > opens));
    }

    /** Whether a service opens only once this job has ended. */
    boolean waitsForEndOf(Workload service, Workload job) {
        return !recurs(job) && follows(service, job);
    }

    private boolean follows(Workload later, Workload earlier) {
        return Stream.iterate(
                        later.find(Workload.AFTER),
                        Optional::isPresent,
                        id -> id.map(design::workload).flatMap(each -> each.find(Workload.AFTER)))
                .anyMatch(Optional.of(earlier.id())::equals);
    }
}
