package feedline.guide;

import feedline.design.Values;
import feedline.design.Workload;
import feedline.kind.Pace;
import feedline.kind.role.DataSet;
import feedline.kind.role.Stage;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import feedline.workload.BatchKind;
import feedline.workload.CheckpointFrequency;
import feedline.workload.Checkpointing;
import feedline.workload.LlmServingKind;
import feedline.workload.LlmTrainingKind;
import feedline.workload.ServiceProperties;
import feedline.workload.ServingKind;
import feedline.workload.TrainingKind;
import java.math.BigDecimal;
import java.math.MathContext;

/** The workloads that the answers describe. Each has the id of its stage, and runs on the pool given. */
record Workloads(Answers answers, StorageLayout layout, CloudKit kit) {
    static final String PREPARE = "prepare";
    static final String JOB = "job";
    static final String SERVICE = "service";
    static final Quantity SHARD = Quantity.of(1, Unit.GIB);

    private static final String H100 = "H100";

    // Assumptions, each saved as one on its workload.
    private static final double FILES_PREPARED_A_SECOND = 1000;
    private static final double BYTES_PREPARED_A_SECOND = 200e6;
    private static final CheckpointFrequency CHECKPOINTS = CheckpointFrequency.of(Quantity.of(30, Unit.MINUTE));
    private static final Quantity BETWEEN_TOKENS = Quantity.of(60, Unit.MILLISECOND);
    private static final Quantity SCORE = Quantity.of(2, Unit.KB);
    private static final Quantity FILE_OF_SCORES = Quantity.of(10, Unit.MB);

    static boolean gainsFromShards(Answers answers) {
        return hasSmallFiles(answers) || answers.get(Questions.ACCESS).equals("random");
    }

    private static boolean hasSmallFiles(Answers answers) {
        return fileSize(answers).value() < SHARD.value() / 2;
    }

    static Quantity fileSize(Answers answers) {
        return answers.get(answers.purpose().scores() ? Questions.ITEM_SIZE : Questions.FILE_SIZE);
    }

    boolean packs() {
        return (layout.sharded() || answers.get(Questions.PREPARE)) && hasSmallFiles(answers);
    }

    boolean prepares() {
        return packs() || answers.get(Questions.PREPARE);
    }

    CloudKit.Machine scorer() {
        return answers.get(Questions.SPOT) ? CloudKit.Machine.ONE_SPOT_GPU : CloudKit.Machine.ONE_GPU;
    }

    boolean scalesItsPace() {
        return !kit.size(scorer()).processor().startsWith(H100);
    }

    /** What the job reads, as it is before any preparation. */
    static DataSet data(Answers answers) {
        Purpose purpose = answers.purpose();
        double bytes = purpose.tunes()
                ? answers.get(Questions.TOKENS)
                        * Values.NONE.get(LlmTrainingKind.TOKEN_SIZE).value()
                : purpose.scores()
                        ? answers.get(Questions.ITEMS) * fileSize(answers).value()
                        : answers.get(Questions.DATASET).value();
        return new DataSet(bytes, fileSize(answers).value());
    }

    /** What scoring leaves behind over the horizon. */
    static double scoreBytes(Answers answers) {
        double runs = answers.get(Questions.REPETITION)
                .period()
                .map(period -> Math.ceil(answers.get(Questions.HORIZON).value() / period.value()))
                .orElse(1.0);
        return answers.purpose().scores() ? runs * answers.get(Questions.ITEMS) * SCORE.value() : 0;
    }

    Workload preparation(String pool) {
        DataSet data = data(answers);
        double files = Math.min(1e15, Math.ceil(data.files()));
        double each = data.bytes() / files;
        Quantity file = data.files() == files && each == fileSize(answers).value()
                ? fileSize(answers)
                : Quantity.of(Math.max(1, Math.rint(each * 1e4) / 1e4), Unit.B);
        double pace = Math.min(FILES_PREPARED_A_SECOND, BYTES_PREPARED_A_SECOND / each);
        Values values = on(pool, packs() ? "Pack into shards" : "Prepare the data")
                .with(BatchKind.STAGE, Stage.PREPARE)
                .with(BatchKind.ITEMS, files)
                .with(BatchKind.ITEM_SIZE, file)
                .with(BatchKind.OUTPUT_FILE_SIZE, packs() ? SHARD : fileSize(answers))
                .assuming(BatchKind.ITEMS_PER_SECOND_PER_VM, Pace.of(Math.max(1e-6, threeDigits(pace))));
        // Each batch has new items; training reads the same data again.
        return new Workload(PREPARE, new BatchKind().id(), answers.purpose().scores() ? recurring(values) : values);
    }

