package feedline.cloud.azure.bicep;

import feedline.cloud.azure.bicep.template.BicepObject;
import feedline.cloud.azure.bicep.template.Expression;
import feedline.cloud.azure.bicep.template.ResourceNames;
import feedline.cloud.azure.bicep.template.ResourceType;
import feedline.cloud.azure.bicep.template.TemplateBuilder;
import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.cloud.azure.kinds.network.VnetKind;
import feedline.kind.Resource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * Private endpoints, and the DNS zones by which clients find them.
 *
 * @param zones those declared so far, by group
 */
record PrivateEndpoints(TemplateBuilder bicep, NetworkPlacement placement, Map<String, Expression> zones) {

    static String publicAccess(Resource resource) {
        return resource.get(Safeguards.PRIVATE_ENDPOINT) ? "Disabled" : "Enabled";
    }

    /** The DNS entry that a client of a Blob account must wait for, if the account has a private endpoint. */
    static Optional<Expression> blobDns(TemplateBuilder bicep, Resource account) {
        return account.get(Safeguards.PRIVATE_ENDPOINT)
                ? Optional.of(bicep.symbol(account, "Blob", ResourceType.ENDPOINT_DNS))
                : Optional.empty();
    }

    /** Adds one if the component asks for it. The group is Azure's word for the service behind the endpoint. */
    void add(Resource resource, Expression declaration, String group, Expression zoneName) {
        if (!resource.get(Safeguards.PRIVATE_ENDPOINT)) {
            return;
        }
        String detail = StringUtils.capitalize(group);
        Expression endpoint = bicep.symbol(resource, detail, ResourceType.ENDPOINT);
        BicepObject connection = BicepObject.of("name", group)
                .set("properties.privateLinkServiceId", declaration.id())
                .set("properties.groupIds", List.of(group));
        bicep.add(resource, endpoint, ResourceType.ENDPOINT)
                .set("name", bicep.names().of(resource) + "-" + ResourceNames.slug(group))
                .set("location", bicep.location(resource.region()))
                .set("properties.subnet.id", placement.endpointSubnetFor(resource))
                .set("properties.privateLinkServiceConnections", List.of(connection));
        BicepObject dns = bicep.add(resource, detail, ResourceType.ENDPOINT_DNS);
        Expression zone = zones.computeIfAbsent(group, unused -> zone(group, zoneName));
        BicepObject config = BicepObject.of("name", group).set("properties.privateDnsZoneId", zone.id());
        dns.set("parent", endpoint).set("name", "default").set("properties.privateDnsZoneConfigs", List.of(config));
        if (bicep.all(VnetKind.ID).isEmpty()) {
            bicep.leaveOut(resource, "A link from its private DNS zone to your network: the design has none.");
        }
    }

    private Expression zone(String group, Expression name) {
        Expression zone = bicep.names().symbol(group, ResourceType.DNS_ZONE.noun());
        bicep.shared(zone, ResourceType.DNS_ZONE).set("name", name).set("location", "global");
        for (Resource network : bicep.all(VnetKind.ID)) {
            Expression link = bicep.symbol(network, StringUtils.capitalize(group), ResourceType.DNS_LINK);
            bicep.shared(link, ResourceType.DNS_LINK)
                    .set("parent", zone)
                    .set("name", bicep.names().of(network))
                    .set("location", "global")
                    .set("properties.virtualNetwork.id", bicep.id(network, ResourceType.NETWORK))
                    .set("properties.registrationEnabled", false);
        }
        return zone;
    }
}
