package feedline.kind;

/** The part of a GPU's time and of its memory that a replica has. */
public record GpuShare(double time, double memory) {
    public static final GpuShare NONE = new GpuShare(0, 0);
    public static final GpuShare WHOLE = new GpuShare(1, 1);

    public static GpuShare of(double both) {
        return new GpuShare(both, both);
    }

    public GpuShare plus(GpuShare other) {
        return new GpuShare(time + other.time, memory + other.memory);
    }

    /** What it leaves of the GPU. */
    public GpuShare rest() {
        return new GpuShare(1 - time, 1 - memory);
    }
}
