package feedline.benchmarks;

import java.util.Locale;
import java.util.stream.Stream;

/** Prints how the times grow from 20 to 200 and 2,000 components. The arguments name the measures. */
public final class ScalingTable {
    private ScalingTable() {}

    public static void main(String[] measures) {
        System.out.println(
                "| Measure | 20, ms | 200, ms | 2,000, ms | 200 ÷ 20 | 2,000 ÷ 200 |\n|---|--:|--:|--:|--:|--:|");
        for (String measure : measures) {
            double[] millis = Stream.of("20", "200", "2000")
                    .mapToDouble(size -> new Jmh(ScalingBenchmark.class, measure, "components", size).warm())
                    .toArray();
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %,.1f | %,.1f | %,.0f | %.1f | %.1f |%n",
                    measure,
                    millis[0],
                    millis[1],
                    millis[2],
                    millis[1] / millis[0],
                    millis[2] / millis[1]);
        }
    }
}
