package feedline.cloud.google.rules;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.Analysis;
import feedline.analysis.Crossing;
import feedline.design.Component;
import feedline.design.Design;
import feedline.rules.Contrast;
import feedline.rules.Designs;
import feedline.rules.Finding;
import feedline.rules.Fix;
import feedline.rules.RuleCases;
import feedline.rules.Sketch;
import feedline.rules.checklist.Checklist;
import feedline.rules.checklist.Quotas;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GoogleRulesTest {
    private static final String CASES = """
            no-data-source | gpus:gcp.vm-pool ~ lake:blob ~ JOB | POOL ~ JOB | has no data source
            no-checkpoints | POOL ~ JOB | gpus:gcp.vm-pool | saves no checkpoints
            no-archive | fs:gcp.lustre ~ lake:blob | STAGED | has no export
            no-canonical-copy | gpus:gcp.vm-pool ~ fs:gcp.lustre ~ fs>read>gpus ~ JOB | STAGED ~ JOB | only copy
            no-orchestrator | gpus:gcp.tpu-pool 'count':2 ~ aks:aks | gpus:gcp.tpu-pool | has no orchestrator
            lustre-size-step | fs:gcp.lustre 'capacity':'20000 GiB' | fs:gcp.lustre | steps of 18000 GiB
            lustre-size-limit | fs:gcp.lustre 'tier':1000,'capacity':'10080000 GiB' | fs:gcp.lustre 'tier':1000,'capacity':'10008000 GiB' | is the maximum
            lustre-left-running | gpus:gcp.vm-pool ~ fs:gcp.lustre 'lifetime':'always' ~ fs>read>gpus ~ JOB | STAGED ~ JOB | is idle for
            training-interconnect | gpus:gcp.vm-pool 'size':'a2-ultragpu-8g','count':2 ~ JOB | gpus:gcp.tpu-pool 'count':2 ~ JOB | without a fabric
            spot-without-checkpoints | gpus:gcp.vm-pool 'offer':'spot' ~ JOB | POOL ~ JOB | cannot recover from a Spot eviction
            commitment-unused | gpus:gcp.vm-pool 'offer':'reserved-1y' ~ JOB | gpus:gcp.vm-pool 'offer':'reserved-1y' | costs more than it saves
            over-budget | 'budget':100000 ~ gpus:gcp.vm-pool 'lifetime':'always' ~ JOB | 'budget':100000 ~ POOL ~ JOB | over the budget
            train-storage | STAGED ~ JOB | POOL ~ JOB | Cloud Storage would be enough
            archive-storage | fs:gcp.lustre ~ old:gcp.bucket 'stored':'50 TiB' ~ fs>export>old | fs:gcp.lustre ~ old:gcp.bucket 'stored':'50 TiB','class':'coldline' ~ fs>export>old | No workload reads the 50 TiB
            bucket-class | gpus:gcp.vm-pool ~ lake:gcp.bucket 'class':'coldline' ~ lake>read>gpus ~ JOB | POOL ~ JOB | Retrieval fees are
            bucket-early-deletion | old:gcp.bucket 'class':'archive','lifetime':'1 month' | old:gcp.bucket 'class':'nearline','lifetime':'1 month' | minimum period in its class
            gcsfuse-cache | gpus:gcp.vm-pool 'size':'g2-standard-8' ~ lake:gcp.bucket ~ lake>read>gpus 'cache':'file' ~ JOB | gpus:gcp.vm-pool ~ lake:gcp.bucket ~ lake>read>gpus 'cache':'file' ~ JOB | has no local disk
            lustre-network | net:gcp.vpc 'privateServicesAccess':false ~ fs:gcp.lustre 'in':'net' | net:gcp.vpc ~ fs:gcp.lustre 'in':'net' | no private services access
            lustre-network | a:gcp.vpc ~ b:gcp.vpc ~ fs:gcp.lustre 'in':'a' ~ gpus:gcp.vm-pool 'in':'b' ~ fs>read>gpus | a:gcp.vpc ~ fs:gcp.lustre 'in':'a' ~ gpus:gcp.vm-pool 'in':'a' ~ fs>read>gpus | cannot reach
            offer-not-sold | gpus:gcp.vm-pool 'size':'a3-ultragpu-8g' | gpus:gcp.vm-pool 'size':'a3-ultragpu-8g','offer':'reserved-1y' | must be reserved, Spot
            offer-not-sold | gpus:gcp.vm-pool 'size':'a4-highgpu-8g' | gpus:gcp.vm-pool 'size':'a4-highgpu-8g','offer':'spot' | must be reserved, Spot
            offer-not-sold | gpus:gcp.vm-pool 'size':'a3-highgpu-1g' | gpus:gcp.vm-pool 'size':'a3-highgpu-1g','offer':'spot' | must be Spot
            slice-or-node-limit | gpus:gcp.tpu-pool 'count':65 | gpus:gcp.tpu-pool 'count':64 | only 256 can be linked
            slice-or-node-limit | gpus:gcp.vm-pool 'count':1001 ~ k:gcp.gke ~ k>schedule>gpus | gpus:gcp.vm-pool 'count':1001 ~ k:gcp.slurm ~ k>schedule>gpus | one node pool
            other-clouds-place | lake:gcp.bucket | 'region':'us-east1' ~ lake:gcp.bucket | East US 2 is a region of Azure
            other-clouds-place | 'region':'us-east1' ~ lake:gcp.bucket ~ blob:blob | 'region':'us-east1' ~ blob:blob 'region':'westus2' | placed in East US 2
            other-clouds-place | net:vnet ~ gpus:gcp.vm-pool 'region':'us-central1','in':'net' | net:vnet ~ gpus:vm-pool 'in':'net' | ignores this placement
            """.replace("POOL", "gpus:gcp.vm-pool ~ lake:gcp.bucket ~ lake>read>gpus")
            .replace(
                    "STAGED",
                    "gpus:gcp.vm-pool ~ fs:gcp.lustre ~ lake:gcp.bucket ~ lake>import>fs ~ fs>export>lake ~ fs>read>gpus");

    private static final String VMS = "\"size\": \"a3-highgpu-8g\", \"count\": ";

    static Stream<Contrast> cases() {
        return Contrast.parse(CASES);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void isRaisedAndFixedWithPartsOfTheSameCloud(Contrast contrast) {
        contrast.assertRaised();
        contrast.assertQuiet();
        Design faulty = Sketch.of(contrast.faulty());
        Design fixed = new RuleCases(contrast.rule()).fixed(faulty);
        assertThat(fixed.components())
                .filteredOn(component -> faulty.findComponent(component.id()).isEmpty())
                .allMatch(component -> component.kind().startsWith("gcp."));
        new RuleCases("cross-cloud-link").assertQuiet(fixed);
    }

    private static Design onStore(String pool, String store, String work) {
        return RuleCases.design("""
                "region": "us-central1",
                "components": [{"id": "gpus", "kind": "gcp.vm-pool", %s}, {"id": "store", %s}],
                "links": [{"from": "store", "to": "gpus", "kind": "read"}],
                "workloads": [{"id": "work", "on": "gpus", %s}]""".formatted(pool, store, work));
    }

    @Test
    void aBucketThatStarvesTheGpusGetsGooglesLustreInFront() {
        Design design = onStore(
                VMS + 64,
                "\"kind\": \"gcp.bucket\"",
                Designs.IMAGES.replace("10 TiB", "400 TiB") + ", \"epochs\": 500");
        assertThat(new RuleCases("gpu-starved").fixed(design).components())
                .extracting(Component::kind)
                .containsExactly("gcp.vm-pool", "gcp.bucket", "gcp.lustre");
        new RuleCases("train-storage").assertQuiet(new RuleCases("gpu-starved").fixed(design));
    }

    @Test
    void smallFilesArePackedOnGoogleVms() {
        Design design = onStore(VMS + 8, "\"kind\": \"gcp.bucket\"", Designs.IMAGES + ", \"fileSize\": \"1 MB\"");
        assertThat(new RuleCases("small-files")
                        .fixed(design, "Pack")
                        .component("packers")
                        .kind())
                .isEqualTo("gcp.vm-pool");
    }

    @Test
    void aModelThatDoesNotFitGetsMoreTpus() {
        Design design = RuleCases.design("""
                "components": [{"id": "tpus", "kind": "gcp.tpu-pool"}],
                "workloads": [{"id": "work", "on": "tpus", "kind": "llm-training", "model": "Llama 3.1 70B"}]""");
        assertThat(Designs.analysis(new RuleCases("gpu-memory").fixed(design))
                        .topology()
                        .pool("tpus"))
                .matches(pool -> pool.size().isTpu() && pool.gpus() > 4);
    }

    @Test
    void aSteadyServiceIsOfferedGooglesCommitment() {
        Design design = onStore(VMS + 1, "\"kind\": \"gcp.bucket\"", "\"kind\": \"llm-serving\"");
        assertThat(RuleCases.labels(new RuleCases("commitment-opportunity").raised(design)))
                .containsExactly("Commit: Committed, 1 year");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            prepare-storage | "kind": "batch", "every": "1 day"
            serve-storage   | "kind": "llm-serving"
            """)
    void undemandingWorkLeavesLustreForABucket(String rule, String work) {
        Design fixed = new RuleCases(rule).fixed(onStore(VMS + 1, "\"kind\": \"gcp.lustre\"", work));
        assertThat(fixed.components()).extracting(Component::kind).containsExactly("gcp.vm-pool", "gcp.bucket");
    }

    /** 16 VMs each load 141 GB from a bucket that gives 25 GB/s in all, which takes 90 seconds. */
    @Test
    void aServiceThatScalesUnderALatencyTargetLoadsFromLustre() {
        String service = "\"kind\": \"llm-serving\", \"model\": \"Llama 3.1 70B\", \"minReplicas\": 1"
                + ", \"loaderRate\": \"4.3 GB/s\"";
        RuleCases rule = new RuleCases("serve-storage");
        rule.assertQuiet(onStore(VMS + 16, "\"kind\": \"gcp.bucket\"", service));
        Design fixed =
                rule.fixed(onStore(VMS + 16, "\"kind\": \"gcp.bucket\"", service + ", \"latencyTarget\": \"2 s\""));
        assertThat(Designs.analysis(fixed)
                        .work("work")
                        .weightsLoad()
                        .orElseThrow()
                        .value())
                .isLessThanOrEqualTo(60);
    }

    /** 1,000 GiB, read once, at Google's first band of 0.12. */
    @Test
    void aLinkBetweenCloudsShowsItsEgress() {
        Design design = RuleCases.design("""
                "components": [{"id": "gpus", "kind": "azure.vm-pool"}, {"id": "lake", "kind": "gcp.bucket"}],
                "links": [{"id": "far", "from": "lake", "to": "gpus", "kind": "read"}],
                "workloads": [{"id": "work", "on": "gpus", "kind": "training", "dataset": "1000 GiB", "epochs": 1}]""");
        Finding finding = new RuleCases("cross-cloud-link").raised(design);
        assertThat(finding.concern().links()).containsExactly("far");
        assertThat(finding.message()).contains("at $120 in egress fees");
        new RuleCases("storage-far-away").assertQuiet(design);
    }

    @Test
    void dataThatCrossesEveryEpochIsCopiedOnce() {
        Design design = Sketch.of("gpus:gcp.vm-pool ~ lake:blob ~ lake>read>gpus ~ JOB");
        Fix fix = new RuleCases("cross-cloud-link").raised(design).fixes().get(0);
        assertThat(fix.saves()).isTrue();
        assertThat(Crossing.allIn(Designs.analysis(fix.edit().apply(design))))
                .singleElement()
                .matches(crossing -> crossing.bytes() == 1e12);
    }

    @Test
    void whatOnlyAzureAsksStaysQuiet() {
        Analysis analysis = Sketch.analysed(
                "'region':'us-central1','profile':'regulated' ~ net:gcp.vpc ~ gpus:gcp.vm-pool 'count':200,'in':'net','lifetime':'always' ~ k:gcp.gke ~ k>schedule>gpus ~ fs:gcp.lustre 'in':'net' ~ lake:gcp.bucket 'class':'archive' ~ lake>import>fs ~ fs>export>lake ~ fs>read>gpus ~ JOB");
        assertThat(RuleCases.ENGINE.rulebook().assess(analysis.design()).findings())
                .extracting(Finding::ruleId)
                .isSubsetOf("gpu-starved", "no-checkpoints");
        assertThat(Quotas.of(analysis).vcpus()).isEmpty();
        assertThat(Quotas.of(analysis).requests())
                .extracting(request -> request.needed() + " " + request.limit())
                .containsExactly("1,600 H100 SXM GPUs");
        assertThat(Checklist.of(analysis).entries())
                .isNotEmpty()
                .allSatisfy(
                        entry -> assertThat(entry.item().title() + entry.item().detail())
                                .doesNotContain("Azure", "Microsoft", "Entra", "Defender"));
    }
}
