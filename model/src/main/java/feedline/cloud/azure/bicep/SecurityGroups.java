package feedline.cloud.azure.bicep;

import feedline.catalog.Region;
import feedline.cloud.azure.bicep.template.BicepObject;
import feedline.cloud.azure.bicep.template.Expression;
import feedline.cloud.azure.bicep.template.ResourceType;
import feedline.cloud.azure.bicep.template.TemplateBuilder;
import feedline.cloud.azure.deployment.RequiredRules;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.cloud.azure.kinds.network.SecurityRule;
import feedline.cloud.azure.kinds.network.SecurityRule.Party;
import feedline.kind.Resource;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Network security groups, and the application security groups that their rules name. */
record SecurityGroups(TemplateBuilder bicep) {
    Expression of(Resource subnet) {
        Region region = NetworkPlacement.regionOf(subnet);
        List<BicepObject> rules = RequiredRules.groupOf(subnet).stream()
                .map(rule -> BicepObject.of("name", (rule.inbound() ? "in-" : "out-") + rule.priority())
                        .set("properties", properties(rule, region)))
                .toList();
        Expression symbol = bicep.symbol(subnet, ResourceType.SECURITY_GROUP);
        bicep.add(subnet, symbol, ResourceType.SECURITY_GROUP)
                .set("name", bicep.names().of(subnet) + "-nsg")
                .set("location", bicep.location(region))
                .set("properties.securityRules", rules);
        return symbol;
    }

    /** The application security group that a pool names. */
    Optional<Expression> joinedBy(Resource pool) {
        return pool.find(VmPoolKind.APPLICATION_GROUP)
                .filter(name -> !name.isBlank())
                .map(name -> applicationGroup(name, pool.region()));
    }

    private Expression applicationGroup(String name, Region region) {
        String group = name.strip().toLowerCase(Locale.ROOT) + " " + region.id();
        Expression symbol = bicep.names().symbol(group, ResourceType.APPLICATION_GROUP.noun());
        bicep.shared(symbol, ResourceType.APPLICATION_GROUP)
                .set("name", bicep.names().of(group))
                .set("location", bicep.location(region));
        return symbol;
    }

    private BicepObject properties(SecurityRule rule, Region region) {
        String protocol = rule.protocol().equals(SecurityRule.ANY) ? "*" : StringUtils.capitalize(rule.protocol());
        BicepObject properties = BicepObject.of("priority", rule.priority())
                .set("direction", rule.inbound() ? "Inbound" : "Outbound")
                .set("access", rule.allows() ? "Allow" : "Deny")
                .set("protocol", protocol);
        party(properties, "source", rule.from(), region).set("sourcePortRange", "*");
        party(properties, "destination", rule.to(), region);
        List<String> ports = rule.ports().contains(SecurityRule.Ports.ALL)
                ? List.of("*")
                : rule.ports().stream()
                        .map(SecurityRule.Ports::toString)
                        .distinct()
                        .toList();
        return ports.size() == 1
                ? properties.set("destinationPortRange", ports.get(0))
                : properties.set("destinationPortRanges", ports);
    }

    private BicepObject party(BicepObject rule, String end, Party party, Region region) {
        if (party.text().startsWith(Party.GROUP)) {
            Expression group = applicationGroup(party.text().substring(Party.GROUP.length()), region);
            return rule.set(end + "ApplicationSecurityGroups", List.of(BicepObject.of("id", group.id())));
        }
        return rule.set(end + "AddressPrefix", party.prefix());
    }
}
