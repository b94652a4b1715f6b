package feedline.cloud.azure.kinds.compute;

import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.design.Component;
import feedline.design.Lifetime;
import feedline.design.Values;
import feedline.design.value.ChoiceType;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.kind.Charge;
import feedline.kind.ComponentKind;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.Usage;
import feedline.kind.role.Family;
import feedline.kind.role.Role;
import java.util.List;

/** CycleCloud with a scheduler such as Slurm. It costs only the VMs that it runs on. */
public final class CycleCloudKind extends ComponentKind {
    public static final String ID = "azure.cyclecloud";

    public static final Property<Scheduler> SCHEDULER = Property.of(
                    "scheduler",
                    "Scheduler",
                    ChoiceType.of("a scheduler that CycleCloud runs", Scheduler.onCycleCloud()),
                    Scheduler.SLURM)
            .help("Any licence fee for the scheduler is not in the total.");
    public static final Property<Boolean> WORKSPACE = Property.flag("workspace", "Workspace for Slurm")
            .help(
                    "Deployed ready-made from the Marketplace, always with Slurm. Draw its network, storage and options beside it.");

    public static final Property<Double> OWN_VMS = Property.of(
                    "ownVms", "Management VMs", NumberType.whole(1, 100), 2.0)
            .help("One for CycleCloud and one for the scheduler; add any login nodes. Each is priced as a D4s v5.");
    public static final Property<String> OS_DISK = VmCharges.OS_DISK;
    public static final Property<Lifetime> LIFETIME = Lifetime.property(Lifetime.ALWAYS);

    public static Scheduler scheduler(Component cycleCloud) {
        return cycleCloud.get(WORKSPACE) ? Scheduler.SLURM : cycleCloud.get(SCHEDULER);
    }

    public CycleCloudKind() {
        super(
                ID,
                "Azure CycleCloud",
                Family.ORCHESTRATOR,
                List.of(
                        SCHEDULER,
                        WORKSPACE,
                        OWN_VMS,
                        LIFETIME,
                        Safeguards.RETRY,
                        Safeguards.SNAPSHOTS,
                        Safeguards.ANTIMALWARE,
                        Safeguards.UPDATE_MANAGER,
                        OS_DISK),
                Template.of(ID, "CycleCloud", "Orchestrators", "cyclecloud"),
                new Template(
                        "Slurm Workspace",
                        "Orchestrators",
                        "cyclecloud",
                        ID,
                        "slurm",
                        Values.NONE.with(WORKSPACE, true),
                        null));
    }

    @Override
    public String detail(Resource resource) {
        return resource.get(WORKSPACE)
                ? "Workspace for Slurm"
                : "CycleCloud · " + resource.get(SCHEDULER).label();
    }

    @Override
    public Role.Orchestrator role(Resource resource) {
        return new Role.Orchestrator(
                resource.identity(LIFETIME), resource.get(OWN_VMS).intValue(), resource.fact("scale-set.vms"));
    }

    @Override
    public List<Charge> charges(Resource resource, Usage usage) {
        return VmCharges.ofOrchestrator(resource, resource.get(OWN_VMS).intValue(), usage);
    }

    @Override
    public List<String> unbilled(Resource resource) {
        return Safeguards.unbilledOnVms(resource);
    }
}
