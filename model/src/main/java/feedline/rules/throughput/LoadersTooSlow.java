package feedline.rules.throughput;

import feedline.analysis.Analysis;
import feedline.analysis.JobResult;
import feedline.analysis.WorkResult;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.analysis.training.GpuTime;
import feedline.catalog.VmSize;
import feedline.change.Edits;
import feedline.change.PoolSizer;
import feedline.design.Edit;
import feedline.design.MeasuredValues;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.kind.Observation;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.trial.Evaluator;
import feedline.workload.DataLoaders;
import feedline.workload.LlmTrainingKind;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A job's data loaders prepare less than its GPUs can use. */
public final class LoadersTooSlow implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        return analysis.jobs().stream()
                .filter(job -> Subjects.isStarved(job) && Subjects.waitsForLoaders(job))
                .map(job -> concern(analysis, job))
                .toList();
    }

    private static Concern concern(Analysis analysis, WorkResult result) {
        Work work = result.work();
        JobResult job = Objects.requireNonNull(result.job());
        Values values = work.workload().values();
        VmSize size = work.pool().size();
        String unit = work.pool().gpus() > 0 ? "GPU" : "VM";
        Optional<Figure> waste = analysis.costOfWaiting(result, GpuTime::data);
        String inferred = MeasuredValues.sourceOf(values, DataLoaders.RATE)
                .flatMap(source -> values.find(Observation.PROPERTY))
                .map(seen -> "No storage limit explains the " + Format.percent(seen.utilization()) + " utilization in "
                        + seen.source().file() + ", so the loaders are the likely cause. ")
                .orElse("");
        String detail = inferred + "With " + Format.count(DataLoaders.workersPerGpu(values, size), "worker")
                + " on the " + Format.count(DataLoaders.vcpusPerGpu(size), "vCPU") + " of each " + unit
                + ", the loaders prepare " + Format.rate(job.feed().rate()) + "; " + work.name() + " needs "
                + job.feed().demand().text() + ". "
                + waste.map(cost -> "The wait costs about " + cost.text()
                                + (work.isContinuous()
                                        ? " in " + analysis.design().settings().get(Settings.HORIZON)
                                        : "")
                                + ".")
                        .orElse("The cost of the wait is unknown, because the pool has no price.")
                + (inferred.isEmpty() ? Phrases.asObserved(result) : "")
                + (analysis.kinds().of(work.workload()) instanceof LlmTrainingKind
                        ? " If the loaders tokenise the text, tokenise it once before training instead."
                        : "");
        return Concern.of(
                        unit + "s wait for the data loaders "
                                + Format.percent(job.time().shares().data()) + " of the time",
                        detail,
                        List.of(work.pool().id()))
                .wasting(waste.map(Figure::value).orElse(0.0))
                .aiming(Concern.Aim.EFFICIENCY)
                .trying(() -> moreWorkers(work).stream().toList())
                .trying(() -> lessWork(analysis, work))
                .trying(evaluator -> moreVcpus(evaluator, analysis, work));
    }

    private static Optional<Edit> moreWorkers(Work work) {
        double vcpus = Math.ceil(DataLoaders.vcpusPerGpu(work.pool().size()));
        return work.workload()
                .find(DataLoaders.WORKERS)
                .filter(workers -> workers < vcpus)
                .map(workers -> Edits.settingOn(
                        "Run " + Format.count(vcpus, "loader worker") + " per "
                                + (work.pool().gpus() > 0 ? "GPU" : "VM"),
                        List.of(work),
                        DataLoaders.WORKERS,
                        vcpus));
    }

    private static List<Edit> lessWork(Analysis analysis, Work work) {
        if (work.pool().gpus() == 0
                || work.workload().get(DataLoaders.DECODE_ON_GPU)
                || !analysis.kinds().of(work.workload()).properties().contains(DataLoaders.DECODE_ON_GPU)) {
            return List.of();
        }
        String gain =
                "images on the GPUs (an assumed " + DataLoaders.gainOnGpus().text() + " times the rate)";
        Edit decode = Edits.settingOn("Decode " + gain, List.of(work), DataLoaders.DECODE_ON_GPU, true);
        return List.of(moreWorkers(work)
                .map(workers -> Edits.all(workers.label() + ", decoding " + gain, List.of(workers, decode)))
                .orElse(decode));
    }

    /** Other GPUs are a costly way to get vCPUs, so a size is offered only if its price shows what it costs. */
    private static List<Edit> moreVcpus(Evaluator evaluator, Analysis analysis, Work work) {
        double now = DataLoaders.vcpusPerGpu(work.pool().size());
        Edit allVcpus = new Edit("", design -> {
            Workload job = design.workload(work.id());
            return design.with(job.withValues(job.values().without(DataLoaders.WORKERS)));
        });
        return new PoolSizer(analysis, work.pool())
                .replacements(size -> DataLoaders.vcpusPerGpu(size) > now).stream()
                        .filter(resize -> evaluator
                                .tryOut(resize.apply(analysis.design()))
                                .filter(after -> after.component(work.pool().id())
                                        .bill()
                                        .vmHours()
                                        .isComplete())
                                .isPresent())
                        .map(resize -> Edits.all(
                                resize.label() + ", with a loader worker on each vCPU", List.of(resize, allVcpus)))
                        .toList();
    }
}
