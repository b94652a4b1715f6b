package feedline.optimize;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.analysis.flow.Cause;
import feedline.kind.Service;

/** What sets the pace of a design's work, in words. */
final class Pacing {
    private Pacing() {}

    static String of(Analysis analysis, WorkResult result) {
        String component = analysis.nameOf(result.bottleneck().component());
        if (result.work().plan() instanceof Service service
                && result.bottleneck().cause() == Cause.COMPUTE) {
            return service.peak().overloaded() ? "overloaded" : "paced by " + component;
        }
        return switch (result.bottleneck().cause()) {
            case COMPUTE -> "paced by " + component;
            case BANDWIDTH -> "waiting on the bandwidth of " + component;
            case REQUESTS -> "waiting on requests to " + component;
            case VM_NETWORK -> "waiting on the network of " + component;
            case INTERCONNECT -> "waiting on the exchange between VMs";
            case CHECKPOINT -> "stalled by checkpoints";
            case MEMORY -> "short of GPU memory";
        };
    }
}
