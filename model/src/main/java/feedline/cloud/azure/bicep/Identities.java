package feedline.cloud.azure.bicep;

import feedline.cloud.azure.bicep.template.BicepObject;
import feedline.cloud.azure.bicep.template.Expression;
import feedline.cloud.azure.bicep.template.ResourceType;
import feedline.cloud.azure.bicep.template.TemplateBuilder;
import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.cloud.azure.kinds.services.VaultCoverage;
import feedline.kind.Resource;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Identities, the roles that they are given, and customer-managed keys. */
record Identities(TemplateBuilder bicep) {
    /** The longest that a role takes to apply: learn.microsoft.com/azure/azure-managed-lustre/amlfs-prerequisites. */
    private static final int ROLE_SECONDS = 300;

    /** Azure's built-in roles: learn.microsoft.com/azure/role-based-access-control/built-in-roles, December 2026. */
    record BuiltInRole(String noun, String title, String id) {
        static final BuiltInRole BLOB_READER =
                new BuiltInRole("BlobReader", "Storage Blob Data Reader", "2a2b9908-6ea1-4ae2-8e65-a410df84e7d1");
        static final BuiltInRole BLOB_CONTRIBUTOR =
                new BuiltInRole("BlobWriter", "Storage Blob Data Contributor", "ba92f5b4-2d11-453d-a403-e96b0029c9fe");
        static final BuiltInRole ACCOUNT_CONTRIBUTOR =
                new BuiltInRole("Contributor", "Storage Account Contributor", "17d1049b-9a84-46fb-8f53-869881c3d3ab");
        static final BuiltInRole KEY_USER = new BuiltInRole(
                "User", "Key Vault Crypto Service Encryption User", "e147488a-f6f5-4113-8e2d-b22465e65bf6");
    }

    /**
     * Someone to give a role to.
     *
     * @param known stands for it before the deployment starts, which its id may not
     */
    record Principal(String owner, Expression known, Expression id) {}

    /** What a store needs to encrypt with its own key. It must wait for the grant. */
    record CustomerKey(Expression vault, Expression key, Expression identity, Expression grant) {}

    Expression identity(Resource resource) {
        bicep.declaration(resource, ResourceType.IDENTITY);
        return bicep.symbol(resource, ResourceType.IDENTITY);
    }

    Principal principal(Resource resource) {
        Expression identity = identity(resource);
        return new Principal(resource.id(), identity.id(), identity.dot("properties.principalId"));
    }

    /** Azure refuses the same grant twice, so asking again gives the first. */
    Expression grant(Resource section, Principal principal, BuiltInRole role, Expression scope) {
        Expression symbol = bicep.names().symbol(principal.owner(), StringUtils.capitalize(scope.source()) + role.noun);
        Expression name = Expression.of("guid(%s, %s, %s)", scope.id(), principal.known(), Expression.text(role.title));
        Expression definition =
                Expression.of("subscriptionResourceId('Microsoft.Authorization/roleDefinitions', '%s')", role.id);
        bicep.add(section, symbol, ResourceType.ROLE_ASSIGNMENT)
                .set("scope", scope)
                .set("name", name)
                .properties()
                .set("roleDefinitionId", definition)
                .set("principalId", principal.id())
                .set("principalType", "ServicePrincipal");
        return symbol;
    }

    /** Azure reports a grant as made before it applies, so a resource that uses it at once waits for this instead. */
    Expression inEffect(Resource resource, List<Expression> grants) {
        bicep.declaration(resource, ResourceType.WAIT)
                .set("name", bicep.names().of(resource) + "-wait-for-roles")
                .set("kind", "AzureCLI")
                .set("dependsOn", grants)
                .properties()
                .set("azCliVersion", "2.67.0")
                .set("scriptContent", "sleep " + ROLE_SECONDS)
                .set("retentionInterval", "PT1H");
        return bicep.symbol(resource, ResourceType.WAIT);
    }

    /** Has a resource run as its key's identity, once that may use the key. */
    BicepObject withKey(Resource resource, BicepObject declaration, CustomerKey key) {
        return declaration.runAs(key.identity()).set("dependsOn", List.of(inEffect(resource, List.of(key.grant()))));
    }

    Optional<CustomerKey> customerKey(Resource resource) {
        if (!resource.get(Safeguards.CUSTOMER_KEY)) {
            return Optional.empty();
        }
        Optional<Resource> found = VaultCoverage.vaultOf(resource, AzureServices.KEY_VAULT);
        if (found.isEmpty()) {
            bicep.leaveOut(resource, "Its customer-managed key: the design has no key vault in its region.");
        }
        return found.map(keyVault -> {
            Expression vault = bicep.symbol(keyVault, ResourceType.KEY_VAULT);
            Expression key = bicep.symbol(resource, ResourceType.KEY);
            boolean premium = keyVault.get(AzureServices.KEY_VAULT_TIER).equals("premium");
            bicep.child(resource, ResourceType.KEY, vault, bicep.names().of(resource))
                    .set("properties.kty", premium ? "RSA-HSM" : "RSA")
                    .set("properties.keySize", 2048);
            return new CustomerKey(
                    vault, key, identity(resource), grant(resource, principal(resource), BuiltInRole.KEY_USER, vault));
        });
    }
}
