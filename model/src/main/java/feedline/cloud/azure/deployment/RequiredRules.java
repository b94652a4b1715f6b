package feedline.cloud.azure.deployment;

import feedline.cloud.azure.kinds.compute.AksKind;
import feedline.cloud.azure.kinds.compute.CycleCloudKind;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.cloud.azure.kinds.network.Cidr;
import feedline.cloud.azure.kinds.network.SecurityRule;
import feedline.cloud.azure.kinds.network.SecurityRule.Party;
import feedline.cloud.azure.kinds.network.SecurityRule.Ports;
import feedline.cloud.azure.kinds.network.SubnetKind;
import feedline.cloud.azure.kinds.network.VnetKind;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.design.Component;
import feedline.kind.Resource;
import feedline.kind.role.Family;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The security rules that Bastion and Managed Lustre require. They are from learn.microsoft.com/azure/bastion/bastion-nsg,
 * 2026-02-24, and learn.microsoft.com/azure/azure-managed-lustre/configure-network-security-group, 2024-11-08.
 */
public final class RequiredRules {
    private static final boolean IN = true;
    private static final boolean OUT = false;
    private static final String TCP = "tcp";
    private static final List<Ports> HTTPS = ports(443);
    private static final List<Ports> ALL_PORTS = List.of(Ports.ALL);
    private static final List<Ports> LUSTRE_PORTS = List.of(new Ports(988, 988), new Ports(1019, 1023));

    private RequiredRules() {}

    /**
     * The rules to deploy in a subnet's group: the user's own, and after them those that a Bastion or a Lustre in it
     * requires. Nothing is added that would open what the user's rules keep closed.
     */
    public static List<SecurityRule> groupOf(Resource subnet) {
        List<SecurityRule> own = subnet.get(SubnetKind.SECURITY_RULES);
        List<RequiredTraffic> wanted = new ArrayList<>(ofServicesIn(subnet));
        if (own.isEmpty()) {
            membersOf(subnet, LustreKind.ID)
                    .map(lustre -> healthChecks(lustre, subnet))
                    .forEach(wanted::add);
        } else {
            wanted.removeIf(traffic -> !traffic.passes(own));
        }
        List<SecurityRule> rules = own;
        for (RequiredTraffic traffic : wanted) {
            // Azure looks for each of Bastion's rules, even where another lets the same traffic through.
            if (own.isEmpty() || !traffic.isAllowedBy(own)) {
                rules = with(rules, traffic);
            }
        }
        return rules;
    }

    /** What the user's rules for this subnet stop. A group with none is given the required ones, and stops nothing. */
    public static List<RequiredTraffic> blockedAt(Resource subnet) {
        List<SecurityRule> own = subnet.get(SubnetKind.SECURITY_RULES);
        return own.isEmpty()
                ? List.of()
                : Stream.concat(ofServicesIn(subnet).stream(), ofVmsIn(subnet))
                        .filter(traffic -> !traffic.passes(own))
                        .toList();
    }

    /** The user's rules, with one for each blocked need just ahead of the rule that blocks it. */
    public static List<SecurityRule> unblocked(Resource subnet) {
        List<SecurityRule> rules = subnet.get(SubnetKind.SECURITY_RULES);
        for (RequiredTraffic traffic : blockedAt(subnet)) {
            rules = traffic.passes(rules) ? rules : with(rules, traffic);
        }
        return rules;
    }

    private static List<RequiredTraffic> ofServicesIn(Resource subnet) {
        return Stream.concat(
                        membersOf(subnet, AzureServices.BASTION).flatMap(bastion -> ofBastion(bastion, subnet)),
                        membersOf(subnet, LustreKind.ID).flatMap(lustre -> ofLustre(lustre, subnet)))
                .toList();
    }

