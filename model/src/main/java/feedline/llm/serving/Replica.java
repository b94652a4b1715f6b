package feedline.llm.serving;

import static feedline.llm.Constant.ALL_REDUCE_SLOWDOWN;
import static feedline.llm.Constant.AMD_MEMORY_SHARE;
import static feedline.llm.Constant.DECODE_ATTENTION_FLOPS_PER_BYTE;
import static feedline.llm.Constant.EXPERT_LAYER_SLOWDOWN;
import static feedline.llm.Constant.EXPERT_MATMUL_SLOWDOWN;
import static feedline.llm.Constant.EXPERT_SPREAD;
import static feedline.llm.Constant.FOUR_BIT_SLOWDOWN;
import static feedline.llm.Constant.LAYER_SECONDS;
import static feedline.llm.Constant.LAYER_SYNC_SECONDS;
import static feedline.llm.Constant.OPEN_ENGINE_SEQUENCE_SLOWDOWN;
import static feedline.llm.Constant.OPEN_ENGINE_SLOWDOWN;
import static feedline.llm.Constant.PASS_SECONDS;
import static feedline.llm.Constant.SEQUENCE_SECONDS;
import static feedline.llm.Constant.SERVING_MATMUL_SHARE;
import static feedline.llm.Constant.SERVING_MEMORY_SHARE;

import feedline.llm.Accelerator;
import feedline.llm.Cluster;
import feedline.llm.Constants;
import feedline.llm.LanguageModel;
import feedline.llm.Precision;

/** How long one copy of a served model takes to read a prompt, and to give each request in a batch its next token. */
final class Replica {
    // Each layer has two all-reduces, and an all-reduce sends every value twice.
    private static final double SENDS_PER_LAYER = 4;

    // Assumptions: the latency of a small all-reduce on these paths, relative to NVLink. No measurement tests them.
    private static final double PCIE_SYNC_SLOWDOWN = 4;
    private static final double RDMA_SYNC_SLOWDOWN = 4;
    private static final double TCP_SYNC_SLOWDOWN = 40;

    private final ServingJob job;
    private final Cluster cluster;
    private final ReplicaMemory memory;
    private final Constants constants;
    private final double stretch;

    // These do not depend on the batch, and a search for a limit tries hundreds of batches.
    private final double prefillSeconds;
    private final double passOverheadSeconds;
    private final double requestCacheBytes;
    private final double commonWeightBytes;

    Replica(ServingJob job, Cluster cluster, ReplicaMemory memory, Constants constants, double stretch) {
        this.job = job;
        this.cluster = cluster;
        this.memory = memory;
        this.constants = constants;
        this.stretch = stretch;
        prefillSeconds = promptSeconds();
        passOverheadSeconds = passOverhead();
        requestCacheBytes = memory.cacheBytes(meanContext());
        commonWeightBytes = job.model().commonWeightBytes(job.precision());
    }

    ServingJob job() {
        return job;
    }

    Cluster cluster() {
        return cluster;
    }

    ReplicaMemory memory() {
        return memory;
    }

    Constants constants() {
        return constants;
    }

    double stretch() {
        return stretch;
    }

    int gpus() {
        return memory.gpus();
    }

    /** A request's time in the batch: its own tokens, and every prompt that is read meanwhile. */
    double residenceSeconds(double batch) {
        return job.outputTokens() * decodeSeconds(batch) + batch * prefillSeconds();
    }

    double requestsPerSecond(double batch) {
        return batch / residenceSeconds(batch);
    }

    double prefillSeconds() {
        return prefillSeconds;
    }

    /** The cached start of a prompt is not read again, though the rest still attends to it. */
    private double promptSeconds() {
        LanguageModel model = job.model();
        double cached = job.inputTokens() * job.cachedShare();
        double fresh = job.inputTokens() - cached;
        double attention = model.attentionFlops(job.inputTokens()) - model.attentionFlops(cached);
        return matrixSeconds(fresh) + allReduceSeconds(fresh) + attention / bf16FlopsPerSecond() * slowdown();
    }

    double decodeSeconds(double batch) {
        return weightSeconds(batch) + cacheSeconds(batch) + allReduceSeconds(batch) + overheadSeconds(batch);
    }

    /** A pass reads each expert that any of its tokens picks, and tokens tend to pick the same ones. */
    double weightBytesRead(double batch) {
        LanguageModel model = job.model();
        if (!model.isMixtureOfExperts()) {
            return commonWeightBytes;
        }
        double picks = 1 + constants.get(EXPERT_SPREAD) * (batch - 1);
        double touched = 1 - Math.pow(1 - model.expertShare(), picks);
        return commonWeightBytes + model.routedParameters() * job.precision().bytes() * touched;
    }

