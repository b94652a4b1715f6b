package feedline.explore.sweep;

import static feedline.optimize.Problems.ENGINE;
import static feedline.optimize.Problems.read;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.design.Workload;
import feedline.design.value.Property;
import feedline.kind.demand.UsersKind;
import feedline.kind.pool.PoolProperties;
import feedline.quantity.Figure;
import feedline.trial.DesignItem;
import feedline.trial.Variable;
import java.util.Comparator;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** What if, for work that has no finish. */
class DemandSweepTest {
    /** 8,640 people at 100 requests a day ask 10 a second. */
    private static final String SERVED = """
  'components': [{'id': 'staff', 'kind': 'users', 'people': 8640, 'requestsPerDay': 100, 'pattern': '%s'},
      {'id': 'api', 'kind': 'azure.hosted-model'},
      {'id': 'gpus', 'kind': 'azure.vm-pool', 'size': 'Standard_NC40ads_H100_v5', 'count': 10}],
  'links': [{'from': 'staff', 'to': 'gpus', 'kind': 'request'} %s],
  'workloads': [{'id': 'chat', 'kind': 'serving', 'requestsPerSecondPerVm': 2, 'minReplicas': 1}]""";

    /** One VM reads 4 GB/s, so the store feeds two. */
    private static final Design ENDLESS = read("""
  'components': [{'id': 'lake', 'kind': 'azure.blob', 'measuredThroughput': '8 GB/s'},
      {'id': 'gpus', 'kind': 'azure.vm-pool', 'size': 'Standard_ND96isr_H100_v5', 'count': 8, 'failureRate': 0}],
  'links': [{'from': 'lake', 'to': 'gpus', 'kind': 'read'}],
  'workloads': [{'id': 'train', 'kind': 'training', 'continuous': true, 'sampleSize': '1 MB', 'samplesPerSecondPerGpu': 500}]""");

    private static Sweep sweep(Design design, DesignItem.Sort sort, String id, Property<?> property) {
        return Sweep.of(
                ENGINE.rulebook(),
                Analysis.of(ENGINE.kinds(), design),
                new Variable<>(new DesignItem(sort, id), property),
                null,
                () -> false);
    }

    private static List<Alternative> rows(Design design) {
        return Alternatives.of(ENGINE.rulebook(), Analysis.of(ENGINE.kinds(), design), "gpus", () -> false)
                .rows();
    }

    @Test
    void morePeopleOverloadAPoolThatHasNoOverflow() {
        List<Sweep.Point> points = sweep(
                        read(SERVED.formatted("constant", "")), DesignItem.Sort.COMPONENT, "staff", UsersKind.PEOPLE)
                .points();
        assertThat(points).hasSizeGreaterThan(8).allSatisfy(point -> {
            boolean copes = point.position() < 2 * 8640;
            assertThat(point.fault().isEmpty()).as(point.label()).isEqualTo(copes);
            assertThat(point.measures()).hasSize(copes ? 1 : 0);
        });
    }

    @Test
    void fewerVmsOverflowMore() {
        Design design = read(SERVED.formatted("constant", ", {'from': 'gpus', 'to': 'api', 'kind': 'overflow'}"));
        List<Double> shares = sweep(design, DesignItem.Sort.COMPONENT, "gpus", PoolProperties.COUNT).points().stream()
                .flatMap(point -> point.measures().stream())
                .filter(figure -> figure.id().equals("overflow"))
                .map(Figure::value)
                .toList();
        assertThat(shares).isSortedAccordingTo(Comparator.reverseOrder()).endsWith(0.0);
        assertThat(shares.get(0)).isBetween(0.4, 0.7);
    }

    @Test
    void thePoolTableOffersTheBestBase() {
        List<Alternative> rows = rows(
                read(SERVED.formatted("chat", "").replace("NC40ads", "ND96isr").replace("PerVm': 2", "PerVm': 3")));
        Alternative cheapest = rows.stream()
                .filter(row ->
                        row.group() == Alternative.Group.OFFER && row.label().startsWith("Reserved, 1 year"))
                .findFirst()
                .orElseThrow();
        assertThat(cheapest.label()).endsWith(" of 10 VMs");
        assertThat(cheapest.total().value()).isLessThan(rows.get(0).total().value());
    }

    @Test
    void aContinuousJobNeedsTheVmsThatGetAsMuchDone() {
        assertThat(rows(ENDLESS))
                .extracting(Alternative::label)
                .contains("2 VMs, the fewest that meet the requirements");
    }

    @Test
    void aSweepOfAJobsGpusStartsFromThoseThatItHasAndSaysWhatTheSameWorkCosts() {
        Sweep sweep = sweep(
                ENDLESS.with(ENDLESS.component("gpus").with(PoolProperties.COUNT, 2.0)),
                DesignItem.Sort.WORKLOAD,
                "train",
                Workload.GPUS);
        Sweep.Point half = sweep.points().stream()
                .filter(point -> point.position() == 8)
                .findFirst()
                .orElseThrow();
        assertThat(half.remark()).contains("for the same work", "50% less throughput");
        assertThat(half.measures().get(0).value()).isCloseTo(4e9, Offset.offset(1e3));
    }
}
