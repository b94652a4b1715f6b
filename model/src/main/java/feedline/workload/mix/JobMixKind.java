package feedline.workload.mix;

import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.ChoiceType;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.QueueKind;
import feedline.kind.role.JobMix;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Terms;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Origin;
import feedline.quantity.Quantity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The jobs of a shared cluster, from its scheduler's log or from a preset. */
public final class JobMixKind extends QueueKind {
    public static final String ID = "job-mix";

    public static final Property<JobHistory> HISTORY = Property.optional(
                    "history", "History", JobHistoryType.HISTORY, "none")
            .help("The cluster's own jobs. Drop a file of sacct output on the window, or use feedline measure.");
    public static final Property<MixPreset> PRESET = Property.optional(
                    "preset",
                    "Preset",
                    ChoiceType.of("a preset", MixPreset.values()),
                    "the history, or else a small team")
            .help("Another cluster's jobs, which are replayed in place of a history.");
    public static final Property<Double> LOAD = Property.of("load", "Times the load", NumberType.between(0.01, 20), 1.0)
            .help("Scales the number of jobs: 2 is twice the people, with the same habits.");
    public static final Property<QueuePolicy> POLICY = Property.choice(
                    "policy", "Scheduling", "a policy", QueuePolicy.BACKFILL)
            .help("With backfill, a later job starts first if it does not delay the head of the queue.");
    public static final Property<Quantity> WAIT_TARGET = Property.optional(
                    "waitTarget", "Wait target", QuantityType.DELAY, "no target")
            .help("The time within which nine jobs in ten must start.");

    public JobMixKind() {
        super(ID, "Job mix", "jobs", List.of(HISTORY, PRESET, LOAD, POLICY, WAIT_TARGET));
    }

    @Override
    public int largestJob(Workload workload) {
        return givenIn(workload.values()).scaled(workload.get(LOAD)).largest();
    }

    private static JobTrace givenIn(Values values) {
        return historyInUse(values)
                .map(JobHistory::trace)
                .orElseGet(() -> presetIn(values).trace());
    }

    /** Nothing where a preset is replayed. */
    public static Optional<JobHistory> historyInUse(Values values) {
        return values.find(HISTORY).filter(history -> values.find(PRESET).isEmpty());
    }

    private static MixPreset presetIn(Values values) {
        return values.find(PRESET).orElse(MixPreset.SMALL_TEAM);
    }

    @Override
    public JobMix plan(Workload workload, Pool pool) {
        Values values = workload.values();
        JobHistory history = historyInUse(values).orElse(null);
        JobTrace given = givenIn(values);
        JobTrace trace = given.scaled(values.get(LOAD));
        Figure source = history != null
                ? Figure.input(
                        "Jobs in the history", given.count(), Dimension.NUMBER, Origin.MEASURED, history.source())
                : Figure.input(
                        "Jobs in the preset",
                        given.count(),
                        Dimension.NUMBER,
                        Origin.ASSUMED,
                        presetIn(values).source());
        Figure jobs = Figure.solved(
                "Jobs replayed",
                trace.count(),
                Dimension.NUMBER,
                "over " + Format.count(trace.days(), "day"),
                source,
                values.figure(LOAD));
        Figure mean = Figure.solved(
                "GPUs wanted on average",
                trace.meanGpus(),
                Dimension.NUMBER,
                "the jobs' GPU-hours ÷ the hours of their days",
                jobs);
        int gpus = pool.gpus();
        Figure offered = pool.workers().named("GPUs for the jobs");
        double used = gpus == 0 ? 0 : Math.min(1, mean.value() / gpus);

        JobMix.Waits waits = null;
        List<Double> shares;
        if (trace.largest() <= gpus) {
            Replay.Result replay = Replay.of(trace, gpus, values.get(POLICY));
            waits = waitsOf(replay.waits(), values.get(POLICY), jobs, offered);
            shares = replay.inUse().shares((long) trace.days() * JobTrace.DAY);
        } else {
            shares = allOrNone(gpus, used);
        }
        double held = 0;
        for (int level = 1; level < shares.size(); level++) {
            held += level * shares.get(level);
        }
        Figure utilization = Figure.solved(
                "Utilization",
                gpus == 0 ? 0 : held / gpus,
                Dimension.SHARE,
                "the GPUs that jobs hold on average ÷ the GPUs for the jobs",
                mean,
                offered);
        return new JobMix(
                gpus,
                jobs,
                trace.largest(),
                mean,
                utilization,
                shares,
                waits,
                values.findFigure(WAIT_TARGET).orElse(null),
                new Plan.Outline(null, null, Map.of("jobs", jobs, "utilization", utilization), caveats(history, pool)));
    }

    private static JobMix.Waits waitsOf(WaitTimes times, QueuePolicy policy, Figure jobs, Figure gpus) {
        String how = "from one replay of the jobs, "
                + (policy == QueuePolicy.FIFO ? "first in, first out" : "with backfill");
        return new JobMix.Waits(
                Figure.solved("Mean wait", times.mean(), Dimension.SECONDS, how, jobs, gpus),
                Figure.solved("Median wait", times.percentile(50), Dimension.SECONDS, how, jobs, gpus),
                Figure.solved("Wait time, 90th percentile", times.percentile(90), Dimension.SECONDS, how, jobs, gpus));
    }

    /** Where some job cannot start there is no replay, but the GPU-hours of all the jobs are still billed. */
    private static List<Double> allOrNone(int gpus, double used) {
        List<Double> shares = new ArrayList<>(Collections.nCopies(gpus + 1, 0.0));
        shares.set(gpus, used);
        shares.set(0, 1 - used);
        return shares;
    }

    private static List<String> caveats(@Nullable JobHistory history, Pool pool) {
        List<String> caveats = new ArrayList<>();
        caveats.add(
                history == null
                        ? "Its jobs are a preset, from another organisation's cluster. Load your own sacct output before you decide."
                        : "Its history covers " + Format.count(history.trace().days(), "day") + " (" + history.source()
                                + "). Whether the horizon is longer or shorter, all of it is replayed once, and every month is billed at that load.");
        caveats.add(
                "Its wait times are for comparing pool sizes, and are not a forecast. The replay has one queue, with no priorities, quotas, failures"
                        + " or VM start-up, packs jobs tightly, and keeps their run times whatever the GPU."
                        + (history == null || history.recordedWait() == null
                                ? ""
                                : " The log itself records a mean wait of "
                                        + Format.duration(history.recordedWait().doubleValue()) + "."));
        if (pool.terms() == Terms.SPOT) {
            caveats.add("The replay leaves out the work that its jobs would lose to Spot evictions.");
        }
        return caveats;
    }
}
