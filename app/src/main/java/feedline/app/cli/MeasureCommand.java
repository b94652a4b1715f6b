package feedline.app.cli;

import feedline.app.cli.common.Arguments;
import feedline.app.cli.common.DesignCommand;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.engine.MeasurementReaders;
import feedline.file.io.FileProblem;
import feedline.file.io.SafeText;
import feedline.importer.measure.Measured;
import feedline.importer.measure.MissingDetail;
import feedline.kind.Kinds;
import feedline.quantity.BadValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "measure", description = "Reads a benchmark result or a log into a design, and lists its assumptions.")
final class MeasureCommand extends DesignCommand {
    @Parameters(
            index = "1",
            paramLabel = "LOG",
            description = "The output of vllm bench serve, fio, nvidia-smi, DCGM or sacct.")
    private @Nullable Path log;

    @Option(
            names = "--on",
            required = true,
            paramLabel = "ID",
            description =
                    "The workload or component that it describes. For sacct, a design with no GPU pool gets one with this id.")
    private String item = "";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "Where to write the design.")
    private @Nullable Path output;

    private final Map<String, String> answered = new TreeMap<>();

    @Option(names = "--entry", paramLabel = "N", description = "Which run or test of the file.")
    void entry(String text) {
        answered.put(MissingDetail.ENTRY.key(), text);
    }

    @Option(names = "--size", paramLabel = "NAME", description = "vllm: the VM size that it ran on.")
    void size(String text) {
        answered.put(MissingDetail.SIZE.key(), text);
    }

    @Option(names = "--gpus", paramLabel = "N", description = "vllm: the GPUs in a replica.")
    void gpus(String text) {
        answered.put(MissingDetail.GPUS.key(), text);
    }

    @Option(names = "--precision", paramLabel = "NAME", description = "vllm: the precision of the weights.")
    void precision(String text) {
        answered.put(MissingDetail.PRECISION.key(), text);
    }

    @Option(names = "--replicas", paramLabel = "N", description = "vllm: the replicas that answered.")
    void replicas(String text) {
        answered.put(MissingDetail.REPLICAS.key(), text);
    }

    @Option(names = "--clients", paramLabel = "N", description = "fio: the VMs that ran it at once.")
    void clients(String text) {
        answered.put(MissingDetail.CLIENTS.key(), text);
    }

    @Option(names = "--limit", paramLabel = "vm|store", description = "fio: whose limit it reached.")
    void limit(String text) {
        answered.put(MissingDetail.LIMIT.key(), text);
    }

    @Option(names = "--column", paramLabel = "N", description = "nvidia-smi with no header: the column of utilization.")
    void column(String text) {
        answered.put(MissingDetail.COLUMN.key(), text);
    }

    @Option(
            names = "--workers",
            paramLabel = "N",
            description = "nvidia-smi or DCGM: the job's loader workers per GPU.")
    void workers(String text) {
        answered.put(MissingDetail.WORKERS.key(), text);
    }

    @Option(
            names = "--file-size",
            paramLabel = "SIZE",
            description = "nvidia-smi or DCGM: the size of the files that the job reads.")
    void fileSize(String text) {
        answered.put(MissingDetail.FILE_SIZE.key(), text);
    }

    @Override
    public Integer call() throws FileProblem {
        Path source = Objects.requireNonNull(log);
        Path target = Objects.requireNonNull(output);
        Chosen chosen = read();
        Measured measured = MeasurementReaders.read(source);
        Arguments.refuseSameFile(source, target, "this is the log itself; choose another name for the design");
        Kinds kinds = chosen.engine().kinds();
        List<Property<?>> questions =
                Arguments.read(file(), "--on", () -> measured.questions(kinds, chosen.design(), item));
        Values answers = answersTo(questions, source);
        Measured.Placement placement =
                Arguments.read(file(), "--on", () -> measured.into(kinds, chosen.design(), item, answers));
        chosen.save(placement.edit().apply(chosen.design()), target);
        print(chosen, placement.summary() + "\n");
        placement.notices().forEach(notice -> printLine("- " + SafeText.oneLine(notice)));
        questions.stream()
                .filter(question -> !answered.containsKey(question.key()))
                .forEach(question -> printLine("- " + SafeText.oneLine(taken(question))));
        return 0;
    }

    private Values answersTo(List<Property<?>> questions, Path source) throws FileProblem {
        Values answers = Values.NONE;
        for (Map.Entry<String, String> given : answered.entrySet()) {
            Values before = answers;
            answers = Arguments.read(
                    source,
                    "--" + given.getKey(),
                    () -> with(
                            before,
                            questions.stream()
                                    .filter(question -> question.key().equals(given.getKey()))
                                    .findFirst()
                                    .orElseThrow(() -> new BadValue("it does not apply to this file")),
                            given.getValue()));
        }
        return answers;
    }

    private static <T> Values with(Values answers, Property<T> question, String text) {
        return answers.with(question, question.type().read(text));
    }

    private static <T> String taken(Property<T> question) {
        return question.label() + " (--" + question.key() + "), assumed to be "
                + question.type().label(Values.NONE.get(question));
    }
}
