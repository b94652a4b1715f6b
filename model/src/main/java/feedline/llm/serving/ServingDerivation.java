package feedline.llm.serving;

import static feedline.llm.DerivationText.count;
import static feedline.llm.DerivationText.gigabytes;
import static feedline.llm.DerivationText.number;
import static feedline.llm.DerivationText.percent;
import static feedline.llm.SharedDerivations.inGigabytes;
import static feedline.llm.SharedDerivations.seconds;

import feedline.llm.Accelerator;
import feedline.llm.Cluster;
import feedline.llm.Constant;
import feedline.llm.Constants;
import feedline.llm.EstimateCaveats;
import feedline.llm.LanguageModel;
import feedline.llm.Precision;
import feedline.llm.RunClass;
import feedline.llm.SharedDerivations;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a serving estimate into figures. Wording their derivations is slow, so it waits until they are shown. */
final class ServingDerivation {
    private final ServingPool pool;
    private final OperatingPoint point;
    private final Replica replica;
    private final ReplicaMemory memory;
    private final ServingJob job;
    private final @Nullable RunClass runClass;

    ServingDerivation(ServingPool pool, @Nullable RunClass runClass) {
        this.runClass = runClass;
        this.pool = pool;
        this.point = pool.point();
        this.replica = point.replica();
        this.memory = replica.memory();
        this.job = replica.job();
    }

    Figure output() {
        Figure output = Figure.solvedLater(
                "Output tokens a second",
                pool.pace().outputTokensPerSecond(),
                Dimension.PER_SECOND,
                number(pool.requestsPerSecond()) + " requests answered a second, of "
                        + count(job.outputTokens(), "token") + " each.",
                () -> List.of(replicas(), batch(), betweenTokens()));
        if (!(job.load() instanceof ServingLoad.Arrivals arrivals)) {
            return rangedRate(output);
        }
        // Only the capacity is uncertain: a pool cannot answer more than it is asked.
        Figure.Range capacity = capacity().range();
        return capacity == null
                ? output
                : output.between(
                        Math.min(arrivals.requestsPerSecond(), capacity.low()) * job.outputTokens(),
                        Math.min(arrivals.requestsPerSecond(), capacity.high()) * job.outputTokens());
    }

    Figure capacity() {
        Figure capacity = Figure.solvedLater(
                "Most requests a second",
                pool.capacityRequestsPerSecond(),
                Dimension.PER_SECOND,
                "With every replica running its largest batch, at which answers are slowest.",
                () -> List.of(places(), prompt()));
        return rangedRate(capacity);
    }

    Figure places() {

        Figure each = Figure.solved(
                "Largest batch",
                memory.largestBatch(),
                Dimension.NUMBER,
                memory.cacheLimitsBatch()
                        ? "The memory left by the weights, at " + gigabytes(memory.cacheBytesPerRequest())
                                + " of cache a request."
                        : "An engine is assumed to run no more at once.");
        return Figure.product("Requests that can run at once", Dimension.NUMBER, replicas(), each);
    }

    Figure firstToken() {
        return ranged(
                Figure.sumLater(
                        "Time to first token", point.firstTokenSeconds(), Dimension.SECONDS, this::firstTokenParts),
                Constant.FIRST_TOKEN_LOW,
                Constant.FIRST_TOKEN_HIGH);
    }

    private List<Figure> firstTokenParts() {
        return List.of(
                seconds("Waiting in the queue", point.queueSeconds(), "Until the batch has room."),
                seconds(
                        "Prompts ahead of it",
                        point.promptsAhead() * replica.prefillSeconds(),
                        "Prompts are read one after another, and on average "
                                + number(Math.rint(point.promptsAhead() * 10) / 10) + " come first."),
                prompt(),
                pass());
    }

    Figure firstTokenTail(Figure mean) {
        return ranged(
                seconds(
                        "Time to first token at the 95th percentile",
                        Math.max(mean.value(), point.firstTokenTailSeconds()),
                        "With the longer waits in the queue and for the prompts ahead. Every prompt is assumed to be of average length.",
                        mean),
                Constant.FIRST_TOKEN_LOW,
                Constant.FIRST_TOKEN_HIGH);
    }

