package feedline.optimize.bounds;

import static feedline.optimize.Problems.ENGINE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.analysis.Analysis;
import feedline.analysis.Designs;
import feedline.design.Design;
import feedline.design.Workload;
import feedline.engine.Sample;
import feedline.kind.Kinds;
import feedline.kind.WorkloadKind;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Store;
import feedline.optimize.Optimizer;
import feedline.optimize.Problems;
import feedline.optimize.explain.Outcome;
import feedline.optimize.explain.OutcomeText;
import feedline.optimize.search.CandidateEvaluator;
import feedline.optimize.search.Problem;
import feedline.optimize.space.Freedom;
import feedline.optimize.space.Goal;
import feedline.optimize.space.Space;
import feedline.optimize.space.Watcher;
import feedline.rules.Rulebook;
import feedline.workload.BatchKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;

/** Pruning is sound only if no design does better than its lower bound, or than that of any family which it belongs to. */
@Tag("slow")
class LowerBoundsTest {
    private static final Goal WIDE = Goal.LEAST_COST.with(Freedom.OFFERS).withMostVms(6);

    @Provide
    Arbitrary<Long> seeds() {
        return Arbitraries.randomValue(Random::nextLong);
    }

    @Property(tries = 18, seed = "8", shrinking = ShrinkingMode.OFF)
    void noGeneratedDesignBeatsItsBounds(@ForAll("seeds") long seed) {
        check(new Problems(seed).any().drawn(), new Random(seed));
    }

    @Example
    void noDesignWithASharedPoolOrACommitmentBeatsItsBounds() {
        for (int sort = 0; sort < 3 * Problems.SHARED_SORTS; sort++) {
            assertThat(check(
                            new Problems(new SplittableRandom(sort).nextLong())
                                    .shared(sort)
                                    .drawn(),
                            new Random(sort)))
                    .as("sort %d", sort)
                    .isPositive();
        }
    }

    @Example
    void noVariantOfASampleBeatsItsBounds() {
        int checked = Sample.ALL.stream()
                .mapToInt(sample -> check(sample.open(ENGINE.files()).first(), new Random(1)))
                .sum();
        assertThat(checked).isGreaterThan(50);
    }

    @Example
    void noDesignThatDeletesLustreOrWaitsForSpotBeatsItsBounds() {
        Design design = Designs.read("""
                'horizon': '3 months', 'profile': 'prototype',
                'components': [{'id': 'lake', 'kind': 'azure.blob'}, {'id': 'fs', 'kind': 'azure.lustre'},
                  {'id': 'gpus', 'kind': 'azure.vm-pool', 'size': 'Standard_ND96isr_H100_v5', 'offer': 'spot', 'capacityWait': '2 h'}],
                'links': [{'from': 'lake', 'to': 'fs', 'kind': 'import'}, {'from': 'fs', 'to': 'gpus', 'kind': 'read'},
                  {'from': 'gpus', 'to': 'fs', 'kind': 'checkpoint'}, {'from': 'fs', 'to': 'lake', 'kind': 'export'}],
                'workloads': [{'id': 't', 'kind': 'training', 'on': 'gpus', 'dataset': '2 TiB', 'epochs': 3, 'every': '2 weeks'}]""");

        assertThat(check(design, new Random(1))).isGreaterThan(5);
    }

    @Example
    void aJobThatStallsIntoAMonthWithFewerGpusDoesNotBeatItsBounds() {
        // At full speed the job ends within days. The store stretches it to 14 months, when the service needs a second
        // VM.
        Design design = Designs.read("""
                'horizon': '15 months', 'profile': 'prototype',
                'components': [{'id': 'u', 'kind': 'users', 'people': 9072, 'requestsPerDay': 10, 'pattern': 'constant', 'growth': 1},
                  {'id': 'p', %s, 'count': 4, 'locked': ['size', 'count', 'offer', 'checkpointEvery', 'checkpointMode']},
                  {'id': 'fs', 'kind': 'azure.lustre', 'capacity': '48 TiB', 'measuredThroughput': '0.1 GB/s', 'locked': ['sku', 'capacity']}],
                'links': [{'from': 'u', 'to': 'p', 'kind': 'request'}, {'from': 'fs', 'to': 'p', 'kind': 'read'}],
                'workloads': [{'id': 's', 'kind': 'serving', 'on': 'p', 'requestsPerSecondPerVm': 2.5, 'minReplicas': 1}, %s]""".formatted(Designs.IDEAL, Designs.training("j", "p", 36, ",'epochs':100")));
        Analysis analysis = Analysis.of(ENGINE.kinds(), design);

        assertThat(analysis.work("j").schedule().hours()).isCloseTo(10_000, withinPercentage(0.1));
        assertThat(analysis.work("j").work().gpus()).isEqualTo(16);
        assertThat(check(design, new Random(1))).isPositive();
    }

