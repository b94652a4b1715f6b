package feedline.kind;

import feedline.design.LinkKind;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.Property;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import java.util.List;
import java.util.Optional;

/** A sort of workload. It plans what it would do on a pool with data always ready. */
public abstract class WorkloadKind extends Kind {
    private final String defaultId;
    private final List<LinkKind> storageLinks;

    protected WorkloadKind(
            String id, String title, String defaultId, List<LinkKind> storageLinks, List<Property<?>> properties) {
        super(id, title, properties);
        this.defaultId = defaultId;
        this.storageLinks = storageLinks;
    }

    /** The id and name of a new one. */
    public final String defaultId() {
        return defaultId;
    }

    /** The links that it wants between its pool and a store. */
    public final List<LinkKind> storageLinks() {
        return storageLinks;
    }

    public abstract Plan plan(Workload workload, Pool pool);

    /**
     * How far its speed on this part of a pool may be from the estimate. A kind that has such an error multiplies its
     * speed by {@link Workload#SPEED}.
     */
    public Optional<EstimateError> error(Workload workload, Pool pool, boolean hasUsers) {
        return Optional.empty();
    }

    /** The settings that a new workload takes over from the others on its pool, if they agree. */
    public List<Property<?>> inherited() {
        return List.of();
    }

    /** The workload once its pool has changed, for a kind with a value that holds only for the pool as it was. */
    public Workload movedTo(Workload workload, Pool before, Pool after) {
        return workload;
    }

    /** The workload after an edit of its own, for a kind with a value that holds only for its settings as they were. */
    public Workload edited(Workload before, Workload after, Pool pool) {
        return after;
    }

    /** The workload of a file that the program saved, with any setting that the saving release implied. */
    public Workload restored(Workload saved, Pool pool) {
        return saved;
    }

    /** Values that a preset of the workload supplies in place of the defaults, and that are not saved. */
    public Values supplied(Workload workload) {
        return Values.NONE;
    }
}
