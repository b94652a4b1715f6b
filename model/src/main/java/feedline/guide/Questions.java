package feedline.guide;

import feedline.catalog.Cloud;
import feedline.catalog.Region;
import feedline.design.Profile;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.value.ChoiceType;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.guide.Question.Topic;
import feedline.kind.demand.UsersKind;
import feedline.kind.role.WeekPattern;
import feedline.llm.LanguageModel;
import feedline.llm.TuningMethod;
import feedline.quantity.Currency;
import feedline.quantity.ExchangeRate;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import feedline.workload.BatchKind;
import feedline.workload.LlmTrainingKind;
import feedline.workload.TrainingKind;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Everything that the guide asks, in order. Each guess is an assumption, and is shown as one. */
public final class Questions {
    public static final Question<Purpose> PURPOSE = Question.of(
            Topic.WORK,
            Property.of("work", "Work", ChoiceType.of("a sort of work", Purpose.values()), Purpose.TUNE_AND_SERVE));
    public static final Question<LanguageModel> MODEL = Question.of(
                    Topic.WORK, LlmTrainingKind.MODEL.help("Choose the preset that is closest to your model."))
            .whenWork(Purpose::isLanguage);
    public static final Question<TuningMethod> METHOD = Question.of(Topic.WORK, LlmTrainingKind.METHOD)
            .whenWork(Purpose::tunes)
            .guessing(answers -> TuningMethod.LORA);
    public static final Question<Double> EPOCHS =
            Question.of(Topic.WORK, TrainingKind.EPOCHS).whenWork(Purpose::trainsOnFiles);
    public static final Question<Double> SAMPLE_PACE = Question.of(
                    Topic.WORK, pace("samplePace", "Samples a second per H100", 400))
            .whenWork(Purpose::trainsOnFiles);
    public static final Question<Double> ITEM_PACE = Question.of(
                    Topic.WORK, pace("itemPace", "Items a second per H100", 100))
            .whenWork(Purpose::scores);
    public static final Question<Repetition> REPETITION = Question.of(
                    Topic.WORK,
                    Property.optional("runs", "The job runs", ChoiceType.of("a period", Repetition.values()), ""))
            .whenWork(Purpose::hasJob)
            .guessing(answers -> answers.purpose().scores() ? Repetition.NIGHTLY : Repetition.ONCE);
    public static final Question<Boolean> PREPARE = Question.of(
                    Topic.WORK,
                    either("prepare", "Prepare the data first", "No", "Yes")
                            .help("A job that cleans, converts or tokenises it before training."))
            .whenWork(Purpose::trains);
    public static final Question<Boolean> ARCHIVE = Question.of(
                    Topic.WORK, either("archive", "Archive the results", "No", "Yes"))
            .whenWork(Purpose::hasJob)
            .guessing(answers -> answers.purpose().hasJob());

    public static final Question<Double> TOKENS =
            Question.of(Topic.DATA, LlmTrainingKind.TOKENS).whenWork(Purpose::tunes);
    public static final Question<Quantity> DATASET =
            Question.of(Topic.DATA, TrainingKind.DATASET).whenWork(Purpose::trainsOnFiles);
    public static final Question<Quantity> FILE_SIZE =
            Question.of(Topic.DATA, TrainingKind.FILE_SIZE).whenWork(Purpose::trainsOnFiles);
    public static final Question<Quantity> SAMPLE_SIZE = Question.of(Topic.DATA, TrainingKind.SAMPLE_SIZE)
            .whenWork(Purpose::trainsOnFiles)
            .guessing(answers -> Collections.min(
                    List.of(answers.get(FILE_SIZE), Values.NONE.get(TrainingKind.SAMPLE_SIZE)),
                    Comparator.comparingDouble(Quantity::value)));
    public static final Question<String> ACCESS =
            Question.of(Topic.DATA, TrainingKind.ACCESS_PATTERN).whenWork(Purpose::trainsOnFiles);
    public static final Question<Double> ITEMS =
            Question.of(Topic.DATA, BatchKind.ITEMS).whenWork(Purpose::scores);
    public static final Question<Quantity> ITEM_SIZE =
            Question.of(Topic.DATA, BatchKind.ITEM_SIZE).whenWork(Purpose::scores);
    public static final Question<Boolean> ON_PREMISES = Question.of(
                    Topic.DATA, either("source", "The data is now", "In the cloud", "On-premises"))
            .whenWork(Purpose::trains);
    public static final Question<Quantity> UPLOAD = Question.of(
                    Topic.DATA,
                    Property.optional("upload", "Upload bandwidth", QuantityType.RATE, "enough for the deadline")
                            .help("The bandwidth to the cloud that the upload may use. Its fees are not in the total."))
            .when(answers -> answers.get(ON_PREMISES));
    public static final Question<Boolean> LOW_LATENCY = Question.of(
            Topic.DATA,
            either("storageLatency", "Storage latency", "Does not matter", "Must be low")
                    .help("Low latency calls for a file system, which costs more than object storage."));

