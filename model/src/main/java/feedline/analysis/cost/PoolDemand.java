package feedline.analysis.cost;

import feedline.analysis.timeline.EvictionWait;
import feedline.analysis.timeline.WorkSchedule;
import feedline.kind.VmLoad;
import feedline.kind.role.JobMix;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.ServiceWeeks;
import feedline.quantity.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;

/** Adds up the GPUs that a pool's work holds at each hour, and rounds them up to VMs. On a CPU size it counts VMs. */
final class PoolDemand {
    private static final double NOISE = 1e-6;

    /** With more changes than this, the hours of each month are counted together. */
    private static final int MOST_CHANGES = 2000;

    /** Work that runs on for a century has all its later hours in this month. */
    private static final int LAST_MONTH = 1200;

    private record Step(double hour, double gpus) {}

    private final Pool pool;
    private final double gpusPerVm;
    private final List<Step> steps = new ArrayList<>();
    /** Services and job mixes, which hold some GPUs for some of the time. */
    private final List<WorkSchedule> lasting = new ArrayList<>();

    private final List<Span> held = new ArrayList<>();
    private double missingVmHours;
    /** The GPUs of work that comes and goes until the horizon. No service can use them, so none keeps them up. */
    private double setAside;

    PoolDemand(Pool pool) {
        this.pool = pool;
        gpusPerVm = Math.max(1, pool.size().gpuCount());
    }

    void add(WorkSchedule schedule) {
        if (schedule.work().plan() instanceof JobMix mix) {
            setAside += mix.gpus();
        } else if (schedule.work().recursToHorizon()) {
            setAside += schedule.work().gpus();
        }
        if (schedule.work().job().isEmpty()) {
            lasting.add(schedule);
            steps.add(new Step(schedule.span().from(), 0));
            steps.add(new Step(schedule.span().to(), 0));
            if (schedule.work().plan() instanceof Service service) {
                service.weeks().changes().forEach(hour -> steps.add(new Step(hour, 0)));
            }
        } else {
            schedule.runs().forEach(run -> hold(run.billed(), schedule.work().gpus()));
            missingVmHours += schedule.hours() * EvictionWait.missingVms(schedule.work());
        }
    }

    void holdVms(Span span, int vms) {
        hold(span, vms * gpusPerVm);
    }

    private void hold(Span span, double gpus) {
        steps.add(new Step(span.from(), gpus));
        steps.add(new Step(span.to(), -gpus));
        held.add(span);
    }

    VmLoad load() {
        steps.sort(Comparator.comparingDouble(Step::hour));
        // Evicted VMs that wait to be replaced are not billed.
        double missing = missingVmHours > 0 ? missingVmHours / Span.hoursCoveredBy(held) : 0;
        List<VmLoad.Period> periods = new ArrayList<>();
        double gpus = 0;
        for (int step = 0; step + 1 < steps.size(); step++) {
            gpus += steps.get(step).gpus();
            Span span = new Span(steps.get(step).hour(), steps.get(step + 1).hour());
            if (span.hours() <= 0) {
                continue;
            }
            double absent = gpus > NOISE ? missing : 0;
            List<Plan> open = lasting.stream()
                    .filter(schedule -> schedule.span().overlap(span) > 0)
                    .map(schedule -> schedule.work().plan())
                    .toList();
            if (open.isEmpty()) {
                append(periods, span, gpus > NOISE ? List.of(new VmLoad.Level(vmsFor(gpus) - absent, 1)) : List.of());
            } else {
                addMonths(periods, span, open, gpus, absent);
            }
        }
        return new VmLoad(periods.size() > MOST_CHANGES ? monthly(periods) : periods);
    }

