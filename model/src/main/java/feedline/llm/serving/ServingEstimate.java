package feedline.llm.serving;

import feedline.quantity.Figure;
import java.util.List;

/**
 * How a pool serves its load. Rates are the whole pool's, times are means, and memory is one replica's.
 *
 * @param firstToken seconds; when arrivals exceed the capacity, the growing backlog comes on top
 * @param firstTokenTail the same at the 95th percentile
 * @param requestsPerSecond those answered, which is fewer than those offered under overload
 * @param capacity the most requests a second that the pool can answer, however slow each answer then is
 * @param places how many requests the replicas can run at once
 * @param overloaded requests arrive faster than the capacity, or more are open than there are places
 * @param memoryNeeded the weights, and the cache for the requests that run at once
 * @param fits the weights and one request do; if not, the figures are for one request at a time
 * @param caveats what the reader should know about this estimate in particular
 */
public record ServingEstimate(
        Figure outputTokensPerSecond,
        Figure firstToken,
        Figure firstTokenTail,
        Figure betweenTokens,
        double requestsPerSecond,
        Figure capacity,
        Figure places,
        boolean overloaded,
        Figure memoryNeeded,
        Figure memoryUsable,
        boolean fits,
        int tensorParallel,
        int replicas,

        List<String> caveats) {}
