package feedline.optimize;

import static feedline.optimize.Problems.ENGINE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.design.Design;
import feedline.design.Document;
import feedline.design.Settings;
import feedline.file.io.FileProblem;
import feedline.optimize.explain.Outcome;
import feedline.optimize.space.Candidate;
import feedline.optimize.space.Goal;
import feedline.optimize.space.Watcher;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import feedline.rules.Assessment;
import feedline.rules.Severity;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.statistics.Statistics;

/** Holds the optimiser against a search that writes out every design and asks the rules whether it will do. */
@Tag("slow")
class ExhaustiveSearchTest {
    private static final Optimizer OPTIMIZER = new Optimizer(ENGINE.rulebook());
    private static final Set<String> DISQUALIFYING =
            Set.of("past-deadline", "over-budget", "serving-overloaded", "queue-too-long", "price-missing");

    private record Tried(
            Design design, double cost, double hours, double end, double dearestMonth, double continuousRuns) {}

    private static final int SEEDS = 4;

    @Provide
    Arbitrary<Long> seeds() {
        return Arbitraries.randomValue(Random::nextLong);
    }

    @Property(tries = 16, seed = "8", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void findsWhatAnExhaustiveSearchFinds(@ForAll("seeds") long seed) throws FileProblem {
        boolean found = compare(new Problems(seed).any(), seed);
        Statistics.collect(found);
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 50));
    }

    @Example
    void doesSoOnSharedPoolsAndCommitments() throws FileProblem {
        for (int sort = 0; sort < Problems.SHARED_SORTS; sort++) {
            int found = 0;
            for (long seed = 0; seed < SEEDS; seed++) {
                long mixed = new SplittableRandom(seed + 100L * sort).nextLong();
                found += compare(new Problems(mixed).shared(sort), mixed) ? 1 : 0;
            }
            assertThat(found)
                    .as("problems of sort %d that have an answer", sort)
                    .isPositive();
        }
    }

    /** Whether any design met the deadline. */
    private static boolean compare(Problems.Problem problem, long seed) throws FileProblem {
        double drawnRuns = tried(problem.drawn()).continuousRuns();
        List<Tried> all = problem.everyDesign().stream()
                .map(ExhaustiveSearchTest::tried)
                .filter(tried -> tried.continuousRuns() >= drawnRuns * (1 - 1e-9))
                .toList();
        Random random = new Random(seed);
        // Limits near those of some design make them bind, and now and then leave nothing.
        Tried model = all.get(random.nextInt(all.size()));
        double hours = Math.min(
                model.end() * (0.6 + 0.5 * random.nextDouble()), problem.drawn().horizonHours());
        double budget = model.cost() * (0.6 + 0.5 * random.nextDouble());
        UnaryOperator<Design> timed = design -> model.hours() == model.end() && hours > 0
                ? design.withSettings(
                        design.settings().with(Settings.DEADLINE, Quantity.of(Math.ceil(hours), Unit.HOUR)))
                : design;
        UnaryOperator<Design> funded = design -> design.withSettings(
                seed % 3 == 0
                        ? design.settings().with(Settings.MONTHLY_BUDGET, model.dearestMonth() * 0.99)
                        : design.settings().with(Settings.BUDGET, budget));

        Optional<Tried> cheapest = first(all, Comparator.comparingDouble(Tried::cost), timed);
        Outcome byCost =
                OPTIMIZER.best(timed.apply(byEstimate(problem)), problem.goal(Goal.Aim.LEAST_COST), Watcher.NONE);
        assertThat(byCost.best().isPresent()).as(problem.text()).isEqualTo(cheapest.isPresent());

        if (cheapest.isPresent()) {
            assertThat(byCost.found().cost())
                    .as(problem.text())
                    .isCloseTo(cheapest.get().cost(), withinPercentage(1e-6));
            assertClaimsHold(byCost.found());
        } else {
            assertThat(byCost.obstacles()).isNotEmpty();
        }

        Optional<Tried> fastest = first(all, Comparator.comparingDouble(Tried::hours), funded);
        Outcome byTime =
                OPTIMIZER.best(funded.apply(byEstimate(problem)), problem.goal(Goal.Aim.LEAST_TIME), Watcher.NONE);
        assertThat(byTime.best().isPresent()).as(problem.text()).isEqualTo(fastest.isPresent());
        if (fastest.isPresent()) {
            assertThat(byTime.found().hours())
                    .as(problem.text())
                    .isBetween(fastest.get().hours(), fastest.get().hours() * 1.0101);
            List<Tried> asFast = all.stream()
                    .filter(tried -> tried.hours() <= byTime.found().hours())
                    .toList();
            assertThat(byTime.found().cost())
                    .as(problem.text())
                    .isCloseTo(
                            first(asFast, Comparator.comparingDouble(Tried::cost), funded)
                                    .orElseThrow()
                                    .cost(),
                            withinPercentage(1e-6));
            assertClaimsHold(byTime.found());
        }
        return cheapest.isPresent();
    }

    /** With no confidence required, the estimate alone decides, as it does in the enumeration. */
    private static Design byEstimate(Problems.Problem problem) {
        return problem.drawn().withSettings(problem.drawn().settings().with(Settings.CONFIDENCE, 0.0));
    }

    private static Optional<Tried> first(List<Tried> all, Comparator<Tried> order, UnaryOperator<Design> limited) {
        return all.stream()
                .sorted(order)
                .filter(tried -> willDo(ENGINE.rulebook().assess(limited.apply(tried.design()))))
                .findFirst();
    }

    private static boolean willDo(Assessment assessment) {
        return assessment.open().stream()
                .noneMatch(finding -> finding.severity() == Severity.ERROR || DISQUALIFYING.contains(finding.ruleId()));
    }

    private static Tried tried(Design design) {
        Analysis analysis = Analysis.of(ENGINE.kinds(), design);
        List<WorkResult> ending = analysis.jobs().stream()
                .filter(job -> !job.work().isContinuous())
                .toList();
        List<WorkResult> jobs = ending.isEmpty() ? analysis.jobs() : ending;
        return new Tried(
                design,
                analysis.bill().total().doubleValue(),
                !jobs.isEmpty() && jobs.get(0).work().recursToHorizon()
                        ? jobs.get(0).slowestRunHours()
                        : jobs.stream()
                                .mapToDouble(job -> job.schedule().span().to())
                                .max()
                                .orElse(0),
                jobs.stream()
                        .mapToDouble(job -> job.schedule().span().to())
                        .max()
                        .orElse(0),
                analysis.bill().byMonth().stream().max(Double::compare).orElseThrow(),
                analysis.jobs().stream()
                        .filter(job -> job.work().isContinuous())
                        .mapToDouble(job -> job.schedule().runsDone())
                        .sum());
    }

    /** The design as it is written to a file, read back and analysed anew. */
    private static void assertClaimsHold(Candidate claimed) throws FileProblem {
        byte[] file = ENGINE.files().text(Document.of(claimed.design())).getBytes(StandardCharsets.UTF_8);
        Design written = ENGINE.files().read("best", file).document().first();
        assertThat(tried(written).cost()).isEqualTo(claimed.cost());
        assertThat(tried(written).hours()).isEqualTo(claimed.hours());
        assertThat(willDo(ENGINE.rulebook().assess(written))).isTrue();
    }
}
