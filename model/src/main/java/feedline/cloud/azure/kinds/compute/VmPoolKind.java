package feedline.cloud.azure.kinds.compute;

import feedline.catalog.Catalog;
import feedline.catalog.VmSize;
import feedline.cloud.azure.Azure;
import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.cloud.azure.kinds.network.TrafficCharges;
import feedline.design.Component;
import feedline.design.Lifetime;
import feedline.design.Values;
import feedline.design.value.ChoiceType;
import feedline.design.value.Property;
import feedline.design.value.TextType;
import feedline.kind.Charge;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.Usage;
import feedline.kind.billing.VmHours;
import feedline.kind.pool.PoolKind;
import feedline.kind.pool.PoolProperties;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import java.util.List;

/** A scale set of identical VMs, with or without GPUs. */
public final class VmPoolKind extends PoolKind {
    public static final String ID = "azure.vm-pool";

    public static final Property<VmSize> SIZE = Property.written(
                    "size",
                    "Size",
                    new ChoiceType<>(
                            "a VM size", Catalog.bundled().sizes(Azure.CLOUD), VmSize::name, VmSize::shortName),
                    "Standard_ND96isr_H100_v5")
            .help("The size of every VM in the pool.");
    public static final Property<Double> COUNT = PoolProperties.COUNT;
    public static final Property<Offer> OFFER = Property.choice(
                    "offer", "Purchase option", "a purchase option", Offer.PAYG)
            .help("A reservation or savings plan bills every hour, used or not. Spot VMs can be evicted.");
    public static final Property<Lifetime> LIFETIME = PoolProperties.LIFETIME;
    public static final Property<Image> IMAGE = Property.optional(
                    "image", "Image", ChoiceType.of("an image", Image.values()), "one with the size's drivers")
            .help("The image decides which GPU and InfiniBand drivers the VMs have.")
            .rarely();
    public static final Property<String> OS_DISK = VmCharges.OS_DISK;
    public static final Property<Double> EVICTION_RATE = PoolProperties.EVICTION_RATE;

    public static final Property<Scheduler> SCHEDULER = Property.optional(
                    "scheduler", "Scheduler needed", ChoiceType.of("a scheduler", Scheduler.values()), "any")
            .help("The scheduler that the team's jobs are written for. A pool with no orchestrator is run by hand.")
            .rarely();
    public static final Property<Containers> CONTAINERS = Property.choice(
                    "containers", "Containers", "a container runtime", Containers.NONE)
            .help("The container runtime, if the workloads use containers.")
            .rarely();
    public static final Property<Boolean> LARGER_SCALE_SET = Property.flag("largerScaleSet", "Scale set limit raised")
            .help("Support can raise one InfiniBand scale set from 100 VMs to 300.")
            .rarely();
    public static final Property<Boolean> HEALTH_CHECKS = Property.flag("healthChecks", "Node health checks")
            .help("Tests each node's GPUs and network before it starts a job.")
            .rarely();
    public static final Property<Boolean> EVICTION_TRACKING = Property.flag("evictionTracking", "Track evictions")
            .help("Listens for scheduled events, which announce evictions and maintenance.")
            .rarely();
    public static final Property<String> APPLICATION_GROUP = Property.optional(
                    "applicationGroup", "Application security group", TextType.TEXT, "none")
            .help("A name that security rules can use for these VMs, as in: to asg:trainers.")
            .rarely();

    private static final Values SERVING = Values.NONE.assuming(SIZE, SIZE.type().read("Standard_NC80adis_H100_v5"));
    private static final Values CPUS = Values.NONE.assuming(SIZE, SIZE.type().read("Standard_D16s_v5"));

    /** The entered image, or else the one that suits the size. */
    public static Image image(Component pool) {
        return pool.find(IMAGE).orElseGet(() -> Image.suiting(pool.get(SIZE)));
    }

    /** The entered OS disk, or a standard SSD on a size that takes no premium one. */
    public static String osDisk(Resource pool) {
        return VmCharges.osDisk(pool, pool.get(SIZE));
    }

    public VmPoolKind() {
        super(
                ID,
                "Azure VM pool",
                SIZE,
                OFFER,
                List.of(
                        IMAGE,
                        OS_DISK,
                        EVICTION_RATE,
                        PoolProperties.FAILURE_RATE,
                        PoolProperties.RESTART,
                        PoolProperties.STARTUP,
                        PoolProperties.CAPACITY_WAIT,
                        PoolProperties.READERS,
                        SCHEDULER,
                        CONTAINERS,
                        LARGER_SCALE_SET,
                        HEALTH_CHECKS,
                        EVICTION_TRACKING,
                        Safeguards.ANTIMALWARE,
                        Safeguards.UPDATE_MANAGER,
                        APPLICATION_GROUP),
                new Template("GPU VM pool", "Compute", "gpu-pool", ID, "gpus", Values.NONE, "training"),
                new Template("Serving pool", "Compute", "gpu-pool", ID, "serving-pool", SERVING, "llm-serving"),
                new Template("CPU VM pool", "Compute", "cpu-pool", ID, "cpus", CPUS, null));
    }

    @Override
    public String icon(Resource resource) {
        return resource.get(SIZE).gpuCount() > 0 ? "gpu-pool" : "cpu-pool";
    }

    @Override
    public String detail(Resource resource) {
        VmSize size = resource.get(SIZE);
        boolean aloneInFamily = SIZE.type().choices().stream()
                        .filter(other -> other.family().equals(size.family()))
                        .count()
                == 1;
        String vms = Format.number(resource.get(COUNT)) + " × " + (aloneInFamily ? size.family() : size.shortName());
        return switch (resource.get(OFFER)) {
            case PAYG -> vms;
            case SPOT -> vms + " · Spot";
            case RESERVED_1Y, RESERVED_3Y -> vms + commitmentWords(resource.component(), "reserved");
            case SAVINGS_1Y, SAVINGS_3Y ->
                vms
                        + commitmentWords(
                                resource.component(),
                                committedVms(resource.component()) < resource.get(COUNT)
                                        ? "committed"
                                        : "savings plan");
        };
    }

    @Override
    protected Figure inboundRatio(Resource resource) {
        return resource.fact("vm.inbound-ratio");
    }

    @Override
    public double localDiskBytes(Resource resource) {
        VmSize size = resource.get(SIZE);
        boolean holdsOs = EphemeralOsDisk.of(size) == EphemeralOsDisk.LOCAL && VmCharges.isEphemeral(resource, size);
        return size.localDiskBytes() - (holdsOs ? VmCharges.OS_DISK_BYTES : 0);
    }

    @Override
    public List<Charge> charges(Resource resource, Usage usage) {
        return TrafficCharges.after(
                VmCharges.withDisks(
                        VmHours.ofPool(resource, usage), resource, resource.get(SIZE), VmHours.billed(usage)),
                resource,
                usage);
    }

    @Override
    public List<String> unbilled(Resource resource) {
        return Safeguards.unbilledOnVms(resource);
    }
}
