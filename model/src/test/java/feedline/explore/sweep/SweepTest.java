package feedline.explore.sweep;

import static feedline.optimize.Problems.ENGINE;
import static feedline.optimize.Problems.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import feedline.analysis.Analysis;
import feedline.cloud.google.Google;
import feedline.design.Design;
import feedline.design.value.Property;
import feedline.quantity.BadValue;
import feedline.trial.DesignItem;
import feedline.trial.Variable;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class SweepTest {
    /** Each VM reads 8 × 125 MB/s, and the store gives 10 GB/s. */
    private static final Design FED_BY_TEN = read("""
            'components': [{'id': 'fast', 'kind': 'azure.lustre', 'measuredThroughput': '10 GB/s'},
              {'id': 'gpus', 'kind': 'azure.vm-pool', 'count': 8, 'failureRate': 0, 'startup': '0'}],
            'links': [{'from': 'fast', 'to': 'gpus', 'kind': 'read'}],
            'workloads': [{'id': 'train', 'kind': 'training', 'dataset': '3.6 TB', 'sampleSize': '1 MB', 'epochs': 100,
              'samplesPerSecondPerGpu': 125, 'checkpointEvery': '30 min'}]""");

    private static final DesignItem POOL = new DesignItem(DesignItem.Sort.COMPONENT, "gpus");
    private static final DesignItem STORE = new DesignItem(DesignItem.Sort.COMPONENT, "fast");
    private static final DesignItem WORK = new DesignItem(DesignItem.Sort.WORKLOAD, "train");

    private static Sweep sweep(Design design, DesignItem item, String key, String... ends) {
        Property<?> property = item.variables(ENGINE.kinds(), design).stream()
                .filter(each -> each.key().equals(key))
                .findFirst()
                .orElseThrow();
        return Sweep.of(
                ENGINE.rulebook(),
                Analysis.of(ENGINE.kinds(), design),
                new Variable<>(item, property),
                ends.length == 0 ? null : new Sweep.Range(ends[0], ends[1]),
                () -> false);
    }

    @Test
    void moreVmsHelpUntilTheStoreIsTheBottleneck() {
        Sweep sweep = sweep(FED_BY_TEN, POOL, "count");
        assertThat(sweep.range()).isEqualTo(new Sweep.Range("2", "32"));
        for (Sweep.Point point : sweep.points()) {
            assertThat(point.outcome().hours()).isCloseTo(100 / Math.min(10, point.position()), within(1e-6));
            assertThat(point.edit() == null).isEqualTo(point.position() == 8);
        }
        assertThat(sweep.turns())
                .extracting(Sweep.Turn::words)
                .containsExactly(
                        "From 11, train is waiting on the bandwidth of fast, no longer limited by the compute of gpus");
    }

    @Test
    void aTurnIsNarrowedDownToThreeDigits() {
        // Waiting takes under 2% of the time once the store gives 98% of 8 GB/s.
        Sweep sweep = sweep(FED_BY_TEN, STORE, "measuredThroughput", "500 MB/s", "20 GB/s");
        assertThat(sweep.unit()).isEqualTo("GB/s");
        assertThat(sweep.points().get(0).position()).isEqualTo(0.5);
        assertThat(sweep.turns())
                .singleElement()
                .satisfies(turn -> assertThat(turn.from().position()).isBetween(7.84, 7.85));
    }

    @Test
    void aPointsEditGivesTheFiguresThatItShows() {
        for (Sweep sweep : List.of(
                sweep(FED_BY_TEN, WORK, "samplesPerSecondPerGpu"),
                sweep(FED_BY_TEN, WORK, "checkpointEvery", "5 min", "4 h"),
                sweep(FED_BY_TEN, POOL, "size"),
                sweep(FED_BY_TEN, DesignItem.DESIGN, "discount"))) {
            assertThat(sweep.points())
                    .hasSizeGreaterThan(8)
                    .filteredOn(point -> point.edit() != null)
                    .allSatisfy(point -> assertThat(
                                    Analysis.of(ENGINE.kinds(), point.edit().apply(FED_BY_TEN))
                                            .bill()
                                            .total()
                                            .doubleValue())
                            .isEqualTo(point.outcome().cost()));
        }
    }

    @Test
    void anotherSizeKeepsTheRateWithItsGpuAndSaysSo() {
        assertThat(sweep(FED_BY_TEN, POOL, "size").points())
                .filteredOn(point -> point.label().equals("ND96amsr A100 v4"))
                .singleElement()
                .satisfies(point -> {
                    assertThat(point.remark()).isEqualTo("at a scaled rate");
                    // An A100 does 0.51 of what an H100 does, so the 12.5 hours of computing nearly double.
                    assertThat(point.outcome().hours()).isCloseTo(12.5 / 0.51, within(0.2));
                });
    }

    @Test
    void regionsWithNoPriceComeLastAndOffersShowWhatTheyCommit() {
        List<Sweep.Point> regions =
                sweep(FED_BY_TEN, DesignItem.DESIGN, "region").points();
        assertThat(regions.get(0).label()).isEqualTo("East US 2");
        assertThat(regions).extracting(point -> !point.isPriced()).isSorted().contains(true);
        assertThat(sweep(FED_BY_TEN, POOL, "offer").points())
                .filteredOn(point -> point.label().equals("Reserved, 3 years"))
                .singleElement()
                .satisfies(point -> assertThat(point.remark()).startsWith("commits $"));
    }

    @Test
    void aGoogleDesignIsTriedOnlyOnGoogleCloud() {
        Design design = read("""
                'region': 'us-central1', 'components': [{'id': 'gpus', 'kind': 'gcp.vm-pool'}],
                'workloads': [{'id': 'train', 'kind': 'training'}]""");
        for (Sweep sweep : List.of(
                sweep(design, DesignItem.DESIGN, "region"),
                sweep(design, POOL, "region"),
                sweep(design, POOL, "size"))) {
            assertThat(sweep.points()).hasSizeGreaterThan(2).allSatisfy(point -> {
                assertThat(point.outcome()
                                .analysis()
                                .topology()
                                .pool("gpus")
                                .size()
                                .cloud())
                        .isEqualTo(Google.CLOUD);
                assertThat(point.label()).doesNotContain("East US");
            });
        }
    }

    @Test
    void aRangeThatCannotBeUsedIsRefusedWithTheReason() {
        assertThatThrownBy(() -> sweep(FED_BY_TEN, STORE, "measuredOpensPerSecond"))
                .isInstanceOf(BadValue.class)
                .hasMessageContaining("Enter the first and last");
        assertThatThrownBy(() -> sweep(FED_BY_TEN, POOL, "count", "0", "4"))
                .isInstanceOf(BadValue.class)
                .hasMessageContaining("0 is not a whole number");
        assertThatThrownBy(() -> sweep(FED_BY_TEN, POOL, "count", "4", "4"))
                .isInstanceOf(BadValue.class)
                .hasMessageContaining("the same");
        assertThatThrownBy(() -> sweep(FED_BY_TEN, WORK, "checkpointEvery", "100 steps", "1 h"))
                .isInstanceOf(BadValue.class)
                .hasMessageContaining("two ends of one range");
    }

    @Test
    void everyPropertyThatIsOfferedCanBeSweptOrAsksForARange() {
        for (DesignItem item : DesignItem.allIn(ENGINE.kinds(), FED_BY_TEN)) {
            for (Property<?> property : item.variables(ENGINE.kinds(), FED_BY_TEN)) {
                try {
                    assertThat(sweep(FED_BY_TEN, item, property.key()).points())
                            .as(property.key())
                            .hasSizeGreaterThan(1);
                } catch (BadValue refused) {
                    assertThat(refused.reason()).contains("Enter the first and last");
                }
            }
        }
    }
}
