package feedline.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import feedline.analysis.cost.Bill;
import feedline.analysis.cost.Commitments;
import feedline.design.Component;
import feedline.design.Design;
import feedline.kind.pool.PoolKind;
import feedline.kind.pool.PoolOffer;
import feedline.kind.role.Terms;
import feedline.rules.RuleCases;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CommitmentsTest {
    private static final String H100 = "'kind':'azure.vm-pool','size':'Standard_ND96isr_H100_v5','count':4";
    private static final String SERVICE =
            "'workloads':[{'id':'s','kind':'serving','on':'p','requestsPerSecond':10,'requestsPerSecondPerVm':100%s}]";

    private static Bill vms(String design) {
        return Designs.analyse(design).component("p").bill().vmHours();
    }

    @Test
    void theRestOfAPoolPaysAsItGoes() {
        Bill bill =
                vms("'horizon':'1 month','components':[{'id':'p'," + H100 + ",'offer':'reserved-1y','committed':2}]");

        assertThat(bill.committed().total().doubleValue()).isCloseTo(2 * 551_221 / 12.0, within(0.01));
        assertThat(bill.total().doubleValue()).isCloseTo(2 * 551_221 / 12.0 + 2 * 730 * 98.32, within(0.01));
        assertThat(bill.commitment().orElseThrow()).isEqualByComparingTo("1102442");
    }

    @Test
    void noMoreIsCommittedThanThePoolHasAndNothingOnAnHourlyOffer() {
        String pool = "'components':[{'id':'p'," + H100 + ",'offer':'%s','committed':%d}]";

        assertThat(vms(pool.formatted("reserved-1y", 9)).total().doubleValue()).isCloseTo(4 * 551_221, within(0.01));
        for (String hourly : List.of(pool.formatted("reserved-1y", 0), pool.formatted("payg", 2))) {
            assertThat(vms(hourly).total().doubleValue()).isCloseTo(4 * 8760 * 98.32, within(0.01));
            assertThat(vms(hourly).commitment().orElseThrow()).isZero();
        }
    }

    @Test
    void committedVmsThatAreNotBilledAreNamedInACaveat() {
        String pool = "'components':[{'id':'p'," + H100 + ",'offer':'%s','committed':%d}]";

        assertThat(Caveats.of(Designs.analyse(pool.formatted("reserved-1y", 9))))
                .anyMatch(text -> text.contains("9 committed VMs, but only 4 in all"));
        assertThat(Caveats.of(Designs.analyse(pool.formatted("payg", 2))))
                .anyMatch(text -> text.contains("its offer is not a commitment"));
        assertThat(Caveats.of(Designs.analyse(pool.formatted("reserved-1y", 4))))
                .noneMatch(text -> text.contains("committed"));
    }

    @Test
    void aPoolThatIsAlwaysThereGoesOnDemandUntilTheMonthOfItsFirstWork() {
        Analysis analysis = Designs.analyse("'horizon':'18 months','components':[{'id':'p'," + H100
                + ",'offer':'reserved-1y','committed':3,'lifetime':'always'}],"
                + SERVICE.formatted(",'start':'6.5 months'"));
        Bill bill = analysis.component("p").bill().vmHours();

        assertThat(bill.byMonth().get(5)).isCloseTo(4 * 730 * 98.32, within(0.01));
        assertThat(bill.byMonth().get(6)).isCloseTo(3 * 551_221 / 12.0 + 730 * 98.32, within(0.01));
        assertThat(bill.total().doubleValue()).isCloseTo(3 * 551_221 + (4 * 6 + 12) * 730 * 98.32, within(0.01));
        assertThat(bill.commitment().orElseThrow().doubleValue()).isCloseTo(3 * 551_221, within(0.01));
        assertThat(analysis.commitments("p").utilization(3)).isCloseTo(1, within(1e-9));
        assertThat(analysis.poolLoad("p").paid().value()).isCloseTo(4 * 18 * 730, within(1e-6));
    }

    @Test
    void aCommitmentBeginsWithTheMonthOfTheFirstWorkAndIsOwedOverWholeTerms() {
        Bill bill = vms("'horizon':'2 years','components':[{'id':'p'," + H100 + ",'offer':'reserved-1y'}],"
                + SERVICE.formatted(",'start':'6.5 months'"));

        assertThat(bill.byMonth().subList(0, 6)).containsOnly(0.0);
        assertThat(bill.byMonth().get(6)).isCloseTo(4 * 551_221 / 12.0, within(0.01));
        assertThat(bill.total().doubleValue()).isCloseTo(4 * 551_221 * 1.5, within(0.01));
        assertThat(bill.commitment().orElseThrow().doubleValue()).isCloseTo(4 * 551_221 * 2, within(0.01));
    }

    @Test
    void theLoadAboveTheBaseIsWhatJobsAndServicesHoldTogetherInWholeVms() {
        // In the first hour 1 + 4 + 8 GPUs need two VMs. In the next, 1 + 4 fit in the committed one.
        Analysis analysis = Designs.analyse(
                "'horizon':'1 month'",
                List.of(Designs.pool("p", 4, ",'offer':'reserved-1y','committed':1")),
                List.of(),
                List.of(
                        "{'id':'s','kind':'serving','on':'p','requestsPerSecond':10,'requestsPerSecondPerVm':100,'minReplicas':1}",
                        Designs.training("a", "p", 14.4, ",'gpus':4,'checkpointEvery':'never'"),
                        Designs.training("b", "p", 14.4, ",'gpus':8,'checkpointEvery':'never'")));

        assertThat(analysis.component("p").usage().load().peak()).isEqualTo(2);
        assertThat(analysis.component("p")
                        .bill()
                        .vmHours()
                        .where(line -> line.owed() == null)
                        .total()
                        .doubleValue())
                .isCloseTo(98.32, within(0.01));
    }

    @Test
    void anEnteredDiscountPricesACommitmentThatTheRegionDoesNotList() {
        String pool = "'region':'swedencentral','components':[{'id':'p'," + H100 + ",'offer':'reserved-3y'%s}]";
        Bill bill = vms("'discount':0.1," + pool.formatted(",'threeYearDiscount':'55%','committed':3"));

        assertThat(new RuleCases("price-missing")
                        .raised(Designs.read(pool.formatted("")))
                        .message())
                .contains("\"3-year discount\"");
        assertThat(bill.total().doubleValue()).isCloseTo((3 * 0.45 + 0.9) * 8760 * 127.816, within(0.01));
        assertThat(bill.commitment().orElseThrow().doubleValue())
                .isCloseTo(3 * 0.45 * 3 * 8760 * 127.816, within(0.01));
    }

    @Test
    void aSteadyPoolWithNoCommitmentPriceIsToldToEnterTheDiscount() {
        String design = "'region':'swedencentral','components':[{'id':'p'," + H100 + "%s}]," + SERVICE.formatted("");
        RuleCases rule = new RuleCases("commitment-opportunity");

        assertThat(rule.raised(Designs.read(design.formatted(""))).message()).contains("Enter your quoted discount");
        assertThat(rule.raised(Designs.read(design.formatted(",'oneYearDiscount':0.3")))
                        .fixes())
                .singleElement()
                .satisfies(fix -> assertThat(fix.costChange()).isCloseTo(-0.3 * 4 * 8760 * 127.816, within(1.0)));
    }

    @Test
    void theBestBaseIsTheFixBothForTooLittleAndForTooMuch() {
        String design =
                "'components':[{'id':'p'," + H100 + "%s}]," + SERVICE.formatted(",'minReplicas':1,'averageLoad':0.25");

        assertThat(RuleCases.labels(new RuleCases("commitment-opportunity").raised(Designs.read(design.formatted("")))))
                .containsExactly("Commit 1 of 4 VMs: Reserved, 1 year");
        Design fixed =
                new RuleCases("commitment-unused").fixed(Designs.read(design.formatted(",'offer':'reserved-1y'")));
        assertThat(Analysis.of(Designs.ENGINE.kinds(), fixed)
                        .topology()
                        .pool("p")
                        .committedVms())
                .isEqualTo(1);
        new RuleCases("commitment-opportunity").assertQuiet(fixed);
    }

    @Test
    void theBestBaseIsTheCheapestOfEveryBaseAndTermAnalysedInFull() {
        Random random = new Random(17);
        List<Integer> bases = new ArrayList<>();
        for (int trial = 0; trial < 16; trial++) {
            Analysis analysis = Designs.analyse(generated(random));
            Component pool = analysis.design().component("p");
            PoolKind kind = (PoolKind) analysis.kinds().of(pool);
            double least = wholeCost(analysis);
            for (PoolOffer offer : kind.offers()) {
                for (int vms = 1; vms <= 8 && offer.terms() == Terms.COMMITTED; vms++) {
                    least = Math.min(
                            least,
                            wholeCost(analysis.reanalyse(analysis.design().with(kind.withBase(pool, offer, vms)))));
                }
            }
            Commitments.Base best = analysis.commitments("p").best().orElseThrow();
            assertThat(best.cost()).isCloseTo(least, within(least * 1e-9));
            bases.add(best.vms());
        }
        assertThat(bases).contains(0).anyMatch(vms -> vms > 1 && vms < 8);
    }

    private static String generated(Random random) {
        String size = List.of(
                        "'kind':'azure.vm-pool','size':'Standard_NC40ads_H100_v5'",
                        "'kind':'gcp.vm-pool','size':'a3-highgpu-8g'",
                        "'kind':'gcp.vm-pool','size':'n2-standard-8','oneYearDiscount':0.37")
                .get(random.nextInt(3));
        String service = "{'id':'%s','kind':'serving','on':'p','requestsPerSecond':%d,'requestsPerSecondPerVm':100,"
                + "'minReplicas':1,'averageLoad':0.3,'start':'%d months'}";
        return "'horizon':'%d months','components':[{'id':'p',%s,'count':8}],'workloads':[%s,%s]"
                .formatted(
                        13 + random.nextInt(36),
                        size,
                        service.formatted("a", 20 + random.nextInt(300), random.nextInt(8)),
                        service.formatted("b", 20 + random.nextInt(200), random.nextInt(12)));
    }

    private static double wholeCost(Analysis analysis) {
        Bill bill = analysis.bill();
        return bill.vmHours().isComplete()
                ? bill.total()
                        .subtract(bill.committed().total())
                        .add(bill.commitment().orElseThrow())
                        .doubleValue()
                : Double.POSITIVE_INFINITY;
    }
}
