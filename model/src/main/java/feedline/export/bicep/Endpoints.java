package feedline.export.bicep;

import feedline.azure.Safeguards;
import feedline.azure.VnetKind;
import feedline.kind.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Private endpoints, and the DNS zones by which clients find them. */
record Endpoints(Draft draft, Placement placement, Map<String, Code> zones) {
    Endpoints(Draft draft, Placement placement) {
        this(draft, placement, new HashMap<>());
    }

    static String publicAccess(Site site) {
        return site.get(Safeguards.PRIVATE_ENDPOINT) ? "Disabled" : "Enabled";
    }

    /** Adds one if the component asks for it. The group is Azure's word for the service behind the endpoint. */
    void add(Site site, Code resource, String group, Code zoneName) {
        if (!site.get(Safeguards.PRIVATE_ENDPOINT)) {
            return;
        }
        String detail = Names.capitalised(group);
        Code endpoint = draft.symbol(site, detail, ResourceType.ENDPOINT);
        Block connection = Block.of("name", group)
                .set("properties.privateLinkServiceId", resource.id())
                .set("properties.groupIds", List.of(group));
        draft.add(site, endpoint, ResourceType.ENDPOINT)
                .set("name", draft.names().of(site) + "-" + Names.slug(group))
                .set("location", draft.location(site.region()))
                .set("properties.subnet.id", placement.endpointSubnetFor(site))
                .set("properties.privateLinkServiceConnections", List.of(connection));
        draft.add(site, draft.symbol(site, detail, ResourceType.ENDPOINT_DNS), ResourceType.ENDPOINT_DNS)
                .set("parent", endpoint)
                .set("name", "default")
                .set(
                        "properties.privateDnsZoneConfigs",
                        List.of(Block.of("name", group)
                                .set(
                                        "properties.privateDnsZoneId",
                                        zones.computeIfAbsent(group, unused -> zone(group, zoneName))
                                                .id())));
        draft.leaveOutUnless(
                !draft.all(VnetKind.ID).isEmpty(),
                site,
                "A link from its private DNS zone to your network: the design has none.");
    }

    private Code zone(String group, Code name) {
        Code zone = draft.names().symbol(group, ResourceType.DNS_ZONE.noun());
        draft.shared(zone, ResourceType.DNS_ZONE).set("name", name).set("location", "global");
        for (Site network : draft.all(VnetKind.ID)) {
            draft.shared(draft.symbol(network, Names.capitalised(group), ResourceType.DNS_LINK), ResourceType.DNS_LINK)
                    .set("parent", zone)
                    .set("name", draft.names().of(network))
                    .set("location", "global")
                    .set(
                            "properties.virtualNetwork.id",
                            draft.symbol(network, ResourceType.NETWORK).id())
                    .set("properties.registrationEnabled", false);
        }
        return zone;
    }
}
