package feedline.analysis.flow;

import feedline.analysis.topology.Outputs;
import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.catalog.Catalog;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.kind.role.DataSet;
import feedline.kind.role.Family;
import feedline.kind.role.Job;
import feedline.kind.role.Pool;
import feedline.kind.role.Store;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * Makes the flow for each use of a link.
 *
 * @param sharedVms the VMs that are filled by the running jobs that each hold only a part of theirs; 0 for a job alone
 */
public record Flows(Topology topology, int sharedVms) {
    private static final Dimension RATE = Dimension.BYTES_PER_SECOND;

    /** The template has the file cache evict from this share of its space (BlobFuse2's high-disk-threshold). */
    private static final double CACHE_FILL = 0.95;

    /** Linux limits a tmpfs such as /dev/shm to half of the memory by default. */
    private static final double SHARED_MEMORY = 0.5;

    public Flows(Topology topology) {
        this(topology, 0);
    }

    private Vms vmsOf(Work job) {
        Pool part = job.part();
        if (job.gpus() == job.pool().workerCount()) {
            return Vms.of(part, part.count());
        }
        Figure shared = part.shareOfVms() == 1
                ? null
                : Figure.solved(
                        "VMs shared by the jobs",
                        Math.max(sharedVms, part.vms()),
                        Dimension.NUMBER,
                        "the fewest VMs that hold those jobs");
        return new Vms(job.pool(), part.count(), job.id(), shared);
    }

    /** A job's reads from the store itself. */
    public Flow read(Work work, Job.Reading reading, Link link) {
        Store store = topology.store(link.from());
        Vms vms = vmsOf(work);
        // A file cache fetches whole files, whatever the order in which they are then read.
        boolean random = reading.random() && !isCached(work, link);
        boolean withinFiles =
                random && reading.request().value() < reading.data().fileBytes();
        Figure file = reading.random() ? Ceilings.fileSize(reading.data()) : reading.request();
        Figure request = withinFiles ? reading.request() : file;
        Ceilings ceilings = new Ceilings();
        ceilings.demand(work, "reads", reading.demand());
        ceilings.loaders(work, reading.loaders());
        boolean measured = store.is(Store.Trait.MEASURED);
        ceilings.bandwidth(
                store, Store.Limit.READ, random && !measured ? catalog().fact("storage.random-share") : null);
        if (withinFiles) {
            ceilings.requests(store, Constraint.RANDOM_READS, request);
        }
        ceilings.requests(store, Constraint.OPENS, store.family() == Family.OBJECT_STORE ? request : file);
        ceilings.network(vms, store, true);
        if (!measured || store.is(Store.Trait.MEASURED_CLIENT)) {
            ceilings.clients(store, Store.Limit.CLIENT_READ, vms);
        }
        if (!measured && withinFiles) {
            ceilings.clients(store, Store.Limit.CLIENT_RANDOM_READ, vms);
        }
        if (!store.is(Store.Trait.MEASURED_OPENS)) {
            addClientRequests(ceilings, work, store, request, withinFiles);
        }

        return flow(link, store, ceilings);
    }

    /** Each loader thread waits for one request before it makes the next. */
    private void addClientRequests(Ceilings ceilings, Work work, Store store, Figure request, boolean withinFiles) {
        Pool pool = work.part();
        Vms vms = vmsOf(work);
        Distance distance = Distance.between(catalog(), store, pool);
        Constraint constraint = withinFiles ? Constraint.RANDOM_READS : Constraint.OPENS;
        String label = "Requests that " + pool.name() + " can make";
        store.find(Store.Limit.CLIENT_RANDOM_READS)
                .filter(each -> withinFiles)
                .ifPresent(each -> ceilings.onVms(
                        vms,
                        "requests " + store.id(),
                        store,
                        constraint,
                        count -> Figure.product(label, RATE, count, each, request)));
        store.find(Store.Limit.LATENCY)
                .map(idle -> Figure.quotient(
                        "Requests from each VM",
                        Dimension.PER_SECOND,
                        pool.readers(),
                        distance.added("Time for one request", idle)))
                .ifPresent(each -> ceilings.add(
                        pool,
                        "readers " + store.id() + " of " + work.id(),
                        store,
                        constraint,
                        Figure.product(label, RATE, pool.count(), each, request)));
    }

    /** Whether a file cache is asked for on this link, and each VM's part of the data fits its disk. */
    public boolean isCached(Work work, Link link) {
        return asksForCache(link) && work.plan().input().bytes() / work.part().vms() <= cacheRoom(work, link);
    }

    /** What each VM can cache for this work. The mounts that keep a cache in one place get equal parts of it. */
    public double cacheRoom(Work work, Link link) {
        return roomFor(work.part(), link)
                * mountsBeside(link, work.reads())
                / mountsBeside(link, topology.linksInto(work.pool().id(), LinkKind.READ));
    }

    private long mountsBeside(Link link, List<Link> reads) {
        Stream<Link> beside = reads.stream()
                .filter(other -> asksForCache(other)
                        && other.values()
                                .get(Link.CACHE_ON)
                                .equals(link.values().get(Link.CACHE_ON)));
        return Stream.concat(Stream.of(link), beside).map(Link::from).distinct().count();
    }

