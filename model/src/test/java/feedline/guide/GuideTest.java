package feedline.guide;

import static feedline.guide.SomeAnswers.ENGINE;
import static feedline.guide.SomeAnswers.GUIDE;
import static feedline.guide.SomeAnswers.typed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.analysis.Analysis;
import feedline.analysis.RequestResults;
import feedline.analysis.query.Subjects;
import feedline.catalog.Region;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Document;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Settings;
import feedline.design.Workload;
import feedline.design.value.ValueRange;
import feedline.drawing.geometry.Point;
import feedline.export.report.Reviews;
import feedline.file.Opened;
import feedline.kind.pool.Standby;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.Terms;
import feedline.onpremises.OnPremisesKind;
import feedline.optimize.space.Locks;
import feedline.outlook.Sampler;
import feedline.quantity.BadValue;
import feedline.rules.Finding;
import feedline.rules.Fix;
import feedline.workload.TrainingKind;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
@net.jqwik.api.Tag("slow")
class GuideTest {
    /** The limits that answers can put out of reach. Every other warning must be cleared. */
    private static final Set<String> MAY_REMAIN =
            Set.of("past-deadline", "over-budget", "serving-overloaded", "slow-upload", "gpu-starved", "small-files");

    private static Proposal propose(Approach approach, String... answers) {
        return propose(approach, typed(answers));
    }

    private static Proposal propose(Approach approach, Answers answers) {
        Sizing sizing = GUIDE.sizing(answers, () -> false);
        return GUIDE.finished(sizing, approach, GUIDE.sized(sizing, approach));
    }

    private static List<String> faults(Design design) {
        return DraftRepair.faultsOf(ENGINE.rulebook().assess(design)).stream()
                .map(Finding::ruleId)
                .toList();
    }

    private static List<String> fixesOf(Proposal proposal) {
        return Reviews.reviewOf(proposal.design()).assessment().open().stream()
                .flatMap(finding -> finding.fixes().stream())
                .map(Fix::label)
                .toList();
    }

    private static int vms(Proposal proposal, String pool) {
        return proposal.assessment().analysis().topology().pool(pool).vms();
    }

    private static List<String> stores(Proposal proposal) {
        return proposal.design().components().stream()
                .filter(part -> ENGINE.kinds().of(part).family().isCloudStorage())
                .map(Component::kind)
                .toList();
    }

