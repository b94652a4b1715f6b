package feedline.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.catalog.Catalog;
import feedline.design.MeasuredIn;
import feedline.design.Workload;
import feedline.design.value.FlagType;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.design.value.ValueType;
import feedline.kind.Observation;
import feedline.kind.PaceType;
import feedline.kind.WorkloadKind;
import feedline.kind.role.Job;
import feedline.kind.role.JobMix;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.quantity.Figure;
import feedline.quantity.Span;
import feedline.workload.mix.JobHistory;
import feedline.workload.mix.JobMixKind;
import feedline.workload.mix.JobTrace;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;

/** What holds for every kind, with any values that its properties accept, on every size. */
class WorkloadPropertiesTest {
    private static final double ROUNDING = 1 + 1e-9;

    record Case(WorkloadKind kind, Workload workload) {
        Plan on(Pool pool) {
            return kind.plan(workload, pool);
        }
    }

    @net.jqwik.api.Property(seed = "1", tries = 1000)
    void everyPlanIsFinite(@ForAll("cases") Case given, @ForAll("pools") Pool pool) {
        Plan plan = given.on(pool);

        assertThat(plan.toString()).doesNotContain("NaN", "Infinity");
        // Only a job mix has no data of its own.
        assertThat(Math.signum(plan.input().bytes())).isEqualTo(plan instanceof JobMix ? 0 : 1);
        plan.outline().figures().values().stream().flatMap(Figure::tree).forEach(WorkloadPropertiesTest::assertSound);
        if (plan.outline().output() != null) {
            assertThat(plan.outline().output().units().value()).isPositive();
        }
    }

    @net.jqwik.api.Property(seed = "2", tries = 500)
    void aJobReadsItsDataInItsTime(@ForAll("jobs") Case given, @ForAll("pools") Pool pool) {
        Job job = (Job) given.on(pool);

        job.seconds().tree().forEach(WorkloadPropertiesTest::assertSound);
        assertThat(job.networkShare()).isBetween(0.0, 1.0);
        assertThat(job.reading().demand().value() * job.seconds().value())
                .isCloseTo(job.input().bytes() * job.reading().passes(), withinPercentage(1e-9));
    }

    @net.jqwik.api.Property(seed = "3", tries = 500)
    void aServiceStaysWithinItsPoolAndNeverGainsByLosingAReplica(
            @ForAll("services") Case given, @ForAll("pools") Pool pool) {
        Service service = (Service) given.on(pool);

        assertThat(service.averageVms().value()).isPositive();
        assertThat(service.weeks().vmHours(new Span(0, 1))).isLessThanOrEqualTo(pool.vms() * ROUNDING);
        assertThat(service.replicas() / service.replicasPerVm()).isLessThanOrEqualTo(pool.vms() * ROUNDING);
        assertThat(service.weeks().busyGpuHours(new Span(0, 1)))
                .isBetween(0.0, service.weeks().gpuHours(new Span(0, 1)) * ROUNDING);
        if (service.oneDown() != null) {
            assertThat(service.oneDown().used().value())
                    .isGreaterThan(service.peak().used().value());
        }
    }

    @net.jqwik.api.Property(seed = "4", tries = 300)
    void everyValueSurvivesTheFileAndTheField(@ForAll("cases") Case given) {
        given.kind().properties().forEach(property -> assertRoundTrips(given.workload(), property));
    }

    @Example
    void noKindUsesAKeyTwice() {
        for (WorkloadKind kind : WorkloadKinds.all()) {
            assertThat(Stream.concat(kind.properties().stream(), Workload.COMMON.stream())
                            .map(Property::key))
                    .doesNotHaveDuplicates();
        }
    }

    @Provide
    Arbitrary<Case> cases() {
        return casesOf(WorkloadKinds.all());
    }

    @Provide
    Arbitrary<Case> jobs() {
        return casesOf(List.of(new TrainingKind(), new LlmTrainingKind(), new BatchKind()));
    }

    @Provide
    Arbitrary<Case> services() {
        return casesOf(List.of(new LlmServingKind(), new ServingKind()));
    }

    @Provide
    Arbitrary<Pool> pools() {
        return Combinators.combine(Arbitraries.of(Catalog.bundled().sizes()), Arbitraries.of(1, 2, 3, 19, 100, 100_000))
                .as((size, vms) -> Plans.pool(size.name(), vms));
    }

