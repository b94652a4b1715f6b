package feedline.supporting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import feedline.analysis.Analysis;
import feedline.catalog.Catalog;
import feedline.catalog.DataFile;
import feedline.cloud.azure.bicep.BicepWriter;
import feedline.cloud.azure.kinds.Resources;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.kind.ComponentKind;
import feedline.kind.Kinds;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.editing.Editing;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The file beside this class declares a service that no Java names. */
class ServiceReaderTest {
    private static final ComponentKind SEARCH =
            ServiceReader.PLAIN.read(ServiceReaderTest.class).get(0);
    private static final Kinds KINDS =
            new Kinds(Catalog.bundled(), List.of(SEARCH), List.of(), Resources.KINDS.providers());

    @Test
    void theFileGivesThePaletteEntryAndTheFields() {
        assertThat(KINDS.templates())
                .containsExactly(new Template(
                        "Search",
                        "Operations",
                        "mysql",
                        "azure.test-search",
                        "test-search",
                        Values.NONE,
                        null,
                        List.of("vector", "index")));
        assertThat(SEARCH.properties())
                .extracting(Property::key)
                .containsExactly("tier", "replicas", "index", "queries", "ranking", "lifetime");
        assertThat(property("index")).returns(true, Property::rare).returns("On each replica.", Property::help);
        assertThat(SEARCH.detail(search())).isEqualTo("B1MS · 2 replicas");
        assertThatThrownBy(() -> search("replicas", "13")).hasMessage("13 is not a whole number from 1 to 12");
    }

    @Test
    void feesFollowTheSettings() {
        assertThat(twoMonths(search()))
                .containsExactly(
                        "Replicas, b1ms: 2920.0 replica-hours of mysql/B1MS", "Index: 40.0 GB-months of mysql/stored");
        assertThat(SEARCH.unbilled(search())).isEmpty();

        Resource larger = search("tier", "B2S", "replicas", "3", "index", "1 TB", "ranking", "true");
        assertThat(twoMonths(larger))
                .containsExactly(
                        "Replicas, b2s: 4380.0 replica-hours of mysql/B2S",
                        "Index: 6000.0 GB-months of mysql/stored",
                        "Ranked queries: 20.0 10,000 queries of key-vault/standard-operations");
        assertThat(SEARCH.unbilled(larger)).containsExactly("indexing");
    }

    @Test
    void oneAddedFromThePaletteIsPricedInTheAnalysis() {
        Design design = Editing.added(KINDS, Design.EMPTY, KINDS.templates().get(0), "it");
        Analysis analysis = Analysis.of(KINDS, design);

        assertThat(analysis.bill().isComplete()).isTrue();
        assertThat(analysis.bill().lines()).extracting(line -> line.meter()).containsExactly("server", "capacity");
        assertThat(analysis.bill().total()).isPositive();
    }

    @Test
    void theTemplateSaysThatItDoesNotCreateIt() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        BicepWriter.write(KINDS, search().design(), out);

        assertThat(out.toString(StandardCharsets.UTF_8))
                .contains("// - it (Test search)\n//   - All of it (B1MS · 2 replicas)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mysql/{tier} | mysql/{teir} | it has no property "teir"
            index in GB  | index        | "index" is neither a number nor a quantity in a unit
            tier!=B1MS   | tier!=B9     | "B9" is not a search tier
            "meter"      | "metre"      | metre
            """)
    void aMistakeIsRefusedWhenTheFileIsRead(String right, String wrong, String cause) {
        String json = DataFile.text(ServiceReaderTest.class, "services.json").replace(right, wrong);

        assertThatThrownBy(() -> ServiceReader.PLAIN.parse(json))
                .hasMessageContaining("azure.test-search")
                .hasMessageContaining(cause);
    }

    private static Property<?> property(String key) {
        return SEARCH.properties().stream()
                .filter(property -> property.key().equals(key))
                .findFirst()
                .orElseThrow();
    }

    private static Resource search(String... keysAndValues) {
        Component component = new Component("it", SEARCH.id(), Values.NONE);
        for (int i = 0; i < keysAndValues.length; i += 2) {
            component = Resources.with(component, property(keysAndValues[i]), keysAndValues[i + 1]);
        }
        return KINDS.resource(Design.EMPTY.with(component), "it");
    }

    private static List<String> twoMonths(Resource resource) {
        return SEARCH.charges(resource, Resources.billed(1460)).stream()
                .map(charge -> charge.description() + ": "
                        + charge.quantity().value().doubleValue() + " " + charge.unit() + " of " + charge.item())
                .toList();
    }
}
