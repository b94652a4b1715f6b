package feedline.llm;

import java.util.ArrayList;
import java.util.List;

/** The warnings that training and serving have in common. */
public final class EstimateCaveats {
    private EstimateCaveats() {}

    public static List<String> about(Accelerator accelerator) {
        List<String> caveats = new ArrayList<>();
        if (accelerator.isCpu()) {
            caveats.add(
                    "This pool has no GPUs. No published measurement covers a language model on CPUs, so this is a rough "
                            + "guess from an assumed " + DerivationText.number(accelerator.bf16Flops() / 1e9)
                            + " GFLOP/s and "
                            + DerivationText.gigabytes(accelerator.memoryBytesPerSecond())
                            + "/s of memory on each VM.");
        } else if (!accelerator.hasMeasuredMatmul()) {
            caveats.add("No measured matrix rate is known for " + accelerator.name() + "; "
                    + DerivationText.percent(accelerator.matmulFlops() / accelerator.bf16Flops())
                    + " of its peak is assumed.");
        }
        return caveats;
    }
}
