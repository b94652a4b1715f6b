package feedline.kind.role;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * The hours of a week, grouped so that each group is worked out once. Two hours are in one group if they have the same
 * load, and so do the hours after them, for which replicas start early. An office week has 14 groups.
 */
public final class HourGroups {
    private static final int HOURS = WeekShape.HOURS;

    public static final HourGroups ONE = new HourGroups(hour -> 0);
    public static final HourGroups EACH_HOUR = new HourGroups(hour -> hour);

    private final int[] groupByHour = new int[HOURS];
    private final int[] firstHours;
    private final int[] sizes;

    private HourGroups(IntFunction<Object> keyOfHour) {
        Map<Object, Integer> groups = new HashMap<>();
        Arrays.setAll(groupByHour, hour -> groups.computeIfAbsent(keyOfHour.apply(hour), key -> groups.size()));
        firstHours = new int[groups.size()];
        sizes = new int[groups.size()];
        for (int hour = HOURS - 1; hour >= 0; hour--) {
            firstHours[groupByHour[hour]] = hour;
            sizes[groupByHour[hour]]++;
        }
    }

    /** From a level for each hour. */
    public static HourGroups of(double[] levels) {
        return new HourGroups(hour -> List.of(levels[hour], levels[(hour + 1) % HOURS]));
    }

    /** The groups of hours that are alike in both. */
    public HourGroups and(HourGroups other) {
        if (equals(other) || other.count() == 1 || count() == HOURS) {
            return this;
        }
        return count() == 1 || other.count() == HOURS
                ? other
                : new HourGroups(hour -> at(hour) * HOURS + other.at(hour));
    }

    public int count() {
        return sizes.length;
    }

    /** The group of an hour. The week wraps around. */
    public int at(int hour) {
        return groupByHour[hour % HOURS];
    }

    public int firstHour(int group) {
        return firstHours[group];
    }

    /** How many hours the group has. */
    public int size(int group) {
        return sizes[group];
    }

    /** The mean over the week of a value for each group. */
    public double mean(double[] byGroup) {
        double sum = 0;
        for (int group = 0; group < sizes.length; group++) {
            sum += byGroup[group] * sizes[group];
        }
        return sum / HOURS;
    }

    public double[] byGroup(double[] byHour) {
        double[] byGroup = new double[count()];
        Arrays.setAll(byGroup, group -> byHour[firstHours[group]]);
        return byGroup;
    }

    public double[] byHour(double[] byGroup) {
        double[] byHour = new double[HOURS];
        Arrays.setAll(byHour, hour -> byGroup[groupByHour[hour]]);
        return byHour;
    }
}
