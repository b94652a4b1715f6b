package feedline.explore.compare;

import static feedline.export.report.Reviews.ENGINE;
import static feedline.export.report.Reviews.design;
import static feedline.export.report.Reviews.lake;
import static feedline.export.report.Reviews.sample;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import feedline.catalog.Price;
import feedline.catalog.PriceKey;
import feedline.change.Difference;
import feedline.change.Differences;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Document;
import feedline.design.Settings;
import feedline.design.StoredPrice;
import feedline.diagramming.Diagrams;
import feedline.diagramming.Placing;
import feedline.drawing.diagram.Diagram.Tone;
import feedline.export.report.Reviews;
import feedline.quantity.Currency;
import feedline.quantity.ExchangeRate;
import feedline.rules.Assessment;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private static Comparison of(Design... designs) {
        return new Comparison(
                Stream.of(designs)
                        .map(ENGINE.rulebook()::assess)
                        .map(Comparison.Scenario::of)
                        .toList(),
                0);
    }

    private static Comparison.Cell cost(Design baseline, Design other) {
        return of(baseline, other).cell(1, Criterion.COST);
    }

    private static List<String> differences(Design baseline, Design other) {
        return Differences.between(ENGINE.kinds(), baseline, other).stream()
                .map(Difference::inWords)
                .toList();
    }

    @Test
    void findingsWithOneCauseCountOnceInAScenarioAndOnItsCards() {
        Design design = sample("vision-campaign");
        Assessment all = ENGINE.rulebook().assess(design);
        Assessment two = new Assessment(
                all.analysis(),
                all.open().stream()
                        .filter(finding -> List.of("gpu-starved", "small-files").contains(finding.ruleId()))
                        .toList(),
                false);

        assertThat(two.open()).hasSize(2);
        assertThat(Comparison.Scenario.of(two).findings().text()).isEqualTo("1 warning");
        assertThat(Diagrams.of(ENGINE.kinds(), design, two).cards().stream()
                        .flatMap(card -> Stream.ofNullable(card.badge())))
                .isNotEmpty()
                .allMatch(badge -> badge.count() == 1);
    }

    @Test
    void moreGpusShortenAJobMixsWait() {
        String cluster = """
                "components": [{"id": "gpus", "kind": "azure.vm-pool", "size": "Standard_ND96isr_H100_v5", "count": %d}],
                "workloads": [{"id": "lab", "kind": "job-mix"}]
                """;

        assertThat(of(design(cluster.formatted(1)), design(cluster.formatted(2)))
                        .cell(1, Criterion.WAIT)
                        .verdict())
                .endsWith("shorter");
    }

    /** One VM that does 3,600 items at the given pace. */
    private static Design batch(double itemsPerSecond, String more) {
        return design("""
                "horizon": "1 month", "components": [{"id": "gpus", "kind": "azure.vm-pool", "count": 1}],
                "workloads": [{"id": "score", "kind": "batch", "items": 3600, "itemsPerSecondPerVm": %s %s}]
                """.formatted(itemsPerSecond, more));
    }

    @Test
    void aDifferenceSpeaksInNamesAndNotInKeys() {
        String text = """
                "components": [{"id": "gpus", "kind": "azure.vm-pool", "lifetime": "%s"}],
                "workloads": [{"id": "pack", "kind": "batch", "name": "Packing"}, {"id": "score", "kind": "batch" %s}]
                """;
        Design other = design(text.formatted(
                "always", ", \"after\": \"pack\", \"itemsPerSecondPerVm\": {\"Standard_D16s_v5\": 100}"));

        assertThat(String.join("\n", differences(design(text.formatted("while-used", "")), other)))
                .contains("While in use → Always", "Follows: nothing → Packing", "100 → 100 on D16s v5");
    }

    @Test
    void aCheaperScenarioSaysByHowMuch() {
        // 4,000 and 1,000 GiB at $0.0184.
        Comparison.Cell cheaper = cost(lake(4000, "1 month", 0), lake(1000, "1 month", 0));

        assertThat(cheaper.change()).isCloseTo(-55.2, within(1e-9));
        assertThat(cheaper.verdict()).isEqualTo("$55.20 less (75%)");
        assertThat(cheaper.tone()).isEqualTo(Tone.GOOD);
        assertThat(cost(lake(1000, "1 month", 0), lake(1000, "730 h", 0)).verdict())
                .isEqualTo("the same");
    }

    @Test
    void totalsThatAreNotAlikeAreNeverSubtracted() {
        Design usual = lake(1000, "1 month", 0);
        Design unpriced = design(Reviews.UNPRICED);
        Design euros = usual.withSettings(usual.settings()
                .with(Settings.CURRENCY, Currency.of("EUR"))
                .with(Settings.EXCHANGE_RATE, ExchangeRate.parse("1 USD = 0.5 EUR")));

        List<Comparison.Cell> cells = List.of(
                cost(usual, unpriced),
                cost(unpriced, usual),
                cost(usual, euros),
                cost(usual, lake(1000, "2 months", 0)),
                cost(batch(1, ""), batch(0.001, "")));

        assertThat(cells).allMatch(cell -> cell.change() == null);
        assertThat(cells)
                .extracting(Comparison.Cell::verdict)
                .containsExactly(
                        "not compared: prices are missing",
                        "not compared: in the baseline, prices are missing",
                        "not compared: EUR, against USD",
                        "not compared: 2 months, against 1 month",
                        "not compared: work runs past the horizon");
    }

    @Test
    void aFinishIsComparedWithAFinishButNotWithOneRunOfRecurringWork() {
        Comparison comparison = of(batch(0.1, ""), batch(1, ""), batch(1, ", \"every\": \"1 day\""));

        // Ten hours against one, and a little for failures.
        assertThat(comparison.cell(1, Criterion.TIME).change()).isCloseTo(-9 * 3600, within(120.0));
        assertThat(comparison.cell(1, Criterion.TIME).verdict()).endsWith("sooner");
        assertThat(comparison.cell(2, Criterion.TIME).change()).isNull();
        assertThat(comparison.heading(Criterion.TIME)).isEqualTo("Time");
        assertThat(comparison.criteria()).doesNotContain(Criterion.RESPONSE);
    }

    @Test
    void anOverloadedServiceHasNoResponseTimeToCompare() {
        String service = """
                "components": [{"id": "gpus", "kind": "azure.vm-pool", "count": 2}],
                "workloads": [{"id": "api", "kind": "serving", "requestsPerSecond": %s, "requestsPerSecondPerVm": 100}]""";
        Comparison comparison =
                of(design(service.formatted(50)), design(service.formatted(190)), design(service.formatted(500)));

        assertThat(comparison.cell(1, Criterion.RESPONSE).verdict()).endsWith("slower");
        assertThat(comparison.cell(2, Criterion.RESPONSE).stat().text()).isEqualTo("overloaded");
        assertThat(comparison.cell(2, Criterion.RESPONSE).change()).isNull();
    }

    @Test
    void differencesNameEachItemAndMarkWhatIsStillThere() {
        Design baseline = design("""
                "components": [{"id": "gpus", "kind": "azure.vm-pool", "count": 2},
                  {"id": "cpus", "kind": "azure.vm-pool"}, {"id": "lake", "kind": "azure.blob", "stored": "1 TiB"}],
                "links": [{"from": "lake", "to": "gpus", "kind": "read"}],
                "workloads": [{"id": "train", "kind": "training", "on": "gpus", "epochs": 3}]""");
        Design other = design("""
                "region": "westus3", "components": [{"id": "gpus", "kind": "azure.vm-pool", "count": 2},
                  {"id": "lake", "kind": "azure.blob", "stored": "2 TiB"}, {"id": "net", "kind": "azure.vnet"}],
                "links": [{"id": "renamed", "from": "lake", "to": "gpus", "kind": "read"},
                  {"id": "saves", "from": "gpus", "to": "lake", "kind": "checkpoint"}],
                "workloads": [{"id": "train", "kind": "training", "on": "gpus", "epochs": 5}],
                "waivers": [{"rule": "no-archive", "reason": "A trial"}]""");

        List<Difference> found = Differences.between(ENGINE.kinds(), baseline, other);

        assertThat(found)
                .extracting(difference -> difference.inWords().replaceAll(" \\(.*", ""))
                .containsExactly(
                        "Design settings – Region: East US 2 → West US 3",
                        "lake – Stored: 1 TiB → 2 TiB",
                        "net – Added: Azure virtual network",
                        "cpus – Removed: Azure VM pool",
                        "train – Epochs: 3 → 5",
                        "Checkpoint link from gpus to lake – Added",
                        "Waiver of no-archive – Added: A trial");
        assertThat(Comparison.marks(found, baseline, other))
                .isEqualTo(Map.of("lake", "changed", "net", "added", "gpus", "changed", "link:saves", "added"));
    }

    @Test
    void aPriceStoredAtAnotherTimeIsADifference() {
        PriceKey key = new PriceKey("vm/example", "eastus2");
        Function<String, Design> at = amount -> Design.EMPTY.withStoredPrices(
                List.of(new StoredPrice(key, Price.typed(new BigDecimal(amount), Currency.USD), Map.of())));

        assertThat(differences(at.apply("2"), at.apply("3")))
                .containsExactly("Stored prices – Another price for vm/example in eastus2");
        assertThat(differences(at.apply("2"), at.apply("2.00"))).isEmpty();
        assertThat(differences(Design.EMPTY, at.apply("2"))).isEmpty();
    }

    @Test
    void namesOfScenariosPlacesReasonsAndSpellingAreNoDifference() throws Exception {
        Design baseline = sample("vision-campaign");
        Design moved = Placing.arranged(ENGINE.kinds(), baseline);
        Document document = Document.of(baseline)
                .plus("Other", moved.with(moved.component("lake").at(5, 5).with(Component.REASON, "Cheap")));
        // Saving writes every default out.
        Document saved = ENGINE.files()
                .read("saved", ENGINE.files().text(document).getBytes(StandardCharsets.UTF_8))
                .document();

        assertThat(differences(baseline, saved.scenarios().get(1))).isEmpty();
        assertThat(differences(lake(1024, "730 h", 0), design("""
                "horizon": "1 month", "components": [{"id": "lake", "kind": "azure.blob", "stored": "1 TiB"}]"""))).isEmpty();
    }
}
