package feedline.workload;

import feedline.design.MeasuredIn;
import feedline.design.MeasuredValues;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.Property;
import feedline.kind.Observation;
import feedline.kind.WorkloadKind;
import feedline.kind.role.Job;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Objects;

/**
 * A log measures utilization, so it gives the data loaders' rate only as a share of the job's speed. Correcting that
 * speed corrects the rate too. A change that makes the job faster, such as another GPU or precision, leaves it alone.
 * This serves a design that has been improved since the log, where the log cannot be diagnosed again.
 */
public final class InferredLoaders {
    /** The settings that say how fast a job is, without changing what it does. */
    private static final List<Property<?>> SPEEDS = List.of(
            TrainingKind.SAMPLES_PER_SECOND_PER_GPU,
            TrainingKind.PRESET,
            BatchKind.ITEMS_PER_SECOND_PER_VM,
            LlmTrainingKind.MEASURED_TOKENS_PER_SECOND,
            Workload.SPEED);

    private static final MathContext DIGITS = new MathContext(6);

    private InferredLoaders() {}

    /** The job after an edit, with the loaders' rate that still gives the logged utilization. */
    public static Workload afterEdit(WorkloadKind kind, Workload before, Workload after, Pool pool) {
        MeasuredIn log =
                MeasuredValues.sourceOf(after.values(), DataLoaders.RATE).orElse(null);
        if (log == null
                || !before.find(DataLoaders.RATE).equals(after.find(DataLoaders.RATE))
                || after.find(Observation.PROPERTY)
                        .filter(seen -> seen.isOf(pool.size()))
                        .isEmpty()) {
            return after;
        }
        Values corrected = before.values();
        for (Property<?> speed : SPEEDS) {
            if (speed.equals(Workload.SPEED) || kind.properties().contains(speed)) {
                corrected = copied(speed, after.values(), corrected);
            }
        }
        Pool part = before.values().findFigure(Workload.GPUS).map(pool::part).orElse(pool);
        double ratio =
                loadOnLoaders(kind.plan(before.withValues(corrected), part)) / loadOnLoaders(kind.plan(before, part));
        if (ratio == 1) {
            return after;
        }
        double rate = DataLoaders.RATE.type().read(new BigDecimal(after.get(DataLoaders.RATE) * ratio, DIGITS));
        return after.withValues(MeasuredValues.with(after.values(), DataLoaders.RATE, rate, log));
    }

    /** A job's demand for data over what its loaders can prepare. */
    public static double loadOnLoaders(Plan plan) {
        Job.Reading reading = ((Job) plan).reading();
        return reading.demand().value()
                / Objects.requireNonNull(reading.loaders()).value();
    }

    /** A preset replaces a value that is only assumed, so an assumed one stays assumed. */
    private static <T> Values copied(Property<T> property, Values from, Values to) {
        Values unset = to.without(property);
        return from.find(property)
                .map(value -> from.isEntered(property) ? unset.with(property, value) : unset.assuming(property, value))
                .orElse(unset);
    }
}
