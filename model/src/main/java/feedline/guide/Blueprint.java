package feedline.guide;

import feedline.azure.OnPremisesKind;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.LinkKind;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.guide.Kit.Machine;
import feedline.guide.Kit.Medium;
import feedline.kind.Kinds;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import feedline.rules.remedy.Edits;
import java.util.List;
import java.util.Optional;

/** Draws the parts and links of one layout, each with its reason. Nothing has its size yet. */
final class Blueprint {
    static final String HOME = "data";
    static final String JOB_POOL = "workers";
    static final String SERVICE_POOL = "servers";
    static final String SOURCE = "source";
    private static final String PREPARERS = "preparers";
    static final String SCRATCH = "scratch";
    static final String MODELS = "models";
    static final String ARCHIVE = "archive";
    private static final int GPUS_IN_A_VM = 8;

    private final Answers answers;
    private final Purpose purpose;
    private final Layout layout;
    private final Kit kit;
    private final Workloads workloads;
    private Design design;

    private Blueprint(Answers answers, Layout layout) {
        this.answers = answers;
        this.layout = layout;
        purpose = answers.purpose();
        kit = answers.get(Questions.CLOUD);
        workloads = new Workloads(answers, layout);
        design = Design.EMPTY.withSettings(settings());
    }

    static Design of(Kinds kinds, Answers answers, Layout layout) {
        Blueprint blueprint = new Blueprint(answers, layout);
        blueprint.addStages();
        return blueprint.kit.equipped(kinds, blueprint.design, answers.get(Questions.CONTAINERS));
    }

    private Values settings() {
        Values values = Values.NONE.with(Settings.NAME, layout.approach().title());
        values = answers.carry(Questions.REGION, Settings.REGION, values);
        values = answers.carry(Questions.PROFILE, Settings.PROFILE, values);
        values = answers.carry(Questions.HORIZON, Settings.HORIZON, values);
        values = answers.carry(Questions.BUDGET, Settings.BUDGET, values);
        values = answers.carry(Questions.MONTHLY_BUDGET, Settings.MONTHLY_BUDGET, values);
        return purpose.hasJob() && answers.get(Questions.REPETITION) == Repetition.ONCE
                ? answers.carry(Questions.DEADLINE, Settings.DEADLINE, values)
                : values;
    }

    private void addStages() {
        if (answers.get(Questions.ON_PREMISES)) {
            addSource();
        }
        addHome();
        if (workloads.prepares()) {
            addPreparation();
        }
        if (purpose.hasJob()) {
            addJob();
        }
        if (purpose.serves()) {
            addService();
        }
        if (isByStage() && answers.get(Questions.ARCHIVE)) {
            add(
                    ARCHIVE,
                    "Archive",
                    kit.store(Medium.ARCHIVE),
                    "Results are seldom read again, so a copy goes to a cold tier and sinks lower with age.");
            link(HOME, ARCHIVE, LinkKind.EXPORT);
        }
    }

    private void addSource() {
        Quantity stored = purpose.trainsOnFiles()
                ? answers.get(Questions.DATASET)
                : Quantity.of(Math.ceil(workloads.data().bytes() / Unit.GB.size()), Unit.GB);
        add(
                SOURCE,
                "Your data",
                new Kit.Part(OnPremisesKind.ID, Values.NONE.with(OnPremisesKind.STORED, stored)),
                "The data starts here, and nothing can run until it has been uploaded.");
    }

    private void addHome() {
        String reason = layout.home() == Medium.FILES
                ? "One file system holds everything, since "
                        + (answers.get(Questions.LOW_LATENCY)
                                ? "latency must be low."
                                : "object storage did worse against your limits.")
                : isByStage()
                        ? "Object storage keeps the lasting copy, as nothing durable costs less."
                        : "Object storage holds everything, as nothing durable costs less."
                                + (answers.get(Questions.LOW_LATENCY)
                                        ? " Its latency is not low, but no file system could do the whole job."
                                        : "");
        add(
                HOME,
                isByStage() ? purpose.hasJob() ? "Data lake" : "Model store" : "Shared store",
                kit.store(layout.home()),
                reason);
        if (answers.get(Questions.ON_PREMISES)) {
            link(SOURCE, HOME, LinkKind.IMPORT);
        }
    }

    private void addPreparation() {
        add(
                PREPARERS,
                "Preparation pool",
                keepingItsSize(kit.pool(Machine.CPU, 1, false)),
                workloads.packs()
                        ? "Opening " + Format.number(Math.ceil(workloads.data().files())) + " files of "
                                + Workloads.fileSize(answers)
                                + " would hold the GPUs back, so cheaper VMs first pack them into "
                                + Workloads.SHARD + " shards."
                        : "The data is prepared first, on cheaper VMs than those that train.");
        design = design.with(workloads.preparation(PREPARERS));
        link(HOME, PREPARERS, LinkKind.READ);
        link(PREPARERS, HOME, LinkKind.WRITE);
        schedule(PREPARERS, answers.get(Questions.SCHEDULER));
    }

