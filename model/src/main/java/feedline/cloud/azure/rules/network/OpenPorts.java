package feedline.cloud.azure.rules.network;

import feedline.analysis.Analysis;
import feedline.cloud.azure.Azure;
import feedline.cloud.azure.kinds.network.SecurityRule;
import feedline.cloud.azure.kinds.network.SubnetKind;
import feedline.kind.Resource;
import feedline.quantity.Format;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A security rule lets the internet reach a port for management or storage. */
public final class OpenPorts implements Rule {
    private static final Map<Integer, String> GUARDED = new TreeMap<>(Azure.CLOUD.data("guarded-ports.csv").stream()
            .collect(Collectors.toMap(row -> row.whole("port"), row -> row.text("service"))));

    @Override
    public List<Concern> check(Analysis analysis) {
        return Checks.eachOfKind(analysis, SubnetKind.ID, (design, subnet) -> concern(analysis, subnet));
    }

    private static Optional<Concern> concern(Analysis analysis, Resource subnet) {
        List<SecurityRule> rules = subnet.get(SubnetKind.SECURITY_RULES);
        List<SecurityRule> open =
                rules.stream().filter(rule -> !opened(rule, rules).isEmpty()).toList();
        if (open.isEmpty()) {
            return Optional.empty();
        }
        String detail = open.stream()
                .map(rule -> "\"" + rule + "\" opens " + Format.list(opened(rule, rules)) + ".")
                .collect(Collectors.joining(" "));
        List<SecurityRule> closed = rules.stream()
                .map(rule -> open.contains(rule) ? rule.withSource(SecurityRule.Party.NETWORK) : rule)
                .toList();
        return Optional.of(Concern.of(
                        "Subnet " + subnet.name() + " is open to the internet", detail, List.of(subnet.id()))
                .offering(() -> AddressPlan.edit(
                        "Allow only the virtual network",
                        analysis,
                        plan -> NsgBlocksService.unblocked(
                                plan.with(
                                        plan.resource(subnet.id()).component().with(SubnetKind.SECURITY_RULES, closed)),
                                List.of(subnet)))));
    }

    private static List<String> opened(SecurityRule rule, List<SecurityRule> rules) {
        // Anyone can rent an address within the tag AzureCloud.
        boolean anyTenant = rule.from().equals(SecurityRule.Party.AZURE);
        if (!rule.inbound()
                || !rule.allows()
                || rule.protocol().equals("udp")
                || !(rule.from().includes(SecurityRule.Party.INTERNET) || anyTenant)) {
            return List.of();
        }
        SecurityRule fromOutside = new SecurityRule(
                rule.priority(), true, true, "tcp", rule.ports(), SecurityRule.Party.INTERNET, rule.to());
        return GUARDED.entrySet().stream()
                .filter(port -> rule.hasPort(port.getKey()))
                .filter(port -> rules.stream()
                        .noneMatch(earlier ->
                                !earlier.allows() && earlier.precedes(fromOutside) && earlier.hasPort(port.getKey())))
                .map(Map.Entry::getValue)
                .distinct()
                .toList();
    }
}
