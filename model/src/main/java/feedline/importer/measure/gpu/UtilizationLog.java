package feedline.importer.measure.gpu;

import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.ChoiceType;
import feedline.design.value.Property;
import feedline.importer.measure.Measured;
import feedline.importer.measure.MissingDetail;
import feedline.importer.measure.Targets;
import feedline.kind.Kinds;
import feedline.kind.Observation;
import feedline.kind.WorkloadKind;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.trial.Diagnosis;
import feedline.trial.Evaluator;
import feedline.workload.DataLoaders;
import feedline.workload.TrainingKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A log of GPU utilization, for the job that was running.
 *
 * @param byColumn the candidates in a log that has no header, by the number of their column; else the one mean, under 0
 */
record UtilizationLog(Map<Integer, Utilization> byColumn) implements Measured {
    private static final String ONLY_JOBS = "GPU utilization is diagnosed for a training or batch job on GPUs";

    @Override
    public List<Target> targets(Kinds kinds, Design design) {
        return Targets.workloads(
                design,
                work -> isJob(kinds, design, work),
                ONLY_JOBS + ", and the design has none; add the job that was running");
    }

    @Override
    public List<Property<?>> questions(Kinds kinds, Design design, String id) {
        Workload job = job(kinds, design, id);
        List<Property<?>> questions = new ArrayList<>(byColumn.containsKey(0) ? List.of() : List.of(column()));
        questions.add(workers(kinds, design, job));
        fileSize(kinds, job).ifPresent(questions::add);
        return questions;
    }

    /** Asked only while it is assumed. Small files are the commonest reason for slow storage. */
    private static Optional<Property<Quantity>> fileSize(Kinds kinds, Workload job) {
        Property<Quantity> own = TrainingKind.FILE_SIZE;
        WorkloadKind kind = kinds.of(job);
        if (!kind.properties().contains(own) || job.values().isEntered(own)) {
            return Optional.empty();
        }
        Values source = job.find(TrainingKind.PRESET).isPresent() ? kind.supplied(job) : job.values();
        return Optional.of(MissingDetail.FILE_SIZE.asked(own.type(), source.get(own)));
    }

    private Property<Integer> column() {
        List<Integer> columns = byColumn.keySet().stream().sorted().toList();
        return MissingDetail.COLUMN.asked(
                new ChoiceType<>(
                        "a column in percent",
                        columns,
                        String::valueOf,
                        number -> number + ": "
                                + Format.percent(Objects.requireNonNull(byColumn.get(number))
                                        .mean()) + " on average"),
                columns.get(0));
    }

    private static Property<Double> workers(Kinds kinds, Design design, Workload job) {
        double vcpus =
                DataLoaders.vcpusPerGpu(Targets.poolOf(kinds, design, job).size());
        return MissingDetail.WORKERS.asked(
                DataLoaders.WORKERS.type(), job.find(DataLoaders.WORKERS).orElse(Math.ceil(vcpus)));
    }

    @Override
    public Placement into(Kinds kinds, Design design, String id, Values answers) {
        Workload job = job(kinds, design, id);
        Utilization seen = Objects.requireNonNull(byColumn.get(answers.get(column())));
        Property<Double> workers = workers(kinds, design, job);
        Workload stated = answers.isEntered(workers) ? job.with(DataLoaders.WORKERS, answers.get(workers)) : job;
        Optional<Property<Quantity>> fileSize = fileSize(kinds, job);
        if (fileSize.filter(answers::isEntered).isPresent()) {
            stated = stated.with(TrainingKind.FILE_SIZE, answers.get(fileSize.get()));
        }
        Diagnosis diagnosis = Diagnosis.of(new Evaluator(kinds), design, stated, seen.mean(), seen.source());
        List<String> notices = new ArrayList<>(diagnosis.sentences());
        fileSize.filter(question -> !answers.isEntered(question))
                .ifPresent(
                        question -> notices.add(
                                1,
                                "This assumes files of " + question.type().label(answers.get(question))
                                        + ". If they are much smaller, storage may be the cause: read the log again and give their size."));
        String gpu = Targets.poolOf(kinds, design, job).size().processor();
        Pattern named = Pattern.compile("\\b" + Pattern.quote(gpu.split(" ", 2)[0]) + "\\b");
        if (!seen.models().stream().allMatch(model -> named.matcher(model).find())) {
            notices.add(
                    0,
                    "The log is of " + Format.list(seen.models()) + ", and the pool has " + gpu
                            + ". The diagnosis holds only for the cluster that was logged.");
        }
        notices.addAll(seen.notices());
        return new Placement(
                new Edit("Read " + seen.source().file(), changed -> changed.with(diagnosis.job())),
                "Read into " + job.name() + ": " + Format.percent(seen.mean()) + " GPU utilization, over "
                        + Format.count((double) seen.samples(), "sample") + ".",
                notices);
    }

    private static Workload job(Kinds kinds, Design design, String id) {
        return Targets.workload(
                design,
                id,
                work -> isJob(kinds, design, work),
                ONLY_JOBS + ", and \"" + id
                        + "\" neither is nor runs one. A server shows 100% with one request open, so measure it with vllm bench serve");
    }

    private static boolean isJob(Kinds kinds, Design design, Workload work) {
        return kinds.of(work).properties().contains(Observation.PROPERTY)
                && Targets.poolOf(kinds, design, work).gpus() > 0;
    }
}
