package feedline.trial;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.analysis.flow.Cause;
import feedline.analysis.query.BottleneckText;
import feedline.analysis.topology.PoolPlans;
import feedline.analysis.training.GpuTime;
import feedline.design.Design;
import feedline.design.MeasuredIn;
import feedline.design.MeasuredValues;
import feedline.design.Workload;
import feedline.design.value.Property;
import feedline.kind.Kinds;
import feedline.kind.Observation;
import feedline.quantity.BadValue;
import feedline.quantity.Format;
import feedline.workload.BatchKind;
import feedline.workload.DataLoaders;
import feedline.workload.InferredLoaders;
import feedline.workload.LlmTrainingKind;
import feedline.workload.TrainingKind;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;

/**
 * Sets an observed utilization against the model's.
 *
 * @param job with the observation, and with the loaders' rate that gives it if no modelled limit does
 */
public record Diagnosis(Workload job, List<String> sentences) {
    private static final int MOST_STEPS = 20;
    private static final double CLOSE_ENOUGH = 1e-4;

    /** A smaller loss than this names no limit. */
    private static final double KEPT_BUSY = 0.95;

    /** The settings that say what a job is, so that a change to one corrects the description of the logged job. */
    private static final List<Property<?>> CORRECTIONS = List.of(
            TrainingKind.SAMPLES_PER_SECOND_PER_GPU,
            TrainingKind.PRESET,
            TrainingKind.SAMPLE_SIZE,
            TrainingKind.FILE_SIZE,
            BatchKind.ITEMS_PER_SECOND_PER_VM,
            BatchKind.ITEM_SIZE,
            BatchKind.FILE_SIZE,
            LlmTrainingKind.MEASURED_TOKENS_PER_SECOND,
            LlmTrainingKind.TOKEN_SIZE,
            LlmTrainingKind.FILE_SIZE);

    /** Two inferred rates that differ by a smaller share than this come from the same loaders. */
    private static final double SAME_RATE = 0.02;

    private static final MathContext DIGITS = new MathContext(5);

    /**
     * Diagnoses the mean utilization of a log.
     *
     * @throws BadValue if the design cannot be that of the job that ran
     */
    public static Diagnosis of(Evaluator evaluator, Design design, Workload given, double mean, MeasuredIn source) {
        double utilization = rounded(mean);
        // A rate that an earlier log gave would only explain itself.
        Workload job = given.withValues(MeasuredValues.without(given.values(), DataLoaders.RATE));
        Analysis analysis = evaluator.analyse(design.with(job));
        WorkResult result = analysis.works().get(job.id());
        if (result == null) {
            throw new BadValue("the pool or storage of " + job.name()
                    + " has an unknown value, so no limit can be worked out; enter it first");
        }
        if (result.work().reads().isEmpty()) {
            throw new BadValue(job.name()
                    + " reads from no store, so its storage cannot be ruled out; link the store that it reads first");
        }
        if (result.bottleneck().cause() == Cause.MEMORY) {
            throw new BadValue("the model of " + job.name()
                    + " does not fit its GPUs, so this is not the job that ran; correct it first");
        }
        double modelled = result.schedule().time().utilization();
        Observation observation = Observation.diagnosed(
                utilization,
                source,
                rounded(modelled),
                modelled < KEPT_BUSY ? limitOf(analysis, result) : "",
                result.work().pool().size().processor());
        Workload observed = job.with(Observation.PROPERTY, observation);
        if (observation.verdict() != Observation.Verdict.LOADERS) {
            return new Diagnosis(observed, List.of(observation.diagnosis()));
        }
        BigDecimal inferred = BigDecimal.valueOf(rounded(loaderRate(evaluator, design, job, utilization)));
        double rate = BadValue.at(
                DataLoaders.RATE.label(), () -> DataLoaders.RATE.type().read(inferred));
        return new Diagnosis(
                observed.withValues(MeasuredValues.with(observed.values(), DataLoaders.RATE, rate, source)),
                List.of(
                        observation.diagnosis(),
                        "Each loader worker's rate is set to " + Format.number(rate)
                                + " a second, which gives that utilization at the job's processing rate in this design. To confirm it, check that the loader processes keep their vCPUs busy."));
    }

