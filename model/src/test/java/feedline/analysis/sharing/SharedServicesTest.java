package feedline.analysis.sharing;

import static feedline.analysis.Designs.analyse;
import static feedline.analysis.Designs.link;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.analysis.Analysis;
import feedline.analysis.Designs;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.PoolPlans;
import feedline.analysis.topology.Work;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.ServiceWeek;
import feedline.kind.role.ServiceWeeks;
import feedline.kind.role.WeekShape;
import feedline.quantity.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SharedServicesTest {
    private static final Span YEAR = new Span(0, 8760);
    private static final String API = "{'id':'api','kind':'azure.hosted-model'}";
    private static final String TINY = "'kind':'llm-serving','model':'Llama 3.1 8B','requestsPerSecond':0.5";

    private static String pool(String size, int count) {
        return "{'id':'p','kind':'azure.vm-pool','size':'Standard_%s','count':%d,'failureRate':0,'startup':'5.5 min'}"
                .formatted(size, count);
    }

    private static String h100s(int count) {
        return pool("NC40ads_H100_v5", count);
    }

    /** One VM answers 100 requests a second. */
    private static String rated(String id, double peak, String more) {
        return "{'id':'%s','kind':'serving','on':'p','requestsPerSecond':%s,'requestsPerSecondPerVm':100%s}"
                .formatted(id, peak, more);
    }

    private static String work(String id, String members) {
        return "{'id':'%s','on':'p',%s}".formatted(id, members);
    }

    /** So many requests a second, on average over the days of use. */
    private static String users(double perSecond, String more) {
        return "{'id':'u','kind':'users','people':%d,'requestsPerDay':100%s}"
                .formatted(Math.round(864 * perSecond), more);
    }

    private static Analysis on(String pool, String... works) {
        return analyse("", List.of(pool), List.of(), List.of(works));
    }

    private static Analysis used(String users, String pool, String work, boolean overflow) {
        return analyse(
                "",
                overflow ? List.of(users, pool, API) : List.of(users, pool),
                overflow
                        ? List.of(link("u", "request", "p"), link("p", "overflow", "api"))
                        : List.of(link("u", "request", "p")),
                List.of(work));
    }

    private static Service service(Analysis analysis, String id) {
        return (Service) analysis.work(id).work().plan();
    }

    private static List<Double> gpus(Analysis analysis) {
        return analysis.topology().works().stream().map(Work::gpus).toList();
    }

    @Test
    void servicesDivideAPoolByNeedAndShareItsCostLikewise() {
        Analysis analysis = on(h100s(8), rated("a", 220, ""), rated("b", 50, ""));

        assertThat(gpus(analysis)).containsExactly(6.0, 2.0);
        assertThat(analysis.work("a").cost().value())
                .isCloseTo(3 * analysis.work("b").cost().value(), withinPercentage(1e-6));
    }

    @Test
    void aJobGetsWhatAServiceLeavesWithItsHeadroomUnlessItAsksForThatToo() {
        assertThat(gpus(on(h100s(8), rated("a", 190, ""), Designs.training("j", "p", 1, ""))))
                .containsExactly(3.0, 5.0);
        assertThat(gpus(on(h100s(8), rated("a", 190, ""), Designs.training("j", "p", 1, ",'gpus':6"))))
                .containsExactly(2.0, 6.0);
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '`',
            value = {"'after':'j'", "'start':'1 month'"})
    void aServiceThatOpensAfterAJobTakesNothingFromIt(String later) {
        assertThat(gpus(on(h100s(8), rated("a", 190, "," + later), Designs.training("j", "p", 1, ""))))
                .containsExactly(8.0, 8.0);
    }

    @Test
    void aSmallServiceLeavesTheRestOfAVm() {
        // 10 requests a second, with headroom, fill one of the VM's eight GPUs.
        assertThat(gpus(on(pool("ND96isr_H100_v5", 1), rated("a", 10, ""), Designs.training("j", "p", 1, ""))))
                .containsExactly(1.0, 7.0);
    }

    @Test
    void smallModelsShareAGpuAndEachIsSlowerForIt() {
        Analysis shared = on(h100s(1), work("a", TINY), work("b", TINY));
        Service alone = service(on(h100s(1), work("a", TINY)), "a");

        assertThat(gpus(shared)).containsExactly(0.5, 0.5);
        assertThat(service(shared, "a").peak().meetsTargets()).isTrue();
        assertThat(service(shared, "a").peak().latency().value())
                .isGreaterThan(1.5 * alone.peak().latency().value());
        assertThat(service(shared, "a").outline().memory().available().value())
                .isEqualTo(alone.outline().memory().available().value() / 2);
    }

    @Test
    void aSmallServiceRunsOnTheGpusOfALargerOneWhichIsSlowerForIt() {
        // With headroom, 7 requests a second need a tenth of a GPU. Two replicas at 90 a second then serve 135.
        Analysis analysis = on(
                h100s(4),
                rated("a", 135, ",'averageLoad':1,'minReplicas':1"),
                rated("b", 7, ",'sharesGpu':true,'modelSize':'1 GB'"));

        assertThat(gpus(analysis)).containsExactly(1.9, 0.1);
        assertThat(service(analysis, "a").peak().used().value()).isCloseTo(0.75, within(1e-9));
        // Its 1 GB fits in a twentieth of the memory, so the larger service keeps the other nineteen.
        assertThat(service(analysis, "a").outline().memory().available().value())
                .isCloseTo(
                        19
                                * service(analysis, "b")
                                        .outline()
                                        .memory()
                                        .available()
                                        .value(),
                        withinPercentage(1e-6));
        assertThat(Designs.quantity(analysis, "p", "compute")).isCloseTo(2 * 8760, within(1e-6));
        assertThat(analysis.work("a").cost().value())
                .isCloseTo(19 * analysis.work("b").cost().value(), withinPercentage(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"1,30", "2,7"})
    void itKeepsWholeGpusIfItNeedsMuchOfOneOrMoreReplicasThanTheLargerService(int minimum, int peak) {
        Analysis analysis = on(
                h100s(4),
                rated("a", 135, ",'minReplicas':1"),
                rated("b", peak, ",'sharesGpu':true,'minReplicas':" + minimum));

        assertThat(gpus(analysis)).containsExactly(2.0, (double) minimum);
        assertThat(service(analysis, "b").outline().caveats()).anyMatch(text -> text.startsWith("It does not share"));
    }

    @Test
    void aServiceThatGetsNoReplicaAnswersNothingAndHasNoUnitCost() {
        String large = "'kind':'llm-serving','model':'Llama 3.1 70B','precision':'fp8','requestsPerSecond':0.1";
        Analysis analysis = on(h100s(1), work("a", large), work("b", large));

        assertThat(gpus(analysis)).containsExactly(1.0, 0.0);
        assertThat(service(analysis, "b").peak().overloaded()).isTrue();
        assertThat(analysis.work("b").unitCosts()).isEmpty();
    }

    @Test
    void servicesWhosePeaksFallInDifferentHoursDoNotCompete() {
        // Each opens for one hour: the busiest of the chat week, and the busiest of the office's, with 480 a second.
        List<String> links = List.of("{'from':'u','to':'p','kind':'request','workload':'b'}");
        List<String> works = List.of(rated("a", 500, ",'serviceHours':1"), rated("b", 1, ",'serviceHours':1"));
        Analysis analysis = analyse("", List.of(users(4, ""), h100s(7)), links, works);

        assertThat(gpus(analysis)).containsExactly(7.0, 6.0);
        assertThat(analysis.topology().plans("p").mostHeldBy(List.of("a", "b"), YEAR))
                .isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource({"1,168", "0.9,168", "0.35,168", "0.02,168", "0.001,168", "0.5,40.5"})
    void anEnteredAverageLoadIsTheMeanOverTheOpenHours(double mean, double hours) {
        Service service = service(
                on(h100s(1), rated("a", 50, ",'averageLoad':%s,'serviceHours':%s".formatted(mean, hours))), "a");

        assertThat(service.weeks().offered(YEAR))
                .isCloseTo(50 * mean * 8760 * 3600 * hours / 168, withinPercentage(1e-6));
        assertThat(service.peak().used().value()).isEqualTo(0.5);
        assertThat(Arrays.stream(service.weeks().week(0).offered()).max().orElseThrow())
                .isLessThanOrEqualTo(50);
    }

    @Test
    void replicasFollowTheLoadWithHeadroomAndStartAheadOfIt() {
        // 170 requests a second need three replicas with a fifth spare. They start 6 minutes before each opening.
        Service service =
                service(on(h100s(9), rated("a", 170, ",'averageLoad':1,'minReplicas':0,'serviceHours':1")), "a");
        Span week = new Span(0, 168);

        assertThat(service.gpus()).isEqualTo(3);
        assertThat(service.weeks().vmHours(week)).isCloseTo(3 * 1.1, within(1e-9));
    }

    @Test
    void usersAskWithinTheServiceHoursUnlessAHostedModelAnswersOutsideThem() {
        String halfTime = rated("a", 1, ",'serviceHours':84");
        Service alone = service(used(users(10, ",'pattern':'constant'"), h100s(1), halfTime, false), "a");
        Service backed = service(used(users(10, ",'pattern':'constant'"), h100s(1), halfTime, true), "a");

        assertThat(alone.traffic().peak().value()).isCloseTo(20, within(1e-9));
        assertThat(alone.weeks().served(YEAR)).isCloseTo(10 * 8760 * 3600.0, withinPercentage(1e-6));
        assertThat(backed.weeks().overflowed(YEAR)).isCloseTo(5 * 8760 * 3600.0, withinPercentage(1e-6));
    }

    @Test
    void overflowTakesWhatWouldMissTheTargetAndTheUnitCostCountsOnlyTheRest() {
        // M/D/1 waits 10 ms x load / (2 (1 - load)), which is 10 ms at two thirds.
        Analysis analysis = used(
                users(200, ",'pattern':'constant'"),
                h100s(1),
                rated("a", 1, ",'serviceTime':'10 ms','latencyTarget':'20 ms'"),
                true);
        Service service = service(analysis, "a");
        Span life = analysis.work("a").schedule().span();
        double served = life.hours() * 3600 * 200 / 3;

        assertThat(service.peak().meetsTargets()).isTrue();
        assertThat(service.weeks().served(life)).isCloseTo(served, withinPercentage(1e-4));
        assertThat(service.weeks().overflowed(life)).isCloseTo(2 * served, withinPercentage(1e-4));
        assertThat(analysis.work("a").unitCosts().get(0).value())
                .isCloseTo(analysis.work("a").cost().value() / served * 1000, withinPercentage(1e-4));
    }

    @Property(seed = "17", tries = 300)
    void noPoolGivesOutMoreThanItHasAndNoRequestIsCountedTwice(@ForAll long seed) {
        Random random = new Random(seed);
        boolean overflow = random.nextBoolean();
        List<String> links = new ArrayList<>(overflow ? List.of(link("p", "overflow", "api")) : List.of());
        List<String> works = new ArrayList<>();
        for (int index = random.nextInt(4); index >= 0; index--) {
            String options = oneOf(random, "", ",'minReplicas':0", ",'minReplicas':2")
                    + oneOf(random, "", "", ",'serviceHours':30.5")
                    + oneOf(random, "", ",'sharesGpu':true")
                    + oneOf(random, "", ",'latencyP95Target':'300 ms'", ",'latencyTarget':'60 ms'");
            works.add(
                    random.nextBoolean()
                            ? rated(
                                    "s" + index,
                                    Math.pow(400, random.nextDouble()),
                                    options + oneOf(random, "", ",'modelSize':'50 GB'"))
                            : work(
                                    "s" + index,
                                    oneOf(
                                                    random,
                                                    TINY,
                                                    TINY + ",'tensorParallel':2",
                                                    "'kind':'llm-serving','replicas':2",
                                                    "'kind':'llm-serving','model':'Llama 3.1 70B'")
                                            + options));
            if (random.nextBoolean()) {
                links.add("{'from':'u','to':'p','kind':'request','workload':'s%d'}".formatted(index));
            }
        }
        if (random.nextBoolean()) {
            works.add(Designs.training("j", "p", random.nextBoolean() ? 1 : 10_000, oneOf(random, "", ",'gpus':2")));
            if (random.nextBoolean()) {
                works.add(Designs.training(
                        "k", "p", 100, ",'after':'j','start':'5 months'" + oneOf(random, "", ",'gpus':1")));
            }
        }
        Analysis analysis = analyse(
                "",
                List.of(
                        users(
                                Math.pow(200, random.nextDouble()) / 10,
                                ",'growth':%s,'pattern':'%s'"
                                        .formatted(random.nextInt(2), oneOf(random, "office", "chat", "coding"))),
                        pool(
                                oneOf(random, "NC40ads_H100_v5", "NC80adis_H100_v5", "ND96isr_H100_v5"),
                                1 + random.nextInt(5)),
                        API),
                links,
                works);
        Pool pool = analysis.topology().pool("p");
        PoolPlans plans = analysis.topology().plans("p");
        List<Double> moments = new ArrayList<>(List.of(0.0, 3650.0, 8030.0));
        // The pool is divided again as each job starts and ends.
        analysis.timeline()
                .schedules()
                .forEach(each -> moments.addAll(List.of(
                        each.span().from(), each.span().to() - 1e-3, each.span().to())));
        moments.removeIf(moment -> moment < 0 || moment >= YEAR.to());
        for (double moment : moments) {
            int month = (int) (moment / Span.HOURS_A_MONTH);
            double[] gpus = new double[WeekShape.HOURS];
            double[] memory = new double[WeekShape.HOURS];
            List<Service> services = new ArrayList<>();
            for (Work work : analysis.topology().works()) {
                if (work.plan() instanceof Service service) {
                    services.add(service);
                    ServiceWeek week = service.weeks().at(moment).week(month);
                    Plan.Memory each = service.outline().memory();
                    Arrays.setAll(gpus, hour -> gpus[hour] + week.gpus()[hour]);
                    Arrays.setAll(
                            memory,
                            hour -> memory[hour]
                                    + (each.fits()
                                            ? week.replicas()[hour]
                                                    * each.needed().value()
                                            : 0));
                    assertConserved(
                            analysis,
                            work,
                            service,
                            overflow || (service.peak().meetsTargets() && Subjects.fits(service)));
                } else if (!plans.isShort(work.id())
                        && analysis.work(work.id()).schedule().span().overlap(new Span(moment, moment + 1e-6)) > 0) {
                    Arrays.setAll(gpus, hour -> gpus[hour] + work.gpus());
                }
            }
            assertThat(Arrays.stream(gpus).max().orElseThrow()).isLessThanOrEqualTo(pool.gpus() + 1e-9);
            assertThat(Arrays.stream(memory).max().orElseThrow())
                    .isLessThanOrEqualTo(pool.gpus() * pool.size().gpu().memoryBytes());
            assertThat(ServiceWeeks.hoursAtEachLevel(services, pool, 0, moment).values().stream()
                            .mapToDouble(share -> share)
                            .sum())
                    .isCloseTo(1, within(1e-9));
        }
    }

    private static void assertConserved(Analysis analysis, Work work, Service service, boolean copes) {
        double asked = analysis.topology()
                .requests()
                .of(work.workload())
                .map(demand -> demand.requests(YEAR))
                .orElse(service.weeks().offered(YEAR));
        double answered = service.weeks().served(YEAR) + service.weeks().overflowed(YEAR);
        assertThat(service.weeks().offered(YEAR)).isCloseTo(asked, withinPercentage(1e-6));
        assertThat(answered).isBetween(copes ? asked * (1 - 1e-8) : 0, asked * (1 + 1e-8));
        assertThat(service.weeks().overflowed(YEAR)).isNotNegative();
        if (service.traffic().overflows() && service.replicas() > 0) {
            assertThat(service.peak().overloaded()).isFalse();
        }
    }

    private static String oneOf(Random random, String... texts) {
        return texts[random.nextInt(texts.length)];
    }
}
