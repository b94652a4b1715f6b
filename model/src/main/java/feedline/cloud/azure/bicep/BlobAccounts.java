package feedline.cloud.azure.bicep;

import feedline.cloud.azure.bicep.template.BicepObject;
import feedline.cloud.azure.bicep.template.Expression;
import feedline.cloud.azure.bicep.template.ResourceType;
import feedline.cloud.azure.bicep.template.TemplateBuilder;
import feedline.cloud.azure.kinds.common.Redundancy;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.cloud.azure.kinds.storage.BlobKind;
import feedline.cloud.azure.kinds.storage.BlobTier;
import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.kind.Resource;
import feedline.kind.store.LifecycleStep;
import feedline.quantity.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Storage accounts, with their containers and lifecycle policies. */
record BlobAccounts(TemplateBuilder bicep, Identities identities, PrivateEndpoints endpoints, Diagnostics diagnostics) {
    static final String DATA = "data";

    /** The least that Lustre's auto-import needs: learn.microsoft.com/azure/azure-managed-lustre/blob-integration. */
    private static final int CHANGE_FEED_DAYS = 7;

    void account(Resource resource) {
        boolean premium = BlobKind.isPremium(resource.component());
        boolean hierarchical = resource.get(BlobKind.HIERARCHICAL_NAMESPACE);
        Optional<Identities.CustomerKey> customerKey = identities.customerKey(resource);
        Expression symbol = bicep.symbol(resource, ResourceType.STORAGE_ACCOUNT);
        BicepObject account = bicep.declaration(resource, ResourceType.STORAGE_ACCOUNT)
                .set("name", bicep.names().worldwide(resource))
                .set("kind", premium ? "BlockBlobStorage" : "StorageV2")
                .set("sku.name", sku(resource));
        BicepObject properties = account.properties();
        if (!premium) {
            // Archive cannot be an account's own tier, so the lifecycle policy moves new blobs there.
            BlobTier tier = resource.get(BlobKind.TIER);
            properties.set("accessTier", (tier == BlobTier.ARCHIVE ? BlobTier.HOT : tier).label());
        }
        properties
                .set("isHnsEnabled", hierarchical)
                .set("minimumTlsVersion", "TLS1_2")
                .set("supportsHttpsTrafficOnly", true)
                .set("allowBlobPublicAccess", false)
                .set("allowSharedKeyAccess", resource.get(BlobKind.ACCOUNT_KEYS))
                .set("publicNetworkAccess", PrivateEndpoints.publicAccess(resource));
        customerKey.ifPresent(key -> identities
                .withKey(resource, account, key)
                .properties()
                .at("encryption")
                .set("keySource", "Microsoft.Keyvault")
                .set("identity.userAssignedIdentity", key.identity().id())
                .set("keyvaultproperties.keyvaulturi", key.vault().dot("properties.vaultUri"))
                .set("keyvaultproperties.keyname", key.key().dot("name")));
        service(resource, symbol, hierarchical);
        container(resource, DATA);
        lifecycle(resource, symbol);
        for (String group : hierarchical ? List.of("blob", "dfs") : List.of("blob")) {
            Expression zone = Expression.of("'privatelink.%s.${environment().suffixes.storage}'", group);
            endpoints.add(resource, symbol, group, zone);
        }
        diagnostics.report(resource, bicep.symbol(resource, ResourceType.BLOB_SERVICE), AzureServices.STORAGE_LOGS);
    }

    Expression container(Resource account, String name) {
        Expression symbol = bicep.symbol(account, StringUtils.capitalize(name), ResourceType.CONTAINER);
        bicep.add(account, symbol, ResourceType.CONTAINER)
                .set("parent", bicep.symbol(account, ResourceType.BLOB_SERVICE))
                .set("name", name);
        return symbol;
    }

    private String sku(Resource resource) {
        Redundancy redundancy = resource.get(BlobKind.REDUNDANCY);
        if (!BlobKind.isPremium(resource.component())) {
            return "Standard_" + redundancy.name().replace("_", "");
        }
        if (redundancy.spansRegions()) {
            bicep.leaveOut(resource, "Its copy in a second region: premium accounts have only LRS and ZRS.");
        }
        return redundancy.spansZones() ? "Premium_ZRS" : "Premium_LRS";
    }

    private void service(Resource resource, Expression account, boolean hierarchical) {
        BicepObject service = bicep.child(resource, ResourceType.BLOB_SERVICE, account, "default");
        boolean versioning = resource.get(BlobKind.VERSIONING);
        boolean followed = bicep.all(LustreKind.ID).stream()
                .filter(lustre -> lustre.get(LustreKind.AUTO_IMPORT))
                .flatMap(lustre -> FileSystems.accountOf(lustre).stream())
                .anyMatch(source -> source.id().equals(resource.id()));
        if (hierarchical) {
            if (versioning || followed) {
                bicep.leaveOut(resource, "Versioning and the change feed: a hierarchical namespace has neither.");
            }
            return;
        }
        service.set("properties.isVersioningEnabled", versioning);
        if (followed) {
            service.set(
                    "properties.changeFeed", BicepObject.of("enabled", true).set("retentionInDays", CHANGE_FEED_DAYS));
        }
    }

    private void lifecycle(Resource resource, Expression account) {
        if (BlobKind.isPremium(resource.component())
                && !resource.get(BlobKind.LIFECYCLE).isEmpty()) {
            bicep.leaveOut(resource, "Its moves between tiers: premium accounts have no tiers.");
        }
        List<LifecycleStep> path = BlobKind.tiersByAge(resource.component());
        List<LifecycleStep> steps =
                new ArrayList<>(path.get(0).tier() == BlobTier.ARCHIVE ? path : path.subList(1, path.size()));
        if (resource.get(BlobKind.REDUNDANCY).spansZones() && steps.removeIf(step -> step.tier() == BlobTier.ARCHIVE)) {
            bicep.leaveOut(resource, "The move to Archive: a zone-redundant account has no such tier.");
        }
        List<BicepObject> rules = new ArrayList<>();
        if (!steps.isEmpty()) {
            BicepObject tiering = rule("tiering");
            steps.forEach(step -> tiering.set(
                    "definition.actions.baseBlob.tierTo" + step.tier().label() + ".daysAfterModificationGreaterThan",
                    Math.round(step.after().in(Unit.DAY))));
            rules.add(tiering);
        }
        resource.find(BlobKind.VERSION_DAYS)
                .filter(days -> BlobKind.keepsVersions(resource.component()))
                .ifPresent(days -> rules.add(rule("oldVersions")
                        .set("definition.actions.version.delete.daysAfterCreationGreaterThan", Math.round(days))));
        if (!rules.isEmpty()) {
            bicep.child(resource, ResourceType.LIFECYCLE, account, "default").set("properties.policy.rules", rules);
        }
    }

    private static BicepObject rule(String name) {
        return BicepObject.of("name", name)
                .set("enabled", true)
                .set("type", "Lifecycle")
                .set("definition.filters.blobTypes", List.of("blockBlob"));
    }
}
