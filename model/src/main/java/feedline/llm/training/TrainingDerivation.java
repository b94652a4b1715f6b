package feedline.llm.training;

import static feedline.llm.DerivationText.count;
import static feedline.llm.DerivationText.gigabytes;
import static feedline.llm.DerivationText.number;
import static feedline.llm.DerivationText.percent;
import static feedline.llm.SharedDerivations.inGigabytes;
import static feedline.llm.SharedDerivations.seconds;

import feedline.llm.Cluster;
import feedline.llm.EstimateCaveats;
import feedline.llm.SharedDerivations;
import feedline.llm.TuningMethod;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;

/** Puts a training estimate into figures that say how they came about. */
final class TrainingDerivation {
    private final TrainingStep step;
    private final TrainingJob job;
    private final Cluster cluster;

    TrainingDerivation(TrainingStep step) {
        this.step = step;
        this.job = step.job();
        this.cluster = step.cluster();
    }

    Figure stepTime() {

        return SharedDerivations.ranged(
                Figure.sumLater(
                        "Time for a step",
                        step.seconds(),
                        Dimension.SECONDS,
                        () -> cluster.gpus() > 1 ? ListUtils.union(computing(), List.of(networkWait())) : computing()),
                cluster.accelerator(),
                1 / step.constants().get(job.runClass().high()),
                1 / step.constants().get(job.runClass().low()));
    }

    Figure memory() {
        TrainingMemory memory = step.memory();
        double onEach = memory.stateBytes() / memory.shardingGroup()
                + memory.activationBytes()
                + memory.logitBytes()
                + memory.gatheredBytes(memory.shardingGroup());
        return inGigabytes(
                Figure.sumLater("Memory needed", cluster.gpus() * onEach, Dimension.BYTES, this::memoryParts));
    }

    private List<Figure> memoryParts() {
        TrainingMemory memory = step.memory();
        int copies = cluster.gpus() / memory.shardingGroup();
        List<Figure> parts = new ArrayList<>();
        parts.add(onEachGpu(
                "Weights, gradients and optimiser state",
                memory.stateBytes() / memory.shardingGroup(),
                number(memory.stateBytes() / job.model().parameters()) + " bytes for each of "
                        + number(job.model().parameters() / 1e9) + " billion parameters"
                        + (memory.shardingGroup() > 1 ? ", sharded over " + count(memory.shardingGroup(), "GPU") : "")
                        + (copies > 1 ? ", in " + number(copies) + " copies" : "")));
        parts.add(onEachGpu(
                "Activations",
                memory.activationBytes(),
                count(memory.tokensAtOnce(), "token") + " at a time, " + recomputation()));
        if (memory.logitBytes() > 0) {
            parts.add(onEachGpu(
                    "Logits",
                    memory.logitBytes(),
                    "a 16-bit and a 32-bit value for each of those tokens and each vocabulary entry, of which there are "
                            + number(job.model().vocabulary())));
        }
        if (memory.gatheredBytes(memory.shardingGroup()) > 0) {
            parts.add(onEachGpu(
                    "Gathered weights",
                    memory.gatheredBytes(memory.shardingGroup()),
                    "a layer or the embeddings, whichever is larger"));
        }
        return parts;
    }

    Figure usableMemory() {
        Figure installed = SharedDerivations.installedMemory(cluster.accelerator(), cluster.gpus());
        Figure reserved = Figure.input(
                "Runtime, buffers and fragmentation",
                installed.value() - cluster.gpus() * cluster.accelerator().trainingMemoryBytes(),
                Dimension.BYTES,
                Origin.ASSUMED,
                "a tenth of each GPU's memory, up to 4 GB");
        return inGigabytes(Figure.difference("Memory available", installed, inGigabytes(reserved)));
    }

    List<String> caveats() {
        List<String> caveats = EstimateCaveats.about(cluster.accelerator());
        if (step.precision() != job.precision()) {
            String cause = job.method() == TuningMethod.QLORA
                    ? "QLoRA multiplies in 16 bits"
                    : cluster.accelerator().name() + " has no "
                            + job.precision().label() + " arithmetic";
            caveats.add(cause + ", so this estimate is for " + step.precision().label() + ".");
        }
        if (job.model().vocabulary() == 0 && !job.isTuned()) {
            caveats.add("The model's vocabulary is not given, so the memory needed leaves out the logits.");
        }
        if (job.microBatch().orElse(0) > Math.ceil(job.globalBatch() / cluster.gpus())) {
            caveats.add("The micro-batch is larger than a GPU's share of the global batch, so it is cut down to that.");
        }
        if (job.model().linearLayers() > 0) {
            caveats.add("No published measurement covers linear or state-space layers.");
        }
        if (cluster.crossesNetwork(cluster.gpus()) && !cluster.rdma()) {
            caveats.add("The rate over Ethernet rests on one publisher's four runs, with untuned TCP.");
        }
        if (!step.memory().fits()) {
            caveats.add("The model does not fit. The throughput is estimated as if it just fitted.");
        }
        if (step.memory().gpusPerSequence() > 1) {
            caveats.add("The batch has fewer sequences than there are GPUs, so each sequence must be split over GPUs.");
        }
        if (job.model().isMixtureOfExperts() && !job.isTuned()) {
            caveats.add(
                    "No published measurement covers a mixture of experts on a standard stack, so its range is assumed.");
        }
        return List.copyOf(caveats);
    }

