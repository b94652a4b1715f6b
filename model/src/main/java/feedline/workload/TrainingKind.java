package feedline.workload;

import feedline.catalog.Catalog;
import feedline.catalog.TrainingPreset;
import feedline.design.LinkKind;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.ChoiceType;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.EstimateError;
import feedline.kind.Observation;
import feedline.kind.Pace;
import feedline.kind.PaceType;
import feedline.kind.WorkloadKind;
import feedline.kind.role.DataSet;
import feedline.kind.role.Job;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Stage;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Origin;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Training of any model whose pace is known in samples a second. */
public final class TrainingKind extends WorkloadKind {
    public static final Property<TrainingPreset> PRESET = Property.optional(
                    "preset",
                    "Preset",
                    new ChoiceType<>(
                            "a preset",
                            Catalog.bundled().trainingPresets(),
                            TrainingPreset::name,
                            TrainingPreset::title),
                    "none")
            .help("An MLPerf Storage workload. It supplies the sample size, file size, pace and batch.");
    public static final Property<Quantity> DATASET =
            Property.written("dataset", "Data set", QuantityType.SIZE, "10 TiB").help("All that one epoch reads.");
    public static final Property<Quantity> SAMPLE_SIZE = Property.written(
                    "sampleSize", "Sample size", QuantityType.SIZE, "200 KiB")
            .help("One sample, as it is stored.");
    public static final Property<Quantity> FILE_SIZE = Property.written(
                    "fileSize", "File size", QuantityType.SIZE, "1 GiB")
            .help("The sample size if each sample is a file; else the size of a shard.");
    public static final Property<Pace> SAMPLES_PER_SECOND_PER_GPU = Property.of(
                    "samplesPerSecondPerGpu", "Samples a second per GPU", PaceType.PER_GPU, Pace.of(400))
            .guessed("133", "1200", Origin.ASSUMED, "a model that is not named could be three times slower or faster")
            .help("The throughput when data is always ready. On a CPU pool, that of one VM.");
    public static final Property<Double> EPOCHS = Property.of("epochs", "Epochs", NumberType.between(0.001, 1e6), 10.0)
            .help("How often a run reads the data set.");
    public static final Property<String> ACCESS_PATTERN = Property.of(
                    "accessPattern",
                    "Access pattern",
                    ChoiceType.words("an access pattern", "sequential", "random"),
                    "sequential")
            .help("Sequential reads whole files; random fetches each sample on its own.");
    public static final Property<Double> BATCH = Property.of("batch", "Batch per GPU", NumberType.whole(1, 1e7), 256.0)
            .help("The samples that each GPU takes in a step, so a step lasts as long on a pool of any size.")
            .rarely();
    public static final Property<Quantity> CHECKPOINT_SIZE = Property.written(
                    Checkpointing.SIZE.key(), Checkpointing.SIZE.label(), QuantityType.SIZE, "2 GB")
            .help(Checkpointing.SIZE.help());

    public TrainingKind() {
        super(
                "training",
                "Training",
                "train",
                List.of(LinkKind.READ, LinkKind.CHECKPOINT),
                List.of(
                        PRESET,
                        DATASET,
                        SAMPLE_SIZE,
                        FILE_SIZE,
                        SAMPLES_PER_SECOND_PER_GPU,
                        EPOCHS,
                        ACCESS_PATTERN,
                        Checkpointing.EVERY,
                        Checkpointing.MODE,
                        CHECKPOINT_SIZE,
                        Checkpointing.WRITERS,
                        Checkpointing.KEPT,
                        Checkpointing.RECOVERY_POINT,
                        StoragePriority.PROPERTY,
                        BATCH,
                        ModelClass.PROPERTY,
                        DataLoaders.RATE,
                        DataLoaders.WORKERS,
                        DataLoaders.DECODE_ON_GPU,
                        Observation.PROPERTY));
    }

    @Override
    public Values supplied(Workload workload) {
        return workload.values()
                .find(PRESET)
                .map(preset -> Values.NONE
                        .assuming(SAMPLE_SIZE, Quantity.of(preset.sampleBytes(), Unit.B))
                        .assuming(FILE_SIZE, Quantity.of(preset.sampleBytes() * preset.samplesPerFile(), Unit.B))
                        .assuming(SAMPLES_PER_SECOND_PER_GPU, new Pace(null, preset.samplesPerSecond()))
                        .assuming(BATCH, (double) preset.batch()))
                .orElse(Values.NONE);
    }

    @Override
    public Optional<EstimateError> error(Workload workload, Pool pool, boolean hasUsers) {
        return new WorkloadFigures(workload.values(), supplied(workload), "")
                .error(SAMPLES_PER_SECOND_PER_GPU, PaceType.PER_GPU, pool.size());
    }

    @Override
    public Job plan(Workload workload, Pool pool) {
        String source = workload.values()
                .find(PRESET)
                .map(preset -> "MLPerf Storage, " + preset.source().cited())
                .orElse("");
        WorkloadFigures inputs = new WorkloadFigures(workload.values(), supplied(workload), source);
        Figure pace = inputs.pace(SAMPLES_PER_SECOND_PER_GPU, PaceType.PER_GPU, pool.size());
        Figure sample = inputs.figure(SAMPLE_SIZE);
        Figure file = inputs.figure(FILE_SIZE);
        Figure dataset = inputs.figure(DATASET);
        Figure epochs = inputs.figure(EPOCHS);
        Figure demand = Figure.product("Data demand", Dimension.BYTES_PER_SECOND, pool.workers(), pace, sample);
        Figure read = Figure.product("Bytes read in a run", Dimension.BYTES, dataset, epochs);
        Figure step = Figure.quotient("Time for a step", Dimension.SECONDS, inputs.figure(BATCH), pace);
        Figure checkpoint = inputs.figure(CHECKPOINT_SIZE);
        boolean random = workload.get(ACCESS_PATTERN).equals("random");
        Figure request = random && sample.value() < file.value() ? sample : file;
        return new Job(
                Stage.TRAIN,
                PaceType.withRangeOf(pace, Figure.quotient("Time at full throughput", Dimension.SECONDS, read, demand)),
                0,
                new Job.Reading(
                        new DataSet(dataset.value(), file.value()),
                        demand,
                        request,
                        random,
                        epochs.value(),
                        DataLoaders.limit(workload.values(), pool, () -> sample)),
                new DataSet(checkpoint.value(), checkpoint.value()),
                Checkpointing.plan(workload.values(), step, checkpoint),
                null,
                new Plan.Outline(null, null, Map.of(), caveats(pool)));
    }

    private static List<String> caveats(Pool pool) {
        return pool.vms() > 1 && !pool.size().hasRdma()
                ? List.of(
                        "These VMs exchange gradients over Ethernet. The wait is not estimated, so enter a throughput "
                                + "that was measured on several of them.")
                : List.of();
    }
}
