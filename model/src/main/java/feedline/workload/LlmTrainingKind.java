package feedline.workload;

import feedline.design.LinkKind;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.EstimateError;
import feedline.kind.Observation;
import feedline.kind.WorkloadKind;
import feedline.kind.role.DataSet;
import feedline.kind.role.Job;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Stage;
import feedline.llm.Constants;
import feedline.llm.LanguageModel;
import feedline.llm.Precision;
import feedline.llm.RunClass;
import feedline.llm.Scaling;
import feedline.llm.TuningMethod;
import feedline.llm.training.Recompute;
import feedline.llm.training.TrainingEstimate;
import feedline.llm.training.TrainingJob;
import feedline.llm.training.TrainingModel;
import feedline.llm.training.TrainingStack;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Origin;
import feedline.quantity.Quantity;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Training or tuning of a language model, whose pace is estimated from its dimensions. */
public final class LlmTrainingKind extends WorkloadKind {
    public static final Property<LanguageModel> MODEL = LanguageModels.MODEL;
    public static final Property<TuningMethod> METHOD = Property.of(
                    "method",
                    "Method",
                    LanguageModels.choice("a method", TuningMethod.values(), "Full", "LoRA", "QLoRA"),
                    TuningMethod.FULL)
            .help("Full changes every weight. LoRA trains small adapters, and needs far less memory. "
                    + "QLoRA also keeps the frozen weights in 4 bits.");
    public static final Property<Double> TOKENS =
            Property.of("tokens", "Tokens", NumberType.whole(1, 1e16), 2e9).help("The tokens in one run.");
    public static final Property<Double> SEQUENCE = Property.of(
                    "sequence", "Sequence length", NumberType.whole(1, 1e8), 4096.0)
            .help("The tokens in one sequence.");
    public static final Property<Double> GLOBAL_BATCH = Property.of(
                    "globalBatch", "Global batch", NumberType.whole(1, 1e8), 256.0)
            .help("The sequences in one step, over all GPUs.");
    public static final Property<Precision> PRECISION = Property.of(
                    "precision",
                    "Precision",
                    LanguageModels.precisions(Precision.BF16, Precision.FP8, Precision.FP4),
                    Precision.BF16)
            .help("Of the matrix arithmetic. A GPU without this format falls back on the next wider one.");
    public static final Property<Recompute> RECOMPUTE = Property.of(
                    "recompute",
                    "Recomputation",
                    LanguageModels.choice(
                            "a kind of recomputation", Recompute.values(), "Auto", "None", "Selective", "Full"),
                    Recompute.AUTO)
            .help("Activation checkpointing, which trades time for memory. Auto recomputes what there is no room for.")
            .rarely();
    public static final Property<Double> MICRO_BATCH = Property.optional(
                    "microBatch", "Micro-batch", NumberType.whole(1, 1e6), "as many as fit")
            .help("The sequences that a GPU works on at once.")
            .rarely();
    public static final Property<TrainingStack> STACK = Property.of(
                    "stack",
                    "Software",
                    LanguageModels.choice("a software stack", TrainingStack.values(), "Standard", "Vendor-tuned"),
                    TrainingStack.STANDARD)
            .help("Standard is PyTorch FSDP, DeepSpeed and the like. Vendor-tuned is a recipe such as NeMo's.");
    public static final Property<Double> MEASURED_TOKENS_PER_SECOND = Property.optional(
                    "measuredTokensPerSecond", "Measured tokens a second", LanguageModels.TOKEN_RATE, "estimated")
            .help("The whole job's rate with data always ready. The estimate is scaled to match it.")
            .rarely();
    public static final Property<Quantity> TOKEN_SIZE = Property.written(
                    "tokenSize", "Stored size of a token", new QuantityType(Dimension.BYTES, 1, 1e6), "4 B")
            .help("Tokenised text keeps each token as a 32-bit number.")
            .rarely();
    public static final Property<Quantity> FILE_SIZE = Property.written(
                    "fileSize", "File size", QuantityType.SIZE, "1 GiB")
            .help("One shard of the tokenised text.")
            .rarely();

    private static final String ID = "llm-training";

    /** The whole job's rate, the step that goes with it, and the share of a step that waits for other GPUs. */
    private record Speed(Figure tokensPerSecond, Figure step, double networkShare) {}