    Figure betweenTokens() {
        Figure pauses = seconds(
                "Pauses for other prompts",
                point.pauseSeconds(),
                "The prompts that are read during an answer, spread over its tokens.");
        return ranged(
                Figure.sumLater(
                        "Time between tokens",
                        point.betweenTokensSeconds(),
                        Dimension.SECONDS,
                        () -> List.of(pass(), pauses)),
                Constant.BETWEEN_TOKENS_LOW,
                Constant.BETWEEN_TOKENS_HIGH);
    }

    Figure memory() {
        double bytes = memory.weightBytes() + point.batch() * memory.cacheBytesPerRequest();
        return inGigabytes(Figure.sumLater("Memory a replica needs", bytes, Dimension.BYTES, this::memoryParts));
    }

    private List<Figure> memoryParts() {
        Figure weights = Figure.solved("Weights", memory.weightBytes(), Dimension.BYTES, weightFormat());
        Figure cache = Figure.solved(
                "KV cache",
                point.batch() * memory.cacheBytesPerRequest(),
                Dimension.BYTES,
                gigabytes(memory.cacheBytesPerRequest()) + " for each running request, in "
                        + job.kvPrecision().label() + "." + cacheLayout(),
                batch());
        return List.of(inGigabytes(weights), inGigabytes(cache));
    }

    List<String> caveats() {
        Cluster cluster = replica.cluster();
        List<String> caveats = EstimateCaveats.about(cluster.accelerator());
        if (cluster.accelerator().servingArithmetic(job.precision()) != job.precision()) {
            caveats.add("On " + cluster.accelerator().name() + ", "
                    + job.precision().label()
                    + " weights save memory and reading, but are assumed to be multiplied in 16 bits.");
        }
        if (job.precision() != Precision.BF16 && job.model().vocabulary() == 0) {
            caveats.add("The model's vocabulary is not given, so its embeddings, which stay in 16 bits, are counted in "
                    + job.precision().label() + ".");
        }
        if (job.model().linearLayers() > 0) {
            caveats.add(
                    "No published measurement covers linear or state-space layers, and the size of their state is assumed.");
        }
        if (job.cachedShare() > 0) {
            caveats.add(
                    "No published measurement covers a cached share. It shortens reading a prompt, and saves no memory here.");
        }
        if (job.tensorParallel().orElse(0) > replica.gpus()) {
            caveats.add("The pool has only " + count(cluster.gpus(), "GPU") + ", so a replica is cut down to that.");
        }
        job.model()
                .layoutRefusal(replica.gpus())
                .ifPresent(reason -> caveats.add(
                        "The engine would refuse this layout: " + reason + ". The figures are as if it ran."));
        if (job.replicas().orElse(0) > pool.replicas()) {
            caveats.add("The pool has room for only " + count(pool.replicas(), "replica") + ".");
        }
        if (!memory.fits()) {
            caveats.add("The model does not fit. The figures are for one request at a time, as if it did.");
        }
        boolean overPcie = replica.gpus() > 1 && cluster.accelerator().link() == Accelerator.Link.PCIE;
        if (overPcie || cluster.crossesNetwork(replica.gpus())) {
            caveats.add(
                    "No published measurement covers a replica split over " + cluster.pathName(replica.gpus()) + ".");
        }
        if (cluster.accelerator().vendor() == Accelerator.Vendor.GOOGLE) {
            caveats.add("No published measurement covers serving on TPUs.");
        }
        if (job.engine() == ServingEngine.OTHER) {
            caveats.add("This engine is assumed to be as fast as vLLM.");
        }
        return List.copyOf(caveats);
    }

    private Figure replicas() {
        String layout = memory.fits()
                ? "The fewest that suit the model's heads, hold the weights and leave room for the cache."
                : "The most that suit the model's heads and can work together here, and still too few.";
        String entered = "As entered, within the pool's size.";
        return Figure.solved(
                "Replicas",
                pool.replicas(),
                Dimension.NUMBER,
                job.replicas().isPresent()
                        ? "The running replicas: as entered, or as the load and the service's part of the pool allow."
                        : "As many as the pool holds.",
                Figure.solved(
                        "GPUs in a replica",
                        replica.gpus(),
                        Dimension.NUMBER,
                        job.tensorParallel().isPresent() ? entered : layout));
    }

