package feedline.design;

import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.design.value.TextType;
import feedline.quantity.Dimension;
import feedline.quantity.Quantity;
import java.util.List;
import java.util.Optional;

/** Work that runs on a pool. Its kind declares the properties beyond those here. */
public record Workload(String id, String kind, Values values) {
    public static final int MOST_RUNS = 100_000;

    public static final Property<String> NAME = Component.NAME;
    public static final Property<String> ON = Property.optional("on", "Pool", TextType.TEXT, "the first pool");
    public static final Property<Quantity> START = Property.written("start", "Starts after", QuantityType.DELAY, "0 h")
            .help("The earliest start, counted from hour 0.")
            .rarely();
    public static final Property<String> AFTER = Property.optional("after", "Follows", TextType.TEXT, "nothing")
            .help("The workload that must end first.")
            .rarely();
    public static final Property<String> DATA = Property.optional(
                    "data", "Data set name", TextType.TEXT, "what the job before it wrote, or its own")
            .help(
                    "Workloads with the same data set name share one copy. To read the output of an earlier job in the chain, enter that job's id or name.");
    public static final Property<Double> RUNS = Property.optional(
                    "runs", "Runs", NumberType.whole(1, MOST_RUNS), "1, or each period")
            .rarely();
    public static final Property<Quantity> EVERY = Property.optional(
                    "every",
                    "Every",
                    new QuantityType(Dimension.SECONDS, 60, QuantityType.DURATION.most()),
                    "does not recur")
            .help("The period of a recurring run. With no number of runs, it recurs until the horizon.")
            .rarely();
    public static final Property<Quantity> WITHIN = Property.optional(
                    "within", "Within", QuantityType.DURATION, "no limit")
            .help("The time allowed for each run.")
            .rarely();

    public static final Property<Double> GPUS = Property.optional(
                    "gpus", "GPUs", NumberType.whole(1, 1e7), "all that the pool's services leave")
            .help("The GPUs that a job takes; on a CPU pool, the VMs. Jobs that fit together run side by side.");
    public static final Property<Boolean> CONTINUOUS = Property.flag("continuous", "Runs without pause")
            .help("The job runs back to back until the horizon, so it has a throughput and no finish.");

    /** Its true speed over its estimated one. Only a sample of the outlook sets it, so it has no field and is not saved. */
    public static final Property<Double> SPEED =
            Property.of("speed", "Speed against the estimate", NumberType.between(1e-3, 1e3), 1.0);

    /** What every workload has a field for, after those of its kind. */
    public static final List<Property<?>> COMMON = List.of(GPUS, CONTINUOUS, DATA, START, AFTER, RUNS, EVERY, WITHIN);

    public String name() {
        return values.find(NAME).filter(name -> !name.isBlank()).orElse(id);
    }

    public String pool() {
        return values.get(ON);
    }

    public <T> Optional<T> find(Property<T> property) {
        return values.find(property);
    }

    public <T> T get(Property<T> property) {
        return values.get(property);
    }

    public <T> Workload with(Property<T> property, T value) {
        return withValues(values.with(property, value));
    }

    public Workload withValues(Values changed) {
        return new Workload(id, kind, changed);
    }
}
