package feedline.cloud.azure.rules.network;

import feedline.analysis.Analysis;
import feedline.catalog.Region;
import feedline.change.Edits;
import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.cloud.azure.kinds.network.Cidr;
import feedline.cloud.azure.kinds.network.SecurityRule;
import feedline.cloud.azure.kinds.network.SubnetKind;
import feedline.cloud.azure.kinds.network.VnetKind;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.cloud.azure.kinds.storage.NetAppKind;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Profile;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.kind.Kinds;
import feedline.kind.Resource;
import feedline.kind.role.Family;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Finds room for networks and subnets. Each method gives the plan for the changed design. */
public record AddressPlan(Kinds kinds, Design design) {
    private static final Cidr PRIVATE_SPACE = Cidr.parse("10.0.0.0/8");
    private static final int USUAL_NETWORK = 16;
    private static final int USUAL_SUBNET = 24;

    /** An edit that plans on the design to which it is applied. */
    public static Edit edit(String label, Analysis analysis, UnaryOperator<AddressPlan> change) {
        Kinds kinds = analysis.kinds();
        return new Edit(
                label, design -> change.apply(new AddressPlan(kinds, design)).design());
    }

    public Resource resource(String id) {
        return kinds.resource(design, id);
    }

    public AddressPlan with(Component changed) {
        return new AddressPlan(kinds, design.with(changed));
    }

    /** Gives a subnet a free range of this size, where it is if it can, and widens its network if it must. */
    public AddressPlan withRange(String subnet, int prefix) {
        return withFreeRange(subnet, prefix).withRulesFollowing(this, subnet);
    }

    private AddressPlan withFreeRange(String subnet, int prefix) {
        Component component = design.component(subnet);
        Cidr inPlace = Cidr.around(component.get(SubnetKind.CIDR).first(), prefix);
        Optional<Resource> network = resource(subnet).enclosing(Family.NETWORK);
        if (network.isEmpty()) {
            return with(component.with(SubnetKind.CIDR, inPlace));
        }
        List<Cidr> taken = subnetsOf(network.get().id()).stream()
                .filter(other -> !other.id().equals(subnet))
                .map(other -> other.get(SubnetKind.CIDR))
                .toList();
        Cidr now = network.get().get(VnetKind.CIDR);
        for (int width = now.prefix(); width >= Math.min(now.prefix(), PRIVATE_SPACE.prefix()); width--) {
            Cidr space = Cidr.around(now.first(), width);
            Optional<Cidr> range =
                    isFree(inPlace, space, taken) ? Optional.of(inPlace) : firstFree(space, taken, prefix);
            if (range.isPresent()) {
                AddressPlan widened = space.equals(now)
                        ? this
                        : with(network.get().component().with(VnetKind.CIDR, space));
                return widened.with(component.with(SubnetKind.CIDR, range.get()));
            }
        }
        return this;
    }

    /** Moves a network, with its subnets, to a range that no other network uses. */
    public AddressPlan renumbered(String id) {
        Component network = design.component(id);
        Cidr now = network.get(VnetKind.CIDR);
        Cidr next = firstFree(PRIVATE_SPACE, networkRanges(id), now.prefix()).orElse(now);
        AddressPlan plan = with(network.with(VnetKind.CIDR, next));
        for (Component subnet : subnetsOf(id)) {
            Cidr range = subnet.get(SubnetKind.CIDR);
            if (now.contains(range)) {
                plan = plan.with(subnet.with(
                        SubnetKind.CIDR, new Cidr(range.first() - now.first() + next.first(), range.prefix())));
            }
        }
        for (Component subnet : subnetsOf(id)) {
            plan = plan.withRulesFollowing(this, subnet.id());
        }
        return plan;
    }

    /** Security rules that named a subnet by its old range name its new one, unless the old may mean another subnet. */
    private AddressPlan withRulesFollowing(AddressPlan before, String subnet) {
        Cidr old = before.resource(subnet).get(SubnetKind.CIDR);
        Cidr next = resource(subnet).get(SubnetKind.CIDR);
        List<Resource> subnets = design.components().stream()
                .filter(component -> component.kind().equals(SubnetKind.ID))
                .map(component -> resource(component.id()))
                .toList();
        List<Optional<String>> stillUsedIn = subnets.stream()
                .filter(other -> other.get(SubnetKind.CIDR).equals(old))
                .map(Resource::home)
                .toList();
        Optional<String> network = resource(subnet).home();
        AddressPlan plan = this;
        for (Resource other : subnets) {
            List<SecurityRule> rules = other.get(SubnetKind.SECURITY_RULES);
            List<SecurityRule> renamed = rules.stream()
                    .map(rule -> rule.replacing(SecurityRule.Party.of(old), SecurityRule.Party.of(next)))
                    .toList();
            boolean meansIt = stillUsedIn.isEmpty() || (other.home().equals(network) && !stillUsedIn.contains(network));
            if (meansIt && !renamed.equals(rules)) {
                plan = plan.with(other.component().with(SubnetKind.SECURITY_RULES, renamed));
            }
        }
        return plan;
    }

