package feedline.cloud.google.kinds;

import feedline.catalog.Catalog;
import feedline.catalog.VmSize;
import feedline.cloud.google.Google;
import feedline.design.Values;
import feedline.design.value.ChoiceType;
import feedline.design.value.Property;
import feedline.kind.Charge;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.Usage;
import feedline.kind.billing.VmHours;
import feedline.kind.pool.PoolKind;
import feedline.kind.pool.PoolProperties;
import feedline.quantity.Format;
import java.util.List;

/** Identical Compute Engine VMs, with GPUs, with TPU chips or with neither. */
public final class GooglePoolKind extends PoolKind {
    private static final String CPU_ICON = "gcp-cpu-pool";

    public static final Property<GoogleOffer> OFFER = Property.choice(
                    "offer", "Purchase option", "a purchase option on Google Cloud", GoogleOffer.PAYG)
            .help("A commitment bills every hour, used or not. Spot VMs can be preempted.");

    private static final String GPU_ID = "gcp.vm-pool";
    private static final String TPU_ID = "gcp.tpu-pool";
    private static final Property<VmSize> VM_TYPE = sizeOf("a Google machine type", false, "a3-highgpu-8g");
    private static final Values CPUS =
            Values.NONE.assuming(VM_TYPE, VM_TYPE.type().read("c4-standard-16"));

    public static final GooglePoolKind GPU = new GooglePoolKind(
            GPU_ID,
            "Compute Engine VM pool",
            VM_TYPE,
            new Template(
                    "Google GPU pool", GoogleKinds.COMPUTE, "gcp-vm-pool", GPU_ID, "gcp-gpus", Values.NONE, "training"),
            new Template(
                    "Google serving",
                    GoogleKinds.COMPUTE,
                    "gcp-vm-pool",
                    GPU_ID,
                    "gcp-serving-pool",
                    Values.NONE,
                    "llm-serving"),
            new Template("Google CPU pool", GoogleKinds.COMPUTE, CPU_ICON, GPU_ID, "gcp-cpus", CPUS, null));
    public static final GooglePoolKind TPU = new GooglePoolKind(
            TPU_ID,
            "Cloud TPU pool",
            sizeOf("a TPU machine type", true, "ct5lp-hightpu-4t"),
            new Template("TPU pool", GoogleKinds.COMPUTE, "gcp-tpu-pool", TPU_ID, "tpus", Values.NONE, "training"));

    private GooglePoolKind(String id, String title, Property<VmSize> size, Template... templates) {
        super(
                id,
                title,
                size,
                OFFER,
                List.of(
                        GoogleVmCharges.BOOT_DISK,
                        PoolProperties.EVICTION_RATE,
                        PoolProperties.FAILURE_RATE,
                        PoolProperties.RESTART,
                        PoolProperties.STARTUP,
                        PoolProperties.CAPACITY_WAIT,
                        PoolProperties.READERS),
                templates);
    }

    private static Property<VmSize> sizeOf(String noun, boolean tpu, String byDefault) {
        List<VmSize> sizes = Catalog.bundled().sizes(Google.CLOUD).stream()
                .filter(size -> size.isTpu() == tpu)
                .toList();
        return Property.written(
                        "size",
                        "Machine type",
                        new ChoiceType<>(noun, sizes, VmSize::name, GooglePoolKind::labelOf),
                        byDefault)
                .help("The type of every VM in the pool.");
    }

    private static String labelOf(VmSize size) {
        return size.isTpu() ? size.family() + ", " + size.gpuCount() + " chips" : size.name();
    }

    @Override
    public String icon(Resource resource) {
        return resource.get(size()).gpuCount() > 0 ? super.icon(resource) : CPU_ICON;
    }

    @Override
    public String detail(Resource resource) {
        VmSize chosen = resource.get(size());
        double count = resource.get(PoolProperties.COUNT);
        String what = chosen.isTpu()
                ? Format.number(count * chosen.gpuCount()) + " × " + chosen.family()
                : Format.number(count) + " × " + chosen.name();
        return switch (resource.get(OFFER).terms()) {
            case ON_DEMAND -> what;
            case SPOT -> what + " · Spot";
            case COMMITTED -> what + commitmentWords(resource.component(), "committed");
        };
    }

    @Override
    public List<Charge> charges(Resource resource, Usage usage) {

        return GoogleKinds.withEgress(
                GoogleVmCharges.of(
                        VmHours.ofPool(resource, usage), resource, resource.get(size()), VmHours.billed(usage)),
                resource,
                usage);
    }
}