    private void addMonths(List<VmLoad.Period> periods, Span span, List<Plan> open, double jobGpus, double absent) {
        List<Service> services = new ArrayList<>();
        Map<Double, Double> others = Map.of(jobGpus, 1.0);
        for (Plan plan : open) {
            if (plan instanceof Service service) {
                services.add(service);
            } else if (plan instanceof JobMix mix) {
                others = together(others, sharesOf(mix), DoubleUnaryOperator.identity());
            }
        }
        List<VmLoad.Level> levels = null;
        for (Span part : byMonth(span)) {
            int month = monthOf(part);
            if (levels == null
                    || services.stream()
                            .anyMatch(service -> service.weeks().at(span.from()).rescalesIn(month))) {
                Map<Double, Double> serving = services.isEmpty()
                        ? Map.of(0.0, 1.0)
                        : ServiceWeeks.hoursAtEachLevel(services, pool, setAside, part.from());
                Map<Double, Double> byVms = together(others, serving, this::vmsFor);
                levels = byVms.entrySet().stream()
                        .filter(level -> level.getKey() > 0)
                        .map(level ->
                                new VmLoad.Level(level.getKey() - absent, byVms.size() == 1 ? 1 : level.getValue()))
                        .toList();
            }
            append(periods, part, levels);
        }
    }

    private static Map<Double, Double> sharesOf(JobMix mix) {
        Map<Double, Double> shares = new TreeMap<>();
        for (int gpus = 0; gpus < mix.shareAtGpus().size(); gpus++) {
            if (mix.shareAtGpus().get(gpus) > 0) {
                shares.put((double) gpus, mix.shareAtGpus().get(gpus));
            }
        }
        return shares;
    }

    /** The share of the time at each sum of two loads, which are taken to be independent. */
    private static Map<Double, Double> together(
            Map<Double, Double> one, Map<Double, Double> other, DoubleUnaryOperator counted) {
        Map<Double, Double> sums = new TreeMap<>();
        one.forEach((gpus, share) -> other.forEach(
                (more, itsShare) -> sums.merge(counted.applyAsDouble(gpus + more), share * itsShare, Double::sum)));
        return sums;
    }

    private int vmsFor(double gpus) {
        return (int) Math.min(pool.vms(), Math.ceil(gpus / gpusPerVm - NOISE));
    }

    /** A steady load that goes on unchanged stays one period. */
    private static void append(List<VmLoad.Period> periods, Span span, List<VmLoad.Level> levels) {
        if (levels.isEmpty()) {
            return;
        }
        VmLoad.Period last = periods.isEmpty() ? null : periods.get(periods.size() - 1);
        if (last != null
                && last.span().to() == span.from()
                && levels.get(0).share() == 1
                && last.levels().equals(levels)) {
            periods.set(periods.size() - 1, new VmLoad.Period(last.span().joined(span), levels));
        } else {
            periods.add(new VmLoad.Period(span, levels));
        }
    }

    private static List<VmLoad.Period> monthly(List<VmLoad.Period> periods) {
        List<VmLoad.Period> months = new ArrayList<>();
        Map<Double, Double> hoursByVms = new TreeMap<>();
        Span month = null;
        for (VmLoad.Period period : periods) {
            for (Span part : byMonth(period.span())) {
                if (month != null && monthOf(month) != monthOf(part)) {
                    months.add(periodOf(month, hoursByVms));
                    hoursByVms.clear();
                    month = null;
                }
                month = month == null ? part : month.joined(part);
                period.levels()
                        .forEach(level -> hoursByVms.merge(level.vms(), level.share() * part.hours(), Double::sum));
            }
        }
        if (month != null) {
            months.add(periodOf(month, hoursByVms));
        }
        return months;
    }

    private static VmLoad.Period periodOf(Span span, Map<Double, Double> hoursByVms) {
        return new VmLoad.Period(
                span,
                hoursByVms.entrySet().stream()
                        .map(level -> new VmLoad.Level(level.getKey(), level.getValue() / span.hours()))
                        .toList());
    }

    private static int monthOf(Span span) {
        return (int) Math.min(LAST_MONTH, span.from() / Span.HOURS_A_MONTH);
    }

    private static List<Span> byMonth(Span span) {
        List<Span> parts = new ArrayList<>(1);
        double from = span.from();
        for (int month = monthOf(span); from < span.to(); month++) {
            double to = month == LAST_MONTH
                    ? span.to()
                    : Math.min(span.to(), Span.month(month).to());
            parts.add(new Span(from, to));
            from = to;
        }
        return parts;
    }
}