    /** The OS disk is remote and slow, so a cache there gains nothing. */
    private static double roomFor(Pool pool, Link link) {
        return switch (link.values().get(Link.CACHE_ON)) {
            case "local-ssd" -> CACHE_FILL * pool.localDiskBytes();
            case "ram" -> CACHE_FILL * SHARED_MEMORY * pool.size().memoryBytes() * pool.shareOfVms();
            default -> 0;
        };
    }

    public boolean asksForCache(Link link) {
        return topology.store(link.from()).family() == Family.OBJECT_STORE
                && link.values().get(Link.CACHE).equals("file");
    }

    /** A job's reads from the VMs' own disks, once the file cache is full. */
    public Flow cachedRead(Work work, Job.Reading reading, Link link) {
        Pool pool = work.pool();
        Ceilings ceilings = new Ceilings();
        ceilings.demand(work, "reads", reading.demand());
        ceilings.loaders(work, reading.loaders());
        OptionalDouble disks = link.values().get(Link.CACHE_ON).equals("ram")
                ? OptionalDouble.empty()
                : pool.size().localReadRate();
        disks.ifPresent(rate -> ceilings.onVms(
                vmsOf(work),
                "disks",
                pool,
                Constraint.BANDWIDTH,
                count -> Figure.product(
                        "File cache on " + pool.name(),
                        RATE,
                        count,
                        pool.size().source().figure("Local disk reads", rate, RATE))));
        return flow(link, topology.store(link.from()), ceilings);
    }

    /** A job's results, written as they are made. */
    public Flow write(Work work, Figure demand, DataSet output, Link link) {
        Ceilings ceilings = writing(vmsOf(work), topology.store(link.to()), output);
        ceilings.demand(work, "writes", demand);
        return flow(link, topology.store(link.to()), ceilings);
    }

    /** One checkpoint, written as fast as it can be. */
    public Flow checkpoint(Work work, Job.Checkpoints saved, Link link) {
        Store store = topology.store(link.to());
        Vms vms = saved.sharded() ? vmsOf(work) : vmsOf(work).singleWriter();
        Ceilings ceilings = writing(vms, store, Outputs.oneCheckpoint(work, saved));
        if (!saved.sharded()) {
            store.find(Store.Limit.SINGLE_FILE)
                    .ifPresent(rate -> ceilings.add(
                            work.pool(),
                            "one file " + store.id() + " of " + work.id(),
                            store,
                            Constraint.BANDWIDTH,
                            rate));
        }
        return flow(link, store, ceilings);
    }

    private static Ceilings writing(Vms vms, Store store, DataSet data) {
        Ceilings ceilings = new Ceilings();
        ceilings.bandwidth(store, Store.Limit.WRITE, null);
        ceilings.requests(store, Constraint.CREATES, Ceilings.fileSize(data));
        ceilings.writingClients(store, vms, data);
        ceilings.network(vms, store, false);
        return ceilings;
    }

    /** A service's weights, loaded by these VMs as fast as they can be. */
    public Flow weights(Work work, Figure vms, Link link) {
        Store store = topology.store(link.from());
        Ceilings ceilings = new Ceilings();
        ceilings.bandwidth(store, Store.Limit.READ, null);
        ceilings.clients(store, Store.Limit.CLIENT_READ, Vms.of(work.pool(), vms));
        ceilings.network(Vms.of(work.pool(), vms), store, true);
        return flow(link, store, ceilings);
    }

    /** An import or export. */
    public Flow transfer(Link link, DataSet data) {
        Store from = topology.store(link.from());
        Store to = topology.store(link.to());
        Ceilings ceilings = new Ceilings();
        addTransferEnd(ceilings, from, to, data, false);
        addTransferEnd(ceilings, to, from, data, true);
        return flow(link, from, ceilings);
    }

    private void addTransferEnd(Ceilings ceilings, Store end, Store other, DataSet data, boolean inward) {
        ceilings.bandwidth(end, inward ? Store.Limit.WRITE : Store.Limit.READ, null);
        ceilings.requests(end, inward ? Constraint.CREATES : Constraint.OPENS, Ceilings.fileSize(data));
        if (other.family() == Family.OBJECT_STORE) {
            end.find(Store.Limit.OBJECT_TRANSFER)
                    .ifPresent(rate -> ceilings.add(end, "transfer", end, Constraint.BANDWIDTH, rate));
        }
        if (inward && other.family() == Family.OBJECT_STORE) {
            end.find(Store.Limit.OBJECT_IMPORTS)
                    .ifPresent(files -> ceilings.add(
                            end,
                            "imports",
                            end,
                            Constraint.CREATES,
                            Figure.product("Files imported into " + end.name(), RATE, files, Ceilings.fileSize(data))));
        }
        if (end.host() != null && !end.host().equals(other.host())) {
            Pool pool = topology.pool(end.host());
            Vms host = Vms.of(pool, pool.count());
            ceilings.network(host, other, inward);
            if (inward) {
                ceilings.clients(other, Store.Limit.CLIENT_READ, host);
            } else {
                ceilings.writingClients(other, host, data);
            }
        }
    }

    private Flow flow(Link link, Store store, Ceilings ceilings) {
        return new Flow(
                link,
                store,
                Distance.between(catalog(), topology.role(link.from()), topology.role(link.to())),
                ceilings.all());
    }

    private Catalog catalog() {
        return topology.kinds().catalog();
    }
}
