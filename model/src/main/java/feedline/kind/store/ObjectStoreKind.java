package feedline.kind.store;

import feedline.design.Component;
import feedline.design.Lifetime;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.ComponentKind;
import feedline.kind.RetentionPolicy;
import feedline.kind.Template;
import feedline.kind.role.Family;
import feedline.quantity.Quantity;
import java.util.List;

/** A kind of object store, whose data ages through tiers. */
public abstract class ObjectStoreKind extends ComponentKind {
    public static final Property<Quantity> STORED = Property.written(
                    "stored", "Stored", QuantityType.SIZE_OR_NONE, "1 TiB")
            .help(
                    "The data stored before any workload runs. If the workloads read more than this, the larger amount is billed.");
    public static final Property<Quantity> FILE_SIZE = Property.written(
                    "fileSize", "Stored file size", QuantityType.SIZE, "1 GiB")
            .help(
                    "The average size of the files already stored. Each file that a lifecycle step moves costs one operation.")
            .rarely();
    public static final Property<Lifetime> LIFETIME = Lifetime.property().rarely();

    private final Property<? extends StorageTier> firstTier;
    private final Property<List<LifecycleStep>> lifecycle;

    protected ObjectStoreKind(
            String id,
            String title,
            Property<? extends StorageTier> firstTier,
            Property<List<LifecycleStep>> lifecycle,
            List<Property<?>> properties,
            Template template) {
        super(id, title, Family.OBJECT_STORE, properties, template);
        this.firstTier = firstTier;
        this.lifecycle = lifecycle;
    }

    /** What its cloud calls a tier, which is also the key in a file. */
    public final String tierNoun() {
        return firstTier.key();
    }

    /** From the warmest to the coldest. */
    public final List<StorageTier> tiers() {
        return List.copyOf(firstTier.type().choices());
    }

    public final Property<List<LifecycleStep>> lifecycle() {
        return lifecycle;
    }

    public final Property<Quantity> stored() {
        return STORED;
    }

    /** The tiers that its data passes through, each with its age on arrival. */
    public List<LifecycleStep> path(Component store) {
        return LifecycleStep.path(store.get(firstTier), store.get(lifecycle));
    }

    /** Whether a lifecycle step ends a tier's minimum stay early, at a fee. If not, the stay counts from arrival. */
    public abstract boolean billsEarlyMoves();

    public abstract RetentionPolicy retention(Component store);

    public final Component withFirstTier(Component store, StorageTier tier) {
        return store.withWritten(firstTier, tier.key());
    }
}
