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
                        resources ->
                                Format.count(resources.size(), "service") + " can be reached only at a public address.",
                        "Add a private endpoint",
                        true),
                new FlagRule(
                        Rule.About.of("nsg-missing"),
                        SubnetKind.SECURITY_GROUP,
                        (design, subnet) -> !SubnetKind.hasSecurityGroup(subnet.component()),
                        "no security group",
                        resources -> "Nothing filters the traffic of "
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
                        resources -> vms(resources) + " would run without protection from malware.",
                        "Turn on antimalware",
                        false),
                new FlagRule(
                        Rule.About.of("update-manager"),
                        Safeguards.UPDATE_MANAGER,
                        (design, resource) -> true,
                        "no update management",
                        resources -> "Nothing tracks missing patches on " + vms(resources) + ".",
                        "Turn on Update Manager",
                        true),
                new FlagRule(
                        Rule.About.of("node-health-checks"),
                        VmPoolKind.HEALTH_CHECKS,
                        (design, pool) -> pool.get(VmPoolKind.SIZE).gpuCount() > 0,
                        "no node health checks",
                        resources -> vms(resources) + " with GPUs would start jobs without a health check.",
                        "Check nodes before each job",
                        true),
                new FlagRule(
                        Rule.About.of("spot-eviction-tracking"),
                        VmPoolKind.EVICTION_TRACKING,
                        (design, pool) -> pool.get(VmPoolKind.OFFER) == Offer.SPOT,
                        "no eviction tracking",
                        resources -> vms(resources) + " on Spot could be evicted without anyone noticing.",
                        "Track scheduled events",
                        true),
                new FlagRule(
                        Rule.About.of("task-retry"),
                        Safeguards.RETRY,
                        AzureRules::runsJobs,
                        "no automatic retries",
                        resources -> "The estimated finish time assumes that failed jobs restart automatically.",
                        "Retry failed jobs",
                        true));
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
