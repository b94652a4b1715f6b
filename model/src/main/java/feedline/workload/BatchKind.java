package feedline.workload;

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
import feedline.quantity.Format;
import feedline.quantity.Origin;
import feedline.quantity.Quantity;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Work on independent items: preparing data, or offline inference. */
public final class BatchKind extends WorkloadKind {
    public static final Property<Stage> STAGE = Property.of(
                    "stage", "Stage", ChoiceType.of("a stage", new Stage[] {Stage.PREPARE, Stage.SERVE}), Stage.PREPARE)
            .help("Prepare for work on training data; Serve for offline inference.");
    public static final Property<Double> ITEMS =
            Property.of("items", "Items", NumberType.whole(1, 1e15), 1e6).help("The items in one run.");
    public static final Property<Quantity> ITEM_SIZE = Property.written(
                    "itemSize", "Item size", QuantityType.SIZE, "200 KiB")
            .help("One item, as it is read.");
    public static final Property<Pace> ITEMS_PER_SECOND_PER_VM = Property.of(
                    "itemsPerSecondPerVm", "Items a second per VM", PaceType.PER_VM, Pace.of(100))
            .guessed("33", "300", Origin.ASSUMED, "a model that is not named could be three times slower or faster")
            .help("The throughput when data is always ready.");
    public static final Property<Quantity> OUTPUT_SIZE = Property.optional(
                    "outputSize", "Output per item", QuantityType.SIZE_OR_NONE, "the item size")
            .help("What is written for each item.");
    public static final Property<Quantity> FILE_SIZE = Property.optional(
                    "fileSize", "Input file size", QuantityType.SIZE, "one file per item")
            .rarely();
    public static final Property<Quantity> OUTPUT_FILE_SIZE = Property.optional(
                    "outputFileSize", "Output file size", QuantityType.SIZE, "one file per item")
            .help("For a job that packs items into shards, the size of a shard.")
            .rarely();

    public BatchKind() {
        super(
                "batch",
                "Batch job",
                "batch",
                List.of(LinkKind.READ, LinkKind.WRITE),
                List.of(
                        STAGE,
                        ITEMS,
                        ITEM_SIZE,
                        ITEMS_PER_SECOND_PER_VM,
                        OUTPUT_SIZE,
                        FILE_SIZE,
                        OUTPUT_FILE_SIZE,
                        StoragePriority.PROPERTY,
                        ModelClass.PROPERTY,
                        DataLoaders.RATE,
                        DataLoaders.WORKERS,
                        DataLoaders.DECODE_ON_GPU,
                        Observation.PROPERTY));
    }

    @Override
    public Optional<EstimateError> error(Workload workload, Pool pool, boolean hasUsers) {
        return WorkloadFigures.of(workload).error(ITEMS_PER_SECOND_PER_VM, PaceType.PER_VM, pool.size());
    }

    @Override
    public Job plan(Workload workload, Pool pool) {
        Values values = workload.values();
        Figure items = values.figure(ITEMS);
        Figure item = values.figure(ITEM_SIZE);
        Figure file = values.findFigure(FILE_SIZE).orElse(item);
        Figure output = values.findFigure(OUTPUT_SIZE).orElse(item);
        Figure pace = WorkloadFigures.of(workload).pace(ITEMS_PER_SECOND_PER_VM, PaceType.PER_VM, pool.size());
        Figure rate = Figure.product("Items a second", Dimension.PER_SECOND, pool.vmsHeld(), pace);
        Figure seconds =
                PaceType.withRangeOf(pace, Figure.quotient("Time at full throughput", Dimension.SECONDS, items, rate));
        Figure demand = Figure.product("Data demand", Dimension.BYTES_PER_SECOND, rate, item);
        DataSet written = new DataSet(
                items.value() * output.value(),
                values.findFigure(OUTPUT_FILE_SIZE).orElse(output).value());
        return new Job(
                workload.get(STAGE),
                seconds,
                0,
                new Job.Reading(
                        new DataSet(items.value() * item.value(), file.value()),
                        demand,
                        file,
                        false,
                        1,
                        DataLoaders.limit(values, pool, () -> item)),
                written,
                null,
                repeated(written.fileBytes(), output, pace, seconds),
                new Plan.Outline(null, OutputUnit.ITEMS.of(items), Map.of(), List.of()));
    }

    private static Figure repeated(double outputFileBytes, Figure output, Figure pace, Figure run) {
        double items = output.value() > 0 ? Math.max(1, outputFileBytes / output.value()) : 1;
        return Figure.solved(
                "Work that an interrupted VM repeats",
                Math.min(run.value(), items / pace.value()) / 2,
                Dimension.SECONDS,
                "half of the output file that it was making, of " + Format.count(items, "item"),
                pace);
    }
}
