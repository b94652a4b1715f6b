package feedline.cloud.azure.rules.operations;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.cloud.azure.kinds.storage.BlobKind;
import feedline.design.Design;
import feedline.rules.Contrast;
import feedline.rules.Finding;
import feedline.rules.Fix;
import feedline.rules.RuleCases;
import feedline.rules.RuleSubject;
import feedline.rules.Sketch;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OperationsRulesTest {
    private static final String CASES = """
private-endpoint | lake:blob ~ keys:key-vault ~ sql:mysql | fs:lustre ~ nas:netapp ~ lake:blob 'privateEndpoint':true | keys, lake and sql have no private endpoint
network-isolation | gpus:vm-pool 'count':300 ~ fs:lustre ~ nas:netapp ~ fs>read>gpus | s:subnet ~ gpus:vm-pool 'in':'s' ~ disks:local-nvme ~ lake:blob | fs, gpus and nas are not in a subnet
network-isolation | gpus:vm-pool ~ fs:lustre 'region':'westeurope' ~ fs>read>gpus | gpus:vm-pool ~ 'profile':'prototype' | not in a subnet
network-isolation | n:vnet 'environment':'live' ~ s:subnet 'in':'n' ~ a:vm-pool 'in':'s' ~ b:vm-pool 'in':'s','environment':'test' | n:vnet 'environment':'live' ~ s:subnet 'in':'n' ~ b:vm-pool 'in':'s','environment':'Live' | is shared by 2 environments
network-isolation | a:vnet 'environment':'live' ~ b:vnet 'environment':'test' | a:vnet 'environment':'live' ~ b:vnet 'environment':'test','subscription':'lab' | share a subscription
network-isolation | a:vnet ~ b:vnet ~ s:subnet 'in':'a' ~ t:subnet 'in':'b' ~ gpus:vm-pool 'in':'s' ~ fs:lustre 'in':'t' ~ fs>read>gpus | a:vnet ~ b:vnet 'peers':['a'] ~ s:subnet 'in':'a' ~ t:subnet 'in':'b' ~ gpus:vm-pool 'in':'s' ~ fs:lustre 'in':'t' ~ fs>read>gpus | gpus cannot reach fs
nsg-missing | s:subnet | s:subnet 'securityRules':['100 allow 443'] | 10.0.0.0/24
nsg-shadowed-rule | s:subnet 'securityRules':['100 deny any from 10.0.0.0/16','200 allow tcp 22 from 10.0.1.4'] | s:subnet 'securityRules':['200 deny any from 10.0.0.0/16','100 allow tcp 22 from 10.0.1.4'] | 1 rule of subnet s
nsg-shadowed-rule | s:subnet 'securityRules':['100 deny 1-10','110 deny 11-20','200 allow 5-15'] | s:subnet 'securityRules':['100 deny 1-10','110 deny 12-20','120 deny out any','130 deny udp any','200 allow 5-15'] | can never match
open-ports | s:subnet 'securityRules':['100 allow tcp 22,443 from internet'] ~ 'profile':'prototype' | s:subnet 'securityRules':['100 allow tcp 443 from internet','110 allow 22 from vnet'] | opens SSH
open-ports | s:subnet 'securityRules':['100 deny 22','200 allow 1-1000 from 0.0.0.0/0'] | s:subnet 'securityRules':['100 deny 22 from internet','200 allow 20-25'] | opens NFS, SMB and Lustre
admin-access | n:vnet ~ gpus:vm-pool 'in':'n' | n:vnet ~ gpus:vm-pool 'in':'n' ~ hub:vnet 'peers':['n'] ~ door:bastion 'in':'hub' | No Bastion serves the VMs in this network
outbound-access | n:vnet ~ gpus:vm-pool 'in':'n' ~ nat:nat-gateway | n:vnet ~ gpus:vm-pool 'in':'n' ~ nat:nat-gateway 'in':'n' | no outbound internet access
antimalware | gpus:vm-pool 'count':3 ~ c:cyclecloud | gpus:vm-pool 'antimalware':true | 5 VMs
update-manager | gpus:vm-pool | gpus:vm-pool 'updateManager':true | missing patches on 1 VM
monitoring | gpus:vm-pool ~ lake:blob ~ n:vnet | keys:key-vault | 3 components are not monitored
monitoring | gpus:vm-pool ~ lake:blob ~ logs:log-analytics 'storageLogs':false | gpus:vm-pool ~ logs:log-analytics 'storageLogs':false,'alerts':true | lake does not send logs
monitoring | gpus:vm-pool ~ logs:log-analytics | gpus:vm-pool ~ logs:log-analytics 'alerts':true | no alerts
node-health-checks | gpus:vm-pool | cpus:vm-pool 'size':'Standard_D4s_v5' | without a health check
spot-eviction-tracking | gpus:vm-pool 'offer':'spot' | gpus:vm-pool | 1 VM on Spot
task-retry | gpus:vm-pool ~ b:batch ~ b>schedule>gpus ~ JOB | gpus:vm-pool ~ b:batch ~ b>schedule>gpus | b has no automatic retries
backup | lake:blob 'hierarchicalNamespace':true ~ nas:netapp ~ c:cyclecloud ~ api:vm-pool 'lifetime':'always' | fs:lustre ~ lake:blob 'versioning':true ~ gpus:vm-pool | 1 TiB of data and the state of 3 persistent VMs
site-recovery | c:cyclecloud | gpus:vm-pool 'lifetime':'always' ~ JOB | 2 persistent VMs
site-recovery | c:cyclecloud ~ v:recovery-vault 'recoveryRegion':'eastus2' | c:cyclecloud ~ v:recovery-vault 'recoveryRegion':'centralus' | no recovery region
data-residency | lake:blob 'region':'westeurope' ~ nas:netapp 'replicaRegion':'uksouth' ~ 'profile':'regulated' | lake:blob 'region':'westus3' ~ 'profile':'regulated' | lake is in West Europe. nas is copied to UK South
data-residency | lake:blob ~ 'profile':'regulated','allowedRegions':['centralus'] | lake:blob ~ 'allowedRegions':['centralus'] | Data leaves Central US
data-residency | lake:blob 'region':'westus3' ~ 'profile':'regulated','region':'usgovarizona' | lake:blob 'region':'usgovtexas' ~ 'profile':'regulated','region':'usgovarizona' | the Government regions
customer-managed-keys | lake:blob ~ fs:lustre 'customerKey':true ~ 'profile':'regulated' | lake:blob 'customerKey':true ~ keys:key-vault ~ 'profile':'regulated' | no key vault in East US 2
""";

    static Stream<Contrast> cases() {
        return Contrast.parse(CASES);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void isRaised(Contrast contrast) {
        contrast.assertRaised();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void isNotRaised(Contrast contrast) {
        contrast.assertQuiet();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void itsFirstFixClearsItAndAddsNoError(Contrast contrast) {
        contrast.assertFixed();
    }

    @Test
    void theVersionsThatAFixTurnsOnHaveAnEnd() {
        Design design = Sketch.of("lake:blob");

        assertThat(new RuleCases("backup").raised(design).fixes())
                .map(fix -> fix.edit().apply(design).component("lake"))
                .filteredOn(BlobKind::keepsVersions)
                .map(lake -> lake.get(BlobKind.VERSION_DAYS))
                .containsExactly(30.0);
    }

    @Test
    void aBastionInARegionWithNoListPriceIsAddedAtABorrowedOne() {
        Design design = Sketch.of(
                "n:vnet ~ s:subnet 'in':'n' ~ gpus:vm-pool 'in':'s' ~ 'region':'swedencentral','horizon':'1 month'");

        Fix fix = new RuleCases("admin-access").raised(design).fixes().get(0);

        assertThat(fix.label()).isEqualTo("Add Bastion, at another region's price");
        // 730 hours of the Standard tier at $0.29, and of its public address at $0.005.
        assertThat(fix.costChange()).isCloseTo(215.35, Offset.offset(0.01));
    }

    @Test
    void aPrototypeIsSparedAllButOpenPorts() {
        Design design = Sketch.of(
                "n:vnet ~ s:subnet 'in':'n' ~ gpus:vm-pool 'in':'s','offer':'spot' ~ lake:blob ~ c:cyclecloud ~ 'profile':'prototype'");

        assertThat(RuleCases.ENGINE.rulebook().assess(design).findings())
                .filteredOn(finding -> finding.rule().about().subject() == RuleSubject.OPERATIONS)
                .extracting(Finding::ruleId)
                .isEmpty();
    }

    @Test
    void aPrivateEndpointsFeeForDataIsExplained() {
        Design design = Sketch.of("gpus:vm-pool ~ lake:blob ~ lake>read>gpus ~ JOB");

        // The job reads 1 TB in each of 340 epochs.
        assertThat(new RuleCases("private-endpoint").raised(design).message())
                .contains("billed for every GB", "moves 309 TiB");
    }
}
