package feedline.kind.role;

import feedline.catalog.VmSize;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Origin;
import feedline.quantity.Unit;
import org.jspecify.annotations.Nullable;

/**
 * Identical VMs that run workloads.
 *
 * @param committedVms those on its reservation or savings plan; the rest pay as they go
 * @param interruptions how often the pool as a whole loses a VM, an hour
 * @param evictions the part of those that are Spot evictions
 * @param restart the time from an interruption until work resumes
 * @param readers the loader threads on each VM
 * @param localDiskBytes what each VM's local disks have free for data
 * @param partGpus the GPUs that a job holds, if it does not fill its VMs
 * @param inboundRatio what a VM receives over what it may send; null where one limit holds for both
 */
public record Pool(
        Identity identity,
        VmSize size,
        Figure count,
        Terms terms,
        int committedVms,
        Figure interruptions,
        Figure evictions,
        Figure restart,
        Figure startup,
        Figure capacityWait,
        Figure readers,
        double localDiskBytes,
        @Nullable Figure inboundRatio,
        @Nullable Figure partGpus)
        implements Role {

    public int vms() {
        return (int) count.value();
    }

    public int gpus() {
        return partGpus == null ? vms() * size.gpuCount() : (int) partGpus.value();
    }

    /** The GPUs, or on a CPU size the VMs. */
    public Figure workers() {
        return partGpus == null ? workers(size, count) : partGpus;
    }

    /** The number of its {@link #workers}, without the derivation. */
    public double workerCount() {
        return partGpus == null ? count.value() * Math.max(1, size.gpuCount()) : partGpus.value();
    }

    /** Its VMs, with a part of one counted as a fraction. */
    public Figure vmsHeld() {
        return partGpus == null
                ? count
                : Figure.solved(
                        "VMs held",
                        partGpus.value() / size.gpuCount(),
                        Dimension.NUMBER,
                        "its GPUs ÷ the GPUs in each VM",
                        partGpus);
    }

    /** The share of its VMs that it holds. */
    public double shareOfVms() {
        return partGpus == null ? 1 : partGpus.value() / (vms() * size.gpuCount());
    }

    /** So many of its {@link #workers}, on the fewest VMs, with their share of the failures, readers and disks. */
    public Pool part(Figure workers) {
        double all = workerCount();
        if (workers.value() >= all) {
            return this;
        }
        int perVm = Math.max(1, size.gpuCount());
        Figure vms = Figure.solved(
                "VMs of the job",
                Math.ceil(workers.value() / perVm),
                Dimension.NUMBER,
                "the fewest VMs that hold its share of the pool",
                workers);
        double share = workers.value() / (vms.value() * perVm);
        Figure evicted = Figure.solved(
                evictions.label(),
                evictions.value() * vms.value() / vms(),
                Dimension.NUMBER,
                "those of the job's VMs",
                evictions,
                vms);
        return new Pool(
                identity,
                size,
                vms,
                terms,
                committedVms,
                Figure.solved(
                        interruptions.label(),
                        (interruptions.value() - evictions.value()) * workers.value() / all + evicted.value(),
                        Dimension.NUMBER,
                        "those of the job's part of the pool",
                        interruptions,
                        workers),
                evicted,
                restart,
                startup,
                capacityWait,
                share == 1
                        ? readers
                        : Figure.solved(
                                readers.label(),
                                readers.value() * share,
                                Dimension.NUMBER,
                                "in proportion to the job's share of the GPUs",
                                readers,
                                workers),
                localDiskBytes * share,
                inboundRatio,
                share == 1 ? null : workers);
    }

    public static Figure workers(VmSize size, Figure count) {
        if (size.gpuCount() == 0) {
            return count;
        }
        Figure each = size.source().figure("GPUs in each VM", size.gpuCount(), Dimension.NUMBER);
        return Figure.product("GPUs", Dimension.NUMBER, count, each);
    }

    /** What each VM may send. */
    public Figure ethernet() {
        return Figure.input(
                        "Ethernet of each VM",
                        size.ethernetRate(),
                        Dimension.BYTES_PER_SECOND,
                        size.ethernetAssumed() ? Origin.ASSUMED : Origin.SOURCED,
                        (size.ethernetAssumed() ? "not verified; based on " : "")
                                + size.source().cited())
                .shownAs(Format.number(size.ethernetRate() / Unit.GBPS.size()) + " Gbps");
    }

    /** What each VM can receive. */
    public Figure inbound() {
        return inboundRatio == null
                ? ethernet()
                : Figure.product("Inbound Ethernet of each VM", Dimension.BYTES_PER_SECOND, ethernet(), inboundRatio);
    }

    /** Whether the VMs stay up between jobs, so that none waits for a start. */
    public boolean alwaysUp() {
        return committedVms >= vms() || identity.lifetime().always();
    }
}
