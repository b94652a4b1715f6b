package feedline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.cost.CostLine;
import feedline.catalog.Price;
import feedline.design.Design;
import feedline.design.Profile;
import feedline.design.Settings;
import feedline.rules.Assessment;
import feedline.rules.Finding;
import feedline.rules.RuleCases;
import feedline.rules.Severity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GovernedSamplesTest {
    private static final Engine ENGINE = RuleCases.ENGINE;

    @ParameterizedTest
    @CsvSource({"slurm-workspace, PRODUCTION", "regulated, REGULATED"})
    void isFullyPricedWithNoErrorWarningOrWaiver(String id, Profile profile) {
        Design design = open(id);
        Assessment assessment = ENGINE.assessFully(design);

        assertThat(design.settings().get(Settings.PROFILE)).isEqualTo(profile);
        assertThat(design.waivers()).isEmpty();
        assertThat(assessment.findings())
                .filteredOn(finding -> finding.severity().reaches(Severity.WARNING))
                .extracting(Finding::message)
                .isEmpty();
        assertThat(assessment.analysis().bill().lines())
                .allMatch(CostLine::isPriced)
                .filteredOn(line -> line.price().basis() == Price.Basis.BORROWED)
                .extracting(CostLine::item)
                .containsExactly("bastion/standard");
    }

    @Test
    void inAGovernmentRegionTheRegulatedOneSaysWhatIsUnpricedAndUnverified() {
        Design design = open("regulated");
        Design moved = design.withSettings(
                design.settings().with(Settings.REGION, ENGINE.kinds().catalog().region("usgovarizona")));

        assertThat(new RuleCases("region-not-verified").raised(moved).concern().components())
                .contains("records", "aks", "keys")
                .doesNotContain("models", "network");
        assertThat(new RuleCases("price-missing").findings(moved))
                .flatExtracting(finding -> finding.concern().components())
                .contains("records", "aks", "keys", "bastion")
                .doesNotContain("models");
    }

    @Test
    void inARegionWithFewPricesOneLoanCompletesTheTotal() {
        Design design = open("state-agency");
        Design moved = design.withSettings(
                design.settings().with(Settings.REGION, ENGINE.kinds().catalog().region("usgovvirginia")));

        assertThat(new RuleCases("price-missing").findings(moved))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.concern().title()).matches("\\d+ components have no price in US Gov Virginia");
                    Design priced = finding.fixes().get(0).edit().apply(moved);
                    assertThat(new RuleCases("price-missing").findings(priced)).isEmpty();
                });
    }

    private static Design open(String id) {
        return new Sample(id, id, "").open(ENGINE.files()).first();
    }
}
