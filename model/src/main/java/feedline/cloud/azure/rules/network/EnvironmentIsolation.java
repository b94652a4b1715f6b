package feedline.cloud.azure.rules.network;

import feedline.analysis.query.Inventory;
import feedline.catalog.Region;
import feedline.change.Edits;
import feedline.cloud.azure.kinds.network.VnetKind;
import feedline.design.Component;
import feedline.design.Edit;
import feedline.design.LinkKind;
import feedline.design.Values;
import feedline.kind.Resource;
import feedline.kind.role.Family;
import feedline.quantity.Format;
import feedline.rules.Concern;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds environments that share a network or a subscription. */
final class EnvironmentIsolation {
    private EnvironmentIsolation() {}

    /** In lower case; empty when none is stated. */
    static String of(Resource resource) {
        return resource.design()
                .environmentOf(resource.component())
                .map(EnvironmentIsolation::plain)
                .orElse("");
    }

    static AddressPlan withNetwork(AddressPlan plan, String id, Region region, String environment) {
        return environment.isEmpty()
                ? plan.withNetwork(id, "Network", region, Values.NONE)
                : plan.withNetwork(
                        id,
                        StringUtils.capitalize(environment) + " network",
                        region,
                        Values.NONE.with(Component.ENVIRONMENT, environment).with(VnetKind.SUBSCRIPTION, environment));
    }

    static List<Concern> sharedNetworks(Inventory design) {
        List<Concern> concerns = new ArrayList<>();
        for (Resource network : design.ofKind(VnetKind.ID)) {
            List<String> present = presentIn(design, network);
            if (present.size() > 1) {
                concerns.add(Concern.that(
                                network,
                                "is shared by " + present.size() + " environments",
                                "A mistake in one of " + Format.list(present) + " can affect the others.")
                        .offering(() -> Edits.all(
                                "Give each environment its own network",
                                present.stream()
                                        .skip(1)
                                        .map(environment -> separating(design, network, environment))
                                        .toList())));
            }
        }
        return concerns;
    }

    static List<Concern> sharedSubscriptions(Inventory design) {
        Map<String, List<Resource>> bySubscription = design.ofKind(VnetKind.ID).stream()
                .filter(network -> !presentIn(design, network).isEmpty())
                .collect(Collectors.groupingBy(
                        network -> plain(
                                network.values().find(VnetKind.SUBSCRIPTION).orElse("")),
                        TreeMap::new,
                        Collectors.toList()));
        List<Concern> concerns = new ArrayList<>();
        for (List<Resource> networks : bySubscription.values()) {
            List<String> environments = networks.stream()
                    .map(network -> presentIn(design, network).get(0))
                    .distinct()
                    .toList();
            if (environments.size() > 1) {
                String label = "Give each environment its own subscription";
                concerns.add(Concern.of(
                                Inventory.names(networks) + " share a subscription",
                                "Environments " + Format.list(environments)
                                        + " would have the same quota, roles and bill.",
                                Inventory.ids(networks))
                        .offering(() -> Edits.all(
                                label,
                                networks.stream()
                                        .map(network -> Edits.setting(
                                                label,
                                                List.of(network),
                                                VnetKind.SUBSCRIPTION,
                                                presentIn(design, network).get(0)))
                                        .toList())));
            }
        }
        return concerns;
    }

    /** The network's own comes first. */
    private static List<String> presentIn(Inventory design, Resource network) {
        return Stream.concat(Stream.of(network), design.inside(network).stream())
                .map(EnvironmentIsolation::of)
                .filter(environment -> !environment.isEmpty())
                .distinct()
                .toList();
    }

    /** Moves an environment's pools out, with whatever serves them alone. */
    private static Edit separating(Inventory design, Resource network, String environment) {
        List<Resource> members = design.inside(network);
        List<String> pools = Inventory.ids(members.stream()
                .filter(resource ->
                        resource.kind().family() == Family.POOL && of(resource).equals(environment))
                .toList());
        List<Resource> leaving = members.stream()
                .filter(resource -> {
                    List<String> served = Inventory.ids(design.linkedTo(
                            resource,
                            LinkKind.READ,
                            LinkKind.CHECKPOINT,
                            LinkKind.WRITE,
                            LinkKind.MOUNT,
                            LinkKind.SCHEDULE));
                    return pools.contains(resource.id())
                            || (!resource.kind().family().isBoundary()
                                    && of(resource).equals(environment))
                            || (Addresses.takesAny(resource) && !served.isEmpty() && pools.containsAll(served));
                })
                .toList();
        return AddressPlan.edit("Separate " + environment, design.analysis(), plan -> {
            String id = plan.design().freeId("network");
            return withNetwork(plan, id, network.region(), environment).withMembers(id, leaving);
        });
    }

    private static String plain(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }
}