    double weightSeconds(double batch) {
        return readSeconds(weightBytesRead(batch)) * unpacking() + matrixSeconds(batch);
    }

    double cacheBytesRead(double batch) {
        return batch * requestCacheBytes;
    }

    /** Reading the cache overlaps with attending to it, which takes longer where many heads share one entry. */
    double cacheSeconds(double batch) {
        double flopsPerSecond =
                gpus() * cluster.accelerator().memoryBytesPerSecond() * constants.get(DECODE_ATTENTION_FLOPS_PER_BYTE);
        double attending = batch * job.model().decodeAttentionFlops(meanContext()) / flopsPerSecond * slowdown();
        double reading = readSeconds(cacheBytesRead(batch));
        return Math.sqrt(reading * reading + attending * attending);
    }

    double allReduceSeconds(double tokens) {
        LanguageModel model = job.model();
        double bytesPerToken = SENDS_PER_LAYER * Precision.BF16.bytes() * model.layers() * model.hidden();
        double seconds = tokens * bytesPerToken * (1 - 1.0 / gpus()) / cluster.ringBytesPerSecond(gpus());
        return seconds * constants.get(ALL_REDUCE_SLOWDOWN) * slowdown();
    }

    /** Scheduling, starting kernels, synchronising and sampling, none of which a faster GPU shortens. */
    double overheadSeconds(double batch) {
        double sampling =
                constants.get(SEQUENCE_SECONDS) * (isOpenEngine() ? constants.get(OPEN_ENGINE_SEQUENCE_SLOWDOWN) : 1);
        return (passOverheadSeconds + batch * sampling) * slowdown();
    }

    private double passOverhead() {
        double kernels = constants.get(LAYER_SECONDS)
                * (job.model().isMixtureOfExperts() ? constants.get(EXPERT_LAYER_SLOWDOWN) : 1);
        double sync = constants.get(LAYER_SYNC_SECONDS) * syncSlowdown() * Math.log(gpus()) / Math.log(2);
        return constants.get(PASS_SECONDS) + job.model().layers() * (kernels + sync);
    }

    double slowdown() {
        return stretch * (isOpenEngine() ? constants.get(OPEN_ENGINE_SLOWDOWN) : 1);
    }

    /** The cost of widening a dense model's 4-bit weights. For experts it is part of their own slowdown. */
    double unpacking() {
        return job.precision().isFourBit() && !job.model().isMixtureOfExperts() ? constants.get(FOUR_BIT_SLOWDOWN) : 1;
    }

    private double meanContext() {
        return job.inputTokens() + job.outputTokens() / 2;
    }

    private double matrixSeconds(double tokens) {
        Accelerator gpu = cluster.accelerator();
        LanguageModel model = job.model();
        double speedUp = gpu.peakFlops(job.precision()) / gpu.bf16Flops();
        double routed = model.routedParameters();
        // Each expert gets few of the tokens, and small matrix products are inefficient.
        double weighted = model.isMixtureOfExperts()
                ? model.parameters() - routed + routed * model.expertShare() * constants.get(EXPERT_MATMUL_SLOWDOWN)
                : model.activeParameters();
        return tokens * 2 * weighted / (bf16FlopsPerSecond() * speedUp) * unpacking() * slowdown();
    }

    private double readSeconds(double bytes) {
        double share = constants.get(SERVING_MEMORY_SHARE)
                * (cluster.accelerator().isAmd() ? constants.get(AMD_MEMORY_SHARE) : 1);
        return bytes / (gpus() * cluster.accelerator().memoryBytesPerSecond() * share) * slowdown();
    }

    private double bf16FlopsPerSecond() {
        return gpus() * cluster.accelerator().matmulFlops() * constants.get(SERVING_MATMUL_SHARE);
    }

    private double syncSlowdown() {
        if (cluster.crossesNetwork(gpus())) {
            return cluster.rdma() ? RDMA_SYNC_SLOWDOWN : TCP_SYNC_SLOWDOWN;
        }
        return cluster.accelerator().link() == Accelerator.Link.PCIE ? PCIE_SYNC_SLOWDOWN : 1;
    }

    private boolean isOpenEngine() {
        return job.engine() != ServingEngine.TENSORRT_LLM;
    }
}
