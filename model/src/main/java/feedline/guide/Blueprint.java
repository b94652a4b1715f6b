package feedline.guide;

import feedline.change.Edits;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.guide.CloudKit.Machine;
import feedline.guide.CloudKit.Medium;
import feedline.kind.Kinds;
import feedline.kind.pool.PoolKind;
import feedline.kind.pool.PoolOffer;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Terms;
import feedline.kind.role.WeekShape;
import feedline.llm.TuningMethod;
import feedline.onpremises.OnPremisesKind;
import feedline.optimize.space.Goal;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import feedline.workload.Checkpointing;
import feedline.workload.ServiceProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Draws the parts and links of one layout, each with its reason. Nothing has its size yet. */
final class Blueprint {
    static final String HOME = "data";
    static final String JOB_POOL = "workers";
    static final String SERVICE_POOL = "servers";
    static final String SOURCE = "source";
    static final String USERS = "users";
    private static final String PREPARERS = "preparers";
    static final String SCRATCH = "scratch";
    static final String MODELS = "models";
    static final String ARCHIVE = "archive";
    static final String SIZE = "size";
    static final String COUNT = PoolProperties.COUNT.key();

    /** The search keeps a spare replica only for a service that starts with one. */
    private static final int AMPLE_VMS = Goal.LEAST_COST.mostVms();

    private final Answers answers;
    private final Purpose purpose;
    private final StorageLayout layout;
    private final CloudKit kit;
    private final Workloads workloads;
    private Design design;

    private Blueprint(Kinds kinds, Answers answers, StorageLayout layout) {
        this.answers = answers;
        this.layout = layout;
        purpose = answers.purpose();
        kit = CloudKit.of(kinds, answers);
        workloads = new Workloads(answers, layout, kit);
        design = Design.EMPTY.withSettings(settings());
    }

    static Design of(Kinds kinds, Answers answers, StorageLayout layout) {
        Blueprint blueprint = new Blueprint(kinds, answers, layout);
        blueprint.addStages();
        return blueprint.kit.equipped(
                kinds, withStoresLocked(kinds, blueprint.design), answers.get(Questions.CONTAINERS));
    }

    /** A store's size follows from its readers, so searching it too would only take time. */
    private static Design withStoresLocked(Kinds kinds, Design design) {
        return Edits.inTurn(design, design.components(), (changed, part) -> {
            List<String> keys =
                    kinds.of(part).properties().stream().map(Property::key).toList();
            return kinds.of(part).family().isCloudStorage() ? changed.with(part.with(Component.LOCKED, keys)) : changed;
        });
    }

