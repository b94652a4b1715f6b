package feedline.importer;

import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Removal;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.kind.Kinds;
import feedline.kind.Resource;
import feedline.kind.WorkloadKind;
import feedline.kind.editing.Editing;
import feedline.kind.editing.Linking;
import feedline.kind.role.Family;
import feedline.kind.role.Pool;
import feedline.kind.store.ObjectStoreKind;
import feedline.quantity.Quantity;
import feedline.workload.TrainingKind;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives work to the GPU pools of an imported design, since no diagram or deployment says what runs on them. */
public record FirstWork(Kinds kinds, Design design) {
    /** The pools of GPUs that have no workload, and do not merely stand by. */
    public List<Resource> idlePools() {
        return resources()
                .filter(each -> each.kind().family() == Family.POOL
                        && design.workloadsOn(each.id()).isEmpty())
                .filter(each -> each.find(Component.STANDBY_FOR).isEmpty())
                .filter(each -> each.role() instanceof Pool pool && pool.size().gpuCount() > 0)
                .toList();
    }

    /** The likeliest first: one that the pool reads, then one that is linked to it, and a file system before an object store. */
    public List<Resource> storesFor(String pool) {
        List<Link> links = design.linksAt(pool);
        return resources()
                .filter(each -> each.kind().family().isCloudStorage())
                .sorted(Comparator.comparing((Resource store) -> !design.hasLink(store.id(), pool, LinkKind.READ))
                        .thenComparing(store -> links.stream().noneMatch(link -> link.touches(store.id())))
                        .thenComparing(store -> store.kind().family() != Family.FILE_SYSTEM))
                .toList();
    }

    /**
     * The design with a new workload on the pool.
     *
     * @param stated adds what the user said about the workload
     * @param store the id of the store that holds its data, or null for none
     */
    public Design with(String pool, WorkloadKind kind, UnaryOperator<Values> stated, @Nullable String store) {
        Design added = Editing.withWorkload(design, kind, pool);
        Workload work = added.workloads().get(added.workloads().size() - 1);
        Values start = dataSetIn(store)
                .filter(size -> kind.properties().contains(TrainingKind.DATASET))
                .map(size -> work.values().assuming(TrainingKind.DATASET, size))
                .orElse(work.values());
        Design result = added.with(work.withValues(stated.apply(start)));
        for (Link link : design.linksAt(pool)) {
            // The file could only guess where the work reads. The other stores stay attached.
            if (link.kind() == LinkKind.READ && !link.from().equals(store)) {
                Values label = link.values()
                        .find(Link.LABEL)
                        .map(words -> Values.NONE.with(Link.LABEL, words))
                        .orElse(Values.NONE);
                result = design.hasLink(link.from(), pool, LinkKind.MOUNT)
                        ? Removal.ofLink(result, link.id())
                        : result.with(new Link(link.id(), link.from(), pool, LinkKind.MOUNT, label));
            }
        }
        return store == null ? result : linked(result, store, pool);
    }

    /** All that a store is said to hold, which a training job is assumed to read. */
    public Optional<Quantity> dataSetIn(@Nullable String store) {
        return Optional.ofNullable(store)
                .map(id -> design.component(id).values())
                .filter(values -> values.isEntered(ObjectStoreKind.STORED))
                .map(values -> values.get(ObjectStoreKind.STORED))
                .filter(size -> size.value() > 0);
    }

    private Design linked(Design before, String store, String pool) {
        Design result = Linking.joined(kinds, before, store, pool);
        for (Link link : result.linksAt(pool)) {
            boolean added = before.findLink(link.id()).isEmpty();
            // A place for checkpoints or results that the file shows is kept, and a mount gives way to a read.
            boolean spare = link.kind() == LinkKind.MOUNT
                    ? link.from().equals(store) && result.hasLink(store, pool, LinkKind.READ)
                    : added
                            && link.kind() != LinkKind.READ
                            && before.linksAt(pool).stream().anyMatch(old -> old.kind() == link.kind());
            if (spare) {
                result = Removal.ofLink(result, link.id());
            }
        }
        return result;
    }

    private Stream<Resource> resources() {
        return design.components().stream().map(component -> new Resource(component, design, kinds));
    }
}