    public static final Question<Double> REQUESTS = Question.of(
                    Topic.USE,
                    Property.optional("requests", "Or peak requests a second", NumberType.PER_SECOND, "from the people")
                            .help(
                                    "The request rate in the busiest hour of the first month. Use this if you do not know the number of people."))
            .whenWork(Purpose::serves);
    public static final Question<Double> PEOPLE = Question.of(Topic.USE, UsersKind.PEOPLE)
            .when(Questions::countsPeople)
            .guessing(answers -> answers.purpose().isLanguage() ? 1000.0 : 500_000.0);
    public static final Question<Double> REQUESTS_PER_DAY =
            Question.of(Topic.USE, UsersKind.REQUESTS_PER_DAY).when(Questions::countsPeople);
    public static final Question<WeekPattern> PATTERN = Question.of(
                    Topic.USE,
                    Property.optional("pattern", "Hours of use", UsersKind.PATTERN.type(), "")
                            .help(UsersKind.PATTERN.help()))
            .whenWork(Purpose::serves)
            .guessing(answers ->
                    answers.knows(REQUESTS) || !answers.purpose().isLanguage() ? WeekPattern.CHAT : WeekPattern.OFFICE);
    public static final Question<Double> GROWTH = Question.of(
                    Topic.USE, UsersKind.GROWTH.help("Use doubles in three years at 26% a year, and triples at 44%."))
            .whenWork(Purpose::serves);
    public static final Question<Quantity> LATENCY = Question.of(
                    Topic.USE,
                    Property.optional("response", "Response within", QuantityType.DURATION, "")
                            .help(
                                    "The time within which 95% of requests are answered in the busiest hour. For a language model, it is the time to the first token."))
            .whenWork(Purpose::serves)
            .guessing(answers -> QuantityType.DURATION.read(answers.purpose().isLanguage() ? "2 s" : "200 ms"));

    public static final Question<Quantity> DEADLINE = Question.of(
                    Topic.LIMITS,
                    Settings.DEADLINE.help(
                            "When the job must finish. For a recurring job, this is the time allowed for each run."))
            .whenWork(Purpose::hasJob)
            .guessing(answers -> answers.get(REPETITION).assumedDeadline());
    public static final Question<Quantity> HORIZON =
            Question.of(Topic.LIMITS, Settings.HORIZON).guessing(Questions::horizon);
    public static final Question<Currency> CURRENCY =
            Question.of(Topic.LIMITS, Settings.CURRENCY.help("A code such as EUR, for the budgets and every result."));
    public static final Question<ExchangeRate> EXCHANGE_RATE = Question.of(
                    Topic.LIMITS,
                    Settings.EXCHANGE_RATE.help(
                            "Prices are listed in US dollars. Write it as 1 USD = 0.92 EUR, or the other way round."))
            .when(answers -> !answers.get(CURRENCY).equals(Currency.USD))
            .requiredAs(answers -> "1 USD = … " + answers.get(CURRENCY));
    public static final Question<Double> BUDGET = Question.of(Topic.LIMITS, Settings.BUDGET);
    public static final Question<Double> MONTHLY_BUDGET = Question.of(Topic.LIMITS, Settings.MONTHLY_BUDGET);
    public static final Question<Double> CONFIDENCE = Question.of(Topic.LIMITS, Settings.CONFIDENCE);
    public static final Question<Double> GPUS = Question.of(
                    Topic.LIMITS,
                    Property.optional("gpus", "GPUs for training", NumberType.whole(1, 2400), "the cheapest number")
                            .help("H100s, in whole VMs of eight."))
            .whenWork(Purpose::trains);
    public static final Question<Boolean> SPOT = Question.of(
                    Topic.LIMITS,
                    either("spot", "Use Spot VMs", "No", "Yes")
                            .help("They cost less, but the cloud can evict them at any time."))
            .whenWork(Purpose::scores);

