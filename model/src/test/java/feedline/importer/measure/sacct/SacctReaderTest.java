package feedline.importer.measure.sacct;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import feedline.design.Design;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.engine.Engine;
import feedline.engine.MeasurementReaders;
import feedline.file.io.FileProblem;
import feedline.kind.Kinds;
import feedline.kind.Template;
import feedline.kind.editing.Editing;
import feedline.workload.mix.JobMixKind;
import feedline.workload.mix.JobTrace.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SacctReaderTest {
    private static final int HOUR = 3600;
    private static final String HEADER =
            "JobID|JobName|Constraints|State|Submit|Eligible|Start|End|ElapsedRaw|TimelimitRaw|AllocTRES\n";
    private static final String ROWS = """
            7|fold||COMPLETED|2026-05-04T01:00:00|2026-05-04T01:00:00|2026-05-04T02:00:00|2026-05-04T04:00:00|7200|180|cpu=8,gres/gpu:a100=4,gres/gpu=4,node=1
            7.0|python||COMPLETED|2026-05-04T02:00:00|2026-05-04T02:00:00|2026-05-04T02:00:00|2026-05-04T04:00:00|7200||cpu=8,gres/gpu=4,node=1
            8_1|sweep||CANCELLED by 501|2026-05-04T03:00:00|2026-05-04T05:00:00|2026-05-04T05:00:00|2026-05-05T06:00:00|90000|2880|cpu=2,gres/gpu:a100=1,gres/gpu:v100=1,gres/gpumem=80G
            8_[2-9%2]|sweep||PENDING|2026-05-04T03:00:00|Unknown|Unknown|Unknown|0|2880|
            9|copy||FAILED|2026-05-04T04:00:00|2026-05-04T04:00:00|2026-05-04T04:00:00|2026-05-04T05:00:00|3600|60|cpu=1,mem=4G,node=1
            10|tune||CANCELLED by 501|2026-05-04T04:30:00|2026-05-04T04:30:00|None|2026-05-04T04:40:00|0|60|
            11|long||RUNNING|2026-05-05T05:00:00|2026-05-05T05:00:00|2026-05-05T05:00:00|Unknown|3600|UNLIMITED|gres/gpu=16,node=2
            """;
    private static final String LOG = HEADER + ROWS;
    private static final List<Submission> JOBS = List.of(
            new Submission(HOUR, 2 * HOUR, 4, 3 * HOUR),
            new Submission(5 * HOUR, 25 * HOUR, 2, 48 * HOUR),
            new Submission(29 * HOUR, HOUR, 16, 48 * HOUR));

    @TempDir
    Path folder;

    private SacctHistory read(byte[] content) throws IOException, FileProblem {
        return (SacctHistory) MeasurementReaders.read(Files.write(folder.resolve("jobs.txt"), content));
    }

    private SacctHistory read(String text) throws IOException, FileProblem {
        return read(text.getBytes(UTF_8));
    }

    @Test
    void everyRowIsAJobOrIsAccountedFor() throws Exception {
        SacctHistory read = read(LOG);

        assertThat(read.history().trace().jobs()).isEqualTo(JOBS);
        assertThat(read.history().source()).isEqualTo("jobs.txt, 2026-05-04 to 2026-05-05");
        assertThat(read.history().recordedWait()).isEqualTo(HOUR / 3);
        assertThat(read.notices())
                .contains(
                        "Left out: 1 job without a GPU, 2 jobs with no run time (pending, or cancelled in the queue), 1 job step.",
                        "The log shows up to 18 GPUs in use at once.",
                        "Still running, and counted with the time so far: 1 job.",
                        "With no time limit, and given the log's longest: 1 job.");
    }

    private static String byLine(String text, UnaryOperator<String> change) {
        return text.lines().map(change).collect(Collectors.joining("\n", "", "\n"));
    }

    private static String fixedWidth(int tresWidth) {
        int[] widths = {12, 10, 19, 10, 19, 19, 19, 19, 10, 10, tresWidth};
        String rule = "-".repeat(200);
        return byLine(HEADER + (rule + "|").repeat(10) + rule + "\n" + ROWS, line -> {
            StringBuilder fixed = new StringBuilder();
            String[] cells = line.split("\\|", -1);
            for (int column = 0; column < cells.length; column++) {
                int width = widths[column];
                String cell = cells[column];
                boolean heading = line.startsWith("JobID") || line.startsWith("-");
                String cut = cell.length() <= width
                        ? cell
                        : heading ? cell.substring(0, width) : cell.substring(0, width - 1) + "+";
                fixed.append(" ".repeat(width - cut.length())).append(cut).append(' ');
            }
            return fixed.toString();
        });
    }

    static Stream<Named<byte[]>> sameJobs() {
        return Stream.concat(
                Stream.of(
                                named("--parsable", byLine(LOG, line -> line + "|")),
                                named("another delimiter", LOG.replace("|", "|#")),
                                named("semicolons", LOG.replace('|', ';')),
                                named("tabs", LOG.replace('|', '\t')),
                                named(
                                        "a spreadsheet's CSV",
                                        byLine(LOG, line -> "\"" + line.replace("|", "\",\"") + "\"")
                                                .replace("\"7.0\"", "7")),
                                named("fixed width", fixedWidth(70)),
                                named("Windows", "\ufeff" + LOG.replace("\n", "\r\n")),
                                named("a prompt above", "$ sacct -a -P\n\n" + LOG + "\n"),
                                named("no header", ROWS),
                                named("two logs that overlap", LOG + LOG),
                                named("a delimiter in free text", LOG.replace("fold|", "a|b|a100|h100")),
                                named("a line break in free text", LOG.replace("long", "two\n\nmore\nlines")),
                                named("a quotation mark", LOG.replace("fold", "\"fold")),
                                named("spaces in times", LOG.replaceAll("(?<=\\d)T", " ")),
                                named(
                                        "durations",
                                        LOG.replace("Raw", "")
                                                .replace("|7200|", "|02:00:00|")
                                                .replace("|180|", "|03:00:00|")
                                                .replace("|90000|", "|1-01:00:00|")
                                                .replace("|2880|", "|2-00:00:00|")
                                                .replaceAll("\\|(3600|60)(?=\\|)", "|01:00:00")
                                                .replace("|0|", "|00:00|")),
                                named("no elapsed time", LOG.replace("ElapsedRaw", "Priority")))
                        .map(text -> named(text.getName(), text.getPayload().getBytes(UTF_8))),
                Stream.of(
                        named("UTF-16", ("\ufeff" + LOG).getBytes(UTF_16LE)),
                        named("Latin-1", LOG.replace("fold", "caf\u00e9").getBytes(ISO_8859_1))));
    }

    @ParameterizedTest
    @MethodSource
    void sameJobs(byte[] content) throws Exception {
        SacctHistory read = read(content);

        assertThat(read.history().trace().jobs()).isEqualTo(JOBS);
        assertThat(read.notices()).noneMatch(notice -> notice.contains("unreadable"));
    }

    @Test
    void anEmptyDesignGetsAPoolForThePeakOfTheLog() throws Exception {
        Kinds kinds = Engine.standard().kinds();
        SacctHistory log = read(LOG);

        Design design = log.into(
                        kinds,
                        Design.EMPTY,
                        log.targets(kinds, Design.EMPTY).get(0).id(),
                        Values.NONE)
                .edit()
                .apply(Design.EMPTY);

        // Jobs 8_1 and 11 overlap, on 2 + 16 GPUs.
        assertThat(kinds.resource(design, "gpus").detail()).startsWith("3 ×").contains("A100");
        assertThat(design.workloads()).extracting(Workload::kind).containsExactly(JobMixKind.ID);
    }

    @Test
    void theLogReplacesAWorkloadOnlyIfNobodyEditedIt() throws Exception {
        Kinds kinds = Engine.standard().kinds();
        Template pool = kinds.templates().stream()
                .filter(template -> template.id().equals("gpus"))
                .findFirst()
                .orElseThrow();
        Design dropped = Editing.added(kinds, Design.EMPTY, pool, "gpus");
        Workload training = dropped.workloads().get(0);
        SacctHistory log = read(LOG);
        Function<Design, List<String>> kindsAfter =
                design -> log.into(kinds, design, "gpus", Values.NONE).edit().apply(design).workloads().stream()
                        .map(Workload::kind)
                        .toList();

        assertThat(kindsAfter.apply(dropped)).containsExactly(JobMixKind.ID);
        assertThat(kindsAfter.apply(dropped.with(training.with(Workload.NAME, "Our model"))))
                .containsExactly(training.kind(), JobMixKind.ID);
        assertThat(kindsAfter.apply(dropped.with(training.with(Workload.CONTINUOUS, true))))
                .containsExactly(training.kind(), JobMixKind.ID);
    }

    @Test
    void aBrokenRowIsReportedAndSpoilsNoOther() throws Exception {
        SacctHistory read = read(
                HEADER + "5|cut||COMPLETED|2026-05\n" + ROWS + "12|x||FAILED|2026-02-30T00:00:00|||||1|gres/gpu=1\n");

        assertThat(read.history().trace().jobs()).isEqualTo(JOBS);
        assertThat(read.notices().get(0))
                .contains("2 unreadable rows (the first is line 2: it has fewer cells than the header)");
    }

    @Test
    void aJobFromBeforeThePeriodDoesNotThinTheLoad() throws Exception {
        String early =
                "1|old||COMPLETED|2026-04-01T00:00:00|2026-04-01T00:00:00|2026-05-03T23:00:00|2026-05-04T01:00:00|7200|180|gres/gpu=1\n";

        assertThat(read(LOG + early).history().source()).isEqualTo("jobs.txt, 2026-05-04 to 2026-05-05");
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " => ",
            value = {
                "AllocTRES => AllocCPUS => it has no column AllocTRES; run sacct",
                "gres/gpu => license/x => it has no job that ran on a GPU, only 4 jobs without a GPU",
                "2026-05-0(\\d)T => 05/0$1/26- => line 2: Submit is not a time such as 2026-03-02T14:30:00, and 5 more rows cannot be read",
                "(?s)JobID.*?\\n(7)\\|fold => $1 => has no header to tell its columns apart",
                "(?s).+ => Dear all, => it is not Slurm's sacct output",
                "(?s)(TRES).+ => $1 => it has no job that ran on a GPU"
            })
    void aFileThatCannotBeUsedIsRefusedWithItsCause(String pattern, String replacement, String message) {
        assertThatThrownBy(() -> read(LOG.replaceAll(pattern, replacement)))
                .isInstanceOf(FileProblem.class)
                .hasMessageContaining("jobs.txt: ")
                .hasMessageContaining(message);
    }

    @Test
    void aRowThatHasSlippedOutOfItsColumnsIsNotMisread() throws Exception {
        SacctHistory read = read(fixedWidth(70).replace("gres/gpu=16,node=2", " node=2,gres/gpu=16"));

        assertThat(read.history().trace().jobs()).isEqualTo(JOBS.subList(0, 2));
        assertThat(read.notices().get(0)).contains("1 unreadable row (the first is line 9");
    }

    @Test
    void aCountThatAFixedWidthCutsShortIsNotGuessed() {
        assertThatThrownBy(() -> read(fixedWidth(10))).hasMessageContaining("line 3: AllocTRES is cut short");
    }
}
