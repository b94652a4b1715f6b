package feedline.analysis.sharing;

import static feedline.analysis.Designs.analyse;
import static feedline.analysis.Designs.link;
import static feedline.analysis.Designs.pool;
import static feedline.analysis.Designs.quantity;
import static feedline.analysis.Designs.training;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.analysis.Analysis;
import feedline.analysis.query.Shortfall;
import feedline.kind.role.Service;
import feedline.quantity.Span;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JobsBesideServicesTest {
    /** The data that one VM of eight GPUs trains on in a month. */
    private static final double TB_A_MONTH = 14.4 * 730;

    /** 1.05 requests a second, doubling each year: above 2 from month 13, above 4 from month 25, and 7.9 at the end. */
    private static final String USERS =
            "{'id':'u','kind':'users','people':9072,'requestsPerDay':10,'pattern':'constant','growth':1}";

    /** With headroom a VM takes 2 requests a second, so it holds 1 VM in year 1, 2 in year 2, and 4 at the end. */
    private static final String GROWING =
            "{'id':'s','kind':'serving','on':'p','requestsPerSecondPerVm':2.5,'minReplicas':1}";

    /** It needs two VMs, and does not scale. */
    private static final String FIXED =
            "{'id':'s','kind':'serving','on':'p','requestsPerSecond':150,'requestsPerSecondPerVm':100}";

    private static Analysis besideGrowth(String... jobs) {
        return analyse(
                "'horizon':'3 years'",
                List.of(USERS, pool("p", 4, ""), pool("q", 1, "")),
                List.of(link("u", "request", "p")),
                List.of(GROWING, String.join(",", jobs)));
    }

    private static boolean isOversubscribed(Analysis analysis) {
        return !Shortfall.of(analysis, analysis.topology().pool("p")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0,1,24", "14,1,16", "0,30,24", "0,42,16"})
    void aJobGetsWhatTheServicesLeaveWhileItRuns(int startMonth, double vmMonths, double gpus) {
        Analysis analysis =
                besideGrowth(training("j", "p", vmMonths * TB_A_MONTH, ",'start':'%d months'".formatted(startMonth)));

        assertThat(analysis.work("j").work().gpus()).isEqualTo(gpus);
        assertThat(isOversubscribed(analysis)).isFalse();
    }

    @Test
    void aJobThatWaitsForAnotherMeetsThePeakOfTheMonthsInWhichItRuns() {
        Analysis analysis = besideGrowth(
                training("first", "q", 14 * TB_A_MONTH, ""), training("j", "p", TB_A_MONTH, ",'after':'first'"));

        assertThat(analysis.work("j").work().gpus()).isEqualTo(16);
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '`',
            value = {"'start':'1 month',false", "'start':'14 months',true", "'every':'1 month',true"})
    void aJobOversubscribesThePoolOnlyIfItRunsWhenTheServicesNeedItsGpus(String when, boolean oversubscribed) {
        assertThat(isOversubscribed(besideGrowth(training("j", "p", 1, ",'gpus':24," + when))))
                .isEqualTo(oversubscribed);
    }

    @Test
    void aServiceKeepsItsLaterReplicasBesideAnEarlyJob() {
        Analysis analysis = analyse(
                "'horizon':'3 years'",
                List.of(USERS, pool("p", 4, ""), "{'id':'api','kind':'azure.hosted-model'}"),
                List.of(link("u", "request", "p"), link("p", "overflow", "api")),
                List.of(GROWING, training("j", "p", 1, ",'gpus':24")));

        assertThat(((Service) analysis.work("s").work().plan()).replicas()).isEqualTo(4);
        assertThat(analysis.work("j").work().gpus()).isEqualTo(24);
    }

    /** One GPU answers 100 requests a second, and takes 80 before the rest overflows. */
    private static Analysis overflowing(int perSecond, double growth, String scaling, String... jobs) {
        return analyse(
                "",
                List.of(
                        "{'id':'u','kind':'users','people':%d,'requestsPerDay':100,'pattern':'constant','growth':%s}"
                                .formatted(864 * perSecond, growth),
                        pool("p", 4, "").replace("ND96isr", "NC40ads"),
                        pool("q", 1, ""),
                        "{'id':'api','kind':'azure.hosted-model'}"),
                List.of(link("u", "request", "p"), link("p", "overflow", "api")),
                List.of(
                        "{'id':'s','kind':'serving','on':'p','requestsPerSecondPerVm':100" + scaling + "}",
                        String.join(",", jobs)));
    }

    /** A job that holds so many of that pool's GPUs for so many hours. */
    private static String holding(String id, int gpus, double hours, String more) {
        return training(id, "p", 1.8 * gpus * hours, ",'gpus':" + gpus + more);
    }

    private static Service service(Analysis analysis) {
        return (Service) analysis.work("s").work().plan();
    }

    private static void assertOverflows(Analysis analysis, double perSecondHours) {
        assertThat(service(analysis).weeks().overflowed(new Span(0, 8760)))
                .isCloseTo(perSecondHours * 3600, withinPercentage(1e-6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ",'start':'1000 h'", ",'after':'first'"})
    void requestsOverflowOnlyWhileTheJobHoldsItsGpus(String when) {
        Analysis analysis =
                overflowing(200, 0, "", training("first", "q", 14.4 * 2000, ""), holding("j", 3, 100, when));

        assertOverflows(analysis, (200 - 80) * 100);
        assertThat(service(analysis).replicas()).isEqualTo(1);
        assertThat(service(analysis).peak().overflow()).isCloseTo(0.6, withinPercentage(1e-6));
    }

    @Test
    void eachJobTakesOnlyItsOwnGpusAndARecurringOneKeepsThem() {
        String small = holding("small", 1, 50, ",'start':'500 h'");

        // 300 requests a second meet one replica for 100 hours, and three for 50.
        assertOverflows(overflowing(300, 0, "", holding("j", 3, 100, ""), small), 220 * 100 + 60 * 50);
        assertOverflows(
                overflowing(300, 0, "", holding("j", 2, 100, ""), holding("daily", 1, 1, ",'every':'1 day'")),
                140 * 100 + 60 * 8660);
    }

    @Test
    void aServiceThatScalesIsBilledForTheReplicasThatItGetsBack() {
        Analysis analysis = overflowing(200, 0, ",'minReplicas':1", holding("j", 3, 100, ""));

        assertOverflows(analysis, 120 * 100);
        assertThat(quantity(analysis, "p", "compute")).isCloseTo(4 * 100 + 3 * 8660, withinPercentage(1e-6));
    }

    @Test
    void aGrowingServiceMeetsItsPeakOnTheWholePoolAfterAnEarlyJob() {
        // 100 requests a second on three replicas in month 1, and 100 × 2^(11/12) = 188.8 on four in month 12.
        Service service = service(overflowing(100, 1, "", holding("j", 1, 100, "")));

        assertThat(service.replicas()).isEqualTo(4);
        assertThat(service.peak().used().value()).isCloseTo(188.775 / 400, withinPercentage(1e-3));
    }

    @Test
    void itIsJudgedDuringTheJobIfItsReplicasAreBusierThen() {
        // In month 7 two replicas take 100 × 2^(6/12) = 141.4 requests a second.
        Service service = service(overflowing(100, 1, "", holding("j", 2, 100, ",'start':'6 months'")));

        assertThat(service.replicas()).isEqualTo(2);
        assertThat(service.peak().used().value()).isCloseTo(141.421 / 200, withinPercentage(1e-3));
        assertThat(service.weeks().overflowed(new Span(0, 8760))).isZero();
        assertThat(service.outline().caveats()).anyMatch(text -> text.endsWith("up to 4 replicas."));
    }

    private static double vmHours(int vms, String... works) {
        return quantity(analyse("", List.of(pool("p", vms, "")), List.of(), List.of(works)), "p", "compute");
    }

    @Test
    void aJobMixIsBilledByItsOwnLoadBesideAServiceThatDoesNotScale() {
        String mix = "{'id':'m','kind':'job-mix','on':'p'}";

        assertThat(vmHours(18, FIXED, mix))
                .isCloseTo(2 * 8760 + vmHours(16, mix), withinPercentage(0.01))
                .isLessThan(0.9 * 18 * 8760);
    }

    @Test
    void soIsARecurringJob() {
        // Eight VMs train for an hour each day.
        assertThat(vmHours(10, FIXED, training("j", "p", 8 * 14.4, ",'every':'1 day'")))
                .isCloseTo(2 * 8760 + 8 * 365, withinPercentage(0.01));
    }

    @Test
    void aServiceThatDoesNotScaleKeepsTheWholePoolUpAfterASingleJob() {
        assertThat(vmHours(10, FIXED, training("j", "p", 1, ""))).isCloseTo(10 * 8760, withinPercentage(0.01));
    }
}
