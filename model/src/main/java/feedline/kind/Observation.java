package feedline.kind;

import feedline.catalog.VmSize;
import feedline.design.MeasuredIn;
import feedline.design.value.ChoiceType;
import feedline.design.value.FileValue;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.Schema;
import feedline.design.value.TextType;
import feedline.design.value.ValueType;
import feedline.quantity.BadValue;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Origin;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The GPU utilization that a job was seen to have, and what explained it. The diagnosis is kept as it was made, since
 * the design goes on to describe a better cluster than the one that was observed.
 *
 * @param modelled the utilization that the design gave then, without any loaders' limit that came from a log
 * @param limit what held the job back in that design, in words; empty if nothing did
 * @param gpu the model that the pool had then; empty if the file does not say
 */
public record Observation(
        double utilization, MeasuredIn source, Verdict verdict, double modelled, String limit, String gpu) {
    public static final Property<Observation> PROPERTY = Property.optional(
                    "observed", "Observed utilization", new StoredForm(), "no log was read")
            .help("Drop an nvidia-smi or DCGM log on the window to find the running job's bottleneck.")
            .rarely()
            .inConfidence();

    /** An assumption: a log and the model agree if the lower is at least this share of the higher. */
    private static final double AGREEMENT = 0.85;

    private static final String UTILIZATION = "utilization";
    private static final String VERDICT = "verdict";
    private static final String MODELLED = "modelled";
    private static final String LIMIT = "limit";
    private static final String GPU = "gpu";
    private static final ChoiceType<Verdict> VERDICTS = ChoiceType.of("a verdict", Verdict.values());

    /** How the observation stands to the model. */
    public enum Verdict implements ChoiceType.Labelled {
        /** Both have the GPUs busy. */
        BUSY,
        /** A modelled limit gives about what was seen. */
        EXPLAINED,
        /** No modelled limit is that low. */
        LOADERS,
        /** The GPUs do better than a modelled limit would allow. */
        BETTER
    }

    public static Observation diagnosed(
            double utilization, MeasuredIn source, double modelled, String limit, String gpu) {
        Verdict verdict;
        if (!agree(utilization, modelled)) {
            verdict = utilization < modelled ? Verdict.LOADERS : Verdict.BETTER;
        } else {
            verdict = limit.isEmpty() ? Verdict.BUSY : Verdict.EXPLAINED;
        }
        return new Observation(utilization, source, verdict, modelled, limit, gpu);
    }

    /** Whether it may have been made on this size's GPUs. */
    public boolean isOf(VmSize size) {
        return gpu.isEmpty() || gpu.equals(size.processor());
    }

    public static boolean agree(double one, double other) {
        return Math.min(one, other) >= AGREEMENT * Math.max(one, other);
    }

    public Figure figure() {
        return Figure.input(PROPERTY.label(), utilization, Dimension.SHARE, Origin.MEASURED, source.cited());
    }

    /** The diagnosis in a few words. */
    public String cause() {
        return switch (verdict) {
            case BUSY -> "kept busy";
            case EXPLAINED -> limit;
            case LOADERS -> "likely the data loaders";
            case BETTER -> "better than modelled";
        };
    }

    /** The diagnosis in whole sentences. */
    public String diagnosis() {
        String allows = Format.percent(modelled);
        return switch (verdict) {
            case BUSY -> "The GPUs are kept busy, as the model predicts.";
            case EXPLAINED -> "A modelled limit explains it: " + limit + " gives " + allows + ".";
            case LOADERS ->
                (limit.isEmpty()
                                ? "No modelled limit explains it: storage and the network allow " + allows
                                : "No modelled limit explains it: " + limit + " would still allow " + allows)
                        + ". The data loaders' CPU work is the likely cause.";
            case BETTER ->
                "That is more than the model's " + allows + ", from " + limit
                        + ". Measure that limit, or check the job's throughput.";
        };
    }

    private record StoredForm() implements ValueType<Observation> {
        @Override
        public Observation read(Object stored) {
            Map<String, Object> object = FileValue.object(stored);
            MeasuredIn source = MeasuredIn.takenFrom(object);
            FileValue.refuseOtherKeys(object, List.of(UTILIZATION, VERDICT, MODELLED, LIMIT, GPU));
            return new Observation(
                    NumberType.SHARE.read(FileValue.required(object, UTILIZATION)),
                    source,
                    VERDICTS.read(FileValue.required(object, VERDICT)),
                    NumberType.SHARE.read(FileValue.required(object, MODELLED)),
                    TextType.TEXT.read(object.getOrDefault(LIMIT, "")),
                    TextType.TEXT.read(object.getOrDefault(GPU, "")));
        }

        @Override
        public Object write(Observation seen) {
            Map<String, Object> object = seen.source.written();
            object.put(UTILIZATION, NumberType.SHARE.write(seen.utilization));
            object.put(VERDICT, seen.verdict.key());
            object.put(MODELLED, NumberType.SHARE.write(seen.modelled));
            if (!seen.limit.isEmpty()) {
                object.put(LIMIT, seen.limit);
            }
            if (!seen.gpu.isEmpty()) {
                object.put(GPU, seen.gpu);
            }
            return object;
        }

        @Override
        public String show(Observation seen) {
            return Format.percent(seen.utilization) + " in " + seen.source.cited();
        }

        @Override
        public Observation parse(String text, @Nullable Observation current) {
            if (current == null || !text.strip().equals(show(current).strip())) {
                throw new BadValue("an observation cannot be typed; drop an nvidia-smi or DCGM log on the window");
            }
            return current;
        }

        @Override
        public Schema schema() {
            return MeasuredIn.schema()
                    .required(UTILIZATION, NumberType.SHARE.schema())
                    .required(VERDICT, VERDICTS.schema())
                    .required(MODELLED, NumberType.SHARE.schema())
                    .optional(LIMIT, Schema.TEXT)
                    .optional(GPU, Schema.TEXT);
        }

        @Override
        public String describe() {
            return "an object that `feedline measure` writes";
        }
    }
}
