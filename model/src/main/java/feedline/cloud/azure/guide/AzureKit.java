package feedline.cloud.azure.guide;

import feedline.catalog.Catalog;
import feedline.catalog.VmSize;
import feedline.change.Edits;
import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.cloud.azure.kinds.common.Schedule;
import feedline.cloud.azure.kinds.compute.AksKind;
import feedline.cloud.azure.kinds.compute.BatchAccountKind;
import feedline.cloud.azure.kinds.compute.Containers;
import feedline.cloud.azure.kinds.compute.CycleCloudKind;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.cloud.azure.kinds.network.Cidr;
import feedline.cloud.azure.kinds.network.SubnetKind;
import feedline.cloud.azure.kinds.network.VnetKind;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.cloud.azure.kinds.storage.BlobKind;
import feedline.cloud.azure.kinds.storage.BlobTier;
import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.cloud.azure.kinds.storage.NetAppKind;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Profile;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.guide.CloudKit;
import feedline.guide.Orchestration;
import feedline.kind.Kinds;
import feedline.kind.pool.PoolKind;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import java.util.List;
import java.util.Set;

/** The guide's parts on Azure. */
public final class AzureKit implements CloudKit {
    private static final String NETWORK = "network";
    private static final List<Property<Boolean>> SAFEGUARDS = List.of(
            Safeguards.PRIVATE_ENDPOINT,
            Safeguards.ANTIMALWARE,
            Safeguards.UPDATE_MANAGER,
            Safeguards.RETRY,
            VmPoolKind.HEALTH_CHECKS,
            VmPoolKind.EVICTION_TRACKING,
            BlobKind.VERSIONING);

    @Override
    public String fileSystemItem() {
        return "lustre/" + Values.NONE.get(LustreKind.SKU).sku();
    }

    @Override
    public PoolKind poolKind() {
        return new VmPoolKind();
    }

    @Override
    public VmSize size(Machine machine) {
        return Catalog.bundled()
                .size(
                        switch (machine) {
                            case PREPARER -> "Standard_D16s_v5";
                            case ONE_GPU, ONE_SPOT_GPU -> "Standard_NC40ads_H100_v5";
                            case EIGHT_H100S -> "Standard_ND96isr_H100_v5";
                        });
    }

    @Override
    public Part store(Medium medium) {
        Values empty = Values.NONE.with(BlobKind.STORED, Quantity.of(0, Unit.TIB));
        return switch (medium) {
            case OBJECTS -> new Part(BlobKind.ID, empty);
            case SCRATCH -> new Part(LustreKind.ID, Values.NONE);
            case FILES -> new Part(NetAppKind.ID, Values.NONE);
            case ARCHIVE ->
                new Part(
                        BlobKind.ID,
                        empty.with(BlobKind.TIER, BlobTier.COOL)
                                .with(
                                        BlobKind.LIFECYCLE,
                                        BlobKind.LIFECYCLE.type().parse("archive after 90 days", null)));
        };
    }

    @Override
    public boolean hasDurableFiles() {
        return true;
    }

    @Override
    public Part orchestrator(Orchestration orchestration) {
        return switch (orchestration) {
            case SLURM -> new Part(CycleCloudKind.ID, Values.NONE.with(CycleCloudKind.WORKSPACE, true));
            case KUBERNETES -> new Part(AksKind.ID, Values.NONE);
            case BATCH -> new Part(BatchAccountKind.ID, Values.NONE);
        };
    }

    @Override
    public Part gateway() {
        return new Part("azure.app-gateway", Values.NONE);
    }

    @Override
    public Part application() {
        return new Part("azure.app-service", Values.NONE);
    }

    @Override
    public Part search() {
        return new Part("azure.search", Values.NONE);
    }