    public AddressPlan withNetwork(String id, String name, Region region, Values values) {
        Cidr range = firstFree(PRIVATE_SPACE, networkRanges(id), USUAL_NETWORK)
                .orElse(Cidr.around(PRIVATE_SPACE.first(), USUAL_NETWORK));
        return new AddressPlan(
                kinds, Edits.added(kinds, design, VnetKind.ID, id, name, region, values.with(VnetKind.CIDR, range)));
    }

    /** Its card is laid out afresh inside the boundary. */
    public AddressPlan moved(String member, String boundary) {
        return with(
                design.keptInItsRegion(Edits.unplaced(design.component(member)).with(Component.IN, boundary)));
    }

    /** Moves components into a new subnet, with room to double. */
    private AddressPlan withSubnet(String network, String name, List<String> members) {
        String id = design.freeId(name + "-subnet");
        boolean guarded = design.settings().get(Settings.PROFILE) != Profile.PROTOTYPE;
        Values inside = Values.NONE.with(Component.IN, network);
        AddressPlan plan = new AddressPlan(
                kinds,
                Edits.added(
                        kinds,
                        design,
                        SubnetKind.ID,
                        id,
                        subnetName(name, members),
                        resource(network).region(),
                        guarded ? inside.with(SubnetKind.SECURITY_GROUP, true) : inside));
        for (String member : members) {
            plan = plan.moved(member, id);
        }
        int roomy = Addresses.prefixFor(members.stream().map(this::resource).toList()) - 1;
        return plan.withFreeRange(id, Math.max(0, Math.min(USUAL_SUBNET, roomy)));
    }

    /** Where the usual name is taken, a subnet is named after its main member. Azure dictates the name of Bastion's. */
    private String subnetName(String usual, List<String> members) {
        boolean taken =
                design.components().stream().anyMatch(other -> other.name().equals(usual));
        Resource main = members.stream()
                .map(this::resource)
                .min(Comparator.comparing(member -> member.kind().family() != Family.POOL))
                .orElseThrow();
        return taken && !main.is(AzureServices.BASTION) ? main.name() + " subnet" : usual;
    }

    /** Moves components into a network: VMs share a subnet, NetApp volumes another, and anything else has its own. */
    public AddressPlan withMembers(String network, List<Resource> members) {
        Map<List<String>, List<String>> bySubnet = new LinkedHashMap<>();
        members.forEach(member -> bySubnet.computeIfAbsent(subnetFor(member), key -> new ArrayList<>())
                .add(member.id()));
        AddressPlan plan = this;
        for (Map.Entry<List<String>, List<String>> subnet : bySubnet.entrySet()) {
            plan = plan.withSubnet(network, subnet.getKey().get(0), subnet.getValue());
        }
        return plan;
    }

    /** The subnet's name, and the member if it is to be alone there. */
    private static List<String> subnetFor(Resource member) {
        return switch (member.component().kind()) {
            case LustreKind.ID -> List.of("lustre", member.id());
            case AzureServices.BASTION -> List.of("AzureBastionSubnet", member.id());
            case NetAppKind.ID -> List.of("netapp");
            default -> List.of(member.has(Safeguards.PRIVATE_ENDPOINT) ? "endpoints" : "compute");
        };
    }

    private List<Component> subnetsOf(String network) {
        return design.components().stream()
                .filter(component -> component.kind().equals(SubnetKind.ID)
                        && resource(component.id()).home().equals(Optional.of(network)))
                .toList();
    }

    private List<Cidr> networkRanges(String except) {
        return design.components().stream()
                .filter(component ->
                        component.kind().equals(VnetKind.ID) && !component.id().equals(except))
                .map(network -> network.get(VnetKind.CIDR))
                .toList();
    }

    // The lowest free range starts the space, or is the first aligned one after something taken.
    private static Optional<Cidr> firstFree(Cidr space, List<Cidr> taken, int prefix) {
        long size = Cidr.around(0, prefix).addresses();
        return Stream.concat(Stream.of(space.first()), taken.stream().map(range -> range.first() + range.addresses()))
                .sorted()
                .map(start -> Cidr.around(start + size - 1, prefix))
                .filter(range -> isFree(range, space, taken))
                .findFirst();
    }

    private static boolean isFree(Cidr range, Cidr space, List<Cidr> taken) {
        return space.contains(range) && taken.stream().noneMatch(range::overlaps);
    }
}
