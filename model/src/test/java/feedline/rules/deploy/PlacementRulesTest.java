package feedline.rules.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.catalog.Catalog;
import feedline.catalog.Region;
import feedline.cloud.azure.kinds.common.Redundancy;
import feedline.cloud.azure.kinds.network.SubnetKind;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.cloud.azure.kinds.storage.BlobKind;
import feedline.design.Component;
import feedline.design.Design;
import feedline.kind.role.Family;
import feedline.rules.Contrast;
import feedline.rules.Finding;
import feedline.rules.Fix;
import feedline.rules.RuleCases;
import feedline.rules.Severity;
import feedline.rules.Sketch;
import feedline.rules.crosscloud.Translation;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PlacementRulesTest {
    private static final Set<String> RULES =
            Set.of("zone-not-available", "region-not-verified", "region-mismatch", "nsg-blocks-service");

    private static final String CASES = """
zone-not-available | it:vm-pool 'zone':'2' ~ 'region':'westus' | it:vm-pool 'zone':'2' ~ 'region':'westus3' | West US has no availability zones
zone-not-available | it:lustre 'zone':'4' | it:lustre 'zone':'Zone 3' | The region's zones are 1, 2 and 3
zone-not-available | it:aks 'zone':'5' ~ 'region':'usgovarizona' | it:aks 'zone':'1' ~ 'region':'usgovarizona' | not published
zone-not-available | it:gcp.vm-pool 'zone':'a' ~ 'region':'us-east1' | it:gcp.vm-pool 'zone':'us-east1-d' ~ 'region':'us-east1' | The region's zones are b, c and d
zone-not-available | it:gcp.lustre 'zone':'europe-west4-a' ~ 'region':'us-central1' | it:gcp.lustre 'zone':'f' ~ 'region':'us-central1' | has no such zone
region-not-verified | it:blob 'redundancy':'ZRS' ~ 'region':'westus' | it:blob 'redundancy':'GRS' ~ 'region':'westus' | no availability zones
region-not-verified | it:blob 'redundancy':'RA-GZRS' ~ 'region':'italynorth' | it:blob 'redundancy':'ZRS' ~ 'region':'italynorth' | no paired region
region-not-verified | it:recovery-vault 'redundancy':'GRS' ~ 'region':'polandcentral' | it:recovery-vault 'redundancy':'GRS' ~ 'region':'westeurope' | it as GRS
region-not-verified | it:netapp 'level':'elastic' ~ 'region':'westus' | it:netapp 'level':'elastic' ~ 'region':'westus3' | no availability zones
region-mismatch | n:vnet ~ s:subnet 'in':'n' ~ it:vm-pool 'in':'s','region':'centralus' | n:vnet 'region':'centralus' ~ s:subnet 'in':'n' ~ it:vm-pool 'in':'s','region':'centralus' | it is in n, which is in East US 2
region-mismatch | n:vnet ~ s:subnet 'in':'n','region':'centralus' | n:vnet ~ s:subnet 'in':'n','region':'eastus2' | s is in n
region-mismatch | n:vnet ~ it:blob 'in':'n','region':'centralus' | n:vnet ~ it:blob 'in':'n','region':'centralus','privateEndpoint':true | it is in n
region-mismatch | k:aks ~ it:vm-pool 'region':'centralus' ~ k>schedule>it | k:aks ~ it:vm-pool 'region':'centralus' | it is scheduled by k
region-mismatch | k:gcp.gke ~ it:gcp.vm-pool 'region':'us-east4' ~ k>schedule>it | n:gcp.vpc ~ it:gcp.vm-pool 'region':'us-east4','in':'n' | it is scheduled by k
subnet-too-small | s:subnet ~ k:aks 'network':'flat','ownVms':2,'in':'s' ~ it:vm-pool 'count':8,'in':'s' ~ k>schedule>it | s:subnet ~ k:aks 'ownVms':2,'in':'s' ~ it:vm-pool 'count':8,'in':'s' ~ k>schedule>it | need 310, and 31 more
subnet-too-small | s:subnet ~ k:aks 'network':'flat','podsPerNode':110 ~ it:vm-pool 'count':2,'in':'s' ~ k>schedule>it | s:subnet ~ k:aks 'network':'flat','podsPerNode':82 ~ it:vm-pool 'count':2,'in':'s' ~ k>schedule>it | needs 222, and 111 more
data-residency | it:blob 'region':'uksouth' ~ 'profile':'regulated','region':'westeurope' | it:blob 'region':'swedencentral' ~ 'profile':'regulated','region':'westeurope' | Data leaves the European Union
data-residency | it:blob 'region':'switzerlandnorth' ~ 'profile':'regulated','region':'norwayeast' | it:blob 'region':'norwaywest' ~ 'profile':'regulated','region':'norwayeast' | Data leaves Norway
data-residency | it:gcp.bucket 'region':'europe-west6' ~ 'profile':'regulated','region':'europe-west4' | it:gcp.bucket 'region':'europe-west3' ~ 'profile':'regulated','region':'europe-west4' | Zurich
data-residency | it:blob 'region':'canadacentral','zone':'2','redundancy':'ZRS' ~ 'profile':'regulated','region':'westus' | it:blob 'region':'eastus' ~ 'profile':'regulated','region':'westus' | Data leaves the United States
data-residency | it:blob 'redundancy':'GZRS' ~ 'profile':'regulated','region':'brazilsouth' | it:blob 'redundancy':'GZRS' ~ 'profile':'regulated','region':'westeurope' | copied by GZRS to South Central US
data-residency | it:recovery-vault 'redundancy':'GRS' ~ 'profile':'regulated','allowedRegions':['eastus2'] | it:recovery-vault 'redundancy':'GRS' ~ 'profile':'regulated','allowedRegions':['eastus2','centralus'] | copied by GRS to Central US
""";

    static Stream<Contrast> cases() {
        return Contrast.parse(CASES);
    }

    private static List<String> errorsOf(Design design) {
        return RuleCases.ENGINE.rulebook().assess(design).findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR && RULES.contains(finding.ruleId()))
                .map(Finding::message)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void isRaisedOnlyForTheFaultAndItsFixClearsIt(Contrast contrast) {
        contrast.assertRaised();
        contrast.assertQuiet();
        contrast.assertFixed();
    }

    @Test
    void aBorrowedPriceIsNoEvidenceOfZones() {
        Design design = Sketch.of(
                "it:blob 'redundancy':'GZRS' ~ 'region':'westus','prices':[{'item':'blob/hot-gzrs/stored','borrowFrom':'eastus2'}]");
        Finding finding = new RuleCases("region-not-verified").raised(design);

        assertThat(finding.severity()).isEqualTo(Severity.ERROR);
        assertThat(finding.fixes())
                .isNotEmpty()
                .allSatisfy(
                        fix -> assertThat(errorsOf(fix.edit().apply(design))).isEmpty());
    }

    @ParameterizedTest
    @CsvSource({"RA_GZRS, westus, RA_GRS", "GZRS, italynorth, ZRS", "ZRS, westus, LRS", "GZRS, eastus2, GZRS"})
    void aRedundancyLosesOnlyWhatTheRegionLacks(Redundancy asked, String region, Redundancy left) {
        assertThat(asked.nearestIn(Catalog.bundled().region(region))).isEqualTo(left);
    }

    @Test
    void aPairAbroadIsGivenUpAndTheZonesAreKept() {
        Design fixed = new RuleCases("data-residency")
                .fixed(Sketch.of("it:blob 'redundancy':'GZRS' ~ 'profile':'regulated','region':'brazilsouth'"));

        assertThat(fixed.component("it").get(BlobKind.REDUNDANCY)).isEqualTo(Redundancy.ZRS);
    }

    // A /24 has 251 addresses. Eight flat nodes take 248, and a ninth, during an upgrade, does not fit.
    @ParameterizedTest
    @CsvSource({"6, WARNING", "7, ERROR"})
    void aSubnetWithNoRoomToUpgradeCanStillBeDeployed(int vms, Severity severity) {
        Design design = Sketch.of("s:subnet ~ k:aks 'network':'flat','ownVms':2,'in':'s' ~ it:vm-pool 'count':" + vms
                + ",'in':'s' ~ k>schedule>it");

        assertThat(new RuleCases("subnet-too-small").raised(design).severity()).isEqualTo(severity);
    }

    @Test
    void aPlannedSubnetHasRoomForFlatPods() {
        Design housed = new RuleCases("network-isolation")
                .fixed(Sketch.of("k:aks 'network':'flat' ~ it:vm-pool 'count':47 ~ k>schedule>it"));

        // 50 nodes and one of surge take 1,581 addresses, which is a /21, and the plan leaves room to double.
        assertThat(RuleCases.ENGINE
                        .kinds()
                        .resource(housed, "it")
                        .enclosing(Family.SUBNET)
                        .orElseThrow()
                        .get(SubnetKind.CIDR)
                        .prefix())
                .isEqualTo(20);
    }

    @Test
    void aStrayPoolMovesOrGetsANetworkAndAClusterOfItsOwn() {
        Design design = Sketch.of(
                "n:vnet ~ s:subnet 'in':'n' ~ k:aks 'in':'s' ~ it:vm-pool 'in':'s','region':'westeurope','size':'Standard_D4s_v5' ~ k>schedule>it ~ 'region':'swedencentral'");
        List<Fix> fixes = new RuleCases("region-mismatch").raised(design).fixes();

        assertThat(fixes)
                .extracting(Fix::label)
                .containsExactly("Move it to Sweden Central", "Give it a network and an orchestrator in West Europe");
        assertThat(fixes)
                .allSatisfy(
                        fix -> assertThat(errorsOf(fix.edit().apply(design))).isEmpty());
    }

    @ParameterizedTest
    @CsvSource({"westeurope, European Union", "uksouth, United Kingdom", "switzerlandnorth, Switzerland"})
    void aRecoveryRegionStaysInTheJurisdiction(String region, String jurisdiction) {
        Design fixed = new RuleCases("site-recovery").fixed(Sketch.of("c:cyclecloud ~ 'region':'" + region + "'"));

        assertThat(fixed.components())
                .flatExtracting(component -> component.values().find(AzureServices.RECOVERY_REGION).stream()
                        .map(Region::jurisdiction)
                        .toList())
                .containsExactly(jurisdiction);
    }

    @Test
    void aDesignMovesOnlyWhereItsZonesPairAndResidencyHold() {
        List<Region> destinations = Relocation.destinations(
                Sketch.analysed("it:vm-pool 'zone':'3' ~ lake:blob 'redundancy':'GRS' ~ 'region':'westeurope'"),
                Catalog.bundled().region("westeurope"));

        assertThat(destinations)
                .extracting(Region::id)
                .containsExactlyInAnyOrder("northeurope", "francecentral", "germanywestcentral", "swedencentral");
    }

    @Test
    void aMoveRenamesTheZone() {
        Catalog catalog = Catalog.bundled();
        Design moved = Relocation.moved(
                Sketch.of("it:gcp.vm-pool 'zone':'us-central1-a' ~ 'region':'us-central1'"),
                catalog.region("us-central1"),
                catalog.region("us-east1"));

        assertThat(moved.component("it").get(Component.ZONE)).isEqualTo("b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
it:gcp.vm-pool 'zone':'us-central1-f' ~ fs:gcp.lustre 'zone':'b' ~ 'region':'us-central1'
it:gcp.vm-pool 'zone':'a' ~ 'region':'australia-southeast2'
n:gcp.vpc ~ a:gcp.vm-pool 'in':'n' ~ b:gcp.vm-pool 'in':'n','region':'europe-west4' ~ fs:gcp.lustre 'in':'n','region':'europe-west4' ~ fs>read>b ~ 'region':'us-central1'
k:gcp.gke ~ it:gcp.vm-pool 'region':'us-central1' ~ k>schedule>it ~ 'region':'westus3'
it:vm-pool 'zone':'Zone 1' ~ 'region':'belgiumcentral'
""")
    void aTranslationCanBeDeployed(String sketch) {
        assertThat(errorsOf(Sketch.of(sketch))).isEmpty();

        Design translated = Translation.of(
                        RuleCases.ENGINE.kinds(),
                        Sketch.of(sketch),
                        Translation.targets(Sketch.of(sketch)).get(0))
                .design();

        assertThat(errorsOf(RuleCases.reopened(translated))).isEmpty();
    }
}