    private static Arbitrary<Case> casesOf(List<WorkloadKind> kinds) {
        return Combinators.combine(Arbitraries.of(kinds), Arbitraries.longs()).as((kind, seed) -> {
            Random random = new Random(seed);
            Workload workload = Plans.workload(kind);
            for (Property<?> property : kind.properties()) {
                if (!random.nextBoolean()) {
                    workload = property.equals(JobMixKind.HISTORY)
                            ? workload.with(JobMixKind.HISTORY, history(random))
                            : property.equals(Observation.PROPERTY)
                                    ? workload.with(
                                            Observation.PROPERTY,
                                            Observation.diagnosed(
                                                    random.nextDouble(),
                                                    new MeasuredIn("gpu.csv", LocalDate.EPOCH),
                                                    random.nextDouble(),
                                                    "waiting",
                                                    ""))
                                    : Plans.typed(workload, property, any(property.type(), random));
                }
            }
            return new Case(kind, workload);
        });
    }

    private static JobHistory history(Random random) {
        List<JobTrace.Submission> jobs = IntStream.rangeClosed(0, random.nextInt(20))
                .mapToObj(job -> new JobTrace.Submission(
                        (int) between(0, JobTrace.LONGEST, random),
                        (int) between(1, JobTrace.LONGEST, random),
                        (int) between(1, 1000, random),
                        (int) between(0, JobTrace.LONGEST, random)))
                .toList();
        return new JobHistory("jobs.txt", LocalDate.EPOCH, null, JobTrace.of(jobs, (int) between(1, 7300, random)));
    }

    private static <T> String any(ValueType<T> type, Random random) {
        if (type instanceof NumberType number) {
            double value = between(number.least(), number.most(), random);
            return String.valueOf(number.whole() ? Math.rint(value) : value);
        }
        if (type instanceof QuantityType quantity) {
            return between(quantity.least(), quantity.most() * 0.999, random)
                    + switch (quantity.dimension()) {
                        case BYTES -> " B";
                        case BYTES_PER_SECOND -> " B/s";
                        default -> " s";
                    };
        }
        if (type instanceof PaceType) {
            return oneOf(random, "", "T4: ", "Standard_F4s_v2: ") + any(NumberType.PER_SECOND, random);
        }
        if (type instanceof CheckpointFrequencyType) {
            return oneOf(random, "never", "1 step", "1e12 steps", "1 s", "10 years");
        }
        if (type instanceof FlagType) {
            return String.valueOf(random.nextBoolean());
        }
        if (type instanceof ModelType && random.nextBoolean()) {
            return "parameters: %s; layers: %s; hidden: %s; heads: %s; kvHeads: 1; headSize: %s"
                    .formatted(
                            oneOf(random, "1e3", "7B", "1e15"), size(random), size(random), size(random), size(random));
        }
        return type.show(type.choices().get(random.nextInt(type.choices().size())));
    }

    /** Often a bound itself; else spread over the orders of magnitude. */
    private static double between(double least, double most, Random random) {
        double lowest = Math.max(least, 1e-6);
        return switch (random.nextInt(4)) {
            case 0 -> least;
            case 1 -> most;
            default -> lowest * Math.pow(most / lowest, random.nextDouble());
        };
    }

    private static String size(Random random) {
        return oneOf(random, "1", "96", "1e6");
    }

    private static String oneOf(Random random, String... texts) {
        return texts[random.nextInt(texts.length)];
    }

    private static void assertSound(Figure figure) {
        assertThat(figure.value()).as(figure.label()).isFinite().isGreaterThanOrEqualTo(0);
        assertThat(figure.how()).as(figure.label()).isNotBlank();
        if (figure.range() != null) {
            assertThat(figure.value())
                    .isBetween(figure.range().low() / ROUNDING, figure.range().high() * ROUNDING);
        }
    }

    private static <T> void assertRoundTrips(Workload workload, Property<T> property) {
        ValueType<T> type = property.type();
        workload.values().find(property).ifPresent(value -> {
            assertThat(type.read(type.write(value))).isEqualTo(value);
            // A field only names a history or an observation, and keeps the one that it has.
            assertThat(type.parse(
                            type.show(value),
                            value instanceof JobHistory || value instanceof Observation ? value : null))
                    .isEqualTo(value);
        });
    }
}