    Workload job(String pool) {
        Purpose purpose = answers.purpose();
        Workload job = purpose.tunes() ? tuning(pool) : purpose.scores() ? scoring(pool) : training(pool);
        Values values = recurring(job.values());
        if (packs()) {
            values = values.with(purpose.scores() ? BatchKind.FILE_SIZE : TrainingKind.FILE_SIZE, SHARD);
        }
        return job.withValues(prepares() ? values.with(Workload.AFTER, PREPARE) : values);
    }

    private Values recurring(Values values) {
        if (answers.get(Questions.REPETITION) == Repetition.ONCE) {
            return values;
        }
        Values every = answers.carry(
                Questions.REPETITION,
                Workload.EVERY,
                values,
                runs -> runs.period().orElseThrow());
        return answers.carry(Questions.DEADLINE, Workload.WITHIN, every);
    }

    private Workload tuning(String pool) {
        Values values = on(pool, "Tuning").assuming(Checkpointing.EVERY, CHECKPOINTS);
        values = answers.carry(Questions.MODEL, LlmTrainingKind.MODEL, values);
        values = answers.carry(Questions.METHOD, LlmTrainingKind.METHOD, values);
        values = answers.carryAmount(Questions.TOKENS, LlmTrainingKind.TOKENS, values);
        return new Workload(JOB, new LlmTrainingKind().id(), values);
    }

    private Workload training(String pool) {
        Values values = on(pool, "Training").assuming(Checkpointing.EVERY, CHECKPOINTS);
        values = answers.carry(Questions.DATASET, TrainingKind.DATASET, values);
        values = answers.carry(Questions.FILE_SIZE, TrainingKind.FILE_SIZE, values);
        values = answers.carry(Questions.SAMPLE_SIZE, TrainingKind.SAMPLE_SIZE, values);
        values = answers.carryAmount(Questions.EPOCHS, TrainingKind.EPOCHS, values);
        values = answers.carry(Questions.SAMPLE_PACE, TrainingKind.SAMPLES_PER_SECOND_PER_GPU, values, Pace::of);
        values = answers.carry(Questions.ACCESS, TrainingKind.ACCESS_PATTERN, values);
        return new Workload(
                JOB,
                new TrainingKind().id(),
                layout.sharded() ? values.replacing(TrainingKind.ACCESS_PATTERN, "sequential") : values);
    }

    private Workload scoring(String pool) {
        Values values = on(pool, "Scoring")
                .with(BatchKind.STAGE, Stage.SERVE)
                .assuming(BatchKind.OUTPUT_SIZE, SCORE)
                .assuming(BatchKind.OUTPUT_FILE_SIZE, FILE_OF_SCORES);
        values = answers.carryAmount(Questions.ITEMS, BatchKind.ITEMS, values);
        values = answers.carry(Questions.ITEM_SIZE, BatchKind.ITEM_SIZE, values);
        values = answers.carry(
                Questions.ITEM_PACE,
                BatchKind.ITEMS_PER_SECOND_PER_VM,
                values,
                pace -> scalesItsPace() ? Pace.of(pace).pinnedTo(H100) : Pace.of(pace));
        return new Workload(JOB, new BatchKind().id(), values);
    }

    Workload service(String pool) {
        ServiceUsers use = new ServiceUsers(answers);
        Values values =
                answers.carry(Questions.LATENCY, ServiceProperties.P95_TARGET, use.withHours(on(pool, "Serving")));
        if (answers.purpose().hasJob()) {
            values = values.with(Workload.AFTER, JOB);
        }
        boolean language = answers.purpose().isLanguage();
        if (!use.hasUsers()) {
            values = answers.carry(
                    Questions.REQUESTS,
                    language ? LlmServingKind.REQUESTS_PER_SECOND : ServingKind.REQUESTS_PER_SECOND,
                    values);
        }
        if (!language) {
            return new Workload(SERVICE, new ServingKind().id(), values);
        }
        values = answers.carry(Questions.MODEL, LlmServingKind.MODEL, values);
        return new Workload(
                SERVICE, new LlmServingKind().id(), values.assuming(ServiceProperties.ITL_TARGET, BETWEEN_TOKENS));
    }

    private static Values on(String pool, String name) {
        return Values.NONE.with(Workload.NAME, name).with(Workload.ON, pool);
    }

    private static double threeDigits(double value) {
        return BigDecimal.valueOf(value).round(new MathContext(3)).doubleValue();
    }
}
