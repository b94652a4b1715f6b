package feedline.analysis.query;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.analysis.flow.Cause;
import feedline.kind.role.Service;
import java.util.Optional;
import java.util.stream.Collectors;

/** What sets the pace of a design's work, in words. */
public final class BottleneckText {
    private BottleneckText() {}

    /** Of every workload. */
    public static String of(Analysis analysis) {
        return analysis.works().values().stream()
                .map(result -> (analysis.works().size() > 1 ? result.work().name() + " " : "") + of(analysis, result))
                .collect(Collectors.joining("; "));
    }

    /** Of the workloads for which it differs between two analyses. */
    public static String change(Analysis before, Analysis after) {
        return after.works().values().stream()
                .filter(result -> !of(after, result).equals(of(before, before.work(result.id()))))
                .map(result -> result.work().name() + " is " + of(after, result) + ", no longer "
                        + of(before, before.work(result.id())))
                .collect(Collectors.joining("; "));
    }

    public static String of(Analysis analysis, WorkResult result) {
        String component = analysis.nameOf(result.bottleneck().component());
        if (result.work().plan() instanceof Service service
                && result.bottleneck().cause() == Cause.COMPUTE) {
            return service.peak().overloaded() ? "overloaded" : "limited by the compute of " + component;
        }
        Optional<String> limit = result.bottleneck().limitInWords(component);
        return switch (result.bottleneck().cause()) {
            case COMPUTE -> "limited by the compute of " + component;
            case BANDWIDTH -> "waiting on " + limit.orElse("the bandwidth of " + component);
            case REQUESTS -> "waiting on " + limit.orElse("requests to " + component);
            case VM_NETWORK -> "waiting on the network of " + component;
            case LOADERS -> "waiting on the data loaders";
            case INTERCONNECT -> "waiting on communication between VMs";
            case CHECKPOINT -> "stalled by checkpoints";
            case MEMORY -> "short of GPU memory";
        };
    }
}
