package feedline.rules.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.rules.Contrast;
import feedline.rules.RuleCases;
import feedline.rules.Severity;
import feedline.rules.Sketch;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DeployRulesTest {
    private static final String CASES = """
lustre-size-step | it:lustre 'capacity':'17 TiB' | it:lustre 'capacity':'24 TiB' | rounded up to 24 TiB
lustre-size-limit | it:lustre 'capacity':'136 TiB' | it:lustre 'capacity':'128 TiB' | larger than 128 TiB
lustre-size-limit | it:lustre 'sku':'AMLFS-Durable-Premium-40','capacity':'816 TiB' | it:lustre 'sku':'AMLFS-Durable-Premium-40','capacity':'768 TiB' | larger than 768 TiB
lustre-blob-integration | it:lustre ~ lake:blob 'accountKeys':false ~ lake>import>it | it:lustre ~ lake:blob 'accountKeys':false | has account keys turned off
lustre-blob-integration | it:lustre 'autoImport':true ~ lake:blob 'hierarchicalNamespace':true ~ lake>import>it | it:lustre ~ lake:blob 'hierarchicalNamespace':true ~ lake>import>it | change feed
netapp-volume-size | it:netapp 'capacity':'101 TiB' | it:netapp 'capacity':'100 TiB' | the maximum is 100 TiB
netapp-volume-size | it:netapp 'capacity':'49 TiB','largeVolume':true | it:netapp 'capacity':'50 TiB','largeVolume':true | the minimum is 50 TiB
netapp-volume-size | it:netapp 'capacity':'2000 TiB','largeVolume':true | it:netapp 'capacity':'2000 TiB','largeVolume':true,'mode':'breakthrough' | the maximum is 1,024 TiB
netapp-volume-size | it:netapp 'capacity':'17 TiB','level':'elastic' | it:netapp 'capacity':'16 TiB','level':'elastic' | the maximum is 16 TiB
netapp-level-change | it:netapp 'plannedLevel':'flexible' | it:netapp 'plannedLevel':'ultra' | from Premium to Flexible
preview-feature | it:netapp 'level':'elastic' | it:netapp 'level':'elastic' ~ 'profile':'prototype' | the Elastic level
preview-feature | it:netapp 'capacity':'60 TiB','largeVolume':true,'mode':'breakthrough' | it:netapp 'mode':'breakthrough' | breakthrough mode
blob-feature-conflict | it:blob 'performance':'premium','tier':'cool','redundancy':'GRS' | it:blob 'performance':'premium','redundancy':'ZRS' | no tiers. A premium account cannot be GRS
blob-feature-conflict | it:blob 'versioning':true,'hierarchicalNamespace':true | it:blob 'versioning':true | flat namespace
blob-feature-conflict | it:blob 'redundancy':'ZRS','lifecycle':'archive after 30 days' | it:blob 'redundancy':'GRS','lifecycle':'archive after 30 days' | cannot be ZRS
archive-offline | it:blob 'tier':'archive' ~ fs:lustre ~ it>import>fs | it:blob 'tier':'archive' ~ fs:lustre ~ fs>export>it | archived from the start
archive-offline | it:blob 'lifecycle':'archive after 1 day' ~ gpus:vm-pool ~ it>read>gpus ~ JOB | it:blob 'lifecycle':'archive after 9 days' ~ gpus:vm-pool ~ it>read>gpus ~ JOB | archived after 1 day
pool-size-limit | it:vm-pool 'count':101 | it:vm-pool 'count':100 | only 100
pool-size-limit | it:vm-pool 'count':301,'largerScaleSet':true | it:vm-pool 'count':301,'size':'Standard_NC24ads_A100_v4' | only 300
pool-size-limit | it:vm-pool 'count':81 ~ b:batch 'userSubscription':true ~ b>schedule>it | it:vm-pool 'count':81 ~ b:batch ~ b>schedule>it | only 80
subnet-too-small | n:vnet 'cidr':'10.0.0.0/27' ~ s:subnet 'cidr':'10.0.0.0/27','in':'n' ~ it:vm-pool 'count':28,'in':'s' | s:subnet 'cidr':'10.0.0.0/27' ~ it:vm-pool 'count':27,'in':'s' | has 27 usable addresses; it needs 28
subnet-too-small | n:vnet ~ s:subnet 'cidr':'10.0.0.0/27','in':'n' ~ t:subnet 'cidr':'10.0.0.32/27','in':'n' ~ it:lustre 'capacity':'24 TiB','in':'s' | s:subnet 'cidr':'10.0.0.0/27' ~ it:lustre 'capacity':'16 TiB','in':'s' | needs 59
address-conflict | n:vnet ~ a:subnet 'in':'n' ~ b:subnet 'in':'n' ~ c:subnet 'in':'n','cidr':'10.9.0.0/24' | n:vnet ~ a:subnet 'in':'n' ~ b:subnet 'in':'n','cidr':'10.0.1.0/24' | overlaps a (10.0.0.0/24). c (10.9.0.0/24) is outside
address-conflict | n:vnet 'cidr':'172.16.0.0/20' ~ s:subnet 'in':'n','cidr':'172.16.1.0/24' ~ it:vm-pool 'in':'s' | n:vnet 'cidr':'172.16.0.0/20' ~ it:vm-pool 'in':'n','size':'Standard_D4s_v5' | InfiniBand uses
address-conflict | a:vnet 'peers':['b'] ~ b:vnet | a:vnet ~ b:vnet | of its peer a
subnet-sharing | s:subnet ~ it:netapp 'in':'s' ~ gpus:vm-pool 'in':'s' | s:subnet ~ it:netapp 'in':'s' ~ more:netapp 'in':'s' | also contains gpus
subnet-sharing | n:vnet ~ s:subnet 'in':'n' ~ it:lustre 'in':'s' ~ k:aks 'in':'s' | s:subnet ~ it:lustre 'in':'s' ~ gpus:vm-pool 'in':'s' | also contains k
price-missing | it:bastion | it:nat-gateway | Bastion, standard
region-not-verified | it:lustre ~ 'region':'ukwest','prices':[{'item':'lustre/AMLFS-Durable-Premium-250','borrowFrom':'uksouth'}] | it:lustre ~ 'region':'ukwest' | not confirmed to be available in UK West
over-budget | gpus:vm-pool 'lifetime':'always' ~ JOB ~ 'horizon':'1 month','budget':20000 | gpus:vm-pool ~ JOB ~ 'horizon':'1 month','budget':20000 | over the budget of $20k
over-budget | it:netapp ~ 'monthlyBudget':1000 | it:netapp ~ 'monthlyBudget':1300 | over the monthly budget
past-deadline | gpus:vm-pool ~ JOB ~ 'deadline':'3 days' | gpus:vm-pool ~ JOB ~ 'deadline':'6 days' | past the deadline of 3 days
past-deadline | gpus:vm-pool ~ JOB ~ 'horizon':'3 days' | gpus:vm-pool ~ JOB 'every':'6 days' ~ 'horizon':'7 days' | past the horizon
past-deadline | gpus:vm-pool ~ JOB 'every':'30 days','within':'2 days' | gpus:vm-pool ~ JOB 'every':'30 days','within':'6 days' | must finish within 2 days
vm-image | it:vm-pool 'size':'Standard_NV36ads_A10_v5','image':'hpc' | it:vm-pool 'size':'Standard_NV36ads_A10_v5' | no GRID driver
vm-image | it:vm-pool 'size':'Standard_ND96isr_MI300X_v5','image':'hpc' | it:vm-pool 'size':'Standard_ND96isr_MI300X_v5' | no drivers for AMD
vm-image | it:vm-pool 'count':2,'image':'dsvm' | it:vm-pool 'image':'dsvm' | InfiniBand drivers
vm-image | it:vm-pool 'size':'Standard_ND128isr_NDR_GB200_v6','image':'dsvm' | it:vm-pool 'size':'Standard_ND128isr_NDR_GB200_v6','image':'custom' | Arm
orchestrator-choice | it:vm-pool 'scheduler':'pbs' ~ b:batch ~ b>schedule>it | it:vm-pool 'scheduler':'built-in' ~ b:batch ~ b>schedule>it | needs PBS
orchestrator-choice | c:cyclecloud | c:cyclecloud ~ 'profile':'prototype' | built by hand
container-runtime | it:vm-pool 'containers':'runtime' | it:vm-pool 'containers':'runtime','size':'Standard_D4s_v5' | the GPU toolkit
container-runtime | it:vm-pool 'containers':'gpu-toolkit' ~ c:cyclecloud ~ c>schedule>it | it:vm-pool ~ c:cyclecloud ~ c>schedule>it | Pyxis and Enroot
container-runtime | it:vm-pool ~ k:aks ~ fs:lustre ~ k>schedule>it ~ fs>read>it | it:vm-pool ~ k:aks ~ fs:lustre ~ k>schedule>it | Lustre CSI driver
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
lustre-size-limit | it:lustre 'capacity':'256 TiB' | ADVICE
lustre-size-limit | it:lustre 'capacity':'2048 TiB' | WARNING
lustre-size-limit | it:lustre 'capacity':'2056 TiB' | ERROR
lustre-size-limit | it:lustre 'capacity':'1032 TiB' ~ lake:blob ~ lake>import>it | ERROR
preview-feature | it:netapp 'level':'elastic' | WARNING
preview-feature | it:netapp 'level':'elastic' ~ 'profile':'regulated' | ERROR
""")
    void severityFollowsTheLimitThatIsPassed(String rule, String sketch, Severity severity) {
        assertThat(new RuleCases(rule).raised(Sketch.of(sketch)).severity()).isEqualTo(severity);
    }
}
