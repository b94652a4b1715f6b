package feedline.llm.serving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.llm.Accelerators;
import feedline.llm.Cluster;
import feedline.llm.Constants;
import feedline.llm.ModelPresets;
import feedline.llm.Precision;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The 95th percentiles against discrete-event simulations, which share only the time of each step with the formulas. */
@Tag("slow")
class TailLatencyTest {
    private static final double[] LOADS = {0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9};
    private static final int REQUESTS = 150_000;

    @ParameterizedTest
    @CsvSource({"1,1", "1,0.2", "2,1", "3,1", "4,1", "10,1", "40,1", "200,1"})
    void requestsThatTakeEquallyLong(int places, double shareSpentServing) {
        SoftAssertions softly = new SoftAssertions();
        for (double load : LOADS) {
            Random random = new Random(1);
            double[] freeAt = new double[places];
            double[] replies = new double[REQUESTS];
            double now = 0;
            // Each request holds a place for a second, so the places fall free in turn.
            for (int request = 0; request < REQUESTS; request++) {
                now += random.nextExponential() / (load * places);
                double start = Math.max(now, freeAt[request % places]);
                freeAt[request % places] = start + 1;
                replies[request] = start - now + shareSpentServing;
            }
            softly.assertThat(shareSpentServing + Queueing.tailWaitSeconds(load * places, places, places))
                    .as("at %s", load)
                    .isCloseTo(percentile(replies), withinPercentage(15));
        }
        softly.assertAll();
    }

    @ParameterizedTest
    @CsvSource({
        "Llama 3.1 8B,1,1000,500",
        "Llama 3.1 8B,1,4000,100",
        "Llama 3.1 8B,1,200,200",
        "Llama 3.1 70B,4,2000,400",
        "Llama 3.1 70B,2,1000,500",
        "Llama 3.1 8B,1,30000,300",
        "Llama 3.1 8B,1,500,1"
    })
    void aLanguageModelWithContinuousBatching(String model, int gpus, int input, int output) {
        ServingJob job = new ServingJob(
                ModelPresets.find(model).orElseThrow(),
                Precision.BF16,
                Precision.BF16,
                ServingEngine.VLLM,
                OptionalInt.of(gpus),
                OptionalInt.of(1),
                input,
                output,
                0,
                new ServingLoad.Arrivals(0));
        Cluster cluster = new Cluster(Accelerators.find("H100 SXM").orElseThrow(), 8, 1, 1e10, false);
        Replica replica = new Replica(job, cluster, ReplicaMemory.choose(job, cluster), Constants.shipped(), 1);
        double capacity = ServingModel.estimate(job, cluster).capacity().value();
        SoftAssertions softly = new SoftAssertions();
        for (double load : LOADS) {
            ServingEstimate estimate =
                    ServingModel.estimate(job.withLoad(new ServingLoad.Arrivals(load * capacity)), cluster);
            assertThat(estimate.firstTokenTail().value())
                    .isGreaterThanOrEqualTo(estimate.firstToken().value());
            softly.assertThat(estimate.firstTokenTail().value())
                    .as("at %s", load)
                    .isCloseTo(percentile(firstTokens(replica, load * capacity)), withinPercentage(15));
        }
        softly.assertAll();
    }

    /** An engine that reads a waiting prompt whenever the batch has room, and otherwise makes a token for each request. */
    private static double[] firstTokens(Replica replica, double arrivals) {
        int places = (int) replica.memory().largestBatch();
        double[] passSeconds = IntStream.rangeClosed(0, places)
                .mapToDouble(replica::decodeSeconds)
                .toArray();
        double prefill = replica.prefillSeconds();
        Random random = new Random(1);
        double[] times = new double[REQUESTS];
        long[] lastPass = new long[REQUESTS];
        double now = 0;
        double arrival = 0;
        long passes = 0;
        int finished = 0;
        for (int started = 0; started < REQUESTS; ) {
            if (arrival <= now && started - finished < places) {
                now += prefill;
                times[started] = now - arrival;
                lastPass[started++] = passes + (long) replica.job().outputTokens();
                arrival += random.nextExponential() / arrivals;
            } else if (started == finished) {
                now = arrival;
            } else {
                now += passSeconds[started - finished];
                passes++;
                while (finished < started && lastPass[finished] == passes) {
                    finished++;
                }
            }
        }
        return times;
    }

    private static double percentile(double[] times) {
        Arrays.sort(times);
        return times[(int) (0.95 * times.length)];
    }
}