    private Figure batch() {
        return Figure.solved(
                "Requests running at once",
                point.batch(),
                Dimension.NUMBER,
                "One replica's share of the load, from 1 to its largest batch of " + number(memory.largestBatch())
                        + ".");
    }

    private Figure prompt() {
        return seconds(
                "Reading a prompt",
                replica.prefillSeconds(),
                count(job.inputTokens() * (1 - job.cachedShare()), "token")
                        + " through the model, bound by arithmetic in "
                        + memory.accelerator()
                                .servingArithmetic(job.precision())
                                .label() + "."
                        + (job.cachedShare() > 0
                                ? " The other " + percent(job.cachedShare()) + " of the prompt is cached."
                                : "")
                        + slowdown(),
                SharedDerivations.parameters(job.model()));
    }

    private Figure pass() {
        double batch = point.batch();
        String combining = replica.gpus() > 1
                ? ", and combining partial results over " + replica.cluster().pathName(replica.gpus()) + "."
                : ".";
        List<Figure> parts = List.of(
                seconds(
                        "Weights",
                        replica.weightSeconds(batch),
                        "Reading " + gigabytes(replica.weightBytesRead(batch))
                                + " once for the whole batch, and multiplying by it." + unpacking() + slowdown()),
                seconds(
                        "Cache",
                        replica.cacheSeconds(batch),
                        "Reading " + gigabytes(replica.cacheBytesRead(batch))
                                + " and attending to it: every running request's prompt and, on average, half its answer."),
                seconds(
                        "Overhead",
                        replica.overheadSeconds(batch) + replica.allReduceSeconds(batch),
                        "Scheduling, starting " + count(job.model().layers(), "layer") + " and sampling" + combining));
        return Figure.sum("Generating one token for each request", Dimension.SECONDS, parts);
    }

    private String weightFormat() {
        LanguageModel model = job.model();
        double narrow = job.precision().bytes();
        String all = count(narrow, "byte") + " for each of " + number(model.parameters() / 1e9) + " billion parameters";
        if (job.precision().isFourBit() && model.isMixtureOfExperts()) {
            return count(narrow, "byte") + " for each of the experts' " + number(model.routedParameters() / 1e9)
                    + " billion parameters, and 2 for each of the rest.";
        }
        return job.precision() == Precision.BF16 || model.vocabulary() == 0
                ? all + "."
                : all + ", except that the embeddings stay in 16 bits.";
    }

    private String cacheLayout() {
        LanguageModel model = job.model();
        String windows = model.windowLayers() == 0
                ? ""
                : " In " + count(model.windowLayers(), "layer") + " it holds at most " + count(model.window(), "token")
                        + ".";
        String states = model.linearLayers() == 0
                ? ""
                : " In " + count(model.linearLayers(), "linear layer") + " it is a state of fixed size.";
        boolean copied = replica.gpus() > (model.latentSize() > 0 ? 1 : Math.min(model.kvHeads(), model.fullKvHeads()));
        return windows + states + (copied ? " It cannot be split over so many GPUs, so they hold copies." : "");
    }

    private String unpacking() {
        return replica.unpacking() == 1
                ? ""
                : " Unpacking 4-bit weights adds " + percent(replica.unpacking() - 1) + ".";
    }

    private String slowdown() {
        if (replica.stretch() != 1) {
            return " Every time is multiplied by " + number(replica.stretch()) + " to match the measured rate.";
        }
        return replica.slowdown() == 1
                ? ""
                : " This engine takes " + percent(replica.slowdown() - 1) + " longer than TensorRT-LLM throughout.";
    }

    private Figure rangedRate(Figure rate) {
        return runClass == null ? rate : ranged(rate, runClass.low(), runClass.high());
    }

    private Figure ranged(Figure figure, Constant low, Constant high) {
        Constants constants = replica.constants();
        return SharedDerivations.ranged(figure, memory.accelerator(), constants.get(low), constants.get(high));
    }
}
