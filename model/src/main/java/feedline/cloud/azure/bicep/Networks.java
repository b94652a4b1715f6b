package feedline.cloud.azure.bicep;

import feedline.cloud.azure.bicep.template.BicepObject;
import feedline.cloud.azure.bicep.template.Expression;
import feedline.cloud.azure.bicep.template.ResourceNames;
import feedline.cloud.azure.bicep.template.ResourceType;
import feedline.cloud.azure.bicep.template.TemplateBuilder;
import feedline.cloud.azure.deployment.RequiredRules;
import feedline.cloud.azure.deployment.RequiredTraffic;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.cloud.azure.kinds.network.SubnetKind;
import feedline.cloud.azure.kinds.network.VnetKind;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.kind.Resource;
import feedline.kind.role.Family;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Networks, their subnets and peerings, and their ways in and out. */
record Networks(
        TemplateBuilder bicep,
        AvailabilityZones zones,
        NetworkPlacement placement,
        SecurityGroups securityGroups,
        Diagnostics diagnostics) {
    void network(Resource resource) {
        Expression symbol = bicep.symbol(resource, ResourceType.NETWORK);
        BicepObject network = bicep.declaration(resource, ResourceType.NETWORK);
        resource.design()
                .environmentOf(resource.component())
                .ifPresent(environment -> network.set("tags.environment", ResourceNames.slug(environment)));
        // Subnets that are declared apart from their network are dropped each time that it is deployed again.
        List<BicepObject> subnets = bicep.all(SubnetKind.ID).stream()
                .filter(subnet -> isIn(subnet, resource))
                .map(subnet -> describe(subnet, new BicepObject()))
                .toList();
        List<String> ranges = List.of(resource.get(VnetKind.CIDR).toString());
        network.properties().set("addressSpace.addressPrefixes", ranges).set("subnets", subnets);
        bicep.all(VnetKind.ID).stream()
                .filter(other -> VnetKind.arePeered(resource.component(), other.component()))
                .forEach(other -> peer(resource, other));
        resource.find(VnetKind.SUBSCRIPTION)
                .ifPresent(subscription -> bicep.leaveOut(
                        resource,
                        "The choice of subscription: deploy it and its members to \"" + subscription + "\"."));
        if (bicep.all(VmPoolKind.ID).stream().anyMatch(pool -> isIn(pool, resource))
                && bicep.all(AzureServices.NAT_GATEWAY).stream().noneMatch(gateway -> isIn(gateway, resource))) {
            bicep.leaveOut(resource, "Outbound internet access for its VMs: the design has no NAT gateway here.");
        }
        diagnostics.report(resource, symbol, AzureServices.NETWORK_LOGS);
    }

    /** A subnet in a network is part of that network's resource. Any other joins a network that already exists. */
    void subnet(Resource resource) {
        Optional<Resource> network = resource.enclosing(Family.NETWORK);
        if (network.isPresent()) {
            if (!network.get().get(VnetKind.CIDR).contains(resource.get(SubnetKind.CIDR))) {
                bicep.leaveOut(resource, "A range inside its network's, without which Azure refuses it.");
            }
            return;
        }
        Expression outer = bicep.symbol(resource, ResourceType.NETWORK);
        Expression outerName = bicep.required(
                resource.region().id() + "NetworkName",
                "The existing network in " + resource.region().name() + " for subnets that the design puts in none.");
        bicep.existing(resource, outer, ResourceType.NETWORK).set("name", outerName);
        BicepObject subnet = bicep.add(resource, bicep.symbol(resource, ResourceType.SUBNET), ResourceType.SUBNET);
        describe(resource, subnet.set("parent", outer));
    }

    void bastion(Resource resource) {
        BicepObject address = placement
                .ipConfiguration(resource, "Bastion")
                .set("properties.publicIPAddress.id", publicAddress(resource).id());
        bicep.declaration(resource, ResourceType.BASTION)
                .set("sku.name", StringUtils.capitalize(resource.get(AzureServices.BASTION_SKU)))
                .set("properties.ipConfigurations", List.of(address));
    }

    void natGateway(Resource resource) {
        Expression address = publicAddress(resource);
        BicepObject gateway = bicep.declaration(resource, ResourceType.NAT_GATEWAY)
                .set("sku.name", "Standard")
                .set("properties.publicIpAddresses", List.of(BicepObject.of("id", address.id())));
        zones.pin(resource, gateway);
        if (bicep.all(SubnetKind.ID).stream()
                .flatMap(subnet -> gatewayOf(subnet).stream())
                .noneMatch(used -> used.id().equals(resource.id()))) {
            bicep.leaveOut(resource, "Subnets to serve: the design puts it with none that needs it.");
        }
    }

    private BicepObject describe(Resource resource, BicepObject subnet) {
        String name = placement.nameOf(resource);
        subnet.set("name", name);
        if (!name.equals(resource.name())) {
            subnet.note(resource.name());
        }
        BicepObject properties = subnet.properties()
                .set("addressPrefix", resource.get(SubnetKind.CIDR).toString());
        if (SubnetKind.hasSecurityGroup(resource.component())) {
            properties.set(
                    "networkSecurityGroup.id", securityGroups.of(resource).id());
            for (RequiredTraffic traffic : RequiredRules.blockedAt(resource)) {
                bicep.leaveOut(
                        resource,
                        "Rules that " + traffic.service().name()
                                + " needs, which the design's own rules block. See the finding nsg-blocks-service.");
            }
        }
        gatewayOf(resource)
                .ifPresent(gateway -> properties.set("natGateway.id", bicep.id(gateway, ResourceType.NAT_GATEWAY)));
        if (placement.isDelegated(resource)) {
            BicepObject netApp =
                    BicepObject.of("name", "netapp").set("properties.serviceName", "Microsoft.NetApp/volumes");
            properties.set("delegations", List.of(netApp));
        }
        return subnet;
    }

    private Optional<Resource> gatewayOf(Resource subnet) {
        Resource reach = subnet.enclosing(Family.NETWORK).orElse(subnet);
        return bicep.all(AzureServices.NAT_GATEWAY).stream()
                .filter(gateway ->
                        isIn(gateway, reach) && gateway.region().equals(reach.region()) && placement.isOrdinary(subnet))
                .findFirst();
    }

    private void peer(Resource resource, Resource other) {
        Expression remote = bicep.symbol(other, ResourceType.NETWORK);
        bicep.add(resource, "To" + StringUtils.capitalize(remote.source()), ResourceType.PEERING)
                .set("parent", bicep.symbol(resource, ResourceType.NETWORK))
                .set("name", "to-" + bicep.names().of(other))
                .set("properties.remoteVirtualNetwork.id", remote.id())
                .set("properties.allowVirtualNetworkAccess", true);
        if (resource.get(VnetKind.CIDR).overlaps(other.get(VnetKind.CIDR))) {
            bicep.leaveOut(
                    resource,
                    "A range apart from that of " + other.name() + ", without which Azure refuses the peering.");
        }
    }

    private Expression publicAddress(Resource resource) {
        BicepObject address = bicep.declaration(resource, ResourceType.PUBLIC_ADDRESS)
                .set("sku.name", "Standard")
                .set("properties.publicIPAllocationMethod", "Static");
        zones.pin(resource, address);
        return bicep.symbol(resource, ResourceType.PUBLIC_ADDRESS);
    }

    private static boolean isIn(Resource member, Resource boundary) {
        return member.enclosing(boundary.kind().family())
                .filter(outer -> outer.id().equals(boundary.id()))
                .isPresent();
    }
}