    @Property(tries = 10, seed = "8", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void anyAnswersGiveACompleteDesignWithNoErrorThatNamesItsShortfalls(
            @ForAll Random random, @ForAll Approach approach) {
        Answers answers = SomeAnswers.random(random);
        Proposal proposal = propose(approach, answers);
        Design design = proposal.design();

        assertThat(MAY_REMAIN).containsAll(faults(design));
        assertThat(proposal.shortfalls().isEmpty())
                .isEqualTo(faults(design).isEmpty() && proposal.chances().suffice());
        assertThat(proposal.assessment().analysis().bill().isComplete()).isTrue();
        assertThat(proposal.assessment().analysis().jobs())
                .filteredOn(Subjects::isStarved)
                .as("a job waits for data only if even one VM would")
                .allMatch(job -> Subjects.isStarved(Analysis.of(
                                ENGINE.kinds(),
                                FirstSizes.counted(design, job.work().pool().id(), 1))
                        .work(job.id())));
        assertThat(design.waivers()).isEmpty();
        assertThat(design.settings().find(Settings.BUDGET)).isEqualTo(answers.find(Questions.BUDGET));
        assertThat(design.settings().get(Settings.PROFILE)).isEqualTo(answers.get(Questions.PROFILE));
        assertThat(design.components())
                .allMatch(part -> part.isPlaced() && !part.get(Component.REASON).isBlank());
        assertThat(design.components().stream()
                        .filter(part -> !ENGINE.kinds().of(part).family().isBoundary())
                        .map(part -> new Point(part.get(Component.X), part.get(Component.Y))))
                .doesNotHaveDuplicates();
        assertThat(approach == Approach.EACH_STAGE || stores(proposal).size() == 1)
                .isTrue();
    }

    @Test
    void withNothingKnownTheDesignIsSoundAndItsGuessesAndReasonsSurviveSaving(@TempDir Path folder) throws Exception {
        Proposal proposal = propose(Approach.EACH_STAGE);
        Path file = folder.resolve("guided.feedline");
        ENGINE.files().save(Document.of(proposal.design()), file);
        Opened opened = ENGINE.files().read(file);
        Design design = opened.document().first();

        assertThat(opened.notices()).isEmpty();
        assertThat(faults(design)).isEmpty();
        assertThat(design.settings().assumed()).containsKeys("deadline", "horizon", "profile", "region");
        assertThat(design.workload(Workloads.JOB).values().assumed()).containsKeys("model", "method", "tokens");
        assertThat(design.workload(Workloads.SERVICE).values().assumed())
                .containsKeys("latencyP95Target", "serviceHours");
        assertThat(design.component(Blueprint.USERS).values().assumed())
                .containsKeys("people", "requestsPerDay", "pattern", "growth");
        assertThat(design.settings().get(Settings.REASON)).contains("Scheduler: Kubernetes");
        assertThat(design.component(Blueprint.SERVICE_POOL).get(Component.REASON))
                .endsWith("survives the loss of one.");
    }

    @Test
    void aNightlyBatchGetsTheFewestVmsThatAreInTime() {
        // 2,000,000 items at 12 a second are 46.3 VM-hours, so six hours need eight VMs.
        Proposal proposal = propose(
                Approach.ONE_STORE, "work: score", "items: 2M", "itemPace: 12", "deadline: 6 h", "horizon: 1 week");

        assertThat(proposal.shortfalls()).isEmpty();
        assertThat(vms(proposal, Blueprint.JOB_POOL)).isEqualTo(8);
        assertThat(proposal.design().workload(Workloads.JOB).values().isEntered(Workload.WITHIN))
                .isTrue();
    }

    @Test
    void eachCloudGivesEachStageItsOwnStore() {
        String[] answers = {"work: train-and-serve", "storageLatency: must be low", "profile: regulated", "cloud: Azure"
        };
        Proposal azure = propose(Approach.EACH_STAGE, answers);
        answers[3] = "cloud: Google Cloud";
        Proposal google = propose(Approach.EACH_STAGE, answers);

        assertThat(stores(azure)).containsExactly("azure.blob", "azure.lustre", "azure.netapp", "azure.blob");
        assertThat(stores(google)).containsExactly("gcp.bucket", "gcp.lustre", "gcp.lustre", "gcp.bucket");
        assertThat(faults(azure.design())).isEmpty();
        assertThat(faults(google.design())).isEmpty();
    }

    @Test
    void smallFilesArePackedOnlyWhenTheyWouldHoldTheGpusBack() {
        // 8 GPUs open 3,200 files a second, and 256 open 102,400, against a Blob account's 40,000.
        assertThat(propose(Approach.ONE_STORE, "work: train", "fileSize: 200 KiB", "gpus: 8")
                        .design()
                        .workloads())
                .hasSize(1);
        Proposal packed = propose(Approach.ONE_STORE, "work: train", "fileSize: 200 KiB", "gpus: 256");

        assertThat(packed.design().workload(Workloads.JOB).get(Workload.AFTER)).isEqualTo(Workloads.PREPARE);
        assertThat(vms(packed, Blueprint.JOB_POOL)).isEqualTo(32);
        assertThat(packed.shortfalls()).isEmpty();
    }

    @Test
    void aNightlyBatchIsNotPackedIfTheCopiesWouldOverfillTheStore() {
        // 500 TB a night, for a month, is 15 PB.
        Proposal proposal = propose(
                Approach.EACH_STAGE,
                "work: score",
                "items: 1B",
                "itemSize: 500 KB",
                "itemPace: 3000",
                "horizon: 1 month");

        assertThat(proposal.design().workloads()).hasSize(1);
        assertThat(MAY_REMAIN).containsAll(faults(proposal.design()));
    }

    @Test
    void aDeadlineOutOfReachGivesTheFastestDesignAndIsKept() {
        // A Blob account reads 25 GB/s, and each VM takes 8 × 400 × 200 KiB = 0.655 GB/s: about 38 can be fed.
        Proposal proposal = propose(Approach.ONE_STORE, "work: train", "dataset: 400 TiB", "deadline: 1 day");

        assertThat(faults(proposal.design())).containsExactly("past-deadline");
        assertThat(vms(proposal, Blueprint.JOB_POOL)).isBetween(37, 40);
        assertThat(String.join(" ", proposal.shortfalls())).contains("deadline", "Shared store");
        assertThat(proposal.design().settings().get(Settings.DEADLINE)).hasToString("1 day");
    }

    @Test
    void tooFewGpusAreNamedAsTheLimitAndOneVmGetsNoOrchestrator() {
        // 10 epochs of 10 TiB at 0.655 GB/s take 46.6 hours.
        Proposal proposal =
                propose(Approach.ONE_STORE, "work: train", "gpus: 8", "deadline: 1 day", "profile: prototype");

        assertThat(proposal.shortfalls()).last().isEqualTo("Training pool is the bottleneck, at 1 × ND96isr H100 v5.");
        assertThat(proposal.design().components())
                .extracting(Component::id)
                .containsExactly(Blueprint.HOME, Blueprint.JOB_POOL);
    }

    @Test
    void anAssumedDeadlineOutOfReachIsDroppedAndSaysSo() {
        // 400 TiB read 150 times at 25 GB/s take 30.5 days, and four weeks are assumed.
        Proposal proposal = propose(Approach.ONE_STORE, "work: train", "dataset: 400 TiB", "epochs: 150");

        assertThat(proposal.shortfalls()).isEmpty();
        assertThat(proposal.design().settings().find(Settings.DEADLINE)).isEmpty();
        assertThat(proposal.design().component(Blueprint.JOB_POOL).get(Component.REASON))
                .contains("assumed deadline");
    }

    @Test
    void aLatencyOutOfReachGivesASmallPoolAndIsKept() {
        Proposal proposal = propose(Approach.ONE_STORE, "work: serve", "response: 20 ms");

        assertThat(faults(proposal.design())).containsExactly("serving-overloaded");
        assertThat(proposal.shortfalls()).singleElement().asString().contains("against a target of 20 ms");
        assertThat(vms(proposal, Blueprint.SERVICE_POOL)).isLessThan(5);
    }

    @Test
    void theSpareReplicaGoesBeforeTheBudgetIsBroken() {
        // One NC40ads H100 v5 costs $6.98 × 8,760 = $61,100 a year.
        assertThat(vms(propose(Approach.ONE_STORE, "work: serve"), Blueprint.SERVICE_POOL))
                .isEqualTo(2);
        Proposal frugal = propose(Approach.ONE_STORE, "work: serve", "budget: 100000");

        assertThat(vms(frugal, Blueprint.SERVICE_POOL)).isEqualTo(1);
        assertThat(frugal.shortfalls()).isEmpty();
    }

    @Test
    void officeUseIsBilledOnlyInOfficeHours() {
        Proposal proposal = propose(
                Approach.ONE_STORE,
                "work: serve",
                "people: 5000",
                "requestsPerDay: 12",
                "pattern: office",
                "profile: prototype");
        Analysis analysis = proposal.assessment().analysis();

        assertThat(proposal.shortfalls()).isEmpty();
        assertThat(new RequestResults(analysis)
                        .reaching(Blueprint.SERVICE_POOL)
                        .orElseThrow()
                        .peak()
                        .value())
                .isCloseTo(60_000 * 0.13 / 3600, within(1e-9));
        // One VM at $6.98 for 60 hours in each of 52.14 weeks.
        assertThat(analysis.component(Blueprint.SERVICE_POOL)
                        .bill()
                        .vmHours()
                        .total()
                        .doubleValue())
                .isCloseTo(6.98 * 8760 * 60 / 168, withinPercentage(1));
    }

    @Test
    void aLoadThatVariesScalesAndItsBaseIsCommitted() {
        // The coding week averages a third of its peak, and 2,000 a second need more than ten VMs of 200.
        Proposal proposal =
                propose(Approach.ONE_STORE, "work: serve", "requests: 2000", "pattern: coding", "horizon: 3 years");
        Analysis analysis = proposal.assessment().analysis();
        Service service = (Service) analysis.work(Workloads.SERVICE).work().plan();
        Pool pool = analysis.topology().pool(Blueprint.SERVICE_POOL);

        assertThat(proposal.shortfalls()).isEmpty();
        assertThat(service.traffic().peak().value()).isCloseTo(2000, within(0.01));
        assertThat(service.oneDown().meetsTargets()).isTrue();
        assertThat(service.averageVms().value()).isLessThan(pool.vms() / 2.0);
        assertThat(pool.committedVms()).isBetween(2, pool.vms() / 2);
    }

    @Test
    void aScalingServiceGetsRoomForTheLoadsThatItMayMeetAndPaysNothingForItAtTheEstimate() {
        Proposal proposal = propose(Approach.ONE_STORE, "work: serve", "requests: 2000", "pattern: coding");
        Analysis analysis = proposal.assessment().analysis();
        Service service = (Service) analysis.work(Workloads.SERVICE).work().plan();
        Design tight = FirstSizes.counted(proposal.design(), Blueprint.SERVICE_POOL, (int) service.replicas());
        Analysis without = Analysis.of(ENGINE.kinds(), tight);

        assertThat(proposal.isSafe()).isTrue();
        assertThat(new Sampler(without, () -> false).odds().chanceOfTargets().orElseThrow())
                .isLessThan(0.8);
        assertThat(without.bill().total().doubleValue())
                .isCloseTo(analysis.bill().total().doubleValue(), within(1.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Azure", "Google Cloud"})
    void aFrontEndATestPoolAndAStandbyAreAddedWithoutChangingTheLoad(String cloud) {
        Proposal proposal = propose(
                Approach.ONE_STORE,
                "work: serve",
                "requests: 100",
                "cloud: " + cloud,
                "frontEnd: search",
                "environments: both");
        Design design = proposal.design();
        Analysis analysis = proposal.assessment().analysis();
        Standby standby = Standby.allIn(design).get(0);

        assertThat(faults(design)).isEmpty();
        assertThat(design.links())
                .filteredOn(link -> link.kind() == LinkKind.REQUEST)
                .extracting(link -> link.from() + ">" + link.to())
                .containsExactly("users>gateway", "gateway>app", "app>search", "app>servers");
        assertThat(new RequestResults(analysis)
                        .reaching(Blueprint.SERVICE_POOL)
                        .orElseThrow()
                        .peak()
                        .value())
                .isCloseTo(100, within(0.01));
        assertThat(design.component(PoolCopies.TEST).get(Component.ENVIRONMENT)).isEqualTo("test");
        assertThat(vms(proposal, PoolCopies.TEST)).isEqualTo(1);
        assertThat(standby.isApart()).isTrue();
        assertThat(design.components()).extracting(Component::name).noneMatch(name -> name.matches(".* \\d"));
        assertThat(vms(proposal, PoolCopies.STANDBY)).isEqualTo(vms(proposal, Blueprint.SERVICE_POOL));
    }

    @Test
    void spotThatWasRefusedIsNeitherProposedNorLeftToTheOptimiser() {
        Proposal open = propose(Approach.ONE_STORE, "work: score", "items: 2M");
        Proposal refused = propose(Approach.ONE_STORE, "work: score", "items: 2M", "spot: No");

        assertThat(fixesOf(open)).contains("Use Spot");
        assertThat(Locks.on(open.design().component(Blueprint.JOB_POOL))).isEmpty();
        assertThat(fixesOf(refused)).noneMatch(label -> label.contains("Spot"));
        assertThat(refused.assessment()
                        .analysis()
                        .topology()
                        .pool(Blueprint.JOB_POOL)
                        .terms())
                .isNotEqualTo(Terms.SPOT);
        assertThat(Locks.on(refused.design().component(Blueprint.JOB_POOL))).containsExactly("offer");
    }

    @Test
    void anAssumedDeadlineThatMoreVmsCanMeetIsKept() {
        Proposal proposal = propose(Approach.ONE_STORE, "work: score", "items: 2M", "spot: Yes", "horizon: 1 month");

        assertThat(proposal.shortfalls()).isEmpty();
        assertThat(proposal.design().workload(Workloads.JOB).get(Workload.WITHIN))
                .hasToString("6 h");
    }

    @Test
    void aBandwidthAndGpusThatWereGivenAreKeptAndAGuessedAmountHasARange() {
        // 10 TiB at 100 Mbps take 10.2 days, which is over a tenth of the four weeks.
        Design design = propose(
                        Approach.ONE_STORE,
                        "work: train",
                        "source: on-premises",
                        "upload: 100 Mbps",
                        "gpus: 16",
                        "deadline: 4 weeks")
                .design();

        assertThat(design.component(Blueprint.SOURCE).get(OnPremisesKind.BANDWIDTH))
                .hasToString("100 Mbps");
        assertThat(faults(design)).containsExactly("slow-upload");
        assertThat(design.component(Blueprint.JOB_POOL).get(Component.LOCKED)).containsExactly("size", "count");
        assertThat(design.workload(Workloads.JOB).values().range(TrainingKind.EPOCHS))
                .contains(new ValueRange<>(5.0, 20.0));
    }

    @Test
    void aPeakAloneNeedsNoPeople() {
        Design design =
                propose(Approach.ONE_STORE, "work: serve", "requests: 100").design();

        assertThat(design.findComponent(Blueprint.USERS)).isEmpty();
        assertThat(design.workload(Workloads.SERVICE).values().entered()).containsEntry("requestsPerSecond", 100.0);
    }

    @Test
    void moreUsersThanAnyPoolServesAreKeptAndNamed() {
        Proposal proposal = propose(Approach.ONE_STORE, "work: serve", "people: 100M", "requestsPerDay: 100");

        assertThat(faults(proposal.design())).containsExactly("serving-overloaded");
        assertThat(proposal.design().links()).allMatch(link -> link.values().get(Link.CALLS) == 1);
    }

    @Test
    void anotherCurrencyNeedsItsRate() {
        assertThat(typed("currency: EUR").refusal())
                .hasValueSatisfying(words -> assertThat(words).contains("1 USD = … EUR"));
        assertThat(typed("currency: EUR", "exchangeRate: 1 USD = 10 SEK").refusal())
                .isPresent();
        assertThat(typed("currency: EUR", "exchangeRate: 1 EUR = 1.1 USD").refusal())
                .isEmpty();
    }

    @Test
    void anAnswerToAQuestionThatNoLongerAppliesIsIgnored() {
        Answers answers = typed("work: serve", "source: on-premises");

        assertThat(answers.get(Questions.ON_PREMISES)).isFalse();
        assertThat(answers.with(Questions.PURPOSE, Purpose.TRAIN).get(Questions.ON_PREMISES))
                .isTrue();
    }

    @Test
    void onlyTheChosenCloudsPricedRegionsAreOffered() {
        assertThat(GUIDE.choices(Questions.REGION, Answers.NONE))
                .extracting(Region::id)
                .contains("eastus2")
                .doesNotContain("usgovtexas", "us-central1");
        assertThat(GUIDE.choices(Questions.REGION, typed("cloud: Google Cloud")))
                .extracting(Region::id)
                .contains("us-central1")
                .doesNotContain("eastus2");
    }

    @Test
    void moreDataThanOneStoreHoldsIsRefusedAndACancelledSearchStops() {
        assertThatThrownBy(() -> propose(Approach.ONE_STORE, "work: train", "dataset: 6 PiB"))
                .isInstanceOf(BadValue.class)
                .hasMessageContaining("keeps 6 PiB");
        assertThatThrownBy(() -> GUIDE.offer(Answers.NONE, () -> true, suggestion -> {}))
                .isInstanceOf(CancellationException.class);
    }
}
