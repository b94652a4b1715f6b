package feedline.kind.role;

import java.util.Arrays;

/** How a load varies over a week: a level for each hour from Monday 00:00, with a mean of 1. */
public final class WeekShape {
    public static final int HOURS = 168;

    private final double[] levels;
    private final double peak;
    private final HourGroups groups;

    /** The weights may have any scale, but not all be zero. */
    public WeekShape(double[] weights) {
        double mean = Arrays.stream(weights).sum() / HOURS;
        if (weights.length != HOURS || !(mean > 0)) {
            throw new IllegalArgumentException("A week needs " + HOURS + " hours, and some load");
        }
        levels = Arrays.stream(weights).map(weight -> weight / mean).toArray();
        peak = Arrays.stream(levels).max().orElseThrow();
        groups = HourGroups.of(levels);
    }

    public double at(int hour) {
        return levels[hour];
    }

    HourGroups groups() {
        return groups;
    }

    /** The busiest hour over the mean. */
    public double peak() {
        return peak;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof WeekShape shape && Arrays.equals(levels, shape.levels);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(levels);
    }
}
