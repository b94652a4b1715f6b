package feedline.optimize;

import static feedline.optimize.Problems.ENGINE;
import static feedline.optimize.Problems.H100;
import static feedline.optimize.Problems.read;
import static feedline.rules.Designs.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import feedline.analysis.Analysis;
import feedline.cloud.azure.kinds.network.SubnetKind;
import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.cloud.google.Google;
import feedline.cloud.google.kinds.GoogleLustreKind;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.engine.Sample;
import feedline.kind.pool.PoolKind;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.Store;
import feedline.kind.role.Terms;
import feedline.optimize.explain.Outcome;
import feedline.optimize.explain.OutcomeText;
import feedline.optimize.space.Candidate;
import feedline.optimize.space.Freedom;
import feedline.optimize.space.Goal;
import feedline.optimize.space.Locks;
import feedline.optimize.space.Watcher;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import feedline.rules.Finding;
import feedline.rules.Severity;
import feedline.trial.DesignItem;
import feedline.workload.Checkpointing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class OptimizerTest {
    private static final Optimizer OPTIMIZER = new Optimizer(ENGINE.rulebook());
    private static final Goal SMALL = Goal.LEAST_COST.withMostVms(12);

    /** 100 VM-hours of work, with nothing lost but the five minutes that each VM takes to start. */
    private static Design batch(String settings, String pool) {
        return read("""
                %s 'components': [{'id': 'gpus', 'kind': 'azure.vm-pool', 'failureRate': 0, %s}],
                'workloads': [{'id': 'work', 'kind': 'batch', 'items': 3600000, 'itemsPerSecondPerVm': 10}]""".formatted(settings, pool));
    }

    private static Design sample(String id) {
        return Sample.of(id).open(ENGINE.files()).first();
    }

    private static Outcome best(Design design, Goal goal) {
        return OPTIMIZER.best(design, goal, Watcher.NONE);
    }

    private static Pool poolOf(Outcome outcome, String id) {
        return outcome.found().analysis().topology().pool(id);
    }

    private static Quantity hours(double hours) {
        return Quantity.of(hours, Unit.HOUR);
    }

    @Test
    void aMuchFasterDesignThatCostsLittleMoreIsNamed() {
        // Each further VM adds five minutes to the 100 VM-hours, so twelve cost 0.9% more than one.
        Design design = batch("", "'count': 9, 'locked': ['size']");
        Outcome free = OPTIMIZER.optimize(design, SMALL, Watcher.NONE);
        Outcome tight = OPTIMIZER.optimize(design, SMALL.withBudget(free.found().cost() + 1), Watcher.NONE);

        assertThat(OutcomeText.nearTie(free).orElseThrow())
                .startsWith("For almost the same cost: ")
                .contains("8.42 h");
        assertThat(tight.best()).isPresent();
        assertThat(tight.nearTie()).isEmpty();
    }

    @Test
    void aLargeSearchResizesAPoolTogetherWithItsFileSystem() {
        // A search of 8,000 analyses finds this design. Changing one choice at a time stops 0.5% above it.
        Design drawn = sample("google-each-stage");
        PoolKind pools = (PoolKind) ENGINE.kinds().of(drawn.component("gpus"));
        Design known = set(drawn, "gpus", pools.size(), "a3-highgpu-8g");
        known = set(known, "gpus", PoolProperties.COUNT, "23");
        known = set(known, "prep", PoolProperties.COUNT, "1");
        known = set(known, "scratch", GoogleLustreKind.TIER, "1000");
        known = set(known, "scratch", GoogleLustreKind.CAPACITY, "99000 GiB");
        known = set(known, "train", Checkpointing.MODE, "async");

        assertThat(best(drawn, Goal.LEAST_COST).found().cost())
                .isLessThan(1.003 * Analysis.of(ENGINE.kinds(), known).total().value());
    }

    @Test
    void oneThatCostsAFewPercentMoreGetsANote() {
        // With half an hour to start, two VMs cost 0.5% more than one, and ten cost 4.5% more.
        Outcome outcome = OPTIMIZER.optimize(
                batch("", "'count': 9, 'startup': '30 min', 'locked': ['size']"), SMALL, Watcher.NONE);

        assertThat(outcome.notes()).anyMatch(note -> note.contains("more, the work can take"));
    }

    @Test
    void theFewestVmsThatMeetTheDeadlineCostLeast() {
        // Four VMs take 25 h and 5 min.
        Outcome outcome = OPTIMIZER.optimize(
                batch("", "'count': 9, 'locked': ['size']"), SMALL.withDeadline(hours(25)), Watcher.NONE);
        assertThat(poolOf(outcome, "gpus").vms()).isEqualTo(5);
        assertThat(outcome.found().hours()).isCloseTo(20 + 5 / 60.0, within(1e-9));
        assertThat(outcome.found().design().settings().find(Settings.DEADLINE)).contains(hours(25));
        assertThat(outcome.runnersUp())
                .extracting(Outcome.RunnerUp::reason)
                .anyMatch(reason -> reason.contains("5 min past the deadline"))
                .anyMatch(reason ->
                        reason.startsWith("adds $8.") && reason.endsWith("3.33 h sooner · over 90% chance on time"));
        assertThat(outcome.frontier()).extracting(Candidate::hours).isSorted();
        assertThat(outcome.frontier()).extracting(Candidate::cost).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(outcome.frontier())
                .extracting(point -> point.analysis().topology().pool("gpus").vms())
                .startsWith(12)
                .contains(5)
                .endsWith(1);
    }

    @Test
    void aBudgetWithItsContingencyBuysTheMostVmsWhoseStartUpItCovers() {
        Design design = batch("'contingency': 0.1,", "'count': 7, 'locked': ['size']");
        double seven = Analysis.of(ENGINE.kinds(), design).bill().planned().doubleValue();
        Outcome outcome = best(
                batch("'contingency': 0.1,", "'locked': ['size']"),
                SMALL.aimingAt(Goal.Aim.LEAST_TIME).withBudget(seven + 1));
        assertThat(poolOf(outcome, "gpus").vms()).isEqualTo(7);
    }

    @Test
    void whenNothingQualifiesItSaysWhatBindsAndGivesTheNearest() {
        Design design = batch("", "'locked': ['size']");
        Outcome late = best(design, SMALL.withDeadline(hours(1)));
        assertThat(late.best()).isEmpty();
        assertThat(poolOf(late, "gpus").vms()).isEqualTo(12);
        assertThat(late.obstacles().get(0))
                .startsWith("The time limit is too short")
                .contains("8.42 h");

        Outcome poor = best(design, SMALL.withBudget(100.0));
        assertThat(poor.best()).isEmpty();
        assertThat(poolOf(poor, "gpus").vms()).isEqualTo(1);
        assertThat(poor.obstacles())
                .singleElement()
                .asString()
                .startsWith("The budget is too small")
                .contains("$100");

        Outcome impossible = best(read("""
                'components': [{'id': 'gpus', 'kind': 'azure.vm-pool', 'locked': ['size']}],
                'workloads': [{'id': 'chat', 'kind': 'llm-serving', 'latencyTarget': '1 ms'}]"""), SMALL);
        assertThat(impossible.found()).isNull();
        assertThat(impossible.obstacles()).anyMatch(line -> line.contains("misses a latency target"));
    }

    @Test
    void saysWhenTheLowEndOfAScaledRateWouldBeLate() {
        // One MI300X VM needs 100 / 0.87 = 115 hours, and 141 at the low end of 0.71.
        Goal amd = Goal.LEAST_COST
                .withMostVms(1)
                .withSizes(size -> size.processor().equals("MI300X"));

        assertThat(best(batch("'deadline': '130 h',", "'count': 1"), amd).notes())
                .anyMatch(note -> note.contains("low end"));
        assertThat(best(batch("'deadline': '150 h',", "'count': 1"), amd).notes())
                .isNotEmpty()
                .noneMatch(note -> note.contains("low end"));
    }

    @Test
    void aScaledRateIsSaidAndCanBeRefused() {
        Design design = batch("", "'count': 2");
        Outcome scaled = best(design, SMALL);
        assertThat(poolOf(scaled, "gpus").size().name()).isNotEqualTo(H100);
        assertThat(scaled.notes()).anyMatch(note -> note.contains("is scaled from another size's"));
        Outcome strict = best(design, SMALL.without(Freedom.SCALED_RATES));
        assertThat(poolOf(strict, "gpus").size().name()).isEqualTo(H100);
        assertThat(strict.notes()).isEmpty();
        assertThat(poolOf(best(design, SMALL.without(Freedom.OTHER_MAKERS)), "gpus")
                        .size()
                        .gpu()
                        .vendor())
                .isEqualTo("NVIDIA");
    }

    @Test
    void offersAndRegionsVaryOnlyWhenAllowed() {
        Design design = batch("'region': 'westus',", "'locked': ['size']");
        Outcome fixed = best(design, SMALL);
        assertThat(fixed.found().design()).isEqualTo(design);
        assertThat(OutcomeText.headline(fixed)).startsWith("The current design is already the best");
        assertThat(poolOf(best(design, SMALL.with(Freedom.OFFERS)), "gpus").terms())
                .isEqualTo(Terms.SPOT);
        Outcome moved = best(design, SMALL.with(Freedom.REGIONS));
        assertThat(moved.found().cost()).isLessThan(fixed.found().cost());
        assertThat(poolOf(moved, "gpus").identity().region().country()).isEqualTo("United States");
        Design pinned = batch("'region': 'westus',", "'locked': ['size', 'offer', 'region']");
        assertThat(best(pinned, SMALL.with(Freedom.OFFERS).with(Freedom.REGIONS))
                        .found()
                        .design())
                .isEqualTo(pinned);
    }

    @Test
    void aCommitmentMustEndWithinTheHorizon() {
        String service = """
                'horizon': '%s', 'components': [{'id': 'gpus', 'kind': 'azure.vm-pool', 'evictionRate': 0, 'locked': ['size']}],
                'workloads': [{'id': 'chat', 'kind': 'llm-serving'}]""";
        assertThat(poolOf(best(read(service.formatted("2 months")), SMALL.with(Freedom.OFFERS)), "gpus")
                        .terms())
                .isEqualTo(Terms.ON_DEMAND);
        assertThat(poolOf(best(read(service.formatted("12 months")), SMALL.with(Freedom.OFFERS)), "gpus")
                        .terms())
                .isEqualTo(Terms.COMMITTED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Standard_NC24ads_A100_v4", "Standard_ND128isr_GB300_v6"})
    void aRetiringOrUnpricedSizeIsLeftHoweverCheapItLooks(String size) {
        Outcome outcome = best(
                batch("", "'size': '" + size + "'"),
                SMALL.withSizes(other -> List.of(size, H100).contains(other.name())));
        assertThat(poolOf(outcome, "gpus").size().name()).isEqualTo(H100);
        assertThat(outcome.found().analysis().bill().isComplete()).isTrue();
    }

    @Test
    void coupledWorkStopsAtOneScaleSetAndItsSubnetGrows() {
        String text = """
                'components': [{'id': 'net', 'kind': 'azure.vnet', 'cidr': '10.0.0.0/16'},
                  {'id': 'sub', 'kind': 'azure.subnet', 'in': 'net', 'cidr': '10.0.0.0/27', 'locked': [%s]},
                  {'id': 'gpus', 'kind': 'azure.vm-pool', 'in': 'sub', 'failureRate': 0, 'locked': ['size']}],
                'workloads': [{'id': 'train', 'kind': 'training', 'epochs': 10000}]""";
        Outcome outcome = best(read(text.formatted("")), Goal.LEAST_TIME.withMostVms(120));
        assertThat(poolOf(outcome, "gpus").vms()).isEqualTo(100);
        assertThat(outcome.found()
                        .design()
                        .component("sub")
                        .get(SubnetKind.CIDR)
                        .prefix())
                .isEqualTo(25);
        // A /27 has 32 addresses, of which Azure keeps five.
        assertThat(poolOf(best(read(text.formatted("'cidr'")), Goal.LEAST_TIME.withMostVms(32)), "gpus")
                        .vms())
                .isEqualTo(27);
    }

    private static Design staged(String store, String fileSize, String locked) {
        return read("""
                'horizon': '3 months',
                'components': [{'id': 'lake', 'kind': 'azure.blob'}, {'id': 'fast', %s},
                  {'id': 'gpus', 'kind': 'azure.vm-pool', 'count': 2, 'locked': ['size', 'count', %s]}],
                'links': [{'from': 'lake', 'to': 'fast', 'kind': 'import'}, {'from': 'fast', 'to': 'gpus', 'kind': 'read'},
                  {'from': 'gpus', 'to': 'fast', 'kind': 'checkpoint'}],
                'workloads': [{'id': 'train', 'kind': 'training', 'dataset': '20 TiB', 'epochs': 50, 'fileSize': '%s', 'checkpointEvery': '1 min'}]""".formatted(store, locked, fileSize));
    }

    @Test
    void aFileSystemChangesItsServiceUnlessThatRestsOnAnUnknownLimit() {
        String tooSmall = "'kind': 'azure.lustre', 'capacity': '8 TiB'";
        Candidate large = best(staged(tooSmall, "1 GiB", "'offer'"), SMALL).found();
        assertThat(large.design().component("fast").kind()).isEqualTo("azure.local-nvme");
        assertThat(large.design().linksAt("lake"))
                .as("its checkpoints are exported")
                .hasSize(2);
        Candidate small = best(staged(tooSmall, "200 KiB", "'offer'"), SMALL).found();
        assertThat(small.design().component("fast").kind()).isEqualTo(LustreKind.ID);
        assertThat(small.analysis().topology().store("fast").valueOr(Store.Limit.CAPACITY, 0))
                .isGreaterThan(20 * Unit.TIB.size());
        assertThat(best(staged(tooSmall, "1 GiB", "'offer'"), SMALL.without(Freedom.STORAGE_SERVICES))
                        .found()
                        .design()
                        .component("fast")
                        .kind())
                .isEqualTo(LustreKind.ID);
    }

    @Test
    void lockedPropertiesStay() {
        Design design = staged(
                "'kind': 'azure.lustre', 'sku': 'AMLFS-Durable-Premium-500', 'capacity': '96 TiB', 'locked': ['capacity']",
                "1 GiB",
                "'train.checkpointEvery'");
        Design found = best(design, SMALL).found().design();
        Component store = found.component("fast");
        assertThat(store.get(LustreKind.CAPACITY)).hasToString("96 TiB");
        assertThat(store.get(LustreKind.SKU).megabytesPerTib()).isLessThan(500);
        assertThat(found.workload("train").get(Checkpointing.EVERY)).hasToString("1 min");
        Design freed = Locks.set(design, new DesignItem(DesignItem.Sort.WORKLOAD, "train"), "checkpointEvery", false);
        assertThat(best(freed, SMALL)
                        .found()
                        .design()
                        .workload("train")
                        .get(Checkpointing.EVERY)
                        .toString())
                .isNotEqualTo("1 min");
    }

    @Test
    void aServiceKeepsItsSpareReplicaUnlessThatIsGivenUp() {
        Design design =
                Locks.set(sample("state-agency"), new DesignItem(DesignItem.Sort.COMPONENT, "serving"), "size", true);
        Goal few = Goal.LEAST_COST.withMostVms(4);
        Service kept = (Service)
                best(design, few).found().analysis().work("assistant").work().plan();
        Service bare = (Service) best(design, few.with(Freedom.NO_SPARE))
                .found()
                .analysis()
                .work("assistant")
                .work()
                .plan();
        assertThat(kept.oneDown().meetsTargets()).isTrue();
        assertThat(bare.peak().meetsTargets()).isTrue();
        assertThat(bare.oneDown().meetsTargets()).isFalse();
    }

    @Test
    void aJobIsNotSlowedToShortenTheServiceThatFollowsIt() {
        String text = """
                %s 'components': [{'id': 'gpus', 'kind': 'azure.vm-pool', 'count': 4, 'size': 'Standard_NC4as_T4_v3', 'locked': ['size'], 'lifetime': '%s'},
                  {'id': 'front', 'kind': 'azure.vm-pool', 'locked': ['size', 'count']}],
                'workloads': [{'id': 'work', 'kind': 'batch', 'on': 'gpus', 'items': 3600000, 'itemsPerSecondPerVm': 10},
                  {'id': 'chat', 'kind': 'llm-serving', 'on': 'front', 'after': 'work'}]""";
        assertThat(poolOf(best(read(text.formatted("", "while-used")), SMALL), "gpus")
                        .vms())
                .isEqualTo(4);
        Outcome allowed = best(read(text.formatted("'deadline': '60 h',", "always")), SMALL);
        assertThat(poolOf(allowed, "gpus").vms()).isEqualTo(2);
        assertThat(allowed.notes()).anyMatch(note -> note.contains("opens 25 h later"));
    }

    @Test
    void noMoneyIsSpentOnVmsThatAddNothingToAChanceThatFallsShort() {
        // Lustre's opens decide the vision campaign's chance, and half of its GPUs only wait for them.
        Outcome outcome = best(sample("vision-campaign"), Goal.LEAST_COST);
        assertThat(outcome.obstacles())
                .satisfiesExactly(
                        cause -> assertThat(cause).startsWith("The required confidence cannot be reached"),
                        advice -> assertThat(advice).contains("small-files"));
        assertThat(outcome.found().cost()).isLessThan(0.6 * outcome.drawn().cost());
    }

    @ParameterizedTest
    @ValueSource(strings = {"state-agency", "vision-campaign", "nightly-scoring"})
    void eachEngagementIsSearchedToTheEndAndSaves(String id) {
        // Only a search by the estimate can rule out every other design.
        Design design = sample(id).withSettings(sample(id).settings().with(Settings.CONFIDENCE, 0.0));
        Outcome outcome = best(design, Goal.LEAST_COST);
        Candidate found = outcome.best().orElseThrow();
        assertThat(found.cost()).isLessThan(outcome.drawn().cost());
        assertThat(outcome.notes()).noneMatch(note -> note.contains("stopped before"));
        assertThat(outcome.effort().evaluations()).isLessThan(250);
        assertThat(ENGINE.rulebook().assess(found.design()).open())
                .noneMatch(finding -> finding.severity() == Severity.ERROR)
                .extracting(Finding::ruleId)
                .doesNotContain("past-deadline", "over-budget", "serving-overloaded", "size-retiring", "price-missing");
        outcome.drawn()
                .analysis()
                .works()
                .forEach((work, was) -> assertThat(
                                found.analysis().work(work).work().plan().input())
                        .isEqualTo(was.work().plan().input()));
    }

    @Test
    void aGoogleDesignStaysOnGoogleCloud() {
        Design design = read("""
                'region': 'us-central1', 'deadline': '10 days',
                'components': [{'id': 'lake', 'kind': 'gcp.bucket'}, {'id': 'fast', 'kind': 'gcp.lustre', 'tier': 1000, 'capacity': '360000 GiB'},
                  {'id': 'gpus', 'kind': 'gcp.vm-pool', 'size': 'a3-megagpu-8g', 'count': 1}],
                'links': [{'from': 'lake', 'to': 'fast', 'kind': 'import'}, {'from': 'fast', 'to': 'gpus', 'kind': 'read'},
                  {'from': 'gpus', 'to': 'fast', 'kind': 'checkpoint'}],
                'workloads': [{'id': 'train', 'kind': 'training', 'epochs': 200}]""");
        Outcome outcome = OPTIMIZER.optimize(design, SMALL.with(Freedom.OFFERS).with(Freedom.REGIONS), Watcher.NONE);
        Candidate found = outcome.best().orElseThrow();
        assertThat(found.hours()).isLessThanOrEqualTo(240);
        assertThat(found.design().component("fast").kind()).isEqualTo("gcp.lustre");
        assertThat(found.analysis().component("fast").bill().total())
                .isLessThan(outcome.drawn().analysis().component("fast").bill().total());
        assertThat(poolOf(outcome, "gpus").size().cloud()).isEqualTo(Google.CLOUD);
        assertThat(poolOf(outcome, "gpus").identity().region().cloud()).isEqualTo(Google.CLOUD);
        assertThat(ENGINE.rulebook().assess(found.design()).open())
                .noneMatch(finding -> finding.severity() == Severity.ERROR);
    }

    @Test
    void aDesignWithNoWorkIsLeftAlone() {
        for (Design design :
                List.of(Design.EMPTY, read("'components': [{'id': 'gpus', 'kind': 'azure.vm-pool', 'count': 3}]"))) {
            assertThat(OPTIMIZER
                            .optimize(design, Goal.LEAST_TIME, Watcher.NONE)
                            .best()
                            .orElseThrow()
                            .design())
                    .isEqualTo(design);
        }
    }

    @Test
    void itReportsProgressAndStopsWhenCancelled() {
        List<Double> shares = new ArrayList<>();
        AtomicInteger asked = new AtomicInteger();
        OPTIMIZER.optimize(batch("", "'count': 2"), SMALL, new Watcher() {
            @Override
            public boolean isCancelled() {
                return asked.incrementAndGet() < 0;
            }

            @Override
            public void reached(String step, double share) {
                shares.add(share);
            }
        });
        assertThat(shares).hasSizeGreaterThan(3).isSorted().allMatch(share -> share >= 0 && share <= 1);
        AtomicInteger left = new AtomicInteger(asked.get() / 2);
        assertThatThrownBy(() -> OPTIMIZER.optimize(batch("", "'count': 2"), SMALL, () -> left.decrementAndGet() == 0))
                .isInstanceOf(CancellationException.class);
        assertThat(left).hasValue(0);
    }
}