    @Example
    void noDesignWhoseAccountsReachLaterBandsBeatsItsBounds() {
        Design design = Designs.read("""
                'horizon': '12 months', 'profile': 'prototype',
                'components': [{'id': 'a', 'kind': 'azure.blob', 'stored': '500 TiB'}, {'id': 'b', 'kind': 'azure.blob', 'stored': '500 TiB'},
                    {'id': 'cpus', 'kind': 'azure.vm-pool', 'size': 'Standard_D4s_v5'}],
                'links': [{'from': 'a', 'to': 'cpus', 'kind': 'read'}],
                'workloads': [{'id': 'w', 'kind': 'batch', 'on': 'cpus', 'items': 1000}]""");

        assertThat(check(design, new Random(1))).isGreaterThan(5);
    }

    @Example
    void aKindThatTheBoundsDoNotKnowGetsAWeakerBoundAndTheSameBestDesign() {
        BatchKind batch = new BatchKind();
        WorkloadKind novel = new WorkloadKind("novel", "Novel", "novel", batch.storageLinks(), batch.properties()) {
            @Override
            public Plan plan(Workload workload, Pool pool) {
                return batch.plan(workload, pool);
            }
        };
        Kinds kinds = new Kinds(
                ENGINE.kinds().catalog(),
                ENGINE.kinds().components(),
                List.of(novel),
                ENGINE.kinds().providers());
        Rulebook rulebook = new Rulebook(kinds, ENGINE.rulebook().rules());
        Design known = Designs.read("""
 'deadline': '2 days', 'components': [{'id': 'cpus', 'kind': 'azure.vm-pool', 'locked': ['size']}],
 'workloads': [{'id': 'b', 'kind': 'batch', 'items': 500000, 'itemsPerSecondPerVm': 1}]""");
        Design unknown = known.withWorkloads(
                List.of(new Workload("b", novel.id(), known.workload("b").values())));
        Goal goal = Goal.LEAST_COST.withMostVms(6);
        Problem problem = Problem.of(rulebook, unknown, goal, Watcher.NONE);
        LowerBounds bounds =
                new LowerBounds(problem.home(), problem.requirements(), List.of(new ArrayList<>(List.of(0, 1))));

        assertThat(bounds.of(new int[] {0}, null)).isEqualTo(new LowerBounds.Bound(0, 0));
        // 500,000 seconds are 2.9 times two days.
        for (Outcome outcome : List.of(
                new Optimizer(rulebook).best(unknown, goal, Watcher.NONE),
                new Optimizer(ENGINE.rulebook()).best(known, goal, Watcher.NONE))) {
            assertThat(outcome.best()
                            .orElseThrow()
                            .analysis()
                            .topology()
                            .pool("cpus")
                            .vms())
                    .isEqualTo(3);
        }
    }

    private static int check(Design design, Random random) {
        Problem problem = Problem.of(ENGINE.rulebook(), design, WIDE, Watcher.NONE);
        Space space = problem.home();
        List<List<Integer>> options = IntStream.range(0, space.variables())
                .<List<Integer>>mapToObj(variable ->
                        IntStream.range(0, space.options(variable)).boxed().collect(Collectors.toList()))
                .toList();
        if (options.stream().anyMatch(List::isEmpty)) {
            return 0;
        }
        LowerBounds lowerBounds =
                new LowerBounds(space, problem.requirements().atAnyCost().atAnyTime(), options);
        int checked = 0;
        for (int round = 0; round < 25; round++) {
            int[] assignment = options.stream()
                    .mapToInt(each -> each.get(random.nextInt(each.size())))
                    .toArray();
            CandidateEvaluator.Trial trial =
                    problem.candidates().analysed(space, assignment).orElseThrow();
            boolean onUnknownDisks = trial.analysis().topology().roles(Store.class).stream()
                    .anyMatch(store -> store.host() != null
                            && store.find(Store.Limit.DOCUMENTED_READ).isEmpty());
            if (!trial.fault().isEmpty() || onUnknownDisks) {
                continue;
            }
            checked++;
            assertBelow(lowerBounds.of(assignment, new UncontendedRates(space, assignment)), trial);
            List<Integer> variables = new ArrayList<>(
                    IntStream.range(0, assignment.length).boxed().toList());
            Collections.shuffle(variables, random);
            for (int variable : variables) {
                assertBelow(lowerBounds.of(assignment, null), trial);
                assignment[variable] = Space.OPEN;
            }
        }
        return checked;
    }

    private static void assertBelow(LowerBounds.Bound lowerBound, CandidateEvaluator.Trial trial) {
        String design = trial.candidate().design().name() + ": " + OutcomeText.setup(trial.candidate());
        assertThat(lowerBound.cost()).as(design).isPositive().isLessThanOrEqualTo(trial.cost());
        assertThat(lowerBound.hours()).as(design).isLessThanOrEqualTo(trial.hours());
    }
}
