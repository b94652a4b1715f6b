package feedline.kind.role;

import feedline.export.report.Outline;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Lazy;
import feedline.quantity.Rounding;
import feedline.quantity.Span;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Work that answers requests until the horizon.
 *
 * @param peak how it does in the busiest hour of the horizon, without what overflows. If jobs take its GPUs for a
 *     time, that is the hour in which its replicas are most heavily loaded
 * @param outage the same with one replica lost, which few callers need; null when it has only one
 */
public record Service(
        DataSet input,
        Replicas layout,
        Traffic traffic,
        ServiceWeeks weeks,
        Engine engine,
        Load peak,
        @Nullable Lazy<Load> outage,
        Outline outline)
        implements Plan {

    /**
     * Its part of the pool. On a CPU size, VMs stand for GPUs.
     *
     * @param running in the busiest hour; 0 if the pool has no room for it
     * @param allowed the most that it may run
     * @param needed the fewest that meet its targets in the busiest hour, and its own settings
     * @param wanted the same with headroom
     * @param gpusEach below one for a replica that shares a GPU
     * @param lentGpus the part of its replicas' GPUs that smaller services hold
     * @param perVm how many a VM holds; below one for a replica that spans VMs
     * @param scaling what their number rests on, if it follows the load; else empty
     * @param crowded whether other services leave it fewer than it needs, or the pool cannot hold its minimum
     */
    public record Replicas(
            int running,
            int allowed,
            int needed,
            int wanted,
            double gpusEach,
            double lentGpus,
            double perVm,
            List<Figure> scaling,
            boolean crowded) {}

    /**
     * What is asked of it.
     *
     * @param peak requests a second in the busiest hour of the horizon, with any that overflow
     * @param openShare its service hours, as a share of the week
     * @param runsOutIn the first month, from 0, in which a growing load misses a target that it met before
     * @param tokens those of an average request to a language model
     */
    public record Traffic(
            Figure peak,
            double openShare,
            Span horizon,
            boolean overflows,
            OptionalInt runsOutIn,
            @Nullable Tokens tokens) {}

    public record Tokens(double input, double output) {}

    /**
     * The server that runs each replica.
     *
     * @param loaderRate the most that it takes in weights, however fast the store; null if unknown
     * @param layoutRefusal why it would refuse to split the model over a replica's GPUs; null if it would not
     */
    public record Engine(
            Figure start,
            @Nullable Figure loaderRate,
            @Nullable String layoutRefusal) {}

    /**
     * How a service does under one load.
     *
     * @param used demand over capacity; above one it is overloaded
     * @param latency to the first token or the reply; null when the queue grows without end
     * @param missed each target that it misses, in words
     * @param overflow the share of the requests that go to a hosted model, and are not part of this load
     */
    public record Load(Figure used, @Nullable Figure latency, List<String> missed, double overflow) {
        public Load(Figure used, @Nullable Figure latency, List<String> missed) {
            this(used, latency, missed, 0);
        }

        public Load overflowing(double share) {
            return new Load(used, latency, missed, share);
        }

        public boolean overloaded() {
            return latency == null || used.value() > 1 + Rounding.TOLERANCE;
        }

        public boolean meetsTargets() {
            return !overloaded() && missed.isEmpty();
        }
    }

    /** The same at its peak, with other weeks and the caveats that explain them. */
    public Service withWeeks(ServiceWeeks other, List<String> caveats) {
        Outline explained = new Outline(
                outline.memory(),
                outline.output(),
                outline.figures(),
                Stream.concat(outline.caveats().stream(), caveats.stream()).toList());
        return new Service(input, layout, traffic, other, engine, peak, outage, explained);
    }

    /** How it does in the busiest hour with one replica lost; null when it has only one. */
    public @Nullable Load oneDown() {
        return outage == null ? null : outage.get();
    }

    /** In the busiest hour. */
    public int replicas() {
        return layout.running();
    }

    /** To the first token or the reply, in the busiest hour; null if it is overloaded. */
    public @Nullable Figure latencyP95() {
        return outline.figures().get(tokens() == null ? "latencyP95Ms" : "ttftP95Ms");
    }

    /** Whether it still meets its targets at the peak with one replica lost. */
    public boolean hasSpare() {
        return oneDown() != null && oneDown().meetsTargets();
    }

    public double replicasPerVm() {
        return layout.perVm();
    }

    /** What its replicas hold in the busiest hour; VMs on a CPU size. */
    public double gpus() {
        return Math.max(0, layout.running() * layout.gpusEach() - layout.lentGpus());
    }

    /** Whether the number of its replicas follows the load. */
    public boolean scales() {
        return !layout.scaling().isEmpty();
    }

    /** Whether the GPUs that it holds differ from month to month. */
    public boolean changesByMonth() {
        return scales() && weeks.differByMonth();
    }

    public double openShare() {
        return traffic.openShare();
    }

    public @Nullable Tokens tokens() {
        return traffic.tokens();
    }

    /** While it is open, over the whole horizon. */
    public Figure averageVms() {
        return averageVms(traffic.horizon());
    }

    public Figure averageVms(Span life) {
        return Figure.solved(
                "VMs running on average",
                life.hours() > 0 ? weeks.vmHours(life) / (life.hours() * openShare()) : 0,
                Dimension.NUMBER,
                scales()
                        ? "over its service hours, with replicas that autoscale and start ahead of the load"
                        : "its share of the pool, which runs whatever the load",
                layout.scaling());
    }

    public @Nullable String layoutRefusal() {
        return engine.layoutRefusal();
    }

    @Override
    public Stage stage() {
        return Stage.SERVE;
    }
}
