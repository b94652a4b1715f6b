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

    /** The replicas in each hour, in the first month or the last, whichever needs more. */
    public static int[] busiestWeek(OfferedLoad load, DoubleToIntFunction replicasFor) {
        double[] first = load.week(0);
        double[] last = load.months() == 1 ? first : load.week(load.months() - 1);
        int[] byGroup = new int[first.length];
        Arrays.setAll(
                byGroup,
                group -> load.open()[group] > 0 ? replicasFor.applyAsInt(Math.max(first[group], last[group])) : 0);
        int[] replicas = new int[WeekShape.HOURS];
        Arrays.setAll(replicas, hour -> byGroup[load.groups().at(hour)]);
        return replicas;
    }

    public ServiceWeek week(int month) {
        double[] loads = load.week(month);
        double[] open = load.open();
        double[] offered = new double[loads.length];
        double[] served = new double[loads.length];
        double[] overflowed = new double[loads.length];
        double[] replicas = new double[loads.length];
        double[] gpus = new double[loads.length];
        for (int group = 0; group < loads.length; group++) {
            offered[group] = loads[group] * (load.comesWhileClosed() ? 1 : open[group]) * requestsPerLoad;
            if (open[group] > 0) {
                replicas[group] = replicasFor.applyAsInt(loads[group]);
                gpus[group] = Math.max(0, replicas[group] * gpusEach - lentGpus);
                served[group] = Math.min(loads[group], mostServed) * open[group] * requestsPerLoad;
            }
            overflowed[group] = overflows ? offered[group] - served[group] : 0;
        }
        return new ServiceWeek(load.groups(), offered, served, overflowed, open, replicas, gpus);
    }
}
