package feedline.importer.measure.gpu;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.analysis.flow.Cause;
import feedline.analysis.training.GpuTime;
import feedline.change.PoolSizer;
import feedline.design.Design;
import feedline.design.MeasuredValues;
import feedline.design.Workload;
import feedline.importer.measure.ResultFiles;
import feedline.kind.Kinds;
import feedline.kind.Observation;
import feedline.optimize.explain.BottleneckText;
import feedline.quantity.BadValue;
import feedline.quantity.Format;
import feedline.trial.Evaluator;
import feedline.workload.DataLoaders;
import feedline.workload.InferredLoaders;
import java.util.List;

/**
 * Sets an observed utilization against the model's.
 *
 * @param job with the observation, and with the loaders' rate that gives it if no modelled limit does
 */
record Diagnosis(Workload job, List<String> sentences) {
    private static final int MOST_STEPS = 20;
    private static final double CLOSE_ENOUGH = 1e-4;

    /** A smaller loss than this names no limit. */
    private static final double KEPT_BUSY = 0.95;

    static Diagnosis of(Kinds kinds, Design design, Workload given, Utilization seen) {
        // A rate that an earlier log gave would only explain itself.
        Workload job = given.withValues(MeasuredValues.without(given.values(), DataLoaders.RATE));
        Evaluator evaluator = new Evaluator(kinds);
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
                ResultFiles.rounded(seen.mean()),
                seen.source(),
                ResultFiles.rounded(modelled),
                modelled < KEPT_BUSY ? limitOf(analysis, result) : "",
                result.work().pool().size().processor());
        Workload observed = job.with(Observation.PROPERTY, observation);
        if (observation.verdict() != Observation.Verdict.LOADERS) {
            return new Diagnosis(observed, List.of(observation.diagnosis()));
        }
        double rate = ResultFiles.checked(
                DataLoaders.RATE, ResultFiles.rounded(loaderRate(evaluator, design, job, seen.mean())));
        return new Diagnosis(
                observed.withValues(MeasuredValues.with(observed.values(), DataLoaders.RATE, rate, seen.source())),
                List.of(
                        observation.diagnosis(),
                        "Each loader worker's rate is set to " + Format.number(rate)
                                + " a second, which gives that utilization at the job's processing rate in this design. To confirm it, check that the loader processes keep their vCPUs busy."));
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
                PoolSizer.planIn(evaluator.kinds(), design.with(job.with(DataLoaders.RATE, 1.0)), job.id()));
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