    private Figure onEachGpu(String label, double bytes, String how) {
        String note = gigabytes(bytes) + " on each GPU: " + how + ".";
        return inGigabytes(Figure.solved(label, cluster.gpus() * bytes, Dimension.BYTES, note));
    }

    private String recomputation() {
        return switch (job.recompute()) {
            case NONE -> "with nothing recomputed";
            case SELECTIVE -> "with the cheaper half recomputed";
            case FULL -> "with every layer recomputed";
            case AUTO -> "with as much recomputed as is worthwhile";
        };
    }

    private List<Figure> computing() {
        Figure tokens = Figure.solved(
                "Tokens per GPU in a step",
                step.tokensPerGpu(),
                Dimension.NUMBER,
                count(job.globalBatch(), "sequence") + " of " + count(job.sequence(), "token") + ", shared by "
                        + count(cluster.gpus(), "GPU") + ".");
        Figure operations = Figure.solved(
                "Operations per token",
                step.matrixFlopsPerToken(),
                Dimension.NUMBER,
                arithmetic(),
                SharedDerivations.parameters(job.model()));
        return Stream.of(
                        seconds(
                                "Matrix products",
                                step.matrixSeconds(),
                                "At " + number(step.matrixFlopsPerSecond() / 1e12) + " TFLOP/s, which "
                                        + cluster.accelerator().name() + " is estimated to sustain in "
                                        + step.precision().label() + ".",
                                tokens,
                                operations),
                        seconds(
                                "Attention",
                                step.attentionSeconds(),
                                "Each token attends to those before it, at "
                                        + number(step.attentionFlopsPerSecond() / 1e12)
                                        + " TFLOP/s. Longer sequences cost more per token."),
                        seconds(
                                "Norms and activations",
                                step.elementwiseSeconds(),
                                "Bound by the " + gigabytes(step.memoryBytesPerSecond())
                                        + "/s of GPU memory; narrower formats do not speed them up."),
                        seconds(
                                "Starting the adapters' kernels",
                                step.adapterLaunchSeconds(),
                                "In every layer, for " + number(step.memory().launches())
                                        + " micro-batches on each GPU."),
                        seconds(
                                "Widening 4-bit weights",
                                step.dequantisingSeconds(),
                                "Every weight, for each pass of each micro-batch."),
                        seconds(
                                "Overhead",
                                step.overheadSeconds(),
                                "A step's fixed work, which weighs most on small batches, and waiting for the slowest GPU."))
                .filter(part -> part.value() > 0)
                .toList();
    }

    private String arithmetic() {
        double recomputed = step.memory().recomputedShare();
        return (job.hasAdapters() ? "4" : "6") + " for each parameter"
                + (job.hasAdapters() ? ", since frozen weights need no gradients." : ".")
                + (recomputed > 0
                        ? " To save memory, " + percent(recomputed) + " of the forward pass is run again."
                        : "");
    }

    private Figure networkWait() {
        List<String> how = new ArrayList<>();
        int group = step.memory().shardingGroup();
        if (step.shardingBytes() > 0) {
            how.add("Exchanging " + gigabytes(step.shardingBytes()) + " over " + cluster.pathName(group) + " at "
                    + gigabytes(cluster.ringBytesPerSecond(group)) + "/s takes " + number(step.shardingSeconds())
                    + " s.");
        }
        if (job.hasAdapters()) {
            how.add("The adapters' gradients take " + number(step.adapterSeconds()) + " s over "
                    + cluster.pathName(cluster.gpus()) + ".");
        }
        if (step.expertSeconds() > 0) {
            how.add("Sending tokens to their experts takes " + number(step.expertSeconds()) + " s.");
        }
        how.add("Only the part that computing does not hide counts.");
        return seconds("Waiting for the network", step.seconds() - step.computeSeconds(), String.join(" ", how));
    }
}
