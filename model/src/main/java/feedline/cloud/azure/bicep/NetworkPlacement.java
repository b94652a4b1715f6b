package feedline.cloud.azure.bicep;

import feedline.catalog.Region;
import feedline.cloud.azure.bicep.template.BicepObject;
import feedline.cloud.azure.bicep.template.Expression;
import feedline.cloud.azure.bicep.template.ResourceType;
import feedline.cloud.azure.bicep.template.TemplateBuilder;
import feedline.cloud.azure.kinds.network.SubnetKind;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.cloud.azure.kinds.storage.NetAppKind;
import feedline.kind.Resource;
import feedline.kind.role.Family;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/** Finds the subnet for a component, or asks for one with a parameter where the design has no suitable one. */
record NetworkPlacement(TemplateBuilder bicep) {
    /** The kinds that Azure gives a subnet to themselves. */
    private static final Set<String> EXCLUSIVE = Set.of(NetAppKind.ID, AzureServices.BASTION);

    Expression subnetFor(Resource resource, String purpose) {
        Optional<Resource> subnet = resource.enclosing(Family.SUBNET);
        if (subnet.isPresent() && !regionOf(subnet.get()).equals(resource.region())) {
            bicep.leaveOut(resource, "Its subnet, which is in another region. A parameter asks for one.");
        } else if (subnet.isPresent() && !admits(subnet.get(), resource)) {
            bicep.leaveOut(
                    resource,
                    "Its subnet, since NetApp Files and Bastion each need one to themselves. A parameter asks for one.");
        } else if (subnet.isPresent()) {
            return idOf(subnet.get());
        }
        return subnetParameter(resource.region(), purpose);
    }

    /** The configuration of a network interface with one address in the component's subnet. */
    BicepObject ipConfiguration(Resource resource, String purpose) {
        return BicepObject.of("name", "primary").set("properties.subnet.id", subnetFor(resource, purpose));
    }

    /** Its own subnet, or else that of a pool it serves, or else any ordinary one in its region. */
    Expression endpointSubnetFor(Resource resource) {
        Stream<Resource> near = Stream.concat(Stream.of(resource), resource.linked())
                .flatMap(other -> other.enclosing(Family.SUBNET).stream());
        return Stream.concat(near, bicep.all(SubnetKind.ID).stream())
                .filter(subnet -> regionOf(subnet).equals(resource.region())
                        && isOrdinary(subnet)
                        && !holds(subnet, LustreKind.ID))
                .findFirst()
                .map(this::idOf)
                .orElseGet(() -> subnetParameter(resource.region(), "private endpoints"));
    }

    static Region regionOf(Resource subnet) {
        return subnet.enclosing(Family.NETWORK).orElse(subnet).region();
    }

    boolean isOrdinary(Resource subnet) {
        return !isDelegated(subnet) && !isForBastion(subnet);
    }

    boolean isDelegated(Resource subnet) {
        return holdsOnly(subnet, NetAppKind.ID);
    }

    /** Its name is fixed, so a network can have only one. */
    boolean isForBastion(Resource subnet) {
        return holdsOnly(subnet, AzureServices.BASTION)
                && bicep.all(SubnetKind.ID).stream()
                        .filter(other -> other.home().equals(subnet.home()))
                        .filter(other -> holdsOnly(other, AzureServices.BASTION))
                        .findFirst()
                        .filter(first -> first.id().equals(subnet.id()))
                        .isPresent();
    }

    String nameOf(Resource subnet) {
        if (isForBastion(subnet)) {
            return "AzureBastionSubnet";
        }
        String name = bicep.names().of(subnet);
        boolean reserved = name.matches("gatewaysubnet|azure[a-z]+subnet");
        return reserved ? bicep.names().of(name + " other") : name;
    }

    private boolean admits(Resource subnet, Resource member) {
        if (member.is(AzureServices.BASTION)) {
            return isForBastion(subnet);
        }
        return member.is(NetAppKind.ID) ? isDelegated(subnet) : isOrdinary(subnet);
    }

    private static boolean holds(Resource subnet, String kind) {
        return inside(subnet).anyMatch(member -> member.is(kind));
    }

    private static boolean holdsOnly(Resource subnet, String kind) {
        return holds(subnet, kind)
                && inside(subnet).filter(member -> !member.is(kind)).noneMatch(NetworkPlacement::takesAddresses);
    }

    /** Groups are seen through. */
    private static Stream<Resource> inside(Resource boundary) {
        return boundary.members()
                .flatMap(member -> member.kind().family().isAnnotation() ? inside(member) : Stream.of(member));
    }

    private static boolean takesAddresses(Resource member) {
        Family family = member.kind().family();
        return family == Family.POOL
                || family == Family.ORCHESTRATOR
                || member.is(LustreKind.ID)
                || EXCLUSIVE.contains(member.component().kind());
    }

    private Expression idOf(Resource subnet) {
        Expression symbol = bicep.symbol(subnet, ResourceType.SUBNET);
        subnet.enclosing(Family.NETWORK)
                .ifPresent(network -> bicep.existing(subnet, symbol, ResourceType.SUBNET)
                        .set("parent", bicep.symbol(network, ResourceType.NETWORK))
                        .set("name", nameOf(subnet)));
        return symbol.id();
    }

    private Expression subnetParameter(Region region, String purpose) {
        String user = WordUtils.capitalize(purpose).replace(" ", "");
        return bicep.required(
                region.id() + user + "SubnetId",
                "The resource id of an existing subnet in " + region.name() + " for " + purpose + ".");
    }
}