    /**
     * The edited job as reading its log again would leave it. There is none unless the edit corrects what the job is and
     * the design still describes the logged cluster, because a log says nothing about a cluster that was improved since.
     */
    static Optional<Workload> afterCorrection(Kinds kinds, Design design, Workload edited) {
        Workload before = design.workload(edited.id());
        Observation seen = before.find(Observation.PROPERTY).orElse(null);
        if (seen == null || hasTypedRate(edited) || !corrects(kinds, before, edited)) {
            return Optional.empty();
        }
        Evaluator evaluator = new Evaluator(kinds);
        try {
            return of(evaluator, design, before, seen.utilization(), seen.source())
                            .confirms(before)
                    ? Optional.of(of(evaluator, design, edited, seen.utilization(), seen.source())
                            .job())
                    : Optional.empty();
        } catch (BadValue cannotBeDiagnosed) {
            // The edit is still valid, and the design's own findings name what is missing.
            return Optional.empty();
        }
    }

    private static boolean hasTypedRate(Workload job) {
        return MeasuredValues.without(job.values(), DataLoaders.RATE)
                .find(DataLoaders.RATE)
                .isPresent();
    }

    private static boolean corrects(Kinds kinds, Workload before, Workload after) {
        // Where storage already explains the log, another file size is the remedy being tried.
        boolean explained = before.get(Observation.PROPERTY).verdict() == Observation.Verdict.EXPLAINED;
        return CORRECTIONS.stream()
                .filter(setting -> !(explained && setting.key().equals(TrainingKind.FILE_SIZE.key())))
                .filter(kinds.of(after).properties()::contains)
                // An entered value overrides a preset's, even if it equals the default.
                .anyMatch(setting -> !before.find(setting).equals(after.find(setting))
                        || before.values().isEntered(setting) != after.values().isEntered(setting));
    }

    /** Whether this is the diagnosis that the job already holds. Another GPU, more workers or a lifted limit changes it. */
    private boolean confirms(Workload logged) {
        Observation then = logged.get(Observation.PROPERTY);
        Observation now = job.get(Observation.PROPERTY);
        double rate = job.find(DataLoaders.RATE).orElse(0.0);
        return now.verdict() == then.verdict()
                && Observation.agree(now.modelled(), then.modelled())
                && (then.gpu().isEmpty() || then.gpu().equals(now.gpu()))
                && Math.abs(logged.find(DataLoaders.RATE).orElse(0.0) - rate) <= SAME_RATE * rate;
    }

    private static double rounded(double value) {
        return BigDecimal.valueOf(value).round(DIGITS).doubleValue();
    }

    /** The wait for other GPUs counts as utilization, so only data and checkpoints can lower it. */
    private static String limitOf(Analysis analysis, WorkResult result) {
        GpuTime time = result.schedule().time();
        if (time.checkpoint() > time.data()) {
            return "stalling for checkpoints";
        }
        return result.bottleneck().cause() == Cause.INTERCONNECT
                ? "waiting for data"
                : BottleneckText.of(analysis, result);
    }

    /** The utilization is in step with the rate, apart from checkpoint stalls, which a few corrections allow for. */
    private static double loaderRate(Evaluator evaluator, Design design, Workload job, double wanted) {
        double full = InferredLoaders.loadOnLoaders(
                PoolPlans.of(evaluator.kinds(), design.with(job.with(DataLoaders.RATE, 1.0)), job.pool())
                        .plan(job.id()));
        double slowdown = 1 / wanted;
        for (int step = 0; step < MOST_STEPS; step++) {
            double got = evaluator
                    .analyse(design.with(job.with(DataLoaders.RATE, full / slowdown)))
                    .work(job.id())
                    .schedule()
                    .time()
                    .utilization();
            if (Math.abs(got / wanted - 1) < CLOSE_ENOUGH) {
                break;
            }
            slowdown *= got / wanted;
        }
        return full / slowdown;
    }
}
