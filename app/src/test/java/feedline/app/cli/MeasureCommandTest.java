package feedline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeasureCommandTest {
    private static final String LOG = """
            JobID|User|JobName|Submit|Elapsed|AllocTRES
            1|ingrid|fold|2026-02-01T09:00:00|03:00:00|gres/gpu=8
            2|ingrid|fold|2026-02-01T10:00:00|01:00:00|gres/gpu=1
            """;

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @BeforeEach
    void writeFiles() throws IOException {
        Files.writeString(folder.resolve("log"), LOG);
        Files.writeString(folder.resolve("design"), """
                {"format": 1, "components": [
                  {"id": "gpus", "kind": "azure.vm-pool", "size": "Standard_ND96isr_H100_v5", "count": 1},
                  {"id": "lake", "kind": "azure.blob"}]}
                """);
    }

    private int run(String... arguments) {
        return Cli.run(arguments, new PrintWriter(out), new PrintWriter(err), file -> 0);
    }

    private String path(String name) {
        return folder.resolve(name).toString();
    }

    @Test
    void aPoolGetsAJobMixThatNamesNobody() throws IOException {
        assertThat(run("measure", path("design"), path("log"), "--on", "gpus", "-o", path("out")))
                .isZero();
        assertThat(out.toString()).contains("Read 2 jobs over 1 day into Job mix", "- It has no time limits");
        assertThat(Files.readString(folder.resolve("out"))).doesNotContain("ingrid", "fold");

        assertThat(run("analyze", path("out"), "--json")).isZero();
        assertThat(out.toString().replaceAll("\\s|\\.0\\b", ""))
                .contains("\"waitHours\":{\"mean\":1,\"p50\":0,\"p90\":2}", "\"jobs\":2", "\"gpus\":8");
    }

    @Test
    void whatTheFileLeavesUnsaidIsAnOptionOrIsSaid() throws IOException {
        Files.writeString(folder.resolve("fio"), """
        {"fio version": "fio-3.36", "jobs": [{"jobname": "a", "read": {"bw_bytes": 2e9, "iops": 1907}}]}
        """);

        assertThat(run("measure", path("design"), path("fio"), "--on", "lake", "-o", path("out"), "--gpus", "2"))
                .isEqualTo(Cli.UNUSABLE);
        assertThat(err.toString()).contains("--gpus: it does not apply to this file");
        assertThat(folder.resolve("out")).doesNotExist();
        assertThat(run("measure", path("design"), path("fio"), "--on", "lake", "-o", path("out"), "--limit", "store"))
                .isZero();
        assertThat(out.toString())
                .contains("reads at 2 GB/s for all VMs together", "(--clients), assumed to be 1")
                .doesNotContain("--limit");
    }

    @ParameterizedTest
    @CsvSource({
        "log, lake, out, '--on: sacct output goes into a job mix or a GPU pool, and \"lake\" is neither'",
        "log, gpu, out, 'there is no workload or pool \"gpu\"; did you mean'",
        "design, gpus, out, it is not Slurm's sacct output",
        "absent, gpus, out, there is no such file",
        "log, gpus, log, this is the log itself"
    })
    void aRefusalWritesNothing(String log, String item, String output, String message) {
        assertThat(run("measure", path("design"), path(log), "--on", item, "-o", path(output)))
                .isEqualTo(Cli.UNUSABLE);

        assertThat(err.toString()).contains(message);
        assertThat(folder.resolve("out")).doesNotExist();
        assertThat(folder.resolve("log")).hasContent(LOG);
    }
}
