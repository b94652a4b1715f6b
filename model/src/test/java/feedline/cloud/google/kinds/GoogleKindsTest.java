package feedline.cloud.google.kinds;

import static feedline.rules.Sketch.analysed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Bill;
import feedline.analysis.cost.Pricing;
import feedline.design.Workload;
import feedline.kind.Resource;
import feedline.kind.Usage;
import feedline.kind.role.DataSet;
import feedline.kind.role.Store;
import feedline.quantity.Figure;
import feedline.quantity.Origin;
import feedline.quantity.Span;
import feedline.rules.Designs;
import feedline.rules.RuleCases;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoogleKindsTest {
    private static final String MONTH = "'region':'us-central1','horizon':'1 month' ~ ";
    private static final double GIB = 0x1p30;

    /** cloud.google.com/storage/pricing-examples: 50 GB, 10,000 class A, 50,000 class B and 1 GB of egress. */
    @Test
    void googlesOwnExampleCostsOneDollarNineteen() {
        Analysis analysis = analysed("'region':'us-east1','horizon':'1 month' ~ it:gcp.bucket 'stored':'50 GiB'");
        Resource resource = analysis.topology().resource("it");
        Usage idle = analysis.component("it").usage();
        Span month = idle.life();
        List<Usage.Traffic> traffic = List.of(
                new Usage.Traffic(false, new DataSet(10_000, 1), month, resource.region()),
                new Usage.Traffic(true, new DataSet(GIB, GIB / 50_000), month, null));
        Pricing pricing = new Pricing(
                resource.kinds().catalog(), resource.design(), analysis.bill().months());

        assertThat(
                        resource
                                .kind()
                                .charges(resource, new Usage(idle.billed(), idle.time(), 0, List.of(), traffic, 0))
                                .stream()
                                .flatMap(charge -> pricing.linesOf(resource.component(), List.of(charge)).stream())
                                .map(line -> line.meter() + " "
                                        + line.amount().orElseThrow().setScale(4, RoundingMode.HALF_UP)))
                .containsExactly("capacity 1.0000", "writes 0.0500", "reads 0.0200", "traffic 0.1200");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            gcp.vm-pool 'count':2                              | 129215.40 | 2 × (730 × 88.49 + 100 GiB × 0.10)
            gcp.vm-pool 'size':'a3-megagpu-8g','offer':'spot'  | 36590.15  | 730 × 50.1098 + 100 GiB × 0.10
            gcp.vm-pool 'size':'a4-highgpu-8g','offer':'reserved-1y' | 64924.86 | 730 × 88.9272 + 100 GiB of Hyperdisk × 0.08
            gcp.vm-pool 'size':'e2-standard-4','bootDiskGib':500 | 147.84  | 730 × 0.134023 + 500 GiB × 0.10
            gcp.tpu-pool 'count':4                             | 14056.00  | 16 chips × 730 × 1.20 + 4 × 100 GiB × 0.10
            gcp.lustre 'tier':500,'capacity':'20000 GiB'       | 12239.99  | 36,000 × 730 × 0.000465753
            gcp.bucket 'stored':'100 TiB','class':'nearline'   | 1024.00   | 102,400 × 0.01
            gcp.bucket 'stored':'1 TiB','class':'archive','lifetime':'1 month' | 14.75 | 1,024 × 0.0012 × the 12 months that it bills at least
            gcp.gke                                            | 396.51    | 730 × 0.10 + 3 × (730 × 0.134023 + 10)
            gcp.slurm                                          | 215.67    | 2 × (730 × 0.134023 + 10)
            gcp.ontap 'capacity':'10 TiB','price':0.25         | 2560.00   | 10,240 × 0.25
            """)
    void aMonthCosts(String component, BigDecimal total, String because) {
        Bill bill = analysed(MONTH + "it:" + component).bill();
        assertThat(bill.isComplete()).isTrue();
        assertThat(bill.total()).as(because).isCloseTo(total, within(new BigDecimal("0.005")));
    }

    @Test
    void aCommitmentIsOwedForItsWholeTerm() {
        assertThat(analysed(MONTH + "it:gcp.vm-pool 'size':'a4-highgpu-8g','offer':'reserved-1y'")
                        .bill()
                        .commitment()
                        .orElseThrow())
                .isEqualByComparingTo("779002.272");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gcp.vm-pool 'size':'a4-highgpu-8g'",
                "gcp.tpu-pool 'offer':'reserved-3y'",
                "gcp.infinia",
                "gcp.lustre 'region':'europe-west4'"
            })
    void whatNoListPricesIsUnknown(String component) {
        assertThat(analysed(MONTH + "it:" + component).bill().isComplete()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "1000, 1, 9000",
        "1000, 2556000, 2556000",
        "1000, 2556001, 2592000",
        "500, 5094001, 5112000",
        "500, 5112001, 5184000",
        "250, 10188001, 10224000",
        "250, 10224001, 10368000",
        "250, 36001, 72000",
        "25, 500000, 944000"
    })
    void lustreComesInStepsThatGrowAboveAThreshold(int tier, int asked, double sold) {
        Store store = analysed("it:gcp.lustre 'tier':%d,'capacity':'%d GiB'".formatted(tier, asked))
                .topology()
                .store("it");
        assertThat(store.valueOr(Store.Limit.CAPACITY, 0)).isEqualTo(sold * GIB);
        assertThat(store.valueOr(Store.Limit.DOCUMENTED_READ, 0)).isCloseTo(sold / 1024 * tier * 1e6, within(1.0));
    }

    @ParameterizedTest
    @CsvSource({
        "eastus2, gcp.lustre, us-central1",
        "uksouth, gcp.bucket, europe-west2",
        "us-central1, lustre, eastus2",
        "europe-west4, blob, westeurope"
    })
    void aComponentInTheOtherCloudsRegionIsPricedInOneOfItsOwn(String stated, String kind, String used) {
        Analysis analysis = analysed("'region':'" + stated + "' ~ it:" + kind);
        assertThat(analysis.bill().lines())
                .isNotEmpty()
                .allMatch(line -> line.isPriced() && line.region().id().equals(used));
    }

    /** 8 GPUs × 2,500 samples of 1 MB ask for 20 GB/s. FUSE gives one VM 14.2, and the bucket 25. */
    @ParameterizedTest
    @CsvSource({"fuse, 0.71", "api, 1"})
    void fuseLimitsWhatOneVmReads(String access, double fed) {
        Analysis analysis =
                analysed(MONTH + "gpus:gcp.vm-pool ~ it:gcp.bucket 'access':'" + access + "' ~ it>read>gpus");
        Workload job = RuleCases.design("""
                "components": [{"id": "gpus", "kind": "gcp.vm-pool"}],
                "workloads": [{"id": "job", "kind": "training", "on": "gpus", "sampleSize": "1 MB", "fileSize": "1 GB", "samplesPerSecondPerGpu": 2500}]""").workload("job");
        assertThat(Designs.analysis(analysis.design().with(job))
                        .work("job")
                        .job()
                        .fed()
                        .value())
                .isCloseTo(fed, within(1e-6));
    }

    @Test
    void aHostsShareOfTheNetworkIsAnAssumption() {
        Figure ethernet = analysed("it:gcp.vm-pool").topology().pool("it").ethernet();
        assertThat(ethernet.value()).isEqualTo(25e9);
        assertThat(ethernet.origin()).isEqualTo(Origin.ASSUMED);
    }

    @Test
    void aPriceFromAThirdPartySaysSo() {
        Figure line =
                analysed(MONTH + "it:gcp.lustre").bill().lines().get(0).figure().orElseThrow();
        assertThat(line.tree().map(Figure::note))
                .anyMatch(note -> note.matches("Google Cloud list price, .*, second-hand.*"));
    }

    /** 1,000 GiB: 240 hours of Nearline, then 490 of Coldline, deleted 2,160 − 730 hours short of its 90 days. */
    @ParameterizedTest
    @ValueSource(strings = {"class", "tier"})
    void aLifecycleMoveIsNoEarlyDeletionAndTheMinimumCountsFromArrival(String key) {
        Bill bill = analysed(MONTH
                        + "it:gcp.bucket 'stored':'1000 GiB','class':'nearline','softDeleteDays':0,'lifetime':'1 month','lifecycle':[{'"
                        + key + "':'coldline','after':'10 days'}]")
                .bill();
        assertThat(bill.where(line -> line.meter().equals("early-deletion"))
                        .total()
                        .doubleValue())
                .isCloseTo(1000 * 1430 / 730.0 * 0.004, within(1e-6));
    }
}