    // The page's table allows any protocol in four of the eight, where its own script allows TCP.
    private static Stream<RequiredTraffic> ofBastion(Resource bastion, Resource subnet) {
        Endpoint hosts = Endpoint.of(bastion, subnet).named(Party.NETWORK);
        Endpoint here = hosts.named(Party.ANYONE);
        List<Ports> dataPlane = ports(8080, 5701);
        return Stream.of(
                new RequiredTraffic(bastion, "administrators' sessions", IN, TCP, HTTPS, Endpoint.ADMINISTRATORS, here),
                new RequiredTraffic(bastion, "its control plane", IN, TCP, HTTPS, Endpoint.GATEWAY_MANAGER, here),
                new RequiredTraffic(bastion, "health probes", IN, TCP, HTTPS, Endpoint.LOAD_BALANCER, here),
                new RequiredTraffic(bastion, "traffic between its hosts", IN, TCP, dataPlane, hosts, hosts),
                new RequiredTraffic(
                        bastion, "SSH and Remote Desktop", OUT, TCP, ports(22, 3389), here, Endpoint.SOME_VMS),
                new RequiredTraffic(bastion, "calls to Azure", OUT, TCP, HTTPS, here, Endpoint.azure(Party.AZURE)),
                new RequiredTraffic(bastion, "traffic between its hosts", OUT, TCP, dataPlane, hosts, hosts),
                new RequiredTraffic(bastion, "certificate checks", OUT, TCP, ports(80), here, Endpoint.INTERNET));
    }

    private static Stream<RequiredTraffic> ofLustre(Resource lustre, Resource subnet) {
        Endpoint servers = Endpoint.of(lustre, subnet);
        Endpoint network = servers.named(Party.NETWORK);
        List<Endpoint> drawn = linked(lustre)
                .filter(other -> other.kind().family() == Family.POOL)
                .flatMap(pool -> reachable(pool, subnet).map(home -> Endpoint.of(pool, home)).stream())
                .toList();
        List<RequiredTraffic> needs = new ArrayList<>();
        for (boolean inbound : List.of(IN, OUT)) {
            needs.add(new RequiredTraffic(
                    lustre, "traffic between its servers", inbound, SecurityRule.ANY, ALL_PORTS, servers, servers));
        }
        for (Endpoint clients : drawn.isEmpty() ? List.of(Endpoint.SOME_VMS) : drawn) {
            needs.add(new RequiredTraffic(lustre, "file traffic", IN, TCP, LUSTRE_PORTS, clients, servers));
            needs.add(new RequiredTraffic(lustre, "file traffic", OUT, TCP, LUSTRE_PORTS, servers, clients));
        }
        Stream.concat(Party.LUSTRE_TAGS.stream().map(Party::tag), Stream.of(Party.of(Cidr.parse("20.34.120.0/21"))))
                .map(service -> new RequiredTraffic(
                        lustre, "calls to Azure", OUT, TCP, HTTPS, network, Endpoint.azure(service)))
                .forEach(needs::add);
        Endpoint timeServer = Endpoint.azure(Party.of(Cidr.parseAnySize("168.61.215.74")));
        needs.add(new RequiredTraffic(lustre, "its time server", OUT, "udp", ports(123), servers, timeServer));
        return needs.stream();
    }

    // Microsoft's own Workspace for Slurm runs Lustre without this rule, so its absence is no fault.
    private static RequiredTraffic healthChecks(Resource lustre, Resource subnet) {
        Endpoint monitor = Endpoint.azure(Party.tag("AzureMonitor"));
        Endpoint network = Endpoint.of(lustre, subnet).named(Party.NETWORK);
        return new RequiredTraffic(lustre, "health checks", IN, TCP, ALL_PORTS, monitor, network);
    }

    /** The other side of the same traffic: VMs must admit a Bastion that serves their network, and reach their Lustre. */
    private static Stream<RequiredTraffic> ofVmsIn(Resource subnet) {
        List<Resource> bastions =
                subnet.enclosing(Family.NETWORK).map(RequiredRules::bastionsFor).orElse(List.of());
        List<RequiredTraffic> needs = new ArrayList<>();
        for (Resource vms :
                membersOf(subnet, VmPoolKind.ID, CycleCloudKind.ID, AksKind.ID).toList()) {
            Endpoint here = Endpoint.of(vms, subnet);
            List<RequiredTraffic> ways = bastions.stream()
                    .flatMap(bastion ->
                            reachable(bastion, subnet)
                                    .map(home -> login(bastion, Endpoint.of(bastion, home), here, subnet))
                                    .stream())
                    .toList();
            // One Bastion that gets through is enough.
            if (ways.stream().noneMatch(way -> way.passes(subnet.get(SubnetKind.SECURITY_RULES)))) {
                ways.stream().findFirst().ifPresent(needs::add);
            }
            linked(vms)
                    .filter(store -> store.is(LustreKind.ID))
                    .forEach(lustre -> reachable(lustre, subnet)
                            .ifPresent(home -> needs.add(new RequiredTraffic(
                                    lustre, "file traffic", OUT, TCP, LUSTRE_PORTS, here, Endpoint.of(lustre, home)))));
        }
        return needs.stream();
    }

