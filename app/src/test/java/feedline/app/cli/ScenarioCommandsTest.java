package feedline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.design.value.FileValue;
import feedline.file.io.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class ScenarioCommandsTest {
    /** At $0.0184 a GiB, 1,000 GiB cost $18.40. */
    private static final String LAKE = """
            "name": "%s", "horizon": "1 month",
            "components": [{"id": "lake", "kind": "azure.blob", "stored": "%s GiB"}]""";

    private record Outcome(int code, String out, String err) {
        List<Map<String, Object>> scenarios() {
            return FileValue.list(FileValue.object(Json.read(out)).get("scenarios")).stream()
                    .map(FileValue::object)
                    .toList();
        }
    }

    @TempDir
    Path folder;

    private Path both;
    private Path other;

    @BeforeEach
    void writeDesigns() throws IOException {
        both = Files.writeString(
                folder.resolve("both.feedline"),
                "{\"format\": 1, %s, \"scenarios\": [{%s}]}"
                        .formatted(LAKE.formatted("Small", 1000), LAKE.formatted("Large", 4000)));
        other = Files.writeString(
                folder.resolve("other.feedline"),
                "{\"format\": 1, \"currency\": \"EUR\", \"exchangeRate\": \"1 USD = 0.5 EUR\", %s}"
                        .formatted(LAKE.formatted("Small", 2000)));
    }

    @Test
    void optionsGivesEachWayATotalOrAReason() throws IOException {
        Path pool = Files.writeString(folder.resolve("pool.feedline"), """
                {"format": 1, "profile": "prototype", "gpuHourQuotes": {"H100 SXM": 1},
                 "components": [{"id": "p", "kind": "azure.vm-pool", "size": "Standard_ND96isr_H100_v5"}]}
                """);
        Map<String, Object> report =
                FileValue.object(Json.read(run("options", pool, "--json").out()));
        List<Map<String, Object>> options = FileValue.list(report.get("options")).stream()
                .map(FileValue::object)
                .toList();

        assertThat(options)
                .extracting(option -> option.get("id"))
                .containsExactly("on-demand", "committed", "per-token", "owned", "quoted");
        assertThat(options.get(2))
                .containsEntry("total", FileValue.Null.NULL)
                .extractingByKey("reason")
                .asString()
                .contains("serves none");
        assertThat(FileValue.text(options.get(4).get("total"))).startsWith("70080");
        assertThat(report).containsEntry("recommended", "quoted").containsEntry("drawn", "on-demand");
        assertThat(run("options", pool).out())
                .contains("The current design is not the cheapest", "Another provider: $70.1k (Recommended)");
    }

    private static Outcome run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Cli.run(
                Stream.of(arguments).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(out),
                new PrintWriter(err),
                file -> 0);
        return new Outcome(code, out.toString(), err.toString());
    }

    @Test
    void scenariosStandSideBySideAboveTheirDifferences() {
        assertThat(run("compare", both).out().lines().map(line -> line.strip().replaceAll(" {2,}", "|")))
                .containsSubsequence(
                        "Small|Large",
                        "Total, 1 month|$18.40|$73.60",
                        "$55.20 more (300%)",
                        "Large, against Small",
                        "lake – Stored: 1000 GiB → 4000 GiB");
    }

    @Test
    void filesAreToldApartAndAnotherCurrencyHasNoChange() {
        List<Map<String, Object>> scenarios =
                run("compare", both, other, "--json").scenarios();

        assertThat(scenarios)
                .extracting(scenario -> scenario.get("name"))
                .containsExactly("Small (" + both + ")", "Large", "Small (" + other + ")");
        assertThat((BigDecimal) FileValue.object(scenarios.get(1).get("change")).get("total"))
                .isEqualByComparingTo("55.2");
        assertThat((BigDecimal) scenarios.get(2).get("total")).isEqualByComparingTo("18.4");
        assertThat(scenarios.get(2))
                .containsEntry("currency", "EUR")
                .containsEntry("change", Map.of("total", FileValue.Null.NULL));
    }

    @Test
    void theScenarioNamedFirstIsTheBaseline() {
        assertThat(run("compare", both, "--scenario", "large", "--scenario", "Small")
                        .out())
                .contains("$55.20 less (75%)");
    }

    @Test
    void anUnknownScenarioOrFilePrintsNoResult() {
        assertThat(List.of(
                        run("compare", both, "--scenario", "Lorge"),
                        run("compare", both, folder.resolve("none.feedline"))))
                .allMatch(outcome -> outcome.code() == 2 && outcome.out().isEmpty())
                .satisfiesExactly(
                        outcome -> assertThat(outcome.err()).contains("both.feedline", "did you mean Large?"),
                        outcome -> assertThat(outcome.err()).contains("none.feedline"));
    }

    @Test
    void aRefusalFromDeepInsideStillNamesTheFile() {
        assertThat(run("fix", both, "--rule", "none", "-o", folder.resolve("fixed.feedline"))
                        .err())
                .startsWith("feedline: " + both + ": ");
    }

    @Test
    void aTranslationJoinsTheOtherScenarios() {
        Path file = folder.resolve("clouds.feedline");

        Outcome outcome = run("translate", both, "--scenario", "Large", "-o", file);

        assertThat(outcome.out()).contains("lake (", "Added the scenario \"Large on Google Cloud\"");
        assertThat(run("compare", file, "--json").scenarios())
                .extracting(scenario -> scenario.get("name"))
                .containsExactly("Small", "Large", "Large on Google Cloud");
    }

    @Test
    void aPictureHasTheChosenScaleAndContent() throws IOException {
        run("export", both, "-o", folder.resolve("1.png"), "--scale", "1");
        run("export", both, "-o", folder.resolve("3.png"), "--scale", "3");
        run("export", both, "-o", folder.resolve("a.svg"), "--no-figures");
        run("export", both, "-o", folder.resolve("b.svg"), "--no-findings");

        assertThat(ImageIO.read(folder.resolve("3.png").toFile()).getWidth())
                .isEqualTo(3 * ImageIO.read(folder.resolve("1.png").toFile()).getWidth());
        assertThat(Files.readString(folder.resolve("a.svg")))
                .doesNotContain("$")
                .contains("Findings, ");
        assertThat(Files.readString(folder.resolve("b.svg"))).contains("$").doesNotContain("Findings, ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            out.png | --scale=0     | --scale: 0 is not a number from 0.25 to 4
            out.png | --scale=NaN   | --scale: "NaN"
            out.svg | --scale=2     | --scale is only for .png and .zip
            out.zip | --no-figures  | --no-figures is only for .svg, .png, .drawio and .vsdx
            out.pdf | --no-findings | --no-findings is only for
            """)
    void aPictureOptionThatCannotHoldIsRefused(String name, String option, String said) {
        Outcome outcome = run("export", both, "-o", folder.resolve(name), option);

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains(name, said);
        assertThat(folder.resolve(name)).doesNotExist();
    }

    @Test
    void checkNamesTheScenariosThatItSkipsAndCanCheckThemAll() throws IOException {
        Path file = Files.writeString(folder.resolve("mixed.feedline"), """
                {"format": 1, "name": "Empty", "scenarios": [{"name": "Too small", "profile": "prototype",
                  "components": [{"id": "gpus", "kind": "azure.vm-pool"}, {"id": "scratch", "kind": "azure.lustre"}],
                  "links": [{"from": "scratch", "to": "gpus", "kind": "read"}],
                  "workloads": [{"id": "train", "kind": "training", "dataset": "9 PiB"}]}]}
                """);

        Outcome first = run("check", file);
        assertThat(first.code()).isZero();
        assertThat(first.out()).startsWith("Scenario \"Empty\"").contains("Not checked: \"Too small\".");
        assertThat(run("check", file, "--scenario", "Too small").out())
                .startsWith("Scenario \"Too small\"")
                .contains("Not checked: \"Empty\".");

        Outcome all = run("check", file, "--all-scenarios");
        assertThat(all.code()).isEqualTo(1);
        assertThat(all.out())
                .containsSubsequence("Scenario \"Empty\"", "Scenario \"Too small\"", "[storage-too-small]")
                .endsWith("Checked 2 scenarios; \"Too small\" failed.\n");
        assertThat(run("check", file, "--all-scenarios", "--scenario", "Empty").code())
                .isEqualTo(2);
    }

    @Test
    void anAmbiguousOptionIsRefusedByName() {
        Outcome outcome = run("optimize", both, "--budget", "900.000", "-o", folder.resolve("best.feedline"));

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains("--budget: \"900.000\" could mean 900000 or 900");
    }
}
