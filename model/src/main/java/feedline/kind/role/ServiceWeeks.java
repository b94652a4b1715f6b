package feedline.kind.role;

import feedline.quantity.Rounding;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A service over the horizon. Each month repeats one week, which is worked out when it is first asked for. */
public final class ServiceWeeks {
    /** A week with its means, over all its hours. */
    private record Month(
            ServiceWeek week,
            double offered,
            double served,
            double overflowed,
            double gpus,
            double busyGpus,
            double vms) {}

    /**
     * How the replicas take up the pool.
     *
     * @param gpusPerVm 1 on a CPU size
     * @param alone whether it pays for whole VMs, since no other work could use the rest of one
     * @param fixedVms the VMs that it keeps up whatever the load; 0 if they follow its replicas
     * @param lead the share of an hour by which a replica starts before it is needed
     * @param servedPerReplica the requests a second that keep one replica busy
     */
    public record Footprint(
            int gpusPerVm, boolean alone, double fixedVms, double lead, double servedPerReplica, double gpusEach) {
        double vms(double gpus) {
            if (gpus > 0 && fixedVms > 0) {
                return fixedVms;
            }
            return alone ? Rounding.up(gpus / gpusPerVm) : gpus / gpusPerVm;
        }
    }

    private final IntFunction<ServiceWeek> weekOf;
    private final Footprint footprint;
    // Threads that race to fill a month store equal, immutable values.
    private final @Nullable Month[] months;

    /** From each hour at which its share of the pool changes to the weeks that then hold; empty if it never does. */
    private final NavigableMap<Double, ServiceWeeks> periods;

    /** Later months repeat the last of {@code distinctMonths}. */
    public ServiceWeeks(IntFunction<ServiceWeek> weekOf, int distinctMonths, Footprint footprint) {
        this(weekOf, distinctMonths, footprint, Collections.emptyNavigableMap());
    }

    private ServiceWeeks(
            IntFunction<ServiceWeek> weekOf,
            int distinctMonths,
            Footprint footprint,
            NavigableMap<Double, ServiceWeeks> periods) {
        this.periods = periods;
        this.weekOf = weekOf;
        this.footprint = footprint;
        months = new Month[distinctMonths];
    }

    /** The same service, with these weeks from each of these hours. The first hour is 0. */
    public ServiceWeeks changingTo(NavigableMap<Double, ServiceWeeks> fromHours) {
        return new ServiceWeeks(weekOf, months.length, footprint, fromHours);
    }

    /** The hours at which its share of the pool changes. */
    public Set<Double> changes() {
        return periods.keySet();
    }

    /** The weeks that hold at an hour. */
    public ServiceWeeks at(double hour) {
        return periods.isEmpty()
                ? this
                : Objects.requireNonNull(periods.floorEntry(hour)).getValue();
    }

    /**
     * Hour by hour from Monday 00:00. Months are counted from 0. If its share of the pool changes within the month,
     * this is a week with the smallest share.
     */
    public ServiceWeek week(int month) {
        return smallestIn(month).month(month).week().byHour();
    }

    private ServiceWeeks smallestIn(int month) {
        Span span = Span.month(month);
        ServiceWeeks smallest = at(span.from());
        if (!periods.isEmpty()) {
            for (ServiceWeeks later : periods.subMap(span.from(), span.to()).values()) {
                smallest = later.month(month).gpus() < smallest.month(month).gpus() ? later : smallest;
            }
        }
        return smallest;
    }

    /** Whether its replicas hold other GPUs, in any hour, than in the month before. */
    public boolean rescalesIn(int month) {
        return !Arrays.equals(
                month(month).week().gpus(), month(month - 1).week().gpus());
    }

    boolean differByMonth() {
        return months.length > 1;
    }

    /** The requests that come in. Those that are neither served nor overflowed are lost to an overload. */
    public double offered(Span span) {
        return total(span, Month::offered) * Unit.HOUR.size();
    }

    public double served(Span span) {
        return total(span, Month::served) * Unit.HOUR.size();
    }

    public double overflowed(Span span) {
        return total(span, Month::overflowed) * Unit.HOUR.size();
    }

    /** The most requests a second that the running replicas could answer, for each hour of a month's week. */
    public double[] capacity(int month) {
        ServiceWeek week = week(month);
        double each = smallestIn(month).footprint.servedPerReplica();
        double[] most = new double[WeekShape.HOURS];
        Arrays.setAll(most, hour -> week.replicas()[hour] * week.open()[hour] * each);
        return most;
    }

    /** With cold starts and headroom. */
    public double gpuHours(Span span) {
        return total(span, Month::gpus);
    }

    public double busyGpuHours(Span span) {
        return total(span, Month::busyGpus);
    }

    /** What it keeps up: whole VMs if it has the pool to itself, and else its part of them. */
    public double vmHours(Span span) {
        return total(span, Month::vms);
    }

    public double busyVmHours(Span span) {
        return Math.min(vmHours(span), busyGpuHours(span) / footprint.gpusPerVm());
    }

