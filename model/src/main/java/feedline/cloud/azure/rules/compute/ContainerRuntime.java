package feedline.cloud.azure.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.catalog.VmSize;
import feedline.change.Edits;
import feedline.cloud.azure.kinds.compute.AksKind;
import feedline.cloud.azure.kinds.compute.Containers;
import feedline.cloud.azure.kinds.compute.Image;
import feedline.cloud.azure.kinds.compute.Scheduler;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.cloud.azure.kinds.storage.BlobKind;
import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.cloud.azure.kinds.storage.NetAppKind;
import feedline.design.LinkKind;
import feedline.design.value.Property;
import feedline.kind.Resource;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Containers lack what lets them reach the GPUs, the scheduler or the data. */
public final class ContainerRuntime implements Rule {
    private record Driver(String storeKind, Property<Boolean> flag) {}

    private static final List<Driver> DRIVERS = List.of(
            new Driver(LustreKind.ID, AksKind.LUSTRE_DRIVER),
            new Driver(BlobKind.ID, AksKind.BLOB_DRIVER),
            new Driver(NetAppKind.ID, AksKind.NETAPP_DRIVER));

    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis);
        List<Concern> concerns = new ArrayList<>();
        for (Containers needed : List.of(Containers.GPU_TOOLKIT, Containers.ENROOT)) {
            List<Resource> pools = design.ofKind(VmPoolKind.ID).stream()
                    .filter(pool -> neededBy(design, pool) == needed
                            && pool.get(VmPoolKind.CONTAINERS).compareTo(needed) < 0)
                    .toList();
            if (!pools.isEmpty()) {
                concerns.add(lacking(pools, needed));
            }
        }
        design.ofKind(AksKind.ID).forEach(cluster -> drivers(design, cluster).ifPresent(concerns::add));
        return concerns;
    }

    private static Containers neededBy(Inventory design, Resource pool) {
        VmSize size = pool.get(VmPoolKind.SIZE);
        List<Resource> orchestrators = design.orchestratorsOf(pool);
        if (orchestrators.stream().anyMatch(orchestrator -> orchestrator.is(AksKind.ID))) {
            // AKS installs NVIDIA's driver itself, but not AMD's.
            return Image.suiting(size) == Image.HPC_ROCM ? Containers.GPU_TOOLKIT : Containers.NONE;
        }
        if (pool.get(VmPoolKind.CONTAINERS) == Containers.NONE) {
            return Containers.NONE;
        }
        return orchestrators.stream().anyMatch(orchestrator -> OrchestratorChoice.offers(orchestrator, Scheduler.SLURM))
                ? Containers.ENROOT
                : size.gpuCount() > 0 ? Containers.GPU_TOOLKIT : Containers.RUNTIME;
    }

    private static Concern lacking(List<Resource> pools, Containers needed) {
        boolean slurm = needed == Containers.ENROOT;
        String part = slurm ? "Pyxis and Enroot" : "the GPU toolkit";
        String vms = Format.count(
                pools.stream().mapToDouble(pool -> pool.get(VmPoolKind.COUNT)).sum(), "VM");
        return Concern.that(
                        pools,
                        "lacks",
                        "lack",
                        part,
                        slurm
                                ? "Slurm would be unable to start containers on " + vms + "."
                                : "Containers would be unable to use the GPUs of " + vms + ".")
                .offering(() -> Edits.setting("Install " + part, pools, VmPoolKind.CONTAINERS, needed));
    }

    private static Optional<Concern> drivers(Inventory design, Resource cluster) {
        List<Resource> stores = design.linkedTo(cluster, LinkKind.SCHEDULE).stream()
                .flatMap(pool -> design.storesOf(pool).stream())
                .toList();
        List<Driver> missing = DRIVERS.stream()
                .filter(driver ->
                        !cluster.get(driver.flag()) && stores.stream().anyMatch(store -> store.is(driver.storeKind())))
                .toList();
        if (missing.isEmpty()) {
            return Optional.empty();
        }
        String drivers = "the " + Format.list(missing, driver -> driver.flag().label());
        List<Resource> unreachable = stores.stream()
                .filter(store -> missing.stream().anyMatch(driver -> store.is(driver.storeKind())))
                .toList();
        return Optional.of(Concern.that(
                        cluster,
                        "lacks " + drivers,
                        "Its pods would be unable to mount " + Inventory.names(unreachable) + ".")
                .offering(() -> Edits.all(
                        "Install " + drivers,
                        missing.stream()
                                .map(driver -> Edits.setting(drivers, List.of(cluster), driver.flag(), true))
                                .toList())));
    }
}
