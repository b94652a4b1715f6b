package feedline.importer.measure.vllm;

import com.fasterxml.jackson.databind.JsonNode;
import feedline.design.MeasuredIn;
import feedline.importer.measure.ResultFiles;
import feedline.quantity.BadValue;
import feedline.quantity.Format;
import feedline.workload.MeasuredService;
import java.time.LocalDate;

/**
 * One run of the benchmark.
 *
 * @param model empty if the file does not name it
 * @param open the requests that were open at a time, over all replicas
 * @param paced whether requests were sent at a set rate, so that the throughput is the load and not the capacity
 */
record VllmRun(
        MeasuredIn source,
        String model,
        double tokensPerSecond,
        double inputTokens,
        double outputTokens,
        double open,
        boolean paced,
        double failed) {
    /** Past this share, the requests that were answered no longer stand for the load. */
    private static final double MOST_FAILED = 0.1;

    private static final double MOST_TOKENS = 1e8;

    static VllmRun of(JsonNode entry, String file, LocalDate changed) {
        double completed = ResultFiles.required(entry, "completed");
        double sent = Math.max(
                ResultFiles.number(entry, "num_prompts").orElse(0),
                completed + ResultFiles.number(entry, "failed").orElse(0));
        if (completed == 0 || sent - completed > MOST_FAILED * sent) {
            throw new BadValue("only " + Format.number(completed) + " of its " + Format.count(sent, "request")
                    + " succeeded; run the benchmark again");
        }
        double output = ResultFiles.required(entry, "total_output_tokens");
        double rate = ResultFiles.required(entry, "output_throughput");
        if (output == 0 || rate == 0) {
            throw new BadValue("it made no output tokens");
        }
        double seconds = ResultFiles.number(entry, "duration").orElse(output / rate);
        if (Math.abs(rate * seconds / output - 1) > 0.05) {
            throw new BadValue(
                    "\"output_throughput\" is not its output tokens over its duration; the file may have been edited");
        }
        double answer = output / completed;
        double prompt = ResultFiles.required(entry, "total_input_tokens") / completed;
        if (Math.max(prompt, answer) > MOST_TOKENS || completed > MOST_TOKENS) {
            throw new BadValue("its counts of requests and tokens are too large to be real");
        }
        boolean paced = Double.isFinite(entry.path("request_rate").asDouble(Double.POSITIVE_INFINITY));
        return new VllmRun(
                new MeasuredIn(
                        file, ResultFiles.dayIn(entry.path("date").asText("")).orElse(changed)),
                entry.path("model_id").asText(""),
                rate,
                Math.max(1, Math.rint(prompt)),
                Math.max(1, Math.rint(answer)),
                open(entry, paced, completed, rate / answer, answer),
                paced,
                sent - completed);
    }

    /** {@code max_concurrent_requests} counts all that touched one second, so it is no limit and is not used. */
    private static double open(
            JsonNode entry, boolean paced, double completed, double requestsPerSecond, double answer) {
        double limit = ResultFiles.number(entry, "max_concurrency").stream()
                .filter(most -> most > 0)
                .findFirst()
                .orElse(completed);
        if (!paced) {
            return Math.min(limit, completed);
        }
        // Little's law: the requests that are open are their rate times the time that each takes.
        double millis = ResultFiles.required(entry, "mean_ttft_ms")
                + (answer > 1 ? (answer - 1) * ResultFiles.required(entry, "mean_tpot_ms") : 0);
        if (millis == 0) {
            throw new BadValue(
                    "it was run at a set request rate, and gives no latency from which to derive the server's throughput");
        }
        return Math.min(limit, requestsPerSecond * millis / 1000);
    }

    /** How unlike a service's own lengths and load it is. */
    double distanceFrom(MeasuredService designed) {
        double load = designed.openRequests() > 0 ? Math.abs(Math.log(open / designed.openRequests())) : 1 / (1 + open);
        return Math.abs(Math.log(inputTokens / designed.inputTokens()))
                + Math.abs(Math.log(outputTokens / designed.outputTokens()))
                + load;
    }

    String words() {
        return Format.number(tokensPerSecond) + " tokens a second, with " + Format.count(open, "request") + " open of "
                + Format.number(inputTokens) + " tokens in and " + Format.number(outputTokens) + " out";
    }
}
