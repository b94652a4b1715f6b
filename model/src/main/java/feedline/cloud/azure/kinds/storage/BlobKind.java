package feedline.cloud.azure.kinds.storage;

import feedline.cloud.azure.kinds.common.Redundancy;
import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.cloud.azure.kinds.common.Schedule;
import feedline.cloud.azure.kinds.network.TrafficCharges;
import feedline.design.Component;
import feedline.design.value.ChoiceType;
import feedline.design.value.FlagType;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.kind.Charge;
import feedline.kind.Resource;
import feedline.kind.RetentionPolicy;
import feedline.kind.Template;
import feedline.kind.Usage;
import feedline.kind.role.Store;
import feedline.kind.store.LifecycleStep;
import feedline.kind.store.LifecycleType;
import feedline.kind.store.ObjectStoreKind;
import feedline.kind.store.StoreBuilder;
import java.util.List;

/** A storage account for block blobs, read through BlobFuse2. */
public final class BlobKind extends ObjectStoreKind {
    public static final String ID = "azure.blob";

    public static final Property<String> PERFORMANCE = Property.of(
                    "performance",
                    "Performance",
                    ChoiceType.words("a performance level", "standard", "premium"),
                    "standard")
            .help("Premium has lower latency and charges less for operations, but has no tiers.");
    private static final ChoiceType<BlobTier> TIERS = ChoiceType.of("an access tier", BlobTier.values());
    public static final Property<BlobTier> TIER = Property.of("tier", "Tier", TIERS, BlobTier.HOT)
            .help("The tier for new data. Colder tiers cost less to store and more to read.");
    public static final Property<Redundancy> REDUNDANCY = Property.choice(
                    "redundancy", "Redundancy", "a redundancy", Redundancy.LRS)
            .help(
                    "Copies in one data center (LRS), across zones (ZRS) or also in a second region (the other options).");
    public static final Property<List<LifecycleStep>> LIFECYCLE = Property.of(
                    "lifecycle", "Lifecycle", new LifecycleType(TIERS, "tier"), List.of())
            .help(
                    "Such as: cool after 30 days; archive after 180 days. Age counts from when the data is written, or from the account's creation for existing data.");
    public static final Property<Boolean> PRIVATE_ENDPOINT = Safeguards.PRIVATE_ENDPOINT;
    public static final Property<Boolean> ACCOUNT_KEYS = Property.of("accountKeys", "Account keys", FlagType.FLAG, true)
            .help("Whether shared keys are accepted. Lustre's Blob integration needs them.")
            .rarely();
    public static final Property<Boolean> VERSIONING = Property.flag("versioning", "Versioning")
            .help(
                    "Keeps overwritten and deleted data, such as replaced checkpoints. Old versions are billed as stored data.")
            .rarely();
    public static final Property<Double> VERSION_DAYS = Property.optional(
                    "versionDays", "Version retention, days", NumberType.whole(1, 99_999), "for ever")
            .help("With versioning, a lifecycle rule deletes an old version this many days after it was written.")
            .rarely();
    public static final Property<Boolean> HIERARCHICAL_NAMESPACE = Property.flag(
                    "hierarchicalNamespace", "Hierarchical namespace")
            .help("Data Lake Storage: true directories, with different prices.")
            .rarely();

    /** What fixes and the guide choose: an assumption about how soon a mistake is noticed. */
    public static final double USUAL_VERSION_DAYS = 30;

    /** Turns versioning on, with an end to old versions unless the account has one. */
    public static Component versioned(Component account) {
        return account.with(VERSIONING, true)
                .with(VERSION_DAYS, account.find(VERSION_DAYS).orElse(USUAL_VERSION_DAYS));
    }

    /** A hierarchical namespace has no versions, whatever is asked for. */
    public static boolean keepsVersions(Component account) {
        return account.get(VERSIONING) && !account.get(HIERARCHICAL_NAMESPACE);
    }

    public static boolean isPremium(Component account) {
        return account.get(PERFORMANCE).equals("premium");
    }

    /** The tiers that data passes through. A premium account, which has none, counts as hot. */
    public static List<LifecycleStep> tiersByAge(Component account) {
        return isPremium(account)
                ? LifecycleStep.path(BlobTier.HOT, List.of())
                : LifecycleStep.path(account.get(TIER), account.get(LIFECYCLE));
    }

    public BlobKind() {
        super(
                ID,
                "Azure Blob Storage",
                TIER,
                LIFECYCLE,
                StoreBuilder.withMeasurements(
                        STORED,
                        PERFORMANCE,
                        TIER,
                        REDUNDANCY,
                        LIFECYCLE,
                        PRIVATE_ENDPOINT,
                        VERSIONING,
                        VERSION_DAYS,
                        HIERARCHICAL_NAMESPACE,
                        Safeguards.BACKUP,
                        Safeguards.CUSTOMER_KEY,
                        ACCOUNT_KEYS,
                        FILE_SIZE,
                        LIFETIME),
                Template.of(ID, "Blob account", "Object storage", "blob"));
    }

    @Override
    public List<LifecycleStep> path(Component store) {
        return tiersByAge(store);
    }

    @Override
    public boolean billsEarlyMoves() {
        return true;
    }

    @Override
    public RetentionPolicy retention(Component store) {
        return keepsVersions(store)
                ? RetentionPolicy.versions(store.find(VERSION_DAYS).orElse(Double.POSITIVE_INFINITY))
                : RetentionPolicy.NONE;
    }

    @Override
    public String detail(Resource resource) {
        return "Blob · "
                + (isPremium(resource.component())
                        ? "premium"
                        : resource.get(TIER).key()) + " "
                + resource.get(REDUNDANCY).label();
    }

    @Override
    public Store role(Resource resource) {
        String limits = resource.region().highBlobLimits() ? "blob.high." : "blob.low.";
        String performance = resource.get(PERFORMANCE);
        StoreBuilder store = new StoreBuilder(resource, LIFETIME);
        store.trait(Store.Trait.DURABLE);
        store.limit(Store.Limit.CAPACITY, resource.fact("blob.capacity"));
        store.limit(Store.Limit.STORED, resource.figure(STORED));
        store.documented(resource.fact(limits + "read"), resource.fact(limits + "write"));
        store.limit(Store.Limit.OPENS, resource.fact(limits + "requests"));
        store.limit(Store.Limit.RANDOM_READS, resource.fact(limits + "requests"));
        store.limit(Store.Limit.CLIENT_READ, resource.fact("blobfuse.read"));
        store.limit(Store.Limit.CLIENT_WRITE, resource.fact("blobfuse.write"));
        String creates = resource.get(HIERARCHICAL_NAMESPACE) ? "hns" : performance;
        store.limit(Store.Limit.CLIENT_CREATES, resource.fact("blobfuse." + creates + ".creates"));
        store.limit(Store.Limit.CLIENT_RANDOM_READS, resource.fact("blobfuse." + performance + ".random-reads"));
        store.limit(Store.Limit.LATENCY, resource.fact("blob." + performance + ".latency"));
        if (isPremium(resource.component())) {
            store.caveat("No account limits are published for premium, so those of a standard account are assumed.");
        }
        return store.build();
    }

    @Override
    public List<Charge> charges(Resource resource, Usage usage) {
        return TrafficCharges.after(new BlobBill(resource, usage).charges(), resource, usage);
    }

    @Override
    public List<String> unbilled(Resource resource) {
        return resource.get(Safeguards.BACKUP) == Schedule.NONE
                ? List.of()
                : List.of("backup operations, older recovery points and any fee beyond one protected instance");
    }
}