    /** A network's own Bastions, or else those of its peers. */
    private static List<Resource> bastionsFor(Resource network) {
        List<Resource> own = membersOf(network, AzureServices.BASTION).toList();
        return !own.isEmpty()
                ? own
                : network.design().components().stream()
                        .filter(other -> VnetKind.arePeered(network.component(), other))
                        .sorted(Comparator.comparing(Component::id))
                        .flatMap(peer ->
                                membersOf(network.kinds().resource(network.design(), peer.id()), AzureServices.BASTION))
                        .toList();
    }

    /** Either port is enough, and the images are Linux. */
    private static RequiredTraffic login(Resource bastion, Endpoint hosts, Endpoint vms, Resource subnet) {
        RequiredTraffic desktop = new RequiredTraffic(bastion, "Remote Desktop", IN, TCP, ports(3389), hosts, vms);
        return desktop.isAllowedBy(subnet.get(SubnetKind.SECURITY_RULES))
                ? desktop
                : new RequiredTraffic(bastion, "SSH to the VMs", IN, TCP, ports(22), hosts, vms);
    }

    /** A component's subnet, if that is in the same network as the other subnet, or in a peered one. */
    private static Optional<Resource> reachable(Resource member, Resource from) {
        Optional<Resource> here = from.enclosing(Family.NETWORK);
        Optional<Resource> there = member.enclosing(Family.NETWORK);
        boolean joined = here.isEmpty()
                || there.isEmpty()
                || here.get().id().equals(there.get().id())
                || VnetKind.arePeered(here.get().component(), there.get().component());
        return member.enclosing(Family.SUBNET).filter(subnet -> joined);
    }

    private static Stream<Resource> linked(Resource resource) {
        return resource.linked().sorted(Comparator.comparing(Resource::id));
    }

    private static Stream<Resource> membersOf(Resource boundary, String... kinds) {
        return boundary.members()
                .sorted(Comparator.comparing(Resource::id))
                .flatMap(member -> List.of(kinds).contains(member.component().kind())
                        ? Stream.of(member)
                        : membersOf(member, kinds));
    }

    /** Adds the rule ahead of the first that denies the traffic, or else last, and moves priorities as little as it can. */
    private static List<SecurityRule> with(List<SecurityRule> rules, RequiredTraffic traffic) {
        SecurityRule added = traffic.rule();
        if (traffic.isAllowedBy(rules)
                && rules.stream()
                        .anyMatch(rule -> rule.withPriority(added.priority()).equals(added))) {
            return rules;
        }
        List<SecurityRule> ordered = new ArrayList<>(rules.stream()
                .filter(rule -> rule.inbound() == added.inbound())
                .sorted(Comparator.comparingInt(SecurityRule::priority))
                .toList());
        ordered.add(traffic.deniedBy(rules).map(ordered::indexOf).orElse(ordered.size()), added);
        int previous = 0;
        for (int i = 0; i < ordered.size(); i++) {
            int highest = SecurityRule.LAST_PRIORITY - (ordered.size() - 1 - i);
            previous = Math.min(highest, Math.max(previous + 1, ordered.get(i).priority()));
            ordered.set(i, ordered.get(i).withPriority(previous));
        }
        return Stream.concat(ordered.stream(), rules.stream().filter(rule -> rule.inbound() != added.inbound()))
                .sorted(Comparator.comparing(rule -> !rule.inbound()))
                .toList();
    }

    private static List<Ports> ports(int... numbers) {
        return IntStream.of(numbers).mapToObj(port -> new Ports(port, port)).toList();
    }
}
