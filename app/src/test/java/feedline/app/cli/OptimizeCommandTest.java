package feedline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.design.Design;
import feedline.engine.Engine;
import feedline.file.io.FileProblem;
import feedline.kind.pool.PoolProperties;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptimizeCommandTest {
    /** 100 VM-hours of work, and in the other scenario 200. */
    private static final String SCORING = """
            "components": [{"id": "gpus", "kind": "azure.vm-pool", "count": 2, "failureRate": 0, "locked": ["size"]}],
            "workloads": [{"id": "work", "kind": "batch", "items": %d, "itemsPerSecondPerVm": 10}]""";

    @TempDir
    Path folder;

    private Path design;
    private Path output;
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @BeforeEach
    void writeDesign() throws IOException {
        output = folder.resolve("best.feedline");
        design = Files.writeString(
                folder.resolve("scoring.feedline"),
                "{\"format\": 1, %s, \"scenarios\": [{\"name\": \"Double\", %s}]}"
                        .formatted(SCORING.formatted(3_600_000), SCORING.formatted(7_200_000)));
    }

    private int optimize(String... options) {
        String[] arguments = Stream.concat(
                        Stream.of("optimize", design.toString(), "-o", output.toString()), Stream.of(options))
                .toArray(String[]::new);
        return Cli.run(arguments, new PrintWriter(out), new PrintWriter(err), file -> 0);
    }

    private List<Double> counts() throws FileProblem {
        List<Design> written = Engine.standard().files().read(output).document().scenarios();
        return written.stream()
                .map(each -> each.component("gpus").get(PoolProperties.COUNT))
                .toList();
    }

    @Test
    void aDeadlineAsksForTheLeastCostOfOneScenario() throws FileProblem {
        assertThat(optimize("--deadline", "25 h", "--scenario", "Double")).isZero();
        assertThat(counts()).containsExactly(2.0, 9.0);
        assertThat(out.toString())
                .startsWith("Best design: ")
                .contains("2 × ND H100 v5 → 9 × ND H100 v5", "Runners-up", "Cost against time");
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aBudgetAloneAsksForTheLeastTime() throws FileProblem {
        assertThat(optimize("--budget", "$50,000.00", "--max-vms", "10")).isZero();
        assertThat(counts()).containsExactly(10.0, 2.0);
        assertThat(optimize("--budget", "50000", "--deadline", "30 h")).isZero();
        assertThat(counts()).containsExactly(4.0, 2.0);
    }

    @Test
    void whenNoneQualifiesItExitsOneAndWritesNothing() {
        assertThat(optimize("--budget", "10")).isEqualTo(1);
        assertThat(out.toString()).contains("Limited by", "The budget is too small");
        assertThat(output).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"--deadline,soon", "--deadline,0 h", "--budget,-5", "--budget,€5", "--max-vms,0"})
    void anUnusableOptionIsNamed(String option, String value) {
        assertThat(optimize(option + "=" + value)).isEqualTo(Cli.UNUSABLE);
        assertThat(err.toString()).contains("scoring.feedline", option).hasLineCount(1);
        assertThat(out.toString()).isEmpty();
        assertThat(output).doesNotExist();
    }
}
