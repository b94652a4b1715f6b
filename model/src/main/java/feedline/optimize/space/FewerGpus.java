package feedline.optimize.space;

import feedline.kind.role.Job;
import feedline.quantity.Unit;
import java.util.function.IntFunction;

/**
 * The least that a job takes on any number of GPUs that it could end up with. If it stalls or waits until the services
 * beside it have grown, it gets fewer GPUs than planned, and may then cost less.
 *
 * @param hours of one run with data always ready, as are the {@code gpuHours}
 */
public record FewerGpus(int gpus, double hours, double gpuHours) {

    static FewerGpus between(int fewest, int most, IntFunction<Job> planOn) {
        double hours = Double.POSITIVE_INFINITY;
        double gpuHours = Double.POSITIVE_INFINITY;
        for (int gpus = fewest; gpus <= most; gpus++) {
            double run = planOn.apply(gpus).seconds().value() / Unit.HOUR.size();
            hours = Math.min(hours, run);
            gpuHours = Math.min(gpuHours, gpus * run);
        }
        return new FewerGpus(fewest, hours, gpuHours);
    }
}
