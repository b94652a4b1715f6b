package feedline.importer.measure.vllm;

import feedline.catalog.VmSize;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.MeasuredValues;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.ChoiceType;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.importer.measure.Measured;
import feedline.importer.measure.MissingDetail;
import feedline.importer.measure.ResultFiles;
import feedline.importer.measure.Targets;
import feedline.kind.Kinds;
import feedline.llm.Precision;
import feedline.quantity.BadValue;
import feedline.quantity.Format;
import feedline.quantity.Spelling;
import feedline.workload.LlmServingKind;
import feedline.workload.MeasuredService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A benchmark's runs. One becomes a service's measured rate, kept with its own load and lengths. */
record VllmResults(List<VllmRun> runs, List<String> leftOut) implements Measured {
    private static final Property<Double> REPLICAS = MissingDetail.REPLICAS.asked(NumberType.whole(1, 1e6), 1.0);

    private record Questions(
            Property<VllmRun> run, Property<VmSize> size, Property<Double> gpus, Property<Precision> precision) {}

    @Override
    public List<Target> targets(Kinds kinds, Design design) {
        return Targets.workloads(
                design,
                work -> serves(kinds, design, work),
                "the design serves no language model on GPUs; add that workload first");
    }

    @Override
    public List<Property<?>> questions(Kinds kinds, Design design, String id) {
        Questions asked = asked(kinds, design, service(kinds, design, id));
        return Stream.<Property<?>>of(asked.run, asked.size, asked.gpus, asked.precision, REPLICAS)
                .skip(runs.size() > 1 ? 0 : 1)
                .toList();
    }

    private Questions asked(Kinds kinds, Design design, Workload service) {
        MeasuredService designed = MeasuredService.designed(service, Targets.poolOf(kinds, design, service));
        List<VmSize> sizes = kinds.catalog().sizes().stream()
                .filter(size -> size.gpuCount() > 0)
                .toList();
        VllmRun nearest = Collections.min(
                runs,
                Comparator.comparing((VllmRun run) -> !isOf(run, service))
                        .thenComparingDouble(run -> run.distanceFrom(designed)));
        return new Questions(
                MissingDetail.ENTRY.among(
                        runs, run -> (run.model().isEmpty() ? "" : run.model() + ", ") + run.words(), nearest),
                MissingDetail.SIZE.asked(
                        new ChoiceType<>(
                                "a VM size with GPUs",
                                sizes,
                                VmSize::name,
                                size -> size.shortName() + " (" + size.processor() + ")"),
                        designed.size()),
                MissingDetail.GPUS.asked(NumberType.whole(1, 1e4), (double) designed.gpus()),
                MissingDetail.PRECISION.asked(LlmServingKind.PRECISION.type(), designed.precision()));
    }

    @Override
    public Placement into(Kinds kinds, Design design, String id, Values answers) {
        Workload service = service(kinds, design, id);
        Questions asked = asked(kinds, design, service);
        VllmRun run = answers.get(asked.run);
        double open = run.open() / answers.get(REPLICAS);
        // With less than one request open, the replica was idle for the rest of the time.
        double rate = ResultFiles.rounded(run.tokensPerSecond() / answers.get(REPLICAS) / Math.min(1, open));
        MeasuredService setUp = new MeasuredService(
                answers.get(asked.size),
                answers.get(asked.precision),
                answers.get(asked.gpus).intValue(),
                run.inputTokens(),
                run.outputTokens(),
                ResultFiles.rounded(Math.max(1, open)));
        String model = service.get(LlmServingKind.MODEL).name();
        if (!setUp.holds(service)) {
            throw new BadValue(model + " in " + setUp.precision().label() + " does not fit on " + setUp.gpus() + " × "
                    + setUp.size().processor()
                    + " at these lengths, so the benchmark ran another model or set-up; say which");
        }
        Property<Double> key = LlmServingKind.MEASURED_TOKENS_PER_SECOND;
        Workload measured = service.withValues(MeasuredValues.with(
                setUp.statedIn(service.values()), key, ResultFiles.checked(key, rate), run.source()));

        List<String> notices = new ArrayList<>();
        if (!isOf(run, service)) {
            notices.add("The file names the model " + run.model() + ", but the workload serves " + model
                    + ". The rate holds only if they are the same.");
        }
        if (run.paced()) {
            notices.add(
                    "Requests were sent at a set rate, so the open requests follow from the latency. A run with --max-concurrency shows more of the capacity.");
        }
        if (run.failed() > 0) {
            notices.add("Failed, and not counted: " + Format.count(run.failed(), "request") + ".");
        }
        notices.addAll(leftOut);
        notices.add("The load and lengths of " + service.name()
                + " stay as they are, and its estimate is scaled to match this run.");
        return new Placement(
                new Edit("Read " + run.source().file(), changed -> changed.with(measured)),
                "Read into " + service.name() + ": " + run.words() + ".",
                notices);
    }

    /** A repository's name holds the model's, among words such as Instruct. */
    private static boolean isOf(VllmRun run, Workload service) {
        return run.model().isEmpty()
                || Spelling.loose(run.model())
                        .contains(
                                Spelling.loose(service.get(LlmServingKind.MODEL).name()));
    }

    private static Workload service(Kinds kinds, Design design, String id) {
        return Targets.workload(
                design,
                id,
                work -> serves(kinds, design, work),
                "a vllm result goes into a workload that serves a language model on GPUs, and \"" + id
                        + "\" is not one");
    }

    private static boolean serves(Kinds kinds, Design design, Workload work) {
        return kinds.of(work) instanceof LlmServingKind
                && Targets.poolOf(kinds, design, work).gpus() > 0;
    }
}
