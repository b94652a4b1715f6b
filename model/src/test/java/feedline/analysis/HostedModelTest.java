package feedline.analysis;

import static feedline.analysis.Designs.ENGINE;
import static feedline.analysis.Designs.link;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.catalog.Cloud;
import feedline.cloud.azure.kinds.AzureKinds;
import feedline.cloud.google.kinds.GoogleKinds;
import feedline.design.Design;
import feedline.design.Document;
import feedline.file.io.FileProblem;
import feedline.kind.demand.Deployment;
import feedline.kind.demand.HostedModel;
import feedline.kind.demand.HostedModelKind;
import feedline.kind.role.Service;
import feedline.pricing.quote.Items;
import feedline.rules.Finding;
import feedline.rules.crosscloud.Translation;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class HostedModelTest {
    /** 3.65 million requests a year. */
    private static final String STAFF =
            "{'id':'staff','kind':'users','people':1000,'requestsPerDay':10,'pattern':'constant'%s}";

    private static Analysis asking(String settings, String users, String model) {
        return Designs.analyse(
                settings,
                List.of(STAFF.formatted(users), "{'id':'api'," + model + "}"),
                List.of(link("staff", "request", "api")),
                List.of());
    }

    private static double total(Analysis analysis) {
        return analysis.bill().total().doubleValue();
    }

    private static List<Finding> findings(Design design, String rule) {
        return ENGINE.rulebook().withFixes(Analysis.of(ENGINE.kinds(), design), () -> false).findings().stream()
                .filter(finding -> finding.ruleId().equals(rule))
                .toList();
    }

    @Test
    void inputAndOutputHaveTheirOwnPrices() {
        Analysis analysis =
                asking("", "", "'kind':'azure.hosted-model','model':'gpt-4.1','inputTokens':2000,'outputTokens':100");

        assertThat(total(analysis)).isCloseTo(3.65 * (2000 * 2.0 + 100 * 8.0), within(1e-6));
        assertThat(Designs.quantity(analysis, "api", "tokens")).isCloseTo(3.65 * 2100, within(1e-6));
    }

    @Test
    void growthLandsInItsMonths() {
        List<Double> months = asking("'horizon':'2 years'", ",'growth':1", "'kind':'azure.hosted-model'")
                .bill()
                .byMonth();

        assertThat(months.get(0)).isCloseTo(3.65 / 12 * 1500 * 0.71, within(1e-6));
        assertThat(months.get(12)).isCloseTo(2 * months.get(0), within(1e-6));
        assertThat(months.get(18)).isCloseTo(2 * Math.sqrt(2) * months.get(0), within(1e-6));
    }

    @Test
    void callsMultiplyAlongEachPathAndThePathsAddUp() {
        Analysis analysis = Designs.analyse(
                "",
                List.of(
                        STAFF.formatted(""),
                        "{'id':'app','kind':'part'}",
                        "{'id':'agent','kind':'part'}",
                        "{'id':'api','kind':'gcp.hosted-model'}"),
                List.of(
                        link("staff", "request", "app"),
                        link("app", "request", "api"),
                        "{'from':'app','to':'agent','kind':'request','calls':0.5}",
                        "{'from':'agent','to':'api','kind':'request','calls':6}"),
                List.of());
        RequestResults.Volume reaching =
                new RequestResults(analysis).reaching("api").orElseThrow();

        assertThat(reaching.total().value()).isCloseTo(4 * 3.65e6, within(1e-3));
        assertThat(reaching.peak().value()).isCloseTo(4 * 10_000 / 86_400.0, within(1e-9));
        assertThat(total(analysis)).isCloseTo(4 * 3.65 * 1500 * 0.72, within(1e-6));
        assertThat(findings(analysis.design(), "cross-cloud-link")).isEmpty();
    }

    @Test
    void overflowIsBilledFromTheMonthInWhichGrowthPassesThePool() {
        // Half a request a second doubles each year, and one VM answers one, less its 20% headroom.
        Analysis analysis = Designs.analyse(
                "'horizon':'2 years'",
                List.of(
                        "{'id':'staff','kind':'users','people':4320,'pattern':'constant','growth':1}",
                        Designs.pool("gpus", 1, ""),
                        "{'id':'api','kind':'azure.hosted-model'}"),
                List.of(link("staff", "request", "gpus"), link("gpus", "overflow", "api")),
                List.of("{'id':'chat','kind':'serving','on':'gpus','requestsPerSecondPerVm':1}"));
        List<Double> months = analysis.component("api").bill().byMonth();

        assertThat(months.subList(0, 9)).allMatch(cost -> cost < 1e-6);
        assertThat(months.get(18)).isCloseTo((Math.sqrt(2) - 0.8) * 730 * 3600 * 1500 * 0.71e-6, within(1e-6));
        assertThat(new RequestResults(analysis)
                        .reaching("api")
                        .orElseThrow()
                        .peak()
                        .value())
                .isCloseTo(Math.pow(2, 11 / 12.0) - 0.8, within(1e-9));
    }

    @Test
    void overflowHasItsServicesTokensAndStartsWithIt() {
        Analysis analysis = Designs.analyse(
                "",
                List.of(
                        "{'id':'staff','kind':'users','people':5e6,'pattern':'chat'}",
                        Designs.pool("gpus", 1, ""),
                        "{'id':'api','kind':'azure.hosted-model','outputTokens':50}"),
                List.of(link("staff", "request", "gpus"), link("gpus", "overflow", "api")),
                List.of(
                        "{'id':'chat','kind':'llm-serving','on':'gpus','model':'Llama 3.3 70B','inputTokens':3000,'start':'6 months'}"));
        double overflowed = new RequestResults(analysis)
                .reaching("api")
                .orElseThrow()
                .total()
                .value();
        double served = ((Service) analysis.work("chat").work().plan())
                .weeks()
                .served(analysis.work("chat").schedule().span());

        assertThat(overflowed + served).isCloseTo(5e7 * 365 / 2, withinPercentage(0.01));
        assertThat(Designs.quantity(analysis, "api", "tokens"))
                .isCloseTo(overflowed * 3050 / 1e6, withinPercentage(1e-6));
        assertThat(analysis.component("api").bill().byMonth().get(5)).isZero();
    }

    @Test
    void aCircleOfRequestsIsRefused() {
        assertThatThrownBy(() -> Designs.analyse(
                        "",
                        List.of("{'id':'a','kind':'part'}", "{'id':'b','kind':'part'}"),
                        List.of(link("a", "request", "b"), link("b", "request", "a")),
                        List.of()))
                .hasMessageContaining("requests form a cycle: a, then b, then a again");
    }

    @Test
    void aDeploymentWithNoPriceIsUnknownAndCanBePricedInAList() {
        Analysis analysis = asking("", "", "'kind':'gcp.hosted-model','deployment':'regional'");

        assertThat(analysis.bill().isComplete()).isFalse();
        assertThat(analysis.bill().lines())
                .hasSize(2)
                .allMatch(line ->
                        new Items(ENGINE.kinds().catalog()).unitOf(line.item()).equals("1M"));
    }

    @Test
    void everyListedModelHasBothPricesAndSurvivesSaving() throws FileProblem {
        for (HostedModelKind kind : List.of(AzureKinds.HOSTED_MODEL, GoogleKinds.HOSTED_MODEL)) {
            for (HostedModel model : kind.model().type().choices()) {
                Analysis analysis = asking(
                        "",
                        "",
                        "'kind':'%s','model':'%s','deployment':'%s'"
                                .formatted(
                                        kind.id(),
                                        model.label(),
                                        model.name().startsWith("FW ") ? "data-zone" : "global"));
                byte[] saved =
                        ENGINE.files().text(Document.of(analysis.design())).getBytes(StandardCharsets.UTF_8);

                assertThat(analysis.bill().isComplete())
                        .as(model.name())
                        .isEqualTo(!model.name().equals("other"));
                assertThat(ENGINE.files()
                                .read("a.feedline", saved)
                                .document()
                                .first()
                                .component("api")
                                .get(kind.model()))
                        .isEqualTo(model);
            }
        }
    }

    @Test
    void aRegulatedDesignKeepsPromptsInItsDataZoneOrItsListedRegions() {
        String regulated = "'profile':'regulated','region':'swedencentral'";
        Design inTheEu =
                keptInside(asking(regulated, "", "'kind':'azure.hosted-model'").design());
        Design inSweden = keptInside(asking(
                        regulated + ",'allowedRegions':['swedencentral']",
                        "",
                        "'kind':'azure.hosted-model','deployment':'data-zone'")
                .design());

        assertThat(inTheEu.component("api").get(HostedModelKind.DEPLOYMENT)).isEqualTo(Deployment.DATA_ZONE);
        assertThat(total(Analysis.of(ENGINE.kinds(), inTheEu))).isCloseTo(3.65 * 1500 * 0.781, within(1e-6));
        assertThat(total(Analysis.of(ENGINE.kinds(), inSweden))).isCloseTo(3.65 * 1500 * 0.859, within(1e-6));
    }

    private static Design keptInside(Design design) {
        Design fixed =
                findings(design, "data-residency").get(0).fixes().get(0).edit().apply(design);
        assertThat(findings(fixed, "data-residency")).isEmpty();
        return fixed;
    }

    @Test
    void theOtherCloudGetsTheSameModelOrSaysThatItHasNone() {
        Cloud google = Cloud.named("gcp");
        Translation same = Translation.of(
                ENGINE.kinds(),
                asking("", "", "'kind':'azure.hosted-model','model':'gpt-oss-120B'")
                        .design(),
                google);
        Translation other = Translation.of(
                ENGINE.kinds(),
                asking("", "", "'kind':'azure.hosted-model','model':'gpt-5'").design(),
                google);

        assertThat(total(Analysis.of(ENGINE.kinds(), same.design())))
                .isCloseTo(3.65 * (1000 * 0.09 + 500 * 0.36), within(1e-6));
        assertThat(same.unmatched()).isEmpty();
        assertThat(other.unmatched()).anyMatch(words -> words.contains("do not carry over: Model"));
    }

    @Test
    void aLinkThatReachesNoServiceIsAFinding() {
        Design design = Designs.analyse(
                        "",
                        List.of(STAFF.formatted(""), Designs.pool("gpus", 1, "")),
                        List.of("{'from':'staff','to':'gpus','kind':'request','workload':'train'}"),
                        List.of(
                                Designs.training("train", "gpus", 1, ""),
                                "{'id':'chat','kind':'serving','on':'gpus','after':'train'}"))
                .design();
        Finding finding = findings(design, "requests-unanswered").get(0);

        assertThat(finding.message()).contains("names train, which is not a service on this pool");
        assertThat(findings(finding.fixes().get(0).edit().apply(design), "requests-unanswered"))
                .isEmpty();
    }
}
