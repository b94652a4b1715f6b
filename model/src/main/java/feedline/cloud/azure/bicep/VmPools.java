package feedline.cloud.azure.bicep;

import feedline.catalog.VmSize;
import feedline.cloud.azure.bicep.template.BicepObject;
import feedline.cloud.azure.bicep.template.Expression;
import feedline.cloud.azure.bicep.template.ResourceNames;
import feedline.cloud.azure.bicep.template.ResourceType;
import feedline.cloud.azure.bicep.template.TemplateBuilder;
import feedline.cloud.azure.kinds.compute.AksKind;
import feedline.cloud.azure.kinds.compute.BatchAccountKind;
import feedline.cloud.azure.kinds.compute.CycleCloudKind;
import feedline.cloud.azure.kinds.compute.Offer;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.design.Component;
import feedline.design.LinkKind;
import feedline.kind.Resource;
import feedline.kind.pool.Standby;
import feedline.kind.role.Pool;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.workload.ServiceProperties;
import java.util.List;
import java.util.Optional;

/** A pool, in the form that its orchestrator takes: a node pool, a Batch pool, a node array or a plain scale set. */
record VmPools(
        TemplateBuilder bicep,
        AvailabilityZones zones,
        NetworkPlacement placement,
        VmProfiles vmProfiles,
        SecurityGroups securityGroups,
        BlobAccess mounts,
        StartScripts scripts,
        AksClusters clusters) {
    private static final String DRIVER = "gpu-driver";

    static Optional<Resource> orchestratorOf(Resource pool) {
        return AksKind.clusterOf(pool)
                .or(() -> pool.links()
                        .filter(link -> link.kind() == LinkKind.SCHEDULE)
                        .map(pool::across)
                        .findFirst());
    }

    void pool(Resource resource) {
        Offer offer = resource.get(VmPoolKind.OFFER);
        int committed = ((Pool) resource.role()).committedVms();
        if (committed > 0) {
            bicep.leaveOut(
                    resource,
                    "Its commitment (" + offer.label()
                            + (committed < count(resource) ? ", for " + Format.count(committed, "VM") : "")
                            + "), which is bought separately.");
        }
        PoolScaling.scaled(resource)
                .forEach(service -> bicep.toDo(
                        resource,
                        "Scale the replicas of " + service.name() + " with its load, down to "
                                + Format.number(service.get(ServiceProperties.MIN_REPLICAS)) + "."));
        Standby.of(resource.design(), resource.component())
                .ifPresent(standby -> bicep.leaveOut(
                        resource,
                        "The failover from " + standby.primary().name() + ", and any reserved capacity for it."));
        resource.links()
                .filter(link -> link.kind() == LinkKind.OVERFLOW)
                .forEach(link -> bicep.leaveOut(
                        resource,
                        "The routing of its overflow to "
                                + resource.across(link).name() + "."));
        Optional<Resource> orchestrator = orchestratorOf(resource);
        switch (orchestrator.map(found -> found.component().kind()).orElse("")) {
            case AksKind.ID -> {
                requireSameRegion(resource, orchestrator.orElseThrow());
                clusters.nodePool(resource, orchestrator.orElseThrow());
            }
            case BatchAccountKind.ID -> batchPool(resource, orchestrator.orElseThrow());
            case CycleCloudKind.ID -> nodeArray(resource);
            default -> scaleSet(resource);
        }
    }

    private void scaleSet(Resource resource) {
        BlobAccess.PoolMounts mounted = mounts.withOwnIdentity(resource);
        BootImage image = BootImage.of(bicep, resource);
        VmSize size = resource.get(VmPoolKind.SIZE);
        BicepObject scaleSet = bicep.declaration(resource, ResourceType.SCALE_SET)
                .set("sku.name", size.name())
                .set("sku.capacity", fixedCount(resource, "An autoscale setting"));
        zones.pin(resource, scaleSet);
        grantIdentity(scaleSet, mounted);
        resource.design()
                .environmentOf(resource.component())
                .ifPresent(environment -> scaleSet.set("tags.environment", ResourceNames.slug(environment)));
        if (resource.find(Component.STANDBY_FOR).isPresent()) {
            // It is deployed small, so only this says how far a failover must scale it.
            scaleSet.set("tags.maxVms", String.valueOf(count(resource)));
        }
        BicepObject profile = scaleSet.properties()
                .set("orchestrationMode", "Uniform")
                .set("upgradePolicy.mode", "Manual")
                .set("overprovision", false)
                // InfiniBand reaches only across one placement group.
                .set("singlePlacementGroup", size.hasRdma())
                .at("virtualMachineProfile");
        if (isSpot(resource)) {
            profile.set("priority", "Spot").set("evictionPolicy", "Delete").set("billingProfile.maxPrice", -1);
        }
        BicepObject address = placement.ipConfiguration(resource, "VMs");
        securityGroups
                .joinedBy(resource)
                .ifPresent(group ->
                        address.set("properties.applicationSecurityGroups", List.of(BicepObject.of("id", group.id()))));
        BicepObject nic = BicepObject.of("name", "primary")
                .set("properties.primary", true)
                .set("properties.enableAcceleratedNetworking", true)
                .set("properties.ipConfigurations", List.of(address));
        profile.set("osProfile", vmProfiles.osProfile("computerNamePrefix", resource))
                .set("storageProfile", VmProfiles.storage(image.reference(), VmPoolKind.osDisk(resource)))
                .set("networkProfile.networkInterfaceConfigurations", List.of(nic));
        scripts.start(resource, image, mounted)
                .ifPresent(script -> profile.set(
                        "osProfile.customData", Expression.of("base64(%s)", StartScripts.cloudInit(script))));
        image.driver()
                .map(driver -> BicepObject.of("name", DRIVER).set("properties", driver))
                .ifPresent(extension -> profile.set("extensionProfile.extensions", List.of(extension)));
        Figure most =
                resource.fact(resource.get(VmPoolKind.LARGER_SCALE_SET) ? "scale-set.vms-on-request" : "scale-set.vms");
        if (size.hasRdma() && count(resource) > most.value()) {
            bicep.leaveOut(
                    resource, "A split into several scale sets: one with InfiniBand holds " + most.text() + " VMs.");
        }
    }

    private void batchPool(Resource resource, Resource account) {
        BlobAccess.PoolMounts mounted = mounts.withOwnIdentity(resource);
        BootImage image = BootImage.of(bicep, resource);
        VmSize size = resource.get(VmPoolKind.SIZE);
        Expression parent = bicep.symbol(account, ResourceType.BATCH_ACCOUNT);
        BicepObject pool = bicep.child(
                resource, ResourceType.BATCH_POOL, parent, bicep.names().of(resource));
        grantIdentity(pool, mounted);
        BicepObject machine = BicepObject.of("imageReference", image.reference())
                .set("nodeAgentSkuId", image.nodeAgent(bicep))
                .set("osDisk.diskSizeGB", VmProfiles.OS_DISK_GIB)
                .set("osDisk.managedDisk.storageAccountType", VmProfiles.diskType(VmPoolKind.osDisk(resource)));
        image.driver().ifPresent(driver -> machine.set("extensions", List.of(driver.set("name", DRIVER))));
        String target = isSpot(resource) ? "targetLowPriorityNodes" : "targetDedicatedNodes";
        pool.properties()
                .set("vmSize", size.name())
                .set("scaleSettings.fixedScale." + target, fixedCount(resource, "An autoscale formula"))
                .set("interNodeCommunication", size.hasRdma() && count(resource) > 1 ? "Enabled" : "Disabled")
                .set("networkConfiguration.subnetId", placement.subnetFor(resource, "VMs"))
                .set("networkConfiguration.enableAcceleratedNetworking", true)
                .set("deploymentConfiguration.virtualMachineConfiguration", machine);
        scripts.start(resource, image, mounted)
                .ifPresent(script -> pool.properties()
                        .at("startTask")
                        .set("commandLine", StartScripts.commandLine(script))
                        .set("userIdentity.autoUser.scope", "Pool")
                        .set("userIdentity.autoUser.elevationLevel", "Admin")
                        .set("waitForSuccess", true));
        if (zones.wantsOne(resource)) {
            bicep.leaveOut(
                    resource,
                    "Its zone: a Batch pool cannot choose one, so it may not share that of its file systems.");
        }
        if (resource.find(VmPoolKind.APPLICATION_GROUP).isPresent()) {
            bicep.leaveOut(resource, "Its application security group: a Batch pool takes none.");
        }
        requireSameRegion(resource, account);
    }

    private void nodeArray(Resource resource) {
        BlobAccess.PoolMounts mounted = mounts.withOwnIdentity(resource);
        BootImage image = BootImage.of(bicep, resource);
        VmSize size = resource.get(VmPoolKind.SIZE);
        BicepObject array = BicepObject.of("name", bicep.names().of(resource))
                .set("location", bicep.location(resource.region()))
                .set("vmSize", size.name())
                .set("maxCount", count(resource))
                .set("spot", isSpot(resource))
                .set("image", image.reference())
                .set("subnetId", placement.subnetFor(resource, "VMs"))
                .set("acceleratedNetworking", true);
        zones.pin(resource, array);
        securityGroups.joinedBy(resource).ifPresent(group -> array.set("applicationSecurityGroupId", group.id()));
        mounted.identity().ifPresent(identity -> array.set("identityId", identity.id()));
        scripts.start(resource, image, mounted).ifPresent(script -> {
            array.set("cloudInit", StartScripts.cloudInit(script));
            bicep.toDo(
                    resource,
                    "To mount its stores, give its node array the cloudInit and any identityId in the output cycleCloudNodeArrays.");
        });
        if (image.driver().isPresent()) {
            bicep.toDo(
                    resource,
                    "CycleCloud boots it from plain Ubuntu, so install the GRID driver in a cluster-init script.");
        }
        bicep.output("cycleCloudNodeArrays", array);
        bicep.leaveOut(
                resource, "Its VMs, which CycleCloud creates. The output cycleCloudNodeArrays has their settings.");
    }

    /** Nothing in the template adds VMs to it, so only a standby starts below its full size. */
    private long fixedCount(Resource pool, String wanting) {
        PoolScaling scaling = PoolScaling.of(pool);
        if (scaling.varies()) {
            bicep.leaveOut(
                    pool,
                    wanting + " for " + scaling.least() + " to " + Format.count((double) scaling.most(), "VM")
                            + ", which the estimate of its cost relies on.");
        }
        return pool.find(Component.STANDBY_FOR).isPresent() ? scaling.initial() : scaling.most();
    }

    private static void grantIdentity(BicepObject pool, BlobAccess.PoolMounts mounts) {
        mounts.identity().ifPresent(identity -> pool.runAs(identity).set("dependsOn", mounts.awaited()));
    }

    private void requireSameRegion(Resource pool, Resource orchestrator) {
        if (!pool.region().equals(orchestrator.region())) {
            bicep.leaveOut(pool, "Its region: its VMs run in that of " + orchestrator.name() + ".");
        }
    }

    static long count(Resource pool) {
        return pool.get(VmPoolKind.COUNT).longValue();
    }

    static boolean isSpot(Resource pool) {
        return pool.get(VmPoolKind.OFFER) == Offer.SPOT;
    }
}