    private void addJob() {
        String store = layout.staged() ? SCRATCH : HOME;
        if (layout.staged()) {
            add(
                    SCRATCH,
                    "Scratch",
                    kit.store(Medium.SCRATCH),
                    (answers.get(Questions.LOW_LATENCY)
                                    ? "Latency must be low, so the job works on a parallel file system."
                                    : "A parallel file system feeds many GPUs at once and takes their writes quickly.")
                            + " It is billed only from the import to the export.");
            link(HOME, SCRATCH, LinkKind.IMPORT);
            design = Edits.exporting("Export", SCRATCH, HOME).apply(design);
        } else if (isByStage()) {
            design = Drafting.explained(
                    design, HOME, "The job reads it directly, since a file system in between would not pay.");
        }
        addJobPool();
        design = design.with(workloads.job(JOB_POOL));
        link(store, JOB_POOL, LinkKind.READ);
        link(JOB_POOL, store, purpose.scores() ? LinkKind.WRITE : LinkKind.CHECKPOINT);
        schedule(JOB_POOL, answers.get(Questions.SCHEDULER));
    }

    private void addJobPool() {
        if (purpose.scores()) {
            boolean spot = answers.get(Questions.SPOT);
            add(
                    JOB_POOL,
                    "Scoring pool",
                    keepingItsSize(kit.pool(Machine.ONE_H100, 1, spot)),
                    "Items are independent, so each VM needs only one GPU: the H100 that the pace is given for."
                            + (spot ? " An eviction from Spot loses little work." : ""));
            return;
        }
        Optional<Double> gpus = answers.find(Questions.GPUS);
        Kit.Part pool = kit.pool(
                Machine.EIGHT_H100S,
                gpus.map(wanted -> (int) Math.ceil(wanted / GPUS_IN_A_VM)).orElse(1),
                false);
        String name = purpose.tunes() ? "Tuning pool" : "Training pool";
        if (gpus.isPresent()) {
            add(
                    JOB_POOL,
                    name,
                    locking(pool, "size", "count"),
                    "You asked for " + Format.count(gpus.get(), "GPU") + ".");
        } else if (purpose.tunes()) {
            add(
                    JOB_POOL,
                    name,
                    pool,
                    "The size and count were searched for the least cost that holds the model and is in time.");
        } else {
            add(
                    JOB_POOL,
                    name,
                    keepingItsSize(pool),
                    "The pace is given for H100s, and their count was searched for the least cost that is in time.");
        }
        if (layout.sharded() && answers.get(Questions.ACCESS).equals("random")) {
            design = Drafting.explained(
                    design,
                    JOB_POOL,
                    "Random reads could not keep up, so it reads whole shards in order and must shuffle in memory.");
        }
    }

    private void addService() {
        boolean onFiles = isByStage() && answers.get(Questions.LOW_LATENCY);
        if (onFiles) {
            add(
                    MODELS,
                    "Model files",
                    kit.store(Medium.FILES),
                    "Latency must be low, so replicas load their weights from a file system that stays.");
            link(HOME, MODELS, LinkKind.IMPORT);
        }
        if (purpose.isLanguage()) {
            add(
                    SERVICE_POOL,
                    "Serving pool",
                    kit.pool(Machine.EIGHT_H100S, 1, false),
                    "The size and count were searched for the least cost that holds the model and answers the peak in time.");
        } else {
            add(
                    SERVICE_POOL,
                    "Serving pool",
                    keepingItsSize(kit.pool(Machine.ONE_H100, 1, false)),
                    "Each VM has one GPU, and there are enough to answer the peak at an assumed pace.");
        }
        design = design.with(workloads.service(SERVICE_POOL));
        link(onFiles ? MODELS : HOME, SERVICE_POOL, LinkKind.READ);
        schedule(SERVICE_POOL, Orchestration.KUBERNETES);
    }

    private void schedule(String pool, Orchestration orchestration) {
        if (design.findComponent(orchestration.key()).isEmpty()) {
            boolean asked = answers.knows(Questions.SCHEDULER) && answers.get(Questions.SCHEDULER) == orchestration;
            add(
                    orchestration.key(),
                    Edits.capitalised(orchestration.key()),
                    kit.orchestrator(orchestration),
                    (asked ? "You asked for it. " : "") + orchestration.strength());
        }
        link(orchestration.key(), pool, LinkKind.SCHEDULE);
    }

    private static Kit.Part keepingItsSize(Kit.Part pool) {
        return locking(pool, "size");
    }

    private static Kit.Part locking(Kit.Part part, String... keys) {
        return new Kit.Part(part.kind(), part.values().with(Component.LOCKED, List.of(keys)));
    }

    private boolean isByStage() {
        return layout.approach() == Approach.EACH_STAGE;
    }

    private void add(String id, String name, Kit.Part part, String reason) {
        design = Drafting.added(design, id, name, part, reason);
    }

    private void link(String from, String to, LinkKind kind) {
        design = design.linked(from, to, kind);
    }
}
