package feedline.cloud.azure.kinds.compute;

import feedline.analysis.cost.PriceLookup;
import feedline.catalog.VmSize;
import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.design.Lifetime;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.value.ChoiceType;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.kind.Charge;
import feedline.kind.ComponentKind;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.Usage;
import feedline.kind.billing.Fees;
import feedline.kind.role.Family;
import feedline.kind.role.Role;
import feedline.quantity.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Azure Kubernetes Service: a control plane with a fee, and a pool of system nodes. */
public final class AksKind extends ComponentKind {
    public static final String ID = "azure.aks";

    public static final Property<String> TIER = Property.of(
                    "tier", "Tier", ChoiceType.words("an AKS tier", "free", "standard", "premium"), "standard")
            .help("Free has no SLA. Premium adds long-term support.");
    public static final Property<Double> OWN_VMS = Property.of("ownVms", "System nodes", NumberType.whole(1, 100), 3.0)
            .help("AKS needs two in production, and Microsoft recommends three. Each is priced as a D4s v5.");
    public static final Property<String> NETWORK = Property.of(
                    "network", "Pod network", ChoiceType.words("a pod network", "overlay", "flat"), "overlay")
            .help(
                    "Overlay gives pods a range outside the virtual network. With a flat network, each pod uses an address in its node's subnet.");
    public static final Property<Double> PODS_PER_NODE = Property.of(
                    "podsPerNode", "Pods per node", NumberType.whole(10, 250), 30.0)
            .help("The maximum number of pods on a node. A flat network reserves an address for each, used or not.");
    public static final Property<Boolean> LUSTRE_DRIVER =
            Property.flag("lustreDriver", "Lustre CSI driver").help("Lets pods mount Managed Lustre.");
    public static final Property<Boolean> BLOB_DRIVER =
            Property.flag("blobDriver", "Blob CSI driver").help("The add-on that lets pods mount a Blob container.");
    public static final Property<Boolean> NETAPP_DRIVER =
            Property.flag("netAppDriver", "Trident CSI driver").help("Lets pods claim NetApp Files volumes.");
    public static final Property<String> OS_DISK = VmCharges.OS_DISK;
    public static final Property<Lifetime> LIFETIME = Lifetime.property(Lifetime.ALWAYS);

    /** An hourly fee for the cluster's outbound internet access. */
    private record OutboundFee(String meter, String description, String item, String noun, String omission) {
        boolean isPriced(Resource resource) {
            return new PriceLookup(resource.kinds().catalog(), resource.design())
                    .find(item, resource.region())
                    .isPresent();
        }
    }

    private static final List<OutboundFee> OUTBOUND_FEES = List.of(
            new OutboundFee(
                    "load-balancer",
                    "Load balancer",
                    "load-balancer/hours",
                    "balancer",
                    "its load balancer's hourly fee"),
            new OutboundFee("public-ip", "Outbound IP address", "public-ip/hours", "IP", "its outbound IP address"));

    /** The cluster that these VMs are nodes of: the component itself, or the one that schedules it. */
    public static Optional<Resource> clusterOf(Resource vms) {
        Resource first = vms.is(ID) ? vms : null;
        for (Link link : vms.design().linksAt(vms.id())) {
            if (link.kind() == LinkKind.SCHEDULE
                    && (first == null || link.from().compareTo(first.id()) < 0)) {
                Resource scheduler = vms.other(link.from());
                first = scheduler.is(ID) ? scheduler : first;
            }
        }
        return Optional.ofNullable(first);
    }

    public static boolean isFlat(Resource cluster) {
        return cluster.get(NETWORK).equals("flat");
    }

    /** The subnet addresses that each of its nodes takes. */
    public static int addressesPerNode(Resource cluster) {
        return 1 + (isFlat(cluster) ? cluster.get(PODS_PER_NODE).intValue() : 0);
    }

    /** Whether nodes of this size keep their OS on their host, which costs nothing. */
    public static boolean hasEphemeralOsDisk(VmSize size) {
        return EphemeralOsDisk.of(size) != EphemeralOsDisk.NONE;
    }

    public AksKind() {
        super(
                ID,
                "Azure Kubernetes Service",
                Family.ORCHESTRATOR,
                List.of(
                        TIER,
                        OWN_VMS,
                        NETWORK,
                        PODS_PER_NODE,
                        LUSTRE_DRIVER,
                        BLOB_DRIVER,
                        NETAPP_DRIVER,
                        LIFETIME,
                        Safeguards.RETRY,
                        OS_DISK),
                Template.of(ID, "Kubernetes (AKS)", "Orchestrators", "aks"));
    }

    @Override
    public String detail(Resource resource) {
        return "AKS · " + resource.get(TIER) + " tier";
    }

    @Override
    public Role.Orchestrator role(Resource resource) {
        return new Role.Orchestrator(
                resource.identity(LIFETIME), resource.get(OWN_VMS).intValue(), resource.fact("aks.pool-vms"));
    }

    @Override
    public List<Charge> charges(Resource resource, Usage usage) {
        List<Charge> charges = new ArrayList<>(
                VmCharges.ofOrchestrator(resource, resource.get(OWN_VMS).intValue(), usage));
        String tier = resource.get(TIER);
        Fees fees = new Fees(usage);
        Tally hours = Tally.of(tier.equals("free") ? 0 : usage.hours(), "hours");
        fees.charge("control-plane", "AKS control plane, " + tier + " tier", "aks/" + tier, hours, "hours")
                .forEach(charges::add);
        OUTBOUND_FEES.stream()
                .filter(fee -> fee.isPriced(resource))
                .flatMap(fee -> fees.hourly(fee.meter(), fee.description(), fee.item(), 1, fee.noun()))
                .forEach(charges::add);
        return charges;
    }

    @Override
    public List<String> unbilled(Resource resource) {
        return Stream.concat(
                        OUTBOUND_FEES.stream()
                                .filter(fee -> !fee.isPriced(resource))
                                .map(OutboundFee::omission),
                        Stream.of("data through its load balancer"))
                .toList();
    }
}