    public static final Question<Cloud> CLOUD = Question.of(
            Topic.PLATFORM,
            Property.of(
                    "cloud",
                    "Cloud",
                    new ChoiceType<>("a cloud", Cloud.all(), Cloud::label, Cloud::label),
                    Cloud.all().get(0)));
    public static final Question<Region> REGION = Question.of(
                    Topic.PLATFORM, Settings.REGION.help("Only regions with prices for H100s and Lustre are listed."))
            .guessing(answers -> answers.get(CLOUD).usualRegion());
    public static final Question<Orchestration> SCHEDULER = Question.of(
                    Topic.PLATFORM,
                    Property.optional(
                                    "scheduler", "Scheduler", ChoiceType.of("a scheduler", Orchestration.values()), "")
                            .help("What runs the jobs. A service always runs on Kubernetes."))
            .whenWork(Purpose::hasJob)
            .guessing(answers -> answers.purpose().serves()
                    ? Orchestration.KUBERNETES
                    : answers.purpose().scores() ? Orchestration.BATCH : Orchestration.SLURM);
    public static final Question<Boolean> CONTAINERS = Question.of(
                    Topic.PLATFORM, either("containers", "Jobs run in containers", "No", "Yes"))
            .when(answers -> answers.get(SCHEDULER) != Orchestration.KUBERNETES);
    public static final Question<FrontEnd> FRONT_END = Question.of(
                    Topic.PLATFORM,
                    Property.of(
                            "frontEnd",
                            "In front of the model",
                            ChoiceType.of("a front end", FrontEnd.values()),
                            FrontEnd.NONE))
            .whenWork(Purpose::serves);
    public static final Question<Environments> ENVIRONMENTS = Question.of(
                    Topic.PLATFORM,
                    Property.of(
                                    "environments",
                                    "Other environments",
                                    ChoiceType.of("a set of environments", Environments.values()),
                                    Environments.NONE)
                            .help("Each gets a pool of the same VM size as the serving pool."))
            .whenWork(Purpose::serves);
    public static final Question<String> NAME = Question.of(
                    Topic.WORK, Settings.NAME.help("The title of the design and of its proposal."))
            .guessing(Questions::name);
    public static final Question<Profile> PROFILE = Question.of(Topic.PLATFORM, Settings.PROFILE);

    public static final List<Question<?>> ALL = List.of(
            PURPOSE,
            MODEL,
            METHOD,
            EPOCHS,
            SAMPLE_PACE,
            ITEM_PACE,
            REPETITION,
            PREPARE,
            ARCHIVE,
            NAME,
            TOKENS,
            DATASET,
            FILE_SIZE,
            SAMPLE_SIZE,
            ACCESS,
            ITEMS,
            ITEM_SIZE,
            ON_PREMISES,
            UPLOAD,
            LOW_LATENCY,
            PEOPLE,
            REQUESTS_PER_DAY,
            REQUESTS,
            PATTERN,
            GROWTH,
            LATENCY,
            DEADLINE,
            HORIZON,
            CURRENCY,
            EXCHANGE_RATE,
            BUDGET,
            MONTHLY_BUDGET,
            CONFIDENCE,
            GPUS,
            SPOT,
            CLOUD,
            REGION,
            SCHEDULER,
            CONTAINERS,
            FRONT_END,
            ENVIRONMENTS,
            PROFILE);

    /** Those that decide a design's parts, and have no field in it that could be marked as assumed. */
    static final List<Question<?>> STRUCTURAL = List.of(
            PURPOSE, REPETITION, PREPARE, ARCHIVE, ON_PREMISES, LOW_LATENCY, SPOT, CLOUD, SCHEDULER, CONTAINERS);

    private Questions() {}

    private static boolean countsPeople(Answers answers) {
        return answers.purpose().serves() && !answers.knows(REQUESTS);
    }

    private static String name(Answers answers) {
        Purpose purpose = answers.purpose();
        String work = purpose.serves() ? "service" : purpose.tunes() ? "tuning" : "training";
        return purpose.scores()
                ? "Batch scoring"
                : (purpose.isLanguage() ? answers.get(MODEL).name() : "Model") + " " + work;
    }

    private static Property<Double> pace(String key, String label, double guess) {
        return Property.of(key, label, NumberType.PER_SECOND, guess)
                .help("The speed of one GPU when it never waits for data.");
    }

    private static Property<Boolean> either(String key, String label, String no, String yes) {
        Function<Boolean, String> words = answer -> answer ? yes : no;
        return Property.of(key, label, new ChoiceType<>("an answer", List.of(false, true), words, words), false);
    }

    /** A year for work that goes on; for one job a quarter, or the whole months to its deadline. */
    private static Quantity horizon(Answers answers) {
        boolean lasts = answers.purpose().serves() || answers.get(REPETITION) != Repetition.ONCE;
        return Quantity.of(
                Math.max(lasts ? 12 : 3, Math.ceil(answers.get(DEADLINE).in(Unit.MONTH))), Unit.MONTH);
    }
}
