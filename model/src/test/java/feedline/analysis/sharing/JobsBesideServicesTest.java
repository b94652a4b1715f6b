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
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
