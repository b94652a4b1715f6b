package feedline.cloud.azure.bicep;

import feedline.catalog.VmSize;
import feedline.cloud.azure.bicep.template.BicepObject;
import feedline.cloud.azure.bicep.template.Expression;
import feedline.cloud.azure.bicep.template.ResourceType;
import feedline.cloud.azure.bicep.template.TemplateBuilder;
import feedline.cloud.azure.deployment.Prerequisite;
import feedline.cloud.azure.kinds.compute.AksKind;
import feedline.cloud.azure.kinds.compute.VmCharges;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.cloud.azure.kinds.network.Cidr;
import feedline.cloud.azure.kinds.network.VnetKind;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.kind.Resource;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** AKS clusters and their node pools. */
record AksClusters(
        TemplateBuilder bicep,
        NetworkPlacement placement,
        AvailabilityZones zones,
        Diagnostics diagnostics,
        SecurityGroups securityGroups,
        BlobAccess mounts,
        KubernetesVolumes volumes) {
    /** AKS's own range for services is 10.0.0.0/16, which is also a design's default network. */
    private static final List<Cidr> SERVICE_RANGES = Stream.of("172.16.0.0/16", "172.17.0.0/16", "192.168.0.0/16")
            .map(Cidr::parse)
            .toList();

    /** Each node takes a /24, so AKS's own /16 holds only 256 nodes. A /11 holds the largest cluster. */
    private static final List<Cidr> POD_RANGES = IntStream.range(0, 8)
            .mapToObj(step -> Cidr.parse("10." + (224 - 32 * step) + ".0.0/11"))
            .toList();

    void cluster(Resource resource) {
        BicepObject system =
                BicepObject.of("name", bicep.names().ofNodePool(resource)).set("mode", "System");
        nodes(system, resource, resource, resource.kinds().catalog().size(VmCharges.ORCHESTRATOR_SIZE))
                .set("count", resource.get(AksKind.OWN_VMS).longValue());
        Expression services = bicep.optional(
                "aksServiceRange",
                "The range of Kubernetes services, which no network that AKS reaches may overlap.",
                firstFree(SERVICE_RANGES));
        BicepObject properties = bicep.declaration(resource, ResourceType.AKS)
                .set("sku.name", "Base")
                .set("sku.tier", StringUtils.capitalize(resource.get(AksKind.TIER)))
                .set("identity.type", "SystemAssigned")
                .properties()
                .set("dnsPrefix", bicep.names().of(resource))
                .set("agentPoolProfiles", List.of(system))
                .set("networkProfile.networkPlugin", "azure")
                .set("networkProfile.serviceCidr", services)
                .set("networkProfile.dnsServiceIP", Expression.of("cidrHost(%s, 9)", services))
                .set("storageProfile.blobCSIDriver.enabled", resource.get(AksKind.BLOB_DRIVER));
        if (!AksKind.isFlat(resource)) {
            Expression pods = bicep.optional(
                    "aksPodRange",
                    "The range of pods in an overlay, which no network that AKS reaches may overlap.",
                    firstFree(POD_RANGES));
            properties.set("networkProfile.networkPluginMode", "overlay").set("networkProfile.podCidr", pods);
        }
        if (resource.get(AksKind.TIER).equals("premium")) {
            properties.set("supportPlan", "AKSLongTermSupport");
        }
        bicep.leaveOut(
                resource,
                "The Network Contributor role that its identity needs on its subnets, and any limit on who reaches its API.");
        diagnostics.report(resource, bicep.symbol(resource, ResourceType.AKS), AzureServices.ORCHESTRATOR_LOGS);
    }

    void nodePool(Resource resource, Resource cluster) {
        PoolScaling scaling = PoolScaling.of(resource);
        boolean graceBlackwell = Prerequisite.NVIDIA_OPERATOR.concerns(resource);
        boolean operatorBringsDriver = graceBlackwell || Prerequisite.AMD_OPERATOR.concerns(resource);
        ResourceType type = operatorBringsDriver ? ResourceType.DRIVERLESS_NODE_POOL : ResourceType.NODE_POOL;
        Expression parent = bicep.symbol(cluster, ResourceType.AKS);
        BicepObject pool = bicep.child(resource, type, parent, bicep.names().ofNodePool(resource))
                .properties()
                .set("mode", "User");
        nodes(pool, resource, cluster, resource.get(VmPoolKind.SIZE)).set("count", scaling.initial());
        if (scaling.varies()) {
            pool.set("enableAutoScaling", true).set("minCount", scaling.least()).set("maxCount", scaling.most());
        }
        if (operatorBringsDriver) {
            pool.set("osSKU", graceBlackwell ? "Ubuntu2404" : "Ubuntu").set("gpuProfile.driver", "None");
        }
        if (VmPools.isSpot(resource)) {
            pool.set("scaleSetPriority", "Spot")
                    .set("scaleSetEvictionPolicy", "Delete")
                    .set("spotMaxPrice", -1);
        }
        securityGroups
                .joinedBy(resource)
                .ifPresent(group -> pool.set("networkProfile.applicationSecurityGroups", List.of(group.id())));
        if (resource.values().isEntered(VmPoolKind.IMAGE)) {
            bicep.leaveOut(resource, "Its image: AKS boots nodes from its own.");
        }
        BlobAccess.PoolMounts mounted = mounts.withClusterIdentity(resource, cluster);
        if (!mounted.all().isEmpty()) {
            bicep.declaration(cluster, ResourceType.AKS).set("properties.storageProfile.blobCSIDriver.enabled", true);
        }
        volumes.output(resource, cluster, mounted);
    }

    /** What the system pool and the others have in common. */
    private BicepObject nodes(BicepObject pool, Resource resource, Resource cluster, VmSize size) {
        pool.set("vmSize", size.name())
                .set("maxPods", cluster.get(AksKind.PODS_PER_NODE).longValue())
                .set("osDiskType", AksKind.hasEphemeralOsDisk(size) ? "Ephemeral" : "Managed")
                .set("osDiskSizeGB", VmProfiles.OS_DISK_GIB)
                .set("vnetSubnetID", placement.subnetFor(resource, "VMs"));
        zones.of(resource).ifPresent(zone -> pool.set("availabilityZones", zone));
        return pool;
    }

    private String firstFree(List<Cidr> ranges) {
        return ranges.stream()
                .filter(range -> bicep.all(VnetKind.ID).stream()
                        .noneMatch(network -> network.get(VnetKind.CIDR).overlaps(range)))
                .findFirst()
                .orElse(ranges.get(0))
                .toString();
    }
}
