package feedline.llm.serving;

/** How long requests that arrive at random wait for their turn. */
public final class Queueing {
    /** Assumption: the formulas diverge at full load, which no real peak holds for long enough to matter. */
    static final double HIGHEST_STEADY_LOAD = 0.95;

    /** The share of requests that lie beyond the 95th percentile. */
    static final double TAIL = 0.05;

    private static final double NEGLIGIBLE_LOAD = 1e-9;
    /** At any steady load, these settle the decay to its last digits. */
    private static final int NEWTON_STEPS = 5;

    /** The chance of a wait longer than t is {@code chance} × exp(−{@code decay} × t). */
    record Tail(double chance, double decay) {
        /** Cramér and Lundberg's asymptote for one server, random arrivals and requests that take equally long. */
        static Tail ofOneServer(double arrivals, double capacity) {
            double busy = steadyLoad(arrivals, capacity);
            // The decay solves busy × (exp(decay) − 1) = decay. Newton's method starts from an upper bound.
            double decay = -2 * Math.log(busy);
            for (int step = 0; step < NEWTON_STEPS; step++) {
                decay -= (decay - Math.log(1 + decay / busy)) / (1 - 1 / (busy + decay));
            }
            return new Tail((1 - busy) / (busy * Math.exp(decay) - 1), decay * capacity);
        }
    }

    private Queueing() {}

    /**
     * The wait that 95% of requests stay within. With several places it dies away as at one fast server, but fewer
     * requests wait at all.
     */
    public static double tailWaitSeconds(double arrivals, double capacity, double places) {
        double busy = steadyLoad(arrivals, capacity);
        double waiting = Math.pow(busy, Math.sqrt(2 * (places + 1)) - 1);
        if (waiting <= TAIL) {
            return 0;
        }
        Tail tail = Tail.ofOneServer(arrivals, capacity);
        // The asymptote overstates short waits, which are spread evenly over the time between two replies.
        double withinOne = (1 - TAIL / waiting) / capacity;
        double asymptote = Math.log(tail.chance() * waiting / busy / TAIL) / tail.decay();
        return Math.max(0, asymptote * capacity < 1 ? Math.min(asymptote, withinOne / (1 - busy)) : asymptote);
    }

    static double steadyLoad(double arrivals, double capacity) {
        return Math.max(NEGLIGIBLE_LOAD, Math.min(HIGHEST_STEADY_LOAD, arrivals / capacity));
    }

    /**
     * Sakasegawa's approximation (1977) of the mean wait, halved for requests that all take equally long.
     *
     * @param capacity the requests a second that can be answered
     * @param places how many are worked on at once; at least 1
     */
    public static double waitSeconds(double arrivals, double capacity, double places) {
        double busy = Math.min(HIGHEST_STEADY_LOAD, arrivals / capacity);
        return Math.pow(busy, Math.sqrt(2 * (places + 1)) - 1) / (2 * capacity * (1 - busy));
    }
}
