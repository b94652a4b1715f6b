package feedline.cloud.azure.kinds.storage;

import feedline.catalog.VmSize;
import feedline.cloud.azure.kinds.network.TrafficCharges;
import feedline.design.Lifetime;
import feedline.design.value.Property;
import feedline.kind.Charge;
import feedline.kind.ComponentKind;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.Usage;
import feedline.kind.role.Family;
import feedline.kind.role.Pool;
import feedline.kind.role.Store;
import feedline.kind.store.StoreBuilder;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** BeeOND over the local disks of the pool that it is linked to. The disks come with the VMs. */
public final class LocalNvmeKind extends ComponentKind {
    public static final String ID = "azure.local-nvme";

    public static final Property<Lifetime> LIFETIME =
            Lifetime.property(Lifetime.WHILE_USED).rarely();

    public LocalNvmeKind() {
        super(
                ID,
                "Local NVMe with BeeOND",
                Family.FILE_SYSTEM,
                StoreBuilder.withMeasurements(LIFETIME),
                Template.of(ID, "Local NVMe", "File systems", "local-nvme"));
    }

    @Override
    public String detail(Resource resource) {
        return "BeeOND · "
                + resource.linkedPools().stream()
                        .findFirst()
                        .map(pool -> pool.size().localDiskBytes() > 0
                                ? capacity(pool).text()
                                : "no local disks")
                        .orElse("link it to a pool");
    }

    @Override
    public Store role(Resource resource) {
        StoreBuilder store = new StoreBuilder(resource, LIFETIME);
        List<Pool> pools = resource.linkedPools();
        if (pools.isEmpty()) {
            store.limit(Store.Limit.CAPACITY, Figure.solved("Capacity", 0, Dimension.BYTES, "it is linked to no pool"));
            store.caveat("It has no disks until it is linked to a pool.");
            return store.build();
        }
        Pool host = pools.get(0);
        store.hostedOn(host);
        store.limit(Store.Limit.CAPACITY, capacity(host));
        if (pools.size() > 1) {
            store.caveat("It uses only the disks of " + host.name() + ".");
        }
        if (host.size().localDiskBytes() == 0) {
            store.caveat(host.size().shortName() + " has no local disk.");
            return store.build();
        }
        rate(store, host, "read", host.size().localReadRate(), Store.Limit.READ, Store.Limit.DOCUMENTED_READ);
        rate(store, host, "write", host.size().localWriteRate(), Store.Limit.WRITE, Store.Limit.DOCUMENTED_WRITE);
        store.caveat(
                "No benchmarks are published for BeeOND on Azure. Its throughput is an upper bound, and file opens and latency are not modelled.");
        return store.build();
    }

    @Override
    public List<Charge> charges(Resource resource, Usage usage) {
        return TrafficCharges.after(List.of(), resource, usage);
    }

    private static Figure capacity(Pool host) {
        VmSize size = host.size();
        Figure each = Figure.input(
                "Local disk space of each VM",
                host.localDiskBytes(),
                Dimension.BYTES,
                size.localDiskAssumed() ? Origin.ASSUMED : Origin.SOURCED,
                (size.localDiskAssumed() ? "not verified; based on " : "")
                        + size.source().cited());
        return Figure.product("Capacity", Dimension.BYTES, host.count(), each);
    }

    private static void rate(
            StoreBuilder store,
            Pool host,
            String verb,
            OptionalDouble disks,
            Store.Limit delivered,
            Store.Limit documented) {
        List<Figure> bounds = new ArrayList<>();
        String source = "Microsoft's figures for " + host.size().shortName();
        disks.ifPresent(rate ->
                bounds.add(Figure.input("Disks of each VM", rate, Dimension.BYTES_PER_SECOND, Origin.SOURCED, source)));
        // Files are striped over the VMs, so with more than one they cross the network.
        if (host.vms() > 1) {
            bounds.add(network(host));
        }
        if (disks.isEmpty()) {
            store.caveat("No " + verb + " rate is published for the disks of "
                    + host.size().shortName() + ".");
        }
        if (!bounds.isEmpty()) {
            Figure each = Figure.least("Each VM", bounds);
            Figure total =
                    Figure.product("Bandwidth for " + verb + "s", Dimension.BYTES_PER_SECOND, host.count(), each);
            store.limit(delivered, total);
            disks.ifPresent(known -> store.limit(documented, total));
        }
    }

    private static Figure network(Pool host) {
        VmSize size = host.size();
        return size.hasRdma()
                ? size.source().figure("InfiniBand of each VM", size.fabricRate(), Dimension.BYTES_PER_SECOND)
                : host.ethernet();
    }
}
