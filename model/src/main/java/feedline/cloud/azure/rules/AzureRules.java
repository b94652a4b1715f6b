package feedline.cloud.azure.rules;

import feedline.analysis.query.Inventory;
import feedline.cloud.azure.Azure;
import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.cloud.azure.kinds.compute.Offer;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.cloud.azure.kinds.network.SubnetKind;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.cloud.azure.kinds.storage.BlobKind;
import feedline.cloud.azure.rules.network.GatewayRule;
import feedline.cloud.azure.rules.operations.FlagRule;
import feedline.design.LinkKind;
import feedline.kind.Resource;
import feedline.kind.role.Service;
import feedline.quantity.Format;
import feedline.quantity.Unit;
import feedline.rules.Rule;
import feedline.rules.data.EarlyDeletion;
import feedline.rules.data.FuseCache;
import java.util.List;

/** Azure's rules that share a class with others. Each of the rest has its own, which {@code rules.csv} names. */
public final class AzureRules {
    private AzureRules() {}

    public static List<Rule> configured() {
        return List.of(
                new EarlyDeletion(Rule.About.of("blob-early-deletion"), BlobKind.ID),
                new FuseCache(Rule.About.of("blobfuse-cache"), Azure.CLOUD),
                new FlagRule(
                        Rule.About.of("private-endpoint"),
                        Safeguards.PRIVATE_ENDPOINT,
                        (design, resource) -> true,
                        "no private endpoint",
                        AzureRules::publicAccess,
                        "Add a private endpoint",
                        true),
                new FlagRule(
                        Rule.About.of("nsg-missing"),
                        SubnetKind.SECURITY_GROUP,
                        (design, subnet) -> !SubnetKind.hasSecurityGroup(subnet.component()),
                        "no security group",
                        (design, resources) -> "Nothing filters the traffic of "
                                + Format.list(
                                        resources,
                                        subnet -> subnet.get(SubnetKind.CIDR).toString())
                                + ".",
                        "Add a security group with the required rules",
                        true),
                new GatewayRule(
                        Rule.About.of("admin-access"),
                        AzureServices.BASTION,
                        "no secure access for administrators",
                        true),
                new GatewayRule(
                        Rule.About.of("outbound-access"),
                        AzureServices.NAT_GATEWAY,
                        "no outbound internet access",
                        false),
                new FlagRule(
                        Rule.About.of("antimalware"),
                        Safeguards.ANTIMALWARE,
                        (design, resource) -> true,
                        "no antimalware",
                        (design, resources) -> vms(resources) + " would run without protection from malware.",
                        "Turn on antimalware",
                        false),
                new FlagRule(
                        Rule.About.of("update-manager"),
                        Safeguards.UPDATE_MANAGER,
                        (design, resource) -> true,
                        "no update management",
                        (design, resources) -> "Nothing tracks missing patches on " + vms(resources) + ".",
                        "Turn on Update Manager",
                        true),
                new FlagRule(
                        Rule.About.of("node-health-checks"),
                        VmPoolKind.HEALTH_CHECKS,
                        (design, pool) -> pool.get(VmPoolKind.SIZE).gpuCount() > 0,
                        "no node health checks",
                        (design, resources) -> vms(resources) + " with GPUs would start jobs without a health check.",
                        "Check nodes before each job",
                        true),
                new FlagRule(
                        Rule.About.of("spot-eviction-tracking"),
                        VmPoolKind.EVICTION_TRACKING,
                        (design, pool) -> pool.get(VmPoolKind.OFFER) == Offer.SPOT,
                        "no eviction tracking",
                        (design, resources) -> vms(resources) + " on Spot could be evicted without anyone noticing.",
                        "Track scheduled events",
                        true),
                new FlagRule(
                        Rule.About.of("task-retry"),
                        Safeguards.RETRY,
                        AzureRules::runsJobs,
                        "no automatic retries",
                        (design, resources) ->
                                "The estimated finish time assumes that failed jobs restart automatically.",
                        "Retry failed jobs",
                        true));
    }

    /** The fee for data can dwarf the rest of the storage bill, so the finding says where it comes from. */
    private static String publicAccess(Inventory design, List<Resource> resources) {
        double bytes = resources.stream()
                .filter(resource -> resource.is(BlobKind.ID))
                .flatMap(account -> design.analysis().component(account.id()).usage().traffic().stream())
                .mapToDouble(traffic -> traffic.gib() * Unit.GIB.size())
                .sum();
        return Format.count(resources.size(), "service") + " can be reached only at a public address."
                + (bytes < Unit.TB.size()
                        ? ""
                        : " A private endpoint is billed for every GB that passes through it, and this design moves "
                                + Format.bytes(bytes)
                                + ". A service endpoint has no such fee, but keeps the public address.");
    }

    private static boolean runsJobs(Inventory design, Resource orchestrator) {
        return design.linkedTo(orchestrator, LinkKind.SCHEDULE).stream()
                .flatMap(pool -> design.workOn(pool).stream())
                .anyMatch(work -> !(work.plan() instanceof Service));
    }

    private static String vms(List<Resource> resources) {
        return Format.count(resources.stream().mapToInt(Inventory::vmsOf).sum(), "VM");
    }
}
