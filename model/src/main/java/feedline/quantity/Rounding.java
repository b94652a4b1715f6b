package feedline.quantity;

/** Comparisons that ignore the error of floating-point arithmetic, in which 10 × 0.3 may be a little over 3. */
public final class Rounding {
    /** Far above the error of any sum in the analysis, and far below any real difference. */
    public static final double TOLERANCE = 1e-9;

    private Rounding() {}

    /** The next whole number up. */
    public static double up(double count) {
        return Math.ceil(count - TOLERANCE);
    }

    /** The next whole number down. */
    public static double down(double count) {
        return Math.floor(count + TOLERANCE);
    }

    /** The limit must not be negative. */
    public static boolean exceeds(double value, double limit) {
        return value > limit * (1 + TOLERANCE);
    }
}