    private Values settings() {
        Values values = Values.NONE.with(Settings.NAME, answers.get(Questions.NAME));
        values = answers.carry(Questions.REGION, Settings.REGION, values);
        values = answers.carry(Questions.PROFILE, Settings.PROFILE, values);
        values = answers.carry(Questions.HORIZON, Settings.HORIZON, values);
        if (answers.knows(Questions.EXCHANGE_RATE)) {
            values = answers.carry(Questions.CURRENCY, Settings.CURRENCY, values);
            values = answers.carry(Questions.EXCHANGE_RATE, Settings.EXCHANGE_RATE, values);
        }
        values = answers.carry(Questions.BUDGET, Settings.BUDGET, values);
        values = answers.carry(Questions.MONTHLY_BUDGET, Settings.MONTHLY_BUDGET, values);
        if (answers.knows(Questions.CONFIDENCE)) {
            values = answers.carry(Questions.CONFIDENCE, Settings.CONFIDENCE, values);
        }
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
                    "Results are seldom read again, so a copy goes to a cool tier and is archived later.");
            design = Edits.linked(
                    design, HOME, ARCHIVE, LinkKind.EXPORT, Values.NONE.with(Link.WORKLOAD, Workloads.JOB));
        }
    }

    private void addSource() {
        Quantity stored = purpose.trainsOnFiles()
                ? answers.get(Questions.DATASET)
                : Quantity.of(Math.ceil(Workloads.data(answers).bytes() / Unit.GB.size()), Unit.GB);
        add(
                SOURCE,
                "Your data",
                new CloudKit.Part(
                        OnPremisesKind.ID,
                        answers.carry(
                                Questions.UPLOAD,
                                OnPremisesKind.BANDWIDTH,
                                Values.NONE.with(OnPremisesKind.STORED, stored))),
                "The data starts here, and nothing can run until it has been uploaded.");
    }

    private void addHome() {
        String reason = layout.home() == Medium.FILES
                ? "One file system holds everything, since "
                        + (answers.get(Questions.LOW_LATENCY)
                                ? "latency must be low."
                                : "object storage was further from meeting the requirements.")
                : isByStage()
                        ? "Object storage holds the permanent copy, because it is the cheapest durable storage."
                        : "Object storage holds everything, because it is the cheapest durable storage."
                                + (answers.get(Questions.LOW_LATENCY)
                                        ? " Its latency is not low, but no single file system met the requirements."
                                        : "");
        String name = isByStage() ? purpose.hasJob() ? "Data lake" : "Model store" : "Shared store";
        add(HOME, name, kit.store(layout.home()), reason);
        if (answers.get(Questions.ON_PREMISES)) {
            link(SOURCE, HOME, LinkKind.IMPORT);
        }
    }

    private void addPreparation() {
        String files =
                Format.number(Math.ceil(Workloads.data(answers).files())) + " files of " + Workloads.fileSize(answers);
        String shards = Workloads.SHARD + " shards.";
        String reason = workloads.packs() && layout.sharded()
                ? "Opening " + files + " would slow the GPUs, so cheaper VMs first pack them into " + shards
                : "The data is prepared first, on cheaper VMs than those that train"
                        + (workloads.packs() ? ", and left in " + shards : ".");
        add(PREPARERS, "Preparation pool", pool(Machine.PREPARER, 1, SIZE, COUNT), reason);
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
                                    : "A parallel file system has the throughput for many GPUs' reads and writes.")
                            + " It is billed only from the import to the export.");
            link(HOME, SCRATCH, LinkKind.IMPORT);
            design = Edits.exporting("Export", SCRATCH, HOME).apply(design);
        } else if (isByStage()) {
            design = Edits.explained(
                    design,
                    HOME,
                    answers.get(Questions.LOW_LATENCY) || purpose.trainsOnFiles()
                            ? "The job reads it directly. A file system has lower latency, but was further from meeting the requirements."
                            : "The job reads it directly, so no file system is needed.");
        }
        addJobPool();
        design = design.with(workloads.job(JOB_POOL));
        link(store, JOB_POOL, LinkKind.READ);
        link(JOB_POOL, store, purpose.scores() ? LinkKind.WRITE : LinkKind.CHECKPOINT);
        schedule(JOB_POOL, answers.get(Questions.SCHEDULER));
    }

    private void addJobPool() {
        if (purpose.scores()) {
            String reason = "Items are independent, so each VM needs only one GPU."
                    + (workloads.scalesItsPace() ? " Its speed is scaled from the H100's, which is an assumption." : "")
                    + (answers.get(Questions.SPOT) ? " An eviction from Spot loses little work." : "");
            add(JOB_POOL, "Scoring pool", pool(workloads.scorer(), 1, SIZE), reason);
            return;
        }
        String name = purpose.tunes() ? "Tuning pool" : "Training pool";
        Optional<Double> gpus = answers.find(Questions.GPUS);
        if (gpus.isPresent()) {
            int vms = (int) Math.ceil(gpus.get() / kit.size(Machine.EIGHT_H100S).gpuCount());
            add(JOB_POOL, name, trainers(vms, SIZE, COUNT), "You asked for " + Format.count(gpus.get(), "GPU") + ".");
        } else if (purpose.tunes()) {
            add(JOB_POOL, name, trainers(1), "Of the sizes that fit the model, this one meets the requirements best.");
        } else {
            add(
                    JOB_POOL,
                    name,
                    trainers(1, SIZE),
                    "The speed is given for H100s, and the deadline and budget set their number.");
        }
        if (layout.sharded() && answers.get(Questions.ACCESS).equals("random")) {
            design = Edits.explained(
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
                    "Latency must be low, so replicas load their weights from a permanent file system.");
            link(HOME, MODELS, LinkKind.IMPORT);
            if (!kit.hasDurableFiles()) {
                link(MODELS, HOME, LinkKind.EXPORT);
            }
        }
        boolean language = purpose.isLanguage();
        CloudKit.Part pool = language ? pool(Machine.EIGHT_H100S, AMPLE_VMS) : pool(Machine.ONE_GPU, AMPLE_VMS, SIZE);
        String reason = language
                ? "Of the sizes that fit the model, this one best meets the peak load and the latency target."
                : "Each VM has one GPU, and their number follows from the peak load at an assumed speed.";
        add(SERVICE_POOL, "Serving pool", pool, reason);
        design = design.with(workloads.service(SERVICE_POOL));
        link(onFiles ? MODELS : HOME, SERVICE_POOL, LinkKind.READ);
        schedule(SERVICE_POOL, Orchestration.KUBERNETES);
        ServiceUsers use = new ServiceUsers(answers);
        if (use.hasUsers()) {
            add(USERS, "Users", use.users(), use.reason());
            link(USERS, SERVICE_POOL, LinkKind.REQUEST);
        }
        double hours = design.workload(Workloads.SERVICE).get(ServiceProperties.SERVICE_HOURS);
        if (hours < WeekShape.HOURS) {
            design = Edits.explained(
                    design,
                    SERVICE_POOL,
                    "It is open for the " + Format.number(hours)
                            + " hours of use in a week, so the cloud must have VMs available each morning.");
        }
    }

    private void schedule(String pool, Orchestration orchestration) {
        if (design.findComponent(orchestration.key()).isEmpty()) {
            boolean asked = answers.knows(Questions.SCHEDULER) && answers.get(Questions.SCHEDULER) == orchestration;
            add(
                    orchestration.key(),
                    StringUtils.capitalize(orchestration.key()),
                    kit.orchestrator(orchestration),
                    (asked ? "You asked for it. " : "") + orchestration.strength());
        }
        link(orchestration.key(), pool, LinkKind.SCHEDULE);
    }

    /** Only full tuning's checkpoints are large enough for their interval to be worth a search. */
    private CloudKit.Part trainers(int vms, String... locked) {
        List<String> keys = new ArrayList<>(List.of(locked));
        if (answers.get(Questions.METHOD) != TuningMethod.FULL) {
            keys.add(Checkpointing.EVERY.key());
        }
        return pool(Machine.EIGHT_H100S, vms, keys.toArray(String[]::new));
    }

    /** The sizing leaves the locked keys alone. */
    private CloudKit.Part pool(Machine machine, int vms, String... locked) {
        PoolKind kind = kit.poolKind();
        Component pool = new Component("", kind.id(), Values.NONE)
                .with(kind.size(), kit.size(machine))
                .with(PoolProperties.COUNT, (double) vms)
                .with(Component.LOCKED, List.of(locked));
        for (PoolOffer offer : kind.offers()) {
            if (machine == Machine.ONE_SPOT_GPU && offer.terms() == Terms.SPOT) {
                pool = kind.withOffer(pool, offer);
            }
        }
        return new CloudKit.Part(kind.id(), pool.values());
    }

    private boolean isByStage() {
        return layout.approach() == Approach.EACH_STAGE;
    }

    private void add(String id, String name, CloudKit.Part part, String reason) {
        design = CloudKit.added(design, id, name, part, reason);
    }

    private void link(String from, String to, LinkKind kind) {
        design = design.linked(from, to, kind);
    }
}