    public LlmTrainingKind() {
        super(
                ID,
                "LLM training",
                "tune",
                List.of(LinkKind.READ, LinkKind.CHECKPOINT),
                List.of(
                        MODEL,
                        METHOD,
                        TOKENS,
                        SEQUENCE,
                        GLOBAL_BATCH,
                        PRECISION,
                        STACK,
                        RECOMPUTE,
                        MICRO_BATCH,
                        Checkpointing.EVERY,
                        Checkpointing.MODE,
                        Checkpointing.SIZE,
                        Checkpointing.WRITERS,
                        Checkpointing.KEPT,
                        Checkpointing.RECOVERY_POINT,
                        StoragePriority.PROPERTY,
                        MEASURED_TOKENS_PER_SECOND,
                        MeasuredTraining.GPUS,
                        MeasuredTraining.GLOBAL_BATCH,
                        LanguageModels.MEASURED_ON,
                        TOKEN_SIZE,
                        FILE_SIZE,
                        DataLoaders.RATE,
                        DataLoaders.WORKERS,
                        Observation.PROPERTY));
    }

    @Override
    public Job plan(Workload workload, Pool pool) {
        Values values = workload.values();
        TrainingJob job = job(values);
        TrainingEstimate estimate = TrainingModel.estimate(job, PoolClusters.of(pool));
        Speed speed = atTrueSpeed(values, speed(values, job, pool, estimate));
        Figure tokens = values.figure(TOKENS);
        Figure checkpoint = values.findFigure(Checkpointing.SIZE).orElseGet(() -> checkpointSize(job));
        double tunedWeights = job.model().trainedParameters(job.method()) * Precision.BF16.bytes();
        return new Job(
                Stage.TRAIN,
                over("Time at full throughput", Dimension.SECONDS, tokens, speed.tokensPerSecond()),
                speed.networkShare(),
                reading(values, pool, speed.tokensPerSecond()),
                new DataSet(tunedWeights, tunedWeights),
                Checkpointing.plan(values, speed.step(), checkpoint),
                null,
                new Plan.Outline(
                        new Plan.Memory(estimate.memoryNeeded(), estimate.memoryUsable(), estimate.fits()),
                        OutputUnit.TOKENS.of(tokens),
                        Map.of("tokensPerSecond", speed.tokensPerSecond()),
                        speed.tokensPerSecond().origin() == Origin.MEASURED ? List.of() : estimate.caveats()));
    }

    @Override
    public Optional<EstimateError> error(Workload workload, Pool pool, boolean hasUsers) {
        Values values = workload.values();
        TrainingJob job = job(values);
        Speed speed = speed(values, job, pool, TrainingModel.estimate(job, PoolClusters.of(pool)));
        return LanguageModels.error(workload, job.runClass(), speed.tokensPerSecond(), MEASURED_TOKENS_PER_SECOND);
    }

    /** Whether it has a measured rate, whose GPUs or batch still follow from the pool. */
    public static boolean isMeasuredAsDesigned(Workload workload) {
        return workload.kind().equals(ID)
                && workload.find(MEASURED_TOKENS_PER_SECOND).isPresent()
                && (workload.find(MeasuredTraining.GPUS).isEmpty()
                        || workload.find(MeasuredTraining.GLOBAL_BATCH).isEmpty());
    }

    /** Ties a measured rate to the GPUs and the batch that it has on this part of a pool. */
    public static Workload withMeasuredSetup(Workload workload, Pool part) {
        Values values = workload.values();
        return workload.withValues(
                MeasuredTraining.of(values, job(values), part).withLayout(values));
    }

    @Override
    public Workload movedTo(Workload workload, Pool before, Pool after) {
        Values values = workload.values();
        if (values.find(MEASURED_TOKENS_PER_SECOND).isEmpty()
                || (before.workers().value() == after.workers().value()
                        && before.size().equals(after.size()))) {
            return workload;
        }
        Values laidOut = MeasuredTraining.of(values, job(values), before).withLayout(values);
        return workload.withValues(LanguageModels.withSizeMeasuredOn(laidOut, before, after));
    }

    @Override
    public Workload edited(Workload before, Workload after, Pool pool) {
        if (!LanguageModels.keepsMeasurement(before, after, MEASURED_TOKENS_PER_SECOND)) {
            return after;
        }
        Values was = before.values();
        Values is = after.values();
        Pool part = was.findFigure(Workload.GPUS)
                .filter(gpus -> gpus.value() <= pool.workers().value())
                .map(pool::part)
                .orElse(pool);
        MeasuredTraining measured = MeasuredTraining.of(was, job(was), part);
        if (!was.find(Workload.GPUS).equals(is.find(Workload.GPUS))) {
            return after.withValues(measured.withLayout(is));
        }
        return was.get(GLOBAL_BATCH).equals(is.get(GLOBAL_BATCH))
                ? after
                : after.with(MeasuredTraining.GLOBAL_BATCH, measured.globalBatch());
    }

