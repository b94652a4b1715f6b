package feedline.cloud.azure.rules.network;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.analysis.query.Phrases;
import feedline.cloud.azure.deployment.RequiredRules;
import feedline.cloud.azure.deployment.RequiredTraffic;
import feedline.cloud.azure.kinds.network.SubnetKind;
import feedline.kind.Resource;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A security group stops traffic that Bastion or Managed Lustre needs. */
public final class NsgBlocksService implements Rule {
    // One concern covers every subnet, since a service is blocked until both ends of its traffic are open.
    @Override
    public List<Concern> check(Analysis analysis) {
        List<Resource> subnets = new ArrayList<>();
        List<Resource> services = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (Resource subnet : Inventory.of(analysis).ofKind(SubnetKind.ID)) {
            List<RequiredTraffic> blocked = RequiredRules.blockedAt(subnet);
            if (!blocked.isEmpty()) {
                subnets.add(subnet);
                blocked.forEach(traffic -> services.add(traffic.service()));
                faults.add(inWords(subnet, blocked));
            }
        }
        if (subnets.isEmpty()) {
            return List.of();
        }
        return List.of(Concern.of(
                        Phrases.agreeing(subnets, "A security group blocks ", "Security groups block ")
                                + Inventory.names(services),
                        String.join(" ", faults),
                        Inventory.ids(Stream.concat(subnets.stream(), services.stream())
                                .toList()))
                .offering(
                        () -> AddressPlan.edit("Add the required rules", analysis, plan -> unblocked(plan, subnets))));
    }

    /** Adds to these subnets' rules whatever they lack, as the plan's design has them. */
    public static AddressPlan unblocked(AddressPlan start, List<Resource> subnets) {
        AddressPlan plan = start;
        for (Resource subnet : subnets) {
            Resource now = plan.resource(subnet.id());
            if (!RequiredRules.blockedAt(now).isEmpty()) {
                plan = plan.with(now.component().with(SubnetKind.SECURITY_RULES, RequiredRules.unblocked(now)));
            }
        }
        return plan;
    }

    private static String inWords(Resource subnet, List<RequiredTraffic> blocked) {
        Map<String, List<String>> byCause = blocked.stream()
                .collect(Collectors.groupingBy(
                        traffic -> traffic.deniedBy(subnet.get(SubnetKind.SECURITY_RULES))
                                .map(rule -> "\"" + rule + "\" blocks ")
                                .orElse("no rule allows "),
                        LinkedHashMap::new,
                        Collectors.mapping(RequiredTraffic::purpose, Collectors.toList())));
        return byCause.entrySet().stream()
                .map(cause -> cause.getKey()
                        + Format.list(cause.getValue().stream().distinct().toList()))
                .collect(Collectors.joining("; ", "In subnet " + subnet.name() + ", ", "."));
    }
}
