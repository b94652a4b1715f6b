package feedline.kind.role;

/**
 * One week of a service, with a value for each group of hours. The arrays are shared, and must not be changed.
 *
 * @param offered requests a second, on average over the hour, as are the served and the overflowed
 * @param open the share of the hour in which it is open
 * @param replicas those that run while it is open
 * @param gpus what those replicas hold; VMs on a CPU size
 */
@SuppressWarnings("ArrayRecordComponent") // Weeks are compared by identity, and lists would box every hour.
public record ServiceWeek(
        HourGroups groups,
        double[] offered,
        double[] served,
        double[] overflowed,
        double[] open,
        double[] replicas,
        double[] gpus) {
    ServiceWeek byHour() {
        return new ServiceWeek(
                HourGroups.EACH_HOUR,
                groups.byHour(offered),
                groups.byHour(served),
                groups.byHour(overflowed),
                groups.byHour(open),
                groups.byHour(replicas),
                groups.byHour(gpus));
    }

    double gpusAt(int hour) {
        return gpus[groups.at(hour)];
    }

    double openAt(int hour) {
        return open[groups.at(hour)];
    }
}
