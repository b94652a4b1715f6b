package feedline.cloud.azure.kinds.services;

import feedline.catalog.Region;
import feedline.cloud.azure.kinds.common.Redundancy;
import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.cloud.azure.kinds.common.Schedule;
import feedline.design.value.ChoiceType;
import feedline.design.value.Property;
import feedline.kind.ComponentKind;
import feedline.quantity.Quantity;
import feedline.supporting.ServiceReader;
import java.util.List;
import java.util.Map;

/** Azure's supporting services, from the {@code services.json} beside this class. Only what a rule or the template reads is named. */
public final class AzureServices {
    public static final String BASTION = "azure.bastion";
    public static final String NAT_GATEWAY = "azure.nat-gateway";
    public static final String LOAD_BALANCER = "azure.load-balancer";
    public static final String APP_GATEWAY = "azure.app-gateway";
    public static final String LOG_ANALYTICS = "azure.log-analytics";
    public static final String KEY_VAULT = "azure.key-vault";
    public static final String MYSQL = "azure.mysql";
    public static final String RECOVERY_VAULT = "azure.recovery-vault";

    private static final Redundancy[] VAULT_REDUNDANCIES = {
        Redundancy.LRS, Redundancy.ZRS, Redundancy.GRS, Redundancy.RA_GRS
    };
    private static final ServiceReader READER = new ServiceReader(
            List.of(Safeguards.PRIVATE_ENDPOINT, Safeguards.CUSTOMER_KEY),
            Map.ofEntries(
                    Map.entry("schedule", Safeguards.BACKUP.type()),
                    Map.entry("region", Safeguards.REGIONS),
                    Map.entry("vault redundancy", ChoiceType.of("a vault's redundancy", VAULT_REDUNDANCIES))),
            Map.ofEntries(
                    Map.entry("customerKeys", VaultCoverage::customerKeys),
                    Map.entry("protectedVms", VaultCoverage::protectedVms),
                    Map.entry("instancesPerVm", VaultCoverage::instancesPerVm)));

    public static final List<ComponentKind> KINDS = READER.read(AzureServices.class);

    public static final Property<String> BASTION_SKU = property(BASTION, "sku");
    public static final Property<Boolean> ALERTS = property(LOG_ANALYTICS, "alerts");
    public static final Property<Boolean> VM_AGENTS = property(LOG_ANALYTICS, "vmAgents");
    public static final Property<Boolean> STORAGE_LOGS = property(LOG_ANALYTICS, "storageLogs");
    public static final Property<Boolean> NETWORK_LOGS = property(LOG_ANALYTICS, "networkLogs");
    public static final Property<Boolean> ORCHESTRATOR_LOGS = property(LOG_ANALYTICS, "orchestratorLogs");
    public static final Property<Quantity> LOG_RETENTION = property(LOG_ANALYTICS, "extraRetention");
    public static final Property<String> KEY_VAULT_TIER = property(KEY_VAULT, "tier");
    public static final Property<String> MYSQL_SIZE = property(MYSQL, "size");
    public static final Property<Quantity> MYSQL_CAPACITY = property(MYSQL, "capacity");
    public static final Property<Schedule> VM_BACKUP = property(RECOVERY_VAULT, "backup");
    public static final Property<Region> RECOVERY_REGION = property(RECOVERY_VAULT, "recoveryRegion");
    public static final Property<Redundancy> VAULT_REDUNDANCY = property(RECOVERY_VAULT, "redundancy");
    static final Property<Quantity> BACKUP_PER_VM = property(RECOVERY_VAULT, "backupPerVm");

    private AzureServices() {}

    @SuppressWarnings("unchecked") // The file gives the type, and AzureServicesTest holds each constant to it.
    private static <T> Property<T> property(String kind, String key) {
        return (Property<T>) KINDS.stream()
                .filter(service -> service.id().equals(kind))
                .flatMap(service -> service.properties().stream())
                .filter(property -> property.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(kind + " has no property " + key));
    }
}
