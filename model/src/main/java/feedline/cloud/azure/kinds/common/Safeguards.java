package feedline.cloud.azure.kinds.common;

import feedline.catalog.Catalog;
import feedline.catalog.Region;
import feedline.cloud.azure.Azure;
import feedline.design.value.ChoiceType;
import feedline.design.value.Property;
import feedline.kind.Resource;
import java.util.List;

/** Settings for security and recovery that several kinds share. */
public final class Safeguards {
    public static final Property<Boolean> PRIVATE_ENDPOINT = Property.flag("privateEndpoint", "Private endpoint")
            .help("Billed by the hour. On a Blob account, all data that passes through it is billed too.");
    public static final Property<Boolean> CUSTOMER_KEY = Property.flag("customerKey", "Customer-managed key")
            .help("Encrypts with a key from a key vault in the same region.")
            .rarely();
    public static final Property<Schedule> BACKUP = Property.choice("backup", "Backup", "a schedule", Schedule.NONE)
            .help("Keeps a copy in a backup vault. Billed as one full copy of the data.")
            .rarely();
    public static final Property<Schedule> SNAPSHOTS = Property.of(
                    "snapshots", "Snapshots", BACKUP.type(), Schedule.NONE)
            .help("Point-in-time copies for recovery. They use the existing storage capacity.")
            .rarely();
    public static final Property<Boolean> ANTIMALWARE = Property.flag("antimalware", "Antimalware")
            .help("Defender for Endpoint, or a similar product. Its fee is not in the total.")
            .rarely();
    public static final Property<Boolean> UPDATE_MANAGER = Property.flag("updateManager", "Update Manager")
            .help("Tracks missing patches, and installs them in a maintenance window.")
            .rarely();
    public static final Property<Boolean> RETRY = Property.flag("retry", "Retry failed jobs")
            .help("Requeues a failed job automatically. The estimated recovery time assumes this.")
            .rarely();

    /** Where a copy can be kept. */
    public static final ChoiceType<Region> REGIONS =
            new ChoiceType<>("an Azure region", Catalog.bundled().regions(Azure.CLOUD), Region::id, Region::name);

    private Safeguards() {}

    public static List<String> unbilledOnVms(Resource resource) {
        return resource.get(ANTIMALWARE) ? List.of("antimalware") : List.of();
    }
}