    /**
     * From each number of GPUs that these services hold together to its share of the month's hours. The shares add up
     * to 1. Unless one of them scales, they hold the whole pool while any is open, less the GPUs that are set aside.
     *
     * @param setAside the GPUs of job mixes and recurring jobs, which are billed by their own load
     */
    public static NavigableMap<Double, Double> hoursAtEachLevel(
            List<Service> services, Pool pool, double setAside, double hourInMonth) {
        int month = (int) (hourInMonth / Span.HOURS_A_MONTH);
        boolean scales = services.stream().anyMatch(Service::scales);
        double wholePool = pool.workerCount();
        ServiceWeek[] weeks = new ServiceWeek[services.size()];
        double[] warming = new double[weeks.length];
        HourGroups groups = HourGroups.ONE;
        for (int each = 0; each < weeks.length; each++) {
            ServiceWeeks then = services.get(each).weeks().at(hourInMonth);
            weeks[each] = then.month(month).week();
            warming[each] = 1 - then.footprint.lead();
            groups = groups.and(weeks[each].groups());
        }
        NavigableMap<Double, Double> hours = new TreeMap<>();
        // A level usually lasts for many hours, which are added to the map together.
        double level = 0;
        double hoursAtLevel = 0;
        for (int group = 0; group < groups.count(); group++) {
            int hour = groups.firstHour(group);
            for (double from = 0; from < 1; ) {
                double to = 1;
                double gpus = 0;
                for (int each = 0; each < weeks.length; each++) {
                    double closing = weeks[each].openAt(hour);
                    double serving = from < closing ? weeks[each].gpusAt(hour) : 0;
                    double next = weeks[each].gpusAt(hour + 1);
                    gpus += from < warming[each] ? serving : Math.max(serving, next);
                    to = from < closing ? Math.min(to, closing) : to;
                    to = from < warming[each] && next > serving ? Math.min(to, warming[each]) : to;
                }
                gpus = Math.min(wholePool, gpus > 0 && !scales ? Math.max(gpus, wholePool - setAside) : gpus);
                if (gpus != level && hoursAtLevel > 0) {
                    hours.merge(level, hoursAtLevel, Double::sum);
                    hoursAtLevel = 0;
                }
                level = gpus;
                hoursAtLevel += (to - from) * groups.size(group);
                from = to;
            }
        }
        hours.merge(level, hoursAtLevel, Double::sum);
        hours.replaceAll((held, sum) -> sum / WeekShape.HOURS);
        return hours;
    }

    private double total(Span span, ToDoubleFunction<Month> mean) {
        double total = 0;
        if (!periods.isEmpty()) {
            for (double from = span.from(); from < span.to(); ) {
                double to = Math.min(span.to(), Objects.requireNonNullElse(periods.higherKey(from), span.to()));
                total += at(from).total(new Span(from, to), mean);
                from = to;
            }
            return total;
        }
        int last = months.length - 1;
        for (int index = (int) (span.from() / Span.HOURS_A_MONTH);
                index < last && index * Span.HOURS_A_MONTH < span.to();
                index++) {
            total += mean.applyAsDouble(month(index)) * span.overlap(Span.month(index));
        }
        double rest = span.to() - Math.max(span.from(), last * Span.HOURS_A_MONTH);
        return rest > 0 ? total + mean.applyAsDouble(month(last)) * rest : total;
    }

    private Month month(int index) {
        int distinct = Math.min(index, months.length - 1);
        Month month = months[distinct];
        if (month == null) {
            month = summed(weekOf.apply(distinct));
            months[distinct] = month;
        }
        return month;
    }

    private Month summed(ServiceWeek week) {
        HourGroups groups = week.groups();
        double gpus = 0;
        double vms = 0;
        for (int group = 0; group < groups.count(); group++) {
            double now = week.gpus()[group];
            double next = week.gpusAt(groups.firstHour(group) + 1);
            double both = Math.max(now, next);
            double open = week.open()[group];
            // The next hour's replicas start before this hour ends.
            double warmingOpen = Math.max(0, open + footprint.lead() - 1);
            double warmingClosed = footprint.lead() - warmingOpen;
            gpus += groups.size(group) * (now * (open - warmingOpen) + both * warmingOpen + next * warmingClosed);
            double vmsNow = footprint.vms(now);
            double vmsNext = next == now ? vmsNow : footprint.vms(next);
            vms += groups.size(group)
                    * (vmsNow * (open - warmingOpen)
                            + Math.max(vmsNow, vmsNext) * warmingOpen
                            + vmsNext * warmingClosed);
        }
        double served = groups.mean(week.served());
        return new Month(
                week,
                groups.mean(week.offered()),
                served,
                groups.mean(week.overflowed()),
                gpus / WeekShape.HOURS,
                served / footprint.servedPerReplica() * footprint.gpusEach(),
                vms / WeekShape.HOURS);
    }
}
