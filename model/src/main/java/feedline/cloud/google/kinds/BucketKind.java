package feedline.cloud.google.kinds;

import feedline.design.Component;
import feedline.design.Values;
import feedline.design.value.ChoiceType;
import feedline.design.value.Property;
import feedline.kind.Charge;
import feedline.kind.Resource;
import feedline.kind.RetentionPolicy;
import feedline.kind.Template;
import feedline.kind.Usage;
import feedline.kind.billing.TierBill;
import feedline.kind.role.Store;
import feedline.kind.store.LifecycleStep;
import feedline.kind.store.LifecycleType;
import feedline.kind.store.ObjectStoreKind;
import feedline.kind.store.StorageTier;
import feedline.kind.store.StoreBuilder;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import java.util.List;

/** A Cloud Storage bucket in one region, read through its API or through Cloud Storage FUSE. */
public final class BucketKind extends ObjectStoreKind {
    public static final String ID = "gcp.bucket";
    public static final String FUSE = "fuse";

    private static final ChoiceType<StorageClass> CLASSES = ChoiceType.of("a storage class", StorageClass.values());

    public static final Property<StorageClass> CLASS = Property.of("class", "Class", CLASSES, StorageClass.STANDARD)
            .help("The class for new data. Colder classes cost less to store and more to read.");
    private static final ChoiceType<String> WAYS = ChoiceType.words("an access method", FUSE, "api")
            .labelled(word -> word.equals(FUSE) ? "Cloud Storage FUSE" : "API");
    public static final Property<String> ACCESS = Property.of("access", "Access", WAYS, FUSE)
            .help(
                    "FUSE mounts the bucket as files, at a limited rate on each VM. The API needs code that is written for it.");
    public static final Property<List<LifecycleStep>> LIFECYCLE = Property.of(
                    "lifecycle", "Lifecycle", new LifecycleType(CLASSES, "class"), List.of())
            .help(
                    "Such as: nearline after 30 days; archive after 1 year. Age counts from when the data is written, or from the bucket's creation for existing data.");
    public static final Property<Double> SOFT_DELETE_DAYS = Property.of(
                    "softDeleteDays", "Days of soft delete", SoftDeleteDays.TYPE, SoftDeleteDays.OF_A_NEW_BUCKET)
            .help("Deleted or overwritten data can be restored, and is billed, for this long. 0 turns it off.")
            .rarely();
    public static final Property<Boolean> HIERARCHICAL_NAMESPACE = Property.flag(
                    "hierarchicalNamespace", "Hierarchical namespace")
            .help("True folders, and up to eight times the initial request rate. It cannot be added later.")
            .rarely();

    /** An object is read or written in one operation. Days left over of a minimum stay are billed as storage. */
    private static final TierBill.Tariff TARIFF = new TierBill.Tariff() {
        @Override
        public String words(StorageTier tier) {
            return tier.label();
        }

        @Override
        public String item(StorageTier tier, String meter) {
            return "gcp/bucket/" + tier.key() + "/" + (meter.equals("early-deletion") ? "stored" : meter);
        }

        @Override
        public double readsPerFile(Usage.Traffic traffic) {
            return 1;
        }

        @Override
        public double writesPerFile(Usage.Traffic traffic) {
            return 1;
        }
    };

    public BucketKind() {
        super(
                ID,
                "Cloud Storage bucket",
                CLASS,
                LIFECYCLE,
                StoreBuilder.withMeasurements(
                        STORED,
                        CLASS,
                        ACCESS,
                        LIFECYCLE,
                        SOFT_DELETE_DAYS,
                        HIERARCHICAL_NAMESPACE,
                        FILE_SIZE,
                        LIFETIME),
                new Template("Cloud Storage", GoogleKinds.STORAGE, "gcp-bucket", ID, "bucket", Values.NONE, null));
    }

    @Override
    public boolean billsEarlyMoves() {
        return false;
    }

    @Override
    public RetentionPolicy retention(Component store) {
        return RetentionPolicy.softDelete(store.get(SOFT_DELETE_DAYS));
    }

    @Override
    public String detail(Resource resource) {
        return "Bucket · " + resource.get(CLASS).label();
    }

    @Override
    public Store role(Resource resource) {
        StoreBuilder store = new StoreBuilder(resource, LIFETIME);
        store.trait(Store.Trait.DURABLE);
        store.limit(Store.Limit.STORED, resource.figure(STORED));
        store.limit(Store.Limit.DOCUMENTED_READ, resource.fact("gcp.bucket.read"));
        store.limit(Store.Limit.READ, resource.fact("gcp.bucket.read"));
        store.limit(Store.Limit.REGIONAL_READ, resource.fact("gcp.bucket.read"));
        store.limit(Store.Limit.WRITE, resource.fact("gcp.bucket.write"));
        store.limit(Store.Limit.OPENS, requests(resource, "gcp.bucket.requests"));
        store.limit(Store.Limit.RANDOM_READS, requests(resource, "gcp.bucket.requests"));
        store.limit(Store.Limit.CREATES, requests(resource, "gcp.bucket.write-requests"));
        store.limit(Store.Limit.LATENCY, resource.fact("gcp.bucket.latency"));
        if (resource.get(ACCESS).equals(FUSE)) {
            store.limit(Store.Limit.CLIENT_READ, resource.fact("gcp.fuse.read"));
            store.limit(Store.Limit.CLIENT_RANDOM_READ, resource.fact("gcp.fuse.random-read"));
            store.limit(Store.Limit.CLIENT_WRITE, resource.fact("gcp.fuse.write"));
            store.limit(Store.Limit.CLIENT_CREATES, resource.fact("gcp.fuse.creates"));
        } else {
            store.caveat("No limit is known for one API client, so only the VM's network limits it.");
        }
        store.caveat(
                "The buckets of a region are assumed to be in one project, and to share its default read quota. Google can raise it.");
        store.caveat("The request rates are a new bucket's initial limits. They increase if the load rises gradually.");
        if (!resource.get(LIFECYCLE).isEmpty()) {
            store.caveat("Lifecycle transitions are assumed to incur no early deletion fee.");
        }
        if (resource.get(HIERARCHICAL_NAMESPACE)) {
            store.caveat("Its operations are priced as in a flat namespace, the only prices that are known.");
        }
        return store.build();
    }

    @Override
    public List<Charge> charges(Resource resource, Usage usage) {
        return GoogleKinds.withEgress(new TierBill(resource, usage, TARIFF).charges(), resource, usage);
    }

    private static Figure requests(Resource resource, String fact) {
        Figure flat = resource.fact(fact);
        Figure gain = resource.fact("gcp.bucket.hierarchy-gain");
        return resource.get(HIERARCHICAL_NAMESPACE)
                ? Figure.product("Requests with a hierarchical namespace", Dimension.PER_SECOND, flat, gain)
                : flat;
    }
}
