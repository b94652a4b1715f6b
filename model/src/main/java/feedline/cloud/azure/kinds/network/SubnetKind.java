package feedline.cloud.azure.kinds.network;

import feedline.design.Component;
import feedline.design.Lifetime;
import feedline.design.value.Property;
import feedline.kind.ComponentKind;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.role.Family;
import feedline.kind.role.Role;
import feedline.quantity.Figure;
import java.util.List;

/** A subnet: a boundary whose members each take addresses from its range. */
public final class SubnetKind extends ComponentKind {
    public static final String ID = "azure.subnet";

    public static final Property<Cidr> CIDR = Property.written("cidr", "Address range", Cidr.TYPE, "10.0.0.0/24")
            .help("Azure reserves the first four addresses and the last.");
    public static final Property<Boolean> SECURITY_GROUP = Property.flag("securityGroup", "Security group")
            .help(
                    "With no custom rules, it allows the virtual network, load balancers and the traffic that Bastion or Lustre in the subnet needs.");
    public static final Property<List<SecurityRule>> SECURITY_RULES = Property.of(
                    "securityRules", "Security rules", SecurityRulesType.RULES, List.of())
            .help(
                    "Such as: 100 allow tcp 22 from 10.0.1.0/26; 200 deny any from internet to asg:trainers; 100 deny out any to internet; 110 allow tcp 443 from GatewayManager. Entering a rule turns the security group on.");
    public static final Property<Lifetime> LIFETIME = Lifetime.property().rarely();

    public static boolean hasSecurityGroup(Component subnet) {
        return subnet.get(SECURITY_GROUP) || !subnet.get(SECURITY_RULES).isEmpty();
    }

    public SubnetKind() {
        super(
                ID,
                "Azure subnet",
                Family.SUBNET,
                List.of(CIDR, SECURITY_GROUP, SECURITY_RULES, LIFETIME),
                Template.of(ID, "Subnet", "Network", "subnet"));
    }

    @Override
    public String detail(Resource resource) {
        return resource.get(CIDR) + (hasSecurityGroup(resource.component()) ? " · NSG" : "");
    }

    @Override
    public String hint(Resource resource, Property<?> property) {
        return property.equals(CIDR) ? role(resource).usableAddresses().text() + " usable" : "";
    }

    @Override
    public Role.Boundary role(Resource resource) {
        Figure usable = Figure.difference(
                "Usable addresses", resource.get(CIDR).sizeFigure(), resource.fact("subnet.reserved"));
        return new Role.Boundary(resource.identity(LIFETIME), usable);
    }
}