    private static TrainingJob job(Values values) {
        return new TrainingJob(
                values.get(MODEL),
                values.get(METHOD),
                values.get(SEQUENCE),
                values.get(GLOBAL_BATCH),
                values.get(PRECISION),
                values.get(STACK),
                values.get(RECOMPUTE),
                LanguageModels.whole(values, MICRO_BATCH));
    }

    private static Speed speed(Values values, TrainingJob job, Pool pool, TrainingEstimate estimate) {
        Figure tokensPerStep = Figure.product(
                "Tokens in a step", Dimension.NUMBER, values.figure(GLOBAL_BATCH), values.figure(SEQUENCE));
        Optional<Figure> measured = LanguageModels.measured(values, MEASURED_TOKENS_PER_SECOND);
        if (measured.isEmpty()) {
            Figure step = stepOn(pool, estimate);
            return new Speed(
                    over("Tokens a second", Dimension.PER_SECOND, tokensPerStep, step), step, estimate.networkShare());
        }
        Figure rate = onThisPool(
                measured.get(),
                MeasuredTraining.of(values, job, pool)
                        .scaling(job, measured.get().value(), pool),
                estimate,
                pool);
        Figure step = over("Time for a step", Dimension.SECONDS, tokensPerStep, rate);
        // A step that is quicker than estimated leaves less room for waiting; a slower one is no proof of more.
        double computing = estimate.step().value() * (1 - estimate.networkShare());
        double waiting = Math.min(estimate.networkShare(), Math.max(0, 1 - computing / step.value()));
        return new Speed(rate, step, waiting);
    }

    private static Speed atTrueSpeed(Values values, Speed estimated) {
        return values.isEntered(Workload.SPEED)
                ? new Speed(
                        WorkloadFigures.atTrueSpeed(values, estimated.tokensPerSecond()),
                        over(
                                estimated.step().label(),
                                Dimension.SECONDS,
                                estimated.step(),
                                values.figure(Workload.SPEED)),
                        estimated.networkShare())
                : estimated;
    }

    /** The estimate has the same number of GPUs in each VM, which may be a few more than the job takes. */
    private static double shareOfEstimated(Pool pool) {
        return pool.workers().value() / PoolClusters.of(pool).gpus();
    }

    private static Figure stepOn(Pool pool, TrainingEstimate estimate) {
        Figure even = estimate.step();
        double share = shareOfEstimated(pool);
        if (share == 1) {
            return even;
        }
        Figure step = Figure.solved(
                even.label(),
                even.value() / share,
                Dimension.SECONDS,
                "that with its VMs evenly filled, scaled to its own GPUs",
                even,
                pool.workers());
        Figure.Range range = even.range();
        return range == null ? step : step.between(range.low() / share, range.high() / share);
    }

    private static Figure onThisPool(Figure measured, Scaling scaling, TrainingEstimate estimate, Pool pool) {
        RunClass runClass = scaling.runClass();
        if (runClass == null) {
            return measured.between(measured.value(), measured.value());
        }
        double rate = estimate.tokensPerSecond() * shareOfEstimated(pool) / scaling.slowdown();
        Figure scaled = LanguageModels.scaled(
                "Tokens a second", measured, rate, estimate.step().named("Estimated time for a step"));
        Constants constants = Constants.shipped();
        return estimate.step().range() == null
                ? scaled
                : scaled.between(rate * constants.get(runClass.low()), rate * constants.get(runClass.high()));
    }

    private static Job.Reading reading(Values values, Pool pool, Figure tokensPerSecond) {
        Figure token = values.figure(TOKEN_SIZE);
        Figure file = values.figure(FILE_SIZE);
        Figure demand = Figure.product("Data demand", Dimension.BYTES_PER_SECOND, tokensPerSecond, token);
        return new Job.Reading(
                new DataSet(values.get(TOKENS) * token.value(), file.value()),
                demand,
                file,
                false,
                1,
                DataLoaders.limit(
                        values,
                        pool,
                        () -> Figure.product(
                                "Stored size of a sequence", Dimension.BYTES, values.figure(SEQUENCE), token)));
    }

    private static Figure checkpointSize(TrainingJob job) {
        double trained = job.model().trainedParameters(job.method());
        double bytes = job.model().checkpointBytes(job.method());
        return Figure.solved(
                Checkpointing.SIZE.label(),
                bytes,
                Dimension.BYTES,
                Format.count(bytes / trained, "byte") + " of weights and optimiser state for each of "
                        + Format.number(trained) + " trained parameters");
    }

    /** A quotient that takes over its divisor's range. */
    private static Figure over(String label, Dimension dimension, Figure dividend, Figure divisor) {
        Figure quotient = Figure.quotient(label, dimension, dividend, divisor);
        Figure.Range range = divisor.range();
        return range == null
                ? quotient
                : quotient.between(dividend.value() / range.high(), dividend.value() / range.low());
    }
}
