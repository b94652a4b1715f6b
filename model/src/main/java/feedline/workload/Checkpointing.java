package feedline.workload;

import feedline.design.Values;
import feedline.design.value.ChoiceType;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.role.Job;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Origin;
import feedline.quantity.Quantity;
import org.jspecify.annotations.Nullable;

/** The checkpoint settings that both kinds of training share. */
public final class Checkpointing {
    public static final Property<CheckpointFrequency> EVERY = Property.written(
                    "checkpointEvery", "Checkpoint every", CheckpointFrequencyType.TYPE, "500 steps")
            .help("A duration, a number of steps, or never. A failure loses the work since the last checkpoint.");
    public static final Property<String> MODE = Property.of(
                    "checkpointMode", "Checkpoint mode", ChoiceType.words("a checkpoint mode", "sync", "async"), "sync")
            .help("With sync the GPUs wait for the write; with async, only for a copy to the VM's memory.");
    public static final Property<Quantity> SIZE = Property.optional(
                    "checkpointSize", "Checkpoint size", QuantityType.SIZE, "from the model")
            .help("The weights and the optimiser's state.");
    public static final Property<String> WRITERS = Property.of(
                    "checkpointWriters",
                    "Checkpoint writers",
                    ChoiceType.words("a choice of writers", "sharded", "single"),
                    "sharded")
            .help("With sharded every VM writes its part; with single, one VM writes it all.")
            .rarely();
    public static final Property<Double> KEPT = Property.of(
                    "checkpointsKept", "Checkpoints kept", NumberType.whole(1, 100_000), 3.0)
            .help("How many of the latest checkpoints stay on the store.")
            .rarely();
    public static final Property<Quantity> RECOVERY_POINT = Property.optional(
                    "recoveryPoint", "Recovery point objective", QuantityType.DURATION, "none")
            .help("The most work that one failure may lose.")
            .rarely();

    private static final Job.Background BACKGROUND = new Job.Background(
            Figure.input(
                    "Copy from each GPU to the VM's memory",
                    10e9,
                    Dimension.BYTES_PER_SECOND,
                    Origin.ASSUMED,
                    "well within a PCIe link; no rate is published"),
            Figure.input(
                    "Throughput lost during a background write",
                    0.25,
                    Dimension.SHARE,
                    Origin.ASSUMED,
                    "one published run dipped towards half speed while it wrote"));

    private Checkpointing() {}

    static Job.Checkpoints plan(Values values, Figure step, Figure size) {
        return new Job.Checkpoints(
                interval(values),
                step,
                size,
                values.get(WRITERS).equals("sharded"),
                values.get(KEPT).intValue(),
                values.get(MODE).equals("async") ? BACKGROUND : null);
    }

    private static @Nullable Figure interval(Values values) {
        Quantity interval = values.get(EVERY).interval();
        if (interval == null) {
            return null;
        }
        Origin origin = values.isEntered(EVERY) ? Origin.ENTERED : Origin.ASSUMED;
        return Figure.input(EVERY.label(), interval.value(), interval.unit().dimension(), origin, "")
                .shownAs(interval.toString())
                .withId(EVERY.key());
    }
}
