package feedline.cloud.azure.bicep;

import feedline.cloud.azure.bicep.template.BicepObject;
import feedline.cloud.azure.bicep.template.Expression;
import feedline.cloud.azure.bicep.template.ResourceType;
import feedline.cloud.azure.bicep.template.TemplateBuilder;
import feedline.cloud.azure.kinds.common.Redundancy;
import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.kind.Resource;
import feedline.quantity.Unit;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Key vaults, MySQL servers and recovery vaults. */
record SupportingServices(
        TemplateBuilder bicep,
        AvailabilityZones zones,
        Identities identities,
        PrivateEndpoints endpoints,
        VmProfiles vmProfiles) {
    /** In GiB: learn.microsoft.com/azure/mysql/flexible-server/concepts-service-tiers-storage. */
    private static final int SMALLEST_DATABASE = 20;

    void keyVault(Resource resource) {
        boolean closed = resource.get(Safeguards.PRIVATE_ENDPOINT);
        BicepObject properties = bicep.declaration(resource, ResourceType.KEY_VAULT)
                .set("name", bicep.names().worldwide(resource))
                .properties()
                .set("tenantId", new Expression("subscription().tenantId"))
                .set("sku", BicepObject.of("family", "A").set("name", resource.get(AzureServices.KEY_VAULT_TIER)))
                .set("enableRbacAuthorization", true)
                // Stores accept a key only from a vault that cannot be purged.
                .set("enablePurgeProtection", true)
                .set("publicNetworkAccess", PrivateEndpoints.publicAccess(resource));
        if (closed) {
            properties.set(
                    "networkAcls", BicepObject.of("defaultAction", "Deny").set("bypass", "AzureServices"));
        }
        Expression zone =
                new Expression("'privatelink${replace(environment().suffixes.keyvaultDns, 'vault', 'vaultcore')}'");
        endpoints.add(resource, bicep.symbol(resource, ResourceType.KEY_VAULT), "vault", zone);
    }

    void mySql(Resource resource) {
        Optional<Identities.CustomerKey> customerKey = identities.customerKey(resource);
        String size =
                StringUtils.capitalize(resource.get(AzureServices.MYSQL_SIZE).toLowerCase(Locale.ROOT));
        BicepObject server = bicep.declaration(resource, ResourceType.MYSQL)
                .set("name", bicep.names().worldwide(resource))
                .set("sku", BicepObject.of("name", "Standard_" + size).set("tier", "Burstable"));
        BicepObject properties = server.properties()
                .set("version", "8.0.21")
                .set("administratorLogin", vmProfiles.administrator())
                .set(
                        "administratorLoginPassword",
                        bicep.secret("databasePassword", "The password of the MySQL administrator."))
                .set("storage.storageSizeGB", Math.max(SMALLEST_DATABASE, (long)
                        Math.ceil(resource.get(AzureServices.MYSQL_CAPACITY).in(Unit.GIB))))
                .set("network.publicNetworkAccess", PrivateEndpoints.publicAccess(resource));
        zones.of(resource).ifPresent(own -> properties.set("availabilityZone", own.get(0)));
        customerKey.ifPresent(key -> identities
                .withKey(resource, server, key)
                .properties()
                .at("dataEncryption")
                .set("type", "AzureKeyVault")
                .set("primaryKeyURI", key.key().dot("properties.keyUriWithVersion"))
                .set("primaryUserAssignedIdentityId", key.identity().id()));
        if (!resource.get(Safeguards.PRIVATE_ENDPOINT)) {
            bicep.leaveOut(resource, "Firewall rules, without which nothing reaches it.");
        }
        String domain = resource.region().government() ? "usgovcloudapi.net" : "azure.com";
        Expression zone = Expression.text("privatelink.mysql.database." + domain);
        endpoints.add(resource, bicep.symbol(resource, ResourceType.MYSQL), "mysqlServer", zone);
    }

    void recoveryVault(Resource resource) {
        Redundancy redundancy = resource.get(AzureServices.VAULT_REDUNDANCY);
        String copies = redundancy.spansRegions() ? "Geo" : redundancy.spansZones() ? "Zone" : "Locally";
        bicep.declaration(resource, ResourceType.RECOVERY_VAULT)
                .set("sku", BicepObject.of("name", "RS0").set("tier", "Standard"))
                .properties()
                .set("publicNetworkAccess", "Enabled")
                .set("redundancySettings.standardTierStorageRedundancy", copies + "Redundant")
                .set("redundancySettings.crossRegionRestore", redundancy == Redundancy.RA_GRS ? "Enabled" : "Disabled");
    }
}
