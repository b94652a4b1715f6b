package feedline.llm;

/**
 * One GPU or TPU chip. Arithmetic rates are dense, without sparsity.
 *
 * @param fp8Flops 0 if it has no fp8 arithmetic
 * @param hasFp4 whether it has fp4 arithmetic, which runs at twice the rate of fp8
 * @param measuredMatmulFlops the best measured rate of a 16-bit matrix product, or 0 if nobody has published one
 * @param linkBytesPerSecond to its neighbours in the VM, one way
 */
public record Accelerator(
        String name,
        Vendor vendor,
        double bf16Flops,
        double fp8Flops,
        boolean hasFp4,
        double measuredMatmulFlops,
        double memoryBytes,
        double memoryBytesPerSecond,
        double linkBytesPerSecond,
        Link link) {

    public enum Vendor {
        NVIDIA,
        AMD,
        GOOGLE,
        /** A VM's processors, standing in for a GPU. */
        ANY_CPU
    }

    public enum Link {
        /** Also Infinity Fabric and the links between TPU chips. */
        NVLINK,
        PCIE
    }

    // Assumption: towards the low end of the 73% to 87% measured on NVIDIA's larger GPUs.
    private static final double UNMEASURED_MATMUL_SHARE = 0.75;

    /** Assumption: the rest goes to the runtime, its buffers and fragmentation. */
    static final double USABLE_MEMORY_SHARE = 0.9;

    // Assumption: a trainer's runtime takes no more than this. At 10%, a published 72B run on 16 H100s would not fit.
    private static final double MOST_TRAINING_RESERVE_BYTES = 4e9;

    public Accelerator {
        Require.atLeast(1, bf16Flops, "bf16 FLOP/s");
        Require.atLeast(0, fp8Flops, "fp8 FLOP/s");
        Require.atLeast(0, measuredMatmulFlops, "measured matrix FLOP/s");
        Require.atLeast(1, memoryBytes, "GPU memory");
        Require.atLeast(1, memoryBytesPerSecond, "GPU memory bandwidth");
        Require.atLeast(1, linkBytesPerSecond, "GPU link bandwidth");
    }

    /** The format in which it multiplies weights of this one. Those it has no arithmetic for are widened first. */
    public Precision servingArithmetic(Precision weights) {
        boolean supported = weights == Precision.FP8 ? fp8Flops > 0 : weights == Precision.FP4 && hasFp4;
        return supported ? weights : Precision.BF16;
    }

    /** The format in which it trains when asked for this one: the narrowest that it has and that is no narrower. */
    public Precision trainingArithmetic(Precision wanted) {
        return servingArithmetic(wanted == Precision.FP4 && !hasFp4 ? Precision.FP8 : wanted);
    }

    public double peakFlops(Precision weights) {
        return switch (servingArithmetic(weights)) {
            case FP4 -> 2 * Math.max(fp8Flops, bf16Flops);
            case FP8 -> Math.max(fp8Flops, bf16Flops);
            default -> bf16Flops;
        };
    }

    /** A partition with one share of the arithmetic and the memory bandwidth, and another of the memory. */
    public Accelerator part(double share, double ofMemory) {
        return new Accelerator(
                name,
                vendor,
                bf16Flops * share,
                fp8Flops * share,
                hasFp4,
                measuredMatmulFlops * share,
                memoryBytes * ofMemory,
                memoryBytesPerSecond * share,
                linkBytesPerSecond,
                link);
    }

    public boolean isAmd() {
        return vendor == Vendor.AMD;
    }

    boolean isCpu() {
        return vendor == Vendor.ANY_CPU;
    }

    boolean hasMeasuredMatmul() {
        return measuredMatmulFlops >= 1;
    }

    public double matmulFlops() {
        return hasMeasuredMatmul() ? measuredMatmulFlops : bf16Flops * UNMEASURED_MATMUL_SHARE;
    }

    public double usableMemoryBytes() {
        return memoryBytes * USABLE_MEMORY_SHARE;
    }

    public double trainingMemoryBytes() {
        return Math.max(usableMemoryBytes(), memoryBytes - MOST_TRAINING_RESERVE_BYTES);
    }
}
