package feedline.importer.deployment;

import static feedline.importer.deployment.DeploymentFiles.ENGINE;
import static feedline.importer.deployment.DeploymentFiles.cards;
import static feedline.importer.deployment.DeploymentFiles.links;
import static feedline.importer.deployment.DeploymentFiles.questions;
import static feedline.importer.deployment.DeploymentFiles.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import feedline.catalog.Cloud;
import feedline.catalog.DataFile;
import feedline.cloud.azure.rules.network.NetworkIsolation;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.file.io.FileProblem;
import feedline.importer.Imported;
import feedline.kind.PartKind;
import feedline.kind.pool.PoolProperties;
import feedline.quantity.Limit;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DeploymentImportTest {
    @TempDir
    Path folder;

    static List<String> files() {
        return DeploymentFiles.ALL;
    }

    private Imported read(String name) throws Exception {
        return read(name, text(name));
    }

    private Imported read(String name, String content) throws Exception {
        return DeploymentFiles.read(folder, name, content.getBytes(UTF_8));
    }

    @Test
    void aTemplateIsEvaluated() throws Exception {
        Imported imported = read("template.json");
        Design design = imported.design();

        assertThat(cards(design))
                .containsExactlyInAnyOrder(
                        "hub: 10.8.0.0/16",
                        "part0: 10.8.1.0/24, in hub",
                        "part1: 10.8.2.0/24, in hub",
                        "node: 5 × NC24ads A100 v4, in part1",
                        "lake: Blob · hot RA-GRS",
                        "scratch: 250 MB/s per TiB · capacity unknown",
                        "images: Registry · premium",
                        "alerts: SignalRService signalr");
        assertThat(links(design)).containsExactly("lake import scratch");
        assertThat(design.settings().get(Settings.REGION).id()).isEqualTo("westeurope");
        assertThat(design.regionOf(design.component("lake")).id()).isEqualTo("northeurope");
        assertThat(design.component("lake").values().entered()).containsEntry("versioning", true);
        assertThat(imported.notices())
                .anyMatch(line -> line.startsWith("images: the file does not state whether"))
                .anyMatch(line -> line.contains("not fetched") && line.contains("elsewhere"));
    }

    @Test
    void aPlanIsWiredByItsConfiguration() throws Exception {
        Imported imported = read("plan.json");

        assertThat(cards(imported.design()))
                .containsExactlyInAnyOrder(
                        "home: Basic SSD · 2.5 TiB, in research",
                        "box: 2 × n1-standard-8+1xT4",
                        "research: VPC · private services access",
                        "serving: GKE Standard, in research",
                        "l4: 12 × g2-standard-8 · Spot, in research",
                        "late: Machine type and count unknown, in research");
        assertThat(links(imported.design())).containsExactly("serving schedule l4", "serving schedule late");
        assertThat(questions(imported))
                .containsExactly(
                        "late: what is its machine type? The file says c2-standard-60, which Feedline does not list.",
                        "late: what is its count?");
        assertThat(imported.notices()).contains("l4: it scales up to 12 VMs, and the design takes that maximum.");
        assertThat(imported.design().component("box").find(Component.ZONE)).contains("b");
    }

    @Test
    void stateIsWiredByItsIdsAndNames() throws Exception {
        Design design = read("state.json").design();

        assertThat(cards(design))
                .containsExactlyInAnyOrder(
                        "net: 10.2.0.0/16",
                        "gpu: 10.2.1.0/24 · NSG, in net",
                        "trainers: 12 × ND A100 v4 · Spot, in gpu",
                        "home: NetApp Ultra · 6 TiB, in gpu");
        assertThat(design.component("gpu").values().entered()).containsEntry("securityGroup", true);
    }

    @Test
    void aListingCountsAClustersNodesOnce() throws Exception {
        Imported imported = read("listing.json");

        assertThat(cards(imported.design()))
                .containsExactlyInAnyOrder(
                        "net: 10.3.0.0/16",
                        "pods: 10.3.0.0/22, in net",
                        "k8s: AKS · standard tier, in pods",
                        "h100: 7 × NC40ads H100 v5, in pods",
                        "bare: 1 VM · size unknown",
                        "data: NetApp Standard · 5 TiB");
        assertThat(imported.design().component("k8s").values().entered()).containsEntry("ownVms", 2.0);
        assertThat(imported.notices()).anyMatch(line -> line.contains("one page"));
    }

    @Test
    void aStateFileGivesTheSameDesignAsItsShownForm() throws Exception {
        assertThat(read("terraform.tfstate").design())
                .isEqualTo(read("state.json").design());
        assertThat(read("terraform.tfstate").design().name()).isEqualTo("Imported deployment");
    }

    @Test
    void aValueThatAStateFileMarksAsSensitiveIsUnknown() throws Exception {
        String marked = text("terraform.tfstate").replace("\"value\": \"admin_password\"}]", """
"value": "sku"}], [{"type": "get_attr", "value": "zones"}, {"type": "index", "value": {"value": 0, "type": "number"}}]""");

        Design design = read("terraform.tfstate", marked).design();

        assertThat(cards(design)).contains("trainers: 12 VMs · size unknown, in gpu");
        assertThat(design.component("trainers").find(Component.ZONE)).isEmpty();
    }

    @Test
    void aWorkspaceHasTheSubnetsThatItsTemplateMakes() throws Exception {
        Design design = read("workspace.json", text("workspace.json").replace("${RANGE}", "10.8.0.0/22"))
                .design();

        assertThat(design.component("compute-subnet").values().entered().get("cidr"))
                .hasToString("10.8.2.0/23");
        assertThat(design.component("lustre-subnet").values().entered().get("cidr"))
                .hasToString("10.8.0.128/26");
        assertThat(DeploymentFiles.ENGINE.rulebook().assess(design).findings())
                .noneMatch(finding -> finding.rule() instanceof NetworkIsolation);
    }

    @Test
    void aWorkspacesPlaceholdersAreUnknown() throws Exception {
        Design design = read("workspace.json", text("workspace.json").replace("48", "${TIB}"))
                .design();

        assertThat(cards(design))
                .containsExactlyInAnyOrder(
                        "Network: Address range unknown",
                        "NAT gateway: NAT · 100 GB a month, in network",
                        "Shared file system: NFS share, in compute-subnet",
                        "Additional file system: 125 MB/s per TiB · capacity unknown, in lustre-subnet",
                        "Compute subnet: Address range unknown, in network",
                        "Lustre subnet: Address range unknown, in network",
                        "Slurm: Workspace for Slurm, in compute-subnet",
                        "GPU partition: 6 VMs · size unknown, in compute-subnet",
                        "HTC partition: 30 × F2s v2 · Spot, in compute-subnet");
        assertThat(links(design))
                .contains("slurm schedule gpu-partition", "additional-file-system mount htc-partition");
        assertThat(design.component("slurm").values().entered()).containsEntry("ownVms", 5.0);
    }

    @Test
    void aBlueprintIsWiredByWhatItsModulesUse() throws Exception {
        Design design = read("blueprint.yaml").design();

        assertThat(cards(design))
                .containsExactlyInAnyOrder(
                        "net: VPC · private services access",
                        "scratch: Lustre 1000 · 18,000 GiB, in net",
                        "big: 7 × a3-highgpu-8g, in net",
                        "later: a3-highgpu-8g · count unknown, in net",
                        "slurm: Slurm · Cluster Toolkit, in net");
        assertThat(links(design))
                .containsExactlyInAnyOrder(
                        "slurm schedule big", "slurm schedule later", "scratch mount big", "scratch mount later");
        assertThat(design.component("slurm").values().entered()).containsEntry("ownVms", 3.0);
    }

    @ParameterizedTest
    @MethodSource("files")
    void noSecretComesThrough(String name) throws Exception {
        Imported imported = read(name);

        assertThat(text(name)).contains("-secret");
        assertThat(ENGINE.files().text(imported.document()) + imported.notices() + questions(imported))
                .doesNotContain("secret", "hunter2");
    }

    @Test
    void aMessageAboutADamagedFileDoesNotQuoteIt() {
        assertThatThrownBy(() -> read("state.json", text("state.json").replace("\"state-secret\"", "statesecret")))
                .hasMessageContaining("state.json: line 8")
                .hasMessageNotContaining("statesecret");
        assertThatThrownBy(() -> read("b.yaml", text("blueprint.yaml").replace("blueprint-secret", "*blueprintsecret")))
                .hasMessageContaining("b.yaml: line 7")
                .hasMessageNotContaining("blueprintsecret");
    }

    @ParameterizedTest
    @MethodSource("files")
    void itReadsTheSameHoweverItWasSaved(String name) throws Exception {
        Imported clean = read(name);
        String windows = "\uFEFF" + text(name).replace("\n", "\r\n");

        for (var charset : List.of(UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            assertThat(DeploymentFiles.read(folder, name.replaceFirst("\\..*", ".txt"), windows.getBytes(charset)))
                    .isEqualTo(clean);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            main.tf | # nothing yet | terraform show -json plan
            pasted.txt | resource "azurerm_subnet" "a" {} | it is Terraform source
            pasted.txt | resource a 'Microsoft.Network/virtualNetworks@2024-01-01' = {} | az bicep build
            terraform.tfstate | { } | terraform state pull
            saved.json | {"version": 3, "serial": 2, "lineage": "x"} | is not of version 4
            p.json | {"$schema": "https://x/deploymentParameters.json#"} | parameters of an ARM template
            notes.json | {} | in no format that can be imported
            pod.yaml | kind: Pod | not a Cluster Toolkit blueprint
            empty.json | {"format_version": "1.0"} | has no resources
            aws.json | {"format_version": "1.0", "values": {"root_module": {"resources": [{"type": "aws_vpc"}]}}} | its resources are of aws
            """)
    void anyOtherFileIsExplained(String name, String content, String advice) {
        assertThatThrownBy(() -> read(name, content))
                .isInstanceOf(FileProblem.class)
                .hasMessageContaining(advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [div(7, 2)] | 3
            [max(createArray(1, 9, 4))] | 9
            [int(last(split('a-b-14', '-')))] | 14
            [length(union(createArray('a', 'b'), createArray('b', 'c')))] | 3
            [coalesce(tryGet(json('{}'), 'n'), 6)] | 6
            [if(contains(createObject('N', 1), 'n'), 2, div(1, 0))] | 2
            [length('it''s')] | 4
            [if(or(parameters('none'), true()), 8, 9)] | 8
            [if(empty(parameters('none')), 8, 9)] |
            [length(concat('a', uniqueString('b')))] |
            [variables('circle')] |
            [variables('missing')] |
            [add(1, ] |
            [div(1, 0)] |
            [reference('other').count] |
            """)
    void anExpressionIsWorkedOutOrUnknown(String expression, Double count) throws Exception {
        Values pool = read("t.json", scaleSet("\"circle\": \"[add(variables('circle'), 1)]\"", expression))
                .design()
                .component("pool")
                .values();

        assertThat(pool.entered().get("count")).isEqualTo(count);
        assertThat(pool.isUnstated(PoolProperties.COUNT)).isEqualTo(count == null);
    }

    @Test
    void aFileThatWouldRunAwayIsRefused() {
        for (String step : List.of("concat(%1$s, %1$s)", "createArray(%1$s, %1$s)")) {
            String doubling = IntStream.range(0, 40)
                    .mapToObj(n -> "\"v" + n + "\": \"[" + step.formatted("variables('v" + (n + 1) + "')") + "]\"")
                    .collect(Collectors.joining(",", "", ", \"v40\": \"text\""));
            assertThatThrownBy(() -> read("t.json", scaleSet(doubling, "[variables('v0')]")))
                    .hasMessageContaining(Limit.TEMPLATE_STEPS.amount());
        }
        assertThatThrownBy(() -> read("t.json", scaleSet("", "[" + "int(".repeat(5000) + "1" + ")".repeat(5000) + "]")))
                .hasMessageContaining(Limit.TEMPLATE_DEPTH.amount());
        assertThatThrownBy(() -> read("b.yaml", "blueprint_name: &a [*a]")).hasMessageContaining(Limit.DEPTH.amount());
    }

    private static String scaleSet(String variables, String capacity) {
        return """
                {"$schema": "deploymentTemplate.json", "parameters": {"none": {"type": "string"}}, "variables": {%s}, "resources": [
                  {"type": "Microsoft.Compute/virtualMachineScaleSets", "name": "pool", "sku": {"name": "Standard_D4s_v5", "capacity": "%s"}}]}
                """.formatted(variables, capacity);
    }

    @Test
    void theTablesNameOnlyKindsAndKeysThatExist() {
        for (Cloud cloud : Cloud.all()) {
            Map<String, List<String>> kindsByType = new HashMap<>();
            for (DataFile.Row row : cloud.data("resource-types.csv")) {
                if (row.text("becomes").equals("part")) {
                    assertThat(PartKind.ICON.type().choices()).contains(row.text("of"));
                } else if (!row.text("of").isEmpty()) {
                    kindsByType.put(row.text("type"), List.of(row.text("of").split(" ")));
                    Stream.of(row.text("of").split(" ")).forEach(ENGINE.kinds()::componentKind);
                }
            }
            for (DataFile.Row row : cloud.data("resource-values.csv")) {
                Stream.of(row.text("types").split(" "))
                        .flatMap(type -> kindsByType.getOrDefault(type, List.of(type)).stream())
                        .filter(any -> !row.text("key").equals("ownSize"))
                        .forEach(kind -> assertThat(
                                        ENGINE.kinds().componentKind(kind).properties())
                                .extracting(Property::key)
                                .contains(row.text("key")));
            }
        }
    }
}
