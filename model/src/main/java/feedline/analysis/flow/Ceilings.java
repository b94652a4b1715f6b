package feedline.analysis.flow;

import feedline.analysis.topology.Work;
import feedline.kind.DataSet;
import feedline.kind.Pool;
import feedline.kind.Role;
import feedline.kind.Store;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the ceilings on one flow's way. A limit that is not published adds none. */
final class Ceilings {
    private static final Dimension RATE = Dimension.BYTES_PER_SECOND;

    private final List<Ceiling> ceilings = new ArrayList<>();

    List<Ceiling> all() {
        return ceilings;
    }

    void add(Role owner, String resource, Role component, Cause cause, Figure rate) {
        ceilings.add(new Ceiling(new Ceiling.Resource(owner.id(), resource), component.id(), cause, rate));
    }

    /** The work's own appetite, which its flows from several stores share. */
    void demand(Work work, String direction, Figure rate) {
        add(work.pool(), work.id() + " " + direction, work.pool(), Cause.COMPUTE, rate);
    }

    /** A store's read or write limit, scaled for random access if a share is given. */
    void bandwidth(Store store, Store.Limit limit, @Nullable Figure randomShare) {
        String label = (limit == Store.Limit.READ ? "Reads from " : "Writes to ") + store.name();
        store.find(limit)
                .map(rate -> randomShare == null
                        ? rate.named(label)
                        : Figure.product("Random r" + label.substring(1), RATE, rate, randomShare))
                .ifPresent(rate -> add(
                        store,
                        store.is(Store.Trait.ONE_ALLOWANCE) ? "throughput" : limit.name(),
                        store,
                        Cause.BANDWIDTH,
                        rate));
    }

    /** A store's limit on requests, as the bytes that requests of this size move. */
    void requests(Store store, Store.Limit limit, Figure bytesEach) {
        String label = (limit == Store.Limit.RANDOM_READS ? "Random requests to " : "File opens on ") + store.name();
        store.find(limit)
                .ifPresent(each ->
                        add(store, limit.name(), store, Cause.REQUESTS, Figure.product(label, RATE, each, bytesEach)));
    }

    /** What the store's client software manages on each VM. */
    void clients(Store store, Store.Limit limit, Pool pool, Figure vms) {
        store.find(limit)
                .ifPresent(each -> add(
                        pool,
                        limit.name() + " " + store.id(),
                        store,
                        Cause.BANDWIDTH,
                        Figure.product("Clients of " + store.name(), RATE, vms, each)));
    }

    /** Storage traffic crosses the Ethernet. Only a file system made of the pool's own disks uses the fabric. */
    void network(Pool pool, Figure vms, Store store, boolean inward) {
        String direction = inward ? " in" : " out";
        boolean ownDisks = pool.id().equals(store.host());
        if (ownDisks && pool.vms() == 1) {
            return;
        }
        if (ownDisks && pool.size().hasRdma()) {
            Figure fabric = pool.size()
                    .source()
                    .figure(pool.size().fabric() + " of each VM", pool.size().fabricRate(), RATE);
            add(
                    pool,
                    "fabric" + direction,
                    pool,
                    Cause.VM_NETWORK,
                    Figure.product(pool.size().fabric() + " of " + pool.name(), RATE, vms, fabric));
            return;
        }
        Figure ethernet = Figure.product("Ethernet of " + pool.name(), RATE, vms, pool.ethernet());
        add(
                pool,
                "ethernet" + direction,
                pool,
                Cause.VM_NETWORK,
                inward
                        ? ethernet.noting("the published limit is for sending; it is assumed to hold for reading too")
                        : ethernet);
    }

    static Figure fileSize(DataSet data) {
        return Figure.solved("File size", data.fileBytes(), Dimension.BYTES, "of the data on this link");
    }
}