    @Override
    public Design equipped(Kinds kinds, Design design, boolean containers) {
        Profile profile = design.settings().get(Settings.PROFILE);
        Design equipped = withRuntimes(kinds, design, containers);
        if (profile == Profile.PROTOTYPE) {
            return equipped;
        }
        equipped = CloudKit.added(
                networked(equipped),
                "logs",
                "Logs",
                new Part(AzureServices.LOG_ANALYTICS, Values.NONE.with(AzureServices.ALERTS, true)),
                "In production, idle GPUs, full stores and failed nodes must raise an alert.");
        if (profile == Profile.REGULATED) {
            equipped = CloudKit.added(
                    Edits.everywhere(kinds, equipped, Safeguards.CUSTOMER_KEY, true),
                    "keys",
                    "Keys",
                    new Part(AzureServices.KEY_VAULT, Values.NONE),
                    "Regulated data is encrypted with keys that you control, and this vault holds them.");
        }
        for (Property<Boolean> safeguard : SAFEGUARDS) {
            equipped = Edits.everywhere(kinds, equipped, safeguard, true);
        }
        equipped = Edits.everywhere(kinds, equipped, BlobKind.VERSION_DAYS, BlobKind.USUAL_VERSION_DAYS);
        return Edits.everywhere(kinds, equipped, Safeguards.SNAPSHOTS, Schedule.DAILY);
    }

    private static Design withRuntimes(Kinds kinds, Design design, boolean containers) {
        Design changed = Edits.everywhere(kinds, design, AksKind.BLOB_DRIVER, has(design, BlobKind.ID));
        changed = Edits.everywhere(kinds, changed, AksKind.LUSTRE_DRIVER, has(design, LustreKind.ID));
        changed = Edits.everywhere(kinds, changed, AksKind.NETAPP_DRIVER, has(design, NetAppKind.ID));
        for (Link link : design.links()) {
            String orchestrator = design.component(link.from()).kind();
            if (link.kind() == LinkKind.SCHEDULE && (containers || orchestrator.equals(AksKind.ID))) {
                Containers runtime = orchestrator.equals(CycleCloudKind.ID)
                        ? Containers.ENROOT
                        : design.component(link.to()).get(VmPoolKind.SIZE).gpuCount() > 0
                                ? Containers.GPU_TOOLKIT
                                : Containers.RUNTIME;
                changed = changed.with(changed.component(link.to()).with(VmPoolKind.CONTAINERS, runtime));
            }
        }
        return changed;
    }

    private static boolean has(Design design, String kind) {
        return design.components().stream()
                .anyMatch(component -> component.kind().equals(kind));
    }

    /** The ranges leave room for the largest pools and file systems that sizing may choose. */
    private static Design networked(Design design) {
        Design changed = CloudKit.added(
                design,
                NETWORK,
                "Network",
                new Part(VnetKind.ID, Values.NONE.with(VnetKind.CIDR, Cidr.parse("10.20.0.0/16"))),
                "In production, the VMs and file systems get a private network of their own.");
        changed = withSubnet(
                changed,
                "compute",
                "10.20.0.0/20",
                "The VMs share one subnet, behind a security group.",
                Set.of(VmPoolKind.ID, CycleCloudKind.ID, AksKind.ID));
        changed = withSubnet(
                changed,
                "lustre",
                "10.20.16.0/22",
                "Lustre needs many IP addresses, so it has its own subnet.",
                Set.of(LustreKind.ID));
        return withSubnet(
                changed,
                "netapp",
                "10.20.20.0/26",
                "NetApp Files needs a delegated subnet that holds nothing else.",
                Set.of(NetAppKind.ID));
    }

    private static Design withSubnet(Design design, String name, String range, String reason, Set<String> memberKinds) {
        if (memberKinds.stream().noneMatch(kind -> has(design, kind))) {
            return design;
        }
        Values values = Values.NONE
                .with(Component.IN, NETWORK)
                .with(SubnetKind.CIDR, Cidr.parse(range))
                .with(SubnetKind.SECURITY_GROUP, true);
        return Edits.housed(
                CloudKit.added(design, name, name, new Part(SubnetKind.ID, values), reason),
                name,
                component -> memberKinds.contains(component.kind()));
    }
}
