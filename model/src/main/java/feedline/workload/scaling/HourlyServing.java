package feedline.workload.scaling;

import feedline.kind.role.ServiceWeek;
import feedline.kind.role.WeekShape;
import java.util.Arrays;
import java.util.function.DoubleToIntFunction;

/**
 * Plays a load through a service's replicas, hour by hour.
 *
 * @param replicasFor how many run under a load
 * @param lentGpus the part of its replicas' GPUs that smaller services hold
 * @param mostServed the load that the pool takes, with all the replicas that it may run
 * @param overflows whether the rest goes to a hosted model, or is lost
 * @param requestsPerLoad the requests a second that one unit of the load stands for
 */
public record HourlyServing(
        OfferedLoad load,
        DoubleToIntFunction replicasFor,
        double gpusEach,
        double lentGpus,
        double mostServed,
        boolean overflows,
        double requestsPerLoad) {
    private static final int HOURS = WeekShape.HOURS;

    /** The replicas in each hour, in the first month or the last, whichever needs more. */
    public static int[] busiestWeek(OfferedLoad load, DoubleToIntFunction replicasFor) {
        double[] first = load.week(0);
        double[] last = load.months() == 1 ? first : load.week(load.months() - 1);
        int[] replicas = new int[HOURS];
        Arrays.setAll(
                replicas,
                hour -> load.open()[hour] > 0 ? replicasFor.applyAsInt(Math.max(first[hour], last[hour])) : 0);
        return replicas;
    }

    public ServiceWeek week(int month) {
        double[] loads = load.week(month);
        double[] open = load.open();
        double[] offered = new double[HOURS];
        double[] served = new double[HOURS];
        double[] overflowed = new double[HOURS];
        double[] replicas = new double[HOURS];
        double[] gpus = new double[HOURS];
        for (int hour = 0; hour < HOURS; hour++) {
            offered[hour] = loads[hour] * (load.comesWhileClosed() ? 1 : open[hour]) * requestsPerLoad;
            if (open[hour] > 0) {
                boolean asBefore = hour > 0 && open[hour - 1] > 0 && loads[hour] == loads[hour - 1];
                replicas[hour] = asBefore ? replicas[hour - 1] : replicasFor.applyAsInt(loads[hour]);
                gpus[hour] = Math.max(0, replicas[hour] * gpusEach - lentGpus);
                served[hour] = Math.min(loads[hour], mostServed) * open[hour] * requestsPerLoad;
            }
            overflowed[hour] = overflows ? offered[hour] - served[hour] : 0;
        }
        return new ServiceWeek(offered, served, overflowed, open, replicas, gpus);
    }
}
