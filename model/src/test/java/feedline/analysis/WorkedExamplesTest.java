package feedline.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import feedline.analysis.cost.Bill;
import feedline.analysis.cost.CostLine;
import feedline.analysis.cost.Months;
import feedline.analysis.cost.Pricing;
import feedline.catalog.Catalog;
import feedline.catalog.Price;
import feedline.catalog.PriceKey;
import feedline.catalog.Source;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Values;
import feedline.kind.Charge;
import feedline.kind.Slice;
import feedline.quantity.Currency;
import feedline.quantity.Span;
import feedline.quantity.Tally;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Published bills, from their quantities and unit prices. {@link BillTest} has those that a whole design can state. */
class WorkedExamplesTest {
    private static final double DAY = 730.0 / 30;

    /** A month's lines for a quantity. The price is its amount, then each further band's start and amount. */
    private static List<CostLine> buy(Tally quantity, String... price) {
        List<Price.Band> bands = new ArrayList<>();
        for (int index = 0; index < price.length; index += 2) {
            bands.add(
                    new Price.Band(new BigDecimal(index == 0 ? "0" : price[index - 1]), new BigDecimal(price[index])));
        }
        Catalog catalog = Catalog.bundled()
                .withPrices(Map.of(
                        new PriceKey("example", "eastus2"), new Price(bands, new Source("", ""), Price.Basis.LISTED)));
        return new Pricing(catalog, Design.EMPTY, new Months(730))
                .linesOf(
                        new Component("it", "azure.blob", Values.NONE),
                        List.of(Charge.of(
                                "meter",
                                "Example",
                                "example",
                                quantity,
                                "units",
                                List.of(new Slice(new Span(0, 730), 1)))));
    }

    private static List<CostLine> buy(double quantity, String... price) {
        return buy(Tally.of(quantity, "units"), price);
    }

    private static List<CostLine> pool(double tib, double hours, String price) {
        return buy(Tally.of(tib, "TiB").times(1024, "GiB").times(hours, "hours"), price);
    }

    private static BigDecimal total(List<List<CostLine>> charges) {
        return new Bill(charges.stream().flatMap(List::stream).toList(), new Months(730), Currency.USD, BigDecimal.ZERO)
                .total();
    }

    private static String cents(List<List<CostLine>> charges) {
        return Currency.USD.cents(total(charges));
    }

    /** Microsoft Learn, "Cost model for Azure NetApp Files". Rounded lines would give 2,238.34. */
    @Test
    void aResizedPoolSumsUnroundedLines() {
        assertThat(cents(List.of(pool(10, 24, "0.000403"), pool(24, 96, "0.000403"), pool(6, 480, "0.000403"))))
                .isEqualTo("$2,238.33");
    }

    /** The same article. */
    @Test
    void aPoolThatChangesItsServiceLevel() {
        assertThat(cents(List.of(
                        pool(24, 384, "0.000202"),
                        pool(24, 120, "0.000403"),
                        pool(24, 168, "0.000538"),
                        pool(24, 48, "0.000202"))))
                .isEqualTo("$5,554.37");
    }

    /** Microsoft Learn, "Azure NetApp Files storage with cool access". Its year sums rounded months. */
    @Test
    void coolAccess() {
        String hot = "0.000202";
        String cool = "0.000082";
        List<List<CostLine>> first = List.of(
                pool(1, 730, hot),
                pool(4, 7 * DAY, hot),
                pool(1, 23 * DAY, hot),
                pool(3, 23 * DAY, cool),
                buy(3072, "0.02"),
                buy(614.4, "0.02"));
        List<List<CostLine>> later =
                List.of(pool(1, 730, hot), pool(1, 730, hot), pool(3, 730, cool), buy(614.4, "0.02"));

        assertThat(cents(first)).isEqualTo("$622.41");
        assertThat(cents(later)).isEqualTo("$498.18");
        assertThat(total(first).doubleValue() + 11 * total(later).doubleValue()).isCloseTo(6102.39, within(12 * 0.005));
        assertThat(cents(List.of(pool(5, 12 * 730, hot)))).isEqualTo("$9,059.94");
    }

    /** Microsoft Learn, "Cross-region replication of Azure NetApp Files volumes". */
    @Test
    void replication() {
        assertThat(cents(List.of(buy(500, "0.12"), buy(Tally.of(0.5, "GiB").times(720, "hours"), "0.12"))))
                .isEqualTo("$103.20");
        assertThat(cents(List.of(buy(348, "0.12"), buy(11, "0.12"), buy(0.8, "0.12"))))
                .isEqualTo("$43.18");
    }

    /** An export of the Azure Pricing Calculator, in princeps911/VM-Cost-Comparison. */
    @Test
    void vmsBlobAndEgress() {
        List<List<CostLine>> vms =
                List.of(buy(Tally.of(2, "VMs").times(730, "hours"), "0.086"), buy(2, "2.40"), buy(5, "0", "5", "0.05"));
        List<List<CostLine>> blob =
                List.of(buy(100, "0.0208"), buy(1, "0.05"), buy(1, "0.05"), buy(10, "0.004"), buy(1, "0.004"));
        List<List<CostLine>> egress = List.of(buy(500, "0", "100", "0.08"));

        assertThat(total(vms)).isEqualByComparingTo("130.36");
        assertThat(total(blob)).isEqualByComparingTo("2.224");
        assertThat(total(egress)).isEqualByComparingTo("32");
        assertThat(total(Stream.of(vms, blob, egress).flatMap(List::stream).toList()))
                .isEqualByComparingTo("164.584");
    }

    /** An export of the calculator, in JNR4ALL/cloud-cost-estimation-project. */
    @Test
    void aVmWithTransferBetweenRegions() {
        assertThat(cents(List.of(buy(730, "0.079"), buy(1, "9.60"), buy(200, "0", "5", "0.05"))))
                .isEqualTo("$77.02");
    }

    /** Infracost's expected outputs for a cluster, a private endpoint, a NAT gateway and a backup vault. */
    @ParameterizedTest
    @CsvSource({
        "730,0.10,$73.00",
        "2190,0.146,$319.74",
        "3,19.71,$59.13",
        "730,0.01,$7.30",
        "730,0.045,$32.85",
        "10,0.045,$0.45",
        "730,0.005,$3.65",
        "1128,0.0569,$64.18",
        "400,0.0569,$22.76"
    })
    void flatLines(double quantity, String price, String amount) {
        assertThat(cents(List.of(buy(quantity, price)))).isEqualTo(amount);
    }

    /** Infracost's private endpoint. */
    @Test
    void graduatedDataGoesBandByBand() {
        List<CostLine> lines = buy(5_120_000, "0.01", "1000000", "0.006", "5000000", "0.004");

        assertThat(lines)
                .extracting(line -> Currency.USD.cents(line.net().orElseThrow()))
                .containsExactly("$10,000.00", "$24,000.00", "$480.00");
        assertThat(lines).extracting(line -> line.band().index()).containsExactly(0, 1, 2);
    }

    /** chrislittle/azure-pricing-skill. Rounded bands would give 1,732.49. */
    @Test
    void graduatedEgressSumsUnroundedBands() {
        assertThat(cents(List.of(buy(20_480, "0", "100", "0.087", "10335", "0.083"))))
                .isEqualTo("$1,732.48");
    }
}
