package feedline.analysis.sharing;

import feedline.quantity.Rounding;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * GPUs that small services share.
 *
 * @param shares each service's share of its GPU; those on one GPU add up to 1
 */
record SharedGpus(int count, List<Double> shares) {

    /** On as few GPUs as hold them, or spread over the spare ones if those are more. A need of 0 is left out. */
    static SharedGpus packing(double[] needs, int spare) {
        SharedGpus tight = packed(needs, 0);
        SharedGpus spread = spare > tight.count ? packed(needs, Math.min(spare, needs.length)) : tight;
        return spread.count <= spare ? spread : tight;
    }

    /** Largest first: on a GPU of its own while any is free, and then on the first with room. */
    private static SharedGpus packed(double[] needs, int free) {
        double[] used = new double[needs.length];
        int[] places = new int[needs.length];
        int count = 0;
        List<Integer> largestFirst = IntStream.range(0, needs.length)
                .filter(index -> needs[index] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -needs[index]))
                .toList();
        for (int index : largestFirst) {
            int gpu = count < free ? count : 0;
            while (used[gpu] + needs[index] > 1 + Rounding.TOLERANCE) {
                gpu++;
            }
            used[gpu] += needs[index];
            places[index] = gpu;
            count = Math.max(count, gpu + 1);
        }
        return new SharedGpus(
                count,
                IntStream.range(0, needs.length)
                        .mapToObj(index -> needs[index] > 0 ? needs[index] / used[places[index]] : 0)
                        .toList());
    }
}
