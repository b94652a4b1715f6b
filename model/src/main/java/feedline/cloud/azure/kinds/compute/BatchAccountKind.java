package feedline.cloud.azure.kinds.compute;

import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.design.Lifetime;
import feedline.design.value.Property;
import feedline.kind.ComponentKind;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.role.Family;
import feedline.kind.role.Role;
import java.util.List;

/** Azure Batch, which has no fee and no VMs of its own. */
public final class BatchAccountKind extends ComponentKind {
    public static final String ID = "azure.batch";

    public static final Property<Boolean> USER_SUBSCRIPTION = Property.flag(
                    "userSubscription", "User subscription mode")
            .help("Creates the VMs in your own subscription, which lowers the limit on VMs in a multi-node pool.")
            .rarely();
    public static final Property<Lifetime> LIFETIME = Lifetime.property().rarely();

    public BatchAccountKind() {
        super(
                ID,
                "Azure Batch",
                Family.ORCHESTRATOR,
                List.of(Safeguards.RETRY, USER_SUBSCRIPTION, LIFETIME),
                Template.of(ID, "Batch", "Orchestrators", "batch"));
    }

    @Override
    public String detail(Resource resource) {
        return "Azure Batch";
    }

    @Override
    public Role.Orchestrator role(Resource resource) {
        return new Role.Orchestrator(
                resource.identity(LIFETIME),
                0,
                resource.fact(resource.get(USER_SUBSCRIPTION) ? "batch.own-coupled-vms" : "batch.coupled-vms"));
    }
}
